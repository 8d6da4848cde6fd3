//! Numbers that are held apart by constraints of the form `to − from ≥ gap`, and always satisfy them.
//!
//! Adding a constraint that does not hold pushes `to` up, or `from` down, and the push spreads along the other constraints
//! until their slack has absorbed it. Both pushes are tried at once and the one that ends first is made, so the work is
//! that of the smaller disturbance. If they meet with more between them than was needed, the constraints on their two ways
//! cannot all hold. They spread breadth first, because most conflicts are a few rooms across, and the strongest push would
//! run through half the level before it came to one. Removing a constraint moves nothing.

use crate::lists::Lists;
use std::collections::VecDeque;

pub(super) type Var = u32;
/// The caller's name for a constraint.
pub(super) type RuleId = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Constraint {
    pub from: Var,
    pub to: Var,
    pub gap: i32,
}

#[derive(Clone, Copy)]
struct Arc {
    other: Var,
    gap: i32,
    rule: RuleId,
}

/// How far a variable must go, and the variable and rule that make it.
#[derive(Clone, Copy, Default)]
struct Push {
    distance: i32,
    by: Var,
    rule: RuleId,
    /// Whether it is still to be passed on.
    is_due: bool,
}

/// A push in one direction, as far as it has spread.
#[derive(Default)]
struct Wave {
    pushes: Vec<Push>,
    reached: Vec<Var>,
    front: VecDeque<Var>,
    work: usize,
}

impl Wave {
    fn begin(&mut self, var: Var, distance: i32, rule: RuleId) {
        while let Some(var) = self.reached.pop() {
            self.pushes[var as usize] = Push::default();
        }
        self.front.clear();
        self.work = 0;
        self.reach(var, Push { distance, by: var, rule, is_due: true });
    }

    fn reach(&mut self, var: Var, push: Push) {
        let was = std::mem::replace(&mut self.pushes[var as usize], push);
        if was.distance == 0 {
            self.reached.push(var);
        }
        if !was.is_due {
            self.front.push_back(var);
        }
    }

    /// Adds the rules that brought the push to `var`, less the new one.
    fn trail(&self, mut var: Var, rules: &mut Vec<RuleId>) {
        while self.pushes[var as usize].by != var {
            rules.push(self.pushes[var as usize].rule);
            var = self.pushes[var as usize].by;
        }
    }
}

#[derive(Default)]
pub(super) struct System {
    pub values: Vec<i32>,
    /// The constraints along which a push spreads from each variable: upward, then downward.
    arcs: [Lists<Arc>; 2],
    waves: [Wave; 2],
    /// The variables that have changed, and the work done, since the caller last took them.
    pub moved: Vec<Var>,
    pub work: usize,
}

impl System {
    pub fn new_var(&mut self, value: i32) -> Var {
        self.arcs.iter_mut().for_each(Lists::add_list);
        self.waves.iter_mut().for_each(|wave| wave.pushes.push(Push::default()));
        self.values.push(value);
        self.values.len() as Var - 1
    }

    /// How far a constraint is from holding. It holds if this is not positive.
    pub fn shortfall(&self, Constraint { from, to, gap }: Constraint) -> i32 {
        gap - (self.values[to as usize] - self.values[from as usize])
    }

    /// Adds a constraint, or changes nothing and returns rules that cannot all hold, this one last.
    pub fn add(&mut self, rule: RuleId, constraint: Constraint) -> Result<(), Vec<RuleId>> {
        let Constraint { from, to, gap } = constraint;
        if self.shortfall(constraint) > 0 {
            self.repair(rule, constraint)?;
        }
        self.arcs[0].push(from as usize, Arc { other: to, gap, rule });
        self.arcs[1].push(to as usize, Arc { other: from, gap, rule });
        self.work += 1;
        Ok(())
    }

    pub fn remove(&mut self, rule: RuleId, Constraint { from, to, .. }: Constraint) {
        for (arcs, var) in self.arcs.iter_mut().zip([from, to]) {
            self.work += arcs.remove(var as usize, |arc| arc.rule == rule);
        }
    }

    fn repair(
        &mut self,
        rule: RuleId,
        constraint @ Constraint { from, to, .. }: Constraint,
    ) -> Result<(), Vec<RuleId>> {
        let needed = self.shortfall(constraint);
        self.waves[0].begin(to, needed, rule);
        self.waves[1].begin(from, needed, rule);
        let mut meeting = (from == to).then_some(to);
        while meeting.is_none() {
            let turn = usize::from(self.waves[1].work < self.waves[0].work);
            meeting = self.spread(turn, needed);
            let (Wave { pushes, reached, front, .. }, sign) = (&self.waves[turn], [1, -1][turn]);
            if meeting.is_none() && front.is_empty() {
                reached.iter().for_each(|&var| self.values[var as usize] += sign * pushes[var as usize].distance);
                self.moved.extend_from_slice(reached);
                break;
            }
        }
        self.work += self.waves[0].work + self.waves[1].work;
        let Some(var) = meeting else { return Ok(()) };
        let mut cycle = Vec::new();
        self.waves.iter().for_each(|wave| wave.trail(var, &mut cycle));
        cycle.push(rule);
        Err(cycle)
    }

    /// Passes on the oldest push of one wave. Returns a variable that the two now push by more than is `needed` in all.
    fn spread(&mut self, turn: usize, needed: i32) -> Option<Var> {
        let [up, down] = &mut self.waves;
        let (wave, against, sign) = if turn == 0 { (up, down, 1) } else { (down, up, -1) };
        let by = wave.front.pop_front()?;
        wave.pushes[by as usize].is_due = false;
        let (push, here) = (wave.pushes[by as usize].distance, self.values[by as usize]);
        wave.work += 1;
        for Arc { other, gap, rule } in self.arcs[turn].iter(by as usize) {
            wave.work += 1;
            let distance = push + gap - sign * (self.values[other as usize] - here);
            if distance > wave.pushes[other as usize].distance {
                wave.reach(other, Push { distance, by, rule, is_due: true });
                if distance + against.pushes[other as usize].distance > needed {
                    return Some(other);
                }
            }
        }
        None
    }
}
