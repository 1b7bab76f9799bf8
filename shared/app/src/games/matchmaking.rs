//! Seating players who ask for a game. An offer changes with its game, so nobody is seated twice or left out.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{
    Command, DiceSource, Entry, Game, GameId, Kind, Name, Nonce, Occupant, Refusal, Seat, SeatRequest, Setup,
    Status,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::create::CreationKey;
use crate::app::App;
use crate::error::{Error, Result};
use crate::idempotency::Idempotency;
use crate::log::game_log::{GameLog, new_game_id};
use crate::ports::{Key, Space, Write};
use crate::records::{KeyOf, Record, Versioned, unless_damaged};
use crate::transact::Plan;
use crate::upgrades;
use crate::work::chance;

const TURN_SECONDS: u32 = 120;
/// A caller reads every game on offer, so their number is bounded.
const MOST_OFFERS: usize = 8;
const TIME_ON_OFFER: SignedDuration = SignedDuration::from_secs(60);

pub struct MatchRequest {
    pub kind: Kind,
    /// For the game that is put on offer, if nobody is waiting.
    pub auto_claim: bool,
    /// The dice are verifiable only if all the players ask for that.
    pub dice: DiceSource,
    pub nonce: Nonce,
    /// The game from an earlier call, whose offer is then renewed.
    pub own_game: Option<GameId>,
    pub idempotency: Option<Idempotency>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub game: GameId,
    /// By its creator.
    pub renewed: Timestamp,
    /// When each of the others who wait in it last asked. Seats stand for them, since an erasure would miss a name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guests: Vec<(Seat, Timestamp)>,
}

impl Offer {
    /// Whether anybody who waits in it has gone. The others must not be given an absent partner or rival.
    fn has_lapsed(&self, game: &Game, now: Timestamp) -> bool {
        let last_heard = |seat| match self.guests.iter().find(|(guest, _)| *guest == seat) {
            _ if game.player_in(seat) == Some(&game.creator) => self.renewed,
            Some(&(_, at)) => at,
            // They came by the game's link, or have changed teams.
            None => game.updated_at,
        };
        let mut waiting = Seat::all(game.seats.len()).filter(|&seat| game.player_in(seat).is_some());
        waiting.any(|seat| now.duration_since(last_heard(seat)) >= TIME_ON_OFFER)
    }

    fn renew(&mut self, game: &Game, by: &Name, now: Timestamp) {
        self.guests.retain(|(seat, _)| game.player_in(*seat).is_some());
        if *by == game.creator {
            self.renewed = now;
        } else if let Some(own) = game.seats_of(by).next() {
            self.guests.retain(|(seat, _)| *seat != own);
            self.guests.push((own, now));
        }
    }
}

/// Oldest first. There are several only while blocks keep their players apart.
#[derive(Serialize, Deserialize)]
pub(crate) struct Offers {
    offers: Vec<Offer>,
}

impl Record for Offers {
    const UPGRADE: fn(&mut Value) = upgrades::offers;
}

impl Offers {
    pub fn key(kind: Kind) -> KeyOf<Self> {
        Key::Offer(kind.to_string()).into()
    }
}

impl Versioned<Offers> {
    fn offers(&self) -> &[Offer] {
        self.value.as_ref().map_or(&[], |stored| &stored.offers)
    }

    fn replace_offers(&self, offers: Vec<Offer>) -> Result<Write> {
        if offers.is_empty() { Ok(self.delete()) } else { self.put(&Offers { offers }) }
    }
}

impl App {
    /// A repeat of the key gets the first game again. A renewal is safe to repeat, and ignores the key.
    pub async fn find_match(&self, by: &Name, request: &MatchRequest) -> Result<Entry> {
        let key = CreationKey::new(by, "match#", request.idempotency.as_ref())?;
        if self.store.is_program(by).await? {
            let reason = "Matchmaking is for people: a program plays by invitation or from the lobby";
            return Err(Refusal::Forbidden(reason).into());
        }
        let log = self.game_log(Space::V1).with_nonce(request.nonce.clone());
        self.transact_seating(by, || async {
            let stored = self.store.versioned_unless_damaged(Offers::key(request.kind)).await?;
            match &request.own_game {
                Some(id) => {
                    self.plan_renewal(&log, &stored, by, self.own_game(by, request.kind, id).await?).await
                }
                None => {
                    let plan = Box::pin(self.plan_match(&log, &stored, by, request));
                    self.plan_once(key.as_ref(), plan).await
                }
            }
        })
        .await
    }

