//! Tells the author what hallways were added, and where they join rooms that the scenario does not.

use super::bypass::Bypass;
use super::network::Network;
use crate::base::diagnostic::{Code, Diagnostic, Severity};
use crate::base::words;
use crate::model::twin;

pub(super) fn report(network: &Network, diagnostics: &mut Vec<Diagnostic>) {
    let plan = network.plan;
    for port in network.indirect_connections() {
        let (id, other, side) = (plan.id(port), plan.id(twin(port)), plan.graph[port].side);
        let message = format!("The way from \"{id}\" {side} to \"{other}\" is a hallway, as one door did not fit.");
        diagnostics.push(Diagnostic::info(Code::HallwayAdded, message, &[id, other]));
    }
    let mut bypass = None;
    for Hallway { rooms, crosses, .. } in hallways(network).into_iter().filter(|hall| hall.crosses || hall.has_two_hubs)
    {
        let ids: Vec<_> = rooms.iter().map(|&room| plan.rooms[room].id.as_str()).collect();
        let (cause, cure) = match crosses {
            true => ("connections cross", "Change a side or a list's order, or remove a connection"),
            false => ("walls that face each other are too short for a door to each neighbour", "Lengthen one"),
        };
        let message = format!("One hallway joins {}, because {cause}.", words::list(&ids, "and"));
        let (severity, verdict) = match bypass.get_or_insert_with(|| Bypass::new(network)).among(&rooms) {
            Ok(None) => (Severity::Warning, String::new()),
            Ok(Some(room)) => (Severity::Error, format!(" It leads round a lock to \"{}\".", plan.rooms[room].id)),
            Err(_) => (Severity::Error, " There are too many locks to decide whether it leads round one.".into()),
        };
        diagnostics.push(Diagnostic::new(severity, Code::HallwaysCross, format!("{message}{verdict} {cure}."), &ids));
    }
}

/// Pieces of hallway that are joined to each other.
#[derive(Default)]
struct Hallway {
    /// The rooms that it opens on.
    rooms: Vec<usize>,
    crosses: bool,
    has_two_hubs: bool,
}

fn hallways(network: &Network) -> Vec<Hallway> {
    // The hallway in which each piece was last seen.
    let mut seen = vec![None; network.pieces.len()];
    let mut hallways = Vec::new();
    for first in network.plan.rooms.len()..network.pieces.len() {
        let (mut hallway, mut hub) = (Hallway::default(), None);
        let mut todo = Vec::from_iter(seen[first].is_none().then_some(first));
        while let Some(piece) = todo.pop() {
            if seen[piece].replace(first) == Some(first) {
                continue;
            }
            if network.is_room(piece) {
                hallway.rooms.push(piece);
                continue;
            }
            let owner = network.pieces[piece].owner;
            hub = hub.or(owner);
            hallway.has_two_hubs |= owner.is_some() && owner != hub;
            hallway.crosses |= network.is_crossing(piece);
            todo.extend(network.ends_of(piece).map(|end| network.beyond(end)));
        }
        hallway.rooms.sort();
        hallways.push(hallway);
    }
    hallways
}
