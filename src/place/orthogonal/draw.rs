//! Gives a shape coordinates that are far apart, so that nothing can overlap.
//!
//! Each room is a box in a mesh of lines. Once every inner face is cut into rectangles, any coordinates that keep each
//! line's direction are free of crossings. The real room stands in the middle of its box, and its corridors fan out.

use super::compact::{Link, OrthogonalDrawing};
use super::{NONE, plane::Plane, shape::OrthogonalShape};
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::base::steps::{OutOfSteps, Steps};
use crate::base::union_find::UnionFind;
use crate::model::Context;

/// Leaves room in an `i32` for the sums of compaction.
const FURTHEST: i32 = 1 << 27;

/// Each point's neighbour on each side.
struct Mesh(Vec<[usize; 4]>);

impl Mesh {
    fn join(&mut self, from: usize, side: Side, to: usize) {
        self.0[from][side as usize] = to;
        self.0[to][side.opposite() as usize] = from;
    }

    fn extend(&mut self, from: usize, side: Side) -> usize {
        self.0.push([NONE; 4]);
        self.join(from, side, self.0.len() - 1);
        self.0.len() - 1
    }

    /// The turn at `point` that keeps a face on the right.
    fn turn(&self, point: usize, heading: Side) -> i32 {
        [1, 0].into_iter().find(|&turn| self.0[point][heading.turned(turn) as usize] != NONE).unwrap_or(-1)
    }

    /// If the line that reaches `corner` with this heading turns left there, carries it on to the line that it faces.
    fn cut(&mut self, corner: usize, ahead: Side, steps: &mut Steps) -> Result<(), OutOfSteps> {
        if self.0[corner][ahead.opposite() as usize] == NONE || self.turn(corner, ahead) >= 0 {
            return Ok(());
        }
        let (mut point, mut turned, mut heading) = (corner, -1, ahead.turned(-1));
        while turned < 1 {
            steps.spend(1)?;
            point = self.0[point][heading as usize];
            if (point, heading) == (corner, ahead) {
                return Ok(());
            }
            turned += self.turn(point, heading);
            heading = ahead.turned(turned);
        }
        let beyond = self.0[point][heading as usize];
        let foot = self.extend(point, heading);
        self.join(foot, heading, beyond);
        self.join(corner, ahead, foot);
        Ok(())
    }

    /// The least coordinates at which every line has some length.
    fn ranks(&self, axis: Axis) -> Vec<i32> {
        let (count, mut groups) = (self.0.len(), UnionFind::new(self.0.len()));
        let lines = |axis| self.0.iter().map(move |to| to[Side::far(axis) as usize]).zip(0..).filter(|l| l.0 != NONE);
        lines(axis.other()).for_each(|(to, from)| _ = groups.join(from, to));
        let (mut later, mut waiting, mut rank) = (vec![Vec::new(); count], vec![0; count], vec![0; count]);
        for (to, from) in lines(axis) {
            later[groups.of(from)].push(groups.of(to));
            waiting[groups.of(to)] += 1;
        }
        let mut ready: Vec<_> = (0..count).filter(|&group| waiting[group] == 0).collect();
        while let Some(group) = ready.pop() {
            for &next in &later[group] {
                rank[next] = rank[next].max(rank[group] + 1);
                waiting[next] -= 1;
                ready.extend((waiting[next] == 0).then_some(next));
            }
        }
        (0..count).map(|point| rank[groups.of(point)]).collect()
    }
}

pub(super) fn draw(
    plane: &Plane,
    shape: &OrthogonalShape,
    context: &Context,
    steps: &mut Steps,
) -> Result<OrthogonalDrawing, OutOfSteps> {
    // The first points are where the darts leave their boxes.
    let mut mesh = Mesh(vec![[NONE; 4]; plane.origin.len()]);
    let mut line = |from: usize, heading: Side, turns: i32, to: usize| {
        let mut points = vec![from];
        for turn in 0..turns.abs() {
            points.push(mesh.extend(points[turn as usize], heading.turned(turn * turns.signum())));
        }
        mesh.join(points[points.len() - 1], heading.turned(turns), to);
        points.push(to);
        points
    };
    let mut outline = |darts: &[usize]| -> Vec<usize> {
        let pairs = darts.iter().zip(darts.iter().cycle().skip(1));
        pairs.flat_map(|(&dart, &next)| line(dart, shape.side[dart].turned(1), shape.corners[dart], next)).collect()
    };
    let boxes: Vec<_> = plane.around.iter().map(|darts| outline(darts)).collect();
    let forward = (0..plane.origin.len()).step_by(2);
    let lines: Vec<_> = forward.map(|dart| line(dart, shape.side[dart], shape.turns[dart], dart + 1)).collect();
    for corner in 0..mesh.0.len() {
        Side::ALL.into_iter().try_for_each(|side| mesh.cut(corner, side, steps))?;
    }

    let (width, first_crossing) = (context.settings.corridor_width, context.rooms.len());
    let (pitch, [xs, ys]) = (width + 1, Axis::BOTH.map(|axis| mesh.ranks(axis)));
    let needs = shape.sizes.iter().zip(&plane.around);
    let needs = needs.map(|(size, darts)| size.width.max(size.height) + 2 * pitch * (darts.len() as i32 + 3));
    let scale = needs.max().unwrap_or(1);
    if xs.iter().chain(&ys).any(|&rank| rank > FURTHEST / scale) {
        return Err(OutOfSteps);
    }
    let at = |point: usize| Tile { x: xs[point] * scale, y: ys[point] * scale };
    let mut drawing = OrthogonalDrawing { width, first_crossing, rooms: Vec::new(), links: Vec::new() };
    let mut fans = vec![[Tile::default(); 3]; plane.origin.len()];
    for (node, darts) in plane.around.iter().enumerate() {
        let spot = |point| Rect { min: at(point), max: at(point) };
        let middle = boxes[node].iter().fold(spot(darts[0]), |all, &point| all.union(spot(point))).middle();
        let size = shape.sizes[node];
        drawing.rooms.push(Rect::new(middle - Tile { x: size.width / 2, y: size.height / 2 }, size));
        for &dart in darts {
            let (side, port) = (shape.side[dart], at(dart));
            let (along, across) = (side.along(), side.across());
            let mates = darts.iter().filter(|&&other| shape.side[other] == side);
            let (count, before) = (mates.clone().count(), mates.filter(|&&mate| at(mate)[along] < port[along]).count());
            let mut door = drawing.door_range(node, side).min;
            door[along] += before as i32 * pitch;
            // Of the corridors that turn one way, the outermost turns first.
            let depth = if port[along] < door[along] { count - before } else { before + 1 } as i32 * pitch;
            let (mut out, mut over) = (door, port);
            out[across] = port[across] - side.sign() * depth;
            over[across] = out[across];
            fans[dart] = [door, out, over];
        }
    }
    for (link, line) in lines.iter().enumerate() {
        let darts = [2 * link, 2 * link + 1];
        let bends = line[1..line.len() - 1].iter().map(|&point| at(point));
        let points = fans[darts[0]].into_iter().chain(bends).chain(fans[darts[1]].into_iter().rev()).collect();
        drawing.links.push(Link { ends: darts.map(|dart| (plane.origin[dart], shape.side[dart])), points });
    }
    Ok(drawing)
}
