//! Fits a given graph.
//!
//! Rooms are placed one at a time, short cycles first and trees last, each as near as it can be to where the [`Guide`] has
//! it. When one finds no place, a room beside it or in its way is taken back, with the few that were placed against that
//! one. The rest stay, so a failure costs the same in a dungeon of any size. After too many it starts again, with another
//! guide and a larger budget.

use super::guide::{Guide, UNIT};
use super::join::Joining;
use super::place::Wish;
use super::site::Site;
use crate::base::geometry::{Rect, Side, Tile};
use crate::base::steps::OutOfSteps;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How rooms may be joined, by the number of times that a room has failed. The first stage is from 0.
pub(super) type Stages<'a> = &'a [(u32, Joining)];

pub(super) struct Fitter<'s, 'a> {
    pub site: &'s mut Site<'a>,
    guide: Guide,
    urgencies: Vec<usize>,
    pitch: i32,
    /// Each room's place in the order, and how often it has failed in this attempt.
    ranks: Vec<usize>,
    failures: Vec<u32>,
    /// How often each room has failed in all.
    pub all_failures: Vec<u32>,
}

impl<'s, 'a> Fitter<'s, 'a> {
    pub fn new(site: &'s mut Site<'a>) -> Self {
        let (graph, count) = (&site.graph, site.graph.rooms.len());
        let samples = graph.rooms.iter().step_by(count.div_ceil(8)).map(|room| site.forms.pitch(&room.shapes));
        let pitch = (samples.clone().sum::<i32>() / samples.count() as i32).max(2);
        let (guide, urgencies) = (Guide::new(graph, site.random), graph.urgencies());
        Fitter {
            site,
            guide,
            urgencies,
            pitch,
            ranks: vec![0; count],
            failures: vec![0; count],
            all_failures: vec![0; count],
        }
    }

    /// Tries until every room is in place, or the steps run out.
    pub fn run(&mut self, stages: Stages) -> Result<(), OutOfSteps> {
        let patience = stages.last().map_or(0, |&(failures, _)| failures as usize);
        let mut budget = (10 + self.ranks.len()) * (1 + patience / 2);
        while !self.attempt(stages, budget)? {
            budget += budget / 8;
        }
        Ok(())
    }

    /// Gives up after `budget` failures.
    fn attempt(&mut self, stages: Stages, mut budget: usize) -> Result<bool, OutOfSteps> {
        let (site, count) = (&mut *self.site, self.ranks.len());
        (0..count).for_each(|room| site.remove(room));
        site.steps.spend(self.guide.redraw(&site.graph, self.pitch, site.random) + 20 * count)?;
        let order = self.site.graph.order(self.first_room(), &self.urgencies, self.site.random);
        order.iter().enumerate().for_each(|(rank, &room)| self.ranks[room] = rank);
        self.failures.fill(0);
        let (mut queue, mut retry) = (BinaryHeap::from_iter((0..count).map(Reverse)), None);
        while let Some(room) = retry.take().or_else(|| queue.pop().map(|Reverse(rank)| order[rank])) {
            let wish = self.wish(room, stages);
            if self.site.place(room, wish)? {
                continue;
            }
            (self.failures[room], self.all_failures[room]) = (self.failures[room] + 1, self.all_failures[room] + 1);
            let Some(left) = budget.checked_sub(1) else { return Ok(false) };
            budget = left;
            let has_neighbours =
                |fitter: &Self| fitter.site.graph.neighbours(room).filter(|&other| fitter.is_placed(other)).count();
            let before = has_neighbours(self);
            queue.extend(self.take_back(room).into_iter().map(|room| Reverse(self.ranks[room])));
            // If only what was in its way has gone, it takes the space before that can come back.
            if has_neighbours(self) == before {
                retry = Some(room);
            } else {
                queue.push(Reverse(self.ranks[room]));
            }
        }
        Ok(true)
    }

    fn is_placed(&self, room: usize) -> bool {
        self.site.rooms[room].is_some()
    }

    fn guide_middle(&self) -> Tile {
        self.guide.at.iter().map(|&at| Rect::of(at)).reduce(Rect::union).unwrap_or_default().middle()
    }

    /// Of the rooms on the shortest cycles, the one nearest to the middle.
    fn first_room(&self) -> usize {
        let (rooms, middle) = (&self.site.graph.rooms, self.guide_middle());
        let urgency = |room: usize| rooms[room].edges.iter().map(|&edge| self.urgencies[edge]).min();
        (0..rooms.len()).min_by_key(|&room| (urgency(room), self.guide.at[room].distance_squared(middle))).unwrap_or(0)
    }

