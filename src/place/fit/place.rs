//! Finds a form and a place for one room.
//!
//! The places at which a form has a door to one run of a neighbour make a line segment, or with a straight corridor a
//! rectangle. Those for all runs are what Edgar calls a configuration space. A room with several neighbours in place takes
//! the intersection of their spaces. The places nearest to the aim are tried first.

use super::forms::{Form, Needs};
use super::join::Joining;
use super::site::{Site, Spot};
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::base::steps::OutOfSteps;
use crate::model::{DoorWidth, Run};

/// How many suitable shapes are tried for a room.
const MAX_DRAWS: usize = 16;
/// How many places are tried for each batch of shapes, and at how many in all a winding corridor is looked for.
const MAX_TRIES: usize = 24;
const MAX_WINDING_TRIES: usize = 2;
/// A straight corridor is up to this much longer than it is wide, and this much if it closes a cycle.
const EXTRA_LENGTH: [i32; 2] = [3, 12];
/// In the units of a score, which is a squared distance.
const CORRIDOR_PENALTY: i64 = 64;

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
    door: DoorWidth,
    runs: Vec<Run>,
    /// Any room that it can join without a winding corridor overlaps this.
    reach: Rect,
}

/// Places for a form's corner, and how many corridors they need.
type Space = Vec<(Rect, i64)>;

/// The least and the greatest distance between two walls with a shared door, and with a straight corridor, if those are allowed.
type Gaps = [Option<[i32; 2]>; 2];

