//! The public names of a file: those that code elsewhere is meant to use.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::files::extension;
use super::{WORDS, is_among};
use crate::analysis::test_suites::Suite;
use crate::languages;
use crate::support::paths;
use crate::support::text::words;
use crate::syntax::{Definition, Imported, Node, Role, Source, Span, holds};

#[derive(Clone)]
pub(super) struct Public {
    pub source: Arc<Source>,
    pub name: String,
    /// The class or type that it is a member of.
    pub owner: Option<String>,
    pub name_span: Span,
    pub span: Span,
    /// Whether the file only passes it on from another.
    pub is_passed_on: bool,
}

impl Public {
    /// What other code names to reach it: a Go package, or else a file, whatever its extension.
    pub fn module(&self) -> &str {
        let path = &self.source.path;
        if self.source.language.traits().imports_folders {
            paths::parent(path)
        } else if self.name.starts_with("--") {
            // A custom property belongs to the page.
            ""
        } else {
            let file = path.rsplit_once('.').map_or(&**path, |(start, _)| start);
            file.rsplit_once('/')
                .filter(|(_, stem)| languages::is_folder_module(stem))
                .map_or(file, |(folder, _)| folder)
        }
    }

    pub fn title(&self) -> String {
        self.owner
            .as_ref()
            .map_or(self.name.clone(), |owner| format!("{owner}.{}", self.name))
    }

    /// The names and literals of its definition, without its own name.
    pub fn vocabulary(&self) -> BTreeSet<&str> {
        let is_inside = |node: Node<'_>| {
            crate::syntax::overlaps(&node.span(), &self.span) && node.role() != Role::Comment
        };
        let leaves = self
            .source
            .tree()
            .smallest_containing(&self.span)
            .walk(is_inside)
            .filter(|node| is_inside(*node) && node.is_leaf() && node.is_named());
        leaves
            .map(Node::text)
            .filter(|text| *text != self.name)
            .collect()
    }
}

pub(super) fn of(source: &Arc<Source>) -> Vec<Public> {
    if !source.language.is_parsed() {
        return if is_among(&WORDS.code_extensions, extension(&source.path)) {
            lexical(source)
        } else {
            Vec::new()
        };
    }
    let outline = source.outline();
    let tests = if source.language.traits().has_inline_tests {
        Suite::test_code_of(source)
    } else {
        Vec::new()
    };
    let listed = source.language.listed_exports(source);
    let public = |name: &str, owner, name_span: &Span, span: &Span, is_passed_on| Public {
        source: source.clone(),
        name: name.to_owned(),
        owner,
        name_span: name_span.clone(),
        span: span.clone(),
        is_passed_on,
    };
    let is_open = |definition: &Definition| {
        languages::is_public(source, definition)
            || (!definition.member && listed.iter().any(|(local, _)| *local == definition.name))
    };
    let mut found = Vec::new();
    for definition in outline
        .definitions
        .iter()
        .filter(|own| !tests.iter().any(|test| holds(test, &own.span)))
    {
        let owner = definition
            .member
            .then(|| owner_of(source, definition))
            .flatten();
        let is_in_hidden = owner
            .as_deref()
            .and_then(|owner| outline.definition_of(owner))
            .is_some_and(|owner| !is_open(owner));
        if languages::is_public(source, definition)
            && !is_in_hidden
            && definition.member == owner.is_some()
        {
            found.push(public(
                &definition.name,
                owner,
                &definition.name_span,
                &definition.span,
                false,
            ));
        }
    }
    for (local, name) in &listed {
        let definition = outline
            .definition_of(local)
            .filter(|definition| !definition.member);
        let span = definition.map_or(name.statement().unwrap_or(*name).span(), |definition| {
            definition.span.clone()
        });
        found.push(public(
            name.text(),
            None,
            &name.span(),
            &span,
            outline.import_of(local).is_some(),
        ));
    }
    let is_package = source
        .language
        .package_marker()
        .is_some_and(|marker| source.path.ends_with(marker));
    for import in outline
        .imports
        .iter()
        .filter(|import| import.exported || is_package)
    {
        let own = if let Imported::Name(name) = &import.imported {
            Some(name)
        } else {
            None
        };
        let name = import
            .local
            .as_ref()
            .or(own)
            .filter(|name| own.is_some() && !name.starts_with('_'));
        found.extend(name.map(|name| public(name, None, &import.span, &import.span, true)));
    }
    found
}

fn owner_of(source: &Source, member: &Definition) -> Option<String> {
    let node = source.tree().node(member.node);

    let around = source.outline().definitions.iter().rfind(|outer| {
        outer.node != member.node && holds(&outer.span, &member.span) && outer.span != member.span
    });
    node.language()
        .receiver_type(node)
        .map(str::to_owned)
        .or_else(|| Some(around?.name.clone()))
}

/// With no grammar, a definition is a name after a word such as `def`, and the lines indented under it.
fn lexical(source: &Arc<Source>) -> Vec<Public> {
    let tokens: Vec<_> = source
        .tokens()
        .into_iter()
        .filter(|token| token.role == Role::Name)
        .collect();
    let indent = |line: &Span| {
        source
            .slice(line)
            .find(|c: char| !c.is_whitespace())
            .unwrap_or(usize::MAX)
    };
    let defined = tokens.windows(2).filter_map(|pair| {
        let (word, name) = (&pair[0].span, &pair[1].span);
        let is_definer = is_among(&WORDS.definers, source.slice(word))
            && source.slice(&(word.end..name.start)) == " ";
        let number = source.line_of(name.start);
        let line = source
            .line_span(number)
            .filter(|_| is_definer && !is_among(&WORDS.definers, source.slice(name)))?;
        let is_hidden = words(source.slice(&(line.start..word.start)))
            .any(|word| is_among(&WORDS.hiders, word));
        let body = (number + 1..)
            .map_while(|next| source.line_span(next))
            .take_while(|next| indent(next) > indent(&line));
        (!is_hidden).then(|| Public {
            source: source.clone(),
            name: source.slice(name).to_owned(),
            owner: None,
            name_span: name.clone(),
            span: name.start..body.last().map_or(line.end, |last| last.end),
            is_passed_on: false,
        })
    });
    defined.collect()
}
