//! Limits that take hundreds of requests to reach.

use crate::support::*;

#[test]
fn a_classic_list_stops_at_1000_rows() {
    let app = Parlour::start(&[]);
    at_once(0..7, |_| (0..143).map(|_| app.sign_in("Snail")).collect::<Vec<_>>());

    let first = app.get("/get_user_rankings").ok();
    let second = app.get(&with_cursor("/get_user_rankings", first["nextCursor"].text())).ok();

    assert_eq!((first["items"].list().len(), second["items"].list().len()), (1000, 1));
}
