//! A ban is stored together with a job, which takes the player out of their games and tournaments.

use futures::future::try_join_all;
use jiff::Timestamp;
use parlour_domain::{Game, Kind, Name, Refusal};
use serde::{Deserialize, Serialize};

use crate::alarms::{self, TimeForARun};
use crate::app::App;
use crate::error::{Error, Result};
use crate::players::account::Account;
use crate::ports::{Commit, Guard, Job, Key, Space, Write};
use crate::profiles::{Ban, Profile};
use crate::records::{KeyOf, Record, unless_damaged};
use crate::secrets::name_digest;
use crate::standings::PlayerStanding;
use crate::transact::Plan;

const LONGEST_REASON: usize = 200;

/// A banned player who may still be in games. It is deleted when the job is done.
#[derive(Serialize, Deserialize)]
pub(crate) struct Expulsion {
    player: Name,
}

impl Record for Expulsion {}

impl Expulsion {
    fn key(id: &str) -> KeyOf<Self> {
        Key::Expulsion(id.into()).into()
    }
}

impl App {
    /// Refuses the player's sessions, hides their standings, and takes them out of games and tournaments. A repeat
    /// keeps the ban's time, and also its reason unless it gives another.
    ///
    /// The ban holds from its first write, since whatever seats a player writes their profile too.
    /// The request then begins the job, and the worker does whatever is left.
    pub async fn ban(&self, name: &Name, reason: Option<&str>) -> Result<()> {
        let player = self.profile(name).await?.name;
        let (reason, since) = (
            reason.map(|typed| Refusal::unless_one_line("reason", typed, LONGEST_REASON)).transpose()?,
            self.clock.now(),
        );
        let banned = |old: Option<Ban>| {
            let old = old.unwrap_or(Ban { since, reason: None });
            Some(Ban { reason: reason.clone().or(old.reason), since: old.since })
        };
        self.change_ban(&player, banned).await?;
        if let Ok(Err(error)) =
            tokio::time::timeout(TimeForARun::LENGTH, self.continue_ban(&name_digest(&player))).await
        {
            tracing::warn!(error = ?error, "The rest of a ban is left to the worker");
        }
        Ok(())
    }

    /// The standings come back. Games and tournaments do not, nor sessions if the account has another way in.
    pub async fn unban(&self, name: &Name) -> Result<()> {
        self.change_ban(&self.profile(name).await?.name, |_| None).await
    }

    /// Gives the time at which to call it again.
    pub(crate) async fn continue_ban(&self, id: &str) -> Result<Option<Timestamp>> {
        let stored = self.store.versioned(Expulsion::key(id)).await?;
        let Some(Expulsion { player }) = &stored.value else { return Ok(None) };
        self.change_tournaments_of(player, &|tournament| Ok(tournament.ban(player)?)).await?;
        let games = self.active_games_of(player).await?;
        let (time, mut outcome) = (TimeForARun::start(), Ok(()));
        for game in &games {
            if time.is_up() {
                return outcome.map(|()| Some(self.clock.now()));
            }
            // A game that fails, as when its bots get no dice, does not keep the player in the others.
            let expelled = unless_damaged(self.expel(player, player, game).await, &game.id);
            outcome = outcome.and(expelled.map(drop));
        }
        outcome?;
        Ok((self.store.commit([stored.delete()]).await? == Commit::Lost).then(|| self.clock.now()))
    }

    /// An event that gives up their seat calls them `named`.
    pub(crate) async fn expel(&self, player: &Name, named: &Name, game: &Game) -> Result<()> {
        if !game.expected().contains(&player) {
            return Ok(());
        }
        // A tournament ends the games of those who have left it, by its own rules.
        if let Some(tournament) = &game.terms.tournament {
            self.settle_tournament_without(tournament, player).await?;
        }
        let log = self.game_log(Space::V1);
        self.transact(|| async { log.expel(log.newest(&game.id).await?, player, named).await }).await?;
        Ok(())
    }

    /// The profile has the ban for the functions that cannot read accounts, and the account has it for signing in.
    async fn change_ban(&self, player: &Name, change: impl Fn(Option<Ban>) -> Option<Ban>) -> Result<()> {
        self.transact(|| async {
            let stored = self.store.versioned(Profile::key(player)).await?;
            let profile = stored.value.clone().filter(Profile::exists);
            let profile = profile.ok_or_else(|| Error::no_such_player(player))?;
            let ban = change(profile.ban.clone());
            let job = self.job_for_ban(player, ban.is_some())?;
            if ban == profile.ban {
                return Ok(Plan::new((), job));
            }
            let account = self.mark_account(player, ban.clone()).await?;
            let standings = self.hide_standings(player, ban.is_some()).await?;
            Ok(Plan::new((), [stored.put(&Profile { ban, ..profile })?]).and(account).and(standings).and(job))
        })
        .await
    }

    /// The alarm leaves the request its time first.
    fn job_for_ban(&self, player: &Name, is_banned: bool) -> Result<Vec<Write>> {
        let id = name_digest(player);
        if !is_banned {
            return Ok(vec![Expulsion::key(&id).delete()]);
        }
        let due = self.clock.now().checked_add(TimeForARun::LENGTH).map_err(Error::internal)?;
        Ok(vec![
            Expulsion::key(&id).put(Guard::None, &Expulsion { player: player.clone() })?,
            alarms::set(Job::Ban(id), due)?,
        ])
    }

    /// Tokens are revoked only when the ban is lifted. Until then they must still be known, to be told the reason.
    async fn mark_account(&self, player: &Name, ban: Option<Ban>) -> Result<[Write; 2]> {
        let stored = self.store.versioned(Account::key(player)).await?;
        let mut account = stored.value.clone().ok_or_else(|| Error::no_such_player(player))?;
        let has_only_sessions = account.password_hash.is_none() && account.identity.is_none();
        let sessions = if ban.is_some() || has_only_sessions {
            // Feeds are checked when this list is written, and not the profile, which is written far more often.
            self.edit_ended_sessions(player, |_| {}).await?
        } else {
            account.epoch += 1;
            self.end_sessions_before(player, account.epoch, None).await?
        };
        Ok([stored.put(&Account { ban, ..account })?, sessions])
    }

    /// Where the player has no standing at a kind, the plan fails if one appears: a game that ended meanwhile would
    /// have made it without knowing of this change.
    async fn hide_standings(&self, player: &Name, hidden: bool) -> Result<Vec<Write>> {
        let keys = Kind::all().into_iter().map(|kind| PlayerStanding::key(player, kind));
        let standings = try_join_all(keys.map(|key| self.store.versioned_unless_damaged(key))).await?;
        let mut writes = Vec::new();
        for mut stored in standings {
            writes.push(match stored.value.take() {
                Some(mut standing) => {
                    standing.hidden = hidden;
                    stored.put(&standing)?
                }
                None => stored.hold(),
            });
        }
        Ok(writes)
    }
}
