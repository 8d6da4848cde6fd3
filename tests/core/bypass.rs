//! A level in which a hallway leads round a lock is never `ok`.

use crate::model::*;
use crate::support::{test, *};
use doorwright::{Code, Level, Side};
use std::collections::BTreeSet;

const KEY_COUNT: usize = 6;

fn knot(dice: &mut Dice) -> Draft {
    let mut draft = careless_graph(dice, 9, Sizes::Grid);
    draft.rooms[1..].iter_mut().for_each(|room| room.lock = (!dice.one_in(5)).then(|| dice.below(KEY_COUNT)));
    draft
}

fn reach(level: &Level, keys: &[usize]) -> BTreeSet<usize> {
    let mut reached = vec![&level.start_room];
    for at in 0.. {
        let Some(&room) = reached.get(at) else { break };
        for door in level.doors.iter().filter(|door| door.room_id == *room) {
            let opens = !door.locked || keys.iter().any(|key| json!(door.requires) == format!("key{key}"));
            if opens && !reached.contains(&&door.connected_room) {
                reached.push(&door.connected_room);
            }
        }
    }
    reached.iter().filter_map(|id| id[1..].parse().ok()).collect()
}

fn has_bypass(draft: &Draft, level: &Level) -> bool {
    let sets = (0..1 << KEY_COUNT).map(|set| Vec::from_iter((0..KEY_COUNT).filter(|key| set >> key & 1 == 1)));
    sets.into_iter().any(|keys| reach(level, &keys) != draft.reach(&keys))
}

#[test]
fn a_crossing_is_an_error_just_when_some_set_of_keys_reaches_more_rooms() {
    let mut crossings = [0, 0];
    for seed in 0..120 {
        let draft = knot(&mut Dice::new(seed));
        let trial = Trial::run(&draft, &options(seed, true));
        trial.assert(trial.level.ok != has_bypass(&draft, &trial.level), "the verdict is wrong");
        crossings[usize::from(trial.level.ok)] += usize::from(trial.says(Code::HallwaysCross));
    }
    assert!(crossings.iter().all(|&count| count >= 10), "{crossings:?} harmful and harmless crossings");
}

#[test]
fn a_long_row_of_locks_before_a_crossing_does_not_hide_a_bypass() {
    let knots = (0..).map(|seed| knot(&mut Dice::new(seed)));
    let is_bypassed = |draft: &Draft| !Trial::run(draft, &options(0, true)).level.ok;
    let mut draft = knots.filter(|draft| draft.wall(0, Side::West).exits.is_empty()).find(is_bypassed).unwrap();
    for key in KEY_COUNT..1_500 {
        let room = draft.rooms.len();
        draft.rooms.extend(Draft::of_sizes([[5, 6]]).rooms);
        draft.rooms[draft.start].lock = Some(key);
        draft.link(draft.start, Side::West, room);
        draft.start = room;
    }
    let level = Trial::run(&draft, &options(0, true)).level;
    assert!(!level.ok && level.diagnostics.iter().any(|found| found.message.contains("It leads round a lock")));
}
