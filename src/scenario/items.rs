//! Finds the keys among a game's items.

use crate::json::{self, ENTRY, Found};
use crate::keys::LOCKPICK;
use serde::{Deserialize, Deserializer};

/// The ids of the keys in a list of items, in what they contain and in what they hold.
#[derive(Default)]
pub(super) struct Items(pub Vec<String>);

impl<'de> Deserialize<'de> for Items {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut ids = Vec::new();
        json::sift(deserializer, &["key_id", "card_id", "type", "contents", "itemsHeld"], &mut |path, found| {
            let is_id = matches!(path.iter().rfind(|&&step| step != ENTRY), Some(&("key_id" | "card_id")));
            match found {
                Found::Text(id) if is_id || id == LOCKPICK => ids.push(id.to_owned()),
                _ => {}
            }
        })?;
        Ok(Items(ids))
    }
}
