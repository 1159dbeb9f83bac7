//! A game's row among the views.

use pursuit_games::{Game, GameWorld};
use pursuit_locale::Text;

use super::AnyView;
use crate::audio::Sound;
use crate::audio::score::Score;
use crate::draw::{Colour, Screen};

pub struct Presentation {
    pub game: &'static Game,
    /// A CSS colour.
    pub accent: &'static str,
    /// The parameters that its bot plays with on the home screen and behind the title.
    pub preview: &'static str,
    pub backdrop: Moment,
    /// All that its view plays, apart from the shared ones.
    pub sounds: &'static [&'static Sound],
    /// The name of each livery, and a colour that stands for it.
    pub liveries: [(Text, Colour); 4],
    pub score: &'static Score,
    /// Makes a view of any of the game's worlds, at any step.
    pub new_view: fn(&dyn GameWorld) -> Box<dyn AnyView>,
}

impl Presentation {
    /// That of the livery which is worn.
    pub fn colour_on(&self, screen: &Screen) -> Colour {
        self.liveries[screen.livery].1
    }
}

/// A moment in a run of a game's bot: the picture behind the title.
pub struct Moment {
    pub seed: u32,
    pub step: u32,
}
