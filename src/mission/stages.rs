//! The fewest locks that must be opened before each room, those on the way to their keys included.
//!
//! It is a breadth-first search over sets of opened locks. A lock that leads only to a dead end is not gone on from.

use super::keys;
use super::player::Player;
use super::quest::{Exit, Quest};
use crate::base::steps::{OutOfSteps, Steps};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// If the steps run out, the stages that have been set are still right.
pub(super) fn find(quest: &Quest, stages: &mut [Option<u32>], steps: &mut Steps) -> Result<(), OutOfSteps> {
    if stages.is_empty() {
        return Ok(());
    }
    let is_choice = |player: &Player, exit: &Exit| exit.is_drop || player.must_unlock(exit);
    let mut left = keys::within_reach(quest);
    let (mut player, mut seen) = (Player::new(quest), FxHashSet::default());
    let reach = player.roam(quest, is_choice, steps)?;
    let mut queue = VecDeque::from([(0, player, reach, true)]);
    while let Some((stage, player, reach, leads_on)) = queue.pop_front() {
        reach.rooms.intersection(&left).for_each(|room| stages[room] = Some(stage));
        left.difference_with(&reach.rooms);
        if left.is_clear() {
            break;
        }
        for exit in reach.choices.iter().filter(|_| leads_on).map(|&at| &quest.exits[at]) {
            let mut next = player.clone();
            next.pass(quest, exit);
            let next_reach = next.roam(quest, is_choice, steps)?;
            next.visited.clear();
            if !seen.insert(next.clone()) {
                continue;
            }
            let leads_on = quest.order_matters || !next_reach.adds_dead_end(&reach, quest);
            if player.must_unlock(exit) {
                queue.push_back((stage + 1, next, next_reach, leads_on));
            } else {
                queue.push_front((stage, next, next_reach, leads_on));
            }
        }
    }
    Ok(())
}
