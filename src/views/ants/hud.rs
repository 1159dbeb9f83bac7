//! The balance of the two armies, the hints, the victory banner and the flag.

use enum_map::EnumMap;
use pursuit_games::ants::ai::CAMP;
use pursuit_games::ants::battle::{Battle, RESTLESS, STALEMATE};
use pursuit_games::ants::world::AntsWorld;
use pursuit_locale::{Text, grouped};
use pursuit_sim::{Rect, State, Team, math, vec2};

use super::anatomy::colours_of;
use super::props::SHADE;
use crate::draw::palette::{GOLD, MUTED, PANEL, PAPER};
use crate::draw::shape::{circle, rect};
use crate::draw::{Colour, Frame, Pen, Screen, Style, hud, rgb};

const PANEL_HEIGHT: f32 = 54.0;

/// The panel shrinks on a small screen, and grows on a large one.
fn scale(screen: &Screen) -> f32 {
    let room = screen.safe.size();
    (room / vec2(470.0, 480.0)).min_element().clamp(0.7, (room.min_element() / 720.0).max(1.0))
}

/// The part of the screen that the HUD leaves for the field.
pub fn room_for_field(screen: &Screen) -> Rect {
    let safe = screen.safe.grown(-4.0);
    Rect { min: vec2(safe.min.x, safe.min.y + (PANEL_HEIGHT + 14.0) * scale(screen)), ..safe }
}

/// `worth` is what each side's living ants cost.
pub fn draw(frame: &Frame, world: &AntsWorld, worth: EnumMap<Team, u32>) {
    let (pen, screen, scale) = (frame.pen, frame.screen, scale(frame.screen));
    let (left, right) = (screen.safe.min.x + 8.0, screen.pause_button().min.x - 8.0);
    let width = (right - left).min(580.0 * scale);
    let x = (screen.safe.centre().x - width * 0.5).min(right - width);
    pen.at(vec2(x, screen.safe.min.y + 12.0 * scale), 0.0, scale, || {
        panel(frame, world, worth, width / scale)
    });
    if world.steps_since_win > 0 && world.state == State::Playing {
        let (age, share) = (world.steps_since_win as f32 / 60.0, world.surviving_share(worth[Team::Red]));
        let caption = screen.say(Text("ants.hud.survivors").with("percent", share));
        hud::banner(frame, &screen.say(Text("ants.hud.round_won")), &caption, age);
        let grown = scale * math::smooth(math::progress(age, 0.2, 0.5));
        pen.at(hud::banner_centre(frame) + vec2(0.0, 106.0 * scale), 0.0, grown, || {
            pen.fill(rect(-88.0, -31.0, 176.0, 60.0, 30.0), PANEL);
            hud::stars(
                pen,
                vec2(-52.0, 0.0),
                u32::from(world.stars_for(share)).min(world.steps_since_win / 17),
                22.0,
            );
        });
    }
}

fn panel(frame: &Frame, world: &AntsWorld, worth: EnumMap<Team, u32>, width: f32) {
    let (red, blue) = (worth[Team::Red], worth[Team::Blue]);
    let (pen, screen, counts) = (frame.pen, frame.screen, world.battle().counts());
    hud::panel(pen, Rect::new(0.0, 0.0, width, PANEL_HEIGHT));
    let is_shopping = world.state == State::Setup && world.round().is_some();
    let right = if counts[Team::Red].max(counts[Team::Blue]) > 9999 { 100.0 } else { 76.0 };
    let left = if is_shopping { 112.0 } else { right };
    if is_shopping {
        // A sugar cube.
        pen.fill("M22 16l9.5 5.5v11L22 38l-9.5-5.5v-11Z", rgb(0xe8c66a));
        pen.fill("M22 27l9.5-5.5v11L22 38Z", rgb(0xc99a3a));
        pen.fill("M22 16l9.5 5.5L22 27l-9.5-5.5Z", rgb(0xfff6d8));
        figure(pen, world.deployment.sugar(), 68.0, GOLD);
    } else {
        figure(pen, counts[Team::Red], left * 0.5, colours_of(Team::Red).lit);
    }
    figure(pen, counts[Team::Blue], width - right * 0.5, colours_of(Team::Blue).lit);

    let (mut room, share) = (width - left - right, (red as f32 + 0.01) / ((red + blue) as f32 + 0.02));
    hud::meter(
        pen,
        Rect::new(left, 27.0, room, 16.0),
        share,
        colours_of(Team::Red).base,
        colours_of(Team::Blue).base,
    );
    pen.at(vec2(left + room * share, 35.0), 0.0, 1.0, || pen.stroke("M1-10L-6 10", PAPER, 5.0));

    let mut title = screen.say(Text("ants.mode.sandbox"));
    if let Some(round) = world.round() {
        title = screen
            .say(Text("ants.hud.round").with("level", world.level).with("name", screen.say(round.name)));
        if !is_shopping {
            room -= 48.0;
            hud::stars(
                pen,
                vec2(left + room + 15.0, 14.5),
                world.stars_for(world.surviving_share(red)).into(),
                5.8,
            );
        }
    }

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
pub fn hint(frame: &Frame, world: &AntsWorld, picked: Option<Team>, has_rallied: bool) {
    let (screen, battle, budget) = (frame.screen, world.battle(), world.deployment.budget);
    let spent = world.deployment.worth(Team::Red);
    let advice = match (world.state, world.round()) {
        _ if world.steps_since_win > 0 => return,
        (State::Setup, _) if let Some(team) = picked => world.deployment.tactics()[team].choice().help,
        (State::Setup, Some(_)) if spent == 0 && world.level == 1 => Text("ants.hint.deploy"),
        (State::Setup, Some(_)) if world.level == 1 && spent * 4 < budget * 3 => Text("ants.hint.sugar_left"),
        (State::Setup, Some(round)) if world.level == 1 || spent * 2 < budget => round.advice,
        (State::Setup, None) if spent == 0 => Text("ants.hint.sandbox"),
        (State::Playing, _) if battle.quiet >= RESTLESS => Text("ants.hint.stalemate"),
        (State::Playing, Some(_)) if !has_rallied && (30..420).contains(&battle.step) && world.level <= 5 => {
            if screen.touch {
                Text("ants.hint.rally_touch")
            } else {
                Text("ants.hint.rally")
            }
        }
        _ => return,
    };
    let seconds = STALEMATE.saturating_sub(battle.quiet).div_ceil(60);
    hud::hint(frame, &screen.say_with_keys(advice.with("seconds", seconds)), screen.safe.max.y - 24.0, 1.0);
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
    let (pen, colours) = (frame.pen, colours_of(Team::Red));
    let sway = if frame.screen.calm { 0.0 } else { math::sin(frame.time * 7.0) * 0.04 };
    pen.at(frame.camera.to_screen(battle.flag.at), sway, scale(frame.screen), || {
        pen.fill("M0 0l40 22l22-6l-34-8Z", SHADE.fade(0.25));
        pen.stroke("M-3 0H3M0 0v-64", rgb(0x2a160f), 7.0);
        pen.stroke("M0 0v-64", PAPER, 3.0);
        // Never red, since a red flag would vanish among the ants that it gathers.
        pen.stroke(CLOTH, rgb(0x2a160f), 5.0);
        pen.fill(CLOTH, super::PRESENTATION.colour_on(frame.screen));
        pen.stroke("M5-36C18-42 30-28 44-34", SHADE.fade(0.25), 4.0);
        pen.stroke("M13-54l7 7l-7 6M23-52l7 7l-7 6", colours.dark, 3.0);
    });
}
