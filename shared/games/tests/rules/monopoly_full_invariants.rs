//! What holds after every roll and move of full Monopoly.

use serde_json::Value;

use crate::support::kind_named;

/// `before` and `after` are public boards, and `events` are those between them, as clients get them.
pub fn check(before: &Value, events: &[Value], after: &Value) {
    cash_follows_its_events(before, events, after);
    buildings_are_conserved(before, events, after);
    building_is_even(after);
    the_bankrupt_hold_nothing(before, events, after);
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

/// Each seat's cash, then the pot.
fn purses(board: &Value) -> Vec<i64> {
    list(&board["players"]).iter().map(|player| &player["cash"]).chain([&board["pot"]]).map(number).collect()
}

fn cash_follows_its_events(before: &Value, events: &[Value], after: &Value) {
    let mut expected = purses(before);
    let pot = expected.len() - 1;
    for paid in events.iter().filter(|event| event["type"] == "paid") {
        let amount = number(&paid["amount"]);
        assert!(amount > 0, "{paid}");
        for (party, change) in [(&paid["payer"], -amount), (&paid["payee"], amount)] {
            let purse = match party.as_u64() {
                Some(seat) => seat as usize,
                None if paid["pot"] == true => pot,
                None => continue,
            };
            expected[purse] += change;
            assert!(expected[purse] >= 0, "{paid} takes more than there is");
        }
    }
    assert_eq!(purses(after), expected, "{events:?}");
}

fn buildings_by_square(board: &Value) -> [i64; 40] {
    let mut buildings = [0; 40];
    for deed in list(&board["properties"]) {
        buildings[number(&deed["square"]) as usize] = number(&deed["buildings"]);
    }
    buildings
}

fn buildings_are_conserved(before: &Value, events: &[Value], after: &Value) {
    let mut expected = buildings_by_square(before);
    for event in events.iter().filter(|event| event["type"] == "built" || event["type"] == "sold") {
        expected[number(&event["square"]) as usize] = number(&event["buildings"]);
    }
    assert_eq!(buildings_by_square(after), expected, "{events:?}");

    let houses: i64 = expected.iter().filter(|&&count| count < 5).sum();
    let hotels = expected.iter().filter(|&&count| count == 5).count() as i64;
    assert_eq!((houses + number(&after["houses"]), hotels + number(&after["hotels"])), (32, 12), "{after}");
}

fn building_is_even(board: &Value) {
    static LAYOUT: std::sync::LazyLock<Value> =
        std::sync::LazyLock::new(|| kind_named("monopoly_full").layout());
    let (squares, deeds) = (list(&LAYOUT["squares"]), list(&board["properties"]));
    let site = |deed: &Value| &squares[number(&deed["square"]) as usize];
    for built in deeds.iter().filter(|deed| deed["buildings"] != 0) {
        let group = &site(built)["group"];
        let is_sound = |other: &&Value| {
            site(other)["group"] == *group
                && other["owner"] == built["owner"]
                && other["mortgaged"] == false
                && (number(&other["buildings"]) - number(&built["buildings"])).abs() <= 1
        };
        let size = squares.iter().filter(|square| square["group"] == *group).count();
        assert_eq!(site(built)["kind"], "street");
        assert_eq!(deeds.iter().filter(is_sound).count(), size, "{built} in {board}");
    }
}

fn the_bankrupt_hold_nothing(before: &Value, events: &[Value], after: &Value) {
    for (seat, player) in list(&after["players"]).iter().enumerate() {
        let was_out = before["players"][seat]["bankrupt"] == true;
        let falls =
            events.iter().filter(|event| event["type"] == "bankrupt" && event["seat"] == seat).count();
        assert_eq!(usize::from(was_out) + falls, usize::from(player["bankrupt"] == true), "{events:?}");
        if player["bankrupt"] == true {
            assert!(["cash", "jailCards", "netWorth"].iter().all(|&field| player[field] == 0), "{player}");
            assert!(list(&after["properties"]).iter().all(|deed| deed["owner"] != seat), "{after}");
            let asked = [&after["trade"]["to"], &after["debt"]["seat"]];
            let bidding = after["auction"]["waiting"].as_array().into_iter().flatten();
            assert!(asked.into_iter().chain(bidding).all(|other| *other != seat), "{after}");
        }
    }
}
