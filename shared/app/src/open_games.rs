//! How many games and invitations a public site's player may have open. Each has a small record, so that a player with
//! a long list of games does not have it read for every new one.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Entry, Game, GameId, Name};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{GameList, Key, Space, Write};
use crate::quotas::player_as_owner;
use crate::records::{Record, unless_damaged};
use crate::secrets::name_digest;

const MOST_ACTIVE: usize = 200;
const MOST_INVITATIONS: usize = 3;
/// Only so many of a player's newest active games are looked at, so that one request's reads are bounded.
const MOST_EXAMINED: usize = 1_000;
const RECOUNT_AFTER: SignedDuration = SignedDuration::from_hours(1);
const INVITATIONS_LIFE: SignedDuration = SignedDuration::from_hours(365 * 24);
/// For a limit that only a player's action lifts, so that nobody can say when.
pub(crate) const UNKNOWN_WAIT: Duration = Duration::from_secs(60);

/// How many more games a player can create, even if none of theirs has ended since they were counted.
#[derive(Serialize, Deserialize)]
pub(crate) struct Room {
    left: usize,
    expires: Timestamp,
}

impl Record for Room {
    fn expires(&self) -> Option<Timestamp> {
        Some(self.expires)
    }
}

/// The games to which a group of hosts has invited a player, and that were unanswered at the latest invitation.
#[derive(Serialize, Deserialize)]
pub(crate) struct Invitations {
    games: Vec<GameId>,
    expires: Timestamp,
}

impl Record for Invitations {
    fn expires(&self) -> Option<Timestamp> {
        Some(self.expires)
    }
}

impl App {
    /// The write belongs in the plan that creates the game.
    pub(crate) async fn take_room_for_a_game(&self, by: &Name) -> Result<Write> {
        let key = Key::Usage(player_as_owner(by), "room".into());
        let (mut stored, now) =
            (self.store.versioned_unless_damaged::<Room>(key.into()).await?, self.clock.now());
        let room = match stored.value.take() {
            Some(room) if room.left > 0 && now < room.expires => room,
            _ => {
                let listed = self.listed_as_active(by).await?;
                // A tournament's game names a player as its creator, but the tournament made it.
                let own = listed.iter().filter(|game| game.creator == *by && game.terms.tournament.is_none());
                Room { left: MOST_ACTIVE.saturating_sub(own.count()), expires: after(now, RECOUNT_AFTER) }
            }
        };
        let Some(left) = room.left.checked_sub(1) else {
            let reason = format!(
                "You have created {MOST_ACTIVE} games that have not ended, and this site allows no more: \
                 finish or cancel one first"
            );
            return Err(Error::TooManyRequests { reason, retry_after: UNKNOWN_WAIT });
        };
        stored.put(&Room { left, ..room })
    }

    /// The write belongs in the plan that invites the player.
    pub(crate) async fn note_invitation(&self, by: &Name, player: &Name, to: &GameId) -> Result<Write> {
        // The record goes with the invitee's erasure. Many hosts share each, so it does not point to an erased host.
        let group: String = name_digest(by).chars().take(1).collect();
        let key = Key::Usage(player_as_owner(player), format!("invitations#{group}"));
        let stored = self.store.versioned_unless_damaged::<Invitations>(key.into()).await?;
        let (mut games, mut from_this_host) = (Vec::new(), 0);
        for id in stored.value.iter().flat_map(|earlier| &earlier.games).filter(|id| *id != to) {
            let newest = unless_damaged(self.store.newest(Space::V1, id).await, id)?;
            if let Some(Entry { game, .. }) =
                newest.filter(|it| it.game.is_active() && it.game.is_invited(player))
            {
                from_this_host += usize::from(game.is_played_by(by) && game.may_invite(by));
                games.push(game.id);
            }
        }
        if from_this_host >= MOST_INVITATIONS {
            let reason = format!(
                "{player} has {MOST_INVITATIONS} invitations from you already: wait for an answer, or cancel one"
            );
            return Err(Error::TooManyRequests { reason, retry_after: UNKNOWN_WAIT });
        }
        games.push(to.clone());
        stored.put(&Invitations { games, expires: after(self.clock.now(), INVITATIONS_LIFE) })
    }

    pub(crate) async fn listed_as_active(&self, player: &Name) -> Result<Vec<Game>> {
        let rows = self.listed(GameList::Active(Space::V1, player.clone()), None, MOST_EXAMINED).await?;
        Ok(rows.into_iter().map(|(game, _)| game).collect())
    }
}

fn after(now: Timestamp, wait: SignedDuration) -> Timestamp {
    now.checked_add(wait).unwrap_or(Timestamp::MAX)
}
