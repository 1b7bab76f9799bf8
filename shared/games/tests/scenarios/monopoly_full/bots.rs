//! What medium and hard bots refuse, accept and offer.

use super::*;

const LEVELS: [Level; 2] = [Level::Medium, Level::Hard];

/// The host has seat 0, and bots the others.
fn against(level: Level, position: Value) -> Table {
    let mut seats = vec![SeatRequest::Bot(level); position["players"].list().len()];
    seats[0] = SeatRequest::of(&host());
    Table::try_seating(KIND, seats, json!({"position": position})).unwrap()
}

/// Whether a medium bot and a hard one in seat 1 accept.
fn accepted(position: &Value, give: Value, take: Value) -> [bool; 2] {
    LEVELS.map(|level| {
        let mut table = against(level, position.clone());
        table.play(trade(1, give.clone(), take.clone()));
        table.story().contains(&"tradeAccepted")
    })
}

#[test]
fn a_bot_keeps_its_whole_group_at_any_price() {
    let position = players(json!([cash(50_000), {}])).owning(1, &PURPLE);

    assert_eq!(accepted(&position, cash(50_000), squares(&[BALTIC])), [false; 2]);
}

#[test]
fn a_bot_does_not_complete_a_rivals_group_cheaply() {
    let position = two().owning(0, &[16, 18]).owning(1, &[19]);

    assert_eq!(accepted(&position, cash(400), squares(&[19])), [false; 2]);
}

#[test]
fn a_bot_does_not_swap_a_strong_group_for_a_weak_one() {
    let position = two().owning(0, &[MEDITERRANEAN, 16, 18]).owning(1, &[BALTIC, 19]);

    assert_eq!(accepted(&position, squares(&[MEDITERRANEAN]), squares(&[19])), [false; 2]);
}

#[test]
fn a_bot_is_not_talked_out_of_its_cash() {
    let position = players(json!([{"jailCards": 1}, {}])).owning(0, &[MEDITERRANEAN]).owning(1, &[BALTIC]);
    let position = position.mortgaged(0, 31).owning(0, &[12]);

    assert_eq!(accepted(&position, squares(&[MEDITERRANEAN]), cash(900)), [false; 2]);
    assert_eq!(accepted(&position, squares(&[12]), cash(400)), [false; 2]);
    assert_eq!(accepted(&position, squares(&[31]), cash(300)), [false; 2]);
    assert_eq!(accepted(&position, json!({"jailCards": 1}), cash(50)), [false; 2]);
}

#[test]
fn a_bot_takes_a_good_deal() {
    let position = two().owning(0, &[19]).owning(1, &[12, 16, 18]);

    assert_eq!(accepted(&position, squares(&[19]), cash(300)), [true; 2]);
    assert_eq!(accepted(&position, cash(600), squares(&[12])), [true; 2]);
}

#[test]
fn a_bot_does_not_buy_back_for_more_than_it_sold() {
    for level in LEVELS {
        let mut table = against(level, two().owning(1, &[READING]));
        table.play(trade(1, cash(500), squares(&[READING])));
        assert_eq!(table.deeds("owner"), json!([0]));

        table.play(at("mortgage", READING)).play(trade(1, squares(&[READING]), cash(400)));

        assert_eq!(table.deeds("owner"), json!([0]));
    }
}

#[test]
fn a_bot_offers_for_a_missing_street_and_never_repeats_an_offer_that_was_declined() {
    for level in LEVELS {
        let position =
            players(json!([cash(20_000), cash(4000), {}, {}])).owning(0, &[19]).owning(1, &[16, 18]);
        let mut game = against(level, position);
        let mut offers = Vec::new();

        while game["turn"].is_object() && game["board"]["round"].int() < 6 {
            let wishes = [plain("decline"), plain("pass"), bid(0), plain("endTurn")];
            let wish = wishes.into_iter().find(|wish| game["turn"]["moves"].list().contains(wish));
            if game["board"]["trade"].is_object() {
                offers.push(game["board"]["trade"].to_string());
            }
            match wish {
                Some(wish) => game.play(wish),
                None => game.roll(QUIET_TEN),
            };
        }

        assert!(!offers.is_empty(), "{level:?} made no offer");
        assert_eq!(distinct(&offers).len(), offers.len(), "{offers:?}");
    }
}

#[test]
fn a_bot_with_no_cash_bids_on_its_credit_and_then_raises_the_price() {
    for level in LEVELS {
        let position =
            players(json!([{"cash": 5, "square": 36}, cash(0)])).owning(1, &[READING, 15, 25, PARK_PLACE]);
        let mut table = against(level, position);

        table.roll(THREE).play(plain("pass")).play(bid(5));

        let story =
            ["bid", "auctionClosed", "debtOpened", "mortgaged", "paid", "debtClosed", "bought", "paid"];
        assert_eq!(table.story()[..8], story);
        table["events"][6].has(json!({"seat": 1, "square": BOARDWALK, "price": 6}));
    }
}

#[test]
fn a_bot_takes_a_debtors_good_offer_and_declines_a_bad_one() {
    for (level, price) in LEVELS.into_iter().flat_map(|level| [(level, 300), (level, 1400)]) {
        let mut table =
            against(level, players(json!([cash(0), {}])).owning(0, &[19]).owning(1, &[BALTIC, 16, 18]));

        table.roll(THREE).play(trade(1, squares(&[19]), cash(price)));

        assert_eq!(table.story().contains(&"debtClosed"), price == 300, "{level:?} {price}");
    }
}
