//! A template's tiles, and the areas that they make.

use crate::base::geometry::{Rect, Size, Tile};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Glyph {
    Empty,
    Wall,
    Mark,
    Floor,
}

/// An area is a flag for each of `cells`.
pub(super) struct TemplateGrid {
    pub size: Size,
    /// Row by row, with a margin of two empty cells all round, so that no step from a tile's neighbour leaves it.
    pub cells: Vec<Glyph>,
    stride: usize,
    pub markers: Vec<(Tile, char)>,
}

const MARGIN: usize = 2;

impl TemplateGrid {
    pub fn new(rows: &[&str], width: usize) -> TemplateGrid {
        let (stride, size) = (width + 2 * MARGIN, Size { width: width as i32, height: rows.len() as i32 });
        let cells = vec![Glyph::Empty; stride * (rows.len() + 2 * MARGIN)];
        let mut grid = TemplateGrid { size, cells, stride, markers: Vec::new() };
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row.chars()) {
                let at = grid.index(Tile { x, y });
                grid.cells[at] = match letter {
                    ' ' | '\u{A0}' => Glyph::Empty,
                    '#' => Glyph::Wall,
                    '+' => Glyph::Mark,
                    _ => Glyph::Floor,
                };
                grid.markers.extend(letter.is_alphanumeric().then_some((Tile { x, y }, letter)));
            }
        }
        grid
    }

    pub fn index(&self, Tile { x, y }: Tile) -> usize {
        (y + MARGIN as i32) as usize * self.stride + (x + MARGIN as i32) as usize
    }

    pub fn tile(&self, at: usize) -> Tile {
        Tile { x: (at % self.stride) as i32 - MARGIN as i32, y: (at / self.stride) as i32 - MARGIN as i32 }
    }

    /// An area, grown by a tile in all eight directions.
    fn grown(&self, area: &[bool]) -> Vec<bool> {
        let spread = |area: &[bool], step: usize| {
            let mut wider = area.to_vec();
            wider.iter_mut().zip(&area[step..]).for_each(|(cell, next)| *cell |= next);
            wider[step..].iter_mut().zip(area).for_each(|(cell, previous)| *cell |= previous);
            wider
        };
        spread(&spread(area, 1), self.stride)
    }

    /// The first floor tile that has no wall between it and an empty one.
    pub fn open_floor(&self) -> Option<Tile> {
        let by_empty = self.grown(&Vec::from_iter(self.cells.iter().map(|&cell| cell == Glyph::Empty)));
        self.cells
            .iter()
            .zip(by_empty)
            .position(|(&cell, by_empty)| cell == Glyph::Floor && by_empty)
            .map(|at| self.tile(at))
    }

    /// The cells of the same kind that can be walked to from `start`, and are not yet in `area`, which they join.
    fn flood(&self, start: usize, area: &mut [bool]) -> Vec<usize> {
        let mut piece = vec![start];
        area[start] = true;
        for next in 0.. {
            let Some(&at) = piece.get(next) else { break };
            for beside in [at.wrapping_sub(self.stride), at.wrapping_sub(1), at + 1, at + self.stride] {
                if self.cells.get(beside) == Some(&self.cells[start]) && !std::mem::replace(&mut area[beside], true) {
                    piece.push(beside);
                }
            }
        }
        piece
    }

    /// The largest piece of floor, or the first of the largest.
    pub fn main_floor(&self) -> Vec<bool> {
        let (mut seen, mut largest) = (vec![false; self.cells.len()], Vec::new());
        for at in 0..self.cells.len() {
            if self.cells[at] == Glyph::Floor && !seen[at] {
                largest = std::cmp::max_by_key(self.flood(at, &mut seen), largest, Vec::len);
            }
        }
        seen.fill(false);
        largest.into_iter().for_each(|at| seen[at] = true);
        seen
    }

    /// The empty cells that are no hole.
    pub fn outside(&self) -> Vec<bool> {
        let mut area = vec![false; self.cells.len()];
        self.flood(0, &mut area);
        area
    }

    /// What no other room may lie on. A wall that sticks out is part of it, as it could otherwise lie across a doorway.
    pub fn core(&self, outside: &[bool]) -> Vec<Rect> {
        let inner: Vec<_> = self.grown(outside).into_iter().map(|is_rim| !is_rim).collect();
        let walled = self.grown(&inner);
        self.rects(|at| inner[at] || !outside[at] && !walled[at])
    }

    /// An area as rectangles: each row's spans, joined with equal ones in the row above.
    pub fn rects(&self, is_in: impl Fn(usize) -> bool) -> Vec<Rect> {
        // For each column, the latest rectangle that begins there.
        let (mut rects, mut latest) = (Vec::<Rect>::new(), vec![usize::MAX; self.stride]);
        for y in 0..self.size.height {
            let (row, mut x) = (self.index(Tile { x: 0, y }), 0);
            while let Some(left) = (x..self.size.width).find(|&x| is_in(row + x as usize)) {
                x = (left..self.size.width).find(|&x| !is_in(row + x as usize)).unwrap_or(self.size.width);
                match rects.get_mut(latest[left as usize]).filter(|above| above.max == Tile { x, y }) {
                    Some(above) => above.max.y += 1,
                    None => {
                        latest[left as usize] = rects.len();
                        rects.push(Rect { min: Tile { x: left, y }, max: Tile { x, y: y + 1 } });
                    }
                }
            }
        }
        rects
    }
}
