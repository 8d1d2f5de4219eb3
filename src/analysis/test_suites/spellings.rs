//! Brings the many spellings of one claim to one form, so that a change of assertion library changes no check.

use super::check::{Claim, SIZE, nesting, outside_brackets, token};
use super::expansion::{Site, Token, TokenKind, Value};
use super::patterns::{Relation, vocabulary};
use super::terms::{self, Term, TermKind};

impl Claim {
    /// `isNull()` is `== null`, and `isEmpty()` a size of 0.
    pub fn normalised(mut self, site: &Site) -> Self {
        let literal = |text| Value::of(token(TokenKind::Literal, text, site));
        self.name_number(site);
        self.name_predicate(site);
        self.name_emptiness();
        self.drop_pattern_keyword();
        let written = self.relation;
        match written {
            Relation::Null | Relation::Exists => {
                self.is_negated ^= written == Relation::Exists;
                self.case = self.case.or(vocabulary().case_of(&self.matcher));
                self.expected = literal("null");
            }
            Relation::Empty => self.expected = literal("0"),
            _ => {}
        }
        // Only one text is empty, and only one list.
        let is_empty_text = self.expected.literal().is_some_and(|it| it.text.is_empty());
        let is_empty_list = self.expected.items.as_ref().is_some_and(|it| it.is_empty())
            && !self.expected.is_instance;
        let is_emptiness = written == Relation::Equal
            && (is_empty_text || is_empty_list)
            && vocabulary().manner(&self.matcher, false).is_empty();
        if is_emptiness {
            self.empty_value = self.expected.tokens.first().cloned();
            self.expected = literal("0");
        }
        if is_emptiness || matches!(written, Relation::Size | Relation::Empty) {
            self.subject.push(token(TokenKind::Sign, SIZE, site));
        } else if written != Relation::Throws {
            self.name_sizes(site);
        }
        if matches!(
            written,
            Relation::Null | Relation::Exists | Relation::Size | Relation::Empty
        ) {
            self.relation = Relation::Equal;
        } else if !matches!(
            written,
            Relation::True | Relation::Less | Relation::Greater | Relation::Near
        ) {
            self.manner = vocabulary().manner(&self.matcher, self.is_opaque);
        }

        // A size is a whole number and never negative, so `> 0` and `>= 1` say that it is not 0.
        let least = if self.allows_equal { "1" } else { "0" };
        if self.is_size() && self.relation == Relation::Greater && self.expected.is_literal(least) {
            (self.relation, self.is_negated, self.allows_equal) = (Relation::Equal, true, false);
            self.expected = literal("0");
        }
        self.read_tolerances(site);
        self.strength = self.strength();
        self
    }

    /// With no condition, `any()` and `none()` ask whether a list is empty.
    fn name_emptiness(&mut self) {
        if let [list @ .., dot, name, call, _] = &self.subject.tokens[..]
            && self.relation == Relation::True
            && dot.is_sign(".")
            && call.is_sign("call")
            && let Some(asks_for_some) = vocabulary().emptiness_calls.get(&*name.text)
        {
            self.is_negated ^= asks_for_some;
            self.relation = Relation::Empty;
            self.subject.tokens.truncate(list.len());
        }
    }

    /// Ruby's `must_be :ok?` and `be_ok` are `ok?`.
    fn name_predicate(&mut self, site: &Site) {
        let symbol = self
            .expected
            .literal()
            .filter(|_| self.relation == Relation::Equal);
        let named = symbol
            .and_then(|it| it.text.strip_prefix(':'))
            .filter(|it| it.ends_with('?') && vocabulary().predicate_matchers.has(&self.matcher));
        let implied = (self.matcher.strip_prefix("be_"))
            .filter(|_| self.relation == Relation::State && self.expected.is_empty());
        let Some(name) = named
            .map(str::to_owned)
            .or(implied.map(|it| format!("{it}?")))
        else {
            return;
        };

        let sign = |text| token(TokenKind::Sign, text, site);
        for part in [
            sign("."),
            token(TokenKind::Name, &name, site),
            sign("call"),
            sign(")"),
        ] {
            self.subject.push(part);
        }
        (self.relation, self.is_opaque) = (Relation::True, false);
        self.expected = Value::default();
    }

