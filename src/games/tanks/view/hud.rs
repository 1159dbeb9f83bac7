//! The figures round the field, the thumb controls, banners and hints. Lengths are CSS pixels.

use super::art::{self, MODELS, PLAYER_MODEL};
use super::plan::{Arrangement, PANEL_SIZE, Plan};
use crate::controls::thumbs;
use crate::draw::palette::{EDGE, GOLD, INK, MUTED, PAPER};
use crate::draw::shape::{Shape, rect};
use crate::draw::{Colour, Frame, Key, Pen, Style, hud, rgb};
use crate::games::tanks::GAME;
use crate::games::tanks::battle::Battle;
use crate::games::tanks::powers::PICKUP_LIFE;
use crate::games::tanks::tank::Kind;
use crate::games::tanks::world::Tanks;
use crate::sim::math::{self, TAU};
use crate::sim::{Outcome, Rect, STEP, Text, Vec2, grouped, vec2};
use crate::text;

const HINT_SECONDS: f32 = 3.5;
const STAGE: Text = text!("Stage", "关卡");
const SCORE: Text = text!("Score", "得分");
const CANNON: Text = text!("Cannon", "火炮");
const INCOMING: Text = text!("Incoming", "来袭");
const KIND_NAMES: [Text; 4] =
    [text!("Basic", "普通"), text!("Fast", "快速"), text!("Power", "重炮"), text!("Armor", "装甲")];

/// The backdrop, the panels and the frame of the field.
pub fn draw_surround(frame: &Frame, plan: &Plan) {
    let (screen, field) = (frame.screen, plan.field);
    let mut key = Key::new("tanks surround").with(plan.arrangement as u32);
    for edge in [field.min, field.max, plan.wings[1].max] {
        key = key.with(edge.x.to_bits()).with(edge.y.to_bits());
    }
    frame.pen.layer(key, screen.area(), &|pen| {
        let reach = screen.size.max_element() * 0.6;
        pen.shade(screen.area(), &pen.radial(field.centre(), 100.0, reach, &[rgb(0x18213c), INK]));
        let rim = (field.size().x * 0.01).min(7.0);
        pen.fill(Shape::Rect { area: field.grown(rim), corner: rim + 3.0 }, rgb(0x39466a));
        pen.stroke(field, INK, 3.0);
        let panels = match plan.arrangement {
            Arrangement::Panels => plan.wings.as_slice(),
            Arrangement::Stack => &[queue_strip(plan), plan.wings[1]],
            _ => &[],
        };
        panels.iter().for_each(|&panel| hud::panel(pen, panel));
    });
}

pub fn draw(frame: &Frame, world: &Tanks, plan: &Plan) {
    let (pen, battle) = (frame.pen, &world.battle);
    let sheet = Sheet { frame, battle };
    match plan.arrangement {
        Arrangement::Bare => return introduce_editor(frame, world, plan),
        Arrangement::Stack => sheet.stack(plan),
        Arrangement::Sides => sheet.sides(plan),
        Arrangement::Panels => {
            let [left, right] = plan.wings;
            let scale = left.size().y / PANEL_SIZE.y;
            let width = left.size().x / scale - 40.0;
            pen.at(left.min + vec2(20.0 * scale, 0.0), 0.0, scale, || sheet.own_panel(world, width));
            pen.at(right.min + vec2(20.0 * scale, 0.0), 0.0, scale, || sheet.enemy_panel(width));
        }
    }
    for (player, tank) in battle.players().iter().enumerate() {
        let Some((pad, stick)) = plan.pads[player].and_then(|pad| Some((pad, pad.stick?))) else { continue };
        let loaded = 1.0 - math::progress(tank.reload as f32, 0.0, tank.reload_time(&battle.params) as f32);
        let accent = MODELS[PLAYER_MODEL + player].base;
        thumbs::four_way_stick(frame, player, stick, accent);
        thumbs::fire_button(frame, player, pad.button, loaded, accent);
    }
    announce(frame, world, plan);
}

/// `bar` cut into `full` parts, with the first `count` lit.
pub fn pips(pen: &Pen, bar: Rect, count: u32, full: u32, colour: Colour) {
    let pitch = (bar.size().x + 2.0) / full as f32;
    for index in 0..full {
        let pip = rect(bar.min.x + pitch * index as f32, bar.min.y, pitch - 2.0, bar.size().y, 2.0);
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
            vec2(left, pause.centre().y),
            Style::title(26.0, PAPER).fitted(heading, room),
        );
    }
    if world.editing().is_some_and(|editor| !editor.can_undo()) {
        let advice = text!("Drag to paint, then press Test", "拖动绘制，再按试玩");
        hud::hint(frame, screen.say(advice), plan.field.centre().y, 1.0);
    }
}

