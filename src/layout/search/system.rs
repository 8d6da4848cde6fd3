//! Numbers that are held apart by constraints of the form `to − from ≥ gap`, and always satisfy them.
//!
//! Adding a constraint that does not hold pushes `to` up, or `from` down, and the push spreads along the other constraints
//! until their slack has absorbed it. Both pushes are tried at once and the one that ends first is made, so the work is
//! that of the smaller disturbance. A push that comes round to the other end proves that the constraints on its way cannot
//! all hold. Removing a constraint moves nothing.

use std::collections::BinaryHeap;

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

/// A push in one direction, as far as it has spread.
#[derive(Default)]
struct Wave {
    /// The constraints along which it spreads from each variable.
    arcs: Vec<Vec<Arc>>,
    /// How far each variable must go, and the variable and rule that make it.
    pushes: Vec<(i32, Var, RuleId)>,
    reached: Vec<Var>,
    /// The largest push first, as `push << 32 | variable`.
    front: BinaryHeap<u64>,
    work: usize,
}

impl Wave {
    fn begin(&mut self, var: Var, push: i32, rule: RuleId) {
        self.reached.drain(..).for_each(|var| self.pushes[var as usize].0 = 0);
        self.front.clear();
        self.work = 0;
        self.reach(var, (push, var, rule));
    }

    fn reach(&mut self, var: Var, push: (i32, Var, RuleId)) {
        if std::mem::replace(&mut self.pushes[var as usize], push).0 == 0 {
            self.reached.push(var);
        }
        self.front.push((push.0 as u64) << 32 | u64::from(var));
    }

    /// Passes on the largest push. `sign` is the direction in which the wave moves values.
    fn spread(&mut self, values: &[i32], sign: i32) {
        let Some(entry) = self.front.pop() else { return };
        let (push, var) = ((entry >> 32) as i32, entry as Var);
        if push < self.pushes[var as usize].0 {
            return;
        }
        let arcs = std::mem::take(&mut self.arcs[var as usize]);
        for &Arc { other, gap, rule } in &arcs {
            let slack = sign * (values[other as usize] - values[var as usize]) - gap;
            if push - slack > self.pushes[other as usize].0 {
                self.reach(other, (push - slack, var, rule));
            }
        }
        self.work += 1 + arcs.len();
        self.arcs[var as usize] = arcs;
    }

    /// The rules that brought the push to `var`, the new one last.
    fn trail(&self, mut var: Var) -> Vec<RuleId> {
        let mut rules = Vec::new();
        loop {
            let (_, previous, rule) = self.pushes[var as usize];
            rules.push(rule);
            if std::mem::replace(&mut var, previous) == previous {
                return rules;
            }
        }
    }
}

#[derive(Default)]
pub(super) struct System {
    pub values: Vec<i32>,
    /// Upward, then downward.
    waves: [Wave; 2],
    /// The variables that have changed, and the work done, since the caller last took them.
    pub moved: Vec<Var>,
    pub work: usize,
}

impl System {
    pub fn new_var(&mut self, value: i32) -> Var {
        for wave in &mut self.waves {
            wave.arcs.push(Vec::new());
            wave.pushes.push((0, 0, 0));
        }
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
        self.waves[0].arcs[from as usize].push(Arc { other: to, gap, rule });
        self.waves[1].arcs[to as usize].push(Arc { other: from, gap, rule });
        self.work += 1;
        Ok(())
    }

    pub fn remove(&mut self, rule: RuleId, Constraint { from, to, .. }: Constraint) {
        for (wave, var) in self.waves.iter_mut().zip([from, to]) {
            self.work += wave.arcs[var as usize].len();
            wave.arcs[var as usize].retain(|arc| arc.rule != rule);
        }
    }

    fn repair(&mut self, rule: RuleId, constraint: Constraint) -> Result<(), Vec<RuleId>> {
        let (ends, push) = ([constraint.to, constraint.from], self.shortfall(constraint));
        self.waves.iter_mut().zip(ends).for_each(|(wave, var)| wave.begin(var, push, rule));
        let outcome = loop {
            let turn = usize::from(self.waves[1].work < self.waves[0].work);
            let (wave, sign) = (&mut self.waves[turn], [1, -1][turn]);
            wave.spread(&self.values, sign);
            if wave.pushes[ends[1 - turn] as usize].0 > 0 {
                break Err(wave.trail(ends[1 - turn]));
            }
            if wave.front.is_empty() {
                wave.reached.iter().for_each(|&var| self.values[var as usize] += sign * wave.pushes[var as usize].0);
                self.moved.extend_from_slice(&wave.reached);
                break Ok(());
            }
        };
        self.work += self.waves[0].work + self.waves[1].work;
        outcome
    }
}
