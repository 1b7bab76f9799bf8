//! What a kind of game is made of.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    BadSetup, Chance, Die, Face, Faces, Illegal, Name, Part, Places, Seat, SeatOutcome, json, sentence,
};

/// One kind of game. `Self` is its state, and is stored through its serde derive.
///
/// A simple game needs only the first group of methods. Each later group adds one thing that a game can do.
/// The other examples in this crate play this game:
///
#[doc = concat!("```\n", include_str!("../tests/doc/countdown.rs"), "```")]
pub trait Rules: Clone + Debug + PartialEq + Serialize + DeserializeOwned {
    const FACTS: Facts;

    /// The `minimum` and `maximum` in its schema are enforced.
    type Options: Default + Serialize + DeserializeOwned + ToSchema + Send + Sync;
    /// Where a game starts. The default is the opening.
    type Position: Default + Serialize + DeserializeOwned + ToSchema;
    type Move: Clone + Serialize + DeserializeOwned + ToSchema;
    type Event: Serialize + DeserializeOwned + ToSchema;
    /// What a viewer may see of the state.
    type Board: Serialize + ToSchema;
    /// What a client needs to draw an empty board.
    type Layout: Default + Serialize + ToSchema;

    fn start(
        seats: usize,
        options: &Self::Options,
        from: Self::Position,
        chance: &mut Chance,
    ) -> Result<Self, BadSetup>;

    /// Who is asked to act: the first of them, if there are several. `None` once the game is over.
    fn turn(&self) -> Option<Turn>;

    /// Called only when the turn allows a roll, with as many dice as the facts say.
    fn roll(&mut self, _dice: &[Die], _emit: Emit<Self::Event>) {}

    /// Asked only while the game is on.
    fn moves(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Called only while the game is on. An error leaves the state as it was.
    fn play(&mut self, _move: Self::Move, _emit: Emit<Self::Event>) -> Result<(), Illegal> {
        Err(NoMove::RULE)
    }

    /// Asked in mid-game too, when somebody resigns. Partners share the best of their places.
    fn places(&self) -> Places;

    /// What everybody may see.
    fn board(&self) -> Self::Board;

    /// The sentence for an event of `who`'s. `self` is some later state of the same game.
    /// The default spells out the event's fields, as in "Ada: drop, column 3".
    fn describe(&self, event: &Self::Event, who: &Name, _names: &[Name]) -> String {
        sentence::spelling_out(&json::to_value(event), who)
    }

    // Who has won.

    /// Asked once the game is over, where the places do not tell, as when all lose together.
    fn outcome(&self, _seat: Seat) -> Option<SeatOutcome> {
        None
    }

    // Rules that have changed, which also need a higher `version` in the facts.

    /// Changes the JSON that version `from` stored into what the version after it reads.
    fn upgrade(_from: u32, _part: Part, _json: &mut Value) {}

    // Several seats at once. `moves_of` and `play_as` then take the place of `moves` and `play`.

    /// Every seat that is asked, each once.
    fn turns(&self) -> Vec<Turn> {
        self.turn().into_iter().collect()
    }

    /// Asked only for a seat in [`turns`](Self::turns).
    fn moves_of(&self, _seat: Seat) -> Vec<Self::Move> {
        self.moves()
    }

    /// Called only for a seat in [`turns`](Self::turns). An error leaves the state as it was.
    fn play_as(&mut self, _seat: Seat, chosen: Self::Move, emit: Emit<Self::Event>) -> Result<(), Illegal> {
        self.play(chosen, emit)
    }

    /// Numbers what several seats are being asked, so that a late answer is never taken for one to the next question.
    /// Without it, a question lasts as long as each answer takes just its own seat out of the turns.
    fn question(&self) -> Option<u32> {
        None
    }

    // Moves with lists or free numbers.

    /// The types of move that take more values than are listed, such as `bid`. Whenever a seat cannot roll, at
    /// least one move must still be listed for it.
    fn open_moves(&self, _seat: Seat) -> Vec<&'static str> {
        Vec::new()
    }

    // Secrets, which also need `has_secrets` in the facts.

    /// The board with `seat`'s own secrets on it.
    fn board_for(&self, _seat: Seat) -> Self::Board {
        self.board()
    }

    /// What `viewer` is told of an event of `owner`'s. A viewer of `None` is the public.
    fn event_for(_event: &Self::Event, _owner: Seat, _viewer: Option<Seat>) -> Seen<Self::Event> {
        Seen::Whole
    }

