//! Reads the levels of an LDtk project, by rewriting each as a Tiled map.

mod entities;
mod level;

use super::Template;
use super::tiled::{self, Files, ReadOptions};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::limits;
use crate::base::value::Json;

pub(crate) fn templates(
    project: &str,
    options: &ReadOptions,
    found: &mut Vec<Diagnostic>,
) -> Result<Vec<(String, Template)>, Error> {
    let (project, files) = (tiled::parse(project, "project")?, Files(&options.files));
    if project["defs"].is_null() {
        let message =
            "This is not an LDtk project. Give the text of a .ldtk file, or an object with \"defs\" and \"levels\".";
        return Err(Error::new(Code::InvalidInput, message.into()));
    }
    let worlds = project["worlds"].items().iter().chain([&project]);
    let levels: Vec<_> = worlds.flat_map(|world| world["levels"].items().iter().map(move |it| (world, it))).collect();
    limits::check_count(levels.len(), limits::TEMPLATES, "levels")?;
    let missing: Vec<_> = levels
        .iter()
        .filter_map(|(_, level)| files.find(file_of(level)?).err())
        .flat_map(|error| error.diagnostics)
        .collect();
    if !missing.is_empty() {
        return Err(Error { diagnostics: missing });
    }
    let (mut templates, mut cells) = (Vec::<(String, Template)>::new(), 0);
    for (world, listed) in levels {
        let mut name = listed["identifier"].text().to_owned();
        // Only within a world are the names of levels unique.
        if templates.iter().any(|(taken, _)| *taken == name) {
            name = format!("{}/{name}", world["identifier"].text());
        }
        let separate = file_of(listed).map(|path| files.read(path)).transpose()?;
        let mut notes = Vec::new();
        let map = level::as_tiled(separate.as_ref().unwrap_or(listed), &project["defs"], &mut cells, &mut notes);
        let template = map.and_then(|map| tiled::template_of(map, options, &mut notes));
        let named = |note: Diagnostic| Diagnostic { message: format!("{name}: {}", note.message), ..note };
        found.extend(notes.into_iter().map(named));
        let template =
            template.map_err(|error| Error { diagnostics: error.diagnostics.into_iter().map(named).collect() });
        templates.push((name, template?));
    }
    Ok(templates)
}

fn file_of(level: &Json) -> Option<&str> {
    Some(level["externalRelPath"].text()).filter(|path| !path.is_empty() && level["layerInstances"].is_null())
}
