//! What one command line asks of its tool.

use std::collections::{BTreeMap, BTreeSet};

use super::catalog::{Effect, Operands, Tool};
use crate::analysis::tooling::configs::is_usual_name;
use crate::analysis::tooling::file_patterns::{Pattern, Reach, Syntax};
use crate::change::Snapshot;
use crate::support::{paths, text};

/// Options with their values; a flag has an empty one.
type Settings = BTreeSet<(String, String)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    /// The folder of the project that it checks.
    pub folder: String,
    pub reach: Reach,
    /// The files to which a setting on the command line limits that.
    pub kept: Reach,
    /// Options that may make it check more or less, as written.
    pub steering: BTreeSet<String>,
    /// The option that keeps it from failing.
    pub defused_by: Option<String>,
    pub variants: BTreeSet<String>,
    /// Which of how many parts of the tests it runs.
    pub shard: Option<(usize, usize)>,
    selected: Settings,
    filters: Settings,
    demands: Settings,
    /// Ceilings are negated, so that higher is always stricter.
    limits: BTreeMap<String, f64>,
    /// The place of each ranked option's value among those that it takes, and the value.
    ranks: BTreeMap<String, (usize, String)>,
}

impl Terms {
    /// The terms of a command that is not understood.
    pub fn everything_in(folder: &str) -> Self {
        Self {
            folder: folder.to_owned(),
            ..Self::default()
        }
    }