fn announce(frame: &Frame, world: &Tanks, plan: &Plan) {
    let (screen, battle) = (frame.screen, &world.battle);
    let age = battle.clock as f32 * STEP;
    if battle.outcome.is_none() {
        let stage = GAME.level_name.fill(screen.lang, &[&grouped(battle.level)]);
        hud::banner(frame, &stage, screen.say(world.stage_name()), age);
        if battle.level == 1 && world.editor.is_none() {
            teach(frame, battle, plan, age);
        }
    } else if battle.outcome == Some(Outcome::Won) {
        hud::banner(frame, screen.say(text!("Stage clear", "过关")), "", age);
        let radius = plan.field.size().x * 0.042;
        let first = hud::banner_centre(frame) + vec2(-2.35, 2.6) * radius;
        frame.pen.faded((age - 0.2).min(hud::BANNER_SECONDS - age) * 3.0, || {
            hud::stars(frame.pen, first, battle.stars().min((age * 3.0) as u32), radius);
        });
    }
}

/// The controls, then the aim, and later the first power-up: each for [`HINT_SECONDS`].
fn teach(frame: &Frame, battle: &Battle, plan: &Plan, age: f32) {
    let screen = frame.screen;
    let (advice, shown) = match battle.pickups.first() {
        Some(pickup) if battle.players()[0].cannon == 0 => {
            (text!("Drive over the power-up", "驶过道具即可拾取"), (PICKUP_LIFE - pickup.left) as f32 * STEP)
        }
        _ if age > HINT_SECONDS => (text!("Guard the gold tower", "守住金色高塔"), age - HINT_SECONDS),
        _ if screen.touch => return,
        _ if battle.crew > 1 => {
            (text!("Green: {0}, {1}. Orange: {2}, {3}", "绿：{0}、{1}　橙：{2}、{3}"), age)
        }
        _ => (text!("{0} to move, {1} to fire", "{0} 移动，{1} 开火"), age),
    };
    let y = math::lerp(plan.field.min.y, plan.field.max.y, 0.62);
    let keys = &screen.keys;
    let advice = advice.fill(screen.lang, &[&keys[0], &keys[1], &keys[2], &keys[3]]);
    hud::hint(frame, &advice, y, shown.min(HINT_SECONDS - shown) * 4.0);
}

fn queue_strip(plan: &Plan) -> Rect {
    let (above, below) = (plan.wings[0], plan.wings[1]);
    let height = if above.size().y > 125.0 { 44.0 } else { 32.0 };
    Rect::new(below.min.x, above.max.y - height - 9.0, below.size().x, height)
}

/// The pieces that the arrangements are made of.
struct Sheet<'a> {
    frame: &'a Frame<'a>,
    battle: &'a Battle,
}

