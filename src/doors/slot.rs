//! Which slot a connection gets.
//!
//! The south or east room of a pair is called *first*. The earliest of these that is legal in both rooms wins: the
//! author's choice; an even spacing along a wall that lists several rooms; a corner. Failing all, the nearest legal slot.

use super::{Decision, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::Axis;
use crate::plan::{PortId, Slots, is_odd, twin};

pub(super) fn decide(site: Site, port: PortId, diagnostics: &mut Vec<Diagnostic>) -> Decision {
    let ends = [port, twin(port)];
    let Some(slots) = shared_slots(site, port) else {
        return Decision { slots: ends.map(|end| own_slot(site, end).into()), aligned: false };
    };
    for (end, slot) in ends.into_iter().zip(slots) {
        if let Some(chosen) = site.plan.chosen_slot(end).filter(|&chosen| chosen != slot) {
            let (id, other) = (site.plan.id(end), site.plan.id(twin(end)));
            let message = format!(
                "\"{id}\" asks for its door to \"{other}\" at slot {chosen}, where the two cannot both have it, \
                 so it is at slot {slot}. Change the slot, or move a room."
            );
            let warning = Diagnostic::warning(Code::SlotIgnored, message, &[id, other]);
            diagnostics.push(Diagnostic { door: Some((port / 2) as u32), ..warning });
        }
    }
    Decision { slots: slots.map(f64::from), aligned: true }
}

/// The end of a connection that is in its first room.
fn first_end(site: Site, port: PortId) -> PortId {
    if site.plan.graph[port].side.is_far() { twin(port) } else { port }
}

/// How far the room beyond a port is from abutting that wall, in pixels on the axis across it.
pub(super) fn gap(site: Site, port: PortId) -> f64 {
    let (graph, side) = (site.plan.graph, site.plan.graph[port].side);
    let depth = |room: usize| site.plan.shapes[room].footprint()[side.across()];
    let abutting = if side.is_far() { depth(graph[port].room) } else { -depth(graph.beyond(port)) };
    (site.position(twin(port)) - site.position(port))[side.across()] - site.tile_size.px(abutting)
}

/// The slot in `port`'s room and in its twin's, if the rooms touch.
pub(super) fn shared_slots(site: Site, port: PortId) -> Option<[i32; 2]> {
    let first = first_end(site, port);
    let other = twin(first);
    let offset_px = (site.position(other) - site.position(first))[site.plan.graph[first].side.along()];
    let offset = site.tile_size.nearest(offset_px);
    let amiss = gap(site, first).abs().max((offset_px - site.tile_size.px(offset)).abs());
    if amiss > site.tolerance() || !site.plan.graph.agrees(port) {
        return None;
    }
    let (ours, theirs) = (site.plan.slots(first), site.plan.slots(other));
    let candidates = preferences(site, first).into_iter().zip(preferences(site, other));
    let candidates = candidates.flat_map(|(ours, theirs)| [ours, theirs.map(|slot| slot.saturating_add(offset))]);
    let slot = choose(candidates.flatten(), ours, &|slot| theirs.contains(slot - offset))?;
    Some(if port == first { [slot, slot - offset] } else { [slot - offset, slot] })
}

/// Where a room would put the door if the other room had no say.
fn own_slot(site: Site, port: PortId) -> i32 {
    let slots = site.plan.slots(port);
    choose(preferences(site, port).into_iter().flatten(), slots, &|_| true).unwrap_or(slots.first)
}

/// The earliest legal candidate, else the legal slot nearest to the earliest.
fn choose(
    mut candidates: impl Iterator<Item = i32> + Clone,
    slots: Slots,
    allowed: &dyn Fn(i32) -> bool,
) -> Option<i32> {
    let earliest = candidates.clone().next()?;
    candidates
        .find(|&slot| slots.contains(slot) && allowed(slot))
        .or_else(|| slots.iter().filter(|&slot| allowed(slot)).min_by_key(|slot| slot.abs_diff(earliest)))
}

/// The slots that one room would like, best first.
fn preferences(site: Site, port: PortId) -> [Option<i32>; 4] {
    let Slots { first, last, .. } = site.plan.slots(port);
    let spaced = spacing(site, port).map(|(rank, gaps)| first + (2 * (last - first) * rank + gaps) / (2 * gaps));
    let corner = corner(site, port);
    let opposite_corner = (site.plan.graph[port].side.along() == Axis::X).then_some(first + last - corner);
    [site.plan.chosen_slot(port), spaced, Some(corner), opposite_corner]
}

/// How far along a wall that lists several rooms a port is, as a fraction.
pub(super) fn spacing(site: Site, port: PortId) -> Option<(i32, i32)> {
    let port = site.plan.graph[port];
    let gaps = site.plan.graph.wall(port.room, port.side).len() - 1;
    (gaps > 0).then_some((port.rank as i32, gaps as i32))
}

/// The top slot of an east or west wall. On a north or south wall, the corner that the parity picks.
pub(super) fn corner(site: Site, port: PortId) -> i32 {
    let Slots { first, last, .. } = site.plan.slots(port);
    let tile_of = |end| site.tile_size.tile_at(site.position(end));
    let runs_east = site.plan.graph[port].side.along() == Axis::X;
    if runs_east && is_odd(tile_of(port).x, tile_of(first_end(site, port)).y) { last } else { first }
}
