//! Release 3: buying and rent.

use super::*;

const RAILROADS: [u8; 4] = [5, 15, 25, 35];
const ELECTRIC_COMPANY: u8 = 12;
const WATER_WORKS: u8 = 28;

/// What the second player gets when the first rolls these dice.
fn rent(position: Value, dice: [u8; 2]) -> i64 {
    let mut table = monopoly(position);
    let rent = table.roll(dice).balances()[1] - 1500;
    assert_eq!(table.balances()[0], 1500 - rent);
    rent
}

#[test]
fn r3_landing_on_an_unowned_property_buys_it() {
    let mut table = monopoly(on(0));

    table.roll([1, 2]);

    assert_eq!(table["board"]["properties"], json!([{"square": BALTIC, "owner": 0, "mortgaged": false}]));
    table.player(0).has(json!({"cash": 1440, "netWorth": 1500}));
    table.event("bought").has(json!({"seat": 0, "square": BALTIC}));
    table.event("paid").has(json!({"payer": 0, "payee": null, "amount": 60, "reason": "purchase"}));
}

#[test]
fn r3_landing_on_an_own_property_does_nothing() {
    let mut table = monopoly(on(0).owning(0, &[BALTIC]));

    assert_eq!(table.roll([1, 2]).story(), ["moved"]);
    assert_eq!(table.balances(), [1500, 1500]);
}

#[test]
fn r3_passing_an_unowned_property_does_nothing() {
    let mut table = monopoly(on(0));

    assert_eq!(table.roll(QUIET_TEN)["board"]["properties"], json!([]));
    assert_eq!(table.balances(), [1500, 1500]);
}

#[test]
fn r3_landing_on_anothers_property_pays_rent_to_the_owner() {
    let mut table = monopoly(on(35).owning(1, &[BOARDWALK]));

    assert_eq!(table.roll([1, 3]).balances(), [1450, 1550]);
    table.event("paid").has(json!({"payer": 0, "payee": 1, "amount": 50, "reason": "rent"}));
}

#[test]
fn r3_railroad_rent_is_25_50_100_or_200_by_the_number_owned() {
    let rents = [1, 2, 3, 4].map(|owned| rent(on(0).owning(1, &RAILROADS[..owned]), [2, 3]));

    assert_eq!(rents, [25, 50, 100, 200]);
    assert_eq!(rent(on(0).owning(1, &RAILROADS[..1]).owning(0, &RAILROADS[1..]), [2, 3]), 25);
}

#[test]
fn r3_utility_rent_is_4_times_the_dice_when_one_is_owned() {
    assert_eq!(rent(on(5).owning(1, &[ELECTRIC_COMPANY]), [3, 4]), 28);
}

#[test]
fn r3_utility_rent_is_10_times_the_dice_when_both_are_owned_by_anyone() {
    for other_owner in [0, 1] {
        assert_eq!(
            rent(on(5).owning(1, &[ELECTRIC_COMPANY]).owning(other_owner, &[WATER_WORKS]), [3, 4]),
            70
        );
    }
}

#[test]
fn r3_rent_is_as_stated_when_the_owner_lacks_part_of_the_group() {
    assert_eq!(rent(on(0).owning(1, &[6, 9]), [4, 5]), 8);
    assert_eq!(rent(on(0).owning(1, &[6, 9]).owning(0, &[8]), [4, 5]), 8);
}

#[test]
fn r3_rent_doubles_when_the_owner_has_the_whole_group() {
    assert_eq!(rent(on(0).owning(1, &[6, 8, 9]), [4, 5]), 16);
}

#[test]
fn a_mortgaged_property_takes_no_rent_but_counts_towards_the_others() {
    assert_eq!(rent(on(0).mortgaged(1, BALTIC), [1, 2]), 0);
    assert_eq!(rent(on(0).owning(1, &[BALTIC]).mortgaged(1, 1), [1, 2]), 8);
    assert_eq!(rent(on(0).owning(1, &[5]).mortgaged(1, 15), [2, 3]), 50);
    assert_eq!(rent(on(5).owning(1, &[ELECTRIC_COMPANY]).mortgaged(1, WATER_WORKS), [3, 4]), 70);
}

#[test]
fn an_owner_in_jail_collects_rent() {
    let position = json!({"players": [{}, {"square": JAIL, "jailTurns": 0}]});

    assert_eq!(rent(position.owning(1, &[BALTIC]), [1, 2]), 4);
}

#[test]
fn rent_may_take_cash_below_zero() {
    assert_eq!(monopoly(mover(json!({"cash": 1})).owning(1, &[BALTIC])).roll([1, 2]).balances(), [-3, 1504]);
}

#[test]
fn a_purchase_needs_the_cash_in_hand() {
    let (mut short, mut exact) = (monopoly(mover(json!({"cash": 59}))), monopoly(mover(json!({"cash": 60}))));

    short.roll([1, 2]).event("couldNotAfford").has(json!({"square": BALTIC}));

    assert_eq!((short.balances()[0], &short["board"]["properties"]), (59, &json!([])));
    assert_eq!(exact.roll([1, 2]).place_and_cash(), (3, 0));
}

#[test]
fn properties_are_listed_by_square() {
    let mut table = monopoly(on(0).owning(1, &[BOARDWALK, 1]));

    assert_eq!(table.roll([1, 2])["board"]["properties"].pluck("square"), json!([1, BALTIC, BOARDWALK]));
}
