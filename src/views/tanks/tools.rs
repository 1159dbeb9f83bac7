//! The editor's toolbar, gestures and guides.

use pursuit_games::Command;
use pursuit_games::tanks::command::{Brush, EditorCommand};
use pursuit_games::tanks::editor::Editor;
use pursuit_games::tanks::geometry::{BOUNDS, PIECE, SIDE, TILE};
use pursuit_games::tanks::map::{PADS, SPAWNS, Terrain};
use pursuit_games::tanks::route::Route;
use pursuit_games::tanks::world::{Activity, TanksWorld};
use pursuit_locale::Text;
use pursuit_sim::Vec2;

use super::actors::spawn_mark;
use super::models::model_of_player;
use super::{art, terrain};
use crate::draw::Pen;
use crate::draw::palette::{AQUA, DANGER, PAPER};
use crate::draw::shape::circle;
use crate::input::Gesture;
use crate::views::Button;

#[derive(Clone, Copy)]
pub enum Tool {
    Terrain(Terrain, Text),
    Small,
    Mirror,
    Undo,
    Clear,
    Test,
    Edit,
}

const EDITING: &[Tool] = &[
    Tool::Terrain(Terrain::Ground, Text("tool.erase")),
    Tool::Terrain(Terrain::Brick, Text("tanks.tool.brick")),
    Tool::Terrain(Terrain::Steel, Text("tanks.tool.steel")),
    Tool::Terrain(Terrain::Water, Text("tanks.tool.water")),
    Tool::Terrain(Terrain::Bush, Text("tanks.tool.bush")),
    Tool::Terrain(Terrain::Ice, Text("tanks.tool.ice")),
    Tool::Terrain(Terrain::Base, Text("tanks.tool.base")),
    Tool::Small,
    Tool::Mirror,
    Tool::Undo,
    Tool::Clear,
    Tool::Test,
];

pub fn offered(world: &TanksWorld) -> &'static [Tool] {
    match world.activity {
        Activity::Editing => EDITING,
        Activity::Testing => &[Tool::Edit],
        Activity::Campaign | Activity::OwnMap => &[],
    }
}

pub struct Tools {
    brush: Brush,
    hover: Option<Vec2>,
}

impl Default for Tools {
    fn default() -> Self {
        Self { brush: Brush { terrain: Terrain::Brick, is_small: false }, hover: None }
    }
}

impl Tools {
    pub fn button(&self, editor: &Editor, tool: Tool) -> Button {
        match tool {
            Tool::Terrain(terrain, name) => {
                Button { has_icon: true, ..Button::switch(name, terrain == self.brush.terrain) }
            }
            Tool::Small => Button::switch(Text("tanks.tool.small"), self.brush.is_small),
            Tool::Mirror => Button::switch(Text("tanks.tool.mirror"), editor.is_mirrored),
            Tool::Undo => Button { is_disabled: !editor.can_undo(), ..Button::new(Text("tool.undo")) },
            Tool::Clear => Button::new(Text("tool.clear")),
            Tool::Test => Button { is_primary: true, ..Button::new(Text("tanks.tool.test")) },
            Tool::Edit => Button::new(Text("tanks.tool.edit")),
        }
    }

    pub fn use_tool(&mut self, tool: Tool) -> Option<Command> {
        match tool {
            Tool::Terrain(terrain, _) => self.brush.terrain = terrain,
            Tool::Small => self.brush.is_small ^= true,
            Tool::Mirror => return Some(Command::Editor(EditorCommand::Mirror)),
            Tool::Undo => return Some(Command::Editor(EditorCommand::Undo)),
            Tool::Clear => return Some(Command::Editor(EditorCommand::Clear)),
            Tool::Edit => return Some(Command::Editor(EditorCommand::StopTest)),
            Tool::Test => return Some(Command::Proceed),
        }
        None
    }

    pub fn gesture(&mut self, gesture: Gesture) -> Vec<EditorCommand> {
        self.hover = match gesture {
            Gesture::Hover(at) | Gesture::Press(at) | Gesture::Drag { to: at, .. } => Some(at),
            Gesture::Release | Gesture::Zoom { .. } => None,
        };
        let dab = |at: Vec2| EditorCommand::Paint { brush: self.brush, at: at.into() };
        match gesture {
            Gesture::Press(at) => vec![EditorCommand::BeginStroke, dab(at)],
            Gesture::Drag { from, to } => {
                // A quick stroke must leave no gaps.
                let dabs = (from.distance(to).min(SIDE * 2.0) / PIECE) as u32 + 1;
                (1..=dabs).map(|count| dab(from.lerp(to, count as f32 / dabs as f32))).collect()
            }
            Gesture::Hover(_) | Gesture::Release | Gesture::Zoom { .. } => Vec::new(),
        }
    }

    /// In world units: the pads, crossed out if they are cut off, the mirror's line and the brush.
    pub fn draw_guides(&self, pen: &Pen, editor: &Editor) {
        let route = Route::to_base(&editor.draft);
        for (index, &pad) in PADS.iter().enumerate() {
            pen.at(pad, 0.0, TILE, || {
                match index.checked_sub(SPAWNS.len()) {
                    None => spawn_mark(pen, DANGER, 0.4),
                    Some(player) => {
                        pen.stroke(circle(Vec2::ZERO, 0.9), model_of_player(player, 0).base, 0.08)
                    }
                }
                if !route.leads_from(pad) {
                    pen.stroke("M-.7-.7L.7 .7M.7-.7L-.7 .7", DANGER, 0.26);
                }
            });
        }
        if editor.is_mirrored {
            pen.dashed(12.0, || pen.stroke("M416 0V832", AQUA, 2.0));
        }
        if let Some(at) = self.hover.filter(|&at| BOUNDS.contains(at)) {
            pen.stroke(self.brush.footprint(at), PAPER, 3.0);
        }
    }
}

pub fn paint_icon(pen: &Pen, terrain: Terrain) {
    // A block of 64 world units is 42 wide.
    pen.at(Vec2::ZERO, 0.0, 21.0 / TILE, || match terrain {
        Terrain::Ground => pen.stroke("M-26 8L6-24L27-3L0 24H-10ZM-13-5L8 16M0 24H26", PAPER, 5.0),
        Terrain::Base => pen.at(Vec2::ZERO, 0.0, TILE, || art::base(pen, false)),
        _ => terrain::swatch(pen, terrain),
    });
}
