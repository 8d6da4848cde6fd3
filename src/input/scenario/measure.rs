//! A written room's size and pin, in whole tiles.

use super::Source;
use crate::base::diagnostic::{Code, Diagnostic, Error, pointer_step};
use crate::base::geometry::{Side, Size, Tile, TileSize};
use crate::base::{limits, words};
use crate::input::RoomType;
use crate::model::{BlueprintRoom, MIN_ROOM, Shape, Sides, Slots, TypeChoice};
use rustc_hash::FxHashMap;
use std::sync::Arc;

type DoorSlots = Option<Arc<Sides<Vec<i32>>>>;

pub(super) struct Measurer<'a> {
    /// The scenario's types, then the caller's.
    types: Vec<&'a (String, RoomType)>,
    own_types: usize,
    index: FxHashMap<&'a str, usize>,
    /// Each type's legal size and slots, from the time that a room first has it.
    shapes: Vec<Option<(Size, [DoorSlots; 2])>>,
    guesses: usize,
    tile_size: TileSize,
}

impl<'a> Measurer<'a> {
    pub fn new(own: &'a [(String, RoomType)], given: &'a [(String, RoomType)], tile_size: TileSize) -> Measurer<'a> {
        let types: Vec<_> = own.iter().chain(given).collect();
        let mut index = FxHashMap::default();
        for (at, (name, _)) in types.iter().enumerate() {
            index.entry(name.as_str()).or_insert(at);
        }
        Measurer { shapes: vec![None; types.len()], types, own_types: own.len(), index, guesses: 0, tile_size }
    }

    /// The size and `doorSlots` of each type that the room may have, else the room's `dimensions`.
    pub fn set_size(
        &mut self,
        source: Source,
        room: &mut BlueprintRoom,
        found: &mut Vec<Diagnostic>,
    ) -> Result<(), Error> {
        let (id, names) = (source.id, &source.room.room_type.items);
        let own = source.room.dimensions.map(|size| Size { width: size.width, height: size.height });
        let has_known_type = names.iter().any(|name| self.index.contains_key(&**name));
        for (nth, name) in names.iter().enumerate() {
            match self.index.get(&**name) {
                Some(&at) => {
                    let choice = self.measure(source, at, own.filter(|_| room.choices.is_empty()), found)?;
                    room.choices.push(choice);
                }
                None if has_known_type || own.is_none() => found.extend(self.unknown_type(source, nth, has_known_type)),
                None => {}
            }
        }
        match (room.choices.first(), own) {
            (Some(first), _) => room.set_type(first.clone()),
            (None, Some(own)) => {
                room.size = Shape::floor_size(legal_size(own, id, &|| source.path("/dimensions"), found)?)
            }
            (None, None) => {}
        }
        if room.choices.len() == 1 {
            room.choices = Vec::new();
        }
        Ok(())
    }

    /// One of the types, which should be of the size `own`.
    fn measure(
        &mut self,
        source: Source,
        at: usize,
        own: Option<Size>,
        found: &mut Vec<Diagnostic>,
    ) -> Result<TypeChoice, Error> {
        let (id, (name, RoomType { width, height, door_slots, preferred_slots })) = (source.id, self.types[at]);
        let size = Size { width: *width, height: *height };
        if let Some(own) = own.filter(|&own| own != size) {
            let message = format!(
                "\"{id}\" has dimensions of {own}, but its type \"{name}\" is {size}, and the type wins. \
                 Correct or remove the dimensions."
            );
            found.push(Diagnostic::warning(Code::SizesDisagree, message, &[id]).at(source.path("/dimensions")));
        }
        let (size, slots) = match &self.shapes[at] {
            Some(shape) => shape.clone(),
            None => {
                let in_scenario = at < self.own_types;
                let path =
                    || if in_scenario { format!("/roomTypes{}", pointer_step(name)) } else { source.path("/type") };
                let size = legal_size(size, id, &path, found)?;
                found.extend(slots_off_the_wall(self.types[at], size, id).map(|warning| warning.at(path())));
                let legal = |slots: &Option<_>| slots.as_ref().map(|slots| Shape::legal_slots(size, slots));
                self.shapes[at].insert((size, [door_slots, preferred_slots].map(legal))).clone()
            }
        };
        let [door_slots, preferred_slots] = slots;
        Ok(TypeChoice { name: name.clone(), size: Shape::floor_size(size), door_slots, preferred_slots })
    }

    /// With no types at all, a room's `type` is only the game's label for it.
    fn unknown_type(&mut self, source: Source, nth: usize, has_others: bool) -> Option<Diagnostic> {
        let (id, names) = (source.id, &source.room.room_type);
        let name = names.items.get(nth).filter(|_| !self.types.is_empty())?;
        self.guesses += 1;
        let known = if self.guesses <= words::MOST_GUESSES { &self.types[..] } else { &[] };
        let nearest = words::nearest(name, known.iter().map(|(name, _)| name.as_str()));
        let (effect, cure) = match has_others {
            true => ("has one choice less".into(), "Add the type, or take it off the list."),
            false => (format!("is {}", Shape::DEFAULT_SIZE), "Add the type, or give the room dimensions."),
        };
        let advice = words::suggest(nearest, cure);
        let message = format!("\"{id}\" {effect}, because its type \"{name}\" is not in roomTypes. {advice}");
        let path = if names.bracketed { format!("/type/{nth}") } else { "/type".into() };
        Some(Diagnostic::warning(Code::UnknownType, message, &[id]).at(source.path(&path)))
    }

    pub fn pin(&self, source: Source, found: &mut Vec<Diagnostic>) -> Result<Option<Tile>, Error> {
        let (id, tile_size, Some(pin)) = (source.id, self.tile_size, source.room.position) else { return Ok(None) };
        if tile_size.tiles(pin.x.abs().max(pin.y.abs())) > limits::PIN {
            let message = format!("\"{id}\" is pinned past the limit of {} tiles from the origin.", limits::PIN as i32);
            return Err(Diagnostic::error(Code::OverLimit, message, &[id]).at(source.path("/position")).into());
        }
        let tile = Tile { x: tile_size.nearest(pin.x), y: tile_size.nearest(pin.y) };
        let rounded = tile_size.point(tile);
        if rounded != pin {
            let (x, y, px) = (rounded.x as i64, rounded.y as i64, tile_size.0);
            let message = format!("\"{id}\" is pinned between tiles, and moves to ({x}, {y}). Use multiples of {px}.");
            found.push(Diagnostic::warning(Code::PinRounded, message, &[id]).at(source.path("/position")));
        }
        Ok(Some(tile + Shape::FLOOR_OFFSET))
    }
}

