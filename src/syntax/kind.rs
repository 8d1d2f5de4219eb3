//! What a type of node means, in terms that every language shares.
//!
//! A grammar's nodes get their meaning from the `nodes` section of `ladder/languages/NAME.yaml`, where each
//! [`Role`] and [`Class`] is written in snake case. A parser of our own declares it on each [`Kind`].

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Deserialize;

/// What a node is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Comment,
    /// A string or template, quotes included.
    Str,
    /// Code embedded in a string or in markup.
    Interpolation,
    /// A number, colour, boolean, character or null.
    Literal,
    Name,
    /// One step of a chain: a call, member access, index, construction or macro.
    Link,
    Arguments,
    /// A function, method, lambda or closure.
    Function,
    /// A list of statements, members or declarations.
    Block,
    /// An expression that computes with its operands.
    Operator,
    /// Brackets that only group.
    Group,
    Element,
    OpenTag,
    CloseTag,
    /// An attribute of an element.
    Prop,
    /// Text between tags.
    Text,
    Other,
}

/// A further fact about a type of node. A node has one [`Role`], and any number of classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    // Names.
    /// It binds what is in its `name`, `pattern`, `left` or `parameter` field.
    Binder,
    ParameterList,
    /// It may stand between a binder and the names that are bound.
    Pattern,
    /// A name that is always a field's, a method's or a key's.
    MemberName,
    /// Its `name` field is a method or a keyword argument.
    NamesMember,
    /// A key and a variable at once, as in `{ name }`.
    Shorthand,

    // Definitions.
    /// It only exports, declares or decorates what is inside it.
    Wrapper,
    /// A statement that declares one name or several.
    DeclarationList,
    /// An attribute or a decorator that stands before its item, not inside it.
    Decorator,
    /// It only qualifies what it stands on: a decorator, an annotation, `!important`.
    Qualifier,
    /// `pub` or `pub(crate)`.
    Visibility,
    /// It says which package its file is in.
    Package,
    /// It opens a namespace, which its `name` field spells.
    Namespace,
    EnumBody,
    /// All that is in it belongs to a type.
    Type,
    /// All but its first child is gone when the code runs: `a!`, `a as any`.
    TypeAssertion,

    // Statements.
    /// Without it, what follows would not be read as code: `<?php`, and the page before that.
    Preamble,
    /// One of the ways that control can go.
    Branch,
    ExpressionStatement,
    Return,
    /// A statement that can handle a failed import.
    Try,
    /// A statement whose first line can name the errors that it suppresses.
    With,
    /// It has an expression just before its opening brace, as an `if` does.
    Headed,

    // Expressions.
    /// A call with a `function` field, which may be a promise's `.catch`.
    Call,
    /// `new A()`.
    Construction,
    /// An operator that binds more tightly than an assignment.
    Operation,
    /// `a ? b : c`.
    Ternary,
    /// A macro's arguments, of which the grammar knows only the tokens.
    MacroBody,
    /// Text between quotes, with no escape in it.
    StringContent,
    /// Strings side by side, which make one.
    JoinedStrings,
    /// An integer that may end in its type: `1u8`.
    SuffixedInteger,
    /// An entry with a `key` and a `value` field.
    Pair,
    /// A collection in which the order of the entries does not count.
    Unordered,
    /// `...items`.
    Spread,
    /// `**entries`.
    KeywordSpread,
    /// A spread if it starts with `{...` or `v-bind=`.
    MaySpread,

    // Layout.
    /// A comment that runs to the end of its line, in a language where `///` documents the next item.
    LineComment,
    LineContinuation,
    /// Its round brackets may be left out, though it is no group.
    OptionalBrackets,
    /// It may end in a comma, though no bracket closes it.
    OptionalComma,
    /// A lone comma in it is what makes a tuple.
    Tuple,
    /// A list of alternatives, which may start with a `|`.
    Union,
    /// A statement whose blocks a formatter may indent anew when its first line grows.
    HoldsBlockValues,
    /// Space directly inside it can reach the page.
    RendersSpace,
    /// Only a space if it is written `{" "}`.
    MayBeSpacer,

    // What our own parsers make.
    /// A chain whose links are not nested.
    FlatChain,
    /// One character of punctuation, which may be half of an operator.
    FlatSign,
    /// An element of a page or a template, and not one inside an expression.
    PageElement,
    StyleRule,
    StyleSelector,
    StyleDeclaration,
}

impl Class {
    const fn bit(self) -> u64 {
        1 << self as u32
    }
}

/// A type of node.
#[derive(Debug)]
pub struct Kind {
    pub(crate) name: &'static str,
    pub(crate) role: Role,
    /// False for keywords and punctuation.
    pub(crate) named: bool,
    /// One bit for each [`Class`].
    classes: u64,
    /// The [`name_bit`] of its name.
    pub(crate) name_bit: u64,
}

/// One bit that stands for a name, so that a list of kinds can rule out most nodes with no text compared.
pub const fn name_bit(name: &str) -> u64 {
    let (mut sum, mut rest) = (0_u32, name.as_bytes());
    while let [byte, after @ ..] = rest {
        sum = sum.wrapping_mul(31).wrapping_add(*byte as u32);
        rest = after;
    }
    1 << (sum % u64::BITS)
}

impl Kind {
    pub(crate) const fn named(name: &'static str, role: Role) -> Self {
        Self {
            name,
            role,
            named: true,
            classes: 0,
            name_bit: name_bit(name),
        }
    }

    /// A keyword or punctuation.
    pub(crate) const fn anonymous(name: &'static str) -> Self {
        Self {
            name,
            role: Role::Other,
            named: false,
            classes: 0,
            name_bit: name_bit(name),
        }
    }

    pub(crate) const fn with(self, class: Class) -> Self {
        Self {
            classes: self.classes | class.bit(),
            ..self
        }
    }

    #[inline]
    pub(crate) fn is(&self, class: Class) -> bool {
        self.classes & class.bit() != 0
    }
}

/// The `nodes` section of a language's data file: the names of a grammar's nodes, by what they mean.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeTable {
    /// These hold for named nodes alone, since a keyword may be spelt as a node is: `string` in TypeScript.
    pub(crate) roles: BTreeMap<Role, Vec<String>>,
    #[serde(default)]
    pub(crate) classes: BTreeMap<Class, Vec<String>>,
    #[serde(default)]
    pub(crate) reshape: super::reshape::Rules,
}

impl NodeTable {
    /// A function from a node's name, and whether it is a named one, to its kind.
    pub(super) fn kinds(&self) -> impl Fn(&'static str, bool) -> Kind {
        let mut roles = HashMap::default();
        for (role, names) in &self.roles {
            roles.extend(names.iter().map(|name| (name.as_str(), *role)));
        }
        let mut classes: HashMap<&str, u64> = HashMap::default();
        for (class, names) in &self.classes {
            for name in names {
                *classes.entry(name).or_default() |= class.bit();
            }
        }

        move |name, named| Kind {
            name,
            role: roles
                .get(name)
                .filter(|_| named)
                .map_or(Role::Other, |it| *it),
            named,
            classes: classes.get(name).map_or(0, |it| *it),
            name_bit: name_bit(name),
        }
    }
}
