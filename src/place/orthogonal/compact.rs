//! Shrinks a drawing, one axis at a time.
//!
//! Rooms, and the legs of corridors that lie across the axis, slide along it. Those that share a row keep their order
//! and a tile of wall between them, so a valid drawing stays valid. Within that, the corridors are made as short as can
//! be, which is the dual of a flow problem. A corridor may run into itself: that is how needless bends vanish.

use super::NONE;
use super::flow::{FlowNetwork, UNLIMITED};
use crate::base::geometry::{Axis, Rect, Side, Size, Tile};
use crate::base::steps::{OutOfSteps, Steps};
use tiny_sort::stable::{sort, sort_by_key};

/// What a tile of length costs: in a corridor's first or last leg, in one between bends, and in the whole map.
const END_LEG: i32 = 1;
const INNER_LEG: i32 = 2;
const EXTENT: i32 = 2;

pub(super) struct OrthogonalDrawing {
    /// Of a corridor.
    pub width: i32,
    /// Those from `first_crossing` on are not rooms, but squares at which links meet.
    pub rooms: Vec<Rect>,
    pub first_crossing: usize,
    pub links: Vec<Link>,
}

pub(super) struct Link {
    pub ends: [(usize, Side); 2],
    /// The corners of the way that the top-left tile of a corridor-wide square takes, from door to door.
    pub points: Vec<Tile>,
}

/// Drops the points that are not corners.
pub(super) fn straighten(points: &mut Vec<Tile>) {
    for point in std::mem::take(points) {
        while matches!(points[..], [.., a, b] if Axis::BOTH.iter().any(|&on| a[on] == b[on] && b[on] == point[on])) {
            points.pop();
        }
        if points.last() != Some(&point) {
            points.push(point);
        }
    }
}

impl OrthogonalDrawing {
    pub fn square(&self, point: Tile) -> Rect {
        Rect::new(point, Size { width: self.width, height: self.width })
    }

    /// From where to where, inclusive, a corridor's end may be. It may overhang the clockwise end of a room's wall.
    pub fn door_range(&self, room: usize, side: Side) -> Rect {
        let (Rect { mut min, mut max }, along) = (self.rooms[room], side.along());
        let edge = self.rooms[room].edge(side);
        min[side.across()] = if side.is_far() { edge + 1 } else { edge - 1 - self.width };
        max[side.across()] = min[side.across()];
        max[along] -= self.width;
        match (room >= self.first_crossing, side.turned(1).is_far()) {
            (true, _) => {}
            (_, true) => max[along] += self.width - 1,
            (_, false) => min[along] -= self.width - 1,
        }
        Rect { min, max }
    }

    pub fn bounds(&self) -> Rect {
        let squares = self.links.iter().flat_map(|link| &link.points).map(|&point| self.square(point));
        squares.chain(self.rooms.iter().copied()).fold(self.rooms[0], Rect::union)
    }

    /// `slack` is the length that each straight link keeps, if it has it, beyond the minimum. Pieces that are within
    /// `margin` of sharing a row keep their order too, which leaves the other axis its share of the room.
    pub fn compact(&mut self, axis: Axis, slack: &[i32], margin: i32, steps: &mut Steps) -> Result<(), OutOfSteps> {
        let (mut pieces, mut owners) = (self.rooms.clone(), Vec::from_iter(0..self.rooms.len()));
        // The piece that each point of each link moves with.
        let mut carriers = Vec::new();
        for (owner, link) in (self.rooms.len()..).zip(&self.links) {
            for (at, &point) in link.points.iter().enumerate() {
                let mut piece = self.square(point);
                if at > 0 && link.points[at - 1][axis] == point[axis] {
                    piece = pieces.pop().map_or(piece, |last| last.union(piece));
                    owners.pop();
                }
                carriers.push(pieces.len());
                pieces.push(piece);
                owners.push(owner);
            }
        }
        let bounds = self.bounds();
        let starts = pieces.iter().map(|piece| piece.min[axis]);
        let mut network = FlowNetwork::new(starts.chain([bounds.min[axis], bounds.max[axis]]).collect());
        separate(&pieces, &owners, axis, &mut network, steps)?;
        if margin > 0 {
            pieces.iter_mut().for_each(|piece| piece.max[axis.other()] += margin);
            separate(&pieces, &owners, axis, &mut network, steps)?;
        }
        let mut rest = &carriers[..];
        for (link, &slack) in self.links.iter().zip(slack) {
            let own;
            (own, rest) = rest.split_at(link.points.len());
            self.tie(link, own, slack, axis, &mut network);
        }
        network.solve(steps)?;
        let moved = |piece: usize| network.potential[piece] - network.potential[pieces.len()];
        for (piece, room) in self.rooms.iter_mut().enumerate() {
            (room.min[axis], room.max[axis]) = (moved(piece), moved(piece) + room.size()[axis]);
        }
        let points = self.links.iter_mut().flat_map(|link| &mut link.points);
        points.zip(carriers).for_each(|(point, piece)| point[axis] = moved(piece));
        self.links.iter_mut().for_each(|link| straighten(&mut link.points));
        Ok(())
    }

