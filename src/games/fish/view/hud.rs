//! Score, growth, lives, thumb controls, hunter markers and hints. Lengths are CSS pixels.

use super::anatomy::{Face, Figure};
use super::species::SPECIES;
use super::zones::LOOKS;
use crate::controls::{Circle, Pad, thumbs};
use crate::draw::palette::{CLEAR, DANGER, GOLD, PAPER};
use crate::draw::shape::{Shape, arc, rect};
use crate::draw::{Colour, Frame, Key, Pen, Screen, Style, hud, rgb, rgba};
use crate::games::fish::hazards::STAGES_A_ZONE;
use crate::games::fish::params::LAST_STAGE;
use crate::games::fish::player::COMBO_STEPS;
use crate::games::fish::world::Sea;
use crate::sim::math::{self, PI, STEP};
use crate::sim::{PLAYERS, Rect, Vec2, grouped, vec2};
use crate::text;

const NAVY: Colour = rgb(0x08305a);
const PLATE: Colour = NAVY.fade(0.72);
/// How long each opening hint shows.
const HINT_SECONDS: f32 = 4.5;

/// How much larger than its design the HUD is drawn.
#[inline(never)]
fn scale(screen: &Screen) -> f32 {
    let room = screen.safe.size();
    math::clamp(
        (room / vec2(390.0, 400.0)).min_element(),
        0.72,
        (room / vec2(1280.0, 720.0)).min_element().max(1.0),
    )
}

/// A diver follows the finger and dashes from the corner. Rivals have a stick and a button each.
pub fn pads(sea: &Sea, screen: &Screen) -> [Option<Pad>; PLAYERS] {
    let (safe, unit) = (screen.safe, scale(screen));
    if !sea.is_duel() {
        let radius = if screen.touch { 46.0 } else { 38.0 } * unit;
        let button = Circle::new(safe.max - radius - 22.0 * unit, radius);
        return [Some(Pad { zone: screen.area(), stick: None, button }), None];
    }
    [(safe.min.x, 1.0), (safe.max.x, -1.0)].map(|(edge, inward)| {
        let at = |x: f32, y: f32| vec2(edge + inward * x * unit, safe.max.y - y * unit);
        let zone = Rect::spanning(vec2(edge, 0.0), vec2(safe.centre().x, screen.size.y));
        let button = Circle::new(at(52.0, if screen.touch { 178.0 } else { 52.0 }), 32.0 * unit);
        Some(Pad { zone, stick: Some(Circle::new(at(76.0, 76.0), 56.0 * unit)), button })
    })
}

pub fn draw(sea: &Sea, frame: &Frame) {
    let (pen, screen, unit) = (frame.pen, frame.screen, scale(frame.screen));
    // Up to the pause button, in design units.
    let width = (screen.pause_button().min.x - screen.safe.min.x) / unit;
    let top = screen.pause_button().centre().y - 38.0 * unit;
    pen.at(vec2(screen.safe.min.x, top.max(screen.safe.min.y)), 0.0, unit, || {
        if sea.is_duel() { draw_race(sea, frame, width) } else { draw_dive(sea, frame, width) }
    });
    for (index, pad) in pads(sea, screen).iter().flatten().enumerate() {
        thumbs::dash_dial(frame, index, pad.button, sea.players[index].stamina);
        if let Some(stick) = pad.stick.filter(|_| screen.touch) {
            thumbs::stick(frame, index, stick, SPECIES[index].coat.base);
        }
    }
    draw_markers(sea, frame, unit);
    draw_words(sea, frame, unit);
}

fn caption() -> Style {
    Style::label(11.0, PAPER).outlined(NAVY.fade(0.55))
}

