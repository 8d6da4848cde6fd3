//! Imports point down only.

use std::fs;
use std::path::Path;

/// From the bottom. A module may use those in earlier rows, and those before it in its own.
const LAYERS: [&str; 4] =
    ["base model mission", "connect place output", "check runtime input", "dungeon lib builders wasm fuzz"];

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

#[test]
fn no_two_types_have_one_name() {
    let modules = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap().map(|entry| entry.unwrap().path());
    // The bindings wrap types of the core under the same names.
    let core = modules.filter(|path| !path.ends_with("js") && !path.ends_with("wasm"));
    let source: String = core.map(|path| source_of(&path)).collect();
    let mut names: Vec<_> = source.lines().filter_map(declared_type).collect();
    assert!(names.contains(&"Rect") && names.contains(&"Side"));
    names.sort();
    let repeated: Vec<_> = names.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    assert!(repeated.is_empty(), "Each of {repeated:?} names more than one type.");
}

/// The name of the struct or enum that a line declares.
fn declared_type(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace().skip_while(|word| word.starts_with("pub"));
    words.next().filter(|word| ["struct", "enum"].contains(word))?;
    words.next()?.split(['<', '(', ';']).next()
}
