//! Chances, hints, the values of moves, and simulations. None changes a game.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use parlour_domain::analysis::Analyst;
use parlour_domain::simulation::{Simulation, Story, Tally};
use parlour_domain::{Chances, Game, GameId, Level, Name, Options, Refusal, Seat, State, ValuedMoves};
use serde_json::Value;

use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::Space;
use crate::records::Records;
use crate::threads::Subject;
use crate::transact::DEADLINE;
use crate::work::{self, TIME_TO_SEARCH, chance, with_time_to_search};

const MILLIS: RangeInclusive<u64> = 1..=2_000;
const USUAL_MILLIS: u64 = 200;
/// In the microseconds of [`Simulation::effort`].
const BUDGET: u64 = 5_000_000;
const MOST_GAMES: u64 = 100_000;

pub struct OutlookRequest {
    pub id: GameId,
    pub version: Option<u32>,
    pub seat: Option<Seat>,
    pub wants_hint: bool,
}

pub struct Outlook {
    pub chances: Chances,
    /// The hard bot's move. `None` is a roll, or a hint that was not wanted.
    pub hint: Option<Value>,
}

/// For the viewer's seat if it is asked, or else for the first that is. With secrets, only for the viewer's.
async fn hint_in(game: Game, viewer: Option<Seat>) -> Result<Option<Value>> {
    let subject = Subject::of(&game);
    let (true, Some(first), Some(state)) =
        (game.is_active(), game.state.as_ref().and_then(State::turn), game.state)
    else {
        return Err(Refusal::WrongStatus("Nobody has a turn at that version".into()).into());
    };
    let turn = match viewer.and_then(|seat| state.turn_of(seat)) {
        Some(own) => own,
        None if state.kind().facts().has_secrets => {
            return Err(
                Refusal::Forbidden("This game has secrets, so a hint is only for your own turn").into()
            );
        }
        None => first,
    };
    let suggest = move || state.suggest_for(turn.seat, Level::Hard, &mut chance());
    work::analysis(subject, move |_| with_time_to_search(TIME_TO_SEARCH, suggest)).await
}

pub struct PositionRequest {
    pub options: Options,
    pub position: Option<Value>,
    /// How long to search.
    pub millis: Option<u64>,
}

/// The game at `version`, or else as it is, unless help with it would be unfair.
async fn open_to_analysis(store: &Records, id: &GameId, version: Option<u32>) -> Result<Game> {
    let newest = store.newest(Space::V1, id).await?.game;
    if newest.terms.tournament.is_some() && newest.is_active() {
        return Err(Refusal::Forbidden("A tournament game cannot be analysed until it is over").into());
    }
    if newest.terms.rated && newest.is_active() {
        return Err(Refusal::Forbidden("A rated game cannot be analysed until it is over").into());
    }
    match version {
        Some(version) => Ok(store.existing_version(Space::V1, id, version).await?.game),
        None => Ok(newest),
    }
}

pub struct Simulated {
    pub tally: Tally,
    /// When there was only one game.
    pub story: Option<Story>,
}

impl App {
    /// From what the caller may see: their own seat's view if they have one, and otherwise the public's.
    pub async fn outlook(&self, by: &Name, request: OutlookRequest) -> Result<Outlook> {
        self.metered(Some(by), self.work_out_outlook(by, request)).await
    }

    async fn work_out_outlook(&self, by: &Name, request: OutlookRequest) -> Result<Outlook> {
        let OutlookRequest { id, version, seat, wants_hint } = request;
        let game = open_to_analysis(&self.store, &id, version).await?;
        game.terms.options.check_readable()?;
        let (viewer, subject) = (game.viewer(Some(by), seat)?, Subject::of(&game));
        let hint = if wants_hint { hint_in(game.clone(), viewer).await? } else { None };
        let Some(state) = game.state else {
            return Err(Refusal::WrongStatus("The game had not started at that version".into()).into());
        };
        let chances = work::analysis(subject, move |requester| {
            Analyst::new(&game.terms.options, game.seats.len(), viewer, &|| requester.has_gone())
                .chances(&state)
        });
        Ok(Outlook { chances: chances.await??, hint })
    }

    /// Values every move of a position outside any game, in a kind that has a search for it.
    pub async fn value_moves(&self, by: &Name, request: PositionRequest) -> Result<ValuedMoves> {
        let PositionRequest { options, position, millis } = request;
        let millis = Refusal::within("millis", millis.unwrap_or(USUAL_MILLIS), MILLIS)?;
        let kind = options.kind();
        let state = options.start(kind.facts().min_seats, position.as_ref(), &mut chance())?;
        let search = work::analysis(Subject::of_kind(kind), move |requester| {
            let end = Instant::now() + Duration::from_millis(millis);
            state.value_moves(&|| Instant::now() >= end || requester.has_gone())
        });
        self.metered(Some(by), search).await?.ok_or_else(|| {
            Error::invalid(
                "kind",
                format!("{kind} has no search for a position, as kalah has: send a gameId"),
            )
        })
    }

    pub async fn simulate(&self, by: &Name, simulation: Simulation, games: u64) -> Result<Simulated> {
        let (subject, asked) = (Subject::of_kind(simulation.kind()), simulation.clone());
        let effort = work::bots(subject.clone(), true, None, move || asked.effort()).await?;
        let limit = (BUDGET / effort.max(1)).clamp(1, MOST_GAMES);
        if !(1..=limit).contains(&games) {
            let cause = format!(
                "must be from 1 to {limit} with these seats and options; `parlour simulate` has no limit"
            );
            return Err(Error::invalid("games", cause));
        }
        let deadline = Instant::now() + DEADLINE;
        let playing = work::analysis(subject, move |requester| {
            let mut tally = simulation.empty_tally();
            if games == 1 {
                let story = Some(simulation.tell(&mut tally)?);
                return Ok(Simulated { tally, story });
            }
            for number in 0..games {
                if requester.has_gone() || Instant::now() > deadline {
                    return Err(Error::Busy);
                }
                simulation.play(number, &mut tally)?;
            }
            Ok(Simulated { tally, story: None })
        });
        self.metered(Some(by), playing).await?
    }
}
