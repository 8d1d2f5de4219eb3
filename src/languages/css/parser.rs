//! CSS, Sass and Less: rules, at-rules and declarations, whatever their names and values hold.
//!
//! The tree-sitter grammars for these reject ordinary files (range media queries, Tailwind's
//! at-rules, much of Sass), and a sweep through a file that does not parse cannot pass. CSS defines
//! its block structure apart from its vocabulary, so this reads only that.
//!
//! | Kind | Children |
//! |---|---|
//! | `rule` | `selector`s, then a `block` |
//! | `at_rule` | an `at_keyword`, values, then a `block` or `;` |
//! | `declaration` | a `property`, `:`, a `value`, perhaps `important` and `;` |
//! | `value` | `word`s, `number`s (lengths and hex colours too), `string`s, `function`s, punctuation |
//! | `function` | a `word`, then `arguments` |

use super::lexer::{IMPORTANT, lex};
use crate::syntax::builder::Builder;
use crate::syntax::kind::Kind;
use crate::syntax::lexical::{
    self, ARGUMENTS, BLOCK, COMMENT, Lexeme, MAX_DEPTH, PUNCTUATION, WORD,
};
use crate::syntax::{Class, Language, Role, Span};

static RULE: Kind = Kind::named("rule", Role::Other).with(Class::StyleRule);
static AT_RULE: Kind = Kind::named("at_rule", Role::Other);
static AT_KEYWORD: Kind = Kind::named("at_keyword", Role::Other);
static SELECTOR: Kind = Kind::named("selector", Role::Name).with(Class::StyleSelector);
static DECLARATION: Kind = Kind::named("declaration", Role::Other).with(Class::StyleDeclaration);
static PROPERTY: Kind = Kind::named("property", Role::Name);
static VALUE: Kind = Kind::named("value", Role::Other);
static FUNCTION: Kind = Kind::named("function", Role::Link);
static INTERPOLATION: Kind = Kind::named("interpolation", Role::Interpolation);

pub(super) fn parse(builder: &mut Builder, language: Language, _path: &str, span: Span) {
    let text = builder.text();
    let lexemes = lex(&text, language, span);
    let closers = lexical::closers(&text, &lexemes);
    let sheet = Sheet {
        text: &text,
        lexemes: &lexemes,
        closers,
        indented: language == Language::Sass,
    };
    sheet.statements(builder, 0, lexemes.len());
}

/// Builds statements from lexemes. Its methods take indices of lexemes.
struct Sheet<'a> {
    text: &'a str,
    lexemes: &'a [Lexeme],
    closers: Vec<Option<usize>>,
    /// Sass's indented syntax: a line is a statement, and deeper lines are its block.
    indented: bool,
}

