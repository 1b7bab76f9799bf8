//! New games and rematches, and the idempotency keys that make it safe to ask for one twice.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Command, Entry, Game, GameId, Name, Nonce, Refusal, SeatRequest, Setup, Status};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Result;
use crate::idempotency::{Digests, Idempotency};
use crate::log::game_log::{GameLog, new_game_id};
use crate::ports::{Key, Space};
use crate::records::{KeyOf, Record, unless_damaged};
use crate::transact::Plan;
use crate::work::chance;

pub(crate) const KEY_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);

pub struct NewGame {
    pub setup: Setup,
    pub nonce: Nonce,
    pub idempotency: Option<Idempotency>,
}

/// What a creation usually reads: the players' profiles and blocks, and the idempotency key's record.
fn keys_to_create(by: &Name, setup: &Setup, key: Option<&CreationKey>) -> Vec<Key> {
    let mut keys = vec![Key::Profile(by.clone())];
    keys.extend(key.map(|key| key.stored::<Creation>().untyped()));
    for seat in setup.seats.iter().flatten().take(setup.kind.facts().max_seats) {
        if let SeatRequest::Player { player, .. } = seat
            && player != by
        {
            keys.extend([Key::Profile(player.clone()), Key::Blocks(player.clone()), Key::Blocks(by.clone())]);
        }
    }
    keys
}

/// The game that an idempotency key gave. A request that makes or finds a game has no version to make a retry safe.
#[derive(Serialize, Deserialize)]
pub(crate) struct Creation {
    game: GameId,
    /// Format 1 did not store it, and such a key counts as being as old as its game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    body: Option<String>,
}

impl Record for Creation {
    fn expires(&self) -> Option<Timestamp> {
        self.at?.checked_add(KEY_LIFE).ok()
    }
}

pub(crate) struct CreationKey {
    player: Name,
    route: &'static str,
    pub digests: Digests,
}

impl CreationKey {
    /// The same text on two routes is two keys, so `route` comes before the stored one.
    pub fn new(by: &Name, route: &'static str, sent: Option<&Idempotency>) -> Result<Option<Self>> {
        let digests = sent.map(|sent| sent.digests(1)).transpose()?;
        Ok(digests.map(|digests| Self { player: by.clone(), route, digests }))
    }

    pub fn stored<R>(&self) -> KeyOf<R> {
        Key::Creation(self.player.clone(), format!("{}{}", self.route, self.digests.key)).into()
    }
}

impl App {
    pub async fn create_game(&self, by: &Name, request: NewGame) -> Result<Entry> {
        let NewGame { setup, nonce, idempotency } = request;
        let key = CreationKey::new(by, "", idempotency.as_ref())?;
        let app = self.having_read(keys_to_create(by, &setup, key.as_ref())).await?;
        let log = app.game_log(Space::V1).with_nonce(nonce);
        let create = || async {
            let (setup, invited) = app.look_up_invited(setup.clone(), by).await?;
            app.inviting(by, &invited, app.plan_create(&log, by, &setup).await?).await
        };
        app.transact_seating(by, || app.plan_once(key.as_ref(), create())).await
    }

    /// Checks that they exist, and spells their names as they do.
    async fn look_up_invited(&self, mut setup: Setup, by: &Name) -> Result<(Setup, Vec<Name>)> {
        let mut invited = Vec::new();
        if let Some(seats) = &mut setup.seats {
            setup.kind.check_seats(seats.len())?;
            for seat in seats {
                if let SeatRequest::Player { player, .. } = seat
                    && player != by
                {
                    *player = self.profile(player).await?.name;
                    invited.push(player.clone());
                }
            }
        }
        // Another spelling of the caller's name is the caller.
        invited.retain(|player| player != by);
        Ok((setup, invited))
    }

