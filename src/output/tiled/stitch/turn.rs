//! Tiles and objects, mirrored and turned with their room.

use crate::base::value::{Json, Text, text};
use crate::model::Turn;
use crate::model::drawn::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_BITS, rotated};
use crate::output::tiled::{TiledObject, TiledProperty};

/// The flips that show a tile as it was, and then turned.
pub(super) fn flips(gid: u32, turn: Turn) -> u32 {
    let [mut x, mut y, mut diagonal] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map(|flip| gid & flip != 0);
    x ^= turn.mirrored;
    for _ in 0..turn.quarters {
        (x, y, diagonal) = (!y, x, !diagonal);
    }
    u32::from(x) * FLIP_X + u32::from(y) * FLIP_Y + u32::from(diagonal) * FLIP_DIAGONAL
}

/// Where a point of a room of this size goes. With no size, where a vector does.
pub(super) fn point([mut x, mut y]: [f64; 2], [mut width, mut height]: [f64; 2], turn: Turn) -> [f64; 2] {
    if turn.mirrored {
        x = width - x;
    }
    for _ in 0..turn.quarters {
        (x, y, width, height) = (height - y, x, height, width);
    }
    [x, y]
}

/// What is known of an object beside its own fields.
pub(super) struct Setting {
    /// Its tile in the merged tilesets, if it has one.
    pub gid: Option<u32>,
    /// How far across it its position is, from 0 to 1.
    pub anchor: f64,
    /// The size of its room in pixels, and what its position is multiplied by to be in the world's.
    pub room: [f64; 2],
    pub scale: [f64; 2],
}

/// An object of the art, in its turned room. Only one that has a picture is given a rotation, which games tend to ignore.
pub(super) fn object(drawn: &Json, Setting { gid, anchor, room, scale }: Setting, turn: Turn) -> TiledObject {
    let [mut width, mut height, mut rotation] = ["width", "height", "rotation"].map(|name| drawn[name].or(0.0));
    let mut at = [drawn["x"].or(0.0) * scale[0], drawn["y"].or(0.0) * scale[1]];
    let [polygon, polyline] = ["polygon", "polyline"].map(|name| outline(&drawn[name], turn));
    let is_outline = polygon.is_some() || polyline.is_some() || drawn["point"].is_true();
    if !is_outline && gid.is_none() && drawn["text"].is_null() && rotation == 0.0 {
        let [near, far] = [at, [at[0] + width, at[1] + height]].map(|corner| point(corner, room, turn));
        at = [near[0].min(far[0]), near[1].min(far[1])];
        if turn.quarters % 2 == 1 {
            (width, height) = (height, width);
        }
    } else {
        if turn.mirrored {
            // The mirror takes the point at its other side to where its position now is.
            let across = rotated([if is_outline { 0.0 } else { width * (1.0 - 2.0 * anchor) }, 0.0], rotation);
            (at, rotation) = ([at[0] + across[0], at[1] + across[1]], 0.0 - rotation);
        }
        at = point(at, room, turn);
        rotation += if is_outline { 0.0 } else { f64::from(90 * turn.quarters) };
    }
    let own_flips = drawn["gid"].id() & !GID_BITS;
    TiledObject {
        id: drawn["id"].id(),
        name: text(drawn["name"].text()),
        r#type: text(drawn["type"].text()),
        x: at[0],
        y: at[1],
        width,
        height,
        rotation: rotation.into(),
        point: drawn["point"].is_true(),
        visible: !drawn["visible"].is_false(),
        properties: drawn["properties"].items().iter().map(property).collect(),
        gid: gid.map(|gid| gid | own_flips ^ if turn.mirrored { FLIP_X } else { 0 }),
        ellipse: drawn["ellipse"].is_true().then_some(true),
        polygon,
        polyline,
        text: Some(&drawn["text"]).filter(|text| !text.is_null()).cloned(),
    }
}

fn outline(points: &Json, turn: Turn) -> Option<Json> {
    let turned = |corner: &Json| {
        let [x, y] = point(["x", "y"].map(|name| corner[name].or(0.0)), [0.0; 2], turn);
        Json::EMPTY.with("x", x).with("y", y)
    };
    (!points.is_null()).then(|| Json::List(points.items().iter().map(turned).collect()))
}

fn property(drawn: &Json) -> TiledProperty {
    let kind: Text = if let Json::Text(kind) = &drawn["type"] { kind.clone() } else { "string".into() };
    let propertytype = Some(drawn["propertytype"].text().to_owned()).filter(|name| !name.is_empty());
    TiledProperty { name: text(drawn["name"].text()), r#type: kind, value: drawn["value"].clone(), propertytype }
}
