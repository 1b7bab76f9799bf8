//! A request for a game or a rematch, and how it becomes one.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Draft, Game, GameId, Occupant, Phase, Status, TotalClock};
use crate::tournament::TournamentId;
use crate::{Chance, CommonEvent, Kind, Level, Name, Options, Refusal};

pub(super) const TURN_SECONDS: RangeInclusive<u32> = 5..=14 * DAY;
pub(super) const DAY: u32 = 86_400;

/// What the creator chose. A rematch has the same terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub options: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Value>,
    pub order: Order,
    pub dice: DiceSource,
    pub rated: bool,
    pub turn_seconds: Option<u32>,
    /// In place of `turn_seconds`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TotalClock>,
    /// Whether the server claims against a late player by itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub auto_claim: bool,
    pub public: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// Whether the game can count. It is settled at creation, so that a later change of defaults does not affect it.
    pub(super) standard: bool,
    /// Whether it was created on a public site, where fewer games count. A rematch does not inherit it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) strict_counting: bool,
    /// Whether matchmaking made it. A rematch does not inherit it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) matched: bool,
}

/// Whether seats keep their order when the game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Given,
    Random,
}

/// With `manual`, players send their own dice. Bots always get the server's.
/// With `verifiable`, the server derives them from a seed that it reveals when the game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum DiceSource {
    #[default]
    Server,
    Manual,
    Verifiable,
}

impl Terms {
    pub(super) fn needed_to_be_standard(&self) -> Option<&'static str> {
        match self {
            Self { dice: DiceSource::Manual, .. } => Some("server dice"),
            Self { position: Some(_), .. } => Some("no position"),
            Self { options, .. } if *options != options.kind().default_options() => Some("default options"),
            _ => None,
        }
    }
}

/// A request for a game. `None` takes the default.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let seats = vec![SeatRequest::of(&name("Ada")), SeatRequest::Open];
/// let clock = TotalClock { seconds: 300, increment: 5 };
/// let setup = Setup { seats: Some(seats), clock: Some(clock), ..Setup::new(countdown()) };
///
/// let game = setup.create(game_id(), &name("Ada"), NOW, chance()).unwrap().into_entry().game;
/// assert_eq!((game.status(), game.terms.clock), (Status::Waiting, Some(clock)));
/// ```
#[derive(Clone, Debug)]
pub struct Setup {
    pub kind: Kind,
    pub seats: Option<Vec<SeatRequest>>,
    pub order: Option<Order>,
    pub options: Option<Value>,
    pub position: Option<Value>,
    pub dice: DiceSource,
    pub rated: bool,
    pub turn_seconds: Option<u32>,
    pub clock: Option<TotalClock>,
    pub untimed: bool,
    pub auto_claim: bool,
    pub public: bool,
}

#[derive(Clone, Debug)]
pub enum SeatRequest {
    Player { player: Name, label: Option<Name> },
    Bot(Level),
    Open,
}

impl SeatRequest {
    pub fn of(player: &Name) -> Self {
        Self::Player { player: player.clone(), label: None }
    }
}

