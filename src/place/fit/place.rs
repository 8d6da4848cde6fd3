//! Finds a form and a place for one room.
//!
//! The places at which a form has a door to one run of a neighbour make a line segment, or with a straight corridor a
//! rectangle. Those for all runs are what Edgar calls a configuration space. A room with several neighbours in place takes
//! the intersection of their spaces. The places nearest to the aim are tried first.

use super::forms::{Form, Needs};
use super::join::Joining;
use super::site::{Site, Spot};
use crate::base::geometry::{Rect, Side, Tile};
use crate::base::steps::OutOfSteps;
use crate::model::{DoorWidth, Run};

/// How many suitable shapes are tried for a room.
const MAX_DRAWS: usize = 16;
/// How many places are tried for each batch of shapes, and at how many a winding corridor is looked for.
const MAX_TRIES: usize = 24;
const MAX_WINDING_TRIES: usize = 2;
/// A straight corridor is up to this much longer than it is wide, and this much if it closes a cycle.
const EXTRA_LENGTH: [i32; 2] = [3, 12];
/// In the units of a score, which is a squared distance.
const CORRIDOR_PENALTY: i64 = 400;

#[derive(Clone, Copy, Default)]
pub(super) struct Wish {
    /// Where the middle of the room should be.
    pub aim: Tile,
    pub joining: Joining,
    /// The sides on which it should have doorways for later rooms.
    pub sides: [bool; 4],
    /// Whether it must be on the side of each neighbour that faces the aim.
    pub is_strict: bool,
    /// How many doorways it must have beyond those of its edges.
    pub spare: usize,
    /// How many shapes compete at a time. With one, the weights alone decide.
    pub batch: usize,
}

/// An edge to a room that is in place, and that room's open runs.
struct Anchor {
    edge: usize,
    runs: Vec<Run>,
}

/// Places for a form's corner, and how many corridors they need.
type Space = Vec<(Rect, i64)>;

struct Candidate {
    /// Less is better.
    score: i64,
    spot: Spot,
    /// The part of a space that the spot is in, and how many places there may yet be tried.
    area: Rect,
    tries: i32,
}

impl Wish {
    fn has_sides(&self, form: &Form) -> bool {
        Side::ALL.into_iter().all(|side| !self.sides[side as usize] || !form.silhouette.runs_on(side).is_empty())
    }
}

impl Anchor {
    /// Keeps only the runs that face a tile, if any do.
    fn face(&mut self, aim: Tile) {
        let faces = |run: &Run| (aim[run.side.across()] - run.rect.edge(run.side)) * run.side.sign() > 0;
        if self.runs.iter().any(faces) {
            self.runs.retain(faces);
        }
    }
}

