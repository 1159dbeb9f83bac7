//! How a view wants to be controlled. Screen lengths are CSS pixels.

use pursuit_sim::{PLAYERS, Rect, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    pub const fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }
}

/// One player's thumb controls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// A first finger here works the stick, wherever it lands; a second works the button.
    pub zone: Rect,
    /// None where the player heads for the finger instead.
    pub stick: Option<Circle>,
    pub button: Circle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steering {
    /// The first player, at this world point, heads for the mouse, or for a finger if their pad has
    /// no stick. The mouse's button is the action.
    Toward(Vec2),
    /// Four directions, and the newest key wins. While the mouse's button is held the first
    /// player, at this world point, drives toward it and fires.
    FourWay(Vec2),
    /// Pointers make [`Gesture`]s. In set-up, keys and gamepads move a cursor that makes them too;
    /// in play, they give input as usual.
    Board,
    /// Pointers do nothing, and touches scroll the page.
    #[default]
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub steering: Steering,
    pub pads: [Option<Pad>; PLAYERS],
    /// The point in the world that the first player's gestures are holding.
    pub pointer: Option<Vec2>,
}

/// What a pointer did on a [`Steering::Board`]. Points and distances are in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Hover(Vec2),
    Press(Vec2),
    Drag {
        from: Vec2,
        to: Vec2,
    },
    Release,
    /// A pinch, the wheel, or a drag with two fingers or another mouse button. See [`Zoom`](crate::draw::Zoom).
    Zoom {
        about: Vec2,
        factor: f32,
        slide: Vec2,
    },
}