impl Setup {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            seats: None,
            order: None,
            options: None,
            position: None,
            dice: DiceSource::Server,
            rated: false,
            turn_seconds: None,
            clock: None,
            untimed: false,
            auto_claim: false,
            public: false,
        }
    }

    /// The game's first version.
    pub fn create(
        &self,
        id: GameId,
        creator: &Name,
        now: Timestamp,
        mut chance: Chance,
    ) -> Result<Draft, Refusal> {
        let mut usual = vec![SeatRequest::of(creator)];
        usual.resize(self.kind.facts().min_seats, SeatRequest::Bot(Level::Medium));
        let requests = self.seats.as_deref().unwrap_or(&usual);
        self.kind.check_seats(requests.len())?;
        let seats = occupants(requests, creator)?;
        let terms = self.terms(&seats)?;
        // A game that waits for players must not find out only later that it cannot start.
        terms.options.start(seats.len(), terms.position.as_ref(), &mut chance)?;
        Draft::create(Game::empty(id, creator, terms, seats, now), chance)
    }

    pub(super) fn terms(&self, seats: &[Occupant]) -> Result<Terms, Refusal> {
        let is_alone = !seats.iter().any(Occupant::is_missing);
        let is_shuffled = self.position.is_none() && (self.rated || self.kind.facts().random_order);
        let (position, is_secret) =
            self.position.as_ref().map(|given| self.kind.read_position(given)).transpose()?.unzip();
        let has_clock = self.turn_seconds.is_some() || self.clock.is_some();
        if self.untimed && (has_clock || self.rated) {
            return Err(Refusal::invalid("untimed", "cannot go with rated, turnSeconds or clock"));
        }
        let mut terms = Terms {
            options: self.kind.options(self.options.as_ref())?,
            position,
            order: self.order.unwrap_or(if is_shuffled { Order::Random } else { Order::Given }),
            dice: self.dice,
            rated: self.rated,
            turn_seconds: if is_alone || has_clock || self.untimed { self.turn_seconds } else { Some(DAY) },
            clock: self.clock,
            auto_claim: self.auto_claim,
            public: self.public,
            tournament: None,
            standard: false,
            strict_counting: false,
            matched: false,
        };
        terms.standard = terms.needed_to_be_standard().is_none();
        if let Some(seconds) = terms.turn_seconds {
            Refusal::within("turnSeconds", seconds, TURN_SECONDS)?;
        }
        if let Some(clock) = terms.clock {
            if terms.turn_seconds.is_some() {
                return Err(Refusal::invalid("clock", "give either this or turnSeconds"));
            }
            clock.check()?;
        }
        if terms.position.is_some() && terms.order == Order::Random {
            return Err(Refusal::invalid("order", "a game with a position needs the given order"));
        }
        if is_secret == Some(true) && !is_alone {
            return Err(Refusal::invalid("position", "only a game's sole player may stack its decks"));
        }
        if terms.rated
            && let Some(need) = needed_to_be_rated(&terms, seats)
        {
            return Err(Refusal::invalid("rated", format!("a rated game needs {need}")));
        }
        Ok(terms)
    }
}

impl Game {
    /// Version 0, which is never stored.
    pub(super) fn empty(
        id: GameId,
        creator: &Name,
        terms: Terms,
        seats: Vec<Occupant>,
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            version: 0,
            creator: creator.clone(),
            created_at: now,
            updated_at: now,
            terms,
            seed: None,
            seats,
            programs: Vec::new(),
            phase: Phase::Waiting,
            state: None,
            last_roll: None,
            out: Vec::new(),
            extra_time: Vec::new(),
            time_left: Vec::new(),
            answers: None,
            played: false,
            first_steps: Vec::new(),
            yet_to_play: Vec::new(),
            award: None,
            corrected: None,
            repeated: false,
            proposal: None,
            proposers: Vec::new(),
            latest_moves: Vec::new(),
            taken_back_to: None,
            rematch: None,
            rematch_of: None,
        }
    }

    /// The first version of a game in which both players are seated unasked, with no clock. The first is its creator.
    pub fn between(
        id: GameId,
        players: [Name; 2],
        kind: Kind,
        dice: DiceSource,
        now: Timestamp,
        chance: Chance,
    ) -> Result<Draft, Refusal> {
        let seats = players.clone().map(|player| Occupant::seated(player.clone(), player));
        let terms = Setup { dice, ..Setup::new(kind) }.terms(&seats)?;
        Draft::create(Game::empty(id, &players[0], terms, seats.into(), now), chance)
    }

    pub fn check_rematch(&self, by: &Name) -> Result<(), Refusal> {
        self.seat_of(by)?;
        self.terms.options.check_readable()?;
        self.require(&[Status::Finished])
    }

    /// The first version of a game on the same terms, to which `by` invites the other players.
    pub fn create_rematch(
        &self,
        id: GameId,
        by: &Name,
        now: Timestamp,
        chance: Chance,
    ) -> Result<Draft, Refusal> {
        self.check_rematch(by)?;
        let again = |seat: &Occupant| match seat.clone() {
            Occupant::Player { name, player, .. } if player == *by => Occupant::seated(name, player),
            Occupant::Player { name, player, .. } => Occupant::Invited { name, player },
            bot => bot,
        };
        let mut seats: Vec<_> = self.seats.iter().map(again).collect();
        // Among teams of different sizes, that would change who is whose partner.
        if self.terms.order == Order::Given && seats.len().is_multiple_of(self.kind().facts().teams.max(1)) {
            seats.rotate_left(1);
        }
        let players = self.seats.iter().filter_map(Occupant::player).cloned().collect();
        let terms = Terms {
            public: false,
            strict_counting: false,
            matched: false,
            ..self.terms.outside_tournament()
        };
        let empty = Self::empty(id, by, terms, seats, now);
        Draft::create(
            Self {
                rematch_of: Some(RematchOf {
                    game: self.id.clone(),
                    first: self.first_of_run().cloned(),
                    players,
                }),
                ..empty
            },
            chance,
        )
    }

    /// For a rematch, the game in which its players met.
    pub fn first_of_run(&self) -> Option<&GameId> {
        self.rematch_of.as_ref().map(|old| old.first.as_ref().unwrap_or(&old.game))
    }

    /// How many open seats `player` takes at once: in a rematch as many as they had, and in any other game one.
    pub(super) fn seats_allowed_to(&self, player: &Name) -> usize {
        self.rematch_of.as_ref().map_or(1, |old| old.players.iter().filter(|old| *old == player).count())
    }
}

