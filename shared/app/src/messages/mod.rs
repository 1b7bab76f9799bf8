//! What a game's players say to each other. It is kept beside the game's log, and makes no version.

pub(crate) mod inbox;

use jiff::Timestamp;
use parlour_domain::{Game, GameId, Name, Refusal, Status};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::idempotency::{Digests, Idempotency};
use crate::paging::{Page, PageRequest};
use crate::players::contacts::NameList;
use crate::ports::{Commit, Cursor, Guard, Key, List, Query, Space};
use crate::quotas::Quota;
use crate::records::{KeyOf, Record};
use crate::transact::Plan;

/// All that strangers can say to each other.
pub const PHRASES: [&str; 8] = [
    "Hello!",
    "Good luck!",
    "Well played!",
    "Oops!",
    "Thanks!",
    "Sorry, I have been busy",
    "Good game!",
    "Another game?",
];
const LONGEST_TEXT: usize = 500;
/// How many of the latest messages a retry is looked for among.
const LATEST: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TableMessage {
    pub id: u32,
    pub by: Name,
    pub at: Timestamp,
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sent_with: Option<Digests>,
}

impl Record for TableMessage {}

impl TableMessage {
    pub(crate) fn key(game: &GameId, id: u32) -> KeyOf<Self> {
        Key::Message(game.clone(), id).into()
    }

    pub(crate) fn is_erased(&self) -> bool {
        self.text.is_empty()
    }

    fn was_sent_with(&self, by: &Name, sent: &Digests) -> bool {
        self.by == *by && self.sent_with.as_ref().is_some_and(|own| own.key == sent.key)
    }
}

pub enum Words {
    Text(String),
    Phrase(String),
}

impl Words {
    fn checked(&self) -> Result<String> {
        match self {
            Self::Phrase(phrase) if PHRASES.contains(&phrase.as_str()) => Ok(phrase.clone()),
            Self::Phrase(_) => Err(Error::invalid("phrase", "must be one of the phrases in GET /v1/config")),
            Self::Text(typed) => {
                let text = typed.trim().replace("\r\n", "\n");
                if !(1..=LONGEST_TEXT).contains(&text.chars().count()) {
                    return Err(Error::invalid("text", format!("must have 1 to {LONGEST_TEXT} characters")));
                }
                match text.chars().find(|c| c.is_control() && !matches!(c, '\n' | '\t')) {
                    Some(stray) => {
                        Err(Error::invalid("text", format!("must not have the character {stray:?}")))
                    }
                    None => Ok(text),
                }
            }
        }
    }
}

pub struct Conversation {
    pub page: Page<TableMessage>,
    pub is_phrases_only: bool,
}

impl App {
    pub async fn say(
        &self,
        by: &Name,
        id: &GameId,
        words: &Words,
        idempotency: Option<Idempotency>,
    ) -> Result<TableMessage> {
        let (text, sent_with) = (words.checked()?, idempotency.map(|it| it.digests(1)).transpose()?);
        let game = self.table_of(by, id).await?;
        // Until then seats change hands, and a newcomer would read what was said to somebody else.
        if game.status() == Status::Waiting {
            return Err(Refusal::WrongStatus("Messages can be sent once the game has started".into()).into());
        }
        if matches!(words, Words::Text(_)) && self.is_among_strangers(&game).await? {
            let reason = "Until all the players have each other as friends, only a phrase can be sent here";
            return Err(Refusal::Forbidden(reason).into());
        }
        self.transact(|| async {
            let latest = self.latest_messages(id).await?;
            if let Some(sent) = &sent_with
                && let Some(first) = latest.iter().find(|it| it.was_sent_with(by, sent))
            {
                sent.check_repeats(first.sent_with.as_ref().map(|it| &it.body))?;
                return Ok(Plan::only(first.clone()));
            }
            let message = TableMessage {
                id: latest.first().map_or(1, |last| last.id.saturating_add(1)),
                by: by.clone(),
                at: self.clock.now(),
                text: text.clone(),
                sent_with: sent_with.clone(),
            };
            let mut writes = vec![TableMessage::key(id, message.id).put(Guard::New, &message)?];
            writes.push(self.store.hold_own_profile(by).await?);
            writes.extend(self.spend_if_public(Quota::messages(by)).await?);
            for player in self.listeners_to(by, &game).await?.iter().filter(|player| *player != by) {
                writes.extend(self.marking_as_unread(player, id).await?);
            }
            Ok(Plan::new(message, writes))
        })
        .await
    }

