//! The seed of the random number generator.

use crate::base::diagnostic::{Code, Error};
use serde::de::{self, Deserialize, Deserializer, Visitor};
use std::fmt;

/// A fixed seed, or a request for a random one. The result reports the seed that was used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seed {
    Fixed(u32),
    Random,
}

impl Seed {
    pub(crate) fn draw(self) -> Result<u32, Error> {
        let no_source =
            |_| Error::new(Code::InvalidInput, "This system has no source of randomness. Give a seed.".into());
        match self {
            Seed::Fixed(seed) => Ok(seed),
            Seed::Random => getrandom::u32().map_err(no_source),
        }
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
        deserializer.deserialize_any(SeedVisitor)
    }
}

struct SeedVisitor;

impl Visitor<'_> for SeedVisitor {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"random\" or a whole number from 0 to {}", u32::MAX)
    }

    fn visit_i64<E: de::Error>(self, seed: i64) -> Result<Seed, E> {
        self.visit_u64(seed as u64)
    }

    fn visit_u64<E: de::Error>(self, seed: u64) -> Result<Seed, E> {
        seed.try_into().map(Seed::Fixed).map_err(|_| E::invalid_value(de::Unexpected::Unsigned(seed), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Seed, E> {
        match text {
            "random" => Ok(Seed::Random),
            _ => self.visit_i64(text.parse().unwrap_or(-1)),
        }
    }
}
