//! Loops that count through a list which is written out, as `for (i = 1; i < rows.length; i++)` does.

use super::Run;
use super::value::{Item, Value};
use crate::analysis::test_suites::patterns::vocabulary;
use crate::languages;
use crate::languages::product_code::binary;
use crate::syntax::{Node, Role};

impl<'a> Run<'_, 'a> {
    /// Runs `node` once for each row that it comes to, if it is such a loop.
    pub(super) fn counted_loop(&mut self, node: Node<'a>) -> Option<()> {
        let keyword = node.children().next().filter(|it| it.text() == "for")?;
        let body = languages::body(node)?;
        let header = || {
            node.walk(move |it| it != body)
                .filter(move |it| it.start() >= keyword.end() && it.end() <= body.start())
        };
        let syntax = self.file().reader.syntax;
        let (counter, first) = header().find_map(|it| syntax.binding(it))?;
        let counter = counter.unwrapped();
        let is_limit = |(left, sign, _): &(Node<'a>, &str, Node<'a>)| {
            left.text() == counter.text() && matches!(*sign, "<" | "<=")
        };
        let (_, sign, limit) = header().filter_map(binary).find(is_limit)?;
        header().find(|it| it.text() == "++")?;

        let rows = self.list_indexed_by(counter, body)?;
        let first = self.whole_number(first.unwrapped())?;
        let end = self.whole_number(limit)? + usize::from(sign == "<=");
        let pass = |(index, row): (usize, &Item)| Item {
            key: None,
            value: self.literal(&index.to_string(), counter),
            site: row.site.clone(),
        };
        let passes = rows
            .items?
            .iter()
            .enumerate()
            .take(end)
            .skip(first)
            .map(pass)
            .collect();
        let passes = self.list_of(passes, ["[", "]"], node);

        self.for_each_row(&passes, body, |run, _, pass| {
            run.bind_counter(counter, pass.value.clone());
            let value = run.value_of(body);
            run.step(value, body);
        });
        Some(())
    }

    /// The first list in `body` that is written out, and that `counter` is the index of.
    fn list_indexed_by(&mut self, counter: Node<'a>, body: Node<'a>) -> Option<Value> {
        let index = format!("[{}]", counter.text());
        let text = self.file().reader.source.text();
        let is_indexed =
            |it: &Node<'a>| it.role() == Role::Name && text[it.end()..].starts_with(&index);
        let mut names = body.descendants().filter(is_indexed);
        names.find_map(|name| self.rows_of_name(name))
    }

    fn rows_of_name(&mut self, name: Node<'a>) -> Option<Value> {
        Some(self.name(name)).filter(|it| it.items.is_some() && !it.is_instance)
    }

    /// The value of a number, of the length of a list that is written out, or of such a length less a number.
    fn whole_number(&mut self, node: Node<'a>) -> Option<usize> {
        if let Some((left, "-", right)) = binary(node) {
            return self
                .whole_number(left)?
                .checked_sub(right.text().parse().ok()?);
        }
        let names: Vec<_> = node
            .descendants()
            .filter(|it| it.role() == Role::Name)
            .collect();
        let is_size = |name: Node<'a>| vocabulary().sizes.has(name.text());
        match names[..] {
            [] => node.text().parse().ok(),
            [list, size] | [size, list] if is_size(size) => {
                Some(self.rows_of_name(list)?.items?.len())
            }
            _ => None,
        }
    }
}
