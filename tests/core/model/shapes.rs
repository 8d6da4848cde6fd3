//! Templates and graphs made from dice.

use crate::support::{Dice, Value, json};
use std::collections::BTreeSet;

/// A few rectangles of floor in a wall of any thickness, perhaps round a hole or a sealed cell. Each side takes a door
/// up to four tiles wide.
pub fn random_template(dice: &mut Dice) -> Value {
    let (thickness, is_ring, is_marked) = (dice.pick(&[1, 1, 2, 3]), dice.one_in(3), !dice.one_in(4));
    let least = if is_ring { 2 * thickness + 7 } else { 4 };
    let (width, height) = (dice.between(least, least + 4), dice.between(least, least + 4));
    let mut floor = BTreeSet::from_iter(block(0, 0, width, height));
    for _ in 0..dice.below(3) {
        let (x, y) = (dice.between(-3, width - 2), dice.between(-3, height - 2));
        floor.extend(block(x, y, dice.between(5, 8), dice.between(5, 8)));
    }
    let centre = (3 + thickness, 3 + thickness);
    if is_ring {
        block(3, 3, 2 * thickness + 1, 2 * thickness + 1).for_each(|tile| _ = floor.remove(&tile));
    }
    let hollow = dice.pick(&[' ', '.']);
    let (xs, ys) = (floor.iter().map(|tile| tile.0), floor.iter().map(|tile| tile.1));
    let (left, right) = (xs.clone().min().unwrap(), xs.max().unwrap());
    let (top, bottom) = (ys.clone().min().unwrap(), ys.max().unwrap());
    let letter = |x: i32, y: i32| {
        let nearest = (x.clamp(left, right), y.clamp(top, bottom));
        let mut near = block(x - thickness, y - thickness, 2 * thickness + 1, 2 * thickness + 1);
        match () {
            _ if floor.contains(&(x, y)) => '.',
            _ if is_ring && (x, y) == centre => hollow,
            _ if is_marked && floor.contains(&nearest) && (nearest.0 == x || nearest.1 == y) => '+',
            _ if near.any(|tile| floor.contains(&tile)) => '#',
            _ => ' ',
        }
    };
    let row = |y| String::from_iter((left - thickness..=right + thickness).map(|x| letter(x, y))).trim_end().to_owned();
    let rows = Vec::from_iter((top - thickness..=bottom + thickness).map(row));
    json!({ "rows": rows, "rotate": dice.one_in(2), "mirror": dice.one_in(2) })
}

pub fn block(x: i32, y: i32, width: i32, height: i32) -> impl Iterator<Item = (i32, i32)> {
    (y..y + height).flat_map(move |y| (x..x + width).map(move |x| (x, y)))
}

/// Rooms named by their numbers, and these edges.
pub fn numbered_graph(count: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Value {
    let edges = edges.into_iter().map(|(from, to)| json!({ "from": from.to_string(), "to": to.to_string() }));
    json!({ "rooms": Vec::from_iter((0..count).map(|id| json!({ "id": id.to_string() }))), "edges": Vec::from_iter(edges) })
}

/// A tree, or one cycle with trees on it. No room has over three edges.
pub fn random_graph(dice: &mut Dice) -> Value {
    let (cycle, branches) = (dice.pick(&[0, 4, 5, 6]), dice.between(2, 6) as usize);
    let mut edges = Vec::from_iter((0..cycle).map(|room| (room, (room + 1) % cycle)));
    for room in cycle.max(1)..cycle + branches {
        let has_space = |&other: &usize| edges.iter().filter(|edge| edge.0 == other || edge.1 == other).count() < 3;
        let parent = dice.pick(&Vec::from_iter((0..room).filter(has_space)));
        edges.push((parent, room));
    }
    numbered_graph(cycle + branches, edges)
}
