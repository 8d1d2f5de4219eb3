//! Runs tree-sitter and copies its tree into ours.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock};

use super::builder::Builder;
use super::incremental::{Edits, Reading, Version};
use super::lexical::{
    Lexeme, {self},
};
use super::tree::Kind;
use super::{Language, Node, Role, Span, Tree};
use crate::languages;
use crate::support::limits::LIMITS;

/// The parser is handed its text in pieces, so that reading the same part over and over counts as work.
const PIECE: usize = 4096;
/// Larger files are parsed one at a time, and the parser's tree is not kept: it can take 250 times the text.
const LARGE: usize = 512 << 10;

/// A grammar with its node and field names looked up once.
pub(crate) struct Grammar {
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
            Language::TypeScript => once!(tree_sitter_typescript::LANGUAGE_TYPESCRIPT, languages::javascript::role),
            Language::Tsx => once!(tree_sitter_typescript::LANGUAGE_TSX, languages::javascript::role),
            Language::JavaScript => once!(tree_sitter_javascript::LANGUAGE, languages::javascript::role),
            Language::Python => once!(tree_sitter_python::LANGUAGE, languages::python::role),
            Language::Go => once!(tree_sitter_go::LANGUAGE, languages::go::role),
            Language::Rust => once!(tree_sitter_rust::LANGUAGE, languages::rust::role),
            Language::Java => once!(tree_sitter_java::LANGUAGE, languages::java::role),
            _ => return None,
        })
    }

    fn kind(&'static self, node: tree_sitter::Node<'_>) -> &'static Kind {
        static ERROR: Kind = Kind::named("ERROR", Role::Other);
        self.kinds.get(usize::from(node.kind_id())).unwrap_or(&ERROR)
    }

    /// `None` if the parser takes more steps than the limit allows.
    fn run(&self, text: &str, edited: Option<&tree_sitter::Tree>) -> Option<tree_sitter::Tree> {
        thread_local!(static PARSER: RefCell<tree_sitter::Parser> = RefCell::default());
        let steps = Cell::new(0);
        let step = || steps.replace(steps.get() + 1) < LIMITS.parse_steps;
        let mut progress = |_: &_| if step() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        let mut read = |at: usize, _| {
            let piece = text.as_bytes().get(at..text.ceil_char_boundary(at + PIECE));
            piece.filter(|_| step()).unwrap_or_default()
        };
        let options = tree_sitter::ParseOptions::new().progress_callback(&mut progress);
        let tree = PARSER.with_borrow_mut(|parser| {
            // This also forgets a parse that was broken off.
            parser.set_language(&self.language).ok()?;
            parser.parse_with_options(&mut read, edited, Some(options))
        });
        tree.filter(|_| step())
    }
}

struct Attempt {
    grammar: &'static Grammar,
    reading: Reading,
    /// How the text differs from the earlier one, if that one's parse was reused.
    edits: Option<Edits>,
}

impl Attempt {
    fn new(language: Language, text: Arc<str>, earlier: Option<&Reading>) -> Option<Self> {
        let grammar = Grammar::of(language)?;
        let edits = earlier.map(|earlier| Edits::between(&earlier.text, &text));
        let edited = earlier.zip(edits.as_ref()).map(|(earlier, edits)| edits.applied_to(&earlier.syntax));
        let syntax = grammar.run(&text, edited.as_ref())?;
        Some(Self { grammar, reading: Reading { text, syntax }, edits })
    }

    fn is_clean(&self) -> bool {
        !self.reading.syntax.root_node().has_error()
    }
}

