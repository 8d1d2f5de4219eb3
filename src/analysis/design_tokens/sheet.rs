//! Custom properties and Sass and Less variables, each with the theme or component that it is for.

use super::data::DATA;
use super::declaration::{Declaration, Force, Scope};
use crate::languages::StylePart;
use crate::languages::styles::{self, prelude, rules_around};
use crate::support::word_list::kebab;
use crate::support::{paths, text};
use crate::syntax::{Node, Role, Source};

/// Nested selector lists multiply; past this many combinations the rest add nothing.
const MAX_SCOPES: usize = 16;

pub(super) fn is_module(path: &str) -> bool {
    paths::file_name(path).contains(".module.")
}

fn is_variable(name: &str) -> bool {
    name.starts_with("--") || (name.starts_with(['$', '@']) && !name.starts_with("@{"))
}

/// Whether the text may declare a variable. Most sheets do not, and need no parsing.
fn may_declare(text: &str) -> bool {
    let ends_in_variable = |before: &str| {
        let before = before.trim_end();
        let name = before
            .rsplit(|c: char| !text::is_word_char(c) && !"-@".contains(c))
            .next()
            .unwrap_or_default();
        is_variable(name) || before.ends_with('}')
    };
    text.contains("@property")
        || text.contains("@function")
        || text.split(':').any(ends_in_variable)
}

fn name_of<'a>(statement: Node<'a>) -> &'a str {
    statement.named_children().next().map_or("", Node::text)
}

fn style_declarations(source: &Source) -> impl Iterator<Item = Node<'_>> {
    let nodes = source.tree().root().descendants();
    nodes.filter(|node| StylePart::Declaration.is(*node) && source.language.is_style(*node))
}

/// How many of a sheet's declarations set variables, and how many style something.
pub(super) fn count_declarations(source: &Source) -> (usize, usize) {
    let names = style_declarations(source)
        .map(name_of)
        .filter(|name| *name != "color-scheme");
    let (variables, styles): (Vec<_>, Vec<_>) = names.partition(|name| is_variable(name));
    (variables.len(), styles.len())
}

