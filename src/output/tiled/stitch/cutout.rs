//! A template's art, turned one way and ready to be stamped.

use super::COLLISION;
use super::pieces::size_of;
use super::turn::{self, Setting};
use crate::base::geometry::{Rect, Side, Size, Tile};
use crate::base::value::Json;
use crate::model::drawn::{TileIndex, anchor};
use crate::model::{Template, Turn};
use crate::output::tiled::{Cells, TiledLayer, TiledObject};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Footing {
    Outside,
    Floor,
    Wall,
}

pub(super) struct Cutout {
    bounds: Rect,
    footing: Vec<Footing>,
    pub layers: Vec<CutoutLayer>,
    /// Its objects have the ids from 1 to this.
    pub object_count: u32,
}

pub(super) struct CutoutLayer {
    /// The layer of the map that it asks for, with nothing on it.
    pub blank: TiledLayer,
    /// The place of that layer, once all are in order.
    pub place: usize,
    /// Empty, in a layer of objects.
    pub gids: Vec<u32>,
    pub objects: Vec<TiledObject>,
    /// Whether it has a tile on most of the floor, as against rugs and shadows.
    pub is_ground: bool,
}

impl Cutout {
    /// `first_gids` are those that the art's tilesets now have.
    pub fn new(template: &Template, turn: Turn, first_gids: &[u32], tile_size: u32) -> Cutout {
        let (art, size) = (&template.art, size_of(&template.art));
        let (own, tilesets) = (Rect::new(Tile::default(), size), art["tilesets"].items());
        let (bounds, index) = (turn.rect(own, size), TileIndex::new(tilesets));
        let place = |tile: Tile| (tile.y * bounds.width() + tile.x) as usize;
        let places: Vec<_> = own.tiles().map(|tile| place(turn.rect(Rect::of(tile), size).min)).collect();

        let mut footing = vec![Footing::Outside; places.len()];
        for (row, places) in template.rows.iter().zip(places.chunks(size.width as usize)) {
            for (letter, &at) in row.chars().zip(places).filter(|(letter, _)| *letter != ' ') {
                footing[at] = if matches!(letter, '#' | '+') { Footing::Wall } else { Footing::Floor };
            }
        }
        let floor_area = footing.iter().filter(|&&it| it == Footing::Floor).count();
        let renumbered = |gid| index.find(gid).map(|(at, id)| first_gids[at] + id);
        let object = |drawn: &Json| {
            let (gid, px) = (drawn["gid"].id(), f64::from(tile_size));
            let [anchor, _] = anchor(index.find(gid).map(|(at, _)| &tilesets[at]));
            let scale = ["tilewidth", "tileheight"].map(|name| px / art[name].or(px).max(1.0));
            let room = [size.width, size.height].map(|tiles| f64::from(tiles) * px);
            turn::object(drawn, Setting { gid: renumbered(gid), anchor, room, scale }, turn)
        };
        let layer = |drawn: &Json| {
            let mut gids = vec![0; drawn["data"].ids().len()];
            for (&gid, &at) in drawn["data"].ids().iter().zip(&places) {
                gids[at] = renumbered(gid).map_or(0, |new| new | turn::flips(gid, turn));
            }
            let on_floor = gids.iter().zip(&footing).filter(|&(&gid, &it)| gid != 0 && it == Footing::Floor).count();
            let objects = drawn["objects"].items().iter().map(object).collect();
            CutoutLayer { blank: blank(drawn, turn), place: 0, gids, objects, is_ground: 2 * on_floor > floor_area }
        };
        // The map's own collision layer takes the place of a room's.
        let is_replaced =
            |drawn: &Json| drawn["name"].is(COLLISION) && drawn["visible"].is_false() && drawn["objects"].is_null();
        let mut layers: Vec<_> = art["layers"].items().iter().filter(|drawn| !is_replaced(drawn)).map(layer).collect();
        Cutout { bounds, object_count: renumber(&mut layers), footing, layers }
    }

    pub fn index(&self, tile: Tile) -> Option<usize> {
        self.bounds.contains(tile).then(|| (tile.y * self.bounds.width() + tile.x) as usize)
    }

    pub fn footing(&self, tile: Tile) -> Footing {
        self.index(tile).map_or(Footing::Outside, |at| self.footing[at])
    }

    /// The floor that a doorway at a tile leads to, within a part of the room: the nearest in a straight line, or else any.
    pub fn floor_near(&self, tile: Tile, within: Rect) -> Option<usize> {
        let Size { width, height } = self.bounds.size();
        let lines = (0..width.max(height)).flat_map(|far| Side::ALL.map(|side| tile + side.step().scaled(far, 1)));
        let mut candidates = lines.chain(self.bounds.tiles());
        self.index(candidates.find(|&tile| within.contains(tile) && self.footing(tile) == Footing::Floor)?)
    }
}

fn blank(drawn: &Json, turn: Turn) -> TiledLayer {
    let name = drawn["name"].text();
    let name = if name == COLLISION { "collision art" } else { name };
    let is_of_tiles = !drawn["data"].is_null();
    let mut layer =
        if is_of_tiles { TiledLayer::of_tiles(name, Cells::Mixed(Vec::new())) } else { TiledLayer::of_objects(name) };
    layer.style = Json::EMPTY.with_fields_of(drawn, "class draworder tintcolor parallaxx parallaxy properties");
    let offset = turn::point(["offsetx", "offsety"].map(|name| drawn[name].or(0.0)), [0.0; 2], turn);
    if offset != [0.0; 2] {
        layer.style = layer.style.with("offsetx", offset[0]).with("offsety", offset[1]);
    }
    (layer.opacity, layer.visible) = (drawn["opacity"].or(1.0).into(), !drawn["visible"].is_false());
    layer
}

/// Numbers the objects from 1, and gives their count. A reference to one that is not there becomes 0, which is none.
fn renumber(layers: &mut [CutoutLayer]) -> u32 {
    let (mut new_ids, mut count) = (FxHashMap::<u32, u32>::default(), 0);
    for object in layers.iter_mut().flat_map(|layer| &mut layer.objects) {
        count += 1;
        new_ids.insert(std::mem::replace(&mut object.id, count), count);
    }
    new_ids.remove(&0);
    for object in layers.iter_mut().flat_map(|layer| &mut layer.objects) {
        for reference in object.properties.iter_mut().filter(|property| property.r#type == "object") {
            reference.value = new_ids.get(&reference.value.id()).copied().unwrap_or(0).into();
        }
    }
    count
}
