//! A tournament as clients see it.

use axum::Json;
use jiff::Timestamp;
use parlour_domain::tournament::{self as domain, Place, Points, Status, System, TournamentId, Withdrawal};
use parlour_domain::{DiceSource, GameId, Kind, Name, TotalClock};
use serde::Serialize;
use utoipa::ToSchema;

use crate::wire::Options;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TournamentSummary {
    id: TournamentId,
    name: String,
    kind: Kind,
    system: System,
    status: Status,
    organiser: Name,
    /// 0 before the start.
    round: usize,
    /// Before the start, as it would be with the players so far. A Swiss ends early if its field is too small.
    rounds: usize,
    /// Withdrawn ones too.
    players: usize,
    capacity: usize,
    /// Whether a newcomer may join now.
    takes_entries: bool,
    options: Options,
    dice: DiceSource,
    #[schema(required)]
    turn_seconds: Option<u32>,
    #[schema(required)]
    clock: Option<TotalClock>,
    rated: bool,
    public: bool,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    starts_at: Option<Timestamp>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tournament {
    #[serde(flatten)]
    summary: TournamentSummary,
    /// Only during a break, in which those who have missed a start can come back. It ends early if they all do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<String>, format = DateTime)]
    next_round_at: Option<Timestamp>,
    /// The best first, and those who were removed last.
    standings: Vec<TournamentStanding>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TournamentStanding {
    /// Equal for equal points and tie-breaks: 1, 1, 3.
    rank: usize,
    name: Name,
    #[schema(value_type = f64)]
    points: Points,
    /// Sonneborn-Berger.
    #[schema(value_type = f64)]
    tie_break: Points,
    withdrawn: bool,
    /// Only if `withdrawn`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    withdrawn_because: Option<Withdrawal>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Pairing {
    round: usize,
    /// The first starts. The second is null for a bye.
    #[schema(value_type = Vec<Option<String>>)]
    players: [Option<Name>; 2],
    /// Null for a bye, and if a player was withdrawn when the round began.
    #[schema(required)]
    game_id: Option<GameId>,
    /// Null while the game runs.
    #[schema(required, value_type = Option<Vec<f64>>)]
    points: Option<[Points; 2]>,
    /// Whether the organiser set the points.
    by_hand: bool,
    /// Whether its game has ended, and both turned up for it.
    played: bool,
    /// Only if false: a player withdrew from a round robin before playing half, so it adds nothing to the other's points.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    counts: Option<bool>,
}

impl From<&domain::Tournament> for TournamentSummary {
    fn from(tournament: &domain::Tournament) -> Self {
        let terms = &tournament.terms;
        Self {
            id: tournament.id.clone(),
            name: tournament.name.clone(),
            kind: terms.options.kind(),
            system: tournament.system,
            status: tournament.status,
            organiser: tournament.shown(&tournament.organiser),
            round: tournament.round(),
            rounds: tournament.round_count(),
            players: tournament.entrants().len(),
            capacity: tournament.system.capacity(),
            takes_entries: tournament.takes_entries(),
            options: Options(terms.options.to_json()),
            dice: terms.dice,
            turn_seconds: terms.turn_seconds,
            clock: terms.clock,
            rated: terms.rated,
            public: tournament.public,
            starts_at: tournament.starts_at,
            created_at: tournament.created_at,
        }
    }
}

impl Tournament {
    pub fn json(tournament: &domain::Tournament) -> Json<Self> {
        let standing = |Place { rank, entrant, points, tie_break }: Place| {
            let entrant = &tournament.entrants()[entrant];
            TournamentStanding {
                rank,
                name: tournament.shown(&entrant.name),
                points,
                tie_break,
                withdrawn: entrant.withdrawn.is_some(),
                withdrawn_because: entrant.withdrawn_because(),
            }
        };
        let standings = tournament.standings().into_iter().map(standing).collect();
        Json(Self { summary: tournament.into(), next_round_at: tournament.next_round_at(), standings })
    }
}

impl Pairing {
    pub fn new(tournament: &domain::Tournament, round: usize, pairing: domain::Pairing) -> Self {
        let name = |entrant: usize| tournament.shown(&tournament.entrants()[entrant].name);
        Self {
            round,
            players: [Some(name(pairing.first)), pairing.second.map(name)],
            points: pairing.points(),
            by_hand: pairing.by_hand,
            played: pairing.was_played(),
            counts: (!tournament.counts(&pairing)).then_some(false),
            game_id: pairing.game,
        }
    }
}
