//! One part of the HUD, and the pieces that it is filled with. A piece's `at` is its left and its middle.

use pursuit_games::tanks::battle::Battle;
use pursuit_games::tanks::kind::Kind;
use pursuit_locale::{Message, Text, grouped};
use pursuit_sim::math::TAU;
use pursuit_sim::{Vec2, vec2};

use super::models::{model_of, model_of_kind, model_of_player};
use super::pips::pips;
use crate::draw::hud;
use crate::draw::palette::{EDGE, INK, MUTED, PAPER};
use crate::draw::shape::rect;
use crate::draw::{Colour, Frame, KeyNames, Style};

pub struct Panel<'a> {
    pub frame: &'a Frame<'a>,
    pub battle: &'a Battle,
    pub width: f32,
}

impl Panel<'_> {
    /// Text that starts at the right edge ends there instead. Returns the x of its end.
    pub fn write(&self, text: &str, at: Vec2, style: Style) -> f32 {
        let room = self.width - at.x;
        let style = if room == 0.0 { style.right() } else { style.fitted(text, room.max(40.0)) };
        at.x + self.frame.pen.text(text, at, style)
    }

    pub fn caption(&self, text: impl Into<Message>, at: Vec2) -> f32 {
        self.write(&self.frame.screen.say(text), at, Style::label(10.0, MUTED))
    }

    pub fn number(&self, number: u32, at: Vec2, size: f32, colour: Colour) -> f32 {
        self.write(&grouped(number), at, Style::title(size, colour))
    }

    /// What the number before it is out of.
    pub fn total(&self, total: u32, at: Vec2) {
        self.write(&format!("/ {}", grouped(total)), at, Style::title(18.0, MUTED));
    }

    pub fn rule(&self, y: f32) {
        self.frame.pen.fill(rect(0.0, y, self.width, 1.5, 0.0), EDGE);
    }

    pub fn level(&self, at: Vec2, size: f32) {
        self.write(&format!("{:02}", self.battle.level), at, Style::title(size, PAPER));
    }

    pub fn best(&self, at: Vec2) {
        if self.frame.screen.best > 0 {
            self.caption(Text("score.best").with("score", self.frame.screen.best), at);
        }
    }

    pub fn hearts(&self, at: Vec2) {
        hud::hearts(self.frame.pen, at, self.battle.lives, 1.0);
    }

    /// Each player's stars, one over the other.
    pub fn cannons(&self, at: Vec2, size: f32) {
        let top = at.y - (self.battle.crew - 1) as f32 * size * 0.5;
        for (player, tank) in self.battle.players().iter().enumerate() {
            hud::stars(
                self.frame.pen,
                vec2(at.x, top + player as f32 * size),
                tank.cannon.into(),
                size * 0.5,
            );
        }
    }

    pub fn portraits(&self, y: f32) {
        let (pen, share) = (self.frame.pen, self.width / self.battle.crew as f32);
        for (player, tank) in self.battle.players().iter().enumerate() {
            let (model, x) = (model_of(tank, self.frame.screen.livery), share * (player as f32 + 0.5));
            model.draw_portrait(pen, vec2(x - 6.0, y), (share * 0.36).min(50.0));
            pips(pen, vec2(x - 38.0, y + 66.0), vec2(76.0, 8.0), tank.health, tank.full_health, model.base);
        }
    }

    pub fn incoming(&self) -> u32 {
        self.battle.spawner.roster.len() as u32
    }

    /// As many of the tanks to come as fit above `foot`.
    pub fn queue(&self, mut at: Vec2, size: f32, foot: f32) {
        let (left, least) = (at.x, size.min((foot - at.y) * 2.0));
        let cell = (self.width - left) / ((self.width - left) / least).floor().max(1.0);
        for &kind in self.battle.spawner.roster.iter().rev() {
            let middle = vec2(at.x + cell / 2.0, at.y + cell * 0.06);
            model_of_kind(kind).draw_icon(self.frame.pen, middle, -TAU / 4.0, least * 0.38);
            at.x += cell;
            if at.x > self.width - 1.0 {
                at = vec2(left, at.y + cell);
            }
            if at.y + least / 2.0 > foot + 1.0 {
                break;
            }
        }
    }

    /// A kind's picture, name, points and kills.
    pub fn tally(&self, kind: Kind, y: f32) {
        let (model, kills) = (model_of_kind(kind), self.battle.destroyed[kind]);
        model.draw_icon(self.frame.pen, vec2(22.0, y), 0.0, 21.0);
        self.write(&self.frame.screen.say(model.name), vec2(68.0, y - 9.0), Style::label(12.0, model.lit));
        self.write(&grouped(kind.profile().points), vec2(68.0, y + 10.0), Style::label(10.0, MUTED));
        self.number(kills, vec2(self.width, y), 22.0, if kills > 0 { PAPER } else { MUTED });
    }

    /// Each player's keys for one action, side by side, and then its name.
    pub fn key_caps(&self, keys_of: fn(&KeyNames) -> &str, name: Text, y: f32) {
        let (pen, crew) = (self.frame.pen, self.battle.crew);
        let pitch = ((self.width - 44.0) / crew as f32).min(92.0);
        for (player, keys) in self.frame.screen.keys.iter().map(keys_of).take(crew).enumerate() {
            let (x, colour) = (
                player as f32 * pitch,
                if crew == 1 { PAPER } else { model_of_player(player, self.frame.screen.livery).base },
            );
            pen.fill(rect(x, y - 14.0, pitch - 8.0, 28.0, 7.0), INK);
            pen.text(
                keys,
                vec2(x + pitch / 2.0 - 4.0, y),
                Style::label(11.0, colour).centred().fitted(keys, pitch - 16.0),
            );
        }
        self.caption(name, vec2(crew as f32 * pitch + 4.0, y));
    }
}
