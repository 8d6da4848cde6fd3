//! Turns the choices that a search made into a walk from room to room.

use super::player::Player;
use super::quest::{Exit, ExitId, Quest};
use super::search::is_choice;
use crate::base::steps::{OutOfSteps, Steps};
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// A walk that makes these choices, and ends with the last.
pub(super) fn through(quest: &Quest, choices: &[ExitId], steps: &mut Steps) -> Result<Vec<usize>, OutOfSteps> {
    Ok(Walker::after(quest, choices, steps)?.rooms)
}

/// Leads a walk that ends in a hallway on to the room beyond, which is where a person would see that they are trapped.
pub(super) fn out_of_hallway(quest: &Quest, mut rooms: Vec<usize>) -> Vec<usize> {
    let mut player = Player::new(quest);
    for next in 1..rooms.len() + quest.room_count() {
        let mut exits = quest.exits_of(player.room).filter(|exit| player.can_pass(exit));
        let is_hallway = quest.required.binary_search(&player.room).is_err() && quest.exit_ids(player.room).len() <= 2;
        let exit = match rooms.get(next) {
            Some(&room) => exits.find(|exit| exit.to == room),
            None => exits.find(|exit| is_hallway && next > 1 && exit.to != rooms[next - 2]),
        };
        let Some(exit) = exit else { break };
        rooms.extend((next == rooms.len()).then_some(exit.to));
        player.pass(quest, exit);
    }
    rooms
}

/// A walk that makes these choices, and goes on to the goal.
pub(super) fn to_goal(quest: &Quest, choices: &[ExitId], steps: &mut Steps) -> Result<Vec<usize>, OutOfSteps> {
    let mut walker = Walker::after(quest, choices, steps)?;
    let mut unvisited = quest.required.clone();
    loop {
        while unvisited.pop_if(|&mut room| walker.player.visited[room]).is_some() {}
        let has_won = quest.goal.map_or(unvisited.is_empty(), |goal| walker.player.visited[goal]);
        if has_won || !(quest.goal.is_some() && walker.go(|_, exit| Some(exit.to) == quest.goal)? || walker.gather()?) {
            return Ok(walker.rooms);
        }
    }
}

struct Walker<'a> {
    quest: &'a Quest,
    player: Player,
    rooms: Vec<usize>,
    /// The rooms that can be gone to and come back from, until the next choice.
    area: FixedBitSet,
    steps: &'a mut Steps,
}

impl<'a> Walker<'a> {
    fn after(quest: &'a Quest, choices: &[ExitId], steps: &'a mut Steps) -> Result<Walker<'a>, OutOfSteps> {
        let mut walker =
            Walker { quest, player: Player::new(quest), rooms: vec![quest.start], area: FixedBitSet::new(), steps };
        walker.survey()?;
        for choice in choices.iter().map(|&at| &quest.exits[at]) {
            // The search took all that it could first, and here that makes a difference.
            while quest.order_matters && walker.gather()? {}
            while !walker.go(|_, exit| std::ptr::eq(exit, choice))? && walker.gather()? {}
            walker.survey()?;
        }
        Ok(walker)
    }

    fn survey(&mut self) -> Result<(), OutOfSteps> {
        let quest = self.quest;
        if quest.order_matters {
            let mut scout = self.player.clone();
            scout.roam(quest, |player, exit| is_choice(quest, player, exit), self.steps)?;
            self.area = scout.area;
        }
        Ok(())
    }

    /// Goes to the nearest thing that may help, and says whether there was one: a key, a lock, or a room that must be entered.
    fn gather(&mut self) -> Result<bool, OutOfSteps> {
        let quest = self.quest;
        let has_key = |player: &Player, room: usize| quest.keys_in[room].iter().any(|&key| player.can_take(quest, key));
        let is_safe = |player: &Player, exit: &Exit| !is_choice(quest, player, exit) && Some(exit.to) != quest.goal;
        let is_wanted =
            |player: &Player, room: usize| has_key(player, room) || quest.goal.is_none() && !player.visited[room];
        Ok(self.go(|player, exit| is_safe(player, exit) && is_wanted(player, exit.to))?
            || self.go(|player, exit| is_safe(player, exit) && player.must_unlock(exit))?)
    }

    /// Passes the nearest exit that `is_target`, if that takes no choice on the way.
    fn go(&mut self, is_target: impl Fn(&Player, &Exit) -> bool) -> Result<bool, OutOfSteps> {
        let Walker { quest, player, rooms, area, steps } = self;
        let (mut came_by, mut queue) = (FxHashMap::from_iter([(player.room, None)]), VecDeque::from([player.room]));
        let target = 'search: loop {
            let Some(room) = queue.pop_front() else { return Ok(false) };
            for exit in quest.exits_of(room).filter(|exit| player.can_pass(exit)) {
                steps.spend(2)?;
                if is_target(player, exit) {
                    break 'search exit;
                }
                let is_free = !is_choice(quest, player, exit) || area.contains(exit.to) && !player.must_unlock(exit);
                if is_free && !came_by.contains_key(&exit.to) {
                    came_by.insert(exit.to, Some(exit));
                    queue.push_back(exit.to);
                }
            }
        };
        let way: Vec<_> = std::iter::successors(Some(target), |exit| came_by[&exit.from]).collect();
        for exit in way.into_iter().rev() {
            player.pass(quest, exit);
            rooms.push(exit.to);
        }
        Ok(true)
    }
}
