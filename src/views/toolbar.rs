//! Real buttons along the edge of a game. [`Screen::safe`](crate::draw::Screen::safe) leaves room for them.

use pursuit_locale::{Message, Text};
use serde::Serialize;
use tsify::Tsify;

/// The tools of a view that has none.
#[derive(Clone, Copy)]
pub enum NoTool {}

#[derive(Clone, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Toolbar {
    pub buttons: Vec<Button>,
    /// A line of status: progress, a result, a limit.
    pub note: Option<Message>,
    /// Adds the page's own pause, single step, slow motion, fast forward and lab buttons.
    pub has_time_controls: bool,
}

#[derive(Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Button {
    pub name: Text,
    /// A few characters after the name: a cost, a count, the present setting.
    pub badge: String,
    /// Buttons with icons also get the keys 1–9.
    pub has_icon: bool,
    /// For a tool that is on or off.
    pub is_pressed: Option<bool>,
    pub is_disabled: bool,
    /// The gold one that moves on: Fight, Test. Enter works it too.
    pub is_primary: bool,
}

impl Button {
    pub fn new(name: Text) -> Self {
        Self {
            name,
            badge: String::new(),
            has_icon: false,
            is_pressed: None,
            is_disabled: false,
            is_primary: false,
        }
    }

    pub fn switch(name: Text, is_on: bool) -> Self {
        Self { is_pressed: Some(is_on), ..Self::new(name) }
    }
}
