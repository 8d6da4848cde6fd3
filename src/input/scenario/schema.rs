//! Keeps `assets/scenario.schema.json` in step with the types that read a scenario.
#![expect(dead_code, reason = "these types only describe forms that have readers of their own")]

use super::written::{LockedNeighbour, ScenarioRoom};
use crate::input::RoomType;
use crate::model::Sides;
use schemars::JsonSchema;
use std::collections::BTreeMap;

pub(super) type RoomTypes = BTreeMap<String, RoomType>;
pub(super) type Connections = Option<ConnectionsSchema>;
pub(super) type GameData = serde_json::Value;

#[derive(JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "Rooms")]
pub(super) enum RoomsSchema {
    ById(BTreeMap<String, ScenarioRoom>),
    Listed(Vec<ScenarioRoom>),
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "Connections")]
pub(super) enum ConnectionsSchema {
    BySide {
        #[serde(flatten)]
        sides: Box<Sides<Neighbours>>,
        /// The neighbours whose sides the solver chooses.
        any: Option<Neighbours>,
    },
    Sideless(Vec<NeighbourSchema>),
}

#[derive(JsonSchema)]
#[serde(untagged)]
pub(super) enum TypeNames {
    One(String),
    Several(Vec<String>),
}

#[derive(JsonSchema)]
#[serde(untagged)]
pub(super) enum Neighbours {
    One(NeighbourSchema),
    Several(Vec<NeighbourSchema>),
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "Neighbour")]
pub(super) enum NeighbourSchema {
    Id(String),
    Locked(LockedNeighbour),
}

#[cfg(not(target_family = "wasm"))]
#[test]
fn the_shipped_schema_is_that_of_the_types() {
    let schema =
        schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<super::Scenario>();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/scenario.schema.json");
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, format!("{:#}\n", schema.as_value())).unwrap();
    }
    let shipped: serde_json::Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(&shipped == schema.as_value(), "If the change is meant, run `UPDATE_SCHEMA=1 cargo test schema`.");
}
