use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::recording::{Account, Recording};
use super::site::{STRANGER, wait_until};

/// Serves what the recorded provider published, at its own address, which is part of every link.
async fn serve_provider(recording: &Recording, tasks: &mut JoinSet<()>) {
    let Some(issuer) = recording.settings.get("OIDC_ISSUER") else { return };
    let address = issuer.strip_prefix("http://").unwrap();
    // Another run of this test may have the port for a moment.
    wait_until(&format!("{address} is free"), async || TcpListener::bind(address).await.is_ok()).await;
    let listener = TcpListener::bind(address).await.unwrap();
    let mut router = Router::new();
    for (path, document) in recording.provider.clone() {
        router = router.route(&path, get(move || std::future::ready(Json(document.clone()))));
    }
    tasks.spawn(async move { axum::serve(listener, router).await.unwrap() });
}

/// The reset code comes last, because using it ends the others.
fn ways_in(account: &Account) -> Vec<Value> {
    let name = &account.name;
    let ways = [
        Some(json!({ "refreshToken": account.refresh_token })),
        account.password.as_ref().map(|password| json!({ "name": name, "password": password })),
        account.id_token.as_ref().map(|token| json!({ "idToken": token })),
        account
            .reset_code
            .as_ref()
            .map(|code| json!({ "name": name, "resetCode": code, "password": "a new one" })),
    ];
    ways.into_iter().flatten().collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn everybody_signs_in_as_they_could() {
    for recording in Recording::all() {
        let mut provider = JoinSet::new();
        serve_provider(&recording, &mut provider).await;
        let site = recording.open().await;
        for account in &recording.accounts {
            for way_in in ways_in(account) {
                let (status, session) = site.attempt(STRANGER, "POST /v1/sessions", &way_in).await;
                if account.deleted {
                    // An identity with no account is on its first visit.
                    let refusal = if way_in["idToken"].is_null() { 401 } else { 404 };
                    assert_eq!(status, refusal, "{way_in} gave {session}");
                } else if account.banned {
                    assert_eq!(status, 403, "{way_in} gave {session}");
                } else {
                    assert_eq!(session["name"], account.name, "{way_in} gave {session}");
                }
            }
        }
        provider.shutdown().await;
    }
}

/// The server must find the signing key in the data folder, or in the backup.
#[tokio::test(flavor = "multi_thread")]
async fn an_access_token_lasts_until_it_expires() {
    for recording in Recording::all() {
        let site = recording.open().await;
        // Creating a game checks the session as well as the token.
        let (line, kalah) = ("POST /v1/games", json!({ "kind": "kalah" }));

        // A token lasts an hour, and each was issued less than five minutes before the recording ended.
        site.clock.advance(55 * 60);
        for account in recording.active_accounts() {
            assert_eq!(site.call(&account.name, line, kalah.clone()).await["creator"], account.name);
        }
        site.clock.advance(5 * 60);
        for account in recording.active_accounts() {
            assert_eq!(site.attempt(&account.name, line, &kalah).await.0, 401);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_quota_that_was_used_up_still_is() {
    for (mut recording, pending) in Recording::all_with_pending() {
        recording.settings.insert("PUBLIC_SITE".into(), "on".into());
        let site = recording.open().await;
        assert!(!pending.over_quota.is_empty());
        for refused in &pending.over_quota {
            let (status, reply) = site.repeat(refused).await;
            assert_eq!(status, refused.status, "{} gave {reply}", refused.line);
        }
    }
}
