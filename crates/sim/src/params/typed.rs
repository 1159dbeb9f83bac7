//! Text and numbers as people type and paste them.

/// Whether a letter is one that editors and chat apps slip in unseen.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// Why a number was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    NotAllowed,
    /// `1,500` may be either 1500 or 1.5.
    Ambiguous,
}

/// Reads a number with a decimal point or comma, grouped in thousands or not, in ASCII or full-width digits.
/// Where it could mean two things, `is_allowed` must settle which.
pub fn read_number(typed: &str, is_whole: bool, is_allowed: impl Fn(f64) -> bool) -> Result<f64, Unread> {
    let plain: String = typed.trim().chars().filter(|&letter| !is_invisible(letter)).map(narrowed).collect();
    let fits = |&number: &f64| (!is_whole || number.fract() == 0.0) && is_allowed(number);
    let [with_point, with_comma] = ['.', ','].map(|point| read_with(&plain, point).filter(fits));
    match (with_point, with_comma) {
        // Nobody writes the whole number 20 as 20,000, and a point is what links have always used.
        (Some(one), Some(other)) if one != other && is_whole != plain.contains(',') => Err(Unread::Ambiguous),
        _ => with_point.or(with_comma.filter(|_| is_whole || plain.contains(','))).ok_or(Unread::NotAllowed),
    }
}

/// Reads digits with an optional sign and decimal point: no exponent, infinity or NaN.
pub fn read_decimal(typed: &str) -> Option<f64> {
    typed.parse().ok().filter(|_| !typed.contains(char::is_alphabetic))
}

fn read_with(plain: &str, point: char) -> Option<f64> {
    let (whole, fraction) = plain.split_once(point).unwrap_or((plain, ""));
    let groups = Vec::from_iter(whole.split(['.', ',', '\'', '’', ' ', '\u{a0}', '\u{202f}']));
    let (first, rest) = groups.split_first()?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.iter().all(|group| group.len() == 3);
    read_decimal(&format!("{}.{fraction}", groups.concat())).filter(|_| rest.is_empty() || is_grouped)
}

/// A full-width letter, as a Chinese keyboard types it, in ASCII.
fn narrowed(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '。' => '.',
        _ => letter,
    }
}
