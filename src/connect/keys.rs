//! Lists a map's keys, and gives each that lies in a room its place: a key marker of its template, or a free tile.

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::geometry::{Point, Rect, Side, Tile};
use crate::model::{BlueprintRoom, Content, HasLock, HasRules, Key, Map};
use rustc_hash::{FxHashMap, FxHashSet};

/// `asked` has the keys that are not in `content`, room by room. `is_floor` says what a key can lie on in a room.
pub(crate) fn place(
    map: &mut Map,
    asked: &[BlueprintRoom],
    is_floor: impl Fn(usize, Tile) -> bool,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let mut keys = std::mem::take(&mut map.keys);
    keys.extend(map.content.iter().filter_map(|content| in_content(content, map, diagnostics)));
    keys.extend(asked.iter().flat_map(|room| &room.keys).cloned());
    if keys.is_empty() {
        return;
    }
    // A second copy of a key matters only if doors spend it.
    let spenders = map.doors.iter().filter(|door| door.consumes);
    let spent: FxHashSet<_> = spenders.flat_map(|door| door.lock().items().unwrap_or_default()).collect();
    let mut listed = FxHashSet::default();
    keys.retain(|key| {
        spent.contains(&*key.id) || listed.insert((key.id.clone(), key.room.clone(), key.behind.clone()))
    });

    let points = map.content.iter().map(|content| Point { x: content.x, y: content.y }).chain([map.spawn]);
    let doorsteps =
        map.doors.iter().flat_map(|door| door.tiles_in(map.frame).moved(door.direction.opposite().step()).tiles());
    let mut taken: FxHashSet<_> = points.map(|point| map.frame.tile_at(point)).chain(doorsteps).collect();
    let floors: FxHashMap<_, _> =
        map.rooms.iter().enumerate().map(|(at, room)| (&*room.id, (at, room.floor))).collect();
    let mut markers = FxHashMap::<_, Vec<_>>::default();
    for content in map.content.iter().filter(|it| it.in_template && it.key_id.is_none()) {
        if matches!(content.content_type.as_deref(), Some("k" | "key")) {
            markers
                .entry(content.room.as_deref())
                .or_default()
                .push(map.frame.tile_at(Point { x: content.x, y: content.y }));
        }
    }
    for in_one_room in keys.chunk_by_mut(|a, b| a.room == b.room) {
        let Some(&(room, floor)) = in_one_room[0].room.as_deref().and_then(|id| floors.get(id)) else { continue };
        let marked = markers.remove(&map.rooms.get(room).map(|room| &*room.id)).into_iter().flatten();
        let unmarked = from_the_middle(floor).filter(|&tile| is_floor(room, tile) && taken.insert(tile));
        let mut free =
            marked.filter(|&tile| is_floor(room, tile) && map.frame.centre(tile) != map.spawn).chain(unmarked);
        let mut is_full = false;
        for key in in_one_room.iter_mut().filter(|key| key.x.is_none()) {
            let tile = free.next();
            let Point { x, y } = map.frame.centre(tile.unwrap_or(floor.middle()));
            (key.x, key.y, is_full) = (Some(x), Some(y), tile.is_none());
        }
        if let (true, Some(id)) = (is_full, &in_one_room[0].room) {
            let message = format!("\"{id}\" has too little free floor for its keys, so some share a tile. Enlarge it.");
            diagnostics.push(Diagnostic::warning(Code::ContentMisplaced, message, &[id]));
        }
    }
    map.keys = keys;
}

/// A key in a corridor counts as lying in the room that the corridor starts from.
fn in_content(content: &Content, map: &Map, diagnostics: &mut Vec<Diagnostic>) -> Option<Key> {
    let (id, edge) = (content.key_id.as_deref()?, content.edge.and_then(|edge| map.edges.get(edge as usize)));
    if let Some(edge) = edge.filter(|edge| !edge.rules().is_plain()) {
        let message = format!(
            "The key \"{id}\" lies in a corridor that is locked, secret or one-way, and is not counted. Put it in a room."
        );
        diagnostics.push(Diagnostic::warning(Code::ContentMisplaced, message, &[&edge.from, &edge.to]));
        return None;
    }
    let room = content.room.as_deref().or(edge.map(|edge| edge.from.as_str()));
    Some(Key { x: Some(content.x), y: Some(content.y), ..Key::new(id, room) })
}

/// The tiles of a rectangle, ring by ring.
fn from_the_middle(floor: Rect) -> impl Iterator<Item = Tile> {
    let rings = (0..floor.width().max(floor.height())).map(move |radius| Rect::of(floor.middle()).grown(radius));
    let strips = rings.flat_map(|ring| Side::ALL.map(|side| ring.strip(side)));
    strips.filter_map(move |strip| strip.intersection(floor)).flat_map(Rect::tiles)
}
