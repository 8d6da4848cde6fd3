//! Decides whether what was built leads round a lock, a secret or a one-way door of what was written.
//!
//! It is a backtracking search over which keys are held. At each step it takes a way to the room as built, and a way as
//! written that the same keys open. If there is none as written, that is a bypass. If there is one, any bypass must do
//! without one of that way's keys, so the search branches on which.

use crate::base::diagnostic::Severity;
use crate::base::steps::{OutOfSteps, Steps};
use crate::model::{DoorRules, LOCKPICK, Lock};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

const STEPS: u64 = 60_000_000;
/// The search is recursive, and this keeps it within the stack.
const MAX_DEPTH: usize = 500;

/// One direction of a door, between two places. The rooms have the same numbers as written and as built.
#[derive(Clone, Copy)]
pub(crate) struct Way<'a> {
    pub from: usize,
    pub to: usize,
    pub rules: DoorRules<'a>,
    /// The written connection that it serves, and the room that this leads into.
    pub connection: usize,
    pub into: usize,
}

/// Something that a player has or lacks.
#[derive(PartialEq, Eq, Hash)]
enum Opener<'a> {
    Item(&'a str),
    /// Such as a password, by lock type and id.
    Knowledge(Option<&'a str>, &'a str),
    /// A lock that names nothing is opened for its room alone.
    Unnamed(Lock<'a>, usize),
    /// A key that is spent opens one connection alone.
    Spent(usize),
    Secret(usize),
}

/// For each place, its exits: the place beyond, and the openers of which one is needed. An unlocked door has none.
type Exits = Vec<Vec<(usize, Vec<usize>)>>;

pub(crate) struct Bypass {
    built: Exits,
    written: Exits,
    /// The start room, and each room that a one-way door leads into.
    origins: Vec<usize>,
    /// Whether each opener is held, where the search has decided that.
    held: Vec<Option<bool>>,
    steps: Steps,
}

impl Bypass {
    /// The player starts in place 0.
    pub fn new(written: &[Way], built: &[Way], places: usize) -> Bypass {
        let mut numbers = FxHashMap::from_iter([(Opener::Item(LOCKPICK), 0)]);
        let starts = written.iter().any(|way| !way.rules.is_plain()).then_some(0);
        let origins =
            starts.into_iter().chain(written.iter().filter(|way| way.rules.barred).map(|way| way.from)).collect();
        let [written, built] = [written, built].map(|ways| exits(ways, places, &mut numbers));
        Bypass { built, written, origins, held: vec![None; numbers.len()], steps: Steps(STEPS) }
    }

    /// One of `rooms` that some keys reach as built and do not reach as written.
    pub fn among(&mut self, rooms: &[usize]) -> Result<Option<usize>, OutOfSteps> {
        // A lockpick stands in for many keys. Deciding it first saves doing so again in every branch.
        for (at, lockpick) in (0..self.origins.len()).flat_map(|at| [(at, false), (at, true)]) {
            for &room in rooms {
                // Past a one-way door, the question is whether there is a way back at all.
                self.held.fill((at > 0).then_some(true));
                self.held[0] = Some(lockpick || at > 0);
                if self.exists([self.origins[at], room], 0)? {
                    return Ok(Some(room));
                }
            }
        }
        Ok(None)
    }

    fn exists(&mut self, ends: [usize; 2], depth: usize) -> Result<bool, OutOfSteps> {
        let Bypass { built, written, held, steps, .. } = self;
        let Some(used) = way(built, ends, held, steps)? else { return Ok(false) };
        let mut only_used: Vec<_> = held.iter().map(|held| held.or(Some(false))).collect();
        used.iter().for_each(|&opener| only_used[opener] = None);
        let Some(needed) = way(written, ends, &only_used, steps)? else { return Ok(true) };
        if depth == MAX_DEPTH {
            return Err(OutOfSteps);
        }
        // The first locks on the way are likely to be on every way, and are then settled once for all later branches.
        for &opener in needed.iter().rev() {
            if self.held[opener].is_none() {
                self.held[opener] = Some(false);
                if self.exists(ends, depth + 1)? {
                    return Ok(true);
                }
                self.held[opener] = Some(true);
            }
        }
        needed.iter().for_each(|&opener| self.held[opener] = None);
        Ok(false)
    }
}

fn exits<'a>(ways: &[Way<'a>], places: usize, numbers: &mut FxHashMap<Opener<'a>, usize>) -> Exits {
    let mut number = |opener| {
        let next = numbers.len();
        *numbers.entry(opener).or_insert(next)
    };
    let mut exits = vec![Vec::new(); places];
    for &way in ways.iter().filter(|way| !way.rules.barred) {
        let Way { mut from, to, rules, connection, .. } = way;
        if rules.secret {
            // It needs both the secret and any key, so it is two steps with a place between.
            let between = exits.len();
            exits[from].push((between, vec![number(Opener::Secret(connection))]));
            exits.push(Vec::new());
            from = between;
        }
        exits[from].push((to, openers(way).into_iter().map(&mut number).collect()));
    }
    exits
}

fn openers(Way { rules: DoorRules { lock, .. }, connection, into, .. }: Way<'_>) -> Vec<Opener<'_>> {
    let mut openers: Vec<_> = match lock.items() {
        _ if !lock.locked => return Vec::new(),
        _ if lock.consumes => return vec![Opener::Spent(connection)],
        Some(items) => items.into_iter().map(Opener::Item).collect(),
        None => lock.ids().map(|id| Opener::Knowledge(lock.lock_type, id)).collect(),
    };
    openers.extend(lock.ids().next().is_none().then_some(Opener::Unnamed(lock, into)));
    openers
}

/// The undecided openers on the way from `start` to `goal` that needs the fewest, last first, if there is a way.
fn way(
    exits: &Exits,
    [start, goal]: [usize; 2],
    held: &[Option<bool>],
    steps: &mut Steps,
) -> Result<Option<Vec<usize>>, OutOfSteps> {
    steps.spend((exits.len() + held.len()) / 16)?;
    // For each place reached: the place before it, and the opener between them.
    let mut came_from = vec![None; exits.len()];
    let mut queue = VecDeque::from([(start, (start, None))]);
    while came_from[goal].is_none() {
        let Some((place, step)) = queue.pop_front() else { return Ok(None) };
        if came_from[place].is_some() {
            continue;
        }
        came_from[place] = Some(step);
        for (there, openers) in &exits[place] {
            steps.spend(openers.len().max(1))?;
            if openers.is_empty() || openers.iter().any(|&opener| held[opener] == Some(true)) {
                queue.push_front((*there, (place, None)));
            } else if let Some(&opener) = openers.iter().find(|&&opener| held[opener].is_none()) {
                queue.push_back((*there, (place, Some(opener))));
            }
        }
    }
    let back =
        std::iter::successors(came_from[goal], |&(previous, _)| came_from[previous].filter(|_| previous != start));
    Ok(Some(back.filter_map(|(_, opener)| opener).collect()))
}

/// What to say of a verdict of [`Bypass::among`], and whether it is an error.
pub(crate) fn verdict<'a>(
    found: Result<Option<usize>, OutOfSteps>,
    id: impl Fn(usize) -> &'a str,
) -> (Severity, String) {
    match found {
        Ok(None) => (Severity::Warning, String::new()),
        Ok(Some(room)) => {
            (Severity::Error, format!(" It leads round a lock, a secret or a one-way door to \"{}\".", id(room)))
        }
        Err(OutOfSteps) => (Severity::Error, " There are too many locks to decide whether it leads round one.".into()),
    }
}
