//! The web client's files: its sources, and what `npm run bundle` has made of them in `dist/`.

use rust_embed::Embed;

use super::boards;
use super::file::{Caching, File};

/// A release build holds these files, and a debug build reads them from the source each time.
#[derive(Embed)]
#[folder = "client/"]
#[exclude = "*.ts"]
pub struct Sources;

pub fn file(path: &str, sub_path: &str) -> Option<File> {
    if path == "/" {
        return page(sub_path);
    }
    let name = path.strip_prefix("/client/")?;
    let bundled = embedded(&format!("dist/{name}"));
    if !name.starts_with("linked/") {
        return bundled.or_else(|| embedded(name)).or_else(|| boards::file(path));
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
fn page(sub_path: &str) -> Option<File> {
    let page = Sources::get("dist/index.html")?;
    let page = String::from_utf8_lossy(&page.data).replace("=\"/", &format!("=\"{sub_path}/"));
    Some(File::new(page, "text/html"))
}

fn embedded(name: &str) -> Option<File> {
    let file = Sources::get(name)?;
    Some(File::new(file.data.to_vec(), file.metadata.mimetype()))
}
