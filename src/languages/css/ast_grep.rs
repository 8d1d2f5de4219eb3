//! How ast-grep rules read stylesheets.

use ast_grep_language::SupportLang;

use crate::languages::RuleGrammar;

pub(super) const GRAMMAR: RuleGrammar = RuleGrammar {
    contexts: &["a { …; }", "a { … }", "a { a: …; }", "… {}"],
    // The grammar takes a declaration outside a rule, if it has its semicolon.
    stands_alone: |code| code.trim_end().ends_with([';', '}']),
    // The pattern `color: $C` does not speak of the semicolon.
    kinds_with_semicolon: &["declaration"],
    ..RuleGrammar::new(SupportLang::Css)
};
