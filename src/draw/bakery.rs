//! Pictures painted once and stamped many times, in a cache capped in bytes.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::{Affine2, Mat2};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::pen::placement;
use super::rethrow::OrRethrow;
use super::{Colour, Pen};
use crate::sim::{Checksum, Rect, Vec2, vec2};

/// Pictures not drawn lately are dropped while the cache holds more than this, in bytes, and more
/// than twice what one frame draws. On a large screen the scenery alone can pass the budget, and
/// without that second limit every pose of an animation would be baked afresh each time round.
const BUDGET: usize = 20 << 20;
/// Pixels of sprites baked in one frame before a near miss is shown instead.
const PIXELS_A_FRAME: f32 = 90_000.0;
/// What baking costs apart from its area, in pixels.
const OVERHEAD: f32 = 20_000.0;
/// The longest side of a sprite, in pixels.
const LARGEST_SPRITE: f32 = 1024.0;

/// Names a picture: `Key::new("fish").with(species).with(face)`. Pictures outlive a run, so a key
/// names everything that its picture depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(Checksum);

impl Key {
    pub fn new(name: &str) -> Self {
        Self(*Checksum::default().bytes(name.as_bytes()))
    }

    /// Unlike any other: for a layer that its view goes on to [`retouch`](Pen::retouch).
    pub fn fresh() -> Self {
        static ISSUED: AtomicU32 = AtomicU32::new(0);
        Self::new("").with(ISSUED.fetch_add(1, Ordering::Relaxed))
    }

    pub fn with(mut self, part: u32) -> Self {
        Self(*self.0.word(part))
    }

    /// All of a key's poses and sizes sort next to each other.
    fn slot(self, pose: u8, size: u8) -> u64 {
        self.0.value() & !0xffff | u64::from(size) << 8 | u64::from(pose)
    }
}

struct Picture {
    slot: u64,
    canvas: HtmlCanvasElement,
    /// From the painter's units to the canvas's pixels.
    transform: Affine2,
    size: Vec2,
    last_frame: u32,
}

impl Picture {
    fn bytes(&self) -> usize {
        self.size.element_product() as usize * 4
    }
}

impl Drop for Picture {
    fn drop(&mut self) {
        // Safari counts a canvas against its limit until it is collected, unless it is emptied.
        self.canvas.set_width(0);
    }
}

#[derive(Default)]
pub struct Bakery {
    /// Sorted by slot.
    pictures: RefCell<Vec<Picture>>,
    frame: Cell<u32>,
    baked_pixels: Cell<f32>,
    owes: Cell<bool>,
    /// How many bakes are under way. What is stamped inside a bake is kept, so it must be exact.
    depth: Cell<u32>,
}

impl Bakery {
    pub fn begin_frame(&self) {
        let frame = self.frame.get() + 1;
        self.frame.set(frame);
        self.baked_pixels.set(0.0);
        self.owes.set(false);
        let held = self.bytes();
        let mut pictures = self.pictures.borrow_mut();
        let in_use = pictures.iter().filter(|picture| picture.last_frame + 1 == frame).map(Picture::bytes);
        let mut excess = held.saturating_sub(BUDGET.max(in_use.sum::<usize>() * 2));
        // Oldest first, in frames. Lettering that has left the screen should not pile up either.
        for idle in [600, 120, 12, 1] {
            let crowded = pictures.len() > 1000 && idle >= 120;
            pictures.retain(|picture| {
                let goes = (excess > 0 || crowded) && frame - picture.last_frame > idle;
                excess = excess.saturating_sub(if goes { picture.bytes() } else { 0 });
                !goes
            });
        }
    }

    pub fn bytes(&self) -> usize {
        self.pictures.borrow().iter().map(Picture::bytes).sum()
    }

    /// Whether the last frame showed a near miss, so that even a still screen needs another.
    pub fn owes_a_frame(&self) -> bool {
        self.owes.get()
    }

    pub fn clear(&self) {
        self.pictures.borrow_mut().clear();
    }