fn draw_dive(sea: &Sea, frame: &Frame, width: f32) {
    let (pen, screen, diver) = (frame.pen, frame.screen, &sea.players[0]);
    let (full_width, is_narrow) = (screen.safe.size().x / scale(screen), width < 560.0);
    let length = if is_narrow { full_width - 176.0 } else { (width - 380.0).min(340.0) };
    let bar = if is_narrow { vec2(154.0, 76.0) } else { vec2((full_width - length) / 2.0, 28.0) };

    let (score, room) = (grouped(sea.score), if is_narrow { width - 120.0 } else { bar.x - 50.0 });
    let style = Style::title(if is_narrow { 26.0 } else { 32.0 }, PAPER).outlined(NAVY);
    pen.text(&score, vec2(22.0, 38.0), style.fitted(&score, room));
    hud::hearts(pen, vec2(width - 80.0, 38.0), sea.lives, 1.1);
    if diver.combo > 1 {
        pen.fill(rect(20.0, 66.0, 112.0, 30.0, 15.0), PLATE);
        pen.text(&format!("×{}", diver.combo), vec2(32.0, 81.0), Style::title(17.0, GOLD));
        pen.text(screen.say(text!("Combo", "连击")), vec2(66.0, 77.0), Style::label(9.5, PAPER));
        let left = diver.combo_left as f32 / COMBO_STEPS as f32;
        hud::meter(pen, Rect::new(66.0, 86.0, 52.0, 3.5), left, GOLD, rgba(0xffffff30));
    }

    let (own, start, goal) = (diver.body.radius, sea.params.start_radius, sea.params.stage_radius);
    draw_bar(frame, 0, bar, length, math::progress(own * own, start * start, goal * goal));
    let name = screen.say(LOOKS[sea.zone() as usize].name);
    let stage = if sea.stage > LAST_STAGE {
        text!("Stage {0}", "第{0}关")
    } else {
        text!("Stage {0}/12", "第{0}/12关")
    };
    let stage = stage.fill(screen.lang, &[&grouped(sea.stage)]);
    pen.text(name, bar + vec2(0.0, 29.0), caption().fitted(name, length * 0.47));
    pen.text(&stage, bar + vec2(length, 29.0), caption().right().fitted(&stage, length * 0.47));
}

fn draw_race(sea: &Sea, frame: &Frame, width: f32) {
    let (length, target) = ((width / 2.0 - 48.0).min(340.0), sea.params.target as u32);
    for (index, player) in sea.players.iter().enumerate() {
        let at = vec2([26.0, width - 22.0 - length][index], 26.0);
        draw_bar(frame, index, at, length, math::progress(player.meals as f32, 0.0, sea.params.target));
        let mut style = Style::title(22.0, SPECIES[index].coat.base).outlined(NAVY);
        style.align = index as f32;
        frame.pen.text(&format!("{}/{target}", player.meals), at + vec2(length * style.align, 36.0), style);
    }
}

/// A bar with a player swimming along it.
fn draw_bar(frame: &Frame, player: usize, at: Vec2, length: f32, amount: f32) {
    let (pen, area) = (frame.pen, Rect::new(at.x, at.y, length, 10.0));
    pen.fill(Shape::Rect { area: area.grown(3.0), corner: 8.0 }, PLATE);
    hud::meter(pen, area, amount, SPECIES[player].coat.base, CLEAR);
    let swimmer = Figure::new(player, Face::Calm, at + vec2(length * amount, 5.0), 0.0, 8.0 + 4.0 * amount);
    Figure { beat: frame.time, ..swimmer }.stamp(pen, pen.density(), 1.0, 1.0);
}

