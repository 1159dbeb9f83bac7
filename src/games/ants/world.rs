//! A run: deploying, the battle, and in the campaign the next round.

use super::battle::Battle;
use super::caste::{Caste, TACTICS};
use super::deployment::Deployment;
use super::params::{Params, SANDBOX};
use super::rounds::{ROUNDS, Round};
use crate::sim::{
    Checkpoint, Checksum, Choice, Command, Entity, Inputs, Message, Outcome, Rng, Setup, State, Status, Text,
    Vec2, World, math, steps, vec2,
};
use crate::text;

/// The tools of [`Command::Apply`]. Those below these are the castes, in order.
pub const ERASE: u8 = 4;
pub const FLAG: u8 = 5;

/// The orders of [`Command::Order`].
pub mod order {
    /// Only begins a stroke, as every order in set-up does: what the next `UNDO` goes back to.
    pub const STROKE: u8 = 0;
    pub const UNDO: u8 = 1;
    pub const CLEAR: u8 = 2;
    pub const FILL: u8 = 3;
    /// Each moves a side on to its next tactic.
    pub const RED_TACTIC: u8 = 4;
    pub const BLUE_TACTIC: u8 = 5;
    pub const LOWER_FLAG: u8 = 6;
    /// Abandons the battle, and goes back to the armies as they were deployed.
    pub const REDEPLOY: u8 = 7;
}

/// How long the winners of a round march on before the next is laid out.
const VICTORY_LAP: u32 = steps(2.4);

pub struct War {
    pub state: State,
    pub deployment: Deployment,
    /// In set-up, the armies as deployed, standing still.
    pub battle: Battle,
    pub level: u32,
    /// Steps since the round was won.
    pub lap: u32,
    pub seed: u32,
    /// How many battles have begun in this run.
    bouts: u32,
    score: u32,
    /// The score when this round was laid out.
    banked: u32,
    slain: u32,
    /// The sugar that red took into this battle.
    unspent: u32,
    stars: [u8; ROUNDS.len()],
}

impl World for War {
    fn new(setup: &Setup) -> Self {
        let (params, is_sandbox) = (Params::new(&setup.values), setup.mode == SANDBOX);
        let level = if is_sandbox { 1 } else { setup.level().min(ROUNDS.len() as u32) };
        let mut deployment = Deployment::new(&params, ROUNDS.get(level as usize - 1).filter(|_| !is_sandbox));
        let (score, kept) =
            setup.resume.as_ref().map_or((0, &[][..]), |resume| (resume.score, &resume.extra));
        deployment.restore(kept);
        let mut war = Self {
            state: State::Setup,
            battle: deployment.battle(),
            deployment,
            level,
            lap: 0,
            seed: setup.seed,
            bouts: 0,
            score,
            banked: score,
            slain: 0,
            unspent: 0,
            stars: [0; _],
        };
        if is_sandbox && params.red + params.blue > 0.0 && kept.is_empty() {
            war.fight();
        }
        war
    }

    fn step(&mut self, inputs: Inputs) {
        let enemies = self.battle.counts()[1];
        self.battle.step(inputs[0]);
        let slain = enemies - self.battle.counts()[1];
        self.slain = self.slain.saturating_add(slain);
        self.score = self.score.saturating_add(slain);
        let Some(outcome) = self.battle.outcome() else { return };
        let wins_round = outcome == Outcome::Won && self.round().is_some();
        if wins_round && self.lap == 0 {
            self.reward();
        }
        self.lap += u32::from(wins_round);
        if !wins_round || self.level == ROUNDS.len() as u32 {
            self.state = State::Over(outcome);
        } else if self.lap > VICTORY_LAP {
            self.next_round();
        }
    }

    fn command(&mut self, command: Command) -> Result<(), Message> {
        let params = &mut self.deployment.params;
        match (self.state, command) {
            (_, Command::Tune(row, value)) => {
                params.set(row, value);
                self.battle.retune(*params);
                self.battle.tactics = self.deployment.tactics();
            }
            (State::Setup, Command::Proceed) => self.fight(),
            (State::Setup, Command::Choose(index)) if index < TACTICS.len() => {
                params.red_tactic = index as f32;
                self.fight();
            }
            (State::Setup, Command::Apply { tool: tool @ 0..=ERASE, x, y }) => {
                self.deployment.paint(Caste::numbered(tool), self.point(x, y))?;
                self.line_up();
            }
            (State::Setup, Command::Order(order)) => self.obey(order),
            (State::Playing, Command::Apply { tool: FLAG, x, y }) => self.battle.flag.plant(self.point(x, y)),
            (State::Playing, Command::Order(order::LOWER_FLAG)) => self.battle.flag.lower(),
            (State::Playing, Command::Order(order::REDEPLOY)) if self.lap == 0 => {
                (self.state, self.score) = (State::Setup, self.banked);
                self.deployment.muster.renumber();
                self.line_up();
            }
            _ => {}
        }
        Ok(())
    }

    fn status(&self) -> Status {
        let lives = !matches!(self.state, State::Over(Outcome::Lost | Outcome::Draw));
        Status { state: self.state, score: self.score, lives: lives.into(), level: self.level }
    }

    fn size(&self) -> Vec2 {
        self.battle.terrain.size
    }

    fn cell(&self) -> f32 {
        self.battle.cell()
    }