    async fn own_game(&self, by: &Name, kind: Kind, id: &GameId) -> Result<Entry> {
        let own = self.store.newest(Space::V1, id).await?;
        if !own.game.players().contains(&by) {
            return Err(Refusal::Forbidden("You have no seat in that game").into());
        }
        if own.game.kind() != kind {
            return Err(Error::invalid("gameId", format!("that game is {}, not {kind}", own.game.kind())));
        }
        Ok(own)
    }

    /// The offer keeps its place in the queue, unless another who waits in it has gone.
    async fn plan_renewal(
        &self,
        log: &GameLog<'_>,
        stored: &Versioned<Offers>,
        by: &Name,
        own: Entry,
    ) -> Result<Plan<Entry>> {
        let (mut offers, now) = (stored.offers().to_vec(), self.clock.now());
        let place = offers.iter().position(|offer| offer.game == own.game.id);
        let Some(place) = place.filter(|_| own.game.status() == Status::Waiting) else {
            return Ok(Plan::only(own));
        };
        offers[place].renew(&own.game, by, now);
        let plan = if offers[place].has_lapsed(&own.game, now) {
            offers.remove(place);
            log.apply_automatically(&own.game, &Command::Abandon).await?
        } else {
            Plan::only(own)
        };
        Ok(plan.and([stored.replace_offers(offers)?]))
    }

    async fn plan_match(
        &self,
        log: &GameLog<'_>,
        stored: &Versioned<Offers>,
        by: &Name,
        request: &MatchRequest,
    ) -> Result<Plan<Entry>> {
        self.settings.check_offered(request.kind)?;
        self.check_fit_for_strangers(by).await?;
        let now = self.clock.now();
        let (mut kept, mut withdrawals, mut matched) = (Vec::new(), Vec::new(), None);
        for offer in stored.offers().iter().cloned() {
            let offered = unless_damaged(log.newest(&offer.game).await, &offer.game)?;
            let Some(offered) = offered.filter(|entry| entry.game.status() == Status::Waiting) else {
                continue;
            };
            if offered.game.is_played_by(by) {
                return self.plan_renewal(log, stored, by, offered).await;
            }
            // The waiter may have filled the open seat with an invitation.
            if !offered.game.seats.contains(&Occupant::Open) {
                continue;
            }
            if offer.has_lapsed(&offered.game, now) {
                withdrawals.extend(log.apply_automatically(&offered.game, &Command::Abandon).await?.writes);
            } else if matched.is_none() && self.may_be_matched(by, &offered.game.players()).await? {
                matched = Some((offered, offer, kept.len()));
            } else {
                kept.push(offer);
            }
        }
        let plan = match matched {
            Some((mut offered, mut offer, place)) => {
                self.check_joining(&offered.game, by).await?;
                if request.dice == DiceSource::Server {
                    offered.game = offered.game.with_server_dice();
                }
                let plan = log.apply(&offered, by, None, &Command::Join).await?;
                if plan.answer.game.status() == Status::Waiting {
                    offer.renew(&plan.answer.game, by, now);
                    kept.insert(place, offer);
                }
                plan
            }
            None if kept.len() >= MOST_OFFERS => {
                let reason = "No match can be found at the moment: try again".into();
                return Err(Error::TooManyRequests { reason, retry_after: TIME_ON_OFFER.unsigned_abs() });
            }
            None => {
                let plan = self.plan_game_to_offer(log, by, request).await?;
                kept.push(Offer { game: plan.answer.game.id.clone(), renewed: now, guests: Vec::new() });
                plan
            }
        };
        Ok(plan.and(withdrawals).and([stored.replace_offers(kept)?]))
    }

    async fn plan_game_to_offer(
        &self,
        log: &GameLog<'_>,
        by: &Name,
        request: &MatchRequest,
    ) -> Result<Plan<Entry>> {
        let MatchRequest { kind, auto_claim, dice, .. } = *request;
        let (facts, mut seats) = (kind.facts(), vec![SeatRequest::of(by)]);
        if facts.max_seats == 1 {
            return Err(Error::invalid("kind", format!("{} is played alone", facts.title)));
        }
        seats.resize(facts.min_seats.max(2), SeatRequest::Open);
        let setup = Setup {
            rated: facts.sides(seats.len()) > 1,
            seats: Some(seats),
            dice,
            turn_seconds: Some(TURN_SECONDS),
            auto_claim,
            ..Setup::new(kind)
        };
        let mut draft = setup.create(new_game_id(), by, self.clock.now(), chance())?;
        draft.mark_as_matched();
        self.create_within_limits(log, by, draft).await
    }
}
