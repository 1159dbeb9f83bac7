//! Pictures painted once and stamped many times, in a cache capped in bytes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::{Affine2, Mat2};
use pursuit_sim::{Rect, Vec2, vec2};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::pen::placement;
use super::rethrow::OrRethrow;
use super::{Colour, Pen};

use std::hash::Hasher;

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

/// Names a picture: `Key::new("fish").with((species, face))`. Pictures outlive a run, so a key names
/// everything that its picture depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    pub fn new(name: &str) -> Self {
        Self(0).with(name)
    }

    /// Unlike any other: for a layer that its view goes on to [`retouch`](Pen::retouch).
    pub fn fresh() -> Self {
        static ISSUED: AtomicU32 = AtomicU32::new(0);
        Self::new("").with(ISSUED.fetch_add(1, Ordering::Relaxed))
    }

    pub fn with(self, part: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (self.0, part).hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// Where a picture is kept. All of a key's sizes and poses sort next to each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    key: Key,
    /// Its step on the ladder of densities.
    size: u32,
    pose: u8,
}

impl Slot {
    /// For a key that has only one picture.
    fn only(key: Key) -> Self {
        Self { key, size: 0, pose: 0 }
    }
}

struct Baked {
    canvas: HtmlCanvasElement,
    /// From the painter's units to the canvas's pixels.
    transform: Affine2,
    size: Vec2,
    last_frame: Cell<u32>,
}

impl Baked {
    fn bytes(&self) -> usize {
        self.size.element_product() as usize * 4
    }
}

impl Drop for Baked {
    fn drop(&mut self) {
        // Safari counts a canvas against its limit until it is collected, unless it is emptied.
        self.canvas.set_width(0);
    }
}

#[derive(Default)]
pub struct SpriteCache {
    pictures: RefCell<BTreeMap<Slot, Rc<Baked>>>,
    frame: Cell<u32>,
    baked_pixels: Cell<f32>,
    owes: Cell<bool>,
    /// How many bakes are under way. What is stamped inside a bake is kept, so it must be exact.
    depth: Cell<u32>,
}

impl SpriteCache {
    pub fn begin_frame(&self) {
        let frame = self.frame.get() + 1;
        self.frame.set(frame);
        self.baked_pixels.set(0.0);
        self.owes.set(false);
        let held = self.bytes();
        let mut pictures = self.pictures.borrow_mut();
        let in_use = pictures
            .values()
            .filter(|picture| picture.last_frame.get() + 1 == frame)
            .map(|picture| picture.bytes());
        let mut excess = held.saturating_sub(BUDGET.max(in_use.sum::<usize>() * 2));
        // Oldest first, in frames. Lettering that has left the screen should not pile up either.
        for idle in [600, 120, 12, 1] {
            let crowded = pictures.len() > 1000 && idle >= 120;
            if excess == 0 && !crowded {
                break;
            }
            pictures.retain(|_, picture| {
                let goes = (excess > 0 || crowded) && frame - picture.last_frame.get() > idle;
                excess = excess.saturating_sub(if goes { picture.bytes() } else { 0 });
                !goes
            });
        }
    }

    pub fn bytes(&self) -> usize {
        self.pictures.borrow().values().map(|picture| picture.bytes()).sum()
    }

    /// Whether the last frame showed a near miss, so that even a still screen needs another.
    pub fn owes_a_frame(&self) -> bool {
        self.owes.get()
    }

    pub fn clear(&self) {
        self.pictures.borrow_mut().clear();
    }

    fn get(&self, slot: Slot) -> Option<Rc<Baked>> {
        self.pictures.borrow().get(&slot).cloned()
    }

    /// Another pose or size of the same key, once this frame has done its share of baking.
    fn stand_in(&self, slot: Slot) -> Option<Rc<Baked>> {
        if self.baked_pixels.get() < PIXELS_A_FRAME || self.depth.get() > 0 {
            return None;
        }
        let pictures = self.pictures.borrow();
        let neighbours = pictures.range(..slot).next_back().into_iter().chain(pictures.range(slot..).next());
        // One that is more than two sizes smaller would be plainly blurred.
        let (_, nearest) = neighbours
            .filter(|(other, _)| other.key == slot.key && other.size + 2 >= slot.size)
            .min_by_key(|(other, _)| (other.size.abs_diff(slot.size), other.pose.abs_diff(slot.pose)))?;
        self.owes.set(true);
        Some(nearest.clone())
    }
}