    /// `isPositive()` is `> 0`, and `calledOnce` is a size of 1, whether it is a matcher or a member.
    fn name_number(&mut self, site: &Site) {
        let member = match &self.subject.tokens[..] {
            [_, .., dot, name] if self.relation == Relation::True && dot.is_sign(".") => {
                Some(&*name.text).filter(|it| vocabulary().matcher_members.has(it))
            }
            _ => None,
        };
        let is_member = member.is_some();
        let stated = vocabulary().number_of(member.unwrap_or(&self.matcher));
        match stated {
            Some((relation, number)) if self.expected.is_empty() => {
                self.relation = relation;
                self.expected = Value::of(token(TokenKind::Literal, number, site));
            }
            _ if is_member => {
                self.case = member.and_then(|it| vocabulary().case_of(it));
                self.relation = Relation::Exists;
            }
            _ => return,
        }
        if is_member {
            self.subject.tokens.truncate(self.subject.tokens.len() - 2);
        }
        if self.is_negated && matches!(self.relation, Relation::Less | Relation::Greater) {
            (self.relation, self.is_negated) = (self.relation.mirrored(), false);
            self.allows_equal = true;
        }
    }

    /// `raises(E, match="a")` expects what `assertRaisesRegex(E, "a")` does.
    fn drop_pattern_keyword(&mut self) {
        let tokens = &mut self.expected.tokens;
        let is_keyword = |it: &[Token]| &*it[0].text == "match" && it[1].is_sign(":");
        if self.relation == Relation::Throws
            && let Some(at) = tokens.windows(2).position(is_keyword)
        {
            tokens.drain(at..at + 2);
        }
    }

    /// Turns `len(a)`, `a.length` and `a.size()` into the same tokens, and makes a size the subject.
    fn name_sizes(&mut self, site: &Site) {
        let name_size = |value: &mut Value| {
            let whole = measured(&value.tokens)?.to_vec();
            value.tokens = whole;
            value.push(token(TokenKind::Sign, SIZE, site));
            Some(())
        };
        let is_size = name_size(&mut self.subject).is_some();
        let expects_size =
            self.relation == Relation::Equal && name_size(&mut self.expected).is_some();
        if expects_size && !is_size && self.subject.is_operation {
            self.swap();
        }
    }

    fn read_tolerances(&mut self, site: &Site) {
        let known = vocabulary();
        let approximates =
            |it: &Token| it.kind == TokenKind::Name && known.approximations.has(&it.text);
        if self.relation == Relation::Equal && self.subject.tokens.iter().take(3).any(approximates)
        {
            self.swap();
        }
        let wrapper = self.expected.tokens.iter().position(approximates);
        if let Some(at) = wrapper.filter(|_| self.relation == Relation::Equal) {
            self.settings = self.expected.terms();
            self.settings_from = usize::MAX;
            (self.relation, self.manner) = (Relation::Near, String::new());
            // Past its name and bracket comes the value, and after the first keyword the tolerances.
            let inside = self
                .expected
                .tokens
                .get(at + 2..self.expected.tokens.len() - 1);
            if let Some(inside) = inside.filter(|it| at <= 2 && is_balanced(it)) {
                let is_setting = |pair: &[Token]| {
                    pair[0].is_sign(",") && known.tolerance_names.has(&pair[1].text)
                };
                let end = inside
                    .windows(2)
                    .position(is_setting)
                    .unwrap_or(inside.len());
                self.expected.tokens = inside[..end].to_vec();
            }
        }
        if self.relation != Relation::Near {
            return;
        }

        self.tolerances = self.stated_tolerances();
        let unread = self
            .unread_settings()
            .map(|it| token(TokenKind::Name, &it.text, site));
        self.qualifiers = unread.collect();
        if self.tolerances.iter().all(|(_, amount)| *amount == 0.0) {
            self.relation = Relation::Equal;
            self.tolerances.clear();
        }
        // To say that two values are not close is to say more, the wider the tolerance.
        if self.is_negated {
            self.tolerances
                .iter_mut()
                .for_each(|(_, amount)| *amount = -*amount);
        }
    }

