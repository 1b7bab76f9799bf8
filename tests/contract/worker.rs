//! The `worker` function, with stand-ins for the stream and the queue that deliver everything twice.

#[path = "../api/support/courier.rs"]
mod courier;

use courier::Courier;
use serde_json::{Value, json};

use crate::stack::{Api, Stack};
use crate::support::{list, template, text};

const QUARTER_HOUR: i64 = 900;

struct Scene {
    stack: Stack,
    api: Api,
    courier: Courier,
    /// Of the player in each seat.
    tokens: [String; 2],
    path: String,
}

impl Scene {
    /// A game that claims by itself, in which both have moved and Pluto is to move.
    async fn with_turns_of(seconds: i64) -> Self {
        let stack = Stack::start().await;
        let (api, courier) = (stack.api(), Courier::new(&stack.wiring(&[]), stack.clock.clone()));
        let tokens = [api.sign_up("Pippo").await, api.sign_up("Pluto").await];
        let seats = json!([{ "player": "Pippo" }, { "player": "Pluto" }]);
        let setup = json!({
            "kind": "kalah", "seats": seats, "order": "given", "turnSeconds": seconds, "autoClaim": true,
        });
        let path = format!("/v1/games/{}", text(&api.call(&tokens[0], "POST /v1/games", setup).await["id"]));
        api.call(&tokens[1], &format!("POST {path}/join"), json!({})).await;
        let scene = Self { stack, api, courier, tokens, path };
        for (seat, pit) in [(0, 5), (1, 5), (0, 4)] {
            scene.sow(seat, pit).await;
        }
        scene
    }

    async fn sow(&self, seat: usize, pit: u8) {
        let body = json!({ "move": { "type": "sow", "pit": pit } });
        self.api.call(&self.tokens[seat], &format!("POST {}/moves", self.path), body).await;
    }

    async fn get(&self, suffix: &str) -> Value {
        self.api.call(&self.tokens[0], &format!("GET {}{suffix}", self.path), json!({})).await
    }

    async fn alarms(&self) -> Value {
        self.stack.dynamo("Query", Courier::alarms_query()).await
    }

    /// Gives the number of messages that arrive.
    async fn wait(&self, seconds: i64) -> usize {
        self.courier.report(&self.alarms().await).await;
        self.stack.clock.advance(seconds);
        self.courier.deliver().await
    }
}

#[tokio::test]
async fn a_long_wait_is_set_again_and_copies_do_not_multiply() {
    let scene = Scene::with_turns_of(6 * QUARTER_HOUR).await;

    for _ in 0..6 {
        assert_eq!(scene.get("").await["status"], "playing");
        // One for each of the stream's two reports, however many copies arrived the time before.
        assert_eq!(scene.wait(QUARTER_HOUR).await, 2);
    }

    assert_eq!(
        scene.get("").await["result"],
        json!({ "places": [1, 2], "outcomes": ["won", "lost"], "reason": "timeout" })
    );
    assert_eq!(list(&scene.get("/history").await["items"]).len(), 6);
    assert_eq!(scene.alarms().await["Count"], 0);
    assert_eq!(scene.wait(QUARTER_HOUR).await, 0);
}

#[tokio::test]
async fn a_move_sends_no_message_and_the_alarm_moves_when_it_rings_early() {
    let scene = Scene::with_turns_of(60).await;
    assert_eq!(scene.wait(40).await, 0);
    scene.sow(1, 4).await;

    assert_eq!(scene.wait(20).await, 2);
    assert_eq!(scene.wait(39).await, 0);
    assert_eq!(scene.get("").await["status"], "playing");

    assert_eq!(scene.wait(1).await, 2);
    assert_eq!(
        scene.get("").await["result"],
        json!({ "places": [2, 1], "outcomes": ["lost", "won"], "reason": "timeout" })
    );
}

