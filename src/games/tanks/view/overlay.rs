//! The debug overlay: each enemy's heading and timers. The engine's overlay adds its intent.

use crate::draw::palette::{AQUA, DANGER, GOLD, INK};
use crate::draw::{Colour, Frame, Style};
use crate::games::tanks::battle::Battle;
use crate::games::tanks::geometry::TILE;
use crate::sim::{Text, decimal, math};
use crate::text;

const TIMERS: &[(Text, Colour); 3] = &[
    (text!("Turn {0}", "转向 {0}"), AQUA),
    (text!("Fire {0}", "开火 {0}"), GOLD),
    (text!("Blocked {0}", "受阻 {0}"), DANGER),
];

/// In screen units.
pub fn draw(frame: &Frame, battle: &Battle) {
    let (pen, unit) = (frame.pen, frame.camera.zoom * TILE);
    for enemy in battle.enemies() {
        let mut at = frame.camera.to_screen(frame.place(enemy.at, enemy.velocity));
        pen.at(at, math::angle_of(enemy.facing), unit, || {
            pen.stroke("M0 0H2.2l-.4-.3m.4 .3l-.4 .3", GOLD, 0.09)
        });
        at.y += unit;
        for (&(name, colour), steps) in
            TIMERS.iter().zip(&[enemy.mind.turn, enemy.reload, enemy.mind.blocked])
        {
            if *steps > 0 {
                at.y += 11.0;
                let line = name.fill(frame.screen.lang, &[&decimal(steps.div_ceil(6) as f32 / 10.0)]);
                pen.text(&line, at, Style::label(8.0, colour).centred().outlined(INK));
            }
        }
    }
}
