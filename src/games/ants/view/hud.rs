//! The balance of the two armies, the hints, the victory banner and the flag.

use super::anatomy::livery;
use super::ground::SHADE;
use crate::draw::palette::{GOLD, MUTED, PANEL, PAPER};
use crate::draw::shape::{circle, ngon, oval, rect, segment};
use crate::draw::{Frame, Key, Pen, Screen, Style, hud, rgb, rgba};
use crate::games::ants::ai::CAMP;
use crate::games::ants::battle::{Battle, RESTLESS, STALEMATE};
use crate::games::ants::world::War;
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, State, Team, Vec2, World, grouped, vec2};
use crate::text;

const PANEL_HEIGHT: f32 = 54.0;

/// The panel shrinks on a small screen, and grows on a large one.
fn scale(screen: &Screen) -> f32 {
    let room = screen.safe.size();
    math::clamp((room / vec2(470.0, 480.0)).min_element(), 0.7, (room.min_element() / 720.0).max(1.0))
}

/// The part of the screen that the HUD leaves for the field.
pub fn stage(screen: &Screen) -> Rect {
    let safe = screen.safe.grown(-4.0);
    Rect { min: vec2(safe.min.x, safe.min.y + (PANEL_HEIGHT + 14.0) * scale(screen)), ..safe }
}

/// `worth` is what each side's living ants cost.
pub fn draw(frame: &Frame, war: &War, worth: [u32; 2], has_rallied: bool) {
    let (screen, scale) = (frame.screen, scale(frame.screen));
    let (left, right) = (screen.safe.min.x + 8.0, screen.pause_button().min.x - 8.0);
    let width = (right - left).min(580.0 * scale);
    let x = (screen.safe.centre().x - width * 0.5).min(right - width);
    frame.pen.at(vec2(x, screen.safe.min.y + 12.0 * scale).floor(), 0.0, scale, || {
        panel(frame, war, worth, width / scale)
    });
    hint(frame, war, worth, has_rallied);
    if war.lap > 0 && war.state == State::Playing {
        let age = war.lap as f32 / 60.0;
        let caption = text!("{0}% of your army lives", "{0}% 的部队幸存")
            .fill(screen.lang, &[&war.surviving_share(worth).to_string()]);
        hud::banner(frame, screen.say(text!("Round won!", "回合胜利！")), &caption, age);
        let radius = 22.0 * scale * math::smooth(math::progress(age, 0.2, 0.5));
        let earned = u32::from(war.stars()[war.level as usize - 1]).min((age * 3.5) as u32);
        let centre = hud::banner_centre(frame) + vec2(0.0, 106.0 * scale);
        let plate =
            rect(centre.x - radius * 4.0, centre.y - radius * 1.4, radius * 8.0, radius * 2.7, radius * 1.35);
        frame.pen.fill(plate, PANEL);
        hud::stars(frame.pen, centre - vec2(radius * 2.35, 0.0), earned, radius);
    }
}

fn panel(frame: &Frame, war: &War, worth: [u32; 2], width: f32) {
    let (pen, screen, counts) = (frame.pen, frame.screen, war.battle.counts());
    let area = Rect::new(0.0, 0.0, width, PANEL_HEIGHT);
    pen.layer(Key::new("ants panel").with(width as u32), area, &|pen| hud::panel(pen, area));
    let is_shopping = war.state == State::Setup && war.round().is_some();
    let margin = if is_shopping || counts[0].max(counts[1]) > 9999 { 100.0 } else { 76.0 };
    if is_shopping {
        pen.at(vec2(22.0, 27.0), 0.0, 11.0, || sugar_cube(pen));
        figure(pen, war.deployment.sugar(), vec2(65.0, 27.0), Style::title(20.0, GOLD));
    } else {
        figure(pen, counts[0], vec2(margin * 0.5, 27.0), Style::title(22.0, livery(Team::Red).lit));
    }
    let right = if is_shopping { 76.0 } else { margin };
    figure(pen, counts[1], vec2(width - right * 0.5, 27.0), Style::title(22.0, livery(Team::Blue).lit));

    let room = width - margin - right;
    let split = margin + room * (worth[0] as f32 + 0.01) / (worth[0] as f32 + worth[1] as f32 + 0.02);
    pen.fill(rect(margin, 27.0, room, 16.0, 8.0), livery(Team::Blue).base);
    pen.inside(Rect::new(margin, 0.0, split - margin, PANEL_HEIGHT), || {
        pen.fill(rect(margin, 27.0, room, 16.0, 8.0), livery(Team::Red).base);
    });
    pen.fill(rect(margin + 6.0, 29.0, room - 12.0, 4.0, 2.0), rgba(0xffffff38));
    pen.stroke(segment(vec2(split + 3.5, 25.0), vec2(split - 3.5, 45.0)), PAPER, 4.0);

    let name = war.round().map_or_else(
        || screen.say(text!("Sandbox", "沙盒")).into(),
        |round| {
            text!("{0}/12  {1}", "{0}/12 {1}")
                .fill(screen.lang, &[&war.level.to_string(), screen.say(round.name)])
        },
    );
    pen.text(
        &name,
        vec2(margin + 2.0, 15.0),
        Style::label(10.0, MUTED).fitted(&name, room - if is_shopping { 0.0 } else { 48.0 }),
    );
    if war.round().is_some() && !is_shopping {
        hud::stars(
            pen,
            vec2(width - right - 33.0, 14.5),
            war.stars_for(war.surviving_share(worth)).into(),
            5.8,
        );
    }
}