    /// Without those of players whom the caller has blocked, so a page may be short.
    pub async fn conversation(&self, by: &Name, id: &GameId, request: &PageRequest) -> Result<Conversation> {
        let game = self.table_of(by, id).await?;
        let (mut page, blocked) =
            (self.messages(id, request).await?, self.names_on(NameList::Blocks, by).await?);
        page.items.retain(|message| !blocked.contains(&message.by));
        Ok(Conversation { page, is_phrases_only: self.is_among_strangers(&game).await? })
    }

    /// All of them, oldest first. It checks nobody's right to read them.
    pub async fn messages(&self, id: &GameId, request: &PageRequest) -> Result<Page<TableMessage>> {
        let pager = self.pager::<Cursor>(format!("messages {id}"), request)?;
        let query = Query::first(pager.wanted(), List::Messages(id.clone())).after(pager.after.clone());
        let mut page: Page<TableMessage> = pager.page(self.store.rows(query).await?)?;
        page.items.retain(|message| !message.is_erased());
        Ok(page)
    }

    /// The game's players who have not blocked `author`, and so the author too.
    pub(crate) async fn listeners_to(&self, author: &Name, game: &Game) -> Result<Vec<Name>> {
        let mut players = Vec::new();
        for player in game.players() {
            if player == author || !self.has_blocked(player, author).await? {
                players.push(player.clone());
            }
        }
        Ok(players)
    }

    /// The newest first.
    pub(crate) async fn latest_messages(&self, id: &GameId) -> Result<Vec<TableMessage>> {
        self.last_messages(id, LATEST).await
    }

    /// The newest leaves a blank, so that its id is not given again.
    pub(crate) async fn erase_messages(&self, by: &Name, stand_in: Name, id: &GameId) -> Result<()> {
        let (all, mut writes) = (self.last_messages(id, usize::MAX).await?, Vec::new());
        for (age, message) in all.into_iter().enumerate().filter(|(_, message)| message.by == *by) {
            let key = TableMessage::key(id, message.id);
            let blank =
                TableMessage { by: stand_in.clone(), text: String::new(), sent_with: None, ..message };
            writes.push(if age == 0 { key.put(Guard::None, &blank)? } else { key.delete() });
        }
        match self.store.commit_each(writes).await? {
            Commit::Landed => Ok(()),
            Commit::Lost => Err(Error::Busy),
        }
    }

    async fn last_messages(&self, id: &GameId, limit: usize) -> Result<Vec<TableMessage>> {
        let rows = self.store.rows(Query::last(limit, List::Messages(id.clone()))).await?;
        Ok(rows.into_iter().map(|(message, _)| message).collect())
    }

    async fn table_of(&self, by: &Name, id: &GameId) -> Result<Game> {
        let game = self.store.newest(Space::V1, id).await?.game;
        game.seat_of(by)?;
        Ok(game)
    }

    async fn is_among_strangers(&self, game: &Game) -> Result<bool> {
        let first = match game.first_of_run() {
            Some(id) => &self.store.newest(Space::V1, id).await?.game,
            None => game,
        };
        let is_open_to_all = match &first.terms.tournament {
            Some(id) => self.stamped_tournament(id).await?.tournament.public,
            None => first.is_for_strangers(),
        };
        let players = game.players();
        for player in players.iter().filter(|_| is_open_to_all) {
            let friends = self.names_on(NameList::Friends, player).await?;
            if players.iter().any(|other| other != player && !friends.contains(other)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
