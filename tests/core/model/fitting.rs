//! Checks a fitted dungeon against its config, tile by tile.

use super::rect::{SIDES, along, opposite};
use super::shapes::block;
use super::stamp::{Cell, Stamp, cells, neighbours, pieces};
use crate::support::Value;
use doorwright::dungeon::Dungeon;
use doorwright::{Door, Side, Terrain, Tile};
use std::collections::{BTreeMap, BTreeSet};

type Verdict = Result<(), String>;

macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

struct Fitting<'a> {
    config: &'a Value,
    dungeon: &'a Dungeon,
    /// The rooms in order, and then the drawn corridors.
    stamps: Vec<Stamp>,
}

pub fn check_fitting(config: &Value, dungeon: &Dungeon) -> Verdict {
    let rooms = dungeon.rooms.iter().map(|room| Stamp::of_room(config, room));
    let drawn = dungeon.corridors.iter().flat_map(|it| &it.template).map(|placed| Stamp::of(config, placed));
    let fitting = Fitting { config, dungeon, stamps: rooms.chain(drawn).collect() };
    fitting.tiles()?;
    fitting.rooms()?;
    dungeon.doors.iter().try_for_each(|door| fitting.door(door).map_err(|fault| format!("{fault}: {door:?}")))?;
    fitting.ways()?;
    fitting.corridors()
}

/// The tiles that touch one side of a doorway.
fn beside(doorway: &BTreeSet<Cell>, side: Side) -> Vec<Cell> {
    doorway.iter().map(|&cell| neighbours(cell)[side as usize]).filter(|cell| !doorway.contains(cell)).collect()
}

