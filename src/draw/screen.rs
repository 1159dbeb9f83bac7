//! What a view is told about the screen and the player.

use std::rc::Rc;

use pursuit_locale::{Catalogue, Message};
use pursuit_sim::{PLAYERS, Rect, Vec2, vec2};
use serde::Deserialize;
use tsify::Tsify;

/// How much decoration the device can afford. Rules never see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    /// Only what is needed to play.
    Low,
    /// No full-screen decoration.
    Medium,
    Full,
}

/// One player's keys as they are bound, for hints.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct KeyNames {
    pub moves: String,
    pub action: String,
}

/// Lengths are CSS pixels.
#[derive(Clone, Debug)]
pub struct Screen {
    pub size: Vec2,
    /// Canvas pixels to a CSS pixel.
    pub ratio: f32,
    /// What notches, the toolbar, the lab and the title's menu leave free.
    pub safe: Rect,
    pub words: Rc<Catalogue>,
    pub detail: Detail,
    /// Reduced motion: no shake, flashes or zoom pulses.
    pub calm: bool,
    /// The player is using touch, so show thumb controls.
    pub touch: bool,
    /// A lone player's thumb controls change sides.
    pub left_handed: bool,
    /// Which of its colours the first player wears: 0 for the usual.
    pub livery: usize,
    /// Off behind the title and in the home screen's previews, where the world should fill the screen.
    pub hud: bool,
    /// A person is playing, so hints are worth showing.
    pub hints: bool,
    /// The lab's overlay of what the AI is thinking is on.
    pub overlay: bool,
    /// The best score on record, or 0.
    pub best: u32,
    pub keys: [KeyNames; PLAYERS],
}

impl Screen {
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            ratio: 1.0,
            safe: Rect::sized(size),
            words: Rc::default(),
            detail: Detail::Full,
            calm: false,
            touch: false,
            left_handed: false,
            livery: 0,
            hud: true,
            hints: false,
            overlay: false,
            best: 0,
            keys: Default::default(),
        }
    }

    pub fn area(&self) -> Rect {
        Rect::sized(self.size)
    }

    pub fn is_upright(&self) -> bool {
        self.size.y > self.size.x
    }

    /// Where the page puts its pause button. A HUD keeps clear of it.
    pub fn pause_button(&self) -> Rect {
        Rect::around(vec2(self.safe.max.x - 36.0, self.safe.min.y + 36.0), 22.0)
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.words.say(message)
    }

    /// Says a hint that may name the players' keys.
    pub fn say_with_keys(&self, message: impl Into<Message>) -> String {
        let [first, second] = &self.keys;
        let message = message.into().with("moves", &first.moves).with("action", &first.action);
        self.say(message.with("second_moves", &second.moves).with("second_action", &second.action))
    }
}
