//! The forms that rooms can take: templates in each of their turns, and plain rectangles. They are made when first asked for.

use super::graph::{FitGraph, FitRoom};
use crate::base::geometry::{Side, Size};
use crate::base::random::Random;
use crate::model::{CorridorKind, DoorWidth, DungeonSettings, RoomShape, Silhouette, Turn};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use std::sync::Arc;

/// How many sizes a plain room tries.
const PLAIN_DRAWS: usize = 6;

pub(super) struct Form {
    /// Its shape and turn, unless it is plain.
    pub drawn: Option<(usize, Turn)>,
    pub silhouette: Silhouette,
}

pub(super) struct Forms {
    pub shapes: Vec<Arc<RoomShape>>,
    /// How many of each shape are in place.
    pub uses: Vec<u32>,
    turned: Vec<Option<Rc<[Rc<Form>]>>>,
    plain: FxHashMap<(i32, i32), Rc<[Rc<Form>]>>,
    settings: DungeonSettings,
}

/// What a room has yet to try.
pub(super) enum Pool {
    Shapes(Vec<usize>),
    Plain(usize),
}

impl Forms {
    pub fn new(shapes: &[Arc<RoomShape>], settings: DungeonSettings) -> Forms {
        let (uses, turned) = (vec![0; shapes.len()], vec![None; shapes.len()]);
        Forms { shapes: shapes.to_vec(), uses, turned, plain: FxHashMap::default(), settings }
    }

    pub fn of_shape(&mut self, at: usize) -> Rc<[Rc<Form>]> {
        let shape = &self.shapes[at];
        let form = |&turn: &Turn| Rc::new(Form { drawn: Some((at, turn)), silhouette: shape.silhouette.turned(turn) });
        self.turned[at].get_or_insert_with(|| shape.turns.iter().map(form).collect()).clone()
    }

    pub fn pool(&self, room: &FitRoom) -> Pool {
        match room.size {
            [Some(_), Some(_)] => Pool::Plain(1),
            _ if room.shapes.is_empty() => Pool::Plain(PLAIN_DRAWS),
            _ => Pool::Shapes(room.shapes.iter().copied().filter(|&at| self.uses[at] < self.shapes[at].max).collect()),
        }
    }

    /// Takes a shape from the pool by weight, or a size, and gives all its turns.
    pub fn draw(
        &mut self,
        pool: &mut Pool,
        graph: &FitGraph,
        room: usize,
        random: &mut Random,
    ) -> Option<Rc<[Rc<Form>]>> {
        match pool {
            Pool::Shapes(shapes) => {
                let at = random.weighted(shapes.iter().map(|&at| self.shapes[at].weight))?;
                Some(self.of_shape(shapes.swap_remove(at)))
            }
            Pool::Plain(left) => {
                *left = left.checked_sub(1)?;
                let least = self.least_side(graph, room);
                let [width, height] = graph.rooms[room]
                    .size
                    .map(|side| side.unwrap_or_else(|| random.between(least, self.settings.max_room_size)));
                Some(self.of_size(Size { width, height }))
            }
        }
    }

    pub fn of_size(&mut self, size: Size) -> Rc<[Rc<Form>]> {
        let make = || Rc::from([Rc::new(Form { drawn: None, silhouette: Silhouette::plain(size) })]);
        self.plain.entry((size.width, size.height)).or_insert_with(make).clone()
    }

    /// A plain room grows past `maxRoomSize` if its edges need the wall.
    pub fn least_side(&self, graph: &FitGraph, room: usize) -> i32 {
        let DungeonSettings { min_room_size, corridor_width, corridors, .. } = self.settings;
        let edges = || graph.rooms[room].edges.iter().map(|&edge| graph.edges[edge]);
        let door =
            edges().map(|edge| if let DoorWidth::Tiles(tiles) = edge.width { tiles } else { 1 }).max().unwrap_or(1);
        let on_one_side = Side::ALL.map(|side| edges().filter(|edge| edge.side_of(room) == Some(side)).count());
        let per_wall = on_one_side.into_iter().fold(edges().count().div_ceil(4), usize::max) as i32;
        let spacing = door.max(if corridors == CorridorKind::Routed { corridor_width } else { min_room_size }) + 1;
        min_room_size.max((per_wall - 1).max(0).saturating_mul(spacing).min(1 << 12) + door)
    }

    /// About how far it is from the middle of a room to that of the next.
    pub fn pitch(&self, shapes: &[usize]) -> i32 {
        let DungeonSettings { min_room_size, max_room_size, corridor_width, corridors, .. } = self.settings;
        let sides = shapes.iter().map(|&at| self.shapes[at].silhouette.size).map(|size| size.width + size.height);
        let room =
            sides.sum::<i32>().checked_div(2 * shapes.len() as i32).unwrap_or((min_room_size + max_room_size) / 2 + 2);
        room + if corridors == CorridorKind::Routed { corridor_width + 2 } else { -1 }
    }
}

impl Form {
    /// Whether it has the doorways for a room's edges, and `spare` more.
    pub fn suits(&self, graph: &FitGraph, room: usize, spare: usize, width: DoorWidth) -> bool {
        let edges = || graph.rooms[room].edges.iter().map(|&edge| graph.edges[edge]);
        let fits = |side: Option<Side>, width: DoorWidth, wanted: usize| {
            let runs = self.silhouette.runs.iter().filter(|run| side.is_none_or(|side| side == run.side));
            // Two doors need a tile of wall between them.
            runs.filter_map(|run| Some(((run.length() + 1) / (width.within(run)? + 1)) as usize)).sum::<usize>()
                >= wanted
        };
        let is_uniform = edges().all(|edge| edge.width == width);
        let alike = |side: Option<Side>, width| {
            edges().filter(|edge| edge.width == width && (side.is_none() || edge.side_of(room) == side)).count()
        };
        fits(None, if is_uniform { width } else { DoorWidth::Tiles(1) }, edges().count() + spare)
            && edges()
                .filter(|edge| edge.side.is_some() || !is_uniform)
                .all(|edge| fits(edge.side_of(room), edge.width, alike(edge.side_of(room), edge.width)))
    }
}
