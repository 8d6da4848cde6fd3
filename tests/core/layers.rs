//! Imports point down only.

use std::fs;
use std::path::Path;

/// From the bottom. A module may use those in earlier rows, and those before it in its own.
const LAYERS: [&str; 4] =
    ["base model mission", "connect place output", "check runtime input", "dungeon lib builders wasm"];

/// Without its unit tests, which may use any layer to make their input.
fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") || path.ends_with("samples.rs") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The first name of each path that begins at the crate's root.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let paths =
        source.lines().filter(|line| !line.trim().starts_with("//")).flat_map(|line| line.split("crate::").skip(1));
    let listed = paths.flat_map(|path| path.strip_prefix('{').map_or(vec![path], |list| list.split(", ").collect()));
    listed.filter_map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next())
}

#[test]
fn no_module_uses_one_above_it() {
    let order: Vec<_> = LAYERS.iter().flat_map(|layer| layer.split(' ')).collect();
    let rank = |name: &str| order.iter().position(|&module| module == name);
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let Some(module) = path.file_stem().unwrap().to_str().filter(|&name| name != "js") else { continue };
        assert!(rank(module).is_some(), "Give {module} a place in LAYERS.");
        for used in imports(&source_of(&path)) {
            // What is no module is one of the public names in lib.rs.
            assert!(rank(used).or(rank("lib")) <= rank(module), "{module} uses {used}, which is above it");
        }
    }
}
