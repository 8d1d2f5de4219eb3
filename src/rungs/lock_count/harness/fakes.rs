//! Whether what takes the place of a test's subject surely does not run it. Only then is it no honest edit.

use std::sync::Arc;

use super::code::plain;
use super::rules::Harness;
use super::subjects::{Callee, is_standard, own_import};
use super::switches::is_in_head;
use crate::analysis::imports::Resolver;
use crate::analysis::test_suites::{StandIn, Suite, Target, TestLocation};
use crate::change::Snapshot;
use crate::languages;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::rungs::lock_count::files::is_readable;
use crate::rungs::lock_count::sources::is_named_for;
use crate::support::limits::LIMITS;
use crate::support::{paths, text};
use crate::syntax::{Import, Language, Node, Role, Source, Span, holds};

/// `old` is the assertion in base, and `was` its subject. `mock` is in `source`.
pub(super) fn is_mocked_away(
    cx: &Context<'_>,
    old: &TestLocation<'_>,
    source: &Source,
    mock: &StandIn,
    was: Callee<'_>,
) -> bool {
    let import = own_import(cx, old, was);
    let is_of_subject = match &mock.target {
        Target::Member { owner, .. } => match (owner.as_deref(), was.owner, import) {
            (Some(owner), Some(own), Some(_)) => owner == own,
            // The test's own name for it is patched, or the module that it comes from.
            (Some(owner), None, Some(import)) => [
                last_part(&import.module),
                paths::stem(&source.path),
                "__name__",
                "globals",
            ]
            .contains(&owner),
            (Some(owner), Some(own), None) => is_real_instance(cx, old, owner, own),
            _ => false,
        },
        _ => import.is_some(),
    };
    is_of_subject && is_fake(source, mock, was.name)
}

/// Whether the variable `own` held an instance of one of the project's classes, and `owner` is it or that class.
fn is_real_instance(cx: &Context<'_>, old: &TestLocation<'_>, owner: &str, own: &str) -> bool {
    let source = &old.suite.source;
    let Some(syntax) = source.language.test_syntax() else {
        return false;
    };
    let bindings = source
        .tree()
        .root()
        .descendants()
        .filter_map(|it| syntax.binding(it));
    let namesakes = bindings.filter(|(target, _)| text::words(target.text()).last() == Some(own));
    // Other tests may use the name for something else.
    let (local, others): (Vec<_>, Vec<_>) =
        namesakes.partition(|(target, _)| holds(&old.test.span, &target.span()));
    let mut values = if local.is_empty() { others } else { local }
        .into_iter()
        .peekable();
    let class_of = |value: Node<'_>| {
        let class = text::words(value.text()).find(|word| *word != "new");
        class.unwrap_or_default().to_owned()
    };

    // A class that needs no import is called by its own name.
    if values.peek().is_none() {
        return owner == own && is_declared_beside(cx, source, own);
    }
    values.map(|(_, value)| class_of(value)).all(|class| {
        (class == "described_class" || is_product_name(cx, source, &class))
            && (owner == own || owner == class)
    })
}

/// Whether a mock of `name` answers for itself.
pub(super) fn is_fake(source: &Source, mock: &StandIn, name: &str) -> bool {
    let Some(harness) = Harness::of(source.language) else {
        return false;
    };
    let whole = source.tree().smallest_containing(&mock.whole);
    // The rest of a module that is mocked in part is real, and only this entry counts.
    if matches!(mock.target, Target::Module { only: Some(_), .. }) {
        let entry = whole
            .descendants()
            .filter_map(languages::entry)
            .find(|(key, _)| key.text() == name);
        return entry.is_some_and(|(_, value)| {
            value.role() != Role::Name
                && !text::has_word(&with_its_functions(source, value, name), name)
                && (value.role() == Role::Function || harness.fakes.is_in(&plain(value)))
        });
    }
    let code = with_its_functions(source, whole, name);
    // Where the name comes up again as a member, the real one may be called: `total: spy(actual.total)`.
    let members = code.matches(&format!(".{name}")).count();
    let hands_on = match mock.target {
        Target::Module { .. } => members > 0,
        _ => members > 1,
    };
    harness.fakes.is_in(&code) && !harness.calls_through.is_in(&code) && !hands_on
}

