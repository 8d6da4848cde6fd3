//! A written room's connections: their sides, and the locks that they carry.

use super::{Source};
use super::written::{Connection, Neighbour};
use crate::base::diagnostic::{Code, Diagnostic, pointer_step};
use crate::base::geometry::{Side};
use crate::input::json::{List};
use crate::model::{LOCKPICK, Graph, twin, DoorSetting, Sides};
use crate::output::{Room};
use crate::room::{nearest_side};
use crate::base::{words};

/// One side's entry, as written.
struct Wall<'a> {
    field: &'static str,
    name: &'a str,
    list: &'a List<Neighbour>,
}

impl Wall<'_> {
    /// A misspelt side is an error, but the best attempt takes it as what it probably means.
    fn side(&self) -> Option<Side> {
        Side::named(self.name).or_else(|| nearest_side(self.name))
    }

    fn neighbours(&self) -> impl Iterator<Item = &Connection> {
        self.list.items.iter().map(|neighbour| &neighbour.0).filter(|connection| !connection.room.is_empty())
    }

    fn path(&self, source: Source) -> String {
        let step = if self.name.is_empty() { String::new() } else { pointer_step(self.name) };
        source.path(&format!("/{}{step}", self.field))
    }
}

fn walls(source: Source<'_>) -> impl Iterator<Item = Wall<'_>> {
    [("connections", &source.room.connections), ("exits", &source.room.exits)]
        .into_iter()
        .flat_map(|(field, sides)| sides.entries.iter().map(move |(name, list)| Wall { field, name, list }))
}

pub(super) fn read(source: Source, diagnostics: &mut Vec<Diagnostic>) -> Sides<Vec<String>> {
    let mut sides = Sides::<Vec<String>>::default();
    for wall in walls(source).filter(|wall| wall.neighbours().next().is_some()) {
        let (id, name, side) = (source.id, wall.name, wall.side());
        if Side::named(name).is_none() {
            let advice = words::suggest(side.map(Side::name), &format!("Use {}.", words::list(&Side::NAMES, "or")));
            let message = match name {
                "" => format!("\"{id}\" has a connection with no side. {advice}"),
                _ => format!("\"{id}\" has a connection to its \"{name}\", which is not a side. {advice}"),
            };
            diagnostics.push(Diagnostic::error(Code::UnknownSide, message, &[id]).at(wall.path(source)));
        }
        if let Some(side) = side {
            sides[side].get_or_insert_default().extend(wall.neighbours().map(|connection| connection.room.clone()));
        }
    }
    sides
}

/// Where a room names its neighbour on a side.
pub(super) fn path(source: Source, side: Side, neighbour: &str) -> String {
    // A longer list is not searched, or a wall of unknown rooms would take quadratic time.
    const LONGEST_SEARCH: usize = 64;
    let entry = |wall: &Wall| wall.list.items.iter().take(LONGEST_SEARCH).position(|item| item.0.room == neighbour);
    let on_side = || walls(source).take(LONGEST_SEARCH).filter(|wall| wall.side() == Some(side));
    match on_side().find_map(|wall| Some((entry(&wall)?, wall))) {
        Some((index, wall)) if wall.list.bracketed => format!("{}/{index}", wall.path(source)),
        Some((_, wall)) => wall.path(source),
        None => on_side().next().map_or_else(|| source.path(""), |wall| wall.path(source)),
    }
}

/// Gives the lock of a `{ room, lock_type }` connection to the door at each end, unless `doors` has spoken.
pub(super) fn apply_locks(sources: &[Source], rooms: &mut [Room], graph: &mut Graph) {
    for (at, &source) in sources.iter().enumerate() {
        for wall in walls(source) {
            for connection in wall.neighbours() {
                let (Some(lock_type), Some(side)) = (connection.lock_type.as_deref(), wall.side()) else { continue };
                let leads_there = |&port: &usize| rooms[graph.beyond(port)].id == connection.room;
                let Some(port) = graph.wall(at, side).iter().copied().find(leads_there) else { continue };
                if matches!(lock_type, "" | "none") {
                    continue;
                }
                for end in [port, twin(port)] {
                    let setting = setting_for(end, rooms, graph);
                    setting.locked.get_or_insert(true);
                    setting.lock_type.get_or_insert(if lock_type == LOCKPICK { "key" } else { lock_type }.into());
                    setting.requires = setting.requires.take().or_else(|| connection.required_item.clone());
                }
            }
        }
    }
}

fn setting_for<'a>(port: usize, rooms: &'a mut [Room], graph: &mut Graph) -> &'a mut DoorSetting {
    let connected_room = rooms[graph.beyond(port)].id.clone();
    let port = &mut graph.ports[port];
    let doors = &mut rooms[port.room].doors;
    let index = *port.setting.get_or_insert_with(|| {
        doors.push(DoorSetting { connected_room, direction: Some(port.side), ..DoorSetting::default() });
        doors.len() - 1
    });
    &mut doors[index]
}
