//! What `generate_dungeon` returns.

use crate::model::{Context, Doorway, DungeonSettings, Content, Door, TileMap};
use crate::base::diagnostic::{Diagnostic, all_ok};
use crate::{doors};
use crate::base::geometry::{Point, Rect, Side, Tile, TileSize};
use crate::output::{FORMAT_VERSION};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Dungeon {
    pub format_version: u32,
    /// Whether no diagnostic is an error.
    pub ok: bool,
    pub seed: u32,
    pub settings: DungeonSettings,
    /// The names of the passes that ran to their end.
    #[serde(default)]
    pub passes: Vec<String>,
    pub map: TileMap,
    pub rooms: Vec<DungeonRoom>,
    pub corridors: Vec<Corridor>,
    pub edges: Vec<Edge>,
    #[cfg_attr(js, tsify(type = "(Door & { tile: Tile; edge: number })[]"))]
    pub doors: Vec<Door>,
    /// The centre of the first room's middle tile, in pixels.
    pub spawn: Point,
    pub content: Vec<Content>,
    pub diagnostics: Vec<Diagnostic>,
}

/// A room's floor, in tiles. Its walls are outside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DungeonRoom {
    pub id: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl DungeonRoom {
    pub(crate) fn floor(&self) -> Rect {
        let max = Tile { x: self.x.saturating_add(self.width), y: self.y.saturating_add(self.height) };
        Rect { min: Tile { x: self.x, y: self.y }, max }
    }
}

/// The floor of one edge's corridor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Corridor {
    /// An index into `edges`.
    pub edge: u32,
    pub rects: Vec<Rect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Edge {
    pub from: String,
    pub to: String,
    /// One of its door tiles. Only an unfinished dungeon lacks it.
    #[cfg_attr(js, tsify(type = "Tile | null"))]
    pub at: Option<Tile>,
}

impl Dungeon {
    pub(super) fn new(context: Context, passes: Vec<String>) -> Dungeon {
        let doors = context.doorways.iter().map(|doorway| door(&context, doorway)).collect();
        let Context { settings, map, rooms, edges, content, diagnostics, .. } = context;
        let id = |room: usize| rooms.get(room).map(|room| room.id.clone()).unwrap_or_default();
        let named_edges = edges.iter().map(|edge| Edge { from: id(edge.from), to: id(edge.to), at: edge.at }).collect();
        let corridors = (0..).zip(edges).map(|(edge, passage)| Corridor { edge, rects: passage.rects });
        let spawn = map.centre(rooms.first().map(|room| room.floor.middle()).unwrap_or_default());
        let rooms = rooms.into_iter().map(|room| {
            let (Tile { x, y }, size) = (room.floor.min, room.floor.size());
            DungeonRoom { id: room.id, x, y, width: size.width, height: size.height }
        });
        Dungeon {
            format_version: FORMAT_VERSION,
            ok: all_ok(&diagnostics),
            seed: settings.seed,
            settings,
            passes,
            map,
            rooms: rooms.collect(),
            corridors: corridors.filter(|corridor| !corridor.rects.is_empty()).collect(),
            edges: named_edges,
            doors,
            spawn,
            content,
            diagnostics,
        }
    }
}

fn door(context: &Context, &Doorway { id, tile, room, side, edge, leads_to }: &Doorway) -> Door {
    let tile_size = TileSize(context.map.tile_size);
    let mut at = tile_size.point(tile);
    at.x += tile_size.px(match side {
        Side::North | Side::South => 0.5,
        Side::East => 0.0,
        Side::West => 1.0,
    });
    Door {
        id,
        room_id: context.rooms[room].id.clone(),
        connected_room: context.rooms[leads_to].id.clone(),
        direction: side,
        x: at.x,
        y: at.y,
        locked: false,
        lock_type: None,
        requires: None,
        sprite: doors::sprite(at, side, tile_size),
        tile: Some(tile),
        edge: Some(edge as u32),
    }
}
