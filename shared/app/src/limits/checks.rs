//! Where the limits apply: names, new games, invitations, pauses and cancellations, and the processor's time.

use std::net::IpAddr;
use std::time::Duration;

use jiff::Timestamp;
use parlour_domain::tournament::Tournament;
use parlour_domain::{Command, Draft, Entry, Game, Name, SeatRequest, Setup, Status};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::quotas::Quota;
use crate::app::App;
use crate::error::{Error, Result};
use crate::log::game_log::GameLog;
use crate::ports::{GameList, Space, Write};
use crate::records::unless_damaged;
use crate::transact::Plan;
use crate::work;

/// The names with which a stranger could pass for the site's own people.
const RESERVED: [&str; 4] = ["admin", "moderator", "staff", "parlour"];
const MOST_ACTIVE: usize = 200;
const MOST_INVITATIONS: usize = 3;
/// Only so many of a player's newest active games are looked at, so that one request's reads are bounded.
const MOST_EXAMINED: usize = 1_000;
/// For a limit that only a player's action lifts, so that nobody can say when.
const UNKNOWN_WAIT: Duration = Duration::from_secs(60);
/// What an analysis is taken to cost until it has ended, so that many cannot begin at once on the last of a quota.
const DEPOSIT_MILLIS: u32 = 2_000;

impl App {
    /// For a plan that makes a new account with this name. The write belongs in that plan.
    pub(crate) async fn allow_sign_up(&self, name: &Name, address: Option<IpAddr>) -> Result<Option<Write>> {
        self.check_name(name)?;
        if !self.settings.is_public {
            return Ok(None);
        }
        self.spend_one(&Quota::sign_ups(address)).await.map(Some)
    }

    pub(crate) fn check_name(&self, name: &Name) -> Result<()> {
        if self.settings.is_public && looks_reserved(name) {
            return Err(Error::NameTaken(format!("{name}: that name is reserved on this site")));
        }
        Ok(())
    }

    /// Other players see a seat's label where its player's name would be.
    pub(crate) fn check_labels(&self, setup: &Setup) -> Result<()> {
        for seat in setup.seats.iter().flatten() {
            if let SeatRequest::Player { label: Some(label), .. } = seat
                && self.check_name(label).is_err()
            {
                return Err(Error::invalid("seats", format!("the label {label} is reserved on this site")));
            }
        }
        Ok(())
    }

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

    /// Runs `analysis` if the caller has time left, and charges them the time that it computed. Waiting, for the store
    /// or for other callers' analyses, is free. A caller with no token is charged by address.
    pub(crate) async fn metered<T>(
        &self,
        by: Option<&Name>,
        address: Option<IpAddr>,
        analysis: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        if !self.settings.is_public {
            return analysis.await;
        }
        let (quota, began) = (Quota::analysis(by, address), self.clock.now());
        self.take_deposit(&quota, began).await?;

        let (stopwatch, times) = unbounded_channel();
        // A task of its own, so that a caller who hangs up is charged too.
        let settled = tokio::spawn(self.clone().settle(quota, began, times));
        let outcome = work::timing_analyses(stopwatch, analysis).await;
        settled.await.map_err(Error::internal)?;
        outcome
    }

    async fn take_deposit(&self, quota: &Quota, now: Timestamp) -> Result<()> {
        let plan = || async {
            let write = self.edit_usage(quota, now, |usage| usage.spend(quota, now, DEPOSIT_MILLIS)).await?;
            Ok(Plan::new((), [write]))
        };
        self.transact(plan).await
    }

    /// Waits until the request and all of its analyses have ended, and puts their time in the deposit's place.
    async fn settle(self, quota: Quota, began: Timestamp, mut times: UnboundedReceiver<Duration>) {
        let mut spent = Duration::ZERO;
        while let Some(time) = times.recv().await {
            spent += time;
        }
        let millis = u32::try_from(spent.as_micros().div_ceil(1_000)).unwrap_or(u32::MAX);
        if let Err(error) = self.replace_deposit(&quota, began, millis).await {
            tracing::warn!(error = ?error, "An analysis's time was not recorded, so its deposit stands");
        }
    }

    async fn replace_deposit(&self, quota: &Quota, began: Timestamp, millis: u32) -> Result<()> {
        let plan = || async {
            let now = self.clock.now();
            let write = self.edit_usage(quota, now, |usage| {
                usage.refund(quota, began, DEPOSIT_MILLIS);
                usage.add(quota, now, millis);
                Ok(())
            });
            Ok(Plan::new((), [write.await?]))
        };
        self.transact(plan).await
    }
}

fn looks_reserved(name: &Name) -> bool {
    let reserved: Vec<String> = RESERVED.iter().flat_map(|word| outlines(&Name::with_key(word))).collect();
    outlines(name).iter().any(|outline| reserved.contains(outline))
}

/// Coarser than the likeness of two players' names: punctuation goes, and `i`, `l` and `1` are one letter.
fn outlines(name: &Name) -> Vec<String> {
    let outline = |skeleton: &String| {
        let letters: String = skeleton.chars().filter(|c| c.is_alphanumeric()).collect();
        // A skeleton spells `m` as `rn`, but only where it was in lower case.
        letters.replace("rn", "m").replace('l', "i")
    };
    name.skeletons().iter().map(outline).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_reserved(typed: &str) -> bool {
        looks_reserved(&Name::parse("name", typed).unwrap())
    }

    #[test]
    fn a_reserved_name_is_reserved_in_every_disguise() {
        let in_ascii = ["ADMIN", "adrnin", "adm1n", "M0derator", "ParIour", "_staff_", "a.d.m.i.n"];
        let in_unicode = ["\u{430}dmin", "\u{41c}oderator", "Ｓｔａｆｆ", "parlour\u{fe0f}"];
        for typed in RESERVED.into_iter().chain(in_ascii).chain(in_unicode) {
            assert!(is_reserved(typed), "{typed}");
        }
    }

    #[test]
    fn a_name_that_only_contains_one_is_free() {
        for typed in ["Badminton", "Stafford", "Parlour fan", "Armin"] {
            assert!(!is_reserved(typed), "{typed}");
        }
    }
}
