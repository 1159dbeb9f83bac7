//! What the client asks of a game's view.

use pursuit_games::{Command, GameWorld};
use pursuit_sim::World;

use super::Toolbar;
use crate::audio::sequencer::Mood;
use crate::draw::{Camera, Effects, Frame, Pen, Screen};
use crate::input::{Gesture, Layout};

/// Shows a world. It holds no canvases (the sprite cache does), and may miss steps: `advance` runs them
/// unseen. To show an earlier step or another world, make a new one.
pub trait View {
    type World: World;
    /// What its toolbar's buttons stand for, or [`NoTool`](super::NoTool).
    type Tool: Copy;

    fn new(world: &Self::World) -> Self;

    /// Turns the events of the step just played into particles, sounds and animation.
    fn observe(&mut self, world: &Self::World, screen: &Screen, effects: &mut Effects);

    /// Moves the camera on by `dt` seconds. `blend` is as in [`Frame`]. After unseen steps, `dt` is large.
    fn aim(&mut self, world: &Self::World, screen: &Screen, blend: f32, dt: f32) -> Camera;

    fn layout(&self, world: &Self::World, screen: &Screen) -> Layout;

    fn draw(&mut self, world: &Self::World, frame: &Frame);

    /// What the music should follow.
    fn mood(&self, _world: &Self::World) -> Mood {
        Mood::default()
    }

    fn gesture(&mut self, _world: &Self::World, _gesture: Gesture) -> Vec<Command> {
        Vec::new()
    }

    /// In set-up with no tools, the page shows the world's choices as cards.
    fn tools(&self, _world: &Self::World, _screen: &Screen) -> Vec<Self::Tool> {
        Vec::new()
    }

    /// One button for each of `tools`, in their order.
    fn toolbar(&self, _world: &Self::World, _screen: &Screen, _tools: &[Self::Tool]) -> Toolbar {
        Toolbar::default()
    }

    fn use_tool(&mut self, _world: &Self::World, _tool: Self::Tool) -> Option<Command> {
        None
    }

    /// Paints a tool's icon, within 24 units of the origin.
    fn paint_tool(&self, _pen: &Pen, _tool: Self::Tool) {}

    /// The same, for the choice at a place among the world's.
    fn paint_choice(&self, _world: &Self::World, _pen: &Pen, _place: usize) {}

    /// Does a slice of a background job, a millisecond or so. Returns whether there was any to do.
    fn work(&mut self, _world: &Self::World) -> bool {
        false
    }
}

/// A [`View`] of any game. It must be given that game's world, and knows a tool by its button's place.
pub trait AnyView {
    fn observe(&mut self, world: &dyn GameWorld, screen: &Screen, effects: &mut Effects);
    fn aim(&mut self, world: &dyn GameWorld, screen: &Screen, blend: f32, dt: f32) -> Camera;
    fn layout(&self, world: &dyn GameWorld, screen: &Screen) -> Layout;
    fn draw(&mut self, world: &dyn GameWorld, frame: &Frame);
    fn gesture(&mut self, world: &dyn GameWorld, gesture: Gesture) -> Vec<Command>;
    fn toolbar(&self, world: &dyn GameWorld, screen: &Screen) -> Toolbar;
    fn use_tool(&mut self, world: &dyn GameWorld, screen: &Screen, place: usize) -> Option<Command>;
    fn paint_tool(&self, world: &dyn GameWorld, screen: &Screen, pen: &Pen, place: usize);
    fn paint_choice(&self, world: &dyn GameWorld, pen: &Pen, place: usize);
    fn work(&mut self, world: &dyn GameWorld) -> bool;
    fn mood(&self, world: &dyn GameWorld) -> Mood;
}

impl dyn AnyView {
    pub fn of<V: View + 'static>(world: &dyn GameWorld) -> Box<Self> {
        Box::new(V::new(world.downcast()))
    }
}

impl<V: View> AnyView for V {
    fn observe(&mut self, world: &dyn GameWorld, screen: &Screen, effects: &mut Effects) {
        V::observe(self, world.downcast(), screen, effects);
    }

    fn aim(&mut self, world: &dyn GameWorld, screen: &Screen, blend: f32, dt: f32) -> Camera {
        V::aim(self, world.downcast(), screen, blend, dt)
    }

    fn layout(&self, world: &dyn GameWorld, screen: &Screen) -> Layout {
        V::layout(self, world.downcast(), screen)
    }

    fn draw(&mut self, world: &dyn GameWorld, frame: &Frame) {
        V::draw(self, world.downcast(), frame);
    }

    fn gesture(&mut self, world: &dyn GameWorld, gesture: Gesture) -> Vec<Command> {
        V::gesture(self, world.downcast(), gesture)
    }

    fn toolbar(&self, world: &dyn GameWorld, screen: &Screen) -> Toolbar {
        V::toolbar(self, world.downcast(), screen, &self.tools(world.downcast(), screen))
    }

    fn use_tool(&mut self, world: &dyn GameWorld, screen: &Screen, place: usize) -> Option<Command> {
        let tool = *self.tools(world.downcast(), screen).get(place)?;
        V::use_tool(self, world.downcast(), tool)
    }

    fn paint_tool(&self, world: &dyn GameWorld, screen: &Screen, pen: &Pen, place: usize) {
        if let Some(&tool) = self.tools(world.downcast(), screen).get(place) {
            V::paint_tool(self, pen, tool);
        }
    }

    fn paint_choice(&self, world: &dyn GameWorld, pen: &Pen, place: usize) {
        V::paint_choice(self, world.downcast(), pen, place);
    }

    fn work(&mut self, world: &dyn GameWorld) -> bool {
        V::work(self, world.downcast())
    }

    fn mood(&self, world: &dyn GameWorld) -> Mood {
        V::mood(self, world.downcast())
    }
}