    fn entities(&self, visit: &mut dyn FnMut(Entity)) {
        let battle = &self.battle;
        for ant in &battle.ants {
            let wish = battle.wish(ant);
            visit(Entity {
                id: ant.id,
                kind: ant.caste.id(),
                team: Some(ant.team),
                at: ant.at,
                velocity: ant.velocity,
                radius: battle.params.of(ant.caste).radius,
                heading: math::angle_of(if ant.velocity == Vec2::ZERO { ant.facing } else { ant.velocity }),
                health: ant.health,
                state: wish.mood.id(),
                target: battle.ants.get(ant.target as usize).map(|target| target.id),
                sight: battle.params.sight,
                wish: wish.way * wish.speed,
            });
        }
    }

    fn checksum(&self, sum: &mut Checksum) {
        sum.words(&[self.level, self.lap, self.bouts, self.score]).floats(self.deployment.params.values());
        self.battle.checksum(sum);
    }

    fn checkpoint(&self) -> Option<Checkpoint> {
        self.round().and_then(|_| self.start_of_round())
    }

    fn retry(&self) -> Option<Checkpoint> {
        let has_won_campaign = self.round().is_some() && self.state == State::Over(Outcome::Won);
        if has_won_campaign { None } else { self.start_of_round() }
    }

    fn choices(&self) -> Vec<Choice> {
        if self.state == State::Setup { TACTICS.as_slice() } else { &[] }.to_vec()
    }

    fn stars(&self) -> &[u8] {
        if self.round().is_some() { &self.stars } else { &[] }
    }

    fn verdict(&self) -> Option<Text> {
        let State::Over(outcome) = self.state else { return None };
        Some(match (outcome, self.round()) {
            (Outcome::Draw, _) => text!("A draw", "平局"),
            (Outcome::Won, None) => text!("Red wins", "红方获胜"),
            (Outcome::Lost, None) => text!("Blue wins", "蓝方获胜"),
            (Outcome::Won, _) => text!("The nest is yours", "蚁巢归你了"),
            (Outcome::Lost, _) => text!("Your army has fallen", "全军覆没"),
        })
    }

    fn tally(&self) -> Vec<(Text, u32)> {
        let [red, blue] = self.battle.counts();
        vec![
            (text!("Blue ants slain", "消灭蓝蚁"), self.slain),
            (text!("Red left", "红蚁剩余"), red),
            (text!("Blue left", "蓝蚁剩余"), blue),
        ]
    }
}

impl War {
    /// None in the sandbox.
    pub fn round(&self) -> Option<&'static Round> {
        self.deployment.round
    }

    /// The percentage of red's budget that was never spent, or that its living ants are `worth`.
    pub fn surviving_share(&self, worth: u32) -> u32 {
        ((worth + self.unspent) * 100 / self.deployment.budget.max(1)).min(100)
    }

    /// What a win earns, by the [surviving share](Self::surviving_share).
    pub fn stars_for(&self, share: u32) -> u8 {
        let par = self.round().map_or(0, |round| u32::from(round.par));
        1 + u8::from(share * 2 >= par) + u8::from(share >= par)
    }

    /// Whether a side is empty, and so would be auto-filled for a battle.
    pub fn lacks_an_army(&self) -> bool {
        self.state == State::Setup && matches!(self.battle.counts(), [0, _] | [_, 0])
    }

    fn point(&self, x: i32, y: i32) -> Vec2 {
        self.battle.field().hold(vec2(x as f32, y as f32))
    }

    fn obey(&mut self, order: u8) {
        let deployment = &mut self.deployment;
        let next = |tactic: &mut f32| *tactic = if *tactic < 2.0 { *tactic + 1.0 } else { 0.0 };
        deployment.muster.begin_stroke();
        match order {
            order::RED_TACTIC => return next(&mut deployment.params.red_tactic),
            order::BLUE_TACTIC => return next(&mut deployment.params.blue_tactic),
            order::UNDO => deployment.muster.undo(),
            order::CLEAR => deployment.clear(),
            order::FILL => deployment.fill(),
            _ => return,
        }
        self.line_up();
    }

    /// Shows a change to the deployment.
    fn line_up(&mut self) {
        self.battle = self.deployment.battle();
    }

    fn fight(&mut self) {
        if self.lacks_an_army() {
            self.obey(order::FILL);
        }
        self.bouts += 1;
        self.unspent = self.round().map_or(0, |_| self.deployment.sugar());
        self.battle.begin(self.deployment.tactics(), Rng::stream(self.seed, self.bouts));
        self.state = State::Playing;
    }

    fn reward(&mut self) {
        let share = self.surviving_share(self.battle.worth()[0]);
        self.stars[self.level as usize - 1] = self.stars_for(share);
        self.score = self.score.saturating_add((100 + share * 5) * self.level);
    }

    fn next_round(&mut self) {
        self.deployment.muster.renumber();
        let ids_from = self.deployment.muster.ids_from;
        self.deployment = Deployment::new(&self.deployment.params, ROUNDS.get(self.level as usize));
        self.deployment.muster.ids_from = ids_from;
        (self.state, self.level, self.lap, self.banked) = (State::Setup, self.level + 1, 0, self.score);
        self.line_up();
    }

    fn start_of_round(&self) -> Option<Checkpoint> {
        Some(Checkpoint { level: self.level, score: self.banked, lives: 0, extra: self.deployment.keep() })
    }
}
