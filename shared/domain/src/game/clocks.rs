//! Which seats are asked to act, and until when: a limit for each turn or a total, and when the server claims by
//! itself.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::setup::{DAY, TURN_SECONDS};
use super::{Draft, Game, Phase, Status, Step};
use crate::{CommonEvent, Name, Refusal, Seat, Turn};

/// The least time that a seat which is not yet asked is taken to have. With next to none, it would wake the server
/// without pause.
const SHORTEST_WAIT: SignedDuration = SignedDuration::from_secs(1);
const LONGEST_WITHOUT_REMINDER: u32 = 3_600;

/// Each seat's time for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TotalClock {
    #[schema(minimum = 5, maximum = 1_209_600)]
    pub seconds: u32,
    /// The seconds that a seat gains with each roll, and when its turn to act ends. Default: 0.
    #[serde(default)]
    #[schema(maximum = 86_400)]
    pub increment: u32,
}

impl TotalClock {
    pub fn check(self) -> Result<(), Refusal> {
        Refusal::within("clock.seconds", self.seconds, TURN_SECONDS)?;
        Refusal::within("clock.increment", self.increment, 0..=DAY).map(drop)
    }
}

impl Game {
    /// What each seat had left at `updated_at`. Empty without a total clock.
    pub fn time_left(&self) -> Vec<SignedDuration> {
        match self.terms.clock {
            Some(clock) if self.time_left.is_empty() => {
                vec![SignedDuration::from_secs(clock.seconds.into()); self.seats.len()]
            }
            _ => self.time_left.clone(),
        }
    }

    /// How long `seat` would have if it were asked now.
    pub(super) fn time_to_act(&self, seat: Seat) -> Option<SignedDuration> {
        match self.terms.turn_seconds {
            Some(seconds) => Some(SignedDuration::from_secs(seconds.into())),
            None => self.time_left.get(seat.index()).copied(),
        }
    }

    /// Brings the totals of the seats that are asked up to `updated_at`.
    pub(super) fn charge_running_clocks(&mut self) {
        for turn in self.turns() {
            if let Some(deadline) = self.deadline_of(turn.seat)
                && let Some(left) = self.time_left.get_mut(turn.seat.index())
            {
                *left = deadline.duration_since(self.updated_at).max(SignedDuration::ZERO);
            }
        }
    }

    /// A bot uses no time, so it gains none. Nor does a total that has run out, or a late move would escape the claim.
    pub(super) fn add_increment(&mut self, seat: Seat) {
        if let Some(clock) = self.terms.clock
            && self.is_timed(seat)
            && let Some(left) = self.time_left.get_mut(seat.index())
            && left.is_positive()
        {
            *left = left.saturating_add(SignedDuration::from_secs(clock.increment.into()));
        }
    }

    /// Whether a player, and no bot, acts for this seat.
    pub(super) fn is_timed(&self, seat: Seat) -> bool {
        self.player_in(seat).is_some() && self.stays(seat)
    }

    /// Empty unless the game is playing. Rules from another crate may ask a seat that does not exist, which is left
    /// out.
    pub fn turns(&self) -> Vec<Turn> {
        match &self.state {
            Some(state) if self.status() == Status::Playing => {
                state.turns().into_iter().filter(|turn| turn.seat.index() < self.seats.len()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The first of the turns.
    pub fn turn(&self) -> Option<Turn> {
        self.turns().first().copied()
    }

    /// The first turn that is one of `player`'s seats'.
    pub fn turn_of(&self, player: &Name) -> Option<Turn> {
        self.turns().into_iter().find(|turn| self.player_in(turn.seat) == Some(player))
    }

    pub fn is_turn_of(&self, player: &Name) -> bool {
        self.turn_of(player).is_some()
    }

    /// The earliest of any seat's.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.phase {
            Phase::Playing { deadline } if self.unreadable().is_none() => deadline,
            _ => None,
        }
    }

    /// Whether any seat can be claimed against.
    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now || self.spent_seats().next().is_some())
    }

