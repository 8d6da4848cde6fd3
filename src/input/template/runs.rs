//! Finds where a template can have doorways.
//!
//! A lane is a line of marks from the floor straight to the outside. Lanes that lie side by side make a run, if it has wall
//! along both flanks.

use super::Flaw;
use super::grid::{Glyph, TemplateGrid};
use crate::base::geometry::{Rect, Side};
use crate::model::{Marks, Run};
use tiny_sort::stable::sort_by_key;

pub(super) fn find(grid: &TemplateGrid, main_floor: &[bool], outside: &[bool], flaws: &mut Vec<Flaw>) -> Vec<Run> {
    let socket = if grid.cells.contains(&Glyph::Mark) { Glyph::Mark } else { Glyph::Wall };
    let sockets: Vec<_> =
        (0..grid.cells.len()).filter(|&at| grid.cells[at] == socket).map(|at| grid.tile(at)).collect();
    let cell = |tile| grid.cells[grid.index(tile)];
    let mut runs = Vec::new();
    for side in Side::ALL {
        let lanes = sockets.iter().filter(|&&tile| main_floor[grid.index(tile - side.step())]).filter_map(|&first| {
            let beyond = std::iter::successors(Some(first), |&tile| Some(tile + side.step()))
                .find(|&tile| cell(tile) != socket)?;
            outside[grid.index(beyond)].then(|| Rect::of(first).union(Rect::of(beyond - side.step())))
        });
        let mut lanes: Vec<_> = lanes.collect();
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
        let stray = sockets.into_iter().find(|&tile| !is_used[grid.index(tile)]);
        let fault =
            "this \"+\" leads nowhere. A doorway goes straight from the largest floor to the outside, between walls";
        flaws.extend(stray.map(|tile| (tile, fault)));
    }
    runs
}
