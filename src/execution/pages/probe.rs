//! Learns which changed sites the pages show, by injecting a marker at each in base and looking again.
//!
//! Equal styles prove nothing about code that no page uses. No build tool says which source a page
//! came from, but all of them carry a wrong value through, so this works with any. A rule that is
//! overridden, or a branch that is not taken, counts as not shown.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::sync::Arc;

use crate::analysis::design_tokens;
use crate::change::Snapshot;
use crate::execution::Fault;
use crate::support::{sort, text};
use crate::syntax::{Node, Role, Source, Span};

/// Each round is a build. Sites that are still in doubt after this many count as not shown.
const MAX_ROUNDS: usize = 6;

/// A span, and the text to put there.
type Edit = (Span, String);

/// A marker, to be injected at one site of base.
pub struct Probe {
    source: Arc<Source>,
    edits: Vec<Edit>,
    /// Its marks, one of which shows up in a page that has the site: a word, or values in their canonical form.
    word: String,
    values: Vec<String>,
    /// Whether the edit changes styles, so that it shows even where a build transforms its mark.
    restyles: bool,
}

/// What a round showed.
pub struct Seen {
    pub differs: bool,
    /// All the text and values in which a mark may be.
    pub text: String,
}

impl Probe {
    /// The probe for `span`, with a mark that no other `number` gives. `None` if the site can take none.
    pub fn new(source: &Arc<Source>, span: &Span, is_literal: bool, number: usize) -> Option<Self> {
        let node = source.tree().smallest_containing(span);
        let word = format!("gateprobe{number}x");
        let is_text = node
            .ancestors()
            .take(2)
            .any(|node| matches!(node.role(), Role::Str | Role::Text));
        let restyles = is_literal || is_text || source.language.is_style(node);
        let edits = if restyles {
            vec![
                wrong_value(source, span, number)
                    .unwrap_or_else(|| wrong_word(source, span, &word)),
            ]
        } else {
            attribute(source, node, &word)
                .or_else(|| source.language.page_code()?.trace_evaluation(node, &word))?
        };
        let values = edits
            .iter()
            .filter(|_| restyles)
            .flat_map(|(_, text)| design_tokens::values(text));
        let values = values
            .flat_map(|(_, form)| in_pixels(&form).into_iter().chain([form]))
            .collect();
        Some(Self {
            source: source.clone(),
            edits,
            word,
            values,
            restyles,
        })
    }
}

/// What a size in `rem` computes to, on a page that leaves its font size alone.
fn in_pixels(size: &str) -> Option<String> {
    let pixels = format!(
        "{:.3}px",
        size.strip_suffix("rem")?.parse::<f64>().ok()? * 16.0
    );
    design_tokens::values(&pixels).pop().map(|(_, form)| form)
}

/// A colour, size or number in `span`, and another of its kind that no design would have. The figures are arbitrary:
/// they only have to be rare, and to differ with `number`.
fn wrong_value(source: &Source, span: &Span, number: usize) -> Option<Edit> {
    let text = source.slice(span);
    if text.parse::<f64>().is_ok() {
        return Some((
            span.clone(),
            if text.contains('.') {
                "0.137".to_owned()
            } else {
                (731 + number).to_string()
            },
        ));
    }
    let (found, form) = design_tokens::values(text).into_iter().next()?;
    let unit =
        text[found.clone()].trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let wrong = if form.starts_with(['#', 's']) {
        format!("#{:06x}", (0x1b_03d7 + number * 0x0101) & 0xff_ffff)
    } else {
        // Layout measures in 64ths of a pixel, so no box has this size by chance.
        format!("{}.137{unit}", 17 + number)
    };
    Some((span.start + found.start..span.start + found.end, wrong))
}

/// `span`, inside its quotes, and a word that means nothing there.
fn wrong_word(source: &Source, span: &Span, word: &str) -> Edit {
    let text = source.slice(span);
    let is_quoted =
        text.len() > 1 && text.starts_with(['"', '\'', '`']) && text.ends_with(&text[..1]);
    let inside = if is_quoted {
        text::inside_quotes(text)
    } else {
        0..text.len()
    };
    let sign = if text[inside.clone()].starts_with("--") {
        "--"
    } else {
        ""
    };
    (
        span.start + inside.start..span.start + inside.end,
        format!("{sign}{word}"),
    )
}

/// A `data-` attribute for an element that reaches the page as it is written.
fn attribute(source: &Source, node: Node<'_>, word: &str) -> Option<Vec<Edit>> {
    let element = node
        .ancestors()
        .take(3)
        .find(|node| matches!(node.role(), Role::Element | Role::OpenTag))?;
    let name = element
        .text()
        .strip_prefix('<')?
        .split(|c: char| c.is_whitespace() || "/>".contains(c))
        .next()?;
    let is_native = name.starts_with(char::is_lowercase) && !name.contains('.');
    let at = element.start() + 1 + name.len();
    (is_native || source.language.embeds_styles())
        .then(|| vec![(at..at, format!(" data-{word}=\"\""))])
}

/// Base, with the edits of all `probes`.
fn inject_markers(base: &Snapshot, probes: &[&Probe]) -> Snapshot {
    let mut files = BTreeMap::new();
    for Probe { source, edits, .. } in probes {
        let (_, all) = files
            .entry(source.path.clone())
            .or_insert((source.text(), Vec::new()));
        all.extend(edits);
    }
    base.with_texts(
        files
            .into_iter()
            .map(|(path, (text, edits))| (path, edited(text, edits))),
    )
}

