//! The limits on making games, on inviting to them, and on getting out of them.

use std::net::IpAddr;
use std::time::Duration;

use parlour_domain::tournament::Tournament;
use parlour_domain::{Command, Draft, Entry, Game, Name, Status};

use super::quotas::Quota;
use crate::app::App;
use crate::error::{Error, Result};
use crate::log::game_log::GameLog;
use crate::ports::{GameList, Space, Write};
use crate::records::unless_damaged;
use crate::transact::Plan;

const MOST_ACTIVE: usize = 200;
const MOST_INVITATIONS: usize = 3;
/// Only so many of a player's newest active games are looked at, so that one request's reads are bounded.
const MOST_EXAMINED: usize = 1_000;
/// For a limit that only a player's action lifts, so that nobody can say when.
const UNKNOWN_WAIT: Duration = Duration::from_secs(60);

impl App {
    /// Every game that a player makes begins here.
    pub(crate) async fn create_within_limits(
        &self,
        log: &GameLog<'_>,
        by: &Name,
        mut draft: Draft,
    ) -> Result<Plan<Entry>> {
        if !self.settings.is_public {
            return log.create(draft).await;
        }
        let spent = self.spend_one(&Quota::games(by)).await?;
        self.check_active_games(by).await?;
        draft.count_strictly();
        Ok(log.create(draft).await?.and([spent]))
    }

    /// A tournament's games take their terms from it, so whatever creates them need not know the site's settings.
    pub(crate) async fn allow_tournament(&self, tournament: &mut Tournament) -> Result<Option<Write>> {
        if !self.settings.is_public {
            return Ok(None);
        }
        tournament.terms.count_strictly();
        self.spend_one(&Quota::games(&tournament.organiser)).await.map(Some)
    }

    pub(crate) async fn allow_classic_game(&self, address: Option<IpAddr>) -> Result<Option<Write>> {
        if !self.settings.is_public {
            return Ok(None);
        }
        self.spend_one(&Quota::classic_games(address)).await.map(Some)
    }

    pub(crate) async fn check_invitation(&self, by: &Name, player: &Name) -> Result<()> {
        if !self.settings.is_public {
            return Ok(());
        }
        if self.pending_invitations(by, player).await? >= MOST_INVITATIONS {
            let reason = format!(
                "{player} has {MOST_INVITATIONS} invitations from you already: wait for an answer, or cancel one"
            );
            return Err(Error::TooManyRequests { reason, retry_after: UNKNOWN_WAIT });
        }
        Ok(())
    }

    /// For the `plan` of a command that was given while the game had the status `before`.
    pub(crate) async fn allow_command(&self, before: Status, plan: Plan<Entry>) -> Result<Plan<Entry>> {
        if !self.settings.is_public {
            return Ok(plan);
        }
        // A plan that writes nothing is a repeat.
        if plan.writes.is_empty() {
            return Ok(plan);
        }
        let Entry { by, command, game, .. } = &plan.answer;
        let has_clock = game.terms.turn_seconds.is_some() || game.terms.clock.is_some();
        let quota = match command {
            Command::Cancel if game.terms.rated && before != Status::Waiting => Quota::cancellations(by),
            Command::Pause if has_clock => Quota::pauses(by, &game.id),
            _ => return Ok(plan),
        };
        let spent = self.spend_one(&quota).await?;
        Ok(plan.and([spent]))
    }
}

impl App {
    async fn check_active_games(&self, by: &Name) -> Result<()> {
        let listed = self.listed_as_active(by).await?;
        // A tournament's game names a player as its creator, but the tournament made it.
        let own = listed.iter().filter(|game| game.creator == *by && game.terms.tournament.is_none());
        if own.count() >= MOST_ACTIVE {
            let reason = format!(
                "You have created {MOST_ACTIVE} games that have not ended, and this site allows no more: \
                 finish or cancel one first"
            );
            return Err(Error::TooManyRequests { reason, retry_after: UNKNOWN_WAIT });
        }
        Ok(())
    }

    /// It stops counting at the limit.
    async fn pending_invitations(&self, by: &Name, player: &Name) -> Result<usize> {
        // The invitee's row shows the game as it was when they were invited, and stays so when they accept.
        let mut sent = self.listed_as_active(player).await?;
        sent.retain(|game| game.is_invited(player) && game.is_played_by(by) && game.may_invite(by));
        let mut pending = 0;
        for listed in sent {
            let newest = unless_damaged(self.store.newest(Space::V1, &listed.id).await, &listed.id)?;
            pending += usize::from(newest.is_some_and(|newest| newest.game.is_invited(player)));
            if pending == MOST_INVITATIONS {
                break;
            }
        }
        Ok(pending)
    }

    async fn listed_as_active(&self, player: &Name) -> Result<Vec<Game>> {
        let rows = self.listed(GameList::Active(Space::V1, player.clone()), None, MOST_EXAMINED).await?;
        Ok(rows.into_iter().map(|(game, _)| game).collect())
    }
}
