//! Outlines to fill, stroke or clip to. An SVG path string is one too.

use std::cell::RefCell;
use std::collections::BTreeMap;

use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Rect, Vec2, vec2};
use web_sys::Path2d;

use super::rethrow::OrRethrow;

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// Parsed once, then kept.
    Svg(&'static str),
    Oval {
        centre: Vec2,
        radii: Vec2,
        angle: f32,
    },
    Arc {
        centre: Vec2,
        radius: f32,
        from: f32,
        to: f32,
    },
    Rect {
        area: Rect,
        corner: f32,
    },
    Segment(Vec2, Vec2),
    /// Open.
    Line(&'a [Vec2]),
    /// Closed.
    Polygon(&'a [Vec2]),
    /// Closed, with every corner eased by a share (0–0.5) of its sides.
    Blob(&'a [Vec2], f32),
    Star {
        points: u32,
        outer: f32,
        inner: f32,
        turn: f32,
    },
    Path(&'a Path),
}

pub fn circle(centre: Vec2, radius: f32) -> Shape<'static> {
    Shape::Oval { centre, radii: Vec2::splat(radius), angle: 0.0 }
}

pub fn oval(x: f32, y: f32, radius_x: f32, radius_y: f32, angle: f32) -> Shape<'static> {
    Shape::Oval { centre: vec2(x, y), radii: vec2(radius_x, radius_y), angle }
}

pub fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> Shape<'static> {
    Shape::Arc { centre, radius, from, to }
}

pub fn rect(x: f32, y: f32, width: f32, height: f32, corner: f32) -> Shape<'static> {
    Shape::Rect { area: Rect::new(x, y, width, height), corner }
}

pub fn segment(from: Vec2, to: Vec2) -> Shape<'static> {
    Shape::Segment(from, to)
}

/// Centred on the origin, with its first point at the angle `turn`.
pub fn star(points: u32, outer: f32, inner: f32, turn: f32) -> Shape<'static> {
    Shape::Star { points, outer, inner, turn }
}

impl From<&'static str> for Shape<'_> {
    fn from(outline: &'static str) -> Self {
        Self::Svg(outline)
    }
}

impl From<Rect> for Shape<'_> {
    fn from(area: Rect) -> Self {
        Self::Rect { area, corner: 0.0 }
    }
}

impl<'a> From<&'a Path> for Shape<'a> {
    fn from(path: &'a Path) -> Self {
        Self::Path(path)
    }
}

/// An outline built piece by piece. One path filled once is much cheaper than many shapes.
pub struct Path(pub(super) Path2d);

impl Default for Path {
    fn default() -> Self {
        Self(Path2d::new().or_rethrow())
    }
}

impl Path {
    pub fn move_to(&self, point: Vec2) -> &Self {
        self.0.move_to(point.x.into(), point.y.into());
        self
    }

    pub fn line_to(&self, point: Vec2) -> &Self {
        self.0.line_to(point.x.into(), point.y.into());
        self
    }

    fn curve_to(&self, control: Vec2, point: Vec2) -> &Self {
        self.0.quadratic_curve_to(control.x.into(), control.y.into(), point.x.into(), point.y.into());
        self
    }

    pub fn close(&self) -> &Self {
        self.0.close_path();
        self
    }

    pub fn add<'a>(&self, shape: impl Into<Shape<'a>>) -> &Self {
        shape.into().trace(self);
        self
    }

    fn ellipse(&self, centre: Vec2, radii: Vec2, angle: f32, from: f32, to: f32) {
        let radii = radii.max(Vec2::ZERO);
        self.move_to(centre + (math::direction(from) * radii).rotate(math::direction(angle)));
        let [x, y, width, height] = [centre.x, centre.y, radii.x, radii.y].map(f64::from);
        self.0.ellipse(x, y, width, height, angle.into(), from.into(), to.into()).or_rethrow();
    }

    fn through(&self, count: usize, point: &dyn Fn(usize) -> Vec2) -> &Self {
        (0..count).fold(
            self,
            |path, index| if index == 0 { path.move_to(point(0)) } else { path.line_to(point(index)) },
        )
    }
}