/// The places of one form.
#[derive(Default)]
pub(super) struct Spaces {
    /// Those that need no winding corridor, and those that do.
    direct: Space,
    loose: Space,
    /// Kept only to save allocating them for each form.
    own: Space,
    common: Space,
}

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
        Side::ALL.into_iter().all(|side| !self.sides[side as usize] || !form.runs_on(side).is_empty())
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

    /// The configuration space of a form and this neighbour, less the parts that are wholly outside `within`.
    fn beside(&self, form: &Form, gaps: Gaps, within: Rect, space: &mut Space) {
        space.clear();
        for theirs in &self.runs {
            // Rectangles are transposed as needed, so that the wall runs along x.
            let side = theirs.side;
            let level = |rect: Rect| if side.along() == Axis::X { rect } else { rect.transposed() };
            let (wall, within, face) = (level(theirs.rect), level(within), theirs.rect.edge(side));
            for (corridors, gaps) in (0..).zip(gaps) {
                let Some([least, most]) = gaps else { continue };
                let [first, last] =
                    if side.is_far() { [face + least, face + most] } else { [face - most, face - least] };
                for ours in form.runs_on(side.opposite()) {
                    let Some(width) = self.door.between(theirs, ours) else { continue };
                    let own = level(ours.rect);
                    let depth = if side.is_far() { own.min.y } else { own.max.y };
                    let rect = Rect {
                        min: Tile { x: wall.min.x + width - own.max.x, y: first - depth },
                        max: Tile { x: wall.max.x - width - own.min.x + 1, y: last - depth + 1 },
                    };
                    if rect.overlaps(within) {
                        space.push((level(rect), corridors));
                    }
                }
            }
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
                anchors.push(Anchor { edge, door: asked.width, runs, reach: Rect::default() });
            }
        }
        let gaps = self.gaps(wish.joining, anchors.len());
        let longest = gaps.iter().flatten().map(|[_, most]| *most).fold(0, i32::max);
        for anchor in &mut anchors {
            if wish.is_strict {
                anchor.face(wish.aim);
            }
            let reach = |run: &Run| run.rect.union(run.rect.moved(run.side.step().scaled(longest + 1, 1)));
            anchor.reach = anchor.runs.iter().map(reach).reduce(Rect::union).unwrap_or_default();
        }
        let (mut passed_over, mut loose) = (false, Vec::new());
        // The router costs far more than all the rest, so it comes last, and only for the best places of any form.
        Ok(self.try_forms(room, wish, &anchors, &mut loose, &mut |form| {
            passed_over |= !wish.has_sides(form);
            wish.has_sides(form)
        })? || passed_over && self.try_forms(room, wish, &anchors, &mut loose, &mut |form| !wish.has_sides(form))?
            || self.try_candidates(room, wish, &anchors, &mut loose)?)
    }

    /// Tries the places that need no winding corridor, and adds the others to `loose`.
    fn try_forms(
        &mut self,
        room: usize,
        wish: Wish,
        anchors: &[Anchor],
        loose: &mut Vec<Candidate>,
        wanted: &mut dyn FnMut(&Form) -> bool,
    ) -> Result<bool, OutOfSteps> {
        let (mut pool, mut draws) = (self.forms.pool(&self.graph.rooms[room]), 0);
        let needs = Needs::of(&self.graph, room, wish.spare, self.settings.door_width);
        let mut candidates = Vec::with_capacity(MAX_TRIES);
        let direct = Wish { joining: Joining { winding: false, ..wish.joining }, ..wish };
        loop {
            let forms = self.forms.draw(&mut pool, &self.graph, room, self.random).filter(|_| draws < MAX_DRAWS);
            self.steps.spend(8 + self.graph.rooms[room].shapes.len() / 4)?;
            let mut is_suitable = false;
            for form in forms.iter().flat_map(|forms| forms.iter()).filter(|form| wanted(form) && form.meets(&needs)) {
                self.spaces_of(form, room, wish, anchors)?;
                let aim = wish.aim - form.silhouette.floor.middle();
                for (space, list) in [(&self.spaces.direct, &mut candidates), (&self.spaces.loose, &mut *loose)] {
                    for &(area, corridors) in space {
                        let (at, tries) =
                            (area.nearest(aim), if corridors > 1 { 8 } else { area.width().max(area.height()).min(3) });
                        let score =
                            4 * (at.distance_squared(aim) + corridors * CORRIDOR_PENALTY) + self.random.below(4) as i64;
                        list.push(Candidate { score, spot: Spot { form: form.clone(), at }, area, tries });
                    }
                }
                is_suitable = true;
            }
            draws += usize::from(is_suitable);
            if forms.is_none() || is_suitable && draws % wish.batch.max(1) == 0 {
                let is_placed = self.try_candidates(room, direct, anchors, &mut candidates)?;
                if is_placed || forms.is_none() {
                    return Ok(is_placed);
                }
            }
        }
    }

    fn spaces_of(&mut self, form: &Form, room: usize, wish: Wish, anchors: &[Anchor]) -> Result<(), OutOfSteps> {
        let gaps = self.gaps(wish.joining, anchors.len());
        let Spaces { direct: space, loose, own, common } = &mut self.spaces;
        let (size, floor) = (form.silhouette.size, form.silhouette.floor);
        let in_bounds = Rect { max: self.bounds.max - Tile { x: size.width - 1, y: size.height - 1 }, ..self.bounds };
        let pinned = self.graph.rooms[room].pin.map(|pin| Rect::of(pin - floor.min));
        let anywhere = pinned.unwrap_or(in_bounds).intersection(in_bounds);
        space.clear();
        // With a winding corridor to hand, a place need not be within reach of all.
        let reaches = anchors.iter().filter(|_| pinned.is_none() && !wish.joining.winding);
        let corners =
            |anchor: &Anchor| Rect { min: anchor.reach.min - Rect::new(Tile::default(), size).max, ..anchor.reach };
        space.extend(
            reaches.fold(anywhere, |within, anchor| within?.intersection(corners(anchor))).map(|rect| (rect, 0)),
        );
        loose.clear();
        if wish.joining.winding {
            // A winding corridor can go anywhere, so it is enough to be beside one neighbour, or near the aim.
            let near_aim = pinned.unwrap_or(Rect::of(wish.aim - floor.middle()).grown(size.width.max(size.height)));
            loose.extend(in_bounds.intersection(near_aim).map(|rect| (rect, 4 * anchors.len() as i64)));
        }
        for (nth, anchor) in anchors.iter().enumerate().filter(|_| pinned.is_none()) {
            let Some(within) = space.iter().map(|&(rect, _)| rect).reduce(Rect::union) else { break };
            anchor.beside(form, gaps, within, own);
            self.steps.spend(8 + 6 * anchor.runs.len() + own.len() * space.len())?;
            common.clear();
            for &(rect, corridors) in space.iter() {
                common.extend(
                    own.iter().filter_map(|&(other, more)| Some((rect.intersection(other)?, corridors + more))),
                );
            }
            std::mem::swap(space, common);
            let rest = 3 * (anchors.len() - 1 - nth) as i64;
            if wish.joining.winding && rest > 0 {
                loose.extend(space.iter().map(|&(rect, corridors)| (rect, corridors + rest)));
            }
        }
        Ok(())
    }

    fn gaps(&self, joining: Joining, anchors: usize) -> Gaps {
        let lengths = self.corridor_lengths(self.settings.corridor_width + EXTRA_LENGTH[usize::from(anchors > 1)]);
        [
            joining.shared.then_some([self.shared_gap(); 2]),
            (joining.straight && !lengths.is_empty()).then_some([*lengths.start(), *lengths.end()]),
        ]
    }

    /// Tries the best first. Where something is in the way, another place in the same area is tried later. Empties the list.
    fn try_candidates(
        &mut self,
        room: usize,
        wish: Wish,
        anchors: &[Anchor],
        candidates: &mut Vec<Candidate>,
    ) -> Result<bool, OutOfSteps> {
        let mut misses = 0;
        for _ in 0..MAX_TRIES {
            let Some(best) = (0..candidates.len()).min_by_key(|&at| candidates[at].score) else { break };
            let mut candidate = candidates.swap_remove(best);
            self.steps.spend(16 + candidates.len() / 4 + candidate.spot.form.silhouette.body.len().pow(2))?;
            if let Some(blocker) = self.blocker_of(&candidate.spot) {
                self.blockers.push(blocker);
            } else {
                self.put(room, candidate.spot.clone());
                if anchors
                    .iter()
                    .try_fold(true, |is_joined, anchor| Ok(is_joined && self.join(anchor.edge, wish.joining)?))?
                {
                    return Ok(true);
                }
                self.remove(room);
                misses += 1;
                if wish.joining.winding && misses >= MAX_WINDING_TRIES {
                    break;
                }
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
