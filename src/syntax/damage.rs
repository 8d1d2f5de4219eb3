//! Tells a file that an edit broke from one that may only have syntax newer than its grammar.

use super::Source;

const BRACKETS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];

impl Source {
    /// Whether `earlier` parsed, and this version is valid in no release of its language: it leaves a bracket
    /// unmatched, or holds a merge conflict. Any other error may be the grammar's.
    pub fn is_broken_since(&self, earlier: &Self) -> bool {
        if self.tree().errors().is_empty() || !earlier.tree().errors().is_empty() {
            return false;
        }

        // After an error the parser may take a string's brackets for code, so the plain text has to agree.
        let is_unmatched = |pair: &(&str, &str)| {
            self.open_tokens(*pair) != 0 && self.open_signs(*pair) != earlier.open_signs(*pair)
        };
        BRACKETS.iter().any(is_unmatched) || self.conflicts() > earlier.conflicts()
    }

    /// How many more of the bracket's tokens open than close.
    fn open_tokens(&self, (open, close): (&str, &str)) -> isize {
        let signs = self
            .tree()
            .root()
            .descendants()
            .filter(|node| !node.is_named());
        // `${` opens a brace too.
        signs
            .map(|sign| {
                isize::from(sign.text().ends_with(open)) - isize::from(sign.text() == close)
            })
            .sum()
    }

    /// The same for the whole text, with its strings and comments.
    fn open_signs(&self, (open, close): (&str, &str)) -> isize {
        self.text().matches(open).count().cast_signed()
            - self.text().matches(close).count().cast_signed()
    }

    fn conflicts(&self) -> usize {
        self.text()
            .lines()
            .filter(|line| line.starts_with("<<<<<<< "))
            .count()
    }
}
