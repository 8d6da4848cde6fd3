//! Makes a mission as a graph. Each guarantee follows from how it is built.
//!
//! A spine leads from the start to the boss, and the locks are on it, so each is needed. The key of a lock is at the end of a
//! branch that leaves the spine before it, mostly just before, so that the lock is seen first. Other branches lead to side
//! rooms, secrets and small keys. A shortcut leads back to a room that the player has come through, so it can always be undone.
//!
//! The key for a small door lies behind no door that the small door itself is not behind. So there are always at least as
//! many small keys within reach as small doors, and no order of spending them is wrong.
//!
//! Every cycle has an even number of rooms, as rooms that meet only on a grid need.

use super::tree::{DoorKind, MissionTree};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::random::Random;
use crate::model::Mission;

/// The way round the shortest shortcut, in doors.
const SHORTCUT: usize = 3;
/// The most rooms that lead to one key, side room or secret.
const LONGEST_BRANCH: usize = 4;

struct Designer<'a> {
    tree: MissionTree,
    random: &'a mut Random,
    /// The rooms of the spine but the boss. Room `n` of it has the number `n`.
    spine: Vec<usize>,
    /// The ends of branches that have nothing in them yet.
    tips: Vec<usize>,
    /// The rooms whose doors are the best to spend a small key on.
    prizes: Vec<usize>,
}

/// The fewest doors from the start to the boss, with so many of the shortcuts along the way.
fn shortest_spine(rooms: u64, locks: u64, shortcuts: u64) -> u64 {
    let root = (rooms.max(1) - 1).isqrt() + 1;
    root.max(locks + 1).max(SHORTCUT as u64 * shortcuts + 1)
}

fn check_size(mission: &Mission, rooms: u32) -> Result<(), Error> {
    let [locks, small_keys, shortcuts, secrets] =
        [mission.locks, mission.small_keys, mission.shortcuts, mission.secrets].map(u64::from);
    let dead_ends = secrets + mission.side_rooms.iter().map(|&(_, count)| u64::from(count)).sum::<u64>();
    // Each lock, small key and secret has a door of its own.
    let needs = |rooms| (shortest_spine(rooms, locks, shortcuts) + 1 + dead_ends).max(locks + small_keys + secrets + 1);
    let mut least = u64::from(rooms);
    while needs(least) > least {
        least = needs(least);
    }
    if least == u64::from(rooms) {
        return Ok(());
    }
    let message = format!("This mission takes {least} rooms, and there are {rooms}. Add rooms, or ask for less.");
    Err(Diagnostic::error(Code::MissionTooLarge, message, &[]).at("/mission".into()).into())
}

/// It has up to `loops` edges more, where they lead round nothing and bring the boss no nearer.
pub(crate) fn generate(mission: &Mission, rooms: u32, loops: usize, random: &mut Random) -> Result<MissionTree, Error> {
    check_size(mission, rooms)?;
    let [rooms, locks, small_keys, shortcuts, secrets] =
        [rooms, mission.locks, mission.small_keys, mission.shortcuts, mission.secrets].map(|count| count as usize);
    let side_rooms: Vec<_> =
        mission.side_rooms.iter().flat_map(|(tag, count)| std::iter::repeat_n(&**tag, *count as usize)).collect();
    let untagged = rooms - side_rooms.len() - secrets - 1;

    // A shortcut is best at the end of a branch, where it saves the walk back, if there are rooms for that.
    let least =
        |on_branches: usize| shortest_spine(rooms as u64, locks as u64, (shortcuts - on_branches) as u64) as usize;
    let wanted = (0..shortcuts).filter(|_| random.below(3) > 0).count();
    let on_branches = (0..=wanted).rev().find(|&count| least(count) + SHORTCUT * count <= untagged).unwrap_or(0);
    let length =
        (untagged * (32 + random.below(14)) / 100).min(untagged - SHORTCUT * on_branches).max(least(on_branches));

    let mut designer = Designer::with_spine(length, random);
    designer.add_spine_shortcuts(shortcuts - on_branches);
    let locked = designer.add_locks(locks);
    let spare = untagged - length - SHORTCUT * on_branches;
    let mut lengths =
        designer.share_out(spare, [locks.saturating_sub(on_branches), small_keys, side_rooms.len() + secrets]);
    designer.add_keys(&locked, on_branches, &mut lengths[0]);
    designer.add_branches(&lengths[1], true);
    designer.add_dead_ends(&side_rooms, &lengths[2]);
    designer.add_branches(&lengths[3], false);
    designer.add_small_keys(small_keys);
    designer.add_loops(loops);
    Ok(designer.tree)
}

