//! Finds a file's tests: functions that a runner collects, calls such as `it(...)`, and macros.

use foldhash::HashSet;

use super::Kind;
use super::reader::{Declared, Reader};
use crate::languages;
use crate::languages::test_syntax::Function;
use crate::languages::test_syntax::chain::{Link, is_chain, keyword};
use crate::support::text;
use crate::syntax::{Node, Role, Span};

/// A call that declares a test or a group of tests.
pub(super) struct Call<'a> {
    pub is_group: bool,
    /// Whether the function that it calls is the project's, and not the runner's.
    pub is_own: bool,
    pub links: Vec<Link<'a>>,
    pub arguments: Vec<Node<'a>>,
}

impl<'a> Call<'a> {
    /// Its title, if that starts with `prefix`.
    pub fn title_with(&self, prefix: &Option<String>) -> Option<Node<'a>> {
        let title = *self.arguments.first()?;
        title
            .string_content()?
            .starts_with(prefix.as_deref()?)
            .then_some(title)
    }
}

/// An option of a test, which may be only a flag.
pub(super) struct Setting<'a> {
    pub node: Node<'a>,
    pub name: &'a str,
    pub value: Option<Node<'a>>,
}

impl<'a> Setting<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        let symbol = |it: Node<'a>| {
            it.text()
                .strip_prefix(':')
                .filter(|_| it.role() == Role::Literal)
        };
        let (name, value) = match (keyword(node), languages::entry(node)) {
            (Some((name, value)), _) => (name, Some(value)),
            (None, Some((key, value))) => (symbol(key)?, Some(value)),
            (None, None) => (symbol(node)?, None),
        };
        Some(Self { node, name, value })
    }
}

