//! The balance of the two armies, the hints, the victory banner and the flag.

use super::anatomy::livery;
use super::ground::SHADE;
use crate::draw::palette::{GOLD, MUTED, PANEL, PAPER};
use crate::draw::shape::{circle, rect};
use crate::draw::{Colour, Frame, Pen, Screen, Style, hud, rgb};
use crate::games::ants::ai::CAMP;
use crate::games::ants::battle::{Battle, RESTLESS, STALEMATE};
use crate::games::ants::caste::TACTICS;
use crate::games::ants::world::War;
use crate::sim::{Rect, State, Team, grouped, math, vec2};
use crate::text;

const PANEL_HEIGHT: f32 = 54.0;

/// The panel shrinks on a small screen, and grows on a large one.
fn scale(screen: &Screen) -> f32 {
    let room = screen.safe.size();
    (room / vec2(470.0, 480.0)).min_element().clamp(0.7, (room.min_element() / 720.0).max(1.0))
}

/// The part of the screen that the HUD leaves for the field.
pub fn stage(screen: &Screen) -> Rect {
    let safe = screen.safe.grown(-4.0);
    Rect { min: vec2(safe.min.x, safe.min.y + (PANEL_HEIGHT + 14.0) * scale(screen)), ..safe }
}

/// `worth` is what each side's living ants cost.
pub fn draw(frame: &Frame, war: &War, worth: [u32; 2]) {
    let (pen, screen, scale) = (frame.pen, frame.screen, scale(frame.screen));
    let (left, right) = (screen.safe.min.x + 8.0, screen.pause_button().min.x - 8.0);
    let width = (right - left).min(580.0 * scale);
    let x = (screen.safe.centre().x - width * 0.5).min(right - width);
    pen.at(vec2(x, screen.safe.min.y + 12.0 * scale), 0.0, scale, || panel(frame, war, worth, width / scale));
    if war.lap > 0 && war.state == State::Playing {
        let (age, share) = (war.lap as f32 / 60.0, war.surviving_share(worth[0]));
        let caption =
            text!("{0}% of your army lives", "{0}% 的部队幸存").fill(screen.lang, &[&grouped(share)]);
        hud::banner(frame, screen.say(text!("Round won!", "回合胜利！")), &caption, age);
        let grown = scale * math::smooth(math::progress(age, 0.2, 0.5));
        pen.at(hud::banner_centre(frame) + vec2(0.0, 106.0 * scale), 0.0, grown, || {
            pen.fill(rect(-88.0, -31.0, 176.0, 60.0, 30.0), PANEL);
            hud::stars(pen, vec2(-52.0, 0.0), u32::from(war.stars_for(share)).min(war.lap / 17), 22.0);
        });
    }
}

fn panel(frame: &Frame, war: &War, [red, blue]: [u32; 2], width: f32) {
    let (pen, screen, counts) = (frame.pen, frame.screen, war.battle.counts());
    hud::panel(pen, Rect::new(0.0, 0.0, width, PANEL_HEIGHT));
    let is_shopping = war.state == State::Setup && war.round().is_some();
    let right = if counts[0].max(counts[1]) > 9999 { 100.0 } else { 76.0 };
    let left = if is_shopping { 112.0 } else { right };
    if is_shopping {
        // A sugar cube.
        pen.fill("M22 16l9.5 5.5v11L22 38l-9.5-5.5v-11Z", rgb(0xe8c66a));
        pen.fill("M22 27l9.5-5.5v11L22 38Z", rgb(0xc99a3a));
        pen.fill("M22 16l9.5 5.5L22 27l-9.5-5.5Z", rgb(0xfff6d8));
        figure(pen, war.deployment.sugar(), 68.0, GOLD);
    } else {
        figure(pen, counts[0], left * 0.5, livery(Team::Red).lit);
    }
    figure(pen, counts[1], width - right * 0.5, livery(Team::Blue).lit);

    let (mut room, share) = (width - left - right, (red as f32 + 0.01) / ((red + blue) as f32 + 0.02));
    hud::meter(
        pen,
        Rect::new(left, 27.0, room, 16.0),
        share,
        livery(Team::Red).base,
        livery(Team::Blue).base,
    );
    pen.at(vec2(left + room * share, 35.0), 0.0, 1.0, || pen.stroke("M1-10L-6 10", PAPER, 5.0));

    let (mut title, mut name) = (text!("Sandbox", "沙盒"), "");
    if let Some(round) = war.round() {
        (title, name) = (text!("{0}/12  {1}", "{0}/12 {1}"), screen.say(round.name));
        if !is_shopping {
            room -= 48.0;
            hud::stars(
                pen,
                vec2(left + room + 15.0, 14.5),
                war.stars_for(war.surviving_share(red)).into(),
                5.8,
            );
        }
    }
    let title = title.fill(screen.lang, &[&grouped(war.level), name]);
    pen.text(&title, vec2(left + 2.0, 15.0), Style::label(10.0, MUTED).fitted(&title, room));
}

