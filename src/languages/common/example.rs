//! Examples in code that state the output which they expect.

use crate::syntax::Source;

pub struct Example<'a> {
    pub line: usize,
    pub code: &'a str,
    pub output: Vec<&'a str>,
}

/// How a language writes an example.
pub struct Notation {
    /// What its first line starts with.
    pub opening: &'static str,
    /// Whether the output follows that line at once.
    pub output_follows: bool,
    /// The output on a line, given whether the line before leads to output.
    pub printed: fn(&str, bool) -> Option<&str>,
}

/// A session at a `>>>` prompt. Doctest runs these from a file of any kind.
pub(crate) const TRANSCRIPT: Notation = Notation {
    opening: ">>> ",
    output_follows: true,
    printed: |text, is_output| {
        Some(text.trim_end_matches("\"\"\"").trim_end_matches("'''"))
            .filter(|text| is_output && !text.is_empty())
    },
};

pub fn examples(source: &Source) -> Vec<Example<'_>> {
    let notation = source.language.example_notation();
    let (mut found, mut is_output) = (Vec::<Example<'_>>::new(), false);
    for (line, text) in (1..).zip(source.text().lines().map(str::trim)) {
        if text.starts_with(notation.opening) {
            found.push(Example {
                line,
                code: text,
                output: Vec::new(),
            });
            is_output = notation.output_follows;
            continue;
        }
        let printed = (notation.printed)(text, is_output);
        is_output = printed.is_some() && !text.ends_with("\"\"\"") && !text.ends_with("'''");
        if let Some(example) = found.last_mut() {
            example.output.extend(
                printed
                    .map(str::trim)
                    .filter(|text| !text.is_empty() && !text.starts_with("... ")),
            );
        }
    }
    found
}
