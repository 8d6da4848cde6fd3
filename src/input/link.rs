//! Turns what each room says about its neighbours into connections with two ends.

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::geometry::Side;
use crate::base::words;
use crate::model::{BlueprintRoom, Connection, Freedom, Port, Sides};
use rustc_hash::FxHashMap;
use tiny_sort::stable::sort_by_key;

/// What stands for a side that is left to the solver.
pub(super) const ANY: &str = "any";

/// Something in a room that a diagnostic can point to.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Room,
    Connection(Option<Side>, &'a str),
    Door(usize),
}

impl Place<'_> {
    /// Where it is in a list of rooms.
    pub fn path_in_list(self, room: usize) -> String {
        match self {
            Place::Room => format!("/{room}"),
            Place::Connection(side, _) => format!("/{room}/connections/{}", side.map_or(ANY, Side::name)),
            Place::Door(index) => format!("/{room}/doors/{index}"),
        }
    }
}

/// One room's word that another lies beyond one of its walls.
struct Claim {
    port: Port,
    other: usize,
    answer: Option<usize>,
}

struct Linker<'a> {
    rooms: &'a [BlueprintRoom],
    path: &'a dyn Fn(usize, Place) -> String,
    diagnostics: &'a mut Vec<Diagnostic>,
    index: FxHashMap<&'a str, usize>,
    claims: Vec<Claim>,
    claim_at: FxHashMap<(usize, Side, usize), usize>,
    wall_lengths: Vec<[usize; 4]>,
    guesses: usize,
}

/// Joins the rooms, and reports what does not add up. `sideless` has the neighbours that each room gives no side, and
/// `path` says where something in a room was written.
pub(super) fn link<'a>(
    rooms: &[BlueprintRoom],
    neighbours: impl Iterator<Item = &'a Sides<Vec<String>>>,
    sideless: &[Vec<String>],
    path: &dyn Fn(usize, Place) -> String,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Connection> {
    let mut linker = Linker {
        rooms,
        path,
        diagnostics,
        index: FxHashMap::with_capacity_and_hasher(rooms.len(), Default::default()),
        claims: Vec::with_capacity(3 * rooms.len()),
        claim_at: FxHashMap::with_capacity_and_hasher(3 * rooms.len(), Default::default()),
        wall_lengths: vec![[0; 4]; rooms.len()],
        guesses: 0,
    };
    linker.index_rooms();
    linker.read_claims(neighbours);
    linker.read_sideless_claims(sideless);
    linker.pair_facing_claims();
    linker.pair_the_rest();
    linker.attach_door_settings();
    let pairs = linker.claims.iter().enumerate().filter_map(|(at, claim)| {
        claim.answer.filter(|&answer| answer > at).map(|answer| [claim.port, linker.claims[answer].port])
    });
    pairs.map(|ports| Connection::new(ports.map(|port| port.on(Some(port.side))))).collect()
}

