//! Follows a task's commands through wrappers and other scripts, down to the tools that they run.

use std::collections::HashMap;
use std::rc::Rc;

use super::budget::ExpansionBudget;
use super::catalog::{CATALOG, Format, Purpose, fits, is_listed};
use super::scripts::{DEFAULT, TOX_BASE};
use super::wrappers::{Launch, assignment, fill, handed_on, may_take_value, program_name};
use super::{Guard, Run, Task, Terms, Variables, in_force, shell, tasks_given};
use crate::analysis::tooling::file_patterns::Reach;
use crate::change::Snapshot;
use crate::support::limits::LIMITS;
use crate::support::paths;

/// Scripts that call each other are followed this deep.
const MAX_DEPTH: usize = 12;
/// A command is read in at most this many ways, each of which copies its words.
const MAX_GUESSES: usize = 8;

pub(super) struct Expander<'a> {
    snapshot: &'a Snapshot,
    files: HashMap<(String, Variables), Rc<Vec<Task>>>,
    /// The (file, task) pairs that are being followed.
    open: Vec<(String, String)>,
    budget: ExpansionBudget,
    runs: Vec<Run>,
}

/// Where a command stands.
#[derive(Clone, Default)]
struct Call {
    file: String,
    folder: String,
    variables: Variables,
    /// The variables on the command line of `make`, which hands them on to any that it calls.
    given: Variables,
    guard: Guard,
    reach: Reach,
    is_incidental: bool,
}

