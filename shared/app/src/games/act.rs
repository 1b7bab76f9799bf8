use parlour_domain::{Command, Entry, GameId, Name};

use crate::cup::Cup;
use crate::ports::{Key, Space};
use crate::transact::Plan;
use crate::{App, Error, Result};

impl App {
    /// Carries out a command on the version that the caller saw, or else on the newest.
    pub async fn act(&self, by: &Name, id: &GameId, seen: Option<u32>, command: &Command) -> Result<Entry> {
        let cup = Cup::new(&*self.dice);
        let plan = || async {
            let newest = self.game(id).await?;
            match seen.filter(|seen| *seen != newest.game.version) {
                Some(seen) => self.replay(newest, by, seen, command).await.map(Plan::only),
                None => self.plan_command(Space::V1, newest, by, command, &cup).await,
            }
        };
        if *command == Command::Join {
            self.transact_seating(by, plan).await
        } else {
            self.transact(plan).await
        }
    }

    /// The game has moved on. If this very request moved it, the caller gets that version again.
    async fn replay(&self, newest: Entry, by: &Name, seen: u32, command: &Command) -> Result<Entry> {
        let next: Option<Entry> = match seen.saturating_add(1) {
            next if next > newest.game.version => None,
            next if next == newest.game.version => Some(newest.clone()),
            next => self.store.read(Key::Version(Space::V1, newest.game.id.clone(), next)).await?,
        };
        if let Some(next) = next.filter(|next| next.by == *by && next.command == *command) {
            return Ok(next);
        }
        newest.game.authorize(by, command)?;
        Err(Error::StaleVersion { seen, newest: newest.game.version })
    }
}
