//! A facet of numbers, such as the level or the credits, on a scale from pale to deep.

use super::field::{Field, capitalised};
use super::numbers::{ascending, within};
use super::tinting::Tinting;
use super::{Colour, Legend, Palette, Swatch};
use crate::Atlas;
use crate::ids::DocId;

/// The most steps that a scale has.
const STEPS: usize = 6;

/// A value that has a number in it, such as "Level 200" or "1.5 credits".
#[derive(Debug, Clone, Copy, PartialEq)]
struct Reading<'a> {
    before: &'a str,
    /// The number as it is written.
    digits: &'a str,
    after: &'a str,
    number: f32,
}

/// Reads a value's first number. Rust's own float parser would add a fifteenth to a reader's download.
fn read(value: &str) -> Option<Reading<'_>> {
    let (before, rest) = value.split_at(value.find(|it: char| it.is_ascii_digit())?);
    let run = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = run(rest);
    let mark = rest[whole..].chars().next().filter(|it| ['.', ','].contains(it));
    let more = mark.map_or(0, |_| run(&rest[whole + 1..]));
    let (digits, after) = rest.split_at(if more > 0 { whole + 1 + more } else { whole });
    // "1,5" is one and a half, and "1,500" is fifteen hundred.
    let decimals = if mark == Some(',') && more == 3 { 0 } else { more };
    let figures = digits.bytes().filter(u8::is_ascii_digit);
    let number = figures.fold(0.0, |sum, figure| 10.0 * sum + f32::from(figure - b'0'));
    let number = (0..decimals).fold(number, |number, _| number / 10.0);
    match before.strip_suffix(['-', '−']) {
        Some("") => Some(Reading {
            before: "",
            digits: &value[..before.len() + digits.len()],
            after,
            number: -number,
        }),
        _ => Some(Reading { before, digits, after, number }),
    }
    .filter(|it| it.number.is_finite())
}

/// Each value's reading, if the values are a scale: most documents must have a number among the same
/// words. "Fall 2024" and "Spring 2025" are thus no scale, while a few "3-4" among credits count as 3.
fn readings<'a>(values: &'a [String], counts: &[u32]) -> Option<Vec<Option<Reading<'a>>>> {
    let mut readings: Vec<_> = values.iter().map(|it| read(it)).collect();
    let commonest =
        (0..values.len()).filter(|&it| readings[it].is_some()).max_by_key(|&it| counts[it]);
    let usual = readings[commonest?]?;
    readings.iter_mut().for_each(|it| *it = it.filter(|it| it.before == usual.before));
    // "1 credit" stands among the same words as "3 credits", and "1st year" as "2nd year".
    let words = |reading: Reading<'a>| {
        let spaced = reading.after.trim_start_matches(|it: char| it.is_ascii_lowercase());
        spaced.trim_end_matches('s')
    };
    let fits = |&value: &usize| readings[value].is_some_and(|it| words(it) == words(usual));
    let fitting: u32 = (0..values.len()).filter(fits).map(|it| counts[it]).sum();
    let varies = readings.iter().flatten().any(|it| it.number != usual.number);
    (varies && 3 * fitting >= 2 * counts.iter().sum::<u32>()).then_some(readings)
}

/// Groups numbers, given with their counts and from the least up, into steps that hold about as many
/// documents each, so that a few huge ones do not flatten the rest.
fn steps<'a>(numbers: &[(Reading<'a>, u32)]) -> Vec<Vec<(Reading<'a>, u32)>> {
    let equals: Vec<_> = numbers.chunk_by(|a, b| a.0.number == b.0.number).collect();
    let size = |some: &[(Reading, u32)]| some.iter().map(|it| it.1 as usize).sum::<usize>();
    let (mut steps, mut left) = (Vec::<Vec<_>>::new(), size(numbers));
    for (at, &equal) in equals.iter().enumerate() {
        let free = STEPS - steps.len();
        match steps.last_mut() {
            Some(step)
                if free == 0
                    || equals.len() - at > free
                        && (size(step) + size(equal) / 2) * (free + 1) < left + size(step) =>
            {
                step.extend(equal)
            }
            _ => steps.push(equal.to_vec()),
        }
        left -= size(equal);
    }
    steps
}