    /// Keeps a link's ends at their walls, and makes its length cost.
    fn tie(&self, link: &Link, pieces: &[usize], slack: i32, axis: Axis, network: &mut FlowNetwork) {
        let last = pieces.len() - 1;
        for ((room, side), piece) in link.ends.into_iter().zip([pieces[0], pieces[last]]) {
            let steps = self.door_range(room, side).less(self.rooms[room].min);
            network.add(room, piece, UNLIMITED, -steps.min[axis]);
            network.add(piece, room, UNLIMITED, steps.max[axis]);
        }
        for (at, leg) in pieces.windows(2).enumerate().filter(|(_, leg)| leg[0] != leg[1]) {
            let weight = if at == 0 || at + 1 == last { END_LEG } else { INNER_LEG };
            network.add(leg[0], leg[1], weight, 0);
            network.add(leg[1], leg[0], weight, 0);
            if last == 1 && link.ends.iter().all(|end| end.1.across() == axis) {
                let length = link.points[1][axis] - link.points[0][axis];
                let (low, high) = if length > 0 { (leg[0], leg[1]) } else { (leg[1], leg[0]) };
                network.add(low, high, UNLIMITED, -slack.min(length.abs()));
            }
        }
    }
}

/// Keeps pieces of different owners apart, and all between the two nodes after them, which are drawn together.
fn separate(
    pieces: &[Rect],
    owners: &[usize],
    axis: Axis,
    net: &mut FlowNetwork,
    steps: &mut Steps,
) -> Result<(), OutOfSteps> {
    let (other, first, last) = (axis.other(), pieces.len(), pieces.len() + 1);
    let mut tops = Vec::from_iter(pieces.iter().map(|piece| piece.min[other]));
    sort(&mut tops);
    tops.dedup();
    let mut order = Vec::from_iter(0..pieces.len());
    sort_by_key(&mut order, |&piece| pieces[piece].min[axis]);
    // For each row, the latest run of pieces with one owner, and the run before that.
    let mut rows = vec![[Vec::<usize>::new(), Vec::new()]; tops.len()];
    let mut held = vec![NONE; pieces.len() + 1];
    let mut hold = |before: usize, after: usize| {
        if std::mem::replace(&mut held[before], after) != after {
            let wall = i32::from(after != last);
            let least = pieces.get(before).map_or(0, |piece| piece.size()[axis] + wall);
            net.add(before, after, UNLIMITED, -least.min(net.potential[after] - net.potential[before]));
        }
    };
    for piece in order {
        let [top, bottom] = [pieces[piece].min[other], pieces[piece].max[other] + 1];
        let [top, bottom] = [top, bottom].map(|end| tops.partition_point(|&top| top < end));
        steps.spend(bottom - top)?;
        for [run, earlier] in &mut rows[top..bottom] {
            if run.first().is_some_and(|&first| owners[first] != owners[piece]) {
                std::mem::swap(run, earlier);
                run.clear();
            }
            run.push(piece);
            if earlier.is_empty() {
                hold(first, piece);
            }
            earlier.iter().for_each(|&before| hold(before, piece));
        }
    }
    rows.iter().flat_map(|[run, _]| run).for_each(|&piece| hold(piece, last));
    net.add(last, first, EXTENT, 0);
    Ok(())
}
