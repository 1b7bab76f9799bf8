//! A command to a game that exists.

use parlour_domain::{Command, Entry, FeedTag, GameId, Name, Nonce, Seat};

use crate::app::App;
use crate::error::{Error, Result};
use crate::log::game_log::GameLog;
use crate::ports::{Commit, Space};
use crate::transact::Plan;

/// A request is taken for stale once this many versions have come after it, whatever they hold.
const MOST_UNSEEN: usize = 64;

/// What a player asks of a game.
pub struct Action {
    pub command: Command,
    /// For a roll or a move, which of the caller's seats makes it.
    pub seat: Option<Seat>,
    /// The version that the caller saw. Without one, the command is for the newest.
    pub seen: Option<u32>,
    pub nonce: Nonce,
    /// The caller's feed that is not to be sent the new version.
    pub feed: Option<FeedTag>,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self { command, seat: None, seen: None, nonce: Nonce::NONE, feed: None }
    }
}

struct Request<'a> {
    by: &'a Name,
    seat: Option<Seat>,
    command: &'a Command,
}

impl App {
    /// Carries out a command on the version that the caller saw, or else on the newest.
    pub async fn act(&self, by: &Name, id: &GameId, action: Action) -> Result<Entry> {
        let Action { mut command, seat, seen, nonce, feed } = action;
        if let Command::Invite { players, .. } = &mut command {
            for player in players {
                *player = self.invitee(by, player).await?;
            }
        }
        if let Command::Uninvite(player) = &mut command {
            *player = self.spelling_of(player).await?;
        }
        let command = &command;
        let log = self.game_log(Space::V1).with_nonce(nonce).with_feed(feed);
        if let Some(entry) = self.step_from_memory(&log, id, seen, Request { by, seat, command }).await? {
            return Ok(entry);
        }
        let plan = || async {
            let newest = log.newest(id).await?;
            if matches!(command, Command::Join | Command::JoinTeam(_)) {
                self.check_welcome(&newest.game, by).await?;
                self.check_joining(&newest.game, by).await?;
            }
            let before = newest.game.status();
            let plan = match seen {
                Some(seen) if seen != newest.game.version => {
                    self.plan_from_earlier(&log, newest, seen, Request { by, seat, command }).await?
                }
                _ => log.apply(&newest, by, seat, command).await?,
            };
            self.allow_command(before, plan).await
        };
        match command {
            Command::Join | Command::JoinTeam(_) => self.transact_seating(by, plan).await,
            Command::Invite { players, .. } => {
                self.transact(|| async { self.inviting(by, players, plan().await?).await }).await
            }
            _ => self.transact(plan).await,
        }
    }

    /// The name as its holder spells it.
    async fn invitee(&self, by: &Name, typed: &Name) -> Result<Name> {
        let player = self.profile(typed).await?.name;
        if player == *by { Err(Error::invalid("player", "you cannot invite yourself")) } else { Ok(player) }
    }

    /// A roll or a move on the version that this process remembers, with no read. If its write lands, that version was
    /// the newest. A refusal or a lost write may only mean that it was not, so those give `None`, and the store is
    /// asked.
    async fn step_from_memory(
        &self,
        log: &GameLog<'_>,
        id: &GameId,
        seen: Option<u32>,
        Request { by, seat, command }: Request<'_>,
    ) -> Result<Option<Entry>> {
        if !command.is_step() {
            return Ok(None);
        }
        let Some(recalled) = log.recalled(id) else { return Ok(None) };
        let version = recalled.game.version;
        if seen.is_some_and(|seen| seen != version) {
            return Ok(None);
        }
        match log.apply(&recalled, by, seat, command).await {
            Ok(Plan { answer, writes }) if !writes.is_empty() => {
                Ok((self.store.commit(writes).await? == Commit::Landed).then_some(answer))
            }
            // Starting again would only keep the caller waiting for the dice server a second time.
            Err(Error::Dice(failure)) if log.newest(id).await?.game.version == version => Err(failure.into()),
            _ => Ok(None),
        }
    }

    /// The game has moved on since `seen`. If this very request moved it, the caller gets that version again. If only
    /// other seats' answers to its question have come since, or proposals that took no effect, it is still in time.
    async fn plan_from_earlier(
        &self,
        log: &GameLog<'_>,
        newest: Entry,
        seen: u32,
        request: Request<'_>,
    ) -> Result<Plan<Entry>> {
        let Request { by, seat, command } = request;
        let (then, later) = self.versions_from(&newest, seen).await?;
        let seat = seat.or_else(|| Some(then?.game.turn_of(by)?.seat));

        for entry in later {
            if entry.was_made_by(by, seat, command) {
                return Ok(Plan::only(entry));
            }
            if !entry.leaves_in_time(seat, command) {
                break;
            }
            if entry.game.version == newest.game.version {
                return log.apply(&newest, by, seat, command).await;
            }
        }
        newest.game.authorize(by, command)?;
        Err(Error::StaleVersion { seen, newest: newest.game.version })
    }

    /// The version `seen`, and as many after it as could hold an answer to it.
    async fn versions_from(&self, newest: &Entry, seen: u32) -> Result<(Option<Entry>, Vec<Entry>)> {
        let id = &newest.game.id;
        let mut entries = self.store.versions_after(Space::V1, id, seen.saturating_sub(1), 2).await?;
        let then = entries.first().is_some_and(|first| first.game.version == seen).then(|| entries.remove(0));
        if let [next] = &entries[..]
            && next.may_leave_in_time()
        {
            entries.extend(self.store.versions_after(Space::V1, id, next.game.version, MOST_UNSEEN).await?);
        }
        Ok((then, entries))
    }
}
