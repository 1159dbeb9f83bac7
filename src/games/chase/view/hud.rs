//! The score, the wave's clock, lives, banners and hints.

use super::art::{PINK, VOID, WALL};
use crate::controls::{Circle, thumbs};
use crate::draw::palette::{EDGE, GOLD, MUTED, PAPER};
use crate::draw::{Frame, Key, Screen, Style, hud};
use crate::games::chase::GAME;
use crate::games::chase::combat::COOLING;
use crate::games::chase::hero::MOST_DASHES;
use crate::games::chase::waves::LAST_WAVE;
use crate::games::chase::world::Chase;
use crate::sim::{Rect, STEP, State, Text, Vec2, grouped, math, vec2};
use crate::text;

/// The height that an upright screen keeps free for the HUD.
pub const BAND: f32 = 70.0;
/// The width that a wide screen keeps free, on the right, for the pause button and the dash dial.
pub const RAIL: f32 = 66.0;

pub fn dash_button(screen: &Screen) -> Circle {
    let (radius, inset) = if screen.touch { (38.0, Vec2::splat(52.0)) } else { (29.0, vec2(36.0, 44.0)) };
    Circle::new(screen.safe.max - inset, radius)
}

#[inline(never)]
fn scale(screen: &Screen) -> f32 {
    math::clamp(screen.safe.size().min_element() / 720.0, 0.62, 1.3)
}

/// What lies under the actors, so that it never hides a threat. A swarm left to itself shows nothing.
pub fn draw_gauges(frame: &Frame, world: &Chase) {
    let screen = frame.screen;
    if screen.hints || screen.touch && world.hero.drift.is_none() {
        thumbs::dash_dial(frame, 0, dash_button(screen), world.hero.dashes / MOST_DASHES);
    }
    if !world.is_swarm {
        draw_figures(frame, world);
    }
}

fn draw_figures(frame: &Frame, world: &Chase) {
    let (pen, screen, wave) = (frame.pen, frame.screen, &world.wave);
    let (safe, scale) = (screen.safe, scale(screen));
    let arena = Rect::spanning(frame.camera.to_screen(Vec2::ZERO), frame.camera.to_screen(world.arena));
    let (middle, is_narrow) = (arena.centre().x, safe.size().x < 600.0);
    let (mut top, mut left) = (safe.min.y + 4.0, arena.min.x + 34.0 * scale);
    if !frame.camera.rotated && arena.min.y < top + 56.0 {
        // There is no room above the arena, so the figures hang from its wall.
        top = arena.min.y - 8.0 * frame.camera.zoom - 7.0 * scale;
        pen.at(vec2(middle, top + 7.0 * scale), 0.0, scale, || {
            pen.layer(Key::new("chase clock"), Rect::new(-136.0, -4.0, 272.0, 84.0), &|pen| {
                pen.fill("M-130-4V0L-92 74H92L130 0V-4Z", VOID.fade(0.72));
                pen.stroke("M-130 0L-92 74H92L130 0", WALL.fade(0.45), 2.0);
            });
        });
    } else if is_narrow {
        left = safe.min.x + 16.0;
    }

    let seconds = wave.length().saturating_sub(wave.age).div_ceil(60);
    let clock = format!("0:{seconds:02}");
    pen.text(&clock, vec2(middle, top + 36.0 * scale), Style::title(34.0 * scale, PAPER).centred());
    let (name, label) = (
        GAME.level_name.fill(screen.lang, &[&grouped(wave.number)]),
        Style::label(10.0 * scale.max(1.0), PAPER),
    );
    let below_clock = vec2(middle, top + 66.0 * scale);
    if is_narrow {
        pen.text(&name, below_clock, label.centred());
    } else {
        if screen.best > 0 {
            let best = text!("Best {0}", "最高 {0}").fill(screen.lang, &[&grouped(screen.best)]);
            pen.text(&best, below_clock, Style::label(9.0, MUTED).centred());
        }
        let left = screen.pause_button().min.x.min(arena.max.x) - 136.0;
        pen.text(&name, vec2(left, top + 34.0), label);
        let done = wave.age as f32 / wave.length() as f32;
        hud::meter(pen, Rect::new(left, top + 47.0, 110.0, 6.0), done, PINK, EDGE);
    }

    let (score, y) =
        (grouped(world.progress.score), top + 14.0 + 30.0 * scale - if is_narrow { 10.0 } else { 0.0 });
    let style = Style::title(28.0 * scale, PAPER).fitted(&score, middle - left - 44.0);
    let width = pen.text(&score, vec2(left, y), style);
    let hearts = vec2(left + 10.0 * scale, y + 36.0 * scale);
    hud::hearts(pen, hearts, world.progress.lives, scale * 0.6 + 0.35);
    if world.combo.bonus > 0 {
        let at = if is_narrow { hearts + vec2(58.0, 0.0) } else { vec2(left + width + 14.0, y + 3.0) };
        let multiplier = ["×", &grouped(world.combo.multiplier())].concat();
        let width = pen.text(&multiplier, at, Style::title(8.0 + 11.0 * scale, GOLD));
        let warmth = 1.0 - world.combo.idle as f32 / COOLING as f32;
        pen.fill(Rect::new(at.x, at.y + 6.0 + 8.0 * scale, width * warmth, 2.0), GOLD.fade(0.7));
    }
}

