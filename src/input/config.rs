//! What a dungeon is asked to be.

use super::Template;
use crate::base::forms::{Entries, lenient, names};
use crate::base::geometry::{Side, TILE_SIZE};
use crate::base::seed::Seed;
use crate::model::{ContentSpec, CorridorKind, DEFAULT_LOOPS, DoorWidth, Elbow, Mission, Walls};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

/// All lengths are in tiles.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct DungeonConfig {
    /// Random by default. The result reports it.
    #[cfg_attr(js, tsify(type = "number | \"random\""))]
    #[cfg_attr(test, schemars(with = "serde_json::Value", extend("anyOf" = [{ "type": "integer" }, { "const": "random" }])))]
    pub seed: Seed,
    /// How many rooms to grow (20 by default), or the rooms of your own graph.
    #[cfg_attr(js, tsify(type = "number | WithGameData<RoomSpec>[]"))]
    #[cfg_attr(test, schemars(with = "super::schema::CountOrGraph"))]
    pub rooms: Rooms,
    #[cfg_attr(js, tsify(type = "WithGameData<EdgeSpec>[]"))]
    pub edges: Vec<EdgeSpec>,
    /// The id of the room in which the dungeon ends. Without it, the goal is to enter every room.
    #[serde(deserialize_with = "crate::base::forms::lenient")]
    #[cfg_attr(js, tsify(type = "string | {} | null"))]
    pub goal: Option<String>,
    /// With a count of rooms: the locks, keys and side rooms of a mission that ends at a boss.
    #[serde(deserialize_with = "crate::base::forms::lenient")]
    pub mission: Option<Mission>,
    /// When growing: extra edges for each room. 0.15 by default.
    pub loops: f64,
    /// `"auto"` by default if there are templates, and otherwise `"routed"`.
    #[serde(default = "unset")]
    #[cfg_attr(test, schemars(!default))]
    pub corridors: CorridorKind,
    /// Rooms of any shape, by name.
    #[serde(deserialize_with = "templates")]
    #[cfg_attr(js, tsify(type = "Record<string, WithGameData<Template>>"))]
    #[cfg_attr(test, schemars(with = "super::schema::Templates"))]
    pub templates: Vec<(String, Template)>,
    /// 1 by default.
    #[serde(deserialize_with = "crate::base::forms::lenient")]
    #[cfg_attr(js, tsify(type = "number | \"marks\""))]
    #[cfg_attr(test, schemars(with = "serde_json::Value", extend("anyOf" = [{ "type": "integer" }, { "const": "marks" }])))]
    pub door_width: DoorWidth,
    #[serde(deserialize_with = "crate::base::forms::lenient")]
    pub walls: Walls,
    /// The longest that the walk along a corridor may be, from door to door.
    #[serde(deserialize_with = "crate::base::forms::lenient")]
    pub max_corridor_length: Option<i32>,
    /// 3 by default.
    pub corridor_width: i32,
    /// The sides of a room's floor: 6 to 14 by default. If only one is set, the other gives way to it.
    pub min_room_size: Option<i32>,
    pub max_room_size: Option<i32>,
    /// The size of the map. Without them it is as large as the dungeon needs.
    pub width: Option<i32>,
    pub height: Option<i32>,
    /// In pixels; 32 by default.
    pub tile_size: u32,
    /// The name of the last pass to run, to see the dungeon part made.
    pub until: Option<String>,
    #[cfg(js)]
    #[cfg_attr(test, schemars(skip))]
    pub(crate) log: crate::input::Log,
}

fn unset() -> CorridorKind {
    CorridorKind::Unset
}

/// One template of another shape does not cost the rest.
fn templates<'de, D: Deserializer<'de>>(field: D) -> Result<Vec<(String, Template)>, D::Error> {
    struct Entry(Template);
    impl<'de> Deserialize<'de> for Entry {
        fn deserialize<D: Deserializer<'de>>(entry: D) -> Result<Entry, D::Error> {
            lenient(entry).map(Entry)
        }
    }
    struct ByName(Vec<(String, Template)>);
    impl<'de> Deserialize<'de> for ByName {
        fn deserialize<D: Deserializer<'de>>(field: D) -> Result<ByName, D::Error> {
            let Entries { entries, keyed: true } = Entries::deserialize(field)? else {
                return Err(D::Error::custom("expected an object of templates by name, but found a list"));
            };
            Ok(ByName(entries.into_iter().map(|(name, Entry(template))| (name, template)).collect()))
        }
    }
    Ok(lenient::<_, Option<ByName>>(field)?.map(|all| all.0).unwrap_or_default())
}

