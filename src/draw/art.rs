//! Art as data, the same in every game: outlines in SVG, and lists of parts that paint them.

use std::hash::Hash;

use pursuit_sim::{Rect, Rng, Vec2, vec2};

use super::shape::{Path, Shape, circle, parse_svg, to_vec2};
use super::{Colour, Key, Pen, rgb, rgba};

/// The most that a [`copy`] is turned from its place, in radians, and the least that it is shrunk to.
const WOBBLE: f32 = 0.16;
const STUNTED: f32 = 0.86;
/// An outline that bends is traced with this many lines for each of its curves.
const PIECES: u8 = 12;

/// An SVG path, and any discs that go with it.
#[derive(Clone, Copy)]
pub struct Outline {
    path: &'static str,
    discs: &'static [Disc],
}

#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f32,
}

pub const fn svg(path: &'static str) -> Outline {
    Outline { path, discs: &[] }
}

pub const fn discs(discs: &'static [Disc]) -> Outline {
    Outline::NONE.with_discs(discs)
}

pub const fn disc(x: f32, y: f32, radius: f32) -> Disc {
    Disc { centre: vec2(x, y), radius }
}

impl Outline {
    pub const NONE: Self = svg("");

    pub const fn with_discs(self, discs: &'static [Disc]) -> Self {
        Self { discs, ..self }
    }

    /// Its own discs, and points close together along its path as discs of no radius.
    pub fn extent(self) -> Vec<Disc> {
        let path = parse_svg(self.path);
        let points = path.segments().flat_map(points_along).map(|centre| Disc { centre, radius: 0.0 });
        points.chain(self.discs.iter().copied()).collect()
    }

    /// The outline with every point moved by `bend`.
    fn bent(self, bend: &dyn Fn(Vec2) -> Vec2) -> Path {
        let (curves, path) = (parse_svg(self.path), Path::default());
        for (index, element) in curves.iter().enumerate() {
            match (element, curves.get_seg(index)) {
                (kurbo::PathEl::MoveTo(to), _) => _ = path.move_to(bend(to_vec2(to))),
                (kurbo::PathEl::ClosePath, _) | (_, None) => _ = path.close(),
                (_, Some(curve)) => points_along(curve).for_each(|point| _ = path.line_to(bend(point))),
            }
        }
        for disc in self.discs {
            path.add(circle(bend(disc.centre), disc.radius));
        }
        path
    }

    pub fn to_path(self) -> Path {
        if self.discs.is_empty() {
            return Shape::Svg(self.path).to_path();
        }
        let path = Path::default();
        path.add(self.path);
        for disc in self.discs {
            path.add(circle(disc.centre, disc.radius));
        }
        path
    }
}

fn points_along(curve: kurbo::PathSeg) -> impl Iterator<Item = Vec2> {
    (1..=PIECES)
        .map(move |piece| to_vec2(kurbo::ParamCurve::eval(&curve, f64::from(piece) / f64::from(PIECES))))
}

/// The colours that one piece of art is painted in, so that it can serve both sides or every zone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Palette {
    pub base: Colour,
    pub lit: Colour,
    pub dark: Colour,
    pub line: Colour,
}

impl Palette {
    /// For art that has no dark parts or lines of its own.
    pub const fn two_tone(base: Colour, lit: Colour) -> Self {
        Self { base, lit, dark: base, line: base }
    }

    pub const fn plain(colour: Colour) -> Self {
        Self::two_tone(colour, colour)
    }

    fn colour(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Base => self.base,
            Ink::Lit => self.lit,
            Ink::Dark => self.dark,
            Ink::Line => self.line,
            Ink::PartLit(share) => self.base.mix(self.lit, share),
            Ink::Own(colour) => colour,
        }
    }
}

/// One of the [`Palette`]'s colours, or a part's own.
#[derive(Clone, Copy)]
pub enum Ink {
    Base,
    Lit,
    Dark,
    Line,
    /// This share of the way from the base to the lit colour.
    PartLit(f32),
    Own(Colour),
}

/// `0xRRGGBB`.
pub const fn solid(hex: u32) -> Ink {
    Ink::Own(rgb(hex))
}

/// `0xRRGGBBAA`.
pub const fn wash(hex: u32) -> Ink {
    Ink::Own(rgba(hex))
}

/// From back to front.
pub type Art = &'static [Part];

