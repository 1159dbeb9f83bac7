//! A single-stroke alphabet ten units tall, so that no font is needed. Text with a letter that it
//! lacks (Chinese) is set in the system font.

use glam::{Affine2, Mat2};

use super::palette::CLEAR;
use super::rethrow::OrRethrow;
use super::{Colour, Key, Pen};
use crate::sim::{Rect, Vec2, vec2};

/// Each letter's width in tenths of a unit, and its strokes.
const GLYPHS: &[(char, u8, &str)] = &[
    ('A', 66, "M0 10L2.6 0H4L6.6 10M1 7H5.6"),
    ('B', 60, "M0 4.8H3.2Q5.6 4.8 5.6 2.4Q5.6 0 3.2 0H0V10H3.4Q6 10 6 7.4Q6 4.8 3.2 4.8"),
    ('C', 54, "M5.4 0H3Q0 0 0 3V7Q0 10 3 10H5.4"),
    ('D', 60, "M0 0H2.8Q6 0 6 3.2V6.8Q6 10 2.8 10H0Z"),
    ('E', 52, "M5.2 0H0V10H5.2M0 4.9H4.4"),
    ('F', 50, "M5 0H0V10M0 5.2H4.2"),
    ('G', 60, "M5.4 0H3Q0 0 0 3V7Q0 10 3 10H6V5.2H3.6"),
    ('H', 60, "M0 0V10M6 0V10M0 5H6"),
    ('I', 0, "M0 0V10"),
    ('J', 44, "M4.4 0V7Q4.4 10 1.6 10H0"),
    ('K', 60, "M0 0V10M5.8 0L2.4 5H0M2.4 5L6 10"),
    ('L', 46, "M0 0V10H4.8"),
    ('M', 80, "M0 10V0H.6L4 6.6L7.4 0H8V10"),
    ('N', 62, "M0 10V0H.4L5.8 10H6.2V0"),
    ('O', 60, "M3 0Q6 0 6 3V7Q6 10 3 10Q0 10 0 7V3Q0 0 3 0Z"),
    ('P', 58, "M0 10V0H3.2Q6 0 6 2.9Q6 5.8 3.2 5.8H0"),
    ('Q', 60, "M3 0Q6 0 6 3V7Q6 10 3 10Q0 10 0 7V3Q0 0 3 0ZM3.8 7.6L6.2 11"),
    ('R', 60, "M0 10V0H3.2Q6 0 6 2.9Q6 5.8 3.2 5.8H0M3.2 5.8L6 10"),
    ('S', 58, "M5.2 0H2.6Q0 0 0 2.5Q0 4.9 2.4 4.9H3.4Q5.8 4.9 5.8 7.4Q5.8 10 3.2 10H.3"),
    ('T', 60, "M0 0H6M3 0V10"),
    ('U', 60, "M0 0V7Q0 10 3 10Q6 10 6 7V0"),
    ('V', 66, "M0 0L2.9 10H3.7L6.6 0"),
    ('W', 94, "M0 0L1.9 10H2.4L4.7 2.5L7 10H7.5L9.4 0"),
    ('X', 60, "M0 0L6 10M6 0L0 10"),
    ('Y', 62, "M0 0L3.1 5.8L6.2 0M3.1 5.8V10"),
    ('Z', 56, "M0 0H5.6V.6L0 9.4V10H5.6"),
    ('0', 60, "M3 0Q6 0 6 3V7Q6 10 3 10Q0 10 0 7V3Q0 0 3 0Z"),
    ('1', 26, "M0 1.6L2.2 0H2.6V10"),
    ('2', 56, "M.4 0H3Q5.6 0 5.6 2.6Q5.6 4.4 3.4 5.2Q0 6.4 0 8.6V10H5.6"),
    ('3', 56, "M.2 0H3Q5.4 0 5.4 2.4Q5.4 4.8 3 4.8H1.8M3 4.8Q5.6 4.8 5.6 7.4Q5.6 10 3 10H0"),
    ('4', 62, "M2.6 0L0 6.6V7.2H6.2M4.8 3.6V10"),
    ('5', 56, "M5.2 0H.4V4.4H3Q5.6 4.4 5.6 7.2Q5.6 10 3 10H.2"),
    ('6', 58, "M4.8 0H3Q0 0 0 3V7.2Q0 10 2.9 10Q5.8 10 5.8 7.2Q5.8 4.4 3 4.4H0"),
    ('7', 54, "M0 0H5.4V.8L1.8 10"),
    (
        '8',
        58,
        "M2.9 4.8Q.2 4.8 .2 2.4Q.2 0 2.9 0Q5.6 0 5.6 2.4Q5.6 4.8 2.9 4.8Q0 4.8 0 7.4Q0 10 2.9 10Q5.8 10 5.8 7.4Q5.8 4.8 2.9 4.8Z",
    ),
    ('9', 58, "M1 10H2.8Q5.8 10 5.8 7V2.8Q5.8 0 2.9 0Q0 0 0 2.8Q0 5.6 2.8 5.6H5.8"),
    ('×', 46, "M0 4L4.6 10M4.6 4L0 10"),
    ('+', 54, "M0 5.2H5.4M2.7 2.5V7.9"),
    ('-', 34, "M0 5.4H3.4"),
    (':', 0, "M0 2.8V3M0 8V8.2"),
    ('.', 0, "M0 9.9V10"),
    (',', 2, "M.3 9.6L-.2 11.4"),
    ('!', 0, "M0 0V6M0 9.9V10"),
    ('/', 34, "M3.4 0L0 10"),
    (' ', 16, ""),
    ('?', 50, "M.2 0H2.6Q5 0 5 2.4Q5 4.6 2.2 5V6.2M2.2 9.9V10"),
    ('\'', 0, "M0 0V2.4"),
    ('%', 70, "M6.4 0L.6 10M.8 1V2M6.2 8V9"),
];