#[tokio::test]
async fn a_message_for_an_alarm_that_was_replaced_does_nothing() {
    let scene = Scene::with_turns_of(60).await;
    scene.wait(0).await;
    let post = async |action: &str| {
        scene.api.call(&scene.tokens[0], &format!("POST {}/{action}", scene.path), json!({})).await
    };
    post("pause").await;
    scene.wait(30).await;
    post("resume").await;
    let alarms = scene.alarms().await;

    assert_eq!(scene.wait(30).await, 2);

    assert_eq!(scene.alarms().await, alarms);
    assert_eq!(scene.wait(30).await, 2);
    assert_eq!(scene.get("").await["status"], "finished");
}

#[tokio::test]
async fn only_the_records_that_fail_are_named_in_the_reply() {
    let stack = Stack::start().await;
    let courier = Courier::new(&stack.wiring(&[]), stack.clock.clone());
    let stale = json!({ "job": { "clock": "mfgJxKgTCy2bSIydCUCGSv" }, "revision": "gone" }).to_string();
    let messages =
        json!([{ "messageId": "stale", "body": stale }, { "messageId": "unreadable", "body": "{" }]);
    assert_eq!(
        courier.invoke(messages).await,
        json!({ "batchItemFailures": [{ "itemIdentifier": "unreadable" }] })
    );

    let keys = |sort: &str| json!({ "pk": { "S": "alarms" }, "sk": { "S": sort } });
    let mut newer = keys("clock#mfgJxKgTCy2bSIydCUCGSv");
    let records = json!([
        { "dynamodb": { "Keys": keys("clock#0000000000000000000000"), "SequenceNumber": "100" } },
        { "dynamodb": { "Keys": newer, "SequenceNumber": "200" } },
    ]);
    newer["fmt"] = json!({ "N": "999" });
    stack.dynamo("PutItem", json!({ "TableName": "parlour", "Item": newer })).await;
    assert_eq!(courier.invoke(records).await, json!({ "batchItemFailures": [{ "itemIdentifier": "200" }] }));
}

#[tokio::test]
async fn the_template_starts_the_worker_for_alarms_alone_and_reads_its_reply() {
    let template = template();
    let resource = |name: &str| template["Resources"][name]["Properties"].clone();
    let filters = resource("WorkerStreamMapping")["FilterCriteria"]["Filters"].clone();
    let patterns: Vec<Value> =
        list(&filters).iter().map(|filter| serde_json::from_str(text(&filter["Pattern"])).unwrap()).collect();
    let items = Scene::with_turns_of(60).await.stack.items().await;
    let alarm = items.iter().find(|item| item.record["job"].is_object()).unwrap();

    let keys = json!({ "Keys": { "pk": { "S": [alarm.partition()] } } });
    assert_eq!(patterns, [json!({ "eventName": ["INSERT", "MODIFY"], "dynamodb": keys })]);
    for mapping in ["WorkerStreamMapping", "WorkerQueueMapping"] {
        assert_eq!(resource(mapping)["FunctionResponseTypes"], json!(["ReportBatchItemFailures"]));
    }
    let seconds = |name: &str, field: &str| resource(name)[field].as_u64().unwrap();
    assert!(seconds("JobQueue", "VisibilityTimeout") >= seconds("WorkerFunction", "Timeout"));
}

#[tokio::test]
async fn an_alarm_whose_message_is_lost_rings_after_the_next_sweep() {
    let scene = Scene::with_turns_of(60).await;
    let sweep = async || {
        assert_eq!(scene.courier.invoke(json!([{ "sweep": true }])).await["batchItemFailures"], json!([]))
    };
    scene.wait(0).await;
    assert!(scene.courier.lose_messages() > 0);

    scene.wait(60 + 29).await;
    sweep().await;
    assert_eq!((scene.wait(1).await, &scene.get("").await["status"]), (0, &json!("playing")));
    sweep().await;

    assert_eq!(scene.wait(0).await, 1);
    assert_eq!(scene.get("").await["result"]["reason"], "timeout");
}
