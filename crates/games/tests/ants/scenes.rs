//! Ways to set up a battle or a run, and to play it out.

use enum_map::EnumMap;
use pursuit_games::ants::GAME;
use pursuit_games::ants::ant::{Activity, Ant, NOBODY};
use pursuit_games::ants::battle::Battle;
use pursuit_games::ants::bot::{Ambush, AntsBot};
use pursuit_games::ants::caste::Caste;
use pursuit_games::ants::command::{AntsCommand, Brush};
use pursuit_games::ants::params::{CAMPAIGN, Params, SANDBOX};
use pursuit_games::ants::placement::Placement;
use pursuit_games::ants::tactic::Tactic;
use pursuit_games::ants::terrain::Terrain;
use pursuit_games::ants::world::AntsWorld;
use pursuit_games::{Bot, Command, Commanded};
use pursuit_sim::{Id, Input, Outcome, Rng, State, Team, Vec2, World, vec2};

pub const FIELD: Vec2 = vec2(1200.0, 700.0);
pub const NEAREST: EnumMap<Team, Tactic> = EnumMap::from_array([Tactic::Nearest; 2]);
/// Ten minutes: far longer than any battle here should take.
const LONGEST: u32 = 36_000;

pub fn params(query: &str) -> Params {
    GAME.setup(SANDBOX, 0, query).unwrap().params.typed()
}

pub fn campaign(seed: u32, query: &str) -> AntsWorld {
    AntsWorld::new(&GAME.setup(CAMPAIGN, seed, query).unwrap())
}

pub fn sandbox(seed: u32, query: &str) -> AntsWorld {
    AntsWorld::new(&GAME.setup(SANDBOX, seed, query).unwrap())
}

pub fn red(caste: Caste, x: f32, y: f32) -> Ant {
    Ant::new(0, Team::Red, caste, vec2(x, y))
}

pub fn blue(caste: Caste, x: f32, y: f32) -> Ant {
    Ant::new(0, Team::Blue, caste, vec2(x, y))
}

/// These ants on an open field, with ids from 0. Any that is [`chasing`] starts after the first enemy listed.
pub fn standing(query: &str, ants: &[Ant]) -> Battle {
    let target_for = |ant: &Ant| {
        let enemy = ants.iter().position(|other| other.team != ant.team && ant.activity == Activity::Chase);
        enemy.map_or(NOBODY, |index| index as u32)
    };
    let ants = (0..).zip(ants).map(|(id, ant)| Ant { id, target: target_for(ant), ..*ant }).collect();
    Battle::new(params(query), Terrain { size: FIELD, rocks: Vec::new() }, ants)
}

/// The same, with the charge sounded.
pub fn charging(query: &str, ants: &[Ant], seed: u32) -> Battle {
    let mut battle = standing(query, ants);
    battle.begin(NEAREST, Rng::new(seed));
    battle
}

pub fn chasing(ant: Ant) -> Ant {
    Ant { activity: Activity::Chase, ..ant }
}

pub fn ant(battle: &Battle, id: Id) -> Ant {
    *battle.ants.iter().find(|ant| ant.id == id).expect("it is alive")
}

pub fn target_of(battle: &Battle, id: Id) -> Option<Id> {
    battle.ants.get(ant(battle, id).target as usize).map(|target| target.id)
}

pub fn run(battle: &mut Battle, steps: u32) {
    (0..steps).for_each(|_| battle.step(Input::default()));
}

pub fn finish(battle: &mut Battle) -> Outcome {
    while battle.outcome().is_none() {
        assert!(battle.step < LONGEST, "the battle does not end");
        run(battle, 1);
    }
    battle.outcome().unwrap()
}

/// Two armies of one caste each that cost `sugar` apiece, in mirrored heaps.
pub fn duel(castes: [Caste; 2], sugar: [u32; 2], tactics: EnumMap<Team, Tactic>, seed: u32) -> Battle {
    let (params, scale) = (params(""), if sugar[0] > 700 { 2 } else { 1 });
    let mut placement = Placement::new(50 * scale, 35 * scale);
    let terrain = placement.terrain.clone();
    for (side, x) in [0.28, 0.72].into_iter().enumerate() {
        let count = sugar[side] / params.of(castes[side]).cost;
        assert_eq!(placement.pour(castes[side], terrain.size * vec2(x, 0.5), count), count);
    }
    let mut battle = Battle::new(params, terrain, placement.ants());
    battle.begin(tactics, Rng::new(seed));
    battle
}

/// How many of the battles with seeds `0..seeds` red wins, loses and draws.
pub fn tally(seeds: u32, battle: impl Fn(u32) -> Battle) -> [u32; 3] {
    let mut results = [0; 3];
    (0..seeds).for_each(|seed| results[finish(&mut battle(seed)) as usize] += 1);
    results
}

/// Who raises red's army.
#[derive(Clone, Copy, Debug)]
pub enum Army {
    Bot,
    AutoFill,
    /// The bot's placing, with every ant of one caste, and the tactic of `red_tactic`.
    Only(Caste),
}

/// Plays one round until a side is gone. With no `ambush` the bot lays its own.
pub fn play_round(
    level: u32,
    seed: u32,
    query: &str,
    army: Army,
    ambush: Option<Ambush>,
) -> (AntsWorld, Outcome) {
    let (mut world, mut bot) = (campaign(seed, &format!("level={level}&{query}")), AntsBot::new(seed));
    bot.ambush = ambush;
    while world.state == State::Setup {
        let command = match (army, bot.decide(&world)) {
            (Army::AutoFill, _) => Command::Proceed,
            (Army::Only(caste), Command::Ants(AntsCommand::Paint { at, .. })) => {
                AntsCommand::Paint { brush: Brush::Caste(caste), at }.into()
            }
            (Army::Only(_), _) => Command::Proceed,
            (_, command) => command,
        };
        // A last dab may be more than the sugar left can buy.
        _ = world.command(command);
    }
    loop {
        if let Some(outcome) = world.battle().outcome() {
            return (world, outcome);
        }
        assert!(world.battle().step < LONGEST, "round {level} does not end");
        world.step(bot.steer(&world));
    }
}
