//! The toolbar and the pointer: what the player has picked, and the commands that it sends.

use super::anatomy::SHADOW;
use super::ground::LIGHT;
use super::troops;
use crate::controls::Gesture;
use crate::draw::palette::DANGER;
use crate::draw::shape::rect;
use crate::draw::{Pen, Screen};
use crate::games::ants::caste::Caste;
use crate::games::ants::odds::{BATTLES, MOST_ANTS, Odds};
use crate::games::ants::world::{ERASE, FLAG, War, order};
use crate::games::game::{Tool, Toolbar};
use crate::sim::{Command, State, Team, Text, Vec2, grouped};
use crate::text;

// Tools up to `ERASE` are the brushes, and those from `ORDERS` up are the world's orders.
const FIGHT: u8 = 5;
const ODDS: u8 = 6;
pub const ZOOM: u8 = 7;
/// The first of three.
const OVERLAYS: u8 = 8;
/// On a small screen, one button goes through all the brushes.
const NEXT_BRUSH: u8 = 11;
const ORDERS: u8 = 16;

pub struct Tools {
    /// A caste, or [`ERASE`].
    brush: u8,
    /// Where the brush last touched down, during a stroke.
    last_dab: Option<Vec2>,
    pub pointer: Option<Vec2>,
    /// Target lines, attack ranges and damage numbers.
    pub overlays: [bool; 3],
    odds: Option<Odds>,
}

impl Tools {
    pub fn new() -> Self {
        Self { brush: 0, last_dab: None, pointer: None, overlays: [false, false, true], odds: None }
    }

    /// None for the eraser.
    pub fn caste(&self) -> Option<Caste> {
        Caste::ALL.get(usize::from(self.brush)).copied()
    }

    pub fn toolbar(&self, war: &War, screen: &Screen) -> Toolbar {
        let (mut bar, is_sandbox) = (Toolbar::default(), war.round().is_none());
        if matches!(war.state, State::Over(_)) {
            return bar;
        }
        if war.state == State::Setup {
            self.add_deployment_tools(&mut bar, war, screen);
        } else {
            let names = [text!("Targets", "目标"), text!("Ranges", "范围"), text!("Damage", "伤害")];
            for ((id, name), is_on) in (OVERLAYS..).zip(names).zip(self.overlays) {
                add(&mut bar, id, name).pressed = Some(is_on);
            }
            add(&mut bar, ZOOM, text!("Zoom", "缩放"));
            add(&mut bar, ORDERS + order::REDEPLOY, text!("Redeploy", "重新布阵")).disabled = war.lap > 0;
        }
        if is_sandbox {
            bar.transport = true;
            self.add_odds(&mut bar, war, screen);
        }
        if war.state == State::Setup {
            add(&mut bar, FIGHT, text!("Fight", "开战")).primary = true;
        }
        bar
    }

    pub fn use_tool(&mut self, war: &War, tool: u8, commands: &mut Vec<Command>) {
        match tool {
            0..=ERASE => self.brush = tool,
            NEXT_BRUSH => self.brush = (self.brush + 1) % (ERASE + 1),
            FIGHT => commands.push(Command::Proceed),
            ODDS if self.odds_for(war).is_some_and(|odds| odds.played() < BATTLES) => self.odds = None,
            ODDS => {
                self.odds = Odds::new(&war.deployment, war.seed);
                if war.battle.counts().contains(&0) {
                    commands.push(Command::Order(order::FILL));
                }
            }
            ORDERS.. => commands.push(Command::Order(tool - ORDERS)),
            _ => {
                if let Some(is_on) = self.overlays.get_mut(usize::from(tool.wrapping_sub(OVERLAYS))) {
                    *is_on = !*is_on;
                }
            }
        }
    }

    /// In set-up the pointer paints, and in battle it holds the flag.
    pub fn gesture(&mut self, war: &War, gesture: Gesture, commands: &mut Vec<Command>) {
        match gesture {
            Gesture::Hover(at) => self.pointer = Some(at),
            Gesture::Press(at) | Gesture::Drag { to: at, .. } if war.state == State::Playing => {
                commands.push(Command::apply(FLAG, at));
            }
            Gesture::Press(at) => {
                commands.push(Command::Order(order::STROKE));
                commands.push(Command::apply(self.brush, at));
                (self.last_dab, self.pointer) = (Some(at), Some(at));
            }
            Gesture::Drag { to, .. } => self.stroke_to(war, to, commands),
            _ => {
                (self.last_dab, self.pointer) = (None, None);
                commands.push(Command::Order(order::LOWER_FLAG));
            }
        }
    }

