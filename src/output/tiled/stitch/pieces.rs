//! Which art goes where.

use super::TiledOptions;
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::value::Json;
use crate::base::{limits, words};
use crate::model::drawn::ART_VERSION;
use crate::model::{Map, MapRoom, PlacedTemplate, Shape, Template, Turn};
use rustc_hash::{FxHashMap, FxHashSet};
use tiny_sort::stable::sort_by_key;

/// A room, a drawn corridor or a piece of hallway that has art.
pub(super) struct PlacedArt<'a> {
    /// A place in the list of uses.
    pub cutout: usize,
    /// The tiles of the map that it lies on.
    pub rect: Rect,
    /// A level's room, whose walls are where its geometry says.
    pub room: Option<&'a MapRoom>,
    /// The part of the art that is stretched over `rect`, if it is of another size.
    stretched: Option<Rect>,
}

/// A template, turned one way.
pub(super) type Use<'a> = (&'a Template, Turn);

impl PlacedArt<'_> {
    /// The tile of its art that goes on a tile of the map. In stretching, the walls are kept and what is between them repeats.
    pub fn source(&self, tile: Tile) -> Tile {
        let local = tile - self.rect.min;
        let Some(art) = self.stretched else { return local };
        let fold = |at: i32, near: i32, length: i32, own: i32| match at {
            _ if at == length - 1 => own - 1,
            _ if at < near => at,
            _ => near + (at - near) % (own - near - 1).max(1),
        };
        let (near, Size { width, height }) = (Shape::FLOOR_OFFSET, self.rect.size());
        art.min + Tile { x: fold(local.x, near.x, width, art.width()), y: fold(local.y, near.y, height, art.height()) }
    }

    /// A hallway has its template's tiles and no more, as furniture could stand anywhere in its way.
    pub fn is_furnished(&self) -> bool {
        self.room.is_none_or(|room| room.generated != Some(true))
    }
}

/// Finds templates by name, and says what is wrong with each, once.
struct Finder<'a, 'b> {
    templates: &'a [(String, Template)],
    tile_size: u32,
    known: FxHashMap<&'a str, usize>,
    uses: Vec<Use<'a>>,
    found: &'b mut Vec<Diagnostic>,
}

pub(super) fn find<'a>(
    map: &'a Map,
    options: &'a TiledOptions,
    found: &mut Vec<Diagnostic>,
) -> Result<(Vec<PlacedArt<'a>>, Vec<Use<'a>>), Error> {
    let (templates, hallway) = (&options.templates[..], options.hallway.as_deref());
    limits::check_count(templates.len(), limits::TEMPLATES, "templates")?;
    if let Some(name) = hallway.filter(|name| named(templates, name).is_none_or(|at| templates[at].1.art.is_null())) {
        let advice = advice(templates, name);
        return Err(Error::new(
            Code::InvalidInput,
            format!("hallway is \"{name}\", but no template of that name has art. {advice}"),
        ));
    }
    if hallway.is_some() && map.rooms.iter().any(|room| room.generated.is_none()) {
        let message = "hallway is ignored, as a dungeon has corridors. Paint those with autotile.";
        found.push(Diagnostic::warning(Code::RuleIgnored, message.into(), &[]));
    }
    let (known, uses) = Default::default();
    let mut finder = Finder { templates, tile_size: map.frame.tile_size.0, known, uses, found };
    let mut pieces = Vec::new();
    for placed in placed_templates(map) {
        let turn = Turn { quarters: placed.rotation.rem_euclid(360) / 90, mirrored: placed.mirrored };
        let Some((cutout, art)) = finder.find(&placed.name, turn)? else { continue };
        let (size, on_map) = (size_of(art), |at: i32| at.clamp(-limits::MAP_SIDE, limits::MAP_SIDE));
        let rect =
            turn.rect(Rect::new(Tile::default(), size), size).moved(Tile { x: on_map(placed.x), y: on_map(placed.y) });
        pieces.push(PlacedArt { cutout, rect, room: None, stretched: None });
    }
    let mut misfits = FxHashSet::default();
    for room in map.rooms.iter().filter(|room| room.generated.is_some()) {
        let is_hallway = room.generated == Some(true);
        let Some(name) = hallway.filter(|_| is_hallway).or(room.room_type.as_deref().filter(|_| !is_hallway)) else {
            continue;
        };
        let Some((cutout, art)) = finder.find(name, Turn::default())? else { continue };
        let [x, y] = ["x", "y"].map(|name| length(&art["room"][name]));
        let (own, size) = (Rect::new(Tile { x, y }, size_of(&art["room"])), room.outline.size());
        let stretched = (own.size() != size).then_some(own);
        if stretched.is_some() && !is_hallway && misfits.insert(cutout) {
            let (id, own) = (&room.id, own.size());
            let message = format!(
                "\"{id}\" is {size} tiles, but the art of \"{name}\" is {own}, and is stretched. \
                 Read the room's type from the same map, with roomTypeFromTiled."
            );
            finder.found.push(Diagnostic::warning(Code::SizesDisagree, message, &[id]));
        }
        let rect = if stretched.is_some() { room.outline } else { Rect::new(room.outline.min - own.min, size_of(art)) };
        pieces.push(PlacedArt { cutout, rect, room: Some(room), stretched });
    }
    limits::check_cover(&Vec::from_iter(pieces.iter().map(|piece| piece.rect)))?;
    // A room is drawn over the one to its north.
    sort_by_key(&mut pieces, |piece| piece.room.map_or(piece.rect, |room| room.outline).min.y);
    Ok((pieces, finder.uses))
}

