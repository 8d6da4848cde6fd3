//! Whether a level is a true layout of its scenario.

use super::draft::{Draft, KEYS, id};
use super::rect::{Rect, SIDES, TILE, along, opposite};
use super::routes::{Routes, Way, runs_clockwise};
use crate::support::{codes, place};
use doorwright::{Code, Level, Severity, Side};
use std::collections::{HashMap, HashSet};

type Verdict = Result<(), String>;

macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

/// The one error that a finished layout may have is a crossing that leads round a lock.
pub fn check(draft: &Draft, level: &Level) -> Verdict {
    let errors: Vec<_> = level.diagnostics.iter().filter(|found| found.severity == Severity::Error).collect();
    require!(errors.iter().all(|error| error.code == Code::HallwaysCross), "the layout failed");
    require!(level.ok == errors.is_empty(), "ok is {} with {} errors", level.ok, errors.len());
    require!(level.ok || level.doors.iter().any(|door| door.locked), "a crossing is an error with no lock to go round");
    let routes = Routes::read(draft, level)?;
    rooms(draft, &routes)?;
    overlaps(&routes)?;
    doors(&routes)?;
    let crossed = codes(&level.diagnostics).contains(&Code::HallwaysCross);
    for room in 0..draft.rooms.len() {
        SIDES.into_iter().try_for_each(|side| wall(draft, &routes, room, side, crossed))?;
    }
    hallways_reported(draft, &routes, level)?;
    if level.ok {
        reach(draft, &routes)?;
    }
    let again = place(&level.rooms);
    require!(again.ok && again.doors == level.doors, "place_doors disagrees: {:?}", again.diagnostics);
    Ok(())
}

fn rooms(draft: &Draft, routes: &Routes) -> Verdict {
    for (at, (room, rect)) in routes.rooms.iter().zip(&routes.rects).enumerate() {
        let pixels = [room.position.x, room.position.y, room.dimensions.width_px, room.dimensions.height_px];
        require!(pixels.iter().all(|px| px % f64::from(TILE) == 0.0), "{} is not on whole tiles", room.id);
        if let Some(written) = draft.rooms.get(at) {
            require!(rect.size == written.size, "{} changed size to {:?}", room.id, rect.size);
            require!(written.pin.is_none_or(|pin| pin == rect.at), "{} left its pin for {:?}", room.id, rect.at);
        } else {
            let [width, height] = rect.size;
            require!((5..=1000).contains(&width) && (6..=1000).contains(&height), "{} is {:?}", room.id, rect.size);
            require!(routes.ways[at].len() >= 2, "{} leads nowhere", room.id);
        }
    }
    let unpinned = draft.rooms.iter().all(|room| room.pin.is_none());
    require!(!unpinned || routes.rects[draft.start].at == [0, 0], "the start room is not at the origin");
    Ok(())
}

fn overlaps(routes: &Routes) -> Verdict {
    const BUCKET: i32 = 32;
    let mut buckets = HashMap::<_, Vec<usize>>::new();
    for (room, &rect) in routes.rects.iter().enumerate() {
        let span = |axis: usize| rect.at[axis].div_euclid(BUCKET)..=rect.end(axis).div_euclid(BUCKET);
        for bucket in span(0).flat_map(|x| span(1).map(move |y| (x, y))) {
            let near = buckets.entry(bucket).or_default();
            for &other in &*near {
                let (a, b) = (&routes.rooms[room].id, &routes.rooms[other].id);
                require!(!rect.overlaps(routes.rects[other]), "{a} overlaps {b}");
            }
            near.push(room);
        }
    }
    Ok(())
}

fn door_point(rect: Rect, side: Side, slot: i32) -> [f64; 2] {
    let (slot, [left, top], [width, height]) = (f64::from(slot), rect.at, rect.size);
    let tiles = match side {
        Side::North => [slot + 0.5, f64::from(top + 1)],
        Side::South => [slot + 0.5, f64::from(top + height - 1)],
        Side::East => [f64::from(left + width - 1), slot],
        Side::West => [f64::from(left + 1), slot],
    };
    tiles.map(|tiles| tiles * f64::from(TILE))
}

