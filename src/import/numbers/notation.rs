//! Numbers as people write them: `1,200`, `1.200,50 €`, `72%`, `(5)` or `12 kg`.

/// What programs write for a missing value.
const MISSING: [&str; 11] = ["", "x", "?", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null"];
const CURRENCIES: &str = "$€£¥￥₪₹₩₽₺";
/// What parts thousands in some countries, and is a decimal mark in none.
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
/// The most characters in a unit, such as `kcal` or `km/h`.
const UNIT_LENGTH: usize = 4;

/// What stands between a whole number and its fraction. The other mark parts thousands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum DecimalMark {
    /// 1,200.5
    Point,
    /// 1.200,5
    Comma,
}

/// A cell that holds a number, whichever the decimal mark is.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    /// Its value under each [`DecimalMark`] with which it makes sense.
    values: [Option<f32>; 2],
    pub currency: Option<char>,
    /// What follows the number, such as `%`.
    pub unit: &'a str,
}

pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|it| it.eq_ignore_ascii_case(cell))
}

impl<'a> Written<'a> {
    pub fn new(cell: &'a str) -> Option<Self> {
        let in_brackets = cell.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        let inner = in_brackets.unwrap_or(cell);
        let is_sign = |c: char| "+-−".contains(c) || CURRENCIES.contains(c) || c.is_whitespace();
        let rest = inner.trim_start_matches(is_sign);
        let digits = rest.trim_end_matches(|c: char| !c.is_ascii_digit() && c != '.');
        let (before, after) = (&inner[..inner.len() - rest.len()], rest[digits.len()..].trim());
        let currency = before.chars().chain(after.chars()).find(|&c| CURRENCIES.contains(c));
        let unit = after.trim_matches(|c| Some(c) == currency);
        let is_unit = unit.chars().all(|c| c.is_alphabetic() || "%‰°²³/".contains(c))
            && unit.chars().count() <= UNIT_LENGTH;
        let sign = if in_brackets.is_some() || before.contains(['-', '−']) { -1.0 } else { 1.0 };
        let values = [('.', ','), (',', '.')]
            .map(|(decimal, thousands)| magnitude(digits, decimal, thousands).map(|it| sign * it));
        (is_unit && values != [None; 2]).then_some(Self { values, currency, unit })
    }

    pub fn value(&self, mark: DecimalMark) -> Option<f32> {
        self.values[mark as usize]
    }

    /// The only decimal mark with which it makes sense.
    pub fn mark(&self) -> Option<DecimalMark> {
        match self.values {
            [Some(_), None] => Some(DecimalMark::Point),
            [None, Some(_)] => Some(DecimalMark::Comma),
            _ => None,
        }
    }

    /// Whether its value depends on the decimal mark, as that of `1,200` does.
    pub fn is_ambiguous(&self) -> bool {
        matches!(self.values, [Some(a), Some(b)] if a != b)
    }
}

fn magnitude(digits: &str, decimal: char, thousands: char) -> Option<f32> {
    if !digits.starts_with(|c: char| c.is_ascii_digit() || c == decimal) {
        return None;
    }
    let is_gap = |c: char| c == thousands || SPACERS.contains(&c);
    if !digits.contains(|c| is_gap(c) || c == ',') {
        return digits.parse().ok();
    }
    let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, ""));
    let groups: Vec<&str> = whole.split(is_gap).collect();
    if let [first, middle @ .., last] = &groups[..] {
        // In India all groups but the last have two digits.
        let is_grouped = (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && middle.iter().all(|it| (2..=3).contains(&it.len()))
            && last.len() == 3;
        is_grouped.then_some(())?;
    }
    format!("{}.{fraction}", groups.concat()).parse().ok()
}