/// Parses `span`, reusing what it can of an `earlier` version of the whole file. Returns what the
/// next version can reuse.
pub(super) fn parse(builder: &mut Builder, language: Language, span: Span, earlier: Option<&Version>) -> Vec<Reading> {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = (span.len() > LARGE).then(|| TURN.lock());
    let text = builder.text();
    let own = if span.len() == text.len() { text.clone() } else { text[span.clone()].into() };
    let reading = |index: usize| earlier.and_then(|earlier| earlier.readings.get(index));
    // How the parser recovers from an error depends on what it reused, so a first reading that has
    // errors counts only if it is made from nothing.
    let reused = reading(0).filter(|_| earlier.is_some_and(|earlier| earlier.tree().errors().is_empty()));
    let mut attempts = Vec::from_iter(Attempt::new(language, own.clone(), reused));
    if attempts.iter().any(|first| !first.is_clean()) {
        let second =
            languages::second_reading(language, &own).filter(|(other, text)| (*other, &**text) != (language, &*own));
        attempts.extend(second.and_then(|(language, text)| Attempt::new(language, text.into(), reading(1))));
    }
    if reused.is_some() && !attempts.iter().any(Attempt::is_clean) {
        let second = attempts.into_iter().nth(1);
        attempts =
            Attempt::new(language, own, None).map_or(Vec::new(), |first| [first].into_iter().chain(second).collect());
    }
    let Some(used) = attempts.iter().find(|attempt| attempt.is_clean()).or(attempts.first()) else {
        builder.refuse(format!("parsing it takes more than {} steps", LIMITS.parse_steps));
        return Vec::new();
    };
    let is_alike = |earlier: &&Version| earlier.tree().errors().is_empty() && earlier.readings.len() == attempts.len();
    copy(builder, used, span.start, earlier.filter(is_alike).map(Version::tree));
    attempts.into_iter().filter(|_| turn.is_none()).map(|attempt| attempt.reading).collect()
}

/// The node of `earlier` that has this span, kind and depth.
fn twin<'a>(earlier: &'a Tree, span: &Span, kind: &Kind, depth: usize) -> Option<Node<'a>> {
    let mut same_span = earlier.smallest_containing(span).ancestors().take_while(|node| node.span() == *span);
    same_span.find(|node| node.kind() == kind.name && node.ancestors().count() == depth)
}

/// Copies the children of the root, moved by `offset`. A statement that no edit touches is taken
/// from `earlier`, which is many times quicker than walking it.
fn copy(builder: &mut Builder, attempt: &Attempt, offset: usize, earlier: Option<&Tree>) {
    let (text, grammar, tree) = (builder.text(), attempt.grammar, &attempt.reading.syntax);
    let mut earlier = earlier.zip(attempt.edits.as_ref().map(Edits::origins));
    let span_of = |node: tree_sitter::Node<'_>| node.start_byte() + offset..node.end_byte() + offset;
    let errors_before = tree.root_node().has_error();
    let deepest = LIMITS.parse_depth;
    let mut unlocated = errors_before;
    let mut cursor = tree.walk();
    let mut more = cursor.goto_first_child();
    // The end of each open node, and how many of its siblings are still to come. Asking the cursor
    // for a child or a sibling that is not there costs as much as finding one.
    let mut open = Vec::new();
    let mut siblings = tree.root_node().child_count();
    'walk: while more {
        let node = cursor.node();
        siblings -= 1;
        let (kind, span) = (grammar.kind(node), span_of(node));
        if errors_before && (node.is_error() || node.is_missing()) {
            builder.error(span.clone());
            unlocated = false;
        }
        let field = cursor.field_id().and_then(|id| grammar.fields.get(usize::from(id.get())).copied());
        if kind.name == languages::rust::MACRO_BODY {
            // A macro's arguments have no grammar, but calls inside them are still calls.
            lexical::arguments(builder, &leaves(grammar, node, offset));
        } else {
            let is_statement = kind.named && kind.role != Role::Comment && builder.role() == Some(Role::Block);
            builder.open_field(kind, span.start, field);
            let children = node.child_count();
            let is_entered = kind.role != Role::Comment && open.len() < deepest && children > 0;
            let known = earlier.as_mut().filter(|_| is_statement);
            if let Some(twin) = known.and_then(|(tree, origin)| twin(tree, &origin(&span)?, kind, builder.depth())) {
                builder.copy(twin);
            } else if is_entered && cursor.goto_first_child() {
                open.push((span.end, std::mem::replace(&mut siblings, children)));
                continue;
            }
            // Some grammars count the line ending as part of a line comment.
            let trimmed = || span.start + text.get(span.clone()).map_or(0, |t| t.trim_end().len());
            builder.close(if kind.role == Role::Comment { trimmed() } else { span.end });
        }
        while more && (siblings == 0 || !cursor.goto_next_sibling()) {
            let Some((end, outer)) = open.pop() else { break 'walk };
            builder.close(end);
            (siblings, more) = (outer, cursor.goto_parent());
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
