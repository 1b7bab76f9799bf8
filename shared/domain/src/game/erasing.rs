//! Taking an erased player's name, and the labels of their seats, out of a game.

use std::borrow::Cow;

use jiff::Timestamp;

use super::{Command, Draft, Entry, Game, Occupant};
use crate::name::{StandIns, replace};
use crate::{Chance, CommonEvent, Event, Name};

impl Game {
    /// Tells whether the player was named.
    pub fn erase(&mut self, player: &Name, stand_in: &Name) -> bool {
        for seat in &mut self.seats {
            if let Some((label, holder)) = seat.label_and_holder()
                && *holder == *player
            {
                *label = stand_in.clone();
            }
        }
        replace(self.accounts(), player, stand_in)
    }

    /// A next version that differs only in having the stand-in. `None` if the player is not named.
    pub fn erased(&self, player: &Name, stand_in: &Name, now: Timestamp, chance: Chance) -> Option<Draft> {
        let mut game = self.clone();
        if !game.erase(player, stand_in) {
            return None;
        }
        let mut draft = Draft::after(&game, &game.creator, &Command::Erase, now, chance);
        draft.automatic = true;
        Some(draft)
    }

    /// For display only: its stand-ins have numbers in place of their tags.
    pub fn shown(&self) -> Cow<'_, Self> {
        let stand_ins = StandIns::among(self.seated_or_invited());
        let mut shown = Cow::Borrowed(self);
        if stand_ins.count() > 0 {
            shown.to_mut().show(&stand_ins);
        }
        shown
    }

    fn show(&mut self, stand_ins: &StandIns) {
        let (mut used, mut spare_names) = (Vec::new(), stand_ins.spare_names());
        for (label, _) in self.seats.iter_mut().filter_map(Occupant::label_and_holder) {
            if !used.contains(&*label) {
                used.push(label.clone());
                stand_ins.show(label);
            } else if let Some(spare) = spare_names.next() {
                *label = spare;
            }
        }
        for account in self.accounts() {
            stand_ins.show(account);
        }
    }

    /// Every account that it names, some more than once.
    pub fn named(&self) -> Vec<Name> {
        let mut copy = self.clone();
        copy.accounts().into_iter().filter(|name| !name.is_stand_in()).map(|name| name.clone()).collect()
    }

    /// Every field that names an account.
    fn accounts(&mut self) -> Vec<&mut Name> {
        let mut accounts = vec![&mut self.creator];
        accounts
            .extend(self.seats.iter_mut().filter_map(Occupant::label_and_holder).map(|(_, holder)| holder));
        accounts.extend(&mut self.programs);
        accounts.extend(self.rematch_of.iter_mut().flat_map(|old| &mut old.players));
        accounts
    }
}

impl Entry {
    /// Tells whether the player was named.
    pub fn erase(&mut self, player: &Name, stand_in: &Name) -> bool {
        let mut labels = Vec::new();
        for event in &mut self.events {
            match event {
                // Where the server took a player out, `by` is the creator, and the event names the account.
                Event::Common(_, CommonEvent::Left { name } | CommonEvent::Declined { name }) => {
                    let leaver = if self.automatic { &*name } else { &self.by };
                    if leaver == player {
                        labels.push(name);
                    }
                }
                Event::Common(_, CommonEvent::Uninvited { name }) if matches!(&self.command, Command::Uninvite(guest) if guest == player) =>
                {
                    labels.push(name);
                }
                Event::Common(Some(seat), CommonEvent::Invited { name })
                    if self.game.seats.get(seat.index()).and_then(Occupant::expected) == Some(player) =>
                {
                    labels.push(name);
                }
                _ => {}
            }
        }
        let in_events = !labels.is_empty();
        for label in labels {
            *label = stand_in.clone();
        }
        let mut accounts = vec![&mut self.by];
        match &mut self.command {
            Command::Invite { players, .. } | Command::Forfeit { players } => accounts.extend(players),
            Command::Uninvite(guest) => accounts.push(guest),
            _ => {}
        }
        let in_request = replace(accounts, player, stand_in);
        let in_game = self.game.erase(player, stand_in);
        let was_named = in_events || in_request || in_game;
        // A client uses one tag in all its games, so it would show which of them were one player's.
        self.feed.take_if(|_| was_named);
        was_named
    }

    /// It grows with each erasure that changes what this version shows.
    pub fn erased_players(&self) -> usize {
        self.stand_ins().count()
    }

    /// As [`Game::shown`].
    pub fn shown(&self) -> Cow<'_, Self> {
        let stand_ins = self.stand_ins();
        if stand_ins.count() == 0 {
            return Cow::Borrowed(self);
        }
        let mut shown = self.clone();
        stand_ins.show(&mut shown.by);
        shown.game.show(&stand_ins);
        for event in &mut shown.events {
            match event {
                Event::Common(_, CommonEvent::Invited { name }) => stand_ins.show(name),
                Event::Common(_, event) => event.unseated().into_iter().for_each(|name| stand_ins.show(name)),
                _ => {}
            }
        }
        Cow::Owned(shown)
    }

    fn stand_ins(&self) -> StandIns {
        let leavers = self.events.iter().filter_map(|event| match event {
            Event::Common(
                _,
                CommonEvent::Left { name } | CommonEvent::Declined { name } | CommonEvent::Uninvited { name },
            ) => Some(name),
            _ => None,
        });
        StandIns::among(self.game.seated_or_invited().chain([&self.by]).chain(leavers))
    }
}

impl Occupant {
    fn label_and_holder(&mut self) -> Option<(&mut Name, &mut Name)> {
        match self {
            Self::Player { name, player, .. } | Self::Invited { name, player } => Some((name, player)),
            Self::Bot { .. } | Self::Open => None,
        }
    }
}
