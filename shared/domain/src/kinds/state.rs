//! A state of any kind: looking at it, and playing on with the events that all kinds share.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::Kind;
use super::any_state::AnyState;
use crate::bots::{BotBudget, BotStep};
use crate::{
    Chance, CommonEvent, Event, Face, Illegal, Level, Outcomes, OwnEvent, Places, Refusal, Seat, Turn,
    ValuedMoves,
};

const OVER: Illegal = Illegal("The game is over");

/// The board of any kind of game, as clients get it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Board(pub Value);

/// A position in a game of any kind, with all its secrets.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let (mut state, mut events) = (opening(), Vec::new());
/// let listed = state.moves_of(Seat::FIRST);
/// state.play_as(Seat::FIRST, &listed[1], &mut chance(), &mut events).unwrap();
///
/// assert_eq!(state.board().0["left"], 3);
/// assert_eq!(state.downcast_ref::<Countdown>().unwrap().left, 3);
/// ```
#[derive(Debug)]
pub struct State {
    pub(super) kind: Kind,
    pub(crate) rules: Box<dyn AnyState>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { kind: self.kind, rules: self.rules.boxed() }
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.rules.equals(&*other.rules)
    }
}

impl State {
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The game's own type, if it is an `R`.
    pub fn downcast_ref<R: 'static>(&self) -> Option<&R> {
        self.rules.downcast_ref()
    }

    /// Every seat that is asked. Empty once the game is over.
    pub fn turns(&self) -> Vec<Turn> {
        let _blame = self.kind.blame_for_panics();
        self.rules.turns()
    }

    /// The first of the turns.
    pub fn turn(&self) -> Option<Turn> {
        self.turns().first().copied()
    }

    pub fn turn_of(&self, seat: Seat) -> Option<Turn> {
        self.turns().into_iter().find(|turn| turn.seat == seat)
    }

    pub fn moves_of(&self, seat: Seat) -> Vec<Value> {
        let _blame = self.kind.blame_for_panics();
        self.turn_of(seat).map(|_| self.rules.moves_of(seat)).unwrap_or_default()
    }

    pub fn open_moves(&self, seat: Seat) -> Vec<&'static str> {
        self.turn_of(seat).map(|_| self.rules.open_moves(seat)).unwrap_or_default()
    }

    pub fn dice_count(&self, seat: Seat) -> usize {
        self.rules.dice_count(seat)
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.rules.is_out(seat)
    }

    pub fn places(&self) -> Places {
        let _blame = self.kind.blame_for_panics();
        self.rules.places()
    }

    /// As the game stands.
    pub fn outcomes(&self) -> Outcomes {
        let is_over = self.turn().is_none();
        Outcomes::judged(&self.places(), &self.kind.facts(), is_over, |seat| self.rules.outcome(seat))
    }

    pub fn board(&self) -> Board {
        self.board_for(None)
    }

    /// A viewer of `None` is the public.
    pub fn board_for(&self, viewer: Option<Seat>) -> Board {
        let _blame = self.kind.blame_for_panics();
        Board(self.rules.board_for(viewer))
    }

    /// Whether seats other than the one that made this move may see it.
    pub fn is_public(&self, chosen: &Value) -> bool {
        self.kind().rules.is_public(chosen)
    }

    /// What a bot would do. `None` is a roll.
    pub fn suggest_for(&self, seat: Seat, level: Level, chance: &mut Chance) -> Option<Value> {
        self.rules.choose(level, self.turn_of(seat)?, chance)
    }

    /// A copy with everything that `seat` cannot know drawn afresh, if anything is hidden from it.
    pub fn disguised_for(&self, seat: Seat, chance: &mut Chance) -> Option<Self> {
        Some(Self { kind: self.kind, rules: self.rules.disguised_for(seat, chance)? })
    }

    pub fn disguised_for_public(&self, chance: &mut Chance) -> Option<Self> {
        Some(Self { kind: self.kind, rules: self.rules.disguised_for_public(chance)? })
    }

    /// `None` if the kind has no search for it.
    pub fn value_moves(&self, must_stop: &dyn Fn() -> bool) -> Option<ValuedMoves> {
        self.rules.value_moves(must_stop)
    }

    pub fn opening_events(&self) -> impl Iterator<Item = Event> + use<> {
        [CommonEvent::Started { board: self.board() }.by_nobody()].into_iter().chain(self.turn_started())
    }

    pub(crate) fn check_roll(&self, seat: Seat) -> Result<Turn, Illegal> {
        let turn = self.check_asked(seat)?;
        Illegal::unless(self.kind().facts().dice > 0, "This game has no dice, only moves")?;
        Illegal::unless(turn.can_roll, "A move is due, not a roll")?;
        Ok(turn)
    }

    pub fn roll_as(
        &mut self,
        seat: Seat,
        faces: &[Face],
        chance: &mut Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check_roll(seat)?;
        let (kind, needed, before) = (self.kind(), self.dice_count(seat), self.turn());
        kind.facts().faces.check(faces)?;
        if faces.len() != needed {
            return Err(Refusal::invalid("dice", format!("this game rolls {needed}, not {}", faces.len())));
        }
        events.push(CommonEvent::Rolled { dice: faces.into() }.by(seat));
        let _blame = self.kind.blame_for_panics();
        self.rules.roll_as(seat, faces, chance, &mut recorder(kind, events));
        self.announce_turn_after(before, events);
        Ok(())
    }

    pub fn play_as(
        &mut self,
        seat: Seat,
        sent: &Value,
        chance: &mut Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check_asked(seat)?;
        let (kind, before, mut happened) = (self.kind(), self.turn(), Vec::new());
        let _blame = self.kind.blame_for_panics();
        self.rules.play_as(seat, sent, chance, &mut recorder(kind, &mut happened))?;
        events.append(&mut happened);
        self.announce_turn_after(before, events);
        Ok(())
    }

    pub(crate) fn play_bot(
        &mut self,
        bot: (Level, Turn),
        budget: &mut BotBudget,
        chance: &mut Chance,
        events: &mut Vec<Event>,
    ) -> BotStep<Value> {
        let (kind, before) = (self.kind(), self.turn());
        let _blame = self.kind.blame_for_panics();
        let step = self.rules.play_bot(bot, budget, chance, &mut recorder(kind, events));
        self.announce_turn_after(before, events);
        step
    }

    fn check_asked(&self, seat: Seat) -> Result<Turn, Illegal> {
        self.turn().ok_or(OVER)?;
        self.turn_of(seat).ok_or(Illegal("That seat is not asked to act"))
    }

    /// A question to several seats is nobody's turn.
    pub(crate) fn turn_started(&self) -> Option<Event> {
        let [turn] = self.turns()[..] else { return None };
        Some(CommonEvent::TurnStarted.by(turn.owner))
    }

    fn announce_turn_after(&self, before: Option<Turn>, events: &mut Vec<Event>) {
        if self.turn().map(|turn| turn.owner) != before.map(|turn| turn.owner) {
            events.extend(self.turn_started());
        }
    }
}

fn recorder(kind: Kind, events: &mut Vec<Event>) -> impl FnMut(Seat, Value) {
    move |seat, json| events.push(Event::Own(seat, OwnEvent { kind, json }))
}
