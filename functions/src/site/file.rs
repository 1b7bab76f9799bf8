//! A file as it is sent, and how long a browser may keep it.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::wire::is_current;

#[derive(Clone, Copy)]
pub enum Caching {
    /// The browser asks whether its copy is current before each use.
    Revalidate,
    Forever,
    Never,
}

#[derive(Clone)]
pub struct File {
    pub bytes: Bytes,
    pub content_type: String,
    pub caching: Caching,
}

impl File {
    pub fn new(bytes: impl Into<Bytes>, media_type: &str) -> Self {
        let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        Self {
            bytes: bytes.into(),
            content_type: format!("{media_type}{charset}"),
            caching: Caching::Revalidate,
        }
    }

    fn content_hash(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.bytes.hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    pub fn reply(self, request: &HeaderMap, security_policy: String) -> Response {
        let etag = format!("W/\"{}\"", self.content_hash());
        let is_current = is_current(request, &etag);
        let cache_control = match self.caching {
            Caching::Revalidate => "no-cache",
            Caching::Forever => "public, max-age=31536000, immutable",
            Caching::Never => "no-store",
        };
        let headers = [
            (header::ETAG, etag),
            (header::CACHE_CONTROL, cache_control.into()),
            (header::CONTENT_SECURITY_POLICY, security_policy),
            (header::REFERRER_POLICY, "no-referrer".into()),
        ];
        if is_current {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else {
            (headers, [(header::CONTENT_TYPE, self.content_type)], self.bytes).into_response()
        }
    }
}