    fn wish(&mut self, room: usize, stages: Stages) -> Wish {
        let failures = self.failures[room];
        let joining =
            stages.iter().rfind(|&&(from, _)| from <= failures).map(|&(_, joining)| joining).unwrap_or_default();
        let mut sides = [false; 4];
        for other in
            self.site.graph.neighbours(room).filter(|&other| !self.is_placed(other) && failures.is_multiple_of(2))
        {
            let way = self.guide.at[other] - self.guide.at[room];
            let progress = |side: &Side| way[side.across()] * side.sign();
            Side::ALL.into_iter().max_by_key(progress).into_iter().for_each(|side| sides[side as usize] = true);
        }
        // The more its neighbourhood has failed, the less the guide is trusted.
        let trouble =
            self.site.graph.neighbours(room).map(|other| self.failures[other]).fold(failures, u32::max).min(8);
        let reach = self.pitch * (1 + trouble as i32) / 8;
        let noise = Tile { x: self.site.random.between(-reach, reach), y: self.site.random.between(-reach, reach) };
        let is_on_cycle = self.site.graph.rooms[room].edges.iter().any(|&edge| self.urgencies[edge] <= 8);
        Wish { aim: self.aim(room) + noise, joining, sides, spare: 0, batch: if is_on_cycle { 2 } else { 1 } }
    }

    /// Where the guide has a room, seen from those near it that are in place. The nearer ones count for more.
    fn aim(&self, room: usize) -> Tile {
        let from = |at: Tile| (self.guide.at[room] - at).scaled(self.pitch, UNIT);
        let (mut sum, mut weights) = (Tile::default(), 0);
        for &(other, distance) in &self.guide.near[room] {
            if let Some(spot) = &self.site.rooms[other] {
                let weight = 9 / distance.pow(2);
                sum = sum
                    + (spot.at + spot.form.silhouette.floor.middle() + from(self.guide.at[other])).scaled(weight, 1);
                weights += weight;
            }
        }
        if weights > 0 { sum.scaled(1, weights) } else { self.site.bounds.middle() + from(self.guide_middle()) }
    }

    /// Takes back a room that may be to blame for a failure, and some that were placed against it. Returns them.
    fn take_back(&mut self, failed: usize) -> Vec<usize> {
        let (failures, site, ranks) = (self.failures[failed] as usize, &mut *self.site, &self.ranks);
        let mut suspects = std::mem::take(&mut site.blockers);
        suspects.extend(site.graph.neighbours(failed));
        // Or another room has used up a shape that this one needs.
        let is_used_up = |shape: usize| site.forms.uses[shape] >= site.forms.shapes[shape].max;
        let shapes = &site.graph.rooms[failed].shapes;
        if !shapes.is_empty() && shapes.iter().all(|&shape| is_used_up(shape)) {
            let has_one = |room: usize| {
                site.rooms[room].iter().filter_map(|spot| spot.form.drawn).any(|(shape, _)| shapes.contains(&shape))
            };
            suspects = (0..ranks.len()).filter(|&room| has_one(room)).collect();
        }
        suspects.retain(|&room| site.rooms[room].is_some());
        suspects.sort_unstable_by_key(|&room| Reverse(ranks[room]));
        suspects.dedup();
        let Some(&(mut victim)) = suspects.get(site.random.below(suspects.len().min(failures + 1))) else {
            return Vec::new();
        };
        for _ in 0..site.random.below(1 + failures / 3) {
            let earlier = site
                .graph
                .neighbours(victim)
                .filter(|&other| ranks[other] < ranks[victim] && site.rooms[other].is_some());
            victim = earlier.max_by_key(|&other| ranks[other]).unwrap_or(victim);
        }
        let mut taken = vec![victim];
        site.remove(victim);
        for next in 0..4 + 2 * failures {
            let Some(&room) = taken.get(next) else { break };
            for at in 0..site.graph.rooms[room].edges.len() {
                let other = site.graph.edges[site.graph.rooms[room].edges[at]].other(room);
                if ranks[other] > ranks[room] && site.rooms[other].is_some() {
                    site.remove(other);
                    taken.push(other);
                }
            }
        }
        taken
    }
}
