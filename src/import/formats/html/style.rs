//! The CSS properties that decide whether text can be seen.

type Color = [u8; 3];

/// Text that is moved this many pixels to the left or up is meant to be off the screen.
const OFF_SCREEN: f32 = -900.0;

/// A property, with as much of its value as matters here.
#[derive(Clone, Copy)]
enum Property {
    /// A property that hides an element and all inside it, or that takes this back.
    Switch(Switch, bool),
    Visible(bool),
    TinyFont(bool),
    Ink(Ink),
    /// A background, whose color is unknown if it is a picture or a variable.
    Background(Option<Color>),
    NoBackground,
}

#[derive(Clone, Copy)]
enum Switch {
    NotDisplayed,
    ContentHidden,
    HiddenInOffice,
    Transparent,
    Animated,
    Positioned,
    FarLeft,
    FarUp,
    FarIndent,
    FarMargin,
    Clipped,
    ClippedByPath,
    Shrunk,
    NoWidth,
    NoHeight,
    NoMaxHeight,
    OverflowHidden,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Ink {
    #[default]
    Unknown,
    Transparent,
    Color(Color),
}

#[derive(Clone, Copy)]
pub struct Declaration {
    property: Property,
    pub is_important: bool,
}

/// Reads `name: value`, if the property is one that matters.
pub fn declaration(text: &str) -> Option<Declaration> {
    use Switch::*;
    let (name, value) = text.split_once(':')?;
    let value = value.to_ascii_lowercase();
    let (value, is_important) = value.split_once('!').map_or((&*value, false), |it| (it.0, true));
    let value = value.trim();
    let is_tiny = || pixels(value).is_some_and(|it| it <= 1.0);
    let is_far = || pixels(value).is_some_and(|it| it <= OFF_SCREEN);
    let switch = Property::Switch;
    let property = match &*name.trim().to_ascii_lowercase() {
        "display" => switch(NotDisplayed, value == "none"),
        "content-visibility" => switch(ContentHidden, value == "hidden"),
        "mso-hide" => switch(HiddenInOffice, matches!(value, "all" | "screen")),
        "opacity" => switch(Transparent, value.trim_end_matches('%').parse() == Ok(0.0)),
        "animation" | "animation-name" => switch(Animated, value != "none"),
        "position" => switch(Positioned, value != "static"),
        "left" => switch(FarLeft, is_far()),
        "top" => switch(FarUp, is_far()),
        "text-indent" => switch(FarIndent, is_far()),
        "margin-left" => switch(FarMargin, is_far()),
        "clip" => switch(Clipped, arguments(value, "rect").is_some_and(are_tiny)),
        "clip-path" => switch(ClippedByPath, matches!(value, "inset(50%)" | "inset(100%)")),
        "transform" => switch(Shrunk, value == "scale(0)"),
        "width" => switch(NoWidth, is_tiny()),
        "height" => switch(NoHeight, is_tiny()),
        "max-height" => switch(NoMaxHeight, is_tiny()),
        "overflow" | "overflow-y" => switch(OverflowHidden, matches!(value, "hidden" | "clip")),
        "visibility" if value != "inherit" => {
            Property::Visible(!matches!(value, "hidden" | "collapse"))
        }
        "font-size" | "font" => Property::TinyFont(is_tiny_font(value)?),
        "color" if value != "inherit" => Property::Ink(ink(value)),
        "background" | "background-color" | "background-image" => match ink(value) {
            _ if value == "none" => Property::NoBackground,
            Ink::Transparent => Property::NoBackground,
            Ink::Color(color) => Property::Background(Some(color)),
            Ink::Unknown => Property::Background(None),
        },
        _ => return None,
    };
    Some(Declaration { property, is_important })
}

/// Whether a font is too small to read, or `None` if that depends on the parent's font.
fn is_tiny_font(value: &str) -> Option<bool> {
    let size = value.split(['/', ' ']).next()?;
    let is_relative = size.ends_with('%') || size.ends_with("em") && !size.ends_with("rem");
    let is_tiny = pixels(size).is_some_and(|it| it < 2.0);
    (is_tiny || !is_relative && size != "inherit").then_some(is_tiny)
}

/// A length in pixels. Shares of a parent's size count only if they are zero.
pub fn pixels(value: &str) -> Option<f32> {
    let number = value.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%');
    let (unit, number) = (&value[number.len()..], number.parse::<f32>().ok()?);
    match unit {
        "" | "px" => Some(number),
        "pt" => Some(number * 4.0 / 3.0),
        "em" | "rem" => Some(number * 16.0),
        _ => (number == 0.0).then_some(0.0),
    }
}

fn arguments<'a>(value: &'a str, function: &str) -> Option<Vec<&'a str>> {
    let inside = value.strip_prefix(function)?.strip_prefix('(')?.strip_suffix(')')?;
    Some(inside.split([',', ' ', '/']).filter(|it| !it.is_empty()).collect())
}

