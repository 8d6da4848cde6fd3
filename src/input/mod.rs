//! Reads scenarios, room lists and dungeon configs, however they were written, into blueprints. Nothing after this can fail
//! on syntax.

mod config;
pub(crate) mod dungeon;
pub(crate) mod earlier;
pub(crate) mod json;
mod link;
mod options;
pub(crate) mod rooms;
pub(crate) mod scenario;
mod shapes;
mod template;
mod values;

pub use config::{DungeonConfig, EdgeSpec, RoomSpec, Rooms};
#[cfg(js)]
pub(crate) use options::Log;
pub use options::{GenerateOptions, PlaceOptions, RoomType, VerifyOptions};
pub use template::{Template, TemplateContent};
