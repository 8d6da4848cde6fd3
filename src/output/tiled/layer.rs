//! A layer of a Tiled map.

use super::objects::TiledObject;
use crate::base::value::Json;
use serde::{Serialize, Serializer};

/// A tile layer, which has `data`, or an object layer, which has `objects`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub(crate) struct TiledLayer {
    pub id: u32,
    pub name: String,
    r#type: &'static str,
    x: u32,
    y: u32,
    pub width: i32,
    pub height: i32,
    #[cfg_attr(js, tsify(type = "number"))]
    pub opacity: Json,
    pub visible: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(js, tsify(type = "number[]"))]
    pub data: Option<Cells>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objects: Option<Vec<TiledObject>>,
    /// What else a template's art says of it, such as a tint.
    #[serde(flatten)]
    #[cfg_attr(js, tsify(type = "{ offsetx?: number; offsety?: number; draworder?: string; tintcolor?: string }"))]
    pub style: Json,
}

/// The global ids of a layer's tiles, row by row.
#[derive(Clone, Debug)]
pub(crate) enum Cells {
    /// One kind of tile, where the mask has a 1, in a quarter of the memory.
    Alike {
        mask: Vec<u8>,
        gid: u32,
    },
    Mixed(Vec<u32>),
}

impl Cells {
    pub fn gids(&self) -> impl Iterator<Item = u32> {
        let (mask, gid, gids): (&[u8], _, &[u32]) = match self {
            Cells::Alike { mask, gid } => (mask, *gid, &[]),
            Cells::Mixed(gids) => (&[], 0, gids),
        };
        mask.iter().map(move |&set| u32::from(set) * gid).chain(gids.iter().copied())
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.gids())
    }
}

impl TiledLayer {
    pub(super) fn of_tiles(name: &str, cells: Cells) -> TiledLayer {
        TiledLayer { r#type: "tilelayer", data: Some(cells), objects: None, ..TiledLayer::of_objects(name) }
    }

    pub(super) fn of_objects(name: &str) -> TiledLayer {
        let (name, opacity, objects) = (name.into(), 1.into(), Some(Vec::new()));
        TiledLayer {
            name,
            r#type: "objectgroup",
            opacity,
            visible: true,
            objects,
            style: Json::EMPTY,
            ..TiledLayer::default()
        }
    }
}
