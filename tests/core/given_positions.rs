//! Dungeons in which the author has put some of the rooms.

use crate::dungeons::assert_sound;
use crate::support::{test, *};

/// Each room hangs off an earlier one. The first few have these positions.
fn tree(seed: u32, count: usize, positions: &[[i32; 2]]) -> Value {
    let dice = &mut Dice::new(seed);
    let mut rooms: Vec<_> = (0..count).map(|id| json!({ "id": id.to_string() })).collect();
    for (room, [x, y]) in rooms.iter_mut().zip(positions) {
        (room["x"], room["y"]) = (json!(x), json!(y));
    }
    let edges = (1..count).map(|to| json!({ "from": dice.below(to).to_string(), "to": to.to_string() }));
    json!({ "seed": seed, "rooms": rooms, "edges": Vec::from_iter(edges), "corridorWidth": 1 + seed % 4 })
}

#[test]
fn the_corridors_of_a_tree_with_two_given_rooms_do_not_meet() {
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let positions = [[dice.between(1, 30), dice.between(10, 80)], [dice.between(55, 90), dice.between(1, 80)]];
        assert_sound(tree(seed, 5 + seed as usize % 20, &positions));
    }
}

#[test]
fn rooms_at_the_corners_of_the_largest_map_are_joined() {
    assert_sound(tree(1, 2, &[[4_050, 3], [2, 4_060]]));
    assert_sound(tree(2, 9, &[[30, 30], [4_000, 3_990], [20, 4_010], [3_980, 40]]));
}
