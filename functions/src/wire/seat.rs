//! A game's seats as clients see them: who sits there, who is asked, their clocks and their proposals.

use jiff::Timestamp;
use parlour_domain::{self as domain, Departure, Game, Level, Name, Occupant, ProposalType, State};
use serde::Serialize;
use utoipa::ToSchema;

use super::Move;

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Seat {
    #[serde(rename_all = "camelCase")]
    Player {
        name: Name,
        player: Name,
        /// Only if the player's account is a program's.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        program: bool,
        left: bool,
        /// Only if `left`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        left_because: Option<LeftBecause>,
        /// Only while the server takes the seat's forced steps.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        auto: bool,
        /// Only if the rules have put the seat out. Its player is then free of the game.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        out: bool,
        /// Only in a kind with teams.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        team: Option<usize>,
    },
    Bot {
        name: Name,
        level: Level,
        /// Only if the rules have put the seat out.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        out: bool,
        /// Only in a kind with teams.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        team: Option<usize>,
    },
    Invited {
        name: Name,
        player: Name,
        /// Only if the player's account is a program's.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        program: bool,
        /// Only in a kind with teams.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        team: Option<usize>,
    },
    Open {
        /// Only in a kind with teams.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        team: Option<usize>,
    },
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum LeftBecause {
    Resigned,
    Timeout,
}

impl From<Departure> for LeftBecause {
    fn from(departure: Departure) -> Self {
        if departure.resigned { Self::Resigned } else { Self::Timeout }
    }
}

impl Seat {
    pub fn new(game: &domain::Game, seat: domain::Seat, occupant: Occupant) -> Self {
        let (out, team) = (game.out.contains(&seat), game.kind().facts().team_of(seat));
        let auto = occupant.is_auto();
        match occupant {
            Occupant::Player { name, player, left, .. } => Self::Player {
                program: game.is_program(&player),
                name,
                player,
                left: left.is_some(),
                left_because: left.map(Into::into),
                auto,
                out,
                team,
            },
            Occupant::Bot { name, level } => Self::Bot { name, level, out, team },
            Occupant::Invited { name, player } => {
                Self::Invited { program: game.is_program(&player), name, player, team }
            }
            Occupant::Open => Self::Open { team },
        }
    }
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub seat: domain::Seat,
    can_roll: bool,
    /// The legal moves, each ready to send back. In a kind with secrets, only the viewer's own are listed.
    moves: Vec<Move>,
    /// The types of move that take more values than are listed.
    open_moves: Vec<&'static str>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    deadline: Option<Timestamp>,
}

pub fn turns(game: &domain::Game, state: &State, viewer: Option<domain::Seat>) -> Vec<Turn> {
    let shown = |domain::Turn { seat, can_roll, .. }| {
        let (mut moves, mut open_moves) = (Vec::new(), Vec::new());
        if viewer == Some(seat) || !game.kind().facts().has_secrets {
            (moves, open_moves) =
                (state.moves_of(seat).into_iter().map(Move).collect(), state.open_moves(seat));
        }
        Turn { seat, can_roll, moves, open_moves, deadline: game.deadline_of(seat) }
    };
    game.turns().into_iter().map(shown).collect()
}

#[derive(Serialize, ToSchema)]
pub(super) struct Clock {
    seconds: u32,
    increment: u32,
    /// Each seat's milliseconds at the game's `updatedAt`. A seat that is asked runs down to its turn's `deadline`.
    left: Vec<u64>,
}

impl Clock {
    pub(super) fn of(game: &Game) -> Option<Self> {
        let clock = game.terms.clock?;
        let left = game.time_left().into_iter().map(|left| u64::try_from(left.as_millis()).unwrap_or(0));
        Some(Self { seconds: clock.seconds, increment: clock.increment, left: left.collect() })
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Proposal {
    #[serde(rename = "type")]
    what: ProposalType,
    /// The player who made it.
    by: Name,
    /// The other players who have accepted it so far.
    accepted: Vec<Name>,
}

impl Proposal {
    pub(super) fn of(game: &Game) -> Option<Self> {
        let open = game.proposal.as_ref()?;
        let by = game.player_in(open.by)?.clone();
        Some(Self { what: open.what, by, accepted: game.players_in(&open.accepted) })
    }
}
