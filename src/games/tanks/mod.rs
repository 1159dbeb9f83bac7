//! Tanks: its catalogue entry, over an empty field until its rules land.

use crate::controls::{Circle, Layout, Pad, Steering, thumbs};
use crate::draw::palette::{GOLD, PANEL, PAPER};
use crate::draw::{Camera, Effects, Frame, Screen, Style};
use crate::games::game::{Game, Mode, View, begin};
use crate::sim::{
    Bot, Checksum, Command, Entity, Inputs, Message, Rect, Setup, State, Status, Vec2, World, vec2,
};
use crate::{params, text};

params! {
    levels: 1,
}

pub static GAME: Game = Game {
    id: "tanks",
    name: text!("Tanks", "坦克"),
    pitch: text!("Hold the line. Guard the base.", "守住防线，保卫基地。"),
    accent: "#8fe060",
    level_name: text!("Stage {0}", "第{0}关"),
    daily_level: 3,
    starred_levels: 0,
    rules: 1,
    modes: &[Mode {
        id: "solo",
        name: text!("Solo", "开始"),
        help: text!("Hold the line. Guard the base.", "守住防线，保卫基地。"),
        players: 1,
        ranked: true,
        edits_map: false,
    }],
    params: TABLE,
    sounds: &[],
    check_map: None,
    begin: begin::<Field, Idle, Idle>,
};

struct Field(Vec2);
struct Idle;

impl World for Field {
    fn new(_: &Setup) -> Self {
        Self(vec2(400.0, 200.0))
    }
    fn step(&mut self, inputs: Inputs) {
        self.0 = Rect::sized(self.size()).hold(self.0 + inputs[0].direction() * 3.0);
    }
    fn command(&mut self, _: Command) -> Result<(), Message> {
        Ok(())
    }
    fn status(&self) -> Status {
        Status { state: State::Playing, score: 0, lives: 1, level: 1 }
    }
    fn size(&self) -> Vec2 {
        vec2(800.0, 450.0)
    }
    fn cell(&self) -> f32 {
        50.0
    }
    fn entities(&self, visit: &mut dyn FnMut(Entity)) {
        visit(Entity {
            id: 1,
            kind: "player",
            at: self.0,
            radius: 12.0,
            state: "alive",
            ..Entity::default()
        });
    }
    fn checksum(&self, sum: &mut Checksum) {
        sum.vector(self.0);
    }
}

impl Bot<Field> for Idle {
    fn new(_: u32) -> Self {
        Self
    }
    fn steer(&mut self, _: &Field) -> Inputs {
        Inputs::default()
    }
}

impl View<Field> for Idle {
    fn new(_: &Field) -> Self {
        Self
    }
    fn observe(&mut self, _: &Field, _: &Screen, _: &mut Effects) {}
    fn aim(&mut self, field: &Field, screen: &Screen, _: f32, _: f32) -> Camera {
        Camera::fit(Rect::sized(field.size()), screen.safe, true)
    }
    fn layout(&self, field: &Field, screen: &Screen) -> Layout {
        let pad = Pad { zone: screen.area(), stick: None, button: Circle::new(screen.safe.max - 62.0, 38.0) };
        Layout { steering: Steering::Toward(field.0), pads: [Some(pad), None] }
    }
    fn draw(&mut self, field: &Field, frame: &Frame) {
        frame.pen.fill(frame.screen.area(), PANEL);
        frame.in_world(|| frame.pen.dot(field.0, 12.0, GOLD));
        frame.pen.text(frame.screen.say(GAME.name), vec2(28.0, 42.0), Style::title(32.0, PAPER));
        thumbs::dash_dial(frame, 0, Circle::new(frame.screen.safe.max - 62.0, 38.0), 1.0);
    }
}
