//! The classic Goose table.

use std::net::IpAddr;

use jiff::Timestamp;
use parlour_domain::{Die, Name};
use parlour_games::goose::table::{GooseTable, Rolled};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Result;
use crate::log::dice::RequestDice;
use crate::ports::{Guard, Key, List, Query, Write};
use crate::records::{KeyOf, Record};
use crate::transact::Plan;

/// One version in a table's log.
#[derive(Serialize, Deserialize)]
pub(crate) struct TableEntry {
    version: u32,
    at: Timestamp,
    request: Request,
    table: GooseTable,
}

impl Record for TableEntry {}

impl TableEntry {
    fn key(&self, table: &Name) -> KeyOf<Self> {
        Key::GooseTable(table.clone(), self.version).into()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    Join(Name),
    Roll(Name, [Die; 2]),
    Clear,
}

impl App {
    pub async fn goose_table(&self, name: &Name) -> Result<GooseTable> {
        Ok(self.newest_table(name).await?.1)
    }

    /// Whoever sits down at an empty table creates a game.
    pub async fn join_goose_table(
        &self,
        name: &Name,
        player: &Name,
        address: Option<IpAddr>,
    ) -> Result<GooseTable> {
        self.check_name(player)?;
        self.transact(|| async {
            let (version, mut table) = self.newest_table(name).await?;
            let spent =
                if table == GooseTable::default() { self.allow_classic_game(address).await? } else { None };
            table.join(player.clone())?;
            let write = self.table_after(name, version, Request::Join(player.clone()), table.clone())?;
            Ok(Plan::new(table, [write]).and(spent))
        })
        .await
    }

    pub async fn roll_at_goose_table(
        &self,
        name: &Name,
        player: &Name,
        own_dice: Option<[Die; 2]>,
    ) -> Result<Rolled> {
        let drawn = RequestDice::new(&*self.dice);
        self.transact(|| async {
            let (version, mut table) = self.newest_table(name).await?;
            table.check_roll(player)?;
            let dice = match own_dice {
                Some(dice) => dice,
                None => drawn.pair(0).await?,
            };
            let rolled = table.roll(player, dice)?;
            Ok(Plan::new(
                rolled,
                [self.table_after(name, version, Request::Roll(player.clone(), dice), table)?],
            ))
        })
        .await
    }

    pub async fn clear_goose_table(&self, name: &Name) -> Result<()> {
        self.transact(|| async {
            let (version, table) = self.newest_table(name).await?;
            let empty = GooseTable::default();
            if table == empty {
                return Ok(Plan::only(()));
            }
            Ok(Plan::new((), [self.table_after(name, version, Request::Clear, empty)?]))
        })
        .await
    }

    async fn newest_table(&self, name: &Name) -> Result<(u32, GooseTable)> {
        let newest =
            self.store.list::<TableEntry>(Query::last(1, List::GooseTable(name.clone()))).await?.pop();
        Ok(newest.map(|entry| (entry.version, entry.table)).unwrap_or_default())
    }

    fn table_after(&self, name: &Name, version: u32, request: Request, table: GooseTable) -> Result<Write> {
        let entry = TableEntry { version: version + 1, at: self.clock.now(), request, table };
        entry.key(name).put(Guard::New, &entry)
    }
}
