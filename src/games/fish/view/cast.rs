//! Everything that swims or floats, drawn in world units.

use super::anatomy::{Atlas, Face, Figure, IRIS};
use super::camera::{place, resting_zoom};
use super::species::{HURT_PLAYER, SPECIES, species_of};
use super::things;
use super::wake::{WAKES, Wake};
use crate::draw::palette::{AQUA, DANGER, GOLD, INK, PAPER, WHITE};
use crate::draw::shape::{arc, circle, segment};
use crate::draw::{Frame, Key};
use crate::games::fish::meals::GULP_STEPS;
use crate::games::fish::player::{DYING_STEPS, LEASH, Life, Player};
use crate::games::fish::shoal::{Aim, Attack, Body, Fish};
use crate::games::fish::world::Sea;
use crate::sim::math::{self, PI, STEP};
use crate::sim::{Id, PLAYERS, Rect, Vec2, vec2};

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
}

impl Stroke {
    fn figure(&mut self, body: &Body, species: usize, face: Face, frame: &Frame, dt: f32) -> Figure {
        let figure = Figure::new(species, face, place(body, frame.blend), body.glide.heading, body.radius);
        if self.id != body.id {
            *self = Self {
                id: body.id,
                beat: body.id as f32 * 0.37,
                roll: figure.roll,
                is_mirrored: figure.roll < 0.0,
            };
        }
        // It rolls over only once it is well past the vertical, or swimming upward would flicker.
        self.is_mirrored = math::cos(figure.heading) < if self.is_mirrored { 0.2 } else { -0.2 };
        self.roll = math::clamp(self.roll + dt * if self.is_mirrored { -14.0 } else { 14.0 }, -1.0, 1.0);
        self.beat =
            math::wrap(self.beat + dt * (0.6 + body.glide.speed / (26.0 + body.radius)).min(4.5), 1.0);
        Figure { beat: self.beat, roll: self.roll, ..figure }
    }
}

/// A fish that is gone from the rules, and is fading from the screen.
struct Ghost {
    figure: Figure,
    /// Where it is being swallowed, if it is.
    mouth: Option<Vec2>,
    /// From 1 down to 0.
    left: f32,
    /// The size of the present stage's units, in those of the ghost's stage.
    shrinkage: f32,
}

pub struct Cast {
    pub atlas: Atlas,
    /// One for each slot of the sea's fish, then each player.
    strokes: Vec<Stroke>,
    /// The fish in the last frame, with their slots.
    shown: Vec<(usize, Figure)>,
    ghosts: Vec<Ghost>,
    wakes: [Wake; PLAYERS],
    /// Seconds left of each player's gulp.
    gulps: [f32; PLAYERS],
}

impl Cast {
    pub fn new(sea: &Sea) -> Self {
        Self {
            atlas: Atlas::measure(),
            strokes: vec![Stroke::default(); sea.fish.len() + PLAYERS],
            shown: Vec::new(),
            ghosts: Vec::new(),
            wakes: Default::default(),
            gulps: [0.0; PLAYERS],
        }
    }

    pub fn gulp(&mut self, player: usize) {
        self.gulps[player] = GULP_SECONDS;
    }

    /// Returns whether the fish in `slot` was on screen.
    pub fn swallow(&mut self, slot: usize, mouth: Vec2) -> bool {
        let Some(index) = self.shown.iter().position(|shown| shown.0 == slot) else { return false };
        let figure = self.shown.swap_remove(index).1;
        self.ghosts.push(Ghost { figure, mouth: Some(mouth), left: 1.0, shrinkage: 1.0 });
        true
    }

    /// The last stage's fish dwindle round the player as the camera pulls back.
    pub fn outgrow(&mut self, shrinkage: f32, player: Vec2) {
        self.ghosts.clear();
        for (_, figure) in self.shown.drain(..) {
            let figure = Figure { at: player + (figure.at - player) / shrinkage, ..figure };
            self.ghosts.push(Ghost { figure, mouth: None, left: 1.0, shrinkage });
        }
    }

