//! Finds the drops: the exits after which there may be no way back.
//!
//! A door that has been passed can be passed again. So an exit can always be undone if it leads to where the player must
//! already have been, which is what a shortcut does, and what leaving a locked room by the way in does. Every exit that is
//! proved so here spares the search a case.

use super::quest::{Exit, Quest};
use crate::base::union_find::UnionFind;
use petgraph::algo::dominators;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) fn mark(quest: &mut Quest) {
    let locked: FxHashSet<_> =
        quest.exits.iter().filter(|exit| exit.lock.is_some()).map(|exit| exit.connection).collect();
    quest
        .exits
        .iter_mut()
        .for_each(|exit| exit.locks_behind = exit.lock.is_none() && locked.contains(&exit.connection));
    let by_ends: FxHashMap<_, _> =
        quest.exits.iter().map(|exit| ((exit.connection, exit.from, exit.to), exit)).collect();
    let back = |exit: &Exit| by_ends.get(&(exit.connection, exit.to, exit.from)).copied();
    // Passing a lock opens it from both sides.
    let can_turn_back = |exit: &Exit| back(exit).is_some_and(|back| !back.needs_item() || exit.lock.is_some());
    let doubtful: Vec<_> = (0..quest.exits.len())
        .filter(|&at| Some(quest.exits[at].to) != quest.goal && !can_turn_back(&quest.exits[at]))
        .collect();
    if doubtful.is_empty() {
        return;
    }
    // A zone is rooms that are joined both ways with no lock that needs an item.
    let mut zones = UnionFind::new(quest.room_count());
    for exit in
        quest.exits.iter().filter(|exit| !exit.needs_item() && back(exit).is_some_and(|back| !back.needs_item()))
    {
        zones.join(exit.from, exit.to);
    }
    let zone: Vec<_> = (0..quest.room_count()).map(|room| NodeIndex::new(zones.of(room))).collect();
    let mut graph = DiGraph::<(), ()>::with_capacity(zone.len(), quest.exits.len());
    zone.iter().for_each(|_| _ = graph.add_node(()));
    // For each zone, an exit whose lock all the ways in have, if there is one.
    let mut entrance = FxHashMap::from_iter([(zone[quest.start], None)]);
    for exit in quest.exits.iter().filter(|exit| zone[exit.from] != zone[exit.to]) {
        graph.add_edge(zone[exit.from], zone[exit.to], ());
        let shared: &mut Option<&Exit> = entrance.entry(zone[exit.to]).or_insert(Some(exit));
        *shared = shared.filter(|other| other.lock == exit.lock);
    }
    let dominators = dominators::simple_fast(&graph, zone[quest.start]);
    let is_drop = |exit: &Exit| {
        let has_key_to_return =
            back(exit).zip(entrance.get(&zone[exit.from]).copied().flatten()).is_some_and(|(back, way_in)| {
                back.lock == way_in.lock && back.items().iter().all(|&item| quest.spenders[item] == 0)
            });
        let passed = dominators.dominators(zone[exit.from]);
        !has_key_to_return && passed.is_some_and(|mut passed| !passed.any(|earlier| earlier == zone[exit.to]))
    };
    let drops: Vec<_> = doubtful.into_iter().filter(|&at| is_drop(&quest.exits[at])).collect();
    drops.into_iter().for_each(|at| quest.exits[at].is_drop = true);
}
