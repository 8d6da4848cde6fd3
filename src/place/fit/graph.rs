//! The rooms to be fitted and the edges between them, and the order in which to place them.

use crate::base::geometry::{Side, Tile};
use crate::base::random::Random;
use crate::model::{Context, CorridorKind, DoorWidth};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

/// A search for a cycle gives up after this many rooms.
const CYCLE_SEARCH: usize = 80;
/// The urgency of an edge that leads only to a tree.
pub(super) const IN_TREE: usize = CYCLE_SEARCH + 1;

#[derive(Clone, Default)]
pub(super) struct FitRoom {
    /// With none, it is a plain rectangle.
    pub shapes: Arc<[usize]>,
    pub size: [Option<i32>; 2],
    pub pin: Option<Tile>,
    pub edges: Vec<usize>,
    /// Whether it has one shape only, and a use of that is set aside for it from the start.
    pub is_reserved: bool,
    /// A drawn corridor is fitted as a room, with two edges that are next to each other in the list.
    pub is_corridor: bool,
}

#[derive(Clone, Copy)]
pub(super) struct FitEdge {
    pub ends: [usize; 2],
    /// The side of the first end.
    pub side: Option<Side>,
    pub width: DoorWidth,
}

#[derive(Default)]
pub(super) struct FitGraph {
    pub rooms: Vec<FitRoom>,
    pub edges: Vec<FitEdge>,
}

/// A room that the search for a cycle has come to.
#[derive(Clone, Copy)]
struct Reached {
    room: usize,
    /// The place in the list of the room that it came from.
    before: usize,
    distance: usize,
}

impl FitEdge {
    pub fn other(self, room: usize) -> usize {
        self.ends[usize::from(self.ends[0] == room)]
    }

    /// The wall of `room` that it must be in.
    pub fn side_of(self, room: usize) -> Option<Side> {
        self.side.map(|side| if room == self.ends[0] { side } else { side.opposite() })
    }
}

impl FitGraph {
    pub fn new(Context { blueprint, settings, .. }: &Context) -> FitGraph {
        let rooms = blueprint.rooms.iter();
        let rooms = rooms.map(|room| FitRoom {
            shapes: room.shapes.clone(),
            size: room.size,
            pin: room.pin,
            is_reserved: room.shapes.len() == 1,
            ..FitRoom::default()
        });
        let mut graph = FitGraph { rooms: rooms.collect(), edges: Vec::new() };
        for connection in &blueprint.connections {
            let ([from, to], width) = (connection.ends, connection.width.unwrap_or(settings.door_width));
            if settings.corridors == CorridorKind::Drawn {
                let corridor = graph.rooms.len();
                graph.rooms.push(FitRoom {
                    shapes: blueprint.corridor_shapes.clone(),
                    is_corridor: true,
                    ..FitRoom::default()
                });
                graph.add_edge(FitEdge { ends: [from.room, corridor], side: from.side, width });
                graph.add_edge(FitEdge { ends: [corridor, to.room], side: None, width });
            } else {
                graph.add_edge(FitEdge { ends: [from.room, to.room], side: from.side, width });
            }
        }
        graph
    }

    pub fn add_edge(&mut self, edge: FitEdge) {
        edge.ends.iter().for_each(|&room| self.rooms[room].edges.push(self.edges.len()));
        self.edges.push(edge);
    }

    pub fn remove_last_edge(&mut self) {
        self.edges.pop().iter().flat_map(|edge| edge.ends).for_each(|room| _ = self.rooms[room].edges.pop());
    }

    /// How many edges it has beyond those of a tree.
    pub fn loop_count(&self) -> usize {
        (self.edges.len() + 1).saturating_sub(self.rooms.len())
    }

    pub fn neighbours(&self, room: usize) -> impl Iterator<Item = usize> {
        self.rooms[room].edges.iter().map(move |&edge| self.edges[edge].other(room))
    }

    /// The rooms of the shortest cycle through an edge, if there is one near it.
    pub fn cycle_through(&self, edge: usize) -> Option<Vec<usize>> {
        let mut reached = Vec::new();
        let last = self.go_round(edge, &mut reached, &mut vec![usize::MAX; self.rooms.len()])?;
        let back = std::iter::successors(Some(last), |&at| (at > 0).then(|| reached[at].before));
        Some(std::iter::once(self.edges[edge].ends[1]).chain(back.map(|at| reached[at].room)).collect())
    }