    /// Whether the history shows this move to everybody, and not only to the seat that made it.
    fn is_public(_move: &Self::Move) -> bool {
        !Self::FACTS.has_secrets
    }

    /// Whether a position tells its author something that the board hides.
    fn is_secret(_position: &Self::Position) -> bool {
        false
    }

    // Other dice.

    /// How many dice `seat`'s next roll has, from 1 to the facts' `dice`.
    fn dice_count(&self, _seat: Seat) -> usize {
        Self::FACTS.dice
    }

    /// Takes the place of `roll` for dice with other faces, or when several seats may roll.
    fn roll_as(&mut self, _seat: Seat, faces: &[Face], emit: Emit<Self::Event>) {
        self.roll(&Die::showing(faces), emit);
    }

    // Chance in mid-game.

    /// Called after every roll and move, to shuffle or deal if that is due.
    fn draw_on_chance(&mut self, _chance: &mut Chance, _emit: Emit<Self::Event>) {}

    // Seats that drop out.

    /// A seat that is out is never asked again, and its player is free of the game.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    // Simulations.

    /// Which of the facts' `landings` a roll has left `seat` on.
    fn landing(&self, _seat: Seat) -> Option<usize> {
        None
    }
}

/// Where a game reports what happens, and to which seat.
pub type Emit<'a, E> = &'a mut dyn FnMut(Seat, E);

/// What a viewer is told of an event.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let card_for = |owner, viewer| if viewer == Some(owner) { Seen::Whole } else { Seen::Instead("a card") };
/// assert_eq!(card_for(Seat::FIRST, None), Seen::Instead("a card"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Seen<E> {
    Whole,
    /// The event without its secret.
    Instead(E),
    Nothing,
}

/// A kind's constants.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// const FACTS: Facts = Facts { max_seats: 4, dice: 2, ..Facts::titled("Ludo") };
/// assert_eq!((FACTS.min_seats, FACTS.has_takebacks()), (2, false));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub title: &'static str,
    /// The name of the kind that this one is a variant of.
    pub family: Option<&'static str>,
    pub min_seats: usize,
    pub max_seats: usize,
    /// Seat `i` is in team `i % teams`. So with 1 all play together, and with 0 each seat plays for itself.
    pub teams: usize,
    /// How many a roll has, or the most that it can have.
    pub dice: usize,
    pub faces: Faces,
    pub has_moves: bool,
    /// Whether a seat can know something that another does not. A shuffled deck that nobody sees is no secret.
    pub has_secrets: bool,
    /// Whether cards are drawn from a shuffled deck.
    pub has_decks: bool,
    /// Whether seats are shuffled unless the creator says otherwise.
    pub random_order: bool,
    /// How many landing places a simulation counts.
    pub landings: usize,
    /// It is stored with each game. Raise it when a stored shape changes, and write [`Rules::upgrade`].
    pub version: u32,
}

impl Facts {
    /// A game for two in the given order, with no dice, moves or secrets until it says so.
    pub const fn titled(title: &'static str) -> Self {
        Self {
            title,
            family: None,
            min_seats: 2,
            max_seats: 2,
            teams: 0,
            dice: 0,
            faces: Faces::ONE_TO_SIX,
            has_moves: false,
            has_secrets: false,
            has_decks: false,
            random_order: false,
            landings: 0,
            version: 1,
        }
    }

    /// With secrets or decks, a player would come back to the old board knowing more than they did.
    pub const fn has_takebacks(&self) -> bool {
        self.has_moves && !self.has_secrets && !self.has_decks
    }
}

/// A seat that is asked to roll or move.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let buyer = Turn::to_move(Seat::FIRST);
/// let answering_an_offer = Turn { seat: Seat::FIRST.next(2), ..buyer };
/// assert_eq!(answering_an_offer.owner, buyer.seat);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who acts now.
    pub seat: Seat,
    /// Whose turn it is. It differs from `seat` while another seat answers an offer.
    pub owner: Seat,
    pub can_roll: bool,
}

impl Turn {
    pub fn to_roll(seat: Seat) -> Self {
        Self { seat, owner: seat, can_roll: true }
    }

    pub fn to_move(seat: Seat) -> Self {
        Self { seat, owner: seat, can_roll: false }
    }
}

/// The move of a game that has only rolls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub enum NoMove {}

impl NoMove {
    pub const RULE: Illegal = Illegal("This game has no moves, only rolls");
}

/// This game has no options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}

/// This game always starts from its opening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoPosition {}

/// This game's board needs nothing to be drawn but itself.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct NoLayout {}

/// The event of a game that tells none of its own.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub enum NoEvent {}
