//! Fits a given graph.
//!
//! Rooms are placed one at a time, short cycles first and trees last, each as near as it can be to where the [`Guide`] has
//! it. When one finds no place, a room beside it or in its way is taken back, with the few that were placed against that
//! one. The rest stay, so a failure costs the same in a dungeon of any size. After too many it starts again, with another
//! guide and a larger budget.

use super::graph::IN_TREE;
use super::guide::{Guide, SMALL, UNIT};
use super::join::Joining;
use super::place::Wish;
use super::site::{Site, Spot};
use super::tangle::is_tangled;
use crate::base::geometry::{Rect, Side, Tile};
use crate::base::steps::OutOfSteps;
use crate::model::CorridorKind;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tiny_sort::stable::sort_by_key;

/// For each room in the guide. It need not be exact, as a room takes the form that fits.
const CLOSE_SPRINGS: usize = 20;
/// A room that has failed this often has the guide round it drawn afresh: in a small graph, which is seldom twisted, and otherwise.
const FAILURES_TO_REDRAW: (u32, u32) = (8, 3);
/// That takes in so many rooms for each failure, up to a limit.
const PATCH: (usize, usize) = (5, 120);
/// In a graph of more rooms, a room that fails for the first time tries again before any is taken back.
const LARGE: usize = 200;
/// On a cycle of up to this many rooms, fitting well counts for more than the weights of the templates.
const SHORT_CYCLE: usize = 8;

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
    /// Whether a last resort can take over, so that a graph which is too tangled is not worth the steps.
    has_fallback: bool,
    /// How often each room has failed in all.
    pub all_failures: Vec<u32>,
}