pub(super) fn read(source: &Source) -> Vec<Declaration> {
    let text = source.text();
    if (source.language.embeds_styles() && !text.contains("<style")) || !may_declare(text) {
        return Vec::new();
    }

    let sheet = Sheet {
        is_private: is_module(&source.path) || styles::scopes_its_styles(source),
        has_root: text.contains(":root"),
    };

    let mut found = Vec::new();
    // Neighbours share a block, whose scopes are worked out once.
    let mut last: Option<(Option<Node<'_>>, Vec<Scope>)> = None;
    for node in style_declarations(source) {
        let value = node
            .named_children()
            .find(|part| StylePart::Value.is(*part))
            .map(without_comments);
        let mut one = Declaration::new(
            name_of(node).to_owned(),
            Some(value.unwrap_or_default()),
            node.span(),
        );
        if node.named_children().any(|part| part.text() == "!default") {
            one.force = Force::Default;
        }

        if let Some(name) = registered_name(node) {
            found.push(Declaration {
                name: name.to_owned(),
                force: Force::Default,
                ..one
            });
        } else if one.is_custom_property() {
            let known = last.take().filter(|(block, _)| *block == node.parent());
            let (_, scopes) =
                last.insert(known.unwrap_or_else(|| (node.parent(), sheet.scopes(node))));
            found.extend(scopes.iter().map(|scope| Declaration {
                scope: scope.clone(),
                ..one.clone()
            }));
        } else if is_variable(&one.name) {
            found.push(Declaration {
                scope: lexical_scope(node),
                ..one
            });
        }
    }

    for rule in source
        .tree()
        .root()
        .descendants()
        .filter(|node| styles::is_at_rule(*node))
    {
        match name_of(rule) {
            "@use" | "@forward" => found.extend(configured(rule)),
            "@function" => found.extend(function(rule)),
            _ => {}
        }
    }
    found
}

/// The name under which a Sass function is declared, so that it is found as a variable is.
pub(super) fn function_name(name: &str) -> String {
    format!("${}()", name.to_ascii_lowercase())
}

/// A Sass function that returns one expression, perhaps after checking its arguments.
fn function(rule: Node<'_>) -> Option<Declaration> {
    let (name, parameters) = rule
        .named_children()
        .nth(1)?
        .text()
        .strip_suffix(')')?
        .split_once('(')?;
    let returns = rule
        .descendants()
        .filter(|node| styles::is_at_rule(*node) && name_of(*node) == "@return");
    let mut results = returns
        .map(|node| {
            without_comments(node)["@return".len()..]
                .trim_matches([' ', ';'])
                .to_owned()
        })
        .filter(|result| result != "null");
    let is_simple = !rule
        .descendants()
        .any(|node| StylePart::Declaration.is(node));
    let result = results
        .next()
        .filter(|_| is_simple && results.next().is_none());
    Some(Declaration {
        parameters: Some(parameters.to_owned()),
        ..Declaration::new(function_name(name), result, rule.span())
    })
}

/// The variables that a rule such as `@use 'theme' with ($gap: 4px)` sets.
fn configured(rule: Node<'_>) -> Vec<Declaration> {
    let list = rule
        .descendants()
        .find(|node| node.role() == Role::Arguments);
    let items = list.into_iter().flat_map(Node::children).skip(1);
    let items: Vec<_> = items.filter(|part| part.role() != Role::Comment).collect();
    let setting = |item: &[Node<'_>]| {
        let [name, _colon, value @ ..] = item else {
            return None;
        };
        let value: Vec<_> = value
            .iter()
            .filter(|part| !styles::is_important(**part))
            .collect();
        let (start, end) = (value.first()?.start(), value.last()?.end());
        let text = text::squeeze(&rule.text()[start - rule.start()..end - rule.start()]);
        Some(Declaration {
            force: Force::Configured,
            ..Declaration::new(name.text().to_owned(), Some(text), name.start()..end)
        })
    };
    items
        .split(|part| matches!(part.text(), "," | ")"))
        .filter_map(setting)
        .collect()
}

fn without_comments(value: Node<'_>) -> String {
    let mut text = value.text().to_owned();
    for comment in value
        .descendants()
        .filter(|node| node.role() == Role::Comment)
    {
        let span = comment.start() - value.start()..comment.end() - value.start();
        text.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    text::squeeze(&text)
}

/// The custom property whose `@property` rule has this `initial-value`.
fn registered_name<'a>(declaration: Node<'a>) -> Option<&'a str> {
    let rule = declaration
        .parent()?
        .parent()
        .filter(|_| name_of(declaration) == "initial-value")?;
    rule.named_children()
        .nth(1)
        .map(Node::text)
        .filter(|_| name_of(rule) == "@property")
}

/// A Sass or Less variable is seen only inside its block.
fn lexical_scope(declaration: Node<'_>) -> Scope {
    let is_global = declaration
        .named_children()
        .any(|part| part.text() == "!global");
    let Some(rule) = rules_around(declaration).next() else {
        return Scope::default();
    };
    let is_conditional = is_global || matches!(name_of(rule), "@if" | "@else");
    let block = declaration.parent().map(Node::span).filter(|_| !is_global);
    Scope {
        theme: None,
        owner: (!is_conditional).then(|| prelude(rule)),
        is_conditional,
        block,
    }
}

struct Sheet {
    /// Whether its classes are renamed by the build, so that none can be a page's theme.
    is_private: bool,
    /// Whether it sets the page's tokens, so that a class beside them which sets only tokens is a theme.
    has_root: bool,
}

