//! The fallback for files with no grammar: words, strings and comments, grouped by their brackets
//! into lines and call chains. It never reports an error, because it cannot know of one.

use std::sync::LazyLock;

use serde::Deserialize;

use super::builder::Builder;
use super::kind::Kind;
use super::{Class, Import, Imported, Node, Role, Span};
use crate::support::text;

pub(crate) static WORD: Kind = Kind::named("word", Role::Name);
pub(crate) static NUMBER: Kind = Kind::named("number", Role::Literal);
pub(crate) static STRING: Kind = Kind::named("string", Role::Str);
pub(crate) static COMMENT: Kind = Kind::named("comment", Role::Comment);
pub(crate) static PUNCTUATION: Kind = Kind::anonymous("punctuation").with(Class::FlatSign);
pub(crate) static ARGUMENTS: Kind = Kind::named("arguments", Role::Arguments);
pub(crate) static BLOCK: Kind = Kind::named("block", Role::Block);
static ARGUMENT: Kind = Kind::named("argument", Role::Other);
static CHAIN: Kind = Kind::named("chain", Role::Link).with(Class::FlatChain);
static LINE: Kind = Kind::named("line", Role::Other);
static BRACKETS: Kind = Kind::named("brackets", Role::Other);

/// Nesting deeper than this is read as flat tokens, which bounds the parsers' recursion.
pub(crate) const MAX_DEPTH: usize = 400;

/// How a language with no grammar writes comments and strings. See `ladder/dialects.yaml`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dialect {
    /// Extensions, or whole file names, in lower case.
    files: Vec<String>,
    line_comments: Vec<String>,
    block_comments: Vec<(String, String)>,
    quotes: String,
    /// Whether the language reads indentation.
    pub indentation: bool,
    /// Whether a statement may be broken across lines anywhere.
    pub free_form: bool,
    /// The words that start a line which imports something.
    imports: Vec<String>,
    /// Whether it is program code that a `//` comment can open and close.
    pub takes_markers: bool,
    /// Whether the file is written for people.
    pub prose: bool,
}

impl Dialect {
    pub fn of(path: &str) -> &'static Self {
        static DIALECTS: LazyLock<Vec<Dialect>> = crate::ladder_data!("dialects.yaml");
        // Of an unknown language, assume that everything in it matters.
        static UNKNOWN: LazyLock<Dialect> =
            LazyLock::new(|| Dialect { quotes: "\"'".into(), indentation: true, ..Dialect::default() });
        let key = path.rsplit(['/', '.']).next().unwrap_or(path).to_ascii_lowercase();
        DIALECTS.iter().find(|dialect| dialect.files.contains(&key)).unwrap_or(&UNKNOWN)
    }

    /// The import that a line is, if it starts with one of the dialect's words and holds only a path.
    pub(crate) fn import(&self, line: Node<'_>) -> Option<Import> {
        let rest = self.imports.iter().find_map(|word| line.text().strip_prefix(word.as_str())?.strip_prefix(' '))?;
        let module = rest.trim_end_matches(';').trim();
        if module.contains(['(', '{', '=', ';', ',', '#', '$', '`']) || module.split(' ').count() > 3 {
            return None;
        }
        // `a.b.C` binds C. A file or a namespace brings names that cannot be known here.
        let is_name = line.text().starts_with("import ") || line.text().starts_with("use ");
        let name = text::words(module).last().filter(|name| is_name && module.ends_with(name));
        Some(Import::new(module, name.map_or(Imported::All, |name| Imported::Name(name.to_owned())), name, line, line))
    }

    /// The length of the comment that starts `rest`.
    /// `unclosed` has the closers that the rest of the text is known to lack.
    fn comment<'a>(&'a self, rest: &str, after_space: bool, unclosed: &mut Vec<&'a String>) -> Option<usize> {
        if let Some((open, close)) = self.block_comments.iter().find(|(open, _)| rest.starts_with(open)) {
            let end = (!unclosed.contains(&close)).then(|| rest[open.len()..].find(close))?;
            unclosed.extend(end.is_none().then_some(close));
            return end.map(|at| open.len() + at + close.len());
        }
        // `#` also starts colours and shell parameters, so it needs space before it.
        let opens = |marker: &String| rest.starts_with(marker) && (after_space || marker != "#");
        self.line_comments.iter().any(opens).then(|| line_length(rest))
    }
}

/// The length of the first line of `text`, without trailing white space.
pub(crate) fn line_length(text: &str) -> usize {
    text.split('\n').next().unwrap_or(text).trim_end().len()
}

/// The length of the string that starts `rest`, if it closes on the same line or is triple-quoted.
pub(crate) fn string_length(rest: &str) -> Option<usize> {
    let quote = rest.chars().next()?;
    if let Some(body) = rest.strip_prefix("\"\"\"") {
        return body.find("\"\"\"").map(|at| at + 6);
    }
    let mut chars = rest.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if quote != '`' => return None,
            _ if c == quote => return Some(at + 1),
            _ => {}
        }
    }
    None
}

