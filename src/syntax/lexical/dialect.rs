//! What is known of each language that has no grammar.

use std::sync::LazyLock;

use serde::Deserialize;

use super::line_length;
use crate::support::text;
use crate::syntax::{Import, Imported, Node};

/// The most words that follow an import's keyword, as in `import a.B as C`.
const MAX_IMPORT_WORDS: usize = 3;

/// How a language with no grammar writes comments and strings. See `ladder/dialects.yaml`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dialect {
    /// Extensions, or whole file names, in lower case.
    files: Vec<String>,
    line_comments: Vec<String>,
    block_comments: Vec<(String, String)>,
    pub(super) quotes: String,
    /// Whether the language reads indentation.
    pub indentation: bool,
    /// Whether a line that starts with a tab differs from one that starts with spaces.
    pub tabs: bool,
    /// Whether a statement may be broken across lines anywhere.
    pub free_form: bool,
    /// The words that start a line which imports something.
    pub imports: Vec<String>,
    /// Whether it is program code that a `//` comment can open and close.
    pub takes_markers: bool,
    /// Whether the file is written for people.
    pub prose: bool,
    /// Where it has code in a language with a grammar.
    pub holds: Option<Holds>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    /// Blocks between fences that name their language.
    Fences,
    /// All of it is a script, but for the templates in it.
    Script,
    /// A script between two lines of `---`, above a template.
    FrontMatter,
}

impl Dialect {
    pub fn of(path: &str) -> &'static Self {
        static DIALECTS: LazyLock<Vec<Dialect>> = crate::ladder_data!("dialects.yaml");
        // Of an unknown language, assume that everything in it matters.
        static UNKNOWN: LazyLock<Dialect> = LazyLock::new(|| Dialect {
            quotes: "\"'".into(),
            indentation: true,
            tabs: true,
            ..Dialect::default()
        });
        let key = path
            .rsplit(['/', '.'])
            .next()
            .unwrap_or(path)
            .to_ascii_lowercase();
        DIALECTS
            .iter()
            .find(|dialect| dialect.files.contains(&key))
            .unwrap_or(&UNKNOWN)
    }

    /// The import that a line is, if it starts with one of the dialect's words and holds only a path.
    pub(crate) fn import(&self, line: Node<'_>) -> Option<Import> {
        let rest = self
            .imports
            .iter()
            .find_map(|word| line.text().strip_prefix(word.as_str())?.strip_prefix(' '))?;
        let module = rest.trim_end_matches(';').trim();
        if module.contains(['(', '{', '=', ';', ',', '#', '$', '`'])
            || module.split(' ').count() > MAX_IMPORT_WORDS
        {
            return None;
        }

        // `a.b.C` binds C. A file or a namespace brings names that cannot be known here.
        let is_name = line.text().starts_with("import ") || line.text().starts_with("use ");
        let name = text::words(module)
            .last()
            .filter(|name| is_name && module.ends_with(name));
        Some(Import::new(
            module,
            name.map_or(Imported::All, |name| Imported::Name(name.to_owned())),
            name,
            line,
            line,
        ))
    }

    /// The length of the comment that starts `rest`.
    /// `unclosed` has the closers that the rest of the text is known to lack.
    pub(super) fn comment<'a>(
        &'a self,
        rest: &str,
        after_space: bool,
        unclosed: &mut Vec<&'a String>,
    ) -> Option<usize> {
        if let Some((open, close)) = self
            .block_comments
            .iter()
            .find(|(open, _)| rest.starts_with(open))
        {
            let end = (!unclosed.contains(&close)).then(|| rest[open.len()..].find(close))?;
            unclosed.extend(end.is_none().then_some(close));
            return end.map(|at| open.len() + at + close.len());
        }
        // `#` also starts colours and shell parameters, so it needs space before it.
        let opens = |marker: &String| rest.starts_with(marker) && (after_space || marker != "#");
        self.line_comments
            .iter()
            .any(opens)
            .then(|| line_length(rest))
    }
}
