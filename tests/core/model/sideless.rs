//! A draft written without some of its sides, and read back with those that its level chose.

use super::checker::check;
use super::draft::{Draft, Exit, id};
use super::rect::{Rect, SIDES};
use super::routes::{Routes, runs_clockwise};
use crate::support::Value;
use doorwright::{Level, Room};

/// Whether the first room leaves out the side on which it has the second.
pub type Erased<'a> = &'a dyn Fn(usize, usize) -> bool;

impl Draft {
    pub fn to_json_without(&self, erased: Erased) -> Value {
        let (mut sided, mut sideless) = (self.clone(), Vec::new());
        for room in 0..self.rooms.len() {
            let mut others: Vec<_> = self.exits(room).map(|(_, exit)| exit.to).filter(|&to| erased(room, to)).collect();
            others.sort_unstable();
            sideless.push(Value::from_iter(others.into_iter().map(id)));
            sided.rooms[room].walls.iter_mut().for_each(|wall| wall.exits.retain(|exit| !erased(room, exit.to)));
        }
        let (mut scenario, sided) = (self.to_json(), sided.to_json());
        for (room, any) in sideless.into_iter().enumerate() {
            let connections = &mut scenario["rooms"][id(room)]["connections"];
            *connections = sided["rooms"][id(room)]["connections"].clone();
            connections["any"] = any;
        }
        scenario
    }

    /// Whether a level is a true layout of this draft, on any sides but those that were written, and wherever it starts.
    pub fn check_without(&self, erased: Erased, level: &Level) -> Result<(), String> {
        let mut chosen = self.with_sides_of(erased, level)?;
        for (room, side) in (0..self.rooms.len()).flat_map(|room| SIDES.map(|side| (room, side))) {
            let written = |draft: &Draft| {
                Vec::from_iter(draft.wall(room, side).exits.iter().map(|exit| exit.to).filter(|&to| !erased(room, to)))
            };
            if written(self) != written(&chosen) {
                return Err(format!("{}'s {side:?} wall leads to {:?}", id(room), written(&chosen)));
            }
        }
        if (0..self.rooms.len()).any(|room| self.exits(room).count() != chosen.exits(room).count()) {
            return Err("a connection is lost, or is served twice".into());
        }
        let start = level.rooms.iter().find(|room| room.id == id(self.start)).unwrap();
        chosen.rooms[self.start].pin.get_or_insert(Rect::of(start).at);
        check(&chosen, level)
    }

    /// Goes by what each hallway says that it serves.
    fn with_sides_of(&self, erased: Erased, level: &Level) -> Result<Draft, String> {
        let (routes, mut chosen) = (Routes::read(self, level)?, self.clone());
        let is_crossed = level.diagnostics.iter().any(|found| found.code == doorwright::Code::HallwaysCross);
        for (room, side) in (0..self.rooms.len()).flat_map(|room| SIDES.map(|side| (room, side))) {
            let mut exits = Vec::<Exit>::new();
            for &way in routes.ways[room].iter().filter(|way| way.door.direction == side) {
                for (to, _) in routes.destinations(way) {
                    let Some((written, exit)) = self.exit(room, to) else { continue };
                    let is_new = exits.iter().all(|it| it.to != to) && (written == side || erased(room, to));
                    if is_new && (to == way.to || serves(routes.rooms[way.to], room, to)) {
                        exits.push(exit);
                    }
                }
            }
            if !runs_clockwise(side) {
                exits.reverse();
            }
            if is_crossed {
                // Beyond a crossing there is no left or right.
                let rank = |to| self.wall(room, side).exits.iter().position(|exit| exit.to == to);
                let is_as_written = exits.iter().all(|exit| rank(exit.to).is_some() && !erased(room, exit.to));
                exits.sort_by_key(|exit| rank(exit.to).filter(|_| is_as_written));
            }
            chosen.rooms[room].walls[side as usize].exits = exits;
        }
        Ok(chosen)
    }
}

fn serves(piece: &Room, a: usize, b: usize) -> bool {
    piece.serves.iter().any(|it| [(a, b), (b, a)].iter().any(|&(a, b)| it.from == id(a) && it.to == id(b)))
}
