//! The [`Guide`] of a scenario's graph, from which the search for its sides starts.

use super::graph::{FitEdge, FitGraph, FitRoom};
use super::guide::{Guide, UNIT};
use crate::base::geometry::{Axis, Rect, Tile};
use crate::base::random::Random;
use crate::base::steps::Steps;
use crate::model::{DoorWidth, Plan};

/// For each room in the guide. With 20, floor plans need half as many hallways again.
const CLOSE_SPRINGS: usize = 32;

pub(in crate::place) struct Sketcher {
    graph: FitGraph,
}

impl Sketcher {
    pub fn new(plan: &Plan, pins: &[Option<Tile>]) -> Sketcher {
        let rooms = pins.iter().map(|&pin| FitRoom { pin, ..FitRoom::default() }).collect();
        let mut graph = FitGraph { rooms, edges: Vec::new() };
        for port in (0..plan.graph.ports.len()).step_by(2) {
            let side = (!plan.graph.is_free(port)).then_some(plan.graph[port].side);
            let ends = [plan.graph[port].room, plan.graph.beyond(port)];
            graph.add_edge(FitEdge { ends, side, width: DoorWidth::default() });
        }
        Sketcher { graph }
    }

    /// A new rough footprint for each room, with the first pin in its place. They may overlap, and lie apart from their neighbours.
    pub fn draw(&self, plan: &Plan, random: &mut Random, steps: &mut Steps) -> Vec<Rect> {
        let total = |axis| plan.shapes.iter().map(|shape| shape.footprint()[axis] as usize).sum::<usize>();
        let [x, y] = Axis::BOTH.map(|axis| (total(axis) / plan.shapes.len()) as i32);
        // Drawings from the same pivots tend to share their faults.
        let mut guide = Guide::new(&self.graph, CLOSE_SPRINGS, random);
        _ = steps.spend(guide.redraw(&self.graph, x.midpoint(y), random));
        let mut rects = Vec::with_capacity(plan.shapes.len());
        for (at, shape) in guide.at.iter().zip(&plan.shapes) {
            let middle = Tile { x: at.scaled(x, UNIT).x, y: at.scaled(y, UNIT).y };
            let rect = Rect::new(Tile::default(), shape.footprint());
            rects.push(rect.moved(middle - rect.middle()));
        }
        let shift = self.graph.rooms.iter().zip(&rects).find_map(|(room, rect)| Some(room.pin? - rect.min));
        rects.into_iter().map(|rect| rect.moved(shift.unwrap_or_default())).collect()
    }
}
