//! Hands a result's long lists to JavaScript in one call.
//!
//! A call for each field of each record costs more than all the rest of `placeDoors`. So records go as a list of numbers
//! and one string, and `pack.js` makes them with object literals, which engines are best at. It reads the fields in the
//! order in which they are written here.

use super::convert::to_js;
use crate::dungeon::{Corridor, Dungeon, DungeonRoom, Edge};
use crate::{Dimensions, Door, Level, Placement, Point, Requires, Room, Side, Sprite, Tile};
use js_sys::Array;
use rustc_hash::FxHashMap;
use std::mem::take;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/pack.js")]
extern "C" {
    fn unpack(result: &JsValue, kind: &str, numbers: &[f64], text: &str, ends: &[u32], others: &Array);
}

pub(super) fn placement(mut placement: Placement) -> Result<JsValue, JsValue> {
    let doors = take(&mut placement.doors);
    let pack = Pack::of_doors(&doors);
    Ok(pack.fill(to_js(&placement)?, "placement"))
}

pub(super) fn level(mut level: Level) -> Result<JsValue, JsValue> {
    let (doors, rooms) = (take(&mut level.doors), take(&mut level.rooms));
    let mut pack = Pack::of_doors(&doors);
    pack.number(rooms.len() as f64);
    rooms.iter().try_for_each(|room| pack.room(room))?;
    Ok(pack.fill(to_js(&level)?, "level"))
}

pub(super) fn dungeon(mut dungeon: Dungeon) -> Result<JsValue, JsValue> {
    let (doors, rooms) = (take(&mut dungeon.doors), take(&mut dungeon.rooms));
    let (corridors, edges) = (take(&mut dungeon.corridors), take(&mut dungeon.edges));
    let mut pack = Pack::of_doors(&doors);
    pack.list(&rooms, |pack, DungeonRoom { id, x, y, width, height }| {
        pack.name(id);
        pack.wholes(&[*x, *y, *width, *height]);
    });
    pack.list(&corridors, |pack, Corridor { edge, rects }| {
        pack.number((*edge).into());
        pack.list(rects, |pack, rect| pack.wholes(&[rect.min.x, rect.min.y, rect.size().width, rect.size().height]));
    });
    pack.list(&edges, |pack, Edge { from, to, at }| {
        pack.name(from);
        pack.name(to);
        pack.optional(at.as_ref(), Pack::tile);
    });
    Ok(pack.fill(to_js(&dungeon)?, "dungeon"))
}

#[derive(Default)]
struct Pack<'a> {
    numbers: Vec<f64>,
    /// Each name once, and where each ends, as JavaScript counts.
    text: String,
    ends: Vec<u32>,
    index: FxHashMap<&'a str, usize>,
    /// The records that have rare fields, converted in the ordinary way.
    others: Array,
}

impl<'a> Pack<'a> {
    fn of_doors(doors: &'a [Door]) -> Pack<'a> {
        // Enough for the other lists too. Wasm memory never shrinks, so a vector that doubled would leave it larger.
        let mut pack = Pack { numbers: Vec::with_capacity(30 * doors.len()), ..Pack::default() };
        pack.index.reserve(doors.len() / 2);
        pack.list(doors, Pack::door);
        pack
    }

    fn fill(self, result: JsValue, kind: &str) -> JsValue {
        unpack(&result, kind, &self.numbers, &self.text, &self.ends, &self.others);
        result
    }

    fn door(&mut self, door: &'a Door) {
        let Door { id, room_id, connected_room, direction, x, y, locked, lock_type, requires, sprite, tile, edge } =
            door;
        let Sprite { key, width, height, flip_x, depth, .. } = sprite;
        self.number((*id).into());
        self.name(room_id);
        self.name(connected_room);
        self.numbers.extend_from_slice(&[(*direction as u8).into(), *x, *y, (*locked).into()]);
        self.optional(lock_type.as_deref(), Pack::name);
        self.optional(requires.as_ref(), |pack, requires| {
            pack.number(matches!(requires, Requires::AnyOf(_)).into());
            pack.names(requires.ids());
        });
        self.name(key);
        self.numbers.extend_from_slice(&[sprite.x, sprite.y, *width, *height, (*flip_x).into(), *depth]);
        self.optional(tile.as_ref().zip(*edge), |pack, (tile, edge)| {
            pack.tile(tile);
            pack.number(edge.into());
        });
    }

    fn room(&mut self, room: &'a Room) -> Result<(), JsValue> {
        let Room {
            id,
            room_type,
            generated,
            pinned: false,
            position: Point { x, y },
            dimensions: Dimensions { width_px, height_px },
            connections,
            door_slots: None,
            locked: false,
            lock_type: None,
            requires: None,
            doors,
        } = room
        else {
            return self.other(room);
        };
        if !doors.is_empty() {
            return self.other(room);
        }
        self.number(1.0);
        self.name(id);
        self.optional(room_type.as_deref(), Pack::name);
        self.numbers.extend_from_slice(&[(*generated).into(), *x, *y, *width_px, *height_px]);
        Side::ALL.into_iter().for_each(|side| self.optional(connections[side].as_deref(), Pack::names));
        Ok(())
    }

    fn other(&mut self, room: &Room) -> Result<(), JsValue> {
        self.number(0.0);
        self.others.push(&to_js(room)?);
        Ok(())
    }

    fn list<T>(&mut self, items: &'a [T], write: fn(&mut Self, &'a T)) {
        self.number(items.len() as f64);
        items.iter().for_each(|item| write(self, item));
    }

