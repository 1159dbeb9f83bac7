//! The lab's picture of what the AI is thinking: state, target, sight, steering and grid cells.

use pursuit_sim::{Entity, Id, Rect, Vec2, World, vec2};

use super::palette::{AQUA, DANGER, GOLD, INK, WHITE};
use super::shape::{Path, circle, segment};
use super::{Frame, Style};

/// How many creatures are annotated: those nearest the middle of the screen.
const MOST: usize = 60;
/// Arrows show this many seconds of travel.
const ARROW_SECONDS: f32 = 0.35;

pub fn draw(frame: &Frame, world: &dyn World, followed: Option<Id>) {
    let (pen, camera) = (frame.pen, &frame.camera);
    draw_cells(frame, world);
    let shown = nearest_to_middle(frame, world);
    let [bodies, motion, wishes, targets, sight] = [(); 5].map(|()| Path::default());
    world.entities(&mut |other| {
        let first = shown.partition_point(|entity| entity.target < Some(other.id));
        for hunter in shown[first..].iter().take_while(|entity| entity.target == Some(other.id)) {
            targets.add(segment(camera.to_screen(hunter.at), camera.to_screen(other.at)));
        }
    });
    for entity in &shown {
        let at = camera.to_screen(entity.at);
        bodies.add(circle(at, entity.radius * camera.zoom));
        motion.add(segment(at, camera.to_screen(entity.at + entity.velocity * ARROW_SECONDS)));
        wishes.add(segment(at, camera.to_screen(entity.at + entity.wish * ARROW_SECONDS)));
        if followed.map_or(shown.len() <= 12, |id| id == entity.id) {
            sight.add(circle(at, entity.sight * camera.zoom));
        }
    }
    for (path, colour) in [(sight, AQUA), (targets, DANGER), (bodies, WHITE), (motion, WHITE), (wishes, GOLD)]
    {
        // A line no wider than a pixel takes the rasteriser's fast path.
        pen.stroke(&path, colour, 1.0 / frame.screen.ratio);
    }
    for entity in
        shown.iter().filter(|entity| entity.radius * camera.zoom >= 5.0 || followed == Some(entity.id))
    {
        let above = camera.to_screen(entity.at) - vec2(0.0, entity.radius * camera.zoom + 9.0);
        pen.text(
            frame.screen.words.name_of_state(entity.state),
            above,
            Style::label(8.0, WHITE).centred().outlined(INK),
        );
    }
}

/// Sorted by target.
fn nearest_to_middle(frame: &Frame, world: &dyn World) -> Vec<Entity> {
    let (span, middle) = (frame.span(), frame.camera.centre);
    let mut nearest: Vec<Entity> = Vec::with_capacity(MOST + 1);
    world.entities(&mut |entity| {
        let distance = entity.at.distance_squared(middle);
        let is_nearer = |other: &Entity| other.at.distance_squared(middle) <= distance;
        if span.contains(entity.at) && !nearest.get(MOST - 1).is_some_and(is_nearer) {
            nearest.insert(nearest.partition_point(is_nearer), entity);
            nearest.truncate(MOST);
        }
    });
    nearest.sort_by_key(|entity| entity.target);
    nearest
}

fn draw_cells(frame: &Frame, world: &dyn World) {
    let (cell, span, field) = (world.cell(), frame.span(), Rect::sized(world.size()));
    if cell * frame.camera.zoom < 8.0 {
        return;
    }
    let (from, to) = (field.hold(span.min), field.hold(span.max));
    for (axis, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        for line in (from.dot(axis) / cell).ceil() as u32..=(to.dot(axis) / cell) as u32 {
            let [start, end] = [from, to]
                .map(|end| frame.camera.to_screen(axis * line as f32 * cell + across * end).floor());
            frame.pen.fill(Rect::spanning(start, end + frame.camera.turn(axis)), WHITE.fade(0.14));
        }
    }
}
