//! Says why rooms cannot be fitted: at once where that can be proved, and otherwise with the rooms that failed most.

use super::forms::{Form, Needs};
use super::graph::FitGraph;
use super::site::Site;
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Side, Size};
use crate::base::words;
use crate::model::{CorridorKind, DoorWidth, DungeonSettings, Walls};
use crate::place::planar;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// The ids of those of some rooms that the author wrote.
fn named<'a>(ids: &'a [String], rooms: &[usize]) -> Vec<&'a str> {
    rooms.iter().filter_map(|&room| ids.get(room)).map(String::as_str).collect()
}

/// Finds a room for which no template has the doorways, or more rooms than their templates' limits allow.
pub(super) fn check_templates(site: &mut Site, ids: &[String]) -> Result<(), Error> {
    let mut users = FxHashMap::<_, u64>::default();
    for room in 0..site.graph.rooms.len() {
        let asked = &site.graph.rooms[room];
        let needs = Needs::of(&site.graph, room, 0, site.settings.door_width);
        let suits = |forms: Rc<[Rc<Form>]>| forms.iter().any(|form| form.meets(&needs));
        let largest = site.forms.least_side(&site.graph, room).max(site.settings.max_room_size);
        let [width, height] = asked.size.map(|side| side.unwrap_or(largest));
        let is_possible = match asked.shapes[..] {
            [] => !asked.is_corridor && suits(site.forms.of_size(Size { width, height })),
            _ => asked.shapes.iter().any(|&shape| suits(site.forms.of_shape(shape))),
        };
        if !is_possible {
            return Err(no_doorways(&site.graph, room, ids).into());
        }
        if !asked.shapes.is_empty() && asked.shapes.iter().all(|&shape| site.forms.shapes[shape].max < u32::MAX) {
            let count = users.entry(asked.shapes.clone()).or_default();
            *count += 1;
            check_max(site, &asked.shapes, *count, &named(ids, &[room]))?;
        }
    }
    Ok(())
}

pub(super) fn check_max(site: &Site, shapes: &[usize], rooms: u64, ids: &[&str]) -> Result<(), Error> {
    let allowed: u64 = shapes.iter().map(|&shape| u64::from(site.forms.shapes[shape].max)).sum();
    if shapes.is_empty() || rooms <= allowed {
        return Ok(());
    }
    let names = words::list(&Vec::from_iter(shapes.iter().map(|&shape| &*site.forms.shapes[shape].name)), "or");
    let message =
        format!("At least {rooms} rooms must be {names}, but \"max\" allows {allowed}. Raise it, or add a template.");
    Err(Diagnostic::error(Code::NoTemplate, message, ids).into())
}

/// Finds that every edge needs a corridor, and that none may be as long as it is wide.
pub(super) fn check_corridor_length(site: &Site) -> Result<(), Error> {
    let DungeonSettings { rooms, corridors, corridor_width, max_corridor_length, .. } = site.settings;
    let is_needed = corridors == CorridorKind::Routed && rooms > 1;
    let Some(most) = max_corridor_length.filter(|&most| is_needed && most < corridor_width) else { return Ok(()) };
    let message = format!(
        "A corridor is at least as long as the corridorWidth of {corridor_width}, but maxCorridorLength is {most}. \
         Change either, or set corridors to \"auto\"."
    );
    Err(Diagnostic::error(Code::NoLayout, message, &[]).at("/maxCorridorLength".into()).into())
}

/// Finds that no room of a grown dungeon can lead on to another.
pub(super) fn check_pool(site: &mut Site, shapes: &[usize]) -> Result<(), Error> {
    let DungeonSettings { rooms, door_width, max_room_size, .. } = site.settings;
    if matches!(door_width, DoorWidth::Tiles(tiles) if shapes.is_empty() && rooms > 1 && tiles > max_room_size) {
        let message = format!("The doorWidth is more than the maxRoomSize of {max_room_size}. Change either.");
        return Err(Diagnostic::error(Code::RoomTooSmall, message, &[]).at("/doorWidth".into()).into());
    }
    let doors = (rooms as usize - 1).min(2);
    let needs = Needs::any(doors, door_width);
    if shapes.is_empty() || shapes.iter().any(|&shape| site.forms.of_shape(shape).iter().any(|form| form.meets(&needs)))
    {
        return Ok(());
    }
    let message = format!(
        "To join the rooms, a template with no tags must have doorways for {doors} of this doorWidth. Mark more, or wider."
    );
    Err(Diagnostic::error(Code::NoTemplate, message, &[]).at("/templates".into()).into())
}