    /// Returns whether there was any work to do.
    pub fn work(&mut self, war: &War) -> bool {
        self.odds_for(war).is_some() && self.odds.as_mut().is_some_and(Odds::work)
    }

    /// Dabs at even intervals, so that a quick stroke lays as many ants as a slow one.
    fn stroke_to(&mut self, war: &War, to: Vec2, commands: &mut Vec<Command>) {
        let (deployment, to) = (&war.deployment, war.battle.field().hold(to));
        let interval = deployment.brush(self.caste()) * if self.brush == ERASE { 0.5 } else { 1.6 };
        self.pointer = Some(to);
        while let Some(last) = self.last_dab.filter(|last| last.distance(to) >= interval) {
            let next = last + (to - last).normalize_or_zero() * interval;
            self.last_dab = Some(next);
            if deployment.is_editable(next) {
                commands.push(Command::apply(self.brush, next));
            }
        }
    }

    fn add_deployment_tools(&self, bar: &mut Toolbar, war: &War, screen: &Screen) {
        let deployment = &war.deployment;
        let is_cramped = screen.size.min_element() < 340.0;
        for id in (0..=ERASE).filter(|&id| !is_cramped || id == self.brush) {
            let caste = Caste::ALL.get(usize::from(id));
            let tool = add(
                bar,
                if is_cramped { NEXT_BRUSH } else { id },
                caste.map_or(text!("Erase", "擦除"), |caste| caste.name()),
            );
            (tool.icon, tool.pressed) = (Some(id), Some(self.brush == id));
            if let Some(&caste) = caste {
                tool.badge = grouped(deployment.params.of(caste).cost as u32);
            }
        }
        add(bar, ORDERS + order::UNDO, text!("Undo", "撤销")).disabled = !deployment.can_undo();
        add(bar, ORDERS + order::CLEAR, text!("Clear", "清空"));
        add(bar, ORDERS + order::FILL, text!("Fill", "补满"));
        let names: &[Text] = if war.round().is_some() {
            &[text!("Tactic", "战术")]
        } else {
            &[text!("Red", "红方"), text!("Blue", "蓝方")]
        };
        for ((id, &name), tactic) in (ORDERS + order::RED_TACTIC..).zip(names).zip(deployment.tactics) {
            add(bar, id, name).badge = screen.say(tactic.choice().name).into();
        }
    }

    fn add_odds(&self, bar: &mut Toolbar, war: &War, screen: &Screen) {
        let (odds, is_too_large) = (self.odds_for(war), war.deployment.muster.count() > MOST_ANTS);
        let is_running = odds.is_some_and(|odds| odds.played() < BATTLES);
        add(bar, ODDS, if is_running { text!("Cancel", "取消") } else { text!("Odds", "胜率") }).disabled =
            is_too_large;
        if let Some(odds) = odds {
            let [red, blue, draws] = odds.results.map(grouped);
            let report = text!(
                "{0} of 100 battles: red wins {1}, blue {2}, drawn {3}",
                "已模拟 {0}/100 场：红胜 {1}，蓝胜 {2}，平局 {3}"
            );
            bar.note = report.fill(screen.lang, &[&grouped(odds.played()), &red, &blue, &draws]);
        } else if is_too_large {
            bar.note = text!("Odds take up to {0} ants", "胜率推算最多支持 {0} 只蚂蚁")
                .fill(screen.lang, &[&grouped(MOST_ANTS)]);
        }
    }

    /// Odds are only good for the set-up that they were asked of.
    fn odds_for(&self, war: &War) -> Option<&Odds> {
        self.odds.as_ref().filter(|odds| odds.is_of(&war.deployment))
    }
}

#[inline(never)]
fn add(bar: &mut Toolbar, id: u8, name: Text) -> &mut Tool {
    bar.tools.push_mut(Tool::new(id, name))
}

pub fn paint_icon(pen: &Pen, icon: u8) {
    pen.fill(rect(-24.0, -24.0, 48.0, 48.0, 10.0), LIGHT);
    let Some(&caste) = Caste::ALL.get(usize::from(icon)) else {
        return pen.stroke("M-9-9L9 9M9-9L-9 9", DANGER, 5.0);
    };
    let scale = [9.0, 9.5, 11.0, 10.5][caste as usize];
    for as_shadow in [true, false] {
        let at = if as_shadow { SHADOW * scale } else { Vec2::ZERO };
        pen.at(at, -0.7, scale, || troops::sprite(pen, Team::Red, caste, 1, as_shadow));
    }
}
