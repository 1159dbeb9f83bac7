//! Everything that swims or floats, drawn in world units.

use super::anatomy::{Face, Figure, paint_eye};
use super::camera::{place, resting_zoom};
use super::species::{HURT_PLAYER, SPECIES, species_of};
use super::things;
use super::wake::{WAKES, Wake};
use crate::draw::palette::{AQUA, DANGER, INK, PAPER, WHITE};
use crate::draw::shape::{arc, circle, segment};
use crate::draw::{Colour, Frame, Key, Style, rgb};
use crate::games::fish::meals::GULP_STEPS;
use crate::games::fish::player::{DYING_STEPS, LEASH, Life, Player};
use crate::games::fish::shoal::{Aim, Attack, Body, Fish};
use crate::games::fish::world::Sea;
use crate::sim::math::{self, PI, STEP, steps};
use crate::sim::{Id, PLAYERS, Rect, Vec2, vec2};

/// How long an eaten fish takes to shrink into the mouth.
const SWALLOW_STEPS: u32 = steps(0.2);
const HASTY_WAKE: Colour = rgb(0xff9010);
const GULP_SECONDS: f32 = 0.24;
/// How far a fish's tail reaches, in radii.
const TAIL: f32 = 2.8;

/// How one fish is swimming.
#[derive(Clone, Copy, Default)]
struct Stroke {
    id: Id,
    beat: f32,
    roll: f32,
    is_mirrored: bool,
    /// The age of the stage when it was last drawn.
    seen: u32,
}

impl Stroke {
    fn figure(&mut self, body: &Body, species: usize, face: Face, sea: &Sea, frame: &Frame) -> Figure {
        let figure = Figure::new(species, face, place(body, frame.blend), body.glide.heading, body.radius);
        // One that turned unseen must not be shown rolling over late.
        if self.id != body.id || sea.stage_age.abs_diff(self.seen) > 3 {
            (self.id, self.roll, self.is_mirrored) = (body.id, figure.roll, figure.roll < 0.0);
        }
        self.seen = sea.stage_age;
        let dt = if sea.freeze > 0 { 0.0 } else { frame.dt };
        // It rolls over only once it is well past the vertical, or swimming upward would flicker.
        self.is_mirrored = math::cos(figure.heading) < if self.is_mirrored { 0.2 } else { -0.2 };
        self.roll = math::clamp(self.roll + dt * if self.is_mirrored { -18.0 } else { 18.0 }, -1.0, 1.0);
        self.beat =
            math::wrap(self.beat + dt * (0.6 + body.glide.speed / (26.0 + body.radius)).min(4.5), 1.0);
        Figure { beat: self.beat + (body.id % 8) as f32 / 8.0, roll: self.roll, ..figure }
    }
}

#[derive(Default)]
pub struct Cast {
    /// One for each slot of the sea's fish, then each player.
    strokes: Vec<Stroke>,
    /// The fish in the last frame.
    shown: Vec<Figure>,
    /// The last stage's fish, with their scale in this one and how visible they still are.
    outgrown: Vec<Figure>,
    outgrown_size: f32,
    outgrown_alpha: f32,
    wakes: [Wake; PLAYERS],
    /// Seconds left of each player's gulp.
    gulps: [f32; PLAYERS],
}

impl Cast {
    pub fn new(sea: &Sea) -> Self {
        Self { strokes: vec![Stroke::default(); sea.fish.len() + PLAYERS], ..Self::default() }
    }

    pub fn gulp(&mut self, player: usize) {
        self.gulps[player] = GULP_SECONDS;
    }

    /// The last stage's fish dwindle round the player as the camera pulls back.
    pub fn outgrow(&mut self, shrinkage: f32, player: Vec2) {
        std::mem::swap(&mut self.shown, &mut self.outgrown);
        (self.outgrown_size, self.outgrown_alpha) = (1.0 / shrinkage, 1.5);
        for figure in &mut self.outgrown {
            figure.at = player.lerp(figure.at, self.outgrown_size);
        }
    }

