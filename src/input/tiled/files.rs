//! The text of a map, and of the files that it names.

use super::{refusal, tmx};
use crate::base::diagnostic::{Code, Diagnostic, Error, pointer_step};
use crate::base::limits;
use crate::base::value::Json;
use crate::input::json::{self, Unknown};

/// XML or JSON, as JSON. Messages call it `what`.
pub(in crate::input) fn parse(text: &str, what: &str) -> Result<Json, Error> {
    limits::check_text(text.len(), limits::TEXT_BYTES)?;
    let start = text.trim_start_matches('\u{FEFF}').trim_ascii_start();
    if start.is_empty() {
        return Err(refusal(format!("The {what} is empty. Save it again from its editor.")));
    }
    if start.starts_with('<') { tmx::read(start, what) } else { Ok(json::read(text, what, Unknown::Skip)?.0) }
}

/// Texts by path.
#[derive(Clone, Copy)]
pub(in crate::input) struct Files<'a>(pub &'a [(String, String)]);

impl<'a> Files<'a> {
    /// A file that was given by its name alone stands for that name in any folder, as a browser tells no more of a dropped one.
    pub fn find(self, path: &str) -> Result<&'a str, Error> {
        let (path, name) = (joined("", path), name_of(path));
        let mut named = self.0.iter().filter(|(given, _)| name_of(given).eq_ignore_ascii_case(name));
        let exact = named.clone().find(|(given, _)| joined("", given) == path);
        let file = exact.or_else(|| named.find(|(given, _)| given.len() == name.len()));
        file.map(|(_, text)| text.as_str()).ok_or_else(|| {
            let message = format!("The file \"{path}\" is needed too. Give its text in the option \"files\".");
            Diagnostic::error(Code::MissingFile, message, &[]).at(format!("/files{}", pointer_step(&path))).into()
        })
    }

    pub fn read(self, path: &str) -> Result<Json, Error> {
        parse(self.find(path)?, &format!("file \"{path}\""))
    }
}

fn name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The path from the map to what `file` calls `path`.
pub(super) fn joined(file: &str, path: &str) -> String {
    if path.starts_with('/') || path.contains(':') {
        return path.into();
    }
    let whole = format!("{}{path}", &file[..file.len() - name_of(file).len()]);
    let mut steps = Vec::new();
    for step in whole.split(['/', '\\']).filter(|&step| step != ".") {
        if step == ".." && steps.last().is_some_and(|&last| last != "..") {
            steps.pop();
        } else {
            steps.push(step);
        }
    }
    steps.join("/")
}
