//! Which lock a door has.

use crate::model::{DoorSetting, Requires};
use crate::output::{Room};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lock<'a> {
    pub locked: bool,
    pub lock_type: Option<&'a str>,
    pub requires: Option<&'a Requires>,
}

impl<'a> Lock<'a> {
    /// About how much memory a copy takes.
    pub fn bytes(self) -> u64 {
        const PER_ID: usize = 64;
        let ids = self.requires.into_iter().flat_map(Requires::ids).map(|id| PER_ID + id.len());
        (self.lock_type.map_or(0, str::len) + ids.sum::<usize>()) as u64
    }

    /// A door has the lock of the room that it leads into, except where its own room's setting says otherwise.
    pub fn of_door(setting: Option<&'a DoorSetting>, into: &'a Room) -> Lock<'a> {
        let own = Lock { locked: into.locked, lock_type: into.lock_type.as_deref(), requires: into.requires.as_ref() };
        let Some(setting) = setting else { return own };
        let inherited = if setting.locked == Some(false) { Lock::default() } else { own };
        Lock {
            locked: setting.locked.unwrap_or(inherited.locked),
            lock_type: setting.lock_type.as_deref().or(inherited.lock_type),
            requires: setting.requires.as_ref().or(inherited.requires),
        }
    }
}