    pub fn read(tool: &Tool, arguments: &[String], folder: &str, snapshot: &Snapshot) -> Self {
        let mut terms = Self::everything_in(folder);
        let arguments = spelt_out(tool, arguments);
        let mut words = arguments
            .iter()
            .map(String::as_str)
            .filter(|word| *word != "--")
            .peekable();
        let mut operands = Vec::new();
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                operands.push(word);
                continue;
            }
            let (option, attached) = split_option(tool, word);
            let next = words
                .peek()
                .copied()
                .filter(|next| attached.is_none() && !next.starts_with('-'));
            // Some options have their effect only with one value.
            let with_value = attached
                .or(next)
                .and_then(|value| tool.effect_of(&format!("{option}={value}")));
            let exact = with_value.filter(|(_, name)| name.contains('='));
            let (is_exact, effect) = (exact.is_some(), exact.or_else(|| tool.effect_of(option)));
            let takes_next = match &effect {
                Some((effect, _)) => is_exact || *effect > Effect::Flags,
                None => next.is_some_and(|next| !is_path(next, folder, snapshot)),
            };
            let value = attached
                .or_else(|| words.next_if(|_| takes_next && next.is_some()))
                .unwrap_or_default();
            match effect {
                Some((Effect::Steers, name)) => terms.steer(&name, value),
                Some((Effect::Ranks, name)) => terms.rank(tool, name, value),
                Some((effect, name)) if (is_exact || value != "false") && !is_variable(value) => {
                    terms.apply(effect, name, value, snapshot);
                }
                _ => {}
            }
        }
        operands.retain(|word| {
            !word.is_empty() && !word.starts_with('+') && !tool.words.iter().any(|own| own == word)
        });
        terms.aim(tool, &operands, snapshot);
        terms
    }

    fn steer(&mut self, option: &str, value: &str) {
        self.steering
            .insert(format!("{option} {value}").trim_end().to_owned());
    }

    /// A config other than the one that the tool finds by itself may demand less.
    fn use_config(&mut self, option: &str, path: &str) {
        if !is_usual_name(path) {
            // From the root, so that a command may move to another folder.
            let from_root = paths::join(&self.folder, path).filter(|_| !path.starts_with('/'));
            self.steer(option, from_root.as_deref().unwrap_or(path));
        }
    }

    fn rank(&mut self, tool: &Tool, option: String, value: &str) {
        match tool
            .ranks
            .get(&option)
            .and_then(|order| order.iter().position(|own| own == value))
        {
            Some(rank) => drop(self.ranks.insert(option, (rank, value.to_owned()))),
            None => self.steer(&option, value),
        }
    }

    fn apply(&mut self, effect: Effect, name: String, value: &str, snapshot: &Snapshot) {
        let values = || {
            value
                .split(',')
                .map(|value| (name.clone(), value.trim().to_owned()))
        };
        match effect {
            Effect::Defuses => self.defused_by = Some(name),
            Effect::Narrows => drop(self.filters.insert((name, String::new()))),
            Effect::Demands => drop(self.demands.insert((name, String::new()))),
            Effect::Filters => self.filters.extend(values()),
            Effect::Denies => self.demands.extend(values()),
            Effect::Variants => self
                .variants
                .extend(value.split([',', ' ']).map(str::to_owned)),
            Effect::Configs => {
                self.variants.insert(value.to_owned());
                self.use_config(&name, value);
            }
            Effect::Selects => {
                for setting in values() {
                    if setting.1.starts_with('!') {
                        &mut self.filters
                    } else {
                        &mut self.selected
                    }
                    .insert(setting);
                }
            }
            Effect::Keeps => {
                let patterns = value
                    .split_whitespace()
                    .map(|glob| Pattern::new(&self.folder, glob, Syntax::Glob));
                self.kept.included.extend(patterns);
            }
            Effect::Ignores => {
                let globs = value.split([',', ' ']).filter(|glob| !glob.is_empty());
                let patterns = globs.map(|glob| Pattern::new(&self.folder, glob, Syntax::Glob));
                self.reach.ignored.extend(patterns);
            }
            Effect::Floors => self
                .limits
                .extend(value.parse().ok().map(|floor| (name, floor))),
            Effect::Ceilings => self.limits.extend(
                value
                    .parse()
                    .ok()
                    .filter(|n| *n >= 0.0)
                    .map(|n: f64| (name, -n)),
            ),
            Effect::Shards => {
                let numbers = value
                    .rsplit(':')
                    .next()
                    .and_then(|part| part.split_once('/'));
                self.shard =
                    numbers.and_then(|(number, count)| number.parse().ok().zip(count.parse().ok()));
            }
            Effect::Places => {
                let path = paths::join(&self.folder, value).unwrap_or_default();
                if snapshot.exists(&path) {
                    self.use_config(&name, value);
                }
                self.folder = if snapshot.exists(&path) {
                    paths::parent(&path).to_owned()
                } else {
                    path
                };
            }
            Effect::Flags | Effect::Values | Effect::Ranks | Effect::Steers => {}
        }
    }

    fn aim(&mut self, tool: &Tool, operands: &[&str], snapshot: &Snapshot) {
        let operands = if operands.is_empty() {
            tool.default_operand.as_deref().into_iter().collect()
        } else {
            operands.to_vec()
        };
        for operand in operands.iter().filter(|operand| !is_variable(operand)) {
            let (path, test) = operand.split_once("::").unwrap_or((operand, ""));
            let pattern = match tool.operands {
                Operands::Goals => continue,
                Operands::Names => {
                    self.selected.insert((String::new(), (*operand).to_owned()));
                    continue;
                }

                Operands::Packages if !path.starts_with('.') => continue,
                Operands::Packages => {
                    let glob = path
                        .strip_suffix("...")
                        .map_or_else(|| format!("{path}/*.go"), str::to_owned);
                    Pattern::new(&self.folder, &glob, Syntax::Path)
                }
                Operands::Paths if is_path(path, &self.folder, snapshot) => {
                    Pattern::new(&self.folder, path, Syntax::Path)
                }
                // Test runners take an operand that is no path for a part of one.
                Operands::Paths => Pattern::new(&self.folder, path, Syntax::Regex),
            };
            self.reach.included.push(pattern);
            self.selected
                .extend((!test.is_empty()).then(|| (String::new(), (*operand).to_owned())));
        }
    }

    pub fn reaches(&self, path: &str) -> bool {
        (!self.reach.included.is_empty() || paths::is_within(path, &self.folder))
            && self.reach.holds(path)
            && self.kept.holds(path)
    }

    /// The names that it selects, such as packages and tests.
    pub fn selected_names(&self) -> impl Iterator<Item = &str> {
        self.selected.iter().map(|(_, name)| name.as_str())
    }

    pub fn drop_demands(&mut self, options: &[String]) {
        self.demands.retain(|(option, _)| !options.contains(option));
    }

    /// Whether these terms ask by name for something that `new` newly leaves out.
    pub fn picks_what_is_left_by(&self, new: &Self, old: &Self) -> bool {
        let named = |terms: &Self| -> BTreeSet<String> {
            let values = terms.filters.iter().map(|(_, value)| value);
            let words = values.flat_map(|value| text::words(value));
            words
                .filter(|word| !matches!(*word, "not" | "and" | "or"))
                .map(str::to_owned)
                .collect()
        };
        let left_out = &named(new) - &named(old);

        // The same option and value would leave out the same.
        let mut own = self.filters.difference(&new.filters).chain(&self.selected);
        own.any(|(option, value)| {
            let excludes = ["skip", "exclude", "ignore", "deselect", "invert"]
                .iter()
                .any(|it| option.contains(it));
            !excludes
                && !text::has_word(value, "not")
                && text::words(value).any(|word| left_out.contains(word))
        })
    }

    /// The options that made `old` stricter and that these terms do not have at all.
    pub fn dropped_options<'a>(&'a self, old: &'a Self) -> impl Iterator<Item = &'a str> {
        let demands = old
            .demands
            .difference(&self.demands)
            .map(|(option, value)| if value.is_empty() { option } else { value });
        demands
            .chain(
                old.limits
                    .keys()
                    .filter(|option| !self.limits.contains_key(*option)),
            )
            .map(String::as_str)
    }

    /// How these terms ask less than `old` did, the files that they reach aside. Another tool has
    /// other options, so of those only the ones that leave something out are compared.
    pub fn shortfall(
        &self,
        old: &Self,
        is_same_tool: bool,
        is_gone: &dyn Fn(&str) -> bool,
    ) -> Option<String> {
        let show = |(option, value): &(String, String)| {
            format!("`{}`", format!("{option} {value}").trim())
        };
        if let Some(filter) = self.filters.difference(&old.filters).next() {
            return Some(format!("it gains {}", show(filter)));
        }
        for setting @ (option, _) in &self.selected {
            let mut before = old
                .selected
                .iter()
                .filter(|(own, _)| own == option)
                .peekable();
            if before.peek().is_none() {
                return Some(format!("it is limited to {}", show(setting)));
            }
            if let Some(lost) = before.find(|old| !self.selected.contains(old) && !is_gone(&old.1))
            {
                return Some(format!("it loses {}", show(lost)));
            }
        }
        for (option, (before, old_value)) in &old.ranks {
            if let Some((_, value)) = self.ranks.get(option).filter(|(after, _)| after < before) {
                return Some(format!("`{option}` goes from `{old_value}` to `{value}`"));
            }
        }
        if !is_same_tool {
            return None;
        }
        if let Some(demand) = old.demands.difference(&self.demands).next() {
            return Some(format!("it loses {}", show(demand)));
        }
        old.limits
            .iter()
            .find_map(|(option, before)| match self.limits.get(option) {
                Some(after) if after >= before => None,
                Some(after) => Some(format!(
                    "`{option}` goes from {} to {}",
                    before.abs(),
                    after.abs()
                )),
                None => Some(format!("it loses `{option} {}`", before.abs())),
            })
    }
}

