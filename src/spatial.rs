//! Finds the rectangles near a rectangle without looking at the rest.

use crate::geometry::{Rect, Size, Tile};

/// A grid of cells, hashed into a fixed number of buckets so that it needs no bounds.
pub(crate) struct SpatialIndex {
    /// Cell sides are powers of two; these are their logarithms.
    shift: Tile,
    buckets: Vec<Vec<u32>>,
}

impl SpatialIndex {
    /// An empty index with cells a little larger than the mean of `sizes`.
    pub fn for_sizes(sizes: impl Iterator<Item = Size>) -> SpatialIndex {
        let (mut count, mut width, mut height) = (1u64, 8u64, 8u64);
        for size in sizes {
            (count, width, height) = (count + 1, width + size.width as u64, height + size.height as u64);
        }
        let shift = |total: u64| (total / count).ilog2() as i32 + 1;
        let buckets = vec![Vec::new(); (2 * count as usize).next_power_of_two()];
        SpatialIndex { shift: Tile { x: shift(width), y: shift(height) }, buckets }
    }

    /// Returns how many buckets that took.
    pub fn insert(&mut self, id: usize, rect: Rect) -> usize {
        self.buckets_under(rect).inspect(|&bucket| self.buckets[bucket].push(id as u32)).count()
    }

    pub fn relocate(&mut self, id: usize, from: Rect, to: Rect) -> usize {
        if self.cells(from) == self.cells(to) {
            return 1;
        }
        self.buckets_under(from).for_each(|bucket| self.buckets[bucket].retain(|&other| other as usize != id));
        2 * self.insert(id, to)
    }

    /// Every id whose rectangle overlaps `rect`, and some others. An id may come more than once.
    pub fn near(&self, rect: Rect) -> impl Iterator<Item = usize> {
        self.buckets_under(rect).flat_map(|bucket| &self.buckets[bucket]).map(|&id| id as usize)
    }

    fn cells(&self, Rect { min, max }: Rect) -> [i32; 4] {
        [min.x >> self.shift.x, (max.x - 1) >> self.shift.x, min.y >> self.shift.y, (max.y - 1) >> self.shift.y]
    }

    fn buckets_under(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let mask = self.buckets.len() - 1;
        let [mut left, mut right, top, mut bottom] = self.cells(rect);
        // A rectangle with more cells than there are buckets is in every bucket, once.
        if i64::from(right - left + 1) * i64::from(bottom - top + 1) > mask as i64 {
            (left, right, bottom) = (0, mask as i32, top);
        }
        let (mut x, mut y) = (left, top);
        std::iter::from_fn(move || {
            let row = (y as u32).wrapping_mul(0x9E37_79B1) >> 12;
            let bucket = (y <= bottom).then_some(row.wrapping_add(x as u32) as usize & mask);
            (x, y) = if x < right { (x + 1, y) } else { (left, y + 1) };
            bucket
        })
    }
}
