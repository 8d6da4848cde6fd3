//! Where a hallway may meet a wall: the places to which a landing can slide.

use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::model::{Shape, Slots, twin};
use crate::place::layout::drawing::Drawing;
use crate::place::layout::network::{EndId, HALL, hall_slots};

pub(super) struct DoorSpan<'a> {
    /// The end in the wall, which leads to the landing.
    pub end: EndId,
    pub side: Side,
    /// The footprint of the piece that the wall belongs to.
    pub host: Rect,
    /// The first and last places for the landing that reach the wall's slots and keep its order.
    first: Tile,
    last: Tile,
    slots: Slots<'a>,
}

impl<'a> DoorSpan<'a> {
    pub fn pair(drawing: &'a Drawing, join: EndId) -> Option<(DoorSpan<'a>, DoorSpan<'a>)> {
        DoorSpan::behind(drawing, join).zip(DoorSpan::behind(drawing, twin(join)))
    }

    fn behind(Drawing { network, rects }: &'a Drawing, unrouted: EndId) -> Option<DoorSpan<'a>> {
        let landing = network.ends[unrouted].piece;
        let end = twin(network.ends_of(landing).find(|&end| end != unrouted)?);
        let (side, host) = (network.ends[end].side, rects[network.ends[end].piece]);
        let (along, slots) = (side.along(), network.slots(end, host.size()));
        let (mut first, mut last) = (rects[landing].min, rects[landing].min);
        first[along] = host.min[along] + slots.first - hall_slots(side).last;
        last[along] = host.min[along] + slots.last - hall_slots(side).first;
        for &other in network.wall_of(end) {
            if other != end && network.ends[other].ordered && network.ends[end].ordered {
                let neighbour = rects[network.beyond(other)];
                if neighbour.min[along] < rects[landing].min[along] {
                    first[along] = first[along].max(neighbour.max[along]);
                } else {
                    last[along] = last[along].min(neighbour.min[along] - HALL[along]);
                }
            }
        }
        Some(DoorSpan { end, side, host, first, last, slots })
    }

    /// The place in the span that is nearest to `at`.
    pub fn nearest(&self, at: Tile) -> Tile {
        Tile { x: at.x.max(self.first.x).min(self.last.x), y: at.y.max(self.first.y).min(self.last.y) }
    }

    /// Whether a landing at `at` has a door to the wall, in its place in the wall's order.
    pub fn admits(&self, at: Tile) -> bool {
        let offset = (at - self.host.min)[self.side.along()];
        self.nearest(at) == at && hall_slots(self.side).iter().any(|slot| self.slots.contains(offset + slot))
    }

    /// Adds the coordinates at which a hallway may need to begin, or to turn nearby.
    pub fn add_lines(&self, axis: Axis, lines: &mut Vec<i32>) {
        let (first, last) = (self.first[axis], self.last[axis]);
        lines.extend([first - HALL[axis], first, last, last + HALL[axis], self.host.max[axis] - HALL[axis]]);
        if axis == self.side.along() {
            for only in self.slots.only.unwrap_or_default() {
                lines.extend(hall_slots(self.side).iter().map(|slot| self.host.min[axis] + only - slot));
            }
        }
    }
}

/// Whether two pieces of hallway can have a door in the wall `side` of the first.
pub(super) fn touch(here: Rect, side: Side, there: Rect) -> bool {
    let slots = |rect: Rect| Slots::whole_wall(Shape::size_of(rect.size()), side);
    let offset = (there.min - here.min)[side.along()];
    here.edge(side) == there.edge(side.opposite())
        && slots(here).offset_at_or_after(slots(there), offset) == Some(offset)
}
