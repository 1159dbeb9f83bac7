//! Score, growth, lives, thumb controls, hunter markers and hints. Lengths are CSS pixels.

use pursuit_games::fish::GAME;
use pursuit_games::fish::params::LAST_STAGE;
use pursuit_games::fish::player::COMBO_STEPS;
use pursuit_games::fish::world::FishWorld;
use pursuit_locale::{Text, grouped};
use pursuit_sim::math::{self, PI, STEP};
use pursuit_sim::{Rect, Vec2, vec2};

use super::anatomy::Figure;
use super::scene::Scene;
use super::species;
use crate::draw::art::{Ink, Outline, Palette, Picture, disc, fill, solid, stroke, svg};
use crate::draw::palette::{CLEAR, DANGER, GOLD, PAPER};
use crate::draw::shape::rect;
use crate::draw::{Colour, Screen, Style, hud, rgb, rgba};
use crate::input::{Circle, Pad, thumbs};

const NAVY: Colour = rgb(0x08305a);
const PLATE: Colour = NAVY.fade(0.72);
const FIGURES: Style = Style::title(32.0, PAPER).outlined(NAVY);
const CAPTION: Style = Style::label(11.0, PAPER).outlined(NAVY.fade(0.55));
/// How long each opening hint shows.
const HINT_SECONDS: f32 = 4.5;

/// The hints that open a run, in order.
fn hints(is_duel: bool, is_touch: bool) -> [Text; 3] {
    let (eat, rivalry) = (Text("fish.hint.eat"), Text("fish.hint.rivalry"));
    match (is_duel, is_touch) {
        (false, false) => [Text("fish.hint.swim"), eat, Text("fish.hint.dash")],
        (false, true) => [Text("fish.hint.swim_touch"), eat, Text("fish.hint.dash_touch")],
        (true, false) => [Text("fish.hint.duel_keys"), eat, rivalry],
        (true, true) => [Text("fish.hint.duel_touch"), eat, rivalry],
    }
}

const MARKER: Palette = Palette::two_tone(DANGER, PAPER);
const TEARDROP: Outline = svg("M.9-1.08L2.16 0L.9 1.08Z").with_discs(&[disc(0.0, 0.0, 1.4)]);
static PIN: Picture = Picture {
    bounds: Rect::between(-1.7, -1.7, 2.42, 1.7),
    art: &[
        stroke(Ink::Own(NAVY), 0.52, TEARDROP),
        stroke(Ink::Lit, 0.3, TEARDROP),
        fill(Ink::Base, TEARDROP),
    ],
};
static SCOWL: Picture = Picture {
    bounds: Rect::between(-1.0, -1.0, 1.0, 1.0),
    art: &[
        fill(solid(0x33081f), svg("M-.9-.06Q0 .2 .9-.06C.8 1.3-.8 1.3-.9-.06Z")),
        fill(
            Ink::Lit,
            svg("M-.86 0L-.6 .5L-.42 .06L-.2 .56L0 .06L.2 .56L.42 .06L.6 .5L.86 0Z\
                 M-.86-.86L-.2-.42Q-.74-.12-.86-.86ZM.86-.86L.2-.42Q.74-.12 .86-.86Z"),
        ),
    ],
};

/// How much larger than its design the HUD is drawn.
fn scale(screen: &Screen) -> f32 {
    let room = screen.safe.size();
    let largest = (room.x / 1280.0).min(room.y / 720.0).max(1.0);
    (room.x / 390.0).min(room.y / 400.0).clamp(0.72, largest)
}

