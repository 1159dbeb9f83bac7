//! Bots prove that the dailies can be met. `cargo xtask balance` runs a year of them.

use pursuit_run::daily::{self, Rank};
use pursuit_run::{Action, Identity, Run};
use pursuit_sim::{Inputs, State};

/// Each is a new bot, which starts a step later than the last so that it plays another run.
/// In Ants it is a new try at the round that was lost.
const MOST_TRIES: u32 = 12;

/// How many tries it took.
fn tries_for_bronze(day: u32) -> Option<u32> {
    let (challenge, request) = (daily::challenge(day), daily::challenge(day).request().check().unwrap());
    let new_run = || Run::new(request.game, request.setup(0), Identity::default());
    let mut run = new_run();
    (1..=MOST_TRIES).find(|&tries| {
        let mut bot = (request.game.new_bot)(tries);
        let mut idle_steps = 1..tries;
        while run.status().level < challenge.level_for(Rank::Bronze) {
            let action = match run.status().state {
                State::Setup => Action::Command(bot.command(run.world())),
                State::Playing if idle_steps.next().is_some() => Action::Step(Inputs::default()),
                State::Playing => Action::Step(bot.inputs(run.world())),
                State::Over(_) if run.retry_point().is_some() => {
                    run.apply(Action::Retry).unwrap();
                    return false;
                }
                State::Over(_) => {
                    run = new_run();
                    return false;
                }
            };
            _ = run.apply(action);
        }
        true
    })
}

#[test]
#[ignore = "a year takes minutes"]
fn balance_of_a_year_of_dailies() {
    let first_day = 20_820;
    let tries = Vec::from_iter((first_day..first_day + 366).map(|day| (day, tries_for_bronze(day))));
    for twist in tries[..16].iter().map(|&(day, _)| daily::challenge(day).twist) {
        let days = || tries.iter().filter(|&&(day, _)| daily::challenge(day).twist == twist);
        let (at_once, most) =
            (days().filter(|day| day.1 == Some(1)).count(), days().filter_map(|day| day.1).max());
        println!(
            "{}: {at_once} of {} at the first try, and at most {most:?} tries",
            twist.name.0,
            days().count()
        );
    }
    assert_eq!(Vec::from_iter(tries.iter().filter(|day| day.1.is_none()).map(|day| day.0)), [0u32; 0]);
}
