//! Finds where a template can have doorways.
//!
//! A lane is a line of marks from the floor straight to the outside. Lanes that lie side by side make a run, if it has wall
//! along both flanks.

use super::Flaw;
use super::grid::{Glyph, TemplateGrid};
use crate::base::geometry::{Rect, Side};
use crate::model::{Marks, Run};
use tiny_sort::stable::sort_by_key;

/// Why a mark is in no doorway, by how much of one its best line of marks is.
pub(super) const STRAY: [&str; 3] = [
    "this \"+\" leads nowhere, as it is not in line with the largest floor. A doorway goes straight from there to the outside",
    "this \"+\" leads nowhere, as it does not reach the outside. Mark the wall through its whole thickness",
    "this \"+\" leads nowhere, as it has no wall beside it. A doorway needs wall along both flanks",
];

pub(super) fn find(grid: &TemplateGrid, main_floor: &[bool], outside: &[bool], flaws: &mut Vec<Flaw>) -> Vec<Run> {
    let socket = if grid.cells.contains(&Glyph::Mark) { Glyph::Mark } else { Glyph::Wall };
    let sockets: Vec<_> =
        (0..grid.cells.len()).filter(|&at| grid.cells[at] == socket).map(|at| grid.tile(at)).collect();
    let cell = |tile| grid.cells[grid.index(tile)];
    // For each cell, an index into `STRAY`.
    let (mut runs, mut reach) = (Vec::new(), vec![0; grid.cells.len()]);
    for side in Side::ALL {
        let mut lanes = Vec::new();
        for &first in sockets.iter().filter(|&&tile| main_floor[grid.index(tile - side.step())]) {
            let mut last = first;
            while cell(last + side.step()) == socket {
                last = last + side.step();
            }
            let (line, is_lane) = (Rect::of(first).union(Rect::of(last)), outside[grid.index(last + side.step())]);
            for at in line.tiles().map(|tile| grid.index(tile)) {
                reach[at] = reach[at].max(1 + usize::from(is_lane));
            }
            lanes.extend(is_lane.then_some(line));
        }
        sort_by_key(&mut lanes, |lane| lane.min[side.across()]);
        let forward = Side::far(side.along());
        for group in lanes.chunk_by(|lane, next| lane.moved(forward.step()) == *next) {
            let (mut rect, mut is_whole) = (group[0].union(group[group.len() - 1]), true);
            for end in [forward, forward.opposite()] {
                let flank = || rect.strip(end).moved(end.step()).tiles().map(cell);
                is_whole &= flank().all(|cell| cell == Glyph::Wall);
                if flank().any(|cell| matches!(cell, Glyph::Empty | Glyph::Floor)) {
                    rect.set_edge(end, rect.edge(end) - end.sign());
                }
            }
            let marks = match (socket, is_whole) {
                (Glyph::Mark, true) => Marks::Whole,
                (Glyph::Mark, false) => Marks::Part,
                _ => Marks::Unmarked,
            };
            runs.extend(Some(Run { side, rect, marks }).filter(|run| run.length() > 0));
        }
    }
    if socket == Glyph::Mark {
        let mut is_used = vec![false; grid.cells.len()];
        runs.iter().flat_map(|run| run.rect.tiles()).for_each(|tile| is_used[grid.index(tile)] = true);
        let strays = sockets.into_iter().filter(|&tile| !is_used[grid.index(tile)]);
        flaws.extend(strays.map(|tile| (tile, STRAY[reach[grid.index(tile)]])));
    }
    runs
}