/// Measures the strings of one text in order, and remembers how far a quote was found not to close.
#[derive(Default)]
pub(crate) struct Strings {
    /// By quote, how much of the text is left where its search ended.
    unclosed: Vec<(char, usize)>,
}

impl Strings {
    pub fn length(&mut self, rest: &str) -> Option<usize> {
        let quote = rest.chars().next()?;
        self.unclosed.retain(|(_, left)| *left < rest.len());
        if !rest.starts_with("\"\"\"") && self.unclosed.iter().any(|(own, _)| *own == quote) {
            return None;
        }
        let length = string_length(rest);
        if length.is_none() && !rest.starts_with("\"\"\"") {
            let mut breaks = rest.match_indices('\n').map(|(at, _)| at).filter(|_| quote != '`');
            let is_escaped = |at: &usize| rest[..*at].bytes().rev().take_while(|byte| *byte == b'\\').count() % 2 == 1;
            self.unclosed.push((quote, breaks.find(|at| !is_escaped(at)).map_or(0, |at| rest.len() - at)));
        }
        length
    }
}

pub(crate) struct Lexeme {
    pub kind: &'static Kind,
    pub span: Span,
}

/// Splits `span` into lexemes, with `next` measuring the one at the start of its argument.
pub(crate) fn split(
    text: &str,
    span: Span,
    mut next: impl FnMut(&str, usize) -> (&'static Kind, usize),
) -> Vec<Lexeme> {
    let mut found = Vec::new();
    let mut at = span.start;
    loop {
        let rest = text[at..span.end].trim_start();
        if rest.is_empty() {
            return found;
        }
        let start = span.end - rest.len();
        let (kind, length) = next(rest, start);
        at = start + length.max(rest.chars().next().map_or(1, char::len_utf8));
        found.push(Lexeme { kind, span: start..at });
    }
}

pub(crate) fn lex(text: &str, dialect: &Dialect, span: Span) -> Vec<Lexeme> {
    let word = |rest: &str| rest.find(|c| !text::is_word_char(c)).unwrap_or(rest.len());
    let (mut strings, mut unclosed) = (Strings::default(), Vec::new());
    split(text, span, |rest, start| {
        let before = text[..start].chars().next_back();
        let first = rest.chars().next().unwrap_or(' ');
        if let Some(length) = dialect.comment(rest, before.is_none_or(char::is_whitespace), &mut unclosed) {
            (&COMMENT, length)
        } else if let Some(length) = dialect.quotes.contains(first).then(|| strings.length(rest)).flatten() {
            (&STRING, length)
        } else if first.is_ascii_digit() {
            let whole = word(rest);
            let fraction = rest[whole..].strip_prefix('.').filter(|f| f.starts_with(|c: char| c.is_ascii_digit()));
            (&NUMBER, whole + fraction.map_or(0, |f| 1 + word(f)))
        } else if first == '#' && text::is_hex_colour(&rest[..1 + word(&rest[1..])]) {
            (&NUMBER, 1 + word(&rest[1..]))
        } else if text::is_word_char(first) {
            (&WORD, word(rest))
        } else {
            (
                &PUNCTUATION,
                if ["::", "->"].iter().any(|p| rest.starts_with(p)) || rest.starts_with("?.") && before != Some(')') {
                    2
                } else {
                    1
                },
            )
        }
    })
}

pub(crate) fn parse(builder: &mut Builder, dialect: &Dialect, span: Span) {
    let text = builder.text();
    let lexemes = lex(&text, dialect, span);
    Grouper::new(&text, &lexemes).lines(builder, 0, lexemes.len());
}

/// Adds `lexemes` as one expression.
pub(crate) fn expression(builder: &mut Builder, lexemes: &[Lexeme]) {
    let text = builder.text();
    Grouper::new(&text, lexemes).wrapped(builder, &ARGUMENT, 0, lexemes.len());
}

/// Adds `lexemes`, which open and close with a bracket, as an argument list.
pub(crate) fn arguments(builder: &mut Builder, lexemes: &[Lexeme]) {
    let text = builder.text();
    let grouper = Grouper::new(&text, lexemes);
    match grouper.closers.first() {
        Some(Some(close)) if close + 1 == lexemes.len() => grouper.list(builder, &ARGUMENTS, 0, *close),
        _ => grouper.items(builder, 0, lexemes.len()),
    }
}

/// For each opening bracket, the index of the bracket that closes it.
pub(crate) fn closers(text: &str, lexemes: &[Lexeme]) -> Vec<Option<usize>> {
    let mut closers = vec![None; lexemes.len()];
    let mut open: Vec<(usize, &str)> = Vec::new();
    for (index, lexeme) in lexemes.iter().enumerate().filter(|(_, lexeme)| !lexeme.kind.named) {
        match &text[lexeme.span.clone()] {
            "(" => open.push((index, ")")),
            "[" => open.push((index, "]")),
            "{" | "#{" | "@{" => open.push((index, "}")),
            other => {
                if let Some((opener, _)) = open.pop_if(|(_, wanted)| *wanted == other) {
                    closers[opener] = Some(index);
                }
            }
        }
    }
    closers
}

struct Grouper<'a> {
    text: &'a str,
    lexemes: &'a [Lexeme],
    closers: Vec<Option<usize>>,
}

