//! The debug overlay: each enemy's heading and timers. The engine's overlay adds its intent.

use pursuit_games::tanks::battle::Battle;
use pursuit_games::tanks::geometry::TILE;
use pursuit_locale::Text;
use pursuit_sim::math;

use crate::draw::palette::{AQUA, DANGER, GOLD, INK};
use crate::draw::{Frame, Style};

/// In screen units.
pub fn draw(frame: &Frame, battle: &Battle) {
    let (pen, unit) = (frame.pen, frame.camera.zoom * TILE);
    for enemy in battle.enemies() {
        let mut at = frame.camera.to_screen(frame.place(enemy.at, enemy.velocity));
        pen.at(at, math::angle_of(enemy.facing), unit, || {
            pen.stroke("M0 0H2.2l-.4-.3m.4 .3l-.4 .3", GOLD, 0.09)
        });
        at.y += unit;
        let timers = [
            (Text("tanks.overlay.turn"), AQUA, enemy.mind.turn),
            (Text("tanks.overlay.fire"), GOLD, enemy.reload),
            (Text("tanks.overlay.blocked"), DANGER, enemy.mind.blocked),
        ];
        for (name, colour, steps) in timers {
            if steps > 0 {
                at.y += 11.0;
                let line =
                    frame.screen.say(name.with("seconds", (steps.div_ceil(6) as f32 / 10.0).to_string()));
                pen.text(&line, at, Style::label(8.0, colour).centred().outlined(INK));
            }
        }
    }
}
