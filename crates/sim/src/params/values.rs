//! A value for each of a game's parameters, all of them allowed.

use std::collections::BTreeMap;

use pursuit_locale::{Message, Text};
use serde::{Deserialize, Serialize};

use super::{Difficulty, Field, Param, Value, is_invisible};

/// The longest query that is read, in bytes.
const LONGEST_QUERY: usize = 4096;

/// A new value for one row of a game's table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub row: usize,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ParamValues {
    table: &'static [Param],
    values: Vec<Value>,
}

impl ParamValues {
    pub fn defaults(table: &'static [Param]) -> Self {
        Self { table, values: table.iter().map(|param| param.default).collect() }
    }

    /// The defaults, with the overrides in `query`: `sight=200&level=3`.
    pub fn read(table: &'static [Param], query: &str) -> Result<Self, Message> {
        if query.len() > LONGEST_QUERY {
            return Err(Text("request.params_too_long").into());
        }
        let mut params = Self::defaults(table);
        let mut given = BTreeMap::new();
        let query = query.replace(is_invisible, "");
        let query = query.trim();
        for (name, typed) in form_urlencoded::parse(query.strip_prefix('?').unwrap_or(query).as_bytes()) {
            let (name, typed) = (name.trim(), typed.trim());
            if name.is_empty() && typed.is_empty() {
                continue;
            }
            let Tuning { row, value } = params.tuning(name, typed)?;
            if given.insert(row, value).is_some_and(|earlier| earlier != value) {
                return Err(Text("request.given_twice").with("name", name));
            }
            params.values[row] = value;
        }
        Ok(params)
    }

    /// The shortest query that [`read`](Self::read) turns back into these.
    pub fn query(&self) -> String {
        let overrides = self.changed().map(|(param, value)| format!("{}={}", param.name, param.write(value)));
        Vec::from_iter(overrides).join("&")
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Param, Value)> {
        self.table.iter().zip(self.values.iter().copied())
    }

    /// Those that differ from their defaults.
    pub fn changed(&self) -> impl Iterator<Item = (&'static Param, Value)> {
        self.iter().filter(|(param, value)| param.default != *value)
    }

    /// Whether the two give the same field.
    pub fn shapes_field_as(&self, other: &Self) -> bool {
        self.iter()
            .zip(other.iter())
            .all(|((param, ours), (_, theirs))| !param.shapes_field || ours == theirs)
    }

    /// What turns the defaults into these.
    pub fn tunings(&self) -> impl Iterator<Item = Tuning> {
        let rows = self.iter().enumerate().filter(|(_, (param, value))| param.default != *value);
        rows.map(|(row, (_, value))| Tuning { row, value })
    }

    /// Reads a parameter's name and value as typed.
    pub fn tuning(&self, name: &str, typed: &str) -> Result<Tuning, Message> {
        let row = self.row(name).ok_or_else(|| self.unknown(name))?;
        Ok(Tuning { row, value: self.table[row].read(typed)? })
    }

    /// The parameter that `tuning` changes, if there is one and it allows the value.
    pub fn check(&self, Tuning { row, value }: Tuning) -> Result<&'static Param, Message> {
        let param = self.table.get(row).ok_or_else(|| self.unknown(&row.to_string()))?;
        if param.allows(value) { Ok(param) } else { Err(param.refusal(&param.write(value))) }
    }

    pub fn set(&mut self, tuning: Tuning) -> Result<(), Message> {
        self.check(tuning)?;
        self.values[tuning.row] = tuning.value;
        Ok(())
    }

    /// As the struct that declared the table.
    pub fn typed<Params: Field>(&self) -> Params {
        Params::read(&mut self.values.iter().copied())
    }

    pub fn level(&self) -> u32 {
        self.shared("level")
    }

    pub fn difficulty(&self) -> Difficulty {
        self.shared("difficulty")
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        let row = self.row("difficulty").expect("every game declares it");
        self.values[row] = Value::Choice(difficulty as u32);
    }

    fn shared<T: Field>(&self, name: &str) -> T {
        let row = self.row(name).expect("every game declares it");
        T::read(&mut self.values[row..].iter().copied())
    }

    fn row(&self, name: &str) -> Option<usize> {
        self.table.iter().position(|param| param.name.eq_ignore_ascii_case(name))
    }

    fn unknown(&self, name: &str) -> Message {
        Message::not_one_of("parameter", name, self.table.iter().map(|param| param.name.as_str()))
    }
}
