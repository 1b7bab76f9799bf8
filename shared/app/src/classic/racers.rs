//! The players of the classic Snail Race.

use std::net::IpAddr;

use parlour_domain::Name;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::paging::{Page, PageRequest};
use crate::players::sign_up::check_not_reserved;
use crate::ports::{Cursor, Guard, Key, Leaderboard, List, Query, RankBy};
use crate::records::{KeyOf, Record};
use crate::standings::Racer;
use crate::transact::Plan;

const LONGEST_EMAIL: usize = 254;

#[derive(Serialize, Deserialize)]
pub(crate) struct Email {
    email: String,
}

impl Record for Email {}

impl Email {
    fn key(name: &Name) -> KeyOf<Self> {
        Key::Email(name.clone()).into()
    }

    fn parse(typed: &str) -> Result<Self> {
        let email = typed.trim();
        let is_domain = |domain: &str| {
            domain.contains('.') && !domain.contains('@') && !domain.split('.').any(str::is_empty)
        };
        let has_shape =
            email.split_once('@').is_some_and(|(user, domain)| !user.is_empty() && is_domain(domain));
        if !has_shape
            || email.len() > LONGEST_EMAIL
            || email.chars().any(|c| c.is_whitespace() || c.is_control())
        {
            return Err(Error::invalid(
                "email",
                format!("must look like name@example.com, within {LONGEST_EMAIL} bytes"),
            ));
        }
        Ok(Self { email: email.into() })
    }
}

impl App {
    pub async fn register_racer(&self, name: &Name, email: &str, address: Option<IpAddr>) -> Result<()> {
        self.settings.check_sign_up_is_open()?;
        let email = Email::parse(email)?;
        check_not_reserved(name)?;
        self.transact(|| async {
            let stored = self.store.versioned(Racer::key(name)).await?;
            if let Some(known) = &stored.value {
                return Err(Error::NameTaken(format!("{}: already existing player", known.name)));
            }
            let writes = [stored.put(&Racer::new(name))?, Email::key(name).put(Guard::None, &email)?];
            Ok(Plan::new((), writes).and(self.allow_sign_up(name, address).await?))
        })
        .await
    }

    /// For an operator. The racer and their races stay.
    pub async fn erase_email(&self, name: &Name) -> Result<()> {
        let name = self.racer_name(name).await?;
        self.store.commit_unguarded(&[Email::key(&name).delete()]).await
    }

    pub async fn racer_rankings(&self, request: &PageRequest) -> Result<Page<Racer>> {
        let pager = self.pager::<Cursor>("racers".into(), request)?;
        let query = Query::first(pager.wanted(), List::Ranking(Leaderboard::Classic, RankBy::Wins));
        pager.page(self.store.rows(query.after(pager.after.clone())).await?)
    }

    /// The name as it was first spelled. `computer` needs no sign-in.
    pub(crate) async fn racer_name(&self, name: &Name) -> Result<Name> {
        if *name == Name::computer() {
            return Ok(Name::computer());
        }
        let racer = self.store.read(Racer::key(name)).await?;
        racer.map(|racer| racer.name).ok_or_else(|| Error::no_such_player(name))
    }
}
