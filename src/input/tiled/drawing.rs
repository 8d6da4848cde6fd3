//! Resolves a Tiled map into flat layers of decoded tiles and whole objects.

use super::files::Files;
use super::objects::{self, ObjectTemplates};
use super::tilesets::{self, Tilesets};
use super::{cells, left_out, property, refusal};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::limits;
use crate::base::value::Json;
use crate::model::drawn::TileIndex;

/// The type of a layer that holds the values of an LDtk IntGrid in place of tiles. Its `walls` lists those that are wall.
/// The tiles that go with it are in layers that are `decorative`, which their name does not make walls.
pub(in crate::input) const INT_GRID: &str = "intgrid";
/// The fields of a layer that are passed on.
const STYLE: &str = "name type class draworder tintcolor parallaxx parallaxy properties walls decorative";

/// A room type needs only the marks, so it can be read without the map's other files.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Marks,
    Art,
}

pub(super) struct DrawnMap {
    /// The map's own rectangle. An infinite map's is the one round its tiles.
    pub room: Rect,
    /// That, and any tiles that an offset moves beyond it.
    pub bounds: Rect,
    /// The width and height of a tile, in pixels.
    pub tile: [f64; 2],
    pub layers: Vec<DrawnLayer>,
    pub tilesets: Vec<Json>,
    pub index: TileIndex,
    pub properties: Json,
}

#[derive(Default)]
pub(super) struct DrawnLayer {
    pub style: Json,
    /// Its name and class, and those of its groups.
    pub labels: Vec<Json>,
    chunks: Vec<(Rect, Vec<u32>)>,
    /// Moved by the layer's offset.
    pub objects: Vec<Json>,
}

impl DrawnLayer {
    /// Its tiles that are not empty.
    pub fn each_cell(&self, visit: &mut dyn FnMut(Tile, u32)) {
        for (rect, gids) in &self.chunks {
            rect.tiles().zip(gids).filter(|&(_, &gid)| gid != 0).for_each(|(tile, &gid)| visit(tile, gid));
        }
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.labels.iter().any(|label| label.is(name))
    }

    pub fn holds_marks(&self) -> bool {
        self.is_named("doors")
    }

    pub fn holds_walls(&self) -> bool {
        ["walls", "wall", "collisions", "collision"].iter().any(|name| self.is_named(name))
            || property(&self.style["properties"], "collides").is_true()
    }
}

impl DrawnMap {
    pub fn read(mut map: Json, purpose: Purpose, files: Files, found: &mut Vec<Diagnostic>) -> Result<DrawnMap, Error> {
        let (size, tile) = (check(&map)?, ["tilewidth", "tileheight"].map(|name| map[name].or(32.0).max(1.0)));
        let tilesets = match Tilesets::read(map.take("tilesets"), files) {
            Err(_) if purpose == Purpose::Marks => Tilesets::default(),
            read => read?,
        };
        let (layers, templates) = (Vec::new(), ObjectTemplates::default());
        let mut walk =
            LayerWalk { purpose, files, size, tile, tilesets, templates, layers, cells: 0, objects: 0, found };
        walk.group(map.take("layers"), &Json::Null, &[])?;
        let LayerWalk { layers, tilesets, .. } = walk;

        let own = size.map(|size| Rect::new(Tile::default(), size));
        let mut bounds = own;
        for layer in layers.iter().filter(|layer| !layer.holds_marks()) {
            layer.each_cell(&mut |tile, _| bounds = Some(Rect::of(tile).union(bounds.unwrap_or(Rect::of(tile)))));
        }
        let bounds =
            bounds.ok_or_else(|| refusal("The map is infinite and has no tiles, so it has no size.".into()))?;
        let area = check_size(bounds.size())?;
        if purpose == Purpose::Art {
            let tile_layers = layers.iter().filter(|layer| !layer.style["type"].is("objectgroup")).count();
            limits::check_count(area * tile_layers, limits::DRAWN_CELLS, "cells in its layers")?;
        }
        let (index, tilesets, properties) = (TileIndex::new(&tilesets.list), tilesets.list, map.take("properties"));
        Ok(DrawnMap { room: own.unwrap_or(bounds), bounds, tile, layers, tilesets, index, properties })
    }

