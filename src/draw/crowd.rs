//! The crowd blitter: thousands of small bodies copied into one pixel buffer in wasm, then shown
//! with a single `putImageData`. Past a few hundred bodies it is far cheaper than sprites.

mod streak;
mod unread;

use glam::Affine2;
use pursuit_sim::lanes::{f32x4, whole};
use pursuit_sim::{Rect, Vec2, math, vec2};
use wasm_bindgen::Clamped;
use web_sys::{HtmlCanvasElement, ImageData};
use wide::u32x4;

use self::unread::{Body, UnreadSheets};
use super::palette::CLEAR;
use super::pen::{corner_and_size, placement};
use super::rethrow::OrRethrow;
use super::sprites::sheet;
use super::{Colour, Frame, Key, Pen};

const HEADINGS: usize = 32;
/// The longest side of a stamp, in pixels. Larger bodies belong to sprites.
const LARGEST: usize = 96;
/// Stamps are dropped once they hold more pixels than this.
const MOST_PIXELS: usize = 3 << 20;
const COLOUR_BITS: u32 = 0x00ff_ffff;
const COLOUR_LANES: u32x4 = u32x4::splat(COLOUR_BITS);

/// One picture at one size, baked at every heading. Good until the next [`Crowd::begin`].
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    /// Its place among the crowd's sheets.
    sheet: usize,
    side: usize,
    /// `side` rounded up to whole groups of four pixels.
    stride: usize,
}

struct BakedStamp {
    key: Key,
    /// In pixels.
    radius: f32,
    stamp: Stamp,
}

#[derive(Default)]
pub struct Crowd {
    /// RGBA, not premultiplied, with a margin all round so that stamps need no clipping.
    pixels: Vec<u32>,
    width: usize,
    height: usize,
    /// Screen pixels to one of `pixels`.
    magnify: f32,
    /// From world units to `pixels`.
    transform: Affine2,
    /// The columns of `transform`, each twice over, but with no translation the second time.
    lanes: [f32x4; 3],
    /// The left, top, right and bottom of what has been drawn in `pixels`, the last two negated.
    /// Only that much is shown.
    drawn: f32x4,
    scratch: Option<(HtmlCanvasElement, Pen)>,
    stamps: Vec<BakedStamp>,
    /// The pixels of each stamp, at every heading. A single list would leave each size that it outgrew behind in wasm's memory.
    sheets: Vec<Vec<u32x4>>,
    /// What takes their place where pixels cannot be read.
    unread: Option<UnreadSheets>,
    /// In this frame.
    has_baked: bool,
}

impl Crowd {
    /// The widest body that can be stamped at its true size, in pixels.
    pub const LARGEST: usize = LARGEST;
    const MARGIN: usize = LARGEST;

    /// Starts a frame. What the last one drew stays, at `keep` (0–1) of its opacity: trails.
    pub fn begin(&mut self, frame: &Frame, keep: f32) {
        self.begin_magnified(frame, keep, 1.0);
    }

    /// Starts a frame that is stamped small and shown `magnify` times as large. It is softer, but fits
    /// bodies that many times wider than [`LARGEST`](Self::LARGEST).
    pub fn begin_magnified(&mut self, frame: &Frame, keep: f32, magnify: f32) {
        let size = (frame.screen.size * frame.screen.ratio).ceil();
        let (width, height) =
            ((size.x as usize).next_multiple_of(4) + Self::MARGIN, size.y as usize + 2 * Self::MARGIN);
        if self.scratch.is_none() {
            self.unread = UnreadSheets::if_needed(&frame.pen.sprites);
        }
        if (width, height) != (self.width, self.height) || self.scratch.is_none() {
            (self.width, self.height) = (width, height);
            // The old buffer goes first, so that the new one can take its place.
            self.pixels = Vec::new();
            self.pixels = vec![0; width * (height + 1)];
            self.scratch = Some(sheet(size, &frame.pen.sprites));
        }
        let held = self.stamps.iter().map(|baked| baked.stamp.stride * baked.stamp.side * HEADINGS);
        if held.sum::<usize>() > MOST_PIXELS {
            self.sheets.clear();
            self.stamps.clear();
        }
        if let Some(unread) = &mut self.unread {
            unread.sheets.truncate(self.stamps.len());
            unread.bodies.clear();
        }
        self.magnify = magnify;
        self.transform = Affine2::from_scale(Vec2::splat(1.0 / magnify))
            * frame.pen.transform()
            * frame.camera.transform();
        self.transform.translation += Self::MARGIN as f32;
        let lanes = |one: Vec2, other: Vec2| f32x4::from_array([one.x, one.y, other.x, other.y]);
        let (across, down) = (self.transform.x_axis, self.transform.y_axis);
        self.lanes =
            [lanes(across, across), lanes(down, down), lanes(self.transform.translation, Vec2::ZERO)];
        self.has_baked = false;
        self.fade(keep);
    }

