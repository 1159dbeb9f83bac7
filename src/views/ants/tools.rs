//! The toolbar: its tools, and what the player has picked with them.

use enum_map::{Enum, EnumMap};
use pursuit_games::Command;
use pursuit_games::ants::caste::Caste;
use pursuit_games::ants::command::{AntsCommand, Brush};
use pursuit_games::ants::deployment::Deployment;
use pursuit_games::ants::odds::{MOST_ANTS, Odds};
use pursuit_games::ants::world::AntsWorld;
use pursuit_locale::{Message, Text, grouped};
use pursuit_sim::{Outcome, State, Team, Vec2};
use strum::VariantArray;

use super::anatomy;
use super::props::LIGHT;
use crate::draw::palette::DANGER;
use crate::draw::shape::rect;
use crate::draw::{Pen, Screen};
use crate::views::{Button, Toolbar};

#[derive(Clone, Copy)]
pub enum Tool {
    Brush(Brush),
    /// On a small screen, one button goes through all the brushes.
    NextBrush,
    Undo,
    Clear,
    Fill,
    Tactic(Team),
    Overlay(Overlay),
    Zoom,
    Redeploy,
    Odds,
    Fight,
}

#[derive(Clone, Copy, PartialEq, Enum, VariantArray)]
pub enum Overlay {
    Targets,
    Ranges,
    Damage,
}

pub struct Tools {
    pub brush: Brush,
    pub overlays: EnumMap<Overlay, bool>,
    pub odds: Odds,
    /// The side whose tactic has just been changed. The HUD explains the new one.
    pub picked: Option<Team>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            brush: Brush::Caste(Caste::Worker),
            overlays: EnumMap::from_fn(|overlay| overlay == Overlay::Damage),
            odds: Odds::default(),
            picked: None,
        }
    }
}

fn brushes() -> impl Iterator<Item = Brush> + Clone {
    Caste::VARIANTS.iter().copied().map(Brush::Caste).chain([Brush::Eraser])
}

/// The tools that the world has a use for now.
pub fn offered(world: &AntsWorld, screen: &Screen) -> Vec<Tool> {
    let (is_sandbox, mut tools) = (world.round().is_none(), Vec::new());
    match world.state {
        State::Setup => {
            if screen.size.min_element() < 340.0 {
                tools.push(Tool::NextBrush);
            } else {
                tools.extend(brushes().map(Tool::Brush));
            }
            tools.extend([Tool::Undo, Tool::Clear, Tool::Fill, Tool::Tactic(Team::Red)]);
            if is_sandbox {
                tools.extend([Tool::Tactic(Team::Blue), Tool::Odds]);
            }
            tools.push(Tool::Fight);
        }
        State::Playing => {
            tools.extend(Overlay::VARIANTS.iter().copied().map(Tool::Overlay));
            tools.extend([Tool::Zoom, Tool::Redeploy]);
            tools.extend(is_sandbox.then_some(Tool::Odds));
        }
        State::Over(_) => {}
    }
    tools
}

impl Tools {
    pub fn toolbar(&self, world: &AntsWorld, screen: &Screen, tools: &[Tool]) -> Toolbar {
        let has_odds = tools.iter().any(|tool| matches!(tool, Tool::Odds));
        Toolbar {
            buttons: tools.iter().map(|&tool| self.button(world, screen, tool)).collect(),
            note: self.odds_note(&world.deployment).filter(|_| has_odds),
            has_time_controls: world.round().is_none(),
        }
    }