    /// Looks breadth first for another way between the ends of an edge, and says where in `reached` its last room but one is.
    /// `seen_by` holds the latest edge for which each room was reached, so that it need not be cleared.
    fn go_round(&self, edge: usize, reached: &mut Vec<Reached>, seen_by: &mut [usize]) -> Option<usize> {
        let [from, to] = self.edges[edge].ends;
        reached.clear();
        reached.push(Reached { room: from, before: 0, distance: 0 });
        seen_by[from] = edge;
        for next in 0..CYCLE_SEARCH {
            let Reached { room, distance, .. } = *reached.get(next)?;
            for &other in self.rooms[room].edges.iter().take(CYCLE_SEARCH).filter(|&&other| other != edge) {
                let beyond = self.edges[other].other(room);
                if beyond == to {
                    return Some(next);
                }
                if std::mem::replace(&mut seen_by[beyond], edge) != edge {
                    reached.push(Reached { room: beyond, before: next, distance: distance + 1 });
                }
            }
        }
        None
    }

    /// How soon each edge should be followed: short cycles first, then long ones, and trees last.
    pub fn urgencies(&self) -> Vec<usize> {
        let mut degrees: Vec<_> = self.rooms.iter().map(|room| room.edges.len()).collect();
        let mut leaves: Vec<_> = (0..degrees.len()).filter(|&room| degrees[room] == 1).collect();
        let mut urgencies = vec![0; self.edges.len()];
        while let Some(leaf) = leaves.pop() {
            let Some(&edge) = self.rooms[leaf].edges.iter().find(|&&edge| urgencies[edge] == 0) else { continue };
            let parent = self.edges[edge].other(leaf);
            (urgencies[edge], degrees[parent]) = (IN_TREE, degrees[parent] - 1);
            leaves.extend((degrees[parent] == 1).then_some(parent));
        }
        let (mut reached, mut seen_by) = (Vec::with_capacity(CYCLE_SEARCH), vec![usize::MAX; self.rooms.len()]);
        for (edge, urgency) in urgencies.iter_mut().enumerate().filter(|(_, urgency)| **urgency == 0) {
            let last = self.go_round(edge, &mut reached, &mut seen_by);
            *urgency = last.map_or(CYCLE_SEARCH, |last| reached[last].distance + 2);
        }
        urgencies
    }

    /// The pinned rooms or else `first`, and then always a room that closes a cycle or lies beyond the most urgent edge.
    pub fn order(&self, first: usize, urgencies: &[usize], random: &mut Random) -> Vec<usize> {
        let pinned: Vec<_> = (0..self.rooms.len()).filter(|&room| self.rooms[room].pin.is_some()).collect();
        let roots = if pinned.is_empty() { vec![first] } else { pinned };
        let mut queue: BinaryHeap<_> = roots.into_iter().map(|room| Reverse((0, 0, 0, room))).collect();
        let (mut order, mut is_listed, mut is_seen) =
            (Vec::with_capacity(self.rooms.len()), vec![false; self.rooms.len()], vec![false; self.rooms.len()]);
        while let Some(Reverse((.., room))) = queue.pop() {
            if std::mem::replace(&mut is_listed[room], true) {
                continue;
            }
            order.push(room);
            for &edge in &self.rooms[room].edges {
                let other = self.edges[edge].other(room);
                if is_listed[other] {
                    continue;
                }
                let closes = std::mem::replace(&mut is_seen[other], true);
                queue.push(Reverse((if closes { 1 } else { urgencies[edge] }, order.len(), random.below(64), other)));
            }
        }
        order
    }

    /// The rooms of a cycle of odd length, if there is one. The graph is connected.
    pub fn odd_cycle(&self) -> Option<Vec<usize>> {
        // Each room's distance from the first, and the room before it.
        let (mut found, mut reached) = (vec![None; self.rooms.len()], vec![0]);
        found[0] = Some((0, 0));
        for next in 0..self.rooms.len() {
            let room = *reached.get(next)?;
            let (depth, _) = found[room]?;
            for other in self.neighbours(room) {
                match found[other] {
                    None => {
                        found[other] = Some((depth + 1, room));
                        reached.push(other);
                    }
                    Some((same, _)) if same == depth => {
                        let up = |&[a, b]: &[usize; 2]| Some([found[a]?.1, found[b]?.1]).filter(|_| a != b);
                        let (mut cycle, mut back): (Vec<_>, Vec<_>) =
                            std::iter::successors(Some([room, other]), up).map(|[a, b]| (a, b)).unzip();
                        back.pop();
                        cycle.extend(back.into_iter().rev());
                        return Some(cycle);
                    }
                    Some(_) => {}
                }
            }
        }
        None
    }
}
