//! Builds a [`Tree`] in source order.

use std::sync::Arc;

use super::kind::Kind;
use super::tree::{Fallback, Slot};
use super::{Language, Role, Span, Tree};
use crate::support::limits::LIMITS;

static FILE: Kind = Kind::named("file", Role::Block);

pub struct Builder {
    language: Language,
    text: Arc<str>,
    slots: Vec<Slot>,
    bounds: Vec<[u32; 2]>,
    kinds: Table<Kind>,
    fields: Table<str>,
    errors: Vec<Span>,
    /// The text with its gaps painted over, if it is a part of a file that was painted as a whole.
    pub(super) painted: Option<String>,
    pub(super) fallback: Option<Fallback>,
    refusal: Option<String>,
    open: Vec<u32>,
    /// The most nodes that were open at once.
    deepest: usize,
}

/// A short list of statics, told apart by their addresses.
struct Table<T: ?Sized + 'static> {
    items: Vec<&'static T>,
    /// By the low bits of an address, the place that was last found for it.
    guesses: [u16; 512],
}

impl<T: ?Sized> Table<T> {
    fn new(items: Vec<&'static T>) -> Self {
        Self {
            items,
            guesses: [0; _],
        }
    }

    /// The place of `wanted`, which is added if it is new.
    fn intern(&mut self, wanted: &'static T) -> u16 {
        let Self { items, guesses } = self;
        let guess = &mut guesses[std::ptr::from_ref(wanted).addr() / 4 % guesses.len()];
        let is_wanted = |known: &&'static T| std::ptr::eq(*known, wanted);
        if !items.get(usize::from(*guess)).is_some_and(is_wanted) {
            *guess = items.iter().position(is_wanted).unwrap_or_else(|| {
                items.push(wanted);
                items.len() - 1
            }) as u16;
        }
        *guess
    }
}

impl Builder {
    /// Starts a tree whose root is a block over all of `text`.
    pub fn new(language: Language, text: Arc<str>) -> Self {
        Self::with_tables(language, text, Vec::new(), Vec::new())
    }

    /// Starts a tree that numbers kinds and fields as `earlier` does, so that it can be joined with nodes of that one.
    pub(super) fn like(earlier: &Tree, text: Arc<str>) -> Self {
        let (kinds, fields) = (earlier.kinds.clone(), earlier.fields.clone());
        Self::with_tables(earlier.language, text, kinds, fields)
    }

    fn with_tables(
        language: Language,
        text: Arc<str>,
        kinds: Vec<&'static Kind>,
        fields: Vec<&'static str>,
    ) -> Self {
        let room = text.len().min(1 << 20) / 2;
        let mut builder = Self {
            language,
            text,
            slots: Vec::with_capacity(room),
            bounds: Vec::with_capacity(room),
            kinds: Table::new(kinds),
            fields: Table::new(fields),
            errors: Vec::new(),
            painted: None,
            fallback: None,
            refusal: None,
            open: Vec::new(),
            deepest: 0,
        };
        builder.open(&FILE, 0);
        builder
    }

    pub(super) fn language(&self) -> Language {
        self.language
    }

    pub fn text(&self) -> Arc<str> {
        self.text.clone()
    }

    /// How many nodes are open.
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn open(&mut self, kind: &'static Kind, start: usize) {
        self.open_field(kind, start, None);
    }

    pub fn open_field(&mut self, kind: &'static Kind, start: usize, field: Option<&'static str>) {
        let slot = Slot {
            parent: self.open.last().copied().unwrap_or(0),
            after: 0,
            kind: self.kinds.intern(kind),
            field: field.map_or(Slot::NO_FIELD, |field| self.fields.intern(field) as u8),
            role: kind.role,
        };
        self.open.push(self.slots.len() as u32);
        self.deepest = self.deepest.max(self.open.len());
        self.slots.push(slot);
        self.bounds.push([start as u32; 2]);
    }

    pub fn close(&mut self, end: usize) {
        let after = self.slots.len() as u32;
        if let Some(id) = self.open.pop() {
            let [start, _] = self.bounds[id as usize];
            self.bounds[id as usize] = [start, start.max(end as u32)];
            self.slots[id as usize].after = after;
        }
    }

    pub fn leaf(&mut self, kind: &'static Kind, span: Span) {
        self.open(kind, span.start);
        self.close(span.end);
    }

    /// The role of the innermost open node.
    pub fn role(&self) -> Option<Role> {
        self.open.last().map(|id| self.slots[*id as usize].role)
    }

    pub fn error(&mut self, span: Span) {
        self.errors.push(span);
    }

    /// Gives up on the file, because of `why`.
    pub fn refuse(&mut self, why: String) {
        self.refusal = Some(why);
    }

    pub fn finish(mut self) -> Tree {
        while !self.open.is_empty() {
            self.close(self.text.len());
        }
        // Many questions climb from a node to the root, so their cost grows with the depth.
        if self.deepest > LIMITS.parse_depth {
            self.refuse(format!(
                "it nests deeper than {} levels",
                LIMITS.parse_depth
            ));
        }
        if let Some(why) = self.refusal {
            return unparsed(self.language, self.text, why);
        }
        let Self {
            language,
            text,
            slots,
            bounds,
            kinds,
            fields,
            errors,
            fallback,
            ..
        } = self;
        // A copy, since shrinking in place would keep up to half of the block.
        Tree {
            language,
            text,
            slots: slots.into(),
            bounds: bounds[..].into(),
            kinds: kinds.items,
            fields: fields.items,
            errors,
            fallback,
            refusal: None,
        }
    }
}

/// A tree in which all of `text` is one token, and one error.
fn unparsed(language: Language, text: Arc<str>, why: String) -> Tree {
    static UNPARSED: Kind = Kind::named("ERROR", Role::Other);
    let mut builder = Builder::new(language, text.clone());
    builder.leaf(&UNPARSED, 0..text.len());
    builder.error(0..text.len());
    Tree {
        refusal: Some(why),
        ..builder.finish()
    }
}
