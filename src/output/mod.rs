//! The ways of writing a map down: as a [`Level`] or a [`Dungeon`], which can be read back, and for Tiled and LDtk.

mod dungeon;
pub(crate) mod ldtk;
mod level;
mod room;
pub(crate) mod tiled;
mod world;

pub use dungeon::{Dungeon, DungeonRoom};
pub use level::{Level, Placement};
pub use room::{Dimensions, Opening, Room};
pub(crate) use room::{check_room_limits, drop_doors_at_openings};
pub use world::World;

/// The version of the scenario, level and dungeon formats.
pub(crate) const FORMAT_VERSION: u32 = 1;