impl Sheet<'_> {
    fn at(&self, index: usize) -> &str {
        self.lexemes
            .get(index)
            .map_or("", |lexeme| &self.text[lexeme.span.clone()])
    }

    fn start(&self, index: usize) -> usize {
        self.lexemes[index].span.start
    }

    fn end(&self, index: usize) -> usize {
        self.lexemes[index].span.end
    }

    fn skip(&self, index: usize) -> usize {
        self.closers[index].unwrap_or(index) + 1
    }

    fn is(&self, index: usize, kind: &'static Kind) -> bool {
        std::ptr::eq(self.lexemes[index].kind, kind)
    }

    /// The indentation of the lexeme at `index`, if it is the first on its line.
    fn indent(&self, index: usize) -> Option<usize> {
        let gap = &self.text
            [index.checked_sub(1).map_or(0, |before| self.end(before))..self.start(index)];
        gap.rsplit_once('\n')
            .map(|(_, indent)| indent.len())
            .or((index == 0).then_some(gap.len()))
    }

    fn leaf(&self, builder: &mut Builder, index: usize) {
        let lexeme = &self.lexemes[index];
        builder.leaf(lexeme.kind, lexeme.span.clone());
    }

    fn statements(&self, builder: &mut Builder, mut from: usize, to: usize) {
        while from < to {
            if self.is(from, &COMMENT) || self.at(from) == ";" || builder.depth() > MAX_DEPTH {
                if builder.depth() > MAX_DEPTH {
                    builder.error(self.lexemes[from].span.clone());
                }
                self.leaf(builder, from);
                from += 1;
            } else {
                from = self.statement(builder, from, to);
            }
        }
    }

    /// Adds the statement at `from`, and returns where the next one starts.
    fn statement(&self, builder: &mut Builder, from: usize, to: usize) -> usize {
        let (head_end, colon) = self.head(from, to);
        let end = self.statement_end(from, head_end, to);
        let has_block = end > head_end && self.at(head_end) != ";";

        // In Less, `@a: 1` declares a variable and `@{a}` starts a selector.
        let is_at_rule =
            self.at(from).starts_with('@') && self.at(from) != "@{" && colon != Some(from + 1);
        if is_at_rule {
            builder.open(&AT_RULE, self.start(from));
            builder.leaf(&AT_KEYWORD, self.lexemes[from].span.clone());
            self.values(builder, from + 1, head_end);
        } else if let Some(colon) = colon.filter(|_| !has_block) {
            self.declaration(builder, from, colon, head_end);
        } else {
            builder.open(&RULE, self.start(from));
            self.selectors(builder, from, head_end);
        }

        if has_block {
            self.block(builder, head_end, end);
        } else if end > head_end {
            self.leaf(builder, head_end);
        }
        builder.close(self.end(end - 1));
        end
    }

    /// Where the part of a statement before its block or semicolon ends, and the first colon in that part.
    fn head(&self, from: usize, to: usize) -> (usize, Option<usize>) {
        let (mut end, mut colon) = (from, None);
        while end < to && !matches!(self.at(end), ";" | "{") {
            if end > from {
                // In the indented syntax only a comma carries the head on to the next line.
                if self.indented && self.indent(end).is_some() && self.at(end - 1) != "," {
                    break;
                }
                if self.at(end) == ":" {
                    colon = colon.or(Some(end));
                }
            }
            end = self.skip(end);
        }
        (end, colon)
    }

    /// Where a statement ends, with its block or semicolon.
    fn statement_end(&self, from: usize, head_end: usize, to: usize) -> usize {
        if head_end < to && matches!(self.at(head_end), ";" | "{") {
            return self.skip(head_end);
        }

        let mut end = head_end;
        if self.indented {
            let own = self.indent(from).unwrap_or(0);
            // Inside brackets, indentation means nothing.
            while end < to && self.indent(end).is_none_or(|indent| indent > own) {
                end = self.skip(end);
            }
        }
        end
    }

    fn block(&self, builder: &mut Builder, from: usize, to: usize) {
        builder.open(&BLOCK, self.start(from));
        match (self.at(from), self.closers[from]) {
            ("{", Some(close)) => {
                self.leaf(builder, from);
                self.statements(builder, from + 1, close);
                self.leaf(builder, close);
            }
            ("{", None) => self.values(builder, from, to),
            _ => self.statements(builder, from, to),
        }
        builder.close(self.end(to - 1));
    }

    /// Opens a declaration and adds all of it but the semicolon.
    fn declaration(&self, builder: &mut Builder, from: usize, colon: usize, to: usize) {
        builder.open(&DECLARATION, self.start(from));
        builder.leaf(&PROPERTY, self.start(from)..self.end(colon - 1));
        self.leaf(builder, colon);

        let trails = |index: &usize| self.is(*index, &IMPORTANT) || self.is(*index, &COMMENT);
        let value_end = (colon + 1..to)
            .rfind(|index| !trails(index))
            .map_or(colon + 1, |last| last + 1);
        if value_end > colon + 1 {
            builder.open(&VALUE, self.start(colon + 1));
            self.values(builder, colon + 1, value_end);
            builder.close(self.end(value_end - 1));
        }
        (value_end..to).for_each(|index| self.leaf(builder, index));
    }

    /// Space between selectors is a combinator, so lexemes that touch are one token.
    fn selectors(&self, builder: &mut Builder, mut from: usize, to: usize) {
        let joins = |index: usize| {
            !self.is(index, &COMMENT) && !matches!(self.at(index), "," | ">" | "+" | "~" | "}")
        };
        while from < to {
            let step = |index: usize| {
                if self.at(index).ends_with('{') {
                    self.skip(index)
                } else {
                    index + 1
                }
            };
            let mut end = step(from);
            while joins(from) && end < to && joins(end) && self.end(end - 1) == self.start(end) {
                end = step(end);
            }
            if joins(from) {
                builder.leaf(&SELECTOR, self.start(from)..self.end(end - 1));
            } else {
                self.values(builder, from, end);
            }
            from = end;
        }
    }

    fn values(&self, builder: &mut Builder, mut from: usize, to: usize) {
        while from < to {
            let is_call = self.is(from, &WORD)
                && from + 1 < to
                && self.at(from + 1) == "("
                && self.end(from) == self.start(from + 1);
            let open = from + usize::from(is_call);
            let Some(close) = self.closers[open].filter(|_| builder.depth() <= MAX_DEPTH) else {
                if self.is(from, &PUNCTUATION) && "()[]{}\"'".contains(self.at(from)) {
                    builder.error(self.lexemes[from].span.clone());
                }
                self.leaf(builder, from);
                from += 1;
                continue;
            };

            if is_call {
                builder.open(&FUNCTION, self.start(from));
                self.leaf(builder, from);
            }
            builder.open(
                if self.at(open).ends_with('{') {
                    &INTERPOLATION
                } else {
                    &ARGUMENTS
                },
                self.start(open),
            );
            self.leaf(builder, open);
            self.values(builder, open + 1, close);
            self.leaf(builder, close);
            builder.close(self.end(close));
            if is_call {
                builder.close(self.end(close));
            }
            from = close + 1;
        }
    }
}
