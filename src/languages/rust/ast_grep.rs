//! How ast-grep rules read Rust.

use ast_grep_language::SupportLang;

use crate::languages::RuleGrammar;

pub(super) const GRAMMAR: RuleGrammar = RuleGrammar {
    contexts: &[
        "const _: u8 = …;",
        "type A = …;",
        "struct A { … }",
        "const _: u8 = A { … };",
        "fn a(…) {}",
        "const _: u8 = match a { … };",
        "fn a() { let … = a; }",
    ],
    ..RuleGrammar::new(SupportLang::Rust)
};
