//! JUnit XML, wherever in the copy a run writes it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use roxmltree::Node;

use super::{Ending, Home, TestName};
use crate::support::limits::{self, LIMITS};
use crate::support::{parser_limits, text};
use crate::syntax::Language;

/// The XML files of a copy, each with its size and the time that it was written.
pub(in crate::execution) struct Reports(BTreeMap<PathBuf, (u64, Option<SystemTime>)>);

impl Reports {
    /// Links are not followed, so this stays inside the copy.
    pub fn under(root: &Path) -> Self {
        let (mut found, mut pending) = (BTreeMap::new(), vec![root.to_owned()]);
        while let Some(folder) = pending.pop() {
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                let path = entry.path();
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    pending.push(path);
                } else if path.extension().is_some_and(|end| end == "xml")
                    && let Ok(file) = entry.metadata()
                    && file.is_file()
                {
                    found.insert(path, (file.len(), file.modified().ok()));
                }
            }
        }
        Self(found)
    }

    /// The text of each that was written since `earlier`. A report that the tree brings along says nothing of a run.
    pub fn since(&self, earlier: &Self) -> Vec<String> {
        let read = |path: &PathBuf| limits::read(std::fs::File::open(path)?, LIMITS.output_bytes);
        (self.0.iter())
            .filter(|(path, state)| earlier.0.get(*path) != Some(state))
            .filter_map(|(path, _)| read(path).ok())
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            .collect()
    }
}

/// There are none in a file that is no report.
pub(super) fn tests(xml: &str) -> Vec<(Ending, TestName)> {
    let document = xml.contains("<testcase").then(|| parser_limits::xml(xml));
    let Some(Ok(document)) = document else {
        return Vec::new();
    };
    (document.descendants())
        .filter(|node| node.has_tag_name("testcase"))
        .map(|case| (ending(case), name(case)))
        .collect()
}

fn ending(case: Node<'_, '_>) -> Ending {
    let has = |tag: &str| case.children().any(|child| child.has_tag_name(tag));
    if has("failure") || has("error") {
        Ending::Failed
    } else if has("skipped") {
        Ending::Skipped
    } else {
        Ending::Passed
    }
}

/// Runners fill `classname` with a file, a module and a class, or words that place nothing.
fn name(case: Node<'_, '_>) -> TestName {
    let name = case.attribute("name").unwrap_or_default();
    let name = name.trim().trim_end_matches("()");
    let class = case.attribute("classname").unwrap_or_default();

    let is_file = |text: &str| Language::of(text).is_parsed() && !text.contains(' ');
    let is_dotted = |text: &str| {
        text.contains(['.', '_'])
            && text
                .chars()
                .all(|c| text::is_word_char(c) || ".$".contains(c))
    };
    let (module, last) = class.rsplit_once('.').unwrap_or(("", class));
    match class {
        // pytest names the module that it could not import.
        "" if is_dotted(name) && name.contains('.') => {
            TestName::new(Home::Module(name.to_owned()), "", "")
        }
        _ if is_file(class) => {
            let name = if name == class { "" } else { name };
            TestName::new(Home::File(class.to_owned()), "", name)
        }
        _ if !is_dotted(class) => TestName::new(Home::Unknown, "", name),
        _ if !module.is_empty() && last.starts_with(char::is_uppercase) => {
            TestName::new(Home::Module(module.to_owned()), last, name)
        }
        _ => TestName::new(Home::Module(class.to_owned()), "", name),
    }
}
