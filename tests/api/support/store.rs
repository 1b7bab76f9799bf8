//! A `parlour db` behind a proxy that can record DynamoDB's calls and imitate its faults.

use std::{
    io,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::post,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use parlour_adapters::Wiring;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    Client, ClockedApp, Database, Json, Parlour, Served, clock::isolated_settings, http::http_client,
};

const READS: [&str; 5] = ["GetItem", "BatchGetItem", "Query", "Scan", "TransactGetItems"];
const WRITES: [&str; 5] = ["PutItem", "UpdateItem", "DeleteItem", "BatchWriteItem", "TransactWriteItems"];
const CONTENT_TYPE: &str = "application/x-amz-json-1.0";
const LAG: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Throttle,
    Conflict,
    Delay,
    /// The connection breaks before the call arrives.
    Cut,
    /// A page ends early or is empty, or a batch leaves keys unprocessed.
    ShortPage,
    /// The call takes effect, and then the connection breaks.
    LoseReply,
    /// The call takes effect, and is answered with a 500.
    FailAfterLanding,
    /// The connection breaks, and the call takes effect a while later.
    LandLate,
    /// No real fault: a write lands under another write id and loses its reply, so its writer cannot know it.
    DisownWrite,
}

impl Fault {
    /// What DynamoDB can do to this operation.
    pub fn possible(operation: &str) -> &'static [Self] {
        use Fault::*;
        if is_write(operation) {
            &[Throttle, Conflict, Delay, Cut, LoseReply, FailAfterLanding, LandLate]
        } else {
            &[Throttle, Delay, Cut, ShortPage]
        }
    }
}

pub fn is_write(operation: &str) -> bool {
    WRITES.contains(&operation)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub operation: String,
    /// NaN if the store reported none, so that it never passes for cheap.
    pub capacity_units: f64,
    pub items_read: usize,
}

type Policy = Box<dyn FnMut(&str) -> Option<Fault> + Send>;

struct Proxy {
    http: reqwest::Client,
    upstream: String,
    policy: Mutex<Policy>,
    recording: Mutex<Option<Vec<Call>>>,
}

pub struct Store {
    proxy: Arc<Proxy>,
    served: Served,
    _database: Database,
}

impl Store {
    /// A `parlour` on a new store.
    pub fn with_parlour() -> (Parlour, Self) {
        let store = Self::start();
        (store.parlour(&[]), store)
    }

    /// For counting calls: with time standing still, no session is read again.
    pub fn with_clocked_app() -> (ClockedApp, Self) {
        let store = Self::start();
        (store.clocked_app(), store)
    }

    pub fn start() -> Self {
        let database = Database::start();
        let proxy = Arc::new(Proxy {
            http: http_client(),
            upstream: database.url.clone(),
            policy: Mutex::new(Box::new(|_| None)),
            recording: Mutex::default(),
        });
        let served = Served::on(0, Router::new().route("/", post(handle)).with_state(proxy.clone()));
        Self { proxy, served, _database: database }
    }

    pub fn parlour(&self, settings: &[(&str, &str)]) -> Parlour {
        Parlour::start(&[&[("AWS_ENDPOINT_URL_DYNAMODB", self.served.url.as_str())], settings].concat())
    }

    pub fn clocked_app(&self) -> ClockedApp {
        ClockedApp::with(&[("AWS_ENDPOINT_URL_DYNAMODB", self.served.url.as_str())])
    }

    /// The proxy's.
    pub fn url(&self) -> &str {
        &self.served.url
    }

    /// For a function in the test's own process, which reaches the store through the proxy.
    pub fn wiring(&self) -> Wiring {
        let store = [
            ("AWS_ENDPOINT_URL_DYNAMODB", self.url()),
            ("TABLE_NAME", "parlour"),
            ("CREDENTIALS_TABLE_NAME", "parlour-credentials"),
        ];
        Wiring::new(isolated_settings(&store)).unwrap()
    }

