//! Checks each language's data file against its grammar.

use std::collections::BTreeSet;

use super::Language;
use crate::syntax::gaps;
use crate::syntax::kind::{Kind, NodeTable};
use crate::syntax::parser::Parser;

/// The kinds of every grammar that shares a data file with `language`.
fn kinds(language: Language) -> Vec<&'static Kind> {
    let mut kinds = Vec::new();
    for other in Language::ALL.iter().filter(|other| other.data().name == language.data().name) {
        if let Parser::TreeSitter(grammar) = other.parser() {
            kinds.extend(grammar.kinds());
        }
    }
    kinds
}

fn with_grammars() -> impl Iterator<Item = Language> {
    Language::ALL.iter().copied().filter(|language| matches!(language.parser(), Parser::TreeSitter(_)))
}

/// A run reads a file in sections, and so would not notice a repeated key or a section that is cut short.
#[test]
fn each_data_file_parses_whole_as_it_does_in_sections() {
    for data in Language::ALL.iter().map(|language| language.data()) {
        let whole: Option<serde_yaml::Mapping> =
            serde_yaml::from_str(data.text).unwrap_or_else(|error| panic!("{}.yaml: {error}", data.name));
        for (key, value) in whole.unwrap_or_default() {
            let key = key.as_str().unwrap();
            assert_eq!(data.section::<serde_yaml::Value>(key), value, "`{key}` of {}.yaml", data.name);
        }
    }
}

#[test]
fn each_role_is_given_once_to_a_named_node_of_the_grammar() {
    for language in with_grammars() {
        let (nodes, kinds) = (language.data().section::<NodeTable>("nodes"), kinds(language));
        let mut seen = BTreeSet::new();
        for name in nodes.roles.values().flatten() {
            assert!(kinds.iter().any(|kind| kind.named && kind.name == name), "{language:?} has no node `{name}`");
            assert!(seen.insert(name), "{language:?} gives `{name}` two roles");
        }
    }
}

#[test]
fn each_class_lists_nodes_of_the_grammar() {
    for language in with_grammars() {
        let (nodes, kinds) = (language.data().section::<NodeTable>("nodes"), kinds(language));
        for name in nodes.classes.values().flatten() {
            assert!(kinds.iter().any(|kind| kind.name == name), "{language:?} has no node `{name}`");
        }
    }
}

#[test]
fn the_patterns_of_each_grammar_gap_compile() {
    for language in Language::ALL {
        assert_eq!(gaps::paint_over(language.grammar_gaps(), "a"), "a");
    }
}

#[test]
fn no_two_languages_claim_an_extension() {
    for language in Language::ALL {
        for extension in language.extensions() {
            assert_eq!(Language::of(&format!("a.{extension}")), *language);
        }
    }
}
