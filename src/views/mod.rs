//! How each game looks, sounds and is controlled. Each is one folder and one row of [`PRESENTATIONS`].

pub mod ants;
pub mod chase;
pub mod fish;
mod presentation;
pub mod tanks;
mod toolbar;
mod view;

pub use presentation::{Moment, Presentation};
pub use toolbar::{Button, NoTool, Toolbar};
pub use view::{AnyView, View};

use pursuit_games::Game;

pub static PRESENTATIONS: &[&Presentation] = &[
    #[cfg(any(feature = "fish", not(feature = "fewer")))]
    &fish::PRESENTATION,
    #[cfg(any(feature = "ants", not(feature = "fewer")))]
    &ants::PRESENTATION,
    #[cfg(any(feature = "tanks", not(feature = "fewer")))]
    &tanks::PRESENTATION,
    #[cfg(any(feature = "chase", not(feature = "fewer")))]
    &chase::PRESENTATION,
];

/// Panics if `game` has no row. A test checks that every game in the catalogue has one.
pub fn presentation_of(game: &Game) -> &'static Presentation {
    PRESENTATIONS.iter().find(|presentation| presentation.game == game).expect("the game has no view")
}
