//! The picture behind a title, where the run itself has nothing to show yet: a moment of the bot's play.

use pursuit_run::{Controller, Identity, Phase, Run, Session};
use pursuit_sim::{Rect, STEP, vec2};

use super::Playback;
use crate::draw::Screen;
use crate::views::{Moment, Presentation};

/// The last steps before the moment are watched, so that it has its trails and sparks.
const RUN_UP: u32 = 60;

impl Playback {
    /// Stopped at the moment that the game chose.
    pub fn backdrop(presentation: &'static Presentation, screen: &Screen) -> Self {
        let Presentation { game, preview, backdrop: Moment { seed, step }, .. } = *presentation;
        let setup = game.setup("", seed, preview).expect("a game's preview has wrong parameters");
        let session = Session::at(Run::new(game, setup, Identity::default()), Controller::Bot);
        let mut playback = Self::new(session, presentation, screen.clone());
        playback.advance(step.saturating_sub(RUN_UP));
        while playback.session.run().steps() < step && playback.session.phase() == Phase::Playing {
            playback.tick(STEP.into());
        }
        playback
    }
}

/// The title's menu takes the left of a wide screen, and the bottom of a tall one.
pub fn beside_the_menu(screen: &Screen) -> Screen {
    let taken = (screen.size - screen.size.min_element()) * if screen.is_upright() { 1.05 } else { 0.8 };
    let safe = Rect { min: vec2(taken.x, 0.0), max: screen.size - vec2(0.0, taken.y) };
    Screen { safe, hud: false, hints: false, overlay: false, ..screen.clone() }
}
