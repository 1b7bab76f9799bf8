//! A player of full Monopoly who resigns or runs out of time while the others wait for them.

use crate::support::*;

/// Three players, of whom the second is to leave.
struct Three {
    site: Site,
    players: [Player; 3],
    game: Game,
}

impl Three {
    fn at(position: Value) -> Self {
        let site = Site::private();
        let players: [Player; 3] = site.people();
        let setup = Setup {
            dice: DiceSource::Manual,
            turn_seconds: Some(60),
            position: Some(position),
            ..game_of("monopoly_full")
        };
        let game = start_game(setup, &players.each_ref());
        Self { site, players, game }
    }

    fn roll(&self, seat: usize, dice: [u8; 2]) -> Game {
        self.players[seat].roll(&self.game, dice).unwrap()
    }

    fn play(&self, seat: usize, chosen: Value) {
        self.players[seat].play(&self.game, chosen).unwrap();
    }

    fn resign(&self) -> Game {
        self.players[1].act(&self.game, Resign).unwrap()
    }

    fn time_out(&self) -> Game {
        self.site.wait(MINUTE + 1);
        self.players[0].act(&self.game, Claim).unwrap()
    }
}

const WAYS_OUT: [fn(&Three) -> Game; 2] = [Three::resign, Three::time_out];

fn on_board(game: &Game, field: &str) -> Value {
    game.state.as_ref().unwrap().board().0.get(field).unwrap().clone()
}

/// One field of each item of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn seat_to_roll(game: &Game) -> Option<usize> {
    game.turn().filter(|turn| turn.can_roll).map(|turn| turn.seat.index())
}

#[test]
fn an_auction_closes_without_a_player_who_left() {
    for leave in WAYS_OUT {
        let three = Three::at(json!({}));
        three.roll(0, [1, 2]);
        three.play(0, json!({"type": "pass"}));
        three.play(0, json!({"type": "bid", "amount": 1000}));
        three.play(2, json!({"type": "bid", "amount": 999}));

        let game = leave(&three);

        assert_eq!(game.status(), Status::Playing);
        let events = three.site.entry_of(&game).events_for(None);
        let mut shown = events.iter().map(|event| event.to_json(game.state.as_ref(), &game.names()));
        let closed = shown.find(|event| event["type"] == "auctionClosed").unwrap();
        assert_eq!(["square", "winner", "price"].map(|field| closed[field].clone()), [3, 0, 1000]);
    }
}

#[test]
fn an_offer_to_a_player_who_left_is_answered_by_their_stand_in() {
    for leave in WAYS_OUT {
        let three = Three::at(json!({"properties": [{"square": 39, "owner": 1}]}));
        three.play(0, json!({"type": "trade", "seat": 1, "take": {"squares": [39]}}));

        let game = leave(&three);

        assert_eq!(on_board(&game, "trade"), Value::Null);
        assert_eq!(each(&on_board(&game, "properties"), "owner"), json!([1]));
        assert_eq!(seat_to_roll(&game), Some(0));
    }
}

#[test]
fn the_debt_of_a_player_who_left_is_still_paid() {
    for leave in WAYS_OUT {
        let three = Three::at(json!({
            "seat": 1,
            "players": [{}, {"cash": 0}, {}],
            "properties": [{"square": 5, "owner": 0}, {"square": 39, "owner": 1}],
        }));
        assert_eq!(on_board(&three.roll(1, [2, 3]), "debt"), json!({"seat": 1, "to": 0, "amount": 25}));

        let game = leave(&three);

        assert_eq!(on_board(&game, "debt"), Value::Null);
        assert_eq!(each(&on_board(&game, "players"), "cash"), json!([1525, 175, 1500]));
        assert_eq!(seat_to_roll(&game), Some(2));
    }
}
