//! Random sittings on two devices, checked after every move against a plain list of what has been earned.

use std::collections::BTreeMap;

use pursuit_run::save::Save;
use pursuit_run::summary::DailySummary;
use pursuit_run::{Phase, Request, Session, Start, Uid};
use pursuit_sim::Rng;

use crate::device::{Device, Hands};
use crate::support::{play, request};

/// A tab has its own copy of the save, and loses whatever it could not store when it closes.
struct Tab {
    device: Device,
    session: Session,
    request: Request,
}

#[derive(Default)]
struct Browser {
    stored: String,
    is_full: bool,
    /// For each run, how far it had got when it was last stored.
    earned: BTreeMap<Uid, Earned>,
    stars: BTreeMap<String, Vec<u32>>,
}

#[derive(Clone, Copy, Debug)]
struct Earned {
    steps: u32,
    score: u32,
    checksum: u64,
}

impl Browser {
    fn save(&self) -> Save {
        if self.stored.is_empty() { Save::default() } else { Save::read(&self.stored).unwrap() }
    }

    fn sync(&mut self, tab: &mut Tab) {
        tab.device.hear(&mut tab.session);
        tab.device.save.merge(self.save());
        if self.is_full {
            return;
        }
        self.stored = tab.device.save.write().unwrap();
        let run = tab.session.run();
        let now = Earned { steps: run.steps(), score: run.status().score, checksum: run.checksum() };
        // A twisted run sets no record, so once it has ended only its rank is left.
        if let Some(rank) = tab.session.daily_rank() {
            assert!(tab.device.save.days.values().any(|kept| *kept >= rank), "a rank is lost");
        }
        if run.is_ranked()
            && now.score > 0
            && self.earned.get(&run.identity().id).is_none_or(|known| now.steps >= known.steps)
        {
            self.earned.insert(run.identity().id, now);
        }
    }

    fn check(&mut self) {
        let save = self.save();
        let records = Vec::from_iter(save.records.iter());
        for record in &records {
            assert_eq!(records.iter().filter(|other| other.run == record.run).count(), 1, "a run is doubled");
        }
        for (&id, earned) in &self.earned {
            let is_waiting = save.runs.get(id).is_some_and(|run| run.standing.steps >= earned.steps);
            let is_recorded = records.iter().any(|record| record.run == id && record.score >= earned.score);
            assert!(is_waiting || is_recorded, "{earned:?} is lost");
        }
        for (game, stars) in &self.stars {
            assert!(stars.iter().zip(&save.stars[game]).all(|(before, now)| now >= before), "stars are lost");
        }
        self.stars = save.stars;
    }
}

fn any_request(game: &str, device: &Device, rng: &mut Rng) -> Request {
    match rng.below(5) {
        0 => DailySummary::of(&device.save, device.now, 0).request,
        1 => Request { seed: rng.below(2).to_string(), ..request(game, "", "") },
        _ => request(game, "", ""),
    }
}

fn open_tab(browser: &Browser, game: &str, rng: &mut Rng) -> Tab {
    let mut device = Device::new(rng.bits());
    device.save = browser.save();
    let request = any_request(game, &device, rng);
    Tab { session: device.title(&request), device, request }
}

fn make_move(browser: &mut Browser, elsewhere: &Save, tab: &mut Tab, game: &str, rng: &mut Rng) {
    let Tab { device, session, request } = tab;
    match (session.phase(), rng.below(20)) {
        (_, 0) => device.now = device.now + u64::from(rng.below(800)) * 86_400_000 - 400 * 86_400_000,
        (_, 1) => browser.is_full = rng.chance(0.4),
        (_, 2) => device.save = device.save.clone().import(elsewhere.clone()).unwrap().0,
        (_, 3..7) => *tab = open_tab(browser, game, rng),
        (Phase::Title, 7..15) if let Some(run) = device.waiting(request).first() => {
            device.start(session, Start::Continue { run: run.standing.run });
            let known =
                browser.earned.get(&run.standing.run).filter(|known| known.steps == session.run().steps());
            assert!(known.is_none_or(
                |known| known.checksum == session.run().checksum() || session.phase() == Phase::Setup
            ));
            assert_eq!((session.take_notice(), session.run().status().score), (None, run.standing.score));
        }
        (Phase::Title, 15) => device.start_over(session, Start::Level { level: 2 }),
        (Phase::Title, 16) | (_, 7) => device.start(session, Start::AsRequested),
        (Phase::Title, _) => device.start_over(session, Start::Play),
        (Phase::Over, _) => device.start_over(session, Start::Again),
        // To retry a round in mid-battle is to give up its points.
        (_, 8) if session.run().retry_point().is_none() => device.start_over(session, Start::Again),
        (_, 9..13) => play(session, rng.below(3000)),
        _ => {
            let mut hands = Hands::on(session);
            (0..rng.below(900)).for_each(|_| hands.act(session));
        }
    }
}

#[test]
fn nothing_earned_is_lost_or_doubled() {
    for (seed, game) in (0..8).zip(["fish", "ants", "tanks", "chase"].into_iter().cycle()) {
        println!("seed {seed}");
        let rng = &mut Rng::new(seed);
        let mut browsers = [Browser::default(), Browser::default()];
        // The first browser has two tabs.
        let mut tabs = [0, 0, 1].map(|owner| (owner, open_tab(&browsers[owner], game, rng)));
        for _ in 0..120 {
            let (owner, tab) = &mut tabs[rng.below(3) as usize];
            let (elsewhere, browser) = (browsers[1 - *owner].save(), &mut browsers[*owner]);
            browser.sync(tab);
            make_move(browser, &elsewhere, tab, game, rng);
            browser.sync(tab);
            browser.check();
            // Past ten, a table drops its worst.
            if browser.save().records.iter().count() >= 9 {
                break;
            }
        }
        assert!(browsers[0].earned.len() > 2);
    }
}
