//! One frame: doors open for the allies in their sensors, and close behind the last.

use super::{DoorEvent, DoorState, DoorSystem, invalid};
use crate::base::diagnostic::Error;
use crate::base::geometry::{Point, Rect};

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Unit<'a> {
    pub faction: &'a str,
    pub position: Point,
    /// Half the side of its body. No door shuts on any part of that.
    pub radius: f64,
    pub keys: &'a [&'a str],
}

impl<'a> Unit<'a> {
    pub fn new(faction: &'a str, position: Point) -> Unit<'a> {
        Unit { faction, position, radius: 0.0, keys: &[] }
    }
}

/// The units of a frame. Names are only asked about near a door, as they are costly to bring from JavaScript.
pub(crate) struct Crowd<'a> {
    /// Each unit's x, y and radius.
    pub places: &'a [f64],
    pub is_of: &'a dyn Fn(usize, &str) -> bool,
    pub has_key: &'a dyn Fn(usize, &str) -> bool,
}

impl DoorSystem {
    /// Takes every unit of this frame, and returns what has happened since the last.
    pub fn update(&mut self, units: &[Unit]) -> Result<Vec<DoorEvent>, Error> {
        self.update_with(&Crowd {
            places: &Vec::from_iter(units.iter().flat_map(|unit| [unit.position.x, unit.position.y, unit.radius])),
            is_of: &|unit, faction| units[unit].faction == faction,
            has_key: &|unit, key| units[unit].keys.contains(&key),
        })
    }

    pub(crate) fn update_with(&mut self, crowd: &Crowd) -> Result<Vec<DoorEvent>, Error> {
        let (places, _) = crowd.places.as_chunks();
        if let Some(unit) = places.iter().position(|&[x, y, radius]| !(x + y + radius).is_finite() || radius < 0.0) {
            return Err(invalid(format!("Unit {unit} of the list needs the numbers x and y, and no radius below 0.")));
        }
        self.bodies.clear();
        let (mut is_needed, mut near) = (vec![false; self.barriers.len()], Vec::new());
        for (unit, &[x, y, radius]) in places.iter().enumerate() {
            let corners = [-radius, radius].map(|reach| Point { x: x + reach, y: y + reach });
            let (Some(body), tile) = (self.tiles_under(corners), self.tile(Point { x, y })?) else { continue };
            self.bodies.push(body);
            near.clear();
            near.extend(self.by_sensor.near(body.union(Rect::of(tile))));
            for &at in &near {
                let barrier = &self.barriers[at];
                is_needed[at] |= barrier.doorway.overlaps(body);
                let faction = barrier.faction.as_ref().unwrap_or(&self.options.faction);
                let heeds = !barrier.status.held && barrier.status.state != DoorState::Destroyed;
                if !heeds || !barrier.sensor.contains(tile) || !(crowd.is_of)(unit, faction) {
                    continue;
                }
                match barrier.lock(Some(tile)) {
                    Some(keys) if !keys.iter().any(|key| (crowd.has_key)(unit, key)) => continue,
                    Some(_) => self.release_lock(at, Some(unit)),
                    None => {}
                }
                is_needed[at] = true;
                self.change(at, DoorState::Open, Some(unit));
            }
        }
        for at in std::mem::take(&mut self.ajar) {
            let status = self.barriers[at].status;
            if status.state == DoorState::Open && (is_needed[at] || status.by_hand) {
                self.ajar.push(at);
            } else {
                self.change(at, DoorState::Closed, None);
            }
        }
        Ok(std::mem::take(&mut self.events))
    }
}
