//! Each kind has one offer at most. It changes with its game, so nobody is paired twice or left out.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Command, Entry, GameId, Kind, Name, Refusal, SeatRequest, Setup, Status};
use serde::{Deserialize, Serialize};

use crate::cup::Cup;
use crate::ports::Key;
use crate::ports::Space::V1;
use crate::records::{Record, Slot};
use crate::transact::Plan;
use crate::{App, Error, Result};

const TIME_ON_OFFER: SignedDuration = SignedDuration::from_secs(60);
const TURN_SECONDS: u32 = 120;

#[derive(Serialize, Deserialize)]
struct Offer {
    game: GameId,
    renewed: Timestamp,
}

impl Record for Offer {}

impl App {
    pub async fn find_match(&self, by: &Name, kind: Kind, own_game: Option<&GameId>) -> Result<Entry> {
        let cup = Cup::new(&*self.dice);
        self.transact_seating(by, || async {
            let slot = self.store.slot::<Offer>(Key::Offer(kind)).await?;
            match own_game {
                Some(id) => self.plan_renewal(&slot, by, kind, id).await,
                None => self.plan_match(&slot, by, kind, &cup).await,
            }
        })
        .await
    }

    async fn plan_renewal(
        &self,
        slot: &Slot<Offer>,
        by: &Name,
        kind: Kind,
        id: &GameId,
    ) -> Result<Plan<Entry>> {
        let own = self.game(id).await?;
        if !own.game.players().contains(&by) {
            return Err(Refusal::Forbidden("You have no seat in that game").into());
        }
        if own.game.kind() != kind {
            return Err(Error::invalid("gameId", format!("that game is {}, not {kind}", own.game.kind())));
        }
        let is_on_offer = slot.value.as_ref().is_some_and(|offer| offer.game == *id);
        if is_on_offer && own.game.status() == Status::Waiting {
            return self.put_on_offer(slot, Plan::only(own));
        }
        Ok(Plan::only(own))
    }

    async fn plan_match(
        &self,
        slot: &Slot<Offer>,
        by: &Name,
        kind: Kind,
        cup: &Cup<'_>,
    ) -> Result<Plan<Entry>> {
        let mut withdrawal = Vec::new();
        if let Some(offer) = &slot.value {
            let offered = self.game(&offer.game).await?;
            let waiter = offered.game.creator.clone();
            if offered.game.status() == Status::Waiting {
                if waiter == *by {
                    return self.put_on_offer(slot, Plan::only(offered));
                }
                if self.clock.now().duration_since(offer.renewed) < TIME_ON_OFFER {
                    return Ok(self
                        .plan_command(V1, offered, by, &Command::Join, cup)
                        .await?
                        .and([slot.delete()]));
                }
                withdrawal = self.plan_command(V1, offered, &waiter, &Command::Cancel, cup).await?.writes;
            }
        }
        let seats = Some(vec![SeatRequest::of(by), SeatRequest::Open]);
        let setup = Setup { seats, rated: true, turn_seconds: Some(TURN_SECONDS), ..Setup::new(kind) };
        self.put_on_offer(slot, self.plan_create(V1, by, &setup, cup).await?.and(withdrawal))
    }

    fn put_on_offer(&self, slot: &Slot<Offer>, plan: Plan<Entry>) -> Result<Plan<Entry>> {
        let offer = slot.put(&Offer { game: plan.answer.game.id.clone(), renewed: self.clock.now() })?;
        Ok(plan.and([offer]))
    }
}