    /// Passes each item of the main table through `edit`, as `{pk, sk, record}`. Returns how many it changed.
    pub fn rewrite(&self, edit: impl Fn(&mut Value)) -> usize {
        let scan = self.call("Scan", json!({"TableName": "parlour"}));
        assert!(scan["LastEvaluatedKey"].is_null(), "the table is too large for one scan");
        let mut changed = 0;
        for item in scan["Items"].list() {
            let deflated = BASE64_STANDARD.decode(item["data"]["B"].text()).unwrap();
            let record: Value = serde_json::from_slice(&decompress_to_vec(&deflated).unwrap()).unwrap();
            let old = json!({"pk": item["pk"]["S"], "sk": item["sk"]["S"], "record": record});
            let mut new = old.clone();
            edit(&mut new);
            if new == old {
                continue;
            }
            let data = BASE64_STANDARD.encode(compress_to_vec(new["record"].to_string().as_bytes(), 1));
            let edited =
                item.with(json!({"pk": {"S": new["pk"]}, "sk": {"S": new["sk"]}, "data": {"B": data}}));
            self.call(
                "DeleteItem",
                json!({"TableName": "parlour", "Key": {"pk": item["pk"], "sk": item["sk"]}}),
            );
            self.call("PutItem", json!({"TableName": "parlour", "Item": edited}));
            changed += 1;
        }
        changed
    }

    /// The policy is asked about each read and write of items, by the operation's name.
    pub fn misbehave(&self, policy: impl FnMut(&str) -> Option<Fault> + Send + 'static) {
        *self.proxy.policy.lock().unwrap() = Box::new(policy);
    }

    pub fn fail_next_write(&self, fault: Fault) {
        let mut fault = Some(fault);
        self.misbehave(move |operation| fault.take_if(|_| is_write(operation)));
    }

    pub fn recover(&self) {
        self.misbehave(|_| None);
    }

    pub fn record<T>(&self, action: impl FnOnce() -> T) -> (T, Vec<Call>) {
        *self.proxy.recording.lock().unwrap() = Some(Vec::new());
        let result = action();
        (result, self.proxy.recording.lock().unwrap().take().unwrap())
    }

    /// Calls the database itself, which wants a signature but does not check it.
    #[track_caller]
    pub fn call(&self, operation: &str, input: Value) -> Value {
        let signature = "AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/dynamodb/aws4_request, \
                         SignedHeaders=host, Signature=0";
        Client::new(&self.proxy.upstream)
            .request("POST", "/")
            .header("authorization", signature)
            .header("x-amz-date", "20260101T000000Z")
            .header("x-amz-target", &format!("DynamoDB_20120810.{operation}"))
            .header("content-type", CONTENT_TYPE)
            .body(input.to_string())
            .send()
            .ok()
    }
}

async fn handle(State(proxy): State<Arc<Proxy>>, headers: HeaderMap, body: Bytes) -> Response {
    let operation = headers["x-amz-target"].to_str().unwrap().rsplit('.').next().unwrap().to_owned();
    let mut call = Pending { proxy, headers, operation, input: serde_json::from_slice(&body).unwrap() };
    if !READS.contains(&call.operation.as_str()) && !is_write(&call.operation) {
        return respond(call.forward().await);
    }
    call.input["ReturnConsumedCapacity"] = json!("TOTAL");
    let fault = call.proxy.policy.lock().unwrap()(&call.operation);
    match fault {
        None => respond(call.forward().await),
        Some(Fault::Throttle) => respond(failure(400, "ProvisionedThroughputExceededException")),
        Some(Fault::Conflict) => respond(call.conflict()),
        Some(Fault::Cut) => cut_connection(),
        Some(Fault::ShortPage) => respond(call.short_page().await),
        Some(Fault::Delay) => {
            sleep(LAG).await;
            respond(call.forward().await)
        }
        Some(Fault::LoseReply) => {
            call.forward().await;
            cut_connection()
        }
        Some(Fault::FailAfterLanding) => {
            call.forward().await;
            respond(failure(500, "InternalServerError"))
        }
        Some(Fault::LandLate) => {
            tokio::spawn(async {
                sleep(LAG).await;
                call.forward().await
            });
            cut_connection()
        }
        Some(Fault::DisownWrite) => {
            call.disown();
            call.forward().await;
            cut_connection()
        }
    }
}