    /// What `paint` draws, facing +x, within `reach` world units of the origin.
    pub fn stamp(&mut self, frame: &Frame, key: Key, reach: f32, paint: &dyn Fn(&Pen)) -> Stamp {
        self.shadowed_stamp(frame, key, reach, Vec2::ZERO, CLEAR, paint)
    }

    /// A [`stamp`](Self::stamp) over its own silhouette in `shade`, which falls `drop` world units across
    /// the screen whichever way the body faces.
    pub fn shadowed_stamp(
        &mut self,
        frame: &Frame,
        key: Key,
        reach: f32,
        drop: Vec2,
        shade: Colour,
        paint: &dyn Fn(&Pen),
    ) -> Stamp {
        let radius = self.radius(reach);
        // While zooming, a near size stands in, so that each frame bakes only one.
        let may_wait = self.has_baked && frame.dt > 0.0;
        if let Some(stamp) = self.find(key, radius, 1.0).or(self.find(key, radius, 1.5).filter(|_| may_wait))
        {
            return stamp;
        }
        let side = (radius * 2.0).ceil() as usize;
        let stamp = Stamp { sheet: self.stamps.len(), side, stride: side.next_multiple_of(4) };
        let (size, scale) = (vec2(stamp.stride as f32, (side * HEADINGS) as f32), radius / reach);
        let (canvas, pen) = sheet(size, &frame.pen.sprites);
        let stamp_all = |shift: Vec2| {
            for heading in 0..HEADINGS {
                let centre = vec2(0.5, heading as f32 + 0.5) * side as f32 + shift;
                pen.paint_exactly(placement(centre, angle_of_heading(heading), scale), &|pen| {
                    pen.sprite(key.with(radius.to_bits()), Rect::around(Vec2::ZERO, reach), paint);
                });
            }
        };
        if shade != CLEAR {
            stamp_all(drop * scale);
            pen.reset(1.0);
            pen.tint(Rect::sized(size), shade);
        }
        stamp_all(Vec2::ZERO);
        if let Some(unread) = &mut self.unread {
            unread.sheets.push(canvas);
        } else {
            let image = pen.context().get_image_data(0.0, 0.0, size.x.into(), size.y.into()).or_rethrow();
            canvas.set_width(0);
            let mut pixels = vec![u32x4::ZERO; stamp.stride / 4 * side * HEADINGS];
            bytemuck::cast_slice_mut(&mut pixels).copy_from_slice(&image.data());
            self.sheets.push(pixels);
        }
        self.stamps.push(BakedStamp { key, radius, stamp });
        self.has_baked = true;
        stamp
    }

    /// Whether a stamp is ready, or would be this frame's only bake. Ask before one that can wait.
    pub fn can_afford(&self, key: Key, reach: f32) -> bool {
        !self.has_baked || self.find(key, self.radius(reach), 1.0).is_some()
    }

    /// Stamps one body at a world point, facing along `facing` (any length). Where two overlap,
    /// the more opaque pixel wins, so shadows and glows stay under every body in any order.
    pub fn put(&mut self, stamp: Stamp, at: Vec2, facing: Vec2) {
        // One product turns both: the first two lanes are the place, and the last two the heading.
        let both = |place: f32, heading: f32| f32x4::from_array([place, place, heading, heading]);
        let [across, down, origin] = self.lanes;
        let turned = across * both(at.x, facing.x) + down * both(at.y, facing.y) + origin;
        let half = f32x4::splat(stamp.side as f32 * 0.5);
        let corner = whole((turned - half).fast_max(f32x4::ZERO)).to_array();
        let (x, y, [across, down, facing_x, facing_y]) =
            (corner[0] as usize, corner[1] as usize, turned.to_array());
        if x == 0 || y == 0 || x >= self.width || y >= self.height - LARGEST {
            return;
        }
        let heading = heading_of(vec2(facing_x, facing_y));
        if let Some(unread) = &mut self.unread {
            let corner = vec2(x as f32, y as f32) - Self::MARGIN as f32;
            return unread.bodies.push(Body { sheet: stamp.sheet, heading, side: stamp.side, corner });
        }
        self.drawn = self.drawn.fast_min(f32x4::from_array([across, down, -across, -down]) - half);
        let (groups, width) = (stamp.stride / 4, self.width);
        let pixels = &self.sheets[stamp.sheet];
        let (mut group, mut row_start) = (heading * stamp.side * groups, y * width + x);
        for _ in 0..stamp.side {
            let Some(under) = self.pixels.get_mut(row_start..row_start + stamp.stride) else { return };
            for old in under.as_chunks_mut::<4>().0 {
                let (before, new) = (u32x4::from_array(*old), pixels[group]);
                *old = before.simd_gt(new | COLOUR_LANES).select(before, new).to_array();
                group += 1;
            }
            row_start += width;
        }
    }

