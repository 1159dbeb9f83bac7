//! A thin wrapper round the canvas context. Lines always have round caps and joins.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::{Affine2, Mat2};
use wasm_bindgen::JsCast;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement};

use super::rethrow::OrRethrow;
use super::shape::{Path, Shape, circle};
use super::{Bakery, Colour};
use crate::sim::{Rect, Vec2, math, vec2};

pub struct Pen {
    context: CanvasRenderingContext2d,
    pub(super) bakery: Rc<Bakery>,
    state: Cell<State>,
    /// The states to go back to, innermost last.
    outer: RefCell<Vec<State>>,
    /// What the context was last told, if that is known.
    applied: Cell<Option<State>>,
}

#[derive(Clone, Copy, Default)]
struct State {
    transform: Affine2,
    alpha: f32,
}

pub struct Gradient(CanvasGradient);

/// How new paint combines with what is there.
#[derive(Clone, Copy)]
pub enum Blend {
    /// Adds light.
    Add,
    /// Rubs out.
    Erase,
    /// Paints only over what is there. Use it in bakes, for silhouettes and flashes.
    Atop,
    /// Keeps the new paint where there was some, and nothing else.
    Within,
}

impl Pen {
    /// A pen in the canvas's own pixels. None if the browser has no memory left for canvases.
    pub fn on(canvas: &HtmlCanvasElement, bakery: Rc<Bakery>) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        let pen = Self {
            context,
            bakery,
            state: Cell::default(),
            outer: RefCell::default(),
            applied: Cell::default(),
        };
        pen.reset(1.0);
        Some(pen)
    }

    /// Starts afresh with `density` pixels a unit. Resizing a canvas, or losing it, clears its settings.
    pub fn reset(&self, density: f32) {
        self.state.set(State { transform: Affine2::from_scale(Vec2::splat(density)), alpha: 1.0 });
        self.applied.set(None);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
    }

    pub fn bakery(&self) -> &Bakery {
        &self.bakery
    }

    /// Canvas pixels to one unit, under the present transform.
    pub fn density(&self) -> f32 {
        self.transform().matrix2.x_axis.length()
    }

    pub fn fill<'a>(&self, shape: impl Into<Shape<'a>>, colour: Colour) {
        self.fill_shape(&shape.into(), colour);
    }

    pub fn stroke<'a>(&self, shape: impl Into<Shape<'a>>, colour: Colour, width: f32) {
        self.stroke_shape(&shape.into(), colour, width);
    }

    /// Fills with a gradient.
    pub fn shade<'a>(&self, shape: impl Into<Shape<'a>>, gradient: &Gradient) {
        self.context.set_fill_style_canvas_gradient(&gradient.0);
        self.fill_outline(&shape.into());
    }

    pub fn dot(&self, centre: Vec2, radius: f32, colour: Colour) {
        self.fill(circle(centre, radius), colour);
    }

    /// The house shading: the sliver of a shape left uncovered by a shifted copy of itself.
    /// It clips, so keep it inside bakes.
    pub fn crescent<'a>(&self, shape: impl Into<Shape<'a>>, dx: f32, dy: f32, colour: Colour) {
        self.crescent_of(&shape.into(), vec2(dx, dy), colour);
    }

    /// Evenly spaced `colours` from one point to another.
    pub fn linear(&self, from: Vec2, to: Vec2, colours: &[Colour]) -> Gradient {
        with_stops(
            self.context.create_linear_gradient(from.x.into(), from.y.into(), to.x.into(), to.y.into()),
            colours,
        )
    }

    pub fn radial(&self, centre: Vec2, inner: f32, outer: f32, colours: &[Colour]) -> Gradient {
        let [x, y, inner, outer] = [centre.x, centre.y, inner.max(0.0), outer.max(0.0)].map(f64::from);
        with_stops(self.context.create_radial_gradient(x, y, inner, x, y, outer).or_rethrow(), colours)
    }

    /// Draws moved to `origin`, turned by `angle` and enlarged by `scale`.
    pub fn at(&self, origin: Vec2, angle: f32, scale: f32, draw: impl FnOnce()) {
        self.enter_place(origin, angle, scale);
        draw();
        self.leave();
    }

    /// Draws stretched along each axis. A negative factor mirrors.
    pub fn stretched(&self, x: f32, y: f32, draw: impl FnOnce()) {
        self.transformed(Affine2::from_scale(vec2(x, y)), draw);
    }

    pub fn transformed(&self, by: Affine2, draw: impl FnOnce()) {
        self.enter(by);
        draw();
        self.leave();
    }

    /// Draws with opacity multiplied by `alpha`.
    pub fn faded(&self, alpha: f32, draw: impl FnOnce()) {
        self.enter_fade(alpha);
        draw();
        self.leave();
    }

    /// Draws clipped to `shape`. Clipping to anything but a rectangle is slow: keep it inside bakes.
    pub fn inside<'a>(&self, shape: impl Into<Shape<'a>>, draw: impl FnOnce()) {
        self.save_and_clip(&shape.into());
        draw();
        self.restore();
    }

    pub fn blended(&self, blend: Blend, draw: impl FnOnce()) {
        self.save_and_blend(blend);
        draw();
        self.restore();
    }

    /// Strokes made in `draw` are dashed, `length` on and `length` off.
    pub fn dashed(&self, length: f32, draw: impl FnOnce()) {
        self.save_and_dash(length);
        draw();
        self.restore();
    }

    /// Turns what is painted in `area` into a silhouette in `colour`, opacity included. For bakes.
    pub fn tint(&self, area: Rect, colour: Colour) {
        self.blended(Blend::Within, || self.fill(area, colour));
    }

    pub(super) fn transform(&self) -> Affine2 {
        self.state.get().transform
    }

    /// Puts `transform` in place of the present one.
    pub(super) fn set_transform(&self, transform: Affine2) {
        self.state.update(|state| State { transform, ..state });
    }

    /// The context, ready to draw in the present units.
    pub(super) fn context(&self) -> &CanvasRenderingContext2d {
        self.context_under(self.transform())
    }

    /// The context is told of a transform or an opacity only when something is drawn with it.
    pub(super) fn context_under(&self, transform: Affine2) -> &CanvasRenderingContext2d {
        let alpha = self.state.get().alpha;
        let applied = self.applied.replace(Some(State { transform, alpha }));
        if applied.is_none_or(|applied| applied.transform != transform) {
            let (x, y, to) = (transform.x_axis, transform.y_axis, transform.translation);
            self.context
                .set_transform(x.x.into(), x.y.into(), y.x.into(), y.y.into(), to.x.into(), to.y.into())
                .or_rethrow();
        }
        if applied.is_none_or(|applied| applied.alpha != alpha) {
            self.context.set_global_alpha(alpha.into());
        }
        &self.context
    }

    // The scoped methods above are inlined round these, so that their closures cost no code.

    fn enter_place(&self, origin: Vec2, angle: f32, scale: f32) {
        self.enter(placement(origin, angle, scale));
    }

    fn enter(&self, by: Affine2) {
        self.enter_fade(1.0);
        self.set_transform(self.transform() * by);
    }

    fn enter_fade(&self, alpha: f32) {
        let state = self.state.get();
        self.outer.borrow_mut().push(state);
        self.state.set(State { alpha: state.alpha * alpha.clamp(0.0, 1.0), ..state });
    }

    fn leave(&self) {
        if let Some(state) = self.outer.borrow_mut().pop() {
            self.state.set(state);
        }
    }

    fn save_and_clip(&self, shape: &Shape) {
        self.context.save();
        self.context().clip_with_path_2d(&shape.to_path().0);
    }

    fn save_and_blend(&self, blend: Blend) {
        const NAMES: &[&str] = &["lighter", "destination-out", "source-atop", "source-in"];
        self.context.save();
        self.context.set_global_composite_operation(NAMES[blend as usize]).or_rethrow();
    }

    fn save_and_dash(&self, length: f32) {
        self.context.save();
        self.context.set_line_dash(&js_sys::Array::of1(&length.into())).or_rethrow();
    }

    fn restore(&self) {
        self.context.restore();
        self.applied.set(None);
    }

    fn fill_shape(&self, shape: &Shape, colour: Colour) {
        self.context.set_fill_style_str(&colour.css());
        self.fill_outline(shape);
    }

    fn fill_outline(&self, shape: &Shape) {
        if let Shape::Rect { area, corner: 0.0 } = *shape {
            let [x, y, width, height] = corner_and_size(area);
            self.context().fill_rect(x, y, width, height);
        } else {
            self.context().fill_with_path_2d(&shape.to_path().0);
        }
    }

    fn stroke_shape(&self, shape: &Shape, colour: Colour, width: f32) {
        self.context.set_stroke_style_str(&colour.css());
        self.context.set_line_width(width.into());
        self.context().stroke_with_path(&shape.to_path().0);
    }

    fn crescent_of(&self, shape: &Shape, shift: Vec2, colour: Colour) {
        let mask = Path::default();
        mask.add(Rect::around(Vec2::ZERO, 8000.0)).add(*shape);
        self.inside(*shape, || {
            self.at(shift, 0.0, 1.0, || {
                self.context.set_fill_style_str(&colour.css());
                self.context().fill_with_path_2d_and_winding(&mask.0, CanvasWindingRule::Evenodd);
            });
        });
    }
}

pub(super) fn placement(origin: Vec2, angle: f32, scale: f32) -> Affine2 {
    let along = math::direction(angle) * scale;
    Affine2::from_mat2_translation(Mat2::from_cols(along, along.perp()), origin)
}

pub(super) fn corner_and_size(area: Rect) -> [f64; 4] {
    [area.min.x, area.min.y, area.size().x, area.size().y].map(f64::from)
}

fn with_stops(gradient: CanvasGradient, colours: &[Colour]) -> Gradient {
    for (index, colour) in colours.iter().enumerate() {
        gradient.add_color_stop(index as f32 / (colours.len().max(2) - 1) as f32, &colour.css()).or_rethrow();
    }
    Gradient(gradient)
}
