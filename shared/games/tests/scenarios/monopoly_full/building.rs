//! Building, selling, and the bank's stock.

use super::*;

const LIGHT_BLUE: [u8; 3] = [6, 8, 9];
const PINK: [u8; 3] = [11, 13, 14];
const RED: [u8; 3] = [21, 23, 24];

/// Seat 1 holds 24 houses, and so many on each dark blue street.
fn scarce(on_each_blue: u8) -> Value {
    two().built(1, &LIGHT_BLUE, 4).built(1, &PINK, 4).built(1, &BLUE, on_each_blue)
}

#[test]
fn houses_go_up_evenly() {
    let mut table = table(two().owning(0, &PURPLE));

    table
        .play(at("build", BALTIC))
        .event("built")
        .has(json!({"square": BALTIC, "buildings": 1, "houses": 31}));
    table.refuses(at("build", BALTIC)).mentions("fewest");
    table.play(at("build", MEDITERRANEAN)).play(at("build", BALTIC));

    assert_eq!(table.deeds("buildings"), json!([1, 2]));
    table["board"]["players"][0].has(json!({"cash": 1350, "netWorth": 1620}));
    assert_eq!(table.stock(), [29, 12]);
}

#[test]
fn building_needs_a_whole_group_of_streets_and_the_cash() {
    let table =
        table(players(json!([cash(199), {}])).owning(0, &[BALTIC, 12, 28, 37, 39]).owning(1, &ORANGE));

    table.refuses(at("build", BALTIC)).mentions("whole group");
    table.refuses(at("build", 12)).mentions("streets");
    table.refuses(at("build", BOARDWALK)).mentions("cash");
    table.refuses(at("build", ORANGE[0])).mentions("own");
    table.refuses(at("build", 0));
}

#[test]
fn nothing_is_built_on_a_mortgaged_group() {
    let mut table = table(two().owning(0, &[BALTIC]).mortgaged(0, MEDITERRANEAN));

    for square in PURPLE {
        table.refuses(at("build", square)).mentions("mortgaged");
    }
    table.play(at("redeem", MEDITERRANEAN)).play(at("build", BALTIC));
}

#[test]
fn mortgaging_needs_the_whole_group_bare() {
    let mut table = table(two().owning(0, &[MEDITERRANEAN]).built(0, &[BALTIC], 1));

    table.refuses(at("mortgage", MEDITERRANEAN)).mentions("buildings");
    table.play(at("sell", BALTIC)).play(at("mortgage", MEDITERRANEAN));

    assert_eq!(table.each("cash")[0], 1500 + 25 + 30);
}

#[test]
fn a_hotel_returns_four_houses_and_cannot_be_bought_twice() {
    let mut table = table(two().built(0, &PURPLE, 4));

    table.play(at("build", BALTIC)).play(at("build", MEDITERRANEAN));

    assert_eq!(table.stock(), [32, 10]);
    table.refuses(at("build", BALTIC)).mentions("already has a hotel");
}

#[test]
fn building_needs_the_banks_stock() {
    table(scarce(4).owning(0, &PURPLE)).refuses(at("build", BALTIC)).mentions("no houses");

    let hotels = [LIGHT_BLUE, PINK, ORANGE, RED].iter().fold(two(), |it, group| it.built(1, group, 5));
    table(hotels.built(0, &PURPLE, 4)).refuses(at("build", BALTIC)).mentions("no hotels");
}

#[test]
fn a_hotel_needs_no_house_in_the_bank() {
    assert_eq!(table(scarce(0).built(0, &PURPLE, 4)).play(at("build", BALTIC)).stock(), [4, 11]);
}

#[test]
fn buildings_come_down_evenly_for_half_their_cost() {
    let mut table = table(two().built(0, &BLUE, 5));

    table.play(at("sell", BOARDWALK)).refuses(at("sell", BOARDWALK)).mentions("most");

    assert_eq!(table.deeds("buildings"), json!([5, 4]));
    assert_eq!((table.stock(), table.each("cash")[0].int()), ([28, 11], 1600));
}

#[test]
fn a_hotel_sold_in_a_shortage_takes_its_group_down_only_as_far_as_it_must() {
    let mut just_enough = table(scarce(2).built(0, &PURPLE, 5));
    assert_eq!(just_enough.play(at("sell", BALTIC)).stock(), [0, 11]);

    just_enough.play(at("sell", MEDITERRANEAN));

    assert_eq!(just_enough.deeds("buildings").list()[..2], [json!(2), json!(2)]);
    assert_eq!((just_enough.stock(), just_enough.each("cash")[0].int()), ([0, 12], 1500 + 6 * 25));
}

#[test]
fn in_a_shortage_the_odd_houses_go_on_the_last_streets() {
    let position = two().built(1, &LIGHT_BLUE, 4).built(1, &PINK, 4).built(1, &BLUE, 1);
    let position = position.built(0, &[16, 19], 5).built(0, &[18], 4);
    let mut table = table(position.built(1, &[MEDITERRANEAN], 1).owning(1, &[BALTIC]));
    assert_eq!(table.stock(), [1, 10]);

    table.play(at("sell", 16));

    let sold = table["events"].list().iter().filter(|event| event["type"] == "sold");
    let steps: Vec<_> =
        sold.map(|it| ["square", "buildings", "houses"].map(|field| it[field].int())).collect();
    assert_eq!(steps, [[18, 2, 3], [16, 1, 2], [19, 2, 0]]);
}
