//! How ast-grep rules read Python.

use ast_grep_language::SupportLang;

use crate::languages::RuleGrammar;

pub(super) const GRAMMAR: RuleGrammar = RuleGrammar {
    contexts: &[
        "_(…)",
        "{…}",
        "_: … = _",
        "def _(…): pass",
        "…\ndef _(): pass",
        "try: pass\n…",
        "if _: pass\n…",
        "[_ …]",
    ],
    ..RuleGrammar::new(SupportLang::Python)
};
