use std::{
    fmt,
    sync::{Arc, RwLock},
};

use reqwest::{RequestBuilder, header::HeaderMap, redirect::Policy};
use serde_json::Value;

use super::{Json, PATIENCE, block_on};

/// Calls one API, with a token or without.
#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    /// Shared by all clones, so that they follow a server that restarts on another port.
    pub(super) base: Arc<RwLock<String>>,
    token: Option<String>,
    /// Where a proxy on the server's machine says that the requests come from.
    pub(super) address: Option<String>,
}

impl Client {
    pub fn new(url: &str) -> Self {
        Self {
            http: http_client(),
            base: Arc::new(RwLock::new(url.trim_end_matches('/').into())),
            token: None,
            address: None,
        }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.into()), ..self.clone() }
    }

    pub fn at(&self, address: &str) -> Self {
        Self { address: Some(address.into()), ..self.clone() }
    }

    pub fn url(&self) -> String {
        self.base.read().unwrap().clone()
    }

    pub fn request(&self, method: &str, path: &str) -> Request {
        let mut builder = self.http.request(method.parse().unwrap(), self.url() + path);
        if let Some(address) = &self.address {
            builder = builder.header("x-forwarded-for", address);
        }
        let builder = match &self.token {
            Some(token) => builder.bearer_auth(token),
            None => builder,
        };
        Request { builder, summary: format!("{method} {path:.200}") }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request("GET", path).send()
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.request("DELETE", path).send()
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.request("POST", path).json(&body).send()
    }

    pub fn put(&self, path: &str, body: Value) -> Reply {
        self.request("PUT", path).json(&body).send()
    }

    pub fn patch(&self, path: &str, body: Value) -> Reply {
        self.request("PATCH", path).json(&body).send()
    }

    /// Every row of a list, by following its cursors.
    #[track_caller]
    pub fn all_pages(&self, path: &str, rows_key: &str) -> Value {
        let mut rows = Vec::new();
        let mut page = self.get(path).ok();
        loop {
            rows.extend_from_slice(page[rows_key].list());
            let Some(cursor) = page["nextCursor"].as_str() else { return Value::Array(rows) };
            page = self.get(&with_cursor(path, cursor)).ok();
        }
    }

    #[track_caller]
    pub fn items(&self, path: &str) -> Value {
        self.all_pages(path, "items")
    }
}

pub fn with_cursor(path: &str, cursor: &str) -> String {
    format!("{path}{}cursor={cursor}", if path.contains('?') { '&' } else { '?' })
}

/// Percent-encodes a path segment or a query value.
pub fn encoded(text: &str) -> String {
    url::form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>().replace('+', "%20")
}

pub(super) fn http_client() -> reqwest::Client {
    #[expect(deprecated, reason = "ring is the only provider that the server is built with")]
    let provider = rustls::crypto::ring::default_provider();
    // Fails only when a provider is installed already.
    let _ = provider.install_default();
    let builder = reqwest::Client::builder().no_proxy().redirect(Policy::none()).timeout(PATIENCE);
    // The server closes an idle connection after 30 s, and a request sent at that moment would be lost.
    let builder = builder.pool_idle_timeout(std::time::Duration::from_secs(10));
    // Reading the system's certificates is slow, and only a stack behind TLS needs them.
    let needs_tls = std::env::var("API_URL").is_ok_and(|url| url.starts_with("https"));
    if needs_tls { builder } else { builder.tls_certs_only([]) }.build().unwrap()
}

pub struct Request {
    builder: RequestBuilder,
    summary: String,
}

impl Request {
    pub fn header(self, name: &str, value: &str) -> Self {
        Self { builder: self.builder.header(name, value), ..self }
    }

    pub fn body(self, body: impl AsRef<[u8]>) -> Self {
        let summary = format!("{} {:.400}", self.summary, String::from_utf8_lossy(body.as_ref()));
        Self { builder: self.builder.body(body.as_ref().to_vec()), summary }
    }

    pub fn json(self, body: &Value) -> Self {
        self.header("content-type", "application/json").body(body.to_string())
    }

    pub fn send(self) -> Reply {
        self.try_send().unwrap()
    }

    pub fn try_send(self) -> reqwest::Result<Reply> {
        block_on(async {
            let response = self.builder.send().await?;
            let (status, headers) = (response.status().as_u16(), response.headers().clone());
            let text = response.text().await?;
            let body = serde_json::from_str(&text).unwrap_or_default();
            Ok(Reply { status, headers, text, body, request: self.summary })
        })
    }
}

#[must_use = "a reply should be checked"]
pub struct Reply {
    pub status: u16,
    pub text: String,
    /// Null unless the text is JSON.
    pub body: Value,
    headers: HeaderMap,
    request: String,
}

impl Reply {
    /// Empty if the header is absent.
    pub fn header(&self, name: &str) -> String {
        let values: Vec<_> = self.headers.get_all(name).iter().map(|value| value.to_str().unwrap()).collect();
        values.join(", ")
    }

    #[track_caller]
    pub fn is(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{self}");
        self.body.clone()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.is(200)
    }

    /// Asserts an error in the shape of `/v1`.
    #[track_caller]
    pub fn error(&self, status: u16, code: &str) -> Message {
        assert_eq!((self.status, self.body["code"].as_str()), (status, Some(code)), "{self}");
        self.message()
    }

    #[track_caller]
    pub fn invalid(&self) -> Message {
        self.error(400, "invalid_request")
    }

    #[track_caller]
    pub fn forbidden(&self) -> Message {
        self.error(403, "forbidden")
    }

    /// Asserts an error in the shape of the classic routes.
    #[track_caller]
    pub fn classic_error(&self, status: u16) -> Message {
        assert_eq!(self.is(status).keys(), ["message"], "{self}");
        self.message()
    }

    #[track_caller]
    fn message(&self) -> Message {
        assert!(self.header("content-type").starts_with("application/json"), "{self}");
        assert!(!self.body["message"].text().is_empty(), "{self}");
        Message { text: self.body["message"].text().to_lowercase(), exchange: self.to_string() }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{}\n-> {} {:.2000}", self.request, self.status, self.text)
    }
}

/// An error's message, which is searched in any letter case.
pub struct Message {
    text: String,
    exchange: String,
}

impl Message {
    #[track_caller]
    pub fn mentions(&self, word: &str) -> &Self {
        self.mentions_one_of(&[word])
    }

    #[track_caller]
    pub fn mentions_one_of(&self, words: &[&str]) -> &Self {
        let found = words.iter().any(|word| self.text.contains(&word.to_lowercase()));
        assert!(found, "the message should mention {words:?}: {}", self.exchange);
        self
    }
}

pub fn count_status(replies: &[Reply], status: u16) -> usize {
    replies.iter().filter(|reply| reply.status == status).count()
}
