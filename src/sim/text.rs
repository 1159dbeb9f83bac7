//! Words in both languages, and numbers as people write them.
//!
//! std's float parser and formatter would take a tenth of the download between them, so numbers
//! go through [`decimal`] and [`read_decimal`].

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

/// A phrase in English and Simplified Chinese, as `english|中文`. Make one with [`text!`](crate::text).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text(pub &'static str);

/// A [`Text`]: `text!("Stage {0}", "第{0}关")`. Both languages are required.
#[macro_export]
macro_rules! text {
    ($en:literal, $zh:literal $(,)?) => {
        $crate::sim::Text(concat!($en, "|", $zh))
    };
}

impl Text {
    pub fn say(self, lang: Lang) -> &'static str {
        let bar = self.0.bytes().position(|byte| byte == b'|');
        bar.and_then(|bar| if lang == Lang::En { self.0.get(..bar) } else { self.0.get(bar + 1..) })
            .unwrap_or(self.0)
    }

    /// The phrase with `{0}`, `{1}` and so on replaced by `values`.
    pub fn fill(self, lang: Lang, values: &[&str]) -> String {
        let mut said = String::new();
        let mut letters = self.say(lang).chars();
        while let Some(letter) = letters.next() {
            if letter == '{' {
                let index = letters.next().and_then(|digit| digit.to_digit(10));
                said.push_str(index.and_then(|index| values.get(index as usize)).unwrap_or(&""));
                letters.next();
            } else {
                said.push(letter);
            }
        }
        said
    }

    /// The phrase and its values, for saying later in either language.
    pub fn with(self, values: &[&str]) -> Message {
        Message([self.fill(Lang::En, values), self.fill(Lang::Zh, values)])
    }
}

/// Something to tell the player, most often what is wrong with their input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message([String; 2]);

impl Message {
    pub fn say(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }

    /// The start of something a user typed, short enough to quote in a message.
    pub fn excerpt(typed: &str) -> &str {
        typed.char_indices().nth(40).and_then(|(end, _)| typed.get(..end)).unwrap_or(typed)
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        text.with(&[])
    }
}

/// `12480` as `12,480`.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `value` to three decimal places at most.
pub fn decimal(value: f32) -> String {
    let thousandths = (f64::from(value.abs()) * 1000.0 + 0.5) as u64;
    let sign = if value < 0.0 { "-" } else { "" };
    let mut written = format!("{sign}{}.{:03}", (thousandths / 1000) as u32, (thousandths % 1000) as u32);
    while written.ends_with('0') {
        written.pop();
    }
    if written.ends_with('.') {
        written.pop();
    }
    written
}

/// Reads digits with an optional sign and decimal point.
pub fn read_decimal(written: &str) -> Option<f64> {
    let (sign, digits) = match written.as_bytes() {
        [b'-', rest @ ..] => (-1.0, rest),
        [b'+', rest @ ..] => (1.0, rest),
        all => (1.0, all),
    };
    let (mut value, mut divisor, mut past_point) = (None, 1.0, false);
    for &byte in digits {
        match byte {
            b'.' if !past_point => past_point = true,
            b'0'..=b'9' => {
                value = Some(value.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                divisor *= if past_point { 10.0 } else { 1.0 };
            }
            _ => return None,
        }
    }
    value.map(|value| sign * value / divisor)
}
