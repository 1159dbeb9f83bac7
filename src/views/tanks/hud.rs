//! The panels, the thumb controls, banners and hints. Lengths are CSS pixels.

use pursuit_games::tanks::GAME;
use pursuit_games::tanks::battle::Battle;
use pursuit_games::tanks::powers::PICKUP_LIFE;
use pursuit_games::tanks::world::TanksWorld;
use pursuit_locale::Text;
use pursuit_sim::{Outcome, STEP, math, vec2};

use super::figures;
use super::layout::{Arrangement, ScreenLayout};
use super::models::model_of_player;
use crate::draw::palette::PAPER;
use crate::draw::{Frame, Key, Pen, Style, hud};
use crate::input::{Pad, thumbs};

const HINT_SECONDS: f32 = 3.5;

/// These are baked because WebKit is slow to fill and stroke large paths.
pub fn draw_panels(pen: &Pen, layout: &ScreenLayout) {
    if matches!(layout.arrangement, Arrangement::Panels | Arrangement::Stack) {
        for (index, &wing) in layout.wings.iter().enumerate() {
            pen.layer(Key::new("tanks panel").with(index), wing, &|pen| hud::panel(pen, wing));
        }
    }
}

pub fn draw(frame: &Frame, world: &TanksWorld, layout: &ScreenLayout) {
    if world.is_editing() {
        return introduce_editor(frame, world, layout);
    }
    figures::draw(frame, world, layout);
    let battle = &world.battle;
    for (player, tank) in battle.players().iter().enumerate() {
        if let Some(Pad { stick: Some(stick), button, .. }) = layout.pad(player, battle.crew) {
            let loaded = math::progress(tank.reload as f32, tank.reload_time(&battle.params) as f32, 0.0);
            let accent = model_of_player(player, frame.screen.livery).base;
            thumbs::four_way_stick(frame, player, stick, accent);
            thumbs::fire_button(frame, player, button, loaded, accent);
        }
    }
    announce(frame, world, layout);
}

/// A heading where there is room for one, and a hint until the first stroke.
fn introduce_editor(frame: &Frame, world: &TanksWorld, layout: &ScreenLayout) {
    let (screen, pause) = (frame.screen, frame.screen.pause_button());
    let (heading, left) = (&screen.say(Text("tanks.hud.editor")), screen.safe.min.x + 18.0);
    let room = if layout.field.min.y > pause.max.y { pause.min.x } else { layout.field.min.x } - left - 18.0;
    if room > 70.0 {
        frame.pen.text(
            heading,
            vec2(left, pause.min.y + 22.0),
            Style::title(26.0, PAPER).fitted(heading, room),
        );
    }
    if !world.editor.can_undo() {
        advise(frame, layout, Text("tanks.hint.paint"), 1.0);
    }
}

fn announce(frame: &Frame, world: &TanksWorld, layout: &ScreenLayout) {
    let (screen, battle) = (frame.screen, &world.battle);
    let age = battle.clock as f32 * STEP;
    let Some(verdict) = world.verdict() else {
        let stage = screen.say(GAME.level_name.with("level", battle.level));
        hud::banner(frame, &stage, &screen.say(world.stage_name()), age);
        if battle.level == 1 && !world.has_editor() {
            teach(frame, battle, layout, age);
        }
        return;
    };
    // The results say how a run was lost, but a test has none.
    let is_won = battle.outcome == Some(Outcome::Won);
    if is_won || world.has_editor() {
        hud::banner(frame, &screen.say(verdict), "", age);
    }
    if is_won {
        let radius = layout.side() * 0.042;
        let first = hud::banner_centre(frame) + vec2(-2.35, 2.6) * radius;
        frame.pen.faded((age - 0.2).min(hud::BANNER_SECONDS - age) * 3.0, || {
            hud::stars(frame.pen, first, battle.stars().min((age * 3.0) as u32), radius);
        });
    }
}

/// The controls, then the aim, and later the first power-up: each for [`HINT_SECONDS`].
fn teach(frame: &Frame, battle: &Battle, layout: &ScreenLayout, age: f32) {
    let (advice, shown) = match battle.pickups.first() {
        Some(pickup) if battle.tanks[0].cannon == 0 => {
            (Text("tanks.hint.power_up"), (PICKUP_LIFE - pickup.left) as f32 * STEP)
        }
        _ if age > HINT_SECONDS => (Text("tanks.hint.guard"), age - HINT_SECONDS),
        _ if frame.screen.touch => return,
        _ if battle.crew > 1 => (Text("tanks.hint.coop_keys"), age),
        _ => (Text("tanks.hint.keys"), age),
    };
    advise(frame, layout, advice, shown.min(HINT_SECONDS - shown) * 4.0);
}

/// `advice` may name the players' keys.
fn advise(frame: &Frame, layout: &ScreenLayout, advice: Text, alpha: f32) {
    hud::hint(frame, &frame.screen.say_with_keys(advice), layout.field.min.y + layout.side() * 0.62, alpha);
}
