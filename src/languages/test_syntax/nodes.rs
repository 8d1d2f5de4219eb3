//! The nodes of a grammar that the reader of tests asks about: the `test_nodes` section of a language's data.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::chain::Link;
use crate::syntax::kind::name_bit;
use crate::syntax::{Node, Role};

/// Some kinds of node, by the grammar's names.
#[derive(Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Kinds {
    names: Vec<String>,
    /// The [`name_bit`] of each. Readers ask about every node of a file, and nearly all are of none of the kinds.
    bits: u64,
}

impl From<Vec<String>> for Kinds {
    fn from(names: Vec<String>) -> Self {
        let bits = names.iter().fold(0, |bits, name| bits | name_bit(name));
        Self { names, bits }
    }
}

impl Kinds {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    #[inline]
    pub fn has(&self, node: Node<'_>) -> bool {
        // In some grammars a keyword is spelt as its statement is.
        self.position(node).is_some() && node.is_named()
    }

    #[inline]
    fn position(&self, node: Node<'_>) -> Option<usize> {
        (self.bits & node.kind_bit() != 0).then_some(())?;
        self.names.iter().position(|name| name == node.kind())
    }
}

/// A value for each of some kinds of node.
#[derive(Default, Deserialize)]
#[serde(from = "BTreeMap<String, T>")]
struct ByKind<T>(Kinds, Vec<T>);

impl<T> From<BTreeMap<String, T>> for ByKind<T> {
    fn from(entries: BTreeMap<String, T>) -> Self {
        let (names, values): (Vec<_>, _) = entries.into_iter().unzip();
        Self(names.into(), values)
    }
}

impl<T> ByKind<T> {
    fn of(&self, node: Node<'_>) -> Option<&T> {
        self.1.get(self.0.position(node)?)
    }
}

/// The name of a field in the grammar.
#[derive(Default, Deserialize)]
pub struct Field(Option<String>);

impl Field {
    /// The child of `node` that fills this field.
    pub fn of<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.field(self.0.as_deref()?)
    }

    /// Whether `node` fills this field of its parent.
    pub fn is(&self, node: Node<'_>) -> bool {
        node.field_name()
            .is_some_and(|name| self.0.as_deref() == Some(name))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fields {
    /// Of a function, class or module.
    pub name: Field,
    pub parameters: Field,
    /// Of a function, loop or `try`.
    pub body: Field,
    /// Of a call.
    arguments: Field,
    /// Of a function that follows a call's arguments, and fills none of its parameters.
    pub block: Field,
    /// What a `switch` or `match` chooses by.
    pub value: Field,
    /// Of an `if` or `while`.
    pub condition: Field,
    pub consequence: Field,
    pub alternative: Field,
    /// Of a binary expression or an assignment.
    pub left: Field,
    operator: Field,
    pub right: Field,
}

/// A list that is left out is empty: the language has no such node.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TestNodes {
    pub fields: Fields,

    // Definitions.
    /// Functions that are declared by name.
    pub functions: Kinds,
    pub macro_definitions: Kinds,
    /// What makes the functions in its body methods.
    pub method_owners: Kinds,
    /// Classes and modules, whose name is a part of the name of each test inside.
    pub scopes: Kinds,
    /// A class and its parts.
    pub class_parts: Kinds,
    /// Members that run whenever their class is instantiated, and so before each test.
    pub initializers: Kinds,
    /// A declaration of a variable, with the fields of its target and its value.
    declarations: ByKind<(Field, Field)>,
    /// Assignments, whose target may also be a member.
    pub assignments: Kinds,
    /// Several targets or values with commas between them.
    pub expression_lists: Kinds,

    // Marks.
    /// Marks that hold an expression, which is then no statement.
    pub decorators: Kinds,
    /// A definition together with its decorators.
    pub decorated: Kinds,
    /// Marks that stand beside what they mark.
    pub attributes: Kinds,
    /// Marks that stand inside what they mark.
    pub inner_attributes: Kinds,

    // Calls.
    /// Calls that are looked at for the functions passed to them: the body of a test, or code whose failure is caught.
    pub callback_calls: Kinds,
    pub macro_calls: Kinds,
    /// Brackets after a name that make no call.
    not_calls: Kinds,
    pub awaits: Kinds,

    // Statements.
    pub expression_statements: Kinds,
    pub asserts: Kinds,
    pub throws: Kinds,
    pub tries: Kinds,
    pub handlers: Kinds,
    /// Statements that run their body in a context.
    pub withs: Kinds,
    pub ifs: Kinds,
    whiles: Kinds,
    /// The branches of a `switch` or `match`.
    pub cases: Kinds,
    /// Those of them that may hold a bare expression.
    arms: Kinds,
    /// Blocks of cases, of which none runs after another.
    pub case_lists: Kinds,
    /// A loop, with the field of what it loops over.
    loops: ByKind<Field>,
    /// Loops whose first part has that as its right side.
    header_loops: Kinds,

    // Values.
    /// Values that list the rows of a table.
    pub lists: Kinds,
    /// Values that name their type before their list.
    pub typed_lists: Kinds,
    /// Values with a fixed number of parts, that are not among `lists`.
    pub tuple_values: Kinds,
    /// Lists that are true whatever they hold.
    pub tuples: Kinds,
    /// Expressions in which `is` may ask for a type.
    pub type_tests: Kinds,
    /// Objects that give a test its options.
    pub options: Kinds,

    // Code that is only split into tokens and brackets, as in a macro.
    token_statements: Kinds,
    pub token_arguments: Kinds,
}

