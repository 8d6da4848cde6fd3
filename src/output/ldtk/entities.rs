//! Objects as entities. Each type of object is a kind of entity, which has a field for every property of any of them.

use super::tiles::Sheets;
use super::{LEVEL_UID, ProjectWriter, WORLD_UID, blanks, identifier};
use crate::base::value::Json;
use crate::model::drawn::{anchor, rotated};
use crate::output::tiled::{TiledLayer, TiledObject, TiledProperty};

/// The type of a field that refers to an entity. Its value is only that entity's `iid` until [`link`] completes it.
const REFERENCE: &str = "EntityRef";

pub(super) fn add(layer: &TiledLayer, objects: &[TiledObject], sheets: &Sheets, writer: &mut ProjectWriter) {
    let entities: Vec<_> = objects.iter().map(|object| entity(object, &layer.name, sheets, writer)).collect();
    if !entities.is_empty() {
        writer.layer(layer, "Entities").1.set("entityInstances", entities);
    }
}

/// Completes the references between entities, now that all have their layers.
pub(super) fn link(writer: &mut ProjectWriter) {
    let [level, world] = [LEVEL_UID, WORLD_UID].map(|uid| writer.iid(uid, false));
    let mut homes = rustc_hash::FxHashMap::<String, usize>::default();
    for (at, layer) in writer.layers.iter().enumerate() {
        homes.extend(layer["entityInstances"].items().iter().map(|entity| (entity["iid"].text().to_owned(), at)));
    }
    let layers: Vec<_> = writer.layers.iter().map(|layer| layer["iid"].clone()).collect();
    let entities = writer.layers.iter_mut().flat_map(|layer| layer.items_mut("entityInstances"));
    for field in entities.flat_map(|entity| entity.items_mut("fieldInstances")).filter(|it| it["__type"].is(REFERENCE))
    {
        let target = field["__value"].clone();
        let whole = homes
            .get(target.text())
            .map(|&at| Json::EMPTY.with("entityIid", target).with("layerIid", layers[at].clone()));
        field.set("__value", whole.map_or(Json::Null, |it| it.with("levelIid", &*level).with("worldIid", &*world)));
    }
}

fn entity(object: &TiledObject, layer: &str, sheets: &Sheets, writer: &mut ProjectWriter) -> Json {
    let (name, tile_size) =
        (identifier(if object.r#type.is_empty() { layer } else { &object.r#type }), writer.tiles.tile_size);
    let kind = writer.entity_defs.iter().position(|def| def["identifier"].text() == name).unwrap_or_else(|| {
        let def = blanks::entity_def()
            .with("identifier", &*name)
            .with("uid", writer.uid())
            .with_all("width height", tile_size);
        writer.entity_defs.push(def);
        writer.entity_defs.len() - 1
    });
    let own_name = TiledProperty {
        name: "name".into(),
        r#type: "string".into(),
        value: (*object.name).into(),
        propertytype: None,
    };
    let is_named = !object.name.is_empty() && object.properties.iter().all(|property| property.name != "name");
    let properties = is_named.then_some(&own_name).into_iter().chain(&object.properties);
    let fields: Vec<_> = properties.map(|property| field(property, kind, writer)).collect();

    let ([x, y], [width, height]) = bounds(object, tile_size.into());
    let tile = object.gid.and_then(|gid| sheets.find(gid)).map_or(Json::Null, |(def, _, [x, y])| {
        Json::EMPTY
            .with("tilesetUid", def["uid"].clone())
            .with("x", x)
            .with("y", y)
            .with_all("w h", def["tileGridSize"].clone())
    });
    let (def, origin) = (&mut writer.entity_defs[kind], writer.tiles.origin);
    // The editor draws every entity of a kind alike.
    if !tile.is_null() && def["tileRect"].is_null() {
        def.set("renderMode", "Tile");
        def.set("tilesetId", tile["tilesetUid"].clone());
        def.set("tileRect", tile.clone());
    }
    let entity = Json::EMPTY
        .with("__identifier", name)
        .with("defUid", def["uid"].clone())
        .with("__smartColor", def["color"].clone());
    entity
        .with("iid", writer.iid(object.id, true))
        .with("px", [x, y])
        .with("__grid", [x, y].map(|px| (px / f64::from(tile_size)).floor()))
        .with("__worldX", x + origin.x.round())
        .with("__worldY", y + origin.y.round())
        .with("__pivot", [0.0; 2])
        .with("width", width)
        .with("height", height)
        .with("__tags", Json::List(Vec::new()))
        .with("__tile", tile)
        .with("fieldInstances", fields)
}

/// The corner and the size of the upright rectangle round an object, in whole pixels. A point has a tile round it.
fn bounds(object: &TiledObject, tile_size: f64) -> ([f64; 2], [f64; 2]) {
    let [across, down] = anchor(object.gid.map(|_| &Json::Null));
    let corners = match object.polygon.as_ref().or(object.polyline.as_ref()) {
        Some(points) => points.items().iter().map(|point| ["x", "y"].map(|name| point[name].or(0.0))).collect(),
        None if object.width == 0.0 && object.height == 0.0 => vec![[-tile_size / 2.0; 2], [tile_size / 2.0; 2]],
        None => {
            [0.0, 1.0].map(|x| [0.0, 1.0].map(|y| [(x - across) * object.width, (y - down) * object.height])).concat()
        }
    };
    let corners: Vec<_> = corners.into_iter().map(|corner| rotated(corner, object.rotation.or(0.0))).collect();
    let most = |of: fn(f64, f64) -> f64| {
        [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).reduce(of).unwrap_or(0.0))
    };
    let (low, high) = (most(f64::min), most(f64::max));
    (
        [(object.x + low[0]).round(), (object.y + low[1]).round()],
        [0, 1].map(|axis| (high[axis] - low[axis]).round().max(1.0)),
    )
}

fn field(property: &TiledProperty, entity: usize, writer: &mut ProjectWriter) -> Json {
    let (kind, value): (_, Json) = match (&*property.r#type, &property.value) {
        ("object", id) => (REFERENCE, writer.iid(id.id(), true).into()),
        (_, flag @ Json::Bool(_)) => ("Bool", flag.clone()),
        (kind, number @ Json::Number(_)) => (if kind == "int" { "Int" } else { "Float" }, number.clone()),
        (_, text @ Json::Text(_)) => ("String", text.clone()),
        (_, other) => ("String", serde_json::to_string(other).unwrap_or_default().into()),
    };
    // A field has one type, so a property that has another in some object is another field.
    let known = |name: &str| {
        writer.entity_defs[entity]["fieldDefs"].items().iter().find(|def| def["identifier"].text() == name)
    };
    let mut name = identifier(&property.name);
    if known(&name).is_some_and(|def| !def["__type"].is(kind)) {
        name = format!("{name}_{kind}");
    }
    let uid = known(&name).map(|def| def["uid"].id()).unwrap_or_else(|| {
        let def = blanks::field_def().with("identifier", &*name).with("__type", kind).with("type", format!("F_{kind}"));
        let uid = writer.uid();
        writer.entity_defs[entity].push("fieldDefs", def.with("uid", uid).with("canBeNull", kind != "Bool"));
        uid
    });
    // The editor reads only these, and engines only the value.
    let stored = Json::EMPTY
        .with("id", format!("V_{}", if kind == REFERENCE { "String" } else { kind }))
        .with("params", vec![value.clone()]);
    let field =
        Json::EMPTY.with("__identifier", name).with("__type", kind).with("__value", value).with("__tile", Json::Null);
    field.with("defUid", uid).with("realEditorValues", vec![stored])
}
