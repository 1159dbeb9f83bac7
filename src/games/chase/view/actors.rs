//! Draws what there are only a few of, in world units: gates, pickups, warnings, blasts and the hero.

use super::art::{self, HERO, MINT};
use super::feedback::blast_colour;
use super::horde::{colour_of, shown_at};
use super::trails::{self, POINTS, Trails};
use crate::draw::palette::WHITE;
use crate::draw::shape::{arc, circle, ribbon, segment};
use crate::draw::{Blend, Detail, Frame, Key, Pen, rgb};
use crate::games::chase::chaser::{Mood, WIND_UP};
use crate::games::chase::hero::MOST_DASHES;
use crate::games::chase::items::{Item, ItemKind, OPENING};
use crate::games::chase::world::{Chase, HERO_ID};
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, Vec2, steps};

/// The hero is drawn at least this large in radius, in CSS pixels.
const SMALLEST_HERO: f32 = 8.0;

/// What lies on the floor, under the horde.
pub fn draw_ground(frame: &Frame, world: &Chase) {
    let pen = frame.pen;
    for mine in world.blasts.iter().filter(|blast| blast.fuse > 0) {
        pen.stroke(circle(mine.at, 6.0 + mine.fuse as f32 * 0.5), MINT, 2.0);
        pen.dot(mine.at, 5.0, MINT);
    }
    for saw in world.horde.chasers.iter().filter(|chaser| chaser.mood == Mood::Winding) {
        let wound = 1.0 - saw.timer as f32 / WIND_UP as f32;
        let (colour, heading) = (colour_of(saw.kind, saw.radius), saw.wish.normalize_or_zero());
        // The distance to the wall, along each axis.
        let to_walls = (saw.bounds(world.arena).hold(saw.at + heading * 1e6) - saw.at) / heading;
        let lane = segment(saw.at, saw.at + heading * to_walls.x.min(to_walls.y).min(world.arena.length()));
        pen.stroke(lane, colour.fade(0.04 + 0.13 * wound), saw.radius * 2.0 * wound.sqrt());
        pen.stroke(lane, colour.fade(0.7 * wound), 1.5);
    }
}

/// Gates and pickups go over the horde, since they are needed most when it is thickest.
pub fn draw_items(frame: &Frame, world: &Chase) {
    for item in world.items.iter().filter(|item| item.kind != ItemKind::Gem) {
        draw_item(frame, world, item);
    }
}

fn draw_item(frame: &Frame, world: &Chase, item: &Item) {
    let (pen, at, key) = (frame.pen, shown_at(frame, item.at, item.velocity), Key::new(item.kind.name()));
    let grown = math::smooth(math::progress(item.age as f32, -4.0, OPENING as f32));
    let left = item.kind.lifetime() - item.age;
    match item.kind {
        ItemKind::Gate => {
            // The nearer the hero, the plainer the reach of the blast.
            let nearness = math::progress(at.distance(world.hero.at), 300.0, 120.0);
            if nearness > 0.0 {
                pen.stroke(
                    circle(at, world.gate_reach()),
                    MINT.fade(0.3 * nearness * grown),
                    1.0 / pen.density(),
                );
            }
            pen.faded(grown, || {
                pen.at(at, item.angle(), 1.0, || {
                    pen.sprite(key, Rect::new(-84.0, -28.0, 168.0, 56.0), &art::gate)
                });
            });
        }
        ItemKind::Lure => {
            let ripple = item.age % 30;
            pen.stroke(circle(at, 18.0 + ripple as f32 * 2.0), MINT.fade(1.0 - ripple as f32 / 30.0), 2.0);
            pen.faded(0.6, || draw_ship(pen, at, frame.time * 5.0, 15.0));
        }
        _ => {
            let is_dimmed = left < steps(2.5) && left % 30 < 12;
            pen.faded(grown * if is_dimmed { 0.35 } else { 1.0 }, || {
                pen.at(at, math::angle_of(frame.camera.unturn(Vec2::X)), 1.0, || {
                    pen.sprite(key, Rect::around(Vec2::ZERO, 52.0), &|pen| art::pickup(pen, item.kind));
                });
            });
        }
    }
}

pub fn draw_blasts(frame: &Frame, world: &Chase) {
    for blast in world.blasts.iter().filter(|blast| blast.fuse == 0) {
        let (edge, colour, left) =
            (circle(blast.at, blast.radius()), blast_colour(blast), 1.0 - blast.progress());
        if blast.reach < 500.0 && !frame.screen.calm {
            frame.pen.fill(edge, colour.fade(0.22 * left));
        }
        frame.pen.stroke(edge, colour.fade(0.4 * left), 16.0);
        frame.pen.stroke(edge, colour.mix(WHITE, 0.3).fade((left * 3.0).min(1.0)), 4.0);
    }
}

/// Where the hero is drawn, and how large.
fn hero_place(frame: &Frame, world: &Chase) -> (Vec2, f32) {
    let hero = &world.hero;
    (shown_at(frame, hero.at, hero.velocity), hero.radius.max(17.0).max(SMALLEST_HERO / frame.camera.zoom))
}

pub fn draw_wake(frame: &Frame, world: &Chase, trails: &Trails) {
    let (pen, hero, (at, size)) = (frame.pen, &world.hero, hero_place(frame, world));
    let (line, opacities) = (trails.line(HERO_ID, at, frame.blend), trails::opacities(world.params.fade));
    pen.blended(Blend::Add, || {
        for (width, colour, strength) in [(0.8, HERO, 0.34), (0.24, HERO, 0.9), (0.1, WHITE, 0.8)] {
            let stops =
                [0, 7, 14, 21, POINTS - 1].map(|index| colour.fade(opacities[index].min(1.0) * strength));
            let outline = ribbon(&line, &|along| width * size * (1.0 - along * 0.8));
            pen.shade(&outline, &pen.linear(at, line[POINTS - 1], &stops));
        }
        if frame.screen.detail > Detail::Low {
            pen.glow(at, size * 6.0, rgb(0x2fa8ff), if hero.is_dashing() { 1.0 } else { 0.7 });
        }
    });
}

pub fn draw_hero(frame: &Frame, world: &Chase) {
    let (pen, hero, (at, size)) = (frame.pen, &world.hero, hero_place(frame, world));
    draw_ship(pen, at, hero.glide.heading, size);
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

fn draw_ship(pen: &Pen, at: Vec2, heading: f32, size: f32) {
    pen.at(at, heading, size, || pen.sprite(Key::new("hero"), Rect::around(Vec2::ZERO, 1.6), &art::hero));
}
