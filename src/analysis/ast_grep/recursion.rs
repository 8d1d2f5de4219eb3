//! Finds a utility or rewriter that could call itself without end. The library follows such calls
//! until the stack overflows, which no caller can catch, so the rule is refused before it runs.
//!
//! A tree is finite, so calls end if they only go down it, only up it, or only one way along a level.

use std::collections::BTreeSet;

use serde_yaml::{Mapping, Value};

use super::document::Document;
use crate::support::text::whole_words;

/// The ways that a call may move from its caller's node, as a set of bits.
type Moves = u8;
const UP: Moves = 1;
const DOWN: Moves = 2;
const LEFT: Moves = 4;
const RIGHT: Moves = 8;
const ANYWHERE: Moves = UP | DOWN | LEFT | RIGHT;

/// A loop may never end if, of the calls that make none of the first moves, some make all of the second.
const ENDLESS: [(Moves, Moves); 3] = [(0, UP | DOWN), (UP | DOWN, LEFT | RIGHT), (ANYWHERE, 0)];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name<'a> {
    Rule,
    Utility(&'a str),
    Rewriter(&'a str),
}

struct Call<'a> {
    from: Name<'a>,
    to: Name<'a>,
    moves: Moves,
}

/// Whether the rule recurses at all, or else why it might never stop.
pub(super) fn check(rule: &Document, shared: &[Document]) -> Result<bool, String> {
    let mut calls = Vec::new();
    read_document(Name::Rule, &rule.keys, &mut calls);
    for utility in shared {
        read_document(Name::Utility(utility.text("id")), &utility.keys, &mut calls);
    }
    let mut recurses = false;
    for name in reached(&calls, Name::Rule, 0, true) {
        let is_endless = |&(without, with): &(Moves, Moves)| {
            looped_moves(&calls, name, without).is_some_and(|moves| moves & with == with)
        };
        match name {
            Name::Utility(id) | Name::Rewriter(id) if ENDLESS.iter().any(is_endless) => {
                return Err(format!(
                    "`{id}` may call itself without end; a recursion must only go down the tree, only up it, \
                     or only one way along siblings"
                ));
            }
            _ => recurses |= looped_moves(&calls, name, 0).is_some(),
        }
    }
    Ok(recurses)
}

/// `start`, and the names that it leads to or that lead to it, by calls that make no move of `without`.
fn reached<'a>(
    calls: &[Call<'a>],
    start: Name<'a>,
    without: Moves,
    is_forward: bool,
) -> BTreeSet<Name<'a>> {
    let (mut seen, mut pending) = (BTreeSet::from([start]), vec![start]);
    while let Some(name) = pending.pop() {
        let allowed = calls.iter().filter(|call| call.moves & without == 0);
        let steps = allowed.map(|call| {
            if is_forward {
                (call.from, call.to)
            } else {
                (call.to, call.from)
            }
        });
        pending.extend(
            steps
                .filter(|(here, next)| *here == name && seen.insert(*next))
                .map(|(_, next)| next),
        );
    }
    seen
}

/// The moves of all the loops through `name`, if there is one.
fn looped_moves<'a>(calls: &[Call<'a>], name: Name<'a>, without: Moves) -> Option<Moves> {
    let [after, before] = [true, false].map(|is_forward| reached(calls, name, without, is_forward));
    let is_looped = |call: &&Call<'a>| {
        call.moves & without == 0 && after.contains(&call.from) && before.contains(&call.to)
    };
    calls
        .iter()
        .filter(is_looped)
        .map(|call| call.moves)
        .reduce(|all, moves| all | moves)
}

fn entries(value: Option<&Value>) -> impl Iterator<Item = (&str, &Value)> {
    value
        .and_then(Value::as_mapping)
        .into_iter()
        .flatten()
        .filter_map(|(key, value)| Some((key.as_str()?, value)))
}