/// A status and a body.
type Outcome = (u16, Value);

struct Pending {
    proxy: Arc<Proxy>,
    headers: HeaderMap,
    operation: String,
    input: Value,
}

impl Pending {
    async fn forward(mut self) -> Outcome {
        // A test may see a write in the database, and begin to record, before that write's reply has come back.
        let is_recorded = self.proxy.recording.lock().unwrap().is_some();
        self.headers.remove(header::CONTENT_LENGTH);
        self.headers.remove(header::HOST);
        let request =
            self.proxy.http.post(&self.proxy.upstream).headers(self.headers).body(self.input.to_string());
        let exchange = async {
            let response = request.send().await?;
            reqwest::Result::Ok((response.status().as_u16(), response.json::<Value>().await?))
        };
        let (status, output) = exchange.await.unwrap_or_else(|_| failure(503, "ServiceUnavailable"));
        if is_recorded && let Some(calls) = self.proxy.recording.lock().unwrap().as_mut() {
            let capacity_units = output["ConsumedCapacity"]["CapacityUnits"].as_f64().unwrap_or(f64::NAN);
            calls.push(Call { operation: self.operation, capacity_units, items_read: items_read(&output) });
        }
        (status, output)
    }

    fn conflict(&self) -> Outcome {
        let Some(parts) = self.input["TransactItems"].as_array() else {
            return failure(400, "TransactionConflictException");
        };
        let mut reasons = vec![json!({"Code": "None"}); parts.len() - 1];
        reasons
            .push(json!({"Code": "TransactionConflict", "Message": "Transaction is ongoing for the item"}));
        let (status, body) = failure(400, "TransactionCanceledException");
        (status, body.with(json!({"CancellationReasons": reasons})))
    }

    async fn short_page(mut self) -> Outcome {
        match (self.operation.as_str(), self.input.get("ExclusiveStartKey")) {
            ("BatchGetItem", _) => {
                (200, json!({"Responses": {}, "UnprocessedKeys": self.input["RequestItems"]}))
            }
            ("Query", Some(key)) if rand::random() => {
                (200, json!({"Items": [], "Count": 0, "ScannedCount": 0, "LastEvaluatedKey": key}))
            }
            ("Query", _) => {
                self.input["Limit"] = json!(1);
                self.forward().await
            }
            _ => self.forward().await,
        }
    }

    fn disown(&mut self) {
        // Good as a string and as base64, whichever type the id has.
        for id in self.input["Item"]["wid"].as_object_mut().unwrap().values_mut() {
            *id = json!("AAAAAAAAAAAAAAAAAAAAAAAA");
        }
    }
}

fn items_read(output: &Value) -> usize {
    let batched = output["Responses"].as_object().into_iter().flat_map(|tables| tables.values());
    batched.map(|items| items.list().len()).sum::<usize>()
        + output["ScannedCount"].as_u64().unwrap_or(0) as usize
        + usize::from(output["Item"].is_object())
}

fn failure(status: u16, name: &str) -> Outcome {
    (
        status,
        json!({"__type": format!("com.amazonaws.dynamodb.v20120810#{name}"), "message": "An injected fault"}),
    )
}

fn respond((status, body): Outcome) -> Response {
    (StatusCode::from_u16(status).unwrap(), [(header::CONTENT_TYPE, CONTENT_TYPE)], body.to_string())
        .into_response()
}

/// A response whose body fails, which makes the server drop the connection.
pub(super) fn cut_connection() -> Response {
    Response::new(Body::from_stream(futures::stream::iter([Err::<Bytes, _>(io::Error::other("cut"))])))
}
