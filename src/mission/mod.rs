//! Locks and keys as a graph, apart from geometry: making a mission, and finding out whether a map can be finished and
//! whether a player can be trapped in it.

pub(crate) mod bypass;
mod drops;
mod generate;
mod keys;
mod player;
mod quest;
mod search;
mod stages;
mod tree;
mod walk;

pub(crate) use generate::generate;
pub(crate) use tree::{DoorKind, MissionTree};

use crate::base::diagnostic::{Code, Diagnostic, Severity};
use crate::base::steps::{OutOfSteps, Steps};
use crate::base::words;
use crate::model::{HasRules, Map};
use quest::{ExitId, Quest};
use search::Explorer;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// The default for `maxSteps`, which takes well under a second.
const STEPS: u32 = 30_000_000;

/// Options for `playthrough`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlaythroughOptions {
    /// How much searching is allowed. 30 million by default.
    pub max_steps: Option<u32>,
}

/// What a player can do. A walk is a list of room ids from the start, each joined to the next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Playthrough {
    /// A walk to the goal, if there is one.
    #[cfg_attr(js, tsify(type = "string[] | null"))]
    pub route: Option<Vec<String>>,
    /// A walk after which the goal is lost, if there is one and there is also a route.
    #[cfg_attr(js, tsify(type = "string[] | null"))]
    pub trap: Option<Vec<String>>,
    pub stages: Vec<Stage>,
    /// If not, what is missing above was not found within `maxSteps`, and may still exist.
    pub decided: bool,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stage {
    pub room: String,
    /// The fewest locks that must be opened before it, if it is ever reached.
    #[cfg_attr(js, tsify(type = "number | null"))]
    pub stage: Option<u32>,
}

/// The diagnostics of a playthrough alone.
pub(crate) fn check(map: &Map) -> Vec<Diagnostic> {
    let is_open = |door: &crate::model::Door| !door.locked && !door.one_way;
    if map.doors.iter().all(is_open) && map.edges.iter().all(|edge| edge.rules().is_plain()) {
        return Vec::new();
    }
    let quest = Quest::new(map);
    analyse(map, &quest, &mut Steps(STEPS.into())).diagnostics
}

pub(crate) fn playthrough(map: &Map, options: &PlaythroughOptions) -> Playthrough {
    let (quest, steps) = (Quest::new(map), &mut Steps(options.max_steps.unwrap_or(STEPS).into()));
    let Analysis { route, trap, mut diagnostics } = analyse(map, &quest, steps);
    let route = route.map(|moves| walk::to_goal(&quest, &moves, steps)).transpose();
    let mut stages = vec![None; map.rooms.len()];
    let staged = stages::find(&quest, &mut stages, steps);
    let mut decided = diagnostics.iter().all(|found| found.code != Code::Undecided);
    if decided && (route.is_err() || staged.is_err()) {
        decided = false;
        diagnostics.push(undecided(if route.is_err() { "the route" } else { "the stage of every room" }));
    }
    let ids = |walk: Vec<usize>| walk.into_iter().map(|room| map.rooms[room].id.clone()).collect();
    let stages = map.rooms.iter().zip(stages).map(|(room, stage)| Stage { room: room.id.clone(), stage }).collect();
    Playthrough { route: route.ok().flatten().map(ids), trap: trap.map(ids), stages, decided, diagnostics }
}

/// Gives each room its depth and its stage.
pub(crate) fn measure(map: &mut Map) {
    let (quest, mut stages) = (Quest::new(map), vec![None; map.rooms.len()]);
    // If the steps run out, the rooms that are left have no stage.
    _ = stages::find(&quest, &mut stages, &mut Steps(STEPS.into()));
    map.rooms.iter_mut().zip(stages).for_each(|(room, stage)| room.stage = stage);
    let mut queue = VecDeque::from([(quest.start, 0)]);
    while let Some((room, depth)) = queue.pop_front() {
        if let Some(unset @ None) = map.rooms.get_mut(room).map(|room| &mut room.depth) {
            *unset = Some(depth);
            queue.extend(quest.exits_of(room).map(|exit| (exit.to, depth + 1)));
        }
    }
}