impl<'s, 'a> Fitter<'s, 'a> {
    pub fn new(site: &'s mut Site<'a>, has_fallback: bool) -> Self {
        let (graph, count) = (&site.graph, site.graph.rooms.len());
        let samples = graph.rooms.iter().step_by(count.div_ceil(8)).map(|room| site.forms.pitch(&room.shapes));
        let mut pitch = (samples.clone().sum::<i32>() / samples.count() as i32).max(2);
        // In a mesh of rooms that touch, the larger ones set the width of each row. At the mean, each row would crowd the next.
        if site.settings.corridors != CorridorKind::Routed {
            pitch += pitch * (100 * graph.loop_count() / count).min(100) as i32 / 200;
        }
        let (guide, urgencies) = (Guide::new(graph, CLOSE_SPRINGS, site.random), graph.urgencies());
        Fitter {
            site,
            guide,
            urgencies,
            pitch,
            ranks: vec![0; count],
            failures: vec![0; count],
            has_fallback,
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
        site.steps.spend(self.guide.redraw(&site.graph, self.pitch, site.random) + 40 * count + 2_000)?;
        if self.has_fallback && count > LARGE && is_tangled(&self.guide.at, &site.graph, &self.urgencies) {
            return Err(OutOfSteps);
        }
        let order = self.site.graph.order(self.first_room(), &self.urgencies, self.site.random);
        order.iter().enumerate().for_each(|(rank, &room)| self.ranks[room] = rank);
        self.failures.fill(0);
        let failures_to_redraw = if count > SMALL { FAILURES_TO_REDRAW.1 } else { FAILURES_TO_REDRAW.0 };
        let (mut queue, mut retry) = (BinaryHeap::from_iter((0..count).map(Reverse)), None);
        while let Some(room) = retry.take().or_else(|| queue.pop().map(|Reverse(rank)| order[rank])) {
            let wish = self.wish(room, stages);
            if self.site.place(room, wish)? {
                continue;
            }
            (self.failures[room], self.all_failures[room]) = (self.failures[room] + 1, self.all_failures[room] + 1);
            let Some(left) = budget.checked_sub(1) else { return Ok(false) };
            budget = left;
            if count > LARGE && self.failures[room] == 1 {
                retry = Some(room);
                continue;
            }
            let has_neighbours =
                |fitter: &Self| fitter.site.graph.neighbours(room).filter(|&other| fitter.is_placed(other)).count();
            let before = has_neighbours(self);
            let may_wait = self.failures[room] < 3 + stages.last().map_or(0, |&(from, _)| from);
            queue.extend(self.take_back(room, may_wait).into_iter().map(|room| Reverse(self.ranks[room])));
            if self.failures[room].is_multiple_of(failures_to_redraw) {
                let Site { rooms, random, steps, .. } = &mut *self.site;
                let size = PATCH.1.min(PATCH.0 * self.failures[room] as usize);
                steps.spend(self.guide.redraw_near(room, size, |room| rooms[room].is_none(), random))?;
            }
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
        let middle = self.guide_middle();
        (0..self.ranks.len())
            .min_by_key(|&room| (self.urgency(room), self.guide.at[room].distance_squared(middle)))
            .unwrap_or(0)
    }

    fn wish(&mut self, room: usize, stages: Stages) -> Wish {
        let (graph, failures) = (&self.site.graph, self.failures[room]);
        let trouble = graph.neighbours(room).map(|other| self.failures[other]).fold(failures, u32::max);
        // A room that must fit back between rooms which came after it has little choice.
        let is_hemmed_in =
            graph.neighbours(room).any(|other| self.is_placed(other) && self.ranks[other] > self.ranks[room]);
        let stage = stages.iter().rfind(|&&(from, _)| is_hemmed_in || from <= failures.max(trouble / 2));
        let (is_strict, mut sides) = (failures.is_multiple_of(2), [false; 4]);
        for other in graph.neighbours(room).filter(|&other| is_strict && !self.is_placed(other)) {
            let way = self.guide.at[other] - self.guide.at[room];
            let side = Side::ALL.into_iter().max_by_key(|side| way[side.across()] * side.sign());
            sides[side.unwrap_or_default() as usize] = true;
        }
        let urgency = self.urgency(room);
        // The guide holds the branches of a tree straight out, so they are drawn in for as long as that works.
        let (aim, pull) = (self.aim(room), if urgency == IN_TREE && trouble == 0 { self.pitch * 3 / 4 } else { 0 });
        let inwards = self.site.bounds.middle() - aim;
        let inwards = inwards.scaled(pull, (inwards.x.abs() + inwards.y.abs()).max(self.pitch));
        // The more its neighbourhood has failed, the less the guide is trusted.
        let reach = self.pitch * (2 + 3 * trouble.min(8) as i32) / 32;
        let noise = Tile { x: self.site.random.between(-reach, reach), y: self.site.random.between(-reach, reach) };
        let (joining, batch) =
            (stage.map(|&(_, joining)| joining).unwrap_or_default(), if urgency <= SHORT_CYCLE { 2 } else { 1 });
        Wish { aim: aim + inwards + noise, joining, sides, is_strict, spare: 0, batch }
    }

    fn urgency(&self, room: usize) -> usize {
        self.site.graph.rooms[room].edges.iter().map(|&edge| self.urgencies[edge]).min().unwrap_or(IN_TREE)
    }

    /// Where the guide has a room, seen from those near it that are in place. The nearer ones count for more.
    fn aim(&self, room: usize) -> Tile {
        let from = |at: Tile| (self.guide.at[room] - at).scaled(self.pitch, UNIT);
        let (mut sum, mut weights) = (Tile::default(), 0);
        for &(other, distance) in &self.guide.near[room] {
            // A patch that was drawn afresh may have left a room far from its neighbours in the guide.
            let gap = self.guide.at[room].distance_squared(self.guide.at[other]);
            let is_near = distance == 1 || gap <= i64::from(3 * distance * UNIT).pow(2);
            if let Some(spot) = self.site.rooms[other].as_ref().filter(|_| is_near) {
                let weight = 9 / distance.pow(2);
                sum = sum
                    + (spot.at + spot.form.silhouette.floor.middle() + from(self.guide.at[other])).scaled(weight, 1);
                weights += weight;
            }
        }
        if weights > 0 { sum.scaled(1, weights) } else { self.site.bounds.middle() + from(self.guide_middle()) }
    }

    /// The rooms that may be to blame for a failure, latest first.
    fn suspects(&mut self, failed: usize) -> Vec<usize> {
        let site = &mut *self.site;
        let mut suspects = std::mem::take(&mut site.blockers);
        suspects.extend(site.graph.neighbours(failed));
        // Or other rooms have used up the shapes that this one needs.
        let shapes = &site.graph.rooms[failed].shapes;
        if shapes.len() > 1 && shapes.iter().all(|&shape| site.forms.uses[shape] >= site.forms.shapes[shape].max) {
            let has_one = |spot: &Spot| spot.form.shape.is_some_and(|shape| shapes.contains(&shape));
            suspects = (0..site.rooms.len()).filter(|&room| site.rooms[room].as_ref().is_some_and(has_one)).collect();
        }
        suspects.retain(|&room| site.rooms[room].is_some());
        sort_by_key(&mut suspects, |&room| Reverse(self.ranks[room]));
        suspects.dedup();
        suspects
    }

    /// A room, and those that were placed against it, directly or not. It stops once there are more than `most`.
    fn with_dependants(&self, root: usize, most: usize) -> Vec<usize> {
        let mut rooms = vec![root];
        for next in 0.. {
            let Some(&room) = rooms.get(next).filter(|_| rooms.len() <= most) else { break };
            for other in self.site.graph.neighbours(room) {
                if self.ranks[other] > self.ranks[room] && self.is_placed(other) && !rooms.contains(&other) {
                    rooms.push(other);
                }
            }
        }
        rooms
    }

    /// Takes back a room that may be to blame for a failure, and those that were placed against it. Returns them.
    ///
    /// If each such room has many, and the failed room `may_wait` for a later stage or another try, it takes none.
    fn take_back(&mut self, failed: usize, may_wait: bool) -> Vec<usize> {
        let (failures, suspects) = (self.failures[failed] as usize, self.suspects(failed));
        let most = 4 + 2 * failures;
        let start = self.site.random.below(suspects.len().min(failures + 1));
        let groups =
            || suspects[start..].iter().chain(&suspects[..start]).map(|&room| self.with_dependants(room, most));
        let mut taken = match groups().find(|rooms| rooms.len() <= most) {
            Some(rooms) => rooms,
            None if may_wait => return Vec::new(),
            None => groups().next().unwrap_or_default(),
        };
        for _ in 0..self.site.random.below(1 + failures / 3) {
            let neighbours = taken.first().into_iter().flat_map(|&root| self.site.graph.neighbours(root));
            let earlier = neighbours.filter(|&other| self.ranks[other] < self.ranks[taken[0]] && self.is_placed(other));
            let wider = earlier.max_by_key(|&other| self.ranks[other]).map(|root| self.with_dependants(root, most));
            taken = wider.filter(|rooms| rooms.len() <= most).unwrap_or(taken);
        }
        taken.iter().for_each(|&room| self.site.remove(room));
        taken
    }
}