/// A new canvas of `size` pixels, and a pen on it.
pub(super) fn sheet(size: Vec2, sprites: &Rc<SpriteCache>) -> (HtmlCanvasElement, Pen) {
    let document =
        web_sys::window().and_then(|window| window.document()).expect_throw("there is no document");
    let canvas: HtmlCanvasElement = document.create_element("canvas").or_rethrow().unchecked_into();
    canvas.set_width(size.x as u32);
    canvas.set_height(size.y as u32);
    let pen = Pen::on(&canvas, sprites.clone()).expect_throw("the browser has no memory left for canvases");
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
        let slot = Slot { key, size: step, pose };
        let picture = self.sprites.get(slot).or_else(|| self.sprites.stand_in(slot)).unwrap_or_else(|| {
            self.bake(slot, Mat2::from_diagonal(Vec2::splat(f32::from_bits(step << 21))), bounds, paint)
        });
        self.stamp(&picture);
    }

    /// Stamps a picture pixel for pixel, which is sharp and several times cheaper than a sprite.
    /// It is painted again whenever the pen's scale or angle or the size of `bounds` changes,
    /// so use it where only the position moves: scenery, panels, lettering.
    pub fn layer(&self, key: Key, bounds: Rect, paint: &dyn Fn(&Pen)) {
        let (slot, present) = (Slot::only(key), self.transform());
        let (transform, size) = frame_for(present.matrix2, bounds);
        let kept =
            self.sprites.get(slot).filter(|picture| picture.transform == transform && picture.size == size);
        let picture = kept.unwrap_or_else(|| self.bake(slot, present.matrix2, bounds, paint));
        let corner = (present.translation - transform.translation + 0.5).floor();
        self.copy(&picture, Affine2::from_translation(corner));
    }

    /// Paints over part of a [`layer`](Self::layer), in its own units. If the layer is not baked
    /// this does nothing, since its painter will show the change.
    pub fn retouch(&self, key: Key, paint: &dyn Fn(&Pen)) {
        if let Some(picture) = self.sprites.get(Slot::only(key))
            && let Some(pen) = Pen::on(&picture.canvas, self.sprites.clone())
        {
            pen.paint_exactly(picture.transform, paint);
        }
    }

    /// A soft disc of light. Usually drawn under [`Blend::Add`](super::Blend::Add).
    pub fn glow(&self, centre: Vec2, radius: f32, colour: Colour, alpha: f32) {
        let (slot, bounds) = (Slot::only(Key::new("glow").with(colour)), Rect::around(Vec2::ZERO, 1.0));
        let picture = self.sprites.get(slot).unwrap_or_else(|| {
            self.bake(slot, Mat2::from_diagonal(Vec2::splat(48.0)), bounds, &|pen| {
                pen.halo(Vec2::ZERO, 1.0, colour, 1.0)
            })
        });
        self.faded(alpha, || self.at(centre, 0.0, radius, || self.stamp(&picture)));
    }

    /// A [`glow`](Self::glow) painted as a gradient: smooth at any size, for use in bakes.
    pub fn halo(&self, centre: Vec2, radius: f32, colour: Colour, alpha: f32) {
        let stops =
            [1.0, 0.75, 0.53, 0.36, 0.22, 0.12, 0.05, 0.01, 0.0].map(|share| colour.fade(share * alpha));
        self.shade(Rect::around(centre, radius), &self.radial(centre, 0.0, radius, &stops));
    }

    pub(super) fn paint_exactly(&self, transform: Affine2, paint: &dyn Fn(&Pen)) {
        self.set_transform(transform);
        self.sprites.depth.update(|depth| depth + 1);
        paint(self);
        self.sprites.depth.update(|depth| depth - 1);
    }

    fn bake(&self, slot: Slot, matrix: Mat2, bounds: Rect, paint: &dyn Fn(&Pen)) -> Rc<Baked> {
        let sprites = &self.sprites;
        let (transform, size) = frame_for(matrix, bounds);
        let (canvas, pen) = sheet(size, sprites);
        pen.paint_exactly(transform, paint);
        sprites.baked_pixels.update(|pixels| pixels + size.element_product() + OVERHEAD);
        let picture = Rc::new(Baked { canvas, transform, size, last_frame: Cell::default() });
        sprites.pictures.borrow_mut().insert(slot, picture.clone());
        picture
    }

    /// Draws a picture that was baked upright, in the present units.
    fn stamp(&self, picture: &Baked) {
        let pixel = 1.0 / picture.transform.matrix2.x_axis.x;
        let to_units = placement(picture.transform.translation * -pixel, 0.0, pixel);
        self.copy(picture, self.transform() * to_units);
    }

    /// `transform` runs from the picture's pixels to this pen's.
    fn copy(&self, picture: &Baked, transform: Affine2) {
        picture.last_frame.set(self.sprites.frame.get());
        self.context_under(transform)
            .draw_image_with_html_canvas_element(&picture.canvas, 0.0, 0.0)
            .or_rethrow();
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
