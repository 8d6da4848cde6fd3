//! Checks that a player who starts with little can collect what each lock needs.

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::words;
use crate::model::{Door, HasLock, Key, Lock, Map, Requires};
use rustc_hash::{FxHashMap, FxHashSet};

/// What stands behind a lock.
#[derive(Clone, Copy)]
enum Goal {
    Door(usize),
    /// A key, and how many of its containers are open.
    Key(usize, usize),
}

/// Positions in a list, grouped by a name.
type Groups<'a> = FxHashMap<&'a str, Vec<usize>>;

/// Warns of each lock that the player reaches without a way to open it. The check then goes on as if dialogue had handed
/// out the key, so that one missing key is one warning.
pub(crate) fn check(Map { start, doors, keys, .. }: &Map) -> Vec<Diagnostic> {
    if !doors.iter().any(|door| door.locked) {
        return Vec::new();
    }
    let mut walk = Walk { doors, keys, ..Walk::default() };
    doors.iter().enumerate().for_each(|(at, door)| walk.unvisited.entry(&door.room_id).or_default().push(at));
    for (at, Key { id, room, .. }) in keys.iter().enumerate() {
        walk.homes.entry(id).or_default().push(at);
        match room {
            Some(room) => walk.lying.entry(room).or_default().push(at),
            None => walk.todo.push(Goal::Key(at, 0)),
        }
    }
    walk.enter(start);
    let (mut warnings, mut next) = (Vec::new(), 0);
    loop {
        walk.explore();
        let Some(&shut) = walk.shut.get(next) else { return warnings };
        next += 1;
        let door = &doors[shut];
        if walk.unvisited.contains_key(&*door.connected_room) {
            warnings.push(walk.warning(door));
            door.requires.iter().flat_map(Requires::ids).take(1).for_each(|id| walk.pick_up(id));
            walk.enter(&door.connected_room);
        }
    }
}

#[derive(Default)]
struct Walk<'a> {
    doors: &'a [Door],
    keys: &'a [Key],
    /// The doors of each room that has not been entered.
    unvisited: Groups<'a>,
    /// The keys in each room, and the keys with each id.
    lying: Groups<'a>,
    homes: Groups<'a>,
    held: FxHashSet<&'a str>,
    /// What each missing item would open.
    waiting: FxHashMap<&'a str, Vec<Goal>>,
    shut: Vec<usize>,
    todo: Vec<Goal>,
}

impl<'a> Walk<'a> {
    fn pick_up(&mut self, id: &'a str) {
        self.held.insert(id);
        self.todo.extend(self.waiting.remove(id).unwrap_or_default());
    }

    fn enter(&mut self, room: &str) {
        self.todo.extend(self.unvisited.remove(room).into_iter().flatten().rev().map(Goal::Door));
        self.todo.extend(self.lying.remove(room).into_iter().flatten().map(|key| Goal::Key(key, 0)));
    }

    fn explore(&mut self) {
        while let Some(goal) = self.todo.pop() {
            match goal {
                Goal::Door(at) => {
                    let door = &self.doors[at];
                    if !door.locked || self.opens(door.lock(), goal) {
                        self.enter(&door.connected_room);
                    } else {
                        self.shut.push(at);
                    }
                }
                Goal::Key(at, open) => match self.keys[at].behind.get(open) {
                    None => self.pick_up(&self.keys[at].id),
                    Some(container) => {
                        if self.opens(container.lock(), goal) {
                            self.todo.push(Goal::Key(at, open + 1));
                        }
                    }
                },
            }
        }
    }

    /// If the player cannot open a lock yet, `goal` is tried again when one of its items is found.
    fn opens(&mut self, lock: Lock<'a>, goal: Goal) -> bool {
        let missing = lock.items().filter(|ids| !ids.iter().any(|id| self.held.contains(id)));
        missing.iter().flatten().for_each(|id| self.waiting.entry(id).or_default().push(goal));
        missing.is_none()
    }

    fn warning(&self, door: &Door) -> Diagnostic {
        let ids: Vec<_> = door.requires.iter().flat_map(|ids| ids.ids()).map(String::as_str).collect();
        let needed = words::list(&ids, "or");
        let cause = match ids.iter().find_map(|id| Some(&self.keys[self.homes.get(id)?[0]])) {
            None if ids.is_empty() => {
                "is locked, but names no key. Set \"requires\", unless the game unlocks it".to_owned()
            }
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
}