    /// What stands among the tolerances and is no plain amount, as the `* 50` of `abs=0.1 * 50` is.
    fn unread_settings(&self) -> impl Iterator<Item = &Term> {
        let known = vocabulary();
        let opens =
            |it: &Term| known.tolerance_names.has(&it.text) || known.places_names.has(&it.text);
        let is_wording = |it: &Term| {
            known.message_names.has(&it.text)
                || (it.kind == TermKind::Value && !it.is_plain() && amount(it).is_none())
        };
        let settings = self
            .settings
            .iter()
            .skip_while(move |it| !opens(it) && it.at < self.settings_from);

        let mut awaits_amount = true;
        settings
            .take_while(move |it| !is_wording(it))
            .filter(move |it| {
                let is_read = opens(it) || (awaits_amount && amount(it).is_some());
                if is_read {
                    awaits_amount = opens(it);
                }
                !is_read && (it.kind == TermKind::Value || known.matcher(&it.text).is_none())
            })
    }

    fn stated_tolerances(&self) -> Vec<(&'static str, f64)> {
        let known = vocabulary();

        // Equal to `n` places is within half a unit of the last one.
        let from_places = |places: f64| ("tolerance", 0.5 * 10f64.powf(-places));
        let named = self
            .settings
            .windows(2)
            .filter_map(|pair| match &*pair[0].text {
                name if known.places_names.has(name) => amount(&pair[1]).map(from_places),
                name if known.relative_names.has(name) => {
                    Some(("relative tolerance", amount(&pair[1])?))
                }
                name if known.tolerance_names.has(name) => Some(("tolerance", amount(&pair[1])?)),
                _ => None,
            });
        let named: Vec<_> = named.collect();
        let next = self
            .settings
            .iter()
            .filter(|it| it.at >= self.settings_from)
            .find_map(amount);

        match known.places_matchers.get(&self.matcher) {
            _ if !named.is_empty() => named,
            None if let Some(places) =
                next.filter(|it| it.fract() == 0.0 && known.whole_places.has(&self.matcher)) =>
            {
                vec![from_places(places)]
            }
            Some(default) => vec![from_places(next.unwrap_or(*default))],
            None => vec![("tolerance", next.unwrap_or(known.default_tolerance))],
        }
    }
}

fn amount(term: &Term) -> Option<f64> {
    terms::number(&term.text).filter(|_| term.kind == TermKind::Value)
}

/// What `code` is the size of, if it is one.
fn measured(code: &[Token]) -> Option<&[Token]> {
    let is_size = |name: &Token| name.kind == TokenKind::Name && vocabulary().sizes.has(&name.text);
    match code {
        [whole @ .., dot, name] if dot.is_sign(".") && is_size(name) => Some(whole),
        [whole @ .., dot, name, call, _]
            if dot.is_sign(".") && is_size(name) && call.is_sign("call") =>
        {
            Some(whole)
        }
        [name, call, whole @ .., _]
            if is_size(name)
                && call.is_sign("call")
                && is_balanced(whole)
                && !outside_brackets(whole).any(|at| whole[at].is_sign(",")) =>
        {
            Some(whole)
        }
        _ => None,
    }
}

fn is_balanced(tokens: &[Token]) -> bool {
    let deeper = |depth: isize, token| Some(depth + nesting(token)).filter(|depth| *depth >= 0);
    tokens.iter().try_fold(0, deeper) == Some(0)
}
