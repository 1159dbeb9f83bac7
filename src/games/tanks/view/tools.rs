//! The editor's toolbar, gestures and guides.

use super::actors::spawn_mark;
use super::{art, terrain};
use crate::controls::Gesture;
use crate::draw::palette::{AQUA, DANGER, PAPER};
use crate::draw::shape::{circle, segment};
use crate::draw::{Frame, Pen};
use crate::games::game::{Tool, Toolbar};
use crate::games::tanks::editor::{CLEAR, EDIT, Editor, FINE, MIRROR, NEW_STROKE, UNDO, footprint};
use crate::games::tanks::map::{BOUNDS, PADS, SIDE, SPAWNS, TILE, Terrain};
use crate::games::tanks::route::pads_reaching_base;
use crate::sim::{Command, Text, Vec2, vec2};
use crate::text;

/// The ids of the tools that are neither a terrain nor one of the editor's orders.
const SIZE: u8 = 32;
const TEST: u8 = 33;

/// In the order of [`Terrain`].
const NAMES: [Text; 7] = [
    text!("Erase", "擦除"),
    text!("Brick", "砖墙"),
    text!("Steel", "钢墙"),
    text!("Water", "水面"),
    text!("Bush", "草丛"),
    text!("Ice", "冰面"),
    text!("Base", "基地"),
];

pub struct Brush {
    terrain: u8,
    /// 0 or [`FINE`].
    fineness: u8,
    hover: Option<Vec2>,
}

impl Brush {
    pub const FIRST: Self = Self { terrain: Terrain::Brick as u8, fineness: 0, hover: None };

    pub fn toolbar(&self, editor: &Editor) -> Toolbar {
        let mut bar = Toolbar::default();
        if editor.is_testing {
            bar.tools.push(Tool::new(EDIT, text!("Back to editing", "返回编辑")));
            return bar;
        }
        for (id, name) in (0..).zip(NAMES) {
            bar.tools.push(Tool { icon: Some(id), pressed: Some(id == self.terrain), ..Tool::new(id, name) });
        }
        for (id, name, pressed) in [
            (SIZE, text!("Small", "小笔"), Some(self.fineness == FINE)),
            (MIRROR, text!("Mirror", "镜像"), Some(editor.is_mirrored)),
            (UNDO, text!("Undo", "撤销"), None),
            (CLEAR, text!("Clear", "清空"), None),
            (TEST, text!("Test", "试玩"), None),
        ] {
            let disabled = id == UNDO && !editor.can_undo();
            bar.tools.push(Tool { pressed, disabled, primary: id == TEST, ..Tool::new(id, name) });
        }
        bar
    }

    pub fn use_tool(&mut self, tool: u8, commands: &mut Vec<Command>) {
        match tool {
            SIZE => self.fineness ^= FINE,
            TEST => commands.push(Command::Proceed),
            _ if usize::from(tool) < NAMES.len() => self.terrain = tool,
            order => commands.push(Command::Order(order)),
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, commands: &mut Vec<Command>) {
        let (from, to) = match gesture {
            Gesture::Press(at) => {
                commands.push(Command::Order(NEW_STROKE));
                (at, at)
            }
            Gesture::Drag { from, to } => (from, to),
            Gesture::Hover(at) => return self.hover = Some(at),
            Gesture::Release | Gesture::Zoom { .. } => return self.hover = None,
        };
        self.hover = Some(to);
        // A quick stroke must leave no gaps.
        let dabs = (from.distance(to).min(SIDE * 2.0) / (TILE / 2.0)) as u32 + 1;
        for dab in 1..=dabs {
            commands
                .push(Command::apply(self.terrain | self.fineness, from.lerp(to, dab as f32 / dabs as f32)));
        }
    }

    /// In world units: the pads, crossed out if they are cut off, the mirror's line and the brush.
    pub fn draw_guides(&self, frame: &Frame, editor: &Editor) {
        let pen = frame.pen;
        for (index, reaches) in pads_reaching_base(&editor.draft).into_iter().enumerate() {
            pen.at(PADS[index], 0.0, TILE, || {
                if index < SPAWNS.len() {
                    spawn_mark(pen, DANGER, 0.4);
                } else {
                    pen.stroke(circle(Vec2::ZERO, 0.9), art::MODELS[index + 1].base, 0.08);
                }
                if !reaches {
                    pen.stroke("M-.7-.7L.7 .7M.7-.7L-.7 .7", DANGER, 0.26);
                }
            });
        }
        if editor.is_mirrored {
            pen.dashed(12.0, || {
                pen.stroke(segment(vec2(SIDE / 2.0, 0.0), vec2(SIDE / 2.0, SIDE)), AQUA, 2.0)
            });
        }
        if let Some(at) = self.hover.filter(|&at| BOUNDS.contains(at)) {
            pen.stroke(footprint(self.terrain | self.fineness, at), PAPER, 3.0);
        }
    }
}

pub fn paint_icon(pen: &Pen, icon: u8) {
    pen.at(Vec2::ZERO, 0.0, 21.0, || match Terrain::PAINTS.get(usize::from(icon)) {
        Some(Terrain::Ground) => {
            pen.stroke("M-.8 .25L.2-.75L.85-.1L0 .75H-.3ZM-.4-.15L.25 .5M0 .75H.8", PAPER, 0.15)
        }
        Some(&terrain) => terrain::swatch(pen, terrain),
        None => art::base(pen, true),
    });
}
