//! How ast-grep rules read Java.

use ast_grep_language::SupportLang;

use crate::languages::RuleGrammar;

pub(super) const GRAMMAR: RuleGrammar = RuleGrammar {
    contexts: &[
        "class A { int a = …; }",
        "class A { … a; }",
        "class A { … }",
        "class A { void a(…) {} }",
        "class A { void a() { try {} … } }",
        "class A { void a() { switch (a) { … } } }",
    ],
    ..RuleGrammar::new(SupportLang::Java)
};
