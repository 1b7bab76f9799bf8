//! A page around one player, wherever they stand among thousands.

use std::sync::Arc;

use async_trait::async_trait;
use futures::future::join_all;
use parlour_app::ports::{
    Change, Commit, Cursor, Guard, Item, Key, Query, ScanPage, Store, StoreError, Write,
};
use parlour_domain::Name;
use serde_json::{Value, json};

use crate::meter::Meter;
use crate::rankings::{PLAYERS, standing};
use crate::stack::{Api, Stack, TestClock};
use crate::support::{list, text};

const PAGE: usize = 20;
const QUARTER_HOUR: i64 = 15 * 60;

async fn filled_stack() -> Stack {
    let stack = Stack::start().await;
    stack.fill((0..PLAYERS).map(standing).collect()).await;
    stack
}

/// Every row, each ranked afresh from the scores alone.
async fn recount(api: &Api, by: &str, score: &str) -> Vec<Value> {
    let (mut rows, mut cursor) = (Vec::<Value>::new(), json!(""));
    while !cursor.is_null() {
        let line = format!("GET /v1/rankings/kalah?by={by}&limit=200&cursor={}", text(&cursor));
        let mut page = api.call("", &line, json!({})).await;
        rows.extend_from_slice(list(&page["items"]));
        cursor = page["nextCursor"].take();
    }
    let scores: Vec<f64> = rows.iter().map(|row| row[score].as_f64().unwrap()).collect();
    for (row, own) in rows.iter_mut().zip(&scores) {
        row["rank"] = json!(1 + scores.iter().filter(|other| *other > own).count());
    }
    rows
}

/// Gives the row's player an account, unless they have one, and returns the request for the page around them.
async fn request_around(api: &Api, by: &str, row: &Value) -> String {
    api.attempt("", "POST /v1/players", json!({ "name": row["name"] })).await;
    format!("GET /v1/rankings/kalah?by={by}&limit={PAGE}&around={}", text(&row["name"]).replace(' ', "%20"))
}

async fn rank_in_middle(api: &Api, request: &str) -> u64 {
    api.call("", request, json!({})).await["items"][PAGE / 2]["rank"].as_u64().unwrap()
}

/// Everybody below the row's player goes up by one.
async fn remove(stack: &Stack, row: &Value) {
    let key = Key::Standing(Name::parse("name", text(&row["name"])).unwrap(), "kalah".into());
    stack.fill(vec![Write::new(key, Guard::None, Change::Delete)]).await;
}

fn rank(row: &Value) -> u64 {
    row["rank"].as_u64().unwrap()
}

#[tokio::test]
async fn the_page_around_a_player_and_the_next_page_equal_a_recount() {
    let stack = filled_stack().await;
    let api = stack.api();

    for (by, score) in [("wins", "won"), ("rating", "rating")] {
        let rows = recount(&api, by, score).await;
        let page_from = |start: usize| &rows[start.min(rows.len())..(start + PAGE).min(rows.len())];
        // These pages start at the end of a tie and run into the next: at rank 1,000, and well below it.
        let tie_ends = [1_000, 2_500].map(|place| rows.partition_point(|row| rank(row) <= place) - 1);
        let edges = [0, PAGE / 2, PAGE / 2 + 1, 1_009, 1_010, 1_011, rows.len() - 1];

        for place in edges.into_iter().chain(tie_ends).chain((300..rows.len()).step_by(577)) {
            let request = request_around(&api, by, &rows[place]).await;
            let start = place.saturating_sub(PAGE / 2);

            let page = api.call("", &request, json!({})).await;

            assert_eq!(list(&page["items"]), page_from(start), "{request}");
            assert_eq!(page["nextCursor"].is_null(), start + PAGE >= rows.len(), "{request}");
            if let Some(cursor) = page["nextCursor"].as_str() {
                let next = api.call("", &format!("{request}&cursor={cursor}"), json!({})).await;
                assert_eq!(list(&next["items"]), page_from(start + PAGE), "{request}");
            }
        }
    }
}

#[tokio::test]
async fn the_top_is_always_true_and_the_rest_is_counted_by_one_caller_a_quarter_of_an_hour() {
    let mut stack = filled_stack().await;
    let meter = Meter::on(&mut stack);
    let api = stack.api();
    let rows = recount(&api, "wins", "won").await;
    let (high, low) = (&rows[999], &rows[4_000]);
    let around_high = request_around(&api, "wins", high).await;
    let around_low = request_around(&api, "wins", low).await;
    assert_eq!(rank_in_middle(&api, &around_low).await, rank(low));

    remove(&stack, &rows[0]).await;
    stack.clock.advance(QUARTER_HOUR - 1);

    assert_eq!(rank_in_middle(&api, &around_high).await, rank(high) - 1);
    meter.take();
    assert_eq!(rank_in_middle(&api, &around_low).await, rank(low));
    let work = meter.take();
    assert!(work.items_asked_for <= 2 * PAGE && work.items_written == 0, "{work:?}");

    stack.clock.advance(1);
    let ranks = join_all((0..3).map(|_| rank_in_middle(&api, &around_low))).await;

    assert!(ranks.contains(&(rank(low) - 1)), "{ranks:?}");
    let work = meter.take();
    assert!(work.items_asked_for < 2 * PLAYERS as usize, "{work:?}");
    assert_eq!(rank_in_middle(&api, &around_low).await, rank(low) - 1);
}

/// Takes five seconds, by the test's clock, for each large read. Counting everybody then takes two requests.
struct SlowStore(Arc<dyn Store>, Arc<TestClock>);

#[async_trait]
impl Store for SlowStore {
    async fn get(&self, key: &Key) -> Result<Option<Item>, StoreError> {
        self.0.get(key).await
    }

    async fn get_written_once(&self, key: &Key) -> Result<Option<Item>, StoreError> {
        self.get(key).await
    }

    async fn get_many(&self, keys: &[Key]) -> Result<Vec<Option<Item>>, StoreError> {
        futures::future::try_join_all(keys.iter().map(|key| self.get(key))).await
    }

    async fn scan(&self, after: Option<&Cursor>, limit: usize) -> Result<ScanPage, StoreError> {
        self.0.scan(after, limit).await
    }

    async fn query(&self, query: &Query) -> Result<Vec<Item>, StoreError> {
        if query.limit > 1_000 {
            self.1.advance(5);
        }
        self.0.query(query).await
    }

    async fn keys(&self, query: &Query) -> Result<Vec<(Key, Cursor)>, StoreError> {
        self.0.keys(query).await
    }

    async fn commit(&self, writes: &[Write]) -> Result<Commit, StoreError> {
        self.0.commit(writes).await
    }
}

#[tokio::test]
async fn a_count_that_does_not_fit_one_request_is_finished_by_the_next() {
    let mut stack = filled_stack().await;
    stack.store = Arc::new(SlowStore(stack.store.clone(), stack.clock.clone()));
    let api = stack.api();
    let rows = recount(&api, "wins", "won").await;
    let low = &rows[4_000];
    let request = request_around(&api, "wins", low).await;

    assert_eq!(api.attempt("", &request, json!({})).await.0, 503);
    assert_eq!(rank_in_middle(&api, &request).await, rank(low));

    remove(&stack, &rows[0]).await;
    stack.clock.advance(QUARTER_HOUR);

    assert_eq!(rank_in_middle(&api, &request).await, rank(low));
    assert_eq!(rank_in_middle(&api, &request).await, rank(low) - 1);
}
