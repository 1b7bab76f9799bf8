//! The squares and the cards, against their tables.

use parlour_domain::State;
use serde_json::{Value, json};

use crate::support::{OneSeat, int, kind_named, list, start, stored};

const CASH: i64 = 1500;

fn rows(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().skip(1).map(|row| row.split(',').collect())
}

fn first_player(state: &State) -> Value {
    state.board().0["players"][0].take()
}

#[test]
fn each_square_has_its_name_price_rent_and_mortgage() {
    let layout = kind_named("monopoly").layout();
    let text = |cell: &str| if cell.is_empty() { Value::Null } else { cell.into() };
    let number = |cell: &str| cell.parse::<i64>().ok();
    assert_eq!(list(&layout["squares"]).len(), 40);
    for (row, square) in rows(include_str!("../data/monopoly-board.csv")).zip(list(&layout["squares"])) {
        let expected = json!({ "name": row[1], "kind": row[2], "group": text(row[3]), "price": number(row[4]), "rent": number(row[5]) });
        assert_eq!(*square, expected);
        if let Some(mortgage) = number(row[6]) {
            let position = json!({ "properties": [{ "square": number(row[0]), "owner": 0 }] });
            let mut state = start(kind_named("monopoly"), 2, json!({}), position);
            state.play(&json!({ "type": "mortgage", "square": number(row[0]) })).unwrap();
            assert_eq!(first_player(&state)["cash"], CASH + mortgage);
        }
    }
}

#[test]
fn each_card_has_its_effect_and_goes_to_the_bottom() {
    for row in rows(include_str!("../data/monopoly-cards.csv")) {
        let (deck, card, effect) = (row[0], row[1].parse::<i64>().unwrap(), row[2]);
        let (amount, target) = (row[3].parse::<i64>().unwrap_or(0), row[5].parse::<i64>().unwrap_or(0));
        let here = if deck == "chance" { 22 } else { 17 };
        let position = json!({ "players": [{ "square": here - 3 }, {}, {}], "decks": { deck: [card] } });
        let mut state = start(kind_named("monopoly"), 3, json!({}), position);
        state.roll(&[1, 2]).unwrap();

        // Net worth, since a purchase at the card's destination leaves that unchanged.
        let expected = match effect {
            "advance_to" => (target, if target < here { 200 } else { 0 }),
            "back" => (here - amount, 0),
            "nearest_railroad" => (25, 0),
            "nearest_utility" => (28, 0),
            "go_to_jail" => (10, 0),
            "collect" => (here, amount),
            "collect_from_each" => (here, 2 * amount),
            "pay" => (here, -amount),
            "pay_each" => (here, -2 * amount),
            _ => (here, 0),
        };
        let player = first_player(&state);
        assert_eq!((int(&player["square"]), int(&player["netWorth"]) - CASH), expected, "{row:?}");
        assert_eq!(player["jailTurns"] == 0, effect == "go_to_jail", "{row:?}");
        assert_eq!(player["jailCards"] == 1, effect == "jail_free", "{row:?}");
        assert_eq!(
            list(&stored(&state)["piles"][deck]).last() == Some(&card.into()),
            effect != "jail_free",
            "{row:?}"
        );
    }
}

#[test]
fn who_holds_both_jail_cards_returns_the_chance_one_first() {
    let position = json!({ "players": [{ "square": 10, "jailTurns": 0, "jailCards": 2 }, {}] });
    let mut state = start(kind_named("monopoly"), 2, json!({}), position);
    state.play(&json!({ "type": "useCard" })).unwrap();
    let piles = &stored(&state)["piles"];
    assert_eq!((&piles["chance"][15], list(&piles["chest"]).len()), (&json!(9), 15));
}
