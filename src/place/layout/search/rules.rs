//! The constraints that are in force, why each is, and what has been learnt about those that the search chose.
//!
//! A rule is *given* by the network, or is a *guess*: one of the ways to part two pieces, or to reach a slot. When no way
//! works, the guesses that stood in the way become a *lesson*, never to be in force together again, and only the latest is
//! withdrawn. The rest of the layout is left as it is, so the cost of a mistake does not grow with the level. Each lesson
//! is new, so the search ends, and a lesson with no guesses proves that there is no layout.

use super::Cause;
use super::system::{Constraint, RuleId, System};
use rustc_hash::FxHashMap;

struct Rule {
    constraint: Constraint,
    /// `None` for a guess.
    cause: Option<Cause>,
    /// When it came into force, or 0 if it is not in force.
    since: u32,
    lessons: Vec<usize>,
}

#[derive(Default)]
struct Lesson {
    guesses: Vec<RuleId>,
    /// What it rests on.
    causes: Vec<Cause>,
    earlier: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Rules {
    pub system: System,
    rules: Vec<Rule>,
    guess_ids: FxHashMap<Constraint, RuleId>,
    lessons: Vec<Lesson>,
    /// Each rule that has come into force, in order.
    history: Vec<RuleId>,
}

pub(super) struct Saved {
    values: Vec<i32>,
    history: usize,
}

/// No way was open.
pub(super) enum DeadEnd {
    /// A guess has been withdrawn, so try again.
    Retreated,
    /// The given rules are to blame.
    Proved,
}

impl Rules {
    /// Puts a given rule in force, at the cost of any guesses in its way, or returns causes that cannot all be met.
    pub fn impose(&mut self, constraint: Constraint, cause: Cause) -> Result<RuleId, Vec<Cause>> {
        let rule = self.new_rule(constraint, Some(cause));
        while let Err(cycle) = self.enforce(rule) {
            let mut lesson = Lesson::default();
            self.sort_into(&mut lesson, &cycle);
            self.withdraw(self.latest(&lesson).ok_or(lesson.causes)?);
        }
        Ok(rule)
    }

    /// Imposes a rule that nothing can be in the way of.
    pub fn grant(&mut self, constraint: Constraint, cause: Cause) {
        let imposed = self.impose(constraint, cause);
        debug_assert!(imposed.is_ok());
    }

    /// Puts in force the first of `ways` that can be. One of them is needed, because of `cause`.
    pub fn guess(&mut self, ways: &[Constraint], cause: Cause) -> Result<(), DeadEnd> {
        let mut lesson = Lesson::default();
        for &way in ways {
            let next_id = self.rules.len() as RuleId;
            let rule = *self.guess_ids.entry(way).or_insert(next_id);
            if rule == next_id {
                self.new_rule(way, None);
            }
            if let Some(earlier) = self.lesson_against(rule) {
                let others: Vec<_> = self.lessons[earlier].guesses.iter().copied().filter(|&id| id != rule).collect();
                self.sort_into(&mut lesson, &others);
                lesson.earlier.push(earlier);
            } else if let Err(cycle) = self.enforce(rule) {
                self.sort_into(&mut lesson, &cycle[..cycle.len() - 1]);
            } else {
                return Ok(());
            }
        }
        lesson.causes.push(cause);
        lesson.guesses.iter().for_each(|&guess| self.rules[guess as usize].lessons.push(self.lessons.len()));
        let latest = self.latest(&lesson);
        self.lessons.push(lesson);
        self.withdraw(latest.ok_or(DeadEnd::Proved)?);
        Err(DeadEnd::Retreated)
    }

    pub fn withdraw(&mut self, rule: RuleId) {
        if std::mem::take(&mut self.rules[rule as usize].since) != 0 {
            self.system.remove(rule, self.rules[rule as usize].constraint);
        }
    }

    /// Withdraws every guess that had a part in the last `count` dead ends.
    pub fn withdraw_recent(&mut self, count: usize) {
        let recent = self.lessons.iter().rev().take(count).flat_map(|lesson| &lesson.guesses);
        for guess in recent.copied().collect::<Vec<_>>() {
            self.withdraw(guess);
        }
    }

    /// What the last dead end rests on. A cause comes once for each time that it was in the way.
    pub fn blame(&mut self) -> Vec<Cause> {
        let (mut seen, mut causes) = (vec![false; self.lessons.len()], Vec::new());
        let mut todo = Vec::from_iter(self.lessons.len().checked_sub(1));
        while let Some(at) = todo.pop() {
            if !std::mem::replace(&mut seen[at], true) {
                causes.extend_from_slice(&self.lessons[at].causes);
                todo.extend_from_slice(&self.lessons[at].earlier);
            }
        }
        self.system.work += causes.len();
        causes
    }

    pub fn save(&self) -> Saved {
        Saved { values: self.system.values.clone(), history: self.history.len() }
    }

    /// Puts everything back where it was. Guesses that have been withdrawn since stay so.
    pub fn restore(&mut self, Saved { values, history }: Saved) {
        self.history.split_off(history).into_iter().for_each(|rule| self.withdraw(rule));
        let changed = (0..values.len()).filter(|&var| values[var] != self.system.values[var]);
        self.system.moved.extend(changed.map(|var| var as u32));
        self.system.values = values;
        self.forget();
    }

    /// Lessons hold only while the given rules do.
    pub fn forget(&mut self) {
        for guess in self.lessons.drain(..).flat_map(|lesson| lesson.guesses) {
            self.rules[guess as usize].lessons.clear();
        }
    }

    fn new_rule(&mut self, constraint: Constraint, cause: Option<Cause>) -> RuleId {
        self.rules.push(Rule { constraint, cause, since: 0, lessons: Vec::new() });
        self.rules.len() as RuleId - 1
    }

    fn enforce(&mut self, rule: RuleId) -> Result<(), Vec<RuleId>> {
        self.system.add(rule, self.rules[rule as usize].constraint)?;
        self.history.push(rule);
        self.rules[rule as usize].since = self.history.len() as u32;
        Ok(())
    }

    fn lesson_against(&mut self, rule: RuleId) -> Option<usize> {
        let lessons = &self.rules[rule as usize].lessons;
        self.system.work += lessons.len();
        let in_force = |&guess: &RuleId| guess == rule || self.rules[guess as usize].since != 0;
        lessons.iter().rev().copied().find(|&at| self.lessons[at].guesses.iter().all(in_force))
    }

    fn sort_into(&mut self, lesson: &mut Lesson, rules: &[RuleId]) {
        self.system.work += rules.len() * (1 + lesson.guesses.len() / 16);
        for &rule in rules {
            match self.rules[rule as usize].cause {
                Some(cause) => lesson.causes.push(cause),
                None if lesson.guesses.contains(&rule) => {}
                None => lesson.guesses.push(rule),
            }
        }
    }

    fn latest(&self, lesson: &Lesson) -> Option<RuleId> {
        lesson.guesses.iter().copied().max_by_key(|&guess| self.rules[guess as usize].since)
    }
}
