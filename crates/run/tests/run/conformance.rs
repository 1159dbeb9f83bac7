use std::collections::BTreeSet;

use pursuit_games::CATALOGUE;
use pursuit_run::{Identity, Phase, Run};
use pursuit_sim::Setup;

use crate::support::{by_bot, entities, every_mode, new_run, play};

#[test]
fn ids_are_unique_and_never_come_back() {
    for (game, mode) in every_mode() {
        let mut session = by_bot(new_run(game.id, mode.id, 2, ""));
        let (mut present, mut gone) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..400 {
            let all = entities(session.run());
            let ids: BTreeSet<_> = all.iter().map(|entity| entity.id).collect();
            assert_eq!(ids.len(), all.len(), "{}/{} repeats an id", game.id, mode.id);
            let others: BTreeSet<_> =
                all.iter().filter(|entity| entity.kind != "player").map(|entity| entity.id).collect();
            assert!(others.is_disjoint(&gone), "{}/{} reuses an id", game.id, mode.id);
            gone.extend(present.difference(&ids));
            present = others;
            play(&mut session, 10);
        }
    }
}

#[test]
fn level_and_difficulty_change_the_run() {
    for game in CATALOGUE {
        assert_eq!(by_bot(new_run(game.id, "", 1, "level=3")).run().status().level, 3, "{}", game.id);
        let scenes = ["easy", "normal", "hard"].map(|difficulty| {
            let mut session = by_bot(new_run(game.id, "", 1, &format!("level=3&difficulty={difficulty}")));
            play(&mut session, 900);
            (entities(session.run()), session.run().status())
        });
        assert!(scenes[0] != scenes[1] && scenes[1] != scenes[2], "{}", game.id);
    }
}

#[test]
fn a_checkpoint_resumes_its_level_with_its_score() {
    for game in CATALOGUE {
        let reaches_level_2 = |seed| {
            let mut session = by_bot(new_run(game.id, "", seed, ""));
            while session.run().status().level < 2
                && session.phase() == Phase::Playing
                && session.run().steps() < 20_000
            {
                play(&mut session, 1);
            }
            Some(session).filter(|session| session.phase() == Phase::Playing)
        };
        let session = (1..10).find_map(reaches_level_2).expect("the bot clears a level");
        let checkpoint =
            session.run().world().checkpoints().level_start.expect("the first mode can be resumed");
        let resumed = Run::new(
            game,
            Setup { resume: Some(checkpoint), ..session.run().setup().clone() },
            Identity::default(),
        );
        let (before, after) = (session.run().status(), by_bot(resumed).run().status());
        assert_eq!(
            (after.level, after.score, after.lives),
            (before.level, before.score, before.lives),
            "{}",
            game.id
        );
    }
}
