//! Routes corridors between rooms that cannot move.
//!
//! Short edges go first. One that has to cross another goes first in the next round, and the round with the fewest
//! crossings is kept.

mod cost_map;
mod router;

use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::model::{Context, Passage};
pub(crate) use router::Router;
use router::distance;
use tiny_sort::stable::sort_by_key;

/// Every edge with its corridor.
#[derive(Default)]
pub(crate) struct Routes {
    edges: Vec<Passage>,
    /// The edges whose corridors meet an earlier one.
    pub crossing: Vec<usize>,
}

pub(crate) fn route(context: &Context, router: &mut Router, rounds: usize) -> Result<Routes, Error> {
    let floor = |room: usize| context.rooms[room].floor;
    let mut order: Vec<_> = (0..context.edges.len()).collect();
    sort_by_key(&mut order, |&at| distance(floor(context.edges[at].from).middle(), floor(context.edges[at].to)));
    let mut best = None::<Routes>;
    for _ in 0..rounds {
        let (mut edges, mut crossing) = (context.edges.clone(), Vec::new());
        router.clear(context);
        for &at in &order {
            match router.join(floor(edges[at].from), floor(edges[at].to), &mut edges[at]) {
                Some(crosses) => crossing.extend(crosses.then_some(at)),
                None => return best.ok_or_else(|| no_route(context, at, router.has_steps()).into()),
            }
        }
        order.retain(|at| !crossing.contains(at));
        order.splice(0..0, crossing.iter().copied());
        let is_last = crossing.is_empty() || !router.can_avoid_crossings();
        best = best.filter(|best| best.crossing.len() <= crossing.len()).or(Some(Routes { edges, crossing }));
        if is_last {
            break;
        }
    }
    Ok(best.unwrap_or_default())
}

impl Routes {
    pub fn record(self, context: &mut Context) {
        for at in self.crossing {
            let [from, to] = [self.edges[at].from, self.edges[at].to].map(|room| &*context.rooms[room].id);
            let message = format!(
                "The corridor from \"{from}\" to \"{to}\" meets another. Move the rooms, or let them be placed."
            );
            let warning = Diagnostic::warning(Code::CorridorsCross, message, &[from, to]);
            context.diagnostics.push(warning.at(format!("/edges/{at}")));
        }
        context.edges = self.edges;
    }
}

fn no_route(context: &Context, edge: usize, is_proved: bool) -> Diagnostic {
    let [from, to] = [context.edges[edge].from, context.edges[edge].to].map(|room| &*context.rooms[room].id);
    let (code, cause) = if is_proved {
        (Code::NoRoute, "There is no space for")
    } else {
        (Code::OutOfSteps, "The search gave up before")
    };
    let message = format!("{cause} a corridor from \"{from}\" to \"{to}\". Move the rooms, or lessen corridorWidth.");
    Diagnostic::error(code, message, &[from, to]).at(format!("/edges/{edge}"))
}
