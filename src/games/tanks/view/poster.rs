//! A moment of battle, shown behind the title in place of a field that is still empty.

use crate::games::tanks::GAME;
use crate::games::tanks::bot::Defender;
use crate::games::tanks::params::TABLE;
use crate::games::tanks::world::{SOLO, Tanks};
use crate::sim::{Bot, Setup, World, steps};

const SEED: u32 = 3;
/// Enemies this near to the player are in the picture, in world units.
const FRAMED: f32 = 250.0;

/// Has the bot play until shells are flying and enemies are near.
pub fn pose() -> Option<Tanks> {
    let mut world = Tanks::new(&Setup::new(TABLE, SOLO, SEED, GAME.preview).ok()?);
    let mut bot = Defender::new(SEED);
    for _ in 0..steps(20.0) {
        world.step(bot.steer(&world));
        let (battle, player) = (&world.battle, world.battle.players()[0].at);
        let near = battle.enemies().iter().filter(|enemy| enemy.at.distance(player) < FRAMED).count();
        if near >= 3 && battle.shells.iter().any(|shell| (60.0..140.0).contains(&shell.at.distance(player))) {
            break;
        }
    }
    Some(world)
}
