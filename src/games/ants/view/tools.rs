//! The toolbar and the pointer: what the player has picked, and the commands that it sends.

use super::anatomy;
use super::ground::LIGHT;
use crate::controls::Gesture;
use crate::draw::palette::DANGER;
use crate::draw::shape::rect;
use crate::draw::{Pen, Screen};
use crate::games::ants::caste::{Caste, TACTICS};
use crate::games::ants::odds::{MOST_ANTS, Odds};
use crate::games::ants::world::{ERASE, FLAG, War, order};
use crate::games::game::{Tool, Toolbar};
use crate::sim::{Command, State, Team, Text, Vec2, grouped};
use crate::text;

// Tools up to `ERASE` are the brushes, and those from `ORDERS` up are the world's orders.
const FIGHT: u8 = 5;
const ODDS: u8 = 6;
pub const ZOOM: u8 = 7;
pub const TARGETS: u8 = 8;
pub const RANGES: u8 = 9;
pub const DAMAGE: u8 = 10;
/// On a small screen, one button goes through all the brushes.
const NEXT_BRUSH: u8 = 11;
const ORDERS: u8 = 16;
const UNDO: u8 = ORDERS + order::UNDO;
const RED_TACTIC: u8 = ORDERS + order::RED_TACTIC;
const BLUE_TACTIC: u8 = ORDERS + order::BLUE_TACTIC;
const REDEPLOY: u8 = ORDERS + order::REDEPLOY;

// When a button is shown: a set of these.
const CAMPAIGN_SETUP: u8 = 1;
const SANDBOX_SETUP: u8 = 2;
const CAMPAIGN_BATTLE: u8 = 4;
const SANDBOX_BATTLE: u8 = 8;
const SETUP: u8 = CAMPAIGN_SETUP | SANDBOX_SETUP;
const BATTLE: u8 = CAMPAIGN_BATTLE | SANDBOX_BATTLE;

static BUTTONS: [(u8, u8, Text); 18] = [
    (Caste::Worker as u8, SETUP, text!("Worker", "工蚁")),
    (Caste::Scout as u8, SETUP, text!("Scout", "侦察蚁")),
    (Caste::Soldier as u8, SETUP, text!("Soldier", "兵蚁")),
    (Caste::Major as u8, SETUP, text!("Major", "巨蚁")),
    (ERASE, SETUP, text!("Erase", "擦除")),
    (UNDO, SETUP, text!("Undo", "撤销")),
    (ORDERS + order::CLEAR, SETUP, text!("Clear", "清空")),
    (ORDERS + order::FILL, SETUP, text!("Fill", "补满")),
    (RED_TACTIC, CAMPAIGN_SETUP, text!("Tactic", "战术")),
    (RED_TACTIC, SANDBOX_SETUP, text!("Red", "红方")),
    (BLUE_TACTIC, SANDBOX_SETUP, text!("Blue", "蓝方")),
    (TARGETS, BATTLE, text!("Targets", "目标")),
    (RANGES, BATTLE, text!("Ranges", "范围")),
    (DAMAGE, BATTLE, text!("Damage", "伤害")),
    (ZOOM, BATTLE, text!("Zoom", "缩放")),
    (REDEPLOY, BATTLE, text!("Redeploy", "重新布阵")),
    (ODDS, SANDBOX_SETUP | SANDBOX_BATTLE, text!("Odds", "胜率")),
    (FIGHT, SETUP, text!("Fight", "开战")),
];

#[derive(Default)]
pub struct Tools {
    /// A caste, or [`ERASE`].
    brush: u8,
    /// Where the brush last touched down, during a stroke.
    last_dab: Option<Vec2>,
    pub pointer: Option<Vec2>,
    /// A bit for each overlay that has been switched from its default.
    switched: u32,
    pub odds: Odds,
    /// The side whose tactic has just been changed. The HUD explains the new one.
    pub picked: Option<Team>,
}

impl Tools {
    /// None for the eraser.
    pub fn caste(&self) -> Option<Caste> {
        Caste::numbered(self.brush)
    }

    /// Of the overlays, only [`DAMAGE`] starts on.
    pub fn is_on(&self, overlay: u8) -> bool {
        (self.switched >> overlay & 1 == 1) != (overlay == DAMAGE)
    }

