//! Auctions by secret bids.

use super::*;

/// Seat 1 of three has passed Baltic Avenue.
fn auction(each: Value) -> Table {
    let mut table = table(players(each).with(json!({"seat": 1})));
    table.roll(THREE).play(plain("pass"));
    table
}

/// The bids are made in seat order.
fn after_bids(amounts: [i64; 3]) -> Table {
    let mut table = auction(json!([{}, {}, {}]));
    for amount in amounts {
        table.play(bid(amount));
    }
    table
}

#[test]
fn every_seat_with_cash_is_asked_at_once() {
    let table = auction(json!([cash(25), {}, cash(0)]));

    assert_eq!(table["board"]["auction"], json!({"square": BALTIC, "waiting": [0, 1]}));
    assert_eq!(table["board"]["forSale"], Value::Null);
    assert_eq!(table["turns"].pluck("seat"), json!([0, 1]));
    table["turn"].has(json!({"seat": 0, "moves": [bid(0), bid(25)], "openMoves": ["bid"]}));
    assert_eq!(table.seen_from(1)["turns"][1]["moves"], json!([bid(0), bid(60)]));
    table.refuses(bid(26)).mentions("cash");
    table.refuses(plain("buy"));
}

#[test]
fn the_highest_bid_pays_the_next_plus_one_and_all_are_then_shown() {
    let table = after_bids([300, 0, 120]);

    let bids =
        json!([{"bidder": 0, "amount": 300}, {"bidder": 1, "amount": 0}, {"bidder": 2, "amount": 120}]);
    table.event("auctionClosed").has(json!({"winner": 0, "price": 121, "bids": bids}));
    assert_eq!(table.each("cash"), json!([1379, 1500, 1500]));
    assert_eq!(table.deeds("owner"), json!([0]));
    table.assert_to_roll(2);
}

#[test]
fn of_equal_bids_the_first_from_the_passer_wins_and_pays_its_own() {
    assert_eq!(after_bids([70, 70, 70]).each("cash"), json!([1500, 1430, 1500]));
    assert_eq!(after_bids([70, 0, 70]).each("cash"), json!([1500, 1500, 1430]));
}

#[test]
fn a_lone_bidder_pays_one_and_with_none_the_bank_keeps_the_property() {
    assert_eq!(after_bids([0, 900, 0]).each("cash"), json!([1500, 1499, 1500]));
    assert_eq!(after_bids([0, 0, 0]).deeds("owner"), json!([]));
}

#[test]
fn when_nobody_could_raise_anything_nobody_is_asked() {
    auction(json!([cash(0), cash(0), cash(0)])).assert_to_roll(2);
}

/// Ada has passed Boardwalk with $5. Ben has no cash, and deeds on which he could raise $475.
fn ben_is_rich_in_deeds() -> Table {
    let position =
        players(json!([{"cash": 5, "square": 36}, cash(0)])).owning(1, &[READING, 15, 25, PARK_PLACE]);
    let mut table = table(position);
    table.roll(THREE).play(plain("pass")).play(bid(5));
    table
}

#[test]
fn a_seat_with_no_cash_is_asked_and_may_bid_all_that_it_could_raise() {
    let table = ben_is_rich_in_deeds();

    table.seen_from(1)["turn"].has(json!({"seat": 1, "moves": [bid(0)], "openMoves": ["bid"]}));
    table.refuses(bid(476)).mentions("raise");
}

#[test]
fn a_winner_who_is_short_owes_the_bank_and_gets_the_property_once_it_is_paid() {
    let mut table = ben_is_rich_in_deeds();

    table.play(bid(475));
    assert_eq!(table["board"]["debt"], json!({"seat": 1, "to": null, "amount": 6, "square": BOARDWALK}));
    table.refuses(at("mortgage", BOARDWALK));
    table.play(at("mortgage", READING)).assert_to_roll(1);

    table.event("bought").has(json!({"seat": 1, "square": BOARDWALK, "price": 6}));
    assert_eq!((table.each("cash"), table.deeds("owner")), (json!([5, 94]), json!([1, 1, 1, 1, 1])));
}

#[test]
fn a_tie_is_explained_and_thousands_have_their_comma() {
    let text = after_bids([1200, 0, 1200]).event("auctionClosed")["text"].to_string();

    assert!(text.contains("bid $1,200") && text.contains("A tie goes to whoever is first"), "{text}");
    assert!(!after_bids([70, 0, 69]).event("auctionClosed")["text"].to_string().contains("tie"));
}