#[derive(Clone, Copy)]
pub enum Part {
    Fill {
        ink: Ink,
        outline: Outline,
    },
    Stroke {
        ink: Ink,
        width: f32,
        outline: Outline,
    },
    /// What a copy of the outline leaves uncovered when it is moved by `shift`.
    Crescent {
        ink: Ink,
        shift: Vec2,
        outline: Outline,
    },
    /// A soft disc of light.
    Glow {
        ink: Ink,
        disc: Disc,
        alpha: f32,
    },
    Inside {
        outline: Outline,
        art: Art,
    },
    Group {
        art: Art,
        at: Vec2,
        scale: f32,
    },
    /// A group that strays a little from its angle and scale, so that no two plants are alike.
    Copy {
        art: Art,
        at: Vec2,
        angle: f32,
        scale: f32,
    },
}

pub const fn fill(ink: Ink, outline: Outline) -> Part {
    Part::Fill { ink, outline }
}

pub const fn stroke(ink: Ink, width: f32, outline: Outline) -> Part {
    Part::Stroke { ink, width, outline }
}

pub const fn crescent(ink: Ink, dx: f32, dy: f32, outline: Outline) -> Part {
    Part::Crescent { ink, shift: vec2(dx, dy), outline }
}

/// About the origin.
pub const fn glow(ink: Ink, radius: f32, alpha: f32) -> Part {
    Part::Glow { ink, disc: disc(0.0, 0.0, radius), alpha }
}

/// Another list of parts, as it is.
pub const fn group(art: Art) -> Part {
    Part::Group { art, at: Vec2::ZERO, scale: 1.0 }
}

pub const fn copy(art: Art, at: Vec2, angle: f32, scale: f32) -> Part {
    Part::Copy { art, at, angle, scale }
}

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub pen: &'a Pen,
    pub palette: Palette,
    /// Moves every point of every outline: the swing of a tail.
    pub bend: Option<&'a dyn Fn(Vec2) -> Vec2>,
}

impl<'a> Painter<'a> {
    pub fn new(pen: &'a Pen, palette: Palette) -> Self {
        Self { pen, palette, bend: None }
    }

    pub fn path(&self, outline: Outline) -> Path {
        self.bend.map_or_else(|| outline.to_path(), |bend| outline.bent(bend))
    }

    pub fn paint(&self, art: &[Part]) {
        self.paint_varied(art, 0);
    }

    /// `seed` decides how its copies stray.
    fn paint_varied(&self, art: &[Part], seed: u32) {
        let (pen, colour, mut rng) = (self.pen, |ink| self.palette.colour(ink), Rng::new(seed));
        for &part in art {
            match part {
                Part::Fill { ink, outline } => pen.fill(&self.path(outline), colour(ink)),
                Part::Stroke { ink, width, outline } => pen.stroke(&self.path(outline), colour(ink), width),
                Part::Crescent { ink, shift, outline } => {
                    pen.crescent(&self.path(outline), shift.x, shift.y, colour(ink))
                }
                Part::Glow { ink, disc, alpha } => pen.halo(disc.centre, disc.radius, colour(ink), alpha),
                Part::Inside { outline, art } => pen.inside(&self.path(outline), || self.paint(art)),
                Part::Group { art, at, scale } => pen.at(at, 0.0, scale, || self.paint(art)),
                Part::Copy { art, at, angle, scale } => {
                    let (angle, scale) =
                        (angle + rng.range(-WOBBLE, WOBBLE), scale * rng.range(STUNTED, 1.0));
                    pen.at(at, angle, scale, || self.paint_varied(art, rng.bits()));
                }
            }
        }
    }
}

/// Art that is baked. Declare each as a `static`: its address names it.
pub struct Picture {
    pub bounds: Rect,
    pub art: Art,
}

impl Picture {
    pub fn key(&'static self, palette: Palette) -> Key {
        Key::new("picture").with((std::ptr::from_ref(self), palette))
    }

    /// Draws it as a [`layer`](Pen::layer). Each `variant` is painted a little differently.
    pub fn lay(&'static self, pen: &Pen, palette: Palette, variant: u32) {
        pen.layer(self.key(palette).with(variant), self.bounds, &|pen| {
            Painter::new(pen, palette).paint_varied(self.art, variant);
        });
    }

    /// Draws it as a [`sprite`](Pen::sprite).
    pub fn stamp(&'static self, pen: &Pen, palette: Palette) {
        self.stamp_at(pen.density(), pen, palette);
    }

    /// Draws it as a sprite that is baked at `density` pixels a unit, however large it is shown.
    pub fn stamp_at(&'static self, density: f32, pen: &Pen, palette: Palette) {
        pen.pose_at(density, self.key(palette), 0, self.bounds, &|pen| {
            Painter::new(pen, palette).paint(self.art)
        });
    }
}
