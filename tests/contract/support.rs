use std::path::PathBuf;

use serde_json::Value;

pub fn path(relative: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn read(relative: &str) -> String {
    std::fs::read_to_string(path(relative)).unwrap()
}

/// With `UPDATE=1`, it writes the file again instead.
pub fn assert_fresh(file: &str, generated: &str) {
    if std::env::var_os("UPDATE").is_some() && read(file) != generated {
        // Renamed into place, since other tests may be reading it.
        let draft = path(&format!("{file}.new"));
        std::fs::write(&draft, generated).unwrap();
        std::fs::rename(draft, path(file)).unwrap();
    }
    assert!(read(file) == generated, "{file} is out of date: run `make generate`");
}

/// Tags such as `!Ref` are dropped, and their values kept.
pub fn template() -> Value {
    serde_saphyr::from_str(&read("template.yaml")).unwrap()
}

pub fn http_client() -> reqwest::Client {
    #[expect(deprecated, reason = "the one provider that the workspace builds")]
    rustls::crypto::ring::default_provider().install_default().ok();
    reqwest::Client::builder().no_proxy().build().unwrap()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}
