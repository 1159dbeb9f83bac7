//! Score, growth, lives, thumb controls, hunter markers and hints. Lengths are CSS pixels.

use super::anatomy::Figure;
use super::art::{BASE, Ink, LIT, Picture, Tones, fill, line, picture, solid};
use super::outline::{Outline, STILL, outline};
use super::species::SPECIES;
use super::{Scene, say};
use crate::controls::{Circle, Pad, thumbs};
use crate::draw::palette::{CLEAR, DANGER, GOLD, PAPER};
use crate::draw::shape::rect;
use crate::draw::{Colour, Screen, Style, hud, rgb, rgba};
use crate::games::fish::params::LAST_STAGE;
use crate::games::fish::player::COMBO_STEPS;
use crate::games::fish::world::Sea;
use crate::sim::math::{self, PI, STEP};
use crate::sim::{Rect, Text, Vec2, vec2};
use crate::text;

const NAVY: Colour = rgb(0x08305a);
const PLATE: Colour = NAVY.fade(0.72);
const FIGURES: Style = Style::title(32.0, PAPER).outlined(NAVY);
const CAPTION: Style = Style::label(11.0, PAPER).outlined(NAVY.fade(0.55));
const STAGE: Text = text!("Stage {0}", "第{0}关");
/// How long each opening hint shows.
const HINT_SECONDS: f32 = 4.5;

const EAT: Text = text!("Eat round eyes. Flee from fangs.", "吃圆眼睛的鱼，躲开尖牙。");
const RIVALRY: Text = text!("The larger of you can eat the smaller", "大的可以吃掉小的");
/// For a dive and then a duel, each without touch and then with it.
static HINTS: [[[Text; 3]; 2]; 2] = [
    [
        [
            text!("Swim with the mouse or {1}", "用鼠标或 {1} 游动"),
            EAT,
            text!("Hold the mouse button or {2} to dash", "按住鼠标或 {2} 冲刺"),
        ],
        [
            text!("Hold a finger where you want to swim", "按住想游去的方向"),
            EAT,
            text!("A second finger dashes", "用第二根手指冲刺"),
        ],
    ],
    [
        [text!("Gold: {1}, {2}. Pink: {3}, {4}", "金鱼：{1}、{2}　粉鱼：{3}、{4}"), EAT, RIVALRY],
        [text!("Gold has the left half, pink the right", "金鱼用左半屏，粉鱼用右半屏"), EAT, RIVALRY],
    ],
];

const MARKER_TONES: Tones = [DANGER, PAPER];
const TEARDROP: Outline = outline!("O0 0 1.4M.9-1.08L2.16 0L.9 1.08Z");
static PIN: Picture = picture(
    [-1.7, -1.7, 2.42, 1.7],
    &[line(Ink::Own(NAVY), 0.52, TEARDROP), line(LIT, 0.3, TEARDROP), fill(BASE, TEARDROP)],
);
static SCOWL: Picture = picture(
    [-1.0, -1.0, 1.0, 1.0],
    &[
        fill(solid(0x33081f), outline!("M-.9-.06Q0 .2 .9-.06C.8 1.3-.8 1.3-.9-.06Z")),
        fill(
            LIT,
            outline!(
                "M-.86 0L-.6 .5L-.42 .06L-.2 .56L0 .06L.2 .56L.42 .06L.6 .5L.86 0Z\
                 M-.86-.86L-.2-.42Q-.74-.12-.86-.86ZM.86-.86L.2-.42Q.74-.12 .86-.86Z"
            ),
        ),
    ],
);

/// How much larger than its design the HUD is drawn.
fn scale(screen: &Screen) -> f32 {
    let room = screen.safe.size();
    let largest = (room.x / 1280.0).min(room.y / 720.0).max(1.0);
    (room.x / 390.0).min(room.y / 400.0).clamp(0.72, largest)
}

