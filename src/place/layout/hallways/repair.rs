//! Chooses the piece of hallway that is most likely to get the search out of a conflict, and puts it in.

use crate::base::geometry::{Axis, Side, Tile};
use crate::base::random::Random;
use crate::model::twin;
use crate::place::layout::network::{End, EndId, HALL, Network};
use crate::place::layout::search::{Cause, Search};

/// How many times a join may be split, so that a hallway does not wander.
const MAX_SPLITS: u8 = 3;
/// Longer than any level, and safe to add to.
const MAX_LIMIT: i32 = 1 << 28;

#[derive(Clone, Copy, PartialEq)]
enum Repair {
    /// A piece that leads straight on. It lets rooms draw apart, and takes less of a wall than a room does.
    Straight(EndId),
    /// A piece that lies along the wall. It lets rooms slide past each other.
    Sideways(EndId),
    /// One piece between a wall and all its neighbours.
    FanOut(usize, Side),
    /// Leaves the join to the router.
    Route(EndId),
    /// Lets a piece be longer.
    Extend(usize),
}

pub(super) struct HallwayInserter<'a> {
    pins: &'a [Option<Tile>],
    /// Whether a conflict with pins goes to the router before anything else is tried.
    routes_first: bool,
    /// How long a piece may be until a conflict extends it.
    limit: Option<i32>,
    conflicts: usize,
    /// By join.
    splits: Vec<u8>,
    /// By the author's port: whether it goes through a fan-out.
    fanned: Vec<bool>,
}

