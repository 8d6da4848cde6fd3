//! Finds the rectangles near a rectangle without looking at the rest.

use crate::geometry::{Rect, Size, Tile};
use crate::lists::{Items, Lists};

/// A grid of cells, hashed into a fixed number of buckets so that it needs no bounds.
pub(crate) struct SpatialIndex {
    /// Cell sides are powers of two; these are their logarithms.
    shift: Tile,
    buckets: Lists<usize>,
}

impl SpatialIndex {
    /// An empty index with cells a little larger than the mean of `sizes`.
    pub fn for_sizes(sizes: &mut dyn Iterator<Item = Size>) -> SpatialIndex {
        let (mut count, mut width, mut height) = (1u64, 8u64, 8u64);
        for size in sizes {
            (count, width, height) = (count + 1, width + size.width as u64, height + size.height as u64);
        }
        let shift = |total: u64| (total / count).ilog2() as i32 + 1;
        let buckets = Lists::new((2 * count as usize).next_power_of_two());
        SpatialIndex { shift: Tile { x: shift(width), y: shift(height) }, buckets }
    }

    /// Returns how many buckets that took.
    pub fn insert(&mut self, id: usize, rect: Rect) -> usize {
        self.buckets_under(rect).inspect(|&bucket| self.buckets.push(bucket, id)).count()
    }

    pub fn relocate(&mut self, id: usize, from: Rect, to: Rect) -> usize {
        if self.buckets_under(from) == self.buckets_under(to) {
            return 1;
        }
        self.buckets_under(from).for_each(|bucket| _ = self.buckets.remove(bucket, |other| other == id));
        2 * self.insert(id, to)
    }

    /// Every id whose rectangle overlaps `rect`, and some others. An id may come more than once.
    pub fn near(&self, rect: Rect) -> Near<'_> {
        Near { lists: &self.buckets, buckets: self.buckets_under(rect), ids: Items::default() }
    }

    fn buckets_under(&self, Rect { min, max }: Rect) -> Buckets {
        let (mask, Tile { x, y }) = (self.buckets.count() - 1, self.shift);
        let (mut left, mut right, top, mut bottom) = (min.x >> x, (max.x - 1) >> x, min.y >> y, (max.y - 1) >> y);
        // A rectangle with more cells than there are buckets is in every bucket, once.
        if i64::from(right - left + 1) * i64::from(bottom - top + 1) > mask as i64 {
            (left, right, bottom) = (0, mask as i32, top);
        }
        Buckets { cell: Tile { x: left, y: top }, left, right, bottom, mask }
    }
}

/// The buckets of a block of cells, row by row.
#[derive(PartialEq)]
struct Buckets {
    cell: Tile,
    left: i32,
    right: i32,
    bottom: i32,
    mask: usize,
}

impl Iterator for Buckets {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let Tile { x, y } = self.cell;
        self.cell = if x < self.right { Tile { x: x + 1, y } } else { Tile { x: self.left, y: y + 1 } };
        let row = (y as u32).wrapping_mul(0x9E37_79B1) >> 12;
        (y <= self.bottom).then_some(row.wrapping_add(x as u32) as usize & self.mask)
    }
}

/// A type of its own, because a `flat_map` would be compiled anew for each caller.
pub(crate) struct Near<'a> {
    lists: &'a Lists<usize>,
    buckets: Buckets,
    ids: Items<'a, usize>,
}

impl Iterator for Near<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        loop {
            match self.ids.next() {
                None => self.ids = self.lists.iter(self.buckets.next()?),
                id => return id,
            }
        }
    }
}
