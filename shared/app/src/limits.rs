//! What a public site allows each caller. On any other site nothing here refuses a request or calls the store.
//!
//! A quota's write goes into the plan of the request that uses it, so a refusal or a repeat uses nothing up.

use jiff::SignedDuration;
use parlour_domain::tournament::{Tournament, TournamentId};
use parlour_domain::{Command, Draft, Entry, Game, GameId, Name, SeatRequest, Setup, Status};

use crate::app::App;
use crate::error::{Error, Result};
use crate::log::game_log::GameLog;
use crate::open_games::UNKNOWN_WAIT;
use crate::ports::{Space, Write};
use crate::quotas::Quota;
use crate::records::unless_damaged;
use crate::transact::Plan;

/// The names with which a stranger could pass for the site's own people.
const RESERVED: [&str; 4] = ["admin", "moderator", "staff", "parlour"];
/// Bounds the games that a player can spoil by joining them all first, and walking out afterwards.
const MOST_UNBEGUN: usize = 10;
const UNBEGUN_FOR: SignedDuration = SignedDuration::from_hours(1);

impl App {
    /// For a plan that makes a new account with this name. The write belongs in that plan.
    pub(crate) async fn allow_sign_up(&self, name: &Name) -> Result<Option<Write>> {
        self.check_name(name)?;
        self.spend_if_public(Quota::sign_ups(self.origin.address)).await
    }

    /// The write belongs in the plan that uses the quota.
    pub(crate) async fn spend_if_public(&self, quota: Quota) -> Result<Option<Write>> {
        if self.is_public() { self.spend_one(&quota).await.map(Some) } else { Ok(None) }
    }

    pub(crate) fn check_name(&self, name: &Name) -> Result<()> {
        if self.is_public() && looks_reserved(name) {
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
        if !self.is_public() {
            return log.create(draft).await;
        }
        let spent = self.spend_one(&Quota::games(by)).await?;
        let room = self.take_room_for_a_game(by).await?;
        draft.count_strictly();
        Ok(log.create(draft).await?.and([spent, room]))
    }

    /// A tournament's games take their terms from it, so whatever creates them need not know the site's settings.
    pub(crate) async fn allow_tournament(&self, tournament: &mut Tournament) -> Result<Option<Write>> {
        if !self.is_public() {
            return Ok(None);
        }
        tournament.terms.count_strictly();
        self.spend_one(&Quota::games(&tournament.organiser)).await.map(Some)
    }

    pub(crate) async fn allow_classic_game(&self) -> Result<Option<Write>> {
        self.spend_if_public(Quota::classic_games(self.origin.address)).await
    }

    /// The write belongs in the plan that invites the player.
    pub(crate) async fn allow_invitation(
        &self,
        by: &Name,
        player: &Name,
        to: &GameId,
    ) -> Result<Option<Write>> {
        if !self.is_public() {
            return Ok(None);
        }
        self.check_quota(&Quota::refusals(by, player)).await?;
        self.note_invitation(by, player, to).await.map(Some)
    }

    /// For a player who takes a seat in the lobby, offers one there, or asks for a match.
    pub(crate) async fn check_fit_for_strangers(&self, by: &Name) -> Result<()> {
        if self.is_public() { self.check_quota(&Quota::walkouts(by)).await } else { Ok(()) }
    }

    /// For a player who would join this game.
    pub(crate) async fn check_joining(&self, game: &Game, by: &Name) -> Result<()> {
        let takes_open_seat = game.status() == Status::Waiting && !game.expected().contains(&by);
        if !self.is_public() || !game.is_for_strangers() || !takes_open_seat {
            return Ok(());
        }
        self.check_fit_for_strangers(by).await?;
        if self.unbegun_games(by).await? >= MOST_UNBEGUN {
            let reason = format!(
                "You have joined {MOST_UNBEGUN} games with strangers in which you have hardly moved: play in those first"
            );
            return Err(Error::TooManyRequests { reason, retry_after: UNKNOWN_WAIT });
        }
        Ok(())
    }

    /// Among the latest games that the player has joined. Fewer than the limit may be counted as none.
    async fn unbegun_games(&self, by: &Name) -> Result<usize> {
        let mut joined = self.listed_as_active(by).await?;
        joined.retain(|game| game.is_for_strangers() && game.terms.counts_strictly() && game.creator != *by);
        if joined.len() < MOST_UNBEGUN {
            return Ok(0);
        }
        let (now, mut unbegun) = (self.clock.now(), 0);
        for listed in joined.iter().take(5 * MOST_UNBEGUN) {
            let newest = unless_damaged(self.store.newest(Space::V1, &listed.id).await, &listed.id)?;
            unbegun += usize::from(newest.is_some_and(|Entry { game, .. }| {
                game.is_played_by(by)
                    && !game.is_under_way_for(by)
                    && now.duration_since(game.updated_at) < UNBEGUN_FOR
            }));
        }
        Ok(unbegun)
    }

    pub(crate) async fn allow_entry(&self, by: &Name, id: &TournamentId) -> Result<Option<Write>> {
        self.spend_if_public(Quota::entries(by, id)).await
    }

    /// For the `plan` of a command that was given while the game had the status `before`.
    pub(crate) async fn allow_command(&self, before: Status, plan: Plan<Entry>) -> Result<Plan<Entry>> {
        // A plan that writes nothing is a repeat.
        if plan.writes.is_empty() {
            return Ok(plan);
        }
        let Entry { by, command, game, .. } = &plan.answer;
        let has_clock = game.terms.turn_seconds.is_some() || game.terms.clock.is_some();
        let quota = match command {
            Command::Cancel if game.terms.rated && before != Status::Waiting => Quota::cancellations(by),
            Command::Auto(true) => Quota::switches(by, &game.id),
            Command::Pause if has_clock => Quota::pauses(by, &game.id),
            _ => return Ok(plan),
        };
        let spent = self.spend_if_public(quota).await?;
        Ok(plan.and(spent))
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
