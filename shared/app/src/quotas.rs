//! The quotas that come back with time: how much, for whom, and what has been used. Usage is kept in the store, so that
//! all servers and Lambda instances share it.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use parlour_domain::tournament::TournamentId;
use parlour_domain::{GameId, Name};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Key, Write};
use crate::records::{KeyOf, Record};
use crate::secrets::{digest, name_digest};

const SIGN_UPS: u32 = 120;
const GAMES: u32 = 60;
const GAMES_WINDOW: SignedDuration = SignedDuration::from_mins(10);
const CANCELLATIONS: u32 = 3;
const PAUSES: u32 = 2;
const SWITCHES: u32 = 10;
const WALKOUTS: u32 = 3;
const REFUSALS: u32 = 3;
const CONCESSIONS: u32 = 3;
const ENTRIES: u32 = 5;
const MESSAGES: u32 = 60;
const MESSAGES_WINDOW: SignedDuration = SignedDuration::from_mins(10);
const ANALYSIS_SECONDS: u32 = 30;
const HOUR: SignedDuration = SignedDuration::from_hours(1);
const DAY: SignedDuration = SignedDuration::from_hours(24);
/// As good as for ever, while the store still forgets a game's pauses in the end.
const YEAR: SignedDuration = SignedDuration::from_hours(365 * 24);

/// No more may be begun once `most` has been used within the last `window`.
pub(crate) struct Quota {
    pub key: Key,
    pub most: u32,
    pub window: SignedDuration,
    cause: String,
}

impl Quota {
    fn new(owner: String, name: &str, most: u32, window: SignedDuration, cause: String) -> Self {
        Self { key: Key::Usage(owner, name.into()), most, window, cause }
    }

    pub fn sign_ups(address: Option<IpAddr>) -> Self {
        Self {
            key: Key::SignUps(network_of(address)),
            most: SIGN_UPS,
            window: HOUR,
            cause: format!("This site allows {SIGN_UPS} sign-ups an hour from one network address"),
        }
    }

    /// A tournament counts as one game.
    pub fn games(by: &Name) -> Self {
        Self::games_of(player_as_owner(by), "each player")
    }

    /// A classic request proves no name, so a quota by name would let a stranger use up somebody else's.
    pub fn classic_games(address: Option<IpAddr>) -> Self {
        Self::games_of(network_as_owner(address), "each network address")
    }

    fn games_of(owner: String, who: &str) -> Self {
        let minutes = GAMES_WINDOW.as_mins();
        let cause = format!("This site lets {who} create {GAMES} games in {minutes} minutes");
        Self::new(owner, "games", GAMES, GAMES_WINDOW, cause)
    }

    pub fn cancellations(by: &Name) -> Self {
        let cause = format!(
            "This site lets each player cancel {CANCELLATIONS} rated games an hour once they have started"
        );
        Self::new(player_as_owner(by), "cancellations", CANCELLATIONS, HOUR, cause)
    }

    pub fn pauses(by: &Name, game: &GameId) -> Self {
        let cause = format!(
            "This site lets each player pause a game with a clock {PAUSES} times, and you have no pauses left"
        );
        Self::new(player_as_owner(by), &format!("pauses#{game}"), PAUSES, YEAR, cause)
    }

    pub fn switches(by: &Name, game: &GameId) -> Self {
        let cause =
            format!("This site lets each player turn “Roll for me” on {SWITCHES} times an hour in one game");
        Self::new(player_as_owner(by), &format!("switches#{game}"), SWITCHES, HOUR, cause)
    }

    pub fn walkouts(by: &Name) -> Self {
        let cause = format!(
            "You have left {WALKOUTS} games with strangers before your second move within an hour, so the lobby \
                 and matchmaking are closed to you for now"
        );
        Self::new(player_as_owner(by), "walkouts", WALKOUTS, HOUR, cause)
    }

    pub fn refusals(host: &Name, guest: &Name) -> Self {
        let cause = format!(
            "{guest} has turned you down {REFUSALS} times within a day, so you cannot invite them for now"
        );
        Self::new(pair_as_owner([host.key(), guest.key()]), "refusals", REFUSALS, DAY, cause)
    }

    /// The games that count, of those that one of two players resigned or timed out of.
    pub fn concessions(pair: [&Name; 2]) -> Self {
        let mut keys = pair.map(Name::key);
        keys.sort();
        let cause = format!("Two players have {CONCESSIONS} conceded games a day that count");
        Self::new(pair_as_owner(keys), "concessions", CONCESSIONS, DAY, cause)
    }

    pub fn entries(by: &Name, tournament: &TournamentId) -> Self {
        let cause = format!("This site lets each player join one tournament {ENTRIES} times an hour");
        Self::new(player_as_owner(by), &format!("entries#{tournament}"), ENTRIES, HOUR, cause)
    }

    pub fn messages(by: &Name) -> Self {
        let minutes = MESSAGES_WINDOW.as_mins();
        let cause = format!("This site lets each player send {MESSAGES} messages in {minutes} minutes");
        Self::new(player_as_owner(by), "messages", MESSAGES, MESSAGES_WINDOW, cause)
    }

    /// In milliseconds. A caller with no token has their address's. The quota's name is part of a stored key, so it
    /// stays.
    pub fn analysis(by: Option<&Name>, address: Option<IpAddr>) -> Self {
        let cause = format!(
            "This site allows {ANALYSIS_SECONDS} seconds a minute for hints, analysis, reviews, simulations and hard bots' moves"
        );
        Self::new(
            caller_as_owner(by, address),
            "study",
            ANALYSIS_SECONDS * 1_000,
            SignedDuration::from_mins(1),
            cause,
        )
    }