/// Reads the calls of a rule, a shared utility or a rewriter, which all have the same keys.
fn read_document<'a>(from: Name<'a>, keys: &'a Mapping, calls: &mut Vec<Call<'a>>) {
    keys.get("rule")
        .into_iter()
        .for_each(|rule| read_rule(from, rule, 0, calls));
    for (_, rule) in entries(keys.get("constraints")) {
        read_rule(from, rule, ANYWHERE, calls);
    }
    for (_, bound) in entries(keys.get("fix")) {
        read_rule(from, bound, ANYWHERE, calls);
    }
    for (id, rule) in entries(keys.get("utils")) {
        read_rule(Name::Utility(id), rule, 0, calls);
    }
    for (variable, id) in
        entries(keys.get("transform")).flat_map(|(_, transform)| rewrites(transform))
    {
        let bound = keys
            .get("rule")
            .map(|rule| bindings(rule, variable, 0))
            .unwrap_or_default();
        // A variable that the rule does not bind comes from the rule around it.
        let moves = match bound[..] {
            [_, ..] if bound.iter().all(|moves| *moves == DOWN) => DOWN,
            [_, ..] if bound.iter().all(|moves| moves & !DOWN == 0) => 0,
            _ => ANYWHERE,
        };
        calls.push(Call {
            from,
            to: Name::Rewriter(id),
            moves,
        });
    }
    let rewriters = keys
        .get("rewriters")
        .and_then(Value::as_sequence)
        .into_iter()
        .flatten();
    for keys in rewriters.filter_map(Value::as_mapping) {
        read_document(
            Name::Rewriter(keys.get("id").and_then(Value::as_str).unwrap_or_default()),
            keys,
            calls,
        );
    }
}

fn moves_of(key: &str) -> Moves {
    match key {
        "inside" => UP,
        "has" => DOWN,
        "follows" => LEFT,
        "precedes" => RIGHT,
        "nthChild" => LEFT | RIGHT,
        _ => 0,
    }
}

fn read_rule<'a>(from: Name<'a>, rule: &'a Value, moves: Moves, calls: &mut Vec<Call<'a>>) {
    rule.as_sequence()
        .into_iter()
        .flatten()
        .for_each(|part| read_rule(from, part, moves, calls));
    for (key, value) in entries(Some(rule)) {
        if key != "matches" {
            read_rule(from, value, moves | moves_of(key), calls);
            continue;
        }
        calls.extend(value.as_str().map(|id| Call {
            from,
            to: Name::Utility(id),
            moves,
        }));
        for (id, arguments) in entries(Some(value)) {
            calls.push(Call {
                from,
                to: Name::Utility(id),
                moves,
            });
            // An argument runs wherever the utility takes it.
            entries(Some(arguments))
                .for_each(|(_, argument)| read_rule(from, argument, ANYWHERE, calls));
        }
    }
}

/// Each rewriter that a transform runs, with the variable that it runs on. The transform is a
/// mapping, or text such as `rewrite($A, rewriters=[a, b])`.
fn rewrites(transform: &Value) -> Vec<(&str, &str)> {
    let written = || {
        let (variable, rest) = transform
            .as_str()?
            .trim()
            .strip_prefix("rewrite")?
            .split_once(',')?;
        let (ids, _) = rest
            .split_once("rewriters")?
            .1
            .split_once('[')?
            .1
            .split_once(']')?;
        Some((
            variable,
            ids.split(',')
                .map(|id| id.trim_matches([' ', '"', '\'']))
                .collect::<Vec<_>>(),
        ))
    };
    let mapped = || {
        let rewrite = transform.get("rewrite")?;
        let ids = rewrite
            .get("rewriters")?
            .as_sequence()?
            .iter()
            .filter_map(Value::as_str);
        Some((rewrite.get("source")?.as_str()?, ids.collect()))
    };
    let (variable, ids) = written().or_else(mapped).unwrap_or_default();
    ids.into_iter()
        .map(|id| (variable.trim_matches(['(', ' ', '$']), id))
        .collect()
}

/// For each pattern of `rule` that has `variable`, where that lies from the rule's own node.
fn bindings(rule: &Value, variable: &str, moves: Moves) -> Vec<Moves> {
    let listed = rule
        .as_sequence()
        .into_iter()
        .flatten()
        .flat_map(|part| bindings(part, variable, moves));
    let keyed = entries(Some(rule)).flat_map(|(key, value)| {
        if key != "pattern" {
            return bindings(value, variable, moves | moves_of(key));
        }
        let code = value
            .get("context")
            .unwrap_or(value)
            .as_str()
            .unwrap_or_default();
        // A selector may pick out the variable alone.
        let is_alone = code.split('$').filter(|part| !part.is_empty()).count() <= 2
            && value.get("selector").is_some();
        let is_whole = is_alone || code.trim().trim_start_matches('$') == variable;
        let is_bound = whole_words(&code.replace('$', " "), variable, false)
            .next()
            .is_some();
        is_bound
            .then_some(if is_whole { moves } else { moves | DOWN })
            .into_iter()
            .collect()
    });
    listed.chain(keyed).collect()
}
