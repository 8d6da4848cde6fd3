//! A room or a corridor as the letters of its template, on the map.

use super::shapes::block;
use crate::support::Value;
use doorwright::Rect;
use doorwright::dungeon::{DungeonRoom, PlacedTemplate};
use std::collections::{BTreeMap, BTreeSet};

pub type Cell = (i32, i32);

pub fn cells(Rect { min, max }: Rect) -> impl Iterator<Item = Cell> {
    block(min.x, min.y, max.x - min.x, max.y - min.y)
}

pub fn neighbours((x, y): Cell) -> [Cell; 4] {
    [(x, y - 1), (x, y + 1), (x + 1, y), (x - 1, y)]
}

/// The parts of an area that hang together.
pub fn pieces(mut area: BTreeSet<Cell>) -> Vec<BTreeSet<Cell>> {
    let mut found = Vec::new();
    while let Some(first) = area.pop_first() {
        let (mut piece, mut open) = (BTreeSet::new(), vec![first]);
        while let Some(cell) = open.pop() {
            piece.insert(cell);
            open.extend(neighbours(cell).into_iter().filter(|next| area.remove(next)));
        }
        found.push(piece);
    }
    found
}

/// Every tile inside the outline. A hole is a space.
pub struct Stamp(pub BTreeMap<Cell, char>);

impl Stamp {
    pub fn of_room(config: &Value, room: &DungeonRoom) -> Stamp {
        room.template.as_ref().map(|placed| Stamp::of(config, placed)).unwrap_or_else(|| {
            let walls = block(room.x - 1, room.y - 1, room.width + 2, room.height + 2).map(|cell| (cell, '#'));
            Stamp(walls.chain(cells(room.floor()).map(|cell| (cell, '.'))).collect())
        })
    }

    pub fn of(config: &Value, placed: &PlacedTemplate) -> Stamp {
        let template = &config["templates"][&placed.name];
        assert!(placed.rotation == 0 || template["rotate"] == true, "{placed:?} may not turn");
        assert!(!placed.mirrored || template["mirror"] == true, "{placed:?} may not be mirrored");
        let written = Vec::from_iter(template["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()));
        let width = written.iter().map(|row| row.chars().count()).max().unwrap();
        let mut rows = Vec::from_iter(written.iter().map(|row| Vec::from_iter(format!("{row:width$}").chars())));
        if placed.mirrored {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        for _ in 0..placed.rotation / 90 {
            rows = (0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect();
        }
        let margin = block(placed.x - 1, placed.y - 1, rows[0].len() as i32 + 2, rows.len() as i32 + 2);
        let drawn = (placed.y..).zip(rows).flat_map(|(y, row)| (placed.x..).zip(row).map(move |(x, it)| ((x, y), it)));
        let mut stamp = Stamp(margin.map(|cell| (cell, ' ')).chain(drawn).collect());
        let outside = pieces(stamp.having(|letter| letter == ' ')).swap_remove(0);
        stamp.0.retain(|cell, _| !outside.contains(cell));
        stamp
    }

    pub fn having(&self, test: impl Fn(char) -> bool) -> BTreeSet<Cell> {
        self.0.iter().filter(|(_, letter)| test(**letter)).map(|(cell, _)| *cell).collect()
    }

    pub fn floor(&self) -> BTreeSet<Cell> {
        self.having(|letter| !"#+ ".contains(letter))
    }

    pub fn main_floor(&self) -> BTreeSet<Cell> {
        pieces(self.floor()).into_iter().max_by_key(BTreeSet::len).unwrap()
    }

    pub fn is_marked(&self) -> bool {
        self.0.values().any(|&letter| letter == '+')
    }
}
