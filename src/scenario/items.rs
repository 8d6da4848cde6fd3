//! Finds the keys among a game's items. Items belong to the game, so no shape of them is an error.

use crate::keys::LOCKPICK;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

/// The ids of the keys in a list of items, in what they contain and in what they hold.
#[derive(Default)]
pub(super) struct Items(pub Vec<String>);

impl<'de> Deserialize<'de> for Items {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut ids = Vec::new();
        Search { ids: &mut ids, within: Field::Items }.deserialize(deserializer)?;
        Ok(Items(ids))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier)]
enum Field {
    #[serde(rename = "key_id", alias = "card_id")]
    Id,
    #[serde(rename = "type")]
    Type,
    #[serde(rename = "contents", alias = "itemsHeld")]
    Items,
    #[serde(other)]
    Other,
}

struct Search<'a> {
    ids: &'a mut Vec<String>,
    within: Field,
}

impl<'de> DeserializeSeed<'de> for Search<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.within {
            Field::Other => IgnoredAny::deserialize(deserializer).map(drop),
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Search<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("items")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut item: A) -> Result<(), A::Error> {
        while let Some(within) = item.next_key()? {
            item.next_value_seed(Search { ids: self.ids, within })?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(Search { ids: self.ids, within: self.within })?.is_some() {}
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        if matches!(self.within, Field::Id) || text == LOCKPICK {
            self.ids.push(text.to_owned());
        }
        Ok(())
    }

    fn visit_i64<E: Error>(self, id: i64) -> Result<(), E> {
        self.visit_str(&id.to_string())
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }
}