impl Shape<'_> {
    pub(super) fn trace(&self, path: &Path) {
        match *self {
            Self::Svg(_) | Self::Path(_) => path.0.add_path(&self.to_path().0),
            Self::Oval { centre, radii, angle } => path.ellipse(centre, radii, angle, 0.0, TAU),
            Self::Arc { centre, radius, from, to } => {
                path.ellipse(centre, Vec2::splat(radius), 0.0, from, to)
            }
            Self::Rect { area, corner } => {
                let [x, y, width, height] =
                    [area.min.x, area.min.y, area.size().x, area.size().y].map(f64::from);
                path.0.round_rect_with_f64(x, y, width, height, corner.max(0.0).into()).or_rethrow();
            }
            Self::Segment(from, to) => _ = path.move_to(from).line_to(to),
            Self::Line(points) => _ = path.through(points.len(), &|index| points[index]),
            Self::Polygon(points) => _ = path.through(points.len(), &|index| points[index]).close(),
            Self::Blob(points, ease) => {
                let count = points.len();
                for (index, &corner) in points.iter().enumerate() {
                    let entry = corner.lerp(points[(index + count - 1) % count], ease);
                    if index == 0 { path.move_to(entry) } else { path.line_to(entry) }
                        .curve_to(corner, corner.lerp(points[(index + 1) % count], ease));
                }
                path.close();
            }
            Self::Star { points, outer, inner, turn } => {
                let corner = |index: usize| {
                    math::direction(turn + index as f32 * math::PI / points as f32)
                        * [outer, inner][index % 2]
                };
                path.through(points as usize * 2, &corner).close();
            }
        }
    }

    pub(super) fn to_path(self) -> Path {
        match self {
            Self::Svg(outline) => parsed(outline),
            Self::Path(path) => Path(path.0.clone()),
            _ => {
                let path = Path::default();
                self.trace(&path);
                path
            }
        }
    }
}

/// Panics if `path` is not an SVG path. A test parses every one in the source.
pub(super) fn parse_svg(path: &str) -> kurbo::BezPath {
    kurbo::BezPath::from_svg(path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub(super) fn to_vec2(point: kurbo::Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32)
}

fn parsed(svg: &'static str) -> Path {
    thread_local! {
        /// By the string's address and length.
        static PARSED: RefCell<BTreeMap<(usize, usize), Path2d>> = RefCell::default();
    }
    let trace = || {
        let path = Path::default();
        for element in parse_svg(svg) {
            match element {
                kurbo::PathEl::MoveTo(to) => path.0.move_to(to.x, to.y),
                kurbo::PathEl::LineTo(to) => path.0.line_to(to.x, to.y),
                kurbo::PathEl::QuadTo(by, to) => path.0.quadratic_curve_to(by.x, by.y, to.x, to.y),
                kurbo::PathEl::CurveTo(a, b, to) => path.0.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
                kurbo::PathEl::ClosePath => path.0.close_path(),
            }
        }
        path.0
    };
    Path(PARSED.with_borrow_mut(|parsed| {
        parsed.entry((svg.as_ptr().addr(), svg.len())).or_insert_with(trace).clone()
    }))
}

/// The unit vector along `line` at one of its points.
pub fn tangent(line: &[Vec2], index: usize) -> Vec2 {
    (line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)]).normalize_or_zero()
}

/// A line of varying width as one polygon: wakes, trails, kelp. `half_width` is given 0–1 along it.
pub fn ribbon(line: &[Vec2], half_width: &dyn Fn(f32) -> f32) -> Path {
    let (path, count) = (Path::default(), line.len());
    path.through(count * 2, &|step| {
        let (index, side) = if step < count { (step, 1.0) } else { (count * 2 - 1 - step, -1.0) };
        line[index]
            + tangent(line, index).perp() * side * half_width(index as f32 / (count.max(2) - 1) as f32)
    })
    .close();
    path
}
