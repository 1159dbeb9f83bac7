//! One row of a game's table of parameters.

use pursuit_locale::{Message, Text, excerpt};
use serde::{Deserialize, Serialize};

use super::{Unread, read_number};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number(f32),
    Whole(u32),
    /// The place of one of the options.
    Choice(u32),
    /// The default of a parameter that may be left out.
    Unset,
}

impl Value {
    /// `Unset`, which no parameter allows, if it does not fit.
    fn whole(number: f64) -> Self {
        if f64::from(number as u32) == number { Self::Whole(number as u32) } else { Self::Unset }
    }

    /// Thousandths are all that anyone tunes by, and keep links short.
    fn rounded(self) -> Self {
        match self {
            Self::Number(number) => {
                Self::Number(((f64::from(number) * 1000.0).round() / 1000.0) as f32 + 0.0)
            }
            other => other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Allowed {
    Number { min: f32, max: f32 },
    Whole { min: u32, max: u32 },
    Choice { options: &'static [&'static str] },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Param {
    pub name: String,
    /// What it does, with its unit.
    pub help: Text,
    /// What the lab lists it under.
    pub heading: Text,
    pub allowed: Allowed,
    #[serde(skip)]
    pub default: Value,
    /// Whether a change takes effect in mid-run.
    pub is_live: bool,
    /// Whether a change gives another field, on which what was laid out before means nothing.
    #[serde(skip)]
    pub shapes_field: bool,
    /// The id of the one mode that it affects, if not all.
    pub only_in: Option<&'static str>,
}

impl Param {
    pub fn affects(&self, mode: &str) -> bool {
        self.only_in.is_none_or(|only| only == mode)
    }

    pub fn allows(&self, value: Value) -> bool {
        match (&self.allowed, value) {
            (&Allowed::Number { min, max }, Value::Number(number)) => (min..=max).contains(&number),
            (&Allowed::Whole { min, max }, Value::Whole(number)) => (min..=max).contains(&number),
            (Allowed::Choice { options }, Value::Choice(place)) => (place as usize) < options.len(),
            _ => false,
        }
    }

    /// Reads a value as typed, or says what is allowed.
    pub fn read(&self, typed: &str) -> Result<Value, Message> {
        let number = |is_whole, value_of: fn(f64) -> Value| {
            read_number(typed, is_whole, |number| self.allows(value_of(number))).map(value_of)
        };
        let value = match self.allowed {
            Allowed::Number { .. } => {
                number(false, |number| Value::Number(number as f32)).map(Value::rounded)
            }
            Allowed::Whole { .. } => number(true, Value::whole),
            Allowed::Choice { options } => {
                let place = options.iter().position(|option| option.eq_ignore_ascii_case(typed.trim()));
                place.map(|place| Value::Choice(place as u32)).ok_or(Unread::NotAllowed)
            }
        };
        match value {
            Ok(value) if self.allows(value) => Ok(value),
            Err(Unread::Ambiguous) => {
                Err(Text("request.ambiguous").with("name", &self.name).with("typed", excerpt(typed)))
            }
            _ => Err(self.refusal(typed)),
        }
    }

    /// What [`read`](Self::read) turns back into `value`.
    pub fn write(&self, value: Value) -> String {
        match (value, &self.allowed) {
            (Value::Choice(place), Allowed::Choice { options }) if self.allows(value) => {
                options[place as usize].into()
            }
            (Value::Number(number), _) => number.to_string(),
            (Value::Whole(number) | Value::Choice(number), _) => number.to_string(),
            (Value::Unset, _) => String::new(),
        }
    }

    pub(super) fn refusal(&self, typed: &str) -> Message {
        let range = match self.allowed {
            Allowed::Number { min, max } => Text("request.not_number").with("min", min).with("max", max),
            Allowed::Whole { min, max } => Text("request.not_whole").with("min", min).with("max", max),
            Allowed::Choice { options } => {
                return Message::not_one_of(&self.name, typed, options.iter().copied());
            }
        };
        range.with("name", &self.name).with("typed", excerpt(typed))
    }
}