    /// What its tileset says about a tile.
    pub fn tile_of(&self, gid: u32) -> &Json {
        self.index.find(gid).map_or(&Json::Null, |(at, id)| tilesets::tile(&self.tilesets[at], id))
    }

    /// Where a tile within `bounds` is in a list of them all.
    pub fn at(&self, tile: Tile) -> usize {
        ((tile.y - self.bounds.min.y) * self.bounds.width() + tile.x - self.bounds.min.x) as usize
    }

    /// The tiles of each mark for a door: one for a tile, and any number for an object.
    pub fn marks(&self) -> Result<Vec<Rect>, Error> {
        let mut marks = Vec::new();
        for layer in &self.layers {
            if layer.holds_marks() {
                layer.each_cell(&mut |tile, _| marks.push(Rect::of(tile)));
                limits::check_count(marks.len(), limits::MAP_ITEMS, "marks")?;
            }
            let doors = layer.objects.iter().filter(|object| objects::is_mark(object, layer, self));
            marks.extend(doors.map(|object| objects::tiles(object, self)));
        }
        limits::check_cover(&marks).map(|()| marks)
    }
}

/// Gives the map's size, unless it is infinite.
fn check(map: &Json) -> Result<Option<Size>, Error> {
    if !matches!(map["layers"], Json::List(_)) {
        let advice = match &map["defs"] {
            Json::Null => "Give the text of a .tmx or .tmj file, or an object with \"layers\".",
            _ => "It is an LDtk project, which templatesFromLdtk reads.",
        };
        return Err(refusal(format!("This is not a Tiled map. {advice}")));
    }
    if !map["orientation"].is_null() && !map["orientation"].is("orthogonal") {
        let kind =
            Some(map["orientation"].text()).filter(|kind| !kind.is_empty()).unwrap_or("of an unknown orientation");
        return Err(refusal(format!(
            "The map is {kind}, but rooms are on a square grid. In Tiled's Map Properties, set Orientation to Orthogonal."
        )));
    }
    if map["infinite"].is_true() { Ok(None) } else { size_of(map).map(Some) }
}

fn size_of(holder: &Json) -> Result<Size, Error> {
    let length = |name| holder[name].number().filter(|tiles| *tiles > 0.0 && tiles.fract() == 0.0);
    let (Some(width), Some(height)) = (length("width"), length("height")) else {
        let message =
            "The map's \"width\" and \"height\" must be whole numbers above 0. Save the map again from Tiled.";
        return Err(refusal(message.into()));
    };
    let size = Size { width: width as i32, height: height as i32 };
    check_size(size).map(|_| size)
}

/// Gives its area.
fn check_size(size: Size) -> Result<usize, Error> {
    let most = limits::ROOM_SIDE;
    if size.width.max(size.height) <= most {
        return Ok((size.width * size.height) as usize);
    }
    let message = format!("The map is {size} tiles, and a room is at most {most} a side. Draw one room in each map.");
    Err(Error::new(Code::OverLimit, message))
}

struct LayerWalk<'a> {
    purpose: Purpose,
    files: Files<'a>,
    size: Option<Size>,
    tile: [f64; 2],
    tilesets: Tilesets,
    templates: ObjectTemplates,
    layers: Vec<DrawnLayer>,
    /// How many have been read.
    cells: usize,
    objects: usize,
    found: &'a mut Vec<Diagnostic>,
}