/// A number that changes often, set a digit at a time so that nothing new is baked.
fn figure(pen: &Pen, number: u32, centre: f32, colour: Colour) {
    let (digits, style) = (grouped(number), Style::title(if number < 1000 { 22.0 } else { 16.0 }, colour));
    let mut at = vec2(centre - style.width(&digits) * 0.5, PANEL_HEIGHT / 2.0);
    for place in 0..digits.len() {
        at.x += pen.text(digits.get(place..place + 1).unwrap_or_default(), at, style) + 2.3;
    }
}

/// `picked` is the side whose tactic has just been changed.
pub fn hint(frame: &Frame, war: &War, picked: Option<Team>, has_rallied: bool) {
    let (screen, battle, budget) = (frame.screen, &war.battle, war.deployment.budget);
    let spent = war.deployment.worth(Team::Red);
    let advice = match (war.state, war.round()) {
        _ if war.lap > 0 => return,
        (State::Setup, _) if let Some(team) = picked => {
            TACTICS[war.deployment.tactics()[team as usize] as usize].help
        }
        (State::Setup, Some(_)) if spent == 0 && war.level == 1 => {
            text!("Drag on your half to place ants", "在己方半场拖动来放置蚂蚁")
        }
        (State::Setup, Some(_)) if war.level == 1 && spent * 4 < budget * 3 => {
            text!("Sugar is left: paint more, or press Fill", "还有糖：继续画，或按补满")
        }
        (State::Setup, Some(round)) if war.level == 1 || spent * 2 < budget => round.advice,
        (State::Setup, None) if spent == 0 => {
            text!("Paint red on one half, blue on the other", "一边画红蚁，另一边画蓝蚁")
        }
        (State::Playing, _) if battle.quiet >= RESTLESS => {
            text!("Nobody is falling: a draw in {0}", "僵持不下：{0} 秒后平局")
        }
        (State::Playing, Some(_)) if !has_rallied && (30..420).contains(&battle.step) && war.level <= 5 => {
            if screen.touch {
                text!("Hold a finger down to rally your ants", "按住屏幕来召集蚂蚁")
            } else {
                text!("Hold the mouse or {1} to rally your ants", "按住鼠标或 {1} 来召集蚂蚁")
            }
        }
        _ => return,
    };
    let seconds = grouped(STALEMATE.saturating_sub(battle.quiet).div_ceil(60));
    hud::hint(frame, &advice.fill(screen.lang, &[&seconds, &screen.keys[0]]), screen.safe.max.y - 24.0, 1.0);
}

/// The flag's reach and its camp, which lie on the ground.
pub fn rally_rings(frame: &Frame, battle: &Battle) {
    let (pen, at) = (frame.pen, frame.camera.to_screen(battle.flag.at));
    let reach = battle.rally_reach() * frame.camera.zoom;
    pen.dot(at, reach * CAMP, PAPER.fade(0.25));
    pen.dashed(9.0, || pen.stroke(circle(at, reach), PAPER.fade(0.85), 2.5));
}

pub fn flag(frame: &Frame, battle: &Battle) {
    const CLOTH: &str = "M2-60C18-67 30-52 50-59L40-46L50-32C30-25 18-40 2-33Z";
    let (pen, livery) = (frame.pen, livery(Team::Red));
    let sway = if frame.screen.calm { 0.0 } else { math::sin(frame.time * 7.0) * 0.04 };
    pen.at(frame.camera.to_screen(battle.flag.at), sway, scale(frame.screen), || {
        pen.fill("M0 0l40 22l22-6l-34-8Z", SHADE.fade(0.25));
        pen.stroke("M-3 0H3M0 0v-64", rgb(0x2a160f), 7.0);
        pen.stroke("M0 0v-64", PAPER, 3.0);
        // Gold, since a red flag would vanish among the ants that it gathers.
        pen.stroke(CLOTH, rgb(0x2a160f), 5.0);
        pen.fill(CLOTH, GOLD);
        pen.stroke("M5-36C18-42 30-28 44-34", rgb(0xe09a1e), 4.0);
        pen.stroke("M13-54l7 7l-7 6M23-52l7 7l-7 6", livery.dark, 3.0);
    });
}