    /// Those whose total has run out. A late move does not bring it back.
    fn spent_seats(&self) -> impl Iterator<Item = Seat> {
        let spent = Seat::zip(&self.time_left).filter(|(seat, left)| left.is_zero() && self.is_timed(*seat));
        spent.map(|(seat, _)| seat)
    }

    /// For a seat that is asked.
    pub fn deadline_of(&self, seat: Seat) -> Option<Timestamp> {
        let extra = self.extra_time.iter().find(|(other, _)| *other == seat);
        self.deadline()?.checked_add(extra.map_or(SignedDuration::ZERO, |(_, extra)| *extra)).ok()
    }

    /// When each player who is asked will have a quarter left of a turn's time, or of their total. Only for slow clocks.
    pub fn reminders(&self) -> Vec<(&Name, Timestamp)> {
        let seconds = self.terms.turn_seconds.or(self.terms.clock.map(|clock| clock.seconds));
        let Some(seconds) = seconds.filter(|&it| it > LONGEST_WITHOUT_REMINDER) else { return Vec::new() };
        let quarter = SignedDuration::from_secs(seconds.into()) / 4;
        let of_seat =
            |seat| Some((self.player_in(seat)?, self.deadline_of(seat)?.checked_sub(quarter).ok()?));
        self.turns().into_iter().filter_map(|turn| of_seat(turn.seat)).collect()
    }

    /// Whether every version after `seen` has only answered the question that was open then, and is open still.
    pub fn still_asks_as_at(&self, seen: u32) -> bool {
        self.answers.is_some_and(|asked_at| (asked_at..self.version).contains(&seen))
    }

    /// The seat that a roll or move of `by`'s is for: the one that they name, or else their first that is asked.
    pub(super) fn seat_to_act(&self, by: &Name, named: Option<Seat>) -> Result<Seat, Refusal> {
        let turns = self.turns();
        let first = turns.first().ok_or_else(|| self.wrong_status())?;
        let own = match named {
            Some(seat) => turns.iter().find(|turn| turn.seat == seat).copied(),
            None => self.turn_of(by),
        };
        own.map(|turn| turn.seat).ok_or_else(|| Refusal::NotYourTurn(self.names()[first.seat].clone()))
    }

    pub(super) fn asked(&self) -> Asked {
        Asked {
            seats: self.turns().iter().map(|turn| (turn.seat, self.deadline_of(turn.seat))).collect(),
            question: self.state.as_ref().and_then(|state| state.rules.question()),
        }
    }

    /// The earliest moment at which any seat could run out, whatever is played meanwhile. `None` unless the game is
    /// playing, with a clock.
    pub fn next_timeout(&self, now: Timestamp) -> Option<Timestamp> {
        let deadline = self.deadline()?;
        let if_asked_now = Seat::all(self.seats.len())
            .filter(|&seat| self.is_timed(seat))
            .filter_map(|seat| now.checked_add(self.time_to_act(seat)?.max(SHORTEST_WAIT)).ok());
        if_asked_now.chain([deadline]).min()
    }
}

/// The seats that were asked before a step, with their deadlines.
pub(super) struct Asked {
    seats: Vec<(Seat, Option<Timestamp>)>,
    question: Option<u32>,
}

impl Asked {
    /// Whether `actor`'s step was an answer that leaves the same question to the others.
    fn goes_on_as(&self, now: &Self, actor: Seat) -> bool {
        let seats = |asked: &Self| asked.seats.iter().map(|(seat, _)| *seat).collect::<Vec<_>>();
        let (before, after) = (seats(self), seats(now));
        match (self.question, now.question) {
            _ if before.len() < 2 || after.is_empty() => false,
            (Some(old), Some(new)) => old == new,
            _ => {
                after.len() + 1 == before.len()
                    && after.iter().all(|seat| *seat != actor && before.contains(seat))
            }
        }
    }
}

