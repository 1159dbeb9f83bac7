//! A run: deploying, the battle, and in the campaign the next round.

use std::cell::OnceCell;

use pursuit_locale::{Message, Text};
use pursuit_sim::params::Tunable;
use pursuit_sim::{
    Checkpoint, Checkpoints, Checksum, Digest, Entity, Inputs, Outcome, Readout, Results, Rng, Setup, State,
    Status, Tally, Team, Vec2, World, steps,
};

use strum::VariantArray;

use super::battle::Battle;
use super::caste::Caste;
use super::command::AntsCommand;
use super::deployment::Deployment;
use super::params::{Params, SANDBOX};

use super::rounds::{ROUNDS, Round};
use super::tactic::Tactic;
use crate::{Choice, Command, Commanded, GameWorld, Point};

/// How long the winners of a round march on before the next is laid out.
const VICTORY_STEPS: u32 = steps(2.4);

#[derive(Clone)]
pub struct AntsWorld {
    pub state: State,
    pub deployment: Deployment,
    /// In set-up it is made only when asked for, so that a stroke of many dabs makes one.
    battle: OnceCell<Battle>,
    pub level: u32,
    /// Steps since the round was won.
    pub steps_since_win: u32,
    pub seed: u32,
    /// How many battles have begun in this run.
    pub(super) battles_begun: u32,
    pub(super) score: u32,
    /// The score when this round was laid out.
    pub(super) opening_score: u32,
    pub(super) slain: u32,
    /// The sugar that red took into this battle.
    pub(super) unspent: u32,
    pub(super) stars: [u8; ROUNDS.len()],
}

impl World for AntsWorld {
    fn new(setup: &Setup) -> Self {
        let (params, is_sandbox) = (setup.params.typed::<Params>(), setup.mode == SANDBOX);
        let level = if is_sandbox { 1 } else { setup.level().min(ROUNDS.len() as u32) };
        let deployment = Deployment::new(&params, ROUNDS.get(level as usize - 1).filter(|_| !is_sandbox));
        let score = setup.resume.as_ref().map_or(0, |resume| resume.score);

        let mut world = Self {
            state: State::Setup,
            battle: OnceCell::new(),
            deployment,
            level,
            steps_since_win: 0,
            seed: setup.seed,
            battles_begun: 0,
            score,
            opening_score: score,
            slain: 0,
            unspent: 0,
            stars: [0; _],
        };
        let has_armies = setup.resume.as_ref().is_some_and(|checkpoint| world.restore(checkpoint));
        if is_sandbox && params.red.or(params.blue).is_some() && !has_armies {
            world.fight();
        }
        world
    }

    fn step(&mut self, inputs: Inputs) {
        let enemies = self.battle().counts()[Team::Blue];
        self.battle_mut().step(inputs[0]);
        let slain = enemies - self.battle().counts()[Team::Blue];
        self.slain = self.slain.saturating_add(slain);
        self.score = self.score.saturating_add(slain);
        let Some(outcome) = self.battle().outcome() else { return };
        let wins_round = outcome == Outcome::Won && self.round().is_some();
        if wins_round && self.steps_since_win == 0 {
            self.reward();
        }
        self.steps_since_win += u32::from(wins_round);
        if !wins_round || self.level == ROUNDS.len() as u32 {
            self.state = State::Over(outcome);
        } else if self.steps_since_win > VICTORY_STEPS {
            self.next_round();
        }
    }

    fn status(&self) -> Status {
        let lives = !matches!(self.state, State::Over(Outcome::Lost | Outcome::Draw));
        Status { state: self.state, score: self.score, lives: lives.into(), level: self.level }
    }

    fn size(&self) -> Vec2 {
        self.deployment.field().size()
    }

    fn cell(&self) -> f32 {
        self.battle().cell()
    }

    fn entities(&self, visit: &mut dyn FnMut(Entity)) {
        self.visit_entities(visit);
    }

    fn readout(&self) -> Readout {
        self.status_readout()
    }

