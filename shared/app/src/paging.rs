//! Lists come a page at a time. A cursor is signed, and fits only the list that gave it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{App, Error, Result};

#[derive(Clone, Debug)]
pub struct PageRequest {
    pub limit: usize,
    pub cursor: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub next_cursor: Option<String>,
}

/// One request for a page, whose cursor holds a `C`.
pub(crate) struct Pager<'a, C> {
    app: &'a App,
    scope: String,
    limit: usize,
    pub after: Option<C>,
}

impl App {
    pub(crate) fn pager<C: DeserializeOwned>(
        &self,
        scope: String,
        request: &PageRequest,
    ) -> Result<Pager<'_, C>> {
        let open = |cursor: &str| {
            let after = self.tokens.open(&scope, cursor).and_then(|json| serde_json::from_slice(&json).ok());
            after.ok_or_else(|| Error::invalid("cursor", "must be the nextCursor of this same list"))
        };
        let after = request.cursor.as_deref().map(open).transpose()?;
        Ok(Pager { app: self, scope, limit: request.limit, after })
    }
}

impl<C: Serialize> Pager<'_, C> {
    /// One row more than the page holds shows whether there is another page.
    pub fn wanted(&self) -> usize {
        self.limit + 1
    }

    /// Each row comes with the cursor that would continue after it.
    pub fn page<T>(&self, mut rows: Vec<(T, C)>) -> Result<Page<T>> {
        let has_more = rows.len() > self.limit;
        rows.truncate(self.limit);
        let last = rows.last().filter(|_| has_more).map(|(_, cursor)| serde_json::to_vec(cursor));
        let next_cursor =
            last.transpose().map_err(Error::internal)?.map(|json| self.app.tokens.seal(&self.scope, &json));
        Ok(Page { items: rows.into_iter().map(|(row, _)| row).collect(), next_cursor })
    }
}

impl Pager<'_, usize> {
    /// A page of a short list that is all at hand.
    pub fn page_of_all<T>(&self, all: impl IntoIterator<Item = T>) -> Result<Page<T>> {
        self.page(all.into_iter().zip(1..).skip(self.after.unwrap_or(0)).take(self.wanted()).collect())
    }
}
