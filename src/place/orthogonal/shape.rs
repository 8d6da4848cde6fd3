//! Chooses the wall by which each link leaves its room, and its bends, by Tamassia's method: right angles flow from
//! rooms into faces, each of which needs a fixed number, and one that passes from a face to another is a bend.

use super::flow::{FlowNetwork, UNLIMITED};
use super::{plane::Plane, too_large};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Axis, Side, Size};
use crate::base::limits;
use crate::base::random::Random;
use crate::base::steps::Steps;
use crate::model::Context;

/// More than any difference between the random costs of corners, which are only there for variety.
const BEND_COST: i32 = 8;

pub(super) struct OrthogonalShape {
    pub sizes: Vec<Size>,
    /// For each dart: its wall, the corners of its room from it to the next dart, and its right turns less its left.
    pub side: Vec<Side>,
    pub corners: Vec<i32>,
    pub turns: Vec<i32>,
}

/// How many corridors can leave a wall. The last may overhang the wall's clockwise end.
fn capacity(wall: i32, context: &Context) -> usize {
    (1 + (wall - 1) / (context.settings.corridor_width + 1)) as usize
}

fn given(context: &Context, node: usize) -> [Option<i32>; 2] {
    context.blueprint.rooms.get(node).map_or([Some(context.settings.corridor_width); 2], |spec| spec.size)
}

/// A size with enough wall for `doors`. `shrink_level` shrinks the range that it is drawn from.
pub(super) fn size(context: &mut Context, node: usize, doors: usize, shrink_level: usize) -> Result<Size, Error> {
    let (given, least, most) = (given(context, node), context.settings.min_room_size, context.settings.max_room_size);
    let range = (most - least) as usize / (1 + shrink_level) + 1;
    let mut sides = given.map(|side| side.unwrap_or_else(|| least + context.random.below(range) as i32));
    loop {
        let size = Size { width: sides[0], height: sides[1] };
        let holds = 2 * (capacity(size.width, context) + capacity(size.height, context));
        if holds >= doors {
            return Ok(size);
        }
        let free = (0..2).filter(|&at| given[at].is_none() && sides[at] < limits::ROOM_SIDE);
        let Some(shorter) = free.min_by_key(|&at| sides[at]) else {
            let id = &context.rooms[node].id;
            let code = if given.contains(&None) { Code::OverLimit } else { Code::RoomTooSmall };
            let message = format!(
                "\"{id}\" has {doors} edges, but at {size} tiles its walls hold only {holds}. Give it more wall or \
                 fewer edges, or lower corridorWidth."
            );
            return Err(Diagnostic::error(code, message, &[id]).at(format!("/rooms/{node}")).into());
        };
        sides[shorter] += 1;
    }
}

impl OrthogonalShape {
    pub fn new(
        plane: &Plane,
        sizes: Vec<Size>,
        context: &mut Context,
        steps: &mut Steps,
    ) -> Result<OrthogonalShape, Error> {
        let darts = plane.origin.len();
        let mut shape =
            OrthogonalShape { sizes, side: vec![Side::North; darts], corners: vec![1; darts], turns: vec![0; darts] };
        (0..plane.nodes).for_each(|node| shape.share_walls(&plane.around[node], node, context));
        shape.bend(plane, context, steps)?;
        shape.orient(plane, &mut context.random);
        (0..plane.nodes).for_each(|node| shape.fit_walls(&plane.around[node], node, context));
        Ok(shape)
    }

    /// Distributes a room's darts among its walls, if there are more darts than walls.
    fn share_walls(&mut self, darts: &[usize], node: usize, context: &mut Context) {
        if darts.len() > 4 {
            let (mut counts, mut wall) = ([0; 4], context.random.below(4));
            while counts.iter().sum::<usize>() < darts.len() {
                counts[wall] += usize::from(counts[wall] < capacity(self.sizes[node][Axis::BOTH[wall % 2]], context));
                wall = (wall + 1) % 4;
            }
            darts.iter().for_each(|&dart| self.corners[dart] = 0);
            let mut at = context.random.below(darts.len());
            for count in counts {
                at += count;
                self.corners[darts[at % darts.len()]] = 1;
            }
        }
    }

