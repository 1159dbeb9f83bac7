//! A thin wrapper round the canvas context. Lines always have round caps and joins.

use std::cell::Cell;
use std::rc::Rc;

use glam::{Affine2, Mat2};
use pursuit_sim::{Rect, Vec2, math, vec2};
use wasm_bindgen::JsCast;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement};

use super::rethrow::OrRethrow;
use super::shape::{Path, Shape, circle};
use super::{Colour, SpriteCache};

pub struct Pen {
    context: CanvasRenderingContext2d,
    pub(super) sprites: Rc<SpriteCache>,
    state: Cell<State>,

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
    pub fn on(canvas: &HtmlCanvasElement, sprites: Rc<SpriteCache>) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        let pen = Self { context, sprites, state: Cell::default(), applied: Cell::default() };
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

    pub fn sprites(&self) -> &SpriteCache {
        &self.sprites
    }

    /// Canvas pixels to one unit, under the present transform.
    pub fn density(&self) -> f32 {
        self.transform().matrix2.x_axis.length()
    }

    pub fn fill<'a>(&self, shape: impl Into<Shape<'a>>, colour: Colour) {
        self.context.set_fill_style_str(&colour.css());
        self.fill_outline(shape.into());
    }

    pub fn stroke<'a>(&self, shape: impl Into<Shape<'a>>, colour: Colour, width: f32) {
        self.context.set_stroke_style_str(&colour.css());
        self.context.set_line_width(width.into());
        self.context().stroke_with_path(&shape.into().to_path().0);
    }

    /// Fills with a gradient.
    pub fn shade<'a>(&self, shape: impl Into<Shape<'a>>, gradient: &Gradient) {
        self.context.set_fill_style_canvas_gradient(&gradient.0);
        self.fill_outline(shape.into());
    }

    pub fn dot(&self, centre: Vec2, radius: f32, colour: Colour) {
        self.fill(circle(centre, radius), colour);
    }

    /// The house shading: the sliver of a shape left uncovered by a shifted copy of itself.
    /// It clips, so keep it inside bakes.
    pub fn crescent<'a>(&self, shape: impl Into<Shape<'a>>, dx: f32, dy: f32, colour: Colour) {
        let (shape, mask) = (shape.into(), Path::default());
        mask.add(Rect::around(Vec2::ZERO, 8000.0)).add(shape);
        self.inside(shape, || {
            self.at(vec2(dx, dy), 0.0, 1.0, || {
                self.context.set_fill_style_str(&colour.css());
                self.context().fill_with_path_2d_and_winding(&mask.0, CanvasWindingRule::Evenodd);
            });
        });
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
        self.transformed(placement(origin, angle, scale), draw);
    }

    /// Draws stretched along each axis. A negative factor mirrors.
    pub fn stretched(&self, x: f32, y: f32, draw: impl FnOnce()) {
        self.transformed(Affine2::from_scale(vec2(x, y)), draw);
    }

    pub fn transformed(&self, by: Affine2, draw: impl FnOnce()) {
        let state = self.state.get();
        self.in_state(State { transform: state.transform * by, ..state }, draw);
    }

    /// Draws with opacity multiplied by `alpha`.
    pub fn faded(&self, alpha: f32, draw: impl FnOnce()) {
        let state = self.state.get();
        self.in_state(State { alpha: state.alpha * alpha.clamp(0.0, 1.0), ..state }, draw);
    }

    /// Draws clipped to `shape`. Clipping to anything but a rectangle is slow: keep it inside bakes.
    pub fn inside<'a>(&self, shape: impl Into<Shape<'a>>, draw: impl FnOnce()) {
        self.with_settings(|| self.context().clip_with_path_2d(&shape.into().to_path().0), draw);
    }

    pub fn blended(&self, blend: Blend, draw: impl FnOnce()) {
        let operation = match blend {
            Blend::Add => "lighter",
            Blend::Erase => "destination-out",
            Blend::Atop => "source-atop",
            Blend::Within => "source-in",
        };
        self.with_settings(|| self.context.set_global_composite_operation(operation).or_rethrow(), draw);
    }

    /// Strokes made in `draw` are dashed, `length` on and `length` off.
    pub fn dashed(&self, length: f32, draw: impl FnOnce()) {
        self.with_settings(
            || self.context.set_line_dash(&js_sys::Array::of1(&length.into())).or_rethrow(),
            draw,
        );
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

    fn in_state(&self, state: State, draw: impl FnOnce()) {
        let outer = self.state.replace(state);
        draw();
        self.state.set(outer);
    }

    /// Draws with settings of the context that `prepare` changes, and then puts them back.
    fn with_settings(&self, prepare: impl FnOnce(), draw: impl FnOnce()) {
        self.context.save();
        prepare();
        draw();
        self.context.restore();
        self.applied.set(None);
    }

    fn fill_outline(&self, shape: Shape) {
        if let Shape::Rect { area, corner: 0.0 } = shape {
            let [x, y, width, height] = corner_and_size(area);
            self.context().fill_rect(x, y, width, height);
        } else {
            self.context().fill_with_path_2d(&shape.to_path().0);
        }
    }
}

pub(super) fn placement(origin: Vec2, angle: f32, scale: f32) -> Affine2 {
    let along = if angle == 0.0 { Vec2::X } else { math::direction(angle) } * scale;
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
