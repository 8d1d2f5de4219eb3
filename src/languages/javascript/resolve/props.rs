//! The props that a component accepts, where its type lists them all.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::languages::resolution::{Answer, Resolver};
use crate::syntax::{Language, Node, Role, Source};

type Props = BTreeSet<String>;

/// How many types, aliases and wrappers are opened for one component.
const MOST_STEPS: usize = 200;

/// The props of the component that `tag` (`Button`, `ui.Button`) names in `from`. `None` unless it
/// is the repository's own and its props type is closed.
pub(super) fn of_tag(resolver: &Resolver, from: &Arc<Source>, tag: &str) -> Option<Props> {
    let mut reader = Reader { resolver, steps: 0 };
    let (source, id) = reader.named(from, tag)?;
    reader.component(&source, source.tree().node(id))
}

struct Reader<'a> {
    resolver: &'a Resolver,
    steps: usize,
}

impl Reader<'_> {
    fn step(&mut self) -> Option<()> {
        self.steps += 1;
        (self.steps < MOST_STEPS).then_some(())
    }

    /// The one definition of a name. Overloads and merged interfaces are left open.
    fn named(&self, from: &Arc<Source>, name: &str) -> Option<(Arc<Source>, usize)> {
        let path: Vec<_> = name.split('.').collect();
        let (source, definition) = match from.outline().import_of(path[0]) {
            Some(import) => match self.resolver.lookup(from, import, &path[1..]) {
                // `Menu.Item` is a property of the component `Menu`, with props of its own.
                Answer::Defined(source, definition)
                    if path.len() == 1 || path.last() == Some(&&*definition.name) =>
                {
                    (source, definition)
                }
                _ => return None,
            },
            None => (
                from.clone(),
                from.outline()
                    .definition_of(name)
                    .filter(|it| !it.member)?
                    .clone(),
            ),
        };
        let namesakes = source
            .outline()
            .definitions
            .iter()
            .filter(|other| other.name == definition.name && !other.member);
        (namesakes.count() <= 1 && source.tree().errors().is_empty())
            .then_some((source, definition.node))
    }

    fn component(&mut self, source: &Arc<Source>, node: Node<'_>) -> Option<Props> {
        self.step()?;
        match node.kind() {
            "variable_declarator" => match node
                .field("type")
                .and_then(|annotation| annotation.named_children().next())
            {
                Some(declared) => {
                    declared.field("name").filter(|name| {
                        matches!(last_name(*name), "FC" | "FunctionComponent" | "VFC")
                    })?;
                    let props = self.of_type(
                        source,
                        declared.field("type_arguments")?.named_children().next()?,
                    )?;
                    Some(with_children(props))
                }
                None => self.component(source, node.field("value")?.unwrapped()),
            },
            "call_expression" => {
                let position = match last_name(node.field("function")?) {
                    "memo" => 0,
                    "forwardRef" => 1,
                    _ => return None,
                };
                match node.field("type_arguments") {
                    Some(arguments) => {
                        self.of_type(source, arguments.named_children().nth(position)?)
                    }
                    None => {
                        self.component(source, node.field("arguments")?.named_children().next()?)
                    }
                }
            }
            "identifier" => {
                let (source, id) = self.named(source, node.text())?;
                self.component(&source, source.tree().node(id))
            }
            "class_declaration" | "class" => {
                let clause = node
                    .named_children()
                    .find(|part| part.kind() == "class_heritage")?
                    .named_children()
                    .next()?;
                clause
                    .field("value")
                    .filter(|base| matches!(last_name(*base), "Component" | "PureComponent"))?;
                self.of_type(
                    source,
                    clause.field("type_arguments")?.named_children().next()?,
                )
                .map(with_children)
            }
            _ if node.role() == Role::Function || node.kind() == "function_signature" => {
                match node.field("parameters")?.named_children().next() {
                    Some(parameter) => {
                        self.of_type(source, parameter.field("type")?.named_children().next()?)
                    }
                    None => (source.language != Language::JavaScript).then(Props::new),
                }
            }
            _ => None,
        }
    }

    fn of_type(&mut self, source: &Arc<Source>, node: Node<'_>) -> Option<Props> {
        self.step()?;
        match node.kind() {
            "object_type" | "interface_body" => node.named_children().map(key).collect(),
            "intersection_type" | "union_type" | "parenthesized_type" | "extends_type_clause" => {
                self.of_all(source, node.named_children())
            }
            "interface_declaration" => {
                let parts = node
                    .named_children()
                    .filter(|part| matches!(part.kind(), "extends_type_clause" | "interface_body"));
                self.of_all(source, parts)
            }
            "type_alias_declaration" => self.of_type(source, node.field("value")?),
            "type_identifier" | "nested_type_identifier" if !is_type_parameter(node) => {
                let (source, id) = self.named(source, node.text())?;
                self.of_type(&source, source.tree().node(id))
            }
            "generic_type" => self.of_generic(
                source,
                node.field("name")?,
                &node
                    .field("type_arguments")?
                    .named_children()
                    .collect::<Vec<_>>(),
            ),
            _ => None,
        }
    }

    fn of_all<'a>(
        &mut self,
        source: &Arc<Source>,
        mut types: impl Iterator<Item = Node<'a>>,
    ) -> Option<Props> {
        types.try_fold(Props::new(), |props, node| {
            Some(&props | &self.of_type(source, node)?)
        })
    }

    fn of_generic(
        &mut self,
        source: &Arc<Source>,
        name: Node<'_>,
        arguments: &[Node<'_>],
    ) -> Option<Props> {
        match (last_name(name), arguments) {
            ("Readonly" | "Partial" | "Required", [inner]) => self.of_type(source, *inner),
            ("PropsWithChildren", [inner]) => self.of_type(source, *inner).map(with_children),
            ("Pick", [_, keys]) => literal_keys(*keys),
            ("Omit", [inner, keys]) => {
                Some(&self.of_type(source, *inner)? - &literal_keys(*keys).unwrap_or_default())
            }
            _ => self.of_type(source, name),
        }
    }
}

/// `FC` of `React.FC`.
fn last_name<'a>(node: Node<'a>) -> &'a str {
    node.text().rsplit('.').next().unwrap_or_default()
}

fn with_children(mut props: Props) -> Props {
    props.insert("children".to_owned());
    props
}

/// A member's name. An index signature or a computed key has none, and opens the type.
fn key(member: Node<'_>) -> Option<String> {
    let name = member
        .field("name")
        .filter(|_| matches!(member.kind(), "property_signature" | "method_signature"))?;
    name.string_content()
        .or((name.role() == Role::Name).then(|| name.text()))
        .map(str::to_owned)
}

/// The keys of a union of string literals.
fn literal_keys(keys: Node<'_>) -> Option<Props> {
    let is_structure = |node: Node<'_>| matches!(node.kind(), "union_type" | "literal_type");
    let leaves = keys
        .walk(is_structure)
        .filter(|node| node.is_named() && !is_structure(*node));
    leaves
        .map(|leaf| {
            leaf.string_content()
                .filter(|_| leaf.kind() == "string")
                .map(str::to_owned)
        })
        .collect()
}

fn is_type_parameter(name: Node<'_>) -> bool {
    let mut declared = name
        .ancestors()
        .filter_map(|outer| outer.field("type_parameters"))
        .flat_map(Node::named_children);
    declared.any(|parameter| {
        parameter
            .field("name")
            .is_some_and(|own| own.text() == name.text())
    })
}
