//! The field as a snapshot sees it.

use pursuit_sim::{Entity, Readout, State, Team, Vec2, math};

use super::battle::{RESTLESS, STALEMATE};
use super::terrain::Rock;
use super::world::AntsWorld;

impl AntsWorld {
    pub(super) fn visit_entities(&self, visit: &mut dyn FnMut(Entity)) {
        let battle = self.battle();
        for ant in &battle.ants {
            let wish = battle.wish(ant);
            visit(Entity {
                id: ant.id,
                kind: ant.caste.into(),
                team: Some(ant.team),
                at: ant.at,
                velocity: ant.velocity,
                radius: battle.params.of(ant.caste).radius,
                heading: math::angle_of(if ant.velocity == Vec2::ZERO { ant.facing } else { ant.velocity }),
                health: ant.health,
                state: wish.activity.into(),
                target: battle.ants.get(ant.target as usize).map(|target| target.id),
                sight: battle.params.sight,
                wish: wish.way * wish.speed,
            });
        }
    }

    pub(super) fn status_readout(&self) -> Readout {
        let (battle, tactics) = (self.battle(), self.deployment.tactics());
        let when = |is_shown: bool, readout| if is_shown { readout } else { Readout::Nothing };
        let rock = |rock: &Rock| {
            let [x, y, radius] = [rock.centre.x, rock.centre.y, rock.radius].map(Readout::Number);
            Readout::Named(vec![("x", x), ("y", y), ("radius", radius)])
        };
        Readout::Named(vec![
            ("sugar", when(self.round().is_some(), Readout::count(self.deployment.sugar()))),
            (
                "flag",
                when(self.state == State::Playing && battle.is_rallying, Readout::point(battle.flag.at)),
            ),
            (
                "clock",
                when(battle.quiet >= RESTLESS, Readout::seconds(STALEMATE.saturating_sub(battle.quiet))),
            ),
            ("redTactic", Readout::Word(tactics[Team::Red].choice().id)),
            ("blueTactic", Readout::Word(tactics[Team::Blue].choice().id)),
            ("rocks", Readout::List(battle.terrain.rocks.iter().map(rock).collect())),
        ])
    }
}
