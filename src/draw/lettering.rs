//! Text in the stroke alphabet, so that no font is needed. Text with a letter that it lacks (Chinese) is
//! set in the system font.

use glam::{Affine2, Mat2};
use pursuit_sim::{Rect, Vec2, vec2};

use super::palette::CLEAR;
use super::rethrow::OrRethrow;
use super::{Colour, Glyph, Key, Pen, glyph};

/// [`Pen::layer`] or [`Pen::sprite`].
type Baking = fn(&Pen, Key, Rect, &dyn Fn(&Pen));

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

/// In the alphabet's units.
struct Cut {
    /// The width of a stroke.
    weight: f32,
    /// Between letters.
    gap: f32,
    slant: f32,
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

    fn cut(&self) -> Cut {
        if self.bold {
            Cut { weight: 2.2, gap: 3.7, slant: 0.14 }
        } else {
            Cut { weight: 1.8, gap: 4.4, slant: 0.0 }
        }
    }

    fn unit(&self) -> f32 {
        self.size / (10.0 + self.cut().weight)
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
        let Cut { weight, gap, .. } = self.cut();
        let units =
            text.chars().try_fold(weight - gap, |width, letter| Some(width + glyph(letter)?.width + gap))?;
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

    fn set(&self, text: &str, at: Vec2, style: Style, stamp: Baking) -> f32 {
        let (width, margin) = (style.width(text), style.size * 0.4);
        let key = Key::new(text).with((style.size.to_bits(), style.bold, style.colour, style.outline));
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
        let (Cut { weight, gap, slant }, unit) = (style.cut(), style.unit());
        let slanted = Mat2::from_cols(vec2(unit, 0.0), vec2(-slant * unit, unit));
        self.transformed(Affine2::from_mat2_translation(slanted, vec2(weight * unit / 2.0, 0.0)), || {
            let passes = [(style.outline, 2.6, 0.7), (style.outline, 2.6, 0.0), (style.colour, 0.0, 0.0)];
            for (colour, rim, drop) in passes.into_iter().filter(|pass| pass.0 != CLEAR) {
                let mut x = 0.0;
                for Glyph { width, strokes } in text.chars().filter_map(glyph) {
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
