use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

use super::LiveUrl;
use crate::wire::{ApiError, Code, is_current};

const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; object-src 'none'; frame-ancestors 'none'; form-action 'self'";

#[derive(Embed)]
#[folder = "client/"]
#[exclude = "*.ts"]
pub(super) struct Client;

struct File {
    bytes: Cow<'static, [u8]>,
    content_type: String,
}

pub async fn serve(
    State(live_url): State<LiveUrl>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let (file, policy) = match uri.path().strip_prefix("/docs") {
        // Swagger UI styles its elements inline.
        Some(rest) => {
            (explorer_file(rest), format!("{POLICY}; base-uri 'self'; style-src 'self' 'unsafe-inline'"))
        }
        None => {
            let socket = live_url.for_request(&headers).as_deref().and_then(origin).unwrap_or_default();
            (client_file(uri.path()), format!("{POLICY}; base-uri 'none'; connect-src 'self' {socket}"))
        }
    };
    let File { bytes, content_type } =
        file.ok_or_else(|| ApiError::new(Code::NotFound, "There is no such file"))?;

    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let etag = format!("W/\"{:x}\"", hasher.finish());
    let is_current = is_current(&headers, &etag);
    let headers = [
        (header::ETAG, etag),
        (header::CACHE_CONTROL, "no-cache".into()),
        (header::CONTENT_SECURITY_POLICY, policy.trim_end().into()),
        (header::REFERRER_POLICY, "no-referrer".into()),
    ];
    Ok(if is_current {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, [(header::CONTENT_TYPE, content_type)], bytes).into_response()
    })
}

fn origin(url: &str) -> Option<String> {
    let url: Uri = url.parse().ok()?;
    Some(format!("{}://{}", url.scheme()?, url.authority()?))
}

fn client_file(path: &str) -> Option<File> {
    let name =
        if path == "/" { "index.html" } else { path.strip_prefix("/client/").or(path.strip_prefix('/'))? };
    let file = Client::get(name)?;
    let content_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.into(),
    };
    Some(File { bytes: file.data, content_type })
}

fn explorer_file(path: &str) -> Option<File> {
    let config = utoipa_swagger_ui::Config::new(["/openapi.json"]).validator_url("none").use_base_layout();
    let name = path.trim_start_matches('/');
    let file = utoipa_swagger_ui::serve(name, Arc::new(config)).ok()??;
    let mut bytes = Cow::Owned(file.bytes.into_owned());
    if name.is_empty() {
        // The page's links are relative, and its own address has no final slash.
        let page = String::from_utf8_lossy(&bytes).replacen("<head>", r#"<head><base href="/docs/">"#, 1);
        bytes = page.replacen("Swagger UI", "Parlour API", 1).into_bytes().into();
    }
    Some(File { bytes, content_type: file.content_type })
}
