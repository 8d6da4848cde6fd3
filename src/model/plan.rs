//! A blueprint in which every room has its size and every connection its sides, indexed by wall.

use super::{Blueprint, BlueprintRoom, DoorRules, DoorSetting, Graph, Key, Port, PortId, Shape, Slots, twin};
use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::{Side, TileSize};
use tiny_sort::stable::sort_by_key;

pub(crate) struct Plan {
    pub tile_size: TileSize,
    pub rooms: Vec<BlueprintRoom>,
    pub shapes: Vec<Shape>,
    pub graph: Graph,
    pub inventory: Vec<Key>,
    pub goal: Option<String>,
}

impl Plan {
    /// With the rooms in the blueprint's order.
    pub fn new(Blueprint { tile_size, rooms, connections, inventory, goal, .. }: Blueprint) -> Plan {
        let on_its_side = |Port { room, side, rank, listed, setting }: Port<Option<Side>>| Port {
            room,
            side: side.expect("a scenario's reader sets every side"),
            rank,
            listed,
            setting,
        };
        let graph = Graph::new(rooms.len(), connections.iter().flat_map(|it| it.ends).map(on_its_side).collect());
        Plan { tile_size, shapes: rooms.iter().map(Shape::of).collect(), rooms, graph, inventory, goal }
    }

    /// With the rooms breadth first from the start, and then each group that cannot be reached from it, which is an error.
    pub fn from_start(blueprint: Blueprint, diagnostics: &mut Vec<Diagnostic>) -> Plan {
        let (start, plan) = (blueprint.start, Plan::new(blueprint));
        let mut order = plan.graph.groups(std::iter::once(start)).concat();
        if order.len() < plan.rooms.len() {
            let mut by_id: Vec<_> = (0..plan.rooms.len()).collect();
            sort_by_key(&mut by_id, |&room| &plan.rooms[room].id);
            for group in plan.graph.groups(std::iter::once(start).chain(by_id)).into_iter().skip(1) {
                let ids: Vec<_> = group.iter().map(|&room| plan.rooms[room].id.as_str()).collect();
                diagnostics.push(Diagnostic::unreachable(&plan.rooms[start].id, &ids).at(plan.rooms[group[0]].path()));
                order.extend(group);
            }
        }
        let Plan { mut rooms, shapes, graph, tile_size, inventory, goal } = plan;
        let rooms = order.iter().map(|&room| std::mem::take(&mut rooms[room])).collect();
        let shapes = order.iter().map(|&room| shapes[room].clone()).collect();
        Plan { rooms, shapes, graph: graph.select(&order), tile_size, inventory, goal }
    }

    /// The plan of some of the rooms, with `rooms[i]` as room `i`.
    pub fn select(&self, rooms: &[usize]) -> Plan {
        let (graph, shapes) = (self.graph.select(rooms), rooms.iter().map(|&room| self.shapes[room].clone()).collect());
        let rooms = rooms.iter().map(|&room| self.rooms[room].clone()).collect();
        Plan { tile_size: self.tile_size, rooms, shapes, graph, inventory: Vec::new(), goal: None }
    }

    /// The id of the room that a port is in.
    pub fn id(&self, port: PortId) -> &str {
        &self.rooms[self.graph[port].room].id
    }

    pub fn setting(&self, port: PortId) -> Option<&DoorSetting> {
        self.graph[port].setting(&self.rooms)
    }

    pub fn chosen_slot(&self, port: PortId) -> Option<i32> {
        self.setting(port)?.slot
    }

    /// The legal slots of the wall that a port is in.
    pub fn slots(&self, port: PortId) -> Slots<'_> {
        self.shapes[self.graph[port].room].slots(self.graph[port].side)
    }

    /// What meets someone who leaves by a port.
    pub fn rules(&self, port: PortId) -> DoorRules<'_> {
        self.graph[port].rules_towards(self.graph[twin(port)], &self.rooms)
    }
}
