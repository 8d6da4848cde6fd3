//! Builds a scenario as a value, prints its tiles, and opens a locked door: `cargo run --example level`.

use doorwright::runtime::{DoorOptions, DoorState, DoorSystem, Unit};
use doorwright::{Error, GenerateOptions, Scenario, ScenarioRoom, Side, Terrain, to_tile_map};

fn main() -> Result<(), Error> {
    let level = Scenario::new("hall")
        .with_room("hall", ScenarioRoom::sized(15, 6).with_key("brass"))
        .with_room("vault", ScenarioRoom::sized(5, 6).locked_by("brass"))
        .with_connection("hall", Side::North, "vault")
        .with_connection("hall", Side::East, "den")
        .generate(&GenerateOptions::default().with_seed(7))?;

    let map = to_tile_map(&level)?;
    for (tile, terrain) in map.iter() {
        let letter = match terrain {
            Terrain::Floor => '.',
            Terrain::Wall => '#',
            Terrain::Door => '+',
            _ => ' ',
        };
        print!("{letter}{}", if tile.x == map.width - 1 { "\n" } else { "" });
    }

    let mut doors = DoorSystem::new(&level, &DoorOptions::default().with_faction("heroes"))?;
    let way = doors.find_path(level.spawn, map.centre(doorwright::Tile { x: 2, y: 3 }))?.expect("a way to the vault");
    let at_door = way.points.into_iter().find(|&point| doors.door_at(point) != Ok(None)).expect("a door on the way");
    let mut hero = Unit::new("heroes", at_door);
    hero.keys = &["brass"];
    doors.update(&[hero])?;
    assert_eq!(doors.state(way.doors[0])?, DoorState::Open);
    Ok(())
}

#[test]
fn the_example_runs() -> Result<(), Error> {
    main()
}
