//! Adds a pass of its own to the standard ones, and prints the map: `cargo run --example pillars`.

use doorwright::dungeon::{Context, Dungeon, DungeonConfig, Pass, run_passes, standard_passes};
use doorwright::{Error, Terrain, Tile};

/// Stands a pillar near each corner of every large room.
struct Pillars;

impl Pass for Pillars {
    fn name(&self) -> &str {
        "pillars"
    }

    fn run(&self, context: &mut Context) -> Result<(), Error> {
        for room in &context.rooms {
            let (min, max) = (room.floor.min, room.floor.max);
            if max.x - min.x >= 8 && max.y - min.y >= 8 {
                for x in [min.x + 2, max.x - 3] {
                    for y in [min.y + 2, max.y - 3] {
                        context.map.set(Tile { x, y }, Terrain::Wall);
                    }
                }
            }
        }
        Ok(())
    }
}

fn pillared() -> Result<Dungeon, Error> {
    let config = DungeonConfig::default().with_seed(7).with_rooms(8);
    let mut passes = standard_passes();
    passes.push(Box::new(Pillars));
    run_passes(&config, &passes)
}

fn main() -> Result<(), Error> {
    let map = pillared()?.map;
    for row in map.tiles.chunks(map.width as usize) {
        println!("{}", String::from_iter(row.iter().map(|&tile| [' ', '.', '#', '+'][usize::from(tile)])));
    }
    Ok(())
}

#[test]
fn pillars_stand_in_a_sound_dungeon() -> Result<(), Error> {
    let dungeon = pillared()?;
    assert!(dungeon.rooms.iter().any(|room| dungeon.map.get(Tile { x: room.x + 2, y: room.y + 2 }) == Terrain::Wall));
    assert_eq!(doorwright::validate(&dungeon)?.diagnostics, []);
    main()
}