#[derive(Default)]
struct Analysis {
    /// The moves that cannot be taken back, on a way to the goal.
    route: Option<Vec<ExitId>>,
    trap: Option<Vec<usize>>,
    diagnostics: Vec<Diagnostic>,
}

fn analyse(map: &Map, quest: &Quest, steps: &mut Steps) -> Analysis {
    if map.rooms.is_empty() {
        return Analysis::default();
    }
    let mut found = Analysis { diagnostics: keys::check(map, quest), ..Analysis::default() };
    let mut explorer = Explorer::new(quest, steps);
    let searched: Result<(), OutOfSteps> = explorer.route().and_then(|route| {
        found.route = route;
        found.trap =
            if found.route.is_some() { explorer.trap()?.map(|trap| walk::out_of_hallway(quest, trap)) } else { None };
        Ok(())
    });
    found.diagnostics.extend(match (searched, &found.route, &found.trap) {
        (Err(_), None, _) => Some(undecided("whether it can be finished")),
        (Err(_), Some(_), _) => Some(undecided("whether a player can be trapped")),
        (Ok(()), None, _) => Some(unfinishable(map, &explorer.ever_reached)),
        (Ok(()), _, trap) => trap.as_deref().map(|trap| soft_lock(map, quest, trap)),
    });
    found
}

fn undecided(what: &str) -> Diagnostic {
    let message = format!(
        "There are too many ways to play this to work out {what}. Raise maxSteps in playthrough(), \
         or use fewer one-way doors and doors that spend keys."
    );
    Diagnostic::warning(Code::Undecided, message, &[])
}

fn unfinishable(map: &Map, reached: &fixedbitset::FixedBitSet) -> Diagnostic {
    let authored = map.rooms.iter().enumerate().filter(|(_, room)| room.generated != Some(true));
    let missed: Vec<_> = authored.filter(|(at, _)| !reached[*at]).map(|(_, room)| &*room.id).collect();
    let cause = match &map.goal {
        Some(goal) => format!("reaches the goal \"{goal}\""),
        None if missed.is_empty() => "enters every room, though each can be entered".into(),
        None => format!("enters {}", words::list(&missed, "or")),
    };
    let message = format!("No walk from \"{}\" {cause}. Add or move a key, or open another way.", map.start);
    let severity = if map.has_every_key && map.goal.is_some() { Severity::Error } else { Severity::Warning };
    Diagnostic::new(severity, Code::Unfinishable, message, &map.goal.as_deref().map_or(missed, |goal| vec![goal]))
}

/// Its `rooms` are the walk.
fn soft_lock(map: &Map, quest: &Quest, trap: &[usize]) -> Diagnostic {
    const LONGEST: usize = 24;
    let ids: Vec<_> = trap.iter().map(|&room| &*map.rooms[room].id).collect();
    let shown: Vec<_> = ids[ids.len().saturating_sub(LONGEST)..].iter().map(|id| format!("\"{id}\"")).collect();
    let walk = format!("{}{}", if ids.len() > LONGEST { "… → " } else { "" }, shown.join(" → "));
    let mut doors = trap.windows(2).rev().flat_map(|step| quest.exits_of(step[0]).filter(|exit| exit.to == step[1]));
    let cure = if doors.find(|exit| exit.spends() || exit.is_drop).is_some_and(|exit| !exit.is_drop) {
        "The last door spends a key that is needed elsewhere. Add a key, or let that door keep it"
    } else {
        "There is no way back from there, or none without a key that is needed. Add one, or put what is needed further on"
    };
    let goal = map.goal.as_ref().map_or("enter every room".into(), |goal| format!("reach \"{goal}\""));
    Diagnostic::warning(Code::SoftLock, format!("After the walk {walk}, a player can no longer {goal}. {cure}."), &ids)
}
