//! The manual is true: its examples run, its links lead somewhere, and its generated files are current.

mod examples;
mod generated;
mod links;

use crate::shell::{own, text_of};

struct Page {
    path: String,
    text: String,
}

/// A fenced block.
struct Block<'a> {
    /// The text since the block before.
    prose: &'a str,
    language: &'a str,
    text: &'a str,
}

fn pages() -> Vec<Page> {
    let names = std::fs::read_dir(own("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let paths = names
        .filter(|name| name.ends_with(".md"))
        .map(|name| format!("docs/{name}"));
    paths
        .chain(["README.md".to_owned()])
        .map(|path| Page {
            text: text_of(&path),
            path,
        })
        .collect()
}

impl Page {
    fn blocks(&self) -> Vec<Block<'_>> {
        let pieces: Vec<_> = self.text.split("\n```").collect();
        let mut blocks = Vec::new();
        for pair in pieces.chunks_exact(2) {
            let (language, text) = pair[1].split_once('\n').unwrap();
            blocks.push(Block {
                prose: pair[0],
                language,
                text,
            });
        }
        blocks
    }

    fn blocks_in(&self, language: &str) -> Vec<&str> {
        self.blocks()
            .iter()
            .filter(|block| block.language == language)
            .map(|block| block.text)
            .collect()
    }

    /// The text outside the blocks.
    fn prose(&self) -> String {
        self.text.split("\n```").step_by(2).collect()
    }
}
