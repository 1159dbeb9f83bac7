//! Parameters, declared once. A game's table drives validation, links, the lab and the docs.

use super::{Message, Text, decimal, read_decimal};
use crate::text;

/// The longest `params` string that is read, in bytes.
const LONGEST: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub name: &'static str,
    /// What it does, with its unit.
    pub help: Text,
    pub default: f32,
    pub min: f32,
    pub max: f32,
    pub whole: bool,
    /// The names of the values 0, 1, 2…, if it is a choice and not a number.
    pub options: &'static [&'static str],
    /// Whether a change takes effect in mid-run.
    pub live: bool,
    /// One bit for each of the game's modes that it affects.
    pub modes: u8,
}

impl Param {
    /// The second row of every table.
    pub const DIFFICULTY: Self =
        Self::choice(1, &["easy", "normal", "hard"], text!("Difficulty", "难度")).needs_restart();

    /// The first row of every table.
    pub const fn level(last: u32) -> Self {
        Self::whole(1, 1, last, text!("Stage, round or wave to start from", "起始关卡、回合或波次"))
            .needs_restart()
    }

    pub const fn number(default: f32, min: f32, max: f32, help: Text) -> Self {
        Self { name: "", help, default, min, max, whole: false, options: &[], live: true, modes: u8::MAX }
    }

    /// A `default` below `min` stands for "not given".
    pub const fn whole(default: u32, min: u32, max: u32, help: Text) -> Self {
        Self { whole: true, ..Self::number(default as f32, min as f32, max as f32, help) }
    }

    pub const fn choice(default: u32, options: &'static [&'static str], help: Text) -> Self {
        Self { options, ..Self::whole(default, 0, options.len() as u32 - 1, help) }
    }

    pub const fn switch(on: bool, help: Text) -> Self {
        Self::choice(on as u32, &["off", "on"], help)
    }

    pub const fn needs_restart(self) -> Self {
        Self { live: false, ..self }
    }

    pub const fn only_in(self, mode: usize) -> Self {
        Self { modes: 1 << mode, ..self }
    }

    /// Reads a value as typed, or says what is allowed.
    pub fn read(&self, typed: &str) -> Result<f32, Message> {
        let quoted = Message::excerpt(typed);
        if !self.options.is_empty() {
            let index = self.options.iter().position(|option| option.eq_ignore_ascii_case(typed));
            return index
                .map(|index| index as f32)
                .ok_or_else(|| Message::not_one_of(self.name, typed, self.options));
        }
        let is_allowed = |&value: &f64| {
            (self.min..=self.max).contains(&(value as f32)) && (!self.whole || value == value.floor())
        };
        // Thousandths are what `write` keeps, so a set-up and its link are always the same set-up.
        let to_thousandths = |value: f64| ((value * 1000.0 + 0.5).floor() / 1000.0) as f32;
        read_decimal(typed).filter(is_allowed).map(to_thousandths).ok_or_else(|| {
            let complaint = if self.whole {
                text!(
                    "{0} must be a whole number from {1} to {2}, not “{3}”.",
                    "{0} 必须是 {1} 到 {2} 的整数，不能是“{3}”。"
                )
            } else {
                text!(
                    "{0} must be a number from {1} to {2}, not “{3}”.",
                    "{0} 必须是 {1} 到 {2} 的数字，不能是“{3}”。"
                )
            };
            complaint.with(&[self.name, &decimal(self.min), &decimal(self.max), quoted])
        })
    }

    pub fn write(&self, value: f32) -> String {
        self.options.get(value as usize).map_or_else(|| decimal(value), |&option| option.into())
    }
}

impl Message {
    pub fn not_one_of(name: &str, typed: &str, allowed: &[&str]) -> Self {
        text!("Unknown {0} “{1}”. Allowed: {2}.", "未知的 {0}“{1}”。可用：{2}。").with(&[
            name,
            Self::excerpt(typed),
            &allowed.join(", "),
        ])
    }
}

/// One value for each row of `table`: its default, or its override in `query` (`sight=200&level=3`).
pub fn read_params(table: &[Param], query: &str) -> Result<Vec<f32>, Message> {
    if query.len() > LONGEST {
        return Err(text!("params is longer than 4096 characters.", "params 超过了 4096 个字符。").into());
    }
    let mut given = vec![None; table.len()];
    let query = query.trim();
    for (name, typed) in form_urlencoded::parse(query.strip_prefix('?').unwrap_or(query).as_bytes()) {
        let (name, typed) = (name.trim(), typed.trim());
        if name.is_empty() && typed.is_empty() {
            continue;
        }
        let Some(row) = table.iter().position(|param| param.name.eq_ignore_ascii_case(name)) else {
            let names: Vec<_> = table.iter().map(|param| param.name).collect();
            return Err(Message::not_one_of("parameter", name, &names));
        };
        let value = table[row].read(typed)?;
        if given[row].replace(value).is_some_and(|earlier| earlier != value) {
            return Err(text!("{0} is given twice, with different values.", "{0} 出现了两次，且取值不同。")
                .with(&[name]));
        }
    }
    Ok(table.iter().zip(given).map(|(param, value)| value.unwrap_or(param.default)).collect())
}

/// The shortest query that [`read_params`] turns back into `values`.
pub fn write_params(table: &[Param], values: &[f32]) -> String {
    let mut query = String::new();
    for (param, &value) in table.iter().zip(values).filter(|(param, value)| param.default != **value) {
        query.extend([if query.is_empty() { "" } else { "&" }, param.name, "=", &param.write(value)]);
    }
    query
}

/// Declares a game's `TABLE` and a `Params` struct with one `f32` field a row.
/// The rows `level` and `difficulty` come first in every game; the argument is the last level.
#[macro_export]
macro_rules! params {
    (levels: $levels:expr, $($name:ident: $param:expr,)*) => {
        $crate::params!(@rows
            level: $crate::sim::Param::level($levels),
            difficulty: $crate::sim::Param::DIFFICULTY,
            $($name: $param,)*
        );
    };
    (@rows $($name:ident: $param:expr,)*) => {
        pub static TABLE: &[$crate::sim::Param] = &[$($crate::sim::Param { name: stringify!($name), ..$param }),*];

        #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub struct Params {
            $(pub $name: f32,)*
        }

        impl Params {
            /// `values` has one entry for each row of [`TABLE`].
            pub fn new(values: &[f32]) -> Self {
                bytemuck::cast_slice(values)[0]
            }

            pub fn values(&self) -> &[f32] {
                bytemuck::cast_slice(std::slice::from_ref(self))
            }

            pub fn difficulty(&self) -> $crate::sim::Difficulty {
                $crate::sim::Difficulty::of(self.difficulty)
            }

            pub fn set(&mut self, row: usize, value: f32) {
                bytemuck::cast_slice_mut(std::slice::from_mut(self))[row] = value;
            }
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    /// From the value of the `difficulty` parameter.
    pub fn of(value: f32) -> Self {
        match value as u32 {
            0 => Self::Easy,
            1 => Self::Normal,
            _ => Self::Hard,
        }
    }

    pub fn pick<T: Copy>(self, easy: T, normal: T, hard: T) -> T {
        [easy, normal, hard][self as usize]
    }
}