    pub fn refusal(&self, retry_after: Duration) -> Error {
        let mut reason = self.cause.clone();
        if self.window < YEAR {
            reason = format!("{reason}: {}", try_again_in(retry_after));
        }
        Error::TooManyRequests { reason, retry_after }
    }
}

/// A digest, since a request that is under way must not store an erased name again.
pub(crate) fn player_as_owner(name: &Name) -> String {
    format!("player#{}", name_digest(name))
}

pub(crate) fn caller_as_owner(by: Option<&Name>, address: Option<IpAddr>) -> String {
    by.map_or_else(|| network_as_owner(address), player_as_owner)
}

/// It leads to neither player, so an erasure can leave it to expire.
fn pair_as_owner(keys: [String; 2]) -> String {
    format!("pair#{}", digest(&keys.join("\n")))
}

fn network_as_owner(address: Option<IpAddr>) -> String {
    format!("address#{}", network_of(address))
}

/// Rounded up, so that a caller who waits as long is not refused again.
pub(crate) fn try_again_in(wait: Duration) -> String {
    let seconds = wait.as_millis().div_ceil(1_000);
    let (count, unit) = match seconds {
        ..60 => (seconds, "second"),
        60..=7_200 => (seconds.div_ceil(60), "minute"),
        _ => (seconds.div_ceil(3_600), "hour"),
    };
    format!("try again in {count} {unit}{}", if count == 1 { "" } else { "s" })
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    /// The amounts used, by the Unix second at which they come back.
    used: BTreeMap<i64, u32>,
}

impl Record for Usage {
    fn expires(&self) -> Option<Timestamp> {
        Timestamp::from_second(self.used.keys().max().copied().unwrap_or_default()).ok()
    }
}

impl Usage {
    /// Refuses if the quota is used up at `now`. An amount that only goes over the top is allowed.
    pub fn spend(&mut self, quota: &Quota, now: Timestamp, amount: u32) -> Result<()> {
        let mut total = 0_u32;
        for (&comes_back, &used) in self.used.iter().rev() {
            total = total.saturating_add(used);
            if total >= quota.most {
                return Err(quota.refusal(Duration::from_secs(comes_back.abs_diff(now.as_second()))));
            }
        }
        self.add(quota, now, amount);
        Ok(())
    }

    pub fn add(&mut self, quota: &Quota, at: Timestamp, amount: u32) {
        let used = self.used.entry(comes_back(quota, at)).or_default();
        *used = used.saturating_add(amount);
    }

    /// Gives back an amount that was spent `at` that time.
    pub fn refund(&mut self, quota: &Quota, at: Timestamp, amount: u32) {
        if let Some(used) = self.used.get_mut(&comes_back(quota, at)) {
            *used = used.saturating_sub(amount);
        }
    }
}

fn comes_back(quota: &Quota, spent_at: Timestamp) -> i64 {
    spent_at.as_second() + quota.window.as_secs()
}

impl App {
    pub(crate) async fn spend_one(&self, quota: &Quota) -> Result<Write> {
        let now = self.clock.now();
        self.edit_usage(quota, now, |usage| usage.spend(quota, now, 1)).await
    }

    /// Refuses if the quota is used up, and uses none of it.
    pub(crate) async fn check_quota(&self, quota: &Quota) -> Result<()> {
        self.spend_one(quota).await.map(drop)
    }

    /// For what has happened already, and so cannot be refused.
    pub(crate) async fn count_against(&self, quota: &Quota, amount: u32) -> Result<Write> {
        let now = self.clock.now();
        let add = |usage: &mut Usage| {
            usage.add(quota, now, amount);
            Ok(())
        };
        self.edit_usage(quota, now, add).await
    }

    /// The write stores what has not come back by `now`, after `edit`. It fails if a rival's came first.
    pub(crate) async fn edit_usage(
        &self,
        quota: &Quota,
        now: Timestamp,
        edit: impl FnOnce(&mut Usage) -> Result<()>,
    ) -> Result<Write> {
        let mut stored = self.store.versioned_unless_damaged(KeyOf::<Usage>::from(quota.key.clone())).await?;
        let mut usage = stored.value.take().unwrap_or_default();
        usage.used.retain(|&comes_back, _| now.as_second() < comes_back);
        edit(&mut usage)?;
        stored.put(&usage)
    }
}

/// An IPv6 subscriber has a whole /64 to choose addresses from. A socket that takes both versions shows IPv4 as IPv6.
/// Callers whose address is unknown count as one network.
pub(crate) fn network_of(address: Option<IpAddr>) -> IpAddr {
    match address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
        version_four @ IpAddr::V4(_) => version_four,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_rounded_up() {
        for (millis, words) in [
            (1, "1 second"),
            (59_000, "59 seconds"),
            (59_001, "1 minute"),
            (60_001, "2 minutes"),
            (7_200_001, "3 hours"),
        ] {
            assert_eq!(try_again_in(Duration::from_millis(millis)), format!("try again in {words}"));
        }
    }

    #[test]
    fn an_ipv6_address_stands_for_its_64_and_a_mapped_one_for_its_ipv4_address() {
        for (address, network) in [
            ("203.0.113.7", "203.0.113.7"),
            ("::ffff:203.0.113.7", "203.0.113.7"),
            ("2001:db8:1:2:aaaa:bbbb:cccc:dddd", "2001:db8:1:2::"),
            ("2001:db8:1:3::1", "2001:db8:1:3::"),
        ] {
            assert_eq!(network_of(address.parse().ok()).to_string(), network);
        }
    }
}