impl<'a> Grouper<'a> {
    fn new(text: &'a str, lexemes: &'a [Lexeme]) -> Self {
        Self { text, lexemes, closers: closers(text, lexemes) }
    }

    fn at(&self, index: usize) -> &str {
        self.lexemes.get(index).map_or("", |lexeme| &self.text[lexeme.span.clone()])
    }

    fn role(&self, index: usize) -> Role {
        self.lexemes.get(index).map_or(Role::Other, |lexeme| lexeme.kind.role)
    }

    fn gap_before(&self, index: usize) -> &str {
        self.text.get(self.lexemes[index - 1].span.end..self.lexemes[index].span.start).unwrap_or("")
    }

    /// The index after the lexeme or bracketed group at `index`.
    fn skip(&self, index: usize) -> usize {
        self.closers[index].unwrap_or(index) + 1
    }

    fn leaf(&self, builder: &mut Builder, index: usize) {
        builder.leaf(self.lexemes[index].kind, self.lexemes[index].span.clone());
    }

    fn lines(&self, builder: &mut Builder, mut from: usize, to: usize) {
        while from < to {
            let mut end = self.skip(from);
            let goes_on = |end: usize| !self.gap_before(end).contains('\n') || matches!(self.at(end), "." | "?.");
            while end < to && self.role(from) != Role::Comment && goes_on(end) && self.at(end - 1) != ";" {
                end = self.skip(end);
            }
            if self.role(from) == Role::Comment {
                self.leaf(builder, from);
            } else {
                self.wrapped(builder, &LINE, from, end);
            }
            from = end;
        }
    }

    fn wrapped(&self, builder: &mut Builder, kind: &'static Kind, from: usize, to: usize) {
        if from < to {
            builder.open(kind, self.lexemes[from].span.start);
            self.items(builder, from, to);
            builder.close(self.lexemes[to - 1].span.end);
        }
    }

    fn items(&self, builder: &mut Builder, mut from: usize, to: usize) {
        if builder.depth() > MAX_DEPTH {
            return (from..to).for_each(|index| self.leaf(builder, index));
        }
        while from < to {
            let end = self.chain_end(from, to);
            let is_chain = end > self.skip(from);
            if is_chain {
                builder.open(&CHAIN, self.lexemes[from].span.start);
            }
            let mut index = from;
            while index < end {
                match (self.closers[index], self.at(index)) {
                    (None, _) => self.leaf(builder, index),
                    (Some(close), "{") => {
                        builder.open(&BLOCK, self.lexemes[index].span.start);
                        self.leaf(builder, index);
                        self.lines(builder, index + 1, close);
                        self.leaf(builder, close);
                        builder.close(self.lexemes[close].span.end);
                    }
                    (Some(close), _) => {
                        self.list(builder, if index > from { &ARGUMENTS } else { &BRACKETS }, index, close)
                    }
                }
                index = self.skip(index);
            }
            if is_chain {
                builder.close(self.lexemes[end - 1].span.end);
            }
            from = end;
        }
    }

    /// Where the chain that starts at `from` ends: `a.b(c)[d]`, `a::b!(c)`.
    fn chain_end(&self, from: usize, to: usize) -> usize {
        let mut end = self.skip(from);
        let is_word = |index: usize| self.at(index).starts_with(text::is_word_char);
        if !is_word(from) && self.role(from) != Role::Str {
            return end;
        }
        while end < to {
            let touches = self.gap_before(end).is_empty();
            let next_touches = end + 1 < to && self.gap_before(end + 1).is_empty();
            end = match self.at(end) {
                "(" | "[" if touches && self.closers[end].is_some() => self.skip(end),
                "!" if touches && next_touches && matches!(self.at(end + 1), "(" | "[") => self.skip(end + 1),
                // Rust's `?` ends a link, and a ternary's has a space before it.
                "?" if touches && self.at(end - 1) == ")" => end + 1,
                "." | "::" | "->" | "?." if next_touches && is_word(end + 1) => end + 2,
                _ => break,
            };
        }
        end
    }

    fn list(&self, builder: &mut Builder, kind: &'static Kind, open: usize, close: usize) {
        builder.open(kind, self.lexemes[open].span.start);
        self.leaf(builder, open);
        let mut from = open + 1;
        let mut index = from;
        while index <= close {
            if index == close || self.at(index) == "," {
                self.wrapped(builder, &ARGUMENT, from, index);
                self.leaf(builder, index);
                from = index + 1;
            }
            index = self.skip(index);
        }
        builder.close(self.lexemes[close].span.end);
    }
}
