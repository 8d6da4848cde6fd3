//! The tiles of a map.

use crate::base::diagnostic::{Code, Error};
use crate::base::geometry::{Area, Point, Rect, Size, Tile, TileSize};
use crate::base::limits;
use serde::{Deserialize, Serialize, Serializer};

/// What a tile is. The numbers are those of [`TileMap::tiles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    Solid = 0,
    Floor = 1,
    Wall = 2,
    Door = 3,
}

impl Terrain {
    /// Whether it can be walked on, if any door there is open.
    pub fn is_walkable(self) -> bool {
        matches!(self, Terrain::Floor | Terrain::Door)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TileMap {
    pub width: i32,
    pub height: i32,
    pub tile_size: u32,
    /// The top-left corner of tile (0, 0) in the world.
    pub origin: Point,
    /// Row by row: 0 solid, 1 floor, 2 wall, 3 door.
    #[serde(serialize_with = "as_bytes")]
    #[cfg_attr(js, tsify(type = "Uint8Array"))]
    pub tiles: Vec<u8>,
}

fn as_bytes<S: Serializer>(tiles: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(tiles)
}

impl TileMap {
    pub(crate) fn solid(size: Size, tile_size: TileSize, origin: Point) -> Result<TileMap, Error> {
        limits::check_map(size)?;
        let tiles = vec![Terrain::Solid as u8; (size.width * size.height) as usize];
        Ok(TileMap { width: size.width, height: size.height, tile_size: tile_size.0, origin, tiles })
    }

    /// Refuses a map that was edited into something that is no map.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let (size, count) = (self.bounds().size(), self.tiles.len());
        limits::check_tile_size(self.tile_size).and(limits::check_map(size))?;
        let message = match self.tiles.iter().find(|&&tile| tile > Terrain::Door as u8) {
            _ if count != (size.width * size.height) as usize => format!("The map is {size}, but has {count} tiles."),
            Some(tile) => format!("The map has a tile {tile}. Use 0 (solid), 1 (floor), 2 (wall) and 3 (door)."),
            None => return Ok(()),
        };
        Err(Error::new(Code::InvalidInput, message))
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: Tile::default(), max: Tile { x: self.width, y: self.height } }
    }

    /// Where a tile is in `tiles`, if it is on the map.
    pub(crate) fn index(&self, tile: Tile) -> Option<usize> {
        self.bounds().contains(tile).then(|| (tile.y * self.width + tile.x) as usize)
    }

    /// Off the map, everything is solid.
    pub fn get(&self, tile: Tile) -> Terrain {
        match self.index(tile).and_then(|at| self.tiles.get(at)) {
            Some(1) => Terrain::Floor,
            Some(2) => Terrain::Wall,
            Some(3) => Terrain::Door,
            _ => Terrain::Solid,
        }
    }

    /// Every tile and what it is, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, Terrain)> {
        self.bounds().tiles().map(|tile| (tile, self.get(tile)))
    }

    /// Off the map, this does nothing.
    pub fn set(&mut self, tile: Tile, terrain: Terrain) {
        if let Some(at) = self.index(tile) {
            self.tiles[at] = terrain as u8;
        }
    }

    /// Sets the part of a rectangle that is on the map.
    pub(crate) fn fill(&mut self, rect: Rect, terrain: Terrain) {
        let Some(Rect { min, max }) = rect.intersection(self.bounds()) else { return };
        for row in (min.y..max.y).map(|y| y * self.width) {
            self.tiles[(row + min.x) as usize..(row + max.x) as usize].fill(terrain as u8);
        }
    }

    pub(crate) fn frame(&self) -> Frame {
        Frame { origin: self.origin, tile_size: TileSize(self.tile_size) }
    }

    /// The tile that holds a point of the world. It may be off the map.
    pub fn tile_at(&self, point: Point) -> Tile {
        self.frame().tile_at(point)
    }

    /// The centre of a tile, in the world.
    pub fn centre(&self, tile: Tile) -> Point {
        self.frame().centre(tile)
    }
}

/// Where the tiles of a map are in the world.
#[derive(Clone, Copy, Default)]
pub(crate) struct Frame {
    /// The top-left corner of tile (0, 0).
    pub origin: Point,
    pub tile_size: TileSize,
}

impl Frame {
    pub fn tile_at(self, point: Point) -> Tile {
        self.tile_size.tile_at(point - self.origin)
    }

    pub fn centre(self, tile: Tile) -> Point {
        self.origin + self.tile_size.centre(tile)
    }

    pub fn area(self, rect: Rect) -> Area {
        let area = self.tile_size.area(rect);
        Area { x: self.origin.x + area.x, y: self.origin.y + area.y, ..area }
    }
}
