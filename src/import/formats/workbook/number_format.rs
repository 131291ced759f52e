//! Shows a cell's value as its number format does: `9:30`, `40%`, `014003`, or nothing at all.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// The format of the cells that have one style.
#[derive(Default)]
pub struct CellFormat {
    /// `None` shows a number in full.
    pattern: Option<NumberFormat>,
    /// Whether it shows nothing for a positive number, a negative one, zero and a text.
    hides: [bool; 4],
}

impl CellFormat {
    /// The format with the number `id`, and the `code` that the file gives it, if any.
    pub fn new(id: u32, code: Option<&str>) -> Self {
        /// Spreadsheets allow no longer code.
        const CODE_BYTES: usize = 1024;
        let code = match id {
            // These two follow the settings of the reader's computer, which the file does not hold.
            14 => "yyyy-mm-dd",
            22 => "yyyy-mm-dd h:mm",
            _ => code.or(ssfmt::format_code_from_id(id)).unwrap_or_default(),
        };
        let sections = sections(code);
        let is_blank = |at: usize| sections.get(at).unwrap_or(&sections[0]).is_empty();
        let is_general = |section: &str| ["general", "@"].contains(&section);
        let hides_text = sections.get(3).is_some_and(|it| !it.contains('@') && !is_general(it));
        let is_plain = is_general(&sections[0]) || code.len() > CODE_BYTES;
        Self {
            pattern: NumberFormat::parse(code).ok().filter(|_| !is_plain),
            hides: match code.is_empty() {
                true => [false; 4],
                false => [is_blank(0), is_blank(1), is_blank(2), hides_text],
            },
        }
    }

    /// What a cell with `value` shows, or `None` if the format hides the value.
    pub fn show(&self, value: Data, counts_from_1904: bool) -> Option<String> {
        let number = match value {
            Data::Empty | Data::Error(_) => return Some(String::new()),
            Data::String(text) => return (!self.hides[3] || text.is_empty()).then_some(text),
            Data::Float(number) => number,
            Data::Int(number) => number as f64,
            Data::DateTime(date) => date.as_f64(),
            other => return (!self.hides[3]).then(|| other.to_string()),
        };
        if self.hides[usize::from(number <= 0.0) + usize::from(number == 0.0)] {
            return None;
        }
        let date_system =
            if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..Default::default() };
        let formatted = self.pattern.as_ref().and_then(|it| it.try_format(number, &options).ok());
        Some(formatted.unwrap_or_else(|| match value {
            Data::DateTime(date) if date.is_datetime() && (1.0..3e6).contains(&number) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year:04}-{month:02}-{day:02}")
            }
            // Spreadsheets keep 15 digits, which hides the error of binary fractions.
            _ => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        }))
    }
}

/// The parts of a code for positive numbers, negative ones, zero and text, in lower case and
/// without colours, quotes and spaces. The library shows an empty part as if it were `General`.
fn sections(code: &str) -> Vec<String> {
    let (mut sections, mut section) = (Vec::new(), String::new());
    let mut chars = code.chars().map(|it| it.to_ascii_lowercase());
    while let Some(c) = chars.next() {
        match c {
            ';' => sections.push(std::mem::take(&mut section)),
            '"' => {
                section.extend(chars.by_ref().take_while(|&it| it != '"').filter(|&it| it != ' '))
            }
            '[' => {
                // Elapsed hours, minutes and seconds are the only brackets that show a value.
                let inside = String::from_iter(chars.by_ref().take_while(|&it| it != ']'));
                section.extend(inside.chars().all(|it| "hms".contains(it)).then_some('h'));
            }
            '\\' => section.extend(chars.next().filter(|&it| it != ' ')),
            '_' | '*' => _ = chars.next(),
            ' ' => {}
            _ => section.push(c),
        }
    }
    sections.push(section);
    sections
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(value: Data, code: &str) -> Option<String> {
        CellFormat::new(164, Some(code)).show(value, false)
    }

    #[test]
    fn numbers_read_as_they_are_shown() {
        for (number, code, expected) in [
            (14003.0, "000000", "014003"),
            (6.1, "0.000", "6.100"),
            (0.1 + 0.2, "General", "0.3"),
            (123456789012.0, "", "123456789012"),
            (101.0, "@", "101"),
            (0.4, "0%", "40%"),
            (19.0 / 48.0, "h:mm", "9:30"),
            (1.5, "[h]", "36"),
            (46447.0, "d mmm yyyy", "1 Mar 2027"),
            (3.0, "0\" credits; more\"", "3 credits; more"),
        ] {
            assert_eq!(shown(Data::Float(number), code).as_deref(), Some(expected), "{code}");
        }
    }

    #[test]
    fn an_empty_section_hides_its_kind_of_value() {
        let text = || Data::String("Lenses".into());
        for code in [";;;", "\"\";\"\";\"\";\"\"", "[White];;; ", "**;**;**;**"] {
            assert_eq!(
                [shown(text(), code), shown(Data::Float(1.0), code)],
                [None, None],
                "{code}"
            );
        }
        assert_eq!(shown(text(), ";;;@").as_deref(), Some("Lenses"));
        assert_eq!(shown(Data::Float(0.0), "0;-0;;@"), None);
        assert_eq!(shown(Data::Float(-2.0), "0;-0;;@").as_deref(), Some("-2"));
    }
}