impl Sheet<'_> {
    fn stack(&self, plan: &Plan) {
        let (pause, strip, deck) = (self.frame.screen.pause_button(), queue_strip(plan), plan.wings[1]);
        let (x, y, hearts) = (deck.min.x + 12.0, pause.centre().y, pause.min.x - 74.0);
        self.label(STAGE, x, y - 16.0);
        self.stage(x, y + 8.0, 24.0);
        self.label(SCORE, x + 66.0, y - 16.0);
        self.score(x + 66.0, y + 8.0, 24.0, hearts - x - 84.0);
        hud::hearts(self.frame.pen, vec2(hearts, y), self.battle.lives, 1.0);
        let middle = strip.centre().y;
        let used = self.label(INCOMING, x, middle) + 8.0;
        self.number(self.battle.spawner.incoming().len() as u32, x + used, middle, Style::title(14.0, PAPER));
        let queue = Rect { min: vec2(x + used + 26.0, strip.min.y + 3.0), max: strip.max - vec2(6.0, 3.0) };
        self.queue(queue, queue.size().y);
        let used = self.label(CANNON, x, deck.min.y + 18.0);
        self.cannons(x + used + 18.0, deck.min.y + 18.0, 8.0, vec2(66.0, 0.0));
        self.best(deck.max.x - 12.0, deck.min.y + 18.0, 1.0);
    }

    fn sides(&self, plan: &Plan) {
        let [left, right] = plan.wings;
        let (x, y, room) = (left.min.x + 12.0, left.min.y, left.size().x - 20.0);
        let used = self.label(STAGE, x, y + 22.0);
        self.stage(x + used + 8.0, y + 22.0, 16.0);
        self.score(x, y + 50.0, 24.0, room);
        hud::hearts(self.frame.pen, vec2(x + 10.0, y + 82.0), self.battle.lives, 1.0);
        let (across, down) =
            if room > 150.0 { (96.0, 82.0 - 9.0 * (self.battle.crew - 1) as f32) } else { (8.0, 106.0) };
        self.cannons(x + across, y + down, 8.0, vec2(0.0, 18.0));
        let x = right.min.x + 8.0;
        if room > 130.0 {
            self.label(INCOMING, x, y + 22.0);
        }
        self.number(self.battle.spawner.incoming().len() as u32, x, y + 46.0, Style::title(22.0, PAPER));
        let bottom = if self.frame.screen.touch { y + 100.0 } else { right.max.y };
        self.queue(Rect { min: vec2(x - 4.0, y + 68.0), max: vec2(right.max.x - 6.0, bottom) }, 30.0);
    }

    /// In the units of [`PANEL_SIZE`], from the left margin.
    fn own_panel(&self, world: &Tanks, width: f32) {
        let (pen, battle) = (self.frame.pen, self.battle);
        self.label(STAGE, 0.0, 29.0);
        self.stage(0.0, 69.0, 44.0);
        pen.text(
            self.frame.screen.say(world.stage_name()),
            vec2(0.0, 109.0),
            Style::label(11.0, rgb(0x8fe060)),
        );
        self.section(SCORE, 135.0, width);
        self.score(0.0, 199.0, 32.0, width);
        self.best(0.0, 235.0, 0.0);
        self.section(text!("Your tank", "你的坦克"), 261.0, width);
        let share = width / battle.crew as f32;
        for (player, tank) in battle.players().iter().enumerate() {
            let (model, x) = (PLAYER_MODEL + player, share * (player as f32 + 0.5));
            pen.at(vec2(x - 6.0, 366.0), 0.0, (share * 0.36).min(50.0), || {
                pen.layer(Key::new("portrait").with(model as u32), Rect::around(Vec2::ZERO, 1.7), &|pen| {
                    pen.halo(Vec2::ZERO, 1.7, MODELS[model].base, 0.45);
                    art::paint_tank(pen, model, 0);
                });
            });
            let full = tank.kind.health(&battle.params);
            pips(pen, Rect::new(x - 38.0, 432.0, 76.0, 8.0), tank.health, full, MODELS[model].base);
        }
        self.label(text!("Lives", "生命"), 0.0, 477.0);
        hud::hearts(pen, vec2(width - 62.0, 477.0), battle.lives, 1.0);
        self.label(CANNON, 0.0, 513.0);
        let others = (battle.crew - 1) as f32;
        self.cannons(width - 62.0, 513.0 - others * 8.0, 10.5, vec2(0.0, 22.0));
        self.section(text!("Base", "基地"), 545.0, width);
        pen.at(vec2(28.0, 632.0), 0.0, 32.0, || art::base(pen, battle.base_health > 0));
        self.fraction(battle.base_health, battle.full_base_health(), vec2(76.0, 618.0), 24.0);
        pips(
            pen,
            Rect::new(76.0, 642.0, width - 76.0, 12.0),
            battle.base_health,
            battle.full_base_health(),
            GOLD,
        );
    }

    fn enemy_panel(&self, width: f32) {
        let (pen, screen, spawner) = (self.frame.pen, self.frame.screen, &self.battle.spawner);
        self.label(INCOMING, 0.0, 29.0);
        self.fraction(spawner.incoming().len() as u32, spawner.roster.len() as u32, vec2(0.0, 69.0), 44.0);
        let cell = (width / 5.0).min(48.0);
        self.queue(Rect::new(0.0, 108.0, width + 1.0, 150.0), cell);
        self.section(text!("Destroyed", "已击毁"), 261.0, width);
        for kind in Kind::ENEMIES {
            let (row, y) = (kind as usize, 333.0 + kind as u8 as f32 * 58.0);
            let count = self.battle.destroyed[row];
            self.icon(kind, vec2(22.0, y), 21.0, 0.0);
            pen.text(screen.say(KIND_NAMES[row]), vec2(68.0, y - 9.0), Style::label(12.0, MODELS[row].lit));
            self.number(kind.points(), 68.0, y + 10.0, Style::label(10.0, MUTED));
            self.number(count, width, y, Style::title(22.0, if count > 0 { PAPER } else { MUTED }).right());
        }
        self.section(text!("Controls", "操作"), 545.0, width);
        let crew = self.battle.crew;
        let pitch = ((width - 44.0) / crew as f32).min(92.0);
        for (index, keys) in screen.keys.iter().take(crew * 2).enumerate() {
            let cap =
                Rect::new((index / 2) as f32 * pitch, 597.0 + (index % 2) as f32 * 38.0, pitch - 8.0, 28.0);
            let colour = if crew == 1 { PAPER } else { MODELS[PLAYER_MODEL + index / 2].base };
            pen.fill(Shape::Rect { area: cap, corner: 7.0 }, INK);
            pen.text(keys, cap.centre(), Style::label(11.0, colour).centred().fitted(keys, pitch - 16.0));
        }
        self.label(text!("Move", "移动"), pitch * crew as f32 + 4.0, 611.0);
        self.label(text!("Fire", "开火"), pitch * crew as f32 + 4.0, 649.0);
    }

    #[inline(never)]
    fn label(&self, text: Text, x: f32, y: f32) -> f32 {
        self.frame.pen.text(self.frame.screen.say(text), vec2(x, y), Style::label(10.0, MUTED))
    }

    #[inline(never)]
    fn number(&self, number: u32, x: f32, y: f32, style: Style) -> f32 {
        self.frame.pen.text(&grouped(number), vec2(x, y), style)
    }

    #[inline(never)]
    fn section(&self, heading: Text, y: f32, width: f32) {
        self.frame.pen.fill(Rect::new(0.0, y, width, 1.5), EDGE);
        self.label(heading, 0.0, y + 28.0);
    }

    fn fraction(&self, count: u32, total: u32, at: Vec2, size: f32) {
        let used = self.number(count, at.x, at.y, Style::title(size, PAPER));
        let rest = ["/ ", &grouped(total)].concat();
        self.frame.pen.text(&rest, at + vec2(used + 10.0, size / 2.0 - 9.0), Style::title(18.0, MUTED));
    }

    fn stage(&self, x: f32, y: f32, size: f32) {
        self.frame.pen.text(&format!("{:02}", self.battle.level), vec2(x, y), Style::title(size, PAPER));
    }

    fn score(&self, x: f32, y: f32, size: f32, room: f32) {
        let score = self.battle.score;
        self.number(score, x, y, Style::title(size, GOLD).fitted(&grouped(score), room.max(20.0)));
    }

    fn best(&self, x: f32, y: f32, align: f32) {
        let screen = self.frame.screen;
        if screen.best > 0 {
            let best = text!("Best {0}", "最高 {0}").fill(screen.lang, &[&grouped(screen.best)]);
            let mut style = Style::label(10.0, MUTED);
            style.align = align;
            self.frame.pen.text(&best, vec2(x, y), style);
        }
    }

    /// Each player's stars, `apart` from the last's.
    fn cannons(&self, x: f32, y: f32, radius: f32, apart: Vec2) {
        for (player, tank) in self.battle.players().iter().enumerate() {
            hud::stars(self.frame.pen, vec2(x, y) + apart * player as f32, tank.cannon, radius);
        }
    }

    /// As many of the tanks to come as fit `area`, in square cells.
    fn queue(&self, area: Rect, cell: f32) {
        let fit = (area.size() / cell + 0.01).floor().max(Vec2::ONE);
        let columns = fit.x as usize;
        for (index, &kind) in self.battle.spawner.incoming().iter().take(columns * fit.y as usize).enumerate()
        {
            let place = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.56);
            self.icon(kind, area.min + place * cell, cell * 0.36, -TAU / 4.0);
        }
    }

    fn icon(&self, kind: Kind, at: Vec2, unit: f32, angle: f32) {
        let (pen, key) = (self.frame.pen, Key::new("tank icon").with(kind as u32).with(angle.to_bits()));
        pen.at(at, angle, unit, || {
            pen.layer(key, Rect::around(Vec2::ZERO, 1.5), &|pen| art::paint_tank(pen, kind as usize, 0));
        });
    }
}
