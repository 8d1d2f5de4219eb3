//! Whether a media query holds at some width of the window.

use std::sync::LazyLock;

use regex::Regex;

/// In a media query, `em` and `rem` are the browser's own font size, whatever the page sets.
const FONT_PIXELS: f64 = 16.0;

/// Whether the `@media` widths in `rule`, a declaration's at-rules and selectors, admit a window of `width` pixels.
/// Any other condition is taken to hold.
pub fn admits(rule: &str, width: f64) -> bool {
    static QUERY: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"@media\s*(not\b)?((?:\s*(?:\([^()]*\)|,|and|only|all|screen))*)")
            .expect("it is valid")
    });
    QUERY.captures_iter(rule).all(|query| {
        let holds = query[2]
            .split(',')
            .any(|one| one.split(['(', ')']).all(|feature| meets(feature, width)));
        holds != (query.get(1).is_some() && query[2].contains("width"))
    })
}

/// Reads `min-width: 600px`, `width >= 40rem` and `400px < width < 700px`.
fn meets(feature: &str, width: f64) -> bool {
    let feature = feature
        .replace(' ', "")
        .replace("min-width:", "width>=")
        .replace("max-width:", "width<=");
    let Some((left, right)) = feature.split_once("width") else {
        return true;
    };

    let is_sign = |c: char| "<>=".contains(c);
    let (low, left_sign) = left.split_at(left.find(is_sign).unwrap_or(left.len()));
    let (right_sign, high) = right.split_at(right.find(|c| !is_sign(c)).unwrap_or(right.len()));
    pixels(low).is_none_or(|low| compare(low, left_sign, width))
        && pixels(high).is_none_or(|high| compare(width, right_sign, high))
}

fn compare(left: f64, sign: &str, right: f64) -> bool {
    (sign.contains('<') && left < right)
        || (sign.contains('>') && left > right)
        || (sign.contains('=') && left == right)
}

fn pixels(length: &str) -> Option<f64> {
    match length.strip_suffix("px") {
        Some(number) => number.parse().ok(),
        None => Some(
            length
                .strip_suffix("em")?
                .trim_end_matches('r')
                .parse::<f64>()
                .ok()?
                * FONT_PIXELS,
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::admits;

    #[test]
    fn a_query_holds_at_its_own_widths() {
        for (rule, expected) in [
            (":root", [true, true]),
            ("@media (prefers-color-scheme: dark) :root", [true, true]),
            ("@media (max-width:600px) :root", [true, false]),
            (
                "@media only screen and (min-width: 40em) :root",
                [false, true],
            ),
            ("@media (width>=80rem) .a", [false, true]),
            ("@media (400px < width < 700px) :root", [true, false]),
            ("@media not all and (min-width: 640px) :root", [true, false]),
            (
                "@media (max-width: 300px), (min-width: 900px) :root",
                [false, true],
            ),
        ] {
            assert_eq!(
                [500.0, 1280.0].map(|width| admits(rule, width)),
                expected,
                "{rule}"
            );
        }
    }
}
