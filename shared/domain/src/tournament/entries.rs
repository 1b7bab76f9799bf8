//! Joining, the ways out of a tournament, and taking an erased player's name out of it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Status, System, Tournament};
use crate::name::{StandIns, replace};
use crate::{Name, Refusal};

/// It bounds the size of the stored tournament.
const MOST_BARRED: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub withdrawn: Option<Withdrawal>,
    /// Their games end as a leaver's do, and they may come back if the ban is lifted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    banned: bool,
}

impl Entrant {
    fn new(name: &Name) -> Self {
        Self { name: name.clone(), withdrawn: None, banned: false }
    }

    /// What the others are told, for whom a ban is a removal like any other.
    pub fn withdrawn_because(&self) -> Option<Withdrawal> {
        if self.banned { Some(Withdrawal::Removed) } else { self.withdrawn }
    }
}

/// Why an entrant gets no more games. `absent` means that they ran out of time without having played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Withdrawal {
    Left,
    Absent,
    Removed,
}

impl Tournament {
    /// Whether a newcomer may join now.
    pub fn takes_entries(&self) -> bool {
        self.is_early_enough_to_enter() && self.entrants.len() < self.system.capacity()
    }

    /// Whether `player` has entered, even if they have since been withdrawn or removed.
    pub fn knows(&self, player: &Name) -> bool {
        self.index_of(player).is_some() || self.barred.contains(player)
    }

    /// An entrant who has left or was absent comes back, in any round.
    pub fn join(&mut self, player: &Name) -> Result<(), Refusal> {
        self.require_active()?;
        if self.barred.contains(player) || self.withdrawal_of(player) == Some(Withdrawal::Removed) {
            return Err(Refusal::Forbidden("You were removed from this tournament"));
        }
        if let Some(index) = self.index_of(player) {
            self.entrants[index] = Entrant::new(player);
            return Ok(());
        }
        if !self.is_early_enough_to_enter() {
            return Err(Refusal::WrongStatus("The tournament takes no more entries".into()));
        }
        if !self.takes_entries() {
            return Err(Refusal::NoSeat);
        }
        self.entrants.push(Entrant::new(player));
        Ok(())
    }

    pub fn leave(&mut self, player: &Name) -> Result<(), Refusal> {
        // Leaving may itself have ended the tournament, and a retry must still succeed.
        if self.withdrawal_of(player).is_none() {
            self.require_active()?;
            self.withdraw(player, Withdrawal::Left);
        }
        Ok(())
    }

    pub fn remove(&mut self, by: &Name, player: &Name) -> Result<(), Refusal> {
        self.require_organiser(by)?;
        if self.withdrawal_of(player) == Some(Withdrawal::Removed) {
            return Ok(());
        }
        self.require_active()?;
        if self.status == Status::Waiting && self.index_of(player).is_some() {
            if self.barred.len() >= MOST_BARRED {
                return Err(Refusal::invalid("player", format!("{MOST_BARRED} can be removed at most")));
            }
            self.barred.push(player.clone());
        }
        self.withdraw(player, Withdrawal::Removed);
        Ok(())
    }

    /// For a player who deletes their account. A tournament that only they could have started is cancelled.
    pub fn go_on_without(&mut self, player: &Name) -> Result<(), Refusal> {
        if !self.is_active() {
            return Ok(());
        }
        self.leave(player)?;
        if self.organiser == *player && self.status == Status::Waiting && self.starts_at.is_none() {
            self.cancel(player)?;
        }
        Ok(())
    }

    pub fn ban(&mut self, player: &Name) -> Result<(), Refusal> {
        if let Some(index) = self.index_of(player).filter(|_| self.is_active()) {
            self.entrants[index].banned = true;
        }
        self.go_on_without(player)
    }

    pub(super) fn withdrawal_of(&self, player: &Name) -> Option<Withdrawal> {
        self.entrants[self.index_of(player)?].withdrawn
    }

    pub(super) fn withdraw(&mut self, player: &Name, why: Withdrawal) {
        let Some(index) = self.index_of(player) else { return };
        if self.status == Status::Waiting {
            self.entrants.remove(index);
        } else {
            self.entrants[index].withdrawn = Some(why);
            self.games_revision += 1;
        }
    }

    pub(super) fn index_of(&self, player: &Name) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.name == *player)
    }

    fn is_early_enough_to_enter(&self) -> bool {
        match self.status {
            Status::Waiting => true,
            Status::Playing => self.system == System::Swiss && 2 * self.round() <= self.round_count(),
            Status::Finished | Status::Cancelled => false,
        }
    }

    /// Tells whether the player was named. An organiser's title goes too, since they may have put their name in it.
    pub fn erase(&mut self, player: &Name, stand_in: &Name) -> bool {
        if self.organiser == *player {
            self.name = format!("{stand_in}'s tournament");
        }
        let mut accounts = vec![&mut self.organiser];
        accounts.extend(self.entrants.iter_mut().map(|entrant| &mut entrant.name));
        accounts.extend(&mut self.barred);
        replace(accounts, player, stand_in)
    }

    /// For display only: a stand-in has a number in place of its tag.
    pub fn shown(&self, follower: &Name) -> Name {
        let mut shown = follower.clone();
        if shown.is_stand_in() {
            StandIns::among(self.followers()).show(&mut shown);
        }
        shown
    }
}