impl<'a> Expander<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        Self {
            snapshot,
            files: HashMap::new(),
            open: Vec::new(),
            budget: ExpansionBudget::default(),
            runs: Vec::new(),
        }
    }

    pub fn runs_of(&mut self, file: &str, task: &Task) -> Vec<Run> {
        if !self.budget.is_exhausted() {
            self.task(file, task, &Call::default(), &[]);
            self.budget
                .check()
                .unwrap_or_else(|why| self.snapshot.refuse(file, why));
        }
        std::mem::take(&mut self.runs)
    }

    /// The tasks of a file. One that does not parse has none here, and is reported when it changes.
    fn tasks_in(&mut self, path: &str, format: Format, given: &Variables) -> Rc<Vec<Task>> {
        let given = if format == Format::Make {
            given.clone()
        } else {
            Variables::new()
        };
        let mut read = |(_, given): &(String, Variables)| {
            // Each set of variables writes the file out once more.
            let source = self
                .snapshot
                .followed(path)
                .filter(|it| self.budget.take(it.text().len() * given.len()))?;
            let tasks = tasks_given(format, &source, given).ok()?;
            (given.is_empty() || tasks.iter().all(|task| self.budget.take_task(task)))
                .then_some(tasks)
        };
        self.files
            .entry((path.to_owned(), given))
            .or_insert_with_key(|key| Rc::new(read(key).unwrap_or_default()))
            .clone()
    }

    /// Runs a task. `extra` goes after its last command, as with `npm test -- --flag`.
    fn task(&mut self, file: &str, task: &Task, caller: &Call, extra: &[String]) {
        if !self.budget.take_task(task) {
            return;
        }
        let mut variables = task.variables.clone();
        variables.extend(caller.variables.clone());
        let Some(commands) = shell::commands(&task.script, task.mode) else {
            return self.budget.exhaust();
        };
        for (index, command) in commands.iter().enumerate() {
            let filled = command.words.iter().flat_map(|word| fill(word, &variables));
            let all = filled.chain(
                extra
                    .iter()
                    .filter(|_| index + 1 == commands.len())
                    .cloned(),
            );
            let words: Vec<_> = all
                .take_while(|word| self.budget.take(word.len()))
                .collect();
            if !self.budget.take_variables(&variables)
                || !self.budget.take_variables(&caller.given)
                || self.runs.len() > LIMITS.script_commands
            {
                return self.budget.exhaust();
            }
            let assignments = words
                .iter()
                .filter(|word| *word != "export")
                .map(|word| assignment(word));
            if let Some(assigned) = assignments.collect::<Option<Vec<_>>>() {
                variables.extend(assigned.into_iter().filter(|(_, value)| value.len() < 4096));
                continue;
            }
            let mut call = Call {
                file: file.to_owned(),
                folder: paths::join(&task.folder, &command.folder).unwrap_or_default(),
                variables: variables.clone(),
                given: caller.given.clone(),
                guard: task.guard.within(&caller.guard),
                reach: task.reach.clone(),
                is_incidental: caller.is_incidental,
            };
            command
                .masked
                .into_iter()
                .for_each(|why| call.guard.defuse(why));
            self.launch(&words, call);
        }
    }

    /// Runs a command that wrappers may start. Where one has an unknown option, the word after that is
    /// first taken for the program, and then, as a guess, for the option's value.
    fn launch(&mut self, words: &[String], mut call: Call) {
        let mut launch = Launch::of(words, &mut call.variables);
        for _ in 0..MAX_GUESSES {
            let mut own = call.clone();
            own.folder = paths::join(&call.folder, &launch.folder).unwrap_or_default();
            own.guard.conditions.extend(launch.filters.iter().cloned());
            let before = self.runs.len();
            self.command(&launch.command(), &own);

            let is_program_next = launch
                .words
                .get(1)
                .is_some_and(|word| CATALOG.is_known_program(word));
            let is_found = self.runs.len() > before;
            if is_found && !is_program_next {
                return;
            }
            let (next, why) = match (
                launch.otherwise(&mut call.variables),
                handed_on(&launch.words),
            ) {
                (Some(next), _) => (
                    next,
                    format!(
                        "the gate does not know whether `{}` takes a value",
                        launch.doubt.unwrap_or_default()
                    ),
                ),
                (None, Some(words)) if !is_found && !CATALOG.is_known_program(&launch.words[0]) => {
                    (
                        Launch::of(words, &mut call.variables),
                        format!("the gate cannot follow `{}`", launch.words[0]),
                    )
                }
                _ => return,
            };
            call.guard.guess.get_or_insert(why);
            launch = next;
        }
    }

    /// Runs the tasks of `file` that `wanted` names, and says whether there were any.
    fn follow(
        &mut self,
        (file, format): (&str, Format),
        wanted: &dyn Fn(&str) -> bool,
        call: &Call,
        extra: &[String],
    ) -> bool {
        let tasks = self.tasks_in(file, format, &call.given);
        if !self.budget.take(tasks.len()) {
            return true;
        }
        for task in tasks.iter().filter(|task| wanted(&task.name)) {
            let key = (file.to_owned(), task.name.clone());
            if self.open.len() < MAX_DEPTH && !self.open.contains(&key) {
                let is_named =
                    matches!(format, Format::Package | Format::Make) && task.name != DEFAULT;
                let is_incidental = if is_named {
                    !CATALOG.names_a_check(&task.name) && !self.is_in_check()
                } else {
                    call.is_incidental
                };
                let folder = if format == Format::Shell {
                    &call.folder
                } else {
                    &task.folder
                };
                self.open.push(key);
                self.task(
                    file,
                    &Task {
                        folder: folder.clone(),
                        ..task.clone()
                    },
                    &Call {
                        is_incidental,
                        ..call.clone()
                    },
                    extra,
                );
                self.open.pop();
            }
        }
        tasks.iter().any(|task| wanted(&task.name))
    }

    fn is_in_check(&self) -> bool {
        self.open
            .last()
            .is_some_and(|(_, name)| CATALOG.names_a_check(name))
    }

    fn command(&mut self, words: &[String], call: &Call) {
        let Some((first, arguments)) = words.split_first() else {
            return;
        };
        let program = program_name(first);
        if self.tool(program, arguments, call) {
            return;
        }
        let operands: Vec<_> = arguments
            .iter()
            .map(String::as_str)
            .filter(|word| !word.starts_with('-'))
            .collect();
        match program {
            "npm" | "pnpm" | "yarn" | "bun" => self.package_manager(words, call),
            "deno" if operands.contains(&"task") => self.deno_task(words, call),
            "run-s" | "run-p" | "npm-run-all" | "npm-run-all2" | "concurrently" => {
                self.several_scripts(&operands, call)
            }
            "make" | "gmake" | "just" => self.make(words, call),
            "tox" => self.tox(words, call),
            "pre-commit" | "prek" if operands.is_empty() || operands.contains(&"run") => {
                self.pre_commit(words, call)
            }
            "uses" => self.action(operands.first().copied().unwrap_or_default(), words, call),
            "sh" | "bash" if arguments.iter().any(|word| is_shell_option(word, 'c')) => {
                self.inline_shell(arguments, call)
            }
            _ if CATALOG.interpreters.iter().any(|name| fits(name, program)) => {
                let script = self
                    .script_among(arguments, call)
                    .or(operands.first().copied());
                self.script(script.unwrap_or_default(), words, call);
            }
            _ if CATALOG.task_runners.contains_key(program)
                || operands.first() == Some(&"xtask") =>
            {
                self.task_runner(program, &operands, words, call);
            }
            _ if first.contains('/') => self.script(first, words, call),
            _ => {}
        }
    }

    /// `bash -c SCRIPT`.
    fn inline_shell(&mut self, arguments: &[String], call: &Call) {
        let Some(at) = arguments.iter().position(|word| is_shell_option(word, 'c')) else {
            return;
        };
        let Some(script) = arguments
            .get(at + 1)
            .filter(|_| self.open.len() < MAX_DEPTH)
        else {
            return;
        };
        let options = &arguments[..=at];
        let mode = shell::Mode {
            stops_on_error: options.iter().any(|word| is_shell_option(word, 'e')),
            pipefail: options.iter().any(|word| word == "pipefail"),
        };

        self.open.push(Default::default());
        let inline = Task {
            script: script.clone(),
            folder: call.folder.clone(),
            mode,
            ..Task::default()
        };
        self.task(&call.file, &inline, call, &[]);
        self.open.pop();
    }

    /// An interpreter's script: the first file that only options and their values come before.
    fn script_among<'w>(&self, arguments: &'w [String], call: &Call) -> Option<&'w str> {
        let mut is_value = false;
        for word in arguments {
            let is_file =
                paths::join(&call.folder, word).is_some_and(|path| self.snapshot.exists(&path));
            if !word.starts_with('-') && (is_file || !is_value) {
                return Some(word);
            }
            is_value = may_take_value(word);
        }
        None
    }

    /// Records the tasks that are checks by their names. With none, any in the runner's file may be meant.
    fn task_runner(&mut self, program: &str, operands: &[&str], words: &[String], call: &Call) {
        let before = self.runs.len();
        operands
            .iter()
            .flat_map(|names| names.split(','))
            .for_each(|name| self.unknown(name, words, call));
        if self.runs.len() > before || operands.iter().any(|name| CATALOG.names_no_check(name)) {
            return;
        }

        let names = CATALOG.task_runners.get(program).into_iter().flatten();
        for file in names.filter_map(|name| paths::join(&call.folder, name)) {
            if let Some(format) = Format::of(&file) {
                self.follow(
                    (&file, format),
                    &|own| own == paths::file_name(&file),
                    call,
                    &[],
                );
            }
        }
    }

    fn deno_task(&mut self, words: &[String], call: &Call) {
        let mut rest = words
            .iter()
            .skip_while(|word| *word != "task")
            .skip(1)
            .skip_while(|word| word.starts_with('-'));
        let Some(name) = rest.next() else { return };
        let extra: Vec<_> = rest.cloned().collect();

        let before = self.runs.len();
        let files = ["deno.json", "deno.jsonc", "package.json"]
            .map(|file| self.nearest(&call.folder, file));
        for file in files.iter().flatten() {
            if self.follow((file, Format::Package), &|own| own == name, call, &extra) {
                if self.runs.len() == before && self.does_something(file, name) {
                    self.unknown(name, words, call);
                }
                return;
            }
        }
        self.unknown(name, words, call);
    }

    /// Records the runs of the tools that a command is, and says whether it is any.
    fn tool(&mut self, program: &str, arguments: &[String], call: &Call) -> bool {
        let before = self.runs.len();
        for tool in &CATALOG.tools {
            let Some(own) = tool.arguments_of(program, arguments) else {
                continue;
            };
            let from_env = tool
                .env
                .iter()
                .filter_map(|name| shlex::split(call.variables.get(name)?))
                .flatten();
            let own: Vec<_> = own.into_iter().chain(from_env).collect();
            let is_given = |option: &String| {
                own.iter()
                    .any(|word| word.split('=').next() == Some(option))
            };
            if !tool.needs.is_empty() && !tool.needs.iter().any(is_given) {
                continue;
            }
            let mut terms = Terms::read(tool, &own, &call.folder, self.snapshot);
            terms.reach.included.extend(call.reach.included.clone());
            terms.reach.ignored.extend(call.reach.ignored.clone());
            let purpose = super::family(&tool.family).map_or(Purpose::Lint, super::Family::purpose);
            let text = format!("{program} {}", arguments.join(" "));
            let mut run = call.run(program, purpose, text.trim());
            run.guard.conditions.extend(terms.steering.iter().cloned());
            terms
                .defused_by
                .iter()
                .for_each(|option| run.guard.defuse(&format!("it has `{option}`")));
            self.runs.push(Run {
                family: Some(&tool.family),
                terms,
                ..run
            });
        }
        self.runs.len() > before
    }

    /// Records a command that cannot be followed, if its name says that it is a check.
    fn unknown(&mut self, name: &str, words: &[String], call: &Call) {
        let Some(purpose) = CATALOG.purpose_of(name) else {
            return;
        };
        let mut run = call.run(name, purpose, &words.join(" "));
        run.guard.conditions.extend(package_filters(words));
        self.runs.push(run);
    }

    fn script(&mut self, path: &str, words: &[String], call: &Call) {
        let before = self.runs.len();
        let is_shell = |path: &String| {
            let has_shebang = |text: &str| {
                text.lines()
                    .next()
                    .is_some_and(|line| line.starts_with("#!") && line.contains("sh"))
            };
            let is_small = self.snapshot.size(path).is_some_and(|size| size < 1 << 18);
            is_small
                && (path.ends_with(".sh")
                    || self
                        .snapshot
                        .followed(path)
                        .is_some_and(|file| has_shebang(file.text())))
        };
        if let Some(file) = paths::join(&call.folder, path).filter(is_shell) {
            self.follow((&file, Format::Shell), &|_| true, call, &[]);
        }
        if self.runs.len() == before {
            self.unknown(paths::file_name(path), words, call);
        }
    }

    /// A local workflow is read in its own right, so only its caller's guard is of interest.
    fn action(&mut self, action: &str, words: &[String], call: &Call) {
        let Some(path) = action.strip_prefix("./").map(paths::tidy) else {
            let is_reporter = ["cov", "result", "summary", "commit", "title"]
                .iter()
                .any(|word| action.contains(word));
            return self.unknown(
                if is_reporter {
                    ""
                } else {
                    paths::file_name(action)
                },
                words,
                call,
            );
        };
        let files = [
            (path.clone(), Format::Github),
            (format!("{path}/action.yml"), Format::Action),
            (format!("{path}/action.yaml"), Format::Action),
        ];
        for (file, format) in files {
            self.follow((&file, format), &|_| true, call, &[]);
        }
    }

    fn nearest(&self, folder: &str, name: &str) -> Option<String> {
        let start = paths::join(folder, name)?;
        paths::ancestors(&start)
            .filter_map(|folder| paths::join(folder, name))
            .find(|path| self.snapshot.exists(path))
    }

    fn package_manager(&mut self, words: &[String], call: &Call) {
        let mut call = call.clone();
        let mut rest = words[1..].iter();
        let mut spans_packages = false;
        let mut unknown_option = None;
        let name = loop {
            let Some(word) = rest.next() else { return };
            let is_value =
                unknown_option.take().is_some() && rest.len() > 0 && !self.is_runnable(word, &call);
            let (option, attached) = word
                .split_once('=')
                .map_or((word.as_str(), None), |(a, b)| (a, Some(b)));
            let mut value = || {
                attached
                    .or_else(|| rest.next().map(String::as_str))
                    .unwrap_or_default()
            };
            match option {
                "--prefix" | "--cwd" | "-C" | "--dir" => {
                    call.folder = paths::join(&call.folder, value()).unwrap_or_default()
                }
                "--filter" | "-F" | "--workspace" | "workspace" => {
                    spans_packages |= !value().is_empty()
                }
                "-r" | "--recursive" | "--workspaces" | "-ws" | "workspaces" | "foreach" => {
                    spans_packages = true
                }
                "install" | "i" | "add" | "ci" | "publish"
                    if !words.contains(&"run".to_owned()) =>
                {
                    return;
                }
                "t" => break "test",
                "run" | "run-script" => {}
                _ if option.starts_with('-') => {
                    unknown_option = may_take_value(word).then_some(word)
                }
                _ if is_value => {}
                _ => break word.as_str(),
            }
        };
        let extra: Vec<_> = rest.filter(|word| *word != "--").cloned().collect();
        spans_packages |= extra
            .iter()
            .any(|word| word.starts_with("--workspace") || word == "-w");
        let manifest = self
            .nearest(&call.folder, "package.json")
            .filter(|_| !spans_packages);
        let Some(manifest) = manifest else {
            return self.unknown(name, words, &call);
        };
        let (file, before) = ((manifest.as_str(), Format::Package), self.runs.len());
        self.follow(
            file,
            &|own| own.strip_prefix("pre").or(own.strip_prefix("post")) == Some(name),
            &call,
            &[],
        );
        if !self.follow(file, &|own| own == name, &call, &extra) {
            // Yarn and pnpm run a program of that name when there is no such script.
            self.tool(name, &extra, &call);
        } else if self.runs.len() == before && self.does_something(&manifest, name) {
            self.unknown(
                name,
                &words[..words.len() - extra.len().min(words.len())],
                &call,
            );
        }
    }

    /// Whether a package manager would take a word for something to run, and not for an option's value.
    fn is_runnable(&mut self, name: &str, call: &Call) -> bool {
        let manifest = self
            .nearest(&call.folder, "package.json")
            .unwrap_or_default();
        let scripts = self.tasks_in(&manifest, Format::Package, &Variables::new());
        scripts.iter().any(|task| task.name == name)
            || CATALOG.names_a_check(name)
            || CATALOG.names_no_check(name)
            || CATALOG.is_known_program(name)
    }

    /// Whether a script runs a program that might be a check, and not only `echo` and its like.
    fn does_something(&mut self, manifest: &str, name: &str) -> bool {
        let tasks = self.tasks_in(manifest, Format::Package, &Variables::new());
        let mut commands = tasks
            .iter()
            .filter(|task| task.name == name)
            .flat_map(|task| shell::commands(&task.script, task.mode))
            .flatten();
        commands.any(|command| {
            command.masked.is_none()
                && !matches!(
                    command.words[0].as_str(),
                    "echo" | "true" | "exit" | ":" | "cd"
                )
        })
    }

    fn several_scripts(&mut self, names: &[&str], call: &Call) {
        let Some(manifest) = self.nearest(&call.folder, "package.json") else {
            return;
        };
        for name in names {
            let last = name.rsplit(' ').next().unwrap_or_default();
            let pattern = ["npm:", "pnpm:", "yarn:"]
                .iter()
                .find_map(|prefix| last.strip_prefix(prefix))
                .unwrap_or(last);
            if !self.follow(
                (&manifest, Format::Package),
                &|own| paths::name_matches(pattern, own),
                call,
                &[],
            ) {
                let words = shlex::split(name).unwrap_or_default();
                words
                    .split_first()
                    .map(|(program, arguments)| self.tool(program, arguments, call));
            }
        }
    }

    fn make(&mut self, words: &[String], call: &Call) {
        let mut call = call.clone();
        let (mut targets, mut named) = (Vec::new(), None);
        let mut rest = words[1..].iter();
        while let Some(word) = rest.next() {
            match word.as_str() {
                "-C" => {
                    call.folder = rest
                        .next()
                        .and_then(|folder| paths::join(&call.folder, folder))
                        .unwrap_or_default()
                }
                "-f" | "--file" | "--makefile" | "--justfile" => named = rest.next(),
                "-i" | "--ignore-errors" | "-n" | "--dry-run" => {
                    call.guard.defuse(&format!("make is run with `{word}`"))
                }
                _ if word.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => {}
                _ if word.contains('=') => call.given.extend(
                    assignment(word)
                        .filter(|(_, value)| !value.contains(['$', '`']) && value.len() < 4096),
                ),
                _ => targets.push(word.as_str()),
            }
        }
        let usual = if words[0] == "just" {
            "justfile"
        } else {
            "Makefile"
        };
        let path =
            paths::join(&call.folder, named.map_or(usual, String::as_str)).unwrap_or_default();
        let files = if named.is_some() {
            vec![path]
        } else {
            in_force(self.snapshot, &path)
        };
        for target in if targets.is_empty() {
            vec![DEFAULT]
        } else {
            targets
        } {
            let found = files
                .iter()
                .any(|file| self.follow((file, Format::Make), &|own| own == target, &call, &[]));
            // A prerequisite that is no target is a file.
            if !found && !target.contains(['.', '/']) {
                self.unknown(target, words, &call);
            }
        }
    }

    fn tox(&mut self, words: &[String], call: &Call) {
        let files = ["tox.ini", "pyproject.toml", "tox.toml"]
            .map(|name| paths::join(&call.folder, name).unwrap_or_default());
        let is_environment = |task: &Task| task.name != DEFAULT && task.guard.guess.is_none();
        let Some(file) = files.into_iter().find(|file| {
            self.tasks_in(file, Format::Tox, &Variables::new())
                .iter()
                .any(is_environment)
        }) else {
            return self
                .runs
                .push(call.run("tox", Purpose::Test, &words.join(" ")));
        };
        let from_env = || {
            ["TOXENV", "TOX_ENV"]
                .iter()
                .find_map(|name| call.variables.get(*name))
        };
        let chosen = words
            .iter()
            .skip_while(|word| *word != "-e")
            .nth(1)
            .or_else(from_env);
        // Any environment may be the one that is chosen at run time, but only the tests surely are.
        if chosen.is_some_and(|names| names.contains('$')) && self.open.is_empty() {
            let mut perhaps = call.clone();
            perhaps
                .guard
                .conditions
                .insert("the choice of tox environment".to_owned());
            self.follow(
                (&file, Format::Tox),
                &|own| own == DEFAULT,
                &perhaps,
                &tox_arguments(words),
            );
        }
        let extra = tox_arguments(words);
        for name in chosen.map_or(DEFAULT, String::as_str).split(',') {
            if !self.follow((&file, Format::Tox), &|own| own == name, call, &extra) {
                self.follow((&file, Format::Tox), &|own| own == TOX_BASE, call, &extra);
            }
        }
    }

    fn pre_commit(&mut self, words: &[String], call: &Call) {
        let skipped = call
            .variables
            .get("PREK_SKIP")
            .or(call.variables.get("SKIP"))
            .cloned()
            .unwrap_or_default();
        let own = self
            .nearest(&call.folder, "prek.toml")
            .filter(|_| program_name(&words[0]) == "prek");
        let file = own
            .or_else(|| self.nearest(&call.folder, ".pre-commit-config.yaml"))
            .unwrap_or_default();
        let hooks = self.tasks_in(&file, Format::PreCommit, &Variables::new());
        let chosen = words
            .iter()
            .find(|word| hooks.iter().any(|hook| hook.name == **word));
        let wanted = |id: &str| {
            chosen.is_none_or(|chosen| chosen == id)
                && !skipped.split(',').any(|own| own.trim() == id)
        };
        if hooks.is_empty() {
            self.runs
                .push(call.run("pre-commit", Purpose::Lint, "pre-commit run"));
        }
        self.follow((&file, Format::PreCommit), &wanted, call, &[]);
    }
}

