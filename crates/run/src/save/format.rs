//! A save as text, the same in the browser's storage and in an exported file:
//! `pursuit-save 2:` and then, in base64, a checksum and the save in postcard.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use pursuit_locale::{Message, Text};
use pursuit_sim::Checksum;
use pursuit_sim::params::{is_invisible, read_decimal};

use super::{Save, Versioned, format_1};

const MARK: &str = "pursuit-save";
const VERSION: u32 = 2;
/// The longest save that is read, in bytes. Browsers store about 5 million for a site.
pub const LONGEST: usize = 4_000_000;
/// The last moment that JavaScript's `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

const TOO_LARGE: Text = Text("save.too_large");
const DAMAGED: Text = Text("save.damaged");

impl Save {
    /// Refuses to write what [`read`](Self::read) would refuse.
    pub fn write(&self) -> Result<String, Message> {
        let body = postcard::to_allocvec(self).map_err(|_| DAMAGED)?;
        let written = format!(
            "{MARK} {VERSION}:{}",
            Base64::encode_string(&[&Checksum::seal(&body), body.as_slice()].concat())
        );
        if written.len() <= LONGEST { Ok(written) } else { Err(TOO_LARGE.into()) }
    }

    /// Reads this format or an earlier one. White space and invisible marks are ignored wherever they are.
    pub fn read(written: &str) -> Result<Self, Message> {
        // Wrapping adds to a file, so the limit is on what is left.
        if written.len() > LONGEST + LONGEST / 8 {
            return Err(TOO_LARGE.into());
        }
        let bare: String =
            written.split(|letter: char| letter.is_whitespace() || is_invisible(letter)).collect();
        let (version, code) = bare
            .split_at_checked(MARK.len())
            .filter(|(mark, _)| mark.eq_ignore_ascii_case(MARK))
            .and_then(|(_, rest)| rest.split_once(':'))
            .ok_or(Text("save.not_a_save"))?;
        let version = read_decimal(version).ok_or(DAMAGED)?;
        if version > VERSION.into() {
            return Err(Text("save.too_new").into());
        }
        if bare.len() >= LONGEST {
            return Err(TOO_LARGE.into());
        }
        let bytes = Base64::decode_vec(code).map_err(|_| DAMAGED)?;
        let (_, body) =
            bytes.split_first_chunk().filter(|(sum, body)| **sum == Checksum::seal(body)).ok_or(DAMAGED)?;
        let read = if version == f64::from(VERSION) {
            postcard::from_bytes(body).ok()
        } else {
            format_1::migrate(body)
        };
        // Merging puts it within the limits of its tables.
        let mut save = Self::default();
        save.merge(read.filter(Self::is_possible).ok_or(DAMAGED)?);
        Ok(save)
    }

    fn is_possible(&self) -> bool {
        let standings = self.runs.iter().map(|(_, run)| &run.standing);
        self.records
            .iter()
            .chain(standings)
            .all(|record| record.began < END_OF_TIME && record.run.is_possible())
            && self.runs.iter().all(|(id, run)| id == run.standing.run)
            && self.runs.is_possible()
            && self.maps.is_possible()
            && self.maps.iter().all(|(_, map)| map.kind.is_possible())
            && self.settings.values().all(Versioned::is_possible)
    }
}
