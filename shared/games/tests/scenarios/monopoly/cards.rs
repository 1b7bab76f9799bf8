//! Release 5: Community Chest and Chance.

use super::*;

const COLLECT_200: u8 = 8;
const CHEST_GO_TO_JAIL: u8 = 10;

/// After the card on top come the others by number, and then that card again.
#[track_caller]
fn assert_at_the_bottom_of_the_chest(table: &mut Table, card: u8) {
    let expected = (0..16).filter(|&other| other != card).chain([card]).map(i64::from);
    assert_eq!(table.next_cards("chest", 16), expected.collect::<Vec<_>>());
}

/// For each card in turn: the drawer's square and cash, and what each of two other players then has.
#[track_caller]
fn assert_effects(deck: &str, start: u8, effects: [(i64, i64, i64); 16]) {
    for (card, (square, cash, others)) in (0..).zip(effects) {
        let mut table = monopoly(json!({"players": [{"square": start}, {}, {}]}).on_top(deck, &[card]));

        table.roll([3, 4]).event("drew").has(json!({"seat": 0, "deck": deck, "card": card}));

        assert_eq!(
            (table.place_and_cash().0, table.balances()),
            (square, vec![cash, others, others]),
            "card {card}"
        );
    }
}

#[test]
fn r5_passing_community_chest_does_nothing() {
    assert_eq!(monopoly(on(10).on_top("chest", &[COLLECT_200])).roll(QUIET_TEN).story(), ["moved"]);
}

#[test]
fn r5_landing_on_community_chest_without_doubles_plays_the_card_and_puts_it_at_the_bottom() {
    let mut table = long_game(on(10).on_top("chest", &[COLLECT_200]));

    assert_eq!(table.roll([3, 4]).place_and_cash(), (17, 1700));

    table.event("paid").has(json!({"payer": null, "payee": 0, "amount": 200, "reason": "card"}));
    table.assert_to_roll(1);
    assert_at_the_bottom_of_the_chest(&mut table, COLLECT_200);
}

#[test]
fn r5_landing_on_community_chest_with_doubles_plays_the_card_and_puts_it_at_the_bottom() {
    let mut table = long_game(on(0).on_top("chest", &[COLLECT_200]));

    assert_eq!(table.roll([1, 1]).place_and_cash(), (2, 1700));

    assert_at_the_bottom_of_the_chest(&mut table, COLLECT_200);
}

#[test]
fn r5_a_player_continues_after_doubles_on_roll_1_or_2_without_the_go_to_jail_card() {
    monopoly(on(0).on_top("chest", &[COLLECT_200])).roll([1, 1]).assert_to_roll(0);
    monopoly(on(34).on_top("chest", &[COLLECT_200])).roll([3, 3]).roll([1, 1]).assert_to_roll(0);
}

#[test]
fn r5_a_player_does_not_continue_after_doubles_on_roll_1_or_2_with_the_go_to_jail_card() {
    monopoly(on(0).on_top("chest", &[CHEST_GO_TO_JAIL])).roll([1, 1]).assert_to_roll(1);
    monopoly(on(34).on_top("chest", &[CHEST_GO_TO_JAIL])).roll([3, 3]).roll([1, 1]).assert_to_roll(1);
}

#[test]
fn r5_the_order_of_the_cards_is_initially_random() {
    let first_card = |seed: u64| {
        Table::new("monopoly", 2, json!({"seed": seed})).roll([1, 1]).event("drew")["card"].clone()
    };

    let first = first_card(0);

    assert!((1..=20).any(|seed| first_card(seed) != first));
}

#[test]
fn every_community_chest_card_has_its_effect() {
    #[rustfmt::skip]
    assert_effects("chest", 10, [
        (0, 1700, 1500), (17, 1510, 1500), (17, 1520, 1500), (17, 1525, 1500),
        (17, 1545, 1500), (17, 1600, 1500), (17, 1600, 1500), (17, 1600, 1500),
        (17, 1700, 1500), (17, 1600, 1450), (JAIL, 1500, 1500), (17, 1500, 1500),
        (17, 1450, 1500), (17, 1400, 1500), (17, 1350, 1500), (17, 1500, 1500),
    ]);
}

#[test]
fn every_chance_card_has_its_effect_and_so_has_the_square_that_it_reaches() {
    #[rustfmt::skip]
    assert_effects("chance", 0, [
        (0, 1700, 1500), (5, 1500, 1500), (11, 1360, 1500), (24, 1260, 1500),
        (39, 1100, 1500), (4, 1350, 1500), (7, 1550, 1500), (7, 1650, 1500),
        (JAIL, 1500, 1500), (7, 1500, 1500), (15, 1300, 1500), (15, 1300, 1500),
        (12, 1350, 1500), (7, 1485, 1500), (7, 1400, 1550), (7, 1500, 1500),
    ]);
}

#[test]
fn a_jail_card_is_kept() {
    assert_eq!(monopoly(on(0).on_top("chance", &[9])).roll([3, 4]).player(0)["jailCards"], 1);
    assert_eq!(monopoly(on(10).on_top("chest", &[11])).roll([3, 4]).player(0)["jailCards"], 1);
}

#[test]
fn a_card_can_lead_to_another_card() {
    let mut table = monopoly(on(33).on_top("chance", &[5]).on_top("chest", &[COLLECT_200]));

    assert_eq!(table.roll([1, 2]).place_and_cash(), (33, 1700));

    table
        .events_of("drew")
        .has(json!([{"deck": "chance", "card": 5}, {"deck": "chest", "card": COLLECT_200}]));
    table.events_of("moved")[1].has(json!({"from": 36, "to": 33, "by": "card", "backwards": true}));
}

#[test]
fn the_nearest_railroad_card_doubles_the_rent_and_may_pass_go() {
    let mut table = monopoly(on(33).on_top("chance", &[10]).owning(1, &[5, 15]));

    assert_eq!(table.roll([1, 2]).balances(), [1600, 1600]);
    assert_eq!(table.player(0)["square"], 5);
}

#[test]
fn the_nearest_utility_card_costs_ten_times_the_dice_already_thrown() {
    let mut table = monopoly(on(19).on_top("chance", &[12]).owning(1, &[28]));

    assert_eq!(table.roll([1, 2]).balances(), [1470, 1530]);
}

#[test]
fn only_a_games_sole_player_may_stack_the_decks() {
    let against = |other: SeatRequest| {
        let position = json!({"decks": {"chance": [7], "chest": []}});
        Table::try_seating("monopoly", vec![SeatRequest::of(&host()), other], json!({"position": position}))
    };

    against(SeatRequest::of(&name("Guest"))).invalid().mentions("decks");
    against(SeatRequest::Open).invalid().mentions("decks");
    against(SeatRequest::Bot(Level::Easy)).unwrap();
}
