//! How the model's small values are read.

use crate::base::forms::{Entries, List};
use crate::base::geometry::Side;
use crate::base::words;
use crate::model::{DoorWidth, Requires, Sides};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

impl<'de> Deserialize<'de> for Requires {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let List { mut items, bracketed } = List::deserialize(deserializer)?;
        Ok(if bracketed || items.is_empty() { Requires::AnyOf(items) } else { Requires::One(items.remove(0)) })
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Sides<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut sides = Sides::from_fn(|_| None);
        for (name, value) in Entries::<Option<T>>::deserialize(deserializer)?.entries {
            let side = side_named(&name)?;
            if sides[side].is_some() {
                return Err(D::Error::duplicate_field(side.name()));
            }
            sides[side] = value;
        }
        Ok(sides)
    }
}

impl<'de> Deserialize<'de> for Side {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        side_named(&String::deserialize(deserializer)?)
    }
}

fn side_named<E: Error>(name: &str) -> Result<Side, E> {
    Side::named(name).ok_or_else(|| E::unknown_variant(name, &Side::NAMES))
}

/// The side that a misspelt name most likely stands for.
pub(crate) fn nearest_side(name: &str) -> Option<Side> {
    let by_initial = || Side::NAMES.into_iter().find(|side| side[..1].eq_ignore_ascii_case(name));
    let by_screen = || ["up", "down", "right", "left"].iter().position(|way| way.eq_ignore_ascii_case(name));
    let by_spelling = words::nearest(name, Side::NAMES.into_iter()).or_else(by_initial);
    by_spelling.and_then(Side::named).or_else(|| by_screen().map(|index| Side::ALL[index]))
}

impl<'de> Deserialize<'de> for DoorWidth {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wrong = || D::Error::custom("expected a whole number of tiles, or \"marks\"");
        match &List::<String>::deserialize(deserializer).map_err(|_| wrong())? {
            List { items, bracketed: false } if items.len() == 1 && items[0].eq_ignore_ascii_case("marks") => {
                Ok(DoorWidth::Marks)
            }
            List { items, bracketed: false } => {
                items.concat().trim().parse().map(DoorWidth::Tiles).map_err(|_| wrong())
            }
            _ => Err(wrong()),
        }
    }
}