    /// Shows the crowd. Call it in screen units.
    pub fn finish(&self, frame: &Frame) {
        self.show_pixels(frame);
        if let Some(unread) = &self.unread {
            unread.draw(frame.pen, Affine2::from_scale(Vec2::splat(self.magnify)));
        }
    }

    fn show_pixels(&self, frame: &Frame) {
        let Some((canvas, scratch)) = &self.scratch else { return };
        let [left, top, right, bottom] = self.drawn.to_array();
        let on_screen = Rect::new(0.0, 0.0, canvas.width() as f32, canvas.height() as f32);
        let corner = |x: f32, y: f32| on_screen.hold(vec2(x, y).floor() - Self::MARGIN as f32);
        let area = Rect { min: corner(left - 1.0, top - 1.0), max: corner(3.0 - right, 3.0 - bottom) };
        if area.size().min_element() <= 0.0 {
            return;
        }
        let ([x, y, width, height], margin) = (corner_and_size(area), Self::MARGIN as f64);
        // The image views wasm memory, which any allocation may move, so it is made just before use.
        let image = ImageData::new_with_u8_clamped_array(
            Clamped(bytemuck::cast_slice(&self.pixels)),
            self.width as u32,
        );
        scratch
            .context()
            .put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
                &image.or_rethrow(),
                -margin,
                -margin,
                x + margin,
                y + margin,
                width,
                height,
            )
            .or_rethrow();
        frame
            .pen
            .context_under(Affine2::from_scale(Vec2::splat(self.magnify)))
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                canvas, x, y, width, height, x, y, width, height,
            )
            .or_rethrow();
    }

    /// Memory held outside wasm, in bytes.
    pub fn canvas_bytes(&self) -> usize {
        self.scratch.as_ref().map_or(0, |(canvas, _)| (canvas.width() * canvas.height() * 4) as usize)
    }

    /// A stamp's radius at the present zoom, in pixels.
    fn radius(&self, reach: f32) -> f32 {
        // Sizes go up in steps of an eighth or less, so that zooming bakes few of them.
        let radius = (reach * self.transform.matrix2.x_axis.length()).clamp(1.0, LARGEST as f32 / 2.0);
        f32::from_bits((radius.to_bits() + (1 << 19)) >> 20 << 20)
    }

    /// The newest stamp whose radius is within a factor of `slack` of the one wanted.
    fn find(&self, key: Key, radius: f32, slack: f32) -> Option<Stamp> {
        let fits = |other: f32| other <= radius * slack && radius <= other * slack;
        self.stamps.iter().rfind(|entry| entry.key == key && fits(entry.radius)).map(|entry| entry.stamp)
    }

    fn fade(&mut self, keep: f32) {
        if keep <= 0.0 {
            self.drawn = f32x4::splat(f32::MAX);
            return self.pixels.fill(0);
        }
        // Rounding down leaves no residue.
        let keep = u32x4::splat((keep * 256.0) as u32);
        for four in self.pixels.as_chunks_mut::<4>().0 {
            let pixels = u32x4::from_array(*four);
            *four = (pixels & COLOUR_LANES | ((pixels >> 24u32) * keep) >> 8u32 << 24u32).to_array();
        }
    }
}

/// Headings are spaced evenly round a diamond, not a circle, so that finding one takes no trigonometry.
fn heading_of(facing: Vec2) -> usize {
    let rise = facing.y / (facing.x.abs() + facing.y.abs() + 1e-12);
    let quarters = if facing.x < 0.0 { 2.0 - rise } else { 4.0 + rise };
    (quarters * (HEADINGS / 4) as f32 + 0.5) as i32 as usize % HEADINGS
}

fn angle_of_heading(heading: usize) -> f32 {
    let (quarter, part) =
        (heading / (HEADINGS / 4), (heading % (HEADINGS / 4)) as f32 / (HEADINGS / 4) as f32);
    quarter as f32 * math::PI / 2.0 + math::angle_of(vec2(1.0 - part, part))
}
