//! Locks and keys as a graph, apart from geometry.

pub(crate) mod keys;
