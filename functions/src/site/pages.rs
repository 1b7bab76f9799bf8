//! Finds the file at a path, in the client or the API explorer, and sends it under its security policy.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use parlour_app::SiteSettings;

use super::file::File;
use super::{PublicUrl, Site, client, document};
use crate::wire::{ApiError, Code, live_url};

const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; object-src 'none'; frame-ancestors 'none'; form-action 'self'";

pub async fn serve(
    State((site, source)): State<(Site, document::Source)>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let (path, public_url) = (uri.path(), site.public_url.as_ref());
    let sub_path = public_url.map_or("", PublicUrl::sub_path);
    let (file, policy) = if let Some(rest) = path.strip_prefix("/docs") {
        // Swagger UI styles its elements inline.
        (
            explorer_file(rest, sub_path, &site.settings.name),
            format!("{POLICY}; base-uri 'self'; style-src 'self' 'unsafe-inline'"),
        )
    } else if matches!(path, "/openapi.json" | "/client/openapi.json") {
        (
            document::file(source, site.settings.classic_api, public_url),
            client_policy(&site.settings, &headers),
        )
    } else {
        (client::file(path, sub_path, &site.settings.name), client_policy(&site.settings, &headers))
    };
    let file = file.ok_or_else(|| ApiError::new(Code::NotFound, "There is no such file"))?;
    // Without this, it could serve only what is under /client.
    let scope = (path == "/client/service-worker.js").then_some([("service-worker-allowed", "/")]);
    Ok((scope, file.reply(&headers, policy)).into_response())
}

/// The client calls the site's socket, and reads what the sign-in provider publishes about itself.
fn client_policy(settings: &SiteSettings, headers: &HeaderMap) -> String {
    let issuer = settings.provider.as_ref().map(|provider| provider.issuer.clone());
    let origins = live_url(settings, headers).into_iter().chain(issuer).filter_map(|url| origin(&url));
    let policy = format!("{POLICY}; base-uri 'none'; connect-src 'self'");
    origins.filter(|origin| is_plain(origin)).fold(policy, |policy, origin| format!("{policy} {origin}"))
}

fn origin(url: &str) -> Option<String> {
    let url: Uri = url.parse().ok()?;
    Some(format!("{}://{}", url.scheme()?, url.authority()?))
}

/// A URL's host may hold `;` and `*`, which mean something in a policy.
fn is_plain(origin: &str) -> bool {
    origin.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:/[]".contains(c))
}

/// Swagger UI. `path` is what follows `/docs`, and `sub_path` is what browsers put before it.
fn explorer_file(path: &str, sub_path: &str, site_name: &str) -> Option<File> {
    let document = format!("{sub_path}/openapi.json");
    let config = utoipa_swagger_ui::Config::new([document]).validator_url("none").use_base_layout();
    let name = path.trim_start_matches('/');
    let Ok(Some(file)) = utoipa_swagger_ui::serve(name, Arc::new(config)) else { return None };
    if !name.is_empty() {
        return Some(File::new(file.bytes.into_owned(), &file.content_type));
    }
    // The page's links are relative, and its own address may have no final slash.
    let head = format!(r#"<head><base href="{sub_path}/docs/">"#);
    let page = String::from_utf8_lossy(&file.bytes).replacen("<head>", &head, 1);
    let title = format!("{} API", html_escape::encode_text(site_name));
    Some(File::new(page.replacen("Swagger UI", &title, 1), &file.content_type))
}
