//! Proposing a draw or a takeback, and answering. The log only grows, so a takeback's old board is a new version.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Command, Draft, EndReason, Entry, Game, Occupant, Status};
use crate::{CommonEvent, Event, Name, Refusal, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum ProposalType {
    Draw,
    Takeback,
}

impl fmt::Display for ProposalType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
        })
    }
}

/// A proposal that waits for answers. A player with several seats is named by one of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub what: ProposalType,
    pub by: Seat,
    pub accepted: Vec<Seat>,
}

impl Game {
    /// The players of these seats.
    pub fn players_in(&self, seats: &[Seat]) -> Vec<Name> {
        seats.iter().filter_map(|&seat| self.player_in(seat).cloned()).collect()
    }

    pub(super) fn has_proposed(&self, player: &Name, what: ProposalType) -> bool {
        self.proposal
            .as_ref()
            .is_some_and(|open| open.what == what && self.player_in(open.by) == Some(player))
    }

    pub(super) fn has_accepted(&self, player: &Name) -> bool {
        self.proposal.as_ref().is_some_and(|open| self.players_in(&open.accepted).contains(player))
    }

    /// Whether every player who is still in has made or accepted the proposal.
    pub(super) fn all_agree_to(&self, proposal: &Proposal) -> bool {
        let accepted = self.players_in(&proposal.accepted);
        let maker = self.player_in(proposal.by);
        self.expected().into_iter().all(|player| maker == Some(player) || accepted.contains(player))
    }

    pub(super) fn open_proposal(&self) -> Result<Proposal, Refusal> {
        self.require(&[Status::Playing])?;
        self.proposal.clone().ok_or_else(|| Refusal::WrongStatus("Nothing is proposed".into()))
    }

    /// For a player who has rolled or moved.
    pub(super) fn allow_to_propose_again(&mut self, player: &Name) {
        let own: Vec<Seat> = self.seats_of(player).collect();
        self.proposers.retain(|seat| !own.contains(seat));
    }

    /// A game that has only just started, or that format 2 stored, gets its first `latest_moves` here.
    pub(super) fn bound_latest_moves(&mut self) {
        if self.latest_moves.is_empty() && self.state.is_some() && self.may_take_back().is_ok() {
            self.latest_moves = vec![if self.played { self.version } else { 0 }; self.seats.len()];
        }
    }

    pub(super) fn note_move_of(&mut self, player: &Name) {
        for (latest, seat) in self.latest_moves.iter_mut().zip(&self.seats) {
            if seat.player() == Some(player) {
                *latest = self.version;
            }
        }
    }

    fn may_draw(&self) -> Result<(), Refusal> {
        if self.has_one_side() {
            return Err(Refusal::Forbidden("A draw needs two sides"));
        }
        if Seat::all(self.seats.len()).any(|seat| self.stays(seat) && self.player_in(seat).is_none()) {
            return Err(Refusal::Forbidden("A draw needs a player in every seat that is still in"));
        }
        Ok(())
    }

    /// Whether this game has takebacks at all.
    pub fn may_take_back(&self) -> Result<(), Refusal> {
        if !self.kind().facts().has_takebacks() {
            return Err(Refusal::Forbidden(
                "This kind of game has no takebacks, since it has secrets, decks or no moves",
            ));
        }
        if self.terms.rated {
            return Err(Refusal::Forbidden("A rated game has no takebacks"));
        }
        self.forbid_in_tournament("A tournament game has no takebacks")
    }
}

impl Draft {
    pub(super) fn propose(&mut self, what: ProposalType) -> Result<(), Refusal> {
        self.game.require(&[Status::Playing])?;
        match what {
            ProposalType::Draw => self.game.may_draw()?,
            ProposalType::Takeback => self.game.may_take_back()?,
        }
        if self.game.players_in(&self.game.proposers).contains(&self.by) {
            return Err(Refusal::WrongStatus("You must roll or move before you propose again".into()));
        }
        if let Some(open) = &self.game.proposal {
            return Err(Refusal::WrongStatus(format!(
                "A {} is proposed already: answer that first",
                open.what
            )));
        }
        let by = self.game.seat_of(&self.by)?;
        self.game.proposers.push(by);
        self.events.push(CommonEvent::ProposalMade { proposal: what }.by(by));
        self.put_on_the_table(Proposal { what, by, accepted: Vec::new() })
    }

    pub(super) fn accept_proposal(&mut self) -> Result<(), Refusal> {
        let mut proposal = self.game.open_proposal()?;
        if self.game.has_proposed(&self.by, proposal.what) {
            return Err(Refusal::Forbidden("Only the other players can accept your proposal"));
        }
        proposal.accepted.push(self.game.seat_of(&self.by)?);
        self.announce(CommonEvent::ProposalAccepted { proposal: proposal.what })?;
        self.put_on_the_table(proposal)
    }

