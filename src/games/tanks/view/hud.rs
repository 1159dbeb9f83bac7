//! The panels, the thumb controls, banners and hints. Lengths are CSS pixels.

use super::art::{MODELS, PLAYER_MODEL};
use super::figures;
use super::plan::{Arrangement, Plan};
use crate::controls::{Pad, thumbs};
use crate::draw::palette::{EDGE, PAPER};
use crate::draw::shape::rect;
use crate::draw::{Colour, Frame, Key, Pen, Style, hud};
use crate::games::tanks::GAME;
use crate::games::tanks::battle::Battle;
use crate::games::tanks::powers::PICKUP_LIFE;
use crate::games::tanks::world::Tanks;
use crate::sim::{Outcome, STEP, Text, Vec2, World, grouped, math, vec2};
use crate::text;

const HINT_SECONDS: f32 = 3.5;

/// These are baked because WebKit is slow to fill and stroke large paths.
pub fn draw_panels(pen: &Pen, plan: &Plan) {
    if matches!(plan.arrangement, Arrangement::Panels | Arrangement::Stack) {
        for (index, &wing) in plan.wings.iter().enumerate() {
            pen.layer(Key::new("tanks panel").with(index as u32), wing, &|pen| hud::panel(pen, wing));
        }
    }
}

pub fn draw(frame: &Frame, world: &Tanks, plan: &Plan) {
    if world.is_editing() {
        return introduce_editor(frame, world, plan);
    }
    figures::draw(frame, world, plan);
    let battle = &world.battle;
    for (player, tank) in battle.players().iter().enumerate() {
        if let Some(Pad { stick: Some(stick), button, .. }) = plan.pad(player, battle.crew) {
            let loaded = math::progress(tank.reload as f32, tank.reload_time(&battle.params) as f32, 0.0);
            let accent = MODELS[PLAYER_MODEL + player].base;
            thumbs::four_way_stick(frame, player, stick, accent);
            thumbs::fire_button(frame, player, button, loaded, accent);
        }
    }
    announce(frame, world, plan);
}

/// A bar cut into `full` parts, with the first `count` lit.
pub fn pips(pen: &Pen, corner: Vec2, size: Vec2, count: u32, full: u32, colour: Colour) {
    let pitch = (size.x + 2.0) / full as f32;
    for index in 0..full {
        let pip = rect(corner.x + pitch * index as f32, corner.y, pitch - 2.0, size.y, 2.0);
        pen.fill(pip, if index < count { colour } else { EDGE });
    }
}

/// A heading where there is room for one, and a hint until the first stroke.
fn introduce_editor(frame: &Frame, world: &Tanks, plan: &Plan) {
    let (screen, pause) = (frame.screen, frame.screen.pause_button());
    let (heading, left) = (screen.say(text!("Map editor", "地图编辑器")), screen.safe.min.x + 18.0);
    let room = if plan.field.min.y > pause.max.y { pause.min.x } else { plan.field.min.x } - left - 18.0;
    if room > 70.0 {
        frame.pen.text(
            heading,
            vec2(left, pause.min.y + 22.0),
            Style::title(26.0, PAPER).fitted(heading, room),
        );
    }
    if !world.editor.can_undo() {
        advise(frame, plan, text!("Drag to paint, then press Test", "拖动绘制，再按试玩"), 1.0);
    }
}

fn announce(frame: &Frame, world: &Tanks, plan: &Plan) {
    let (screen, battle) = (frame.screen, &world.battle);
    let age = battle.clock as f32 * STEP;
    let Some(verdict) = world.verdict() else {
        let stage = GAME.level_name.fill(screen.lang, &[&grouped(battle.level)]);
        hud::banner(frame, &stage, screen.say(world.stage_name()), age);
        if battle.level == 1 && !world.has_editor() {
            teach(frame, battle, plan, age);
        }
        return;
    };
    // The results say how a run was lost, but a test has none.
    let is_won = battle.outcome == Some(Outcome::Won);
    if is_won || world.has_editor() {
        hud::banner(frame, screen.say(verdict), "", age);
    }
    if is_won {
        let radius = plan.side() * 0.042;
        let first = hud::banner_centre(frame) + vec2(-2.35, 2.6) * radius;
        frame.pen.faded((age - 0.2).min(hud::BANNER_SECONDS - age) * 3.0, || {
            hud::stars(frame.pen, first, battle.stars().min((age * 3.0) as u32), radius);
        });
    }
}

/// The controls, then the aim, and later the first power-up: each for [`HINT_SECONDS`].
fn teach(frame: &Frame, battle: &Battle, plan: &Plan, age: f32) {
    let (advice, shown) = match battle.pickups.first() {
        Some(pickup) if battle.tanks[0].cannon == 0 => {
            (text!("Drive over the power-up", "驶过道具即可拾取"), (PICKUP_LIFE - pickup.left) as f32 * STEP)
        }
        _ if age > HINT_SECONDS => (text!("Guard the gold tower", "守住金色高塔"), age - HINT_SECONDS),
        _ if frame.screen.touch => return,
        _ if battle.crew > 1 => {
            (text!("Green: {0}, {1}. Orange: {2}, {3}", "绿：{0}、{1}　橙：{2}、{3}"), age)
        }
        _ => (text!("{0} to move, {1} to fire", "{0} 移动，{1} 开火"), age),
    };
    advise(frame, plan, advice, shown.min(HINT_SECONDS - shown) * 4.0);
}

/// `advice` may name the players' keys.
fn advise(frame: &Frame, plan: &Plan, advice: Text, alpha: f32) {
    let keys = &frame.screen.keys;
    let advice = advice.fill(frame.screen.lang, &[&keys[0], &keys[1], &keys[2], &keys[3]]);
    hud::hint(frame, &advice, plan.field.min.y + plan.side() * 0.62, alpha);
}
