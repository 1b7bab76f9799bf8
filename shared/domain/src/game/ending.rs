//! The ways out of a game, and whether its result belongs in the standings.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Departure, Draft, EndReason, Game, Occupant, Outcome, Phase, Status, Terms};
use crate::{CommonEvent, Level, Outcomes, Places, Refusal, Seat, SeatOutcome};

/// Under strict counting, the rolls and moves after which a player has really played.
pub(super) const FEWEST_STEPS: usize = 2;
pub(super) const UNFINISHED: [Status; 3] = [Status::Waiting, Status::Playing, Status::Paused];

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum NotCounted {
    CustomSetup,
    SeveralSeats,
    TakenBack,
    Awarded,
    WeakBot,
    TooShort,
    Repeated,
}

impl Terms {
    /// For a public site, where a result that took no effort must gain nothing.
    pub fn count_strictly(&mut self) {
        self.strict_counting = true;
    }

    pub fn counts_strictly(&self) -> bool {
        self.strict_counting
    }
}

impl Draft {
    /// For a game's first version: see [`Terms::count_strictly`].
    pub fn count_strictly(&mut self) {
        self.game.terms.count_strictly();
    }

    pub(super) fn resign(&mut self) -> Result<(), Refusal> {
        self.game.require(&[Status::Playing, Status::Paused])?;
        self.depart(&self.game.seats_of(&self.by).collect::<Vec<_>>(), EndReason::Resigned);
        Ok(())
    }

    /// Puts out every late seat. A caller's own go only if they have another at the same screen that is in time.
    pub(super) fn claim(&mut self) -> Result<(), Refusal> {
        self.game.require(&[Status::Playing])?;
        if !self.automatic && self.game.waits_for_a_sign_of_life() {
            self.note_arrival();
            self.finish(EndReason::Timeout);
            return Ok(());
        }
        let mut late = self.late_seats();
        if late.is_empty() {
            return Err(Refusal::TooEarly(match self.game.deadline() {
                Some(deadline) => format!("The deadline is not until {deadline}"),
                None => "This game has no clock".into(),
            }));
        }
        if !self.automatic {
            if self.game.seats_of(&self.by).all(|seat| late.contains(&seat) || !self.game.stays(seat)) {
                late.retain(|&seat| self.game.player_in(seat) != Some(&self.by));
            }
            if late.is_empty() {
                return Err(Refusal::Forbidden("Only another player can claim against you"));
            }
            self.note_arrival();
        }
        let never_began = !self.game.played || late.iter().any(|seat| self.game.yet_to_play.contains(seat));
        // A tournament needs a result even then.
        if never_began && self.game.terms.tournament.is_none() {
            self.events.extend(late.into_iter().map(|seat| CommonEvent::TimedOut.by(seat)));
            self.cancel();
        } else {
            self.depart(&late, EndReason::Timeout);
        }
        Ok(())
    }

    pub(super) fn depart(&mut self, seats: &[Seat], reason: EndReason) {
        let departure = Departure { version: self.game.version, resigned: reason == EndReason::Resigned };
        let event = if departure.resigned { CommonEvent::Resigned } else { CommonEvent::TimedOut };
        for &seat in seats {
            if let Occupant::Player { left: left @ None, .. } = &mut self.game.seats[seat] {
                *left = Some(departure);
                self.events.push(event.clone().by(seat));
            }
        }
        self.let_proposal_lapse();
        if self.game.seats.iter().all(|seat| seat.departure().is_some()) && !self.game.has_one_side() {
            self.cancel();
        } else if !self.is_worth_playing() {
            self.finish(reason);
        }
    }

    /// After a roll or a move, which may have ended the game or put a seat out of it.
    pub(super) fn finish_if_over(&mut self) {
        let Some(state) = &self.game.state else { return };
        let out: Vec<_> = Seat::all(self.game.seats.len()).filter(|&seat| state.is_out(seat)).collect();
        if out != self.game.out {
            self.game.out = out;
            self.let_proposal_lapse();
        }
        if self.game.turns().is_empty() || !self.is_worth_playing() {
            let is_walkover = !self.game.absentees().is_empty();
            self.finish(if is_walkover { EndReason::Timeout } else { EndReason::Completed });
        }
    }

    /// Two sides must stay, unless there is only one, and a player must be among them.
    fn is_worth_playing(&self) -> bool {
        let (game, facts) = (&self.game, self.game.kind().facts());
        let is_in = |seat: &Seat| game.stays(*seat) && game.gave_up_at(*seat).is_none();
        let staying: Vec<_> = Seat::all(game.seats.len()).filter(is_in).collect();
        let has_rivals = staying.iter().any(|&seat| facts.side_of(seat) != facts.side_of(staying[0]));
        ((has_rivals || game.has_one_side()) && staying.iter().any(|&seat| game.player_in(seat).is_some()))
            || game.waits_for_a_sign_of_life()
    }