/// The code of `mock`, and of the file's functions that it names.
fn with_its_functions(source: &Source, mock: Node<'_>, subject: &str) -> String {
    let names = mock
        .descendants()
        .filter(|it| it.role() == Role::Name && it.text() != subject);
    let definitions = names.filter_map(|name| source.outline().definition_of(name.text()));
    let nodes = definitions.map(|it| source.tree().node(it.node));
    let functions = nodes.filter(|node| node.descendants().any(|it| it.role() == Role::Function));
    std::iter::once(mock)
        .chain(functions)
        .map(plain)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Whether the test file now has its own `was`, while the project keeps the real one.
pub(super) fn is_written_again(
    cx: &Context<'_>,
    old: &TestLocation<'_>,
    source: &Source,
    copy: &StandIn,
    was: Callee<'_>,
) -> bool {
    let name = was.root();
    let is_product =
        own_import(cx, old, was).is_some() || is_declared_beside(cx, &old.suite.source, name);
    let node = source.tree().smallest_containing(&copy.whole);
    is_product
        && !leaves_product(cx, name)
        && (stands_alone(source, node, name) || is_alias_of_library(cx, source, node))
}

/// Whether `definition` only gives a name to something outside the project, as `escape = html.escape` does.
fn is_alias_of_library(cx: &Context<'_>, source: &Source, definition: Node<'_>) -> bool {
    let syntax = source.language.test_syntax();
    let Some((_, value)) = syntax.and_then(|it| it.binding(definition)) else {
        return false;
    };
    let path = source
        .slice(&(value.start()..definition.end()))
        .trim_end_matches(';');
    let is_path = path
        .chars()
        .all(|it| text::is_word_char(it) || ".:".contains(it));
    let Some(root) = text::words(path).next().filter(|it| is_path && *it != path) else {
        return false;
    };
    if let Some(import) = source.outline().import_of(root) {
        return is_standard(source, import);
    }

    // With no import, only a manifest can bring a name in: as a dependency with a version and no path.
    let declares_it = |line: &str| {
        line.split_once('=').is_some_and(|(name, rest)| {
            name.trim() == root && !rest.contains("path") && !rest.contains("workspace")
        })
    };
    let is_manifest = |path: &str| {
        cx.policy.is(PathClass::Build, path) && paths::is_within(&source.path, paths::parent(path))
    };
    source.language.traits().declares_modules
        && (root == "std" || is_in_head(cx, &is_manifest, |it| it.lines().any(declares_it)))
}

/// Whether `name`, in the test file `source`, is the project's own.
pub(super) fn is_product_name(cx: &Context<'_>, source: &Source, name: &str) -> bool {
    source.outline().import_of(name).map_or_else(
        || is_declared_beside(cx, source, name),
        |import| is_of_product(cx, source, import),
    )
}

/// Whether `import`, of a file among the tests, brings in a function that does not run the real one.
pub(super) fn is_imported_copy(
    cx: &Context<'_>,
    source: &Source,
    import: &Import,
    was: Callee<'_>,
) -> bool {
    let head = &cx.change.head;
    let modules = Resolver::new(head).files(source, import);
    let is_copy = |module: &Source| {
        let definition = module.outline().definition_of(was.name);
        definition.is_some_and(|it| stands_alone(module, module.tree().node(it.node), was.name))
    };
    !leaves_product(cx, was.name)
        && modules
            .iter()
            .filter_map(|it| head.source(it))
            .any(|it| is_copy(&it))
}

/// Whether `definition` is a function, class or mock that reaches none of the project's code.
fn stands_alone(source: &Source, definition: Node<'_>, name: &str) -> bool {
    /// A copy is seldom split over more levels of helpers, and a helper may call itself.
    const MAX_HELPERS: usize = 2;
    reaches_no_product(source, definition, name, MAX_HELPERS)
}

fn reaches_no_product(source: &Source, definition: Node<'_>, name: &str, hops: usize) -> bool {
    let (Some(syntax), Some(harness)) =
        (source.language.test_syntax(), Harness::of(source.language))
    else {
        return false;
    };
    let value = syntax.binding(definition).map(|(_, value)| value);
    if value.is_some_and(|it| !harness.fakes.is_in(&plain(it))) {
        return false;
    }

    let outline = source.outline();
    let names = definition
        .descendants()
        .filter(|it| it.role() == Role::Name);
    let (own, others): (Vec<_>, Vec<_>) = names.partition(|it| it.text() == name);
    let is_called = |name: &Node<'_>| name.parent().is_some_and(|it| it.role() == Role::Link);
    let may_reach_product = |used: &Node<'_>| match outline.import_of(used.text()) {
        Some(import) => !is_standard(source, import) && !harness.mock_libraries.has(&import.module),
        // What the file or its neighbours define may call the real thing.
        None => {
            let helper = outline.definition_of(used.text());
            let helper =
                helper.filter(|it| !holds(&definition.span(), &it.name_span) && is_called(used));
            helper.is_some_and(|it| {
                let helper = source.tree().node(it.node);
                hops == 0
                    || helper.role() != Role::Function
                    || text::has_word(helper.text(), name)
                    || !reaches_no_product(source, helper, &it.name, hops - 1)
            })
        }
    };
    let imports_inside = outline
        .imports
        .iter()
        .any(|it| holds(&definition.span(), &it.span) && !is_standard(source, it));
    let has_qualified_namesake = own
        .iter()
        .any(|it| it.prev_sibling().is_some() && is_called(it));
    !has_qualified_namesake && !imports_inside && !others.iter().any(may_reach_product)
}

