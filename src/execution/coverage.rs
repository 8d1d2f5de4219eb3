//! The share of lines covered, from LCOV, Cobertura or Istanbul's `coverage-summary.json`.

use std::collections::HashMap;
use std::path::Path;

use crate::syntax::Source;

/// The percentage in the report at `path`, to two places. The error says what is wrong with it.
pub(super) fn read(root: &Path, path: &str) -> Result<f64, String> {
    let source = Source::read(&root.join(path)).map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => format!("{path} was not written"),
        _ => format!("{path} cannot be read: {error}"),
    })?;
    percentage(source.text()).map_err(|why| format!("{path} {why}"))
}

fn percentage(text: &str) -> Result<f64, String> {
    let text = text.trim_start();
    let (covered, total) = match text.chars().next() {
        Some('{') => summary(text)?,
        Some('<') => cobertura(text)?,
        _ => lcov(text)?,
    };
    if total <= 0.0 {
        return Err("counts no line; it must be LCOV, Cobertura or coverage-summary.json".into());
    }
    let share = Some(covered / total).filter(|share| (0.0..=1.0).contains(share));
    Ok((share.ok_or("covers more lines than it has")? * 1e4).round() / 100.0)
}

fn summary(text: &str) -> Result<(f64, f64), String> {
    let json: serde_json::Value =
        serde_json::from_str(text).map_err(|error| format!("is not JSON: {error}"))?;
    let number = |name: &str| json["total"]["lines"][name].as_f64();
    Ok(number("covered")
        .zip(number("total"))
        .ok_or("has no `total.lines`, as coverage-summary.json does")?)
}

fn cobertura(text: &str) -> Result<(f64, f64), String> {
    let xml =
        crate::support::parser_limits::xml(text).map_err(|error| format!("is not XML: {error}"))?;
    let number = |name: &str| {
        xml.root_element()
            .attribute(name)?
            .trim()
            .parse::<f64>()
            .ok()
    };
    let by_rate = || number("line-rate").map(|rate| (rate, 1.0));
    Ok(number("lines-covered")
        .zip(number("lines-valid"))
        .or_else(by_rate)
        .ok_or("has no `line-rate`, as Cobertura does")?)
}

/// A file may have a record for each test, so lines are merged and the records' own sums are not used.
fn lcov(text: &str) -> Result<(f64, f64), String> {
    let mut lines = HashMap::new();
    let mut file = None;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(path) = line.strip_prefix("SF:") {
            file = Some(path);
        } else if line == "end_of_record" {
            file = None;
        } else if let Some(data) = line.strip_prefix("DA:") {
            let mut fields = data.split(',').map(str::trim);
            let (at, hits) = (
                fields.next(),
                fields.next().and_then(|hits| hits.parse::<f64>().ok()),
            );
            let hits = hits.ok_or_else(|| format!("has no count of hits on line {number}"))?;
            *lines.entry((file, at)).or_insert(false) |= hits > 0.0;
        }
    }
    if file.is_some() {
        return Err("ends in the middle of a record".into());
    }
    Ok((
        lines.values().filter(|is_hit| **is_hit).count() as f64,
        lines.len() as f64,
    ))
}

#[cfg(test)]
mod tests {
    use super::percentage;

    #[test]
    fn the_three_formats_agree() {
        for text in [
            "TN:\r\nSF:a.js\r\nDA:1,3\r\nDA:2,0\r\nLF:2\r\nend_of_record\r\nSF:b.js\r\nDA:1,1,Xq\r\nend_of_record\r\n",
            "SF:a\nDA:1,1\nDA:2,0\nDA:3,0\nend_of_record\nSF:a\nDA:1,0\nDA:2,1\nDA:3,0\nend_of_record",
            r#"{"total": {"lines": {"total": 3, "covered": 2, "pct": 66.66}}}"#,
            r#"<?xml version="1.0"?><!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage lines-valid="3" lines-covered="2"/>"#,
            r#"<coverage line-rate="0.66667"></coverage>"#,
        ] {
            assert_eq!(percentage(text), Ok(66.67), "{text}");
        }
    }

    #[test]
    fn a_report_that_says_nothing_is_not_full_coverage() {
        for text in [
            "",
            "mode: set\na.go:1.1,2.2 1 1\n",
            "SF:a\nDA:1,1\n",
            "SF:a\nDA:1\nend_of_record",
            r#"{"total": {"lines": {"total": 0, "covered": 0, "pct": "Unknown"}}}"#,
            r#"<coverage line-rate="1" lines-valid="0" lines-covered="0"/>"#,
            r#"<coverage line-rate="NaN"/>"#,
            "<report/>",
        ] {
            assert!(percentage(text).is_err(), "{text}");
        }
    }
}
