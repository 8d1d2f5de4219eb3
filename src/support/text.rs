//! Small questions about text that need no tree.

use std::ops::Range;

use aho_corasick::{AhoCorasick, MatchKind};

#[inline]
pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The identifiers, keywords and numbers in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word_char(c))
        .filter(|word| !word.is_empty())
}

/// `text` cut before each character at which `cuts(the one before, it, the text after)` holds.
pub fn split_before(
    text: &str,
    cuts: impl Fn(char, char, &str) -> bool,
) -> impl Iterator<Item = &str> {
    let neighbours = text.chars().zip(text.char_indices().skip(1));
    let cuts =
        neighbours.filter(move |(before, (at, c))| cuts(*before, *c, &text[at + c.len_utf8()..]));
    let ends = cuts.map(|(_, (at, _))| at).chain([text.len()]);
    let pieces = ends.scan(0, move |start, end| {
        Some(&text[std::mem::replace(start, end)..end])
    });
    pieces.filter(|piece| !piece.is_empty())
}

/// The words of an identifier: its runs of letters and digits, each cut where `starts_word` holds, as for
/// [`split_before`]. Callers differ on what a digit or an acronym does, so each brings its own rule.
pub fn identifier_words(
    name: &str,
    starts_word: impl Fn(char, char, &str) -> bool + Copy,
) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric())
        .flat_map(move |run| split_before(run, starts_word))
}

/// Where `word` stands in `text` without being part of a longer one. With `hyphens`, as in CSS,
/// a hyphen continues a word.
pub fn whole_words<'a>(
    text: &'a str,
    word: &'a str,
    hyphens: bool,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let inner = move |c: char| is_word_char(c) || (hyphens && c == '-');
    memchr::memmem::find_iter(text.as_bytes(), word)
        .map(|at| at..at + word.len())
        .filter(move |span| {
            let joined_before = word.starts_with(inner) && text[..span.start].ends_with(inner);
            let joined_after = word.ends_with(inner) && text[span.end..].starts_with(inner);
            !word.is_empty() && !joined_before && !joined_after
        })
}

pub fn has_word(text: &str, word: &str) -> bool {
    whole_words(text, word, false).next().is_some()
}

/// Finds any of many words in one pass over a text.
pub struct WordFinder(Option<AhoCorasick>);

impl WordFinder {
    /// What is not one whole word is never found.
    pub fn new<'a>(wanted: impl IntoIterator<Item = &'a str>) -> Self {
        let is_word = |word: &&str| !word.is_empty() && word.chars().all(is_word_char);
        let words: Vec<_> = wanted.into_iter().filter(is_word).collect();
        let mut builder = AhoCorasick::builder();
        builder.match_kind(MatchKind::LeftmostLongest);
        Self(
            (!words.is_empty())
                .then(|| builder.build(words).ok())
                .flatten(),
        )
    }

    /// Each place where one of the words stands by itself.
    pub fn words_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let found = self.0.iter().flat_map(move |finder| finder.find_iter(text));
        found
            .filter(|it| {
                !text[..it.start()].ends_with(is_word_char)
                    && !text[it.end()..].starts_with(is_word_char)
            })
            .map(|it| &text[it.range()])
    }
}

/// Whether `text` has `piece` once its backslashes are taken out. No copy of it is made.
pub fn contains_unescaped(text: &str, piece: &str) -> bool {
    let (text, piece) = (text.as_bytes(), piece.as_bytes());
    let is_kept = |byte: &&u8| **byte != b'\\';
    let is_split_at = |at: usize| {
        (1..piece.len()).any(|cut| {
            let (before, after) = piece.split_at(cut);
            let ahead = text[at..].iter().filter(is_kept);
            let behind = text[..at].iter().rev().filter(is_kept);
            text[at - 1] == piece[cut - 1]
                && ahead.take(after.len()).eq(after)
                && behind.take(cut).eq(before.iter().rev())
        })
    };
    !piece.contains(&b'\\')
        && (memchr::memmem::find(text, piece).is_some()
            || memchr::memchr_iter(b'\\', text).any(|at| at > 0 && is_split_at(at)))
}

/// The span of each line, with its line ending.
pub fn line_spans(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let ends = memchr::memchr_iter(b'\n', text).map(|at| at + 1);
    ends.chain([text.len()])
        .scan(0, |start, end| Some(std::mem::replace(start, end)..end))
        .filter(|line| !line.is_empty())
}

/// So many bytes are compared at once.
const CHUNK: usize = 32;

/// How many bytes two texts start with alike.
pub fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let [of_a, of_b] = [a, b].map(|it| it.as_chunks::<CHUNK>().0.iter());
    let same = CHUNK * of_a.zip(of_b).take_while(|(a, b)| a == b).count();
    let rest = a[same..].iter().zip(&b[same..]);
    same + rest.take_while(|(a, b)| a == b).count()
}

/// How many bytes two texts end with alike.
pub fn common_suffix(a: &[u8], b: &[u8]) -> usize {
    let [of_a, of_b] = [a, b].map(|it| it.as_rchunks::<CHUNK>().1.iter().rev());
    let same = CHUNK * of_a.zip(of_b).take_while(|(a, b)| a == b).count();
    let [of_a, of_b] = [a, b].map(|it| it.iter().rev().skip(same));
    same + of_a.zip(of_b).take_while(|(a, b)| a == b).count()
}

