//! Objects, dictionaries and enums whose text lists every member that they will ever have.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::languages::values;
use crate::support::word_list::Words;
use crate::syntax::{Node, Role, Source};

static MEMBERS: LazyLock<Members> = crate::ladder_data!("constants.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Members {
    inherited_members: Words,
    extenders: Words,
}

/// Whether `holder` is closed, and has no such member.
pub(super) fn lacks(source: &Source, holder: Node<'_>, member: &str) -> bool {
    let is_inherited = member.starts_with('_') || MEMBERS.inherited_members.has(member);
    // A local object may be filled by any function that it is passed to.
    let is_local = holder
        .ancestors()
        .any(|outer| outer.role() == Role::Function);
    !is_inherited
        && !is_local
        && source
            .language
            .constant_syntax()
            .lacks_member(source, holder, member)
}

/// Whether the file assigns to a member of `name`, or gives it to a call that adds members.
pub(super) fn is_extended(source: &Source, name: &str) -> bool {
    let rules = source.language.constant_syntax().rules();
    source.tree().root().descendants().any(|node| {
        let assigns_member = rules
            .assigned(node)
            .is_some_and(|target| !target.is_leaf() && starts_at(target, name));
        assigns_member || adds_members(node, name, rules.methods_add_members)
    })
}

/// Whether `node` is a call such as `Object.assign(name, more)` or, `by_method`, `name.update(more)`.
fn adds_members(node: Node<'_>, name: &str, by_method: bool) -> bool {
    let Some(callee) = values::callee(node) else {
        return false;
    };
    let is_argument = values::first_argument(node).is_some_and(|first| starts_at(first, name));
    let function = callee.text().rsplit('.').next().unwrap_or_default();
    MEMBERS.extenders.has(function) && (is_argument || (by_method && starts_at(callee, name)))
}

/// Whether `path` is `name` or one of its members.
fn starts_at(path: Node<'_>, name: &str) -> bool {
    path.text().split(['.', '[']).next() == Some(name)
}
