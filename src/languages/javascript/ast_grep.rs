//! How ast-grep rules read TypeScript, TSX and JavaScript.

use ast_grep_language::SupportLang;

use crate::languages::RuleGrammar;

/// To ast-grep these are three languages. A sweep that skipped the `.tsx` files of a TypeScript
/// project would look finished and not be, so a rule in one of them reads all three.
const DIALECTS: &[SupportLang] = &[
    SupportLang::TypeScript,
    SupportLang::Tsx,
    SupportLang::JavaScript,
];

const CONTEXTS: &[&str] = &[
    "_ = …",
    "_ = {…}",
    "let _: …",
    "class _ { … }",
    "class _ { … _() {} }",
    "interface _ { … }",
    "function _(…) {}",
    "_ = <_ … />",
    "try {} …",
    "switch (_) { … }",
];

pub(super) const TYPESCRIPT: RuleGrammar = dialect(SupportLang::TypeScript);
pub(super) const TSX: RuleGrammar = dialect(SupportLang::Tsx);
pub(super) const JAVASCRIPT: RuleGrammar = dialect(SupportLang::JavaScript);

const fn dialect(id: SupportLang) -> RuleGrammar {
    RuleGrammar {
        dialects: DIALECTS,
        contexts: CONTEXTS,
        ..RuleGrammar::new(id)
    }
}
