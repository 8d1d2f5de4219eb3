//! The constants in product code, spelled as the reader of tests spells them.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::{Product, RULES};
use crate::analysis::test_suites::term_of;
use crate::languages;
use crate::languages::product_code::{ProductCode, function_around};
use crate::rungs::shared::edits::Edits;
use crate::support::text::{contains_unescaped, has_word, words};
use crate::syntax::{Class, Node, Role, Source};

/// How many names a constant is followed through.
const MAX_HOPS: usize = 3;
/// A value with more parts than this is data, and no one test's.
const MAX_PARTS: usize = 200;

pub(super) struct Constants<'a> {
    edits: &'a Edits,
    source: &'a Source,
    code: &'static ProductCode,
    /// Every value that each name is given.
    bindings: OnceCell<HashMap<&'a str, Vec<Node<'a>>>>,
}

impl<'a> Constants<'a> {
    pub fn of(product: &Product<'a>) -> Self {
        Self {
            edits: product.edits,
            source: &product.file.new,
            code: product.code,
            bindings: OnceCell::new(),
        }
    }

    fn read_bindings(&self) -> HashMap<&'a str, Vec<Node<'a>>> {
        let mut bindings: HashMap<_, Vec<_>> = HashMap::default();
        let nodes = self.source.tree().root().descendants();
        let inner = nodes.filter(|node| !node.is_leaf());
        for (target, value) in inner.filter_map(|node| self.code.binding(node)) {
            bindings.entry(target.text()).or_default().push(value);
        }
        bindings
    }

    /// What `name` stands for, if it is set once, where it can be seen from here.
    pub fn value_of(&self, name: Node<'a>) -> Option<Node<'a>> {
        let function = function_around(name);
        let parameters = function
            .and_then(languages::parameters)
            .map_or("", Node::text);
        let bindings = self.bindings.get_or_init(|| self.read_bindings());
        let mut visible = bindings.get(name.text())?.iter().filter(|value| {
            let owner = function_around(**value);
            owner.is_none() || owner == function
        });
        let only = visible.next().filter(|_| visible.next().is_none())?;
        (!has_word(parameters, name.text())).then_some(*only)
    }

    /// The literals that `node` is made of. `None` if a variable has a part in it.
    pub fn literals(&self, node: Node<'a>) -> Option<Vec<String>> {
        let mut literals = Vec::new();
        self.gather(self.named_value(node).unwrap_or(node), 0, &mut literals)?;
        Some(literals)
    }

    /// What `name`, `self.NAME` or `Type.NAME` stands for, if this file sets such a constant.
    pub fn named_value(&self, node: Node<'a>) -> Option<Node<'a>> {
        if node.role() == Role::Name {
            return self.value_of(node);
        }
        let name = node
            .named_children()
            .last()
            .filter(|_| node.role() == Role::Link)?;
        let is_constant = name.role() == Role::Name && !name.text().contains(char::is_lowercase);
        self.value_of(name).filter(|_| is_constant)
    }

    /// The literals of a constant that the change adds to another file.
    fn imported(&self, name: &str) -> Option<Vec<String>> {
        let mut files = self
            .edits
            .files
            .iter()
            .filter(|file| file.new.path != self.source.path);
        let file = files.find(|file| {
            file.added_runs().any(|run| has_word(run, name)) && file.new.can_be_parsed()
        })?;
        let other = Product::new(self.edits, file)?;
        let mut bindings = file.touched_nodes().filter_map(|it| other.code.binding(it));
        let (_, value) = bindings.find(|(target, _)| target.text() == name)?;

        matches!(value.role(), Role::Literal | Role::Str).then_some(())?;
        spelling(value).map(|value| vec![value])
    }

    fn gather(&self, node: Node<'a>, hops: usize, literals: &mut Vec<String>) -> Option<()> {
        for part in node.walk(|part| part.role() != Role::Literal) {
            match part.role() {
                Role::Interpolation | Role::Function => return None,
                Role::Literal | Role::Str => literals.extend(spelling(part)),
                Role::Name if part.text() == "None" => literals.extend(spelling(part)),
                Role::Name if !is_only_a_label(part) => {
                    match self.value_of(part).filter(|_| hops < MAX_HOPS) {
                        Some(value) => self.gather(value, hops + 1, literals)?,
                        None => {
                            part.text().starts_with(char::is_uppercase).then_some(())?;
                            literals.extend(self.imported(part.text()).unwrap_or_default());
                        }
                    }
                }
                _ => {}
            }
            (literals.len() <= MAX_PARTS).then_some(())?;
        }
        Some(())
    }
}

fn spelling(literal: Node<'_>) -> Option<String> {
    term_of(literal).map(|term| plain(&term.text))
}

/// Whether a name is a method, a key, a type or what is called, and so holds no value.
fn is_only_a_label(name: Node<'_>) -> bool {
    let next = name.next_sibling();
    let is_key = next.is_some_and(|next| next.text() == ":") && name.prev_sibling().is_none();
    let is_wrapped_key = name.parent().is_some_and(|it| {
        it.span() == name.span() && it.next_sibling().is_some_and(|next| next.text() == ":")
    });
    languages::is_member_name(name)
        || name.is(Class::Type)
        || is_key
        || is_wrapped_key
        || next
            .is_some_and(|next| next.role() == Role::Arguments || matches!(next.text(), "!" | "::"))
}

/// A term without the type that a number may end in, as `42u32` does, or the quotes of a character.
pub(super) fn plain(term: &str) -> String {
    let quoted = term.trim_start_matches('b').strip_prefix('\'');
    if let Some(character) = quoted.and_then(|it| it.strip_suffix('\'')) {
        return character.to_owned();
    }

    let typed = term.split_once(['u', 'i']).filter(|(number, width)| {
        !number.is_empty()
            && number.chars().all(|c| c.is_ascii_digit() || c == '_')
            && matches!(*width, "8" | "16" | "32" | "64" | "128" | "size")
    });
    typed.map_or_else(|| term.to_owned(), |(number, _)| number.replace('_', ""))
}

pub(super) fn is_trivial(value: &str) -> bool {
    RULES.trivial.has(value)
}

/// Whether a value is unlikely to be a rule's own: a number of three digits, or a text that is more than a keyword.
pub(super) fn is_specific(value: &str) -> bool {
    let digits = value.chars().filter(char::is_ascii_digit).count();
    match value.parse::<f64>() {
        Ok(_) => digits >= 3,
        Err(_) => {
            (digits > 0 && value.len() >= 5) || (value.contains(' ') && words(value).count() > 1)
        }
    }
}

/// Whether `text` may spell `value`. It is for choosing the files to parse.
pub(super) fn may_spell(text: &str, value: &str) -> bool {
    let longest = words(value)
        .max_by_key(|word| word.len())
        .unwrap_or_default();
    // A long number may be written in groups of three.
    let is_number = longest.bytes().all(|byte| byte.is_ascii_digit());
    let piece = if is_number {
        &longest[longest.len().saturating_sub(3)..]
    } else {
        longest
    };

    // A term has no backslashes, so its word may be two in the text.
    match is_number || piece.is_empty() {
        true => text.contains(piece),
        false => contains_unescaped(text, piece),
    }
}

/// Whether `text` has each word of `value`.
pub(super) fn spells(text: &str, value: &str) -> bool {
    match words(value).next() {
        Some(_) => words(value).all(|word| has_word(text, word)),
        None => text.contains(value),
    }
}

pub(super) fn is_number(value: &str) -> bool {
    value.parse::<f64>().is_ok()
}
