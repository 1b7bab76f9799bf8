//! A project's `Cargo.toml`. Its libraries' versions and its build settings come from Parlour's own.

use anyhow::{Context, Result};
use toml::{Table, Value};

use super::source::{CRATES, HARNESS, Source};

const WORKSPACE: &str = include_str!("files/workspace.toml.link");
/// A game's rules meet these in Parlour's traits, so both must use the same versions.
const LIBRARIES: [&str; 4] = ["rand", "serde", "serde_json", "utoipa"];
/// The workspace's other Lambda settings are left out: optimising for size would slow a game's bots, and aborting would
/// make a panic in its rules fatal.
const LAMBDA_SETTINGS: [&str; 2] = ["disable_optimizations", "x86_64"];
/// Parlour's own tests need these to be fast. A project's first build is a tenth shorter without that.
const OPTIMISED_ONLY_FOR_TESTS: [&str; 4] =
    ["libmimalloc-sys", "libsqlite3-sys", "parlour-domain", "parlour-examples"];

pub fn text(name: &str, source: &Source) -> Result<String> {
    let own = Value::Table(toml::from_str(WORKSPACE)?);
    let edition = setting(&own, "workspace.package.edition")?;

    let mut dependencies = Vec::new();
    for parlour_crate in CRATES {
        dependencies.push(source.dependency(parlour_crate)?);
    }
    for library in LIBRARIES {
        let requirement = setting(&own, &format!("workspace.dependencies.{library}"))?;
        dependencies.push(format!("{library} = {requirement}"));
    }
    let dependencies = dependencies.join("\n");
    let harness = source.dependency(HARNESS)?;

    let mut lambda_build = Table::new();
    for key in LAMBDA_SETTINGS {
        lambda_build
            .insert(key.into(), setting(&own, &format!("workspace.metadata.lambda.build.{key}"))?.clone());
    }
    let lambda_build = toml::to_string(&lambda_build)?;
    let mut profiles = setting(&own, "profile")?.clone();
    if let Some(packages) = profiles.get_mut("dev").and_then(|dev| dev.get_mut("package")?.as_table_mut()) {
        packages.retain(|package, _| !OPTIMISED_ONLY_FOR_TESTS.contains(&package));
    }
    let profiles = Table::from_iter([("profile".to_owned(), profiles)]);
    let profiles = toml::to_string(&profiles)?;
    Ok(format!(
        include_str!("files/manifest.toml.in"),
        name = name,
        edition = edition,
        dependencies = dependencies,
        harness = harness,
        lambda_build = lambda_build,
        profiles = profiles,
    ))
}

fn setting<'a>(manifest: &'a Value, dotted_path: &str) -> Result<&'a Value> {
    let found = dotted_path.split('.').try_fold(manifest, |table, key| table.get(key));
    found.with_context(|| format!("Parlour's Cargo.toml has no {dotted_path}"))
}
