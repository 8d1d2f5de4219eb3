//! Vue, Svelte and HTML files: elements, with each `<script>` and `<style>` parsed in its own
//! language and template expressions read lexically.

use crate::syntax::builder::Builder;
use crate::syntax::kind::Kind;
use crate::syntax::lexical::{self, COMMENT, Dialect, MAX_DEPTH, PUNCTUATION, STRING};
use crate::syntax::parser::parse_embedded;
use crate::syntax::{Class, Language, Role, Span};

static ELEMENT: Kind = Kind::named("element", Role::Element).with(Class::PageElement);
static OPEN_TAG: Kind = Kind::named("open_tag", Role::OpenTag);
static CLOSE_TAG: Kind = Kind::named("close_tag", Role::CloseTag);
static TAG_NAME: Kind = Kind::named("tag_name", Role::Name);
static ATTRIBUTE: Kind = Kind::named("attribute", Role::Prop).with(Class::MaySpread);
static ATTRIBUTE_NAME: Kind = Kind::named("attribute_name", Role::Name).with(Class::MemberName);
static EXPRESSION: Kind = Kind::named("template_expression", Role::Interpolation);
static TEXT: Kind = Kind::named("text", Role::Text);
static SCRIPT: Kind = Kind::named("script_block", Role::Block);
static STYLE: Kind = Kind::named("style_block", Role::Block);

/// Elements that never have a closing tag.
const VOID: [&str; 13] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
    "wbr",
];

/// Markup is never embedded, so the span is the whole file.
pub(super) fn parse(builder: &mut Builder, _language: Language, path: &str, _span: Span) {
    let text = builder.text();
    let braces = if path.ends_with(".svelte") { "{" } else { "{{" };
    Markup {
        builder,
        text: &text,
        at: 0,
        braces,
        open: Vec::new(),
    }
    .run();
}

struct Tag<'a> {
    name: &'a str,
    /// The value of its `lang` or `type` attribute.
    lang: &'a str,
    is_self_closing: bool,
}

impl Tag<'_> {
    /// The kind and the language of the block that a `<script>` or a `<style>` holds.
    fn embedded(&self) -> Option<(&'static Kind, Language)> {
        Some(match (self.name, self.lang) {
            ("script", "ts" | "typescript") => (&SCRIPT, Language::TypeScript),
            ("script", "tsx") => (&SCRIPT, Language::Tsx),
            ("script", "" | "js" | "jsx" | "module" | "text/javascript") => {
                (&SCRIPT, Language::JavaScript)
            }
            ("style", "scss" | "postcss") => (&STYLE, Language::Scss),
            ("style", "sass") => (&STYLE, Language::Sass),
            ("style", "less") => (&STYLE, Language::Less),
            ("style", "" | "css" | "text/css") => (&STYLE, Language::Css),
            ("script" | "style", _) => (&lexical::BLOCK, Language::Other),
            _ => return None,
        })
    }
}

struct Markup<'a> {
    builder: &'a mut Builder,
    text: &'a str,
    at: usize,
    /// What opens an expression in text.
    braces: &'static str,
    /// The names of the elements that are open, outermost first.
    open: Vec<&'a str>,
}

