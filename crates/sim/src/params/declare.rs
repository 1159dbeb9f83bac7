//! How a game declares its parameters, and how their values get in and out of its struct.

use std::ops::RangeInclusive;

use enum_map::{Enum, EnumMap};
use pursuit_locale::Text;
use strum::{VariantArray, VariantNames};

use super::{Allowed, Param, Value};

/// Declares a struct of parameters, and its `table()`. Each field has a [`Spec`] of its own type.
///
/// ```
/// use pursuit_locale::Text;
/// use pursuit_sim::params::{Difficulty, difficulty, level, number};
///
/// pursuit_sim::params! {
///     pub struct Params {
///         level: u32 = level(20),
///         difficulty: Difficulty = difficulty(),
///         speed: f32 = number(260.0, 50.0..=600.0, Text("tag.param.speed")),
///     }
/// }
///
/// assert_eq!(Params::table()[2].name, "speed");
/// ```
///
/// A struct that is repeated for each kind of something takes an argument, for its defaults.
#[macro_export]
macro_rules! params {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident $(($argument:ident: $argument_type:ty))? {
            $($field:ident: $type:ty = $spec:expr,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name {
            $(pub $field: $type,)*
        }

        impl $name {
            pub fn table($($argument: $argument_type)?) -> Vec<$crate::params::Param> {
                [$($crate::params::Declaration::<$type>::rows($spec, stringify!($field)),)*].concat()
            }
        }

        impl $crate::Digest for $name {
            fn digest(&self, sum: &mut $crate::Checksum) {
                sum.params(self);
            }
        }

        impl $crate::params::Field for $name {
            fn read(values: &mut dyn Iterator<Item = $crate::params::Value>) -> Self {
                Self { $($field: $crate::params::Field::read(values),)* }
            }

            fn write(&self, values: &mut Vec<$crate::params::Value>) {
                $($crate::params::Field::write(&self.$field, values);)*
            }
        }
    };
}

/// A parameter that is yet to be named, for a field of type `T`.
pub struct Spec<T> {
    param: Param,
    field: std::marker::PhantomData<T>,
}

impl<T> Spec<T> {
    fn new(default: Value, allowed: Allowed, help: Text) -> Self {
        let (name, heading) = (String::new(), Text("heading.run"));
        let param = Param {
            name,
            help,
            heading,
            allowed,
            default,
            is_live: true,
            shapes_field: false,
            only_in: None,
        };
        Self { param, field: std::marker::PhantomData }
    }

    pub fn needs_restart(mut self) -> Self {
        self.param.is_live = false;
        self
    }

    pub fn shapes_field(mut self) -> Self {
        self.param.shapes_field = true;
        self.needs_restart()
    }

    pub fn under(mut self, heading: Text) -> Self {
        self.param.heading = heading;
        self
    }

    pub fn only_in(mut self, mode: &'static str) -> Self {
        self.param.only_in = Some(mode);
        self
    }
}

pub fn number(default: f32, range: RangeInclusive<f32>, help: Text) -> Spec<f32> {
    let (min, max) = range.into_inner();
    Spec::new(Value::Number(default), Allowed::Number { min, max }, help)
}

pub fn whole(default: u32, range: RangeInclusive<u32>, help: Text) -> Spec<u32> {
    let (min, max) = range.into_inner();
    Spec::new(Value::Whole(default), Allowed::Whole { min, max }, help)
}

pub fn optional_whole(range: RangeInclusive<u32>, help: Text) -> Spec<Option<u32>> {
    let (min, max) = range.into_inner();
    Spec::new(Value::Unset, Allowed::Whole { min, max }, help)
}

pub fn switch(default: bool, help: Text) -> Spec<bool> {
    Spec::new(Value::Choice(default.into()), Allowed::Choice { options: &["off", "on"] }, help)
}

pub fn choice<T: Options>(default: T, help: Text) -> Spec<T> {
    Spec::new(default.value(), Allowed::Choice { options: <T as VariantNames>::VARIANTS }, help)
}

/// Every game declares this as `level`.
pub fn level(last: u32) -> Spec<u32> {
    whole(1, 1..=last, Text("param.level")).shapes_field()
}

/// What gives a field of type `T` its rows in the table.
pub trait Declaration<T> {
    fn rows(self, name: &str) -> Vec<Param>;
}

impl<T> Declaration<T> for Spec<T> {
    fn rows(self, name: &str) -> Vec<Param> {
        vec![Param { name: name.into(), ..self.param }]
    }
}

/// A table for each kind. Its rows are named after the kind, as `worker_cost` is, and not after the field.
impl<Kind: Enum + Into<&'static str>, T> Declaration<EnumMap<Kind, T>> for EnumMap<Kind, Vec<Param>> {
    fn rows(self, _: &str) -> Vec<Param> {
        let rows_of = |(kind, table): (Kind, Vec<Param>)| {
            let kind: &str = kind.into();
            table.into_iter().map(move |param| Param { name: format!("{kind}_{}", param.name), ..param })
        };
        self.into_iter().flat_map(rows_of).collect()
    }
}

