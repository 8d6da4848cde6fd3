//! Breadth-first walks over a graph. There are several for each room, so they share their lists.

use super::graph::FitGraph;

pub(super) struct Walk {
    /// The neighbours of room `n` are from `starts[n]` up to `starts[n + 1]`.
    starts: Vec<usize>,
    neighbours: Vec<usize>,
    /// All false between walks.
    seen: Vec<bool>,
    /// Rooms and their distances, with space for one more than there are.
    found: Vec<(usize, i32)>,
}

impl Walk {
    pub fn new(graph: &FitGraph) -> Walk {
        let count = graph.rooms.len();
        let (mut starts, mut neighbours) = (vec![0; count + 1], Vec::with_capacity(2 * graph.edges.len()));
        for room in 0..count {
            neighbours.extend(graph.neighbours(room));
            starts[room + 1] = neighbours.len();
        }
        Walk { starts, neighbours, seen: vec![false; count], found: vec![(0, 0); count + 1] }
    }

    /// Up to `most` other rooms, nearest first, with their distances.
    pub fn nearest(&mut self, room: usize, most: usize, furthest: i32) -> &[(usize, i32)] {
        let (seen, found, mut next, mut end) = (&mut self.seen[..], &mut self.found[..], 0, 1);
        (found[0], seen[room]) = ((room, 0), true);
        while next < end && end <= most && found[next].1 < furthest {
            let (from, distance) = found[next];
            for &other in &self.neighbours[self.starts[from]..self.starts[from + 1]] {
                // Whether it is new cannot be predicted, so it is written either way.
                found[end] = (other, distance + 1);
                end += usize::from(!std::mem::replace(&mut seen[other], true));
                if end > most {
                    break;
                }
            }
            next += 1;
        }
        found[..end].iter().for_each(|&(room, _)| seen[room] = false);
        &found[1..end]
    }
}