impl Call {
    fn run(&self, program: &str, purpose: Purpose, text: &str) -> Run {
        Run {
            program: program.to_owned(),
            family: None,
            purpose,
            terms: Terms::everything_in(&self.folder),
            guard: self.guard.clone(),
            is_incidental: self.is_incidental,
            written_in: self.file.clone(),
            text: text.to_owned(),
        }
    }
}

/// What follows `--`, which tox hands on to its commands.
fn tox_arguments(words: &[String]) -> Vec<String> {
    words
        .iter()
        .skip_while(|word| *word != "--")
        .skip(1)
        .cloned()
        .collect()
}

/// Whether a word such as `-ec` has the shell's option `letter`.
fn is_shell_option(word: &str, letter: char) -> bool {
    word.strip_prefix('-')
        .is_some_and(|letters| letters.chars().all(char::is_alphabetic) && letters.contains(letter))
}

/// The options with which a workspace runner chooses among packages, each with its value.
fn package_filters(words: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    for (at, word) in words.iter().enumerate() {
        if is_listed(
            &CATALOG.package_filters,
            word.split('=').next().unwrap_or_default(),
        ) {
            let value = words
                .get(at + 1)
                .filter(|next| may_take_value(word) && !next.starts_with('-'));
            found.push(value.map_or_else(|| word.clone(), |value| format!("{word}={value}")));
        }
    }
    found
}
