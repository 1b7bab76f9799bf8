//! Rents and repairs.

use super::*;

/// What seat 0 pays for a roll of three that ends on the square.
fn rent_on(square: u8, estate: impl Fn(Value) -> Value) -> i64 {
    let mut table = table(estate(players(json!([{"square": square - 3, "cash": 5000}, {}]))));
    table.roll(THREE).each("cash")[1].int() - 1500
}

#[test]
fn the_layout_has_the_printed_rents_and_house_costs() {
    let layout = facts_of(KIND)["layout"].clone();
    let streets: Vec<_> = layout["deeds"].list().iter().filter(|deed| !deed["houseCost"].is_null()).collect();
    let rows: Vec<Vec<i64>> = include_str!("../../data/monopoly-rents.csv")
        .lines()
        .skip(1)
        .map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect())
        .collect();

    assert_eq!((streets.len(), rows.len(), layout["deeds"].list().len()), (22, 22, 28));
    for (deed, row) in streets.into_iter().zip(rows) {
        deed.has(json!({"square": row[0], "rents": &row[1..7], "houseCost": row[7]}));
    }
}

#[test]
fn a_street_takes_the_rent_for_its_buildings_and_double_when_bare_in_a_whole_group() {
    let rents = [0, 1, 2, 3, 4, 5].map(|buildings| rent_on(BOARDWALK, |it| it.built(1, &BLUE, buildings)));

    assert_eq!(rents, [100, 200, 600, 1400, 1700, 2000]);
    assert_eq!(rent_on(BOARDWALK, |it| it.owning(1, &[BOARDWALK])), 50);
    assert_eq!(rent_on(BOARDWALK, |it| it.owning(1, &[BOARDWALK]).built(1, &[PARK_PLACE], 1)), 100);
}

#[test]
fn a_mortgaged_property_takes_no_rent_but_counts_for_the_others() {
    assert_eq!(rent_on(BOARDWALK, |it| it.mortgaged(1, BOARDWALK)), 0);
    assert_eq!(rent_on(BOARDWALK, |it| it.owning(1, &[BOARDWALK]).mortgaged(1, PARK_PLACE)), 100);
    assert_eq!(rent_on(READING, |it| it.owning(1, &[READING, 15]).mortgaged(1, 25)), 100);
}

#[test]
fn utilities_take_ten_times_the_dice_only_if_one_owner_has_both() {
    assert_eq!(rent_on(12, |it| it.owning(1, &[12, 28])), 30);
    assert_eq!(rent_on(12, |it| it.owning(1, &[12]).owning(0, &[28])), 12);
}

#[test]
fn repairs_cost_so_much_a_house_and_so_much_a_hotel() {
    for (deck, from, cost) in [("chance", 4, 4 * 25 + 100), ("chest", 14, 4 * 40 + 115)] {
        let position =
            players(json!([{"square": from}, {}])).built(0, &[MEDITERRANEAN], 4).built(0, &[BALTIC], 5);
        let mut table = table(stacked(position.built(1, &BLUE, 2), deck, &[15]));

        assert_eq!(table.roll(THREE).each("cash"), json!([1500 - cost, 1500]));
    }
}

#[test]
fn income_tax_counts_buildings() {
    let mut table = table(players(json!([cash(380), {}])).built(0, &PURPLE, 5));

    assert_eq!(table.roll([1, 3]).each("cash")[0], 380 - 100);
}
