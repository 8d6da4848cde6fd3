//! Finds the locks whose keys cannot be had in time, even by a player who never spends one and can come back from anywhere.

use super::quest::{ExitId, Quest};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::words;
use crate::model::{Door, HasLock, Key, Map};
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

const MOST_WARNINGS: usize = 100;

/// The rooms that such a player reaches, which no real one can better.
pub(super) fn within_reach(quest: &Quest) -> FixedBitSet {
    Collector::new(quest).rooms
}

/// After each warning the check goes on as if the game had handed out the key, so that one missing key is one warning.
pub(super) fn check(map: &Map, quest: &Quest) -> Vec<Diagnostic> {
    let (mut collector, mut warnings) = (Collector::new(quest), Vec::new());
    let keys: FxHashMap<_, _> = map.keys.iter().rev().map(|key| (&*key.id, key)).collect();
    for next in 0.. {
        let Some(&shut) = collector.shut.get(next).filter(|_| warnings.len() < MOST_WARNINGS) else { break };
        let exit = &quest.exits[shut];
        if let Some(door) = exit.door.map(|at| &map.doors[at]).filter(|_| !collector.rooms[exit.to]) {
            warnings.push(warning(door, door.lock().ids().find_map(|id| keys.get(id).copied())));
            door.lock().ids().take(1).for_each(|_| collector.hold(exit.items()[0]));
            collector.enter(exit.to);
            collector.run();
        }
    }
    warnings
}

#[derive(Clone, Copy)]
enum Hindrance {
    Exit(ExitId),
    /// A key, and how many of its containers are open.
    Key(usize, usize),
}

struct Collector<'a> {
    quest: &'a Quest,
    rooms: FixedBitSet,
    held: FixedBitSet,
    /// What each missing item would open.
    waiting: Vec<Vec<Hindrance>>,
    /// The exits that could not be opened when they were met.
    shut: Vec<ExitId>,
    todo: Vec<Hindrance>,
}

impl Collector<'_> {
    fn new(quest: &Quest) -> Collector<'_> {
        let [rooms, held] = [quest.room_count(), quest.spenders.len()].map(FixedBitSet::with_capacity);
        let todo = quest.keys_in[quest.room_count()].iter().map(|&key| Hindrance::Key(key, 0)).collect();
        let mut collector =
            Collector { quest, waiting: vec![Vec::new(); held.len()], rooms, held, shut: Vec::new(), todo };
        collector.enter(quest.start);
        collector.run();
        collector
    }

    fn hold(&mut self, item: usize) {
        self.held.insert(item);
        self.todo.append(&mut self.waiting[item]);
    }

    fn enter(&mut self, room: usize) {
        if !self.rooms.put(room) {
            self.todo.extend(self.quest.exit_ids(room).rev().map(Hindrance::Exit));
            self.todo.extend(self.quest.keys_in[room].iter().map(|&key| Hindrance::Key(key, 0)));
        }
    }

    fn run(&mut self) {
        while let Some(obstacle) = self.todo.pop() {
            match obstacle {
                Hindrance::Exit(at) => match &self.quest.exits[at] {
                    exit if !exit.needs_item() || self.opens(exit.items(), obstacle) => self.enter(exit.to),
                    _ => self.shut.push(at),
                },
                Hindrance::Key(at, open) => match self.quest.keys[at].behind.get(open) {
                    None => self.hold(self.quest.keys[at].item),
                    Some(items) if self.opens(items, obstacle) => self.todo.push(Hindrance::Key(at, open + 1)),
                    Some(_) => {}
                },
            }
        }
    }

    /// If none of the items is held yet, the obstacle is tried again when one is found.
    fn opens(&mut self, items: &[usize], obstacle: Hindrance) -> bool {
        let opens = items.iter().any(|&item| self.held[item]);
        items.iter().filter(|_| !opens).for_each(|&item| self.waiting[item].push(obstacle));
        opens
    }
}

fn warning(door: &Door, key: Option<&Key>) -> Diagnostic {
    let ids: Vec<_> = door.lock().ids().collect();
    let needed = words::list(&ids, "or");
    let cause = match key {
        None if ids.is_empty() => "is locked, but names no key. Set \"requires\", unless the game unlocks it".into(),
        None => format!("needs {needed}, which is in no room. Place it, unless the game hands it out"),
        Some(Key { room, behind, .. }) => format!(
            "needs {needed}, which lies in {}{}, out of reach until then. \
             Move it before the lock, unless the game hands it out",
            if behind.is_empty() { "" } else { "a locked container in " },
            room.as_ref().map_or("the inventory".into(), |room| format!("\"{room}\"")),
        ),
    };
    let room = &door.connected_room;
    let message = format!("The way into \"{room}\" {cause}.");
    Diagnostic { door: Some(door.id), ..Diagnostic::warning(Code::KeyUnreachable, message, &[room]) }
}