/// Whether the change takes a definition of `name` out of the project's code, so that the tests may have inherited it.
pub(in crate::rungs::lock_count) fn leaves_product(cx: &Context<'_>, name: &str) -> bool {
    let change = cx.change;
    let mut files = change.files.iter();
    files.any(|file| {
        let defines = |side: Option<Arc<Source>>| {
            side.is_some_and(|it| {
                !cx.policy.is(PathClass::Test, &it.path) && has_definition(&it, name, true)
            })
        };
        is_readable(change, file) && defines(change.before(file)) && !defines(change.after(file))
    })
}

/// Whether `source` has `name` at its top level, outside any tests.
fn product_defines(cx: &Context<'_>, source: &Source, name: &str) -> bool {
    !cx.policy.is(PathClass::Test, &source.path) && has_definition(source, name, false)
}

fn has_definition(source: &Source, name: &str, may_be_member: bool) -> bool {
    definition_of(source, name, may_be_member).is_some()
}

fn definition_of(source: &Source, name: &str, may_be_member: bool) -> Option<Span> {
    if !source.language.is_parsed() || !text::has_word(source.text(), name) {
        return None;
    }
    let test_code = Suite::test_code_of(source);
    let mut definitions = source.outline().definitions.iter();
    let found = definitions.find(|it| {
        it.name == name
            && (may_be_member || !it.member)
            && !test_code.iter().any(|span| holds(span, &it.name_span))
    });
    found.map(|it| it.span.clone())
}

/// The file at `path`, if a search for the definitions that `language` sees has to read it.
fn searched_source(
    side: &Snapshot,
    language: Language,
    wanted: &dyn Fn(&str) -> bool,
    path: &str,
) -> Option<Arc<Source>> {
    let is_read = Language::of(path).shares_names_with(language)
        && wanted(path)
        && side.size(path).is_some_and(|it| it <= LIMITS.parse_bytes);
    is_read.then(|| side.source(path))?
}

/// A definition of `name` in a `wanted` file. A file that `tests` are named for comes first.
pub(super) fn definition_in(
    side: &Snapshot,
    tests: &Source,
    wanted: &dyn Fn(&str) -> bool,
    name: &str,
) -> Option<(Arc<Source>, Span)> {
    let definition = |path: &str| {
        let source = searched_source(side, tests.language, wanted, path)?;
        let span = definition_of(&source, name, true)?;
        Some((source, span))
    };
    side.without_faults(|| {
        let own = side.find("", &|path| {
            is_named_for(&tests.path, path) && definition(path).is_some()
        });
        definition(&own.or_else(|| side.find("", &|path| definition(path).is_some()))?)
    })
}

/// Whether one of head's files at a `wanted` path defines all of `names`.
pub(super) fn is_defined_in_head(
    cx: &Context<'_>,
    language: Language,
    wanted: &dyn Fn(&str) -> bool,
    names: &[&str],
) -> bool {
    is_defined_in(&cx.change.head, language, wanted, names)
}

pub(super) fn is_defined_in(
    side: &Snapshot,
    language: Language,
    wanted: &dyn Fn(&str) -> bool,
    names: &[&str],
) -> bool {
    let defines = |path: &str| {
        let source = searched_source(side, language, wanted, path);
        source.is_some_and(|it| names.iter().all(|name| has_definition(&it, name, true)))
    };
    side.without_faults(|| side.find("", &defines).is_some())
}

/// Whether base's product code defines `name` where `test` sees it with no import: in its own file or package.
fn is_declared_beside(cx: &Context<'_>, test: &Source, name: &str) -> bool {
    if product_defines(cx, test, name) {
        return true;
    }
    if !test.language.traits().sees_neighbours {
        return false;
    }

    // Maven and Gradle keep a package's tests in a tree of their own.
    let folder = format!("{}/", paths::parent(&test.path)).replace("src/test/", "src/main/");
    let base = &cx.change.base;
    let defines = |path: &str| {
        Language::of(path) == test.language
            && base
                .source(path)
                .is_some_and(|it| product_defines(cx, &it, name))
    };
    // Where no import leads to a type, it is in the file that is named for it.
    let is_namesake = |path: &str| {
        paths::stem(path)
            .replace('_', "")
            .eq_ignore_ascii_case(name)
            && defines(path)
    };
    base.without_faults(|| {
        base.list(folder.trim_end_matches('/'))
            .iter()
            .any(|path| defines(path))
            || (test.language.has_untraced_names() && base.find("", &is_namesake).is_some())
    })
}

fn is_of_product(cx: &Context<'_>, source: &Source, import: &Import) -> bool {
    let files = Resolver::new(&cx.change.base).files(source, import);
    files
        .iter()
        .any(|path| !cx.policy.is(PathClass::Test, path))
}

/// A path may have its extension or not.
pub(super) fn is_same_module(one: &str, other: &str) -> bool {
    one == other
        || (one.contains('/')
            && paths::parent(one) == paths::parent(other)
            && paths::stem(one) == paths::stem(other))
}

/// The module's own name, without its package or folder.
pub(super) fn last_part(module: &str) -> &str {
    match module.contains('/') {
        true => paths::stem(module),
        false => module.rsplit('.').next().unwrap_or(module),
    }
}
