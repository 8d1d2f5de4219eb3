//! Works out the value of an expression.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::Run;
use super::value::{Code, Fixed, Meaning, Token, TokenKind, Value};
use super::variables::is_update;
use crate::analysis::test_suites::patterns::{expansion, vocabulary};
use crate::analysis::test_suites::terms;
use crate::languages::test_syntax::TestNodes;
use crate::languages::{self, is_member_sign};
use crate::support::text;
use crate::syntax::{Class, Node, Role, Span, holds, overlaps};

/// Code that is nested more deeply is taken as written. Each level costs a few calls of the stack.
const MAX_DEPTH: usize = 64;
/// So is the rest of a test that has made this many tokens: about a table of 10,000 rows.
const MAX_TOKENS: usize = 2_000_000;
/// And so are the later tests of a file that has made this many, which takes about a second.
const MAX_TOKENS_OF_FILE: usize = 10 * MAX_TOKENS;

impl<'a> Run<'_, 'a> {
    pub(super) fn value_of(&mut self, node: Node<'a>) -> Value {
        self.out.is_cut |=
            self.tokens_made > MAX_TOKENS || self.files.tokens_made.get() > MAX_TOKENS_OF_FILE;
        if self.depth >= MAX_DEPTH || self.out.is_cut {
            return self.as_written(node);
        }
        self.depth += 1;
        let value = self.evaluate(node);
        self.depth -= 1;
        self.tokens_made += 1 + value.tokens.len();
        value
    }

    fn evaluate(&mut self, node: Node<'a>) -> Value {
        match node.role() {
            _ if !node.is_named() => self.sign(node),
            Role::Comment => Value::default(),
            Role::Str => self.string(self.file().reader.syntax.text_of(node)),
            Role::Text => Value::of(self.token(TokenKind::Text, &text::squeeze(node.text()), node)),
            Role::Literal => Value::of(self.token(TokenKind::Literal, &terms::literal(node), node)),
            Role::Name if node.text() == "None" => self.literal("null", node),
            Role::Name if is_label(node) => Value::of(self.name_token(node)),
            Role::Name if node.is_leaf() => self.name(node),
            Role::Function => self.function(node),
            Role::Block => self.block(node),
            Role::Link => self.chain(node),
            _ if let Some(kind) = self.file().reader.syntax.implied_type(node) => {
                self.instance_of(kind, node)
            }
            _ if node.is_leaf() => self.sign(node),
            _ if node.unwrapped() != node && !node.is_statement() => {
                self.value_of(node.unwrapped())
            }
            // A type in a declaration is gone when the code runs.
            _ if node.is(Class::Qualifier) && !node.is(Class::Decorator) => Value::default(),
            Role::Other if self.is_type(node) => self.as_written(node),
            _ if self.is_list(node) => self.list(node),
            _ => self.statement(node).unwrap_or_else(|| self.operation(node)),
        }
    }

    /// What `new(3)` or `[]` comes to, with the type that it leaves unsaid.
    fn instance_of(&mut self, kind: Node<'a>, creation: Node<'a>) -> Value {
        let callee = self.value_of(kind);
        let mut parts = creation.named_children();
        let instance = self.call(callee, parts.next().unwrap_or(creation));
        self.sequence_after(instance, &parts.collect::<Vec<_>>())
    }

    /// A `switch` on a type is a statement, though its grammar may file it with types.
    fn is_type(&self, node: Node<'a>) -> bool {
        let cases = &self.file().reader.nodes.cases;
        node.is(Class::Type) && !cases.has(node) && !node.children().any(|it| cases.has(it))
    }

    pub(super) fn token(&self, kind: TokenKind, text: &str, node: Node<'a>) -> Token {
        Token::new(kind, text, self.site(node.span()))
    }

    pub(super) fn name_token(&self, name: Node<'a>) -> Token {
        let spelling = self.files.side.renames.spelling(name.text());
        self.token(TokenKind::Name, spelling, name)
    }

    pub(super) fn literal(&self, text: &str, node: Node<'a>) -> Value {
        Value::of(self.token(TokenKind::Literal, text, node))
    }

    fn sign(&self, sign: Node<'a>) -> Value {
        if sign.text().is_empty() || expansion().unsaid.iter().any(|it| it == sign.text()) {
            return Value::default();
        }
        Value::of(self.token(TokenKind::Sign, &text::squeeze(sign.text()), sign))
    }

    /// The tokens of `node`, with nothing followed.
    pub(super) fn as_written(&self, node: Node<'a>) -> Value {
        let is_whole = |it: Node<'a>| matches!(it.role(), Role::Str | Role::Comment);
        let mut value = Value::default();
        for part in node.walk(|it| !is_whole(it)) {
            value.append(match part.role() {
                Role::Comment => continue,
                Role::Str if languages::is_documentation(part) => continue,
                Role::Str => self.text(part.string_content().unwrap_or_default(), part),
                _ if !part.is_leaf() => continue,
                Role::Name => Value::of(self.name_token(part)),
                Role::Literal => self.literal(&terms::literal(part), part),
                _ => self.sign(part),
            });
        }
        value.fixed = Fixed::No;
        value
    }

    /// A string's content, whichever quotes it needed to escape.
    pub(super) fn text(&self, content: &str, node: Node<'a>) -> Value {
        let content = match content.contains("\\x") || content.contains("\\u") {
            true => text::unescaped(content),
            false => content.replace("\\\"", "\"").replace("\\'", "'"),
        };
        Value::of(self.token(TokenKind::Text, &content, node))
    }

    fn string(&mut self, string: Node<'a>) -> Value {
        if languages::is_documentation(string) {
            return Value::default();
        }
        let (source, inside) = (
            self.file().reader.source,
            text::inside_quotes(string.text()),
        );
        let mut value = Value::default();
        if string.text()[..inside.start].contains(['b', 'B']) {
            value.push(self.token(TokenKind::Sign, "bytes", string));
        }

        let (mut at, end) = (string.start() + inside.start, string.start() + inside.end);
        for hole in string
            .children()
            .filter(|it| it.role() == Role::Interpolation)
        {
            value.append(self.text(source.slice(&(at..hole.start())), string));
            let mut filling = self.sequence(&hole.named_children().collect::<Vec<_>>());
            if filling.literal().is_some() && filling.fixed == Fixed::Always {
                filling.tokens[0].kind = TokenKind::Text;
            }
            value.append(filling);

            // Python's `{total:.2f}` says how the value is written.
            let after = hole
                .named_children()
                .next()
                .map_or("", |it| source.slice(&(it.end()..hole.end())));
            if after.starts_with([':', '!']) {
                value.push(self.token(TokenKind::Sign, after, hole));
            }
            at = hole.end();
        }
        let rest = source.slice(&(at..end.max(at)));
        if value.is_empty()
            && let Some(filled) = self.with_captures(rest, string)
        {
            return filled;
        }
        let rest = self.text(rest, string);
        if value.is_empty() {
            return rest;
        }
        value.append(rest);
        with_texts_joined(value)
    }

    /// Reads `"a{name}"` as `"a{}", name`, if it names a variable.
    fn with_captures(&mut self, content: &str, string: Node<'a>) -> Option<Value> {
        static HOLE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\{\{|\{(\w+)([:}])").expect("a valid pattern"));
        if !self.file().reader.framework.strings_capture_names {
            return None;
        }
        let mut captured = Vec::new();
        let bare = HOLE.replace_all(content, |hole: &Captures<'_>| {
            match hole.get(1).and_then(|name| self.variable(name.as_str())) {
                Some(variable) => {
                    captured.push(variable);
                    format!("{{{}", &hole[2])
                }
                None => hole[0].to_owned(),
            }
        });
        if captured.is_empty() {
            return None;
        }

        let mut value = self.text(&bare, string);
        for variable in captured {
            value.push(self.token(TokenKind::Sign, ",", string));
            value.append(self.read(variable));
        }
        Some(value)
    }

    fn operation(&mut self, node: Node<'a>) -> Value {
        let parts: Vec<_> = node.children().collect();
        match parts[..] {
            [value, ..] if node.is(Class::TypeAssertion) => return self.value_of(value),
            // The literal has read its own sign.
            [minus, number]
                if minus.text() == "-"
                    && minus.end() == number.start()
                    && number.role() == Role::Literal
                    && number.text().len() < 16 =>
            {
                return self.value_of(number);
            }
            _ if node.is(Class::JoinedStrings) => return with_texts_joined(self.sequence(&parts)),
            _ => {}
        }

        let (has_left, checks) = (self.exit.is_some(), self.out.checks.len());
        let mut value = self.sequence(&parts);
        if self.out.checks.len() > checks
            && parts
                .iter()
                .any(|it| !it.is_named() && expansion().choice_signs.has(it.text()))
        {
            self.put_under(&value, node, checks);
        }
        // `cart ?: return` leaves only on a condition.
        if node.role() == Role::Operator && !has_left && self.exit.take().is_some() {
            self.add_condition(&value, true, node);
            self.now.assumed.push((value.clone().into(), true));
        }
        if let [first, plus, second] = &value.tokens[..]
            && plus.is_sign("+")
            && [first.kind, second.kind] == [TokenKind::Text; 2]
        {
            value.tokens.remove(1);
            return with_texts_joined(value);
        }
        if parts
            .iter()
            .any(|it| !it.is_named() && is_update(it.text()))
        {
            let target = node.descendants().find(|it| it.role() == Role::Name);
            self.may_have_changed(target.and_then(|it| self.variable(it.text())), true);
        }
        let has_sign = parts
            .iter()
            .any(|it| !it.is_named() && !self.sign(*it).is_empty());
        if has_sign && !matches!(value.meaning, Meaning::Result(_)) {
            value.is_operation = node.role() == Role::Operator && !value.is_empty();
            value.meaning = Meaning::Result(self.code(node));
        }
        value
    }

    /// The value of the code in `span`, which need not be one node.
    pub(super) fn value_in(&mut self, span: &Span) -> Value {
        let mut parts = self.nodes_in(span);
        // What a method is called on is given with its dot, and what a block holds with its brace.
        parts.pop_if(|last| is_member_sign(*last));
        if parts.first().is_some_and(|first| first.text() == "{") {
            parts.remove(0);
        }
        let is_list = parts.iter().any(|part| part.text() == ",");
        if !is_list {
            return self.sequence(&parts);
        }
        let items = self.items(parts.into_iter().filter(|part| part.is_named()));
        self.list_of(items, ["(", ")"], self.file().reader.root())
    }

    /// The largest nodes that lie in `span`.
    pub(super) fn nodes_in(&self, span: &Span) -> Vec<Node<'a>> {
        if span.is_empty() {
            return Vec::new();
        }
        let around = self.file().reader.source.tree().smallest_containing(span);
        let is_inside = |node: Node<'a>| holds(span, &node.span());
        let parts = around.walk(|node| !is_inside(node) && overlaps(&node.span(), span));
        let found: Vec<_> = parts.filter(|node| is_inside(*node)).collect();
        if found.is_empty() {
            vec![around]
        } else {
            found
        }
    }

    /// Reads nodes that stand side by side. A member, an index or a call applies to what comes before it.
    pub(super) fn sequence(&mut self, parts: &[Node<'a>]) -> Value {
        self.read_on(Vec::new(), parts)
    }

    /// The same, where `first` stands before them.
    pub(super) fn sequence_after(&mut self, first: Value, parts: &[Node<'a>]) -> Value {
        self.read_on(vec![first], parts)
    }

    fn read_on(&mut self, mut operands: Vec<Value>, parts: &[Node<'a>]) -> Value {
        let (nodes, mut rest) = (self.file().reader.nodes, parts);
        while let [part, after @ ..] = rest {
            let owner = operands.pop_if(|last| last.tokens.last().is_none_or(ends_operand));
            rest = match owner {
                Some(owner) if starts_link(nodes, rest) => {
                    let (value, after) = self.link(owner, rest);
                    operands.push(value);
                    after
                }
                _ => {
                    operands.extend(owner);
                    let value = self.value_of(*part);
                    if !value.is_empty() || part.role() == Role::Link {
                        operands.push(value);
                    }
                    after
                }
            };
        }

        operands.retain(|operand| !operand.is_empty());
        // An awaited helper may have awaited its own result, or have none.
        let is_await = |value: &Value| value.tokens.first().is_some_and(|it| it.is_sign("await"));
        if operands.first().is_some_and(is_await)
            && operands
                .get(1)
                .map_or(operands[0].tokens.len() == 1, is_await)
        {
            operands.remove(0);
        }
        if operands.len() == 1 {
            return operands.remove(0);
        }

        let mut whole = Value::default();
        for operand in operands {
            whole.append(self.bracketed(operand));
        }
        whole
    }

    pub(super) fn bracketed(&self, mut value: Value) -> Value {
        if let Some(first) = value.tokens.first().filter(|_| value.is_operation) {
            let bracket = |text: &str| Token::new(TokenKind::Sign, text, first.site.clone());
            let (open, close) = (bracket("("), bracket(")"));
            value.tokens.insert(0, open);
            value.tokens.push(close);
            value.is_operation = false;
        }
        value
    }

    /// Applies the first link of `parts` to `owner`, and returns the parts that are left.
    fn link<'p>(&mut self, owner: Value, parts: &'p [Node<'a>]) -> (Value, &'p [Node<'a>]) {
        let nodes = self.file().reader.nodes;
        let is_call = |node: &Node<'a>| nodes.is_argument_list(*node);
        match parts {
            [dot, name, arguments, rest @ ..] if is_member_sign(*dot) && is_call(arguments) => {
                let assumed = self.now.assumed.len();
                self.assume_if_optional(*dot, &owner);
                let result = self.method_call(owner, *name, *arguments);
                self.now.assumed.truncate(assumed);
                (result, rest)
            }
            [dot, name, types, arguments, rest @ ..]
                if is_member_sign(*dot)
                    && types.role() == Role::Arguments
                    && self.extension(*name, *arguments).is_some() =>
            {
                (self.method_call(owner, *name, *arguments), rest)
            }
            [dot, name, rest @ ..] if is_member_sign(*dot) => (self.member(owner, *name), rest),
            [bang, arguments, rest @ ..] if bang.text() == "!" => {
                (self.call(owner, *arguments), rest)
            }
            // In a macro, an index is one node with its brackets.
            [index, rest @ ..]
                if index.text().starts_with('[')
                    && index.is_named()
                    && languages::is_flat_chain(index.parent().unwrap_or(*index)) =>
            {
                (
                    self.index(owner, &index.children().collect::<Vec<_>>()),
                    rest,
                )
            }
            [arguments, rest @ ..] if is_call(arguments) => (self.call(owner, *arguments), rest),
            [list, rest @ ..] if self.is_list(*list) => (self.typed_list(owner, *list), rest),
            [open, ..] if open.text() == "[" => {
                let end = parts.iter().position(|it| it.text() == "]");
                let (index, rest) = parts.split_at(end.map_or(parts.len(), |end| end + 1));
                (self.index(owner, index), rest)
            }
            // Type arguments.
            [_, rest @ ..] if matches!(owner.meaning, Meaning::Function(_)) => (owner, rest),
            [types, rest @ ..] => {
                let mut typed = owner;
                typed.append(self.as_written(*types));
                (typed, rest)
            }
            [] => (owner, parts),
        }
    }

    pub(super) fn member(&mut self, owner: Value, name: Node<'a>) -> Value {
        let definitions = match owner.meaning {
            Meaning::Receiver(code) => {
                let is_field = !self.file().reader.framework.members_need_receiver;
                let field = self.frames[0]
                    .variables
                    .get(name.text())
                    .filter(|_| is_field);
                if let Some(variable) = field.or(self.members.get(name.text())) {
                    return self.read(*variable);
                }
                // An inherited method sees the members of the test's own class.
                let code = self.own_class_at(code);
                let file = self.files.get(code.file);
                let mut blocks = file.node(code.node).ancestors();
                let class = blocks.find(|it| it.role() == Role::Block && file.is_class_body(*it));
                class.map(|body| self.files.members(code.file, body, name.text()))
            }
            Meaning::Class(code) => {
                let body = languages::body(self.files.get(code.file).node(code.node));
                // The members of an enum or a model are more than their values.
                let is_plain = self.file().reader.framework.members_need_receiver;
                body.filter(|_| !is_plain)
                    .map(|body| self.files.members(code.file, body, name.text()))
            }
            Meaning::Import(code) => Some(self.files.in_module(code, name.text())),
            _ => None,
        };
        if let Some(value) = definitions.and_then(|found| self.defined(&found, name)) {
            return value;
        }

        let key = match name.role() {
            Role::Literal => self.token(TokenKind::Literal, name.text(), name),
            _ => self.name_token(name),
        };
        match (&owner.tokens[..], name.text()) {
            // A class literal is the class.
            (_, "class") if !self.file().reader.framework.names_are_messages => owner,
            (_, "java")
                if self.file().reader.source.text()[..name.start()].ends_with("::class.") =>
            {
                owner
            }
            ([only], "TRUE" | "FALSE") if &*only.text == "Boolean" => {
                self.literal(&name.text().to_lowercase(), name)
            }
            _ => self.part_of(owner, key),
        }
    }

    /// The unit, if `code` is in its class or a parent of that. Otherwise `code`.
    fn own_class_at(&self, code: Code) -> Code {
        let own = self.files.get(0);
        let unit = own.reader.source.tree().smallest_containing(&self.unit);
        let class = unit
            .ancestors()
            .find(|it| it.role() == Role::Block && own.is_class_body(*it));
        let at = self.files.get(code.file).node(code.node).start();
        let lineage = class.map_or_else(Vec::new, |body| self.files.lineage(0, body));
        let is_inherited = lineage
            .iter()
            .skip(1)
            .any(|(file, body)| *file == code.file && body.span().contains(&at));
        if is_inherited {
            Code {
                file: 0,
                node: unit.id(),
                frame: None,
            }
        } else {
            code
        }
    }

    /// `owner.key`, or `owner[key]`.
    pub(super) fn part_of(&mut self, owner: Value, key: Token) -> Value {
        if let Some(item) = owner.part(&key).filter(|_| !owner.is_instance) {
            let mut part = item.value.clone();
            if owner.fixed == Fixed::No && self.is_all_fixed(&owner) {
                part.fixed = Fixed::No;
            }
            part.variable = owner.variable.filter(|_| part.items.is_some());
            return part;
        }

        let variable = owner.variable;
        let mut part = self.bracketed(owner);
        part.push(Token::new(TokenKind::Sign, ".", key.site.clone()));
        part.push(key);
        Value { variable, ..part }
    }

    /// Whether a list was all literals when it was written, so that any doubt of it is a doubt of each part.
    fn is_all_fixed(&self, list: &Value) -> bool {
        let mut items = list.items.iter().flat_map(|items| items.iter());
        items.all(|item| item.value.fixed != Fixed::No)
    }

    /// `parts` are the square brackets and what is between them.
    fn index(&mut self, owner: Value, parts: &[Node<'a>]) -> Value {
        let [open, .., close] = *parts else {
            return owner;
        };
        let written = self
            .file()
            .reader
            .source
            .slice(&(open.start()..close.end()));
        if let Some(slice) = self.slice(&owner, written, open) {
            return slice;
        }

        let index = self.sequence(&parts[1..parts.len() - 1]);
        if let Some(key) = index.literal().filter(|_| index.fixed == Fixed::Always) {
            return self.part_of(owner, key.clone());
        }
        let variable = owner.variable;
        let mut part = self.bracketed(owner);
        part.push(self.token(TokenKind::Sign, "[", open));
        part.append(index);
        part.push(self.token(TokenKind::Sign, "]", close));
        Value { variable, ..part }
    }

    /// The rows of `list` that `written` keeps, if it takes a part of a list: `[1:]`, `.slice(1)`.
    pub(super) fn slice(&mut self, list: &Value, written: &str, at: Node<'a>) -> Option<Value> {
        let items = list.items.as_deref()?;
        let kept = vocabulary().slices.of(written, items.len())?;
        let rows = items.iter().take(kept.end).skip(kept.start).cloned();
        Some(self.list_of(rows.collect(), ["[", "]"], at))
    }
}

/// Whether a name is a field, a key or a keyword, and no variable.
fn is_label(name: Node<'_>) -> bool {
    languages::is_member_name(name) && name.parent().is_none_or(|it| it.role() != Role::Link)
}

/// Whether a member or a call may follow this token.
fn ends_operand(token: &Token) -> bool {
    token.kind != TokenKind::Sign
        || matches!(
            &*token.text,
            ")" | "]" | "}" | ">" | "?" | "another" | "function" | "thrown"
        )
}

fn starts_link(nodes: &TestNodes, parts: &[Node<'_>]) -> bool {
    let is_in_chain = |node: Node<'_>| node.parent().is_some_and(|it| it.role() == Role::Link);
    match parts {
        [dot, name, ..] if is_member_sign(*dot) => name.is_leaf(),
        [bang, _, ..] if bang.text() == "!" => is_in_chain(*bang) && bang.next_sibling().is_some(),
        [first, ..] => {
            is_in_chain(*first)
                && first.prev_sibling().is_some()
                && (first.role() == Role::Arguments
                    || first.text().starts_with('[')
                    || nodes.is_argument_list(*first))
        }
        [] => false,
    }
}

/// Strings side by side are one string, wherever the line breaks.
fn with_texts_joined(mut value: Value) -> Value {
    value.tokens.dedup_by(|next, first| {
        let are_texts = next.kind == TokenKind::Text && first.kind == TokenKind::Text;
        if are_texts {
            first.text = [&*first.text, &*next.text].concat().into();
        }
        are_texts
    });
    value
}
