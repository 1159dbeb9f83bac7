//! A save as text, the same in the browser's storage and in an exported file:
//! `pursuit-save 1:` and then, in base64, a checksum and the save in postcard.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use pursuit_locale::{Message, Text};
use pursuit_sim::Checksum;
use pursuit_sim::params::read_decimal;

use super::Save;

const MARK: &str = "pursuit-save";
const VERSION: u32 = 1;
/// The longest save that is read, in bytes.
pub const LONGEST: usize = 2_000_000;
const MOST_RECORDS: usize = 1000;
const MOST_ENTRIES: usize = 2000;
const MOST_DAYS: usize = 40_000;
/// The last moment that JavaScript's `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

const TOO_LARGE: Text = Text("save.too_large");
const DAMAGED: Text = Text("save.damaged");

impl Save {
    /// Refuses to write what [`read`](Self::read) would refuse.
    pub fn write(&self) -> Result<String, Message> {
        let body = postcard::to_allocvec(self).map_err(|_| DAMAGED)?;
        let written =
            format!("{MARK} {VERSION}:{}", Base64::encode_string(&[&seal(&body), body.as_slice()].concat()));
        if written.len() <= LONGEST && self.is_within_limits() { Ok(written) } else { Err(TOO_LARGE.into()) }
    }

    /// White space and byte-order marks are ignored wherever they are.
    pub fn read(written: &str) -> Result<Self, Message> {
        if written.len() > LONGEST {
            return Err(TOO_LARGE.into());
        }
        let bare: String =
            written.chars().filter(|&letter| !letter.is_whitespace() && letter != '\u{feff}').collect();
        let (version, code) = bare
            .split_at_checked(MARK.len())
            .filter(|(mark, _)| mark.eq_ignore_ascii_case(MARK))
            .and_then(|(_, rest)| rest.split_once(':'))
            .ok_or(Text("save.not_a_save"))?;
        if read_decimal(version).ok_or(DAMAGED)? > VERSION.into() {
            return Err(Text("save.too_new").into());
        }
        let bytes = Base64::decode_vec(code).map_err(|_| DAMAGED)?;
        let (_, body) = bytes.split_first_chunk().filter(|(sum, body)| **sum == seal(body)).ok_or(DAMAGED)?;
        let unsorted: Self = postcard::from_bytes(body).map_err(|_| DAMAGED)?;
        if !unsorted.is_within_limits() {
            return Err(TOO_LARGE.into());
        }
        let mut save = Self::default();
        save.merge(unsorted);
        Ok(save)
    }

    fn is_within_limits(&self) -> bool {
        self.records.len() <= MOST_RECORDS
            && self.entries.len() <= MOST_ENTRIES
            && self.days.len() <= MOST_DAYS
            && self.records.iter().all(|record| record.time < END_OF_TIME)
            && self.entries.iter().all(|entry| entry.time < END_OF_TIME)
    }
}

fn seal(body: &[u8]) -> [u8; 4] {
    Checksum::default().bytes(body).short().to_le_bytes()
}
