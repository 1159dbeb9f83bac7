//! What a game gives the engine: a description, and a world, a bot and a view tied into a [`Session`].

use crate::controls::{Gesture, Layout};
use crate::draw::{Camera, Effects, Frame, Pen, Screen};
use crate::sim::{Bot, Command, Inputs, Message, Param, Setup, Text, World};
use crate::sound::Sound;

/// Says what is wrong with a map's code.
pub type MapCheck = fn(&str) -> Result<(), Message>;

pub struct Game {
    pub id: &'static str,
    pub name: Text,
    /// One short line, for its card on the home screen.
    pub pitch: Text,
    /// A CSS colour.
    pub accent: &'static str,
    /// What a level is called: `Stage {0}`.
    pub level_name: Text,
    /// The level that the daily challenge asks players to reach: two or three minutes' play.
    pub daily_level: u32,
    /// The parameters that its bot plays with on the home screen and behind the title.
    pub preview: &'static str,
    pub backdrop: Moment,
    /// How many levels give stars, and can be picked from the title screen once reached.
    pub starred_levels: u32,
    /// Goes up whenever a release changes how a seed plays out. Links and records carry it.
    pub rules: u32,
    pub modes: &'static [Mode],
    pub params: &'static [Param],
    /// All that its view plays, apart from the shared ones.
    pub sounds: &'static [&'static Sound],
    /// For a game that can play its players' own maps.
    pub check_map: Option<MapCheck>,
    /// [`begin`] with the game's world, bot and view.
    pub begin: fn(&Setup) -> Box<dyn Session>,
}

/// A moment in a run of a game's bot: the picture behind the title.
pub struct Moment {
    pub seed: u32,
    pub step: u32,
}

pub struct Mode {
    pub id: &'static str,
    pub name: Text,
    /// A sentence for the title screen.
    pub help: Text,
    pub players: u32,
    /// Whether its scores go on record.
    pub ranked: bool,
    /// Whether it edits the set-up's map, which may then be unplayable. The page adds Keep and Share.
    pub edits_map: bool,
}

/// Real buttons along the edge of the game. [`Screen::safe`] leaves room for them.
#[derive(Clone, Default, PartialEq)]
pub struct Toolbar {
    pub tools: Vec<Tool>,
    /// A line of status: progress, a result, a limit.
    pub note: String,
    /// Adds the page's own pause, single step, slow motion, fast forward and parameter buttons.
    pub transport: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Tool {
    pub id: u8,
    pub name: Text,
    /// A few characters after the name: a cost, a count, the present setting.
    pub badge: String,
    /// What [`View::paint_icon`] is asked for. Tools with icons also get the keys 1–9.
    pub icon: Option<u8>,
    /// For a tool that is on or off.
    pub pressed: Option<bool>,
    pub disabled: bool,
    /// The gold one that moves on: Fight, Test. Enter works it too.
    pub primary: bool,
}

impl Tool {
    pub fn new(id: u8, name: Text) -> Self {
        Self { id, name, ..Self::default() }
    }
}

/// Shows a world. It holds no canvases (the bakery does), and may miss steps: `advance` runs them unseen.
pub trait View<W> {
    fn new(world: &W) -> Self;

    /// Turns the events of the step just played into particles, sounds and animation.
    fn observe(&mut self, world: &W, screen: &Screen, effects: &mut Effects);

    /// Moves the camera on by `dt` seconds. `blend` is as in [`Frame`]. After unseen steps, `dt` is large.
    fn aim(&mut self, world: &W, screen: &Screen, blend: f32, dt: f32) -> Camera;

    fn layout(&self, world: &W, screen: &Screen) -> Layout;

    fn draw(&mut self, world: &W, frame: &Frame);

    fn gesture(&mut self, _world: &W, _screen: &Screen, _gesture: Gesture, _commands: &mut Vec<Command>) {}

    /// In set-up with no tools, the page shows the world's choices as cards.
    fn toolbar(&self, _world: &W, _screen: &Screen) -> Toolbar {
        Toolbar::default()
    }

    fn use_tool(&mut self, _world: &W, _tool: u8, _commands: &mut Vec<Command>) {}

    /// Paints a tool's or a choice's icon, within 24 units of the origin.
    fn paint_icon(&self, _world: &W, _pen: &Pen, _icon: u8) {}

    /// Does a slice of a background job, a millisecond or so. Returns whether there was any to do.
    fn work(&mut self, _world: &W) -> bool {
        false
    }
}

/// A world with its bot and view, whatever their types.
pub trait Session {
    fn world(&self) -> &dyn World;
    fn world_mut(&mut self) -> &mut dyn World;
    fn bot_steers(&mut self) -> Inputs;
    fn bot_decides(&mut self) -> Command;
    fn observe(&mut self, screen: &Screen, effects: &mut Effects);
    fn aim(&mut self, screen: &Screen, blend: f32, dt: f32) -> Camera;
    fn layout(&self, screen: &Screen) -> Layout;
    fn draw(&mut self, frame: &Frame);
    fn gesture(&mut self, screen: &Screen, gesture: Gesture, commands: &mut Vec<Command>);
    fn toolbar(&self, screen: &Screen) -> Toolbar;
    fn use_tool(&mut self, tool: u8, commands: &mut Vec<Command>);
    fn paint_icon(&self, pen: &Pen, icon: u8);
    fn work(&mut self) -> bool;
}

pub fn begin<W: World + 'static, B: Bot<W> + 'static, V: View<W> + 'static>(
    setup: &Setup,
) -> Box<dyn Session> {
    let world = W::new(setup);
    Box::new(Parts { bot: B::new(setup.seed), view: V::new(&world), world })
}

struct Parts<W, B, V> {
    world: W,
    bot: B,
    view: V,
}

impl<W: World, B: Bot<W>, V: View<W>> Session for Parts<W, B, V> {
    fn world(&self) -> &dyn World {
        &self.world
    }

    fn world_mut(&mut self) -> &mut dyn World {
        &mut self.world
    }

    fn bot_steers(&mut self) -> Inputs {
        self.bot.steer(&self.world)
    }

    fn bot_decides(&mut self) -> Command {
        self.bot.decide(&self.world)
    }

    fn observe(&mut self, screen: &Screen, effects: &mut Effects) {
        self.view.observe(&self.world, screen, effects);
    }

    fn aim(&mut self, screen: &Screen, blend: f32, dt: f32) -> Camera {
        self.view.aim(&self.world, screen, blend, dt)
    }

    fn layout(&self, screen: &Screen) -> Layout {
        self.view.layout(&self.world, screen)
    }

    fn draw(&mut self, frame: &Frame) {
        self.view.draw(&self.world, frame);
    }

    fn gesture(&mut self, screen: &Screen, gesture: Gesture, commands: &mut Vec<Command>) {
        self.view.gesture(&self.world, screen, gesture, commands);
    }

    fn toolbar(&self, screen: &Screen) -> Toolbar {
        self.view.toolbar(&self.world, screen)
    }

    fn use_tool(&mut self, tool: u8, commands: &mut Vec<Command>) {
        self.view.use_tool(&self.world, tool, commands);
    }

    fn paint_icon(&self, pen: &Pen, icon: u8) {
        self.view.paint_icon(&self.world, pen, icon);
    }

    fn work(&mut self) -> bool {
        self.view.work(&self.world)
    }
}
