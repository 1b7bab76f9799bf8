use parlour_domain::{Command, Entry, GameId, Name, Status};

use super::create::new_id;
use crate::cup::Cup;
use crate::ports::Space::V1;
use crate::transact::Plan;
use crate::work::chance;
use crate::{App, Result};

impl App {
    /// The new game and the old one's link to it are written together, so all callers get the same game.
    pub async fn rematch(&self, by: &Name, id: &GameId) -> Result<Entry> {
        let cup = Cup::new(&*self.dice);
        self.transact_seating(by, || async {
            let old = self.game(id).await?;
            old.game.check_rematch(by)?;

            if let Some(offered) = &old.game.rematch {
                let offered = self.game(offered).await?;
                if offered.game.status() != Status::Cancelled {
                    if offered.game.players().contains(&by) {
                        return Ok(Plan::only(offered));
                    }
                    return self.plan_command(V1, offered, by, &Command::Join, &cup).await;
                }
            }
            let new_id = new_id();
            let draft = old.game.create_rematch(new_id.clone(), by, self.clock.now(), chance())?;
            let link = self.plan_command(V1, old, by, &Command::OfferRematch(new_id), &cup).await?;
            Ok(self.plan_append(V1, None, draft, &cup).await?.and(link.writes))
        })
        .await
    }
}
