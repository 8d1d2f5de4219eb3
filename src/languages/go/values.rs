//! Go's constants.

use std::sync::LazyLock;

use super::DATA;
use crate::languages::values::{ConstantRules, ConstantSyntax};
use crate::syntax::Source;

static RULES: LazyLock<ConstantRules> = LazyLock::new(|| DATA.section("constants"));

pub(super) struct Constants;

impl ConstantSyntax for Constants {
    fn rules(&self) -> &'static ConstantRules {
        &RULES
    }

    /// The files of a folder are one package, but only tests see what tests declare.
    fn neighbours(
        &self,
        user: &Source,
        _name: &str,
        folder: &dyn Fn() -> Vec<String>,
    ) -> Vec<String> {
        let sees_tests = user.path.ends_with("_test.go");
        let mut files = folder();
        files.retain(|path| path.ends_with(".go") && (sees_tests || !path.ends_with("_test.go")));
        files
    }
}
