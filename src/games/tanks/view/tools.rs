//! The editor's toolbar, gestures and guides.

use super::actors::spawn_mark;
use super::art::{BASE, MODELS, PLAYER_MODEL};
use super::terrain;
use crate::controls::Gesture;
use crate::draw::Pen;
use crate::draw::palette::{AQUA, DANGER, PAPER};
use crate::draw::shape::circle;
use crate::games::game::{Tool, Toolbar};
use crate::games::tanks::editor::{CLEAR, EDIT, Editor, FINE, MIRROR, NEW_STROKE, UNDO, footprint};
use crate::games::tanks::geometry::{BOUNDS, PIECE, SIDE, TILE};
use crate::games::tanks::map::{PADS, SPAWNS, Terrain};
use crate::games::tanks::route::Route;
use crate::games::tanks::world::{Activity, Tanks};
use crate::sim::{Command, Text, Vec2};
use crate::text;

/// The ids of the tools that are neither a terrain nor one of the editor's orders.
const SIZE: u8 = 32;
const TEST: u8 = 33;

/// The tools below this id are terrains.
const TERRAINS: u8 = Terrain::Base as u8 + 1;

/// Off the field.
const AWAY: Vec2 = Vec2::NEG_ONE;

const EDITING: &[(u8, Text)] = &[
    (Terrain::Ground as u8, text!("Erase", "擦除")),
    (Terrain::Brick as u8, text!("Brick", "砖墙")),
    (Terrain::Steel as u8, text!("Steel", "钢墙")),
    (Terrain::Water as u8, text!("Water", "水面")),
    (Terrain::Bush as u8, text!("Bush", "草丛")),
    (Terrain::Ice as u8, text!("Ice", "冰面")),
    (Terrain::Base as u8, text!("Base", "基地")),
    (SIZE, text!("Small", "小笔")),
    (MIRROR, text!("Mirror", "镜像")),
    (UNDO, text!("Undo", "撤销")),
    (CLEAR, text!("Clear", "清空")),
    (TEST, text!("Test", "试玩")),
];
const TESTING: &[(u8, Text)] = &[(EDIT, text!("Edit", "编辑"))];

pub struct Brush {
    terrain: u8,
    /// 0 or [`FINE`].
    fineness: u8,
    /// [`AWAY`] while there is no pointer.
    hover: Vec2,
}

impl Brush {
    pub const FIRST: Self = Self { terrain: Terrain::Brick as u8, fineness: 0, hover: AWAY };

    pub fn toolbar(&self, world: &Tanks) -> Toolbar {
        let tools = match world.activity {
            Activity::Editing => EDITING,
            Activity::Testing => TESTING,
            Activity::Campaign | Activity::OwnMap => &[],
        };
        let mut bar = Toolbar::default();
        for &(id, name) in tools {
            let mut tool = Tool::new(id, name);
            match id {
                ..TERRAINS => (tool.icon, tool.pressed) = (Some(id), Some(id == self.terrain)),
                SIZE => tool.pressed = Some(self.fineness == FINE),
                MIRROR => tool.pressed = Some(world.editor.is_mirrored),
                UNDO => tool.disabled = !world.editor.can_undo(),
                _ => tool.primary = id == TEST,
            }
            bar.tools.push(tool);
        }
        bar
    }

    pub fn use_tool(&mut self, tool: u8, commands: &mut Vec<Command>) {
        match tool {
            ..TERRAINS => self.terrain = tool,
            SIZE => self.fineness ^= FINE,
            _ => commands.push(if tool == TEST { Command::Proceed } else { Command::Order(tool) }),
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, commands: &mut Vec<Command>) {
        let (from, to) = match gesture {
            Gesture::Press(at) => {
                commands.push(Command::Order(NEW_STROKE));
                (at, at)
            }
            Gesture::Drag { from, to } => (from, to),
            Gesture::Hover(at) => return self.hover = at,
            Gesture::Release | Gesture::Zoom { .. } => return self.hover = AWAY,
        };
        self.hover = to;
        // A quick stroke must leave no gaps.
        let dabs = (from.distance(to).min(SIDE * 2.0) / PIECE) as u32 + 1;
        for dab in 1..=dabs {
            commands
                .push(Command::apply(self.terrain | self.fineness, from.lerp(to, dab as f32 / dabs as f32)));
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
                        pen.stroke(circle(Vec2::ZERO, 0.9), MODELS[PLAYER_MODEL + player].base, 0.08)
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
        if BOUNDS.contains(self.hover) {
            pen.stroke(footprint(self.terrain | self.fineness, self.hover), PAPER, 3.0);
        }
    }
}

pub fn paint_icon(pen: &Pen, icon: u8) {
    // A block of 64 world units is 42 wide.
    pen.at(Vec2::ZERO, 0.0, 21.0 / TILE, || match Terrain::PAINTS.get(usize::from(icon)) {
        Some(Terrain::Ground) => pen.stroke("M-26 8L6-24L27-3L0 24H-10ZM-13-5L8 16M0 24H26", PAPER, 5.0),
        Some(&terrain) => terrain::swatch(pen, terrain),
        None => BASE.draw(pen, 0, Vec2::ZERO, 0.0, TILE),
    });
}
