//! What every list shares: its limit and its cursor.

use crate::support::*;

/// Gives the first player two rows or more in each list, and names those lists.
fn fill_lists([pippo, pluto, minnie]: &[Player; 3]) -> Vec<String> {
    let mut history = String::new();
    for other in [pluto, minnie] {
        pippo.befriend(other).is(204);
        pippo.create(json!({"kind": "snail", "public": true, "seats": [pippo.seat(), {"open": true}]}));
        history = pippo.beats(other, json!({"kind": "snail", "rated": true})).path("/history?");
    }
    let lists = [
        history.as_str(),
        "/v1/friends?",
        "/v1/games?",
        "/v1/games?status=finished&",
        "/v1/lobby?kind=snail&",
        "/v1/rankings/snail?",
        "/v1/rankings/snail?by=rating&",
        "/v1/rankings/snail?friends=true&",
    ];
    lists.map(|list| format!("{list}limit=1")).into()
}

fn first_cursor(player: &Player, list: &str) -> String {
    eventually("a second page", || player.get(list).ok()["nextCursor"].as_str().map(String::from))
}

#[test]
fn a_cursor_is_url_safe_and_good_only_for_its_own_list() {
    let app = TestApp::shared();
    let players = app.players();
    let lists = fill_lists(&players);

    for source in &lists {
        let cursor = first_cursor(&players[0], source);
        assert!(cursor.chars().all(|c| c.is_ascii_alphanumeric() || "-._~".contains(c)), "{cursor}");
        for list in &lists {
            let reply = players[0].get(&with_cursor(list, &cursor));
            if list == source {
                assert_eq!(reply.ok()["items"].list().len(), 1, "{reply}");
            } else {
                reply.invalid().mentions("cursor");
            }
        }
    }
}

#[test]
fn a_cursor_does_not_open_another_players_list_or_another_kinds() {
    let app = TestApp::shared();
    let players = app.players();
    fill_lists(&players);
    let [pippo, pluto, _] = &players;

    for list in ["/v1/games?limit=1", "/v1/friends?limit=1"] {
        pluto.get(&with_cursor(list, &first_cursor(pippo, list))).invalid();
    }
    pippo
        .get(&with_cursor("/v1/rankings/goose", &first_cursor(pippo, "/v1/rankings/snail?limit=1")))
        .invalid();
}

#[test]
fn a_forged_cursor_is_refused() {
    let app = TestApp::shared();
    let players = app.players();

    for list in fill_lists(&players) {
        let cursor = first_cursor(&players[0], &list);
        let altered_at = |at: usize| {
            format!(
                "{}{}{}",
                &cursor[..at],
                if &cursor[at..=at] == "A" { "B" } else { "A" },
                &cursor[at + 1..]
            )
        };
        let cut_short = cursor[..cursor.len() - 4].to_owned();

        for forged in
            [altered_at(0), altered_at(cursor.len() / 2), cut_short, "e30".into(), "A".repeat(3_000)]
        {
            players[0].get(&with_cursor(&list, &forged)).invalid().mentions("cursor");
        }
    }
}

#[test]
fn a_page_has_50_rows_by_default_and_at_most_200() {
    let app = TestApp::shared();
    let host = app.sign_up("Host");
    let game = host.endless_game();
    for _ in 0..50 {
        host.roll(&game, &[1]).ok();
    }
    let page = |query: &str| app.get(&game.path(&format!("/history{query}")));

    assert_eq!(page("").ok()["items"].list().len(), 50);
    assert_eq!(page("?limit=200").ok()["items"].list().len(), 51);
    for limit in ["0", "201", "-1", "all"] {
        page(&format!("?limit={limit}")).invalid().mentions("limit");
    }
}
