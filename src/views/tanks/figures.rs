//! The figures round the field: what goes where in each part of a [`ScreenLayout`].

use pursuit_games::tanks::kind::Kind;
use pursuit_games::tanks::world::TanksWorld;
use pursuit_locale::Text;
use pursuit_sim::{Vec2, vec2};

use super::actors::draw_base;
use super::layout::{Arrangement, PANEL_SIZE, ScreenLayout};
use super::models::model_of_player;
use super::panel::Panel;
use super::pips::pips;
use crate::draw::palette::{GOLD, PAPER};
use crate::draw::{Frame, Style, rgb};

const STAGE: Text = Text("tanks.hud.stage");
const SCORE: Text = Text("tanks.hud.score");
const CANNON: Text = Text("tanks.hud.cannon");
const INCOMING: Text = Text("tanks.hud.incoming");

pub fn draw(frame: &Frame, world: &TanksWorld, layout: &ScreenLayout) {
    let [first, second] = layout.wings;
    // `origin` and `right` are in CSS pixels.
    let fill = |origin: Vec2, right: f32, draw: &dyn Fn(&Panel)| {
        let panel = Panel { frame, battle: &world.battle, width: (right - origin.x) / layout.scale };
        frame.pen.at(origin, 0.0, layout.scale, || draw(&panel));
    };
    match layout.arrangement {
        Arrangement::Bare => {}
        Arrangement::Panels => {
            let margin = 20.0 * layout.scale;
            fill(first.min + vec2(margin, 0.0), first.max.x - margin, &|panel| {
                own_panel(panel, world.stage_name())
            });
            fill(second.min + vec2(margin, 0.0), second.max.x - margin, &enemy_panel);
        }
        Arrangement::Sides => {
            let (origin, right) = (first.min + vec2(12.0, 0.0), first.max.x - 8.0);
            let foot = if frame.screen.touch { 100.0 } else { PANEL_SIZE.y.min(second.size().y) };
            fill(origin, right, &own_side);
            fill(second.min + vec2(4.0, 0.0), second.max.x - 6.0, &|panel| {
                enemy_side(panel, right - origin.x > 130.0, foot)
            });
        }
        Arrangement::Stack => {
            let (left, right, pause) = (first.min.x + 12.0, first.max.x - 12.0, frame.screen.pause_button());
            fill(vec2(left, pause.min.y + 22.0), pause.min.x - 92.0, &header);
            fill(vec2(left, first.centre().y), right, &|panel| strip(panel, first.size().y / 2.0 - 3.0));
            fill(vec2(left, second.min.y), right, &deck);
        }
    }
}

/// In the units of [`PANEL_SIZE`], as the enemy's is.
fn own_panel(panel: &Panel, stage_name: Text) {
    let Panel { frame, battle, width } = *panel;
    panel.caption(STAGE, vec2(0.0, 29.0));
    panel.level(vec2(0.0, 69.0), 44.0);
    panel.write(&frame.screen.say(stage_name), vec2(0.0, 109.0), Style::label(11.0, rgb(0x8fe060)));
    panel.rule(135.0);

    panel.caption(SCORE, vec2(0.0, 163.0));
    panel.number(battle.score, vec2(0.0, 199.0), 32.0, GOLD);
    panel.best(vec2(0.0, 235.0));
    panel.rule(261.0);

    panel.caption(model_of_player(0, 0).name, vec2(0.0, 289.0));
    panel.portraits(366.0);
    panel.caption(Text("tanks.hud.lives"), vec2(0.0, 477.0));
    panel.hearts(vec2(width - 62.0, 477.0));
    panel.caption(CANNON, vec2(0.0, 516.0));
    panel.cannons(vec2(width - 62.0, 516.0), 21.0);
    panel.rule(545.0);

    panel.caption(Text("tanks.hud.base"), vec2(0.0, 573.0));
    draw_base(frame.pen, battle, vec2(28.0, 632.0));
    let end = panel.number(battle.base_health, vec2(76.0, 618.0), 24.0, PAPER);
    panel.total(battle.full_base_health, vec2(end + 10.0, 621.0));
    pips(
        frame.pen,
        vec2(76.0, 642.0),
        vec2(width - 76.0, 12.0),
        battle.base_health,
        battle.full_base_health,
        GOLD,
    );
}

fn enemy_panel(panel: &Panel) {
    panel.caption(INCOMING, vec2(0.0, 29.0));
    let end = panel.number(panel.incoming(), vec2(0.0, 69.0), 44.0, PAPER);
    panel.total(panel.incoming() + panel.battle.spawner.sent, vec2(end + 10.0, 82.0));
    panel.queue(vec2(0.0, 126.0), 31.0, 260.0);
    panel.rule(261.0);

    panel.caption(Text("tanks.hud.destroyed"), vec2(0.0, 289.0));
    let pitch = 232.0 / Kind::enemies().count() as f32;
    for (row, kind) in Kind::enemies().enumerate() {
        panel.tally(kind, 304.0 + (row as f32 + 0.5) * pitch);
    }
    panel.rule(545.0);

    panel.caption(Text("tanks.hud.controls"), vec2(0.0, 573.0));
    panel.key_caps(|keys| &keys.moves, Text("tanks.hud.move"), 611.0);
    panel.key_caps(|keys| &keys.action, Text("hud.fire"), 649.0);
}

fn own_side(panel: &Panel) {
    let end = panel.caption(STAGE, vec2(0.0, 22.0));
    panel.level(vec2(end + 8.0, 22.0), 16.0);
    panel.number(panel.battle.score, vec2(0.0, 50.0), 24.0, GOLD);
    panel.hearts(vec2(10.0, 82.0));
    // Beside the hearts if there is room, and otherwise under them.
    panel.cannons(if panel.width > 150.0 { vec2(96.0, 82.0) } else { vec2(8.0, 110.0) }, 16.0);
}

fn enemy_side(panel: &Panel, has_caption: bool, foot: f32) {
    if has_caption {
        panel.caption(INCOMING, vec2(4.0, 22.0));
    }
    panel.number(panel.incoming(), vec2(4.0, 46.0), 22.0, PAPER);
    panel.queue(vec2(0.0, 84.0), 30.0, foot);
}

/// The top of an upright screen. It ends short of the hearts.
fn header(panel: &Panel) {
    panel.caption(STAGE, vec2(0.0, -16.0));
    panel.level(vec2(0.0, 8.0), 24.0);
    panel.caption(SCORE, vec2(66.0, -16.0));
    panel.number(panel.battle.score, vec2(66.0, 8.0), 24.0, GOLD);
    panel.hearts(vec2(panel.width + 18.0, 0.0));
}

/// Just above the field of an upright screen.
fn strip(panel: &Panel, foot: f32) {
    let end = panel.caption(INCOMING, Vec2::ZERO);
    panel.number(panel.incoming(), vec2(end + 8.0, 0.0), 14.0, PAPER);
    panel.queue(vec2(110.0, 0.0), 36.0, foot);
}

/// Just below it.
fn deck(panel: &Panel) {
    let end = panel.caption(CANNON, vec2(0.0, 18.0));
    panel.cannons(vec2(end + 18.0, 18.0), 15.0);
    panel.best(vec2(panel.width, 18.0));
}
