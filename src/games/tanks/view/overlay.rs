//! The debug overlay: each enemy's heading and timers. The engine's overlay adds its intent.

use super::actors::shown_at;
use crate::draw::palette::{AQUA, DANGER, GOLD, INK};
use crate::draw::{Frame, Style};
use crate::games::tanks::battle::Battle;
use crate::games::tanks::map::TILE;
use crate::sim::{decimal, math, vec2};
use crate::text;

/// In screen units.
pub fn draw(frame: &Frame, battle: &Battle) {
    let (pen, unit) = (frame.pen, frame.camera.zoom * TILE);
    for enemy in battle.enemies() {
        let at = frame.camera.to_screen(shown_at(frame, enemy));
        pen.at(at, math::angle_of(enemy.facing), unit, || {
            pen.stroke("M0 0H2.2l-.4-.3m.4 .3l-.4 .3", GOLD, 0.09)
        });
        let mut below = at + vec2(0.0, unit);
        for (name, steps, colour) in [
            (text!("Turn {0}", "转向 {0}"), enemy.mind.turn, AQUA),
            (text!("Fire {0}", "开火 {0}"), enemy.reload, GOLD),
            (text!("Blocked {0}", "受阻 {0}"), enemy.mind.blocked, DANGER),
        ] {
            if steps > 0 {
                below.y += 11.0;
                let line = name.fill(frame.screen.lang, &[&decimal(steps.div_ceil(6) as f32 / 10.0)]);
                pen.text(&line, below, Style::label(8.0, colour).centred().outlined(INK));
            }
        }
    }
}
