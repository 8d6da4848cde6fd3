//! Tells the author what hallways were added, and where they join rooms that the scenario does not.

use super::halls;
use super::network::{End, Network};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::words;
use crate::mission::bypass::{self, Bypass, Way};
use crate::model::{DoorRules, twin};
use tiny_sort::stable::sort;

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
        let search =
            bypass.get_or_insert_with(|| Bypass::new(&ways(&Network::new(plan)), &ways(network), network.pieces.len()));
        let (severity, verdict) = bypass::verdict(search.among(&rooms), |room| &plan.rooms[room].id);
        diagnostics.push(Diagnostic::new(severity, Code::HallwaysCross, format!("{message}{verdict} {cure}."), &ids));
    }
}

fn ways<'a>(network: &Network<'a>) -> Vec<Way<'a>> {
    let (mut ways, links) = (Vec::new(), halls::Links::new(network));
    for (end, &End { piece: from, port, .. }) in network.ends.iter().enumerate() {
        let (to, rules, graph) = (network.beyond(end), halls::rules(network, end), &network.plan.graph);
        let way = Way {
            from,
            to,
            rules,
            connection: port.unwrap_or(0) / 2,
            into: port.map_or(to, |port| graph.beyond(port)),
        };
        ways.push(way);
        // Where the two ends of a hallway unlock as one, the key of either lets out whoever comes in at a crossing.
        if let Some(port) = port.filter(|_| network.pieces[from].owner.is_none() && links.of(network, end).is_some()) {
            let back = network.plan.rules(twin(port));
            let rules = DoorRules { lock: back.lock, ..rules };
            ways.extend(back.lock.locked.then_some(Way { rules, into: graph[port].room, ..way }));
        }
    }
    ways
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
        sort(&mut hallway.rooms);
        hallways.push(hallway);
    }
    hallways
}
