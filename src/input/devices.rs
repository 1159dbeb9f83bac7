//! Turns what devices are doing into each player's [`Input`], and into gestures.

use pursuit_sim::{Input, Inputs, PLAYERS, Rect, Vec2, math, vec2};
use serde::Deserialize;
use tsify::Tsify;

use super::mouse::Mouse;
use super::{Gesture, Layout, Steering};
use crate::draw::{Camera, Stick};

/// A pointer this near to the player asks for no speed, and this far for full speed, in CSS pixels.
const POINTER_REST: f32 = 8.0;
const POINTER_FULL: f32 = 56.0;
/// The share of a stick's travel that does nothing.
const DEAD_ZONE: f32 = 0.22;
/// A finger that has moved this far on a board is painting, and not waiting for a second to pinch with.
const STROKE: f32 = 10.0;
/// CSS pixels a second.
const CURSOR_SPEED: f32 = 260.0;
/// A button that was pressed this recently when play ended is still being mashed, in seconds.
const MASHING: f32 = 1.5;
/// It is then ignored until it has been left alone for this long.
const SETTLING: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Action,
}

impl Control {
    fn direction(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
            Self::Action => Vec2::ZERO,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Pointer {
    /// Its main button.
    Mouse,
    /// Any other button of the mouse.
    Grab,
    Finger,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Aim,
    Stick {
        player: usize,
        origin: Vec2,
        travel: f32,
    },
    Button(usize),
    Board,
    /// A finger that will paint at this world point if it moves or lifts, and not if a second comes.
    Undecided(Vec2),
    Pan,
}

impl Role {
    /// The player whom it steers.
    fn steers(self) -> Option<usize> {
        match self {
            Self::Aim => Some(0),
            Self::Stick { player, .. } => Some(player),
            Self::Button(_) | Self::Board | Self::Undecided(_) | Self::Pan => None,
        }
    }
}

#[derive(Clone, Copy)]
struct Held {
    id: i32,
    pointer: Pointer,
    role: Role,
    /// What a second finger does once the first has lifted.
    next_role: Option<Role>,
    at: Vec2,
}

/// What keys and gamepads point with, on the screen.
#[derive(Clone, Copy)]
struct Cursor {
    at: Vec2,
    is_down: bool,
}

/// Key sets and gamepads are numbered as players are. With one player, all of them steer that one.
#[derive(Default)]
pub struct Devices {
    /// Oldest first.
    keys: Vec<(usize, Control)>,
    held: Vec<Held>,
    gamepads: [Stick; PLAYERS],
    mouse: Mouse,
    /// Whether the last step had two players.
    are_two: bool,
    /// Whether a press on a board changes it, and so should not be guessed at.
    pub is_painting: bool,
    /// Presses since the last step, so that one shorter than a step still counts.
    tapped: [bool; PLAYERS],
    /// Each player's last direction on the screen.
    going: [Vec2; PLAYERS],
    cursor: Option<Cursor>,
    /// Seconds for which the last press of a button in play is recent, and for which presses are ignored.
    mashing: f32,
    ignoring: f32,
    /// For the view to take.
    pub gestures: Vec<Gesture>,
}

impl Devices {
    pub fn key(&mut self, set: usize, control: Control, down: bool) {
        self.keys.retain(|&key| key != (set, control));
        if down && !(control == Control::Action && self.ignores_press()) {
            self.keys.push((set, control));
            if control == Control::Action {
                self.tapped[set] = true;
            } else {
                self.steer_with_other_device(set);
            }
        }
    }

    pub fn gamepad(&mut self, index: usize, stick: Vec2, action: bool) {
        self.gamepads[index] =
            Stick { push: past_dead_zone(stick), is_pressed: action && !self.ignores_press() };
        if self.gamepads[index].push != Vec2::ZERO {
            self.steer_with_other_device(index);
        }
    }

    pub fn press(&mut self, id: i32, pointer: Pointer, at: Vec2, layout: &Layout, camera: &Camera) {
        self.lift(id);
        if self.ignores_press() {
            return;
        }
        if pointer == Pointer::Finger {
            self.mouse.give_way(false);
        } else {
            self.mouse.press(at);
        }
        self.cursor = None;
        let (role, next_role) = match (layout.steering, pointer) {
            (Steering::None, _) => return,
            (Steering::Board, _) => (self.board_role(pointer, camera.to_world(at)), None),
            (_, Pointer::Finger) => self.finger_roles(at, layout),
            _ => (Role::Button(0), None),
        };
        if let Role::Button(player) = role {
            self.tapped[player] = true;
        }
        self.held.push(Held { id, pointer, role, next_role, at });
    }

    pub fn slide(&mut self, id: i32, pointer: Pointer, at: Vec2, camera: &Camera) {
        if pointer != Pointer::Finger {
            self.mouse.slide(at);
        }
        let partner =
            self.held.iter().find(|held| held.id != id && held.role == Role::Pan).map(|held| held.at);
        let Some(held) = self.held.iter_mut().find(|held| held.id == id) else {
            // Only the latest matters, and a host that drives time may not take gestures for a while.
            self.gestures.retain(|gesture| !matches!(gesture, Gesture::Hover(_)));
            return self.gestures.push(Gesture::Hover(camera.to_world(at)));
        };
        if let Role::Undecided(start) = held.role {
            if held.at.distance(at) < STROKE {
                return;
            }
            held.role = Role::Board;
            self.gestures.push(Gesture::Press(start));
        }
        let (from, to) = (camera.to_world(held.at), camera.to_world(at));
        held.at = at;
        self.gestures.push(match (held.role, partner.map(|partner| camera.to_world(partner))) {
            (Role::Board, _) => Gesture::Drag { from, to },
            (Role::Pan, None) => Gesture::Zoom { about: to, factor: 1.0, slide: to - from },
            (Role::Pan, Some(other)) => {
                let factor = (to.distance(other) + 1.0) / (from.distance(other) + 1.0);
                Gesture::Zoom { about: to.midpoint(other), factor, slide: (to - from) * 0.5 }
            }
            _ => return,
        });
    }

    pub fn lift(&mut self, id: i32) {
        if let Some(Role::Undecided(at)) = self.role_of(id) {
            self.gestures.extend([Gesture::Press(at), Gesture::Release]);
        }
        self.cancel(id);
    }

    /// Forgets a pointer, with no tap.
    pub fn cancel(&mut self, id: i32) {
        let Some(role) = self.role_of(id) else { return };
        self.held.retain(|held| held.id != id);
        if role == Role::Board {
            self.gestures.push(Gesture::Release);
        }
        let is_heir = |held: &&mut Held| {
            role.steers().is_some() && held.next_role.and_then(Role::steers) == role.steers()
        };
        if let Some(heir) = self.held.iter_mut().find(is_heir) {
            heir.role = heir.next_role.take().unwrap_or(heir.role);
        }
    }

    /// Lets go of everything: on a blur or a pause, a key's release may never be seen. The mouse
    /// still points where it did.
    pub fn release_all(&mut self) {
        let Self { ignoring, mouse, are_two, .. } = *self;
        *self = Self { gestures: vec![Gesture::Release], ignoring, mouse, are_two, ..Self::default() };
    }

    /// Play has given way to set-up, where the taps of a player who is still firing would paint.
    pub fn end_play(&mut self) {
        self.ignoring = if self.mashing > 0.0 { SETTLING } else { 0.0 };
        self.release_all();
    }

    pub fn pass_time(&mut self, seconds: f32) {
        (self.mashing, self.ignoring) = (self.mashing - seconds, self.ignoring - seconds);
    }

    /// The input for the next step.
    pub fn take_inputs(&mut self, players: usize, layout: &Layout, camera: &Camera) -> Inputs {
        self.are_two = players > 1;
        let mut inputs = Inputs::default();
        for (player, input) in inputs.iter_mut().enumerate().take(players) {
            let (mut direction, action) =
                self.intent(&|owner| players == 1 || owner == player, layout, camera);
            if matches!(layout.steering, Steering::FourWay(_)) {
                direction = along_one_axis(direction, self.going[player]);
            }
            self.going[player] = direction;
            if action {
                self.mashing = MASHING;
            }
            *input = Input::new(camera.unturn(direction), action);
        }
        if let Some(at) = layout.pointer {
            inputs[0] = inputs[0].pointing(at);
        }
        self.tapped = [false; PLAYERS];
        inputs
    }

    /// Moves the cursor by keys or gamepad for `dt` seconds, within `area`, and presses with it.
    pub fn steer_cursor(&mut self, dt: f32, area: Rect, camera: &Camera) {
        let (direction, action) = self.intent(&|_| true, &Layout::default(), camera);
        self.tapped = [false; PLAYERS];
        let Cursor { at: before, is_down: was_down } =
            self.cursor.unwrap_or(Cursor { at: area.centre(), is_down: false });
        if direction == Vec2::ZERO && action == was_down {
            return;
        }
        let after = area.hold(before + direction * CURSOR_SPEED * dt);
        self.cursor = Some(Cursor { at: after, is_down: action });
        let (from, to) = (camera.to_world(before), camera.to_world(after));
        self.gestures.push(match (was_down, action) {
            (false, false) => Gesture::Hover(to),
            (false, true) => Gesture::Press(to),
            (true, true) => Gesture::Drag { from, to },
            (true, false) => Gesture::Release,
        });
    }

    /// Where the keys' cursor is on the screen, once they have moved it.
    pub fn cursor(&self) -> Option<Vec2> {
        self.cursor.map(|cursor| cursor.at)
    }

    pub fn thumbs(&self, player: usize) -> Stick {
        let push = self.held.iter().find_map(|held| match held.role {
            Role::Stick { player: owner, origin, travel } if owner == player => {
                Some((held.at - origin) / travel)
            }
            _ => None,
        });
        Stick {
            push: push.unwrap_or_default().clamp_length_max(1.0),
            is_pressed: self.held.iter().any(|held| held.role == Role::Button(player)),
        }
    }

    fn role_of(&self, id: i32) -> Option<Role> {
        self.held.iter().find(|held| held.id == id).map(|held| held.role)
    }

    /// The second player's keys and gamepad are nothing to the first's mouse.
    fn steer_with_other_device(&mut self, player: usize) {
        if player == 0 || !self.are_two {
            self.mouse.give_way(self.are_two);
        }
    }

    /// Each press that is ignored makes the wait start again.
    fn ignores_press(&mut self) -> bool {
        if self.ignoring > 0.0 {
            self.ignoring = SETTLING;
        }
        self.ignoring > 0.0
    }

    /// The direction on the screen and the action, from the devices that `owns` accepts.
    fn intent(&self, owns: &dyn Fn(usize) -> bool, layout: &Layout, camera: &Camera) -> (Vec2, bool) {
        let is_four_way = matches!(layout.steering, Steering::FourWay(_));
        let (mut direction, mut action) = (Vec2::ZERO, false);
        for &(_, control) in self.keys.iter().filter(|key| owns(key.0)) {
            let pressed = control.direction();
            action |= control == Control::Action;
            // On each axis the newest key wins; with four ways, over the other axis too.
            let kept =
                if is_four_way && pressed != Vec2::ZERO { Vec2::ZERO } else { Vec2::ONE - pressed.abs() };
            direction = direction * kept + pressed;
        }
        for player in (0..PLAYERS).filter(|&player| owns(player)) {
            let (gamepad, thumbs) = (self.gamepads[player], self.thumbs(player));
            action |= gamepad.is_pressed || thumbs.is_pressed || self.tapped[player];
            if direction == Vec2::ZERO {
                direction = gamepad.push + past_dead_zone(thumbs.push);
            }
        }
        if direction == Vec2::ZERO && owns(0) {
            direction = self.toward_pointer(layout.steering, camera).unwrap_or_default();
        }
        (direction, action)
    }

    fn toward_pointer(&self, steering: Steering, camera: &Camera) -> Option<Vec2> {
        let (player, pointer) = match steering {
            Steering::Toward(player) => (
                player,
                self.held
                    .iter()
                    .find(|held| held.role == Role::Aim)
                    .map(|held| held.at)
                    .or(self.mouse.lead())?,
            ),
            Steering::FourWay(player) => {
                (player, self.held.iter().find(|held| held.pointer == Pointer::Mouse)?.at)
            }
            Steering::Board | Steering::None => return None,
        };
        let offset = pointer - camera.to_screen(player);
        Some(offset.normalize_or_zero() * math::progress(offset.length(), POINTER_REST, POINTER_FULL))
    }

    /// One pointer works the board; a second turns both into a pinch.
    fn board_role(&mut self, pointer: Pointer, at: Vec2) -> Role {
        if pointer == Pointer::Finger && self.held.is_empty() && self.is_painting {
            return Role::Undecided(at);
        }
        if pointer != Pointer::Grab && self.held.is_empty() {
            self.gestures.push(Gesture::Press(at));
            return Role::Board;
        }
        self.gestures.push(Gesture::Release);
        self.held.iter_mut().for_each(|held| held.role = Role::Pan);
        Role::Pan
    }

    /// What a finger does now, and what it will once another has lifted.
    fn finger_roles(&self, at: Vec2, layout: &Layout) -> (Role, Option<Role>) {
        let pads = || layout.pads.iter().enumerate().filter_map(|(player, pad)| Some((player, (*pad)?)));
        // Thumbs are inexact, so a button takes touches a little outside itself.
        if let Some((player, _)) =
            pads().find(|(_, pad)| at.distance(pad.button.centre) < pad.button.radius * 1.25)
        {
            return (Role::Button(player), None);
        }
        let Some((player, pad)) = pads().find(|(_, pad)| pad.zone.contains(at)) else {
            return (
                if pads().any(|(_, pad)| pad.stick.is_some()) { Role::Button(0) } else { Role::Aim },
                None,
            );
        };
        let steering = pad.stick.map_or(Role::Aim, |stick| {
            let origin = if at.distance(stick.centre) < stick.radius { stick.centre } else { at };
            Role::Stick { player, origin, travel: stick.radius * 0.55 }
        });
        let is_taken = self.held.iter().any(|held| held.role.steers() == steering.steers());
        if is_taken { (Role::Button(player), Some(steering)) } else { (steering, None) }
    }
}

fn past_dead_zone(stick: Vec2) -> Vec2 {
    stick.normalize_or_zero() * math::progress(stick.length(), DEAD_ZONE, 0.9)
}

/// It favours the axis that it was `going` along, or a thumb near a diagonal would flicker between the two.
fn along_one_axis(direction: Vec2, going: Vec2) -> Vec2 {
    let weighed = direction.abs() * (1.0 + going.abs() * 0.35);
    let along = if weighed.x > weighed.y { vec2(direction.x, 0.0) } else { vec2(0.0, direction.y) };
    along.normalize_or_zero()
}
