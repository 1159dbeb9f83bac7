//! An unfinished run, and the list of numbers that format 1 stores it as: rules, seed, difficulty, level,
//! score, lives (0 for a full set), and then the game's own. Missing numbers of the game's own are 0.

use pursuit_games::{Game, Mode, ants, chase, fish, tanks};
use pursuit_sim::params::Difficulty;
use pursuit_sim::{Checkpoint, Setup};
use strum::VariantArray;

use super::Save;
use crate::{CheckedRequest, Run};

/// Ants stores ten plots in a number: 0 for an empty one, or else a caste counted from 1.
const PLOTS_A_NUMBER: usize = 10;
const PLOT_BITS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedRun {
    /// The version of the rules that it began under.
    pub rules: u32,
    pub seed: u32,
    pub difficulty: Difficulty,
    pub checkpoint: Checkpoint,
}

impl Save {
    pub fn unfinished_run(&self, game: &Game, mode: &Mode) -> Option<UnfinishedRun> {
        let numbers = &self.entry(&format!("run/{}", super::table_of(game, mode)))?.numbers;
        let (&[rules, seed, difficulty, level, score, lives], own) = numbers.split_first_chunk()?;
        let difficulty = Difficulty::VARIANTS.get(difficulty as usize).copied().unwrap_or_default();
        let checkpoint =
            Checkpoint { level, score, lives: (lives > 0).then_some(lives), ..read_carried(game, own) };
        Some(UnfinishedRun { rules, seed, difficulty, checkpoint })
    }
}

impl UnfinishedRun {
    /// From the start of the present level, in a mode that can be resumed.
    pub(super) fn of(run: &Run) -> Option<Self> {
        let (setup, checkpoint) = (run.setup(), run.world().checkpoints().level_start?);
        Some(Self {
            rules: run.game().rules,
            seed: setup.seed,
            difficulty: setup.params.difficulty(),
            checkpoint,
        })
    }

    pub(crate) fn setup(self, request: &CheckedRequest) -> Setup {
        let mut setup = Setup { resume: Some(self.checkpoint), ..request.setup(self.seed) };
        setup.params.set_difficulty(self.difficulty);
        setup
    }

    pub(super) fn to_numbers(&self, game: &Game) -> Vec<u32> {
        let Checkpoint { level, score, lives, .. } = self.checkpoint;
        let shared = [self.rules, self.seed, self.difficulty as u32, level, score, lives.unwrap_or(0)];
        shared.into_iter().chain(write_carried(game, &self.checkpoint).unwrap_or_default()).collect()
    }
}

/// A checkpoint that holds only what `own` says is carried.
fn read_carried(game: &Game, own: &[u32]) -> Checkpoint {
    let number = |place: usize| own.get(place).copied().unwrap_or(0);
    match (game.id, own) {
        ("fish", _) => {
            Checkpoint::new(0, 0, None, &fish::world::Carried { meals: number(0), best_combo: number(1) })
        }
        ("tanks", _) => {
            let cannons = [0, 1].map(|player| u8::try_from(number(player)).unwrap_or(u8::MAX));
            Checkpoint::new(0, 0, None, &tanks::world::Carried { cannons })
        }
        ("chase", _) => {
            let [upgrades, has_offer, steps, kills, close_calls, best_blast] = std::array::from_fn(number);
            let (upgrades, has_offer) = (chase::upgrades::Upgrades(upgrades), has_offer != 0);
            Checkpoint::new(
                0,
                0,
                None,
                &chase::world::Carried { upgrades, has_offer, steps, kills, close_calls, best_blast },
            )
        }
        ("ants", &[red, blue, ref plots @ ..]) => {
            let [red_tactic, blue_tactic] =
                [red, blue].map(|tactic| ants::tactic::Tactic::VARIANTS[tactic as usize % 3]);
            let ants = (0..plots.len() * PLOTS_A_NUMBER).filter_map(|plot| {
                let code =
                    (plots[plot / PLOTS_A_NUMBER] >> (plot % PLOTS_A_NUMBER * PLOT_BITS)) % (1 << PLOT_BITS);
                let &caste = ants::caste::Caste::VARIANTS.get(code.checked_sub(1)? as usize)?;
                Some(ants::deployment::PlacedAnt { plot: plot as i32, caste })
            });
            Checkpoint::new(
                0,
                0,
                None,
                &ants::deployment::Carried { red_tactic, blue_tactic, ants: ants.collect() },
            )
        }
        _ => Checkpoint::default(),
    }
}

fn write_carried(game: &Game, checkpoint: &Checkpoint) -> Option<Vec<u32>> {
    Some(match game.id {
        "fish" => {
            let fish::world::Carried { meals, best_combo } = checkpoint.carried()?;
            vec![meals, best_combo]
        }
        "tanks" => checkpoint.carried::<tanks::world::Carried>()?.cannons.map(u32::from).into(),
        "chase" => {
            let chase::world::Carried { upgrades, has_offer, steps, kills, close_calls, best_blast } =
                checkpoint.carried()?;
            vec![upgrades.0, has_offer.into(), steps, kills, close_calls, best_blast]
        }
        "ants" => {
            let ants::deployment::Carried { red_tactic, blue_tactic, ants } = checkpoint.carried()?;
            let mut numbers = vec![red_tactic as u32, blue_tactic as u32];
            for ant in ants {
                let (place, shift) =
                    (2 + ant.plot as usize / PLOTS_A_NUMBER, ant.plot as usize % PLOTS_A_NUMBER * PLOT_BITS);
                numbers.resize(numbers.len().max(place + 1), 0);
                numbers[place] |= (ant.caste as u32 + 1) << shift;
            }
            numbers
        }
        _ => return None,
    })
}
