//! From a blueprint to a position for each room.

pub(crate) mod dungeon;
mod fit;
mod grow;
pub(crate) mod layout;
mod loops;
mod pinned;
mod planar;