/// Points at each hunter that is out of view, pulsing faster as it nears.
fn draw_markers(sea: &Sea, frame: &Frame, unit: f32) {
    let (pen, span, size) = (frame.pen, frame.span(), unit * 0.8);
    for (_, fish) in sea.living().filter(|(_, fish)| fish.is_hunter && !span.contains(fish.body.at)) {
        let place = frame.camera.to_screen(fish.body.at);
        let at = frame.screen.safe.grown(-42.0 * size).hold(place);
        let is_near = fish.body.at.distance(sea.middle()) < sea.params.sight * 0.8;
        let pulse = math::wrap(frame.time * if is_near { 2.8 } else { 1.4 }, 1.0);
        pen.at(at, math::angle_of(place - at), size, || {
            pen.stroke(
                arc(Vec2::ZERO, 28.0 + 18.0 * pulse, PI - 1.0, PI + 1.0),
                DANGER.fade(1.0 - pulse),
                4.0,
            );
            pen.sprite(Key::new("hunter pin"), Rect::new(-28.0, -28.0, 70.0, 56.0), &paint_pin);
        });
        pen.at(at, 0.0, size, || {
            pen.fill("M-15-1Q0 3 15-1Q13 16 0 16Q-13 16-15-1Z", rgb(0x33081f));
            pen.fill(
                "M-14-.6L-10 8L-7 .8L-3.5 9L0 1.2L3.5 9L7 .8L10 8L14-.6Q0 2-14-.6ZM-14-14L-3-7Q-12-2-14-14ZM14-14L3-7Q12-2 14-14Z",
                PAPER,
            );
        });
    }
}

fn paint_pin(pen: &Pen) {
    const PIN: &str = "M38 0L16 18A24 24 0 1 1 16-18Z";
    pen.stroke(PIN, NAVY, 6.0);
    pen.fill(PIN, DANGER);
    pen.stroke(PIN, PAPER, 2.5);
}

/// A banner opens each stage, and three hints open the first.
fn draw_words(sea: &Sea, frame: &Frame, unit: f32) {
    let (screen, look, age) = (frame.screen, &LOOKS[sea.zone() as usize], sea.stage_age as f32 * STEP);
    if sea.outcome.is_some() {
        return;
    }
    let (headline, caption, number) = match (sea.is_duel(), (sea.stage - 1) % STAGES_A_ZONE) {
        (true, _) => (
            text!("Duel", "对决"),
            text!("First to eat {0} fish wins", "先吃到{0}条鱼者获胜"),
            sea.params.target as u32,
        ),
        (_, 0) => (look.name, look.warning, 0),
        _ => (text!("Stage {0}", "第{0}关"), text!("Score ×{0}", "得分 ×{0}"), sea.stage),
    };
    let say = |words: crate::sim::Text| {
        words.fill(screen.lang, &[&grouped(number), &screen.keys[0], &screen.keys[1], &screen.keys[2]])
    };
    hud::banner(frame, &say(headline), &say(caption), age);

    let eat = text!("Eat round eyes. Flee from fangs.", "吃圆眼睛的鱼，躲开尖牙。");
    let hints = match (sea.is_duel(), screen.touch) {
        (true, _) => [
            if screen.touch {
                text!("Gold has the left half, pink the right", "金鱼用左半屏，粉鱼用右半屏")
            } else {
                text!("Gold: {1}. Pink: {3}", "金鱼：{1}　粉鱼：{3}")
            },
            eat,
            text!("The larger of you can eat the smaller", "大的可以吃掉小的"),
        ],
        (_, true) => [
            text!("Hold a finger where you want to swim", "按住想游去的方向"),
            eat,
            text!("A second finger dashes", "用第二根手指冲刺"),
        ],
        _ => [
            text!("Swim with the mouse or {1}", "用鼠标或 {1} 游动"),
            eat,
            text!("Hold the mouse button or {2} to dash", "按住鼠标或 {2} 冲刺"),
        ],
    };
    if let Some(&hint) = hints.get((age / HINT_SECONDS) as usize).filter(|_| sea.stage == 1) {
        let shown = math::wrap(age, HINT_SECONDS);
        let thumbs = if sea.is_duel() && screen.touch { 240.0 } else { 150.0 };
        let above_thumbs = if screen.safe.size().x < 700.0 { thumbs } else { 70.0 } * unit;
        let y = (screen.safe.max.y - above_thumbs).max(screen.safe.centre().y + 50.0);
        hud::hint(frame, &say(hint), y, shown.min(HINT_SECONDS - shown) * 4.0);
    }
}
