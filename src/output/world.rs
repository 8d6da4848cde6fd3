//! What validation, play and export take: a level or a dungeon.

use crate::base::diagnostic::{Code, Error};
use crate::output::{Dungeon, FORMAT_VERSION, Level};
use crate::model::{Door, TileMap};
use crate::tiles::{self};
use std::borrow::Cow;

/// A level or a dungeon. A reference to either converts into this.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum World<'a> {
    Level(&'a Level),
    Dungeon(&'a Dungeon),
}

impl<'a> From<&'a Level> for World<'a> {
    fn from(level: &'a Level) -> World<'a> {
        World::Level(level)
    }
}

impl<'a> From<&'a Dungeon> for World<'a> {
    fn from(dungeon: &'a Dungeon) -> World<'a> {
        World::Dungeon(dungeon)
    }
}

impl<'a> World<'a> {
    pub(crate) fn doors(self) -> &'a [Door] {
        let (World::Level(Level { doors, .. }) | World::Dungeon(Dungeon { doors, .. })) = self;
        doors
    }

    pub(crate) fn map(self) -> Result<Cow<'a, TileMap>, Error> {
        let (World::Level(Level { format_version, .. }) | World::Dungeon(Dungeon { format_version, .. })) = self;
        if *format_version > FORMAT_VERSION {
            let message =
                format!("Its formatVersion is {format_version}, and this reads up to {FORMAT_VERSION}. Upgrade.");
            return Err(Error::new(Code::InvalidInput, message));
        }
        match self {
            World::Level(level) => tiles::of_level(level).map(Cow::Owned),
            World::Dungeon(dungeon) => dungeon.map.check().map(|()| Cow::Borrowed(&dungeon.map)),
        }
    }
}
