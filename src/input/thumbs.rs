//! Pictures of the thumb controls.

use pursuit_locale::Text;
use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Rect, Vec2, vec2};

use super::Circle;
use crate::draw::palette::{AQUA, DANGER, INK, PAPER};
use crate::draw::shape::{arc, circle};
use crate::draw::{Colour, Frame, Key, Pen, Style, hud, rgb, rgba};

const WELL: Colour = rgba(0x111830cc);
const RIM: Colour = rgb(0x39466a);
const TOP: f32 = -TAU / 4.0;

/// Draws `paint` scaled so that `radius` of its units fill `place`.
fn baked(pen: &Pen, name: &str, place: Circle, radius: f32, paint: &dyn Fn(&Pen)) {
    pen.at(place.centre, 0.0, place.radius / radius, || {
        pen.layer(Key::new(name), Rect::around(Vec2::ZERO, radius + 7.0), paint);
    });
}

pub fn stick(frame: &Frame, player: usize, place: Circle, accent: Colour) {
    let push = frame.thumbs[player].push;
    draw_stick(frame.pen, place, push, math::angle_of(push), accent);
}

/// A stick ringed in its player's colour, which lights up on the side that it is steering to.
pub fn four_way_stick(frame: &Frame, player: usize, place: Circle, accent: Colour) {
    let (push, quarter) = (frame.thumbs[player].push, TAU / 4.0);
    draw_stick(frame.pen, place, push, (math::angle_of(push) / quarter + 0.5).floor() * quarter, accent);
    frame.pen.stroke(circle(place.centre, place.radius), accent.fade(0.4), 2.0);
}

fn draw_stick(pen: &Pen, place: Circle, push: Vec2, angle: f32, accent: Colour) {
    baked(pen, "stick", place, 82.0, &|pen| {
        pen.dot(Vec2::ZERO, 82.0, WELL);
        pen.stroke(circle(Vec2::ZERO, 82.0), RIM, 2.0);
        pen.dot(Vec2::ZERO, 52.0, INK.fade(0.7));
        for side in 0..4 {
            pen.at(Vec2::ZERO, side as f32 * TAU / 4.0, 1.0, || {
                pen.stroke("M65-7l7 7l-7 7", rgb(0x7d8cb8), 3.5)
            });
        }
    });
    if push.length() > 0.25 {
        pen.stroke(arc(place.centre, place.radius, angle - 0.62, angle + 0.62), accent, 4.0);
    }
    let knob = Circle::new(place.centre + push * place.radius * 0.36, place.radius * 0.43);
    baked(pen, "knob", knob, 35.0, &|pen| {
        let (cap, dimple) = (circle(Vec2::ZERO, 35.0), circle(vec2(0.0, -3.0), 21.0));
        pen.dot(vec2(0.0, 6.0), 35.0, rgba(0x05081499));
        pen.fill(cap, rgb(0xc5d0e6));
        pen.crescent(cap, 0.0, -6.0, rgb(0x8492b5));
        pen.fill(dimple, rgb(0xaebbd8));
        pen.crescent(dimple, 0.0, 3.0, rgb(0x8f9dc0));
    });
}

/// `loaded` is 0–1, and is shown as a ring of `accent`.
pub fn fire_button(frame: &Frame, player: usize, place: Circle, loaded: f32, accent: Colour) {
    let (pen, unit) = (frame.pen, place.radius / 64.0);
    pen.dot(place.centre, place.radius, WELL);
    pen.stroke(circle(place.centre, place.radius), RIM, 2.0);
    pen.stroke(arc(place.centre, place.radius, TOP, TOP + TAU * loaded), accent, 4.0 * unit);
    let centre = place.centre + vec2(0.0, if frame.thumbs[player].is_pressed { 4.0 * unit } else { 0.0 });
    baked(pen, "fire button", Circle::new(centre, place.radius), 64.0, &|pen| {
        let cap = circle(Vec2::ZERO, 52.0);
        pen.fill(cap, DANGER);
        pen.crescent(cap, 0.0, -8.0, rgb(0xb8254a));
        pen.crescent(cap, 0.0, 3.0, rgb(0xff9a9a));
        pen.fill("M-8-4V-18Q-7-28 0-33Q7-28 8-18V-4ZM-10-1H10V3H-10Z", PAPER);
    });
    let style = Style::title(14.0 * unit, PAPER).centred();
    pen.text(&frame.screen.say(Text("hud.fire")), centre + vec2(0.0, 19.0 * unit), style);
}

/// The dash button, which doubles as its gauge. `stamina` is 0–1.
pub fn dash_dial(frame: &Frame, player: usize, place: Circle, stamina: f32) {
    let (pen, Circle { centre, radius }) = (frame.pen, place);
    pen.dot(
        centre,
        radius + 2.0,
        if frame.thumbs[player].is_pressed { rgba(0x1c4a7add) } else { rgba(0x061c3cd9) },
    );
    for third in 0..3 {
        let (from, span) = (TOP + third as f32 * TAU / 3.0 + 0.14, TAU / 3.0 - 0.28);
        let filled = math::progress(stamina * 3.0, third as f32, third as f32 + 1.0);
        for (share, colour) in
            [(1.0, rgba(0xffffff2c)), (filled, AQUA)].into_iter().filter(|part| part.0 > 0.0)
        {
            pen.stroke(arc(centre, radius - 5.0, from, from + span * share), colour, radius * 0.12);
        }
    }
    // A small dial has no room for its name.
    if radius < 29.0 {
        return pen.at(centre, 0.0, radius / 22.0, || pen.fill(hud::BOLT, PAPER));
    }
    pen.at(centre - vec2(0.0, radius * 0.14), 0.0, radius / 30.0, || pen.fill(hud::BOLT, PAPER));
    let style = Style::label((radius * 0.23).max(8.0), PAPER).centred();
    pen.text(&frame.screen.say(Text("hud.dash")), centre + vec2(0.0, radius * 0.4), style);
}
