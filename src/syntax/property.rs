//! What a value is for: the style property, utility class, key or variable that it is given to.

use super::{Class, Node, Role, Source, Span};
use crate::languages;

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
            let name = node.ancestors().find(|n| n.is(Class::StyleDeclaration)).and_then(|n| n.named_children().next());
            let selectors = node
                .ancestors()
                .filter(|n| n.is(Class::StyleRule))
                .flat_map(Node::named_children)
                .filter(|n| n.is(Class::StyleSelector));
            let states = sorted(selectors.flat_map(|selector| pseudo_classes(selector.text())));
            return Self {
                name: name.map_or_else(String::new, |name| name.text().to_lowercase()),
                is_utility: false,
                states,
            };
        }
        let string = node.ancestors().take(2).find(|n| n.role() == Role::Str);
        let before = string.and_then(|string| source.text().get(string.start()..span.start)).unwrap_or_default();
        in_text(before, source.slice(span)).unwrap_or_else(|| {
            let mut names = node.ancestors().take_while(|n| n.role() != Role::Block).filter_map(label);
            let name = names.next().map(hyphenated).unwrap_or_default();
            Self { name, is_utility: false, states: sorted(names.flat_map(pseudo_classes)) }
        })
    }
}

fn sorted<'a>(states: impl Iterator<Item = &'a str>) -> Vec<String> {
    states.map(str::to_owned).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-'
}

fn pseudo_classes(selector: &str) -> impl Iterator<Item = &str> {
    let names = selector.split(':').skip(1).filter_map(|rest| rest.split(|c| !is_name_char(c)).next());
    // These choose elements; they are no state of one.
    names.filter(|name| !matches!(*name, "" | "root" | "global" | "deep" | "where" | "is"))
}

/// The property of a value inside a string of CSS or of utility classes, from the text `before` it.
fn in_text(before: &str, value: &str) -> Option<Property> {
    let declaration = before.rsplit([';', '\n']).next()?;
    let class = [declaration.rsplit([' ', '"', '\'', '`']).next()?, value].concat();
    let (variants, utility) = class.split('[').next()?.rsplit_once(':').unwrap_or(("", &class));
    let prefix = utility.trim_start_matches(['-', '!']).split_once('-').map(|(prefix, _)| prefix);
    if let Some(prefix) = prefix.filter(|prefix| {
        !declaration.contains(": ") && !prefix.is_empty() && prefix.chars().all(|c| c.is_ascii_lowercase())
    }) {
        let states = sorted(variants.split(':').filter(|variant| !variant.is_empty()));
        return (!before.is_empty()).then(|| Property { name: prefix.to_owned(), is_utility: true, states });
    }
    let name = declaration
        .rsplit_once(':')?
        .0
        .trim_end()
        .rsplit(|c| !is_name_char(c))
        .next()
        .filter(|name| !name.is_empty())?;
    let mut open = Vec::new();
    for piece in before.split_inclusive(['{', '}']) {
        if piece.ends_with('{') {
            open.push(
                piece.rsplit([';', '\n']).next().filter(|selector| !selector.ends_with("${")).unwrap_or_default(),
            );
        } else if piece.ends_with('}') {
            open.pop();
        }
    }
    Some(Property {
        name: name.to_lowercase(),
        is_utility: false,
        states: sorted(open.into_iter().flat_map(pseudo_classes)),
    })
}

/// The key, attribute or variable that `node` is the value of.
fn label(node: Node<'_>) -> Option<&str> {
    let sign = node.prev_sibling().filter(|sign| matches!(sign.text(), ":" | "=" | ":="))?;
    let is_branch = node.parent()?.role() == Role::Operator && sign.text() == ":";
    let name = languages::target(node.parent()?).or(sign.prev_sibling()).filter(|_| !is_branch)?;
    name.string_content().or(name.text().rsplit('.').next())
}

/// `borderColor` and `BORDER_COLOR` as `border-color`.
fn hyphenated(name: &str) -> String {
    let mut out = String::new();
    let mut after_lower = false;
    for c in name.chars() {
        if c.is_uppercase() && after_lower {
            out.push('-');
        }
        after_lower = c.is_lowercase();
        out.extend((if c == '_' { '-' } else { c }).to_lowercase());
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(path: &str, text: &str, value: &str) -> String {
        let at = text.find(value).unwrap();
        let property = Property::at(&Source::new(path, text), &(at..at + value.len()));
        format!("{}{} {}", property.name, if property.is_utility { "-*" } else { "" }, property.states.join(","))
    }

    #[test]
    fn wherever_styles_are_written() {
        assert_eq!(of("a.scss", "a { &:hover { Border: 1px solid #fff } }", "#fff"), "border hover");
        assert_eq!(of("a.tsx", "x = { '&:focus': { borderColor: a ? b : '#fff' } }", "'#fff'"), "border-color focus");
        assert_eq!(of("a.tsx", "<a fill='#fff' />", "#fff"), "fill ");
        assert_eq!(of("a.tsx", "<a className='m-1 hover:bg-[#fff]' />", "#fff"), "bg-* hover");
        assert_eq!(of("a.ts", "css`top: ${a};\n&:hover { border-top: 1px solid #fff; }`", "#fff"), "border-top hover");
        assert_eq!(of("a.py", "TEXT_COLOR = '#fff'", "'#fff'"), "text-color ");
        assert_eq!(of("a.py", "f('#fff')", "'#fff'"), " ");
    }
}