/// [`Pen::layer`] or [`Pen::sprite`].
type Stamp = fn(&Pen, Key, Rect, &dyn Fn(&Pen));

/// A letter's width and strokes. Small letters are set as capitals.
pub fn glyph(letter: char) -> Option<(f32, &'static str)> {
    let &(_, width, strokes) = GLYPHS.iter().find(|glyph| glyph.0 == letter.to_ascii_uppercase())?;
    Some((f32::from(width) / 10.0, strokes))
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The height of a capital.
    pub size: f32,
    pub colour: Colour,
    pub outline: Colour,
    /// 0 puts the text's left end at its position, 0.5 its middle and 1 its right end.
    pub align: f32,
    /// Bold and slanted, or light and upright.
    bold: bool,
}

impl Style {
    /// For headings and numbers.
    pub const fn title(size: f32, colour: Colour) -> Self {
        Self { size, colour, outline: CLEAR, align: 0.0, bold: true }
    }

    /// For small captions.
    pub const fn label(size: f32, colour: Colour) -> Self {
        Self { bold: false, ..Self::title(size, colour) }
    }

    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub const fn outlined(self, outline: Colour) -> Self {
        Self { outline, ..self }
    }

    /// The stroke's width, the gap between letters and the slant, in the alphabet's units.
    fn cut(&self) -> (f32, f32, f32) {
        if self.bold { (2.2, 3.7, 0.14) } else { (1.8, 4.4, 0.0) }
    }

    fn unit(&self) -> f32 {
        self.size / (10.0 + self.cut().0)
    }

    /// Chinese needs a little more height than capitals to be as legible.
    fn font_size(&self) -> f32 {
        (self.size * 1.1).max(self.size + 2.0)
    }

    pub fn width(&self, text: &str) -> f32 {
        self.stroked_width(text).unwrap_or_else(|| {
            text.chars().map(|letter| if letter.is_ascii() { 0.6 } else { 1.0 }).sum::<f32>()
                * self.font_size()
        })
    }

    /// The same style, made smaller if `text` would be wider than `room`.
    pub fn fitted(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }

    fn stroked_width(&self, text: &str) -> Option<f32> {
        let (weight, gap, _) = self.cut();
        let units =
            text.chars().try_fold(weight - gap, |width, letter| Some(width + glyph(letter)?.0 + gap))?;
        Some(units.max(0.0) * self.unit())
    }
}

impl Pen {
    /// Sharp text at a steady size. `at.y` is the middle of the capitals. Returns its width.
    pub fn text(&self, text: &str, at: Vec2, style: Style) -> f32 {
        self.set(text, at, style, Self::layer)
    }

    /// Text for a transform that changes: growing, shrinking or turning.
    pub fn moving_text(&self, text: &str, at: Vec2, style: Style) -> f32 {
        self.set(text, at, style, Self::sprite)
    }

    fn set(&self, text: &str, at: Vec2, style: Style, stamp: Stamp) -> f32 {
        let (width, margin) = (style.width(text), style.size * 0.4);
        let key = Key::new(text)
            .with(style.size.to_bits() ^ style.bold as u32)
            .with(style.colour.0)
            .with(style.outline.0);
        let bounds = Rect::new(0.0, style.size * -0.5, width, style.size).grown(margin);
        self.at(at - vec2(width * style.align, 0.0), 0.0, 1.0, || {
            stamp(self, key, bounds, &|pen| match style.stroked_width(text) {
                Some(_) => pen.stroke_letters(text, &style),
                None => pen.system_letters(text, &style, width),
            });
        });
        width
    }

    fn stroke_letters(&self, text: &str, style: &Style) {
        let ((weight, gap, slant), unit) = (style.cut(), style.unit());
        let slanted = Mat2::from_cols(vec2(unit, 0.0), vec2(-slant * unit, unit));
        self.transformed(Affine2::from_mat2_translation(slanted, vec2(weight * unit / 2.0, 0.0)), || {
            let passes = [(style.outline, 2.6, 0.7), (style.outline, 2.6, 0.0), (style.colour, 0.0, 0.0)];
            for (colour, rim, drop) in passes.into_iter().filter(|pass| pass.0 != CLEAR) {
                let mut x = 0.0;
                for (width, strokes) in text.chars().filter_map(glyph) {
                    self.at(vec2(x, drop - 5.0), 0.0, 1.0, || self.stroke(strokes, colour, weight + rim));
                    x += width + gap;
                }
            }
        });
    }

    fn system_letters(&self, text: &str, style: &Style, width: f32) {
        let context = self.context();
        context.set_font("700 20px system-ui,sans-serif");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_width(4.5);
        context.set_stroke_style_str(&style.outline.css());
        context.set_fill_style_str(&style.colour.css());
        let scale = style.font_size() / 20.0;
        self.at(vec2(width / 2.0, 0.0), 0.0, scale, || {
            let room = f64::from(width / scale);
            let context = self.context();
            context.stroke_text_with_max_width(text, 0.0, 1.0, room).or_rethrow();
            context.fill_text_with_max_width(text, 0.0, 1.0, room).or_rethrow();
        });
    }
}
