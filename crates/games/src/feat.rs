//! What medals are given for.

use pursuit_locale::Text;

use crate::GameWorld;

/// Something that a run can do more or less of. A save keeps the best of each by its place in its game's
/// list, so new ones go at the end.
pub struct Feat {
    /// What to do, with a gap for the `count`.
    pub help: Text,
    /// How much of it the run has done. It is asked after every step.
    pub measure: fn(&dyn GameWorld) -> u32,
    /// The easier first.
    pub medals: [Medal; 2],
}

pub struct Medal {
    pub name: Text,
    pub count: u32,
}
