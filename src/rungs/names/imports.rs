//! The imports that a change adds.

use crate::finding::Finding;
use crate::modules::Resolver;
use crate::place::Place;
use crate::rungs::Context;

pub(super) fn check(cx: &Context<'_>) -> Vec<Finding> {
    let resolver = Resolver::new(&cx.change.head);
    let mut findings = Vec::new();
    for file in cx.change.files.iter().filter(|file| crate::syntax::Language::of(file.path()).is_script()) {
        let Some(head) = resolver.read(file.path()) else { continue };
        let base = cx.change.before(file);
        let old = base.as_ref().map_or(&[][..], |base| &base.outline().imports);
        for import in &head.outline().imports {
            let is_new = !old.iter().any(|old| (&old.module, &old.imported) == (&import.module, &import.imported));
            if is_new && resolver.lookup(&head, import, &[]).missing().is_some() {
                let detail = format!("an import of `{}` does not resolve", import.module);
                findings.push(Finding::fail("import", detail).at(Place::span(&head, import.span.clone())));
            }
        }
    }
    findings
}
