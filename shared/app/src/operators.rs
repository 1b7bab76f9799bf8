//! What an operator can do to players and games. Whoever calls these has checked the admin token.

use futures::future::try_join_all;
use parlour_domain::{Command, Entry, Game, GameId, Kind, Name, Status};

use crate::app::App;
use crate::error::{Error, Result};
use crate::games::read::PlayerGames;
use crate::paging::{Page, PageRequest};
use crate::players::account::{Account, Player};
use crate::ports::{Space, Write};
use crate::profiles::{Ban, Profile};
use crate::standings::PlayerStanding;
use crate::transact::Plan;

const GAMES_AT_ONCE: usize = 50;
const LONGEST_REASON: usize = 200;

/// What an operator may know of an account.
pub struct PlayerRecord {
    /// With the standings that a ban hides from others.
    pub player: Player,
    pub is_deleted: bool,
    pub ban: Option<Ban>,
    pub has_password: bool,
    /// The newest active games, then the newest finished ones.
    pub games: Vec<Game>,
    pub has_more_games: bool,
}

impl App {
    /// Finds a deleted player too.
    pub async fn look_up(&self, name: &Name) -> Result<PlayerRecord> {
        let profile = self.find_profile(name).await?.ok_or_else(|| Error::no_such_player(name))?;
        let account = self.store.read(Account::key(&profile.name)).await?;
        let (mut games, mut has_more_games) = (Vec::new(), false);
        for which in [PlayerGames::Active, PlayerGames::Finished] {
            let page = self.page_of_games(&profile.name, which, None).await?;
            games.extend(page.items);
            has_more_games |= page.next_cursor.is_some();
        }
        Ok(PlayerRecord {
            games,
            has_more_games,
            is_deleted: !profile.exists(),
            ban: profile.ban.clone(),
            has_password: account.is_some_and(|account| account.password_hash.is_some()),
            player: self.with_standings(profile).await?,
        })
    }

    /// Refuses the player's sessions, hides their standings, and takes them out of games and tournaments. A repeat
    /// keeps the ban's time, and also its reason unless it gives another.
    ///
    /// The ban holds from its first write, since whatever seats a player writes their profile too.
    /// If what follows fails, a repeat does the rest.
    pub async fn ban(&self, name: &Name, reason: Option<&str>) -> Result<()> {
        let player = self.profile(name).await?.name;
        let (reason, since) = (reason.map(parse_reason).transpose()?, self.clock.now());
        let banned = |old: Option<Ban>| {
            let old = old.unwrap_or(Ban { since, reason: None });
            Some(Ban { reason: reason.clone().or(old.reason), since: old.since })
        };
        self.change_ban(&player, banned).await?;
        self.leave_all_tournaments(&player).await?;
        self.expel_from_games(&player).await
    }

    /// The standings come back. Sessions, games and tournaments do not.
    pub async fn unban(&self, name: &Name) -> Result<()> {
        self.change_ban(&self.profile(name).await?.name, |_| None).await
    }

    /// Cancels a game, however far it has come. A tournament scores it 0 and 0.
    pub async fn cancel_game(&self, id: &GameId) -> Result<Entry> {
        let log = self.game_log(Space::V1);
        let plan = || async {
            let newest = log.newest(id).await?;
            if newest.game.status() == Status::Cancelled {
                return Ok(Plan::only(newest));
            }
            log.apply_automatically(&newest.game, &Command::Abandon).await
        };
        self.transact(plan).await
    }

    /// A game that fails, as when its bots get no dice, does not keep the player in the others.
    async fn expel_from_games(&self, player: &Name) -> Result<()> {
        let (mut outcome, mut cursor) = (Ok(()), None);
        loop {
            let page = self.page_of_games(player, PlayerGames::Active, cursor).await?;
            for game in &page.items {
                if game.expected().contains(&player) {
                    let expelled = self.expel(player, game).await;
                    outcome = outcome.and(expelled);
                }
            }
            cursor = page.next_cursor;
            if cursor.is_none() {
                return outcome;
            }
        }
    }

    async fn expel(&self, player: &Name, game: &Game) -> Result<()> {
        // A tournament that catches up ends the games of those who have left it, by its own rules.
        if let Some(tournament) = &game.terms.tournament {
            self.catch_up(tournament).await?;
        }
        let log = self.game_log(Space::V1);
        self.transact(|| async { log.expel(log.newest(&game.id).await?, player).await }).await?;
        Ok(())
    }

    async fn page_of_games(
        &self,
        player: &Name,
        which: PlayerGames,
        cursor: Option<String>,
    ) -> Result<Page<Game>> {
        self.games_of(player, player, which.into(), &PageRequest { limit: GAMES_AT_ONCE, cursor }).await
    }

    /// The profile has the ban for the functions that cannot read accounts, and the account has it for signing in.
    async fn change_ban(&self, player: &Name, change: impl Fn(Option<Ban>) -> Option<Ban>) -> Result<()> {
        self.transact(|| async {
            let stored = self.store.versioned(Profile::key(player)).await?;
            let profile = stored.value.clone().filter(Profile::exists);
            let profile = profile.ok_or_else(|| Error::no_such_player(player))?;
            let ban = change(profile.ban.clone());
            if ban == profile.ban {
                return Ok(Plan::only(()));
            }
            let account = self.mark_account(player, ban.clone()).await?;
            let standings = self.hide_standings(player, ban.is_some()).await?;
            Ok(Plan::new((), [stored.put(&Profile { ban, ..profile })?]).and(account).and(standings))
        })
        .await
    }

    /// Tokens are revoked only when the ban is lifted. Until then they must still be known, to be told the reason.
    async fn mark_account(&self, player: &Name, ban: Option<Ban>) -> Result<[Write; 2]> {
        let stored = self.store.versioned(Account::key(player)).await?;
        let mut account = stored.value.clone().ok_or_else(|| Error::no_such_player(player))?;
        let sessions = if ban.is_some() {
            self.touch_ended_sessions(player).await?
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

fn parse_reason(typed: &str) -> Result<String> {
    let reason = typed.trim();
    if !(1..=LONGEST_REASON).contains(&reason.chars().count()) {
        return Err(Error::invalid("reason", format!("must have 1 to {LONGEST_REASON} characters")));
    }
    if reason.chars().any(char::is_control) {
        return Err(Error::invalid("reason", "must be one line, with no control characters"));
    }
    Ok(reason.into())
}
