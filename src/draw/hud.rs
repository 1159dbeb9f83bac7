//! HUD pieces that the games share. Lengths are CSS pixels.

use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Rect, Vec2, vec2};

use super::palette::{DANGER, EDGE, GOLD, INK, PANEL, PAPER, WHITE};
use super::shape::{Shape, rect, star};
use super::{Colour, Frame, Key, Pen, Style, rgb, rgba};

// Symbols about 20 units tall, centred on the origin.
pub const HEART: &str = "M0 9C-5 5-10 1.5-10-3.5C-10-10-2-11 0-5C2-11 10-10 10-3.5C10 1.5 5 5 0 9Z";
pub const BOLT: &str = "M3-10L-7 2H-1L-3 10L7-2H1Z";
pub const SHIELD: &str = "M0-9L8-6V0Q8 6 0 10Q-8 6-8 0V-6Z";
/// Stroke it, about 2 wide.
pub const SNOWFLAKE: &str = "M0-9V9M-7.8-4.5L7.8 4.5M-7.8 4.5L7.8-4.5M-3-8L0-5L3-8M-3 8L0 5L3 8";

/// How long a [`banner`] lasts.
pub const BANNER_SECONDS: f32 = 2.4;

pub fn panel(pen: &Pen, area: Rect) {
    pen.fill(Shape::Rect { area, corner: 14.0 }, PANEL);
    pen.stroke(Shape::Rect { area: area.grown(-0.75), corner: 14.0 }, EDGE, 1.5);
}

/// A bar that is `amount` (0–1) full.
pub fn meter(pen: &Pen, area: Rect, amount: f32, colour: Colour, track: Colour) {
    let (Vec2 { x, y }, height) = (area.min, area.size().y);
    let filled = area.size().x * amount.clamp(0.0, 1.0);
    pen.fill(Shape::Rect { area, corner: height / 2.0 }, track);
    pen.fill(rect(x, y, filled, height, height / 2.0), colour);
    if height >= 8.0 && filled > height {
        pen.fill(
            rect(x + height / 2.0, y + height * 0.18, filled - height, height * 0.2, height),
            rgba(0xffffff59),
        );
    }
}

/// Lives, in the room of three hearts 25 × `scale` apart, from the centre of the first. Up to five close
/// ranks to fit, and more are counted.
pub fn hearts(pen: &Pen, first: Vec2, lives: u32, scale: f32) {
    let (shown, gap) = match lives {
        0..=3 => (3, 25.0),
        4..=5 => (lives, 50.0 / (lives - 1) as f32),
        _ => (1, 0.0),
    };
    for index in 0..shown {
        let is_full = index < lives;
        pen.at(
            first + vec2(index as f32 * gap * scale, 0.0),
            0.0,
            scale * if is_full { 1.0 } else { 0.68 },
            || {
                pen.sprite(Key::new("heart").with(is_full), Rect::around(Vec2::ZERO, 12.0), &|pen| {
                    pen.fill(HEART, if is_full { DANGER } else { rgba(0x08305a99) });
                    if is_full {
                        pen.crescent(HEART, -2.0, -3.0, rgb(0xcf2850));
                    }
                    pen.stroke(HEART, if is_full { PAPER } else { rgba(0xffffff70) }, 1.6);
                });
            },
        );
    }
    if shown == 1 {
        let style = Style::title(17.0 * scale, PAPER).outlined(INK);
        pen.text(&format!("×{lives}"), first + vec2(16.0, 0.0) * scale, style);
    }
}

/// Three stars, `earned` of them gold, from the centre of the first.
pub fn stars(pen: &Pen, first: Vec2, earned: u32, radius: f32) {
    for index in 0..3 {
        pen.at(first + vec2(index as f32 * radius * 2.35, 0.0), 0.0, radius, || {
            pen.fill(star(5, 1.0, 0.48, -TAU / 4.0), if index < earned { GOLD } else { EDGE });
        });
    }
}

/// The middle of a [`banner`]'s headline: over the middle of a field that makes way for the pause
/// button, and below the figures along the top of a short screen.
pub fn banner_centre(frame: &Frame) -> Vec2 {
    let safe = frame.screen.safe;
    vec2(safe.centre().x.min(frame.camera.anchor.x), safe.min.y + (safe.size().y * 0.28).max(90.0))
}

/// A headline and a line under it that slide in and fade, `age` seconds after they were raised.
pub fn banner(frame: &Frame, headline: &str, caption: &str, age: f32) {
    if age >= BANNER_SECONDS || !frame.screen.hud {
        return;
    }
    let (pen, safe) = (frame.pen, frame.screen.safe);
    let (room, arrived) = (safe.size().x - 32.0, math::smooth(math::progress(age, 0.0, 0.3)));
    let size = (safe.size().min_element() * 0.085).clamp(22.0, 48.0);
    let slide = if frame.screen.calm { 0.0 } else { (1.0 - arrived) * 40.0 };
    let at = banner_centre(frame);
    pen.faded(arrived.min((BANNER_SECONDS - age) / 0.4), || {
        pen.text(
            headline,
            at - vec2(slide, 0.0),
            Style::title(size, PAPER).centred().outlined(INK).fitted(headline, room),
        );
        let style = Style::title(size * 0.3 + 5.0, GOLD).centred().outlined(INK).fitted(caption, room);
        pen.text(caption, at + vec2(slide, size * 0.8 + 8.0), style);
    });
}

/// A line of advice on a pill centred at height `y`, shown only to a person who is playing.
pub fn hint(frame: &Frame, advice: &str, y: f32, alpha: f32) {
    if alpha <= 0.0 || !frame.screen.hints {
        return;
    }
    let (pen, safe) = (frame.pen, frame.screen.safe);
    let size = (safe.size().min_element() / 28.0).clamp(10.0, 13.0);
    let x = banner_centre(frame).x;
    let style = Style::label(size, WHITE).centred().fitted(advice, (x - safe.min.x) * 2.0 - 52.0);
    let (half, radius) = (style.width(advice) / 2.0 + size + 3.0, size * 1.3);
    pen.faded(alpha, || {
        pen.fill(rect(x - half, y - radius, half * 2.0, radius * 2.0, radius), INK.fade(0.72));
        pen.text(advice, vec2(x, y), style);
    });
}