    /// Its maker withdraws it this way.
    pub(super) fn decline_proposal(&mut self) -> Result<(), Refusal> {
        let proposal = self.game.open_proposal()?.what;
        let event = if self.game.has_proposed(&self.by, proposal) {
            CommonEvent::ProposalWithdrawn { proposal }
        } else {
            CommonEvent::ProposalDeclined { proposal }
        };
        self.game.proposal = None;
        self.announce(event)
    }

    pub(super) fn let_proposal_lapse(&mut self) {
        if let Some(Proposal { what, by, .. }) = self.game.proposal.take() {
            self.events.push(CommonEvent::ProposalLapsed { proposal: what }.by(by));
        }
    }

    /// It takes effect if all agree. A takeback is looked up even if they do not yet, so that nobody is asked about
    /// one that cannot be had.
    fn put_on_the_table(&mut self, proposal: Proposal) -> Result<(), Refusal> {
        let is_agreed = self.game.all_agree_to(&proposal);
        if proposal.what == ProposalType::Draw && is_agreed {
            self.game.proposal = None;
            self.finish(EndReason::Agreed);
            return Ok(());
        }
        if proposal.what == ProposalType::Takeback {
            self.start_looking_back(proposal.by)?;
        }
        self.game.proposal = Some(proposal);
        Ok(())
    }

    /// A takeback needs earlier versions. Until this is `None`, pass the one that it names to
    /// [`look_back`](Self::look_back).
    pub fn version_needed(&self) -> Option<u32> {
        self.looking_for.map(|(LookingFor::Move(version) | LookingFor::Board(version))| version)
    }

    pub fn look_back(&mut self, earlier: &Entry) -> Result<(), Refusal> {
        let proposal = self.game.open_proposal()?;
        if let Some(LookingFor::Board(_)) = self.looking_for.take() {
            return self.take_back_if_agreed(&proposal, &earlier.game);
        }
        let version = earlier.version_before();
        if self.game.player_in(proposal.by).is_some_and(|proposer| earlier.is_move_of(proposer)) {
            self.looking_for = Some(LookingFor::Board(version));
        } else if earlier.game.played && version > 0 {
            self.looking_for = Some(LookingFor::Move(version));
        } else {
            return Err(no_move());
        }
        Ok(())
    }

    pub(super) fn start_looking_back(&mut self, proposer: Seat) -> Result<(), Refusal> {
        let latest = self.game.latest_moves.get(proposer.index()).filter(|version| **version > 0);
        self.looking_for = Some(LookingFor::Move(*latest.ok_or_else(no_move)?));
        Ok(())
    }

    fn take_back_if_agreed(&mut self, proposal: &Proposal, earlier: &Game) -> Result<(), Refusal> {
        let departures = |game: &Game| game.seats.iter().map(Occupant::departure).collect::<Vec<_>>();
        if departures(earlier) != departures(&self.game) || earlier.out != self.game.out {
            return Err(Refusal::WrongStatus("A seat has left the game since that move".into()));
        }
        if !self.game.all_agree_to(proposal) {
            return Ok(());
        }
        let state = earlier.state.clone().ok_or_else(|| earlier.wrong_status())?;
        self.events.push(CommonEvent::TookBack { board: state.board() }.by(proposal.by));
        self.events.extend(state.turn_started());
        self.game.state = Some(state);
        self.game.last_roll = earlier.last_roll.clone();

        let mut earlier = earlier.clone();
        earlier.bound_latest_moves();
        self.game.latest_moves = earlier.latest_moves;

        self.game.taken_back_to = Some(earlier.version);
        self.game.proposal = None;
        self.game.answers = None;
        self.game.time_left = earlier.time_left;
        self.restart_clocks();
        Ok(())
    }
}

fn no_move() -> Refusal {
    Refusal::WrongStatus("You have made no move that could be taken back".into())
}

/// What a takeback is looking for, and in which version.
#[derive(Clone, Copy)]
pub(super) enum LookingFor {
    /// The proposer's latest move, in this version or an earlier one.
    Move(u32),
    /// The board from before that move.
    Board(u32),
}

impl Entry {
    pub(super) fn is_takeback(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Common(_, CommonEvent::TookBack { .. })))
    }

    fn is_move_of(&self, player: &Name) -> bool {
        matches!(self.command, Command::Move(_)) && self.by == *player
    }

    /// The version that play came from. Moves that have been taken back are passed over.
    fn version_before(&self) -> u32 {
        match self.game.taken_back_to {
            Some(version) if self.is_takeback() => version,
            _ => self.game.version.saturating_sub(1),
        }
    }
}
