//! Resolves a scenario, however it was written, into a strict model. Nothing after this can fail on syntax.

mod connections;
mod content;
mod items;
mod measure;
#[cfg(test)]
mod schema;
mod written;

use crate::model::{ContentSpec, Container, Key, Graph, Lock, Plan, Shape};
use crate::base::diagnostic::{Code, Diagnostic, Error, pointer_step};
use crate::base::geometry::{TILE_SIZE, Tile, TileSize};
use crate::input::json::{self, Unknown};
use crate::output::{FORMAT_VERSION, Room};
use crate::input::{RoomType};
use crate::plan::{self, Place};
use crate::base::{limits, sort, words};
use measure::Measurer;
use written::{Scenario, ScenarioRoom};

/// Rooms are in breadth-first order, so the start room is the first and the order of writing decides nothing.
pub(crate) struct Resolved {
    pub tile_size: TileSize,
    /// Without positions, and with `connections` as written.
    pub rooms: Vec<Room>,
    pub shapes: Vec<Shape>,
    pub pins: Vec<Option<Tile>>,
    pub graph: Graph,
    pub keys: Vec<Key>,
    pub content: Vec<Furnishing>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The content of a room that has some.
pub(crate) struct Furnishing {
    pub room: usize,
    /// Where in the scenario the room is.
    pub path: String,
    pub specs: Vec<ContentSpec>,
}

impl Resolved {
    pub fn plan(&self) -> Plan<'_> {
        Plan { rooms: &self.rooms, shapes: &self.shapes, graph: &self.graph }
    }
}

/// A written room, and where in the scenario it is.
#[derive(Clone, Copy)]
struct Source<'a> {
    id: &'a str,
    room: &'a ScenarioRoom,
    /// Its place, if `rooms` is a list.
    index: Option<usize>,
}

impl Source<'_> {
    fn path(self, rest: &str) -> String {
        let step = self.index.map_or_else(|| pointer_step(self.id), |index| format!("/{index}"));
        format!("/rooms{step}{rest}")
    }

    fn path_of(self, place: Place) -> String {
        match place {
            Place::Room => self.path(""),
            Place::Connection(side, name) => connections::path(self, side, name),
            Place::Door(index) => self.path(&format!("/doors/{index}")),
        }
    }
}

pub(crate) fn resolve(text: &str, room_types: &[(String, RoomType)]) -> Result<Resolved, Error> {
    let (scenario, mut diagnostics) = json::read::<Scenario>(text, "scenario", Unknown::Warn)?;
    check_version(&scenario)?;
    let tile_size = limits::check_tile_size(scenario.tile_size.unwrap_or(TILE_SIZE))?;
    let sources = sources(&scenario)?;

    let mut measurer = Measurer::new(&scenario.room_types, room_types, tile_size);
    let (mut rooms, mut shapes, mut pins) = (Vec::with_capacity(sources.len()), Vec::new(), Vec::new());
    for &source in &sources {
        let mut room = read_room(source, &mut diagnostics);
        shapes.push(measurer.shape(source, &mut room, &mut diagnostics)?);
        pins.push(measurer.pin(source, &mut diagnostics)?);
        rooms.push(room);
    }
    let mut graph = plan::link(&rooms, &|room, place| sources[room].path_of(place), &mut diagnostics);
    connections::apply_locks(&sources, &mut rooms, &mut graph);
    let in_keys = limits::total(sources.iter().map(|source| repeated_bytes(*source)));
    let in_inventory = key_bytes(&scenario.start_items_in_inventory, "");
    limits::check_repeats(
        Plan { rooms: &rooms, shapes: &shapes, graph: &graph }.repeated_bytes() + in_keys + in_inventory,
    )?;
    let start = start_room(&scenario, &sources, &mut diagnostics);
    let order = visiting_order(&graph, start, &sources, &mut diagnostics);

    Ok(Resolved {
        tile_size,
        rooms: order.iter().map(|&at| std::mem::take(&mut rooms[at])).collect(),
        shapes: order.iter().map(|&at| shapes[at].clone()).collect(),
        pins: order.iter().map(|&at| pins[at]).collect(),
        graph: graph.select(&order),
        keys: keys(&scenario, order.iter().map(|&at| sources[at])),
        content: furnishings(&sources, &order, &mut diagnostics),
        diagnostics,
    })
}

fn check_version(scenario: &Scenario) -> Result<(), Error> {
    let Some(version) = scenario.format_version.filter(|&version| version > FORMAT_VERSION) else { return Ok(()) };
    let message = format!("The scenario's formatVersion is {version}, and this reads up to {FORMAT_VERSION}. Upgrade.");
    Err(Diagnostic::error(Code::InvalidInput, message, &[]).at("/formatVersion".into()).into())
}

