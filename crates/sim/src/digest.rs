//! How a world's state goes into a [`Checksum`].

use enum_map::{Enum, EnumMap};

use crate::steer::Glide;
use crate::{Checkpoint, Checksum, Ids, Outcome, Pool, Rect, Rng, State, Status, Team, Vec2};

/// State that adds itself to a checksum, the same on every platform.
pub trait Digest {
    fn digest(&self, sum: &mut Checksum);
}

/// Implements [`Digest`] for a struct, or for enums that hold no data. Every field must be named, as part
/// of the state or after `skip`, so that a new one cannot be forgotten.
///
/// ```
/// struct Mine { fuse: u32, sparks: u32 }
/// pursuit_sim::digest!(Mine { fuse } skip { sparks });
/// ```
#[macro_export]
macro_rules! digest {
    (enum $($name:ty),+) => {$(
        impl $crate::Digest for $name {
            fn digest(&self, sum: &mut $crate::Checksum) {
                sum.word(*self as u32);
            }
        }
    )+};
    ($name:ty { $($field:ident),+ $(,)? } $(skip { $($skipped:ident),+ })?) => {
        impl $crate::Digest for $name {
            fn digest(&self, sum: &mut $crate::Checksum) {
                let Self { $($field,)+ $($($skipped: _),+)? } = self;
                // With a sum of its own for each, the processor can work on several bodies at once.
                let mut own = $crate::Checksum::default();
                $($crate::Digest::digest($field, &mut own);)+
                sum.word(own.short());
            }
        }
    };
}

// Whole numbers are cast to a word just as enums are.
digest!(enum bool, u8, i32, u32, usize, Outcome, Team);
digest!(Vec2 { x, y });
digest!(Rect { min, max });
digest!(Status { state, score, lives, level });
digest!(Glide { heading, speed });
digest!(Checkpoint { level, score, lives, carried } skip { details });

impl Digest for f32 {
    fn digest(&self, sum: &mut Checksum) {
        sum.floats(&[*self]);
    }
}

impl Digest for Rng {
    fn digest(&self, sum: &mut Checksum) {
        sum.rng(self);
    }
}

impl Digest for Ids {
    fn digest(&self, sum: &mut Checksum) {
        sum.word(self.clone().issue());
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        sum.word(match *self {
            Self::Setup => 0,
            Self::Playing => 1,
            Self::Over(outcome) => 2 + outcome as u32,
        });
    }
}

impl<T: Digest> Digest for [T] {
    fn digest(&self, sum: &mut Checksum) {
        self.len().digest(sum);
        self.iter().for_each(|item| item.digest(sum));
    }
}

impl<T: Digest, const N: usize> Digest for [T; N] {
    fn digest(&self, sum: &mut Checksum) {
        self.as_slice().digest(sum);
    }
}

impl<T: Digest> Digest for Vec<T> {
    fn digest(&self, sum: &mut Checksum) {
        self.as_slice().digest(sum);
    }
}

impl<T: Digest> Digest for Option<T> {
    fn digest(&self, sum: &mut Checksum) {
        self.as_slice().digest(sum);
    }
}

impl<T: Digest> Digest for Pool<T> {
    fn digest(&self, sum: &mut Checksum) {
        self[..].digest(sum);
    }
}

impl<K: Enum, T: Digest> Digest for EnumMap<K, T> {
    fn digest(&self, sum: &mut Checksum) {
        self.as_slice().digest(sum);
    }
}
