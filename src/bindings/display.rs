//! What JavaScript says of the canvas and the player.

use std::rc::Rc;

use pursuit_locale::Catalogue;
use pursuit_sim::{Rect, vec2};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::draw::{Detail, KeyNames, Screen};

/// Lengths are CSS pixels. The fields are those of [`Screen`].
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Display {
    width: f32,
    height: f32,
    ratio: f32,
    safe: Edges,
    detail: Detail,
    calm: bool,
    touch: bool,
    left_handed: bool,
    livery: usize,
    hud: bool,
    hints: bool,
    overlay: bool,
    keys: [KeyNames; 2],
}

#[derive(Deserialize, Tsify)]
struct Edges {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

impl Display {
    pub fn into_screen(self, words: Rc<Catalogue>) -> Screen {
        let Self {
            width,
            height,
            ratio,
            safe,
            detail,
            calm,
            touch,
            left_handed,
            livery,
            hud,
            hints,
            overlay,
            keys,
        } = self;
        let (size, safe) = (vec2(width, height), Rect::between(safe.left, safe.top, safe.right, safe.bottom));
        Screen {
            size,
            ratio,
            safe,
            words,
            detail,
            calm,
            touch,
            left_handed,
            livery,
            hud,
            hints,
            overlay,
            best: 0,
            keys,
        }
    }
}