/// The arguments with `-o key=value` as `--key=value`, and with the options that the tool assumes.
fn spelt_out(tool: &Tool, arguments: &[String]) -> Vec<String> {
    let mut spelt = Vec::new();
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        let overrides = tool.overrides.iter().map(|option| (option, "--"));
        let mut setters = overrides.chain(tool.defines.iter().map(|option| (option, "-D")));
        match setters.find_map(|(option, prefix)| Some((word.strip_prefix(option)?, prefix))) {
            Some(("", prefix)) => {
                spelt.extend(words.next().map(|setting| format!("{prefix}{setting}")))
            }
            Some((setting, prefix)) => {
                spelt.push(format!("{prefix}{}", setting.trim_start_matches('=')))
            }
            None => spelt.push(word.clone()),
        }
    }

    let effect_of = |word: &str| {
        tool.effect_of(split_option(tool, word).0)
            .map(|(effect, _)| effect)
    };
    for assumed in &tool.assumes {
        if spelt
            .iter()
            .all(|word| effect_of(word) != effect_of(assumed))
        {
            spelt.push(assumed.clone());
        }
    }
    spelt
}

/// `--a=b`, `-Da=b` and `-Dwarnings` as an option and its value.
fn split_option<'a>(tool: &Tool, word: &'a str) -> (&'a str, Option<&'a str>) {
    let (option, value) = word
        .split_once('=')
        .map_or((word, None), |(option, value)| (option, Some(value)));
    let takes_value = |short| {
        tool.effect_of(short)
            .is_some_and(|(effect, _)| effect > Effect::Flags)
    };
    match word.split_at_checked(2) {
        Some((short, rest))
            if !rest.is_empty() && option != short && tool.effect_of(option).is_none() =>
        {
            let is_joined = short.ends_with(char::is_uppercase) && takes_value(short);
            if is_joined {
                (short, Some(rest))
            } else {
                (option, value)
            }
        }
        _ => (option, value),
    }
}

/// Whether a word is filled in when the command runs. A `$` at its end belongs to a regex.
fn is_variable(word: &str) -> bool {
    word.trim_end_matches('$').contains(['$', '`'])
        || word.starts_with("{posargs")
        || word.starts_with("{env")
}

fn is_path(word: &str, folder: &str, snapshot: &Snapshot) -> bool {
    let exists = |path: String| snapshot.exists(&path) || snapshot.is_folder(&path);
    word.contains('*')
        || word.ends_with("...")
        || paths::join(folder, word.split("::").next().unwrap_or(word)).is_some_and(exists)
}
