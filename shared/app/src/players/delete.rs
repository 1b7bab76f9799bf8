use parlour_domain::{Kind, Name, Refusal};

use super::Profile;
use super::profile::DELETED;
use crate::ports::{Key, Write};
use crate::transact::Plan;
use crate::{App, GameList, PageRequest, Result};

const GAMES_AT_ONCE: usize = 50;

impl App {
    pub async fn delete_account(&self, by: &Name) -> Result<()> {
        self.transact(|| async {
            let slot = self.store.slot::<Profile>(Key::Profile(by.clone())).await?;
            let profile = slot.value.clone().filter(Profile::exists).ok_or(DELETED)?;
            self.check_not_playing(by).await?;

            let standings = Kind::ALL.iter().map(|&kind| Key::Standing(by.clone(), kind));
            let removed = standings.chain([Key::Friends(by.clone()), Key::Account(by.clone())]);
            Ok(Plan::new((), removed.map(Write::delete))
                .and([slot.put(&Profile { deleted: true, ..profile })?]))
        })
        .await
    }

    /// An invitation is no obstacle: anybody can send one.
    async fn check_not_playing(&self, by: &Name) -> Result<()> {
        let mut request = PageRequest { limit: GAMES_AT_ONCE, cursor: None };
        loop {
            let page = self.games_of(by, by, GameList::Active, &request).await?;
            if let Some(game) = page.items.iter().find(|game| game.players().contains(&by)) {
                let reason = format!("You still play in game {}: finish, resign or cancel it first", game.id);
                return Err(Refusal::WrongStatus(reason).into());
            }
            request.cursor = page.next_cursor;
            if request.cursor.is_none() {
                return Ok(());
            }
        }
    }
}
