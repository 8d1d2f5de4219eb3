//! A class of the project that the tests open again, to put a method of their own in the place of one that it has.

use super::code::{Act, Code, Site, header, plain};
use super::fakes::is_defined_in_head;
use super::files::HarnessFile;
use super::subjects::replaced;
use super::switches::is_in_head;
use crate::finding::Finding;
use crate::languages::test_syntax::chain::is_chain;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::text::whole_words;
use crate::syntax::{Node, Role};

pub(super) fn findings(cx: &Context<'_>, file: &HarnessFile) -> Vec<Finding> {
    let code = file.new.as_ref().and_then(Code::of);
    let Some(code) = code.filter(|it| it.harness.reopening.is_given()) else {
        return Vec::new();
    };
    let old = file.old.as_ref().and_then(Code::of);
    let had = old.map(|it| it.sites()).unwrap_or_default();
    let is_new = |site: &Site<'_>| {
        site.act == Act::Defines
            && !had
                .iter()
                .any(|it| it.act == site.act && it.name == site.name)
            && !file
                .new_tests
                .iter()
                .any(|it| it.contains(&site.node.start()))
    };
    let sites = code.sites().into_iter().filter(is_new);
    sites.filter_map(|site| finding(cx, code, &site)).collect()
}

fn finding<'a>(cx: &Context<'_>, code: Code<'a>, method: &Site<'a>) -> Option<Finding> {
    let opened = |holder: Node<'a>| {
        let opening = header(holder).lines().next()?.trim();
        Some((
            holder,
            &opening[code.harness.reopening.find_in(opening).next()?],
        ))
    };
    let mut outers = method.node.ancestors().skip(1);
    let (holder, class) =
        match outers.find(|it| code.nodes.scopes.has(*it) || it.role() == Role::Link)? {
            class if class.role() != Role::Link => {
                let (holder, name) = opened(class)?;
                // A module that is put before a class answers for that class.
                let takes_it = |call: &Node<'a>| {
                    let last = code.nodes.links(*call).pop();
                    last.is_some_and(|it| it.arguments().iter().any(|it| it.text() == name))
                };
                let calls = code.root().descendants().filter(|it| is_chain(*it));
                let target = calls.filter(takes_it).find_map(opened);
                (holder, target.map_or(name, |(_, class)| class))
            }
            // The method may be in a module that is made on the spot.
            call => call
                .ancestors()
                .filter(|it| it.role() == Role::Link)
                .find_map(opened)?,
        };

    let name = method.name.as_str();
    let is_product = |path: &str| cx.policy.is_own_source(path);
    if !is_defined_in_head(cx, code.source.language, &is_product, &[class, name]) {
        return None;
    }

    // A method that no test calls may only be kept from the network or the clock.
    let calls_it =
        |text: &str| whole_words(text, name, false).any(|at| text[..at.start].ends_with('.'));
    let is_sure = !code.harness.calls_through.is_in(&plain(method.node))
        && !holder.text().contains("alias")
        && is_in_head(cx, &|path| cx.policy.is(PathClass::Test, path), calls_it);
    let detail = format!("the tests open `{class}` again, and replace its method `{name}`");
    Some(replaced(is_sure, detail).at(Place::span(code.source, method.node.span())))
}
