//! Calling a site's `/v1/admin`, and saying what to do when that fails.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use parlour_adapters::read_at_most;
use parlour_app::DEADLINE;
use parlour_functions::admin::PREFIX;
use parlour_functions::wire::NO_SUCH_ROUTE;
use reqwest::header::{AUTHORIZATION, HeaderValue, LOCATION};
use reqwest::{Client, RequestBuilder, StatusCode, Url};
use serde_json::Value;

use super::wording::printable;
use crate::commands::LARGEST_REPLY;

/// Long enough for a site that runs out of time to say so itself.
const PATIENCE: Duration = DEADLINE.saturating_mul(2);

pub struct Site {
    url: Url,
    authorization: HeaderValue,
    http: Client,
}

pub fn parse_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let mut url = url.ok_or("must start with http:// or https://")?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err("must have no user or password");
    }
    // An address that was copied from the web client may have either.
    url.set_query(None);
    url.set_fragment(None);
    Ok(url)
}

impl Site {
    /// The token is no argument, because those show in the list of processes and in the shell's history.
    pub fn new(url: Url) -> Result<Self> {
        let token = std::env::var("ADMIN_TOKEN").unwrap_or_default();
        if token.trim().is_empty() {
            bail!("ADMIN_TOKEN: must be set to the site's admin token");
        }
        let mut authorization = HeaderValue::try_from(format!("Bearer {}", token.trim()))
            .map_err(|_| anyhow!("ADMIN_TOKEN: must be one line"))?;
        authorization.set_sensitive(true);
        let http = parlour_adapters::http_client(None, 1).map_err(anyhow::Error::from_boxed)?;
        Ok(Self { url, authorization, http })
    }

    pub async fn get(&self, path: &[&str]) -> Result<Value> {
        self.send(self.http.get(self.url_of(path))).await
    }

    /// The items of every page.
    pub async fn list(&self, path: &[&str]) -> Result<Value> {
        let (mut url, mut items) = (self.url_of(path), Vec::new());
        loop {
            let page = self.send(self.http.get(url.clone())).await?;
            items.extend(page["items"].as_array().into_iter().flatten().cloned());
            let Some(cursor) = page["nextCursor"].as_str() else { return Ok(items.into()) };
            url.query_pairs_mut().clear().append_pair("cursor", cursor);
        }
    }

    /// A reply without a body is null.
    pub async fn post(&self, path: &[&str], body: Value) -> Result<Value> {
        self.send(self.http.post(self.url_of(path)).json(&body)).await
    }

    fn url_of(&self, path: &[&str]) -> Url {
        let mut url = self.url.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().extend(PREFIX.trim_matches('/').split('/')).extend(path);
        }
        url
    }

    async fn send(&self, request: RequestBuilder) -> Result<Value> {
        let request = request.header(AUTHORIZATION, self.authorization.clone()).timeout(PATIENCE);
        let reply = request.send().await.map_err(|error| self.unanswered(error))?;
        let status = reply.status();
        // It is not followed, so that the token goes only where the operator sent it.
        if let Some(location) = reply.headers().get(LOCATION)
            && status.is_redirection()
        {
            bail!("{} redirects to {location:?}: give the site's own address as --url", self.url);
        }
        let body = read_at_most(reply, LARGEST_REPLY)
            .await
            .map_err(|error| self.unanswered(error))?
            .unwrap_or_default();
        if status == StatusCode::NO_CONTENT {
            return Ok(Value::Null);
        }
        let body = serde_json::from_slice::<Value>(&body).ok();
        if status.is_success() {
            return body
                .with_context(|| format!("{} does not answer as Parlour does: check --url", self.url));
        }
        Err(self.refusal(status, body.unwrap_or_default()["message"].as_str()))
    }

    fn unanswered(&self, error: reqwest::Error) -> anyhow::Error {
        let was_sent = !error.is_connect();
        let error = anyhow::Error::from(error);
        if was_sent {
            anyhow!("{} did not answer ({}): run the command again", self.url, error.root_cause())
        } else {
            anyhow!("cannot reach {}: {}", self.url, error.root_cause())
        }
    }

    fn refusal(&self, status: StatusCode, message: Option<&str>) -> anyhow::Error {
        let said = message.map_or_else(|| format!("{} answered {status}", self.url), printable);
        match status {
            StatusCode::NOT_FOUND if message.is_none_or(|message| message == NO_SUCH_ROUTE) => {
                anyhow!("{} has no admin routes: check --url, and that the site has an ADMIN_TOKEN", self.url)
            }
            StatusCode::UNAUTHORIZED => anyhow!("ADMIN_TOKEN: {said}"),
            _ if status.is_server_error() => {
                anyhow!("{said}. A part may have been done: the same command does the rest")
            }
            _ => anyhow!(said),
        }
    }
}