impl Default for DungeonConfig {
    fn default() -> Self {
        DungeonConfig {
            seed: Seed::Random,
            rooms: Rooms::Count(20),
            edges: Vec::new(),
            goal: None,
            mission: None,
            loops: DEFAULT_LOOPS,
            corridors: CorridorKind::Routed,
            templates: Vec::new(),
            door_width: DoorWidth::default(),
            walls: Walls::default(),
            max_corridor_length: None,
            corridor_width: 3,
            min_room_size: None,
            max_room_size: None,
            width: None,
            height: None,
            tile_size: TILE_SIZE,
            until: None,
            #[cfg(js)]
            log: Default::default(),
        }
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Rooms {
    /// Growth-based: each new room is attached to one that is already there.
    Count(u32),
    /// Graph-first: these rooms, joined by the config's `edges`. The player starts in the first.
    Graph(Vec<RoomSpec>),
}

with_lock! {
    #[lock(Option<bool>, serde(default, deserialize_with = "crate::base::forms::lenient"))]
    /// A room of your own graph. What is left out is chosen for you.
    #[derive(Clone, Debug, Default, Deserialize)]
    #[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct RoomSpec {
        pub id: String,
        /// The name of its template, or a list to choose from.
        #[serde(default, deserialize_with = "names")]
        #[cfg_attr(js, tsify(type = "string | readonly string[]"))]
        #[cfg_attr(test, schemars(with = "Option<super::schema::Names>"))]
        pub template: Vec<String>,
        /// Without a `template`, it takes those that share a tag with it, and failing that those with no tags.
        #[serde(default, deserialize_with = "names")]
        #[cfg_attr(js, tsify(type = "string | readonly string[]"))]
        #[cfg_attr(test, schemars(with = "Option<super::schema::Names>"))]
        pub tags: Vec<String>,
        /// The top-left tile of its floor.
        #[serde(default)]
        pub x: Option<i32>,
        #[serde(default)]
        pub y: Option<i32>,
        #[serde(default)]
        pub width: Option<i32>,
        #[serde(default)]
        pub height: Option<i32>,
        #[serde(default)]
        #[cfg_attr(js, tsify(type = "WithGameData<ContentSpec>[]"))]
        pub content: Vec<ContentSpec>,
        /// The ids of the keys that lie in it. Each goes on a key marker of its template, or on a free tile.
        #[serde(default, deserialize_with = "crate::base::forms::lenient")]
        #[cfg_attr(js, tsify(type = "readonly string[] | {} | null"))]
        pub keys: Vec<String>,
    }
}

with_door_rules! {
    #[lock(Option<bool>, serde(default, deserialize_with = "crate::base::forms::lenient"))]
    #[derive(Clone, Debug, Default, Deserialize)]
    #[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct EdgeSpec {
        pub from: String,
        pub to: String,
        /// The side of `from` that it leaves by.
        #[serde(default, deserialize_with = "crate::base::forms::lenient")]
        pub side: Option<Side>,
        /// The width of its doors, in place of `doorWidth`.
        #[serde(default, deserialize_with = "crate::base::forms::lenient")]
        #[cfg_attr(js, tsify(type = "number | \"marks\""))]
        #[cfg_attr(test, schemars(with = "serde_json::Value", extend("anyOf" = [{ "type": "integer" }, { "const": "marks" }])))]
        pub width: Option<DoorWidth>,
        /// Which way an elbow corridor goes first. The seed chooses by default.
        #[serde(default)]
        pub elbow: Option<Elbow>,
        #[serde(default)]
        #[cfg_attr(js, tsify(type = "WithGameData<ContentSpec>[]"))]
        pub content: Vec<ContentSpec>,
    }
}

impl<'de> Deserialize<'de> for Rooms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rooms, D::Error> {
        deserializer.deserialize_any(RoomsVisitor)
    }
}

struct RoomsVisitor;

impl<'de> Visitor<'de> for RoomsVisitor {
    type Value = Rooms;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number of rooms, or a list of rooms")
    }

    fn visit_u64<E: Error>(self, count: u64) -> Result<Rooms, E> {
        Ok(Rooms::Count(count.try_into().unwrap_or(u32::MAX)))
    }

    fn visit_i64<E: Error>(self, count: i64) -> Result<Rooms, E> {
        let count = count.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(count), &self))?;
        self.visit_u64(count)
    }

    fn visit_str<E: Error>(self, count: &str) -> Result<Rooms, E> {
        self.visit_i64(count.parse().unwrap_or(-1))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Rooms, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Rooms::Graph)
    }
}
