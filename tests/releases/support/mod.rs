//! Holds a stored type to its fixtures: those under its name in every `tests/releases/*/fixtures.json`.
//!
//! Many stored types are private, so each crate that has some includes this module in its own tests.

mod compare;

use std::fs;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

const IN_OLDER_FORMATS: [&str; 2] = ["b2ae73e", "b7afe0b"];

fn fixtures(name: &str, upgrade: fn(&mut Value)) -> Vec<Value> {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/releases");
    let files = fs::read_dir(releases).unwrap().map(|folder| folder.unwrap().path().join("fixtures.json"));
    let mut found = Vec::new();
    for file in files.filter(|file| file.exists()) {
        let by_name: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        let mut examples = by_name[name].as_array().cloned().unwrap_or_default();
        if IN_OLDER_FORMATS.iter().any(|release| file.parent().unwrap().ends_with(release)) {
            examples.iter_mut().for_each(upgrade);
        }
        found.extend(examples);
    }
    assert!(!found.is_empty(), "{name} needs a fixture in tests/releases/next/fixtures.json");
    found
}

/// Each fixture decodes, and encodes to what it was but for added fields. Returns them decoded.
pub(crate) fn round_trip<T: Serialize + DeserializeOwned>(name: &str) -> Vec<T> {
    round_trip_upgraded(name, |_| {})
}

/// [`round_trip`], for a type whose older fixtures need an `upgrade` first.
pub(crate) fn round_trip_upgraded<T: Serialize + DeserializeOwned>(
    name: &str,
    upgrade: fn(&mut Value),
) -> Vec<T> {
    let check = |stored: Value| {
        let decoded: T = serde_json::from_str(&stored.to_string())
            .unwrap_or_else(|error| panic!("the {name} {stored} no longer decodes: {error}"));
        let encoded = serde_json::to_value(&decoded).unwrap();
        assert!(
            compare::still_says(&encoded, &stored, &[]),
            "the {name} {stored} is now stored as {encoded}"
        );
        decoded
    };
    fixtures(name, upgrade).into_iter().map(check).collect()
}

/// [`round_trip`] for an enum. A variant that is not listed fails to compile, and one with no fixture fails the test.
macro_rules! every_variant {
    ($name:literal, $($rest:tt)+) => {
        every_variant!($name after |_| {}, $($rest)+)
    };
    ($name:literal after $upgrade:expr, $stored:ty => $($variant:ident),+ $(,)?) => {{
        type Stored = $stored;
        let variant_of = |value: &Stored| match value {
            $(Stored::$variant { .. } => stringify!($variant),)+
        };
        let decoded = $crate::fixtures::support::round_trip_upgraded::<Stored>($name, $upgrade);
        $(assert!(
            decoded.iter().any(|value| variant_of(value) == stringify!($variant)),
            "{}::{} needs a fixture in tests/releases/next/fixtures.json",
            $name,
            stringify!($variant),
        );)+
    }};
}

pub(crate) use every_variant;
