//! Lists the operations of the checked-in OpenAPI document. Every function needs that list, and only `site` the document.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_json::Value;

const DOCUMENT: &str = "client/openapi.json";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={DOCUMENT}");
    // A broken document lists nothing, so that the test which writes it again can still be built.
    let document: Value = serde_json::from_slice(&fs::read(DOCUMENT)?).unwrap_or_default();
    let mut listed = Vec::new();
    for (pattern, operations) in document["paths"].as_object().into_iter().flatten() {
        for (method, operation) in operations.as_object().into_iter().flatten() {
            listed.push((method.to_uppercase(), pattern, operation["tags"][0].as_str().unwrap_or_default()));
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("operations.rs"), format!("&{listed:?}"))?)
}