impl TestNodes {
    /// The links of `chain`, from left to right.
    pub fn links<'a>(&self, chain: Node<'a>) -> Vec<Link<'a>> {
        let mut links: Vec<Link<'a>> = Vec::new();
        for node in chain.walk(|node| node.role() == Role::Link) {
            if node.role() == Role::Name {
                links.push(Link {
                    name: node.text(),
                    node,
                    call: None,
                });
            } else if self.is_argument_list(node) {
                match links.last_mut() {
                    Some(last) if last.call.is_none() => last.call = Some(node),
                    _ => links.push(Link {
                        name: "",
                        node,
                        call: Some(node),
                    }),
                }
            }
        }
        links
    }

    pub fn is_argument_list(&self, node: Node<'_>) -> bool {
        self.fields.arguments.is(node)
            || (node.role() == Role::Arguments && !self.not_calls.has(node))
    }

    /// What stands between the name of a link and its arguments: `<Refusal>`.
    pub fn type_arguments<'a>(&self, link: &Link<'a>) -> Option<Node<'a>> {
        link.node
            .next_sibling()
            .filter(|it| self.not_calls.has(*it))
    }

    /// Whether nothing uses the value of `node`, other than to wait for it or to return it.
    pub fn stands_alone(&self, node: Node<'_>) -> bool {
        let mut outers = node.ancestors().skip(1);
        match outers
            .find(|outer| !self.awaits.has(*outer) && !self.expression_statements.has(*outer))
        {
            Some(statement) if self.token_statements.has(statement) => {
                statement.start() == node.start()
            }
            Some(outer) => {
                // The branch of an `if` may be one statement, with no braces.
                let is_branch = self.ifs.has(outer)
                    && !self
                        .fields
                        .condition
                        .of(outer)
                        .is_some_and(|it| it.span().contains(&node.start()))
                    && node
                        .parent()
                        .is_some_and(|it| self.expression_statements.has(it));
                matches!(outer.role(), Role::Block | Role::Function)
                    || self.arms.has(outer)
                    || is_branch
            }
            None => false,
        }
    }

    /// An operator in its usual spelling, whatever space there is between the words of `is not`.
    pub fn operator(sign: Node<'_>) -> &'static str {
        sign.kind()
    }

    pub(in crate::languages) fn binding<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        if self.assignments.has(node) {
            let variable = self
                .fields
                .left
                .of(node)
                .filter(|target| target.unwrapped().role() != Role::Link);
            return variable.zip(self.fields.right.of(node));
        }
        let (target, value) = self.declarations.of(node)?;
        target.of(node).zip(value.of(node))
    }

    pub(in crate::languages) fn condition_of<'a>(
        &self,
        branch: Node<'a>,
    ) -> Option<(Node<'a>, bool)> {
        branch.field_name()?;
        let (fields, parent) = (&self.fields, branch.parent()?);

        let is_then = fields.consequence.is(branch);
        if (is_then || fields.alternative.is(branch)) && self.ifs.has(parent) {
            Some((fields.condition.of(parent)?, is_then))
        } else if fields.body.is(branch) && self.whiles.has(parent) {
            Some((fields.condition.of(parent)?, true))
        } else if fields.right.is(branch) && fields.operator.of(parent)?.text() == "&&" {
            Some((fields.left.of(parent)?, true))
        } else {
            None
        }
    }

    pub(in crate::languages) fn then_branch<'a>(&self, choice: Node<'a>) -> Option<Node<'a>> {
        self.ifs
            .has(choice)
            .then(|| self.fields.consequence.of(choice))?
    }

    pub(in crate::languages) fn iterated<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        let own = self.loops.of(node).and_then(|list| list.of(node));
        if own.is_none() && self.header_loops.has(node) {
            return self.fields.right.of(node.named_children().next()?);
        }
        own
    }
}