    pub fn draw(&mut self, sea: &Sea, frame: &Frame) {
        let (pen, span) = (frame.pen, frame.span());
        for (index, player) in sea.players.iter().enumerate().filter(|entry| entry.1.is_present()) {
            let (wake, body) = (&mut self.wakes[index], &player.body);
            wake.follow(place(body, frame.blend), body.glide.heading, body.radius);
            let strength = math::progress(body.glide.speed / player.speed(&sea.params), 0.1, 1.0);
            wake.draw(pen, body.radius, if player.haste > 0 { HASTY_WAKE } else { WAKES[index] }, strength);
        }
        for hazard in sea.hazards.iter().filter(|hazard| span.grown(120.0).contains(hazard.body.at)) {
            let alpha = visibility(sea, &hazard.body).max(0.35);
            pen.faded(alpha, || things::draw_hazard(frame, hazard, sharpness(frame)));
        }
        if let Some(pickup) = &sea.pickup {
            things::draw_pickup(frame, pickup, sea.pickup_left as f32 * STEP, sharpness(frame));
        }
        self.outgrown_alpha -= frame.dt * 1.4;
        for figure in self.outgrown.iter().filter(|_| self.outgrown_alpha > 0.0) {
            figure.stamp(pen, sharpness(frame), self.outgrown_size, self.outgrown_alpha);
        }
        self.shown.clear();
        // Newcomers fade in. The run's first fish, with the lowest ids, were there all along.
        let first_comers = self.strokes.len() as Id;
        // In each group of slots the smaller fish come first, so they are drawn on top.
        for (slot, (fish, stroke)) in sea.fish.iter().zip(&mut self.strokes).enumerate().rev() {
            let is_gone = fish.is_eaten && fish.age >= SWALLOW_STEPS;
            if is_gone || !span.grown(fish.body.radius * TAIL).contains(fish.body.at) {
                continue;
            }
            let species = species_of(sea.zone(), slot, fish.body.radius);
            let mut figure = stroke.figure(&fish.body, species, face_of(sea, fish), sea, frame);
            if fish.is_eaten {
                let left = 1.0 - fish.age as f32 / SWALLOW_STEPS as f32;
                figure.at = fish.goal.lerp(figure.at, left);
                figure.stamp(pen, sharpness(frame), left, left * 1.5);
            } else {
                let arrived = if fish.body.id <= first_comers { 1.0 } else { fish.age as f32 / 30.0 };
                pen.faded(arrived, || draw_fish(frame, fish, &figure, visibility(sea, &fish.body)));
                self.shown.push(figure);
            }
        }
    }

    /// They go in front of all scenery, so that nobody loses sight of themselves.
    pub fn draw_players(&mut self, sea: &Sea, frame: &Frame) {
        let pen = frame.pen;
        if let [one, other] = &sea.players[..] {
            let (from, to) = (place(&one.body, frame.blend), place(&other.body, frame.blend));
            let tautness = math::progress(from.distance(to), LEASH * 0.85, LEASH);
            if tautness > 0.0 {
                pen.dashed(9.0, || pen.stroke(segment(from, to), WHITE.fade(tautness * 0.6), 2.0));
            }
        }
        for index in 0..sea.players.len() {
            self.draw_player(sea, frame, index);
        }
    }