fn sources(scenario: &Scenario) -> Result<Vec<Source<'_>>, Error> {
    let refuse = |message: &str, path| Diagnostic::error(Code::InvalidInput, message.into(), &[]).at(path).into();
    if scenario.rooms.entries.is_empty() {
        return Err(refuse("The scenario has no rooms. Add one to \"rooms\".", "/rooms".into()));
    }
    let entries = scenario.rooms.entries.iter().enumerate();
    entries
        .map(|(index, (key, room))| match (scenario.rooms.keyed, &room.id) {
            (true, _) => Ok(Source { id: key, room, index: None }),
            (false, Some(id)) => Ok(Source { id, room, index: Some(index) }),
            (false, None) => Err(refuse("Each room in a list of rooms needs an \"id\".", format!("/rooms/{index}"))),
        })
        .collect()
}

fn read_room(source: Source, diagnostics: &mut Vec<Diagnostic>) -> Room {
    let written = source.room;
    Room {
        id: source.id.to_owned(),
        room_type: written.room_type.clone(),
        pinned: written.position.is_some(),
        connections: connections::read(source, diagnostics),
        locked: written.locked == Some(true),
        lock_type: written.lock_type.clone(),
        requires: written.requires.clone(),
        doors: written.doors.clone().unwrap_or_default(),
        ..Room::default()
    }
}

fn start_room(scenario: &Scenario, sources: &[Source], diagnostics: &mut Vec<Diagnostic>) -> usize {
    let found = match &scenario.start_room {
        Some(name) => sources.iter().position(|source| source.id == name),
        None => sources.iter().position(|source| source.room.player_start == Some(true)),
    };
    found.unwrap_or_else(|| {
        let first = sources[0].id;
        diagnostics.push(match &scenario.start_room {
            Some(name) => {
                let nearest = words::nearest(name, &mut sources.iter().map(|source| source.id));
                let advice = words::suggest(nearest, "Name one of the rooms.");
                let message = format!("The start room is \"{name}\", but there is no such room. {advice}");
                Diagnostic::error(Code::UnknownRoom, message, &[]).at("/startRoom".into())
            }
            None => {
                let message =
                    format!("No start room is named, so the player starts in \"{first}\". Set \"startRoom\".");
                Diagnostic::warning(Code::NoStartRoom, message, &[first]).at(sources[0].path(""))
            }
        });
        0
    })
}

/// The rooms breadth first from the start, then each group that cannot be reached from it.
fn visiting_order(graph: &Graph, start: usize, sources: &[Source], diagnostics: &mut Vec<Diagnostic>) -> Vec<usize> {
    let mut order = graph.groups(&mut std::iter::once(start)).concat();
    if order.len() < sources.len() {
        let mut by_id: Vec<_> = (0..sources.len()).collect();
        sort::by(&mut by_id, &|a, b| sources[a].id.cmp(sources[b].id));
        for group in graph.groups(&mut std::iter::once(start).chain(by_id)).into_iter().skip(1) {
            let ids: Vec<_> = group.iter().map(|&room| sources[room].id).collect();
            diagnostics.push(Diagnostic::unreachable(sources[start].id, &ids).at(sources[group[0]].path("")));
            order.extend(group);
        }
    }
    order
}

fn keys<'a>(scenario: &Scenario, sources: impl Iterator<Item = Source<'a>>) -> Vec<Key> {
    let mut keys: Vec<_> = scenario.start_items_in_inventory.keys_in(None).collect();
    for Source { id, room, .. } in sources {
        keys.extend(room.objects.keys_in(Some(id)).chain(room.npcs.keys_in(Some(id))));
    }
    keys.dedup();
    keys
}

/// The text that a room's keys and content repeat.
fn repeated_bytes(Source { id, room, .. }: Source) -> u64 {
    key_bytes(&room.objects, id) + key_bytes(&room.npcs, id) + id.len() as u64 * room.content.specs.len() as u64
}

fn key_bytes(items: &items::Items, room: &str) -> u64 {
    let lock_bytes = |lock: &Container| {
        Lock { locked: true, lock_type: lock.lock_type.as_deref(), requires: lock.requires.as_ref() }.bytes()
    };
    limits::total(items.keys().map(|(_, locks)| room.len() as u64 + locks.map(lock_bytes).sum::<u64>()))
}

fn furnishings(sources: &[Source], order: &[usize], diagnostics: &mut Vec<Diagnostic>) -> Vec<Furnishing> {
    let mut furnishings = Vec::new();
    for (room, &at) in order.iter().enumerate().filter(|&(_, &at)| !sources[at].room.content.specs.is_empty()) {
        let (id, path, listed) = (sources[at].id, sources[at].path(""), &sources[at].room.content);
        for index in &listed.unclear {
            let message = format!(
                "Part of the place of content {index} of \"{id}\" is ignored. \
                 Give \"wall\" as a side, \"at\" as a number, and \"offset\" as whole tiles {{ x, y }}."
            );
            let warning = Diagnostic::warning(Code::ContentMisplaced, message, &[id]);
            diagnostics.push(warning.at(format!("{path}/content/{index}")));
        }
        furnishings.push(Furnishing { room, path, specs: listed.specs.clone() });
    }
    furnishings
}
