//! Minimum-cost flow, by successive shortest paths. The flow chooses bends; its dual, the potentials, are coordinates.

use super::NONE;
use crate::base::steps::{OutOfSteps, Steps};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) const UNLIMITED: i32 = 1 << 29;

struct FlowArc {
    to: usize,
    spare: i32,
    cost: i32,
    /// The previous arc from the same node.
    sibling: usize,
}

pub(super) struct FlowNetwork {
    pub supply: Vec<i32>,
    /// Once solved, an arc with capacity to spare has `potential[to] - potential[from] >= -cost`. An unlimited arc must
    /// begin so.
    pub potential: Vec<i32>,
    last: Vec<usize>,
    /// Each arc is followed by its reverse.
    arcs: Vec<FlowArc>,
}

impl FlowNetwork {
    pub fn new(potential: Vec<i32>) -> FlowNetwork {
        FlowNetwork { supply: vec![0; potential.len()], last: vec![NONE; potential.len()], potential, arcs: Vec::new() }
    }

    pub fn add(&mut self, from: usize, to: usize, capacity: i32, cost: i32) -> usize {
        let flow = if cost + self.potential[to] < self.potential[from] { capacity } else { 0 };
        self.supply[from] -= flow;
        self.supply[to] += flow;
        for (from, to, spare, cost) in [(from, to, capacity - flow, cost), (to, from, flow, -cost)] {
            let sibling = std::mem::replace(&mut self.last[from], self.arcs.len());
            self.arcs.push(FlowArc { to, spare, cost, sibling });
        }
        self.arcs.len() - 2
    }

    pub fn flow(&self, arc: usize) -> i32 {
        self.arcs[arc ^ 1].spare
    }

    pub fn solve(&mut self, steps: &mut Steps) -> Result<(), OutOfSteps> {
        let FlowNetwork { supply, potential, last, arcs } = self;
        let (mut distance, mut via) = (vec![i32::MAX; last.len()], vec![NONE; last.len()]);
        let (mut heap, mut seen) = (BinaryHeap::new(), Vec::new());
        for source in 0..last.len() {
            while supply[source] > 0 {
                // An entry names its node by its place in `seen`, so that ties are searched breadth first.
                heap.clear();
                heap.push(Reverse((0, 0)));
                seen.push(source);
                distance[source] = 0;
                let sink = loop {
                    let Reverse((far, entry)) = heap.pop().ok_or(OutOfSteps)?;
                    let node = seen[entry];
                    if supply[node] < 0 {
                        break node;
                    }
                    let mut at = if far == distance[node] { last[node] } else { NONE };
                    while let Some(&FlowArc { to, spare, cost, sibling }) = arcs.get(at) {
                        let further = far.saturating_add(cost + potential[to] - potential[node]);
                        if spare > 0 && further < distance[to] {
                            (distance[to], via[to]) = (further, at);
                            heap.push(Reverse((further, seen.len())));
                            seen.push(to);
                        }
                        at = sibling;
                    }
                };
                steps.spend(seen.len())?;
                let far = distance[sink];
                for node in seen.drain(..) {
                    potential[node] += (far - std::mem::replace(&mut distance[node], i32::MAX)).max(0);
                }
                let (mut amount, mut node) = (supply[source].min(-supply[sink]), sink);
                while node != source {
                    (amount, node) = (amount.min(arcs[via[node]].spare), arcs[via[node] ^ 1].to);
                }
                node = sink;
                while node != source {
                    arcs[via[node]].spare -= amount;
                    arcs[via[node] ^ 1].spare += amount;
                    node = arcs[via[node] ^ 1].to;
                }
                supply[source] -= amount;
                supply[sink] += amount;
            }
        }
        Ok(())
    }
}