    fn checkpoints(&self) -> Checkpoints {
        // To play the first round again is to start another run, with nothing slain.
        let slain_before_retry = if self.level > 1 { self.slain } else { 0 };

        let has_won_campaign = self.round().is_some() && self.state == State::Over(Outcome::Won);
        Checkpoints {
            level_start: Some(self.exact_checkpoint(false)),
            retry: (!has_won_campaign).then(|| self.start_of_round(slain_before_retry)),
            sequel: None,
        }
    }

    fn checkpoint_in_play(&self) -> Option<Checkpoint> {
        (self.state == State::Playing).then(|| self.exact_checkpoint(true))
    }

    fn results(&self) -> Results {
        let left = self.battle().counts();
        Results {
            verdict: self.verdict(),
            tallies: vec![
                Tally { name: Text("ants.tally.slain"), count: self.slain },
                Tally { name: Text("ants.tally.red_left"), count: left[Team::Red] },
                Tally { name: Text("ants.tally.blue_left"), count: left[Team::Blue] },
            ],
            stars: self.round().map_or(Vec::new(), |_| self.stars.into()),
        }
    }

    fn params_mut(&mut self) -> &mut dyn Tunable {
        &mut self.deployment.params
    }

    fn params_changed(&mut self) {
        if self.state == State::Setup {
            self.battle.take();
        } else {
            let (params, tactics) = (self.deployment.params, self.deployment.tactics());
            self.battle_mut().retune(params);
            self.battle_mut().tactics = tactics;
        }
    }
}

impl Digest for AntsWorld {
    fn digest(&self, sum: &mut Checksum) {
        // The battle is made when it is first asked for.
        let Self {
            state,
            deployment,
            battle: _,
            level,
            steps_since_win,
            seed,
            battles_begun,
            score,
            opening_score,
            slain,
            unspent,
            stars,
        } = self;
        sum.words(&[
            *level,
            *steps_since_win,
            *seed,
            *battles_begun,
            *score,
            *opening_score,
            *slain,
            *unspent,
        ])
        .bytes(stars);
        state.digest(sum);
        deployment.digest(sum);
        self.battle().digest(sum);
    }
}

impl GameWorld for AntsWorld {
    fn as_commanded(&self) -> Option<&dyn Commanded> {
        Some(self)
    }

    fn as_commanded_mut(&mut self) -> Option<&mut dyn Commanded> {
        Some(self)
    }
}

impl Commanded for AntsWorld {
    fn command(&mut self, command: Command) -> Result<(), Message> {
        match (self.state, command) {
            (State::Setup, Command::Proceed) => self.fight(),
            (State::Setup, Command::Choose(index)) if let Some(&tactic) = Tactic::VARIANTS.get(index) => {
                self.deployment.params.red_tactic = tactic;
                self.battle.take();
                self.fight();
            }
            (State::Setup, Command::Ants(command)) => self.deploy(command)?,
            (State::Playing, Command::Ants(AntsCommand::Redeploy)) if self.steps_since_win == 0 => {
                (self.state, self.score) = (State::Setup, self.opening_score);
                self.deployment.placement.renumber();
                self.battle.take();
            }
            _ => {}
        }
        Ok(())
    }

    fn placing(&self, kind: &str, at: Point) -> Result<Option<Command>, Message> {
        let names = Caste::VARIANTS.iter().map(<&str>::from);
        let caste =
            Caste::VARIANTS.iter().find(|&caste| <&str>::from(caste).eq_ignore_ascii_case(kind.trim()));
        let &caste = caste.ok_or_else(|| Message::not_one_of("kind", kind, names))?;
        Ok((self.state == State::Setup).then_some(AntsCommand::Place { caste, at }.into()))
    }

    fn choices(&self) -> Vec<Choice> {
        let tactics = if self.state == State::Setup { Tactic::VARIANTS } else { &[] };
        tactics.iter().map(|tactic| tactic.choice()).collect()
    }
}

impl AntsWorld {
    /// In set-up, the armies as deployed, standing still.
    pub fn battle(&self) -> &Battle {
        self.battle.get_or_init(|| self.deployment.battle())
    }