impl Fitting<'_> {
    fn terrain(&self, (x, y): Cell) -> Terrain {
        self.dungeon.map.get(Tile { x, y })
    }

    fn all(&self, test: impl Fn(Terrain) -> bool) -> BTreeSet<Cell> {
        cells(self.dungeon.map.bounds()).filter(|&cell| test(self.terrain(cell))).collect()
    }

    fn tiles(&self) -> Verdict {
        let mut drawn = BTreeMap::new();
        for (&cell, &letter) in self.stamps.iter().flat_map(|stamp| &stamp.0) {
            let expected: &[_] = match letter {
                '#' | '+' => &[Terrain::Wall, Terrain::Door],
                ' ' => &[Terrain::Solid],
                _ => &[Terrain::Floor],
            };
            require!(expected.contains(&self.terrain(cell)), "{letter:?} at {cell:?} is {:?}", self.terrain(cell));
            let may_share = "#+".contains(letter) && self.config["walls"] != "separate";
            require!(drawn.insert(cell, letter).is_none() || may_share, "two rooms have {cell:?}");
        }
        let routed = self.dungeon.corridors.iter().filter(|it| it.template.is_none());
        let routed: BTreeSet<_> = routed.flat_map(|it| &it.rects).flat_map(|&rect| cells(rect)).collect();
        for cell @ (x, y) in self.all(Terrain::is_walkable) {
            let is_door = self.terrain(cell) == Terrain::Door;
            require!(is_door || drawn.contains_key(&cell) != routed.contains(&cell), "{cell:?} has not one owner");
            let is_walled = block(x - 1, y - 1, 3, 3).all(|near| self.terrain(near) != Terrain::Solid);
            require!(is_walled, "{cell:?} is open to the outside");
        }
        let recorded: BTreeSet<_> = self.dungeon.doors.iter().flat_map(|door| cells(door.rect.unwrap())).collect();
        require!(recorded == self.all(|it| it == Terrain::Door), "the door tiles are not those of the records");
        Ok(())
    }

    fn rooms(&self) -> Verdict {
        let Dungeon { rooms, map, spawn, .. } = self.dungeon;
        let asked = &self.config["rooms"];
        let count = asked.as_array().map_or(asked.as_u64().unwrap_or(20) as usize, Vec::len);
        require!(rooms.len() == count, "there are {} rooms", rooms.len());
        for (room, stamp) in rooms.iter().zip(&self.stamps) {
            let (xs, ys): (BTreeSet<_>, BTreeSet<_>) = stamp.floor().into_iter().unzip();
            let ends = [xs.first(), ys.first(), xs.last(), ys.last()].map(|end| *end.unwrap());
            let bounds = [room.x, room.y, room.x + room.width - 1, room.y + room.height - 1];
            require!(ends == bounds, "{room:?} does not bound its floor");
            let listed: BTreeSet<_> = room.rects.iter().flat_map(|&rect| cells(rect)).collect();
            let is_true = listed.is_superset(&stamp.main_floor()) && listed.is_subset(&stamp.floor());
            require!(room.template.is_none() || is_true, "the rects of {room:?} are not its floor");
        }
        let Tile { x, y } = map.tile_at(*spawn);
        require!(self.stamps[0].main_floor().contains(&(x, y)), "the spawn is not on the first room's main floor");
        Ok(())
    }

    fn door(&self, door: &Door) -> Verdict {
        let (doorway, side) = (BTreeSet::from_iter(cells(door.rect.unwrap())), door.direction);
        let own = &self.stamps[self.dungeon.rooms.iter().position(|room| room.id == door.room_id).unwrap()];
        let (inside, floor) = (beside(&doorway, opposite(side)), own.main_floor());
        require!(inside.iter().all(|cell| floor.contains(cell)), "not on the main floor");
        require!(beside(&doorway, side).iter().all(|&cell| self.terrain(cell) == Terrain::Floor), "no way through");
        let flanks = SIDES.into_iter().filter(|&flank| along(flank) != along(side));
        let flanks: Vec<_> = flanks.flat_map(|flank| beside(&doorway, flank)).collect();
        require!(flanks.iter().all(|&cell| self.terrain(cell) == Terrain::Wall), "not in a wall");

        let edge = &self.config["edges"][door.edge.unwrap() as usize];
        let width = edge.get("width").or(self.config.get("doorWidth")).map_or(Some(1), Value::as_u64);
        require!(width.is_none_or(|width| width == inside.len() as u64), "of the wrong width");
        let is_sided = edge["from"] == door.room_id && edge["side"].is_string();
        require!(!is_sided || edge["side"] == side.to_string(), "on the wrong side");
        for stamp in &self.stamps {
            let letters: Vec<_> = doorway.iter().filter_map(|cell| stamp.0.get(cell)).collect();
            if !letters.is_empty() && stamp.is_marked() {
                require!(letters.iter().all(|&&letter| letter == '+'), "not on marks");
                let is_whole = flanks.iter().all(|cell| stamp.0.get(cell) != Some(&'+'));
                require!(width.is_some() || is_whole, "not a whole row of marks");
            }
        }
        let covered =
            |centre: f64, length: f64| (centre - length / 2.0) as i32 / 32..(centre + length / 2.0) as i32 / 32;
        let (xs, ys) = (covered(door.sprite.x, door.sprite.width), covered(door.sprite.y, door.sprite.height));
        require!(doorway.iter().all(|(x, y)| xs.contains(x) && ys.contains(y)), "not covered by its sprite");
        let mut records = self.dungeon.doors.iter();
        require!(records.all(|other| (other.id == door.id) == (other.rect == door.rect)), "not one id to a doorway");
        Ok(())
    }

    /// Whatever can be walked on outside the rooms falls into one piece for each edge.
    fn ways(&self) -> Verdict {
        let Dungeon { rooms, edges, .. } = self.dungeon;
        let floors = rooms.iter().zip(&self.stamps).map(|(room, stamp)| (&*room.id, stamp.floor()));
        let owners: BTreeMap<_, _> = floors.flat_map(|(id, floor)| floor.into_iter().map(move |it| (it, id))).collect();
        let mut between = self.all(Terrain::is_walkable);
        between.retain(|cell| !owners.contains_key(cell));
        let touched =
            |way: BTreeSet<Cell>| way.into_iter().flat_map(neighbours).filter_map(|it| owners.get(&it).copied());
        let mut ways: Vec<BTreeSet<_>> = pieces(between).into_iter().map(|way| touched(way).collect()).collect();
        let mut pairs = Vec::from_iter(edges.iter().map(|edge| BTreeSet::from([&*edge.from, &*edge.to])));
        ways.sort();
        pairs.sort();
        require!(ways == pairs, "the ways are {ways:?}, but the edges are {pairs:?}");
        let Some(asked) = self.config["edges"].as_array() else { return Ok(()) };
        let is_kept = asked.iter().zip(edges).all(|(asked, edge)| asked["from"] == edge.from && asked["to"] == edge.to);
        require!(is_kept && asked.len() == edges.len(), "the edges are not those asked for");
        Ok(())
    }

    fn corridors(&self) -> Verdict {
        let Dungeon { corridors, edges, doors, .. } = self.dungeon;
        let kind = self.config["corridors"].as_str().unwrap_or("auto");
        let count = if kind == "none" { 0 } else { edges.len() };
        require!(kind == "auto" || corridors.len() == count, "there are {} corridors", corridors.len());
        for corridor in corridors {
            let tags = corridor.template.as_ref().map(|placed| &self.config["templates"][&placed.name]["tags"]);
            let is_drawn = tags.is_some_and(|tags| tags[0] == "corridor");
            require!(is_drawn == (kind == "drawn"), "{corridor:?} is of the wrong kind");

            let Some(most) = self.config["maxCorridorLength"].as_u64() else { continue };
            let ends = doors.iter().filter(|door| door.edge == Some(corridor.edge));
            let ends = Vec::from_iter(ends.map(|door| BTreeSet::from_iter(cells(door.rect.unwrap()))));
            let floor = BTreeSet::from_iter(corridor.rects.iter().flat_map(|&rect| cells(rect)));
            let mut reached = ends[0].clone();
            for _ in 0..most {
                reached = reached
                    .into_iter()
                    .flat_map(neighbours)
                    .filter(|it| floor.contains(it))
                    .chain(ends[0].clone())
                    .collect();
            }
            require!(
                reached.into_iter().flat_map(neighbours).any(|it| ends[1].contains(&it)),
                "{corridor:?} is too long"
            );
        }
        Ok(())
    }
}
