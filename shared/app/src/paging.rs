//! Lists come a page at a time. A cursor is signed, and fits only the list that gave it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::ports::Tokens;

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
    tokens: &'a dyn Tokens,
    scope: String,
    limit: usize,
    pub after: Option<C>,
}

/// What a filter has kept of one read of a list.
pub(crate) struct Batch<T, C> {
    pub rows: Vec<(T, C)>,
    /// `None` at the end of the list.
    pub next: Option<C>,
}

impl<'a, C: DeserializeOwned> Pager<'a, C> {
    /// A cursor fits only the list that `scope` names.
    pub fn new(tokens: &'a dyn Tokens, scope: String, request: &PageRequest) -> Result<Self> {
        let open = |cursor: &str| {
            let after = tokens.open(&scope, cursor).and_then(|json| serde_json::from_slice(&json).ok());
            after.ok_or_else(|| Error::invalid("cursor", "must be the nextCursor of this same list"))
        };
        let after = request.cursor.as_deref().map(open).transpose()?;
        Ok(Self { tokens, scope, limit: request.limit, after })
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
        let (items, cursors): (Vec<T>, Vec<C>) = rows.into_iter().unzip();
        self.short_page(items, if has_more { cursors.last() } else { None })
    }

    /// Reads on until the page is full or the list has ended. After `most_batches`, the page is left short.
    pub async fn page_of_batches<T, F>(
        &self,
        most_batches: usize,
        batch_after: impl Fn(Option<C>) -> F,
    ) -> Result<Page<T>>
    where
        C: Clone,
        F: Future<Output = Result<Batch<T, C>>>,
    {
        let (mut rows, mut after) = (Vec::new(), self.after.clone());
        for _ in 0..most_batches {
            let batch = batch_after(after).await?;
            rows.extend(batch.rows);
            after = batch.next;
            if after.is_none() || rows.len() >= self.wanted() {
                return self.page(rows);
            }
        }
        self.short_page(rows.into_iter().map(|(item, _)| item).collect(), after.as_ref())
    }

    /// A page that need not be full, and where the next one starts, if there is one.
    pub fn short_page<T>(&self, items: Vec<T>, after: Option<&C>) -> Result<Page<T>> {
        let json = after.map(serde_json::to_vec).transpose().map_err(Error::internal)?;
        Ok(Page { items, next_cursor: json.map(|json| self.tokens.seal(&self.scope, &json)) })
    }
}

impl Pager<'_, usize> {
    /// A page of a short list that is all at hand.
    pub fn page_of_all<T>(&self, all: impl IntoIterator<Item = T>) -> Result<Page<T>> {
        self.page(all.into_iter().zip(1..).skip(self.after.unwrap_or(0)).take(self.wanted()).collect())
    }
}