/// A number that changes often, set a digit at a time so that nothing new is baked.
fn figure(pen: &Pen, number: u32, centre: Vec2, mut style: Style) {
    let digits = grouped(number);
    style.size *= if digits.len() > 3 { 0.72 } else { 1.0 };
    let mut at = centre - vec2(style.width(&digits) * 0.5, 0.0);
    for place in 0..digits.len() {
        at.x += pen.text(digits.get(place..=place).unwrap_or_default(), at, style) + style.size * 0.12;
    }
}

fn sugar_cube(pen: &Pen) {
    pen.fill(ngon(6, 1.0, TAU / 12.0), rgb(0xe8c66a));
    pen.fill("M0 0L.87-.5V.5L0 1Z", rgb(0xc99a3a));
    pen.fill("M0 0L-.87-.5L0-1L.87-.5Z", rgb(0xfff6d8));
}

fn hint(frame: &Frame, war: &War, worth: [u32; 2], has_rallied: bool) {
    let (screen, battle) = (frame.screen, &war.battle);
    let is_unpainted = worth[0] == 0;
    let advice = match (war.state, war.round()) {
        (State::Setup, Some(_)) if is_unpainted && war.level == 1 => {
            text!("Drag on your half to place ants", "在己方半场拖动来放置蚂蚁")
        }
        (State::Setup, Some(_)) if war.level == 1 && worth[0] * 4 < war.deployment.budget * 3 => {
            text!("Sugar is left: paint more, or press Fill", "还有糖：继续画，或按补满")
        }
        (State::Setup, Some(round)) if war.level == 1 || worth[0] * 2 < war.deployment.budget => round.advice,
        (State::Setup, None) if is_unpainted => {
            text!("Paint red on one half, blue on the other", "一边画红蚁，另一边画蓝蚁")
        }
        (State::Playing, _) if battle.quiet >= RESTLESS && war.lap == 0 => {
            text!("Nobody is falling: a draw in {0}", "僵持不下：{0} 秒后平局")
        }
        (State::Playing, Some(_))
            if !has_rallied && (30..420).contains(&battle.step) && war.lap == 0 && war.level <= 5 =>
        {
            if screen.touch {
                text!("Hold a finger down to rally your ants", "按住屏幕来召集蚂蚁")
            } else {
                text!("Hold the mouse or {1} to rally your ants", "按住鼠标或 {1} 来召集蚂蚁")
            }
        }
        _ => return,
    };
    let seconds = STALEMATE.saturating_sub(battle.quiet).div_ceil(60).to_string();
    hud::hint(frame, &advice.fill(screen.lang, &[&seconds, &screen.keys[0]]), screen.safe.max.y - 24.0, 1.0);
}

/// The flag's reach and its camp, which lie on the ground.
pub fn rally_rings(frame: &Frame, battle: &Battle) {
    let (pen, at) = (frame.pen, frame.camera.to_screen(battle.flag.at));
    let reach = battle.rally_reach() * frame.camera.zoom;
    let paint = |pen: &Pen| {
        pen.dot(Vec2::ZERO, reach * CAMP, PAPER.fade(0.25));
        pen.dashed(9.0, || pen.stroke(circle(Vec2::ZERO, reach), PAPER.fade(0.85), 2.5));
    };
    // Dashes are slow to draw, but rings larger than the screen would be too large to bake.
    let is_small = reach < frame.screen.size.min_element() * 0.6;
    pen.at(at, 0.0, 1.0, || {
        if is_small {
            pen.layer(Key::new("rally"), Rect::around(Vec2::ZERO, reach + 2.0), &paint)
        } else {
            paint(pen)
        }
    });
}

pub fn flag(frame: &Frame, battle: &Battle) {
    const CLOTH: &str = "M2-60C18-67 30-52 50-59L40-46L50-32C30-25 18-40 2-33Z";
    let (pen, livery) = (frame.pen, livery(Team::Red));
    let sway = if frame.screen.calm { 0.0 } else { math::sin(frame.time * 7.0) * 0.04 };
    pen.at(frame.camera.to_screen(battle.flag.at), sway, scale(frame.screen), || {
        pen.sprite(Key::new("flag"), Rect::new(-10.0, -72.0, 74.0, 96.0), &|pen| {
            pen.fill("M0 0l40 22l22-6l-34-8Z", SHADE.fade(0.25));
            pen.fill(oval(0.0, 0.0, 7.0, 4.0, 0.0), SHADE);
            pen.stroke("M0 0v-62", rgb(0x2a160f), 6.0);
            pen.stroke("M0 0v-62", PAPER, 2.6);
            // Gold, since a red flag would vanish among the ants that it gathers.
            pen.stroke(CLOTH, rgb(0x2a160f), 5.0);
            pen.fill(CLOTH, GOLD);
            pen.crescent(CLOTH, 0.0, -6.0, rgb(0xe09a1e));
            pen.stroke("M13-54l7 7l-7 6M23-52l7 7l-7 6", livery.dark, 3.0);
            pen.dot(vec2(0.0, -65.0), 4.5, GOLD);
        });
    });
}
