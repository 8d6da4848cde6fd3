//! Disjoint sets, for finding connected components.

/// A union-find. Each group is named by its first member.
pub(crate) struct UnionFind(Vec<usize>);

impl UnionFind {
    pub fn new(count: usize) -> UnionFind {
        UnionFind((0..count).collect())
    }

    pub fn of(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Merges the groups of two members, and returns whether they were separate.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.of(a), self.of(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}
