//! What the door system knows of the map.

use crate::door_system::{at, house};
use crate::dungeons::carve;
use crate::support::{test, *};
use doorwright::runtime::{DoorSystem, Region};
use doorwright::{Point, Tile};

#[test]
fn sight_is_the_same_both_ways_and_agrees_with_the_field_of_view() {
    let mut seen_through_doors = 0;
    for seed in 0..10 {
        let (dungeon, mut dice) = (carve(json!({ "seed": seed, "rooms": 4 })), Dice::new(seed));
        let mut doors = DoorSystem::new(&dungeon, &Default::default()).unwrap();
        dungeon.doors.iter().for_each(|door| doors.toggle(door.id, None).unwrap());
        let tiles = (0..dungeon.map.height).flat_map(|y| (0..dungeon.map.width).map(move |x| Tile { x, y }));
        let floor: Vec<_> = tiles.filter(|&tile| dungeon.map.get(tile).is_walkable()).collect();
        let centre = |tile: Tile| at(32 * tile.x + 16, 32 * tile.y + 16);
        for eye in (0..10).map(|_| centre(dice.pick(&floor))) {
            let view = doors.field_of_view(eye, 500.0).unwrap();
            for &tile in &floor {
                let sees = doors.can_see(eye, centre(tile)).unwrap();
                assert_eq!([doors.can_see(centre(tile), eye).unwrap(), view.contains(&tile)], [sees; 2], "seed {seed}");
                seen_through_doors += usize::from(sees && doors.region_at(eye) != doors.region_at(centre(tile)));
            }
        }
    }
    assert!(seen_through_doors > 100);
}

#[test]
fn from_a_corner_a_closed_room_is_seen_whole_with_its_walls_and_no_more() {
    assert_eq!(house(json!({})).1.field_of_view(at(48, 272), 30.0).unwrap().len(), 10 * 9);
}

#[test]
fn a_path_is_shortest_and_lists_closed_doors_in_order() {
    let (_, doors) = house(json!({ "locked": true }));
    let path = doors.find_path(at(40, -10), at(400, 90)).unwrap().unwrap();
    assert_eq!(
        (path.doors, path.points.len(), path.points[0], path.points[14]),
        (vec![0, 1], 15, at(48, -16), at(400, 80))
    );
    assert_eq!(doors.find_path(at(100, 100), at(5, 100)).unwrap(), None);
}

#[test]
fn regions_are_rooms_and_corridors() {
    let dungeon = carve(json!({ "seed": 1, "rooms": 2 }));
    let (doors, corner) = (DoorSystem::new(&dungeon, &Default::default()).unwrap(), dungeon.corridors[0].rects[0].min);
    assert_eq!(doors.region_at(dungeon.spawn), Ok(Some(&Region::Room("r0".into()))));
    assert_eq!(doors.region_at(at(32 * corner.x, 32 * corner.y)), Ok(Some(&Region::Corridor(0))));
    assert_eq!(doors.region_at(at(0, 0)), Ok(None));
}

#[test]
fn off_the_map_there_is_nothing() {
    let ((_, doors), far) = (house(json!({})), Point { x: 1e300, y: f64::NEG_INFINITY });
    assert_eq!(
        (doors.can_see(far, far), doors.find_path(at(100, 100), far), doors.door_at(far)),
        (Ok(false), Ok(None), Ok(None))
    );
    assert_eq!(doors.field_of_view(far, f64::INFINITY), Ok(vec![]));
}

#[test]
fn every_wall_in_view_is_beside_floor_that_is_in_view() {
    let (level, mut doors) = house(json!({}));
    (0..2).for_each(|id| doors.toggle(id, None).unwrap());
    let map = doorwright::to_tile_map(&level).unwrap();
    let tiles = (0..map.height).flat_map(|y| (0..map.width).map(move |x| Tile { x, y }));
    for eye in tiles.filter(|&tile| map.get(tile).is_walkable()) {
        let view = doors.field_of_view(at(32 * eye.x + 16, 32 * eye.y + 16 + map.origin.y as i32), 30.0).unwrap();
        let (floor, walls): (Vec<Tile>, Vec<_>) = view.iter().partition(|&&tile| map.get(tile).is_walkable());
        for wall in walls {
            assert!(
                floor.iter().any(|&tile| (tile - wall).x.abs().max((tile - wall).y.abs()) == 1),
                "{eye:?} {wall:?}"
            );
        }
    }
}
