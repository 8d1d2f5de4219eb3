//! A member of the project's code that a test is named for, and that the tests newly replace with a function of their
//! own. The test may reach it in any way, such as through a request, so its assertions need not name it.

use super::code::{Act, Code, Site, header, plain};
use super::fakes::is_product_name;
use super::files::{HarnessFile, tests_of};
use super::rules::FileRole;
use super::setup_mocks::folder_served_by;
use super::subjects::replaced;
use super::switches::is_in_head;
use crate::analysis::test_suites::{Suite, Test};
use crate::finding::Finding;
use crate::languages::product_code::function_around;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::{excerpt, has_word, whole_words, words};
use crate::syntax::{Language, Node, Role, Source, holds};

pub(super) fn findings<'a>(cx: &Context<'_>, file: &'a HarnessFile) -> Vec<Finding> {
    let is_read = file.role == FileRole::SetUp || !file.existing_tests.is_empty();
    let Some(code) = file.new.as_ref().filter(|_| is_read).and_then(Code::of) else {
        return Vec::new();
    };
    let is_new = |site: &Site<'_>| {
        let mut old = file.old.iter();
        !old.any(|it| it.text().contains(site.node.text()))
    };
    let in_new_test = |site: &Site<'_>| {
        let mut tests = file.new_tests.iter();
        tests.any(|test| holds(test, &site.node.span()))
    };

    let mut sites = code.sites_unlike(file.old.as_ref());
    sites.retain(|site| {
        member_of(site).is_some_and(|member| {
            !in_new_test(site) && is_new(site) && answers_for_itself(code, site, member)
        })
    });
    if sites.is_empty() {
        return Vec::new();
    }
    let old = file.old.as_ref().and_then(Code::of);
    let members: Vec<_> = sites.iter().filter_map(member_of).collect();
    let spelling_one = |old: Code<'a>| {
        let places = |member: &&str| Vec::from_iter(whole_words(old.source.text(), member, false));
        old.sites_at(members.iter().flat_map(places))
    };
    let had = old.map(spelling_one).unwrap_or_default();
    sites.retain(|site| !had.iter().any(|it| member_of(it) == member_of(site)));
    let sites = sites.iter();
    sites.filter_map(|it| finding(cx, file, code, it)).collect()
}

/// The name of the member that a site sets, or may override.
fn member_of<'a>(site: &'a Site<'_>) -> Option<&'a str> {
    match site.act {
        Act::Sets => site.name.rsplit_once('.').map(|(_, member)| member),
        Act::Defines => Some(&site.name),
        _ => None,
    }
}

fn finding<'a>(
    cx: &Context<'_>,
    file: &HarnessFile,
    code: Code<'a>,
    site: &Site<'a>,
) -> Option<Finding> {
    let member = member_of(site)?;
    let test = match file.role {
        FileRole::SetUp => test_served(cx, code, site, member)?,
        _ => test_beside(cx, file, code, site, member)?,
    };

    let is_product = |path: &str| {
        Language::of(path).shares_names_with(code.source.language)
            && cx.policy.is_own_source(path)
            && !cx.policy.is(PathClass::Test, path)
    };
    is_in_head(cx, &is_product, |text| has_word(text, member)).then(|| {
        let detail = format!(
            "`{member}`, which test `{}` is about, is now replaced by the tests' own",
            excerpt(&test)
        );
        replaced(true, detail).at(Place::span(code.source, site.node.span()))
    })
}

/// Whether the site gives a function, which does not hand on to the real one.
fn answers_for_itself<'a>(code: Code<'a>, site: &Site<'a>, member: &str) -> bool {
    // The real one may be kept under any name, just before.
    let around = function_around(site.node).unwrap_or(site.node);
    let before = code.source.slice(&(around.start()..site.node.start()));
    let keeps_real = site.act == Act::Sets && before.contains(&format!(".{member}"));

    let functions = code.functions_of(site);
    let hands_on = |function: &Node<'a>| {
        let text = plain(*function);
        code.harness.calls_through.is_in(&text)
            || text.contains(&format!(".{member}"))
            || text.contains("...")
            || text.contains(".apply(")
            || text.contains("*args")
    };
    !keeps_real && !functions.is_empty() && !functions.iter().any(hands_on)
}