fn are_tiny(lengths: Vec<&str>) -> bool {
    lengths.iter().all(|it| pixels(it).is_some_and(|it| it <= 1.0))
}

fn ink(value: &str) -> Ink {
    let hex = |digits: &str| cssparser::color::parse_hash_color(digits.as_bytes()).ok();
    let channels = || {
        let numbers = arguments(value, "rgb").or_else(|| arguments(value, "rgba"))?;
        let channel = |i: usize| numbers.get(i)?.parse().ok();
        let alpha = numbers.get(3).map_or(Some(1.0), |it| it.parse().ok())?;
        Some((channel(0)?, channel(1)?, channel(2)?, alpha))
    };
    let named = || cssparser::color::parse_named_color(value).ok().map(|(r, g, b)| (r, g, b, 1.0));
    match value.strip_prefix('#').and_then(hex).or_else(channels).or_else(named) {
        _ if value == "transparent" => Ink::Transparent,
        Some((.., 0.0)) => Ink::Transparent,
        Some((r, g, b, 1.0)) => Ink::Color([r, g, b]),
        _ => Ink::Unknown,
    }
}

/// What an element passes on to its text and its children.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Nothing inside can be seen, whatever its own style.
    pub is_gone: bool,
    is_invisible: bool,
    has_tiny_font: bool,
    ink: Ink,
    /// The color behind the text, if it is known.
    backdrop: Option<Color>,
    /// Whether styles that are not at hand may put something else behind the text.
    is_uncertain: bool,
}

impl Style {
    /// The style at the top of a page.
    pub fn of_page(has_all_styles: bool) -> Self {
        let backdrop = has_all_styles.then_some([255; 3]);
        Self { backdrop, is_uncertain: !has_all_styles, ..Self::default() }
    }

    /// The style of a child that has `declarations`, of which the later win.
    pub fn child(mut self, declarations: impl Iterator<Item = Declaration>) -> Self {
        use Switch::*;
        let (mut on, mut background) = ([false; OverflowHidden as usize + 1], None);
        for Declaration { property, .. } in declarations {
            match property {
                Property::Switch(switch, is_on) => on[switch as usize] = is_on,
                Property::Visible(is_visible) => self.is_invisible = !is_visible,
                Property::TinyFont(is_tiny) => self.has_tiny_font = is_tiny,
                Property::Ink(ink) => self.ink = ink,
                Property::Background(color) => background = Some(color),
                Property::NoBackground => {}
            }
        }
        let any = |switches: &[Switch]| switches.iter().any(|&it| on[it as usize]);
        // A positioned element may lie over a picture that is not its parent.
        let inherited = self.backdrop.filter(|_| !any(&[Positioned]) && !self.is_uncertain);
        self.backdrop = background.unwrap_or(inherited);
        // Transparent letters over a gradient are usually painted with it.
        if background == Some(None) && self.ink == Ink::Transparent {
            self.ink = Ink::Unknown;
        }
        self.is_gone |= any(&[NotDisplayed, ContentHidden, HiddenInOffice, FarIndent, FarMargin])
            || any(&[ClippedByPath, Shrunk])
            || any(&[Transparent]) && !any(&[Animated])
            || any(&[Positioned]) && any(&[FarLeft, FarUp, Clipped])
            || any(&[OverflowHidden]) && any(&[NoWidth, NoHeight, NoMaxHeight]);
        self
    }

    /// This style, but shown.
    pub fn revealed(self) -> Self {
        Self { is_gone: false, is_invisible: false, ..self }
    }

    pub fn shows_text(&self) -> bool {
        let blends_in = self.backdrop.is_some_and(|it| self.ink == Ink::Color(it));
        let is_blank = self.has_tiny_font || self.ink == Ink::Transparent || blends_in;
        !(self.is_gone || self.is_invisible || is_blank)
    }
}