    /// A picture that is about to be drawn.
    fn show(&self, index: usize) -> RefMut<'_, Picture> {
        let mut picture = RefMut::map(self.pictures.borrow_mut(), |pictures| &mut pictures[index]);
        picture.last_frame = self.frame.get();
        picture
    }

    fn find(&self, slot: u64) -> Result<usize, usize> {
        self.pictures.borrow().binary_search_by_key(&slot, |picture| picture.slot)
    }

    /// Another pose or size of the same key, once this frame has done its share of baking.
    fn stand_in(&self, slot: u64, gap: usize) -> Option<usize> {
        if self.baked_pixels.get() < PIXELS_A_FRAME || self.depth.get() > 0 {
            return None;
        }
        let pictures = self.pictures.borrow();
        // One that is more than two sizes smaller would be plainly blurred.
        let is_sharp = |other: u64| (slot >> 8).wrapping_sub(other >> 8) as i8 <= 2;
        let is_kin = |&index: &usize| {
            pictures
                .get(index)
                .is_some_and(|picture| picture.slot >> 16 == slot >> 16 && is_sharp(picture.slot))
        };
        let kin = [gap.wrapping_sub(1), gap].into_iter().filter(is_kin);
        let index = kin.min_by_key(|&index| pictures[index].slot.abs_diff(slot))?;
        self.owes.set(true);
        Some(index)
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = createElement)]
    fn create_element(name: &str) -> HtmlCanvasElement;
}

/// A new canvas of `size` pixels, and a pen on it.
pub(super) fn sheet(size: Vec2, bakery: &Rc<Bakery>) -> (HtmlCanvasElement, Pen) {
    let canvas = create_element("canvas");
    canvas.set_width(size.x as u32);
    canvas.set_height(size.y as u32);
    let pen = Pen::on(&canvas, bakery.clone()).expect_throw("the browser has no memory left for canvases");
    (canvas, pen)
}

impl Pen {
    /// Stamps a picture that `paint` makes within `bounds`, under any transform.
    pub fn sprite(&self, key: Key, bounds: Rect, paint: &dyn Fn(&Pen)) {
        self.pose(key, 0, bounds, paint);
    }

    /// A [`sprite`](Self::sprite) that is one frame of an animation. When much needs baking at
    /// once, another pose or size of the same key stands in for a few frames.
    pub fn pose(&self, key: Key, pose: u8, bounds: Rect, paint: &dyn Fn(&Pen)) {
        self.pose_at(self.density(), key, pose, bounds, paint);
    }

    /// A [`pose`](Self::pose) baked at about `density` pixels a unit, however large it is shown.
    /// One bake then serves something that grows, or a camera that zooms.
    pub fn pose_at(&self, density: f32, key: Key, pose: u8, bounds: Rect, paint: &dyn Fn(&Pen)) {
        let wanted = density.clamp(0.01, LARGEST_SPRITE / bounds.size().max_element());
        // Densities go up in steps of a quarter or less: the top two bits of a float's fraction.
        let step = (wanted * 0.999).to_bits().div_ceil(1 << 21);
        let slot = key.slot(pose, step as u8);
        let index = self.bakery.find(slot).unwrap_or_else(|gap| {
            self.bakery.stand_in(slot, gap).unwrap_or_else(|| {
                self.bake(slot, Mat2::from_diagonal(Vec2::splat(f32::from_bits(step << 21))), bounds, paint)
            })
        });
        self.stamp(index);
    }

    /// Stamps a picture pixel for pixel, which is sharp and several times cheaper than a sprite.
    /// It is painted again whenever the pen's scale or angle or the size of `bounds` changes,
    /// so use it where only the position moves: scenery, panels, lettering.
    pub fn layer(&self, key: Key, bounds: Rect, paint: &dyn Fn(&Pen)) {
        let (slot, present) = (key.slot(0, 0), self.transform());
        let (transform, size) = frame_for(present.matrix2, bounds);
        let fits = |&index: &usize| {
            let picture = &self.bakery.pictures.borrow()[index];
            picture.transform == transform && picture.size == size
        };
        let index = self.bakery.find(slot).ok().filter(fits);
        let index = index.unwrap_or_else(|| self.bake(slot, present.matrix2, bounds, paint));
        let corner = (present.translation - transform.translation + 0.5).floor();
        self.copy(&self.bakery.show(index).canvas, Affine2::from_translation(corner));
    }

