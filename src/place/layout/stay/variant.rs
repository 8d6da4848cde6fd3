//! A finished attempt, and how much it has changed.

use super::Edit;
use crate::base::diagnostic::{Code, Diagnostic, Severity};
use crate::base::geometry::Tile;
use crate::model::Plan;
use crate::place::layout::drawing::Drawing;
use crate::place::layout::{Layout, Problem, conventional};

/// A room that moves costs 1, and 1 more for each so many tiles, up to a limit.
const MOVE_COST: (i32, i32) = (8, 10);
const CROSSING_COST: usize = 200;
pub(super) const ERROR_COST: usize = 1 << 24;

pub(super) struct Variant {
    pub plan: Plan,
    pub layout: Layout,
    pub diagnostics: Vec<Diagnostic>,
    /// The cost of its moves, crossings and errors.
    pub upset: usize,
    /// How many connections are hallways.
    pub hallways: usize,
}

impl Edit<'_> {
    pub(super) fn conclude(&self, drawing: Drawing) -> Variant {
        let (plan, mut diagnostics) = (drawing.network.plan, Vec::new());
        let problem = Problem { plan, pins: &self.pins, start: &self.start };
        let is_conventional =
            conventional::positions(plan, &self.pins).into_iter().eq(drawing.rects.iter().map(|rect| rect.min));
        let frame = self.frame + drawing.rects[problem.anchor()].min;
        let layout = problem.conclude(drawing, frame, &mut diagnostics);
        diagnostics.retain(|found| !is_conventional || found.code != Code::OffGrid);
        self.variant(plan.clone(), layout, diagnostics)
    }

    pub(super) fn variant(&self, plan: Plan, layout: Layout, diagnostics: Vec<Diagnostic>) -> Variant {
        let (mut upset, mut hallways) = (0, 0);
        for room in (0..self.pins.len()).filter(|&room| self.pins[room].is_none()) {
            let Some(Tile { x, y }) = self.homes[room].map(|home| layout.footprints[room].min - self.frame - home.min)
            else {
                continue;
            };
            upset += (1 + (x.abs() + y.abs()) / MOVE_COST.0).min(MOVE_COST.1) as usize * usize::from((x, y) != (0, 0));
        }
        for found in &diagnostics {
            match found.code {
                _ if found.severity == Severity::Error => upset = upset.saturating_add(ERROR_COST).min(64 * ERROR_COST),
                Code::HallwaysCross => upset += CROSSING_COST,
                code => hallways += usize::from(code == Code::HallwayAdded),
            }
        }
        Variant { plan, layout, diagnostics, upset, hallways }
    }
}
