//! Rooms, doors, the spawn and content as Tiled objects.
//!
//! Phaser copies an object's properties onto its sprite, so none is named `x`, `y`, `depth` or `state`.

use crate::base::geometry::{Area, Point};
use crate::base::value::{Json, Text};
use crate::model::drawn::list_text;
use crate::model::{Content, Door, Key, Map, MapRoom, PlacedTemplate, Sprite};
use serde::Serialize;

/// A rectangle, by its top-left corner, or a point. One from a template's art may be anything that Tiled has.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub(crate) struct TiledObject {
    pub id: u32,
    #[cfg_attr(js, tsify(type = "string"))]
    pub name: Text,
    #[cfg_attr(js, tsify(type = "string"))]
    pub r#type: Text,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    #[cfg_attr(js, tsify(type = "number"))]
    pub rotation: Json,
    pub point: bool,
    pub visible: bool,
    pub properties: Vec<TiledProperty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gid: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ellipse: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(js, tsify(type = "Point[]"))]
    pub polygon: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(js, tsify(type = "Point[]"))]
    pub polyline: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(js, tsify(type = "{ text: string }"))]
    pub text: Option<Json>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub(crate) struct TiledProperty {
    #[cfg_attr(js, tsify(type = "string"))]
    pub name: Text,
    #[cfg_attr(js, tsify(type = "string"))]
    pub r#type: Text,
    #[cfg_attr(js, tsify(type = "boolean | number | string"))]
    pub value: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub propertytype: Option<String>,
}

pub(super) enum Value {
    Bool(bool),
    Int(u32),
    Float(f64),
    Text(String),
}

impl Value {
    /// Out of line, like the other makers here, as each has many callers.
    #[inline(never)]
    pub fn named(self, name: &'static str) -> TiledProperty {
        let (kind, value) = match self {
            Value::Bool(value) => ("bool", value.into()),
            Value::Int(value) => ("int", value.into()),
            Value::Float(value) => ("float", value.into()),
            Value::Text(value) => ("string", value.into()),
        };
        TiledProperty { name: name.into(), r#type: kind.into(), value, propertytype: None }
    }
}

impl TiledObject {
    #[inline(never)]
    fn point(name: &str, kind: &str, Point { x, y }: Point) -> TiledObject {
        TiledObject {
            name: name.to_owned().into(),
            r#type: kind.to_owned().into(),
            rotation: 0.into(),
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
pub(super) fn layers(map: &Map, spawn: Point) -> Vec<(&'static str, Vec<TiledObject>)> {
    let mut layers = vec![
        ("rooms", map.rooms.iter().map(|it| room(it, map)).collect()),
        ("doors", map.doors.iter().map(door).collect()),
        ("spawn", vec![TiledObject::point("spawn", "spawn", spawn)]),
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
    object.properties.extend(text("tags", Some(&*list_text(&room.tags)).filter(|tags| !tags.is_empty())));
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
    let requires = door.requires.as_ref().map(|requires| list_text(requires.ids()));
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
#[inline(never)]
fn text(name: &'static str, value: Option<&str>) -> Option<TiledProperty> {
    value.map(|text| Value::Text(text.into()).named(name))
}
