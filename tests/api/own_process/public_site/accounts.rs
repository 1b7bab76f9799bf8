use super::{over_quota, public_site};
use crate::support::*;

fn log_in_from(app: &Client, address: &str, player: &Player, password: &str) -> Reply {
    let body = json!({"name": player.name, "password": password});
    app.request("POST", "/v1/sessions").header("x-forwarded-for", address).json(&body).send()
}

#[test]
fn a_stranger_who_guesses_locks_out_only_their_own_address() {
    let app = public_site();
    let pippo = app.sign_up_with_password("Pippo");
    for _ in 0..10 {
        log_in_from(&app, "203.0.113.7", &pippo, "not my password").error(401, "unauthorized");
    }

    over_quota(log_in_from(&app, "::ffff:203.0.113.7", &pippo, PASSWORD), 15 * MINUTE)
        .mentions("wrong passwords")
        .mentions("15 minutes");
    log_in_from(&app, "203.0.113.8", &pippo, PASSWORD).ok();
}

#[test]
fn reserved_names_and_their_lookalikes_are_refused_only_on_a_public_site() {
    let (public, private) = (public_site(), ClockedApp::start());
    let pippo = public.sign_up("Pippo");

    for name in ["admin", "Moderator", "st\u{430}ff", "Par1our"] {
        public.post("/v1/players", json!({"name": name})).error(409, "name_taken").mentions("reserved");
        public.post("/signin", json!({"username": name, "email": "a@example.com"})).classic_error(409);
        GooseTable::new(&public).join(name).classic_error(409);
        let seats = json!([{"player": pippo.name, "label": name}, {"open": true}]);
        pippo.try_create(json!({"kind": "goose", "seats": seats})).invalid().mentions("reserved");

        private.post("/v1/players", json!({"name": name})).is(201);
    }
}
