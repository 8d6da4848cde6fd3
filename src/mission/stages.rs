//! The fewest locks that must be opened before each room, those on the way to their keys included.
//!
//! It is a breadth-first search over sets of opened locks. A lock that leads only to a dead end is not gone on from, if it
//! could as well be opened later, when the player needs to pass.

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
    let is_choice = |player: &Player, exit: &Exit| {
        exit.is_drop || player.must_unlock(exit) || exit.locks_behind && !player.opened[exit.connection]
    };
    let (with_one_lock, keys_have_one_use) = (quest.with_one_lock(), !quest.has_key_with_two_uses());
    let can_wait = |exit: &Exit| {
        !quest.order_matters || keys_have_one_use && exit.lock.is_some() && with_one_lock[exit.connection]
    };
    let mut left = keys::within_reach(quest);
    let (mut player, mut seen) = (Player::new(quest), FxHashSet::default());
    let choices = player.roam(quest, is_choice, steps)?;
    let mut queue = VecDeque::from([(0, player, choices, true)]);
    while let Some((stage, player, choices, leads_on)) = queue.pop_front() {
        player.area.intersection(&left).for_each(|room| stages[room] = Some(stage));
        left.difference_with(&player.area);
        if left.is_clear() {
            break;
        }
        for exit in choices.iter().filter(|_| leads_on).map(|&at| &quest.exits[at]) {
            let mut next = player.clone();
            next.pass(quest, exit);
            let next_choices = next.roam(quest, is_choice, steps)?;
            next.visited.clear();
            if !seen.insert(next.clone()) {
                continue;
            }
            let leads_on = !can_wait(exit) || !next.adds_dead_end(&player, quest);
            if player.must_unlock(exit) {
                queue.push_back((stage + 1, next, next_choices, leads_on));
            } else {
                queue.push_front((stage, next, next_choices, leads_on));
            }
        }
    }
    Ok(())
}
