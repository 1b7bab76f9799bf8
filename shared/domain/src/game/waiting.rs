//! Filling the seats, invitations, and starting.

use super::{Draft, Game, Occupant, Order, Status};
use crate::{CommonEvent, Event, Level, Name, Refusal, Seat};

impl Draft {
    pub(super) fn join(&mut self) -> Result<(), Refusal> {
        match self.game.status() {
            Status::Waiting => {}
            Status::Cancelled => return Err(self.game.wrong_status()),
            _ => return Err(Refusal::NoSeat),
        }
        let mut taken = self.seats_kept_for(&self.by);
        if taken.is_empty() {
            taken = self.open_seats_for(&self.by, None)?;
        }
        for seat in taken.into_iter().filter(|&seat| self.game.player_in(seat).is_none()).collect::<Vec<_>>()
        {
            let seats = &mut self.game.seats;
            let name =
                seats[seat].name().cloned().unwrap_or_else(|| Occupant::free_name(self.by.clone(), seats));
            seats[seat] = Occupant::seated(name, self.by.clone());
            self.events.push(CommonEvent::Joined.by(seat));
        }
        self.start_if_full()
    }

    /// Whoever has a seat or an invitation in another team gives it up.
    pub(super) fn join_team(&mut self, team: usize) -> Result<(), Refusal> {
        let kept = self.seats_kept_for(&self.by);
        if self.game.status() != Status::Waiting || kept.iter().any(|&seat| self.game.is_in_team(seat, team))
        {
            return self.game.check_team(team).and_then(|()| self.join());
        }
        let (player, seats) = (self.by.clone(), self.open_seats_for(&self.by, Some(team))?);
        let mut name = Occupant::free_name(player.clone(), &self.game.seats);
        if let Some(&old) = kept.first() {
            name =
                std::mem::replace(&mut self.game.seats[old], Occupant::Open).name().cloned().unwrap_or(name);
            self.events.push(CommonEvent::Left { name: player.clone() }.by(old));
        }
        self.game.seats[seats[0]] = Occupant::Invited { name, player };
        self.join()
    }

    pub(super) fn leave(&mut self) -> Result<(), Refusal> {
        self.game.require(&[Status::Waiting])?;
        if self.by == self.game.creator {
            return self.abandon();
        }
        self.open_seats_of(&self.by.clone(), |name| CommonEvent::Left { name });
        Ok(())
    }

    /// Never empty.
    fn open_seats_for(&self, player: &Name, team: Option<usize>) -> Result<Vec<Seat>, Refusal> {
        team.map(|team| self.game.check_team(team)).transpose()?;
        let open = Seat::zip(&self.game.seats).filter(|(_, occupant)| **occupant == Occupant::Open);
        let open = open.filter(|(seat, _)| team.is_none_or(|team| self.game.is_in_team(*seat, team)));
        let seats: Vec<_> = open.map(|(seat, _)| seat).take(self.game.seats_allowed_to(player)).collect();
        if seats.is_empty() { Err(team.map_or(Refusal::NoSeat, |_| Refusal::TeamFull)) } else { Ok(seats) }
    }

    fn open_seats_of(&mut self, player: &Name, event: fn(Name) -> CommonEvent) {
        for seat in self.seats_kept_for(player) {
            let given_up = std::mem::replace(&mut self.game.seats[seat], Occupant::Open);
            self.events.extend(given_up.name().map(|name| event(name.clone()).by(seat)));
        }
    }

    fn seats_kept_for(&self, player: &Name) -> Vec<Seat> {
        let kept = Seat::zip(&self.game.seats).filter(|(_, occupant)| occupant.expected() == Some(player));
        kept.map(|(seat, _)| seat).collect()
    }

    pub(super) fn start_early(&mut self, bots: Option<Level>) -> Result<(), Refusal> {
        self.game.require(&[Status::Waiting])?;
        if self.by != self.game.creator {
            return Err(Refusal::Forbidden("Only the creator can start the game"));
        }
        match bots {
            Some(_) if self.game.terms.rated => {
                return Err(Refusal::invalid("bots", "a rated game has no bots"));
            }
            Some(level) => self.fill_missing_seats(level),
            None => self.drop_missing_seats()?,
        }
        self.start()
    }

    fn fill_missing_seats(&mut self, level: Level) {
        while let Some(index) = self.game.seats.iter().position(Occupant::is_missing) {
            self.game.seats[index] = Occupant::bot(level, &self.game.seats);
        }
    }

    fn drop_missing_seats(&mut self) -> Result<(), Refusal> {
        if self.game.terms.position.is_some() {
            return Err(Refusal::TooEarly(
                "The position needs every seat: wait, or fill them with bots".into(),
            ));
        }
        let (kind, facts) = (self.game.kind(), self.game.kind().facts());
        let filled = Seat::zip(&self.game.seats).filter(|(_, it)| !it.is_missing());
        let filled: Vec<_> = filled.map(|(seat, _)| seat).collect();
        let needed = facts.min_seats.max(if self.game.terms.rated { 2 } else { 1 });
        if filled.len() < needed {
            return Err(Refusal::TooEarly(format!("The game needs at least {needed} seats filled")));
        }
        let closed = facts.closing_up(filled).filter(|seats| kind.check_seats(seats.len()).is_ok());
        let closed = closed.ok_or_else(|| Refusal::TooEarly("The teams need equally many players".into()))?;
        self.game.seats = closed.into_iter().map(|old| self.game.seats[old].clone()).collect();
        Ok(())
    }

