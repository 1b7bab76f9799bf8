//! What can be asked of a game, who may ask it, and what the server does by itself.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Departure, Draft, Game, GameId, ProposalType, Status};
use crate::tournament::Score;
use crate::{Chance, Event, Face, Kind, Level, Name, Refusal, Seat};

/// What a player asks of a game. It is stored, so that a retry can be told from a new request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Create,
    Join,
    JoinTeam(usize),
    Leave,
    Start {
        bots: Option<Level>,
    },
    Roll {
        /// The player's own, in a game with manual dice.
        dice: Option<Vec<Face>>,
    },
    Move(Value),
    /// Turns "Roll for me" on or off.
    Auto(bool),
    Pause,
    Resume,
    Propose(ProposalType),
    AcceptProposal,
    DeclineProposal,
    /// Moves the deadlines on, after the server has been down.
    GiveTimeBack {
        lost: SignedDuration,
    },
    Resign,
    Claim,
    Cancel,
    OfferRematch(GameId),
    /// Takes the first turn, in a game that nobody has played in yet.
    Lead,
    /// Cancels an unfinished game, however far it has come.
    Abandon,
    /// Ends a tournament's game for players who have left the tournament.
    Forfeit {
        players: Vec<Name>,
    },
    /// Ends a tournament's game with its organiser's result.
    Adjudicate {
        score: Score,
    },
    /// Notes the score that a tournament's organiser has given to a game that had ended.
    Correct(Score),
    Decline,
    Invite {
        players: Vec<Name>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        team: Option<usize>,
    },
    Uninvite(Name),
    /// Puts a stand-in in an erased player's place, and changes nothing else.
    Erase,
}

impl Command {
    /// Whether it is a roll or a move.
    pub fn is_step(&self) -> bool {
        matches!(self, Self::Roll { .. } | Self::Move(_))
    }

    /// Whether it leaves the board and the turns alone, unless a proposal takes effect or a forced step follows.
    pub(super) fn is_beside_play(&self) -> bool {
        matches!(
            self,
            Self::Auto(_)
                | Self::Propose(_)
                | Self::AcceptProposal
                | Self::DeclineProposal
                | Self::GiveTimeBack { .. }
                | Self::Erase
        )
    }

    /// Whether only a tournament may give it, and no player.
    fn is_for_tournaments(&self) -> bool {
        matches!(self, Self::Forfeit { .. } | Self::Adjudicate { .. } | Self::Correct(_))
    }

    /// The others only take players out of a game, or give it a tournament's result.
    fn needs_the_rules(&self) -> bool {
        !self.is_for_tournaments()
            && !matches!(self, Self::Leave | Self::Decline | Self::Uninvite(_) | Self::Abandon)
    }

    /// A move is stored as its type writes it, and not as the client spelt it.
    pub(super) fn as_stored(&self, kind: Kind) -> Self {
        match self {
            Self::Move(sent) => kind.read_move(sent).map_or_else(|_| self.clone(), Self::Move),
            _ => self.clone(),
        }
    }
}

impl Game {
    /// Checks that `by` may ask this at all, whatever the moment.
    pub fn authorize(&self, by: &Name, command: &Command) -> Result<(), Refusal> {
        match (command, self.departure_of(by)) {
            _ if command.is_for_tournaments() => Err(Refusal::Forbidden("Only a tournament can do that")),
            (Command::OfferRematch(_), Some(_))
            | (Command::Resign, Some(Departure { resigned: true, .. })) => Ok(()),
            (_, Some(_)) => Err(Refusal::Forbidden("You have left this game")),
            (Command::Join | Command::JoinTeam(_), None) => Ok(()),
            (Command::Leave | Command::Decline, None) if self.expected().contains(&by) => Ok(()),
            (Command::OfferRematch(_) | Command::Resign, None) => self.seat_of(by).map(drop),
            _ if self.is_active() && self.seat_of(by).is_ok() && !self.is_played_by(by) => {
                Err(Refusal::Forbidden("You are out of this game"))
            }
            _ => self.seat_of(by).map(drop),
        }
    }

    /// The next version, or `None` if the command has been carried out before. A player with several seats may name
    /// the `seat` that rolls or moves.
    pub fn apply(
        &self,
        by: &Name,
        seat: Option<Seat>,
        command: &Command,
        now: Timestamp,
        chance: Chance,
    ) -> Result<Option<Draft>, Refusal> {
        self.authorize(by, command)?;
        if let Some(seat) = seat {
            self.check_own(Some(by), seat)?;
        }
        if self.has_done(by, command) {
            return Ok(None);
        }
        Self::carry_out(Draft::after(self, by, command, now, chance), seat, command).map(Some)
    }

    /// The next version, for something that the server does by itself, or for a tournament.
    pub fn apply_automatically(
        &self,
        command: &Command,
        now: Timestamp,
        chance: Chance,
    ) -> Result<Draft, Refusal> {
        let mut draft = Draft::after(self, &self.creator, command, now, chance);
        draft.automatic = true;
        match command {
            // Nobody could move, so the clock keeps all that it had at the last version.
            Command::Pause if self.unreadable().is_some() => {
                draft.stop_clock_at(self.updated_at).map(|()| draft)
            }
            Command::Abandon | Command::Claim | Command::GiveTimeBack { .. } => {
                Self::carry_out(draft, None, command)
            }
            _ if command.is_for_tournaments() => Self::carry_out(draft, None, command),
            _ => Err(Refusal::Forbidden("Only a player can do that")),
        }
    }

