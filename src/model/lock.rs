//! Locks: their fields, wherever they are written, and what opens them.

use serde::Serialize;

/// The item that opens any `key` lock.
pub(crate) const LOCKPICK: &str = "lockpick";

/// Adds the fields of a lock to a struct, and implements [`HasLock`] for it.
///
/// The public types have these fields directly, and not in a struct of their own, so this is the one place that declares
/// them. `#[lock]` gives the type of a flag, `bool` or `Option<bool>`, and then any attributes for the fields.
macro_rules! with_lock {
    (#[lock($flag:ty $(, $attribute:meta)*)] $(#[$outer:meta])* $vis:vis struct $name:ident { $($fields:tt)* }) => {
        $(#[$outer])*
        $vis struct $name {
            $($fields)*
            /// Whether the way in is locked.
            $(#[$attribute])*
            pub locked: $flag,
            /// `key` (the default), `keycard`, `card` and `rfid` need an item. The game opens any other.
            $(#[$attribute])*
            pub lock_type: Option<String>,
            $(#[$attribute])*
            pub requires: Option<$crate::model::Requires>,
        }

        impl $crate::model::HasLock for $name {
            fn lock_over<'a>(&'a self, inherited: $crate::model::Lock<'a>) -> $crate::model::Lock<'a> {
                let locked: Option<bool> = self.locked.into();
                let inherited = if locked == Some(false) { Default::default() } else { inherited };
                $crate::model::Lock {
                    locked: locked.unwrap_or(inherited.locked),
                    lock_type: self.lock_type.as_deref().or(inherited.lock_type),
                    requires: self.requires.as_ref().or(inherited.requires),
                }
            }

            fn set_lock(&mut self, lock: $crate::model::Lock) {
                self.locked = lock.locked.into();
                self.lock_type = lock.lock_type.map(str::to_owned);
                self.requires = lock.requires.cloned();
            }
        }
    };
}

pub(crate) trait HasLock: Sized {
    /// Its own fields where they are set, and otherwise those of `inherited`. `locked: false` inherits nothing.
    fn lock_over<'a>(&'a self, inherited: Lock<'a>) -> Lock<'a>;

    fn set_lock(&mut self, lock: Lock);

    fn lock(&self) -> Lock<'_> {
        self.lock_over(Lock::default())
    }

    fn with_lock(mut self, lock: Lock) -> Self {
        self.set_lock(lock);
        self
    }
}

/// For fields that are left out of a result when they say nothing.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lock<'a> {
    pub locked: bool,
    pub lock_type: Option<&'a str>,
    pub requires: Option<&'a Requires>,
}

impl<'a> Lock<'a> {
    /// The ids in `requires`.
    pub fn ids(self) -> impl Iterator<Item = &'a str> {
        self.requires.into_iter().flat_map(Requires::ids).map(String::as_str)
    }

    /// The items of which any one opens it. `None` if what opens it is something that only the game can see, such as a
    /// password.
    pub fn items(self) -> Option<Vec<&'a str>> {
        let lock_type = self.lock_type.unwrap_or("key").trim();
        let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(lock_type));
        let lockpick = is(&["key", LOCKPICK]).then_some(LOCKPICK);
        (lockpick.is_some() || is(&["keycard", "card", "rfid"])).then(|| self.ids().chain(lockpick).collect())
    }

    /// About how much memory a copy takes.
    pub fn bytes(self) -> u64 {
        const PER_ID: usize = 64;
        (self.lock_type.map_or(0, str::len) + self.ids().map(|id| PER_ID + id.len()).sum::<usize>()) as u64
    }
}

/// What opens a lock: one id, or any of several.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Requires {
    One(String),
    AnyOf(Vec<String>),
}

impl Requires {
    pub(crate) fn ids(&self) -> &[String] {
        match self {
            Requires::One(id) => std::slice::from_ref(id),
            Requires::AnyOf(ids) => ids,
        }
    }
}