fn needed_to_be_rated(terms: &Terms, seats: &[Occupant]) -> Option<&'static str> {
    if terms.options.kind().facts().sides(seats.len()) == 1 {
        return Some("two sides or more");
    }
    if seats.iter().filter(|seat| !seat.is_missing()).count() > 1 {
        return Some("different players in all seats");
    }
    terms.needed_to_be_standard().or((terms.order == Order::Given).then_some("random order"))
}

fn occupants(requests: &[SeatRequest], creator: &Name) -> Result<Vec<Occupant>, Refusal> {
    let mut seats = vec![Occupant::Open; requests.len()];
    // Chosen names go first, so that a made-up one never takes theirs.
    for (index, request) in requests.iter().enumerate() {
        let occupant = match request.clone() {
            SeatRequest::Player { player, label: None } if player != *creator => {
                Occupant::Invited { name: player.clone(), player }
            }
            SeatRequest::Player { player, label: Some(_) } if player != *creator => {
                return Err(Refusal::invalid("seats", "only the caller's own seats take a label"));
            }
            SeatRequest::Player { label: Some(label), .. } if label.is_reserved() => {
                return Err(Refusal::invalid("seats", format!("the label {label} is reserved for bots")));
            }
            SeatRequest::Player { label: Some(label), .. } => Occupant::seated(label, creator.clone()),
            _ => continue,
        };
        if let Some(name) = seats.iter().filter_map(Occupant::name).find(|name| occupant.name() == Some(name))
        {
            return Err(Refusal::invalid("seats", format!("two seats are called {name}")));
        }
        seats[index] = occupant;
    }
    for (index, request) in requests.iter().enumerate() {
        seats[index] = match request {
            SeatRequest::Player { player, label: None } if player == creator => {
                Occupant::seated(Occupant::free_name(creator.clone(), &seats), creator.clone())
            }
            SeatRequest::Bot(level) => Occupant::bot(*level, &seats),
            _ => continue,
        };
    }
    if !seats.iter().any(|seat| seat.player().is_some()) {
        return Err(Refusal::invalid("seats", format!("the caller, {creator}, needs a seat")));
    }
    Ok(seats)
}

/// The game that a rematch repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RematchOf {
    pub game: GameId,
    /// The game that began a run of rematches, unless it is `game`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<GameId>,
    /// Only these may sit down. A player is listed once for each seat that they had.
    pub(super) players: Vec<Name>,
}

impl Draft {
    pub(super) fn offer_rematch(&mut self, id: &GameId) -> Result<(), Refusal> {
        self.game.require(&[Status::Finished])?;
        self.game.rematch = Some(id.clone());
        self.announce(CommonEvent::RematchOffered { game_id: id.clone() })
    }
}
