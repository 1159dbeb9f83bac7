//! The figures round the field. Each part of a [`Plan`] has a table that says what goes where in it.

use self::Anchor::{After, Left, Right};
use self::Item::*;
use super::actors::{draw_base, model_of};
use super::art::{MODELS, PLAYER_MODEL, PORTRAIT, TANK_ICON};
use super::hud::pips;
use super::plan::{Arrangement, PANEL_SIZE, Plan};
use crate::draw::palette::{EDGE, GOLD, INK, MUTED, PAPER};
use crate::draw::shape::rect;
use crate::draw::{Colour, Frame, Style, hud, rgb};
use crate::games::tanks::tank::Kind;
use crate::games::tanks::world::Tanks;
use crate::sim::math::TAU;
use crate::sim::{Text, Vec2, grouped, vec2};
use crate::text;

#[derive(Clone, Copy)]
enum Item {
    Caption(&'static Text),
    Line,
    Stage,
    StageName,
    Score,
    Best,
    Hearts,
    /// Each player's stars, one over the other.
    Cannons,
    Portraits,
    Base,
    BaseHealth,
    FullBaseHealth,
    BaseBar,
    Incoming,
    /// How many the stage sends in all.
    Roster,
    /// As many of the tanks to come as fit above the foot of the part.
    Queue,
    /// A [`KIND`] for each kind of enemy.
    Kinds,
    KindIcon,
    KindName,
    KindPoints,
    KindKills,
    MoveKeys,
    FireKeys,
}

/// What an item's x is measured from. Text that is on the right edge ends there.
#[derive(Clone, Copy)]
enum Anchor {
    Left,
    Right,
    /// The end of the last text.
    After,
}

/// An item, its anchor, its x, the y of its middle, and its size.
struct Row(Item, Anchor, i8, i16, u8);

const STAGE: Item = Caption(&text!("Stage", "关卡"));
const SCORE: Item = Caption(&text!("Score", "得分"));
const CANNON: Item = Caption(&text!("Cannon", "火炮"));
const INCOMING: Item = Caption(&text!("Incoming", "来袭"));
static KIND_NAMES: [Text; 4] =
    [text!("Basic", "普通"), text!("Fast", "快速"), text!("Power", "重炮"), text!("Armor", "装甲")];

// Full panels, in the units of `PANEL_SIZE`.
const OWN_PANEL: &[Row] = &[
    Row(STAGE, Left, 0, 29, 10),
    Row(Stage, Left, 0, 69, 44),
    Row(StageName, Left, 0, 109, 11),
    Row(Line, Left, 0, 135, 0),
    Row(SCORE, Left, 0, 163, 10),
    Row(Score, Left, 0, 199, 32),
    Row(Best, Left, 0, 235, 10),
    Row(Line, Left, 0, 261, 0),
    Row(Caption(&text!("Your tank", "你的坦克")), Left, 0, 289, 10),
    Row(Portraits, Left, 0, 366, 50),
    Row(Caption(&text!("Lives", "生命")), Left, 0, 477, 10),
    Row(Hearts, Right, -62, 477, 0),
    Row(CANNON, Left, 0, 516, 10),
    Row(Cannons, Right, -62, 516, 21),
    Row(Line, Left, 0, 545, 0),
    Row(Caption(&text!("Base", "基地")), Left, 0, 573, 10),
    Row(Base, Left, 28, 632, 0),
    Row(BaseHealth, Left, 76, 618, 24),
    Row(FullBaseHealth, After, 10, 621, 18),
    Row(BaseBar, Left, 76, 642, 12),
];
const ENEMY_PANEL: &[Row] = &[
    Row(INCOMING, Left, 0, 29, 10),
    Row(Incoming, Left, 0, 69, 44),
    Row(Roster, After, 10, 82, 18),
    Row(Queue, Left, 0, 126, 31),
    Row(Line, Left, 0, 261, 0),
    Row(Caption(&text!("Destroyed", "已击毁")), Left, 0, 289, 10),
    Row(Kinds, Left, 0, 333, 58),
    Row(Line, Left, 0, 545, 0),
    Row(Caption(&text!("Controls", "操作")), Left, 0, 573, 10),
    Row(MoveKeys, Left, 0, 611, 11),
    Row(Caption(&text!("Move", "移动")), After, 4, 611, 10),
    Row(FireKeys, Left, 0, 649, 11),
    Row(Caption(&text!("Fire", "开火")), After, 4, 649, 10),
];
const KIND: &[Row] = &[
    Row(KindIcon, Left, 22, 0, 21),
    Row(KindName, Left, 68, -9, 12),
    Row(KindPoints, Left, 68, 10, 10),
    Row(KindKills, Right, 0, 0, 22),
];

// Narrow sides. Where room is short, the cannons go under the hearts and the first caption is left out.
const OWN_SIDE: &[Row] = &[
    Row(STAGE, Left, 0, 22, 10),
    Row(Stage, After, 8, 22, 16),
    Row(Score, Left, 0, 50, 24),
    Row(Hearts, Left, 10, 82, 0),
];
const BESIDE_HEARTS: &[Row] = &[Row(Cannons, Left, 96, 82, 16)];
const UNDER_HEARTS: &[Row] = &[Row(Cannons, Left, 8, 110, 16)];
const ENEMY_SIDE: &[Row] =
    &[Row(INCOMING, Left, 4, 22, 10), Row(Incoming, Left, 4, 46, 22), Row(Queue, Left, 0, 84, 30)];

// An upright screen. The header ends short of the hearts.
const HEADER: &[Row] = &[
    Row(STAGE, Left, 0, -16, 10),
    Row(Stage, Left, 0, 8, 24),
    Row(SCORE, Left, 66, -16, 10),
    Row(Score, Left, 66, 8, 24),
    Row(Hearts, Right, 18, 0, 0),
];
const STRIP: &[Row] =
    &[Row(INCOMING, Left, 0, 0, 10), Row(Incoming, After, 8, 0, 14), Row(Queue, Left, 110, 0, 36)];
const DECK: &[Row] =
    &[Row(CANNON, Left, 0, 18, 10), Row(Cannons, After, 18, 18, 15), Row(Best, Right, 0, 18, 10)];

pub fn draw(frame: &Frame, world: &Tanks, plan: &Plan) {
    let [first, second] = &plan.wings;
    let part = |rows, x, y, right, foot| Part::draw(frame, world, rows, vec2(x, y), right, foot, plan.scale);
    match plan.arrangement {
        Arrangement::Bare => {}
        Arrangement::Panels => {
            let margin = 20.0 * plan.scale;
            part(OWN_PANEL, first.min.x + margin, first.min.y, first.max.x - margin, 0.0);
            part(ENEMY_PANEL, second.min.x + margin, first.min.y, second.max.x - margin, 260.0);
        }
        Arrangement::Sides => {
            let (x, y, right) = (first.min.x + 12.0, first.min.y, first.max.x - 8.0);
            part(OWN_SIDE, x, y, right, 0.0);
            part(if right - x > 150.0 { BESIDE_HEARTS } else { UNDER_HEARTS }, x, y, right, 0.0);
            let rows = if right - x > 130.0 { ENEMY_SIDE } else { &ENEMY_SIDE[1..] };
            let foot = if frame.screen.touch { 100.0 } else { PANEL_SIZE.y.min(second.max.y - y) };
            part(rows, second.min.x + 4.0, y, second.max.x - 6.0, foot);
        }
        Arrangement::Stack => {
            let (x, right, pause) = (first.min.x + 12.0, first.max.x - 12.0, frame.screen.pause_button());
            let half = (first.max.y - first.min.y) / 2.0;
            part(HEADER, x, pause.min.y + 22.0, pause.min.x - 92.0, 0.0);
            part(STRIP, x, first.min.y + half, right, half - 3.0);
            part(DECK, x, second.min.y, right, 0.0);
        }
    }
}

/// One part of the screen as it is filled, in its own units.
struct Part<'a> {
    frame: &'a Frame<'a>,
    world: &'a Tanks,
    width: f32,
    foot: f32,
    /// The place and size of the present item.
    at: Vec2,
    size: f32,
    /// Where the last text ended.
    end: f32,
}