impl Sheet {
    /// One scope for each selector that a custom property is set under.
    fn scopes(&self, declaration: Node<'_>) -> Vec<Scope> {
        let block = declaration.parent();
        let styles = |node: Node<'_>| {
            StylePart::Declaration.is(node)
                && !is_variable(name_of(node))
                && name_of(node) != "color-scheme"
        };
        let sets_only_variables = !block.into_iter().flat_map(Node::named_children).any(styles);
        let mut scopes = vec![Scope {
            block: block.map(Node::span),
            ..Scope::default()
        }];
        for rule in rules_around(declaration)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            let prelude = prelude(rule);
            if styles::is_at_rule(rule) {
                scopes
                    .iter_mut()
                    .for_each(|scope| narrow_by_at_rule(scope, &prelude));
                continue;
            }
            let selectors = alternatives(&prelude);
            let pairs = scopes
                .iter()
                .flat_map(|scope| selectors.iter().map(move |selector| (scope, selector)));
            let narrowed = pairs
                .map(|(scope, selector)| self.narrow(scope.clone(), selector, sets_only_variables));
            scopes = narrowed.take(MAX_SCOPES).collect();
            scopes.dedup();
        }
        scopes
    }

    /// Adds each simple selector of `selector` to the scope, as a theme or as a component.
    fn narrow(
        &self,
        mut scope: Scope,
        (selector, is_global): &(String, bool),
        sets_only_variables: bool,
    ) -> Scope {
        let is_alone = scope.owner.is_none() && simple_selectors(selector).count() == 1;
        let may_be_block_of_tokens = is_alone && sets_only_variables;

        for compound in selector.split([' ', '>', '+', '~']) {
            let is_on_root =
                simple_selectors(compound).any(|simple| simple != "*" && DATA.roots.has(simple));
            for simple in simple_selectors(compound)
                .filter(|simple| *simple != "&" && !DATA.roots.has(simple))
            {
                // Any class or attribute of the root switches a theme, whatever it is called: `html.sea`.
                let is_switch = is_on_root && simple.starts_with(['.', '[']);
                let is_theme = is_switch
                    || (self.keeps_its_name(simple, *is_global)
                        && (is_theme_name(simple)
                            || (may_be_block_of_tokens && self.may_name_theme(simple))));
                append(
                    if is_theme {
                        &mut scope.theme
                    } else {
                        &mut scope.owner
                    },
                    simple,
                );
            }
        }
        scope
    }

    /// Whether a selector is an attribute, or a class that the build does not rename.
    fn keeps_its_name(&self, simple: &str, is_global: bool) -> bool {
        simple.starts_with('[') || (simple.starts_with('.') && (is_global || !self.is_private))
    }

    /// Whether a lone selector that sets only variables is more likely a theme than a component.
    fn may_name_theme(&self, simple: &str) -> bool {
        !is_component_name(simple)
            && (DATA.theme_words.occur_in(simple) || simple.starts_with("[data-") || self.has_root)
    }
}

fn append(list: &mut Option<String>, item: &str) {
    *list = Some(
        list.take()
            .map_or_else(|| item.to_owned(), |list| format!("{list} {item}")),
    );
}

/// Whether a name says "theme" and nothing else, as `.dark-mode` and `[data-theme=sea]` do.
fn is_theme_name(name: &str) -> bool {
    let name = name.split('=').next().unwrap_or_default();
    let is_known = |word: &str| DATA.theme_words.has(word) || DATA.theme_fillers.has(word);
    DATA.theme_words.occur_in(name) && kebab(name).split('-').all(is_known)
}

/// Whether a selector names a part of a page, as `.card`, `.nav-dark` and `[data-slot=tabs]` do.
pub(super) fn is_component_name(selector: &str) -> bool {
    let name = kebab(selector);
    let mut words = name.split('-').filter(|word| *word != "data").peekable();
    let is_part = |word: &str| {
        DATA.component_words.has(word) || DATA.component_words.has(word.trim_end_matches('s'))
    };
    !words
        .peek()
        .is_some_and(|first| DATA.theme_words.has(first))
        && words.any(is_part)
}

/// The selectors of the rules around an offset of a sheet.
pub(super) fn selectors_around(source: &Source, offset: usize) -> Vec<String> {
    rules_around(source.tree().smallest_containing(&(offset..offset)))
        .map(prelude)
        .collect()
}

fn narrow_by_at_rule(scope: &mut Scope, prelude: &str) {
    let (keyword, parameters) = prelude.split_at(prelude.find([' ', '(']).unwrap_or(prelude.len()));
    let name = parameters.trim().split('(').next().unwrap_or_default();
    let mut features = parameters
        .split(['(', ')'])
        .map(|feature| feature.replace(' ', "").replace(':', ": "));
    let chooses_theme = |feature: &String| {
        DATA.theme_queries
            .has(feature.split(':').next().unwrap_or_default())
    };
    match (keyword, features.find(chooses_theme)) {
        ("@theme" | "@layer" | "@at-root", _) => {}
        ("@media", Some(feature)) => append(&mut scope.theme, &feature),
        ("@mixin" | "@include" | "@variant", _) if DATA.theme_words.occur_in(name) => {
            append(&mut scope.theme, name)
        }
        ("@mixin" | "@utility" | "@keyframes" | "@scope", _) => append(&mut scope.owner, name),
        _ => scope.is_conditional = true,
    }
}

