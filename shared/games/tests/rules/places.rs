//! Each game's places, worked out from its public board.

use parlour_domain::Places;
use serde_json::Value;

use crate::support::{int, ints, list};

const ASHTA_CENTRE: i64 = 24;

pub fn race(board: &Value) -> Places {
    Places::by(ints(&board["positions"]))
}

/// Everybody draws when nobody is left to free the others.
pub fn goose_traditional(board: &Value) -> Places {
    let waits = list(&board["waits"]);
    if waits.iter().all(|wait| wait == "well" || wait == "prison") {
        return Places::by(waits.iter().map(|_| 0));
    }
    race(board)
}

/// By coins at the centre, then by steps taken. A coin that has not entered is one step behind the first cell.
pub fn ashta(board: &Value) -> Places {
    Places::by(list(&board["coins"]).iter().map(|coins| {
        let steps: Vec<i64> = list(coins).iter().map(|step| step.as_i64().unwrap_or(-1)).collect();
        (steps.iter().filter(|step| **step == ASHTA_CENTRE).count(), steps.iter().sum::<i64>())
    }))
}

pub fn kalah(board: &Value) -> Places {
    Places::by(ints(&board["stores"]))
}

pub fn monopoly(board: &Value) -> Places {
    Places::by(list(&board["players"]).iter().map(|player| int(&player["netWorth"])))
}

/// Those who are left by net worth, then the bankrupt, the latest first.
pub fn monopoly_full(board: &Value) -> Places {
    let seats = list(&board["players"]).iter().zip(list(&board["bankrupt"]));
    Places::by(seats.map(|(player, earlier)| match earlier.as_i64() {
        None => (true, int(&player["netWorth"])),
        Some(earlier) => (false, earlier),
    }))
}
