//! Says what each tile of a drawing is: outside, floor, wall, or wall that may become a door.

use super::drawing::{DrawnLayer, DrawnMap, INT_GRID};
use super::{Solid, objects, property};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::base::{limits, words};

const OUTSIDE: u8 = b' ';
const FLOOR: u8 = b'.';
const WALL: u8 = b'#';
const MARK: u8 = b'+';
/// No wall is thicker, and no gap in one is wider. It bounds the work for each mark.
const LONGEST_WALK: usize = 32;

pub(super) struct Letters {
    bounds: Rect,
    /// The letters of a template's rows.
    cells: Vec<u8>,
    /// Each mark that was put in a gap of a wall, with the tile of wall beside the gap.
    pub gaps: Vec<(Tile, Tile)>,
}

pub(super) fn read(drawing: &DrawnMap, solid: &Solid, found: &mut Vec<Diagnostic>) -> Result<Letters, Error> {
    let bounds = drawing.bounds;
    let mut ground =
        Letters { bounds, cells: vec![OUTSIDE; (bounds.width() * bounds.height()) as usize], gaps: Vec::new() };
    let is_solid_tile = |gid| {
        let tile = drawing.tile_of(gid);
        drawing.index.find(gid).is_some_and(|(_, id)| solid.tiles.contains(&id))
            || !tile["objectgroup"]["objects"].items().is_empty()
            || property(&tile["properties"], "collides").is_true()
    };
    let mut obstacles = Vec::new();
    for layer in drawing.layers.iter().filter(|layer| !layer.holds_marks()) {
        let is_solid = layer.holds_walls() || solid.layers.iter().any(|name| layer.is_named(name));
        let is_solid = is_solid && !layer.style["decorative"].is_true();
        let values = layer.style["type"].is(INT_GRID).then(|| [layer.style["walls"].ids(), &solid.values].concat());
        layer.each_cell(&mut |tile, gid| {
            let is_wall = is_solid || values.as_ref().map_or_else(|| is_solid_tile(gid), |walls| walls.contains(&gid));
            if is_wall || ground.get(tile) == OUTSIDE {
                ground.set(tile, if is_wall { WALL } else { FLOOR });
            }
        });
        let things = layer.objects.iter().filter(|object| !objects::is_mark(object, layer, drawing));
        let blocking = things.filter(|object| is_solid || is_solid_tile(object["gid"].id()));
        obstacles.extend(blocking.filter_map(|object| objects::tiles(object, drawing).intersection(bounds)));
    }
    limits::check_cover(&obstacles)?;
    obstacles.into_iter().flat_map(Rect::tiles).for_each(|tile| ground.set(tile, WALL));

    found.extend(solid.layers.iter().filter_map(|name| unknown_layer(name, &drawing.layers)));
    if !ground.cells.contains(&WALL) {
        let message = "The map has no walls. Name their layer \"walls\", give their tiles a collision shape or the property \
             \"collides\", or list them in the option \"solid\".";
        found.push(Diagnostic::warning(Code::BadTemplate, message.into(), &[]));
    }
    let unused = ground.mark(&drawing.marks()?);
    found.extend(unused_marks(&unused, "Put it on a wall that has floor on one side and nothing on the other."));
    Ok(ground)
}

/// One list of layers may serve many maps, so a name is only suspect if it is nearly that of a layer.
fn unknown_layer(name: &str, layers: &[DrawnLayer]) -> Option<Diagnostic> {
    let nearest = words::nearest(name, layers.iter().map(|layer| layer.style["name"].text()));
    let report = if nearest.is_some() { Diagnostic::warning } else { Diagnostic::info };
    let advice = words::suggest(nearest, "Nothing is solid for that name.");
    let message = format!("solid.layers has \"{name}\", but the map has no such layer. {advice}");
    (!layers.iter().any(|layer| layer.is_named(name))).then(|| report(Code::RuleIgnored, message, &[]))
}

/// The place is given as Tiled shows it, from 0.
pub(super) fn unused_marks(unused: &[Tile], advice: &str) -> Option<Diagnostic> {
    let Tile { x, y } = unused.first()?;
    let others = if unused.len() > 1 { format!(", nor are {} more", unused.len() - 1) } else { String::new() };
    let message = format!("The mark for a door at tile {x}, {y} is not used{others}. {advice}");
    Some(Diagnostic::warning(Code::BadTemplate, message, &[]))
}

impl Letters {
    pub fn rows(&self) -> Vec<String> {
        self.cells
            .chunks(self.bounds.width() as usize)
            .map(|row| row.iter().copied().map(char::from).collect())
            .collect()
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let Tile { x, y } = tile - self.bounds.min;
        self.bounds.contains(tile).then(|| (y * self.bounds.width() + x) as usize)
    }