/// The selectors of a list, without quotes, negations and wrappers, and whether each is `:global`.
fn alternatives(list: &str) -> Vec<(String, bool)> {
    let mut list = list.replace(['"', '\''], "").replace(" = ", "=");
    while let Some((start, length)) = list
        .find(":not(")
        .and_then(|at| Some((at, list[at..].find(')')?)))
    {
        list.replace_range(start..=start + length, "");
    }
    let unwrapped = |selector: &str| {
        let wrappers = [":global", ":where", ":is", ":host-context", "(", ")"];
        let bare = wrappers
            .iter()
            .fold(selector.replace("~=", "="), |selector, wrapper| {
                selector.replace(wrapper, "")
            });
        (bare.trim().to_owned(), selector.contains(":global"))
    };
    list.split(',').map(unwrapped).collect()
}

/// `html.dark[dir=rtl]` as `html`, `.dark` and `[dir=rtl]`.
fn simple_selectors(compound: &str) -> impl Iterator<Item = &str> {
    let mut rest = compound;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?.len_utf8();
        let end = match rest.strip_prefix('[') {
            Some(attribute) => attribute.find(']').map(|at| at + 2),
            None => rest[first..]
                .find(['.', '[', ':', '#', ' '])
                .map(|at| at + first),
        };
        let simple;
        (simple, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(simple)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scope(path: &str, text: &str) -> String {
        let scope = read(&Source::new(path, text)).pop().unwrap().scope;
        match (scope.is_conditional, scope.owner, scope.theme) {
            (true, ..) => "conditional".into(),
            (_, Some(owner), theme) => format!("in {owner} {}", theme.unwrap_or_default())
                .trim()
                .into(),
            (_, None, theme) => theme.unwrap_or("root".into()),
        }
    }

    #[test]
    fn themes_are_told_from_components_and_conditions() {
        for (text, expected) in [
            ("@layer base { :where(html) { --a: 0 } }", "root"),
            ("@property --a { syntax: '*'; initial-value: 0 }", "root"),
            ("html.sea { --a: 0; color: red }", ".sea"),
            (":root[data-skin=\"sea\"] { --a: 0 }", "[data-skin=sea]"),
            (".dark-mode { --a: 0; color: red }", ".dark-mode"),
            (".theme-sea { --a: 0 }", ".theme-sea"),
            (":root { --a: 1 } .sea { --a: 0 }", ".sea"),
            (
                "@media (prefers-color-scheme:dark) { :root:not(.light) { --a: 0 } }",
                "prefers-color-scheme: dark",
            ),
            ("@mixin dark-theme { --a: 0 }", "dark-theme"),
            (
                "@media (min-width: 40em) { :root { --a: 0 } }",
                "conditional",
            ),
            (".card { --a: 0 }", "in .card"),
            (":root { --a: 1 } .card { --a: 0 }", "in .card"),
            (
                ":root { --a: 1 } .promoTiles--dark { --a: 0 }",
                "in .promoTiles--dark",
            ),
            (
                ":root { --a: 1 } [data-slot=menu] { --a: 0 }",
                "in [data-slot=menu]",
            ),
            (".theme-editor { --a: 0 }", ".theme-editor"),
            (".navbar-dark { --a: 0; color: red }", "in .navbar-dark"),
            (".dark .card { --a: 0 }", "in .card .dark"),
            (".card[data-size=s] { --a: 0 }", "in .card [data-size=s]"),
            (
                ".app { top: 0; &.theme--dark { --a: 0 } }",
                "in .app .theme--dark",
            ),
        ] {
            assert_eq!(scope("a.scss", text), expected, "{text}");
        }
    }

    #[test]
    fn a_class_of_a_scoped_sheet_is_no_theme() {
        assert_eq!(scope("a.module.css", ".dark { --a: 0 }"), "in .dark");
        assert_eq!(
            scope("a.svelte", "<style>:global(.dark) { --a: 0 }</style>"),
            ".dark"
        );
    }
}
