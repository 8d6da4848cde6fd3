//! A map as a player meets it: rooms, exits, locks and keys, all by number.

use super::drops;
use crate::model::{ConnectionId, DoorRules, Lock, Map};
use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::Hash;
use std::ops::Range;
use tiny_sort::stable::sort_by_key;

pub(super) type ExitId = usize;

pub(super) struct Quest {
    pub start: usize,
    pub goal: Option<usize>,
    /// The rooms that must be entered if there is no goal: all but hallways.
    pub required: Vec<usize>,
    /// In order of the room that they lead from. The goal has none, as the level ends there.
    pub exits: Vec<Exit>,
    /// Where each room's run of `exits` begins.
    starts: Vec<ExitId>,
    /// Only those that open something, in order of item.
    pub keys: Vec<QuestKey>,
    /// The keys in each room, and last those that are held at the start.
    pub keys_in: Vec<Vec<usize>>,
    /// For each item, how many connections spend it.
    pub spenders: Vec<u32>,
    pub connections: usize,
    /// Whether a player can be worse off for not taking or opening something when it was at hand.
    pub order_matters: bool,
}

pub(super) struct Exit {
    pub from: usize,
    pub to: usize,
    pub connection: usize,
    pub lock: Option<ExitLock>,
    /// Whether there may be no way back.
    pub is_drop: bool,
    /// Whether it is free in this direction and locked in the other.
    pub locks_behind: bool,
    /// Its index among the map's doors, if it has a record.
    pub door: Option<usize>,
}

#[derive(PartialEq)]
pub(super) struct ExitLock {
    /// Any one of these opens it. `None` if it needs only knowledge, which the player is taken to have.
    pub items: Option<Vec<usize>>,
    pub consumes: bool,
}

pub(super) struct QuestKey {
    pub item: usize,
    /// For each container that needs an item, those that open it.
    pub behind: Vec<Vec<usize>>,
}

/// Numbers things in the order in which they are first seen.
fn number<T: Eq + Hash>(numbers: &mut FxHashMap<T, usize>, thing: T) -> usize {
    let next = numbers.len();
    *numbers.entry(thing).or_insert(next)
}

