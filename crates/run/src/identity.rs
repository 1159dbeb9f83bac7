//! What tells one run from another, and where it came from.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// In milliseconds since 1970. With the seed, it names the run in the records.
    pub began: u64,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    FreePlay,
    /// The challenge of a day, counted from 1970.
    Daily {
        day: u32,
    },
    /// A link or a host page chose the seed or the map.
    Link,
    LevelPicker,
}