impl<'a> HallwayInserter<'a> {
    pub fn new(
        network: &Network,
        pins: &'a [Option<Tile>],
        routes_first: bool,
        limit: Option<i32>,
    ) -> HallwayInserter<'a> {
        let mut fanned = vec![false; network.plan.graph.ports.len()];
        for &End { piece, port, .. } in &network.ends {
            if let Some(port) = port.filter(|_| !network.is_room(piece) && network.pieces[piece].owner.is_some()) {
                fanned[port] = true;
            }
        }
        // The doors of a landing stay as they are.
        let is_landing = |piece| network.ends_of(piece).any(|end| network.ends[end].unrouted);
        let is_fixed = |pair: &[End]| pair.iter().any(|end| !network.is_room(end.piece) && is_landing(end.piece));
        let splits = network.ends.chunks(2).map(|pair| if is_fixed(pair) { u8::MAX } else { 0 }).collect();
        HallwayInserter { pins, routes_first, limit, conflicts: 0, splits, fanned }
    }

    /// Returns false if nothing can be done about these causes.
    pub fn resolve_conflict(&mut self, search: &mut Search, causes: &[Cause], random: &mut Random) -> bool {
        let Some(repair) = self.choose(search, causes, random) else { return false };
        self.conflicts += 1;
        self.make(repair, search);
        true
    }

    pub fn insert_straight(&mut self, end: EndId, search: &mut Search) {
        self.make(Repair::Straight(end & !1), search);
    }

    /// Gives each new piece its first limit.
    pub fn limit_new_pieces(&self, search: &mut Search) {
        for piece in search.network.plan.rooms.len()..search.network.pieces.len() {
            if let (Some(limit), None) = (self.limit, search.limit_of(piece)) {
                search.limit(piece, limit);
            }
        }
    }

    fn make(&mut self, repair: Repair, search: &mut Search) {
        let (ends, splits) = match repair {
            Repair::Extend(piece) => {
                let limit = search.limit_of(piece).unwrap_or(0);
                search.limit(piece, limit + limit / 5 * hundreds(&search.network) as i32);
                return;
            }
            Repair::Straight(end) | Repair::Sideways(end) => (vec![end], self.splits[end / 2] + 1),
            Repair::FanOut(room, side) => (search.network.pieces[room].walls[side as usize].to_vec(), 0),
            Repair::Route(end) => (vec![end], u8::MAX),
        };
        if let Repair::FanOut(..) = repair {
            ends.iter().filter_map(|&end| search.network.ends[end].port).for_each(|port| self.fanned[port] = true);
        } else {
            self.splits[ends[0] / 2] = splits;
        }
        ends.iter().for_each(|&end| _ = search.set_ajar(end, false));
        search.edit(&ends, |network| apply(repair, network));
        self.limit_new_pieces(search);
        self.splits.resize(search.network.ends.len() / 2, splits);
    }

    /// Each cause votes for the repairs that would relax it.
    fn choose(&self, search: &Search, causes: &[Cause], random: &mut Random) -> Option<Repair> {
        const MAX_VOTERS: usize = 400;
        let has_pins = causes.iter().any(|cause| matches!(cause, Cause::Pin(_)));
        let mut tally: Vec<(Repair, usize)> = Vec::new();
        for &cause in causes.iter().take(MAX_VOTERS) {
            for (repair, votes) in self.votes(search, cause, has_pins).into_iter().filter(|&(_, votes)| votes > 0) {
                match tally.iter_mut().find(|(known, _)| *known == repair) {
                    Some((_, total)) => *total += votes,
                    None => tally.push((repair, votes)),
                }
            }
        }
        let scores: Vec<_> = tally.iter().map(|&(_, votes)| votes * (8 + random.below(16))).collect();
        (0..tally.len()).max_by_key(|&at| scores[at]).map(|at| tally[at].0)
    }

    fn votes(&self, search: &Search, cause: Cause, has_pins: bool) -> Vec<(Repair, usize)> {
        let network = &search.network;
        // A join is named by its even end, so that the votes of both ends add up.
        let part = |end: EndId, stretch: Axis, votes: usize| {
            let End { piece, side, .. } = network.ends[end];
            let can_already =
                [piece, network.beyond(end)].iter().any(|&at| network.pieces[at].stretch == Some(stretch));
            let repair = if stretch == side.across() { Repair::Straight(end & !1) } else { Repair::Sideways(end & !1) };
            // One more piece in a hallway costs less than one more hallway.
            let votes = if network.is_door(end) || self.limit.is_none() { votes } else { votes * 6 };
            (repair, if can_already || self.splits[end / 2] >= MAX_SPLITS { 0 } else { votes })
        };
        let leave_to_router = |end: EndId| {
            let weight = if self.routes_first { 1_000 } else { 1 };
            let votes = if joins_pins(network, self.pins, end) { 100_000 } else { weight };
            let can = has_pins && self.splits[end / 2] != u8::MAX && network.ends[end].port.is_some();
            (Repair::Route(end & !1), if can { votes } else { 0 })
        };
        let narrow = |end: EndId| {
            let (side, there) = (network.ends[end].side, network.beyond(end));
            let is_wide = network.min_size(there)[side.along()] > HALL[side.along()];
            part(
                end,
                side.across(),
                if is_wide || network.pieces[there].stretch == Some(side.along()) { 50 } else { 0 },
            )
        };
        match cause {
            Cause::Abut(end) => vec![part(end, network.ends[end].side.across(), 100), leave_to_router(end)],
            Cause::Face(end) => {
                // A piece along a shared wall has little space to do any good.
                let is_shared = network.wall_of(end).len() + network.wall_of(twin(end)).len() > 2;
                let votes = if is_shared && self.limit.is_none() { 20 } else { 70 };
                vec![part(end, network.ends[end].side.along(), votes), leave_to_router(end)]
            }
            Cause::Order(first, second) => {
                let End { piece, side, .. } = network.ends[first];
                let fan_out = (Repair::FanOut(piece, side), if self.may_fan_out(network, first) { 40 } else { 0 });
                vec![narrow(first), narrow(second), fan_out]
            }
            Cause::Beyond(end) => vec![leave_to_router(end)],
            Cause::Length(piece) => {
                // The longer it is, the more is tried first. The more conflicts there have been, the less.
                let (Some(first), Some(limit @ ..MAX_LIMIT)) = (self.limit, search.limit_of(piece)) else {
                    return Vec::new();
                };
                let haste = hundreds(network).pow(2) + (2 * self.conflicts / network.plan.rooms.len()).min(30).pow(2);
                vec![(Repair::Extend(piece), 1 + 200 * haste * first as usize / limit as usize)]
            }
            Cause::Pin(_) | Cause::Apart(..) => Vec::new(),
        }
    }

    /// A fan-out lets neighbours pass the room by, so the search never puts one in front of a lock or a chosen slot.
    fn may_fan_out(&self, network: &Network, end: EndId) -> bool {
        let is_plain = |&End { port, slot, .. }: &End| {
            slot.is_none()
                && port.is_some_and(|port| !self.fanned[twin(port)] && !network.plan.rules(twin(port)).lock.locked)
        };
        network.is_room(network.ends[end].piece) && network.wall_of(end).iter().all(|&end| is_plain(&network.ends[end]))
    }
}

/// How many hundred rooms there are, from 1 to 5. Larger branches must draw further apart, so pieces grow sooner and by more.
fn hundreds(network: &Network) -> usize {
    (network.plan.rooms.len() / 100).clamp(1, 5)
}

fn apply(repair: Repair, network: &mut Network) {
    match repair {
        Repair::Straight(end) => lengthen(end, network),
        Repair::Sideways(end) => _ = network.insert(end, network.ends[end].side, Some(network.ends[end].side.along())),
        Repair::FanOut(room, side) => {
            _ = network.fan_out(room, side, 0..network.pieces[room].walls[side as usize].len())
        }
        Repair::Route(end) => leave_to_router(end, network),
        Repair::Extend(_) => {}
    }
}

pub(super) fn joins_pins(network: &Network, pins: &[Option<Tile>], end: EndId) -> bool {
    [end, twin(end)].iter().all(|&end| pins.get(network.ends[end].piece).is_some_and(Option::is_some))
}

pub(super) fn lengthen(end: EndId, network: &mut Network) {
    network.insert(end, network.ends[end].side, Some(network.ends[end].side.across()));
}

/// Puts a landing before each end of a join, and leaves the way between them open.
pub(super) fn leave_to_router(end: EndId, network: &mut Network) {
    let far = twin(network.insert(end, network.ends[end].side, None));
    let between = network.insert(far, network.ends[far].side, None);
    [between, twin(between)].into_iter().for_each(|end| network.ends[end].unrouted = true);
}