    pub fn draw(&mut self, sea: &Sea, frame: &Frame) {
        let (pen, span) = (frame.pen, frame.span());
        let dt = if sea.freeze > 0 { 0.0 } else { frame.dt };
        for (index, player) in sea.players.iter().enumerate().filter(|entry| entry.1.is_present()) {
            let (wake, body) = (&mut self.wakes[index], &player.body);
            wake.follow(place(body, frame.blend), body.glide.heading, body.radius);
            let strength = math::progress(body.glide.speed / player.speed(&sea.params), 0.1, 1.0);
            wake.draw(pen, body.radius, if player.haste > 0 { GOLD } else { WAKES[index] }, strength);
        }
        for hazard in sea.hazards.iter().filter(|hazard| span.grown(120.0).contains(hazard.body.at)) {
            let alpha = visibility(sea, &hazard.body).max(0.35);
            pen.faded(alpha, || things::draw_hazard(frame, hazard, sharpness(frame)));
        }
        if let Some(pickup) = &sea.pickup {
            things::draw_pickup(frame, pickup, sea.pickup_left as f32 * STEP, sharpness(frame));
        }
        self.shown.clear();
        for (slot, fish) in
            sea.living().filter(|(_, fish)| span.grown(fish.body.radius * TAIL).contains(fish.body.at))
        {
            let species = species_of(sea.zone(), slot, fish.body.radius);
            let figure = self.strokes[slot].figure(&fish.body, species, face_of(sea, fish), frame, dt);
            // The smaller go on top, so that a fin never hides a meal.
            self.shown
                .insert(self.shown.partition_point(|other| other.1.radius > figure.radius), (slot, figure));
        }
        for (slot, figure) in &self.shown {
            self.draw_fish(sea, frame, &sea.fish[*slot], figure);
        }
        self.draw_ghosts(frame);
    }

    /// They go in front of all scenery, so that nobody loses sight of themselves.
    pub fn draw_players(&mut self, sea: &Sea, frame: &Frame) {
        let (pen, dt) = (frame.pen, if sea.freeze > 0 { 0.0 } else { frame.dt });
        if let [one, other] = &sea.players[..] {
            let (from, to) = (place(&one.body, frame.blend), place(&other.body, frame.blend));
            let tautness = math::progress(from.distance(to), LEASH * 0.85, LEASH);
            if tautness > 0.0 {
                pen.dashed(9.0, || pen.stroke(segment(from, to), WHITE.fade(tautness * 0.6), 2.0));
            }
        }
        for index in 0..sea.players.len() {
            self.draw_player(sea, frame, index, dt);
        }
    }

    fn draw_fish(&self, sea: &Sea, frame: &Frame, fish: &Fish, figure: &Figure) {
        let (pen, radius) = (frame.pen, figure.radius);
        // Newcomers fade in. The run's first fish, with the lowest ids, were there all along.
        let arrived = if fish.body.id as usize <= self.strokes.len() { 1.0 } else { fish.age as f32 / 30.0 };
        let lit = visibility(sea, &fish.body);
        if fish.is_hunter {
            let is_attacking = matches!(fish.attack, Attack::Warning | Attack::Lunging);
            let pulse = math::wrap(frame.time * if is_attacking { 2.8 } else { 1.4 }, 1.0);
            if is_attacking {
                pen.glow(figure.at, radius * 2.2 + 14.0, DANGER, 1.0);
            }
            // The same ripples as its marker has at the screen's edge, spreading from its jaws.
            for spread in [pulse * 0.5, pulse * 0.5 + 0.5] {
                let reach = radius * 1.45 + 3.0 + spread * 20.0;
                let ripple = arc(figure.at, reach, figure.heading - 0.6, figure.heading + 0.6);
                pen.stroke(ripple, DANGER.fade(math::progress(spread, 1.0, 0.6)), 4.5 - spread * 3.0);
            }
        }
        if lit > 0.0 {
            pen.faded(lit * arrived.min(1.0), || self.atlas.stamp(pen, figure, sharpness(frame)));
        }
        if lit < 1.0 {
            let (eye, size) = SPECIES[figure.species].eye;
            pen.faded(1.0 - lit, || match figure.face {
                Face::Fierce => pen.at(figure.locate(eye), figure.heading, size * radius, || {
                    pen.glow(Vec2::ZERO, 4.5, DANGER, 0.8);
                    pen.stretched(1.0, figure.roll, || {
                        pen.fill("M-1.15-.8L1.15 .05C1 1.2-1.4 1.35-1.15-.8Z", IRIS)
                    });
                }),
                _ => pen.at(figure.locate(eye), 0.0, size * radius, || {
                    pen.dot(Vec2::ZERO, 1.1, WHITE);
                    pen.dot(Vec2::ZERO, 0.55, INK);
                }),
            });
        }
        if fish.attack == Attack::Warning {
            pen.at(figure.at - vec2(0.0, radius * 1.3 + 16.0), 0.0, 1.0, || {
                for (colour, width) in [(INK, 9.0), (PAPER, 5.0)] {
                    pen.stroke("M0-12V0M0 8.9V9", colour, width);
                }
            });
        }
    }