    fn draw_player(&mut self, sea: &Sea, frame: &Frame, index: usize) {
        let (pen, player) = (frame.pen, &sea.players[index]);
        let gulp = (self.gulps[index] - frame.dt).max(0.0);
        self.gulps[index] = gulp;
        let outsizes = |rival: &Player| sea.params.can_eat(player.body.radius, rival.body.radius);
        let (species, face) = match player {
            Player { life: Life::Dying, .. } => (HURT_PLAYER, Face::Dazed),
            Player { stung: 1.., .. } => (index, Face::Dazed),
            _ if sea.rival(index).is_some_and(outsizes) => (index, Face::Fierce),
            _ => (index, if gulp > 0.0 { Face::Gulp } else { Face::Calm }),
        };
        let figure = self.strokes[sea.fish.len() + index].figure(&player.body, species, face, sea, frame);
        let stamp = |at: Vec2, size: f32, alpha: f32| {
            Figure { at, ..figure }.stamp(pen, sharpness(frame), size, alpha)
        };
        for copy in player.copies() {
            stamp(place(copy, frame.blend), 1.0, 0.65 * math::progress(player.split as f32, -20.0, 60.0));
        }
        if player.life == Life::Dying {
            let left = player.life_left as f32 / DYING_STEPS as f32;
            return stamp(figure.at - vec2(0.0, 30.0 * (1.0 - left)), 0.6 + 0.4 * left, left * 2.5);
        }
        stamp(figure.at, 1.0 + 0.1 * math::sin(gulp / GULP_SECONDS * PI), 1.0);
        pen.at(
            figure.at - math::direction(figure.heading) * figure.radius * 0.5,
            0.0,
            figure.radius * 2.1,
            || {
                if player.has_shield {
                    let (density, bounds) = (sharpness(frame) * 50.0, Rect::around(Vec2::ZERO, 1.1));
                    pen.pose_at(density, Key::new("shield"), 0, bounds, &|pen| {
                        things::paint_bubble(pen, 1.0, AQUA)
                    });
                }
                if player.life == Life::Respawning || player.safe > GULP_STEPS {
                    pen.dashed(0.216, || pen.stroke(circle(Vec2::ZERO, 1.1), WHITE.fade(0.8), 0.06));
                }
            },
        );
    }
}

/// `lit` is its [`visibility`]. In the dark only its eye shows.
fn draw_fish(frame: &Frame, fish: &Fish, figure: &Figure, lit: f32) {
    let (pen, radius) = (frame.pen, figure.radius);
    if fish.is_attacking() {
        pen.glow(figure.at, radius * 2.2 + 14.0, DANGER, 1.0);
    }
    if fish.is_hunter {
        // The same ripples as its marker has at the screen's edge, spreading from its jaws.
        let pulse = math::wrap(frame.time * if fish.is_attacking() { 1.4 } else { 0.7 }, 0.5);
        for spread in [pulse, pulse + 0.5] {
            let reach = radius * 1.45 + 3.0 + spread * 20.0;
            let ripple = arc(figure.at, reach, figure.heading - 0.6, figure.heading + 0.6);
            pen.stroke(ripple, DANGER.fade(math::progress(spread, 1.0, 0.6)), 4.5 - spread * 3.0);
        }
    }
    if lit > 0.0 {
        figure.stamp(pen, sharpness(frame), 1.0, lit);
    }
    if lit < 1.0 {
        let species = &SPECIES[figure.species];
        figure.within(pen, 1.0, &mut || {
            pen.glow(species.eye.0, 1.0, if figure.face == Face::Fierce { DANGER } else { AQUA }, 0.8 - lit);
            paint_eye(pen, species, figure.face);
        });
    }
    if fish.attack == Attack::Warning {
        let style = Style::title(22.0, PAPER).centred().outlined(INK);
        pen.moving_text("!", figure.at - vec2(0.0, radius * 1.3 + 16.0), style);
    }
}

/// Canvas pixels to a world unit, when the camera is at rest.
#[inline(never)]
fn sharpness(frame: &Frame) -> f32 {
    resting_zoom(frame.screen) * frame.screen.ratio
}

/// 1 in the light, and 0 in the dark.
fn visibility(sea: &Sea, body: &Body) -> f32 {
    sea.light().map_or(1.0, |light| {
        let lit = |player: &Player| math::progress(body.gap(player.body.at, 0.0), light, light * 0.7);
        sea.players.iter().map(lit).fold(0.0, f32::max)
    })
}

/// In a duel, the face that it shows to the nearer player.
fn face_of(sea: &Sea, fish: &Fish) -> Face {
    let gap = |player: &Player| player.body.gap(fish.body.at, 0.0);
    let player =
        &sea.rival(0).filter(|rival| gap(rival) < gap(&sea.players[0])).unwrap_or(&sea.players[0]).body;
    if sea.params.can_eat(fish.body.radius, player.radius) {
        Face::Fierce
    } else if !sea.params.can_eat(player.radius, fish.body.radius) {
        Face::Level
    } else if fish.aim == Aim::Flee && fish.target == Some(player.id) {
        Face::Scared
    } else {
        Face::Calm
    }
}
