//! Limits that take hundreds of requests to reach.

use crate::support::*;

#[test]
fn a_goose_table_holds_100_players_with_the_longest_names() {
    let app = Parlour::start(&[]);
    let table = GooseTable::new(&app);
    for number in 0..100 {
        table.join(&format!("{}{number:02}", "𠮷".repeat(30))).is(201);
    }

    table.join("Latecomer").classic_error(409).mentions("100");

    assert_eq!(table.players().list().len(), 100);
}

#[test]
fn a_player_has_at_most_200_friends() {
    let app = Parlour::start(&[]);
    let [pippo, latecomer] = app.players();
    let friends: Vec<_> = (0..200).map(|_| app.sign_up("Friend")).collect();
    for friend in &friends {
        pippo.befriend(friend).is(204);
    }

    let refusal = pippo.befriend(&latecomer);

    assert!([400, 409].contains(&refusal.status) && refusal.text.contains("200"), "{refusal}");
    assert_eq!(pippo.items("/v1/friends").list().len(), 200);
    pippo.befriend(&friends[0]).is(204);
    pippo.delete(&format!("/v1/friends/{}", friends[0].name)).is(204);
    pippo.befriend(&latecomer).is(204);

    friends[199].beats(&latecomer, json!({"kind": "goose"}));
    assert_eq!(pippo.items("/v1/rankings/goose?friends=true&limit=200")[0]["name"], friends[199].name);
}

#[test]
fn a_classic_list_stops_at_1000_rows() {
    let app = Parlour::start(&[]);
    at_once(0..7, |_| (0..143).map(|_| app.sign_in("Snail")).collect::<Vec<_>>());

    let first = app.get("/get_user_rankings").ok();
    let second = app.get(&with_cursor("/get_user_rankings", first["nextCursor"].text())).ok();

    assert_eq!((first["items"].list().len(), second["items"].list().len()), (1000, 1));
}
