//! The picture behind a title, where the run itself has nothing to show yet: a moment of the bot's play.

use super::{Phase, Plan, Run, Stage};
use crate::draw::Screen;
use crate::games::game::Game;
use crate::sim::{Rect, STEP, vec2};

/// The last steps before the moment are watched, so that it has its trails and sparks.
const RUN_UP: u32 = 60;

/// Stopped at the moment that the game chose.
pub fn pose(game: &'static Game, screen: &Screen) -> Box<Stage> {
    let mut stage = Box::new(Stage::new(Run::new(Plan::of_backdrop(game), true), screen.clone()));
    stage.run.start();
    stage.advance(game.backdrop.step.saturating_sub(RUN_UP));
    while stage.run.step < game.backdrop.step && stage.run.phase() == Phase::Playing {
        stage.tick(STEP.into());
    }
    stage
}

/// The title's menu takes the left of a wide screen, and the bottom of a tall one.
pub fn beside_the_menu(screen: &Screen) -> Screen {
    let taken = (screen.size - screen.size.min_element()) * 0.8;
    let safe = Rect { min: vec2(taken.x, 0.0), max: screen.size - vec2(0.0, taken.y) };
    Screen { safe, hud: false, hints: false, overlay: false, ..screen.clone() }
}
