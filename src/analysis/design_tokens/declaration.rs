//! One declaration of a token, and when it applies.

use crate::syntax::Span;

#[derive(Clone, Debug)]
pub struct Declaration {
    /// `--gap`, `$gap`, `@gap`, or the path of a key, as in `colors.red.500`.
    pub name: String,
    /// As written, without comments. `None` if only running code would tell.
    pub value: Option<String>,
    /// The whole declaration.
    pub span: Span,
    pub scope: Scope,
    pub force: Force,
    /// A DTCG `$type`, or the section of a Tailwind config.
    pub declared_type: Option<String>,
    /// The parameters, if it is a Sass function. Its value is then what it returns.
    pub parameters: Option<String>,
}

/// How a declaration fares against another of the same name, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Force {
    /// Sass's `!default`, or the initial value of an `@property`.
    Default,
    Plain,
    /// It replaces someone else's defaults: `@use ... with`, or a Tailwind theme outside `extend`.
    Configured,
}

/// When a declaration applies. The default is always and everywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// The selector or query that switches it on: `.dark`, `prefers-color-scheme: dark`.
    pub theme: Option<String>,
    /// The component that it is confined to, by its selector.
    pub owner: Option<String>,
    /// Whether it holds only at some widths, in print, or under a like condition.
    pub is_conditional: bool,
    /// The block that it stands in, unless that is the file.
    pub block: Option<Span>,
}

impl Scope {
    /// Whether it needs no theme and no condition.
    pub fn is_default(&self) -> bool {
        self.theme.is_none() && !self.is_conditional
    }

    /// Whether its block holds an offset of the same file.
    pub fn holds(&self, offset: usize) -> bool {
        self.block
            .as_ref()
            .is_none_or(|block| block.contains(&offset))
    }
}

impl Declaration {
    pub(super) fn new(name: String, value: Option<String>, span: Span) -> Self {
        Self {
            name,
            value,
            span,
            scope: Scope::default(),
            force: Force::Plain,
            declared_type: None,
            parameters: None,
        }
    }

    pub fn is_custom_property(&self) -> bool {
        self.name.starts_with("--")
    }
}