impl Site<'_> {
    /// Places a room and joins it to its neighbours, and says whether it could.
    pub fn place(&mut self, room: usize, wish: Wish) -> Result<bool, OutOfSteps> {
        self.blockers.clear();
        self.steps.spend(200)?;
        let mut anchors = Vec::new();
        for at in 0..self.graph.rooms[room].edges.len() {
            let edge = self.graph.rooms[room].edges[at];
            let (asked, other) = (self.graph.edges[edge], self.graph.edges[edge].other(room));
            if self.rooms[other].is_some() {
                let mut runs = self.open_runs(other, asked.side_of(other));
                self.steps.spend(60 + 8 * runs.len())?;
                runs.retain(|run| asked.width.within(run).is_some());
                if runs.is_empty() {
                    return Ok(false);
                }
                anchors.push(Anchor { edge, runs });
            }
        }
        let mut passed_over = false;
        if wish.is_strict {
            anchors.iter_mut().for_each(|anchor| anchor.face(wish.aim));
        }
        Ok(self.try_forms(room, wish, &anchors, &mut |form| {
            passed_over |= !wish.has_sides(form);
            wish.has_sides(form)
        })? || passed_over && self.try_forms(room, wish, &anchors, &mut |form| !wish.has_sides(form))?)
    }

    fn try_forms(
        &mut self,
        room: usize,
        wish: Wish,
        anchors: &[Anchor],
        wanted: &mut dyn FnMut(&Form) -> bool,
    ) -> Result<bool, OutOfSteps> {
        let (mut pool, mut draws) = (self.forms.pool(&self.graph.rooms[room]), 0);
        let needs = Needs::of(&self.graph, room, wish.spare, self.settings.door_width);
        let (mut space, mut scratch, mut candidates) = (Space::new(), [Space::new(), Space::new()], Vec::new());
        loop {
            let forms = self.forms.draw(&mut pool, &self.graph, room, self.random).filter(|_| draws < MAX_DRAWS);
            self.steps.spend(8 + self.graph.rooms[room].shapes.len() / 4)?;
            let mut is_suitable = false;
            for form in forms.iter().flat_map(|forms| forms.iter()).filter(|form| wanted(form) && form.meets(&needs)) {
                self.space_of(form, room, wish, anchors, &mut space, &mut scratch)?;
                let aim = wish.aim - form.silhouette.floor.middle();
                for &(area, corridors) in &space {
                    let (at, tries) =
                        (area.nearest(aim), if corridors > 1 { 8 } else { area.width().max(area.height()).min(3) });
                    let score =
                        4 * (at.distance_squared(aim) + corridors * CORRIDOR_PENALTY) + self.random.below(4) as i64;
                    candidates.push(Candidate { score, spot: Spot { form: form.clone(), at }, area, tries });
                }
                is_suitable = true;
            }
            draws += usize::from(is_suitable);
            if forms.is_none() || is_suitable && draws % wish.batch.max(1) == 0 {
                let is_placed = self.try_candidates(room, wish, anchors, &mut candidates)?;
                if is_placed || forms.is_none() {
                    return Ok(is_placed);
                }
            }
        }
    }

    fn space_of(
        &mut self,
        form: &Form,
        room: usize,
        wish: Wish,
        anchors: &[Anchor],
        space: &mut Space,
        [own, common]: &mut [Space; 2],
    ) -> Result<(), OutOfSteps> {
        let (size, floor) = (form.silhouette.size, form.silhouette.floor);
        let in_bounds = Rect { max: self.bounds.max - Tile { x: size.width - 1, y: size.height - 1 }, ..self.bounds };
        let pinned = self.graph.rooms[room].pin.map(|pin| Rect::of(pin - floor.min));
        let anywhere = pinned.unwrap_or(in_bounds).intersection(in_bounds);
        space.clear();
        space.extend(anywhere.map(|rect| (rect, 0)));
        if pinned.is_some() || anchors.is_empty() {
            return Ok(());
        }
        // A winding corridor can go anywhere, so it is enough to be beside one neighbour, or near the aim.
        let near_aim = Rect::of(wish.aim - floor.middle()).grown(size.width.max(size.height));
        let mut loose = Space::from_iter(
            anywhere
                .filter(|_| wish.joining.winding)
                .and_then(|all| all.intersection(near_aim))
                .map(|rect| (rect, 4 * anchors.len() as i64)),
        );
        for (nth, anchor) in anchors.iter().enumerate() {
            self.beside(form, anchor, wish.joining, EXTRA_LENGTH[usize::from(anchors.len() > 1)], own);
            self.steps.spend(4 + 4 * own.len() + own.len() * space.len())?;
            common.clear();
            for &(rect, corridors) in space.iter() {
                common.extend(
                    own.iter().filter_map(|&(other, more)| Some((rect.intersection(other)?, corridors + more))),
                );
            }
            std::mem::swap(space, common);
            if wish.joining.winding {
                let rest = 3 * (anchors.len() - 1 - nth) as i64;
                loose.extend(space.iter().filter(|_| rest > 0).map(|&(rect, corridors)| (rect, corridors + rest)));
            } else if space.is_empty() {
                break;
            }
        }
        space.append(&mut loose);
        Ok(())
    }

    /// The configuration space of a form and one neighbour.
    fn beside(&self, form: &Form, anchor: &Anchor, joining: Joining, extra_length: i32, space: &mut Space) {
        let door: DoorWidth = self.graph.edges[anchor.edge].width;
        let lengths = self.corridor_lengths(self.settings.corridor_width + extra_length);
        let gaps = [
            (joining.shared, [self.shared_gap(); 2], 0),
            (joining.straight && !lengths.is_empty(), [*lengths.start(), *lengths.end()], 1),
        ];
        space.clear();
        for theirs in &anchor.runs {
            let (side, along, across) = (theirs.side, theirs.side.along(), theirs.side.across());
            for ours in form.silhouette.runs_on(side.opposite()) {
                let Some(width) = door.between(theirs, ours) else { continue };
                let mut rect = Rect::default();
                rect.min[along] = theirs.rect.min[along] + width - ours.rect.max[along];
                rect.max[along] = theirs.rect.max[along] - width - ours.rect.min[along] + 1;
                for (_, gaps, corridors) in gaps.into_iter().filter(|&(is_allowed, ..)| is_allowed) {
                    let [a, b] = gaps.map(|gap| theirs.rect.edge(side) + side.sign() * gap - ours.rect.edge(ours.side));
                    (rect.min[across], rect.max[across]) = (a.min(b), a.max(b) + 1);
                    space.push((rect, corridors));
                }
            }
        }
    }

    /// Tries the best first. Where something is in the way, another place in the same area is tried later. Empties the list.
    fn try_candidates(
        &mut self,
        room: usize,
        wish: Wish,
        anchors: &[Anchor],
        candidates: &mut Vec<Candidate>,
    ) -> Result<bool, OutOfSteps> {
        let (mut joining, mut misses) = (wish.joining, 0);
        for _ in 0..MAX_TRIES * if joining.winding { 4 } else { 1 } {
            let Some(best) = (0..candidates.len()).min_by_key(|&at| candidates[at].score) else { break };
            let mut candidate = candidates.swap_remove(best);
            self.steps.spend(16 + candidates.len() / 4 + candidate.spot.form.silhouette.body.len().pow(2))?;
            if let Some(blocker) = self.blocker_of(&candidate.spot) {
                self.blockers.push(blocker);
            } else {
                self.put(room, candidate.spot.clone());
                if anchors
                    .iter()
                    .try_fold(true, |is_joined, anchor| Ok(is_joined && self.join(anchor.edge, joining)?))?
                {
                    return Ok(true);
                }
                self.remove(room);
                misses += 1;
                joining.winding &= misses < MAX_WINDING_TRIES;
            }
            if candidate.tries > 1 {
                let Candidate { score, spot, area: Rect { min, max }, tries } = &mut candidate;
                let at = Tile { x: self.random.between(min.x, max.x - 1), y: self.random.between(min.y, max.y - 1) };
                (*score, spot.at, *tries) = (*score + 4 * at.distance_squared(spot.at), at, *tries - 1);
                candidates.push(candidate);
            }
        }
        candidates.clear();
        Ok(false)
    }
}
