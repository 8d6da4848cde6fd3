//! Rooms, doors, the spawn and content as Tiled objects.
//!
//! Phaser copies an object's properties onto its sprite, so none is named `x`, `y`, `depth` or `state`.

use crate::model::{Content, Door, Sprite, TileMap};
use crate::output::{DungeonRoom, Dimensions, Room, World};
use crate::base::geometry::{Point, Tile, TileSize};
use serde::Serialize;

/// A rectangle, by its top-left corner, or a point.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub(super) struct TiledObject {
    id: u32,
    name: String,
    r#type: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    rotation: u32,
    point: bool,
    visible: bool,
    properties: Vec<TiledProperty>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub(super) struct TiledProperty {
    name: &'static str,
    r#type: &'static str,
    #[cfg_attr(js, tsify(type = "boolean | number | string"))]
    value: Value,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Value {
    Bool(bool),
    Int(u32),
    Float(f64),
    Text(String),
}

impl Value {
    pub fn named(self, name: &'static str) -> TiledProperty {
        let r#type = match self {
            Value::Bool(_) => "bool",
            Value::Int(_) => "int",
            Value::Float(_) => "float",
            Value::Text(_) => "string",
        };
        TiledProperty { name, r#type, value: self }
    }
}

impl TiledObject {
    fn point(name: &str, kind: &str, Point { x, y }: Point) -> TiledObject {
        TiledObject {
            name: name.into(),
            r#type: kind.into(),
            x,
            y,
            point: true,
            visible: true,
            ..TiledObject::default()
        }
    }

    fn sized(self, width: f64, height: f64) -> TiledObject {
        TiledObject { width, height, point: false, ..self }
    }

    /// Moves it from the world into a map with this origin.
    pub fn enter(&mut self, id: u32, origin: Point) {
        (self.id, self.x, self.y) = (id, self.x - origin.x, self.y - origin.y);
    }
}

/// Each object layer's name and objects, in the world's coordinates.
pub(super) fn layers(world: World, map: &TileMap) -> [(&'static str, Vec<TiledObject>); 4] {
    let (rooms, doors, spawn, things) = match world {
        World::Level(level) => {
            (level.rooms.iter().map(level_room).collect(), &level.doors, level.spawn, &level.content)
        }
        World::Dungeon(dungeon) => {
            let rooms = dungeon.rooms.iter().map(|room| dungeon_room(room, map)).collect();
            (rooms, &dungeon.doors, dungeon.spawn, &dungeon.content)
        }
    };
    [
        ("rooms", rooms),
        ("doors", doors.iter().map(door).collect()),
        ("spawn", vec![TiledObject::point("spawn", "spawn", spawn)]),
        ("content", things.iter().map(content).collect()),
    ]
}

fn level_room(room: &Room) -> TiledObject {
    let Dimensions { width_px, height_px } = room.dimensions;
    let mut object = TiledObject::point(&room.id, "room", room.position).sized(width_px, height_px);
    object.properties.push(Value::Bool(room.generated).named("generated"));
    object.properties.extend(text("roomType", room.room_type.as_deref()));
    object
}

fn dungeon_room(room: &DungeonRoom, map: &TileMap) -> TiledObject {
    let tile_size = TileSize(map.tile_size);
    let Point { x, y } = tile_size.point(Tile { x: room.x, y: room.y });
    let corner = Point { x: map.origin.x + x, y: map.origin.y + y };
    TiledObject::point(&room.id, "room", corner).sized(tile_size.px(room.width), tile_size.px(room.height))
}

fn door(door: &Door) -> TiledObject {
    let Sprite { x, y, width, height, .. } = door.sprite;
    // Tiled has no lists.
    let requires = door.requires.as_ref().map(|requires| requires.ids().join(","));
    let mut properties = vec![Value::Int(door.id).named("id"), Value::Bool(door.locked).named("locked")];
    for (name, value) in [
        ("roomId", Some(&*door.room_id)),
        ("connectedRoom", Some(&door.connected_room)),
        ("direction", Some(door.direction.name())),
        ("lockType", door.lock_type.as_deref()),
        ("requires", requires.as_deref()),
    ] {
        properties.extend(text(name, value));
    }
    let corner = Point { x: x - width / 2.0, y: y - height / 2.0 };
    TiledObject { properties, ..TiledObject::point("", "door", corner).sized(width, height) }
}

fn content(content: &Content) -> TiledObject {
    let [name, kind] = [&content.id, &content.content_type].map(|text| text.as_deref().unwrap_or_default());
    let mut object = TiledObject::point(name, kind, Point { x: content.x, y: content.y });
    object.properties.push(Value::Int(content.index).named("index"));
    object.properties.extend(text("room", content.room.as_deref()));
    object.properties.extend(content.edge.map(|edge| Value::Int(edge).named("edge")));
    object
}

/// Tiled has no null, so what is not set is left out.
fn text(name: &'static str, value: Option<&str>) -> Option<TiledProperty> {
    value.map(|text| Value::Text(text.into()).named(name))
}