    pub fn battle_mut(&mut self) -> &mut Battle {
        self.battle();
        self.battle.get_mut().expect("it has just been made")
    }

    /// None in the sandbox.
    pub fn round(&self) -> Option<&'static Round> {
        self.deployment.round
    }

    /// The percentage of red's budget that was never spent, or that its living ants are `worth`.
    pub fn surviving_share(&self, worth: u32) -> u32 {
        ((worth + self.unspent) * 100 / self.deployment.budget.max(1)).min(100)
    }

    /// The [surviving share](Self::surviving_share) of a round that has been won, and otherwise 0.
    pub(super) fn winning_share(&self) -> u32 {
        if self.steps_since_win > 0 { self.surviving_share(self.battle().worth()[Team::Red]) } else { 0 }
    }

    /// What a win earns, by the [surviving share](Self::surviving_share).
    pub fn stars_for(&self, share: u32) -> u8 {
        let par = self.round().map_or(0, |round| u32::from(round.par));
        1 + u8::from(share * 2 >= par) + u8::from(share >= par)
    }

    /// Whether a side is empty, and so would be auto-filled for a battle.
    pub fn lacks_an_army(&self) -> bool {
        self.state == State::Setup && self.battle().counts().values().any(|&count| count == 0)
    }

    fn verdict(&self) -> Option<Text> {
        let State::Over(outcome) = self.state else { return None };
        Some(match (outcome, self.round()) {
            (Outcome::Draw, _) => Text("ants.verdict.draw"),
            (Outcome::Won, None) => Text("ants.verdict.red"),
            (Outcome::Lost, None) => Text("ants.verdict.blue"),
            (Outcome::Won, _) => Text("ants.verdict.won"),
            (Outcome::Lost, _) => Text("ants.verdict.lost"),
        })
    }

    fn deploy(&mut self, command: AntsCommand) -> Result<(), Text> {
        match command {
            AntsCommand::BeginStroke => self.deployment.placement.begin_stroke(),
            AntsCommand::Paint { brush, at } => {
                self.deployment.paint(brush, self.deployment.field().hold(at.into()))?;
                self.battle.take();
            }
            AntsCommand::Place { caste, at } => {
                self.deployment.place(caste, at.into())?;
                self.battle.take();
            }
            AntsCommand::Undo => self.edit(|deployment| deployment.placement.undo()),
            AntsCommand::Clear => self.edit(Deployment::clear),
            AntsCommand::Fill => self.edit(Deployment::fill),
            AntsCommand::NextTactic(team) => {
                let tactic = self.deployment.params.tactic_mut(team);
                *tactic = tactic.next();
                self.battle.take();
            }
            AntsCommand::Redeploy => {}
        }
        Ok(())
    }

    /// Changes the armies in a stroke of its own.
    fn edit(&mut self, change: fn(&mut Deployment)) {
        self.deployment.placement.begin_stroke();
        change(&mut self.deployment);
        self.battle.take();
    }

    fn fight(&mut self) {
        if self.lacks_an_army() {
            self.edit(Deployment::fill);
        }
        self.battles_begun = self.battles_begun.wrapping_add(1);
        self.unspent = self.round().map_or(0, |_| self.deployment.sugar());
        let (tactics, rng) = (self.deployment.tactics(), Rng::stream(self.seed, self.battles_begun));
        self.battle_mut().begin(tactics, rng);
        self.state = State::Playing;
    }

    fn reward(&mut self) {
        let share = self.surviving_share(self.battle().worth()[Team::Red]);
        self.stars[self.level as usize - 1] = self.stars_for(share);
        self.score = self.score.saturating_add((100 + share * 5) * self.level);
    }

    fn next_round(&mut self) {
        self.deployment.placement.renumber();
        let ids_from = self.deployment.placement.ids_from;
        self.deployment = Deployment::new(&self.deployment.params, ROUNDS.get(self.level as usize));
        self.deployment.placement.ids_from = ids_from;
        (self.state, self.level, self.steps_since_win, self.opening_score) =
            (State::Setup, self.level + 1, 0, self.score);
        self.battle.take();
    }
}
