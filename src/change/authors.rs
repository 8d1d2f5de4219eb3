//! Who wrote what base holds. This runs git, so it is for the few checks that are about people.

use super::{Change, Past};

#[derive(Clone, Debug)]
pub struct Author {
    pub name: String,
    pub email: String,
}

impl Change {
    /// Who last wrote each of `lines` of a file in base. `None` if there is no history, or if it is
    /// cut short, since git then blames everything older on the commit at the cut.
    pub fn authors_of_lines(&self, path: &str, lines: &[usize]) -> Option<Vec<Author>> {
        let Past { objects, parent } = self.past.as_ref()?;
        objects
            .git
            .is_shallow()
            .ok()
            .filter(|is_shallow| !is_shallow)?;
        let mut args = [
            "blame",
            "--line-porcelain",
            "-w",
            "--no-textconv",
            "--ignore-revs-file=",
        ]
        .map(String::from)
        .to_vec();
        args.extend(lines.iter().map(|line| format!("-L{line},{line}")));
        args.extend([parent.to_string(), "--".into(), path.into()]);
        let blame = objects.git.text(&args).ok()?;
        let values =
            |key: &'static str| blame.lines().filter_map(move |line| line.strip_prefix(key));
        let author = |(name, email): (&str, &str)| Author {
            name: name.into(),
            email: email.trim_matches(['<', '>']).into(),
        };
        Some(
            values("author ")
                .zip(values("author-mail "))
                .map(author)
                .collect(),
        )
    }

    /// The author of the commit with this id, which may be shortened.
    pub fn author_of_commit(&self, id: &str) -> Option<Author> {
        let git = &self
            .past
            .as_ref()
            .filter(|_| id.bytes().all(|byte| byte.is_ascii_hexdigit()))?
            .objects
            .git;
        let line = git
            .text(&[
                "log",
                "-1",
                "--no-show-signature",
                "--format=%aN%x00%aE",
                id,
                "--",
            ])
            .ok()?;
        line.split_once('\0').map(|(name, email)| Author {
            name: name.into(),
            email: email.into(),
        })
    }
}
