//! A square as wide as the corridors can slide over every tile of each.
//!
//! A room on the way cuts a corridor into stretches, which are checked apart. Only a square's top-left corner can cover
//! the first tile of a stretch in reading order, so the square starts there. It slides wherever the corridor's own floor
//! lets it, and any tile that it has not swept by the end is past a pinch.

use super::{Findings, cell, flood, on_map};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::limits;
use crate::model::{Map, TileMap};

/// What is known of a tile. Each mark implies those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mark {
    Outside,
    Floor,
    /// Its stretch has been found.
    Found,
    Swept,
    /// The square's top-left corner has been on it.
    Corner,
}

pub(super) fn check(
    Map { corridors, edges, corridor_width, .. }: &Map,
    tiles: &TileMap,
    found: &mut Findings,
) -> Result<(), Error> {
    let all: Vec<_> = corridors.iter().flat_map(|corridor| &corridor.rects).map(|&rect| on_map(tiles, rect)).collect();
    limits::check_cover(&all)?;
    let Some(width) = *corridor_width else { return Ok(()) };
    if !(1..=limits::CORRIDOR_WIDTH).contains(&width) {
        let message = format!("Its corridorWidth is {width}, but must be from 1 to {}.", limits::CORRIDOR_WIDTH);
        return Err(Error::new(Code::OverLimit, message));
    }
    let mut sweep = Sweep { tiles, width, marks: vec![Mark::Outside; tiles.tiles.len()] };
    for (at, corridor) in corridors.iter().enumerate().filter(|(_, corridor)| corridor.template.is_none()) {
        let Some(Tile { x, y }) = sweep.pinch(&corridor.rects) else { continue };
        found.add(Code::CorridorPinched, &|code| {
            let edge = edges.get(corridor.edge as usize);
            let (from, to) = edge.map_or(("?", "?"), |edge| (&edge.from, &edge.to));
            let message = format!(
                "A square {width} tiles wide cannot slide to tile ({x}, {y}) of the corridor from \"{from}\" to \"{to}\". \
                 Widen or clear it."
            );
            let rooms: &[&str] = if edge.is_some() { &[from, to] } else { &[] };
            Diagnostic::error(code, message, rooms).at(format!("/corridors/{at}"))
        });
    }
    Ok(())
}

struct Sweep<'a> {
    tiles: &'a TileMap,
    width: i32,
    /// All `Outside` between one corridor and the next.
    marks: Vec<Mark>,
}

impl Sweep<'_> {
    /// A tile of a corridor that the square cannot get to.
    fn pinch(&mut self, rects: &[Rect]) -> Option<Tile> {
        let tiles = self.tiles;
        let own = || rects.iter().flat_map(|&rect| rect.tiles());
        // This stops at the first tile that is off the map, however large the rectangle.
        if let Some(blocked) = own().find(|&tile| !tiles.get(tile).is_walkable()) {
            return Some(blocked);
        }
        own().for_each(|tile| self.marks[cell(tiles, tile)] = Mark::Floor);
        for tile in own() {
            if self.mark(tile) == Mark::Floor {
                let first = self.find_stretch(tile);
                self.slide(first);
            }
        }
        let missed = own().find(|&tile| self.mark(tile) < Mark::Swept);
        own().for_each(|tile| self.marks[cell(tiles, tile)] = Mark::Outside);
        missed
    }

    fn mark(&self, tile: Tile) -> Mark {
        self.tiles.index(tile).map_or(Mark::Outside, |at| self.marks[at])
    }

    /// Raises the mark of one of the corridor's tiles, and says whether it was lower.
    fn raise(&mut self, tile: Tile, mark: Mark) -> bool {
        let rises = (Mark::Floor..mark).contains(&self.mark(tile));
        if rises {
            self.marks[cell(self.tiles, tile)] = mark;
        }
        rises
    }

    /// Marks the stretch that holds a tile, and returns its first.
    fn find_stretch(&mut self, mut first: Tile) -> Tile {
        self.raise(first, Mark::Found);
        flood(first, |tile, _| {
            let is_new = self.raise(tile, Mark::Found);
            if is_new && (tile.y, tile.x) < (first.y, first.x) {
                first = tile;
            }
            is_new
        });
        first
    }

    fn slide(&mut self, start: Tile) {
        let size = Size { width: self.width, height: self.width };
        if self.sweep(Rect::new(start, size)) {
            flood(start, |corner, side| {
                self.mark(corner) != Mark::Corner
                    && self.sweep(Rect::new(corner, size).strip(side))
                    && self.raise(corner, Mark::Corner)
            });
        }
    }

    /// Sweeps a rectangle, if all of it is in the corridor.
    fn sweep(&mut self, rect: Rect) -> bool {
        let fits = rect.tiles().all(|tile| self.mark(tile) != Mark::Outside);
        if fits {
            rect.tiles().for_each(|tile| _ = self.raise(tile, Mark::Swept));
        }
        fits
    }
}
