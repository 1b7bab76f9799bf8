//! The harness passes a small sound game, and catches each flaw that is put into it.

#![allow(clippy::unwrap_used)]

use parlour_domain::{
    BadSetup, Bots, Chance, Emit, Facts, Illegal, Kind, Name, NoOptions, Options, Places, Rules, Seat, Seen,
    State, Turn,
};
use parlour_harness::{Checks, Twin, edited, int, ints, list, stored};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

const SOUND: u8 = 0;
const LEAKING_VIEW: u8 = 1;
const LEAKING_EVENT: u8 = 2;
const LEAKING_SENTENCE: u8 = 3;
const LEAKING_MOVES: u8 = 4;
const LEAKING_REFUSAL: u8 = 5;
const PEEKING_BOT: u8 = 6;
const ILLEGAL_BOT: u8 = 7;
const UNLISTED_MOVE: u8 = 8;
const REFUSAL_THAT_CHANGES: u8 = 9;
const WRONG_PLACES: u8 = 10;
const ASKED_THOUGH_OUT: u8 = 11;
const UNEXPLAINED_SCORE: u8 = 12;
const IDENTICAL_TWINS: u8 = 13;
const LEAKING_PUBLIC_BOARD: u8 = 14;

const STEPS: u32 = 12;

/// Two seats each hold a secret bit, and take turns to set theirs. Each turn scores a point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Bits<const FLAW: u8> {
    bits: Vec<u32>,
    scores: Vec<u32>,
    seat: Seat,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Move {
    Set { bit: u32 },
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Event {
    Set { bit: Option<u32> },
}

#[derive(Serialize, ToSchema)]
struct Board {
    scores: Vec<u32>,
    bits: Vec<u32>,
}

impl<const FLAW: u8> Bits<FLAW> {
    fn others_bit(&self) -> u32 {
        self.bits[self.seat.next(2)]
    }
}

impl<const FLAW: u8> Rules for Bits<FLAW> {
    const FACTS: Facts = Facts { has_moves: true, has_secrets: true, ..Facts::titled("Bits") };

    type Options = NoOptions;
    type Position = NoOptions;
    type Move = Move;
    type Event = Event;
    type Board = Board;
    type Layout = NoOptions;

    fn start(_: usize, _: &NoOptions, _: NoOptions, chance: &mut Chance) -> Result<Self, BadSetup> {
        let bits = vec![chance.random_range(0..2), chance.random_range(0..2)];
        Ok(Self { bits, scores: vec![0, 0], seat: Seat::FIRST })
    }

    fn turn(&self) -> Option<Turn> {
        (self.scores.iter().sum::<u32>() < STEPS).then(|| Turn::to_move(self.seat))
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = vec![Move::Set { bit: 0 }, Move::Set { bit: 1 }];
        if FLAW == LEAKING_MOVES && self.others_bit() == 1 {
            moves.reverse();
        }
        moves
    }

    fn play(&mut self, Move::Set { bit }: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        if bit > 1 && FLAW != UNLISTED_MOVE {
            self.scores[self.seat] += u32::from(FLAW == REFUSAL_THAT_CHANGES);
            let is_telling = FLAW == LEAKING_REFUSAL && self.others_bit() == 1;
            return Err(Illegal(if is_telling {
                "That beats even the other bit"
            } else {
                "A bit is 0 or 1"
            }));
        }
        self.bits[self.seat] = bit % 2;
        self.scores[self.seat] += if FLAW == UNEXPLAINED_SCORE { 2 } else { 1 };
        emit(self.seat, Event::Set { bit: Some(bit) });
        self.seat = self.seat.next(2);
        Ok(())
    }

    fn places(&self) -> Places {
        if FLAW == WRONG_PLACES { Places::by(self.scores.iter().rev()) } else { Places::by(&self.scores) }
    }

    fn board(&self) -> Board {
        let bits = if FLAW == LEAKING_PUBLIC_BOARD { self.bits.clone() } else { Vec::new() };
        Board { scores: self.scores.clone(), bits }
    }

    fn board_for(&self, seat: Seat) -> Board {
        let bits = if FLAW == LEAKING_VIEW { self.bits.clone() } else { vec![self.bits[seat]] };
        Board { bits, ..self.board() }
    }

    fn event_for(_: &Event, owner: Seat, viewer: Option<Seat>) -> Seen<Event> {
        if viewer == Some(owner) || FLAW == LEAKING_EVENT {
            return Seen::Whole;
        }
        Seen::Instead(Event::Set { bit: None })
    }

    fn describe(&self, _: &Event, who: &Name, _: &[Name]) -> String {
        if FLAW == LEAKING_SENTENCE {
            return format!("{who} sets {}", self.others_bit());
        }
        format!("{who} sets a bit")
    }

    fn is_out(&self, seat: Seat) -> bool {
        FLAW == ASKED_THOUGH_OUT && self.scores[seat] > 2
    }
}

impl<const FLAW: u8> Bots for Bits<FLAW> {
    fn habit(&self) -> Option<Move> {
        Some(Move::Set { bit: if FLAW == ILLEGAL_BOT { 2 } else { self.others_bit() } })
    }

    fn disguised_for(&self, seat: Seat, chance: &mut Chance) -> Option<Self> {
        let mut copy = self.clone();
        copy.bits[seat.next(2)] = chance.random_range(0..2);
        (FLAW != PEEKING_BOT).then_some(copy)
    }
}

struct Flawed<const FLAW: u8>;

impl<const FLAW: u8> Checks for Flawed<FLAW> {
    fn check_step(&self, before: &State, events: &[Value], after: &State) {
        let total = |state: &State| ints(&state.board().0["scores"]).iter().sum::<i64>();
        let turns = events.iter().filter(|event| event["type"] == "set").count();
        assert_eq!(total(after) - total(before), turns as i64, "a point has no event");
    }

    fn check_state(&self, state: &State, _: &Options) {
        assert!(ints(&stored(state)["bits"]).iter().all(|bit| *bit < 2));
    }

    fn places(&self, state: &State) -> Places {
        Places::by(list(&state.board().0["scores"]).iter().map(int))
    }

    fn candidates(&self, _: &State, _: Seat) -> Vec<Value> {
        (0..3).map(|bit| json!({ "type": "set", "bit": bit })).collect()
    }

    fn twin(&self, state: &State, viewer: Option<Seat>, _: &mut Chance) -> Option<Twin> {
        let flip = |stored: &mut Value| {
            for seat in Seat::all(2).filter(|seat| Some(*seat) != viewer) {
                let bit = &mut stored["bits"][seat.index()];
                *bit = json!(1 - int(bit));
            }
        };
        let state = if FLAW == IDENTICAL_TWINS { state.clone() } else { edited(state, flip) };
        Some(Twin { state, reveals: |_, _| false })
    }
}

fn check<const FLAW: u8>(name: &'static str) {
    parlour_harness::check(Kind::register::<Bits<FLAW>>(name).unwrap(), &Flawed::<FLAW>, 20);
}

#[test]
fn a_sound_game_passes() {
    check::<SOUND>("sound");
}

macro_rules! caught {
    ($($name:ident: $flaw:ident => $message:literal,)+) => {$(
        #[test]
        #[should_panic(expected = $message)]
        fn $name() {
            check::<$flaw>(stringify!($name));
        }
    )+};
}

caught! {
    leaking_view: LEAKING_VIEW => "the board tells",
    leaking_event: LEAKING_EVENT => "an event tells",
    leaking_sentence: LEAKING_SENTENCE => "tells",
    leaking_moves: LEAKING_MOVES => "the listed moves tell",
    leaking_refusal: LEAKING_REFUSAL => "a refusal tells",
    peeking_bot: PEEKING_BOT => "a bot uses a secret",
    illegal_bot: ILLEGAL_BOT => "bot's choice is illegal",
    unlisted_move: UNLISTED_MOVE => "neither listed nor open",
    changing_refusal: REFUSAL_THAT_CHANGES => "is refused, but changes the game",
    wrong_places: WRONG_PLACES => "the places are wrong",
    asked_though_out: ASKED_THOUGH_OUT => "is out, but is asked",
    unexplained_score: UNEXPLAINED_SCORE => "a point has no event",
    identical_twins: IDENTICAL_TWINS => "no seat's twin ever differed",
}

#[test]
#[should_panic(expected = "the public board tells")]
fn a_leaking_public_board_is_caught_with_no_checks_written() {
    parlour_harness::check_game::<Bits<LEAKING_PUBLIC_BOARD>>("leaking_public_board");
}