    fn bend(&mut self, plane: &Plane, context: &mut Context, steps: &mut Steps) -> Result<(), Error> {
        let faces = plane.faces.len();
        let mut network = FlowNetwork::new(vec![0; faces + plane.nodes]);
        network.supply.fill(4);
        network.supply[plane.outer()] = -4;
        let mut arcs = Vec::new();
        for (dart, &face) in plane.face.iter().enumerate() {
            let room = faces + plane.origin[dart];
            network.supply[room] -= self.corners[dart];
            network.supply[face] += self.corners[dart] - 2;
            let corner = network.add(room, face, UNLIMITED, context.random.below(4) as i32);
            arcs.push((corner, network.add(face, plane.face[dart ^ 1], UNLIMITED, BEND_COST)));
        }
        network.solve(steps).map_err(too_large)?;
        for (dart, &(corner, right)) in arcs.iter().enumerate() {
            self.corners[dart] += network.flow(corner);
            self.turns[dart] = network.flow(right) - network.flow(arcs[dart ^ 1].1);
        }
        Ok(())
    }

    /// Gives every dart its side, working outwards from the first room.
    fn orient(&mut self, plane: &Plane, random: &mut Random) {
        let (compass, sweep) = (Side::ALL[random.below(4)], 2 * plane.nodes.isqrt());
        // The dart by which a room is entered, the right turns made on the way there, and the rooms passed.
        let (mut stack, mut done) = (vec![(plane.around[0][0], 0, sweep / 2)], vec![false; plane.nodes]);
        while let Some((entry, winding, depth)) = stack.pop() {
            if std::mem::replace(&mut done[plane.origin[entry]], true) {
                continue;
            }
            let mut darts = plane.around[plane.origin[entry]].clone();
            let first = darts.iter().position(|&dart| dart == entry).unwrap_or(0);
            darts.rotate_left(first);
            if darts.len() < 4 && darts.iter().all(|&dart| plane.face[dart] == plane.face[entry]) {
                self.steer(&darts, [1, -1][depth / sweep % 2] - winding, random);
            }
            let mut heading = winding - 2;
            for dart in darts {
                self.side[dart] = compass.turned(heading);
                stack.push((dart ^ 1, heading + self.turns[dart], depth + 1));
                heading += self.corners[dart];
            }
        }
    }

    /// A room that is on no cycle may have its spare corners anywhere. With random corners, branches wind into spirals,
    /// which take long corridors; so they are steered to sweep to and fro.
    fn steer(&mut self, darts: &[usize], right: i32, random: &mut Random) {
        darts.iter().for_each(|&dart| self.corners[dart] = 1);
        for _ in darts.len()..4 {
            let at = match right {
                1.. => 0,
                0 => random.below(darts.len()),
                _ => darts.len() - 1,
            };
            self.corners[darts[at]] += 1;
        }
    }

    /// Darts were distributed before the room's orientation was known. If they do not fit, this rotates the room or the
    /// darts.
    fn fit_walls(&mut self, darts: &[usize], node: usize, context: &Context) {
        let size = self.sizes[node];
        let count = |side| darts.iter().filter(|&&dart| self.side[dart] == side).count();
        if Side::ALL.into_iter().all(|side| count(side) <= capacity(size[side.along()], context)) {
            return;
        }
        if given(context, node) == [None; 2] {
            self.sizes[node] = Size { width: size.height, height: size.width };
            return;
        }
        for &dart in darts {
            self.side[dart] = self.side[dart].turned(1);
            self.turns[dart] -= 1;
            self.turns[dart ^ 1] += 1;
        }
    }
}