impl Part<'_> {
    /// `origin` and `right` are in CSS pixels.
    fn draw(frame: &Frame, world: &Tanks, rows: &[Row], origin: Vec2, right: f32, foot: f32, scale: f32) {
        let mut part = Part {
            frame,
            world,
            width: (right - origin.x) / scale,
            foot,
            at: Vec2::ZERO,
            size: 0.0,
            end: 0.0,
        };
        frame.pen.at(origin, 0.0, scale, || part.fill(rows, 0.0, Kind::Basic));
    }

    fn fill(&mut self, rows: &[Row], top: f32, kind: Kind) {
        for &Row(item, anchor, x, y, size) in rows {
            let from = match anchor {
                Left => 0.0,
                Right => self.width,
                After => self.end,
            };
            (self.at, self.size) = (vec2(from + f32::from(x), top + f32::from(y)), size.into());
            self.show(item, kind);
        }
    }

    fn show(&mut self, item: Item, kind: Kind) {
        let (pen, screen, battle) = (self.frame.pen, self.frame.screen, &self.world.battle);
        let (at, size, width, incoming) =
            (self.at, self.size, self.width, battle.spawner.roster.len() as u32);
        match item {
            Caption(&text) => self.say(text, MUTED),
            Line => pen.fill(rect(0.0, at.y, width, 1.5, 0.0), EDGE),
            Stage => self.number(if battle.level < 10 { "0" } else { "" }, battle.level, PAPER),
            StageName => self.say(self.world.stage_name(), rgb(0x8fe060)),
            Score => self.number("", battle.score, GOLD),
            Best if screen.best == 0 => {}
            Best => {
                let best = text!("Best {0}", "最高 {0}").fill(screen.lang, &[&grouped(screen.best)]);
                self.write(&best, Style::label(size, MUTED));
            }
            Hearts => hud::hearts(pen, at, battle.lives, 1.0),
            Cannons => {
                let mut y = at.y - (battle.crew - 1) as f32 * size * 0.5;
                for tank in battle.players() {
                    hud::stars(pen, vec2(at.x, y), tank.cannon.into(), size * 0.5);
                    y += size;
                }
            }
            Portraits => {
                let share = width / battle.crew as f32;
                let mut x = share / 2.0;
                for tank in battle.players() {
                    let model = model_of(tank);
                    PORTRAIT.draw(pen, model, vec2(x - 6.0, at.y), 0.0, size.min(share * 0.36));
                    let bar = vec2(x - 38.0, at.y + 66.0);
                    pips(pen, bar, vec2(76.0, 8.0), tank.health, tank.full_health, MODELS[model].base);
                    x += share;
                }
            }
            Base => draw_base(pen, battle, at),
            BaseHealth => self.number("", battle.base_health, PAPER),
            FullBaseHealth => self.number("/ ", battle.full_base_health, MUTED),
            BaseBar => {
                pips(pen, at, vec2(width - at.x, size), battle.base_health, battle.full_base_health, GOLD)
            }
            Incoming => self.number("", incoming, PAPER),
            Roster => self.number("/ ", incoming + battle.spawner.sent, MUTED),
            Queue => self.queue(&battle.spawner.roster),
            Kinds => {
                for &kind in Kind::ENEMIES {
                    self.fill(KIND, at.y + f32::from(kind as u8) * size, kind);
                }
            }
            KindIcon => TANK_ICON.draw(pen, kind as usize, at, 0.0, size),
            KindName => self.say(KIND_NAMES[kind as usize], MODELS[kind as usize].lit),
            KindPoints => self.write(&grouped(kind.points()), Style::label(size, MUTED)),
            KindKills => {
                let kills = battle.destroyed[kind as usize];
                self.number("", kills, if kills > 0 { PAPER } else { MUTED });
            }
            MoveKeys => self.key_caps(0),
            FireKeys => self.key_caps(1),
        }
    }

    fn queue(&self, roster: &[Kind]) {
        let Self { mut at, size, width, foot, .. } = *self;
        let (left, least) = (at.x, size.min((foot - at.y) * 2.0));
        let cell = (width - left) / ((width - left) / least).floor().max(1.0);
        for &kind in roster.iter().rev() {
            let middle = vec2(at.x + cell / 2.0, at.y + cell * 0.06);
            TANK_ICON.draw(self.frame.pen, kind as usize, middle, -TAU / 4.0, least * 0.38);
            at.x += cell;
            if at.x > width - 1.0 {
                at = vec2(left, at.y + cell);
            }
            if at.y + least / 2.0 > foot + 1.0 {
                break;
            }
        }
    }

    /// Each player's keys for one action, side by side.
    fn key_caps(&mut self, action: usize) {
        let (pen, crew, y) = (self.frame.pen, self.world.battle.crew, self.at.y);
        let pitch = ((self.width - 44.0) / crew as f32).min(92.0);
        self.end = 0.0;
        for player in 0..crew {
            let keys = &self.frame.screen.keys[player * 2 + action];
            let colour = if crew == 1 { PAPER } else { MODELS[PLAYER_MODEL + player].base };
            pen.fill(rect(self.end, y - 14.0, pitch - 8.0, 28.0, 7.0), INK);
            let style = Style::label(self.size, colour).centred().fitted(keys, pitch - 16.0);
            pen.text(keys, vec2(self.end + pitch / 2.0 - 4.0, y), style);
            self.end += pitch;
        }
    }

    fn say(&mut self, text: Text, colour: Colour) {
        self.write(self.frame.screen.say(text), Style::label(self.size, colour));
    }

    fn number(&mut self, prefix: &str, number: u32, colour: Colour) {
        self.write(&[prefix, &grouped(number)].concat(), Style::title(self.size, colour));
    }

    fn write(&mut self, text: &str, style: Style) {
        let room = self.width - self.at.x;
        let style = if room == 0.0 { style.right() } else { style.fitted(text, room.max(40.0)) };
        self.end = self.at.x + self.frame.pen.text(text, self.at, style);
    }
}