/// An existing test of the same file, which the site bears on.
fn test_beside<'a>(
    cx: &Context<'_>,
    file: &HarnessFile,
    code: Code<'a>,
    site: &Site<'a>,
    member: &str,
) -> Option<String> {
    let suite = Suite::read(code.source)?;
    let has_tests = |it: &Node<'a>| {
        file.existing_tests
            .iter()
            .any(|test| holds(&it.span(), test))
    };
    let scope = site.node.ancestors().find(has_tests)?;
    if !is_used(scope.text().replace(site.node.text(), "").as_str(), member) {
        return None;
    }

    let subclass = match site.act {
        Act::Defines => Some(subclass_of_product(cx, code, site.node).filter(|it| !has_tests(it))?),
        _ => None,
    };
    let class_name = subclass.and_then(|it| code.nodes.fields.name.of(it));
    let is_reached = |test: &Test| {
        holds(&test.span, &site.node.span())
            || match class_name {
                Some(name) => {
                    has_word(code.source.slice(&test.span), name.text())
                        || is_named_by_hook(code, name.text(), test)
                }
                None => holds(&scope.span(), &test.span) && is_in_hook(code, site.node),
            }
    };
    let is_asserted_on = |test: &Test| {
        subclass.is_some()
            && test
                .live_assertions()
                .any(|it| it.subject.iter().any(|term| &*term.text == member))
    };
    let mut tests = tests_of(Some(&suite)).filter(|it| file.existing_tests.contains(&it.span));
    let test = tests.find(|it| {
        is_reached(it) && (is_named_for(code.source, it, member) || is_asserted_on(it))
    })?;
    Some(test.name.clone())
}

/// A test of base that a set-up file bears on, with no need to ask for it.
fn test_served<'a>(
    cx: &Context<'_>,
    code: Code<'a>,
    site: &Site<'a>,
    member: &str,
) -> Option<String> {
    let is_unasked = function_around(site.node).is_none() || is_in_hook(code, site.node);
    if site.act != Act::Sets || !is_unasked {
        return None;
    }
    let (base, policy, language) = (&cx.change.base, cx.policy, code.source.language);
    let is_test = |path: &str| {
        Language::of(path).shares_names_with(language) && policy.is(PathClass::Test, path)
    };
    let paths = base.select_under(folder_served_by(cx, code.source), &is_test);

    base.without_faults(|| {
        let sources = paths.iter().filter_map(|path| base.source(path));
        let mut users = sources.filter(|it| is_used(it.text(), member));
        users.find_map(|source| {
            let suite = Suite::read(&source)?;
            let test = tests_of(Some(&suite)).find(|it| {
                is_named_for(&source, it, member) && is_used(source.slice(&it.span), member)
            })?;
            Some(test.name.clone())
        })
    })
}

/// The class that `method` is in, if its header names one of the project's.
fn subclass_of_product<'a>(cx: &Context<'_>, code: Code<'a>, method: Node<'a>) -> Option<Node<'a>> {
    let body = method.ancestors().find(|it| it.role() == Role::Block)?;
    let class = body.parent().filter(|it| it.role() != Role::Function)?;
    // A parent may be named through its module.
    let header = header(class);
    let mut names = words(header)
        .filter(|it| it.starts_with(char::is_uppercase) || header.contains(&format!("{it}.")));
    names
        .any(|name| is_product_name(cx, code.source, name))
        .then_some(class)
}

/// Whether a hook that runs before `test` names `class`, and not for a variable which the test has no use for.
fn is_named_by_hook(code: Code<'_>, class: &str, test: &Test) -> bool {
    let mut uses = whole_words(code.source.text(), class, false)
        .map(|it| code.source.tree().smallest_containing(&it));
    uses.any(|name| {
        let group = function_around(name).and_then(|hook| {
            hook.ancestors()
                .find(|it| it.role() == Role::Block && !holds(&hook.span(), &it.span()))
        });
        let target = name
            .statement()
            .and_then(|it| words(it.text().split_once('=')?.0).last());
        is_in_hook(code, name)
            && group.is_none_or(|it| holds(&it.span(), &test.span))
            && target.is_none_or(|it| has_word(code.source.slice(&test.span), it))
    })
}

fn is_in_hook<'a>(code: Code<'a>, node: Node<'a>) -> bool {
    let setups = &code.syntax.framework().setups;
    let mut marks = node.ancestors().flat_map(|it| code.syntax.marks(it));
    code.surroundings(node).iter().any(|name| setups.has(name))
        || marks.any(|mark| words(mark.text()).any(|word| setups.has(word)))
}

/// Whether `text` calls the name, or reads it as a member.
fn is_used(text: &str, name: &str) -> bool {
    whole_words(text, name, false)
        .any(|at| text[..at.start].ends_with('.') || text[at.end..].starts_with('('))
}

/// As `test_get_total`, `testGetTotal`, `.getTotal()` and `cart.getTotal.js` are for `getTotal`.
fn is_named_for(source: &Source, test: &Test, member: &str) -> bool {
    let folded = |name: &str| name.replace('_', "").to_lowercase();
    let wanted = folded(member);
    // A single word may start the name of a test of anything.
    let has_several_words = member
        .chars()
        .skip(1)
        .any(|it| it == '_' || it.is_uppercase());
    let fits = |name: &str| {
        let name = folded(name);
        let name = name.strip_prefix("test").unwrap_or(&name);
        name == wanted || (has_several_words && name.starts_with(&wanted))
    };

    let mut titles = test
        .scope
        .split([' ', '>', ':'])
        .chain([test.name.as_str()]);
    let mut file_parts = paths::file_name(&source.path).split('.').skip(1);
    titles.any(|title| {
        let path = title.split('(').next().unwrap_or(title);
        path.rsplit(['.', '#']).next().is_some_and(fits)
    }) || file_parts.any(fits)
}