    /// Paints over part of a [`layer`](Self::layer), in its own units. If the layer is not baked
    /// this does nothing, since its painter will show the change.
    pub fn retouch(&self, key: Key, paint: &dyn Fn(&Pen)) {
        let Ok(index) = self.bakery.find(key.slot(0, 0)) else { return };
        let (pen, transform) = {
            let picture = &self.bakery.pictures.borrow()[index];
            (Pen::on(&picture.canvas, self.bakery.clone()), picture.transform)
        };
        if let Some(pen) = pen {
            pen.paint_exactly(transform, paint);
        }
    }

    /// A soft disc of light. Usually drawn under [`Blend::Add`](super::Blend::Add).
    pub fn glow(&self, centre: Vec2, radius: f32, colour: Colour, alpha: f32) {
        let (slot, bounds) = (Key::new("glow").with(colour.0).slot(0, 0), Rect::around(Vec2::ZERO, 1.0));
        let index = self.bakery.find(slot).unwrap_or_else(|_| {
            self.bake(slot, Mat2::from_diagonal(Vec2::splat(48.0)), bounds, &|pen| {
                pen.halo(Vec2::ZERO, 1.0, colour, 1.0)
            })
        });
        self.faded(alpha, || self.at(centre, 0.0, radius, || self.stamp(index)));
    }

    /// A [`glow`](Self::glow) painted as a gradient: smooth at any size, for use in bakes.
    pub fn halo(&self, centre: Vec2, radius: f32, colour: Colour, alpha: f32) {
        let stops =
            [1.0, 0.75, 0.53, 0.36, 0.22, 0.12, 0.05, 0.01, 0.0].map(|share| colour.fade(share * alpha));
        self.shade(Rect::around(centre, radius), &self.radial(centre, 0.0, radius, &stops));
    }

    pub(super) fn paint_exactly(&self, transform: Affine2, paint: &dyn Fn(&Pen)) {
        self.set_transform(transform);
        self.bakery.depth.update(|depth| depth + 1);
        paint(self);
        self.bakery.depth.update(|depth| depth - 1);
    }

    fn bake(&self, slot: u64, matrix: Mat2, bounds: Rect, paint: &dyn Fn(&Pen)) -> usize {
        let bakery = &self.bakery;
        let (transform, size) = frame_for(matrix, bounds);
        let (canvas, pen) = sheet(size, bakery);
        pen.paint_exactly(transform, paint);
        bakery.baked_pixels.update(|pixels| pixels + size.element_product() + OVERHEAD);
        let picture = Picture { slot, canvas, transform, size, last_frame: 0 };
        let place = bakery.find(slot);
        let mut pictures = bakery.pictures.borrow_mut();
        match place {
            Ok(index) => pictures[index] = picture,
            Err(index) => pictures.insert(index, picture),
        }
        place.unwrap_or_else(|index| index)
    }

    /// Draws a picture that was baked upright, in the present units.
    fn stamp(&self, index: usize) {
        let picture = self.bakery.show(index);
        let pixel = 1.0 / picture.transform.matrix2.x_axis.x;
        let to_units = placement(picture.transform.translation * -pixel, 0.0, pixel);
        self.copy(&picture.canvas, self.transform() * to_units);
    }

    /// `transform` runs from the pixels of `canvas` to this pen's.
    fn copy(&self, canvas: &HtmlCanvasElement, transform: Affine2) {
        self.context_under(transform).draw_image_with_html_canvas_element(canvas, 0.0, 0.0).or_rethrow();
    }
}

/// The transform and size of the smallest canvas that holds `bounds` under `matrix`.
fn frame_for(matrix: Mat2, bounds: Rect) -> (Affine2, Vec2) {
    let one = Rect::spanning(matrix * bounds.min, matrix * bounds.max);
    let other =
        Rect::spanning(matrix * vec2(bounds.min.x, bounds.max.y), matrix * vec2(bounds.max.x, bounds.min.y));
    let (corner, end) = (one.min.min(other.min).floor(), one.max.max(other.max).ceil());
    (Affine2::from_mat2_translation(matrix, -corner), (end - corner).clamp(Vec2::ONE, Vec2::splat(8192.0)))
}
