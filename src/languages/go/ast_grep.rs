//! How ast-grep rules read Go.

use ast_grep_language::SupportLang;

use crate::languages::RuleGrammar;

pub(super) const GRAMMAR: RuleGrammar = RuleGrammar {
    contexts: &[
        "func _() {\n…\n}",
        "var _ = …",
        "var _ …",
        "var _ = _{…}",
        "type _ struct {\n…\n}",
        "type _ interface {\n…\n}",
        "func _(…) {}",
        "func _() { switch {\n…\n} }",
        "import (\n…\n)",
    ],
    stands_alone: has_declaration,
    ..RuleGrammar::new(SupportLang::Go)
};

/// The grammar takes statements outside a function, and misreads them there.
fn has_declaration(code: &str) -> bool {
    const KEYWORDS: [&str; 6] = ["package ", "import ", "func ", "type ", "var ", "const "];
    code.lines()
        .any(|line| KEYWORDS.iter().any(|keyword| line.starts_with(keyword)))
}