/// Where the bracket at `open` closes.
pub fn closing_bracket(text: &str, open: usize) -> Option<usize> {
    /// No value is longer or deeper, and the bounds keep a file of unclosed brackets cheap.
    const LONGEST: usize = 1 << 16;
    const DEEPEST: usize = 64;
    let mut depth = 0_usize;
    for (at, byte) in text.bytes().enumerate().skip(open).take(LONGEST) {
        match byte {
            b'(' | b'[' | b'{' if depth == DEEPEST => return None,
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth <= 1 => return Some(at),
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

pub fn is_hex_colour(text: &str) -> bool {
    let is_colour = |digits: &str| {
        matches!(digits.len(), 3 | 4 | 6 | 8) && digits.bytes().all(|b| b.is_ascii_hexdigit())
    };
    text.strip_prefix('#').is_some_and(is_colour)
}

/// The part of a string literal between its quotes, after any prefix such as `f` or `r#`.
/// Text with no quotes is returned whole.
pub fn inside_quotes(literal: &str) -> Range<usize> {
    let body = literal
        .trim_start_matches(|c: char| c.is_ascii_alphabetic() || matches!(c, '$' | '@'))
        .trim_start_matches('#');
    let Some(quote) = body.chars().next().filter(|c| "\"'`".contains(*c)) else {
        return 0..literal.len();
    };
    let closed = body.trim_end_matches('#');
    let width = if closed.len() >= 6 && closed.bytes().take(3).all(|b| char::from(b) == quote) {
        3
    } else {
        1
    };
    let start = literal.len() - body.len();
    if closed.len() < 2 * width || !closed.ends_with(&body[..width]) {
        return 0..literal.len();
    }
    start + width..start + closed.len() - width
}

/// The content of a string with its numeric and quoting escapes decoded.
pub fn unescaped(content: &str) -> String {
    let mut out = String::new();
    let mut rest = content;
    while let Some((before, after)) = rest.split_once('\\') {
        let code = |digits: Option<&str>, length: usize| {
            Some((
                char::from_u32(u32::from_str_radix(digits?, 16).ok()?)?,
                length,
            ))
        };
        let decoded = match after.chars().next() {
            Some('x') => code(after.get(1..3), 3),
            Some('u') if after.starts_with("u{") => after
                .find('}')
                .and_then(|end| code(after.get(2..end), end + 1)),
            Some('u') => code(after.get(1..5), 5),
            Some(plain) if plain.is_ascii_punctuation() => Some((plain, 1)),
            _ => None,
        };
        let (c, length) = decoded.unwrap_or(('\\', 0));
        out.push_str(before);
        out.push(c);
        rest = &after[length..];
    }
    out + rest
}

/// `text` with each run of white space as one space.
pub fn squeeze(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        line.extend((!line.is_empty()).then_some(' '));
        line.push_str(word);
    }
    line
}

/// `text` on one line and cut to a length that suits a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 72;
    let mut line = squeeze(&text[..text.ceil_char_boundary(LONGEST * 16)]);
    if let Some((cut, _)) = line.char_indices().nth(LONGEST) {
        line.truncate(cut);
        line.push('…');
    }
    line
}

/// `1 file`, `2 files`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = candidates
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(word, candidate), candidate));
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))
        .map(|(_, candidate)| candidate)
}

/// Whether one letter added, dropped or changed, or two that trade places, turn `typed` into `known`.
pub fn is_one_typo_from(typed: &str, known: &str) -> bool {
    strsim::damerau_levenshtein(typed, known) == 1
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_piece_is_found_as_in_a_copy_without_backslashes(text in r"[abé\\ ]{0,12}", piece in r"[abé\\]{1,4}") {
            prop_assert_eq!(contains_unescaped(&text, &piece), text.replace('\\', "").contains(&piece));
        }

        #[test]
        fn common_ends_are_those_of_a_plain_loop(same in "[ab]{0,80}", a in "[ab]{0,40}", b in "[ab]{0,40}") {
            let [a, b] = [a, b].map(|own| format!("{same}{own}{same}").into_bytes());
            let (forward, backward) = (a.iter().zip(&b), a.iter().rev().zip(b.iter().rev()));
            prop_assert_eq!(common_prefix(&a, &b), forward.take_while(|(a, b)| a == b).count());
            prop_assert_eq!(common_suffix(&a, &b), backward.take_while(|(a, b)| a == b).count());
        }

        #[test]
        fn a_finder_finds_what_a_split_into_words_does(
            text in "[abé_ .]{0,16}",
            wanted in prop::collection::vec("[abé.]{0,3}", 0..4),
        ) {
            let finder = WordFinder::new(wanted.iter().map(String::as_str));
            let expected: Vec<_> = words(&text).filter(|word| wanted.iter().any(|it| it == word)).collect();
            prop_assert_eq!(finder.words_in(&text).collect::<Vec<_>>(), expected);
        }
    }
}
