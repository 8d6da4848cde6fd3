//! Checks a config, and makes the context that the first pass begins with.

use crate::model::{CorridorKind, Chamber, Context, Passage, DungeonSettings, TileMap};
use crate::input::{DungeonConfig, EdgeSpec, RoomSpec, Rooms};
use super::settings::{refusal, within};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Point, Size};
use crate::base::union_find::{UnionFind};
use crate::base::random::{Random};
use crate::base::{limits, words};
use rustc_hash::FxHashMap;

pub(super) fn resolve(config: &DungeonConfig) -> Result<Context, Error> {
    let settings = DungeonSettings::of(config)?;
    let mut context = Context {
        settings,
        map: TileMap::solid(Size::default(), limits::check_tile_size(config.tile_size)?, Point::default())?,
        rooms: Vec::new(),
        edges: Vec::new(),
        content: Vec::new(),
        diagnostics: Vec::new(),
        specs: Vec::new(),
        doorways: Vec::new(),
        random: Random::new(settings.seed),
    };
    match &config.rooms {
        Rooms::Graph(specs) => read_graph(specs, &config.edges, &mut context)?,
        Rooms::Count(_) if config.edges.is_empty() => {}
        Rooms::Count(_) => {
            return Err(refusal(Code::InvalidInput, "/edges", "Edges need a list of rooms, not a count.".into()));
        }
    }
    Ok(context)
}

fn read_graph(specs: &[RoomSpec], edges: &[EdgeSpec], context: &mut Context) -> Result<(), Error> {
    let mut index = FxHashMap::default();
    for (at, spec) in specs.iter().enumerate() {
        let mut found = Vec::from_iter(check_room(spec, at, context.settings.min_room_size)?);
        if *index.entry(spec.id.as_str()).or_insert(at) != at {
            found.push(Diagnostic::duplicate_room(&spec.id));
        }
        context.diagnostics.extend(found.into_iter().map(|error| error.at(format!("/rooms/{at}"))));
    }
    let mut groups = UnionFind::new(specs.len());
    for (at, edge) in edges.iter().enumerate() {
        let guess = context.diagnostics.len() < words::MOST_GUESSES;
        match read_edge(edge, &index, if guess { specs } else { &[] }) {
            Ok(passage) => {
                groups.join(passage.from, passage.to);
                context.edges.push(passage);
            }
            Err(error) => context.diagnostics.push(error.at(format!("/edges/{at}"))),
        }
    }
    context.rooms = specs.iter().map(|spec| Chamber { id: spec.id.clone(), ..Chamber::default() }).collect();
    // An elbow also connects the rooms that it passes through, which is not known until it is laid.
    if context.settings.corridors != CorridorKind::Elbow || specs.iter().any(|spec| spec.x.is_none()) {
        context.diagnostics.extend(check_reached(&context.rooms, &mut groups));
    }
    context.specs = specs.to_vec();
    Ok(())
}

pub(super) fn check_reached(rooms: &[Chamber], groups: &mut UnionFind) -> Option<Diagnostic> {
    let cut_off: Vec<_> =
        (0..rooms.len()).filter(|&room| groups.of(room) != groups.of(0)).map(|room| &*rooms[room].id).collect();
    (!cut_off.is_empty()).then(|| Diagnostic::unreachable(&rooms[0].id, &cut_off).at("/edges".into()))
}

fn check_room(
    &RoomSpec { ref id, x, y, width, height, .. }: &RoomSpec,
    at: usize,
    least: i32,
) -> Result<Option<Diagnostic>, Error> {
    // Row and column 0 are needed for the walls.
    let fields = [
        ("x", x, limits::MAP_SIDE),
        ("y", y, limits::MAP_SIDE),
        ("width", width, limits::ROOM_SIDE),
        ("height", height, limits::ROOM_SIDE),
    ];
    for (name, value, most) in fields.into_iter().filter(|(_, value, _)| value.is_some()) {
        within(&format!("/rooms/{at}/{name}"), value, 1, most)?;
    }
    if x.is_some() != y.is_some() {
        return Err(refusal(
            Code::InvalidInput,
            &format!("/rooms/{at}"),
            format!("\"{id}\" needs both x and y, or neither."),
        ));
    }
    Ok([width, height].into_iter().flatten().find(|&side| side < least).map(|side| {
        let message = format!("\"{id}\" is {side} tiles across, under the minRoomSize of {least}. Change either.");
        Diagnostic::error(Code::RoomTooSmall, message, &[id])
    }))
}

fn read_edge(edge: &EdgeSpec, index: &FxHashMap<&str, usize>, known: &[RoomSpec]) -> Result<Passage, Box<Diagnostic>> {
    let EdgeSpec { from, to, elbow, content } = edge;
    let find = |name: &str| {
        index.get(name).copied().ok_or_else(|| {
            let nearest = words::nearest(name, &mut known.iter().map(|spec| spec.id.as_str()));
            let advice = words::suggest(nearest, "Add that room, or remove the edge.");
            let message = format!("An edge joins \"{from}\" to \"{to}\", but there is no room \"{name}\". {advice}");
            Box::new(Diagnostic::error(Code::UnknownRoom, message, &[]))
        })
    };
    let passage = Passage { elbow: *elbow, content: content.clone(), ..Passage::new(find(from)?, find(to)?) };
    if from == to {
        let message = format!("An edge joins \"{from}\" to itself. Name another room, or remove the edge.");
        return Err(Box::new(Diagnostic::error(Code::SelfLink, message, &[from])));
    }
    Ok(passage)
}
