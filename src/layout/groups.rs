//! Which pieces can be reached from which.

use super::network::{EndId, Network};

/// A union-find over pieces. Each group is named by its first piece.
pub(super) struct Groups(Vec<usize>);

impl Groups {
    pub fn apart(network: &Network) -> Groups {
        Groups((0..network.pieces.len()).collect())
    }

    pub fn joined(network: &Network) -> Groups {
        let mut groups = Groups::apart(network);
        for end in (0..network.ends.len()).step_by(2) {
            groups.join(network, end);
        }
        groups
    }

    pub fn of(&mut self, mut piece: usize) -> usize {
        while self.0[piece] != piece {
            self.0[piece] = self.0[self.0[piece]];
            piece = self.0[piece];
        }
        piece
    }

    /// Merges the groups on either side of a join, and says whether they were two.
    pub fn join(&mut self, network: &Network, end: EndId) -> bool {
        let (here, there) = (self.of(network.ends[end].piece), self.of(network.beyond(end)));
        self.0[here.max(there)] = here.min(there);
        here != there
    }
}
