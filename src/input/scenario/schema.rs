//! How the JSON Schema describes the forms that a scenario may have.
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