    fn button(&self, world: &AntsWorld, screen: &Screen, tool: Tool) -> Button {
        let deployment = &world.deployment;
        match tool {
            Tool::Brush(brush) => {
                let (name, badge) = match brush {
                    Brush::Caste(caste) => (caste.profile().name, grouped(deployment.params.of(caste).cost)),
                    Brush::Eraser => (Text("tool.erase"), String::new()),
                };
                Button { badge, has_icon: true, ..Button::switch(name, brush == self.brush) }
            }
            Tool::NextBrush => self.button(world, screen, Tool::Brush(self.brush)),
            Tool::Undo => {
                Button { is_disabled: !deployment.placement.can_undo(), ..Button::new(Text("tool.undo")) }
            }
            Tool::Clear => Button::new(Text("tool.clear")),
            Tool::Fill => Button::new(Text("ants.tool.fill")),
            Tool::Tactic(team) => {
                let name = match (world.round(), team) {
                    (Some(_), _) => Text("ants.tool.tactic"),
                    (None, Team::Red) => Text("ants.tool.red_tactic"),
                    (None, Team::Blue) => Text("ants.tool.blue_tactic"),
                };
                Button { badge: screen.say(deployment.tactics()[team].choice().name), ..Button::new(name) }
            }
            Tool::Overlay(overlay) => {
                let name = match overlay {
                    Overlay::Targets => Text("ants.tool.targets"),
                    Overlay::Ranges => Text("ants.tool.ranges"),
                    Overlay::Damage => Text("ants.tool.damage"),
                };
                Button::switch(name, self.overlays[overlay])
            }
            Tool::Zoom => Button::new(Text("ants.tool.zoom")),
            Tool::Redeploy => {
                Button { is_disabled: world.steps_since_win > 0, ..Button::new(Text("ants.tool.redeploy")) }
            }
            Tool::Odds => {
                let name = if self.odds.is_running(deployment) {
                    Text("ants.tool.cancel")
                } else {
                    Text("ants.tool.odds")
                };
                Button { is_disabled: deployment.placement.count() > MOST_ANTS, ..Button::new(name) }
            }
            Tool::Fight => Button { is_primary: true, ..Button::new(Text("ants.tool.fight")) },
        }
    }

    fn odds_note(&self, deployment: &Deployment) -> Option<Message> {
        if deployment.placement.count() > MOST_ANTS {
            return Some(Text("ants.odds.too_many").into());
        }
        let results = &self.odds.results;
        self.odds.is_of(deployment).then(|| {
            Text("ants.odds.results")
                .with("played", self.odds.played)
                .with("red", results[Outcome::Won])
                .with("blue", results[Outcome::Lost])
                .with("draws", results[Outcome::Draw])
        })
    }

    /// The view itself answers [`Tool::Zoom`].
    pub fn use_tool(&mut self, world: &AntsWorld, tool: Tool) -> Option<Command> {
        self.picked = None;
        match tool {
            Tool::Brush(brush) => self.brush = brush,
            Tool::NextBrush => {
                self.brush = brushes().cycle().skip_while(|&brush| brush != self.brush).nth(1)?
            }
            Tool::Overlay(overlay) => self.overlays[overlay] ^= true,
            Tool::Zoom => {}
            Tool::Undo => return Some(Command::Ants(AntsCommand::Undo)),
            Tool::Clear => return Some(Command::Ants(AntsCommand::Clear)),
            Tool::Fill => return Some(Command::Ants(AntsCommand::Fill)),
            Tool::Redeploy => return Some(Command::Ants(AntsCommand::Redeploy)),
            Tool::Fight => return Some(Command::Proceed),
            Tool::Tactic(team) => {
                self.picked = Some(team);
                return Some(Command::Ants(AntsCommand::NextTactic(team)));
            }
            Tool::Odds => {
                self.odds.ask(!self.odds.is_running(&world.deployment));
                return world.lacks_an_army().then_some(Command::Ants(AntsCommand::Fill));
            }
        }
        None
    }

    pub fn paint_icon(&self, pen: &Pen, tool: Tool) {
        pen.fill(rect(-24.0, -24.0, 48.0, 48.0, 10.0), LIGHT);
        match if let Tool::Brush(brush) = tool { brush } else { self.brush } {
            Brush::Caste(caste) => {
                pen.at(Vec2::ZERO, -0.7, 10.5, || anatomy::paint(pen, Team::Red, caste, 0.5))
            }
            Brush::Eraser => pen.stroke("M-9-9L9 9M9-9L-9 9", DANGER, 5.0),
        }
    }
}
