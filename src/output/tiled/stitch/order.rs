//! Merges the layers of all cutouts into one list, in which those of one name are one, and each cutout's keep their order.

use super::cutout::Cutout;
use crate::base::diagnostic::Error;
use crate::base::limits;
use crate::output::tiled::TiledLayer;

/// Layers that could not be drawn as one stay apart.
pub(super) fn are_one(a: &TiledLayer, b: &TiledLayer) -> bool {
    a.name.eq_ignore_ascii_case(&b.name)
        && (a.visible, a.data.is_some()) == (b.visible, b.data.is_some())
        && ["offsetx", "offsety"].into_iter().all(|name| a.style[name] == b.style[name])
}

/// Gives the map's layers, and each cutout's layer its place among them.
pub(super) fn merge(cutouts: &mut [Cutout]) -> Result<Vec<TiledLayer>, Error> {
    let (mut layers, mut lists) = (Vec::<TiledLayer>::new(), Vec::new());
    for cutout in cutouts.iter_mut() {
        let mut list = Vec::new();
        for layer in &mut cutout.layers {
            // A room's second layer of a name goes with the second of other rooms.
            let known = (0..layers.len()).find(|at| are_one(&layers[*at], &layer.blank) && !list.contains(at));
            layer.place = known.unwrap_or(layers.len());
            layers.extend(known.is_none().then(|| layer.blank.clone()));
            limits::check_count(layers.len(), limits::LAYERS, "layers")?;
            list.push(layer.place);
        }
        lists.push(list);
    }
    let order = in_order(layers.len(), &lists);
    let mut places = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, &layer)| places[layer] = place);
    cutouts.iter_mut().flat_map(|cutout| &mut cutout.layers).for_each(|layer| layer.place = places[layer.place]);
    Ok(order.into_iter().map(|at| std::mem::take(&mut layers[at])).collect())
}

/// A topological sort. Where rooms disagree, the layer that the fewest would have above another comes first.
fn in_order(count: usize, lists: &[Vec<usize>]) -> Vec<usize> {
    let (mut above, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
    for pair in lists.iter().flat_map(|list| list.windows(2)) {
        above[pair[0]].push(pair[1]);
        waiting[pair[1]] += 1;
    }
    let (mut left, mut order) = (Vec::from_iter(0..count), Vec::new());
    while let Some(next) = (0..left.len()).min_by_key(|&at| waiting[left[at]]) {
        let layer = left.remove(next);
        above[layer].iter().for_each(|&other| waiting[other] -= 1);
        order.push(layer);
    }
    order
}
