//! Stitches the art of a map's rooms into one picture.
//!
//! `pieces` finds the art of each room. Each template is turned once for each way in which it is used, into a `Cutout` whose
//! ids are those of the merged tilesets. The cutouts are stamped on the `canvas` from north to south, and wherever the map can
//! be walked through one of their walls, floor is stamped in its place. What is left bare is painted by `autotile`.

mod autotile;
mod built_in;
mod canvas;
mod cutout;
mod order;
mod palette;
mod pieces;
mod turn;
mod wang;
mod ways;

pub(in crate::output) use pieces::drop_drawn_content;

use super::{Picture, TiledOptions};
use crate::base::diagnostic::Error;
use crate::base::value::Json;
use crate::model::{Map, TileMap};
use canvas::Canvas;
use cutout::Cutout;
use palette::Palette;

/// The name of the hidden layer that says what blocks.
pub(in crate::output) const COLLISION: &str = "collision";

pub(in crate::output) fn stitch(
    map: &Map,
    tiles: &TileMap,
    options: &TiledOptions,
    terrain: Json,
    seed: u32,
) -> Result<Picture, Error> {
    let mut diagnostics = Vec::new();
    let (pieces, uses) = pieces::find(map, options, &mut diagnostics)?;
    let mut palette = Palette::default();
    let places: Result<Vec<_>, _> = uses.iter().map(|(template, _)| palette.add_all(&template.art)).collect();
    let first_gids = palette.number()?;
    let cutout = |((template, turn), places): (&pieces::Use, Vec<usize>)| {
        Cutout::new(template, *turn, &Vec::from_iter(places.iter().map(|&at| first_gids[at])), tiles.tile_size)
    };
    let mut cutouts: Vec<_> = uses.iter().zip(places?).map(cutout).collect();

    let mut canvas = Canvas::new(tiles, order::merge(&mut cutouts)?)?;
    let lanes = ways::lanes(map, &pieces, &cutouts, &mut diagnostics);
    for piece in &pieces {
        canvas.stamp(piece, &cutouts[piece.cutout], &lanes)?;
    }
    autotile::paint(&mut canvas, options, terrain, seed, &mut palette, &mut diagnostics)?;
    let spawn = ways::free_spawn(map, &canvas);
    let tilesets = palette.finish(options, tiles.tile_size)?;
    Ok(Picture { layers: canvas.finish(&tilesets), tilesets, spawn, diagnostics })
}
