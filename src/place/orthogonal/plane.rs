//! The graph as a plane map. Edges that would spoil planarity are put in last, each across the fewest links, with a new
//! node at every crossing.

use super::{NONE, embed::embed, too_large};
use crate::base::diagnostic::{Code, Error};
use crate::base::steps::Steps;
use crate::base::union_find::UnionFind;
use crate::model::Context;

const CHOICES: usize = 8;
/// Each move may bring more branches within reach of the outside.
const BRANCH_MOVES: usize = 3;
const STEPS_TO_CHOOSE: usize = 100_000;
/// The steps would not be enough to draw more.
const MAX_CROSSINGS: u64 = 3_000;
const MAX_EDGES_THAT_CROSS: u64 = 500;

/// Nodes are the rooms and then the crossings. Link `n` has the darts `2 * n` and `2 * n + 1`, one from each end.
#[derive(Default)]
pub(super) struct Plane {
    pub nodes: usize,
    pub origin: Vec<usize>,
    /// Edge `n` begins as link `n`. If a link ends at a crossing, this is the one that carries on.
    pub onward: Vec<usize>,
    /// The darts from each node, clockwise.
    pub around: Vec<Vec<usize>>,
    /// The face on each dart's right, and the darts of each face.
    pub face: Vec<usize>,
    pub faces: Vec<Vec<usize>>,
}

/// Refuses early a count that is on course to pass its limit. Later edges have more to cross, so the forecast is low.
fn forecast(count: usize, edges_done: usize, edges: usize, limit: u64) -> Result<(), Error> {
    let is_fair_sample = count as u64 >= limit / 25;
    if is_fair_sample && count as u64 * edges as u64 / edges_done as u64 > limit {
        let message = format!(
            "The edges cross too often: the limit is about {MAX_CROSSINGS} crossings, by {MAX_EDGES_THAT_CROSS} edges. \
             Remove some edges."
        );
        return Err(Error::new(Code::OverLimit, message));
    }
    Ok(())
}

impl Plane {
    /// The best of a few maps: the fewest crossings, and then the most on the outside, where it stretches no cycle.
    pub fn new(context: &mut Context, steps: &mut Steps) -> Result<Plane, Error> {
        let rate = |plane: &Plane| (plane.nodes, plane.origin.len() - plane.faces[plane.outer()].len());
        let (start, mut best) = (steps.0, Plane::any(context, steps)?);
        let is_tree = best.faces.len() == 1;
        for _ in 0..if is_tree { 0 } else { CHOICES.min(STEPS_TO_CHOOSE / (start - steps.0) as usize) } {
            let other = Plane::any(context, steps)?;
            if rate(&other) < rate(&best) {
                best = other;
            }
        }
        Ok(best)
    }

    pub fn outer(&self) -> usize {
        (0..self.faces.len()).max_by_key(|&face| self.faces[face].len()).unwrap_or(0)
    }

    fn any(Context { rooms, edges, random, .. }: &mut Context, steps: &mut Steps) -> Result<Plane, Error> {
        let origin = edges.iter().flat_map(|edge| [edge.from, edge.to]).collect();
        let mut plane = Plane { nodes: rooms.len(), origin, onward: vec![NONE; edges.len()], ..Plane::default() };
        let mut order: Vec<_> = (0..edges.len()).collect();
        random.shuffle(&mut order);
        let mut groups = UnionFind::new(rooms.len());
        let (mut kept, rest): (Vec<_>, Vec<_>) = order.iter().partition(|&&e| groups.join(edges[e].from, edges[e].to));
        let (mut rest, mut batch, mut crossing) = (&rest[..], rest.len(), Vec::new());
        let loops = rest.len();
        while !rest.is_empty() {
            batch = batch.min(rest.len());
            kept.extend(&rest[..batch]);
            if plane.embed(&kept, steps)? {
                (rest, batch) = (&rest[batch..], 2 * batch);
                continue;
            }
            kept.truncate(kept.len() - batch);
            if batch == 1 {
                crossing.push(rest[0]);
                rest = &rest[1..];
                forecast(crossing.len(), loops - rest.len(), loops, MAX_EDGES_THAT_CROSS)?;
            }
            batch = batch.div_ceil(2);
        }
        if plane.faces.is_empty() {
            plane.embed(&kept, steps)?;
        }
        for (done, mut link) in (1..).zip(crossing.iter().copied()) {
            kept.push(link);
            for crossed in plane.way_across(link) {
                kept.push(plane.split(crossed));
                link = plane.split(link);
                kept.push(link);
                plane.nodes += 1;
            }
            forecast(plane.nodes - rooms.len(), done, crossing.len(), MAX_CROSSINGS)?;
            plane.embed(&kept, steps)?;
        }
        (0..BRANCH_MOVES).for_each(|_| plane.move_branches_out());
        Ok(plane)
    }

