//! Rooms, doors, the spawn and content as Tiled objects.
//!
//! Phaser copies an object's properties onto its sprite, so none is named `x`, `y`, `depth` or `state`.

use crate::base::geometry::{Area, Point};
use crate::model::{Content, Door, Key, Map, MapRoom, PlacedTemplate, Sprite};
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
pub(super) fn layers(map: &Map) -> Vec<(&'static str, Vec<TiledObject>)> {
    let mut layers = vec![
        ("rooms", map.rooms.iter().map(|it| room(it, map)).collect()),
        ("doors", map.doors.iter().map(door).collect()),
        ("spawn", vec![TiledObject::point("spawn", "spawn", map.spawn)]),
        ("content", map.content.iter().map(content).collect()),
        ("keys", map.keys.iter().filter_map(key).collect()),
    ];
    layers.retain(|(name, objects)| *name != "keys" || !objects.is_empty());
    layers
}

fn room(room: &MapRoom, map: &Map) -> TiledObject {
    let Area { x, y, width, height } = map.frame.area(room.outline);
    let mut object = TiledObject::point(&room.id, "room", Point { x, y }).sized(width, height);
    object.properties.extend(room.generated.map(|generated| Value::Bool(generated).named("generated")));
    object.properties.extend(text("roomType", room.room_type.as_deref()));
    object.properties.extend(text("tags", Some(&*room.tags.join(",")).filter(|tags| !tags.is_empty())));
    // A property named `depth` would set the depth of a Phaser sprite.
    let numbers = [("roomDepth", room.depth), ("stage", room.stage)];
    object.properties.extend(numbers.into_iter().filter_map(|(name, number)| Some(Value::Int(number?).named(name))));
    if let Some(PlacedTemplate { name, rotation, mirrored, .. }) = &room.template {
        let turn = [Value::Int(*rotation as u32).named("turn"), Value::Bool(*mirrored).named("mirrored")];
        object.properties.extend(text("template", Some(name)).into_iter().chain(turn));
    }
    object.properties.extend((map.goal.as_ref() == Some(&room.id)).then(|| Value::Bool(true).named("goal")));
    object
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
    let flags =
        [("consumes", door.consumes), ("oneWay", door.one_way), ("barred", door.barred), ("secret", door.secret)];
    properties.extend(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(name, _)| Value::Bool(true).named(name)));
    let corner = Point { x: x - width / 2.0, y: y - height / 2.0 };
    TiledObject { properties, ..TiledObject::point("", "door", corner).sized(width, height) }
}

fn content(content: &Content) -> TiledObject {
    let [name, kind] = [&content.id, &content.content_type].map(|text| text.as_deref().unwrap_or_default());
    let mut object = TiledObject::point(name, kind, Point { x: content.x, y: content.y });
    object.properties.push(Value::Int(content.index).named("index"));
    object.properties.extend(text("room", content.room.as_deref()));
    object.properties.extend(text("key_id", content.key_id.as_deref()));
    object.properties.extend(content.edge.map(|edge| Value::Int(edge).named("edge")));
    object
}

fn key(key: &Key) -> Option<TiledObject> {
    let mut object = TiledObject::point(&key.id, "key", Point { x: key.x?, y: key.y? });
    object.properties.extend(text("room", key.room.as_deref()));
    Some(object)
}

/// Tiled has no null, so what is not set is left out.
fn text(name: &'static str, value: Option<&str>) -> Option<TiledProperty> {
    value.map(|text| Value::Text(text.into()).named(name))
}