    pub fn toolbar(&self, war: &War, screen: &Screen) -> Toolbar {
        let (deployment, is_sandbox) = (&war.deployment, war.round().is_none());
        let now =
            match war.state {
                State::Setup => SETUP,
                State::Playing => BATTLE,
                State::Over(_) => 0,
            } & if is_sandbox { SANDBOX_SETUP | SANDBOX_BATTLE } else { CAMPAIGN_SETUP | CAMPAIGN_BATTLE };
        let is_cramped = screen.size.min_element() < 340.0;
        let mut bar = Toolbar { transport: is_sandbox, ..Toolbar::default() };
        for &(id, when, name) in &BUTTONS {
            if when & now == 0 || is_cramped && id <= ERASE && id != self.brush {
                continue;
            }
            let tool = bar.tools.push_mut(Tool::new(id, name));
            match id {
                0..=ERASE => {
                    (tool.icon, tool.pressed) = (Some(id), Some(self.brush == id));
                    tool.id = if is_cramped { NEXT_BRUSH } else { id };
                    if let Some(caste) = Caste::numbered(id) {
                        tool.badge = grouped(deployment.params.cost(caste));
                    }
                }
                RED_TACTIC | BLUE_TACTIC => {
                    let tactic = deployment.tactics()[usize::from(id == BLUE_TACTIC)];
                    tool.badge = screen.say(TACTICS[tactic as usize].name).into();
                }
                TARGETS | RANGES | DAMAGE => tool.pressed = Some(self.is_on(id)),
                UNDO => tool.disabled = !deployment.muster.can_undo(),
                REDEPLOY => tool.disabled = war.lap > 0,
                FIGHT => tool.primary = true,
                ODDS => {
                    tool.disabled = deployment.muster.count() > MOST_ANTS;
                    if self.odds.is_running(deployment) {
                        tool.name = text!("Cancel", "取消");
                    }
                    let note = match (tool.disabled, self.odds.is_of(deployment)) {
                        (true, _) => text!("Odds take up to 1,000 ants", "胜率推算最多支持 1,000 只蚂蚁"),
                        (_, true) => text!(
                            "{0}/100: red won {1}, blue {2}, tied {3}",
                            "{0}/100 场：红胜 {1}，蓝胜 {2}，平 {3}"
                        ),
                        _ => continue,
                    };
                    let [red, blue, draws] = self.odds.results;
                    let figures =
                        [&grouped(self.odds.played)[..], &grouped(red), &grouped(blue), &grouped(draws)];
                    bar.note = note.fill(screen.lang, &figures);
                }
                _ => {}
            }
        }
        bar
    }

    pub fn use_tool(&mut self, war: &War, tool: u8, commands: &mut Vec<Command>) {
        self.picked = match tool {
            RED_TACTIC => Some(Team::Red),
            BLUE_TACTIC => Some(Team::Blue),
            _ => None,
        };
        match tool {
            0..=ERASE => self.brush = tool,
            NEXT_BRUSH => self.brush = (self.brush + 1) % (ERASE + 1),
            TARGETS | RANGES | DAMAGE => self.switched ^= 1 << tool,
            FIGHT => commands.push(Command::Proceed),
            ODDS => {
                self.odds.ask(!self.odds.is_running(&war.deployment));
                if war.lacks_an_army() {
                    commands.push(Command::Order(order::FILL));
                }
            }
            _ => commands.push(Command::Order(tool.wrapping_sub(ORDERS))),
        }
    }

    /// In set-up the pointer paints, and in battle it holds the flag.
    pub fn gesture(&mut self, war: &War, gesture: Gesture, commands: &mut Vec<Command>) {
        let (Gesture::Hover(at) | Gesture::Press(at) | Gesture::Drag { to: at, .. }) = gesture else {
            (self.last_dab, self.pointer) = (None, None);
            return commands.push(Command::Order(order::LOWER_FLAG));
        };
        self.pointer = Some(at);
        match gesture {
            Gesture::Hover(_) => {}
            _ if war.state == State::Playing => apply(commands, FLAG, at),
            Gesture::Press(_) => {
                commands.push(Command::Order(order::STROKE));
                apply(commands, self.brush, at);
                (self.last_dab, self.picked) = (Some(at), None);
            }
            _ => self.stroke_to(war, at, commands),
        }
    }

    /// Dabs at even intervals, so that a quick stroke lays as many ants as a slow one.
    fn stroke_to(&mut self, war: &War, to: Vec2, commands: &mut Vec<Command>) {
        let (deployment, to) = (&war.deployment, war.battle.field().hold(to));
        let interval = deployment.brush(self.caste()) * if self.brush == ERASE { 0.5 } else { 1.6 };
        let Some(last) = &mut self.last_dab else { return };
        let (stride, dabs) = ((to - *last).normalize_or_zero() * interval, last.distance(to) / interval);
        for _ in 0..dabs as u32 {
            *last += stride;
            if deployment.is_editable(*last) {
                apply(commands, self.brush, *last);
            }
        }
    }
}

fn apply(commands: &mut Vec<Command>, tool: u8, at: Vec2) {
    commands.push(Command::apply(tool, at));
}

pub fn paint_icon(pen: &Pen, icon: u8) {
    pen.fill(rect(-24.0, -24.0, 48.0, 48.0, 10.0), LIGHT);
    match Caste::numbered(icon) {
        Some(caste) => pen.at(Vec2::ZERO, -0.7, 10.5, || anatomy::paint(pen, Team::Red, caste, 0.5)),
        None => pen.stroke("M-9-9L9 9M9-9L-9 9", DANGER, 5.0),
    }
}
