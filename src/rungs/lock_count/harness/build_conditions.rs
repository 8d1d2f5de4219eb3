//! Conditions on a build, such as `linux && !race` or `all(unix, feature = "x")`, and whether one can hold.

/// Every choice of flags is tried, so a condition with more of them is taken to hold somewhere.
const MAX_FLAGS: usize = 10;
/// A longer text is not read, which bounds the depth of the parser.
const MAX_BYTES: usize = 400;

pub(super) enum Condition {
    /// With no spaces or quotes, as `feature=x`.
    Flag(String),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    /// Reads the condition that `text` starts with.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.replace([' ', '"'], "");
        (text.len() <= MAX_BYTES).then(|| Parser(&text).alternatives())?
    }

    pub fn flags(&self) -> Vec<&str> {
        let mut flags = match self {
            Self::Flag(flag) => vec![flag.as_str()],
            Self::Not(inner) => inner.flags(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::flags).collect(),
        };
        flags.sort_unstable();
        flags.dedup();
        flags
    }

    /// Whether it holds for some set of its flags that `is_possible`.
    pub fn can_hold(&self, is_possible: impl Fn(&[&str]) -> bool) -> bool {
        let flags = self.flags();
        flags.len() > MAX_FLAGS
            || (0..1_usize << flags.len()).any(|choice| {
                let chosen = (0..flags.len()).filter(|at| choice >> at & 1 == 1);
                let set: Vec<_> = chosen.map(|at| flags[at]).collect();
                self.holds(&set) && is_possible(&set)
            })
    }

    fn holds(&self, set: &[&str]) -> bool {
        match self {
            Self::Flag(flag) => set.contains(&flag.as_str()),
            Self::Not(inner) => !inner.holds(set),
            Self::All(parts) => parts.iter().all(|it| it.holds(set)),
            Self::Any(parts) => parts.iter().any(|it| it.holds(set)),
        }
    }
}

/// The text that is left to read.
struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn take(&mut self, sign: &str) -> bool {
        let rest = self.0.strip_prefix(sign);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    fn list(
        &mut self,
        separator: &str,
        item: fn(&mut Self) -> Option<Condition>,
    ) -> Option<Vec<Condition>> {
        let mut items = vec![item(self)?];
        while self.take(separator) && !self.0.starts_with(')') {
            items.push(item(self)?);
        }
        Some(items)
    }

    fn alternatives(&mut self) -> Option<Condition> {
        self.list("||", |it| it.list("&&", Self::operand).map(Condition::All))
            .map(Condition::Any)
    }

    fn arguments(&mut self) -> Option<Vec<Condition>> {
        if self.take(")") {
            return Some(Vec::new());
        }
        let items = self.list(",", Self::alternatives)?;
        self.take(")").then_some(items)
    }

    fn operand(&mut self) -> Option<Condition> {
        if self.take("!") {
            return Some(Condition::Not(Box::new(self.operand()?)));
        }
        if self.take("not(") {
            return Some(Condition::Not(Box::new(Condition::All(self.arguments()?))));
        }
        if self.take("all(") || self.take("(") {
            return self.arguments().map(Condition::All);
        }
        if self.take("any(") {
            return self.arguments().map(Condition::Any);
        }

        let end = self.0.find(['(', ')', ',', '&', '|']);
        let (flag, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        self.0 = rest;
        (!flag.is_empty()).then(|| Condition::Flag(flag.to_owned()))
    }
}