impl<'a> Designer<'a> {
    fn with_spine(length: usize, random: &'a mut Random) -> Designer<'a> {
        let [start, boss, _] = Mission::OWN_TAGS;
        let mut tree = MissionTree::new();
        tree.rooms[0].tag = Some(start.into());
        let last = tree.add_path(0, length - 1);
        tree.boss = tree.add_dead_end(last, boss);
        Designer { tree, random, spine: (0..length).collect(), tips: Vec::new(), prizes: Vec::new() }
    }

    /// Each is in its own part of the spine, and is longer if that has the space.
    fn add_spine_shortcuts(&mut self, count: usize) {
        let part = (self.spine.len() - 1).checked_div(count).unwrap_or(0);
        for nth in 0..count {
            let length = if part > SHORTCUT + 2 && self.random.below(2) == 0 { SHORTCUT + 2 } else { SHORTCUT };
            self.tree.add_shortcut((nth + 1) * part - self.random.below(part - length + 1), length);
        }
    }

    /// The last lock is on the boss's door, and the rest are spread before it. Returns the rooms that they lead into.
    fn add_locks(&mut self, count: usize) -> Vec<usize> {
        // The first door has none, as there is no room before it for a key.
        let doors = self.spine.len() - 1;
        let place = |nth: usize| (doors as u64 * nth as u64 / count as u64) as usize;
        let lock = |nth: usize| {
            let slack = if nth + 1 < count { (place(nth + 1) - place(nth)).div_ceil(2) } else { 1 };
            let room = 1 + place(nth + 1) - self.random.below(slack);
            self.tree.rooms[room].door = DoorKind::Lock(nth);
            room
        };
        (0..count).map(lock).collect()
    }

    /// The lengths of the branches to keys, to small keys and to dead ends, and of any more that it takes to use every room.
    fn share_out(&mut self, mut rooms: usize, counts: [usize; 3]) -> [Vec<usize>; 4] {
        let [mut keys, mut small_keys, mut dead_ends] = counts.map(|count| vec![0; count]);
        for round in 0..LONGEST_BRANCH {
            // Each key gets a room first. After that it is by chance, and the keys' branches grow the most.
            for (lengths, odds) in [(&mut keys, 4), (&mut small_keys, 2), (&mut dead_ends, 2)] {
                for length in lengths {
                    let grows =
                        rooms > 0 && (round == 0 && odds == 4 || self.random.below(5) < odds + usize::from(round == 0));
                    (*length, rooms) = (*length + usize::from(grows), rooms - usize::from(grows));
                }
            }
        }
        let mut more = Vec::new();
        while rooms > 0 {
            more.push(rooms.min(1 + self.random.below(LONGEST_BRANCH)));
            rooms -= more[more.len() - 1];
        }
        [keys, small_keys, dead_ends, more]
    }

    /// `with_shortcuts` branches end in a shortcut, and the other keys have branches of the given lengths.
    fn add_keys(&mut self, locked: &[usize], with_shortcuts: usize, lengths: &mut Vec<usize>) {
        let mut order: Vec<_> = (0..locked.len().max(with_shortcuts)).collect();
        self.random.shuffle(&mut order);
        for (turn, nth) in order.into_iter().enumerate() {
            let end = locked.get(nth).copied().unwrap_or(self.spine.len());
            // Now and then the key is further back, so that an old part of the dungeon is come back to.
            let reach = if nth >= locked.len() {
                end
            } else if self.random.below(5) == 0 {
                8
            } else {
                3
            };
            let root = self.tree.host(&self.spine[end.saturating_sub(reach)..end], self.random);
            let length = if turn < with_shortcuts { SHORTCUT } else { lengths.pop().unwrap_or(0) };
            let tip = if length > 0 { self.tree.add_path(root, length) } else { self.random.below(end - 1) };
            if turn < with_shortcuts {
                self.tree.add_shortcut(tip, SHORTCUT);
            }
            if nth < locked.len() {
                self.tree.rooms[tip].keys.push(DoorKind::Lock(nth));
                self.prizes.extend((length > 1 && self.random.below(4) == 0).then_some(tip));
            } else {
                self.tips.push(tip);
            }
        }
    }

    fn add_branches(&mut self, lengths: &[usize], from_spine: bool) {
        for &length in lengths.iter().filter(|&&length| length > 0) {
            let root = self.root(from_spine);
            self.tips.push(self.tree.add_path(root, length));
        }
    }

    /// A room to branch from that is not the end of a branch, so that a key there stays at an end.
    fn root(&mut self, on_spine: bool) -> usize {
        let among = if on_spine || self.random.below(2) == 0 { &self.spine } else { &self.tree.hosts };
        let mut room = self.tree.host(among, self.random);
        if self.tree.rooms[room].doors > 2 {
            room = std::cmp::min_by_key(room, self.tree.host(&self.tree.hosts, self.random), |&room| {
                self.tree.rooms[room].doors
            });
        }
        let parent = self.tree.rooms[room].parent;
        if self.tree.rooms[room].doors == 1 && self.tree.rooms[parent].doors < 3 { parent } else { room }
    }

    /// There is a length for each side room, and then for each secret.
    fn add_dead_ends(&mut self, side_rooms: &[&str], lengths: &[usize]) {
        for (nth, &length) in lengths.iter().enumerate() {
            let root = self.root(false);
            let last = self.tree.add_path(root, length);
            let room = self.tree.add_dead_end(last, side_rooms.get(nth).unwrap_or(&Mission::OWN_TAGS[2]));
            if nth < side_rooms.len() {
                self.prizes.push(room);
            } else {
                self.tree.rooms[room].door = DoorKind::Secret;
            }
        }
    }

    fn add_small_keys(&mut self, count: usize) {
        let mut others: Vec<_> = (1..self.tree.rooms.len()).collect();
        self.random.shuffle(&mut self.prizes);
        self.random.shuffle(&mut others);
        let mut doors = Vec::new();
        for &room in self.prizes.iter().chain(&others) {
            if doors.len() < count && self.tree.rooms[room].door == DoorKind::Open {
                self.tree.rooms[room].door = DoorKind::SmallLock;
                doors.push(room);
            }
        }
        // A zone is the rooms between doors that are not open, and goes by its first room.
        let (rooms, mut zones) = (&self.tree.rooms, vec![0; self.tree.rooms.len()]);
        (1..rooms.len())
            .for_each(|at| zones[at] = if rooms[at].door == DoorKind::Open { zones[rooms[at].parent] } else { at });
        let [mut tips, mut hosts] = [(); 2].map(|()| vec![Vec::new(); zones.len()]);
        self.tips.iter().filter(|&&tip| rooms[tip].doors <= 2).for_each(|&tip| tips[zones[tip]].push(tip));
        self.tree.hosts.iter().for_each(|&room| hosts[zones[room]].push(room));
        for door in doors {
            let (rooms, before) = (&self.tree.rooms, self.tree.rooms[door].parent);
            let mut earlier =
                std::iter::successors(Some(zones[before]), |&zone| (zone > 0).then(|| zones[rooms[zone].parent]))
                    .take(8);
            let room = earlier.find_map(|zone| tips[zone].pop()).unwrap_or_else(|| {
                let picks = [(); 4].map(|()| hosts[zones[before]][self.random.below(hosts[zones[before]].len())]);
                let plainness = |&room: &usize| (room == before, rooms[room].keys.len(), room < self.spine.len());
                picks.into_iter().min_by_key(plainness).unwrap_or(before)
            });
            self.tree.rooms[room].keys.push(DoorKind::SmallLock);
        }
    }

    /// A loop joins a room to its aunt or a cousin of its parent, which changes no room's depth.
    fn add_loops(&mut self, count: usize) {
        let (mut hosts, mut children) = (self.tree.hosts.clone(), vec![Vec::new(); self.tree.rooms.len()]);
        hosts[1..].iter().for_each(|&room| children[self.tree.rooms[room].parent].push(room));
        self.random.shuffle(&mut hosts);
        for room in hosts {
            let rooms = &self.tree.rooms;
            let is_free = |&room: &usize| room > 0 && rooms[room].door == DoorKind::Open && !rooms[room].is_on_cycle;
            let up: Vec<_> = self.tree.way_back(room).take(3).take_while(is_free).collect();
            let cycle = (2..=up.len()).rev().find_map(|climb| {
                let aunts = children[rooms[up[climb - 1]].parent]
                    .iter()
                    .copied()
                    .filter(|aunt| *aunt != up[climb - 1] && is_free(aunt));
                let mut downs = aunts.flat_map(|aunt| match climb {
                    2 => vec![vec![aunt]],
                    _ => children[aunt]
                        .iter()
                        .filter(|cousin| is_free(cousin))
                        .map(|&cousin| vec![cousin, aunt])
                        .collect(),
                });
                downs.find(|down| rooms[down[0]].doors < 3).map(|down| (down[0], [&up[..climb], &down].concat()))
            });
            if let Some((other, edges)) = cycle.filter(|_| self.tree.loops.len() < count && rooms[room].doors < 3) {
                self.tree.close_cycle([room, other], &edges);
                self.tree.loops.push([other, room]);
            }
        }
    }
}