/// Finds an edge whose rooms have no doorways that could face each other, or whose side another edge contradicts.
pub(super) fn check_facing(site: &mut Site, ids: &[String]) -> Result<(), Error> {
    let mut sides = FxHashMap::default();
    for &edge in &site.graph.edges {
        let mut has_doorway = |room: usize, side: Side| {
            let mut forms = site.graph.rooms[room].shapes.iter().map(|&shape| site.forms.of_shape(shape));
            let fits = |form: &Rc<Form>| form.runs_on(side).iter().any(|run| edge.width.within(run).is_some());
            site.graph.rooms[room].shapes.is_empty() || forms.any(|forms| forms.iter().any(fits))
        };
        let [from, to] = edge.ends;
        let faces = |side: Side| {
            edge.side.is_none_or(|only| only == side) && has_doorway(from, side) && has_doorway(to, side.opposite())
        };
        let is_contradicted = edge
            .side_of(from.min(to))
            .is_some_and(|side| *sides.entry((from.min(to), from.max(to))).or_insert(side) == side.opposite());
        if is_contradicted || !Side::ALL.into_iter().any(faces) {
            let rooms = named(ids, &edge.ends);
            let cure = if is_contradicted {
                "Each is to be on the same side of the other. Change a side"
            } else {
                "Mark more, or let a template turn"
            };
            let message = format!("No doorways of {} face each other. {cure}.", words::list(&rooms, "and"));
            return Err(Diagnostic::error(Code::NoLayout, message, &rooms).into());
        }
    }
    Ok(())
}

fn no_doorways(graph: &FitGraph, room: usize, ids: &[String]) -> Diagnostic {
    let asked = &graph.rooms[room];
    let door = |&edge: &usize| {
        let side = graph.edges[edge].side_of(room).map_or(String::new(), |side| format!(" on the {side}"));
        match graph.edges[edge].width {
            DoorWidth::Tiles(tiles) => format!("{tiles} wide{side}"),
            DoorWidth::Marks => format!("a whole row of marks{side}"),
        }
    };
    let mut kinds: Vec<_> = asked.edges.iter().take(8).map(door).collect();
    kinds.dedup();
    let doors =
        format!("{} door{} ({})", asked.edges.len(), if asked.edges.len() == 1 { "" } else { "s" }, kinds.join(", "));
    if asked.is_corridor {
        let ends = named(ids, &Vec::from_iter(graph.neighbours(room)));
        let message = format!(
            "No template that is tagged \"corridor\" has the {doors} to join {}. Draw one.",
            words::list(&ends, "and")
        );
        return Diagnostic::error(Code::NoTemplate, message, &ends);
    }
    let id = &ids[room];
    let (code, message) = match asked.shapes.len() {
        0 => (
            Code::RoomTooSmall,
            format!("The walls of \"{id}\" are too short for its {doors}. Enlarge it, or remove an edge."),
        ),
        _ => (
            Code::NoTemplate,
            format!("No template of \"{id}\" has the doorways for its {doors}. Mark more, or remove an edge."),
        ),
    };
    Diagnostic::error(code, message, &[id]).at(format!("/rooms/{room}"))
}

pub(super) fn check_planar(graph: &FitGraph, ids: &[String]) -> Result<(), Error> {
    let edges: Vec<_> = graph.edges.iter().map(|edge| edge.ends).collect();
    let Some(rooms) = planar::rooms_that_cannot_lie_flat(graph.rooms.len(), &edges) else { return Ok(()) };
    let rooms = named(ids, &rooms);
    let message = format!(
        "The graph is not planar: the edges among {} would have to cross. Remove one.",
        words::list(&rooms, "and")
    );
    Err(Diagnostic::error(Code::NoLayout, message, &rooms).at("/edges".into()).into())
}