impl Linker<'_> {
    fn report(&mut self, diagnostic: Diagnostic, room: usize, place: Place) {
        self.diagnostics.push(diagnostic.at((self.path)(room, place)));
    }

    fn index_rooms(&mut self) {
        for (at, BlueprintRoom { id, .. }) in self.rooms.iter().enumerate() {
            if *self.index.entry(id).or_insert(at) != at {
                self.report(Diagnostic::duplicate_room(id), at, Place::Room);
            }
        }
    }

    fn read_claims<'a>(&mut self, neighbours: impl Iterator<Item = &'a Sides<Vec<String>>>) {
        for (at, walls) in neighbours.enumerate() {
            for side in Side::ALL {
                for name in walls[side].iter().flatten() {
                    if let Some(other) = self.neighbour(at, Some(side), name) {
                        self.add_claim(at, side, other, true, Freedom::None);
                    }
                }
            }
        }
    }

    /// Such a claim faces the other room's, or else takes its side from an entry of `doors`, or else is free.
    fn read_sideless_claims(&mut self, sideless: &[Vec<String>]) {
        let rooms = self.rooms;
        let mut by_id: Vec<_> = (0..sideless.len()).filter(|&room| !sideless[room].is_empty()).collect();
        sort_by_key(&mut by_id, |&room| &rooms[room].id);
        let mut directed = FxHashMap::default();
        for (at, room) in rooms.iter().enumerate().filter(|_| !by_id.is_empty()) {
            for door in &room.doors {
                if let (Some(side), Some(&other)) = (door.direction, self.index.get(&*door.connected_room)) {
                    directed.insert((at, side, other), at);
                    directed.insert((other, side.opposite(), at), at);
                }
            }
        }
        for (room, name) in by_id.into_iter().flat_map(|room| sideless[room].iter().map(move |name| (room, name))) {
            let Some(other) = self.neighbour(room, None, name) else { continue };
            let (side, freedom) = match self.claim_between(other, room).map(|claim| self.claims[claim].port) {
                Some(Port { side, freedom: Freedom::Wall, .. }) => (side.opposite(), Freedom::Wall),
                Some(Port { side, .. }) => (side.opposite(), Freedom::Rank),
                None => match Side::ALL.into_iter().find(|&side| directed.contains_key(&(room, side, other))) {
                    Some(side) => (side, Freedom::Rank),
                    None => (Side::North, Freedom::Wall),
                },
            };
            self.add_claim(room, side, other, false, freedom);
        }
    }

    fn claim_between(&self, room: usize, other: usize) -> Option<usize> {
        Side::ALL.into_iter().find_map(|side| self.claim_at.get(&(room, side, other)).copied())
    }

    /// The room that a name in `room`'s connections stands for, unless something is wrong with it, which is reported.
    fn neighbour(&mut self, room: usize, side: Option<Side>, name: &str) -> Option<usize> {
        let (id, place) = (&self.rooms[room].id, || place_of(side));
        let is_listed = |other| match side {
            Some(side) => self.claim_at.contains_key(&(room, side, other)),
            None => self.claim_between(room, other).is_some(),
        };
        let diagnostic = match self.index.get(name) {
            None => {
                self.guesses += 1;
                let known = if self.guesses <= words::MOST_GUESSES { self.rooms } else { &[] };
                let nearest = words::nearest(name, known.iter().map(|room| &*room.id).filter(|other| other != id));
                let advice = words::suggest(nearest, "Add that room, or remove the connection.");
                let message = format!("\"{id}\" has \"{name}\" {}, but there is no such room. {advice}", place());
                Diagnostic::error(Code::UnknownRoom, message, &[id])
            }
            Some(_) if name == id => {
                let message = format!("\"{id}\" has itself {}. Name another room, or remove the connection.", place());
                Diagnostic::error(Code::SelfLink, message, &[id])
            }
            Some(&other) if is_listed(other) => {
                let message = format!("\"{id}\" lists \"{name}\" twice {}, and gets one door. Remove one.", place());
                Diagnostic::warning(Code::DuplicateLink, message, &[id, name])
            }
            Some(&other) => return Some(other),
        };
        self.report(diagnostic, room, Place::Connection(side, name));
        None
    }

    fn add_claim(&mut self, room: usize, side: Side, other: usize, listed: bool, freedom: Freedom) -> usize {
        let length = &mut self.wall_lengths[room][side as usize];
        self.claims.push(Claim {
            port: Port { room, side, rank: *length, listed, setting: None, freedom },
            other,
            answer: None,
        });
        *length += 1;
        self.claim_at.insert((room, side, other), self.claims.len() - 1);
        self.claims.len() - 1
    }

    fn pair_facing_claims(&mut self) {
        for claim in &mut self.claims {
            claim.answer = self.claim_at.get(&(claim.other, claim.port.side.opposite(), claim.port.room)).copied();
        }
    }

    /// Goes in order of room id, so that the order in which rooms were written decides nothing.
    fn pair_the_rest(&mut self) {
        let rooms = self.rooms;
        let mut rest: Vec<_> = (0..self.claims.len()).filter(|&at| self.claims[at].answer.is_none()).collect();
        sort_by_key(&mut rest, |&at| &rooms[self.claims[at].port.room].id);
        for at in rest {
            let Claim { port: Port { room, side, freedom, .. }, other, answer: None } = self.claims[at] else {
                continue;
            };
            let (id, name, facing) = (&rooms[room].id, &rooms[other].id, side.opposite());
            let own_side = (freedom == Freedom::None).then_some(side);
            let mut answers = Side::ALL.iter().filter_map(|&side| self.claim_at.get(&(other, side, room)).copied());
            let (answer, code, message) = match answers.find(|&answer| self.claims[answer].answer.is_none()) {
                Some(answer) => {
                    let written = self.claims[answer].port.side;
                    let message = format!(
                        "\"{id}\" has \"{name}\" to its {side}, but \"{name}\" has \"{id}\" to its {written}. \
                         No one door can join sides that do not face each other."
                    );
                    (answer, Code::SidesDisagree, message)
                }
                None => {
                    let (here, there) = (place_of(own_side), own_side.map_or("connections", |_| facing.name()));
                    let message = format!(
                        "\"{id}\" has \"{name}\" {here}, but \"{name}\" does not list \"{id}\". \
                         The door works both ways; add \"{id}\" to the {there} of \"{name}\" to say so."
                    );
                    (self.add_claim(other, facing, room, false, freedom), Code::OneWayLink, message)
                }
            };
            (self.claims[at].answer, self.claims[answer].answer) = (Some(answer), Some(at));
            self.report(Diagnostic::warning(code, message, &[id, name]), room, Place::Connection(own_side, name));
        }
    }

    fn attach_door_settings(&mut self) {
        for (at, room) in self.rooms.iter().enumerate() {
            for (index, setting) in room.doors.iter().enumerate() {
                let (id, name) = (&room.id, &setting.connected_room);
                let mut used = false;
                for side in Side::ALL.into_iter().filter(|&side| setting.direction.is_none_or(|only| only == side)) {
                    if let Some(&claim) = self.index.get(&**name).and_then(|&to| self.claim_at.get(&(at, side, to))) {
                        used |= *self.claims[claim].port.setting.get_or_insert(index) == index;
                    }
                }
                if !used {
                    let way = setting.direction.map_or(String::new(), |side| format!("{side} "));
                    let message = format!(
                        "\"{id}\" describes a {way}door to \"{name}\" that it does not have, or describes it twice. \
                         Correct or remove this entry of \"doors\"."
                    );
                    self.report(Diagnostic::warning(Code::UnknownDoor, message, &[id]), at, Place::Door(index));
                }
            }
        }
    }
}

fn place_of(side: Option<Side>) -> String {
    side.map_or_else(|| "among its connections".into(), |side| format!("to its {side}"))
}
