//! Colours and dimensions, in a form that is equal exactly when the values are.

use crate::support::text;
use crate::support::text::closing_bracket;
use crate::syntax::Span;

const COLOUR_FUNCTIONS: [&str; 10] = [
    "rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color",
];

/// Units that are a fixed multiple of another. `rem` is not: readers set their own font size.
const MULTIPLES: [(&str, f64, &str); 8] = [
    ("in", 96.0, "px"),
    ("cm", 96.0 / 2.54, "px"),
    ("mm", 96.0 / 25.4, "px"),
    ("pt", 96.0 / 72.0, "px"),
    ("pc", 16.0, "px"),
    ("s", 1000.0, "ms"),
    ("turn", 360.0, "deg"),
    ("rad", 180.0 / std::f64::consts::PI, "deg"),
];
const LENGTHS: [&str; 19] = [
    "px", "rem", "em", "ex", "ch", "lh", "rlh", "vw", "vh", "vmin", "vmax", "dvw", "dvh", "svw",
    "svh", "lvw", "lvh", "cqw", "cqh",
];
const OTHER_UNITS: [&str; 5] = ["", "%", "ms", "deg", "fr"];

/// A number, with its unit if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantity {
    pub amount: f64,
    pub unit: &'static str,
}

impl Quantity {
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%');
        let amount: f64 = digits
            .parse()
            .ok()
            .filter(|amount: &f64| amount.is_finite())?;
        let unit = text[digits.len()..].to_ascii_lowercase();
        if let Some((_, factor, unit)) = MULTIPLES.into_iter().find(|(name, ..)| *name == unit) {
            return Some(Self {
                amount: amount * factor,
                unit,
            });
        }
        LENGTHS
            .into_iter()
            .chain(OTHER_UNITS)
            .find(|known| *known == unit)
            .map(|unit| Self { amount, unit })
    }

    pub fn is_length(self) -> bool {
        LENGTHS.contains(&self.unit)
    }
}

impl std::fmt::Display for Quantity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // Rounding hides the error of binary fractions, and adding zero turns -0 into 0.
        let amount = (self.amount * 1e6).round() / 1e6 + 0.0;
        write!(
            f,
            "{amount}{}",
            if amount == 0.0 && self.is_length() {
                ""
            } else {
                self.unit
            }
        )
    }
}

/// A colour as `#rrggbb` or `#rrggbbaa`, or by its channels if it lies outside sRGB.
pub(super) fn colour(text: &str) -> Option<String> {
    // The parser also takes hex digits with no `#`, which would make colours of `100` and `fade`.
    let parsed = csscolorparser::parse(text)
        .ok()
        .filter(|_| !text.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
    let [red, green, blue, alpha] =
        [parsed.r, parsed.g, parsed.b, parsed.a].map(|channel| (channel * 255.0).round() as i32);
    if [red, green, blue]
        .iter()
        .any(|channel| !(0..=255).contains(channel))
    {
        return Some(format!("srgb({red} {green} {blue} / {alpha})"));
    }
    Some(parsed.clamp().to_css_hex().to_string())
}

/// The length of the CSS name that `text` starts with.
pub(super) fn name_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() && !"-_".contains(c))
        .unwrap_or(text.len())
}

/// The length of the number and unit that `text` starts with, or zero.
pub(super) fn number_length(text: &str) -> usize {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !unsigned
        .strip_prefix('.')
        .unwrap_or(unsigned)
        .starts_with(|c: char| c.is_ascii_digit())
    {
        return 0;
    }
    let unit = unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    text.len()
        - unit
            .strip_prefix('%')
            .unwrap_or(unit.trim_start_matches(text::is_word_char))
            .len()
}

/// `text` with spaces for the underscores that stand for them in a class such as `p-[1px_2px]`.
fn with_spaces(text: &str) -> String {
    let mut spaced = text.to_owned();
    for (at, _) in text.match_indices("-[") {
        let span = at..closing_bracket(text, at + 1).unwrap_or(at);
        spaced.replace_range(span.clone(), &text[span].replace('_', " "));
    }
    spaced
}

/// Every colour and dimension written in `text`, each in its canonical form. Bare numbers are left out.
pub fn values(text: &str) -> Vec<(Span, String)> {
    let text = with_spaces(text);
    let mut found = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let (length, value) = value_at(&text[at..]);
        let end = text.ceil_char_boundary(at + length.max(1));
        found.extend(value.map(|value| (at..end, value)));
        at = end;
    }
    found
}

/// The length of the word that `text` starts with, and its canonical form if it is a value.
fn value_at(text: &str) -> (usize, Option<String>) {
    let number = number_length(text);
    if number > 0 {
        let dimension =
            Quantity::parse(&text[..number]).filter(|quantity| !quantity.unit.is_empty());
        return (number, dimension.map(|dimension| dimension.to_string()));
    }
    // A sign before a word makes it a name: `colors.red`, `$red`.
    let sign = usize::from(text.starts_with(['#', '.', '$', '@']));
    let length = sign + name_length(&text[sign..]);
    if text[length..].starts_with('(') {
        let is_colour = COLOUR_FUNCTIONS.contains(&text[..length].to_ascii_lowercase().as_str());
        let call = is_colour
            .then(|| closing_bracket(text, length))
            .flatten()
            .map(|close| &text[..=close]);
        return call
            .and_then(|call| Some((call.len(), Some(colour(call)?))))
            .unwrap_or((length, None));
    }
    (
        length,
        (length > sign).then(|| colour(&text[..length])).flatten(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms(text: &str) -> Vec<String> {
        values(text).into_iter().map(|(_, form)| form).collect()
    }

    #[test]
    fn spellings_of_one_value_agree() {
        for text in [
            "#F00",
            "'#ff0000ff'",
            "rgb(255, 0, 0)",
            "RGB(100% 0% 0%)",
            "hsl(0 100% 50%)",
            "Red",
            "bg-[rgb(255_0_0)]",
        ] {
            assert_eq!(forms(text), ["#ff0000"], "{text}");
        }
        assert_eq!(forms("oklch(0.62796 0.25768 29.234)"), ["#ff0000"]);
        assert_eq!(forms("8px 8.0PX +08px 6pt p-[8px_8px]"), ["8px"; 6]);
        assert_eq!(forms(".2s 200ms 0px -0rem"), ["200ms", "200ms", "0", "0"]);
    }

    #[test]
    fn different_values_do_not() {
        assert_eq!(
            forms("16px 1rem -16px #ff000080"),
            ["16px", "1rem", "-16px", "#ff000080"]
        );
        assert_ne!(forms("color(display-p3 1 0 0)"), forms("red"));
    }

    #[test]
    fn names_hold_no_value() {
        assert_eq!(
            forms(
                "var(--red) $red colors.red text-red-500 white-space GAP_8PX a8px 100 fade #fffff tan(é)"
            ),
            [""; 0]
        );
    }

    #[test]
    fn a_span_is_the_value_alone() {
        assert_eq!(
            values("é 1px solid #fff;"),
            [(3..6, "1px".into()), (13..17, "#ffffff".into())]
        );
    }
}