    pub(super) fn carry_out(
        mut draft: Draft,
        seat: Option<Seat>,
        command: &Command,
    ) -> Result<Draft, Refusal> {
        match command {
            // Nobody can play it, so nobody loses by leaving it.
            Command::Cancel | Command::Resign | Command::Forfeit { .. }
                if draft.game.unreadable().is_some() =>
            {
                draft.abandon()
            }
            _ if draft.game.unreadable().is_some() && command.needs_the_rules() => {
                Err(draft.game.wrong_status())
            }
            Command::Create | Command::Erase => Err(draft.game.wrong_status()),
            Command::Join => draft.join(),
            Command::JoinTeam(team) => draft.join_team(*team),
            Command::Leave => draft.leave(),
            Command::Start { bots } => draft.start_early(*bots),
            Command::Roll { dice } => draft.ask_to_roll(seat, dice.as_deref()),
            Command::Move(sent) => draft.make_move(seat, sent),
            Command::Auto(on) => draft.set_auto(*on),
            Command::Pause => draft.pause(),
            Command::Resume => draft.resume(),
            Command::Propose(what) => draft.propose(*what),
            Command::AcceptProposal => draft.accept_proposal(),
            Command::DeclineProposal => draft.decline_proposal(),
            Command::GiveTimeBack { lost } => draft.give_time_back(*lost),
            Command::Resign => draft.resign(),
            Command::Claim => draft.claim(),
            Command::Cancel => draft.ask_to_cancel(),
            Command::OfferRematch(id) => draft.offer_rematch(id),
            Command::Lead => draft.lead(),
            Command::Abandon => draft.abandon(),
            Command::Forfeit { players } => draft.forfeit(players),
            Command::Adjudicate { score } => draft.adjudicate(*score),
            Command::Correct(score) => draft.correct(*score),
            Command::Uninvite(player) => draft.uninvite(player),
            Command::Decline => draft.decline(),
            Command::Invite { players, team } => draft.invite(players, *team),
        }?;
        Ok(draft)
    }

    fn has_done(&self, by: &Name, command: &Command) -> bool {
        match command {
            Command::Join => self.seat_of(by).is_ok(),
            Command::JoinTeam(team) => self.seats_of(by).any(|seat| self.is_in_team(seat, *team)),
            Command::Auto(on) => self.seats_of(by).all(|seat| self.seats[seat].is_auto() == *on),
            Command::Pause => self.status() == Status::Paused,
            Command::Resume => self.status() == Status::Playing,
            Command::Propose(what) => self.has_proposed(by, *what),
            Command::AcceptProposal => self.has_accepted(by),
            Command::Resign => !self.is_played_by(by),
            Command::Cancel => self.status() == Status::Cancelled,
            Command::Invite { players, .. } => {
                self.may_invite(by) && players.iter().all(|player| self.expected().contains(&player))
            }
            Command::Uninvite(player) => self.may_invite(by) && !self.expected().contains(&player),
            _ => false,
        }
    }

    /// How `player` left their last seat. `None` while they have one that they have not left.
    fn departure_of(&self, player: &Name) -> Option<Departure> {
        let departures: Option<Vec<_>> =
            self.seats_of(player).map(|seat| self.seats[seat].departure()).collect();
        departures?.into_iter().max_by_key(|departure| departure.version)
    }

    /// The seat that `player` acts through: the one whose turn it is, or else their first that they have not left.
    pub fn seat_of(&self, player: &Name) -> Result<Seat, Refusal> {
        let first = || self.seats_of(player).min_by_key(|&seat| self.seats[seat].departure().is_some());
        let asked = self.turn_of(player).map(|turn| turn.seat);
        asked.or_else(first).ok_or(Refusal::Forbidden("You have no seat in this game"))
    }

    pub(super) fn require(&self, statuses: &[Status]) -> Result<(), Refusal> {
        if statuses.contains(&self.status()) { Ok(()) } else { Err(self.wrong_status()) }
    }

    pub(super) fn wrong_status(&self) -> Refusal {
        let reason = match self.status() {
            Status::Waiting => "The game is still waiting for players",
            Status::Playing => "The game is being played",
            Status::Paused => "The game is paused: resume it first",
            Status::Finished => "The game is finished",
            Status::Cancelled => "The game is cancelled",
        };
        Refusal::WrongStatus(self.unreadable().unwrap_or(reason).into())
    }

    /// The next version, in which the server declines, leaves or resigns for `player`. `None` if the game already
    /// goes on without them. An event that gives up their seat calls them `named`.
    pub fn expel(
        &self,
        player: &Name,
        named: &Name,
        now: Timestamp,
        chance: Chance,
    ) -> Result<Option<Draft>, Refusal> {
        let command = match self.status() {
            Status::Waiting if self.is_invited(player) => Command::Decline,
            Status::Waiting if self.is_played_by(player) => Command::Leave,
            Status::Playing | Status::Paused if self.is_played_by(player) => Command::Resign,
            _ => return Ok(None),
        };
        let mut draft = Draft::after(self, player, &command, now, chance);
        draft.automatic = true;
        let mut draft = Self::carry_out(draft, None, &command)?;
        // The log names the creator wherever the server acts.
        draft.by = self.creator.clone();
        // The seat is open again, so only the event can tell an erasure whose it was. A label would not.
        for event in &mut draft.events {
            if let Event::Common(_, event) = event
                && let Some(name) = event.unseated()
            {
                *name = named.clone();
            }
        }
        Ok(Some(draft))
    }
}