impl<'a> Reader<'a> {
    /// Every test and named function, in source order.
    pub fn declared(&self) -> Vec<Declared<'a>> {
        let mut declared: Vec<_> = self
            .root()
            .descendants()
            .filter_map(|node| self.declared_by(node))
            .collect();
        if self.framework.redefinition_replaces {
            demote_replaced(&mut declared);
        }
        declared
    }

    fn declared_by(&self, node: Node<'a>) -> Option<Declared<'a>> {
        match node.role() {
            Role::Function => self.function(node),
            Role::Link => self.macro_test(node).or_else(|| self.called_test(node)),
            _ if self.nodes.macro_definitions.has(node) => {
                self.named(Kind::Helper, self.nodes.fields.name.of(node)?, node)
            }
            _ => None,
        }
    }

    fn named(&self, kind: Kind, name: Node<'a>, node: Node<'a>) -> Option<Declared<'a>> {
        let (scope, body) = (
            self.scope(node),
            self.nodes
                .fields
                .body
                .of(node)
                .map_or(name.end(), Node::start),
        );
        Some(Declared {
            kind,
            name: name.text().trim_matches('`').to_owned(),
            scope,
            name_span: name.span(),
            node,
            body,
        })
    }

    /// The names of the classes, modules and groups around `node`, innermost first.
    fn scope(&self, node: Node<'a>) -> String {
        node.ancestors()
            .skip(1)
            .filter_map(|outer| self.scope_name(outer))
            .collect::<Vec<_>>()
            .join(" < ")
    }

    fn scope_name(&self, outer: Node<'a>) -> Option<String> {
        if self.nodes.scopes.has(outer) {
            return Some(self.nodes.fields.name.of(outer)?.text().to_owned());
        }
        self.call(outer)?
            .arguments
            .first()
            .map(|title| title_of(*title))
    }

    fn function(&self, node: Node<'a>) -> Option<Declared<'a>> {
        let name = self
            .nodes
            .fields
            .name
            .of(node)
            .or_else(|| self.variable_holding(node))?;
        self.named(
            if self.is_collected(node, name.text()) {
                Kind::Test
            } else {
                Kind::Helper
            },
            name,
            node,
        )
    }

    fn variable_holding(&self, value: Node<'a>) -> Option<Node<'a>> {
        let holder = value
            .ancestors()
            .skip(1)
            .find(|outer| !self.nodes.expression_lists.has(*outer))?;
        self.syntax.binding(holder).map(|(target, _)| target)
    }

    fn is_collected(&self, node: Node<'a>, name: &'a str) -> bool {
        let framework = self.framework;
        let marks: Vec<_> = self.mark_links(node).collect();
        let is_nested = node
            .ancestors()
            .skip(1)
            .any(|outer| outer.role() == Role::Function);
        if is_nested || marks.iter().any(|mark| framework.not_tests.has(mark.name)) {
            return false;
        }

        let function = Function {
            node,
            name,
            is_marked: marks.iter().any(|mark| framework.marks.has(mark.name)),
            is_named: framework.functions.has(name)
                && self.source.text().contains(&framework.functions_need),
        };
        self.syntax.is_test(&function, &self.naming)
            && node.ancestors().all(|outer| self.is_searched(outer))
    }

    /// Whether a runner looks for tests inside `outer`. Every test of a class asks, so the answer is kept.
    fn is_searched(&self, outer: Node<'a>) -> bool {
        let mut known = self.entered.borrow_mut();
        *known.entry(outer.id()).or_insert_with(|| {
            self.syntax
                .is_searched(outer, &self.naming, &|name| self.is_unused(name))
        })
    }

    /// The call that `node` is, if it declares a test or a group.
    pub fn call(&self, node: Node<'a>) -> Option<Call<'a>> {
        let framework = self.framework;
        if framework.test_calls.is_empty()
            || !is_chain(node)
            || !self.nodes.callback_calls.has(node)
        {
            return None;
        }

        let mut links = self.declaring_links(node);
        if framework.titles_declare
            && let Some(call) = self.titled_function(node, &links)
        {
            return Some(call);
        }
        if links.len() > 1 && framework.call_owners.has(links[0].name) {
            links.remove(0);
        }
        if let Some(alias) = links.first().and_then(|first| self.aliased(first)) {
            let call = links[0].call;
            links.splice(
                ..1,
                alias.into_iter().chain(call.map(|node| Link {
                    name: "",
                    node,
                    call,
                })),
            );
        }
        let is_known = |link| self.declares(link) || self.modifies(link);
        let is_own = !(self.declares(links.first()?) && links.iter().all(is_known));
        if is_own && !self.is_own_declaration(node, &links) {
            return None;
        }

        // Playwright's `test.skip(condition, reason)` declares nothing, even if its condition is a function.
        let arguments = title_and_body(&links)?;
        let has_title = self.title_in(*arguments.first()?).role() == Role::Str;
        let is_skip = links.iter().any(|link| framework.skip.has(link.name));
        let has_body = arguments
            .iter()
            .skip(usize::from(is_skip))
            .any(|argument| argument.role() == Role::Function);

        let is_group = links
            .iter()
            .any(|link| framework.group_calls.has(link.name));
        // A function of the file may have the name of one of the runner's.
        let is_namesake = has_body
            && !has_title
            && self
                .source
                .outline()
                .definitions
                .iter()
                .any(|it| it.name == links[0].name && it.member);
        ((has_body && !is_namesake) || (has_title && !framework.calls_need_body)).then_some(Call {
            is_group,
            is_own,
            links,
            arguments,
        })
    }

    /// Kotest's `"adds" { ... }`, `"adds".config(...) { ... }` and `"a cart" should { ... }`.
    fn titled_function(&self, chain: Node<'a>, links: &[Link<'a>]) -> Option<Call<'a>> {
        let title = chain.descendants().find(|it| it.role() != Role::Link)?;
        let [link] = links else { return None };
        let body = link
            .arguments()
            .pop()
            .filter(|it| it.role() == Role::Function)?;
        let is_group = self.declares(link);
        (title.role() == Role::Str && (is_group || self.modifies(link))).then(|| Call {
            is_group,
            is_own: false,
            links: links.to_vec(),
            arguments: vec![title, body],
        })
    }

    /// Whether `call` stands where a test would, and gives a title and a body to a function that the project
    /// shares among its tests: `verifies("adds", async () => { ... })`.
    fn is_own_declaration(&self, call: Node<'a>, links: &[Link<'a>]) -> bool {
        let [callee] = links else {
            return false;
        };
        let [title, .., body] = callee.arguments()[..] else {
            return false;
        };
        if title.role() != Role::Str
            || body.role() != Role::Function
            || !self.nodes.stands_alone(call)
        {
            return false;
        }

        let import = self.source.outline().import_of(callee.name);
        let is_in_group = |function: Node<'a>| {
            let mut outers = function.ancestors().skip(1).take(2);
            outers.any(|it| self.call(it).is_some_and(|it| it.is_group))
        };
        let holds_tests = || {
            let mut chains = body.descendants().filter(|it| is_chain(*it));
            chains.any(|it| {
                self.nodes
                    .links(it)
                    .first()
                    .is_some_and(|it| self.declares(it))
            })
        };
        import.is_some_and(|it| it.module.starts_with('.'))
            && call
                .ancestors()
                .find(|it| it.role() == Role::Function)
                .is_none_or(is_in_group)
            && !holds_tests()
    }

    /// The links that a variable stands for, if they start a declaration: `const later = it.skip`.
    fn aliased(&self, link: &Link<'a>) -> Option<Vec<Link<'a>>> {
        let value = self
            .value_of(link.name, link.node.start())
            .filter(|_| !self.declares(link))?;
        let links = self.declaring_links(value);
        (matches!(value.role(), Role::Link | Role::Name) && self.declares(links.first()?))
            .then_some(links)
    }

    /// The links of `chain`, with a last one that is spelled as a key: `describe["skip"]`.
    fn declaring_links(&self, chain: Node<'a>) -> Vec<Link<'a>> {
        let mut links = self.nodes.links(chain);
        let parts = chain.walk(|it| it.role() == Role::Link);
        let key = parts.filter(|it| it.role() == Role::Str).find_map(|node| {
            Some(Link {
                name: node.string_content()?,
                node,
                call: None,
            })
        });
        if let Some((key, last)) = key
            .filter(|it| !it.name.is_empty() && self.modifies(it))
            .zip(links.last_mut())
        {
            let call = last.call.take_if(|it| it.start() > key.node.start());
            links.push(Link { call, ..key });
        }
        links
    }

    fn declares(&self, link: &Link<'a>) -> bool {
        self.framework.test_calls.has(link.name) || self.framework.group_calls.has(link.name)
    }

    /// A link with no name calls the result of the one before: `it.each(rows)("adds", body)`.
    fn modifies(&self, link: &Link<'a>) -> bool {
        let known = self.framework;
        let lists = [
            &known.modifiers,
            &known.focus,
            &known.skip,
            &known.skip_if,
            &known.run_if,
            &known.tables,
        ];
        link.name.is_empty() || lists.iter().any(|names| names.has(link.name))
    }

    fn called_test(&self, node: Node<'a>) -> Option<Declared<'a>> {
        let title = self.title_in(
            *self
                .call(node)
                .filter(|call| !call.is_group)?
                .arguments
                .first()?,
        );
        let is_titled = title.role() != Role::Function;
        let name_span = if is_titled {
            title.span()
        } else {
            node.start()..title.start()
        };
        let name = if is_titled {
            let (name, framework) = (title_of(title), self.framework);
            let mut prefixes = framework.skip_prefix.iter().chain(&framework.focus_prefix);
            prefixes
                .find_map(|it| name.strip_prefix(it))
                .unwrap_or(&name)
                .to_owned()
        } else {
            String::new()
        };
        Some(Declared {
            kind: Kind::Test,
            name,
            scope: self.scope(node),
            body: name_span.end,
            name_span,
            node,
        })
    }

    /// A macro that makes tests. Its first argument, if it is a name, names them.
    fn macro_test(&self, node: Node<'a>) -> Option<Declared<'a>> {
        let link = self.syntax.test_macro(self.source, node)?;
        let name = link
            .arguments()
            .first()
            .copied()
            .filter(|first| first.role() == Role::Name);
        let mut declared = self.named(Kind::Test, name.unwrap_or(link.node), node)?;
        declared.scope = format!("{}! < {}", link.name, declared.scope);
        Some(declared)
    }

    /// Each `.only` and its like.
    pub fn focuses(&self) -> Vec<Span> {
        let calls = self.root().descendants().filter_map(|node| self.call(node));
        calls
            .filter_map(|call| self.focus_of(&call))
            .map(Node::span)
            .collect()
    }

    fn focus_of(&self, call: &Call<'a>) -> Option<Node<'a>> {
        let focus = &self.framework.focus;
        if let Some(link) = call.links.iter().find(|link| focus.has(link.name)) {
            return Some(link.node);
        }
        let is_on =
            |it: &Setting<'a>| focus.has(it.name) && it.value.is_none_or(|it| it.text() == "true");
        let option = self.options(call).into_iter().find(is_on);
        option
            .map(|it| it.node)
            .or_else(|| call.title_with(&self.framework.focus_prefix))
    }

    /// A call's options, as in `test("adds", { skip: true }, body)`, `it "adds", :focus` and `.config(enabled = false)`.
    pub fn options(&self, call: &Call<'a>) -> Vec<Setting<'a>> {
        let modifiers = call
            .links
            .iter()
            .filter(|link| self.framework.modifiers.has(link.name));
        let given = call
            .arguments
            .iter()
            .copied()
            .chain(modifiers.flat_map(Link::arguments));
        let entries = given.flat_map(|argument| match self.nodes.options.has(argument) {
            true => argument.named_children().collect(),
            false => vec![argument],
        });
        entries.filter_map(Setting::of).collect()
    }

    /// The first argument of a test's call, or the `name` in it: `Deno.test({ name: "adds", fn() {} })`.
    fn title_in(&self, first: Node<'a>) -> Node<'a> {
        if !self.nodes.options.has(first) {
            return first;
        }
        let mut entries = first.named_children().filter_map(keyword);
        entries
            .find(|(key, _)| *key == "name")
            .map_or(first, |(_, title)| title)
    }
}

/// The arguments that declare a test. Modifiers may come before them, after them or between them.
fn title_and_body<'a>(links: &[Link<'a>]) -> Option<Vec<Node<'a>>> {
    let is_function = |it: &Node<'a>| it.role() == Role::Function;
    let [first, .., last] = links else {
        return Some(links.first()?.arguments());
    };
    if first.call.is_none() || last.name.is_empty() {
        return Some(last.arguments());
    }

    let mut arguments = first.arguments();
    if !arguments.iter().any(is_function) {
        arguments.extend(last.arguments().pop().filter(is_function));
    }
    Some(arguments)
}

/// A test that a later definition of its name replaces is never run.
fn demote_replaced(declared: &mut [Declared<'_>]) {
    let mut seen = HashSet::default();
    for test in declared.iter_mut().rev() {
        let block = test.node.statement().and_then(Node::parent).map(Node::id);
        if !seen.insert((block, test.name.clone())) {
            test.kind = Kind::Helper;
        }
    }
}

fn title_of(title: Node<'_>) -> String {
    text::squeeze(title.string_content().unwrap_or(title.text()))
}
