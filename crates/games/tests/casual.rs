//! How far a casual player gets in each game. `cargo xtask balance casual` prints the table.

use pursuit_games::casual::Casual;
use pursuit_games::{Bot, Game, GameWorld, ants, chase, fish, tanks};
use pursuit_sim::{Checkpoint, Outcome, Setup, State, World, steps};

/// Tanks has no end, so clearing its named stages counts as a win.
const LAST_LEVEL: u32 = 12;
const TRIES_A_ROUND: u32 = 3;
const LONGEST_RUN: u32 = steps(3600.0);

struct Ending {
    has_won: bool,
    level: u32,
    steps: u32,
}

fn play<B: Bot<World: GameWorld>>(setup: Setup) -> Ending {
    let (mut world, mut bot, mut steps) = (B::World::new(&setup), B::new(setup.seed), 0);
    let mut losses = Vec::new();
    loop {
        let status = world.status();
        match status.state {
            _ if status.level > LAST_LEVEL || steps == LONGEST_RUN => {
                return Ending { has_won: status.level > LAST_LEVEL, level: status.level, steps };
            }
            State::Playing => {
                world.step(bot.steer(&world));
                steps += 1;
            }
            State::Setup => {
                let command = bot.decide(&world);
                _ = world.as_commanded_mut().unwrap().command(command);
            }
            State::Over(outcome) => {
                losses.push(status.level);
                let has_tries =
                    (losses.iter().filter(|&&level| level == status.level).count() as u32) < TRIES_A_ROUND;
                if !has_tries || world.checkpoints().retry.is_none() {
                    return Ending { has_won: outcome == Outcome::Won, level: status.level, steps };
                }
                // It lays out a new army.
                world = B::World::new(&Setup { resume: Some(Checkpoint::at(status.level)), ..setup.clone() });
            }
        }
    }
}

fn endings<B: Bot<World: GameWorld>>(game: &'static Game, query: &str, seeds: u32) -> Vec<Ending> {
    (0..seeds).map(|seed| play::<B>(game.setup("", seed, query).unwrap())).collect()
}

fn median(values: impl Iterator<Item = u32>) -> Option<u32> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

/// Prints a game's rows, and checks that each difficulty stops the bot no later than the one before.
fn report<B: Bot<World: GameWorld>>(game: &'static Game, seeds: u32) {
    let levels_reached = ["easy", "normal", "hard"].map(|difficulty| {
        let endings = endings::<B>(game, &format!("difficulty={difficulty}"), seeds);
        let (wins, losses): (Vec<_>, Vec<_>) = endings.iter().partition(|ending| ending.has_won);
        let losses_at = |level: &u32| losses.iter().filter(|ending| ending.level == *level).count();
        let worst = (1..=LAST_LEVEL).max_by_key(losses_at).unwrap();
        println!(
            "| {} | {difficulty} | {}% reach level 3 | {}% win | median level {} | {}% of losses at level {worst} | {:?} s a win |",
            game.id,
            endings.iter().filter(|ending| ending.level >= 3).count() * 100 / endings.len(), wins.len() * 100 / endings.len(),
            median(endings.iter().map(|ending| ending.level)).unwrap(),
            losses_at(&worst) * 100 / losses.len().max(1),
            median(wins.iter().map(|ending| ending.steps / steps(1.0))),
        );
        endings.iter().map(|ending| ending.level).sum::<u32>()
    });
    assert!(levels_reached.is_sorted_by(|easier, harder| easier >= harder), "{levels_reached:?}");
}

#[test]
fn the_limit_gets_past_the_first_wave_and_less_far_than_the_careful_bot() {
    let waves = |endings: Vec<Ending>| median(endings.iter().map(|ending| ending.level)).unwrap();
    let casual = waves(endings::<Casual<chase::bot::ChaseBot>>(&chase::GAME, "", 5));
    assert!((2..waves(endings::<chase::bot::ChaseBot>(&chase::GAME, "", 3))).contains(&casual), "{casual}");
}

#[test]
#[ignore = "it takes minutes"]
fn balance_of_fish() {
    report::<Casual<fish::bot::FishBot>>(&fish::GAME, 100);
}

#[test]
#[ignore = "it takes minutes"]
fn balance_of_ants() {
    // Few seeds, since each lost round is played again.
    report::<Casual<ants::bot::AntsBot>>(&ants::GAME, 10);
}

#[test]
#[ignore = "it takes minutes"]
fn balance_of_tanks() {
    report::<Casual<tanks::bot::TanksBot>>(&tanks::GAME, 100);
}

#[test]
#[ignore = "it takes minutes"]
fn balance_of_chase() {
    report::<Casual<chase::bot::ChaseBot>>(&chase::GAME, 100);
}
