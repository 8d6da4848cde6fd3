//! Made-up scenarios and a second opinion on their levels. None of it uses the library's own geometry.

mod checker;
mod draft;
mod generators;
mod oracle;
mod player;
mod rect;
mod routes;
mod trial;

pub use draft::Draft;
pub use generators::*;
pub use oracle::{conventional_layout, has_layout};
pub use player::Puzzle;
pub use rect::{Rect, along};
pub use trial::{Trial, options};