    /// Embeds these links, if they are planar.
    fn embed(&mut self, links: &[usize], steps: &mut Steps) -> Result<bool, Error> {
        steps.spend(4 * self.origin.len()).map_err(too_large)?;
        let darts: Vec<_> = links.iter().flat_map(|link| [2 * link, 2 * link + 1]).collect();
        let Some(next) = embed(self.nodes, &self.origin, &darts) else { return Ok(false) };
        let orbit = |first| std::iter::successors(Some(first), |&dart| Some(next[dart])).skip(1);
        self.around = vec![Vec::new(); self.nodes];
        for first in darts {
            let around = &mut self.around[self.origin[first]];
            if around.is_empty() {
                around.push(first);
                around.extend(orbit(first).take_while(|&dart| dart != first));
            }
        }
        self.trace_faces();
        Ok(true)
    }

    fn trace_faces(&mut self) {
        let mut next = vec![NONE; self.origin.len()];
        for darts in &self.around {
            darts.iter().zip(darts.iter().cycle().skip(1)).for_each(|(&dart, &after)| next[dart] = after);
        }
        (self.face, self.faces) = (vec![NONE; next.len()], Vec::new());
        for mut dart in (0..next.len()).filter(|&dart| next[dart] != NONE) {
            let mut face = Vec::new();
            while self.face[dart] == NONE {
                self.face[dart] = self.faces.len();
                face.push(dart);
                dart = next[dart] ^ 1;
            }
            self.faces.extend((!face.is_empty()).then_some(face));
        }
    }

    /// A link that is on no cycle may be anywhere round its room, so it goes in the largest face there.
    fn move_branches_out(&mut self) {
        for darts in &mut self.around {
            let size = |dart: usize| self.faces[self.face[dart]].len();
            let Some(largest) = darts.iter().copied().max_by_key(|&dart| size(dart)) else { continue };
            let cramped = |&dart: &usize| self.face[dart] == self.face[dart ^ 1] && size(dart) < size(largest);
            let moved: Vec<_> = darts.extract_if(.., |dart| cramped(dart)).collect();
            let at = darts.iter().position(|&dart| dart == largest).map_or(0, |at| at + 1);
            darts.splice(at..at, moved);
        }
        self.trace_faces();
    }

    /// The fewest links that `link` can cross, in order.
    fn way_across(&self, link: usize) -> Vec<usize> {
        let (mut queue, mut at) = (self.around[self.origin[2 * link + 1]].clone(), 0);
        let (sources, mut entry) = (queue.len(), vec![NONE; self.faces.len()]);
        while let Some(&dart) = queue.get(at) {
            let darts = &self.faces[self.face[dart]];
            if entry[self.face[dart]] == NONE {
                entry[self.face[dart]] = at;
                if darts.iter().any(|&dart| self.origin[dart] == self.origin[2 * link]) {
                    break;
                }
                queue.extend(darts.iter().map(|dart| dart ^ 1));
            }
            at += 1;
        }
        let mut crossed = Vec::new();
        while at >= sources {
            crossed.push(queue[at] / 2);
            at = entry[self.face[queue[at] ^ 1]];
        }
        crossed
    }

    /// Ends a link at the node about to be added, and returns the link that carries on from there.
    fn split(&mut self, link: usize) -> usize {
        let (rest, end) = (self.onward.len(), std::mem::replace(&mut self.origin[2 * link + 1], self.nodes));
        self.origin.extend([self.nodes, end]);
        self.onward.push(self.onward[link]);
        self.onward[link] = rest;
        rest
    }
}
