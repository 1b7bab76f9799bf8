//! A game as clients see it.

use jiff::Timestamp;
use parlour_domain::tournament::{Points, Score, TournamentId};
use parlour_domain::{
    self as domain, Board, DiceSource, EndReason, Entry, Fairness, GameId, Kind, Name, NotCounted, Outcomes,
    Places, Roll, State, Status,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::seat::{Clock, Proposal, Seat, Turn, turns};

// These differ by kind. The OpenAPI document gives each kind's own in their place.
#[derive(Serialize, ToSchema)]
pub struct Options(pub Value);
#[derive(Deserialize, ToSchema)]
pub struct OptionsInput(pub Value);
#[derive(Deserialize, ToSchema)]
pub struct Position(pub Value);
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Move(pub Value);
#[derive(Serialize, ToSchema)]
pub struct Event(Value);

#[derive(Serialize, ToSchema)]
pub struct Outcome {
    pub places: Places,
    pub outcomes: Outcomes,
    pub reason: EndReason,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    id: GameId,
    kind: Kind,
    status: Status,
    options: Options,
    dice: DiceSource,
    rated: bool,
    #[schema(required)]
    turn_seconds: Option<u32>,
    /// A total for each seat, in place of `turnSeconds`.
    #[schema(required)]
    clock: Option<Clock>,
    /// Whether the server claims against a late player by itself.
    auto_claim: bool,
    custom_position: bool,
    /// The tournament that the game is part of.
    #[schema(required)]
    tournament: Option<TournamentId>,
    creator: Name,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    seats: Vec<Seat>,
    #[schema(required)]
    result: Option<Outcome>,
    /// Only if a tournament's organiser has changed its points after its end. `result` stays as it was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<f64>>)]
    corrected: Option<[Points; 2]>,
    /// Why a finished game is not in the standings. Only games that were created on a public site say.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    not_counted: Option<NotCounted>,
    /// Only if its rules have changed and cannot read it, and then it says so. Any of its players may cancel it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    unreadable: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    #[serde(flatten)]
    summary: GameSummary,
    /// Starts at 1, and grows by 1 with each change.
    version: u32,
    #[schema(value_type = String, format = DateTime)]
    updated_at: Timestamp,
    /// Null until the game starts, and if it is unreadable.
    #[schema(required)]
    board: Option<Board>,
    /// In a kind with secrets, the seat whose view this is, or null for the public view.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<domain::Seat>)]
    viewer: Option<Option<domain::Seat>>,
    /// The first of `turns` that is the caller's, or else the first. Null unless the game is playing.
    #[schema(required)]
    turn: Option<Turn>,
    /// Every seat that is asked.
    turns: Vec<Turn>,
    /// What happened in this version, the bots' replies included.
    events: Vec<Event>,
    #[schema(required)]
    last_roll: Option<Roll>,
    /// Only where the dice are verifiable.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    fairness: Option<Fairness>,
    /// The draw or takeback that waits for answers.
    #[schema(required)]
    proposal: Option<Proposal>,
    /// The players who have made a proposal and not played since.
    must_play_before_proposing: Vec<Name>,
    /// Whether a move has been taken back. The game then does not count.
    taken_back: bool,
    #[schema(required)]
    rematch: Option<GameId>,
    /// The game that this one repeats. Only its players can sit here.
    #[schema(required)]
    rematch_of: Option<GameId>,
}

impl From<&domain::Game> for GameSummary {
    fn from(game: &domain::Game) -> Self {
        let game = &*game.shown();
        let explains = game.terms.counts_strictly() && game.status() == Status::Finished;
        Self {
            id: game.id.clone(),
            kind: game.kind(),
            status: game.status(),
            options: Options(game.terms.options.to_json()),
            dice: game.terms.dice,
            rated: game.terms.rated,
            turn_seconds: game.terms.turn_seconds,
            clock: Clock::of(game),
            auto_claim: game.terms.auto_claim,
            custom_position: game.terms.position.is_some(),
            tournament: game.terms.tournament.clone(),
            creator: game.creator.clone(),
            created_at: game.created_at,
            seats: domain::Seat::zip(&game.seats)
                .map(|(seat, it)| Seat::new(game, seat, it.clone()))
                .collect(),
            result: game.outcome().map(|it| Outcome {
                places: it.places.clone(),
                outcomes: it.outcomes(),
                reason: it.reason,
            }),
            unreadable: game.unreadable().map(Into::into),
            corrected: game.corrected.map(Score::points),
            not_counted: if explains { game.why_not_counted() } else { None },
        }
    }
}

/// The public view.
impl From<Entry> for Game {
    fn from(entry: Entry) -> Self {
        Self::seen_from(&entry, None)
    }
}

impl Game {
    /// The view of the caller's seat, or the public one if they have none.
    pub(crate) fn seen_by(entry: &Entry, caller: &Name) -> Self {
        // A new game's id is in no path from which the log could take it.
        super::note_game(&entry.game.id);
        let viewer = entry.game.viewer(Some(caller), None).ok().flatten();
        Self::seen_from(entry, viewer)
    }

    pub(crate) fn seen_from(entry: &Entry, viewer: Option<domain::Seat>) -> Self {
        let entry = entry.shown();
        let (game, state) = (&entry.game, entry.game.state.as_ref());
        let turns = state.map(|state| turns(game, state, viewer)).unwrap_or_default();
        Self {
            summary: GameSummary::from(game),
            version: game.version,
            updated_at: game.updated_at,
            board: state.map(|state| state.board_for(viewer)),
            viewer: game.kind().facts().has_secrets.then_some(viewer),
            turn: turns.iter().find(|turn| Some(turn.seat) == viewer).or(turns.first()).cloned(),
            turns,
            events: events(&entry.events_for(viewer), state, &game.names()),
            last_roll: game.last_roll.clone(),
            fairness: game.fairness(),
            proposal: Proposal::of(game),
            must_play_before_proposing: game.players_in(&game.proposers),
            taken_back: game.taken_back_to.is_some(),
            rematch: game.rematch.clone(),
            rematch_of: game.rematch_of.as_ref().map(|old| old.game.clone()),
        }
    }
}

pub fn events(events: &[domain::Event], state: Option<&State>, names: &[Name]) -> Vec<Event> {
    events.iter().map(|event| Event(event.to_json(state, names))).collect()
}