/// Rooms that are all of one size, with at most one doorway on each side and that always in one place, meet only as the
/// squares of a chessboard do. Then every cycle of shared doors is of even length.
pub(super) fn check_odd_cycle(site: &mut Site, ids: &[String]) -> Result<(), Error> {
    let widths: Vec<_> = site.graph.edges.iter().map(|edge| edge.width).collect();
    let (mut lattice, mut seen) = (FxHashMap::default(), FxHashSet::default());
    let mut is_constant = |what: Option<Side>, value: (i32, i32)| *lattice.entry(what).or_insert(value) == value;
    let mut is_on_lattice = |shape: usize| {
        site.forms.of_shape(shape).iter().map(|form| &form.silhouette).all(|silhouette| {
            let Size { width, height } = silhouette.size;
            let mut runs = silhouette.runs.iter().filter(|run| widths[0].within(run).is_some());
            is_constant(None, (width, height))
                && runs.all(|run| {
                    let (along, far) = (run.side.along(), Side::far(run.side.across()));
                    let is_at_edge =
                        run.rect.edge(run.side) == if run.side == far { silhouette.size[along.other()] } else { 0 };
                    is_at_edge
                        && widths[0].within(run) == Some(run.length())
                        && is_constant(Some(far), (run.rect.min[along], run.length()))
                })
        })
    };
    let mut rooms = site.graph.rooms.iter();
    let is_lattice = widths.first().is_some_and(|first| widths.iter().all(|width| width == first))
        && rooms.all(|room| {
            !room.shapes.is_empty() && room.shapes.iter().all(|&shape| !seen.insert(shape) || is_on_lattice(shape))
        });
    let Some(cycle) = is_lattice.then(|| site.graph.odd_cycle()).flatten() else { return Ok(()) };
    let rooms = named(ids, &cycle);
    let message = format!(
        "These templates meet only as the squares of a chessboard do, so the odd cycle {} cannot close. \
         Add a room to it, or allow corridors.",
        words::list(&rooms, "and")
    );
    Err(Diagnostic::error(Code::NoLayout, message, &rooms).at("/edges".into()).into())
}

/// Names the settings that may have kept a count of rooms from growing.
pub(super) fn cannot_grow(settings: &DungeonSettings, is_plain: bool) -> Error {
    let has_corridors = matches!(settings.corridors, CorridorKind::Routed | CorridorKind::Drawn);
    let cures = [
        (has_corridors && settings.max_corridor_length.is_some(), "raise maxCorridorLength"),
        (matches!(settings.door_width, DoorWidth::Tiles(2..)), "lower doorWidth"),
        (is_plain, "raise maxRoomSize"),
        (!is_plain, "add templates with more doorways"),
    ];
    let message =
        format!("No way was found to join {} of these rooms. To mend that, {}.", settings.rooms, any_of(&cures));
    Error::new(Code::OutOfSteps, message)
}

/// The cures that apply, as alternatives.
fn any_of(cures: &[(bool, &str)]) -> String {
    Vec::from_iter(cures.iter().filter_map(|&(applies, cure)| applies.then_some(cure))).join(", or ")
}

/// Names the shortest cycle through the room that failed most, or that room and its neighbours.
pub(super) fn gave_up(site: &Site, failures: &[u32], ids: &[String]) -> Error {
    let (graph, settings) = (&site.graph, site.settings);
    let worst = (0..failures.len()).max_by_key(|&room| failures[room]).unwrap_or(0);
    let cycle =
        graph.rooms[worst].edges.iter().take(16).filter_map(|&edge| graph.cycle_through(edge)).min_by_key(Vec::len);
    let what = if cycle.is_some() { "the cycle " } else { "" };
    let rooms = named(ids, &cycle.unwrap_or_else(|| std::iter::once(worst).chain(graph.neighbours(worst)).collect()));
    let cures = [
        (settings.width.or(settings.height).is_some(), "raise width or height"),
        (graph.rooms.iter().any(|room| room.pin.is_some()), "move or free a pinned room"),
        (settings.corridors == CorridorKind::None, "allow corridors"),
        (settings.max_corridor_length.is_some(), "raise maxCorridorLength"),
        (settings.walls == Walls::Separate, "let walls be shared"),
        (true, "add templates or door marks"),
    ];
    let message = format!(
        "No way was found to fit {what}{}. Remove an edge there, or {}.",
        words::list(&rooms, "and"),
        any_of(&cures)
    );
    Diagnostic::error(Code::OutOfSteps, message, &rooms).into()
}
