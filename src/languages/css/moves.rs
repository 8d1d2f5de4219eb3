//! What has to follow when a stylesheet moves.

use std::sync::Arc;

use super::resolve;
use crate::languages::resolution::moves::{FileMoves, Mends, MoveSet};
use crate::languages::resolution::specifiers::{self, Specifier, Specifiers};
use crate::languages::resolution::{Answer, Resolver};
use crate::support::paths;
use crate::syntax::{Node, Source};

pub(crate) struct Mover;

impl FileMoves for Mover {
    fn mend(&self, moves: &MoveSet, source: &Arc<Source>, mends: &mut Mends) {
        specifiers::mend(moves, source, mends, |_| &Self);
    }
}

impl Specifiers for Mover {
    fn resolve(&self, resolver: &Resolver, from: &str, specifier: &str) -> Answer {
        resolve::resolve(resolver, from, specifier)
    }

    /// A stylesheet's relative path need not start with `./`.
    fn without_alias(
        &self,
        _: &MoveSet,
        _: &Specifier<'_>,
        _new_target: &str,
        paths: Vec<String>,
    ) -> Vec<String> {
        paths
            .into_iter()
            .flat_map(|path| [path.trim_start_matches("./").to_owned(), path])
            .collect()
    }

    /// Sass calls a module after its file, so one that is renamed needs its old name stated.
    fn keep_local_name(&self, url: Node<'_>, old: &str, new: &str, mends: &mut Mends) {
        let [old, new] = [old, new].map(|path| paths::stem(path).trim_start_matches('_'));
        let Some(rule) = url.parent().filter(|rule| rule.text().starts_with("@use")) else {
            return;
        };
        if old != new && !rule.named_children().any(|part| part.text() == "as") {
            mends.replace(url.end()..url.end(), format!(" as {old}"));
        }
    }
}
