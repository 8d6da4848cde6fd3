//! Input of the kinds that fuzzing has shown to be dangerous. Each gets a result or an error, and no panic.

use crate::dungeons::carve;
use crate::support::{json, test};
use crate::validation::two_chambers;
use doorwright::Point;
use doorwright::runtime::{DoorSystem, Region};

const IN_FIRST_CHAMBER: Point = Point { x: 80.0, y: 80.0 };

#[test]
fn a_dungeon_whose_rooms_are_mostly_off_its_map_can_be_played() {
    let mut dungeon = two_chambers();
    dungeon.rooms[1].x = 1_000;
    dungeon.rooms.extend(vec![dungeon.rooms[1].clone(); 100]);
    let doors = DoorSystem::new(&dungeon, &Default::default()).unwrap();
    assert_eq!(doors.region_at(IN_FIRST_CHAMBER), Ok(Some(&Region::Room("a".into()))));
}

#[test]
fn a_dungeon_whose_rooms_were_never_placed_has_no_regions() {
    let dungeon = carve(json!({ "rooms": Vec::from_iter((0..30).map(|id| json!({ "id": id.to_string() }))) }));
    let doors = DoorSystem::new(&dungeon, &Default::default()).unwrap();
    assert_eq!((dungeon.ok, doors.region_at(IN_FIRST_CHAMBER)), (false, Ok(None)));
}

#[test]
fn a_long_id_is_not_copied_for_each_rectangle_of_its_room() {
    let mut dungeon = two_chambers();
    dungeon.rooms[0].id = "a".repeat(1 << 20);
    dungeon.rooms[0].rects = vec![dungeon.rooms[0].floor(); 100_000];
    let doors = DoorSystem::new(&dungeon, &Default::default()).unwrap();
    assert!(matches!(doors.region_at(IN_FIRST_CHAMBER), Ok(Some(Region::Room(id))) if *id == dungeon.rooms[0].id));
}
