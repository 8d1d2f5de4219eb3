//! What a value is for: the style property, utility class, key or variable that it is given to.

use super::{Class, Node, Role, Source, Span};
use crate::languages;
use crate::support::text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Property {
    /// In lower case with hyphens: `border-color`. Empty if the value is given to nothing named.
    pub name: String,
    /// Whether `name` is the prefix of a utility class, such as `bg` or `px`.
    pub is_utility: bool,
    /// The pseudo-classes or utility variants that it is under: `hover`.
    pub states: Vec<String>,
}

impl Property {
    /// The property of the value at `span`.
    pub fn at(source: &Source, span: &Span) -> Self {
        let node = source.tree().smallest_containing(span);
        if source.language.is_style(node) {
            return in_stylesheet(node);
        }

        let string = node
            .ancestors()
            .take(2)
            .find(|outer| outer.role() == Role::Str);
        let before = string
            .and_then(|string| source.text().get(string.start()..span.start))
            .unwrap_or_default();
        in_text(before, source.slice(span)).unwrap_or_else(|| in_code(node))
    }
}

fn sorted<'a>(states: impl Iterator<Item = &'a str>) -> Vec<String> {
    states
        .map(str::to_owned)
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-'
}

fn pseudo_classes(selector: &str) -> impl Iterator<Item = &str> {
    let names = selector
        .split(':')
        .skip(1)
        .filter_map(|rest| rest.split(|c| !is_name_char(c)).next());
    // These choose elements; they are no state of one.
    names.filter(|name| !matches!(*name, "" | "root" | "global" | "deep" | "where" | "is"))
}

/// The property of the declaration around `node`, under the selectors of the rules around that.
fn in_stylesheet(node: Node<'_>) -> Property {
    let declaration = node
        .ancestors()
        .find(|outer| outer.is(Class::StyleDeclaration));
    let name = declaration
        .and_then(|declaration| declaration.named_children().next())
        .map_or("", Node::text);

    let rules = node.ancestors().filter(|outer| outer.is(Class::StyleRule));
    let selectors = rules
        .flat_map(Node::named_children)
        .filter(|part| part.is(Class::StyleSelector));
    let states = sorted(selectors.flat_map(|selector| pseudo_classes(selector.text())));
    Property {
        name: name.to_lowercase(),
        is_utility: false,
        states,
    }
}

/// The nearest key or variable names the property, and the keys around it may be selectors: `'&:hover'`.
fn in_code(node: Node<'_>) -> Property {
    let mut labels = node
        .ancestors()
        .take_while(|outer| outer.role() != Role::Block)
        .filter_map(label);
    let name = labels.next().map(hyphenated).unwrap_or_default();
    Property {
        name,
        is_utility: false,
        states: sorted(labels.flat_map(pseudo_classes)),
    }
}

/// The property of a value inside a string of CSS or of utility classes, from the text `before` it.
fn in_text(before: &str, value: &str) -> Option<Property> {
    if before.is_empty() {
        return None;
    }

    // A colon with a space after it is a declaration's, and no variant's.
    let declaration = before.rsplit([';', '\n']).next()?;
    if !declaration.contains(": ")
        && let Some(utility) =
            utility(&[declaration.rsplit([' ', '"', '\'', '`']).next()?, value].concat())
    {
        return Some(utility);
    }

    let (head, _) = declaration.rsplit_once(':')?;
    let name = head
        .trim_end()
        .rsplit(|c| !is_name_char(c))
        .next()
        .filter(|name| !name.is_empty())?;
    let states = sorted(open_selectors(before).into_iter().flat_map(pseudo_classes));
    Some(Property {
        name: name.to_lowercase(),
        is_utility: false,
        states,
    })
}

/// `hover:bg-[#fff]` as the prefix `bg` in the state `hover`.
fn utility(class: &str) -> Option<Property> {
    let (variants, utility) = class
        .split('[')
        .next()?
        .rsplit_once(':')
        .unwrap_or(("", class));
    let (prefix, _) = utility.trim_start_matches(['-', '!']).split_once('-')?;
    if prefix.is_empty() || !prefix.chars().all(|c| c.is_ascii_lowercase()) {
        return None;
    }

    let states = sorted(variants.split(':').filter(|variant| !variant.is_empty()));
    Some(Property {
        name: prefix.to_owned(),
        is_utility: true,
        states,
    })
}

/// The selectors of the blocks that are still open at the end of `css`. An interpolation has an empty one.
fn open_selectors(css: &str) -> Vec<&str> {
    let mut open = Vec::new();
    for piece in css.split_inclusive(['{', '}']) {
        if piece.ends_with("${") {
            open.push("");
        } else if piece.ends_with('{') {
            open.push(piece.rsplit([';', '\n']).next().unwrap_or_default());
        } else if piece.ends_with('}') {
            open.pop();
        }
    }
    open
}

/// The key, attribute or variable that `node` is the value of.
fn label(node: Node<'_>) -> Option<&str> {
    let sign = node
        .prev_sibling()
        .filter(|sign| matches!(sign.text(), ":" | "=" | ":="))?;
    let is_branch = node.parent()?.role() == Role::Operator && sign.text() == ":";
    let name = languages::target(node.parent()?)
        .or(sign.prev_sibling())
        .filter(|_| !is_branch)?;
    name.string_content().or(name.text().rsplit('.').next())
}

/// `borderColor` and `BORDER_COLOR` as `border-color`.
fn hyphenated(name: &str) -> String {
    let words: Vec<_> = text::split_before(name, |before, c, _| {
        before.is_lowercase() && c.is_uppercase()
    })
    .collect();
    words
        .join("-")
        .replace('_', "-")
        .chars()
        .flat_map(char::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(path: &str, text: &str, value: &str) -> String {
        let at = text.find(value).unwrap();
        let property = Property::at(&Source::new(path, text), &(at..at + value.len()));
        format!(
            "{}{} {}",
            property.name,
            if property.is_utility { "-*" } else { "" },
            property.states.join(",")
        )
    }

    #[test]
    fn wherever_styles_are_written() {
        assert_eq!(
            of("a.scss", "a { &:hover { Border: 1px solid #fff } }", "#fff"),
            "border hover"
        );
        assert_eq!(
            of(
                "a.tsx",
                "x = { '&:focus': { borderColor: a ? b : '#fff' } }",
                "'#fff'"
            ),
            "border-color focus"
        );
        assert_eq!(of("a.tsx", "<a fill='#fff' />", "#fff"), "fill ");
        assert_eq!(
            of("a.tsx", "<a className='m-1 hover:bg-[#fff]' />", "#fff"),
            "bg-* hover"
        );
        assert_eq!(
            of(
                "a.ts",
                "css`top: ${a};\n&:hover { border-top: 1px solid #fff; }`",
                "#fff"
            ),
            "border-top hover"
        );
        assert_eq!(of("a.py", "TEXT_COLOR = '#fff'", "'#fff'"), "text-color ");
        assert_eq!(of("a.py", "f('#fff')", "'#fff'"), " ");
    }
}
