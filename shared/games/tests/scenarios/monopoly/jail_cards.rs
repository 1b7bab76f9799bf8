//! Release 4: keeping, using and buying a Get Out of Jail Free card.

use super::*;

const CHANCE_JAIL_CARD: i64 = 9;

fn jailed_with(cards: u8) -> Value {
    mover(json!({"square": JAIL, "jailTurns": 0, "jailCards": cards}))
}

/// The first of three players is in jail with this much cash, and the second holds a card.
fn market(cash: i64) -> Table {
    monopoly(json!({"players": [{"square": JAIL, "jailTurns": 0, "cash": cash}, {"jailCards": 1}, {}]}))
}

fn offer(seat: u8, price: i64) -> Value {
    json!({"type": "offer", "seat": seat, "price": price})
}

#[test]
fn r4_a_jail_card_frees_a_player_for_a_normal_turn() {
    let mut table = monopoly(jailed_with(1));
    assert_eq!(table.move_types(), ["payFine", "useCard"]);

    table.play(act("useCard")).event("released").has(json!({"by": "card"}));
    table.roll([5, 5]).assert_to_roll(0);

    table.player(0).has(json!({"square": 20, "cash": 1500, "jailTurns": null, "jailCards": 0}));
}

#[test]
fn r4_a_jail_card_can_be_bought_from_another_player() {
    let mut table = market(100);

    table.play(offer(1, 37)).event("offered").has(json!({"seat": 0, "to": 1, "price": 37}));
    assert_eq!(table["board"]["offer"], json!({"from": 0, "to": 1, "price": 37}));
    assert_eq!((table.acting_seat(), table.move_types()), (1, vec!["accept", "decline"]));
    table.refuses_roll([1, 2]);

    table.play(act("accept")).event("accepted");
    table.event("paid").has(json!({"payer": 0, "payee": 1, "amount": 37, "reason": "jailCard"}));
    table["board"].has(json!({
        "offer": null,
        "players": [{"cash": 63, "jailCards": 1, "jailTurns": 0}, {"cash": 1537, "jailCards": 0}, {}],
    }));

    assert!(!table.play(act("useCard")).is_jailed());
}

#[test]
fn a_card_is_used_only_in_jail_and_only_by_its_holder() {
    monopoly(jailed_with(0)).refuses(act("useCard")).mentions("card");
    monopoly(mover(json!({"jailCards": 1}))).refuses(act("useCard")).mentions("jail");
}

#[test]
fn a_declined_offer_changes_nothing_and_cannot_be_repeated_until_the_next_turn() {
    let mut table = market(100);

    table.play(offer(1, 0)).play(act("decline")).event("declined");

    assert_eq!(table.balances(), [100, 1500, 1500]);
    table.assert_to_roll(0);
    table.refuses(offer(1, 50)).mentions_one_of(&["once", "one offer", "already"]);

    table.roll([1, 2]).roll(QUIET_TEN).roll(QUIET_TEN).play(offer(1, 100));
}

#[test]
fn an_offer_goes_to_a_holder_at_a_price_that_the_buyer_can_pay() {
    let table = market(100);

    for refused in [offer(1, 101), offer(2, 10), offer(0, 10), offer(3, 10), act("accept"), act("decline")] {
        table.refuses(refused);
    }
    market(-1).refuses(offer(1, 0));
    market(0).play(offer(1, 0));
}

#[test]
fn only_a_jailed_player_without_a_card_may_offer() {
    monopoly(json!({"players": [{}, {"jailCards": 1}]})).refuses(offer(1, 10));
    monopoly(json!({"players": [jailed_with(1)["players"][0], {"jailCards": 1}]})).refuses(offer(1, 10));
}

#[test]
fn one_offer_per_holder_is_listed_at_a_price_that_can_be_paid() {
    let jailed = json!({"square": JAIL, "jailTurns": 0, "cash": 3});
    let mut table = monopoly(json!({"players": [jailed, {"jailCards": 1}, {}, {"jailCards": 1}]}));

    table.moves().has(json!([{"type": "offer", "seat": 1}, {"type": "offer", "seat": 3}]));

    let listed = table.moves()[1].clone();
    assert_eq!(table.play(listed).acting_seat(), 3);
}

#[test]
fn a_holder_of_both_cards_uses_the_chance_one_first_and_it_goes_to_the_bottom() {
    let mut table = long_game(jailed_with(2).on_top("chance", &[]));

    assert_eq!(table.play(act("useCard")).player(0)["jailCards"], 1);

    let others = (0..16).filter(|&card| card != CHANCE_JAIL_CARD);
    assert_eq!(table.next_cards("chance", 16), others.chain([CHANCE_JAIL_CARD]).collect::<Vec<_>>());
}

#[test]
fn the_jail_cards_can_be_left_out() {
    let setup =
        json!({"options": {"jailCards": false, "rounds": 200}, "position": on(0).on_top("chance", &[])});
    let mut table = Table::new("monopoly", 2, setup);

    assert_eq!(table.next_cards("chance", 10), [0, 1, 2, 3, 4, 5, 6, 7, 8, 10]);
}
