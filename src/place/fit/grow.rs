//! Grows a number of rooms, each fitted to one that is already there. While loops are owed, a room is fitted to two.

use super::graph::{FitEdge, FitRoom};
use super::join::Joining;
use super::place::Wish;
use super::site::Site;
use crate::base::geometry::{Side, Tile};
use crate::base::steps::OutOfSteps;
use crate::model::CorridorKind;
use std::sync::Arc;
use tiny_sort::stable::sort;

/// How many times a room fails to be a parent before it is asked no more.
const TRIES: u8 = 4;
/// The parent is the nearest to the middle of this many, which keeps the dungeon from growing arms.
const DRAWS: usize = 3;
/// With fewer parents left than this, a new room must have a doorway to spare.
const FEW_PARENTS: usize = 4;

pub(super) struct Grower<'s, 'a> {
    pub site: &'s mut Site<'a>,
    pub room_shapes: Arc<[usize]>,
    pub corridor_shapes: Arc<[usize]>,
    pub joining: Joining,
}

impl Grower<'_, '_> {
    /// Returns how many loops it made.
    pub fn run(&mut self, loops: usize) -> Result<usize, OutOfSteps> {
        loop {
            if let Some(made) = self.attempt(loops)? {
                return self.add_loops(made, loops);
            }
        }
    }

    fn attempt(&mut self, loops: usize) -> Result<Option<usize>, OutOfSteps> {
        let (count, middle) = (self.site.settings.rooms as usize, self.site.bounds.middle());
        while !self.site.rooms.is_empty() {
            self.remove_last();
        }
        self.site.steps.spend(2_000)?;
        let Some(first) = self.add(&[], false, middle, usize::from(count > 1))? else { return Ok(None) };
        let (mut parents, mut rooms, mut made) = (vec![(first, TRIES)], 1, 0);
        while rooms < count {
            let picks = [(); DRAWS].map(|()| self.site.random.below(parents.len()));
            let from_middle =
                |&at: &usize| parents.get(at).map(|&(room, _)| self.middle(room).distance_squared(middle));
            let Some(pick) = picks.into_iter().min_by_key(from_middle).filter(|_| !parents.is_empty()) else {
                return Ok(None);
            };
            let (parent, spare) = (parents[pick].0, usize::from(parents.len() < FEW_PARENTS && rooms + 1 < count));
            let closing =
                if made * count < loops * (rooms + 2) && made < loops { self.close_loop(parent, spare)? } else { None };
            made += usize::from(closing.is_some());
            match if closing.is_some() { closing } else { self.attach(parent, spare)? } {
                Some(room) => {
                    parents.push((room, TRIES));
                    rooms += 1;
                }
                None if parents[pick].1 > 1 => parents[pick].1 -= 1,
                None => _ = parents.swap_remove(pick),
            }
        }
        Ok(Some(made))
    }

    fn is_drawn(&self) -> bool {
        self.site.settings.corridors == CorridorKind::Drawn
    }

    fn middle(&self, room: usize) -> Tile {
        self.site.rooms[room].as_ref().map(|spot| spot.bounds().middle()).unwrap_or_default()
    }

    /// A new room on any side of its parent, with a drawn corridor between them if those are asked for.
    fn attach(&mut self, parent: usize, spare: usize) -> Result<Option<usize>, OutOfSteps> {
        let (pitch, side) = (self.site.forms.pitch(&self.room_shapes), Side::ALL[self.site.random.below(4)]);
        let mut way = side.step().scaled(pitch, 1);
        way[side.along()] = self.site.random.between(-pitch / 2, pitch / 2);
        if !self.is_drawn() {
            return self.add(&[parent], false, self.middle(parent) + way, spare);
        }
        let Some(corridor) = self.add(&[parent], true, self.middle(parent) + way, 1)? else { return Ok(None) };
        let room = self.add(&[corridor], false, self.middle(corridor) + way, spare)?;
        if room.is_none() {
            self.remove_last();
        }
        Ok(room)
    }