/// An enum whose variants are the options of a [`choice`].
pub trait Options: VariantArray + VariantNames + Copy + PartialEq {
    fn value(self) -> Value {
        let place = <Self as VariantArray>::VARIANTS.iter().take_while(|&&option| option != self).count();
        Value::Choice(place as u32)
    }
}

/// What holds the values of one or more rows.
pub trait Field: Sized {
    /// Takes one value for each of its rows, which must allow it.
    fn read(values: &mut dyn Iterator<Item = Value>) -> Self;

    fn write(&self, values: &mut Vec<Value>);

    fn values(&self) -> Vec<Value> {
        let mut values = Vec::new();
        self.write(&mut values);
        values
    }
}

/// A struct of parameters, whatever its game.
pub trait Tunable {
    /// The change must have passed [`ParamValues::check`](super::ParamValues::check).
    fn tune(&mut self, row: usize, value: Value);
}

impl<Params: Field> Tunable for Params {
    fn tune(&mut self, row: usize, value: Value) {
        let mut values = self.values();
        values[row] = value;
        *self = Self::read(&mut values.into_iter());
    }
}

const MISMATCH: &str = "the values come from another table";

impl Field for f32 {
    fn read(values: &mut dyn Iterator<Item = Value>) -> Self {
        let Some(Value::Number(number)) = values.next() else { panic!("{MISMATCH}") };
        number
    }

    fn write(&self, values: &mut Vec<Value>) {
        values.push(Value::Number(*self));
    }
}

impl Field for u32 {
    fn read(values: &mut dyn Iterator<Item = Value>) -> Self {
        Option::read(values).expect(MISMATCH)
    }

    fn write(&self, values: &mut Vec<Value>) {
        values.push(Value::Whole(*self));
    }
}

impl Field for Option<u32> {
    fn read(values: &mut dyn Iterator<Item = Value>) -> Self {
        if let Some(Value::Whole(number)) = values.next() { Some(number) } else { None }
    }

    fn write(&self, values: &mut Vec<Value>) {
        values.push(self.map_or(Value::Unset, Value::Whole));
    }
}

impl Field for bool {
    fn read(values: &mut dyn Iterator<Item = Value>) -> Self {
        values.next() == Some(Value::Choice(1))
    }

    fn write(&self, values: &mut Vec<Value>) {
        values.push(Value::Choice((*self).into()));
    }
}

impl<T: Options> Field for T {
    fn read(values: &mut dyn Iterator<Item = Value>) -> Self {
        let Some(Value::Choice(place)) = values.next() else { panic!("{MISMATCH}") };
        <T as VariantArray>::VARIANTS[place as usize]
    }

    fn write(&self, values: &mut Vec<Value>) {
        values.push(self.value());
    }
}

impl<Kind: Enum, T: Field> Field for EnumMap<Kind, T> {
    fn read(values: &mut dyn Iterator<Item = Value>) -> Self {
        Self::from_fn(|_| T::read(values))
    }

    fn write(&self, values: &mut Vec<Value>) {
        for (_, field) in self {
            field.write(values);
        }
    }
}