/// Takes out the content that the art has as objects of its own.
pub(in crate::output) fn drop_drawn_content(map: &mut Map, options: &TiledOptions) {
    let has_art = |placed: &Option<PlacedTemplate>| {
        let at = placed.as_ref().and_then(|placed| named(&options.templates, &placed.name));
        at.is_some_and(|at| !options.templates[at].1.art.is_null())
    };
    let rooms: FxHashSet<&str> = map.rooms.iter().filter(|it| has_art(&it.template)).map(|it| &*it.id).collect();
    let edges: FxHashSet<u32> = map.corridors.iter().filter(|it| has_art(&it.template)).map(|it| it.edge).collect();
    map.content.retain(|it| {
        let is_drawn =
            it.room.as_deref().is_some_and(|id| rooms.contains(id)) || it.edge.is_some_and(|at| edges.contains(&at));
        !(it.in_template && is_drawn)
    });
}

fn placed_templates(map: &Map) -> impl Iterator<Item = &PlacedTemplate> {
    map.corridors.iter().flat_map(|corridor| &corridor.template).chain(map.rooms.iter().flat_map(|room| &room.template))
}

/// The names of files and of types often differ in letter case.
fn named(templates: &[(String, Template)], name: &str) -> Option<usize> {
    let names = || templates.iter().map(|(own, _)| own);
    names().position(|own| own == name).or_else(|| names().position(|own| own.eq_ignore_ascii_case(name)))
}

fn advice(templates: &[(String, Template)], name: &str) -> String {
    let others = templates.iter().map(|(own, _)| own.as_str()).filter(|&own| own != name);
    words::suggest(words::nearest(name, others), "Read one from a map, and add it to \"templates\".")
}

fn length(tiles: &Json) -> i32 {
    tiles.id().min(limits::ROOM_SIDE as u32) as i32
}

pub(super) fn size_of(art: &Json) -> Size {
    Size { width: length(&art["width"]), height: length(&art["height"]) }
}

impl<'a> Finder<'a, '_> {
    /// The place of a use, and its art, unless there is none.
    fn find(&mut self, name: &'a str, turn: Turn) -> Result<Option<(usize, &'a Json)>, Error> {
        if !self.known.contains_key(name) {
            let at = self.look_up(name)?;
            self.known.insert(name, at.unwrap_or(usize::MAX));
        }
        let Some((_, template)) = self.templates.get(self.known[name]) else { return Ok(None) };
        let at = self.uses.iter().position(|(used, way)| std::ptr::eq(*used, template) && *way == turn);
        self.uses.extend(at.is_none().then_some((template, turn)));
        Ok(Some((at.unwrap_or(self.uses.len() - 1), &template.art)))
    }

    fn look_up(&mut self, name: &str) -> Result<Option<usize>, Error> {
        let Some(at) = named(self.templates, name) else {
            if !self.templates.is_empty() && self.found.len() < words::MOST_GUESSES {
                let message = format!(
                    "There is no template \"{name}\", so its rooms are drawn plain. {}",
                    advice(self.templates, name)
                );
                self.found.push(Diagnostic::warning(Code::NoTemplate, message, &[]));
            }
            return Ok(None);
        };
        let art = &self.templates[at].1.art;
        // Anything else of that name is the game's own.
        if art["formatVersion"].is_null() {
            return Ok(None);
        }
        let Size { width, height } = size_of(art);
        let is_whole = |layer: &Json| layer["data"].is_null() || layer["data"].ids().len() == (width * height) as usize;
        if art["formatVersion"].id() != ART_VERSION
            || width * height == 0
            || !art["layers"].items().iter().all(is_whole)
        {
            let message =
                format!("The art of \"{name}\" is damaged, or of a later version. Read it from its map again.");
            return Err(Error::new(Code::InvalidInput, message));
        }
        let ([across, down], size) = (["tilewidth", "tileheight"].map(|name| art[name].id()), self.tile_size);
        if [across, down] != [size; 2] {
            let message = format!(
                "The tiles of \"{name}\" are {across} × {down} px, and the world's are {size}, so its art will not fit. \
                 Set \"tileSize\", or change the map."
            );
            self.found.push(Diagnostic::warning(Code::SizesDisagree, message, &[]));
        }
        Ok(Some(at))
    }
}