/// What lies over the action.
pub fn draw_notices(frame: &Frame, world: &Chase) {
    let (screen, wave) = (frame.screen, &world.wave);
    if world.state != State::Playing {
        return;
    }
    let y = screen.safe.max.y - if screen.is_upright() { 116.0 } else { 60.0 * scale(screen) };
    if world.is_swarm {
        let advice = text!("Steer or just watch: they cannot hurt you", "可操控，也可旁观：它们伤不到你");
        return hud::hint(frame, screen.say(advice), y, (5.0 - world.step as f32 * STEP).min(1.0));
    }
    let age = wave.age as f32 * STEP;
    if wave.is_cleared() {
        let since = (wave.age - wave.length()) as f32 * STEP;
        hud::banner(frame, screen.say(text!("Wave cleared", "本波完成")), "", since * 1.6);
    } else {
        let headline = GAME.level_name.fill(screen.lang, &[&grouped(wave.number)]);
        hud::banner(frame, &headline, screen.say(caption(wave.number)), age);
    }
    let (advice, from) = match wave.number {
        1 if world.progress.kills == 0 => {
            (text!("Fly through a green gate when they are close", "等追兵靠近，再穿过绿色光门"), 1.0)
        }
        1 if screen.touch => (text!("Tap with a second finger to dash", "用第二根手指点按即可冲刺"), 11.0),
        1 => (text!("Click or press {0} to dash through danger", "点击或按 {0} 冲过危险"), 11.0),
        2 => (text!("Close calls raise your multiplier", "擦身而过可提高倍率"), 4.0),
        _ => return,
    };
    let until = if world.progress.kills == 0 { 20.0 } else { from + 6.0 };
    let alpha = math::clamp((age - from).min(until - age) * 3.0, 0.0, 1.0);
    hud::hint(frame, &advice.fill(screen.lang, &[&screen.keys[1]]), y, alpha);
}

fn caption(wave: u32) -> Text {
    match wave {
        1 => text!("Outlast the clock", "撑到倒计时结束"),
        2 => text!("Weavers cut you off", "织蛇会抄你的近路"),
        3 => text!("Mites surround you", "螨群会包围你"),
        4 => text!("Saws cut down friend and foe", "锯轮冲锋，不分敌我"),
        LAST_WAVE => text!("The last wave", "最后一波"),
        5..LAST_WAVE => Text(""),
        _ => text!("Endless", "无尽"),
    }
}
