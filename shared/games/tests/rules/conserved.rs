//! Nothing appears or vanishes, and the events account for each change on the board.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{int, ints, list};

fn index(value: &Value) -> usize {
    int(value) as usize
}

pub fn race(old: &Value, events: &[Value], new: &Value) {
    pieces_follow_events(old, events, new, &[0]);
}

pub fn goose_traditional(old: &Value, events: &[Value], new: &Value) {
    pieces_follow_events(old, events, new, &[0, 31, 52]);
    let mut waits = old["waits"].clone();
    for event in events.iter().filter(|event| event["seat"].is_number()) {
        let wait = &mut waits[index(&event["seat"])];
        match event["type"].as_str().unwrap() {
            "rolled" | "turnStarted" => assert!(wait.is_null(), "{event}"),
            "detained" => *wait = event["wait"].clone(),
            "skipped" if event["wait"] != "inn" => assert_eq!(*wait, event["wait"]),
            "skipped" | "freed" => assert_eq!(wait.take(), event["wait"]),
            _ => {}
        }
    }
    assert_eq!(waits, new["waits"]);
    for (place, square) in [("inn", 19), ("well", 31), ("prison", 52)] {
        let seats = list(&waits).iter().zip(list(&new["positions"]));
        let waiting: Vec<i64> = seats.filter(|(wait, _)| *wait == place).map(|(_, at)| int(at)).collect();
        assert!(waiting.is_empty() || waiting == [square], "{new}");
    }
}

fn pieces_follow_events(old: &Value, events: &[Value], new: &Value, shared: &[i64]) {
    let mut positions = old["positions"].clone();
    for event in events.iter().filter(|event| event["to"].is_number()) {
        let piece = &mut positions[index(event.get("victim").unwrap_or(&event["seat"]))];
        assert_eq!(*piece, event["from"], "{event}");
        *piece = event["to"].clone();
    }
    assert_eq!(positions, new["positions"]);
    let mut taken = HashSet::new();
    assert!(
        list(&positions).iter().map(int).all(|square| shared.contains(&square) || taken.insert(square)),
        "{new}"
    );
}

pub fn ashta(old: &Value, events: &[Value], new: &Value) {
    coins_follow_events(old, events, new, &Value::Null);
}

pub fn chowka_bhara(old: &Value, events: &[Value], new: &Value) {
    coins_follow_events(old, events, new, &json!(0));
    let (mut throws, mut owed) = (ints(&old["throws"]), int(&old["owed"]));
    for event in events {
        match event["type"].as_str().unwrap() {
            "thrown" => {
                throws.push(int(&event["steps"]));
                owed -= 1;
            }
            "extraThrow" => owed += 1,
            "moved" => {
                let (from, to, steps) = (int(&event["from"]), int(&event["to"]), int(&event["steps"]));
                let may_go_inside = old["captured"][index(&event["seat"])] == true;
                assert_eq!(to, if may_go_inside { from + steps } else { (from + steps) % 16 }, "{event}");
                assert_eq!(owed, 0, "{event}");
                let oldest = throws.iter().position(|&throw| throw == steps).unwrap();
                throws.remove(oldest);
            }
            "throwsLost" => assert_eq!(std::mem::take(&mut throws), ints(&event["throws"])),
            "turnStarted" => {
                assert!(throws.is_empty() && owed == 0, "{old}");
                owed = 1;
            }
            _ => {}
        }
    }
    if list(&new["coins"]).contains(&json!([24, 24, 24, 24])) {
        throws.clear();
    }
    assert_eq!((throws, owed), (ints(&new["throws"]), int(&new["owed"])));
}

fn coins_follow_events(old: &Value, events: &[Value], new: &Value, when_captured: &Value) {
    let mut coins = old["coins"].clone();
    for event in events {
        if event["type"] == "moved" {
            let coin = &mut coins[index(&event["seat"])][index(&event["coin"])];
            assert_eq!(std::mem::replace(coin, event["to"].clone()), event["from"]);
        } else if event["type"] == "captured" {
            let (victim, coin) = (index(&event["victim"]), index(&event["coin"]));
            assert_eq!(old["cells"][victim][coin], event["cell"]);
            coins[victim][coin] = when_captured.clone();
        }
    }
    assert_eq!(coins, new["coins"]);
    let roomy = [json!(null), json!([0, 2]), json!([2, 0]), json!([2, 4]), json!([4, 2]), json!([2, 2])];
    let mut taken = HashSet::new();
    assert!(
        list(&new["cells"]).iter().flat_map(list).all(|cell| roomy.contains(cell) || taken.insert(cell)),
        "{new}"
    );
}

pub fn kalah(old: &Value, _: &[Value], new: &Value) {
    assert_eq!(stones(old), stones(new));
}

fn stones(board: &Value) -> i64 {
    list(&board["pits"]).iter().flat_map(list).chain(list(&board["stores"])).map(int).sum()
}

pub fn monopoly(old: &Value, events: &[Value], new: &Value) {
    let each = |board: &Value, key: &str| {
        list(&board["players"]).iter().map(|player| int(&player[key])).collect::<Vec<_>>()
    };
    let (mut cash, mut squares) = (each(old, "cash"), each(old, "square"));
    let mut owned = list(&old["properties"]).len();
    for event in events {
        match event["type"].as_str().unwrap() {
            "paid" => {
                assert!(int(&event["amount"]) > 0 && event["payer"] != event["payee"], "{event}");
                for (party, sign) in
                    [("payer", -1), ("payee", 1)].into_iter().filter(|(party, _)| !event[party].is_null())
                {
                    cash[index(&event[party])] += sign * int(&event["amount"]);
                }
            }
            "moved" => squares[index(&event["seat"])] = int(&event["to"]),
            "jailed" => squares[index(&event["seat"])] = 10,
            "bought" => owned += 1,
            _ => {}
        }
    }
    assert_eq!(
        (cash, squares, owned),
        (each(new, "cash"), each(new, "square"), list(&new["properties"]).len())
    );
}

/// Takes the stored state, since the board shows no deck.
pub fn monopoly_cards(state: &Value) {
    for (deck, jail_card) in [("chance", 9), ("chest", 11)] {
        let held = list(&state["players"]).iter().flat_map(|player| list(&player["jailCards"]));
        let mut cards: Vec<i64> = held.filter(|held| *held == deck).map(|_| jail_card).collect();
        cards.extend(list(&state["piles"][deck]).iter().map(int));
        cards.sort_unstable();
        let is_in_play = |card: &i64| *card != jail_card || state["options"]["jailCards"] != false;
        assert_eq!(cards, (0..16).filter(is_in_play).collect::<Vec<_>>());
    }
}