    async fn plan_create(&self, log: &GameLog<'_>, by: &Name, setup: &Setup) -> Result<Plan<Entry>> {
        self.settings.check_offered(setup.kind)?;
        self.check_labels(setup)?;
        if setup.public {
            self.check_fit_for_strangers(by).await?;
        }
        let draft = setup.create(new_game_id(), by, self.clock.now(), chance())?;
        self.create_within_limits(log, by, draft).await
    }

    /// The game that the key gave before. If there is none, `plan`, whose game the key then remembers.
    pub(crate) async fn plan_once(
        &self,
        key: Option<&CreationKey>,
        plan: impl Future<Output = Result<Plan<Entry>>>,
    ) -> Result<Plan<Entry>> {
        let Some(key) = key else { return plan.await };
        let (stored, now) = (self.store.versioned_unless_damaged(key.stored()).await?, self.clock.now());
        if let Some(Creation { game, at, body }) = &stored.value
            && let Some(earlier) = unless_damaged(self.store.newest(Space::V1, game).await, game)?
            && now.duration_since(at.unwrap_or(earlier.game.created_at)) < KEY_LIFE
        {
            key.digests.check_repeats(body.as_ref())?;
            return Ok(Plan::only(earlier));
        }
        let plan = plan.await?;
        let (game, body) = (plan.answer.game.id.clone(), Some(key.digests.body.clone()));
        let remembered = stored.put(&Creation { game, at: Some(now), body })?;
        Ok(plan.and([remembered]))
    }

    /// The new game and the old one's link to it are written together, so all callers get the same game.
    pub async fn rematch(&self, by: &Name, id: &GameId, nonce: Nonce) -> Result<Entry> {
        let log = self.game_log(Space::V1).with_nonce(nonce);
        self.transact_seating(by, || async {
            let old = log.newest(id).await?;
            old.game.check_rematch(by)?;
            if let Some(offered) = &old.game.rematch
                && let Some(offered) = unless_damaged(log.newest(offered).await, offered)?
                && offered.game.status() != Status::Cancelled
            {
                return self.plan_answer(&log, &old.game, offered, by).await;
            }
            self.settings.check_offered(old.game.kind())?;
            let others = self.still_to_ask(&old.game, &[by]).await?;
            let new_id = new_game_id();
            let draft = old.game.create_rematch(new_id.clone(), by, self.clock.now(), chance())?;
            let link = log.apply(&old, by, None, &Command::OfferRematch(new_id)).await?;
            let plan = self.create_within_limits(&log, by, draft).await?.and(link.writes);
            self.inviting(by, &others, plan).await
        })
        .await
    }

    /// Joins the rematch that is on offer. A caller who has joined already asks again those who have left it.
    async fn plan_answer(
        &self,
        log: &GameLog<'_>,
        old: &Game,
        offered: Entry,
        by: &Name,
    ) -> Result<Plan<Entry>> {
        if !offered.game.players().contains(&by) {
            self.check_welcome(&offered.game, by).await?;
            return log.apply(&offered, by, None, &Command::Join).await;
        }
        if offered.game.status() != Status::Waiting || !offered.game.may_invite(by) {
            return Ok(Plan::only(offered));
        }
        let players = self.still_to_ask(old, &offered.game.expected()).await?;
        let plan =
            log.apply(&offered, by, None, &Command::Invite { players: players.clone(), team: None }).await?;
        self.inviting(by, &players, plan).await
    }

    /// The old game's players other than those who are `there`. None of them may have deleted their account.
    async fn still_to_ask(&self, old: &Game, there: &[&Name]) -> Result<Vec<Name>> {
        let missing: Vec<Name> =
            old.players().into_iter().filter(|it| !there.contains(it)).cloned().collect();
        let existing = self.existing(&missing).await?;
        if let Some(gone) = missing.iter().find(|player| !existing.contains(player)) {
            let reason = format!("{gone} has deleted their account, so there can be no rematch");
            return Err(Refusal::WrongStatus(reason).into());
        }
        Ok(missing)
    }
}
