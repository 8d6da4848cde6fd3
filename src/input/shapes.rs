//! Decides which templates each room of a dungeon may have.

use super::{DungeonConfig, RoomSpec, template};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::words;
use crate::model::Blueprint;
use std::sync::Arc;

const CORRIDOR_TAG: &str = "corridor";

/// If no template has rows, `templates` is the game's own data.
pub(super) fn are_drawn(config: &DungeonConfig) -> bool {
    config.templates.iter().any(|(_, template)| !template.rows.is_empty())
}

/// Gives the blueprint the templates that can be used.
pub(super) fn read(
    config: &DungeonConfig,
    blueprint: &mut Blueprint,
    found: &mut Vec<Diagnostic>,
) -> Result<(), Error> {
    blueprint.shapes = template::read_all(&config.templates, found)?.into_iter().flatten().map(Arc::new).collect();
    if are_drawn(config) {
        blueprint.template_names = config.templates.iter().map(|(name, _)| name.clone()).collect();
    }
    blueprint.untagged = having(blueprint, |tags| tags.is_empty());
    blueprint.corridor_shapes = having(blueprint, |tags| tags.iter().any(|tag| tag == CORRIDOR_TAG));
    Ok(())
}

fn having(blueprint: &Blueprint, test: impl Fn(&[String]) -> bool) -> Arc<[usize]> {
    (0..blueprint.shapes.len()).filter(|&at| test(&blueprint.shapes[at].tags)).collect()
}

pub(super) fn choices(
    room: &RoomSpec,
    path: impl Fn() -> String,
    blueprint: &Blueprint,
    found: &mut Vec<Diagnostic>,
) -> Arc<[usize]> {
    let (id, names) = (&room.id, &blueprint.template_names);
    let is_plain = room.width.or(room.height).is_some() || names.is_empty();
    if room.template.is_empty() {
        let tagged = (!is_plain && !room.tags.is_empty())
            .then(|| having(blueprint, |tags| tags.iter().any(|tag| room.tags.contains(tag))));
        let fallback = || if is_plain { Arc::default() } else { blueprint.untagged.clone() };
        return tagged.filter(|shapes| !shapes.is_empty()).unwrap_or_else(fallback);
    }
    let mut report = |diagnostic: Diagnostic| found.push(diagnostic.at(format!("{}/template", path())));
    if is_plain {
        let cause = if names.is_empty() { "the config has no templates" } else { "it has a width or a height" };
        report(Diagnostic::warning(
            Code::RuleIgnored,
            format!("The template of \"{id}\" is ignored, as {cause}."),
            &[id],
        ));
        return Arc::default();
    }
    let named: Arc<[_]> =
        (0..blueprint.shapes.len()).filter(|&at| room.template.contains(&blueprint.shapes[at].name)).collect();
    if let Some(name) = room.template.iter().find(|name| !names.contains(name)) {
        let advice = words::suggest(words::nearest(name, names.iter().map(String::as_str)), "Add it to \"templates\".");
        report(Diagnostic::error(
            Code::NoTemplate,
            format!("\"{id}\" asks for the template \"{name}\", but there is none. {advice}"),
            &[id],
        ));
    } else if named.is_empty() {
        report(Diagnostic::error(
            Code::NoTemplate,
            format!("No template of \"{id}\" can be used. Mend one, as its warning says."),
            &[id],
        ));
    }
    named
}