    fn optional<T>(&mut self, value: Option<T>, write: fn(&mut Self, T)) {
        self.number(value.is_some().into());
        value.into_iter().for_each(|value| write(self, value));
    }

    fn tile(&mut self, tile: &Tile) {
        self.wholes(&[tile.x, tile.y]);
    }

    fn names(&mut self, names: &'a [String]) {
        self.list(names, |pack, name| pack.name(name));
    }

    fn name(&mut self, name: &'a str) {
        let index = *self.index.entry(name).or_insert(self.ends.len());
        if index == self.ends.len() {
            self.text.push_str(name);
            self.ends.push(self.ends.last().unwrap_or(&0) + name.encode_utf16().count() as u32);
        }
        self.number(index as f64);
    }

    fn wholes(&mut self, numbers: &[i32]) {
        numbers.iter().for_each(|&number| self.number(number.into()));
    }

    fn number(&mut self, number: f64) {
        self.numbers.push(number);
    }
}

#[cfg(test)]
mod tests {
    use crate::dungeon::DungeonConfig;
    use wasm_bindgen::JsValue;
    use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

    wasm_bindgen_test_configure!(run_in_browser);

    fn assert_as_serde_has_it<T: Clone + serde::Serialize>(result: T, pack: fn(T) -> Result<JsValue, JsValue>) {
        let text = |value: Result<_, _>| js_sys::JSON::stringify(&value.unwrap()).unwrap();
        assert_eq!(text(pack(result.clone())), text(super::to_js(&result)));
    }

    #[wasm_bindgen_test]
    fn a_packed_level_is_the_level() {
        let scenario = r#"{ "roomTypes": { "cell": { "width": 10, "height": 6, "doorSlots": { "west": [2] } } }, "rooms": {
            "hub": { "connections": { "north": ["🗝", "b", "c"], "east": "d", "west": "e", "south": "f" } },
            "🗝": { "type": "é" }, "b": { "locked": true, "lockType": "key", "requires": ["x"] }, "c": { "requires": "y" },
            "d": { "type": "cell" }, "e": { "position": { "x": 64, "y": 0 } },
            "f": { "doors": [{ "connectedRoom": "hub", "requires": [] }] } } }"#;
        let level = crate::generate(scenario, &Default::default()).unwrap();
        assert!(level.rooms.iter().any(|room| room.generated));
        assert_as_serde_has_it(crate::place_doors(&level.rooms, &Default::default()).unwrap(), super::placement);
        assert_as_serde_has_it(level, super::level);
    }

    #[wasm_bindgen_test]
    fn a_packed_dungeon_is_the_dungeon() {
        for until in [None, Some("carve_rooms".into())] {
            let config = DungeonConfig { seed: crate::Seed::Fixed(1), loops: 0.5, until, ..Default::default() };
            assert_as_serde_has_it(crate::generate_dungeon(&config).unwrap(), super::dungeon);
        }
    }
}