impl LayerWalk<'_> {
    /// `group` and `labels` are what its layers inherit.
    fn group(&mut self, layers: Json, group: &Json, labels: &[Json]) -> Result<(), Error> {
        for mut written in layers.into_items() {
            let offset = ["offsetx", "offsety"].map(|name| group[name].or(0.0) + written[name].or(0.0));
            let style = Json::EMPTY.with("name", "").with_fields_of(group, "tintcolor").with_fields_of(&written, STYLE);
            let style = style
                .with("opacity", group["opacity"].or(1.0) * written["opacity"].or(1.0))
                .with("visible", !group["visible"].is_false() && !written["visible"].is_false());
            let labels = [labels, &[written["name"].clone(), written["class"].clone()]].concat();
            let mut layer = DrawnLayer { style, labels, ..DrawnLayer::default() };
            let is_needed = self.purpose == Purpose::Art || self.size.is_none() || layer.holds_marks();
            match written["type"].text() {
                "group" => {
                    let style = layer.style.with("offsetx", offset[0]).with("offsety", offset[1]);
                    self.group(written.take("layers"), &style, &layer.labels)?;
                    continue;
                }
                "tilelayer" | INT_GRID if is_needed => self.tiles(written, offset, &mut layer)?,
                "objectgroup" => self.objects(written.take("objects"), offset, &mut layer)?,
                "imagelayer" if self.purpose == Purpose::Art => {
                    let name = written["name"].text();
                    self.found.push(left_out(format!(
                        "The image layer \"{name}\" is left out. Place its image as a tile object."
                    )));
                    continue;
                }
                _ => continue,
            }
            self.layers.push(layer);
            limits::check_count(self.layers.len(), limits::LAYERS, "layers")?;
        }
        Ok(())
    }

    /// The whole tiles of an offset move the cells, and the layer keeps the rest.
    fn tiles(&mut self, mut written: Json, offset: [f64; 2], layer: &mut DrawnLayer) -> Result<(), Error> {
        let shift = [0, 1].map(|axis| (offset[axis] / self.tile[axis] - 0.5).ceil());
        for (axis, name) in ["offsetx", "offsety"].into_iter().enumerate() {
            let rest = offset[axis] - shift[axis] * self.tile[axis];
            if rest != 0.0 {
                layer.style.set(name, rest);
            }
        }
        let mut chunks = written.take("chunks").into_items();
        if let Some(Size { width, height }) = self.size.filter(|_| chunks.is_empty()) {
            let whole =
                Json::EMPTY.with("width", width).with("height", height).with_fields_of(&written, "width height");
            chunks.push(whole.with("data", written.take("data")));
        }
        for mut chunk in chunks {
            let place = |name, shift: f64| (chunk[name].or(0.0) + shift).clamp(-limits::PIN, limits::PIN) as i32;
            let rect = Rect::new(Tile { x: place("x", shift[0]), y: place("y", shift[1]) }, size_of(&chunk)?);
            let count = (rect.width() * rect.height()) as usize;
            self.cells += count;
            limits::check_count(self.cells, limits::DRAWN_CELLS, "cells in its layers")?;
            layer.chunks.push((rect, cells::decode(chunk.take("data"), &written, count)?));
        }
        Ok(())
    }

    fn objects(&mut self, written: Json, offset: [f64; 2], layer: &mut DrawnLayer) -> Result<(), Error> {
        self.objects += written.items().len();
        limits::check_count(self.objects, limits::DRAWN_OBJECTS, "objects")?;
        for mut object in written.into_items() {
            match self.templates.apply(&mut object, &mut self.tilesets, self.files) {
                Err(Error { diagnostics }) if self.purpose == Purpose::Marks => {
                    let message = format!("An object is read without its template. {}", diagnostics[0].message);
                    let warning = Diagnostic::warning(diagnostics[0].code, message, &[]);
                    let warning = Diagnostic { path: diagnostics[0].path.clone(), ..warning };
                    self.found.extend(Some(warning).filter(|warning| !self.found.contains(warning)));
                }
                result => result?,
            }
            layer.objects.push(objects::plain(&object, offset));
        }
        Ok(())
    }
}
