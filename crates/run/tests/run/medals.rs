//! Medals are earned by runs that count, and unlock liveries.

use pursuit_games::{CATALOGUE, Game, fish};
use pursuit_run::medals::GameMedals;
use pursuit_run::save::{Save, SaveEdit};
use pursuit_run::{Action, Phase, Start};

use crate::device::{Device, Hands, play_to_level};
use crate::support::request;

fn unearned(game: &Game, save: &Save) -> Vec<String> {
    let medals = GameMedals::of(game, save).medals.into_iter().filter(|medal| !medal.is_earned());
    medals.map(|medal| format!("{} {}/{}", medal.name.0, medal.best, medal.count)).collect()
}

#[test]
fn a_bot_earns_every_medal() {
    let mut missed = Vec::new();
    for game in CATALOGUE {
        let device = &mut Device::new(1);
        for difficulty in ["easy", "hard", "normal", "hard"].iter().cycle().take(12) {
            let mut session =
                device.begin(&request(game.id, "", &format!("difficulty={difficulty}")), Start::Play);
            let mut hands = Hands::on(&session);
            while session.phase() != Phase::Over && session.run().status().level <= 12 {
                hands.act(&mut session);
            }
            device.hear(&mut session);
            if unearned(game, &device.save).is_empty() {
                break;
            }
        }
        assert_eq!(GameMedals::of(game, &device.save).medals.len(), 12);
        missed.extend(unearned(game, &device.save));
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn only_a_run_that_counts_earns_them_and_each_is_new_once() {
    let (device, dive) = (&mut Device::new(2), request("fish", "", ""));
    let new_medals = |device: &mut Device, is_assisted| {
        let mut session = device.begin(&dive, Start::Play);
        if is_assisted {
            session.apply(Action::Assist);
        }
        play_to_level(&mut session, 4);
        device.hear(&mut session);
        session.new_medals().to_vec()
    };
    assert!(new_medals(device, true).is_empty() && device.save.feats.is_empty());
    let first = new_medals(device, false);
    assert!(first.len() >= 3 && first.len() == GameMedals::of(&fish::GAME, &device.save).earned);
    assert!(new_medals(device, false).iter().all(|medal| !first.contains(medal)));
}

#[test]
fn medals_survive_an_import_and_two_tabs_and_a_livery_is_worn_only_once_it_is_unlocked() {
    let with_feats =
        |feats: &[u32]| Save { feats: [("fish".into(), feats.into())].into(), ..Save::default() };
    let (mut here, there) = (with_feats(&[3, 20]), with_feats(&[1, 25, 4]));
    here.edit(SaveEdit::Setting { name: "livery/fish".into(), value: "1".into() }).unwrap();
    let before = GameMedals::of(&fish::GAME, &here);
    assert_eq!((before.earned, before.nearest, before.livery), (1, Some(2), 0));

    let (imported, added) = here.clone().import(Save::read(&there.write().unwrap()).unwrap()).unwrap();
    here.merge(there);
    let after = GameMedals::of(&fish::GAME, &here);
    assert_eq!((added.medals, after.earned, after.livery, &imported), (2, 3, 1, &here));
}
