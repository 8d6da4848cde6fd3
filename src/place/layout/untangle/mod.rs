//! Gives a network a shape that can be drawn, without yet giving anything a position.
//!
//! The order of the ends round each piece is the author's and is never changed. If that order is not a planar
//! embedding, [`crossings`] are added. Then [`bends`] are added until every join's ends face each other and the walk
//! round every face closes. The result is what graph drawing calls an orthogonal representation: only lengths are left
//! to find.

mod bends;
mod crossings;
#[cfg(test)]
pub(super) mod samples;
#[cfg(test)]
mod tests;

use super::faces::Faces;
use super::network::Network;
use crate::base::limits;
use crate::base::random::Random;
use crate::base::steps::{OutOfSteps, Steps};

const STEPS_TO_CLASSIFY: u64 = 20_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Planarity {
    Planar,
    NonPlanar,
    /// Its crossings would be past the limit on rooms.
    TooManyCrossings,
}

/// Classifies a network, for far less than it costs to draw it.
pub(super) fn planarity(network: &Network) -> Planarity {
    let (faces, steps) = (Faces::new(network), &mut Steps(STEPS_TO_CLASSIFY));
    if crossings::is_planar(network, &faces) {
        return Planarity::Planar;
    }
    let gave_up = crossings::add(&mut network.clone(), &faces, &mut Random::new(0), steps).is_err();
    if gave_up && steps.0 > 0 { Planarity::TooManyCrossings } else { Planarity::NonPlanar }
}

/// A network that needs nothing is left as it is. `random` decides between choices that look equally good.
pub(super) fn untangle(network: &mut Network, random: &mut Random, steps: &mut Steps) -> Result<(), OutOfSteps> {
    steps.spend(network.pieces.len() + network.ends.len())?;
    let mut faces = Faces::new(network);
    if !crossings::is_planar(network, &faces) {
        faces = crossings::add(network, &faces, random, steps)?;
    }
    bends::add(network, &mut faces, random, steps)
}

fn make_room_for(pieces: usize, network: &Network, steps: &mut Steps) -> Result<(), OutOfSteps> {
    if network.pieces.len() + pieces > limits::ROOMS { Err(OutOfSteps) } else { steps.spend(pieces) }
}

/// A fan-out must stay against its hub, so the join between them is never crossed or bent.
fn is_trunk(network: &Network, end: usize) -> bool {
    network.ends[end].port.is_none()
}

/// A cost with a little noise in it, to break ties.
fn jittered(cost: usize, random: &mut Random) -> usize {
    64 * cost + 1 + random.below(8)
}