    fn draw_ghosts(&mut self, frame: &Frame) {
        self.ghosts.retain_mut(|ghost| {
            ghost.left -= frame.dt / if ghost.mouth.is_some() { 0.2 } else { 1.1 };
            let size = ghost.mouth.map_or(1.0, |_| ghost.left) / ghost.shrinkage;
            let at = ghost.mouth.map_or(ghost.figure.at, |mouth| mouth.lerp(ghost.figure.at, ghost.left));
            frame.pen.faded(ghost.left * 1.5, || {
                frame.pen.at(at, 0.0, size.max(0.01), || {
                    self.atlas.stamp(frame.pen, &Figure { at: Vec2::ZERO, ..ghost.figure }, sharpness(frame));
                });
            });
            ghost.left > 0.0
        });
    }

    fn draw_player(&mut self, sea: &Sea, frame: &Frame, index: usize, dt: f32) {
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
        let figure = self.strokes[sea.fish.len() + index].figure(&player.body, species, face, frame, dt);
        let stamp = |at: Vec2, size: f32, alpha: f32| {
            pen.faded(alpha, || {
                pen.at(at, 0.0, size, || {
                    self.atlas.stamp(pen, &Figure { at: Vec2::ZERO, ..figure }, sharpness(frame))
                });
            });
        };
        for copy in player.copies() {
            stamp(place(copy, frame.blend), 1.0, 0.65 * math::progress(player.split as f32, -20.0, 60.0));
        }
        if player.life == Life::Dying {
            let left = player.life_left as f32 / DYING_STEPS as f32;
            return stamp(figure.at - vec2(0.0, 30.0 * (1.0 - left)), 0.6 + 0.4 * left, left * 2.5);
        }
        stamp(figure.at, 1.0 + 0.1 * math::sin(gulp / GULP_SECONDS * PI), 1.0);
        let middle = figure.locate(vec2(-0.5, 0.0));
        if player.has_shield {
            pen.at(middle, 0.0, figure.radius * 2.1, || {
                let (density, bounds) = (sharpness(frame) * 50.0, Rect::around(Vec2::ZERO, 1.1));
                pen.pose_at(density, Key::new("shield"), 0, bounds, &|pen| {
                    things::paint_bubble(pen, 1.0, AQUA)
                });
            });
        }
        if player.life == Life::Respawning || player.safe > GULP_STEPS {
            let ring = circle(Vec2::ZERO, figure.radius * 2.3);
            pen.at(middle, frame.time * 2.0, 1.0, || {
                pen.dashed(6.0, || pen.stroke(ring, WHITE.fade(0.8), 2.0))
            });
        }
    }
}

/// Canvas pixels to a world unit, when the camera is at rest.
fn sharpness(frame: &Frame) -> f32 {
    resting_zoom(frame.screen) * frame.screen.ratio
}

/// 1 in the light, and 0 in the dark.
fn visibility(sea: &Sea, body: &Body) -> f32 {
    sea.light().map_or(1.0, |light| {
        let lit = |player: &Player| {
            math::progress(player.body.at.distance(body.at) - body.radius, light, light * 0.7)
        };
        sea.players.iter().map(lit).fold(0.0, f32::max)
    })
}

/// In a duel, the face that it shows to the nearer player.
fn face_of(sea: &Sea, fish: &Fish) -> Face {
    let distance = |player: &Player| player.body.at.distance_squared(fish.body.at);
    let rival = sea.rival(0).filter(|rival| distance(rival) < distance(&sea.players[0]));
    let player = rival.unwrap_or(&sea.players[0]).body;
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
