//! Finds out whether crossed hallways lead round a lock.
//!
//! There are too many sets of keys to try them all. For each room at a crossing it tries the keys for the way there that
//! has the fewest locks, and then every key but one of those that the scenario's own way needs.

use super::halls;
use super::network::Network;
use super::steps::Steps;
use crate::plan::Lock;
use std::collections::VecDeque;

const STEPS: u64 = 20_000_000;

/// What opens a door. A lock that names nothing is opened for its room alone.
type Opener<'a> = (Lock<'a>, Option<usize>);

pub(super) struct Bypass<'n, 'a> {
    built: &'n Network<'a>,
    written: Network<'a>,
    steps: Steps,
}

impl<'n, 'a> Bypass<'n, 'a> {
    pub fn new(built: &'n Network<'a>) -> Self {
        Bypass { built, written: Network::new(built.plan), steps: Steps(STEPS) }
    }

    /// One of `rooms` that some keys reach in the level and do not reach in the scenario.
    pub fn among(&mut self, rooms: &[usize]) -> Option<usize> {
        let Bypass { built, written, steps } = self;
        let mut way = |network: &Network<'a>, room, opens: &dyn Fn(Opener<'a>) -> bool| {
            // Once the steps are spent every way seems open, and nothing more is found.
            steps.spend(4 * network.ends.len()).map_or(Some(Vec::new()), |()| keys_for_way(network, room, opens))
        };
        rooms.iter().copied().find(|&room| {
            let (Some(used), Some(meant)) = (way(built, room, &|_| true), way(written, room, &|_| true)) else {
                return false;
            };
            way(written, room, &|opener| used.contains(&opener)).is_none()
                || meant.iter().any(|&shut| {
                    let opens = |opener| opener != shut;
                    way(built, room, &opens).is_some() && way(written, room, &opens).is_none()
                })
        })
    }
}

/// What must be opened on the way from the start to `goal` that has the fewest locks, if there is one.
fn keys_for_way<'a>(network: &Network<'a>, goal: usize, opens: &dyn Fn(Opener<'a>) -> bool) -> Option<Vec<Opener<'a>>> {
    // For each piece reached: the piece before it, and what was opened between them.
    let mut came_from = vec![None; network.pieces.len()];
    let mut front = VecDeque::from([(0, (0, None))]);
    while came_from[goal].is_none() {
        let (piece, step) = front.pop_front()?;
        if came_from[piece].is_some() {
            continue;
        }
        came_from[piece] = Some(step);
        for end in network.ends_of(piece) {
            let (lock, there) = (halls::lock(network, end), network.beyond(end));
            let opener = (lock, network.pieces[there].owner.filter(|_| lock.requires.is_none()));
            match lock.locked {
                false => front.push_front((there, (piece, None))),
                true if opens(opener) => front.push_back((there, (piece, Some(opener)))),
                true => {}
            }
        }
    }
    let back = std::iter::successors(came_from[goal], |&(previous, _)| came_from[previous].filter(|_| previous != 0));
    Some(back.filter_map(|(_, opener)| opener).collect())
}
