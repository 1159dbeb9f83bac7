//! Set-ups and actions with any arguments, from a seed.

use pursuit_games::ants::caste::Caste;
use pursuit_games::ants::command::AntsCommand;
use pursuit_games::tanks::command::EditorCommand;
use pursuit_games::tanks::map::Terrain;
use pursuit_games::{Command, Game, Mode, ants, tanks};
use pursuit_run::{Action, Identity, Run};
use pursuit_sim::params::{Allowed, Param, Tuning, Value};
use pursuit_sim::{Checkpoint, Input, Rect, Rng, Team, Vec2, vec2};
use strum::VariantArray;

/// Often a limit. Head counts lean small, or a case would take seconds.
pub fn any_value(param: &Param, rng: &mut Rng) -> Value {
    let is_head_count = matches!(param.allowed, Allowed::Whole { max: 10_000.., .. });
    let share = match rng.below(if is_head_count { 40 } else { 5 }) {
        0 => 0.0,
        1 => 1.0,
        2 if param.default != Value::Unset => return param.default,
        _ if is_head_count => (0..6).map(|_| rng.unit()).product(),
        _ => rng.unit(),
    };
    match param.allowed {
        Allowed::Number { min, max } => Value::Number((min + (max - min) * share).clamp(min, max)),
        Allowed::Whole { min, max } => Value::Whole(min + ((max - min) as f32 * share).round() as u32),
        Allowed::Choice { options } => Value::Choice(rng.below(options.len() as u32)),
    }
}

fn any_word(rng: &mut Rng) -> u32 {
    rng.bits() >> rng.pick(&[0, 0, 16, 28, 30])
}

/// Anywhere in its parameters' ranges, and sometimes from a checkpoint of nonsense.
pub fn any_run(game: &'static Game, mode: &Mode, rng: &mut Rng) -> Run {
    let mut setup = game.setup(mode.id, rng.bits(), "").unwrap();
    for (row, param) in game.params.iter().enumerate() {
        setup.params.set(Tuning { row, value: any_value(param, rng) }).unwrap();
    }
    if rng.chance(0.3) {
        let (level, score, lives) = (any_word(rng), any_word(rng), Some(any_word(rng)));
        let [carried, details] = [(); 2].map(|()| (0..rng.below(60)).map(|_| any_word(rng) as u8).collect());
        setup.resume = Some(Checkpoint { level, score, lives, carried, details });
    }
    Run::new(game, setup, Identity::default())
}

fn any_place(run: &Run, rng: &mut Rng) -> Vec2 {
    match rng.below(8) {
        0 => vec2(f32::from_bits(rng.bits()), rng.pick(&[f32::NAN, f32::INFINITY, f32::MIN, -0.0])),
        _ => rng.point_in(Rect::sized(run.world().size()).grown(200.0)),
    }
}

pub fn any_input(run: &Run, rng: &mut Rng) -> Input {
    let direction = if rng.chance(0.1) { any_place(run, rng) } else { rng.direction() * rng.unit() };
    let input = Input::new(direction, rng.chance(0.5));
    if rng.chance(0.3) { input.pointing(any_place(run, rng)) } else { input }
}

fn any_command(run: &Run, rng: &mut Rng) -> Command {
    let at = any_place(run, rng).into();
    let (caste, team) = (rng.pick(Caste::VARIANTS), rng.pick(&[Team::Red, Team::Blue]));
    let (terrain, is_small) = (
        rng.pick(&[
            Terrain::Ground,
            Terrain::Brick,
            Terrain::Steel,
            Terrain::Water,
            Terrain::Bush,
            Terrain::Ice,
            Terrain::Rubble,
            Terrain::Base,
        ]),
        rng.chance(0.5),
    );
    let commands = [
        Command::Choose(any_word(rng) as usize),
        Command::Proceed,
        AntsCommand::BeginStroke.into(),
        AntsCommand::Paint { brush: ants::command::Brush::Caste(caste), at }.into(),
        AntsCommand::Paint { brush: ants::command::Brush::Eraser, at }.into(),
        AntsCommand::Place { caste, at }.into(),
        AntsCommand::Undo.into(),
        AntsCommand::Clear.into(),
        AntsCommand::Fill.into(),
        AntsCommand::NextTactic(team).into(),
        AntsCommand::Redeploy.into(),
        EditorCommand::BeginStroke.into(),
        EditorCommand::Paint { brush: tanks::command::Brush { terrain, is_small }, at }.into(),
        EditorCommand::Undo.into(),
        EditorCommand::Clear.into(),
        EditorCommand::Mirror.into(),
        EditorCommand::StopTest.into(),
    ];
    rng.pick(&commands)
}

/// Mostly one that is allowed.
fn any_tuning(run: &Run, rng: &mut Rng) -> Tuning {
    let params = &run.game().params;
    let row = rng.below(params.len() as u32) as usize;
    let wrong = [
        Value::Number(f32::from_bits(rng.bits())),
        Value::Number(f32::NAN),
        Value::Whole(any_word(rng)),
        Value::Choice(any_word(rng)),
        Value::Unset,
    ];
    match rng.below(6) {
        0 => Tuning { row: any_word(rng) as usize, value: rng.pick(&wrong) },
        1 => Tuning { row, value: rng.pick(&wrong) },
        _ => Tuning { row, value: any_value(&params[row], rng) },
    }
}

pub fn any_action(run: &Run, rng: &mut Rng) -> Action {
    match rng.below(40) {
        0..12 => Action::Command(any_command(run, rng)),
        12..15 => Action::Tune(any_tuning(run, rng)),
        15 => rng.pick(&[Action::Retry, Action::KeepGoing, Action::Assist]),
        _ => Action::Step([any_input(run, rng), any_input(run, rng)]),
    }
}
