//! Turns the pieces of a drawing into rooms: names them, and puts each lock on the right door.
//!
//! A connection's lock goes on the door at which its hallway ends. A fan-out counts as part of its hub, so that neighbours
//! who can now pass the hub by meet the same locks as if they had gone through it.

use super::network::{End, EndId, Network};
use crate::model::{BlueprintRoom, DoorSetting, Graph, HasLock, Lock, Port, twin};
use rustc_hash::FxHashMap;

/// Every piece as a room with its `doors`, and the graph that joins them.
pub(super) fn rooms(network: &Network) -> (Vec<BlueprintRoom>, Graph) {
    let mut rooms = network.plan.rooms.to_vec();
    rooms.extend(names(network).into_iter().map(|id| BlueprintRoom {
        id,
        generated: true,
        ..BlueprintRoom::default()
    }));
    let mut ports = vec![None; network.ends.len()];
    for (piece, walls) in network.pieces.iter().map(|piece| &piece.walls).enumerate() {
        let mut doors = Vec::new();
        for wall in walls {
            // An end that its room did not list still goes last for spacing.
            let is_listed = |&end: &EndId| {
                !network.is_room(piece) || network.ends[end].port.is_none_or(|port| network.plan.graph[port].listed)
            };
            let (mut ends, unlisted): (Vec<_>, Vec<_>) = wall.iter().copied().partition(is_listed);
            ends.extend(unlisted);
            ends.retain(|&end| !is_spare(network, end));
            for (rank, end) in ends.into_iter().enumerate() {
                let setting = setting(network, end, &rooms[network.beyond(end)]);
                let index = setting.is_some().then_some(doors.len());
                ports[end] =
                    Some(Port { room: piece, side: network.ends[end].side, rank, listed: true, setting: index });
                doors.extend(setting);
            }
        }
        rooms[piece].doors = doors;
    }
    let everyone: Vec<_> = (0..rooms.len()).collect();
    (rooms, Graph::new(everyone.len(), ports.into_iter().flatten().collect()).select(&everyone))
}

/// Connections that cross may pass between the same two pieces, and one door serves them all.
fn is_spare(network: &Network, end: EndId) -> bool {
    let may_be = network.is_crossing(network.ends[end].piece) && network.is_crossing(network.beyond(end));
    may_be
        && network.wall_of(end).iter().any(|&other| other / 2 < end / 2 && network.beyond(other) == network.beyond(end))
}

/// What a room must say about a door that is not as it would be anyway.
fn setting(network: &Network, end: EndId, into: &BlueprintRoom) -> Option<DoorSetting> {
    let (End { side, slot, .. }, lock) = (network.ends[end], lock(network, end));
    let setting =
        DoorSetting { connected_room: into.id.clone(), direction: Some(side), slot, ..DoorSetting::default() };
    if lock == into.lock() {
        return slot.map(|_| setting);
    }
    Some(setting.with_lock(lock))
}

/// The lock that meets someone who leaves by an end.
pub(super) fn lock<'a>(network: &Network<'a>, end: EndId) -> Lock<'a> {
    let (plan, here, there) = (network.plan, network.ends[end].piece, network.beyond(end));
    let owner = |piece: usize| network.pieces[piece].owner;
    match network.ends[end].port {
        Some(port) if owner(there) == Some(plan.graph.beyond(port)) && owner(here) != owner(there) => plan.lock(port),
        None if network.is_room(there) => lock_of_hub(network, twin(end)),
        _ => Lock::default(),
    }
}

/// The door from a fan-out into its hub keeps a lock that all who come that way have already met.
fn lock_of_hub<'a>(network: &Network<'a>, trunk: EndId) -> Lock<'a> {
    let (mut ends, mut locks) = (vec![trunk], Vec::new());
    while let Some(end) = ends.pop() {
        match network.ends[end].port {
            Some(port) => locks.push(network.plan.lock(twin(port))),
            None => ends.extend(network.ends_of(network.beyond(end)).filter(|&onward| onward != twin(end))),
        }
    }
    locks.dedup();
    if let [shared] = locks[..] { shared } else { Lock::default() }
}

/// `lobby_lab_hall` joins two rooms and `lobby_hall` fans out from one. Further pieces are numbered.
fn names(network: &Network) -> Vec<String> {
    let plan = network.plan;
    let mut uses: FxHashMap<String, usize> = plan.rooms.iter().map(|room| (room.id.clone(), 1)).collect();
    let name = |piece: usize| {
        let ends = || network.ends_of(piece).map(|end| network.ends[end]);
        let port = ends().find_map(|end| end.port).map(|port| port & !1);
        let stem = match (network.pieces[piece].owner, port) {
            (None, Some(port)) => format!("{}_{}_hall", plan.id(port), plan.id(twin(port))),
            (hub, _) => format!("{}_hall", plan.rooms[hub.unwrap_or_default()].id),
        };
        loop {
            let count = uses.entry(stem.clone()).or_default();
            *count += 1;
            let name = if *count == 1 { return stem } else { format!("{stem}_{count}") };
            if !uses.contains_key(&name) {
                return name;
            }
        }
    };
    (plan.rooms.len()..network.pieces.len()).map(name).collect()
}