/// Colours each cell by the mean of its documents' numbers, unless the facet is not one of numbers.
pub(super) fn tinting(
    atlas: &Atlas,
    field: Field,
    members: &[Vec<DocId>],
    palette: &Palette,
) -> Option<Tinting> {
    let counts = field.counts(&mut atlas.catalog().documents());
    let readings = readings(field.values, &counts)?;
    let numbers: Vec<_> =
        readings.iter().zip(counts).filter_map(|it| Some(((*it.0)?, it.1))).collect();
    let least = numbers.iter().fold(0.0, |least, it| it.0.number.min(least));
    let order = ascending(numbers.iter().map(|it| it.0.number - least));
    let steps = steps(&Vec::from_iter(order.map(|at| numbers[at])));
    let ends: Vec<[Reading; 2]> = steps.iter().map(|it| [it[0].0, it[it.len() - 1].0]).collect();

    // A mean that falls between two steps gets a colour between theirs, in quarters.
    let colour = |number: f32| {
        let climbed = ends.array_windows().map(|[low, high]| {
            within((number - low[1].number) / (high[0].number - low[1].number), 0.0, 1.0)
        });
        let position = (4.0 * climbed.sum::<f32>()).round() / 4.0;
        Colour::along(&palette.scale, position / (ends.len() - 1).max(1) as f32)
    };
    let mean = |documents: &[DocId]| {
        let held = documents.iter().flat_map(|&it| field.of(it));
        let numbers = held.filter_map(|&value| readings[value as usize]);
        let (sum, count) = numbers.fold((0.0, 0), |(sum, count), it| (sum + it.number, count + 1));
        (count > 0).then(|| colour(sum / count as f32))
    };
    let swatch = |[low, high]: &[Reading; 2]| {
        let range = format!("{}–{}", low.digits, high.digits);
        let text = if low.number == high.number { low.digits.into() } else { range };
        Swatch { colour: colour(low.number), text }
    };
    let cells: Vec<_> = members.iter().map(|it| mean(it).unwrap_or(palette.blank)).collect();
    let none = cells
        .contains(&palette.blank)
        .then(|| Swatch { colour: palette.blank, text: "None".into() });
    let legend = Legend {
        title: capitalised(field.name),
        scale: ends.iter().map(swatch).collect(),
        swatches: none.into_iter().collect(),
        notes: vec![format!("Hexagons show the mean of their {}", atlas.about().noun[1])],
        colours: readings
            .iter()
            .map(|it| it.map_or(palette.blank, |it| colour(it.number)))
            .collect(),
        ..Legend::default()
    };
    let documents = atlas.catalog().documents().map(|it| mean(&[it])).collect();
    Some(Tinting { cells, documents, legend, ..Tinting::default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(values: &[&str]) -> Option<Vec<Option<f32>>> {
        let values: Vec<String> = values.iter().map(|&it| it.into()).collect();
        let readings = readings(&values, &vec![1; values.len()])?;
        Some(readings.iter().map(|it| it.map(|it| it.number)).collect())
    }

    #[test]
    fn numbers_are_read_as_catalogs_write_them() {
        let all = |values: &[&str]| Vec::from_iter(numbers(values).unwrap().into_iter().flatten());
        assert_eq!(all(&["1.5", "2,5", "3-4", "1,500", "-2"]), [1.5, 2.5, 3.0, 1500.0, -2.0]);
        assert_eq!(all(&["Level 100", "Level 200"]), [100.0, 200.0]);
        assert_eq!(all(&["1 credit", "3 credits"]), [1.0, 3.0]);
        assert_eq!(all(&["1st year", "2nd year"]), [1.0, 2.0]);
        assert_eq!(numbers(&["varies", "3", "4"]), Some(vec![None, Some(3.0), Some(4.0)]));
    }

    #[test]
    fn names_with_numbers_in_them_are_no_scale() {
        assert_eq!(numbers(&["Fall 2024", "Spring 2025", "Summer 2025"]), None);
        assert_eq!(numbers(&["2024 Fall", "2025 Spring", "2025 Summer"]), None);
        assert_eq!(numbers(&["Introductory", "Advanced"]), None);
        assert_eq!(numbers(&["3", "3.0"]), None);
    }

    #[test]
    fn a_few_numbers_get_a_step_each_and_rare_ones_among_many_share() {
        let firsts = |counts: &[(&str, u32)]| {
            let numbers: Vec<_> = counts.iter().map(|it| (read(it.0).unwrap(), it.1)).collect();
            steps(&numbers).iter().map(|it| it[0].0.number as u32).collect::<Vec<_>>()
        };
        assert_eq!(firsts(&[("1", 1), ("2", 1), ("3", 900)]), [1, 2, 3]);
        let credits = [
            ("0", 5),
            ("1", 9),
            ("2", 9),
            ("3", 900),
            ("4", 40),
            ("6", 40),
            ("9", 40),
            ("12", 30),
            ("60", 1),
        ];
        assert_eq!(firsts(&credits), [0, 3, 4, 6, 9, 12]);
    }
}
