//! Decides whether some set of keys reaches a room in the level that it does not reach in the scenario.
//!
//! It is a backtracking search over which keys are held. At each step it takes a way to the room in the level, and a way in
//! the scenario that the same keys open. If the scenario has none, that is a bypass. If it has one, any bypass must do
//! without one of that way's keys, so the search branches on which.

use super::halls;
use super::network::Network;
use crate::base::steps::{OutOfSteps, Steps};
use crate::model::{LOCKPICK, Lock};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

const STEPS: u64 = 30_000_000;
/// The search is recursive, and this keeps it within the stack.
const MAX_DEPTH: usize = 500;

/// Something that a player has or lacks.
#[derive(PartialEq, Eq, Hash)]
enum Opener<'a> {
    Item(&'a str),
    /// Such as a password, by lock type and id.
    Knowledge(Option<&'a str>, &'a str),
    /// A lock that names nothing is opened for its room alone.
    Unnamed(Lock<'a>, Option<usize>),
}

/// For each piece, its exits: the piece beyond, and the openers of which one is needed. An unlocked door has none.
type Exits = Vec<Vec<(usize, Vec<usize>)>>;

pub(super) struct Bypass {
    built: Exits,
    written: Exits,
    /// Whether each opener is held, where the search has decided that.
    held: Vec<Option<bool>>,
    steps: Steps,
}

impl Bypass {
    pub fn new(built: &Network) -> Bypass {
        let mut numbers = FxHashMap::from_iter([(Opener::Item(LOCKPICK), 0)]);
        let (written, built) = (exits(&Network::new(built.plan), &mut numbers), exits(built, &mut numbers));
        Bypass { built, written, held: vec![None; numbers.len()], steps: Steps(STEPS) }
    }

    /// One of `rooms` that some keys reach in the level and do not reach in the scenario.
    pub fn among(&mut self, rooms: &[usize]) -> Result<Option<usize>, OutOfSteps> {
        if self.written.iter().flatten().all(|(_, openers)| openers.is_empty()) {
            return Ok(None);
        }
        // A lockpick stands in for many keys. Deciding it first saves doing so again in every branch.
        for lockpick in [false, true] {
            for &room in rooms {
                self.held.fill(None);
                self.held[0] = Some(lockpick);
                if self.exists(room, 0)? {
                    return Ok(Some(room));
                }
            }
        }
        Ok(None)
    }

    fn exists(&mut self, room: usize, depth: usize) -> Result<bool, OutOfSteps> {
        let Bypass { built, written, held, steps } = self;
        let Some(used) = way(built, room, held, steps)? else { return Ok(false) };
        let mut only_used: Vec<_> = held.iter().map(|held| held.or(Some(false))).collect();
        used.iter().for_each(|&opener| only_used[opener] = None);
        let Some(needed) = way(written, room, &only_used, steps)? else { return Ok(true) };
        if depth == MAX_DEPTH {
            return Err(OutOfSteps);
        }
        for &opener in &needed {
            if self.held[opener].is_none() {
                self.held[opener] = Some(false);
                if self.exists(room, depth + 1)? {
                    return Ok(true);
                }
                self.held[opener] = Some(true);
            }
        }
        needed.iter().for_each(|&opener| self.held[opener] = None);
        Ok(false)
    }
}

fn exits<'a>(network: &Network<'a>, numbers: &mut FxHashMap<Opener<'a>, usize>) -> Exits {
    let mut exit = |end| {
        let (lock, there) = (halls::lock(network, end), network.beyond(end));
        let number = |opener| {
            let next = numbers.len();
            *numbers.entry(opener).or_insert(next)
        };
        (there, openers(lock, network.pieces[there].owner).into_iter().map(number).collect())
    };
    (0..network.pieces.len()).map(|piece| network.ends_of(piece).map(&mut exit).collect()).collect()
}

fn openers(lock: Lock<'_>, room: Option<usize>) -> Vec<Opener<'_>> {
    let mut openers: Vec<_> = match lock.items() {
        _ if !lock.locked => return Vec::new(),
        Some(items) => items.into_iter().map(Opener::Item).collect(),
        None => lock.ids().map(|id| Opener::Knowledge(lock.lock_type, id)).collect(),
    };
    openers.extend(lock.ids().next().is_none().then_some(Opener::Unnamed(lock, room)));
    openers
}

/// The undecided openers on the way from the start to `goal` that needs the fewest, last first, if there is a way.
fn way(exits: &Exits, goal: usize, held: &[Option<bool>], steps: &mut Steps) -> Result<Option<Vec<usize>>, OutOfSteps> {
    steps.spend((exits.len() + held.len()) / 16)?;
    // For each piece reached: the piece before it, and the opener between them.
    let mut came_from = vec![None; exits.len()];
    let mut queue = VecDeque::from([(0, (0, None))]);
    while came_from[goal].is_none() {
        let Some((piece, step)) = queue.pop_front() else { return Ok(None) };
        if came_from[piece].is_some() {
            continue;
        }
        came_from[piece] = Some(step);
        for (there, openers) in &exits[piece] {
            steps.spend(openers.len().max(1))?;
            if openers.is_empty() || openers.iter().any(|&opener| held[opener] == Some(true)) {
                queue.push_front((*there, (piece, None)));
            } else if let Some(&opener) = openers.iter().find(|&&opener| held[opener].is_none()) {
                queue.push_back((*there, (piece, Some(opener))));
            }
        }
    }
    let back = std::iter::successors(came_from[goal], |&(previous, _)| came_from[previous].filter(|_| previous != 0));
    Ok(Some(back.filter_map(|(_, opener)| opener).collect()))
}
