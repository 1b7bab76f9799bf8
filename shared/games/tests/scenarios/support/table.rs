use std::ops::Deref;

use jiff::Timestamp;
use parlour_domain::{
    Chance, Command, DiceSource, Die, Draft, Entry, GameId, Name, Order, Progress, Refusal, Seat,
    SeatRequest, Setup,
};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde_json::{Value, json};

use super::view::view;
use super::{Json, Message, Refused, kind_named};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

/// A game in memory. It reads as its newest version, seen by whoever acted last.
///
/// Unless a scenario says otherwise, the host holds every seat and sends the dice.
pub struct Table {
    entry: Entry,
    view: Value,
    chance: Chance,
}

/// What a scenario's `setup` may say.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Terms {
    options: Option<Value>,
    position: Option<Value>,
    /// Null for the kind's usual order.
    order: Option<Order>,
    dice: DiceSource,
    /// Decides the shuffles, the bots' choices and any dice that are not sent.
    seed: u64,
}

impl Table {
    #[track_caller]
    pub fn new(kind: &str, seats: usize, setup: Value) -> Self {
        Self::try_new(kind, seats, setup).unwrap()
    }

    /// Two seats, from a position.
    #[track_caller]
    pub fn at(kind: &str, position: Value) -> Self {
        Self::new(kind, 2, json!({"position": position}))
    }

    pub fn try_new(kind: &str, seats: usize, setup: Value) -> Result<Self, Refusal> {
        Self::try_seating(kind, vec![SeatRequest::of(&host()); seats], setup)
    }

    pub fn try_seating(kind: &str, seats: Vec<SeatRequest>, setup: Value) -> Result<Self, Refusal> {
        let defaults = json!({"order": "given", "dice": "manual", "seed": 0});
        let Terms { options, position, order, dice, seed } =
            serde_json::from_value(defaults.with(setup)).unwrap();
        let setup =
            Setup { seats: Some(seats), options, position, order, dice, ..Setup::new(kind_named(kind)) };
        let id = GameId::parse("k3J9xQ2mVb7LwT0aZc5RfA").unwrap();
        let mut chance = Chance::seed_from_u64(seed);
        let draft = setup.create(id, &host(), NOW, fork(&mut chance))?;
        Self::finish(draft, chance)
    }

    /// The table at the next version. This one stays as it is, so a refusal can change nothing.
    pub fn try_as(&self, by: &Name, command: Command) -> Result<Self, Refusal> {
        let mut chance = self.chance.clone();
        let draft = self.entry.game.apply(by, None, &command, NOW, fork(&mut chance))?;
        Self::finish(draft.expect("the command has been carried out before"), chance)
    }

    fn finish(mut draft: Draft, mut chance: Chance) -> Result<Self, Refusal> {
        while let Progress::NeedsDice(count) = draft.advance()? {
            let dice: Vec<_> = (0..count).map(|_| Die::random(&mut chance)).collect();
            draft.roll(&dice)?;
        }
        // A server stores every version, so a rule must not rely on what a state leaves out of its JSON.
        let stored = serde_json::to_string(&draft.into_entry()).unwrap();
        let entry: Entry = serde_json::from_str(&stored).unwrap();
        let viewer = entry.game.viewer(Some(&entry.by), None)?;
        Ok(Self { view: view(&entry, viewer), entry, chance })
    }

    pub fn try_roll(&self, dice: &[u8]) -> Result<Self, Refusal> {
        self.try_as(&host(), rolling(dice))
    }

    pub fn try_play(&self, chosen: Value) -> Result<Self, Refusal> {
        self.try_as(&host(), Command::Move(chosen))
    }

    #[track_caller]
    pub fn roll<const N: usize>(&mut self, dice: [u8; N]) -> &mut Self {
        *self = self.try_roll(&dice).unwrap();
        self
    }

    #[track_caller]
    pub fn play(&mut self, chosen: Value) -> &mut Self {
        *self = self.try_play(chosen).unwrap();
        self
    }

    /// Rolls, or else makes a listed move, in a game with server dice.
    #[track_caller]
    pub fn step(&mut self) {
        let command = if self.view["turn"]["canRoll"] == true {
            Command::Roll { dice: None }
        } else {
            // Ending a turn comes first, or mortgaging and redeeming could go on for ever.
            let moves = self.moves().list();
            Command::Move(moves.iter().find(|legal| legal["type"] == "endTurn").unwrap_or(&moves[0]).clone())
        };
        *self = self.try_as(&host(), command).unwrap();
    }

    /// Asserts that the move is not listed, and is refused.
    #[track_caller]
    pub fn refuses(&self, chosen: Value) -> Message {
        assert!(!self.moves().list().contains(&chosen), "{chosen} is listed as legal");
        self.try_play(chosen).illegal()
    }

    #[track_caller]
    pub fn refuses_roll<const N: usize>(&self, dice: [u8; N]) -> Message {
        assert_eq!(self.view["turn"]["canRoll"], false);
        self.try_roll(&dice).illegal()
    }

    pub fn moves(&self) -> &Value {
        &self.view["turn"]["moves"]
    }

    #[track_caller]
    pub fn assert_to_roll(&self, seat: usize) {
        self.view["turn"].has(json!({"seat": seat, "canRoll": true}));
    }

    #[track_caller]
    pub fn seen_from(&self, seat: usize) -> Value {
        let seat = Seat::all(self.entry.game.seats.len()).nth(seat).unwrap();
        view(&self.entry, Some(seat))
    }
}

impl Deref for Table {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.view
    }
}

/// Who creates every table.
pub fn host() -> Name {
    name("Host")
}

pub fn name(text: &str) -> Name {
    Name::parse("name", text).unwrap()
}

pub fn rolling(dice: &[u8]) -> Command {
    Command::Roll { dice: Some(dice.to_vec()) }
}

fn fork(chance: &mut Chance) -> Chance {
    Chance::seed_from_u64(chance.random())
}
