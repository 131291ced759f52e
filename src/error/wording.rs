//! How an error becomes a sentence for the people at one front.

use std::fmt::{self, Display};

/// Where a message will be read. Each front has its own names for the options.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Front {
    /// The Rust crate and the npm package, where an option is a key.
    Library,
    /// The command line, where an option is a flag.
    Command,
    /// The studio and the lab, where an option is a labelled control.
    Page,
}

impl Front {
    /// This front's name for an option, given its key in a settings file, such as `stopWords`.
    pub fn option(self, key: &str) -> impl Display {
        let words = move |gap: char| {
            let parted = key.chars().flat_map(move |it| {
                it.is_ascii_uppercase().then_some(gap).into_iter().chain([it.to_ascii_lowercase()])
            });
            String::from_iter(parted)
        };
        fmt::from_fn(move |f| match (self, key) {
            (Self::Library, _) => write!(f, "the option `{key}`"),
            (Self::Command, _) => write!(f, "--{}", words('-')),
            (Self::Page, "where") => f.write_str("the filter"),
            (Self::Page, _) => write!(f, "the choice “{}”", words(' ')),
        })
    }

    /// One possible value of an option, as it would be given at this front.
    pub fn choice(self, key: &str, value: &str) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::Command => write!(f, "{} {value:?}", self.option(key)),
            _ => write!(f, "{value:?}"),
        })
    }
}

/// Something that can be said in the terms of any front.
pub trait Wording {
    /// Writes the cause and the remedy.
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result;

    /// The cause and the remedy.
    fn worded(&self, front: Front) -> impl Display {
        fmt::from_fn(move |f| self.word(f, front))
    }
}

/// The first few of `names` in quotes, for a message.
#[cfg(any(feature = "build", feature = "import"))]
pub(crate) fn listed(names: &[String]) -> impl Display {
    const SHOWN: usize = 60;
    fmt::from_fn(move |f| {
        let shown = Vec::from_iter(names.iter().take(SHOWN).map(|it| format!("{it:?}"))).join(", ");
        match names.len() {
            0 => f.write_str("none"),
            1..=SHOWN => f.write_str(&shown),
            all => write!(f, "{shown} and {} more", all - SHOWN),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_front_names_an_option_in_its_own_way() {
        let name = |front: Front| front.option("stopWords").to_string();
        assert_eq!(name(Front::Library), "the option `stopWords`");
        assert_eq!(name(Front::Command), "--stop-words");
        assert_eq!(name(Front::Page), "the choice “stop words”");
    }
}