/// A diver follows the finger and dashes from the corner. Rivals have a stick and a button each.
pub fn pad(world: &FishWorld, screen: &Screen, player: usize) -> Pad {
    let (safe, unit) = (screen.safe, scale(screen));
    let is_on_left = if world.is_duel { player == 0 } else { screen.left_handed };
    let (edge, inward) = if is_on_left { (safe.min.x, unit) } else { (safe.max.x, -unit) };
    let circle = |x: f32, y: f32, radius: f32| {
        Circle::new(vec2(edge + inward * x, safe.max.y - y * unit), radius * unit)
    };
    if world.is_duel {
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
        let (world, frame, screen, unit) =
            (self.world, self.frame, self.frame.screen, scale(self.frame.screen));
        // Up to the pause button, in design units.
        let width = (screen.pause_button().min.x - screen.safe.min.x) / unit;
        let top = (screen.pause_button().centre().y - 38.0 * unit).max(screen.safe.min.y);
        for (index, player) in world.playing().iter().enumerate() {
            self.pen.at(vec2(screen.safe.min.x, top), 0.0, unit, || {
                if world.is_duel {
                    self.draw_race(index, width)
                } else {
                    self.draw_dive(width, width + 58.0 / unit)
                }
            });
            let Pad { stick, button, .. } = pad(world, screen, index);
            thumbs::dash_dial(frame, index, button, player.stamina);
            if let (Some(stick), true) = (stick, screen.touch) {
                thumbs::stick(
                    frame,
                    index,
                    stick,
                    species::of_player(index, self.frame.screen.livery).coat.base,
                );
            }
        }
        self.draw_markers(unit);
        if world.outcome.is_none() {
            self.draw_words(unit);
        }
    }

    /// Writes `words`, shrunk if they would be wider than `room`.
    fn write(&self, words: &str, at: Vec2, style: Style, room: f32) {
        self.pen.text(words, at, style.fitted(words, room));
    }

    fn draw_dive(&self, width: f32, full_width: f32) {
        let (world, pen, screen, diver) = (self.world, self.pen, self.frame.screen, &self.world.players[0]);
        let length = (width - 380.0).min(340.0);
        let (bar, length, room) = if width < 560.0 {
            (vec2(154.0, 76.0), full_width - 176.0, width - 120.0)
        } else {
            let left = (full_width - length) / 2.0;
            (vec2(left, 28.0), length, left - 50.0)
        };
        self.write(&grouped(world.score), vec2(22.0, 38.0), FIGURES, room);
        hud::hearts(pen, vec2(width - 80.0, 38.0), world.lives, 1.1);
        if diver.combo > 1 {
            pen.fill(rect(20.0, 66.0, 112.0, 30.0, 15.0), PLATE);
            self.write(&format!("×{}", diver.combo), vec2(32.0, 81.0), Style::title(17.0, GOLD), room);
            self.write(&screen.say(Text("fish.hud.combo")), vec2(66.0, 77.0), Style::label(9.5, PAPER), room);
            let left = diver.combo_left as f32 / COMBO_STEPS as f32;
            hud::meter(pen, Rect::new(66.0, 86.0, 52.0, 3.5), left, GOLD, rgba(0xffffff30));
        }

        let (own, start, goal) = (diver.body.radius, world.params.start_radius, world.params.stage_radius);
        self.draw_bar(0, bar, length, math::progress(own * own, start * start, goal * goal));
        let stage = if world.stage > LAST_STAGE { GAME.level_name } else { Text("fish.hud.stage_of_twelve") };
        self.write(&screen.say(self.look().name), bar + vec2(0.0, 29.0), CAPTION, length * 0.47);
        self.write(
            &screen.say(stage.with("level", world.stage)),
            bar + vec2(length, 29.0),
            CAPTION.right(),
            length * 0.47,
        );
    }

    /// A rival's meals, and the target at the end of their bar.
    fn draw_race(&self, index: usize, width: f32) {
        let (meals, target, length) =
            (self.world.players[index].meals, self.world.params.target, (width / 2.0 - 48.0).min(340.0));
        let x = if index == 0 { 26.0 } else { width - 22.0 - length };
        self.draw_bar(index, vec2(x, 26.0), length, math::progress(meals as f32, 0.0, target as f32));
        let style =
            Style::title(22.0, species::of_player(index, self.frame.screen.livery).coat.base).outlined(NAVY);
        self.write(&grouped(meals), vec2(x, 62.0), style, length);
        self.write(&grouped(target), vec2(x + length, 55.0), CAPTION.right(), length);
    }

    /// A bar with a player swimming along it.
    fn draw_bar(&self, player: usize, Vec2 { x, y }: Vec2, length: f32, amount: f32) {
        let species = species::of_player(player, self.frame.screen.livery);
        self.pen.fill(rect(x - 3.0, y - 3.0, length + 6.0, 16.0, 8.0), PLATE);
        hud::meter(self.pen, Rect::new(x, y, length, 10.0), amount, species.coat.base, CLEAR);
        let (at, radius) = (vec2(x + length * amount, y + 5.0), 8.0 + 4.0 * amount);
        Figure { species, at, radius, beat: self.clock, roll: 1.0, ..Figure::default() }
            .stamp(self, 1.0, 1.0);
    }

    /// Points at each hunter that is out of view, pulsing faster as it nears.
    fn draw_markers(&self, unit: f32) {
        let (pen, frame) = (self.pen, self.frame);
        for fish in &self.world.fish {
            if fish.is_hunter && !frame.span().contains(fish.body.at) {
                let place = frame.camera.to_screen(fish.body.at);
                let at = frame.screen.safe.grown(-34.0 * unit).hold(place);
                let (angle, density) = (math::angle_of(place - at), 13.0 * unit * frame.screen.ratio);
                self.draw_ripples(at, angle + PI, 21.0 * unit, fish.body.reach(self.world.middle()) < 220.0);
                pen.at(at, angle, 13.0 * unit, || PIN.stamp_at(density, pen, MARKER));
                pen.at(at, 0.0, 13.0 * unit, || SCOWL.stamp_at(density, pen, MARKER));
            }
        }
    }

    /// A banner opens each stage, and three hints open the first.
    fn draw_words(&self, unit: f32) {
        let (world, screen, age) = (self.world, self.frame.screen, self.world.stage_age as f32 * STEP);
        let (headline, caption) = if world.is_duel {
            (
                screen.say(Text("fish.mode.duel")),
                screen.say(Text("fish.hud.target").with("target", world.params.target)),
            )
        } else if world.depth() == 0 {
            (screen.say(self.look().name), screen.say(self.look().warning))
        } else {
            (
                screen.say(GAME.level_name.with("level", world.stage)),
                screen.say(Text("fish.hud.multiplier").with("level", world.stage)),
            )
        };
        hud::banner(self.frame, &headline, &caption, age);

        let hints = hints(world.is_duel, screen.touch);
        if let (Some(&hint), 1) = (hints.get((age / HINT_SECONDS) as usize), world.stage) {
            let shown = math::wrap(age, HINT_SECONDS);
            let thumbs = if world.is_duel && screen.touch { 240.0 } else { 150.0 };
            let above_thumbs = if screen.safe.size().x < 700.0 { thumbs } else { 70.0 } * unit;
            let y = (screen.safe.max.y - above_thumbs).max(screen.safe.centre().y + 50.0);
            hud::hint(self.frame, &screen.say_with_keys(hint), y, shown.min(HINT_SECONDS - shown) * 4.0);
        }
    }
}
