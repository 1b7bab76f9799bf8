//! The web client's files: its sources, and what `npm run bundle` has made of them in `dist/`.

use html_escape::encode_quoted_attribute;
use rust_embed::Embed;
use serde_json::{Map, Value};

use super::boards;
use super::file::{Caching, File};

/// A release build holds these files, and a debug build reads them from the source each time.
#[derive(Embed)]
#[folder = "client/"]
#[exclude = "*.ts"]
pub struct Sources;

#[derive(Embed)]
#[folder = "client/dist/"]
#[include = "kit/*"]
struct KitTypes;

/// The declarations that a board is checked against, each with its path in a project.
pub fn kit_types() -> impl Iterator<Item = (String, String)> {
    let text = |path: &str| Some(String::from_utf8_lossy(&KitTypes::get(path)?.data).into_owned());
    KitTypes::iter().filter_map(move |path| Some((path.to_string(), text(&path)?)))
}

pub fn file(path: &str, sub_path: &str, site_name: &str) -> Option<File> {
    if path == "/" {
        return page(sub_path, site_name);
    }
    let name = path.strip_prefix("/client/")?;
    if name == "manifest.json" {
        return manifest(site_name);
    }
    let bundled = embedded(&format!("dist/{name}"));
    if !name.starts_with("linked/") {
        return bundled.or_else(|| embedded(name)).or_else(|| boards::file(name.strip_prefix("boards/")?));
    }
    // These are named by a hash of their content, so one that is missing belongs to the other side of a deploy.
    match bundled {
        Some(file) => Some(File { caching: Caching::Forever, ..file }),
        None if name.ends_with(".js") => Some(File { caching: Caching::Never, ..embedded("reload.js")? }),
        None => None,
    }
}

/// Moves every address in the page under the sub-path. Relative ones would not do: a proxy may also serve the page at
/// the sub-path with no final slash.
fn page(sub_path: &str, site_name: &str) -> Option<File> {
    const FOLLOWER: &str =
        r#"<script type="module" src="/client/authoring/follow-edits.js"></script></head>"#;
    let mut page = String::from_utf8_lossy(&Sources::get("dist/index.html")?.data).into_owned();
    if boards::follow_edits() {
        page = page.replacen("</head>", FOLLOWER, 1);
    }
    let named = page.split("Parlour").map(|part| part.replace("=\"/", &format!("=\"{sub_path}/")));
    Some(File::new(named.collect::<Vec<_>>().join(&encode_quoted_attribute(site_name)), "text/html"))
}

fn manifest(site_name: &str) -> Option<File> {
    let mut manifest: Map<String, Value> =
        serde_json::from_slice(&Sources::get("manifest.json")?.data).ok()?;
    manifest.extend(["name", "short_name"].map(|field| (field.into(), site_name.into())));
    Some(File::new(Value::from(manifest).to_string(), "application/manifest+json"))
}

fn embedded(name: &str) -> Option<File> {
    let file = Sources::get(name)?;
    Some(File::new(file.data.to_vec(), file.metadata.mimetype()))
}
