use parlour_domain::{Entry, GameId, Name, SeatRequest, Setup};
use serde::{Deserialize, Serialize};

use crate::cup::Cup;
use crate::players::idempotency_digest;
use crate::ports::{Key, Space};
use crate::records::Record;
use crate::transact::Plan;
use crate::work::chance;
use crate::{App, Result};

/// The game that an idempotency key made.
#[derive(Serialize, Deserialize)]
struct Creation {
    game: GameId,
}

impl Record for Creation {}

impl App {
    pub async fn create_game(
        &self,
        by: &Name,
        mut setup: Setup,
        idempotency_key: Option<&str>,
    ) -> Result<Entry> {
        let key = idempotency_key.map(|key| idempotency_digest(key, 1)).transpose()?;
        self.look_up_invited(&mut setup, by).await?;

        let cup = Cup::new(&*self.dice);
        self.transact_seating(by, || async {
            let Some(key) = &key else { return self.plan_create(Space::V1, by, &setup, &cup).await };
            let slot = self.store.slot::<Creation>(Key::Creation(by.clone(), key.clone())).await?;
            if let Some(creation) = &slot.value {
                return self.game(&creation.game).await.map(Plan::only);
            }
            let plan = self.plan_create(Space::V1, by, &setup, &cup).await?;
            let remembered = slot.put(&Creation { game: plan.answer.game.id.clone() })?;
            Ok(plan.and([remembered]))
        })
        .await
    }

    /// Checks that they exist, and spells their names as they do.
    async fn look_up_invited(&self, setup: &mut Setup, by: &Name) -> Result<()> {
        let Some(seats) = &mut setup.seats else { return Ok(()) };
        setup.kind.check_seats(seats.len())?;
        for seat in seats {
            if let SeatRequest::Player { player, .. } = seat
                && player != by
            {
                *player = self.profile(player).await?.name;
            }
        }
        Ok(())
    }

    pub(crate) async fn plan_create(
        &self,
        space: Space,
        by: &Name,
        setup: &Setup,
        cup: &Cup<'_>,
    ) -> Result<Plan<Entry>> {
        let draft = setup.create(new_id(), by, self.clock.now(), chance())?;
        self.plan_append(space, None, draft, cup).await
    }
}

pub(crate) fn new_id() -> GameId {
    GameId::random(&mut rand::rng())
}