impl Draft {
    /// A seat's clock starts afresh when it is newly asked, and when it has rolled. Without dice, each move is a turn.
    /// A seat whose clock does not run on gets its increment.
    pub(super) fn ask_after(&mut self, before: &Asked, step: &Step) {
        let (now, actor) = (self.game.asked(), step.seat());
        let is_same_question = before.goes_on_as(&now, actor);
        let is_alone = |asked: &Asked| matches!(asked.seats[..], [(seat, _)] if seat == actor);
        let goes_on_alone = is_alone(before) && is_alone(&now) && self.game.answers.is_none();
        let ends_a_turn = matches!(step, Step::Roll { .. }) || self.game.kind().facts().dice == 0;

        let mut running = Vec::new();
        for &(seat, deadline) in &before.seats {
            let runs_on = (is_same_question || goes_on_alone) && !(seat == actor && ends_a_turn);
            if runs_on && now.seats.iter().any(|(other, _)| *other == seat) {
                running.push((seat, deadline));
            } else {
                self.game.add_increment(seat);
            }
        }
        self.start_clocks_beside(running);

        // The caller's own step answers the version before. A bot's may answer what this very version has asked.
        let asked_at = self.game.version - u32::from(self.is_callers_step());
        self.game.answers = is_same_question.then(|| self.game.answers.unwrap_or(asked_at));
    }

    pub(super) fn start_clocks(&mut self) {
        self.game.phase = Phase::Playing { deadline: None };
        self.game.time_left = self.game.time_left();
        self.restart_clocks();
    }

    pub(super) fn restart_clocks(&mut self) {
        self.start_clocks_beside(Vec::new());
    }

    /// Every seat that is asked gets a fresh deadline, but for those whose clocks are `running`.
    fn start_clocks_beside(&mut self, running: Vec<(Seat, Option<Timestamp>)>) {
        let with_deadline = |turn: Turn| {
            let kept = running.iter().find(|(seat, _)| *seat == turn.seat).copied();
            kept.unwrap_or_else(|| (turn.seat, self.fresh_deadline(turn.seat)))
        };
        let deadlines = self.game.turns().into_iter().map(with_deadline).collect();
        self.set_deadlines(deadlines);
    }

    fn fresh_deadline(&self, seat: Seat) -> Option<Timestamp> {
        self.now().checked_add(self.game.time_to_act(seat)?).ok()
    }

    fn set_deadlines(&mut self, deadlines: Vec<(Seat, Option<Timestamp>)>) {
        let earliest = deadlines.iter().filter_map(|(_, deadline)| *deadline).min();
        let extra =
            |(seat, deadline): (Seat, Option<Timestamp>)| Some((seat, deadline?.duration_since(earliest?)));
        self.game.extra_time =
            deadlines.into_iter().filter_map(extra).filter(|(_, extra)| !extra.is_zero()).collect();
        self.game.phase = Phase::Playing { deadline: earliest };
    }

    /// The seats that are asked and whose deadlines have passed, and those whose totals have run out.
    pub(super) fn late_seats(&self) -> Vec<Seat> {
        let is_late =
            |seat: &Seat| self.game.deadline_of(*seat).is_some_and(|deadline| self.now() >= deadline);
        let overdue: Vec<_> = self.game.turns().iter().map(|turn| turn.seat).filter(is_late).collect();
        let is_spent = |seat: &Seat| self.game.spent_seats().any(|spent| spent == *seat);
        Seat::all(self.game.seats.len()).filter(|seat| overdue.contains(seat) || is_spent(seat)).collect()
    }

    /// Moves every deadline on by the time for which nobody could play.
    pub(super) fn give_time_back(&mut self, lost: SignedDuration) -> Result<(), Refusal> {
        if !self.automatic {
            return Err(Refusal::Forbidden("Only the server can give time back"));
        }
        self.game.require(&[Status::Playing])?;
        let Some(deadline) = self.game.deadline() else {
            return Err(Refusal::WrongStatus("This game has no clock".into()));
        };
        let later = deadline.checked_add(lost.max(SignedDuration::ZERO)).unwrap_or(deadline);
        self.game.phase = Phase::Playing { deadline: Some(later) };
        self.game.charge_running_clocks();
        self.announce(CommonEvent::TimeGivenBack)
    }
}
