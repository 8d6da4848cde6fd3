//! What lies under each position of the brush, and the sparse grid of rows and columns on which the router moves.
//!
//! Lines run beside and through every room and corridor. So no move from one line to the next jumps over anything, and
//! empty space is crossed in one move however wide it is.

use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::connect::brush::Brush;
use crate::model::Context;

/// Where two kinds overlap, the later counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cell {
    Open,
    /// So near to a room that no other corridor could leave it there.
    NearRoom,
    Corridor,
    Wall,
}

#[derive(Default)]
pub(super) struct CostMap {
    /// The centres at which the brush and its walls are on the map.
    bounds: Rect,
    kinds: Vec<Cell>,
    /// By `Axis as usize`, in order.
    lines: [Vec<i32>; 2],
}

impl CostMap {
    /// The rooms, with no corridors yet.
    pub fn new(context: &Context, brush: Brush) -> CostMap {
        let (square, inside) = (brush.at(Tile::default()), context.map.bounds().grown(-1));
        let bounds = Rect { min: inside.min - square.min, max: inside.max - square.max + Tile { x: 1, y: 1 } };
        let mut cost_map = CostMap { bounds, ..CostMap::default() };
        cost_map.kinds = vec![Cell::Open; (bounds.max.x.max(0) * bounds.max.y.max(0)) as usize];
        cost_map.add_lines(bounds.grown(-1));
        for floor in context.rooms.iter().map(|room| room.floor) {
            cost_map.add_lines(floor.grown(-1));
            cost_map.mark(brush.centres_over(floor.grown(brush.0 + 2)), Cell::NearRoom);
            cost_map.mark(brush.centres_over(floor.grown(1)), Cell::Wall);
        }
        cost_map
    }

    pub fn mark(&mut self, centres: Rect, kind: Cell) {
        let Some(Rect { min, max }) = centres.intersection(self.bounds) else { return };
        for row in (min.y..max.y).map(|y| y * self.bounds.max.x) {
            self.kinds[(row + min.x) as usize..(row + max.x) as usize].iter_mut().for_each(|old| *old = kind.max(*old));
        }
        self.add_lines(centres);
    }

    fn add_lines(&mut self, rect: Rect) {
        for (axis, lines) in Axis::BOTH.into_iter().zip(&mut self.lines) {
            for line in [rect.min[axis] - 1, rect.middle()[axis], rect.max[axis]] {
                if let Err(at) = lines.binary_search(&line) {
                    lines.insert(at, line);
                }
            }
        }
    }

    pub fn kind(&self, centre: Tile) -> Cell {
        if self.bounds.contains(centre) {
            self.kinds[(centre.y * self.bounds.max.x + centre.x) as usize]
        } else {
            Cell::Wall
        }
    }

    /// How many places there are where two lines meet.
    pub fn nodes(&self) -> usize {
        self.lines[0].len() * self.lines[1].len()
    }

    pub fn node(&self, Tile { x, y }: Tile) -> Option<usize> {
        Some(self.lines[1].binary_search(&y).ok()? * self.lines[0].len() + self.lines[0].binary_search(&x).ok()?)
    }

    pub fn centre(&self, node: usize) -> Tile {
        let [columns, rows] = &self.lines;
        Tile { x: columns[node % columns.len()], y: rows[node / columns.len()] }
    }

    /// The next node towards `side`.
    pub fn beside(&self, node: usize, side: Side) -> Option<usize> {
        let (columns, Tile { x, y }) = (self.lines[0].len(), side.step());
        let column = (node % columns).checked_add_signed(x as isize).filter(|&column| column < columns)?;
        let row = (node / columns).checked_add_signed(y as isize).filter(|&row| row < self.lines[1].len())?;
        Some(row * columns + column)
    }
}