    /// The seats are placed as the board stands, but leavers go below all others, even those that are out, and lose.
    /// In an agreed draw, the sides that stay share the first place.
    pub(super) fn finish(&mut self, reason: EndReason) {
        let (game, facts) = (&self.game, self.game.kind().facts());
        let Some(state) = &game.state else { return };
        let (on_board, seats) = (state.places(), game.seats.len());
        let left_at = |seat| game.gave_up_at(seat).or(game.seats[seat].departure().map(|left| left.version));
        let side_stays = |seat| facts.side_with(seat, seats).any(|partner| game.stays(partner));
        let places = Places::by(Seat::all(seats).map(|seat| match left_at(seat) {
            Some(version) => (version, Reverse(0)),
            None if reason == EndReason::Agreed && side_stays(seat) => (u32::MAX, Reverse(0)),
            None => (u32::MAX, Reverse(on_board.of(seat))),
        }));
        let said = |seat| left_at(seat).map(|_| SeatOutcome::Lost).or_else(|| state.rules.outcome(seat));
        let outcomes = Outcomes::judged(&places, &facts, state.turn().is_none(), said);
        self.finish_with(Outcome::new(places, outcomes, reason));
    }

    pub(super) fn finish_with(&mut self, outcome: Outcome) {
        self.let_proposal_lapse();
        let Outcome { places, outcomes, .. } = outcome.clone();
        self.events.push(CommonEvent::Finished { places, outcomes }.by_nobody());
        (self.game.answers, self.game.extra_time) = (None, Vec::new());
        self.game.phase = Phase::Finished(outcome);
    }

    pub(super) fn ask_to_cancel(&mut self) -> Result<(), Refusal> {
        self.game.require(&UNFINISHED)?;
        self.game.forbid_in_tournament("A tournament game cannot be cancelled: resign instead")?;
        if self.game.status() == Status::Waiting && self.by != self.game.creator {
            return Err(Refusal::Forbidden(
                "Only the creator can cancel a waiting game, but you can leave it",
            ));
        }
        if self.game.played && self.game.players().len() > 1 {
            return Err(Refusal::WrongStatus(
                "Play has begun, so the game cannot be cancelled: resign instead".into(),
            ));
        }
        self.abandon()
    }

    pub(super) fn abandon(&mut self) -> Result<(), Refusal> {
        self.game.require(&UNFINISHED)?;
        self.let_proposal_lapse();
        self.announce(CommonEvent::Cancelled)?;
        self.game.phase = Phase::Cancelled;
        Ok(())
    }

    pub(super) fn cancel(&mut self) {
        self.let_proposal_lapse();
        self.events.push(CommonEvent::Cancelled.by_nobody());
        self.game.phase = Phase::Cancelled;
    }
}

impl Game {
    /// The version of the last departure from this seat's side, once no player is left to play for it.
    fn gave_up_at(&self, seat: Seat) -> Option<u32> {
        let side = || self.kind().facts().side_with(seat, self.seats.len());
        let last = side().filter_map(|seat| self.seats[seat].departure()).map(|left| left.version).max();
        last.filter(|_| !side().any(|seat| self.is_timed(seat)))
    }

    /// Whether all its players are on one side, and a bot below `hard` is on another.
    fn is_against_a_weak_bot(&self) -> bool {
        let side_of = |(seat, _): (Seat, _)| self.kind().facts().side_of(seat);
        let mut sides = Seat::zip(&self.seats).filter(|(_, it)| it.player().is_some()).map(side_of);
        let is_weak = |seat: &Occupant| matches!(seat, Occupant::Bot { level, .. } if *level != Level::Hard);
        let mut weak = Seat::zip(&self.seats).filter(|(_, it)| is_weak(it)).map(side_of);
        sides.next().is_some_and(|own| sides.all(|side| side == own) && weak.any(|side| side != own))
    }

    /// Whether its result belongs in the standings.
    pub fn counts(&self) -> bool {
        self.why_not_counted().is_none()
    }

    /// The first reason that applies, if the game were to end as it stands.
    pub fn why_not_counted(&self) -> Option<NotCounted> {
        let players = self.players().len();
        if !self.terms.standard {
            Some(NotCounted::CustomSetup)
        } else if players < self.seats.iter().filter_map(Occupant::player).count() {
            Some(NotCounted::SeveralSeats)
        } else if self.taken_back_to.is_some() {
            Some(NotCounted::TakenBack)
        } else if !self.was_played_for() {
            Some(NotCounted::Awarded)
        } else if self.terms.strict_counting && self.is_against_a_weak_bot() {
            Some(NotCounted::WeakBot)
        } else if self.terms.strict_counting
            && !self.was_played_out()
            && self.seats_that_have_played() < players.min(2)
        {
            Some(NotCounted::TooShort)
        } else if self.repeated {
            Some(NotCounted::Repeated)
        } else {
            None
        }
    }

    /// For a roll or a move that a player has made. Only as many are noted as strict counting asks about.
    pub(super) fn note_step(&mut self, seat: Seat) {
        if self.terms.strict_counting && self.first_steps_of(seat) < FEWEST_STEPS {
            self.first_steps.push(seat);
        }
    }

    /// Luck can end a game by its rules within a turn or two.
    fn was_played_out(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.reason == EndReason::Completed)
            && self.seats.iter().all(|seat| seat.departure().is_none())
    }

    fn seats_that_have_played(&self) -> usize {
        Seat::all(self.seats.len()).filter(|&seat| self.first_steps_of(seat) >= FEWEST_STEPS).count()
    }

    pub(super) fn first_steps_of(&self, seat: Seat) -> usize {
        self.first_steps.iter().filter(|&&other| other == seat).count()
    }
}
