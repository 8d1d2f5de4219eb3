//! Runs tree-sitter and copies its tree into ours.

use std::cell::RefCell;
use std::sync::OnceLock;

use super::lexical::{self, Lexeme};
use super::tree::{Builder, Kind};
use super::{Language, Role, Span, lang};

/// A grammar with its node and field names looked up once.
pub(super) struct Grammar {
    language: tree_sitter::Language,
    kinds: Vec<Kind>,
    fields: Vec<&'static str>,
}

impl Grammar {
    fn new(language: tree_sitter::Language, role: fn(&str) -> Role) -> Self {
        // The names live as long as the process; there is one table a language.
        let names: &'static tree_sitter::Language = Box::leak(Box::new(language.clone()));
        let kind = |id: u16| {
            let name = names.node_kind_for_id(id).unwrap_or_default();
            let named = names.node_kind_is_named(id);
            Kind { name, named, role: if named { role(name) } else { Role::Other } }
        };
        let field = |id: u16| names.field_name_for_id(id).unwrap_or_default();
        Self {
            kinds: (0..language.node_kind_count() as u16).map(kind).collect(),
            fields: (0..=language.field_count() as u16).map(field).collect(),
            language,
        }
    }

    fn of(language: Language) -> Option<&'static Self> {
        macro_rules! once {
            ($grammar:expr, $role:path) => {{
                static GRAMMAR: OnceLock<Grammar> = OnceLock::new();
                GRAMMAR.get_or_init(|| Grammar::new($grammar.into(), $role))
            }};
        }
        Some(match language {
            Language::TypeScript => once!(tree_sitter_typescript::LANGUAGE_TYPESCRIPT, lang::script::role),
            Language::Tsx => once!(tree_sitter_typescript::LANGUAGE_TSX, lang::script::role),
            Language::JavaScript => once!(tree_sitter_javascript::LANGUAGE, lang::script::role),
            Language::Python => once!(tree_sitter_python::LANGUAGE, lang::python::role),
            Language::Go => once!(tree_sitter_go::LANGUAGE, lang::go::role),
            Language::Rust => once!(tree_sitter_rust::LANGUAGE, lang::rust::role),
            Language::Java => once!(tree_sitter_java::LANGUAGE, lang::java::role),
            _ => return None,
        })
    }

    fn kind(&'static self, node: tree_sitter::Node<'_>) -> &'static Kind {
        static ERROR: Kind = Kind::named("ERROR", Role::Other);
        self.kinds.get(usize::from(node.kind_id())).unwrap_or(&ERROR)
    }

    fn run(&self, text: &str) -> Option<tree_sitter::Tree> {
        thread_local!(static PARSER: RefCell<tree_sitter::Parser> = RefCell::default());
        PARSER.with_borrow_mut(|parser| {
            parser.set_language(&self.language).ok()?;
            parser.parse(text, None)
        })
    }
}

pub(super) fn parse(builder: &mut Builder, language: Language, span: Span) {
    let text = builder.text();
    let attempt = |language, text: &str| Grammar::of(language).and_then(|grammar| Some((grammar, grammar.run(text)?)));
    let clean = |(_, tree): &(_, tree_sitter::Tree)| !tree.root_node().has_error();
    let own = &text[span.clone()];
    let mut parsed = attempt(language, own);
    if !parsed.as_ref().is_some_and(clean) {
        let retry = lang::second_reading(language, own).and_then(|(language, text)| attempt(language, &text));
        parsed = retry.filter(clean).or(parsed);
    }
    match parsed {
        Some((grammar, tree)) => copy(builder, grammar, &tree, span.start),
        None => builder.error(span),
    }
}

/// Copies the children of the root, moved by `offset`.
fn copy(builder: &mut Builder, grammar: &'static Grammar, tree: &tree_sitter::Tree, offset: usize) {
    let text = builder.text();
    let span_of = |node: tree_sitter::Node<'_>| node.start_byte() + offset..node.end_byte() + offset;
    let errors_before = tree.root_node().has_error();
    let mut unlocated = errors_before;
    let mut cursor = tree.walk();
    let mut more = cursor.goto_first_child();
    let mut depth = 1;
    while more {
        let node = cursor.node();
        let (kind, span) = (grammar.kind(node), span_of(node));
        if errors_before && (node.is_error() || node.is_missing()) {
            builder.error(span.clone());
            unlocated = false;
        }
        let field = cursor.field_id().and_then(|id| grammar.fields.get(usize::from(id.get())));
        if kind.name == lang::rust::MACRO_BODY {
            // A macro's arguments have no grammar, but calls inside them are still calls.
            lexical::arguments(builder, &leaves(grammar, node, offset));
        } else {
            builder.open_field(kind, span.start, field);
            if kind.role != Role::Comment && cursor.goto_first_child() {
                depth += 1;
                continue;
            }
            // Some grammars count the line ending as part of a line comment.
            let trimmed = || span.start + text.get(span.clone()).map_or(0, |t| t.trim_end().len());
            builder.close(if kind.role == Role::Comment { trimmed() } else { span.end });
        }
        while more && !cursor.goto_next_sibling() {
            depth -= 1;
            more = cursor.goto_parent() && depth > 0;
            if more {
                builder.close(span_of(cursor.node()).end);
            }
        }
    }
    if unlocated {
        builder.error(span_of(tree.root_node()));
    }
}

/// The tokens under `root`, each string and comment as one.
fn leaves(grammar: &'static Grammar, root: tree_sitter::Node<'_>, offset: usize) -> Vec<Lexeme> {
    let mut found = Vec::new();
    let mut cursor = root.walk();
    loop {
        let node = cursor.node();
        let kind = grammar.kind(node);
        if matches!(kind.role, Role::Str | Role::Literal | Role::Comment) || !cursor.goto_first_child() {
            found.push(Lexeme { kind, span: node.start_byte() + offset..node.end_byte() + offset });
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return found;
                }
            }
        }
    }
}