    /// A new room that joins its parent and another that is near, though not next to it.
    fn close_loop(&mut self, parent: usize, spare: usize) -> Result<Option<usize>, OutOfSteps> {
        for other in self.strangers_near(parent).into_iter().take(if self.is_drawn() { 0 } else { 3 }) {
            let between = (self.middle(parent) + self.middle(other)).scaled(1, 2);
            if let Some(room) = self.add(&[parent, other], false, between, spare)? {
                return Ok(Some(room));
            }
        }
        Ok(None)
    }

    /// Joins rooms that happen to lie well for it, until there are enough loops. Returns how many there then are.
    fn add_loops(&mut self, mut made: usize, loops: usize) -> Result<usize, OutOfSteps> {
        let mut rooms: Vec<_> =
            (0..self.site.rooms.len()).filter(|&room| !self.site.graph.rooms[room].is_corridor).collect();
        self.site.random.shuffle(&mut rooms);
        let mut joining = self.joining;
        joining.straight |= self.site.settings.corridors == CorridorKind::Auto;
        for room in rooms {
            for other in if made < loops { self.strangers_near(room) } else { break } {
                let is_joined = if self.is_drawn() {
                    self.add(&[room, other], true, self.middle(room), 0)?.is_some()
                } else {
                    self.add_edge([room, other]);
                    let is_joined = self.site.join(self.site.joins.len() - 1, joining)?;
                    if !is_joined {
                        self.remove_last_edge();
                    }
                    is_joined
                };
                if is_joined {
                    made += 1;
                    break;
                }
            }
        }
        Ok(made)
    }

    /// The rooms near one that it has no edge to, in random order.
    fn strangers_near(&mut self, room: usize) -> Vec<usize> {
        let Site { graph, rooms, forms, .. } = &*self.site;
        let area = rooms[room]
            .as_ref()
            .map(|spot| spot.bounds().grown(forms.pitch(&self.room_shapes) / 2))
            .unwrap_or_default();
        let leads_to = |next: usize, other| {
            next == other || graph.rooms[next].is_corridor && graph.neighbours(next).any(|it| it == other)
        };
        let is_stranger = |&other: &usize| {
            other != room
                && !graph.rooms[other].is_corridor
                && !graph.neighbours(room).any(|next| leads_to(next, other))
        };
        let mut near: Vec<_> = self.site.rooms_in(area).filter(is_stranger).collect();
        sort(&mut near);
        near.dedup();
        self.site.random.shuffle(&mut near);
        near
    }

    /// Adds a room or a drawn corridor with edges to these, if it has a place.
    fn add(
        &mut self,
        parents: &[usize],
        is_corridor: bool,
        aim: Tile,
        spare: usize,
    ) -> Result<Option<usize>, OutOfSteps> {
        let (room, shapes) =
            (self.site.rooms.len(), if is_corridor { &self.corridor_shapes } else { &self.room_shapes });
        self.site.graph.rooms.push(FitRoom { shapes: shapes.clone(), is_corridor, ..FitRoom::default() });
        self.site.rooms.push(None);
        for (nth, &parent) in parents.iter().enumerate() {
            self.add_edge(if nth == 0 { [parent, room] } else { [room, parent] });
        }
        let is_placed = self.site.place(room, Wish { aim, joining: self.joining, spare, ..Wish::default() })?;
        if !is_placed {
            self.remove_last();
        }
        Ok(is_placed.then_some(room))
    }

    fn add_edge(&mut self, ends: [usize; 2]) {
        self.site.graph.add_edge(FitEdge { ends, side: None, width: self.site.settings.door_width });
        self.site.joins.push(None);
    }

    fn remove_last_edge(&mut self) {
        self.site.graph.remove_last_edge();
        self.site.joins.pop();
    }

    fn remove_last(&mut self) {
        let room = self.site.rooms.len() - 1;
        self.site.remove(room);
        while !self.site.graph.rooms[room].edges.is_empty() {
            self.remove_last_edge();
        }
        self.site.graph.rooms.pop();
        self.site.rooms.pop();
    }
}
