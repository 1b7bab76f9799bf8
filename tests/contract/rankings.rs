//! Ranks over more players than a test has time to play games for.

use parlour_app::ports::{Change, Guard, Key, Scores, Write};
use parlour_domain::{Name, Rating};
use serde_json::{Value, json};

use crate::meter::Meter;
use crate::stack::Stack;
use crate::support::{list, text};

pub const PLAYERS: u32 = 5_000;
const PAGE: usize = 173;

/// Ties are longer than a page, ratings fall on both sides of zero, and every tenth player has none.
pub fn standing(number: u32) -> Write {
    let name = Name::parse("name", &format!("Player {number}")).unwrap();
    let wins = number * 7 % 23 * (number % 3);
    let rating =
        (!number.is_multiple_of(10)).then(|| Rating { mu: f64::from(number % 401) / 10.0, sigma: 8.0 });
    let standing = json!({ "played": 50, "won": wins, "drawn": 0, "rating": rating });
    let json = json!({ "name": name, "kind": "kalah", "standing": standing }).to_string().into();
    let scores = Some(Scores { wins, rating: rating.map(Rating::hundredths) });
    Write::new(Key::Standing(name, "kalah".into()), Guard::New, Change::Put { json, expires: None, scores })
}

#[tokio::test]
async fn five_thousand_players_are_ranked_across_pages_reading_only_each_page() {
    let mut stack = Stack::start().await;
    stack.fill((0..PLAYERS).map(standing).collect()).await;
    let meter = Meter::on(&mut stack);
    let api = stack.api();

    for (by, score, ranked) in [("wins", "won", 5_000), ("rating", "rating", 4_500)] {
        let (mut rows, mut cursor) = (Vec::new(), json!(""));
        while !cursor.is_null() {
            let line = format!("GET /v1/rankings/kalah?by={by}&limit={PAGE}&cursor={}", text(&cursor));
            let mut page = api.call("", &line, json!({})).await;
            assert_eq!(meter.take().items_asked_for, PAGE + 1);
            rows.extend_from_slice(list(&page["items"]));
            cursor = page["nextCursor"].take();
        }
        let scores: Vec<f64> = rows.iter().map(|row| row[score].as_f64().unwrap()).collect();
        assert!(scores.is_sorted_by(|higher, lower| higher >= lower));
        for (row, own) in rows.iter().zip(&scores) {
            assert_eq!(row["rank"], 1 + scores.partition_point(|other| other > own), "{row}");
        }
        let names: std::collections::HashSet<&Value> = rows.iter().map(|row| &row["name"]).collect();
        assert_eq!((rows.len(), names.len()), (ranked, ranked));
    }
}
