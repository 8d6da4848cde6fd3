//! Routes corridors between rooms that cannot move.
//!
//! Short edges go first. One that finds its way barred goes first in the next round, and the round with the fewest crossings
//! is kept.

mod router;

use super::context::{Context, Passage};
use crate::diagnostic::{Code, Diagnostic, Error};
use router::{Router, distance};

const ROUNDS: usize = 8;
/// How many tiles may be looked at in all.
const STEPS: i64 = 40_000_000;

pub(super) fn route(context: &mut Context) -> Result<(), Error> {
    let floor = |room: usize| context.rooms[room].floor;
    let mut order: Vec<_> = (0..context.edges.len()).collect();
    crate::sort::by_key(&mut order, &|at| {
        distance(floor(context.edges[at].from).middle(), floor(context.edges[at].to)).into()
    });
    let (mut router, mut best) = (Router::new(context, STEPS), None::<(Vec<usize>, Vec<Passage>)>);
    for _ in 0..ROUNDS {
        let (mut edges, mut crossing) = (context.edges.clone(), Vec::new());
        router.clear(context);
        for &at in &order {
            match router.join(floor(edges[at].from), floor(edges[at].to), &mut edges[at]) {
                Some(crosses) => crossing.extend(crosses.then_some(at)),
                None if best.is_some() => crossing.resize(edges.len() + 1, at),
                None => return Err(complaint(context, at, router.steps > 0).into()),
            }
        }
        order.retain(|at| !crossing.contains(at));
        order.splice(0..0, crossing.iter().copied());
        best = best.filter(|(fewest, _)| fewest.len() <= crossing.len()).or(Some((crossing, edges)));
        if router.steps < STEPS / 2 || best.as_ref().is_some_and(|(crossing, _)| crossing.is_empty()) {
            break;
        }
    }
    let (crossing, edges) = best.unwrap_or_default();
    for at in crossing {
        let [from, to] = [edges[at].from, edges[at].to].map(|room| &*context.rooms[room].id);
        let message =
            format!("The corridor from \"{from}\" to \"{to}\" meets another. Move the rooms, or let them be placed.");
        context
            .diagnostics
            .push(Diagnostic::warning(Code::CorridorsCross, message, &[from, to]).at(format!("/edges/{at}")));
    }
    context.edges = edges;
    Ok(())
}

fn complaint(context: &Context, edge: usize, is_proved: bool) -> Diagnostic {
    let [from, to] = [context.edges[edge].from, context.edges[edge].to].map(|room| &*context.rooms[room].id);
    let (code, cause) = if is_proved {
        (Code::NoRoute, "There is no space for")
    } else {
        (Code::OutOfSteps, "The search gave up before")
    };
    let message = format!("{cause} a corridor from \"{from}\" to \"{to}\". Move the rooms, or lessen corridorWidth.");
    Diagnostic::error(code, message, &[from, to]).at(format!("/edges/{edge}"))
}