    fn get(&self, tile: Tile) -> u8 {
        self.index(tile).map_or(OUTSIDE, |at| self.cells[at])
    }

    fn set(&mut self, tile: Tile, letter: u8) {
        if let Some(at) = self.index(tile) {
            self.cells[at] = letter;
        }
    }

    /// The first tile each way along an axis that does not pass.
    fn ends(&self, from: Tile, axis: Axis, passes: &dyn Fn(Tile) -> bool) -> [Tile; 2] {
        [Side::far(axis).opposite(), Side::far(axis)].map(|side| {
            let line = std::iter::successors(Some(from), |&tile| Some(tile + side.step()));
            line.take(LONGEST_WALK + 1).find(|&tile| !passes(tile)).unwrap_or(from)
        })
    }

    /// Turns the way through the wall at each mark into `+`, and gives the marks that are on no such way.
    fn mark(&mut self, marks: &[Rect]) -> Vec<Tile> {
        let bounds = self.bounds;
        let tiles_of = |mark: &Rect| mark.intersection(bounds).unwrap_or_default().tiles();
        let mut is_marked = vec![false; self.cells.len()];
        marks.iter().flat_map(tiles_of).filter_map(|tile| self.index(tile)).for_each(|at| is_marked[at] = true);
        let marked: Vec<_> = bounds.tiles().zip(&is_marked).filter_map(|(tile, is)| is.then_some(tile)).collect();

        // A door is often drawn in place of the wall. Such a gap is wall until it proves to lead nowhere.
        let is_gap = |tile| self.get(tile) != WALL && self.index(tile).is_some_and(|at| is_marked[at]);
        let flank = |tile| {
            let mut ends = Axis::BOTH.into_iter().map(|axis| self.ends(tile, axis, &is_gap));
            ends.find(|ends| ends.iter().all(|&end| self.get(end) == WALL))
                .map(|[first, _]| (tile, first, self.get(tile)))
        };
        let gaps: Vec<_> = marked.iter().copied().filter(|&tile| is_gap(tile)).filter_map(flank).collect();
        gaps.iter().for_each(|&(tile, ..)| self.set(tile, WALL));
        self.settle();

        for &tile in &marked {
            let is_wall = |tile| matches!(self.get(tile), WALL | MARK);
            let way_out = |axis: Axis| {
                let [a, b] = self.ends(tile, axis, &is_wall);
                let way = Vec::from_iter(Rect::of(a).union(Rect::of(b)).tiles().filter(|&on| on != a && on != b));
                // With floor beside it, it would run along the wall.
                let aside = Side::far(axis.other()).step();
                let is_through = way.iter().all(|&on| self.get(on + aside) != FLOOR && self.get(on - aside) != FLOOR);
                (is_through && matches!([self.get(a), self.get(b)], [FLOOR, OUTSIDE] | [OUTSIDE, FLOOR])).then_some(way)
            };
            let way = Axis::BOTH.into_iter().filter_map(way_out).min_by_key(Vec::len);
            way.into_iter().flatten().for_each(|on| self.set(on, MARK));
        }
        for (tile, flank, before) in gaps {
            if self.get(tile) == MARK { self.gaps.push((tile, flank)) } else { self.set(tile, before) }
        }
        marks.iter().filter(|mark| tiles_of(mark).all(|tile| self.get(tile) != MARK)).map(|mark| mark.min).collect()
    }

    /// Mends two ways of drawing that would give a template of no use. Where no floor is painted at all, what the walls
    /// enclose is floor. Paint on the outer side of the walls, such as their tops, is part of them.
    fn settle(&mut self) {
        let mut is_exposed = vec![false; self.cells.len()];
        let mut front: Vec<_> = Side::ALL.into_iter().flat_map(|side| self.bounds.strip(side).tiles()).collect();
        while let Some(tile) = front.pop() {
            if let Some(at) = self.index(tile).filter(|&at| self.cells[at] != WALL && !is_exposed[at]) {
                is_exposed[at] = true;
                front.extend(Side::ALL.map(|side| tile + side.step()));
            }
        }
        let floor = |exposed| self.cells.iter().zip(&is_exposed).filter(|&cell| cell == (&FLOOR, &exposed)).count();
        let (inner, outer) = (floor(false), floor(true));
        for (cell, is_exposed) in self.cells.iter_mut().zip(is_exposed) {
            match (*cell, is_exposed) {
                (OUTSIDE, false) if inner + outer == 0 => *cell = FLOOR,
                // If most of the floor is exposed, the wall has a hole, which its author should be told of.
                (FLOOR, true) if inner >= outer => *cell = WALL,
                _ => {}
            }
        }
    }
}
