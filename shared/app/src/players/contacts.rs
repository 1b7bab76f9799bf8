//! Friends and blocks. Each list is one-way, and only its owner can read it. A blocked player's refusals name neither
//! the block nor who made it.

use parlour_domain::{Entry, Game, Name, Refusal, Status};

use crate::app::App;
use crate::error::{Error, Result};
use crate::paging::{Page, PageRequest};
use crate::ports::Key;
use crate::profiles::Profile;
use crate::records::KeyOf;
use crate::traces::{Names, trace_contacts};
use crate::transact::Plan;

const MOST_NAMES: usize = 200;

#[derive(Clone, Copy)]
pub enum NameList {
    Friends,
    Blocks,
}

impl NameList {
    pub(crate) fn key(self, owner: &Name) -> KeyOf<Names> {
        match self {
            Self::Friends => Key::Friends(owner.clone()).into(),
            Self::Blocks => Key::Blocks(owner.clone()).into(),
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Friends => "friends",
            Self::Blocks => "blocks",
        }
    }

    fn why_not_the_owner(self) -> &'static str {
        match self {
            Self::Friends => "you cannot be your own friend",
            Self::Blocks => "you cannot block yourself",
        }
    }
}

impl App {
    pub(crate) async fn names_on(&self, list: NameList, owner: &Name) -> Result<Vec<Name>> {
        Ok(self.store.read(list.key(owner)).await?.unwrap_or_default().names)
    }

    pub async fn names(&self, list: NameList, owner: &Name, request: &PageRequest) -> Result<Page<Name>> {
        let pager = self.pager::<String>(format!("{} of {}", list.noun(), owner.key()), request)?;
        let mut names = self.names_on(list, owner).await?;
        names.retain(|name| Some(name.key()) > pager.after);

        let mut rows = Vec::new();
        for chunk in names.chunks(pager.wanted()) {
            rows.extend(self.existing(chunk).await?.into_iter().map(|name| (name.clone(), name.key())));
            if rows.len() >= pager.wanted() {
                break;
            }
        }
        pager.page(rows)
    }

    /// Gives the name as its holder spells it.
    pub async fn add_name(&self, list: NameList, owner: &Name, player: &Name) -> Result<Name> {
        let player = self.profile(player).await?.name;
        if player == *owner {
            return Err(Error::invalid("name", list.why_not_the_owner()));
        }
        if matches!(list, NameList::Friends) && self.has_blocked(owner, &player).await? {
            return Err(Refusal::Forbidden("You have blocked that player: unblock them first").into());
        }
        // Writing the owner's profile keeps an invitation from landing together with a block.
        self.transact_seating(owner, || async {
            let stored = self.store.versioned(list.key(owner)).await?;
            let mut names = stored.value.clone().unwrap_or_default().names;
            if names.contains(&player) {
                return Ok(Plan::only(()));
            }
            if names.len() >= MOST_NAMES {
                names = self.existing(&names).await?;
            }
            if names.len() >= MOST_NAMES {
                return Err(Error::invalid(
                    "name",
                    format!("a player has {MOST_NAMES} {} at most", list.noun()),
                ));
            }
            let profile = self.store.versioned(Profile::key(&player)).await?;
            if !profile.value.as_ref().is_some_and(Profile::exists) {
                return Err(Error::no_such_player(&player));
            }
            names.push(player.clone());
            names.sort_by_cached_key(Name::key);
            Ok(Plan::new((), [stored.put(&Names { names })?, profile.hold()])
                .and(trace_contacts(owner, &player)?))
        })
        .await?;
        Ok(player)
    }

    pub async fn remove_name(&self, list: NameList, owner: &Name, player: &Name) -> Result<()> {
        let player = self.spelling_of(player).await?;
        self.transact(|| async {
            let stored = self.store.versioned(list.key(owner)).await?;
            let mut names = stored.value.clone().unwrap_or_default().names;
            if !names.contains(&player) {
                return Ok(Plan::only(()));
            }
            names.retain(|name| *name != player);
            Ok(Plan::new((), [stored.put(&Names { names })?]))
        })
        .await
    }

    /// For a plan in which `by` invites these players, each named once. One that writes nothing is a repeat.
    pub(crate) async fn inviting(
        &self,
        by: &Name,
        invited: &[Name],
        plan: Plan<Entry>,
    ) -> Result<Plan<Entry>> {
        if plan.writes.is_empty() {
            return Ok(plan);
        }
        // The invitees' profiles are read first: a block or a rival invitation rewrites them, and this one is then judged
        // afresh.
        let mut plan = self.while_they_exist(invited, plan).await?;
        for player in invited {
            // The invitee could never accept.
            if self.has_blocked(by, player).await? {
                let reason = "You have blocked a player whom this would invite: unblock them first";
                return Err(Refusal::Forbidden(reason).into());
            }
            if self.has_blocked(player, by).await? {
                return Err(Refusal::Forbidden("That invitation cannot be sent").into());
            }
        }
        for player in invited {
            plan.writes.extend(self.allow_invitation(by, player, &plan.answer.game.id).await?);
        }
        Ok(plan)
    }

    /// Nobody who has a seat may have blocked the newcomer. The game's own rules decide all else.
    pub(crate) async fn check_welcome(&self, game: &Game, by: &Name) -> Result<()> {
        if game.status() != Status::Waiting || game.is_played_by(by) {
            return Ok(());
        }
        for player in game.players() {
            if self.has_blocked(player, by).await? {
                return Err(Refusal::Forbidden("You cannot join this game").into());
            }
        }
        Ok(())
    }

    pub(crate) async fn may_be_matched(&self, one: &Name, others: &[&Name]) -> Result<bool> {
        for other in others {
            if self.has_blocked(one, other).await? || self.has_blocked(other, one).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A damaged list blocks nobody, so that it cannot stop other players' games.
    pub(crate) async fn has_blocked(&self, owner: &Name, player: &Name) -> Result<bool> {
        let stored = self.store.versioned_unless_damaged(NameList::Blocks.key(owner)).await?;
        Ok(stored.value.is_some_and(|blocked| blocked.names.contains(player)))
    }
}
