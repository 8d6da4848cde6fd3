//! Cycles that lead round no lock, and bring the boss no nearer.

use super::{Designer, LONGEST_DETOUR};

/// How many places are tried for a detour, before it is left as a dead end.
const TRIES: usize = 24;

impl Designer<'_> {
    /// Uses up the rooms. Each row of them runs beside one door or two, and is never the shorter way.
    pub(super) fn add_detours(&mut self, loops: usize) {
        while self.rooms_left() > 0 {
            let length = self.rooms_left().min(2 + self.random.below(LONGEST_DETOUR - 1));
            let tries = if self.tree.loops.len() < loops { TRIES } else { 0 };
            let way = (0..tries).find_map(|_| self.stretch(1 + length % 2));
            let root = way.as_ref().map_or_else(|| self.root(), |way| way[0]);
            let first = self.tree.rooms.len();
            let tip = self.tree.add_path(root, length);
            if let Some((&end, beside)) = way.as_ref().and_then(|way| way.split_last()) {
                self.tree.add_loop([end, tip], &Vec::from_iter((first..=tip).chain(beside.iter().copied())));
            }
        }
    }

    /// The rooms along so many doors back from a random one, if a detour may run beside them.
    fn stretch(&mut self, doors: usize) -> Option<Vec<usize>> {
        let tree = &self.tree;
        let way: Vec<_> = tree.way_back(tree.hosts[self.random.below(tree.hosts.len())]).take(doors + 1).collect();
        let is_free = way.iter().take(doors).all(|&room| tree.may_be_bypassed(room));
        (is_free && tree.rooms[way[0]].doors < 3 && tree.rooms[way[doors]].doors < 3).then_some(way)
    }

    /// A loop joins a room to its aunt or a cousin of its parent, which changes no room's depth.
    pub(super) fn add_loops(&mut self, count: usize) {
        let (mut hosts, mut children) = (self.tree.hosts.clone(), vec![Vec::new(); self.tree.rooms.len()]);
        hosts[1..].iter().for_each(|&room| children[self.tree.rooms[room].parent].push(room));
        self.random.shuffle(&mut hosts);
        for room in hosts {
            let rooms = &self.tree.rooms;
            let is_free = |&room: &usize| self.tree.may_be_bypassed(room);
            let up: Vec<_> = self.tree.way_back(room).take(3).take_while(is_free).collect();
            let cycle = (2..=up.len()).rev().find_map(|climb| {
                let aunts = children[rooms[up[climb - 1]].parent]
                    .iter()
                    .copied()
                    .filter(|aunt| *aunt != up[climb - 1] && is_free(aunt));
                let mut downs = aunts.flat_map(|aunt| match climb {
                    2 => vec![vec![aunt]],
                    _ => children[aunt]
                        .iter()
                        .filter(|cousin| is_free(cousin))
                        .map(|&cousin| vec![cousin, aunt])
                        .collect(),
                });
                downs.find(|down| rooms[down[0]].doors < 3).map(|down| (down[0], [&up[..climb], &down].concat()))
            });
            if let Some((other, edges)) = cycle.filter(|_| self.tree.loops.len() < count && rooms[room].doors < 3) {
                self.tree.add_loop([other, room], &edges);
            }
        }
    }
}
