//! The fish and the players, drawn in world units.

use pursuit_games::fish::body::Body;
use pursuit_games::fish::items::ItemKind;
use pursuit_games::fish::meals::GULP_STEPS;
use pursuit_games::fish::player::{DYING_STEPS, LEASH, Life};
use pursuit_games::fish::shoal::{Aim, Attack, Fish};
use pursuit_games::fish::world::FishWorld;
use pursuit_games::fish::zone::LIGHT;
use pursuit_sim::math::{self, STEP, steps};
use pursuit_sim::{Id, PLAYERS, Vec2, vec2};

use super::anatomy::{Face, Figure};
use super::camera::{FollowCamera, gulp};
use super::items::SHIELD;
use super::scene::Scene;
use super::species;
use super::wake::{WAKES, Wake};
use crate::draw::art::Palette;
use crate::draw::palette::{AQUA, DANGER, INK, PAPER, WHITE};
use crate::draw::shape::{arc, circle, segment};
use crate::draw::{Colour, Style, rgb};

/// How long an eaten fish takes to shrink into the mouth.
const SWALLOW_STEPS: u32 = steps(0.2);
/// How long a newcomer takes to fade in.
const ARRIVAL_STEPS: u32 = steps(0.5);
const HASTY_WAKE: Colour = rgb(0xffc040);
/// Anything further than this off the screen is out of sight, tail, blast and all.
const OUT_OF_SIGHT: f32 = 125.0;
/// How far a fish's tail reaches, in radii.
const TAIL: f32 = 2.6;

pub struct Actors {
    /// For each slot of the world's fish: how it was last drawn in an even stage, and in an odd one.
    fish: Vec<[Figure; 2]>,
    players: [Figure; PLAYERS],
    wakes: [Wake; PLAYERS],
}

impl Actors {
    pub fn new(world: &FishWorld) -> Self {
        Self {
            fish: vec![Default::default(); world.fish.len()],
            players: Default::default(),
            wakes: Default::default(),
        }
    }

    /// All but the players themselves.
    pub fn draw(&mut self, scene: &Scene, camera: &FollowCamera) {
        let (world, pen, span) = (scene.world, scene.pen, scene.frame.span());
        for (index, player) in world.players.iter().enumerate() {
            let figure = &mut self.players[index];
            scene.animate(figure, &player.body);
            if player.is_present() {
                let strength = math::progress(player.body.speed / player.speed(&world.params), 0.1, 1.0);
                self.wakes[index].draw(
                    pen,
                    figure,
                    if player.haste > 0 { HASTY_WAKE } else { WAKES[index] },
                    strength,
                );
            }
        }
        for item in &world.items {
            if span.grown(OUT_OF_SIGHT).contains(item.body.at) {
                pen.faded(scene.visibility(&item.body).max(0.45), || scene.draw_item(item));
            }
        }
        // In each group of slots the smaller fish come first, so they are drawn on top.
        for (slot, fish) in world.fish.iter().enumerate().rev() {
            let (figures, now) = (&mut self.fish[slot], world.stage as usize % 2);
            // The last stage's fish dwindle round the player as the camera pulls back.
            let outgrown = &figures[1 - now];
            let left = 1.5 - (scene.clock - outgrown.time).abs() * 1.4;
            if left > 0.0 {
                Figure { at: camera.shrunk(outgrown.at), ..*outgrown }.stamp(scene, camera.shrinkage, left);
            }
            let is_gone = fish.is_eaten && fish.age >= SWALLOW_STEPS;
            if !is_gone && span.grown(fish.body.radius * TAIL).contains(fish.body.at) {
                let figure = &mut figures[now];
                figure.species = scene.look().roster.species(slot, fish.body.radius);
                scene.draw_fish(fish, figure);
            }
        }
    }

    /// They go in front of all scenery, so that nobody loses sight of themselves.
    pub fn draw_players(&mut self, scene: &Scene) {
        let (world, pen, [gold, pink]) = (scene.world, scene.pen, &self.players);
        let tautness = math::progress(gold.at.distance(pink.at), LEASH * 0.85, LEASH);
        if world.is_duel && tautness > 0.0 {
            pen.dashed(9.0, || pen.stroke(segment(gold.at, pink.at), WHITE.fade(tautness * 0.6), 2.0));
        }
        for index in 0..world.playing().len() {
            scene.draw_player(index, &mut self.players[index]);
        }
    }
}

