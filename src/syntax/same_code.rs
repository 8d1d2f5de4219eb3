//! Whether two versions of a file have the same code.

use super::incremental::string_only_edit;
use super::{Node, Role, Source, Stream};

impl Source {
    /// The strings that have other plain words than in `earlier`, if both files parse and nothing else differs.
    pub fn reworded_strings(&self, earlier: &Self) -> Option<Vec<Node<'_>>> {
        if self.language != earlier.language || !earlier.parses_cleanly() || !self.parses_cleanly()
        {
            return None;
        }

        let ends = string_only_edit::ends(earlier.tree(), self.text())?;
        let last_bytes = ends
            .into_iter()
            .map(|[_, end]| end as usize - 1..end as usize);
        last_bytes
            .map(|byte| self.tree().smallest_containing(&byte).parent())
            .collect()
    }

    /// Whether two files differ only in layout and comments. A file that does not parse never does.
    pub fn has_same_code(&self, other: &Self) -> bool {
        if [self, other]
            .iter()
            .any(|source| source.is_binary() || !source.parses_cleanly())
        {
            return false;
        }

        // Two quick tests tell most files apart with no tokens.
        if other
            .reworded_strings(self)
            .is_some_and(|strings| !strings.is_empty())
        {
            return false;
        }
        self.letters().eq(other.letters()) && self.code().is_same(&other.code())
    }

    fn parses_cleanly(&self) -> bool {
        self.can_be_parsed() && self.tree().errors().is_empty()
    }

    fn code(&self) -> Stream<'_> {
        Stream::new(self, |token| token.role != Role::Comment)
    }

    /// The letters and digits outside comments. Each is in a token that no formatter adds or drops.
    fn letters(&self) -> impl Iterator<Item = u8> {
        let comments = self
            .tree()
            .root()
            .descendants()
            .filter(|node| node.role() == Role::Comment);
        let ends = comments
            .map(|comment| comment.span())
            .chain(std::iter::once(self.text().len()..self.text().len()));
        let code = ends.scan(0, |at, comment| {
            Some(self.slice(&(std::mem::replace(at, comment.end)..comment.start)))
        });
        code.flat_map(str::bytes).filter(u8::is_ascii_alphanumeric)
    }
}
