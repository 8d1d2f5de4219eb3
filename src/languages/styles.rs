//! What a language says of styles: the rules of a sheet, its preprocessor, and code that runs in a page.

pub use super::css::nodes::{
    head, is_applied, is_at_keyword, is_at_rule, is_important, is_rule, is_selector_rule, prelude,
    rules_around,
};
pub use super::markup::scopes_its_styles;
use crate::syntax::{Node, Span};

/// A tool that turns a stylesheet with variables of its own into CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preprocessor {
    Sass,
    Less,
}

impl Preprocessor {
    /// What the name of each of its variables starts with.
    pub fn sign(self) -> char {
        match self {
            Self::Sass => '$',
            Self::Less => '@',
        }
    }

    /// What it tries at the end of a module's name, in order. Neither loads the other's file of the same name.
    pub fn module_endings(self) -> &'static [&'static str] {
        match self {
            Self::Sass => &["", ".scss", ".sass"],
            Self::Less => &["", ".less"],
        }
    }
}

/// Code that runs in a web page.
pub trait PageCode: Sync {
    /// Whether the value at `node` is compared or computed with.
    fn is_operand(&self, node: Node<'_>) -> bool;

    /// The name that `node` declares or assigns to.
    fn label<'a>(&self, node: Node<'a>) -> Option<Node<'a>>;

    /// The edits after which the global variable `marker` is set whenever the expression around `node` is evaluated.
    fn trace_evaluation(&self, node: Node<'_>, marker: &str) -> Option<Vec<(Span, String)>>;
}
