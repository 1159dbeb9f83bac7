//! Draws what there are only a few of, in world units: gates, pickups, warnings, blasts and the hero.

use pursuit_games::chase::arena::ARENA;
use pursuit_games::chase::chaser::{Mood, WIND_UP};
use pursuit_games::chase::hero::MOST_DASHES;
use pursuit_games::chase::items::{GATE_RADIUS, Item, ItemKind, OPENING};
use pursuit_games::chase::world::ChaseWorld;
use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Rect, steps, vec2};

use super::art;
use super::feedback::blast_colour;
use super::palette::{HERO, MINT, SAW};
use crate::draw::palette::WHITE;
use crate::draw::shape::{arc, circle, segment};
use crate::draw::{Blend, Detail, Frame, Key, rgb};

/// The hero is drawn at least this large in radius, in CSS pixels.
const SMALLEST_HERO: f32 = 8.0;

/// What lies on the floor, under the horde.
pub fn draw_ground(frame: &Frame, world: &ChaseWorld) {
    let pen = frame.pen;
    for mine in world.blasts.iter().filter(|blast| blast.fuse > 0) {
        pen.stroke(circle(mine.at, 6.0 + mine.fuse as f32 * 0.5), MINT, 2.0);
        pen.dot(mine.at, 5.0, MINT);
    }
    if world.is_swarm {
        return;
    }
    pen.inside(Rect::sized(ARENA), || {
        for saw in world.horde.chasers.iter().filter(|chaser| chaser.mood == Mood::Winding) {
            let wound = 1.0 - saw.timer as f32 / WIND_UP as f32;
            let lane = segment(saw.at, saw.at + saw.wish.normalize_or_zero() * ARENA.length());
            pen.stroke(lane, SAW.fade(0.04 + 0.13 * wound), saw.radius * 2.0 * wound.sqrt());
            pen.stroke(lane, SAW.fade(0.7 * wound), 1.5);
        }
    });
}

/// Gates and pickups, unlike gems, go over the horde, since they are needed most when it is thickest.
pub fn draw_item(frame: &Frame, world: &ChaseWorld, item: &Item) {
    let (pen, at) = (frame.pen, frame.place(item.at, item.velocity));
    let mut opacity = math::progress(item.age as f32, -4.0, OPENING as f32);
    let (mut angle, mut half_size) = (if frame.camera.rotated { TAU / 4.0 } else { 0.0 }, vec2(52.0, 52.0));
    match item.kind {
        ItemKind::Gate => {
            // The nearer the hero, the plainer the reach of the blast.
            let nearness = math::progress(at.distance(world.hero.at), 300.0, 120.0);
            if nearness > 0.0 {
                pen.stroke(circle(at, world.gate_reach()), MINT.fade(0.3 * nearness), 1.0 / pen.density());
            }
            (angle, half_size) = (item.angle(), vec2(GATE_RADIUS + 28.0, 28.0));
        }
        ItemKind::Gem => return,
        ItemKind::Lure => {
            let ripple = (item.age % 30) as f32;
            pen.stroke(circle(at, 18.0 + ripple * 2.0), MINT.fade(1.0 - ripple / 30.0), 2.0);
            return pen.faded(0.6, || {
                art::hero(pen, at, frame.time * 5.0, 15.0, super::PRESENTATION.colour_on(frame.screen))
            });
        }
        _ if item.life_left() < steps(2.5) && item.life_left() % 30 < 12 => opacity = 0.35,
        _ => {}
    }
    let bounds = Rect { min: -half_size, max: half_size };
    pen.faded(opacity, || {
        pen.at(at, angle, 1.0, || {
            pen.sprite(Key::new("chase item").with(item.kind), bounds, &|pen| art::item(pen, item.kind))
        });
    });
}

pub fn draw_blasts(frame: &Frame, world: &ChaseWorld) {
    for blast in world.blasts.iter().filter(|blast| blast.fuse == 0) {
        let (edge, colour, left) =
            (circle(blast.at, blast.radius()), blast_colour(blast.cause), 1.0 - blast.progress());
        if blast.reach < 500.0 && !frame.screen.calm {
            frame.pen.fill(edge, colour.fade(0.22 * left));
        }
        frame.pen.stroke(edge, colour.fade(0.4 * left), 16.0);
        frame.pen.stroke(edge, colour.mix(WHITE, 0.3).fade(left * 3.0), 4.0);
    }
}

/// The radius that the hero is drawn at.
pub fn hero_size(frame: &Frame, world: &ChaseWorld) -> f32 {
    world.hero.radius.max(17.0).max(SMALLEST_HERO / frame.camera.zoom)
}

pub fn draw_hero(frame: &Frame, world: &ChaseWorld) {
    let (pen, hero, size) = (frame.pen, &world.hero, hero_size(frame, world));
    let at = frame.place(hero.at, hero.velocity);
    if frame.screen.detail > Detail::Low {
        let strength = if hero.is_dashing() { 1.0 } else { 0.7 };
        pen.blended(Blend::Add, || pen.glow(at, size * 6.0, rgb(0x2fa8ff), strength));
    }
    art::hero(pen, at, hero.glide.heading, size, super::PRESENTATION.colour_on(frame.screen));
    if hero.shield > 0 {
        let bubble = circle(at, size * (1.5 + hero.shield as f32 * 0.006));
        pen.fill(bubble, HERO.fade(0.2));
        pen.stroke(bubble, WHITE.fade(0.8), 2.0);
    } else if !world.is_swarm {
        // One arc for each dash in hand, where the eye already is.
        for dash in 0..hero.dashes as u32 {
            let from = hero.glide.heading + (dash as f32 - MOST_DASHES / 2.0) * TAU / 5.0 + 0.12;
            pen.stroke(arc(at, size * 1.95, from, from + TAU / 5.0 - 0.24), HERO.fade(0.8), 2.0);
        }
    }
}