fn legal_size(size: Size, id: &str, path: &dyn Fn() -> String, found: &mut Vec<Diagnostic>) -> Result<Size, Error> {
    if size.width.max(size.height) > limits::ROOM_SIDE {
        let message = format!("\"{id}\" is {size} tiles, past the limit of {} a side.", limits::ROOM_SIDE);
        return Err(Diagnostic::error(Code::OverLimit, message, &[id]).at(path()).into());
    }
    let grown = Size { width: size.width.max(MIN_ROOM.width), height: size.height.max(MIN_ROOM.height) };
    if grown != size {
        let message = format!("\"{id}\" is {size} tiles, and grows to {grown}. Make it at least {MIN_ROOM}.");
        found.push(Diagnostic::warning(Code::RoomResized, message, &[id]).at(path()));
    }
    Ok(grown)
}

fn slots_off_the_wall((name, room_type): &(String, RoomType), size: Size, id: &str) -> Option<Diagnostic> {
    Side::ALL.into_iter().find_map(|side| {
        let wall @ Slots { first, last, .. } = Slots::whole_wall(size, side);
        let slot = room_type.door_slots.as_ref()?[side].as_ref()?.iter().find(|&&slot| !wall.contains(slot))?;
        let message = format!("The type \"{name}\" has no {side} slot {slot}. Use slots from {first} to {last}.");
        Some(Diagnostic::warning(Code::SlotIgnored, message, &[id]))
    })
}
