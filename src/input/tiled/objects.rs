//! A map's objects: their templates, the tiles that they cover, and the content that they become.

use super::drawing::{DrawnLayer, DrawnMap};
use super::files::{Files, joined};
use super::tilesets::Tilesets;
use super::{property, refusal};
use crate::base::diagnostic::Error;
use crate::base::geometry::{Rect, Tile};
use crate::base::limits;
use crate::base::value::{Json, text};
use crate::model::TemplateContent;
use crate::model::drawn::{GID_BITS, anchor, rotated};

const FIELDS: &str = "id name type gid width height rotation visible point ellipse polygon polyline text properties";

/// The object of each template that has been read, by path, with the length of its file.
#[derive(Default)]
pub(super) struct ObjectTemplates {
    known: Vec<(String, usize, Json)>,
    copied_bytes: usize,
}

impl ObjectTemplates {
    /// Gives an object what its template has and it does not.
    pub fn apply(&mut self, object: &mut Json, tilesets: &mut Tilesets, files: Files) -> Result<(), Error> {
        let path = object["template"].text();
        if path.is_empty() {
            return Ok(());
        }
        let at = self.known.iter().position(|(known, ..)| known == path).unwrap_or(self.known.len());
        if at == self.known.len() {
            self.known.push((path.into(), files.find(path)?.len(), read_template(path, tilesets, files)?));
        }
        let (_, bytes, template) = &self.known[at];
        self.copied_bytes += bytes;
        limits::check_count(self.copied_bytes, limits::TEXT_BYTES, "bytes in the copies of its object templates")?;
        let own = object.take("properties").into_items();
        let is_kept = |inherited: &&Json| own.iter().all(|property| property["name"] != inherited["name"]);
        let properties: Vec<_> = template["properties"].items().iter().filter(is_kept).chain(&own).cloned().collect();
        *object = template.clone().with_fields_of(object, FIELDS).with_fields_of(object, "class x y");
        object.set("properties", properties);
        Ok(())
    }
}

fn read_template(path: &str, tilesets: &mut Tilesets, files: Files) -> Result<Json, Error> {
    let mut file = files.read(path)?;
    let (mut object, tileset) = (file.take("object"), &file["tileset"]);
    if !matches!(object, Json::Object(_)) {
        return Err(refusal(format!("The file \"{path}\" is not a Tiled object template.")));
    }
    if let gid @ 1.. = object["gid"].id() {
        let first = tilesets.first_gid_of(joined(path, tileset["source"].text()), files)?;
        let id = (gid & GID_BITS).saturating_sub(tileset["firstgid"].id());
        object.set("gid", gid & !GID_BITS | first.saturating_add(id) & GID_BITS);
    }
    Ok(object)
}

/// The same for an object however it was saved: without the fields that have their defaults, and moved by `offset`.
pub(super) fn plain(written: &Json, offset: [f64; 2]) -> Json {
    let mut object = Json::EMPTY.with_fields_of(written, FIELDS);
    // Tiled 1.9 alone wrote "class".
    if !written["class"].text().is_empty() {
        object.set("type", written["class"].clone());
    }
    if let Json::Object(fields) = &mut object {
        fields.retain(|(name, value)| match value {
            Json::Bool(flag) => *flag != (name == "visible"),
            Json::Number(number) => *number != 0.0,
            Json::Text(text) => !text.is_empty(),
            Json::List(items) => !items.is_empty(),
            _ => true,
        });
    }
    object.with("x", written["x"].or(0.0) + offset[0]).with("y", written["y"].or(0.0) + offset[1])
}

/// Its own type, or else its tile's.
fn type_of<'a>(object: &'a Json, drawing: &'a DrawnMap) -> &'a Json {
    let tile = drawing.tile_of(object["gid"].id());
    [&object["type"], &tile["type"], &tile["class"]].into_iter().find(|it| !it.text().is_empty()).unwrap_or(&Json::Null)
}

pub(super) fn is_mark(object: &Json, layer: &DrawnLayer, drawing: &DrawnMap) -> bool {
    layer.holds_marks() || type_of(object, drawing).is("door")
}

/// The least and the greatest of its coordinates on each axis, in tiles.
fn extent(object: &Json, drawing: &DrawnMap) -> [[f64; 2]; 2] {
    let [across, down] = anchor(drawing.index.find(object["gid"].id()).map(|(at, _)| &drawing.tilesets[at]));
    let [width, height] = ["width", "height"].map(|name| object[name].or(0.0));
    let corners = [0.0, 1.0].map(|x| [0.0, 1.0].map(|y| [(x - across) * width, (y - down) * height])).concat();
    let point = |point: &Json| ["x", "y"].map(|name| point[name].or(0.0));
    let outline: Vec<_> = object["polygon"].items().iter().chain(object["polyline"].items()).map(point).collect();
    let mut extent = [[f64::MAX, f64::MIN]; 2];
    for corner in if outline.is_empty() { corners } else { outline } {
        let corner = rotated(corner, object["rotation"].or(0.0));
        for (axis, [low, high]) in extent.iter_mut().enumerate() {
            let at = (point(object)[axis] + corner[axis]) / drawing.tile[axis];
            let at = if at.is_nan() { -limits::PIN } else { at.clamp(-limits::PIN, limits::PIN) };
            (*low, *high) = (low.min(at), high.max(at));
        }
    }
    extent
}

/// The tiles whose centres it covers, or else the one that holds its own centre.
pub(super) fn tiles(object: &Json, drawing: &DrawnMap) -> Rect {
    let ends = [drawing.bounds.max.x, drawing.bounds.max.y];
    let extent = extent(object, drawing);
    let [x, y] = [0, 1].map(|axis| {
        let [low, high] = extent[axis];
        let (first, end, middle) = ((low - 0.5).ceil() as i32, (high + 0.5).floor() as i32, (low + high) / 2.0);
        // A point that is snapped to the map's far edge is on its last tile.
        let own = middle.floor() as i32 - i32::from(middle == f64::from(ends[axis]));
        if first < end { [first, end] } else { [own, own + 1] }
    });
    Rect { min: Tile { x: x[0], y: y[0] }, max: Tile { x: x[1], y: y[1] } }
}

/// Every object that is no mark and no shape of a wall, on the tile of its centre.
pub(super) fn content(drawing: &DrawnMap) -> Vec<TemplateContent> {
    let mut content = Vec::new();
    for layer in drawing.layers.iter().filter(|layer| !layer.holds_walls()) {
        for object in layer.objects.iter().filter(|object| !is_mark(object, layer, drawing)) {
            let [x, y] = extent(object, drawing).map(|[low, high]| ((low + high) / 2.0).floor() as i32);
            let Tile { x, y } = drawing.bounds.nearest(Tile { x, y }) - drawing.bounds.min;
            let properties = &object["properties"];
            let [content_type, id, key_id] =
                [type_of(object, drawing), &object["name"], property(properties, "key_id")]
                    .map(|value| Some(value.text().to_owned()).filter(|text| !text.is_empty()));
            let properties = if properties.is_null() { Json::Null } else { by_name(properties) };
            content.push(TemplateContent { x, y, content_type, id, key_id, properties });
        }
    }
    content
}

/// A list of custom properties as an object.
pub(super) fn by_name(properties: &Json) -> Json {
    Json::Object(properties.items().iter().map(|it| (text(it["name"].text()), it["value"].clone())).collect())
}
