//! What is to be laid out: the author's rooms and any pieces of hallway, and the doors that join them.
//!
//! A network begins as a copy of the plan's graph. Hallways are made by putting pieces into its joins.

use crate::geometry::{Axis, Side, Size};
use crate::plan::{GRID, Plan, PortId, Shape, Slots, twin};

/// The footprint of the smallest piece of hallway. A hallway is this thick.
pub(super) const HALL: Size = GRID;

/// Ends `2n` and `2n + 1` are the two sides of join `n`, so [`twin`] serves for them too.
pub(super) type EndId = usize;

/// One side of a door.
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub piece: usize,
    pub side: Side,
    /// The author's port that someone who leaves by this end set out from. A fan-out's way to its hub has none.
    pub port: Option<PortId>,
    /// The slot that the author chose.
    pub slot: Option<i32>,
    /// Whether its place in its wall's list is its place along the wall.
    pub ordered: bool,
    /// Whether the join is left to the router, and so says nothing of where its pieces are.
    pub loose: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Piece {
    /// The room that it is or, as part of a fan-out, that it extends.
    pub owner: Option<usize>,
    /// The axis on which a piece of hallway may be longer than [`HALL`].
    pub stretch: Option<Axis>,
    /// Each wall's ends, west to east or north to south, by `Side as usize`.
    pub walls: [Vec<EndId>; 4],
}

/// The first pieces are the plan's rooms, with the same indices.
#[derive(Clone)]
pub(super) struct Network<'a> {
    pub plan: Plan<'a>,
    pub pieces: Vec<Piece>,
    pub ends: Vec<End>,
}

impl<'a> Network<'a> {
    pub fn new(plan: Plan<'a>) -> Network<'a> {
        let piece = |room| Piece {
            owner: Some(room),
            stretch: None,
            walls: Side::ALL.map(|side| plan.graph.wall(room, side).to_vec()),
        };
        let ends = plan.graph.ports.iter().enumerate().map(|(id, port)| End {
            piece: port.room,
            side: port.side,
            port: Some(id),
            slot: plan.chosen_slot(id),
            ordered: port.listed,
            loose: false,
        });
        Network { plan, pieces: (0..plan.rooms.len()).map(piece).collect(), ends: ends.collect() }
    }

    pub fn is_room(&self, piece: usize) -> bool {
        piece < self.plan.rooms.len()
    }

    /// A room's footprint, or the least of a piece of hallway.
    pub fn least_size(&self, piece: usize) -> Size {
        self.plan.shapes.get(piece).map_or(HALL, Shape::footprint)
    }

    /// The piece that an end leads to.
    pub fn beyond(&self, end: EndId) -> usize {
        self.ends[twin(end)].piece
    }

    /// The ends in the same wall as `end`, itself included.
    pub fn wall_of(&self, end: EndId) -> &[EndId] {
        &self.pieces[self.ends[end].piece].walls[self.ends[end].side as usize]
    }

    pub fn ends_of(&self, piece: usize) -> impl Iterator<Item = EndId> {
        self.pieces[piece].walls.iter().flatten().copied()
    }

    /// Whether the two ends of a join face each other, as those of a door must.
    pub fn agrees(&self, end: EndId) -> bool {
        self.ends[end].side == self.ends[twin(end)].side.opposite()
    }

    /// Where an end's door may be, counted from the corner of its piece, if the piece has this footprint.
    pub fn slots(&self, end: EndId, footprint: Size) -> Slots<'_> {
        let End { piece, side, slot, .. } = &self.ends[end];
        let slots = match self.plan.shapes.get(*piece) {
            Some(shape) => shape.slots(*side),
            None => Slots::whole_wall(Shape::size_of(footprint), *side),
        };
        Slots { only: slot.as_ref().map(std::slice::from_ref).or(slots.only), ..slots }
    }

    pub fn add_piece(&mut self, owner: Option<usize>, stretch: Option<Axis>) -> usize {
        self.pieces.push(Piece { owner, stretch, ..Piece::default() });
        self.pieces.len() - 1
    }

    /// Puts a new piece of hallway into the join of `end`, facing it, and left by the wall `exit`.
    /// Returns the end in that wall, whose twin is in what `end` used to lead to.
    pub fn insert(&mut self, end: EndId, exit: Side, stretch: Option<Axis>) -> EndId {
        let owner_of = |end: EndId| self.pieces[self.ends[end].piece].owner;
        let piece = self.add_piece(owner_of(end).filter(|_| owner_of(end) == owner_of(twin(end))), stretch);
        self.pass_through(end, piece, self.ends[end].side.opposite(), exit)
    }

    /// Leads the join of `end` into `piece` by the wall `entry` and out by the wall `exit`, last in each wall's list.
    /// Returns the end in `exit`. `end` stays as it is; the far side of the join gets a new id.
    pub fn pass_through(&mut self, end: EndId, piece: usize, entry: Side, exit: Side) -> EndId {
        let (far, onward) = (self.ends[twin(end)], self.ends.len());
        let inside = |side, port, loose| End { piece, side, port, slot: None, ordered: true, loose };
        self.ends.extend([inside(exit, self.ends[end].port, far.loose), far]);
        self.ends[twin(end)] = inside(entry, far.port, false);
        self.ends[end].loose = false;
        let wall = &mut self.pieces[far.piece].walls[far.side as usize];
        if let Some(listed) = wall.iter_mut().find(|listed| **listed == twin(end)) {
            *listed = twin(onward);
        }
        self.pieces[piece].walls[entry as usize].push(twin(end));
        self.pieces[piece].walls[exit as usize].push(onward);
        onward
    }

    /// Moves a run of a room's wall to the far side of a new piece that lies along the wall, with one door to the room.
    /// Returns the room's end of that door.
    pub fn fan_out(&mut self, room: usize, side: Side, run: std::ops::Range<usize>) -> EndId {
        let (piece, trunk) = (self.add_piece(Some(room), Some(side.along())), self.ends.len());
        let moved: Vec<_> = self.pieces[room].walls[side as usize].splice(run, [trunk]).collect();
        for &end in &moved {
            self.ends[end] = End { piece, slot: None, ..self.ends[end] };
        }
        let end = |piece, side| End { piece, side, port: None, slot: None, ordered: true, loose: false };
        self.ends.extend([end(room, side), end(piece, side.opposite())]);
        self.pieces[piece].walls[side as usize] = moved;
        self.pieces[piece].walls[side.opposite() as usize].push(twin(trunk));
        trunk
    }
}