    pub(super) fn start_if_full(&mut self) -> Result<(), Refusal> {
        if self.game.seats.iter().any(Occupant::is_missing) { Ok(()) } else { self.start() }
    }

    fn start(&mut self) -> Result<(), Refusal> {
        if self.game.terms.order == Order::Random {
            self.shuffle_seats();
        }
        let terms = &self.game.terms;
        let state = terms.options.start(self.game.seats.len(), terms.position.as_ref(), &mut self.chance)?;
        self.events.extend(state.opening_events());
        if state.kind().facts().has_secrets {
            let public = state.board();
            let own = Seat::all(self.game.seats.len())
                .map(|seat| (seat, state.board_for(Some(seat))))
                .filter(|(_, own)| *own != public);
            self.events.extend(own.map(|(seat, board)| Event::OwnOpening(seat, board)));
        }
        self.game.state = Some(state);
        self.start_clocks();
        if self.game.seats.len() == 2 && self.game.deadline().is_some() {
            self.game.yet_to_play = Seat::all(2).filter(|&seat| self.game.is_timed(seat)).collect();
        }
        // A position may start with every player's seat out.
        self.finish_if_over();
        Ok(())
    }

    /// The events so far in this version name seats by their old numbers, so they are renumbered too.
    fn shuffle_seats(&mut self) {
        let old_seats = self.game.kind().facts().shuffled_seats(self.game.seats.len(), &mut self.chance);
        self.game.seats = old_seats.iter().map(|&old| self.game.seats[old].clone()).collect();
        for event in &mut self.events {
            if let Event::Common(seat, _) = event {
                *seat = Seat::zip(&old_seats).find(|(_, old)| Some(**old) == *seat).map(|(new, _)| new);
            }
        }
    }

    pub(super) fn lead(&mut self) -> Result<(), Refusal> {
        self.game.require(&[Status::Playing])?;
        if self.game.played {
            return Err(Refusal::WrongStatus(
                "The first player can be set only before the first move".into(),
            ));
        }
        let leader = self.game.seat_of(&self.by)?;
        self.game.seats.rotate_left(leader.index());
        self.events.push(CommonEvent::TurnStarted.by(self.acting_seat()?));
        Ok(())
    }

    pub(super) fn invite(&mut self, players: &[Name], team: Option<usize>) -> Result<(), Refusal> {
        self.game.require(&[Status::Waiting])?;
        if !self.game.may_invite(&self.by) {
            return Err(Refusal::Forbidden("Only the creator can invite a player"));
        }
        for player in players {
            if self.game.expected().contains(&player) {
                continue;
            }
            for seat in self.open_seats_for(player, team)? {
                let name = Occupant::free_name(player.clone(), &self.game.seats);
                self.events.push(CommonEvent::Invited { name: name.clone() }.by(seat));
                self.game.seats[seat] = Occupant::Invited { name, player: player.clone() };
            }
        }
        Ok(())
    }

    pub(super) fn uninvite(&mut self, player: &Name) -> Result<(), Refusal> {
        if !self.game.may_invite(&self.by) {
            return Err(Refusal::Forbidden("Only the creator can withdraw an invitation"));
        }
        if self.game.is_played_by(player) {
            return Err(Refusal::WrongStatus(format!("{player} has already taken the seat")));
        }
        self.game.require(&[Status::Waiting])?;
        self.open_seats_of(player, |name| CommonEvent::Uninvited { name });
        Ok(())
    }

    pub(super) fn decline(&mut self) -> Result<(), Refusal> {
        self.game.require(&[Status::Waiting])?;
        if !self.game.is_invited(&self.by) {
            return Err(Refusal::Forbidden("You have a seat, not an invitation: leave the game instead"));
        }
        self.open_seats_of(&self.by.clone(), |name| CommonEvent::Declined { name });
        if self.game.seats.len() == 2 {
            self.cancel();
        }
        Ok(())
    }
}

impl Game {
    pub(super) fn is_in_team(&self, seat: Seat, team: usize) -> bool {
        self.kind().facts().team_of(seat) == Some(team)
    }

    fn check_team(&self, team: usize) -> Result<(), Refusal> {
        let last = self.kind().facts().teams.checked_sub(1);
        let last = last.ok_or_else(|| Refusal::invalid("team", "this game has no teams"))?;
        Refusal::within("team", team, 0..=last).map(drop)
    }

    /// A rematch belongs to all of its players, and any other game to its creator.
    pub fn may_invite(&self, by: &Name) -> bool {
        *by == self.creator || self.rematch_of.is_some()
    }

    pub fn is_invited(&self, player: &Name) -> bool {
        self.status() == Status::Waiting && self.expected().contains(&player) && !self.is_played_by(player)
    }
}
