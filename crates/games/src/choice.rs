//! The options that a set-up phase offers.

use pursuit_locale::Text;

/// One way out of set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Its name in a snapshot.
    pub id: &'static str,
    pub name: Text,
    pub help: Text,
}
