//! What tells one kind of tank from another. Outlines are in tiles, and face right.

use pursuit_games::tanks::kind::Kind;
use pursuit_games::tanks::tank::Tank;
use pursuit_locale::Text;
use pursuit_sim::Rect;

use crate::draw::{Colour, rgb};

/// Declare each as a `static`: its address names its pictures.
pub struct Model {
    pub name: Text,
    pub base: Colour,
    pub lit: Colour,
    pub dark: Colour,
    /// The tracks or wheels of one side.
    pub tracks: &'static [Rect],
    pub hull: &'static str,
    pub barrels: &'static str,
    /// Muzzles, skirts and coils, over the hull and barrels.
    pub fittings: &'static str,
    pub turret: &'static str,
    /// Along x.
    pub hatch: f32,
    /// How many points the star on a player's hatch has: the two differ by this as well as by colour.
    pub badge: Option<u32>,
}

pub fn model_of_kind(kind: Kind) -> &'static Model {
    match kind {
        Kind::Basic => &BASIC,
        Kind::Fast => &FAST,
        Kind::Power => &POWER,
        Kind::Armor => &ARMOR,
        Kind::Player => &FIRST_PLAYER,
    }
}

pub fn model_of_player(player: usize, livery: usize) -> &'static Model {
    if player == 0 { [&FIRST_PLAYER, &MINT, &ROSE, &VIOLET][livery] } else { &SECOND_PLAYER }
}

pub fn model_of(tank: &Tank, livery: usize) -> &'static Model {
    // The players' ids count from 1.
    if tank.is_player() { model_of_player(tank.id as usize - 1, livery) } else { model_of_kind(tank.kind) }
}

static FIRST_PLAYER: Model = Model {
    name: Text("tanks.hud.your_tank"),
    base: rgb(0x7fe04e),
    lit: rgb(0xd0ff94),
    dark: rgb(0x2c8040),
    tracks: &[Rect::new(-0.875, 0.47, 1.75, 0.42)],
    hull: "M-.78-.52H.5L.8-.28V.28L.5 .52H-.78Z",
    barrels: "M0-.09H1.1V.09H0Z",
    fittings: "M1.08-.12h.22v.24h-.22Z",
    turret: "M.38 0A.46 .43 0 1 0-.54 0A.46 .43 0 1 0 .38 0Z",
    hatch: -0.08,
    badge: Some(5),
};

static SECOND_PLAYER: Model =
    Model { base: rgb(0xff8a4c), lit: rgb(0xffd0a0), dark: rgb(0xb03c1c), badge: Some(4), ..FIRST_PLAYER };

// Liveries, in colours that no enemy has.
static MINT: Model = Model { base: rgb(0x4ee8a8), lit: rgb(0xc4ffe4), dark: rgb(0x1c8060), ..FIRST_PLAYER };
static ROSE: Model = Model { base: rgb(0xff8fd0), lit: rgb(0xffd8f0), dark: rgb(0xb03c80), ..FIRST_PLAYER };
static VIOLET: Model = Model { base: rgb(0xb98cff), lit: rgb(0xe6d4ff), dark: rgb(0x6440b0), ..FIRST_PLAYER };

static BASIC: Model = Model {
    name: Text("tanks.kind.basic"),
    base: rgb(0xb9c0cc),
    lit: rgb(0xf0f3f8),
    dark: rgb(0x727b8f),
    tracks: &[Rect::new(-0.8125, 0.4375, 1.625, 0.40625)],
    hull: "M-.68-.5H.68V.5H-.68Z",
    fittings: "M.9-.12h.22v.24h-.22Z",
    turret: "M-.42-.2q0-.13 .14-.13H.14q.14 0 .14 .13V.2q0 .13-.14 .13H-.28q-.14 0-.14-.13Z",
    badge: None,
    ..FIRST_PLAYER
};

static FAST: Model = Model {
    name: Text("tanks.kind.fast"),
    base: rgb(0xffcc33),
    lit: rgb(0xfff0a0),
    dark: rgb(0xc4851a),
    tracks: &[Rect::new(-0.8125, 0.5, 0.625, 0.34375), Rect::new(0.25, 0.375, 0.5, 0.3125)],
    hull: "M-.9-.54L-.3-.46L.45-.36L.98 0L.45 .36L-.3 .46L-.9 .54L-.7 0Z",
    barrels: "M0-.06H.5V.06H0Z",
    fittings: "M.5-.08h.22v.16h-.22Z",
    turret: "M.14 0A.32 .27 0 1 0-.5 0A.32 .27 0 1 0 .14 0Z",
    hatch: -0.2,
    badge: None,
};

static POWER: Model = Model {
    name: Text("tanks.kind.power"),
    base: rgb(0x2cc6e0),
    lit: rgb(0xa5f4ff),
    dark: rgb(0x177ca3),
    tracks: &[Rect::new(-0.625, 0.5, 1.25, 0.375)],
    hull: "M-.85-.34L-.55-.56H.3L.6-.3V.3L.3 .56H-.55L-.85 .34Z",
    barrels: "M0-.12H1.2V.12H0Z",
    fittings: "M.5-.2h.11v.4h-.11ZM.72-.2h.11v.4h-.11ZM.94-.2h.11v.4h-.11ZM1.2-.16h.22v.32h-.22Z",
    turret: "M-.7-.26L-.35-.44L.26-.24V.24L-.35 .44L-.7 .26Z",
    hatch: -0.26,
    badge: None,
};

static ARMOR: Model = Model {
    name: Text("tanks.kind.armor"),
    base: rgb(0xd946b8),
    lit: rgb(0xff9fe4),
    dark: rgb(0x8a2482),
    tracks: &[Rect::new(-0.9375, 0.4375, 1.875, 0.5)],
    hull: "M-.86-.62H.86V.62H-.86Z",
    barrels: "M0-.3H1.1V-.1H0ZM0 .1H1.1V.3H0Z",
    fittings: "M-.78-.92h.46v.4h-.46ZM-.23-.92h.46v.4h-.46ZM.32-.92h.46v.4h-.46Z\
                   M-.78 .52h.46v.4h-.46ZM-.23 .52h.46v.4h-.46ZM.32 .52h.46v.4h-.46Z\
                   M1.08-.32h.22v.24h-.22ZM1.08 .08h.22v.24h-.22Z",
    turret: "M.44 .22L.12 .54H-.32L-.64 .22V-.22L-.32-.54H.12L.44-.22Z",
    hatch: -0.1,
    badge: None,
};
