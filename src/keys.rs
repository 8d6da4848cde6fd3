//! Checks that a player who starts with little can collect what each lock needs.

use crate::diagnostic::{Code, Diagnostic};
use crate::level::{Door, Key};
use crate::room::Requires;
use crate::words;
use rustc_hash::FxHashMap;

/// The item that opens any `key` lock.
pub(crate) const LOCKPICK: &str = "lockpick";

/// The items of which any one opens a lock. There are none if what opens it is something that only the game can see, such
/// as a password.
pub(crate) fn items_that_open<'a>(lock_type: Option<&str>, requires: Option<&'a Requires>) -> Vec<&'a str> {
    let lock_type = lock_type.unwrap_or("key");
    let named =
        requires.filter(|_| ["key", "keycard", "card", "rfid"].contains(&lock_type)).map_or(&[][..], Requires::ids);
    named.iter().map(String::as_str).chain((lock_type == "key").then_some(LOCKPICK)).collect()
}

/// What the player must find for a door. A lock that names nothing is the game's to open.
fn openers(door: &Door) -> Vec<&str> {
    let named = door.requires.as_ref().filter(|named| door.locked && !named.ids().is_empty());
    named.map_or_else(Vec::new, |_| items_that_open(door.lock_type.as_deref(), named))
}

/// Positions in a list, grouped by a name.
type Groups<'a> = FxHashMap<&'a str, Vec<usize>>;

/// Warns of each lock that the player reaches without a way to open it. The check then goes on as if dialogue had handed
/// out the key, so that one missing key is one warning.
pub(crate) fn check(start: &str, doors: &[Door], keys: &[Key]) -> Vec<Diagnostic> {
    if !doors.iter().any(|door| door.locked) {
        return Vec::new();
    }
    let mut walk = Walk { doors, keys, ..Walk::default() };
    doors.iter().enumerate().for_each(|(at, door)| walk.unvisited.entry(&door.room_id).or_default().push(at));
    for (at, Key { id, room }) in keys.iter().enumerate() {
        walk.homes.entry(id).or_default().push(at);
        match room {
            Some(room) => walk.lying.entry(room).or_default().push(at),
            None => walk.pick_up(id),
        }
    }
    walk.rooms.push(start);
    let (mut warnings, mut next) = (Vec::new(), 0);
    loop {
        walk.explore();
        let Some(&shut) = walk.shut.get(next) else { return warnings };
        next += 1;
        let door = &doors[shut];
        if walk.unvisited.contains_key(&*door.connected_room) {
            warnings.push(walk.warning(door));
            walk.pick_up(openers(door)[0]);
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
    held: Groups<'a>,
    /// The doors that each missing item would open.
    waiting: Groups<'a>,
    shut: Vec<usize>,
    /// Rooms that can be entered next.
    rooms: Vec<&'a str>,
}

impl<'a> Walk<'a> {
    fn pick_up(&mut self, id: &'a str) {
        self.held.entry(id).or_default();
        let opened = self.waiting.remove(id).unwrap_or_default();
        self.rooms.extend(opened.into_iter().map(|door| self.doors[door].connected_room.as_str()));
    }

    fn explore(&mut self) {
        while let Some(room) = self.rooms.pop() {
            for key in self.lying.remove(room).unwrap_or_default() {
                self.pick_up(&self.keys[key].id);
            }
            for at in self.unvisited.remove(room).unwrap_or_default() {
                let ids = openers(&self.doors[at]);
                if ids.is_empty() || ids.iter().any(|id| self.held.contains_key(id)) {
                    self.rooms.push(&self.doors[at].connected_room);
                } else {
                    self.shut.push(at);
                    ids.into_iter().for_each(|id| self.waiting.entry(id).or_default().push(at));
                }
            }
        }
    }

    fn warning(&self, door: &Door) -> Diagnostic {
        let ids: Vec<_> = door.requires.iter().flat_map(|ids| ids.ids()).map(String::as_str).collect();
        let home = ids.iter().find_map(|id| self.keys[self.homes.get(id)?[0]].room.as_deref());
        let cause = match home {
            Some(room) => format!("lies in \"{room}\", out of reach until then. Move it before the lock"),
            None => "is in no room. Place it".into(),
        };
        let (room, needed) = (&door.connected_room, words::list(&ids, "or"));
        let message = format!("The way into \"{room}\" needs {needed}, which {cause}, unless the game hands it out.");
        Diagnostic { door: Some(door.id), ..Diagnostic::warning(Code::KeyUnreachable, message, &[room]) }
    }
}