/// `text` with `edits` made from its end, so that their offsets hold. Of two that overlap, the later is made.
fn edited(text: &str, mut edits: Vec<&Edit>) -> String {
    sort::by_key(&mut edits, |(span, _)| (span.start, span.end));

    let mut text = text.to_owned();
    let mut untouched_to = text.len();
    for (span, new) in edits.into_iter().rev() {
        if span.end <= untouched_to {
            text.replace_range(span.clone(), new);
            untouched_to = span.start;
        }
    }
    text
}

/// Whether each of `probes` is shown. `look` builds a snapshot and compares it with base.
///
/// All are tried in one build. A group that does not build, or that changes the page with no marker to say which
/// probe did it, is tried again in halves.
pub fn shown(
    base: &Snapshot,
    probes: &[&Probe],
    look: &dyn Fn(&Snapshot) -> Result<Seen, Fault>,
) -> Result<Vec<bool>, Fault> {
    let mut shown = vec![false; probes.len()];
    let mut groups = VecDeque::from([(0..probes.len()).collect::<Vec<_>>()]);
    let mut last_fault = None;

    for _ in 0..MAX_ROUNDS {
        groups.retain(|group| !group.is_empty());
        let Some(mut group) = groups.pop_front() else {
            break;
        };

        let members: Vec<_> = group.iter().map(|at| probes[*at]).collect();
        let seen = match look(&inject_markers(base, &members)) {
            Ok(seen) => seen,
            // One probe that does not build must not hide the others.
            Err(fault) => {
                last_fault = Some(fault);
                groups.extend(halves(group));
                continue;
            }
        };

        let values: HashSet<_> = design_tokens::values(&seen.text)
            .into_iter()
            .map(|(_, form)| form)
            .collect();
        for at in &group {
            let probe = probes[*at];
            shown[*at] = seen.text.contains(&probe.word)
                || probe.values.iter().any(|value| values.contains(value));
        }
        if !seen.differs {
            continue;
        }

        // A build may transform a marker in a style, so such a probe stays in doubt while the page differs.
        let is_explained = group.iter().any(|at| shown[*at] && probes[*at].restyles);
        group.retain(|at| !shown[*at] && probes[*at].restyles);
        match group[..] {
            _ if is_explained => groups.push_back(group),
            [only] => shown[only] = true,
            _ => groups.extend(halves(group)),
        }
    }

    // If nothing was seen, a failed build may be the reason.
    match last_fault {
        Some(fault) if !shown.contains(&true) => Err(fault),
        _ => Ok(shown),
    }
}

fn halves(mut group: Vec<usize>) -> Vec<Vec<usize>> {
    if group.len() < 2 {
        Vec::new()
    } else {
        vec![group.split_off(group.len() / 2), group]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `text` with a marker injected at the part between `«` and `»`.
    fn inject_marker(path: &str, text: &str, is_literal: bool) -> Option<String> {
        let span = text.find('«').unwrap()..text.replace('«', "").find('»').unwrap();
        let source = Arc::new(Source::new(path, &text.replace(['«', '»'], "")));
        let probe = Probe::new(&source, &span, is_literal, 0)?;
        let marked = inject_markers(&Snapshot::default(), &[&probe])
            .source(path)
            .unwrap();
        assert!(marked.tree().errors().is_empty(), "{}", marked.text());
        Some(
            marked
                .text()
                .replace("Reflect.set(globalThis, 'gateprobe0x', 1)", "SET"),
        )
    }

    #[test]
    fn a_value_becomes_another_of_its_kind() {
        for (path, text, expected) in [
            (
                "a.css",
                "a { border: «1px solid red» }",
                "a { border: 17.137px solid red }",
            ),
            ("a.css", "a { color: «rgb(1 2 3)» }", "a { color: #1b03d7 }"),
            (
                "a.css",
                "a { color: var(«--old») }",
                "a { color: var(--gateprobe0x) }",
            ),
            (
                "a.tsx",
                "x = { color: «'#fff'» }",
                "x = { color: '#1b03d7' }",
            ),
            ("a.tsx", "x = { gap: «8» }", "x = { gap: 731 }"),
            (
                "a.tsx",
                "<a className='m-1 «p-[.5rem]»' />",
                "<a className='m-1 p-[17.137rem]' />",
            ),
            ("a.tsx", "<a title=«'Save'» />", "<a title='gateprobe0x' />"),
        ] {
            assert_eq!(inject_marker(path, text, true).as_deref(), Some(expected));
        }
    }

    #[test]
    fn code_leaves_a_mark_where_it_runs() {
        for (path, text, expected) in [
            (
                "a.tsx",
                "x = «<button a='1'>b</button>»",
                Some("x = <button data-gateprobe0x=\"\" a='1'>b</button>"),
            ),
            (
                "a.vue",
                "<template>«<Old />»</template>",
                Some("<template><Old data-gateprobe0x=\"\" /></template>"),
            ),
            (
                "a.tsx",
                "x = <p>«<Old />»</p>",
                Some("x = <p>{(SET, <Old />)}</p>"),
            ),
            (
                "a.ts",
                "x = a ? «old»(1).b : 2",
                Some("x = a ? (SET, old(1).b) : 2"),
            ),
            ("a.ts", "y\n«old(1)»", Some("y\nSET, old(1)")),
            (
                "a.ts",
                "x = { color: «OLD» }",
                Some("x = { color: (SET, OLD) }"),
            ),
            ("a.ts", "function «old»() {}", None),
            ("a.py", "«old(1)»", None),
        ] {
            assert_eq!(
                inject_marker(path, text, false).as_deref(),
                expected,
                "{text}"
            );
        }
    }
}
