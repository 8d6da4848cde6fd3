//! One terrain of a Tiled tileset, and the tiles that fit each pattern of it.
//!
//! A Wang tile has a colour at eight places, clockwise from the top: edges at the even ones and corners at the odd. A pattern
//! has a bit for each place, which is set where the terrain's own colour is wanted.

use super::turn::flips;
use crate::base::diagnostic::{Code, Error};
use crate::base::value::Json;
use crate::base::words;
use crate::model::Turn;
use crate::model::drawn::id_count;

pub(super) const WHOLE: u8 = u8::MAX;

/// The pattern of a tile whose neighbours of the same terrain are these. A corner needs all three that touch it.
pub(super) fn pattern(neighbours: u8) -> u8 {
    neighbours & (0x55 | neighbours.rotate_left(1) & neighbours.rotate_right(1))
}

/// A set's place in its tileset, and a colour of it, from 1.
pub(super) type Colour = (usize, u32);

/// The colour of this name, or else the first of the set of this name.
pub(super) fn find(tileset: &Json, option: &str, name: &str) -> Result<Colour, Error> {
    let sets = tileset["wangsets"].items();
    let colours = sets
        .iter()
        .enumerate()
        .flat_map(|(at, set)| set["colors"].items().iter().zip(1..).map(move |(it, nth)| (it, (at, nth))));
    let named: Vec<_> = colours.chain(sets.iter().enumerate().map(|(at, set)| (set, (at, 1)))).collect();
    let has_tiles =
        |&(set, colour): &Colour| sets[set]["wangtiles"].items().iter().any(|it| it["wangid"].ids().contains(&colour));
    named.iter().find(|(it, colour)| it["name"].is(name) && has_tiles(colour)).map(|(_, colour)| *colour).ok_or_else(
        || {
            let names: Vec<_> =
                named.iter().map(|(it, _)| it["name"].text()).filter(|it| !it.is_empty() && *it != name).collect();
            let advice = if names.is_empty() {
                "Add a terrain set to it in Tiled".into()
            } else {
                format!("Use {}", words::list(&names, "or"))
            };
            Error::new(
                Code::InvalidInput,
                format!("autotile.{option} is \"{name}\", but the tileset has no tiles of that terrain. {advice}."),
            )
        },
    )
}

struct WangTile {
    /// Its id in the tileset, with its flips.
    id: u32,
    colours: [u32; 8],
    weight: u32,
    /// Whether it is for when no other fits as well.
    is_reserve: bool,
}

pub(super) struct WangBrush {
    tiles: Vec<WangTile>,
    /// The colour where a pattern's bit is clear, and where it is set.
    colours: [u32; 2],
    /// The bits of a pattern that its type of set has.
    places: u8,
    fits: Vec<Option<WangMatch>>,
}

/// The tiles that are nearest to a pattern.
#[derive(Clone)]
pub(super) struct WangMatch {
    pub is_exact: bool,
    /// Ids with their weights.
    pub choices: Vec<(u32, u32)>,
}

impl WangBrush {
    /// `other` is the colour beyond the terrain's border, or 0 for none.
    pub fn new(tileset: &Json, (set, own): Colour, other: u32) -> WangBrush {
        let (set, allowed, count) = (&tileset["wangsets"].items()[set], &tileset["transformations"], id_count(tileset));
        let [across, down, rotate] = ["hflip", "vflip", "rotate"].map(|name| allowed[name].is_true());
        let turns = (0..8).map(|way| Turn { quarters: way % 4, mirrored: way >= 4 }).filter(|turn| {
            match (turn.mirrored, turn.quarters) {
                (false, 0) => true,
                (false, quarters) => rotate || quarters == 2 && across && down,
                (true, quarters) => rotate && (across || down) || quarters == 0 && across || quarters == 2 && down,
            }
        });
        let (described, mut tiles) = (tileset["tiles"].items(), Vec::new());
        for tile in set["wangtiles"].items() {
            let (id, Ok(drawn)) = (tile["tileid"].id(), <[u32; 8]>::try_from(tile["wangid"].ids())) else { continue };
            let own = described
                .binary_search_by_key(&id, |it| it["id"].id())
                .map_or(1.0, |at| described[at]["probability"].or(1.0));
            let of_colour = |colour: &u32| {
                set["colors"]
                    .items()
                    .get((*colour as usize).wrapping_sub(1))
                    .map_or(1.0, |it| it["probability"].or(1.0))
            };
            let weight = (drawn.iter().map(of_colour).product::<f64>() * own * 1e5).ceil() as u32;
            for turn in turns.clone().filter(|_| id < count) {
                let mut colours = std::array::from_fn(|at| drawn[if turn.mirrored { (8 - at) % 8 } else { at }]);
                colours.rotate_right(2 * turn.quarters as usize);
                let is_reserve = turn != Turn::default() && allowed["preferuntransformed"].is_true();
                tiles.push(WangTile { id: id | flips(0, turn), colours, weight, is_reserve });
            }
        }
        let places = [("corner", 0xAA), ("edge", 0x55)]
            .into_iter()
            .find(|(kind, _)| set["type"].is(kind))
            .map_or(WHOLE, |it| it.1);
        WangBrush { tiles, colours: [other, own], places, fits: vec![None; 256] }
    }

    pub fn fit(&mut self, pattern: u8) -> &WangMatch {
        let WangBrush { tiles, colours, places, fits } = self;
        fits[usize::from(pattern)].get_or_insert_with(|| {
            // A wrong edge shows more than a wrong corner, and a third terrain more than either.
            let fault = |tile: &WangTile, at: usize| match tile.colours[at] {
                colour if *places >> at & 1 == 0 || colour == colours[usize::from(pattern >> at & 1)] => 0,
                colour if colour == 0 || colours.contains(&colour) => [3, 1][at % 2],
                _ => 10,
            };
            let cost = |tile: &WangTile| ((0..8).map(|at| fault(tile, at)).sum::<u32>(), tile.is_reserve);
            let least = tiles.iter().map(cost).min();
            let choices =
                tiles.iter().filter(|tile| Some(cost(tile)) == least).map(|tile| (tile.id, tile.weight)).collect();
            // A tile with none of its own colour matches, but does not show what it is.
            WangMatch { is_exact: least.is_some_and(|(faults, _)| faults == 0) && pattern & *places != 0, choices }
        })
    }
}