fn doors(routes: &Routes) -> Verdict {
    let mut records = HashMap::<u32, u32>::new();
    for (room, (ways, &rect)) in routes.ways.iter().zip(&routes.rects).enumerate() {
        let mut taken = HashSet::new();
        for &Way { door, to, slot } in ways {
            let side = door.direction;
            let meets = |back: &Way| {
                (back.door.id, back.to, back.door.direction, back.slot) == (door.id, room, opposite(side), slot)
            };
            require!([door.x, door.y] == door_point(rect, side, slot), "{door:?} is not in its wall");
            require!(rect.shared_slots(side, routes.rects[to]).any(|it| it == slot), "{door:?} is at no legal slot");
            require!(routes.ways[to].iter().any(meets), "no door meets {door:?}");
            require!(taken.insert((side, slot)), "{door:?} shares its slot");
            *records.entry(door.id).or_default() += 1;
        }
    }
    require!(records.values().all(|&count| count == 2), "two connections share an id");
    Ok(())
}

/// Follows each door of one wall, through any hallway, and compares where they lead with the wall's list.
fn wall(draft: &Draft, routes: &Routes, room: usize, side: Side, crossed: bool) -> Verdict {
    let wall = draft.wall(room, side);
    let name = || format!("{}'s {side:?} wall", id(room));
    let mut listed = wall.exits.clone();
    if !runs_clockwise(side) {
        listed.reverse();
    }
    // The rank in the list of each room that a door leads to, with the door's slot.
    let mut served = Vec::new();
    for &way in routes.ways[room].iter().filter(|way| way.door.direction == side) {
        let ends = routes.destinations(way);
        let rank = |&end: &(usize, Side)| {
            listed.iter().position(|exit| exit.to == end.0).filter(|_| are_linked(draft, (room, side), end))
        };
        let mut ranks: Vec<_> = ends.iter().filter_map(rank).collect();
        let slot = way.slot - routes.rects[room].at[along(side)];
        require!(!ranks.is_empty(), "{} has a door to none of its list, on the sides as written", name());
        require!(ranks.iter().any(|&rank| wall.allows(listed[rank], slot)), "{} has a door at slot {slot}", name());
        if crossed {
            // Beyond a crossing there is no left or right.
            ranks.sort_unstable();
        } else {
            require!(has_hub(draft, (room, side), &ends), "a hallway from {} joins unrelated rooms unsaid", name());
        }
        served.extend(ranks.into_iter().map(|rank| (rank, slot)));
    }
    let mut served = served.into_iter();
    for (rank, &exit) in listed.iter().enumerate() {
        let found = served.any(|(at, slot)| at == rank && wall.allows(exit, slot));
        require!(found, "{} does not lead to {} in its turn, or at its slot", name(), id(exit.to));
    }
    Ok(())
}

fn are_linked(draft: &Draft, a: (usize, Side), b: (usize, Side)) -> bool {
    let lists = |(room, side), (to, _)| draft.wall(room, side).exits.iter().any(|exit| exit.to == to);
    lists(a, b) && lists(b, a)
}

/// Whether one of the walls that a hallway joins is linked to all of the others.
fn has_hub(draft: &Draft, from: (usize, Side), ends: &[(usize, Side)]) -> bool {
    let all = || ends.iter().copied().chain([from]);
    all().any(|hub| all().all(|end| end == hub || are_linked(draft, hub, end)))
}

fn hallways_reported(draft: &Draft, routes: &Routes, level: &Level) -> Verdict {
    let mut indirect = Vec::new();
    for room in 0..draft.rooms.len() {
        let is_direct = |to: usize| routes.ways[room].iter().any(|way| way.to == to);
        let others = draft.exits(room).map(|(_, exit)| exit.to).filter(|&to| room < to && !is_direct(to));
        indirect.extend(others.map(|to| vec![id(room), id(to)]));
    }
    let added =
        level.diagnostics.iter().filter(|found| (found.code, found.severity) == (Code::HallwayAdded, Severity::Info));
    let mut reported: Vec<_> = added.map(|found| found.rooms.clone()).collect();
    for pairs in [&mut indirect, &mut reported] {
        pairs.iter_mut().for_each(|pair| pair.sort());
        pairs.sort();
    }
    require!(reported == indirect, "hallways join {indirect:?}, but those reported are {reported:?}");
    Ok(())
}

fn reach(draft: &Draft, routes: &Routes) -> Verdict {
    for set in 0..1 << KEYS {
        let keys: Vec<_> = (0..KEYS).filter(|key| set >> key & 1 == 1).collect();
        let (written, built) = (draft.reach(&keys), routes.reach(draft.start, &keys));
        require!(built == written, "keys {keys:?} should reach rooms {written:?}, but reach {built:?}");
    }
    Ok(())
}