impl<'a> Markup<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Moves past white space, and says whether anything is left.
    fn more(&mut self) -> bool {
        self.at = self.text.len() - self.rest().trim_start().len();
        self.at < self.text.len()
    }

    fn take(&mut self, kind: &'static Kind, length: usize) -> &'a str {
        let span = self.at..self.text.ceil_char_boundary(self.at + length.max(1));
        self.builder.leaf(kind, span.clone());
        self.at = span.end;
        &self.text[span]
    }

    fn until(&self, stop: impl Fn(char) -> bool) -> usize {
        self.rest()
            .find(|c: char| c.is_whitespace() || stop(c))
            .unwrap_or(self.rest().len())
    }

    fn run(&mut self) {
        let starts_name = |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic());
        while self.more() {
            let rest = self.rest();
            if rest.starts_with("<!--") {
                self.take(&COMMENT, rest.find("-->").map_or(rest.len(), |at| at + 3));
            } else if rest.strip_prefix("</").is_some_and(starts_name) {
                self.close_tag();
            } else if rest.strip_prefix('<').is_some_and(starts_name) && self.open.len() < MAX_DEPTH
            {
                self.element();
            } else if rest.starts_with(self.braces) {
                self.braced(self.braces.len());
            } else {
                let skip = rest.ceil_char_boundary(1);
                let stop = rest[skip..]
                    .find(['<', '{'])
                    .map_or(rest.len(), |at| at + skip);
                self.take(&TEXT, rest[..stop].trim_end().len());
            }
        }
    }

    fn close_tag(&mut self) {
        let name = self.rest()[2..]
            .split(|c: char| c.is_whitespace() || c == '>')
            .next()
            .unwrap_or("");
        let position = self.open.iter().rposition(|open| *open == name);
        let start = self.at;

        // HTML lets an outer closing tag end the elements still open inside it.
        for _ in position.map_or(0..0, |position| position + 1..self.open.len()) {
            self.open.pop();
            self.builder.close(self.text[..start].trim_end().len());
        }

        self.builder.open(&CLOSE_TAG, start);
        self.take(&PUNCTUATION, 2);
        self.take(&TAG_NAME, name.len());
        if self.more() && self.rest().starts_with('>') {
            self.take(&PUNCTUATION, 1);
        }
        self.builder.close(self.at);

        if position.is_some() {
            self.open.pop();
            self.builder.close(self.at);
        } else {
            self.builder.error(start..self.at);
        }
    }

    /// Opens an element, and reads it up to its children. Those of a script or a style are read too.
    fn element(&mut self) {
        self.builder.open(&ELEMENT, self.at);
        let tag = self.open_tag();
        if tag.is_self_closing || VOID.contains(&tag.name) {
            return self.builder.close(self.at);
        }
        self.open.push(tag.name);

        let Some((kind, language)) = tag.embedded() else {
            return;
        };
        let end = self.at
            + self
                .rest()
                .find(&format!("</{}", tag.name))
                .unwrap_or(self.rest().len());
        self.builder.open(kind, self.at);
        parse_embedded(self.builder, language, tag.lang, self.at..end);
        self.builder.close(end);
        self.at = end;
    }

    fn open_tag(&mut self) -> Tag<'a> {
        let start = self.at;
        self.builder.open(&OPEN_TAG, start);
        self.take(&PUNCTUATION, 1);
        let name = self.take(&TAG_NAME, self.until(|c| "/>".contains(c)));

        let mut lang = "";
        while self.more() && !self.rest().starts_with('>') && !self.rest().starts_with("/>") {
            if let ("lang" | "type", value) = self.attribute() {
                lang = value;
            }
        }

        let is_self_closing = self.rest().starts_with("/>");
        if self.more() {
            self.take(&PUNCTUATION, 1 + usize::from(is_self_closing));
        } else {
            self.builder.error(start..self.at);
        }
        self.builder.close(self.at);
        Tag {
            name,
            lang,
            is_self_closing,
        }
    }

    /// Adds one attribute, and returns its name and its value if that is plain text.
    fn attribute(&mut self) -> (&'a str, &'a str) {
        self.builder.open(&ATTRIBUTE, self.at);
        let (mut name, mut value) = ("", "");
        if self.rest().starts_with('{') {
            self.braced(1);
        } else {
            name = self.take(&ATTRIBUTE_NAME, self.until(|c| "=/>".contains(c)));
        }
        if self.rest().starts_with('=') {
            self.take(&PUNCTUATION, 1);
            let rest = self.rest();
            let quoted = rest
                .get(..1)
                .filter(|q| "\"'".contains(q))
                .and_then(|q| rest[1..].find(q));
            match quoted {
                Some(length) if name.starts_with([':', '@', '#']) || name.starts_with("v-") => {
                    self.code(1, self.at + 1..self.at + 1 + length);
                }
                Some(length) => value = &self.take(&STRING, length + 2)[1..=length],
                None if rest.starts_with('{') => self.braced(1),
                None if self.until(|c| c == '>') > 0 => {
                    value = self.take(&STRING, self.until(|c| c == '>'))
                }
                None => {}
            }
        }
        self.builder.close(self.at);
        (name, value)
    }

    /// Adds the expression between `width` opening braces and their partners.
    fn braced(&mut self, width: usize) {
        let rest = self.rest();
        let (mut depth, mut at) = (0_usize, 0);
        while let Some(found) = rest[at..].find(['{', '}', '"', '\'', '`']) {
            at += found;
            match rest.as_bytes()[at] {
                b'{' => depth += 1,
                b'}' if depth > 1 => depth -= 1,
                b'}' if rest[..=at].ends_with(&"}}"[..width]) => {
                    return self.code(width, self.at + width..self.at + at + 1 - width);
                }
                b'}' => break,
                _ => at += lexical::string_length(&rest[at..]).map_or(0, |length| length - 1),
            }
            at += 1;
        }
        self.builder.error(self.at..self.text.len());
        self.take(&TEXT, rest.trim_end().len());
    }

    /// Adds `span` as code, between delimiters of `width` bytes.
    fn code(&mut self, width: usize, span: Span) {
        self.builder.open(&EXPRESSION, self.at);
        self.take(&PUNCTUATION, width);
        self.at = span.end;
        lexical::expression(
            self.builder,
            &lexical::lex(self.text, Dialect::of("json5"), span),
        );
        self.take(&PUNCTUATION, width);
        self.builder.close(self.at);
    }
}
