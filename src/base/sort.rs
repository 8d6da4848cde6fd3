//! The one sort that the library uses. Each other type or comparison would put another copy of it in the wasm.

use std::cmp::Ordering;

/// Sorts indices. Equals stay in order of index, so that the result does not depend on the algorithm.
pub(crate) fn by(indices: &mut [usize], compare: &dyn Fn(usize, usize) -> Ordering) {
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
}

pub(crate) fn by_key(indices: &mut [usize], key: &dyn Fn(usize) -> i64) {
    by(indices, &|a, b| key(a).cmp(&key(b)));
}

/// The distinct values, in order.
pub(crate) fn distinct(values: &[i32]) -> Vec<i32> {
    let mut order: Vec<_> = (0..values.len()).collect();
    by_key(&mut order, &|at| values[at].into());
    let mut sorted: Vec<_> = order.into_iter().map(|at| values[at]).collect();
    sorted.dedup();
    sorted
}