impl Scene<'_> {
    /// Moves `figure` on to where `body` is now. One that was out of sight has had time to roll over.
    fn animate(&self, figure: &mut Figure, body: &Body) {
        let dt = (self.clock - figure.time).abs();
        (figure.at, figure.heading, figure.radius) = (self.place(body), body.heading, body.radius);
        // It rolls over only once it is well past the vertical, or swimming upward would flicker.
        let turning = 18f32.copysign(body.ahead().x + figure.roll * 0.2);
        figure.roll = (figure.roll + turning * dt).clamp(-1.0, 1.0);
        figure.beat = math::wrap(figure.beat + dt * (0.6 + body.speed / (26.0 + body.radius)).min(4.5), 1.0);
        figure.time = self.clock;
    }

    fn draw_fish(&self, fish: &Fish, figure: &mut Figure) {
        self.animate(figure, &fish.body);
        figure.face = self.face_of(fish);
        if fish.is_eaten {
            let left = 1.0 - fish.age as f32 / SWALLOW_STEPS as f32;
            figure.at = fish.goal.lerp(figure.at, left);
            return figure.stamp(self, left, left * 1.5);
        }
        let (pen, lit, Figure { at, radius, heading, .. }) = (self.pen, self.visibility(&fish.body), *figure);
        if fish.is_attacking() {
            pen.glow(at, radius * 2.2 + 14.0, DANGER, 1.0);
        }
        if fish.is_hunter {
            self.draw_ripples(at, heading, radius * 1.45, fish.is_attacking());
        }
        // The run's first fish, with the lowest ids, were there all along.
        let is_native = fish.body.id <= (PLAYERS + self.world.fish.len()) as Id;
        pen.faded(if is_native { 1.0 } else { fish.age as f32 / ARRIVAL_STEPS as f32 }, || {
            if lit > 0.0 {
                figure.stamp(self, 1.0, lit);
            }
            if lit < 1.0 {
                figure.draw_eye(pen, 0.8 - lit);
            }
        });
        if fish.attack == Attack::Warning {
            const STYLE: Style = Style::title(22.0, PAPER).centred().outlined(INK);
            pen.moving_text("!", at - vec2(0.0, radius * 1.3 + 16.0), STYLE);
        }
    }

    /// A hunter's mark, which spreads from its jaws or from its marker at the screen's edge.
    pub fn draw_ripples(&self, at: Vec2, heading: f32, radius: f32, is_urgent: bool) {
        let mut spread = math::wrap(self.clock * if is_urgent { 1.4 } else { 0.7 }, 0.5);
        while spread < 1.0 {
            let ripple = arc(at, radius + 3.0 + spread * 20.0, heading - 0.7, heading + 0.7);
            self.pen.stroke(ripple, DANGER.fade(math::progress(spread, 1.0, 0.6)), 4.5 - spread * 3.0);
            spread += 0.5;
        }
    }

    fn draw_player(&self, index: usize, figure: &mut Figure) {
        let (world, pen, player) = (self.world, self.pen, &self.world.players[index]);
        let (gulp, is_dying) = (gulp(player), player.life == Life::Dying);
        figure.species =
            if is_dying { &species::HURT } else { species::of_player(index, self.frame.screen.livery) };
        figure.face = if is_dying || player.stung > 0 {
            Face::Dazed
        } else if world.params.can_eat(&player.body, &world.rival(index).body) {
            Face::Fierce
        } else if gulp > 0.0 {
            Face::Gulp
        } else {
            Face::Calm
        };
        if is_dying {
            let left = player.life_left as f32 / DYING_STEPS as f32;
            figure.at.y -= 30.0 * (1.0 - left);
            return figure.stamp(self, 0.6 + 0.4 * left, left * 2.5);
        }
        for item in &world.items {
            if item.kind == ItemKind::Copy && usize::from(world.is_pink_split) == index {
                let alpha = (item.timer as f32 * STEP).min(0.65);
                Figure { at: self.place(&item.body), ..*figure }.stamp(self, 1.0, alpha);
            }
        }
        figure.stamp(self, 1.0 + 0.1 * gulp, 1.0);
        pen.at(figure.at - player.body.ahead() * (figure.radius * 0.5), 0.0, figure.radius * 2.1, || {
            if player.has_shield {
                SHIELD.stamp_at(self.sharpness * 50.0, pen, Palette::two_tone(AQUA, WHITE));
            }
            if player.life == Life::Respawning || player.safe > GULP_STEPS {
                pen.dashed(0.216, || pen.stroke(circle(Vec2::ZERO, 1.1), WHITE.fade(0.8), 0.06));
            }
        });
    }

    fn nearer_player(&self, body: &Body) -> &Body {
        let (gold, pink) = (&self.world.players[0].body, &self.world.rival(0).body);
        if pink.gap(body) < gold.gap(body) { pink } else { gold }
    }

    /// 1 in the light, and 0 in the dark.
    fn visibility(&self, body: &Body) -> f32 {
        let distance = if self.world.is_dark { body.reach(self.nearer_player(body).at) } else { 0.0 };
        math::progress(distance, LIGHT, LIGHT * 0.7)
    }

    fn face_of(&self, fish: &Fish) -> Face {
        let (params, player) = (&self.world.params, self.nearer_player(&fish.body));
        if params.can_eat(&fish.body, player) {
            Face::Fierce
        } else if !params.can_eat(player, &fish.body) {
            Face::Level
        } else if fish.aim == Aim::Flee && fish.target == player.id {
            Face::Scared
        } else {
            Face::Calm
        }
    }
}
