//! Hard bots' searches are charged to whoever sets them going.

use std::time::Instant;

use super::{over_quota, public_site_on};
use crate::support::*;

fn against(player: &Player, level: &str) -> Value {
    player.create(json!({"kind": "kalah", "order": "given", "seats": [player.seat(), {"bot": level}]}))
}

#[test]
fn looping_moves_against_hard_bots_uses_up_the_quota_on_analysis() {
    let store = Store::start();
    let app = public_site_on(&store);
    let [pest, other] = app.players();
    let (kept, analysis) = (against(&pest, "hard"), json!({"kind": "kalah", "millis": 1}));
    pest.post("/v1/analysis", analysis.clone()).ok();
    let all_but_a_moment = |item: &mut Value| {
        if item["sk"] == "study" {
            item["record"]["used"]
                .as_object_mut()
                .unwrap()
                .values_mut()
                .for_each(|used| *used = json!(29_999));
        }
    };
    assert_eq!(store.rewrite(all_but_a_moment), 1);

    let mut game = against(&pest, "hard");
    // A short search is charged by lot, and the pauses of `eventually` would leave too few draws.
    let began = Instant::now();
    let refusal = loop {
        let reply = pest.play(&game, sow(5));
        if reply.status != 200 {
            break reply;
        }
        assert!(began.elapsed() < PATIENCE, "the bots' searches never used up the rest");
        game = pest.propose(&reply.body, "takeback").ok();
    };

    over_quota(refusal, MINUTE).mentions("hard bots");
    over_quota(pest.post("/v1/analysis", analysis), MINUTE);
    assert_eq!(app.read(&game), game);
    pest.play(&against(&pest, "easy"), sow(5)).ok();
    other.play(&against(&other, "hard"), sow(5)).ok();
    pest.act(&kept, "resign").ok();
    app.wait(MINUTE);
    pest.play(&game, sow(5)).ok();
}
