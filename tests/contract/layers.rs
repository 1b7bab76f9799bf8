//! Dependencies point one way, where the compiler would allow a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::support::path;

/// The text of each module but the tests' fixtures, by its path in the crate.
fn modules(folder: &Path, parent: &str) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap();
        if entry.is_dir() {
            found.extend(modules(&entry, &format!("{parent}::{name}")));
        } else if name != "fixtures" {
            let own = if matches!(name, "mod" | "lib") { parent.into() } else { format!("{parent}::{name}") };
            found.insert(own, fs::read_to_string(&entry).unwrap());
        }
    }
    found
}

/// What each module imports. With a `depth`, a module stands for its ancestor of that depth.
fn imports(modules: &BTreeMap<String, String>, depth: usize) -> BTreeMap<String, BTreeSet<String>> {
    let ancestor =
        |module: &str| module.split("::").take(depth.saturating_add(1)).collect::<Vec<_>>().join("::");
    let mut arrows = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, text) in modules {
        let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
        let code = text.split("#[cfg(test)]").next().unwrap().replace("super::", &format!("{parent}::"));
        let is_named = |other: &&String| other.contains("::") && code.contains(&format!("{other}::"));
        let is_innermost = |other: &&String| {
            !modules.keys().filter(is_named).any(|inner| inner.starts_with(&format!("{other}::")))
        };
        let imported = modules.keys().filter(is_named).filter(is_innermost).map(|other| ancestor(other));
        let own = ancestor(module);
        arrows.entry(own.clone()).or_default().extend(imported.filter(|other| *other != own));
    }
    arrows
}

#[test]
fn no_module_of_the_use_cases_imports_one_that_imports_it() {
    let modules = modules(&path("shared/app/src"), "crate");
    for (module, text) in &modules {
        let through_the_root =
            text.match_indices("crate::").any(|(at, _)| text[at + 7..].starts_with(char::is_uppercase));
        assert!(!through_the_root, "{module} must import each name from the module that defines it");
    }
    // Between files, and between the folders that hold them.
    for depth in [usize::MAX, 1] {
        let mut left = imports(&modules, depth);
        assert!(left["crate::worker"].contains("crate::alarms"));
        while let Some(lowest) =
            left.iter().find(|(_, imported)| imported.iter().all(|it| !left.contains_key(it)))
        {
            left.remove(&lowest.0.clone());
        }
        assert!(left.is_empty(), "there is a circle among {:?}", left.keys());
    }
}

#[test]
fn the_domain_names_no_game() {
    let kinds = parlour_games::register().unwrap();
    for (module, text) in modules(&path("shared/domain/src"), "parlour_domain") {
        let named = kinds.iter().find(|kind| text.to_lowercase().contains(kind.family()));
        assert_eq!(named, None, "in {module}");
    }
}