impl Quest {
    pub fn new<'a>(map: &'a Map) -> Quest {
        let rooms: FxHashMap<_, _> = map.rooms.iter().enumerate().rev().map(|(at, room)| (&*room.id, at)).collect();
        let goal = map.goal.as_deref().and_then(|id| rooms.get(id).copied());
        let (mut items, mut connections) = (FxHashMap::default(), FxHashMap::default());
        let mut items_of = |lock: Lock<'a>| Some(lock.items()?.into_iter().map(|id| number(&mut items, id)).collect());
        let mut exits = Vec::new();
        for (ids, connection, DoorRules { lock, barred, .. }, door) in ways(map, &rooms) {
            let [Some(&from), Some(&to)] = ids.map(|id| rooms.get(id)) else { continue };
            if !barred && Some(from) != goal {
                let lock = lock.locked.then(|| ExitLock { items: items_of(lock), consumes: lock.consumes });
                exits.push(Exit {
                    from,
                    to,
                    connection: number(&mut connections, connection),
                    lock,
                    is_drop: false,
                    locks_behind: false,
                    door,
                });
            }
        }
        sort_by_key(&mut exits, |exit| exit.from);
        let behind: Vec<_> =
            map.keys.iter().map(|key| key.behind.iter().filter_map(|it| items_of(it.lock())).collect()).collect();
        let (mut keys, mut keys_in) = (Vec::new(), vec![Vec::new(); map.rooms.len() + 1]);
        let mut listed: Vec<_> = map.keys.iter().zip(behind).collect();
        sort_by_key(&mut listed, |(key, _)| items.get(&*key.id));
        for (key, behind) in listed {
            let room = key.room.as_deref().map_or(Some(map.rooms.len()), |id| rooms.get(id).copied());
            if let (Some(&item), Some(room)) = (items.get(&*key.id), room.filter(|&room| Some(room) != goal)) {
                keys_in[room].push(keys.len());
                keys.push(QuestKey { item, behind });
            }
        }
        let mut quest = Quest {
            start: rooms.get(&*map.start).copied().unwrap_or(0),
            goal,
            required: (0..map.rooms.len()).filter(|&room| map.rooms[room].generated != Some(true)).collect(),
            starts: (0..=map.rooms.len()).map(|room| exits.partition_point(|exit| exit.from < room)).collect(),
            exits,
            keys,
            keys_in,
            spenders: vec![0; items.len()],
            connections: connections.len(),
            order_matters: false,
        };
        quest.count_spenders();
        drops::mark(&mut quest);
        quest.order_matters = quest.exits.iter().any(|exit| exit.is_drop) || quest.has_key_with_two_uses();
        quest
    }

    pub fn room_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn keys_of(&self, item: usize) -> Range<usize> {
        self.keys.partition_point(|key| key.item < item)..self.keys.partition_point(|key| key.item <= item)
    }

    pub fn exit_ids(&self, room: usize) -> Range<ExitId> {
        self.starts[room]..self.starts[room + 1]
    }

    pub fn exits_of(&self, room: usize) -> impl Iterator<Item = &Exit> {
        self.exits[self.exit_ids(room)].iter()
    }

    /// The connections that do not have one lock on one side and another on the other.
    pub fn with_one_lock(&self) -> FixedBitSet {
        let (mut connections, mut locks) = (FixedBitSet::with_capacity(self.connections), FxHashMap::default());
        connections.insert_range(..);
        for exit in self.exits.iter().filter(|exit| exit.lock.is_some()) {
            if *locks.entry(exit.connection).or_insert(&exit.lock) != &exit.lock {
                connections.remove(exit.connection);
            }
        }
        connections
    }

    /// Items that lie nowhere are not counted, so that a lockpick which the level lacks changes nothing.
    fn count_spenders(&mut self) {
        let existing: FxHashSet<_> = self.keys.iter().map(|key| key.item).collect();
        let uses = self.exits.iter().filter(|exit| exit.spends());
        let uses = uses.flat_map(|exit| exit.items().iter().map(|&item| (item, exit.connection)));
        let distinct: FxHashSet<_> = uses.filter(|(item, _)| existing.contains(item)).collect();
        distinct.into_iter().for_each(|(item, _)| self.spenders[item] += 1);
    }

    /// Whether a key that can be spent also opens something that keeps it, or is one of several that a door might spend.
    pub fn has_key_with_two_uses(&self) -> bool {
        let spendable = |items: &[usize]| items.iter().filter(|&&item| self.spenders[item] > 0).count();
        self.exits.iter().any(|exit| spendable(exit.items()) > usize::from(exit.spends()))
            || self.keys.iter().flat_map(|key| &key.behind).any(|items| spendable(items) > 0)
    }
}

impl Exit {
    pub fn items(&self) -> &[usize] {
        self.lock.as_ref().and_then(|lock| lock.items.as_deref()).unwrap_or_default()
    }

    pub fn needs_item(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| lock.items.is_some())
    }

    pub fn spends(&self) -> bool {
        self.needs_item() && self.lock.as_ref().is_some_and(|lock| lock.consumes)
    }
}

/// Each door record and opening, and each end of an edge that has none because it shares a door or was never built.
fn ways<'a>(
    map: &'a Map,
    rooms: &FxHashMap<&str, usize>,
) -> Vec<([&'a str; 2], ConnectionId<'a>, DoorRules<'a>, Option<usize>)> {
    let records = map.doors.iter().enumerate();
    let mut ways: Vec<_> = records
        .map(|(at, door)| ([&*door.room_id, &*door.connected_room], door.connection(), door.exit_rules(), Some(at)))
        .collect();
    for room in &map.rooms {
        for (to, _) in &room.openings {
            let (from, to) = (&*room.id, &**to);
            ways.push(([from, to], ConnectionId::Opening([from.min(to), from.max(to)]), DoorRules::default(), None));
        }
    }
    let recorded: FxHashSet<_> = map.doors.iter().filter_map(|door| Some((door.edge?, &door.room_id))).collect();
    for (at, edge) in (0..).zip(&map.edges) {
        for (from, to) in [(&edge.from, &edge.to), (&edge.to, &edge.from)] {
            if let Some(&room) = rooms.get(&**to).filter(|_| !recorded.contains(&(at, from))) {
                ways.push(([from, to], ConnectionId::corridor(at, from, to), edge.rules_into(&map.rooms[room]), None));
            }
        }
    }
    ways
}
