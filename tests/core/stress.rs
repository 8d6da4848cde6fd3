//! Scenarios that are long, wide or tangled enough to hang a careless search or overflow its stack.

use crate::model::*;
use crate::support::{test, *};
use doorwright::Code;
use doorwright::Side::{East, North, South, West};

#[cfg(not(target_family = "wasm"))]
#[test]
fn a_chain_of_100_000_rooms_is_laid_out() {
    let dice = &mut Dice::new(0);
    let mut draft = Draft::of_sizes((0..100_000).map(|_| Sizes::Grid.roll(dice)));
    (1..100_000).for_each(|room| draft.link(room - 1, dice.pick(&[North, East]), room));
    Trial::solved(&draft, 0).assert_lacks(Code::HallwaysCross);
}

fn hub_with_200_on_one_wall() -> Draft {
    let mut draft = Draft::of_sizes([[10, 10]; 201]);
    (1..=200).for_each(|office| draft.link(0, North, office));
    draft
}

#[test]
fn a_hub_with_200_rooms_on_one_wall_is_laid_out() {
    Trial::solved(&hub_with_200_on_one_wall(), 0).assert_lacks(Code::HallwaysCross);
}

#[test]
fn a_locked_hub_still_keeps_its_200_rooms_apart() {
    let mut draft = hub_with_200_on_one_wall();
    (draft.rooms[0].lock, draft.start) = (Some(0), 77);
    Trial::solved(&draft, 0).assert_lacks(Code::HallwaysCross);
}

#[test]
fn a_hub_with_200_rooms_on_one_wall_has_a_conflict_of_four() {
    let draft = hub_with_200_on_one_wall();
    let trial = Trial::run(&draft, &options(0, false));
    let conflicts = trial.rooms_named(Code::NoLayout);
    trial.assert(
        matches!(conflicts.first().map(Vec::as_slice), Some([0, _, _, _])),
        "the hub and three should be named",
    );
}

#[test]
fn five_rooms_all_joined_get_a_crossing_and_are_told_so() {
    let mut draft = Draft::of_sizes([[10, 10]; 5]);
    for to in 0..5 {
        (0..to).for_each(|from| draft.link(from, [North, East, South, West][(from + to) % 4], to));
    }
    let trial = Trial::solved(&draft, 0);
    trial.assert(trial.says(Code::HallwaysCross), "the crossing should be reported");
}

fn lattice(mut size: impl FnMut() -> [i32; 2]) -> Draft {
    const SIDE: usize = 30;
    let mut draft = Draft::of_sizes((0..SIDE * SIDE).map(|_| size()));
    for room in 0..SIDE * SIDE {
        if room % SIDE > 0 {
            draft.link(room, West, room - 1);
        }
        if room >= SIDE {
            draft.link(room, North, room - SIDE);
        }
    }
    draft
}

#[test]
fn a_lattice_of_equal_rooms_needs_no_hallway() {
    Trial::solved(&lattice(|| [10, 10]), 0).assert_lacks(Code::HallwayAdded);
}

#[test]
fn a_lattice_of_mixed_rooms_needs_no_crossing() {
    let dice = &mut Dice::new(0);
    Trial::solved(&lattice(|| Sizes::Any.roll(dice)), 0).assert_lacks(Code::HallwaysCross);
}

#[track_caller]
fn assert_past_limit(draft: &Draft, cause: &str) {
    let level = Trial::run(draft, &options(0, true)).level;
    assert!(!level.ok && level.rooms.len() == draft.rooms.len());
    assert_says(finding(&level.diagnostics, Code::OverLimit), &[cause, "100000 rooms"]);
}

#[test]
fn rooms_that_are_all_joined_are_refused_if_their_crossings_would_pass_the_limit() {
    for count in [42, 90] {
        let (dice, mut draft) = (&mut Dice::new(0), Draft::of_sizes(vec![[10, 10]; count]));
        for to in 0..count {
            (0..to).for_each(|from| draft.link(from, dice.pick(&[North, East, South, West]), to));
        }
        assert_past_limit(&draft, "cross so often");
    }
}

#[test]
fn pins_are_refused_if_the_pieces_of_their_hallways_would_pass_the_limit() {
    let mut draft = Draft::of_sizes([[10, 10]; 8]);
    for room in 0..8 {
        draft.rooms[room].pin = Some([[-9_000_000, 9_000_000][room % 2], 100 * room as i32]);
    }
    (1..8).for_each(|room| draft.link(room - 1, South, room));
    assert_past_limit(&draft, "closer together");
}
