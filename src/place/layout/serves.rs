//! Which of the author's connections each piece of hallway carries.

use super::network::Network;
use crate::model::{Served, twin};
use tiny_sort::stable::sort;

/// A long fan-out repeats its connections in each piece that they pass. This is the limit on that, in bytes.
const MAX_REPEATED: usize = 16 << 20;

/// A list for each piece that is not a room.
pub(super) fn serves(network: &Network) -> Vec<Vec<Served>> {
    let (plan, rooms) = (network.plan, network.plan.rooms.len());
    // The piece before each piece of a fan-out, on the way from its hub.
    let (mut before, mut reached) = (vec![None; network.pieces.len()], Vec::from_iter(0..rooms));
    while let Some(piece) = reached.pop() {
        for other in
            network.ends_of(piece).filter(|&end| network.ends[end].port.is_none()).map(|end| network.beyond(end))
        {
            if other >= rooms && before[other].is_none() {
                before[other] = Some(piece);
                reached.push(other);
            }
        }
    }
    let (mut ports, mut repeated) = (vec![Vec::new(); network.pieces.len()], 0);
    for (mut piece, port) in network.ends.iter().filter_map(|end| Some((end.piece, end.port? & !1))) {
        ports[piece].push(port);
        while let Some(earlier) = before[piece].filter(|&earlier| earlier >= rooms && repeated < MAX_REPEATED) {
            repeated += size_of::<[u64; 4]>() + plan.id(port).len() + plan.id(twin(port)).len();
            piece = earlier;
            ports[piece].push(port);
        }
    }
    let list = |mut ports: Vec<usize>| {
        sort(&mut ports);
        ports.dedup();
        ports.into_iter().map(|port| Served { from: plan.id(port).into(), to: plan.id(twin(port)).into() }).collect()
    };
    ports.drain(rooms..).map(list).collect()
}
