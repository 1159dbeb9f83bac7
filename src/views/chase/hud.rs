//! The score, the wave's clock, lives, banners and hints.

use pursuit_games::chase::GAME;
use pursuit_games::chase::arena::ARENA;
use pursuit_games::chase::combo::COOLING;
use pursuit_games::chase::hero::MOST_DASHES;
use pursuit_games::chase::kinds::Kind;
use pursuit_games::chase::waves::LAST_WAVE;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_locale::{Text, grouped};
use pursuit_sim::{Rect, STEP, State, Vec2, vec2};
use strum::VariantArray;

use super::looks::look_of;
use super::palette::{PINK, VOID, WALL};
use crate::draw::palette::{EDGE, GOLD, MUTED, PAPER};
use crate::draw::{Frame, Screen, Style, hud};
use crate::input::{Circle, thumbs};

/// The height that an upright screen keeps free for the HUD.
pub const BAND: f32 = 70.0;
/// The width that a wide screen keeps free, on the right, for the pause button and the dash dial.
pub const RAIL: f32 = 66.0;

pub fn dash_button(screen: &Screen) -> Circle {
    let (radius, inset) = if screen.touch { (38.0, Vec2::splat(52.0)) } else { (29.0, vec2(36.0, 44.0)) };
    let x = if screen.left_handed && screen.touch {
        screen.safe.min.x + inset.x
    } else {
        screen.safe.max.x - inset.x
    };
    Circle::new(vec2(x, screen.safe.max.y - inset.y), radius)
}

fn scale(screen: &Screen) -> f32 {
    (screen.safe.size().min_element() / 720.0).clamp(0.62, 1.3)
}

/// It all lies under the actors, so that it never hides a threat. A swarm left to itself shows nothing.
pub fn draw(frame: &Frame, world: &ChaseWorld) {
    let screen = frame.screen;
    if screen.hints || screen.touch && !world.hero.is_drifting {
        thumbs::dash_dial(frame, 0, dash_button(screen), world.hero.dashes / MOST_DASHES);
    }
    if !world.is_swarm {
        draw_figures(frame, world);
    }
    if world.state == State::Playing {
        draw_notices(frame, world);
    }
}

fn draw_figures(frame: &Frame, world: &ChaseWorld) {
    let (pen, screen, camera, wave) = (frame.pen, frame.screen, &frame.framing, &world.wave);
    let (scale, half_arena) = (scale(screen), camera.turn(ARENA).abs() * (camera.zoom * 0.5));
    let (wall, top) = (camera.anchor.y - half_arena.y - 8.0 * camera.zoom, screen.safe.min.y + 8.0);
    // With no room above the arena, the figures hang from its wall.
    let hangs = !camera.rotated && wall < top + 48.0;
    let (edge, is_narrow) = (half_arena.x / scale, screen.safe.size().x < 600.0);
    pen.at(vec2(camera.anchor.x, if hangs { wall } else { top }), 0.0, scale, || {
        if hangs {
            pen.fill("M-130-2L-92 74H92L130-2Z", VOID.fade(0.72));
            pen.stroke("M-130 0L-92 74H92L130 0", WALL.fade(0.45), 2.0);
        }
        let seconds = wave.length().saturating_sub(wave.age).div_ceil(60);
        pen.text(&format!("0:{seconds:02}"), vec2(0.0, 28.0), Style::title(34.0, PAPER).centred());
        let (mut name_at, label) = (vec2(0.0, 60.0), Style::label(12.0, PAPER).centred());
        if !is_narrow {
            if screen.best > 0 {
                pen.text(
                    &screen.say(Text("score.best").with("score", screen.best)),
                    name_at,
                    Style::label(10.0, MUTED).centred(),
                );
            }
            name_at = vec2(edge - 130.0, 26.0);
            let done = wave.age as f32 / wave.length() as f32;
            hud::meter(pen, Rect::new(edge - 190.0, 42.0, 120.0, 7.0), done, PINK, EDGE);
        }
        pen.text(&screen.say(GAME.level_name.with("level", wave.number)), name_at, label);

        let (left, score) = (if hangs { 34.0 } else { 8.0 } - edge, grouped(world.progress.score));
        pen.text(&score, vec2(left, 30.0), Style::title(28.0, PAPER).fitted(&score, -left - 70.0));
        hud::hearts(pen, vec2(left + 12.0, 66.0), world.progress.lives, 1.1);
        if world.combo.bonus > 0 {
            let width = pen.text(
                &format!("×{}", world.combo.multiplier()),
                vec2(left + 92.0, 65.0),
                Style::title(22.0, GOLD),
            );
            let warmth = 1.0 - world.combo.idle as f32 / COOLING as f32;
            pen.fill(Rect::new(left + 92.0, 81.0, width * warmth, 3.0), GOLD.fade(0.7));
        }
    });
}

fn draw_notices(frame: &Frame, world: &ChaseWorld) {
    let (screen, wave) = (frame.screen, &world.wave);
    let age = if world.is_swarm { world.step } else { wave.age } as f32 * STEP;
    if !world.is_swarm {
        let (headline, caption, since) = match wave.age.checked_sub(wave.length()) {
            Some(since) => (Text("chase.hud.cleared"), None, since as f32 * (STEP * 1.6)),
            None => (GAME.level_name, caption(wave.number), age),
        };
        let caption = caption.map(|caption| screen.say(caption)).unwrap_or_default();
        hud::banner(frame, &screen.say(headline.with("level", wave.number)), &caption, since);
    }
    // Each with the seconds from and until which it shows.
    let (advice, from, until) = match wave.number {
        _ if world.is_swarm => (Text("chase.hint.swarm"), -1.0, 5.0),
        1 if world.progress.kills == 0 => (Text("chase.hint.gate"), 1.0, 20.0),
        1 if screen.touch => (Text("chase.hint.dash_touch"), 11.0, 17.0),
        1 => (Text("chase.hint.dash"), 11.0, 17.0),
        2 => (Text("chase.hint.close_calls"), 4.0, 10.0),
        3 => (Text("chase.hint.dash_turns"), 4.0, 10.0),
        _ => return,
    };
    let y = screen.safe.max.y - if screen.is_upright() { 116.0 } else { 60.0 * scale(screen) };
    hud::hint(frame, &screen.say_with_keys(advice), y, (age - from).min(until - age) * 3.0);
}

fn caption(wave: u32) -> Option<Text> {
    match wave {
        ..LAST_WAVE => Kind::VARIANTS
            .iter()
            .find(|kind| kind.breed().first_wave == wave)
            .map(|&kind| look_of(kind).introduction),
        LAST_WAVE => Some(Text("chase.wave.last")),
        _ => Some(Text("chase.wave.endless")),
    }
}