/// A diver follows the finger and dashes from the corner. Rivals have a stick and a button each.
pub fn pad(sea: &Sea, screen: &Screen, player: usize) -> Pad {
    let (safe, unit) = (screen.safe, scale(screen));
    let (edge, inward) = if sea.is_duel && player == 0 { (safe.min.x, unit) } else { (safe.max.x, -unit) };
    let circle = |x: f32, y: f32, radius: f32| {
        Circle::new(vec2(edge + inward * x, safe.max.y - y * unit), radius * unit)
    };
    if sea.is_duel {
        let zone = Rect::spanning(vec2(edge, 0.0), vec2(safe.centre().x, screen.size.y));
        let button = circle(52.0, if screen.touch { 178.0 } else { 52.0 }, 32.0);
        Pad { zone, stick: Some(circle(76.0, 76.0, 56.0)), button }
    } else {
        let radius = if screen.touch { 46.0 } else { 38.0 };
        Pad { zone: screen.area(), stick: None, button: circle(radius + 22.0, radius + 22.0, radius) }
    }
}

impl Scene<'_> {
    pub fn draw_hud(&self) {
        let (sea, frame, screen, unit) = (self.sea, self.frame, self.frame.screen, scale(self.frame.screen));
        // Up to the pause button, in design units.
        let width = (screen.pause_button().min.x - screen.safe.min.x) / unit;
        let top = (screen.pause_button().centre().y - 38.0 * unit).max(screen.safe.min.y);
        for (index, player) in sea.playing().iter().enumerate() {
            self.pen.at(vec2(screen.safe.min.x, top), 0.0, unit, || {
                if sea.is_duel {
                    self.draw_race(index, width)
                } else {
                    self.draw_dive(width, width + 58.0 / unit)
                }
            });
            let Pad { stick, button, .. } = pad(sea, screen, index);
            thumbs::dash_dial(frame, index, button, player.stamina);
            if let (Some(stick), true) = (stick, screen.touch) {
                thumbs::stick(frame, index, stick, SPECIES[index].coat.base);
            }
        }
        self.draw_markers(unit);
        if sea.outcome.is_none() {
            self.draw_words(unit);
        }
    }

    /// Writes `words` with `number` filled in, shrunk if they would be wider than `room`.
    fn write(&self, words: Text, number: u32, at: Vec2, style: &Style, room: f32) {
        let words = say(self.frame.screen, words, number);
        self.pen.text(&words, at, style.fitted(&words, room));
    }

    fn draw_dive(&self, width: f32, full_width: f32) {
        let (sea, pen, diver) = (self.sea, self.pen, &self.sea.players[0]);
        let length = (width - 380.0).min(340.0);
        let (bar, length, room) = if width < 560.0 {
            (vec2(154.0, 76.0), full_width - 176.0, width - 120.0)
        } else {
            let left = (full_width - length) / 2.0;
            (vec2(left, 28.0), length, left - 50.0)
        };
        self.write(Text("{0}"), sea.score, vec2(22.0, 38.0), &FIGURES, room);
        hud::hearts(pen, vec2(width - 80.0, 38.0), sea.lives, 1.1);
        if diver.combo > 1 {
            pen.fill(rect(20.0, 66.0, 112.0, 30.0, 15.0), PLATE);
            self.write(
                Text("×{0}"),
                diver.combo,
                vec2(32.0, 81.0),
                &const { Style::title(17.0, GOLD) },
                room,
            );
            self.write(
                text!("Combo", "连击"),
                0,
                vec2(66.0, 77.0),
                &const { Style::label(9.5, PAPER) },
                room,
            );
            let left = diver.combo_left as f32 / COMBO_STEPS as f32;
            hud::meter(pen, Rect::new(66.0, 86.0, 52.0, 3.5), left, GOLD, rgba(0xffffff30));
        }

        let (own, start, goal) = (diver.body.radius, sea.params.start_radius, sea.params.stage_radius);
        self.draw_bar(0, bar, length, math::progress(own * own, start * start, goal * goal));
        let stage = if sea.stage > LAST_STAGE { STAGE } else { text!("Stage {0}/12", "第{0}/12关") };
        self.write(self.look().name, 0, bar + vec2(0.0, 29.0), &CAPTION, length * 0.47);
        self.write(stage, sea.stage, bar + vec2(length, 29.0), &const { CAPTION.right() }, length * 0.47);
    }

    /// A rival's meals, and the target at the end of their bar.
    fn draw_race(&self, index: usize, width: f32) {
        let (meals, target, length) =
            (self.sea.players[index].meals, self.sea.params.target, (width / 2.0 - 48.0).min(340.0));
        let x = if index == 0 { 26.0 } else { width - 22.0 - length };
        self.draw_bar(index, vec2(x, 26.0), length, math::progress(meals as f32, 0.0, target));
        let style = Style::title(22.0, SPECIES[index].coat.base).outlined(NAVY);
        self.write(Text("{0}"), meals, vec2(x, 62.0), &style, length);
        self.write(Text("{0}"), target as u32, vec2(x + length, 55.0), &const { CAPTION.right() }, length);
    }

    /// A bar with a player swimming along it.
    fn draw_bar(&self, species: usize, Vec2 { x, y }: Vec2, length: f32, amount: f32) {
        self.pen.fill(rect(x - 3.0, y - 3.0, length + 6.0, 16.0, 8.0), PLATE);
        hud::meter(self.pen, Rect::new(x, y, length, 10.0), amount, SPECIES[species].coat.base, CLEAR);
        let (at, radius) = (vec2(x + length * amount, y + 5.0), 8.0 + 4.0 * amount);
        Figure { species, at, radius, beat: self.clock, roll: 1.0, ..Figure::default() }
            .stamp(self, 1.0, 1.0);
    }

    /// Points at each hunter that is out of view, pulsing faster as it nears.
    fn draw_markers(&self, unit: f32) {
        let (pen, frame) = (self.pen, self.frame);
        for fish in &self.sea.fish {
            if fish.is_hunter && !frame.span().contains(fish.body.at) {
                let place = frame.camera.to_screen(fish.body.at);
                let at = frame.screen.safe.grown(-34.0 * unit).hold(place);
                let (angle, density) = (math::angle_of(place - at), 13.0 * unit * frame.screen.ratio);
                self.draw_ripples(at, angle + PI, 21.0 * unit, fish.body.reach(self.sea.middle()) < 220.0);
                pen.at(at, angle, 13.0 * unit, || PIN.stamp(pen, MARKER_TONES, STILL, density));
                pen.at(at, 0.0, 13.0 * unit, || SCOWL.stamp(pen, MARKER_TONES, STILL, density));
            }
        }
    }

    /// A banner opens each stage, and three hints open the first.
    fn draw_words(&self, unit: f32) {
        let (sea, screen, age) = (self.sea, self.frame.screen, self.sea.stage_age as f32 * STEP);
        let (headline, caption, number) = if sea.is_duel {
            (
                text!("Duel", "对决"),
                text!("First to eat {0} fish wins", "先吃到{0}条鱼者获胜"),
                sea.params.target as u32,
            )
        } else if sea.depth() == 0 {
            (self.look().name, self.look().warning, 0)
        } else {
            (STAGE, text!("Score ×{0}", "得分 ×{0}"), sea.stage)
        };
        hud::banner(self.frame, &say(screen, headline, number), &say(screen, caption, number), age);

        let hints = &HINTS[usize::from(sea.is_duel)][usize::from(screen.touch)];
        if let (Some(&hint), 1) = (hints.get((age / HINT_SECONDS) as usize), sea.stage) {
            let shown = math::wrap(age, HINT_SECONDS);
            let thumbs = if sea.is_duel && screen.touch { 240.0 } else { 150.0 };
            let above_thumbs = if screen.safe.size().x < 700.0 { thumbs } else { 70.0 } * unit;
            let y = (screen.safe.max.y - above_thumbs).max(screen.safe.centre().y + 50.0);
            hud::hint(self.frame, &say(screen, hint, 0), y, shown.min(HINT_SECONDS - shown) * 4.0);
        }
    }
}
