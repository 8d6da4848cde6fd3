//! Reads the `content` of a scenario's rooms.
//!
//! A game may have a `content` field of its own, of any shape or length, so nothing here is an error. That is why it is a
//! reading of its own, apart from the strict one.

use crate::content::ContentSpec;
use crate::geometry::Side;
use crate::json::{self, Unknown};
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

/// One room's `content`.
#[derive(Default)]
pub(super) struct Listed {
    pub specs: Vec<ContentSpec>,
    /// The entries in which a field that says where was not understood.
    pub unclear: Vec<usize>,
    /// Whether it is no list of objects.
    is_foreign: bool,
}

/// In the order in which the rooms are written. There may be none, if no room has content.
pub(super) fn read(text: &str) -> Vec<Listed> {
    let read = text.contains("\"content\"").then(|| json::read::<All>(text, "scenario", Unknown::Skip).ok());
    let rooms = read.flatten().map(|(All(rooms), _)| rooms).unwrap_or_default();
    rooms.into_iter().map(|listed| if listed.is_foreign { Listed::default() } else { listed }).collect()
}

struct All(Vec<Listed>);

impl<'de> Deserialize<'de> for All {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut rooms = Vec::new();
        Search { rooms: &mut rooms, within: Field::Scenario }.deserialize(deserializer)?;
        Ok(All(rooms))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Scenario,
    Rooms,
    Room,
    Content,
    Entry,
    Id,
    Type,
    Wall,
    At,
    Offset,
    X,
    Y,
    Other,
}

impl Field {
    fn child(self, name: &str) -> Field {
        match (self, name) {
            (Field::Scenario, "rooms") => Field::Rooms,
            (Field::Rooms, _) => Field::Room,
            (Field::Room, "content") => Field::Content,
            (Field::Entry, "id") => Field::Id,
            (Field::Entry, "type") => Field::Type,
            (Field::Entry, "wall") => Field::Wall,
            (Field::Entry, "at") => Field::At,
            (Field::Entry, "offset") => Field::Offset,
            (Field::Offset, "x") => Field::X,
            (Field::Offset, "y") => Field::Y,
            _ => Field::Other,
        }
    }
}

struct Search<'a> {
    rooms: &'a mut Vec<Listed>,
    within: Field,
}

impl Search<'_> {
    /// Notes a value of the wrong shape.
    fn reject(&mut self) {
        let Some(room) = self.rooms.last_mut() else { return };
        match self.within {
            Field::Content | Field::Entry => room.is_foreign = true,
            Field::Wall | Field::At | Field::Offset | Field::X | Field::Y => room.unclear.push(room.specs.len() - 1),
            _ => {}
        }
    }

    /// Takes a value that is text or a number, or returns nothing if it does not fit its field.
    fn accept(&mut self, text: Option<&str>, number: Option<f64>) -> Option<()> {
        let spec = self.rooms.last_mut()?.specs.last_mut()?;
        let whole = number.filter(|&number| f64::from(number as i32) == number).map(|number| number as i32);
        match self.within {
            Field::Id => spec.id = Some(text?.to_owned()),
            Field::Type => spec.content_type = Some(text?.to_owned()),
            Field::Wall => spec.wall = Some(Side::named(text?)?),
            Field::At => spec.at = Some(number?),
            Field::X => spec.offset.get_or_insert_default().x = whole?,
            Field::Y => spec.offset.get_or_insert_default().y = whole?,
            _ => return None,
        }
        Some(())
    }

    fn scalar<E>(mut self, text: Option<&str>, number: Option<f64>) -> Result<(), E> {
        self.accept(text, number).unwrap_or_else(|| self.reject());
        Ok(())
    }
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
        f.write_str("content")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        match (self.within, self.rooms.last_mut()) {
            (Field::Room, _) => self.rooms.push(Listed::default()),
            (Field::Entry, Some(room)) => room.specs.push(ContentSpec::default()),
            (Field::Offset, _) => {}
            _ => self.reject(),
        }
        while let Some(name) = map.next_key::<String>()? {
            map.next_value_seed(Search { rooms: self.rooms, within: self.within.child(&name) })?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        let within = match self.within {
            Field::Rooms => Field::Room,
            Field::Content => Field::Entry,
            _ => {
                self.reject();
                Field::Other
            }
        };
        while list.next_element_seed(Search { rooms: self.rooms, within })?.is_some() {}
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.scalar(Some(text), text.trim_ascii().parse().ok())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        self.scalar(None, Some(number))
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<(), E> {
        self.scalar(None, None)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        // A field that is null is one left out.
        if self.within == Field::Entry { self.scalar(None, None) } else { Ok(()) }
    }
}
