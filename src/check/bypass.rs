//! No corridor leads round a lock, a secret or a one-way door: its tiles join no more than its edge does.

use super::{cell, flood};
use crate::base::diagnostic::{Code, Diagnostic, Severity};
use crate::base::geometry::Tile;
use crate::mission::bypass::{self, Bypass, Way};
use crate::model::{DoorRules, Edge, HasRules, Map, Terrain, TileMap};
use rustc_hash::FxHashMap;
use tiny_sort::stable::sort;

const NOWHERE: u32 = u32::MAX;

pub(crate) fn check(map: &Map, tiles: &TileMap) -> Option<Diagnostic> {
    if map.edges.is_empty() || map.doors.iter().all(|door| door.rules().is_plain()) {
        return None;
    }
    let index: FxHashMap<_, _> = map.rooms.iter().enumerate().map(|(at, room)| (&*room.id, at)).collect();
    let mut written = Vec::new();
    for (connection, edge) in map.edges.iter().enumerate() {
        let ends = [*index.get(&*edge.from)?, *index.get(&*edge.to)?];
        written.extend([ends, [ends[1], ends[0]]].map(|[from, to]| Way {
            from,
            to,
            rules: edge.rules_into(&map.rooms[to]),
            connection,
            into: to,
        }));
    }
    if let Some(error) = through_third_room(map) {
        return Some(error);
    }
    let mut places = Places { tiles, at: vec![NOWHERE; tiles.tiles.len()], count: map.rooms.len() };
    let built = built_ways(map, &index, &mut places);
    let suspects = rooms_joined_by_chance(&written, &built, map.rooms.len(), places.count);
    let found = Bypass::new(&written, &built, places.count).among(&suspects);
    let (severity, verdict) = bypass::verdict(found, |room| &map.rooms[room].id);
    let rooms: Vec<_> = found.iter().flatten().map(|&room| &*map.rooms[room].id).collect();
    let message = format!("A corridor joins rooms that no edge joins.{verdict} Move the rooms, or remove an edge.");
    (severity == Severity::Error).then(|| Diagnostic::error(Code::CorridorsCross, message, &rooms).at("/edges".into()))
}

/// An edge with rules of its own is one door from end to end, so it cannot have a room on its way.
fn through_third_room(map: &Map) -> Option<Diagnostic> {
    map.doors.iter().find_map(|door| {
        let (at, room) = (door.edge? as usize, &door.room_id);
        let Edge { from, to, .. } = map.edges.get(at).filter(|edge| !edge.rules().is_plain())?;
        (room != from && room != to).then(|| {
            let message = format!(
                "The corridor from \"{from}\" to \"{to}\" goes through \"{room}\", which leads round its door. Move the rooms."
            );
            Diagnostic::error(Code::CorridorsCross, message, &[from, to, room]).at(format!("/edges/{at}"))
        })
    })
}

/// The connected pieces of floor. Those of the rooms have the rooms' numbers.
struct Places<'a> {
    tiles: &'a TileMap,
    at: Vec<u32>,
    count: usize,
}

impl Places<'_> {
    /// The place of a floor tile, which is `new` if it has none yet.
    fn of(&mut self, start: Tile, new: usize) -> Option<usize> {
        let (tiles, at) = (self.tiles, &mut self.at);
        let mut claim = |tile| {
            let is_new = tiles.get(tile) == Terrain::Floor && at[cell(tiles, tile)] == NOWHERE;
            is_new.then(|| at[cell(tiles, tile)] = new as u32).is_some()
        };
        if claim(start) {
            flood(start, |tile, _| claim(tile));
            self.count = self.count.max(new + 1);
        }
        (tiles.get(start) == Terrain::Floor).then(|| self.at[cell(tiles, start)] as usize)
    }
}

fn built_ways<'a>(map: &'a Map, index: &FxHashMap<&str, usize>, places: &mut Places) -> Vec<Way<'a>> {
    let on_map = map.doors.iter().filter(|door| places.tiles.index(door.tile_in(map.frame)).is_some());
    let doors: Vec<_> = on_map.filter_map(|door| Some((door, *index.get(&*door.room_id)?))).collect();
    let (mut ways, entries) = (Vec::new(), map.entry_rules());
    for &(door, room) in &doors {
        // A room whose floor runs into another's has lost its wall.
        let inside = places.of(door.tile_in(map.frame) - door.direction.step(), room).filter(|&other| other != room);
        let open = |from, to| Way { from, to, rules: DoorRules::default(), connection: 0, into: to };
        ways.extend(inside.into_iter().flat_map(|other| [open(room, other), open(other, room)]));
    }
    for (door, room) in doors {
        let mut ahead =
            std::iter::successors(Some(door.tile_in(map.frame)), |&tile| Some(tile + door.direction.step()));
        let beyond = ahead.find(|&tile| places.tiles.get(tile) != Terrain::Door);
        let Some(to) = beyond.and_then(|tile| places.of(tile, places.count)) else { continue };
        let (connection, into) =
            (door.edge.unwrap_or(0) as usize, index.get(&*door.connected_room).copied().unwrap_or(to));
        ways.push(Way { from: room, to, rules: door.exit_rules(), connection, into });
        ways.extend(entries.get(&door.id).map(|&rules| Way { from: to, to: room, rules, connection, into: room }));
    }
    ways
}

/// The rooms that have a way to another, directly or by one piece of corridor, that is not just what an edge asks for.
fn rooms_joined_by_chance(written: &[Way], built: &[Way], rooms: usize, places: usize) -> Vec<usize> {
    let mut beside = vec![Vec::new(); places];
    built.iter().filter(|way| way.from < rooms).for_each(|way| beside[way.to].push(way));
    let is_as_asked =
        |way: &Way, to: usize| {
            written.get(2 * way.connection..2 * way.connection + 2).into_iter().flatten().any(|asked| {
                (asked.from, asked.to) == (way.from, to) && (asked.rules.is_plain() || !way.rules.is_plain())
            })
        };
    let mut suspects = Vec::new();
    for (place, ways) in beside.iter().enumerate() {
        match ways[..] {
            _ if place < rooms => suspects.extend(ways.iter().any(|way| !is_as_asked(way, place)).then_some(place)),
            [a, b] if is_as_asked(a, b.from) && is_as_asked(b, a.from) => {}
            _ => suspects.extend(ways.iter().map(|way| way.from)),
        }
    }
    sort(&mut suspects);
    suspects.dedup();
    suspects
}
