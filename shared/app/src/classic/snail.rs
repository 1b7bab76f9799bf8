//! The classic Snail Race. A race is a [`Game`] with manual dice, in which the client plays both seats.

use jiff::Timestamp;
use parlour_domain::{Command, DiceSource, Die, Entry, Event, Game, GameId, Name, Status};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::log::game_log::new_game_id;
use crate::paging::{Page, PageRequest};
use crate::players::sign_up::check_not_reserved;
use crate::ports::Space::Classic;
use crate::ports::{Cursor, GameList, Guard, Key, Leaderboard, List, Query, RankBy};
use crate::records::{KeyOf, Record};
use crate::standings::{Racer, race_board};
use crate::transact::Plan;
use crate::work::chance;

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
    pub async fn register_racer(&self, name: &Name, email: &str) -> Result<()> {
        self.settings.check_sign_up_is_open()?;
        let email = Email::parse(email)?;
        check_not_reserved(name)?;
        self.transact(|| async {
            let stored = self.store.versioned(Racer::key(name)).await?;
            if let Some(known) = &stored.value {
                return Err(Error::NameTaken(format!("{}: already existing player", known.name)));
            }
            let writes = [stored.put(&Racer::new(name))?, Email::key(name).put(Guard::None, &email)?];
            Ok(Plan::new((), writes).and(self.allow_sign_up(name).await?))
        })
        .await
    }

    /// For an operator. The racer and their races stay.
    pub async fn erase_email(&self, name: &Name) -> Result<()> {
        let name = self.racer_name(name).await?;
        self.store.commit_unguarded([Email::key(&name).delete()]).await
    }

    pub async fn racer_rankings(&self, request: &PageRequest) -> Result<Page<Racer>> {
        let pager = self.pager::<Cursor>("racers".into(), request)?;
        let query = Query::first(pager.wanted(), List::Ranking(Leaderboard::Classic, RankBy::Wins));
        pager.page(self.store.rows(query.after(pager.after.clone())).await?)
    }

    /// The name as it was first spelled. `computer` needs no sign-in.
    async fn racer_name(&self, name: &Name) -> Result<Name> {
        if *name == Name::computer() {
            return Ok(Name::computer());
        }
        let racer = self.store.read(Racer::key(name)).await?;
        racer.map(|racer| racer.name).ok_or_else(|| Error::no_such_player(name))
    }

    pub async fn new_race(&self, player: &Name, opponent: Option<&Name>) -> Result<Race> {
        let player = self.racer_name(player).await?;
        let opponent = self.racer_name(opponent.unwrap_or(&Name::computer())).await?;
        if player == opponent {
            return Err(Error::invalid("opponent", "a player cannot race against themselves"));
        }
        let (log, kind) = (self.game_log(Classic), "snail".parse().map_err(Error::internal)?);
        let created = self.transact(|| async {
            let (id, players) = (new_game_id(), [player.clone(), opponent.clone()]);
            let draft = Game::between(id, players, kind, DiceSource::Manual, self.clock.now(), chance())?;
            let spent = self.allow_classic_game().await?;
            Ok(log.create(draft).await?.and(spent))
        });
        Ok(Race::from(&created.await?.game))
    }

    /// Returns the leader's name as the race spells it.
    pub async fn set_first_racer(&self, id: &GameId, player: &Name) -> Result<Name> {
        Ok(self.change_race(id, Some(player), &Command::Lead).await?.by)
    }

    pub async fn make_race_move(&self, id: &GameId, player: &Name, die: Die) -> Result<RaceMove> {
        let entry =
            self.change_race(id, Some(player), &Command::Roll { dice: Some(vec![die.pips()]) }).await?;
        RaceMove::of(&entry).ok_or_else(|| Error::internal("a roll made no move"))
    }

    pub async fn save_race(&self, id: &GameId) -> Result<()> {
        self.change_race(id, None, &Command::Pause).await.map(drop)
    }

    pub async fn resume_race(&self, id: &GameId) -> Result<()> {
        self.change_race(id, None, &Command::Resume).await.map(drop)
    }

    pub async fn cancel_race(&self, id: &GameId) -> Result<()> {
        self.change_race(id, None, &Command::Abandon).await.map(drop)
    }

    /// A request that names no player is taken as the creator's.
    async fn change_race(&self, id: &GameId, player: Option<&Name>, command: &Command) -> Result<Entry> {
        let log = self.game_log(Classic);
        self.transact(|| async {
            let newest = self.race(id).await?;
            let player = player.unwrap_or(&newest.game.creator);
            let by = newest.game.names().into_iter().find(|name| name == player);
            let by = by.ok_or_else(|| Error::NotFound(format!("{player}: no such player in this game")))?;
            log.apply(&newest, &by, None, command).await
        })
        .await
    }

    pub(crate) async fn race(&self, id: &GameId) -> Result<Entry> {
        let newest = self.store.newest(Classic, id).await?;
        if newest.game.status() == Status::Cancelled { Err(Error::no_such_game()) } else { Ok(newest) }
    }

    /// Unfinished races first. The cursor says whether it has reached the finished ones.
    pub async fn races_of(&self, player: &Name, request: &PageRequest) -> Result<Page<Race>> {
        let player = self.racer_name(player).await?;
        let pager = self.pager::<(bool, Cursor)>(format!("races of {}", player.key()), request)?;
        let (was_finished, mut after) = pager.after.clone().unzip();
        let lists =
            [(false, GameList::Active(Classic, player.clone())), (true, GameList::Finished(Classic, player))];

        let mut rows = Vec::new();
        for (is_finished, list) in lists.into_iter().skip(usize::from(was_finished == Some(true))) {
            let games = self.listed(list, after.take(), pager.wanted() - rows.len()).await?;
            rows.extend(games.into_iter().map(|(game, cursor)| (Race::from(&game), (is_finished, cursor))));
        }
        pager.page(rows)
    }

    pub async fn race_history(&self, id: &GameId, request: &PageRequest) -> Result<(Race, Page<RaceMove>)> {
        let game = self.race(id).await?.game;
        let pager = self.pager::<u32>(format!("moves of {id}"), request)?;

        let (mut rows, mut after) = (Vec::new(), pager.after.unwrap_or(0));
        // Not every version is a move.
        while rows.len() < pager.wanted() && after < game.version {
            let entries = self.store.versions_after(Classic, id, after, pager.wanted() - rows.len()).await?;
            after = entries.last().map_or(game.version, |last| last.game.version);
            rows.extend(entries.iter().filter_map(|entry| Some((RaceMove::of(entry)?, entry.game.version))));
        }
        Ok((Race::from(&game), pager.page(rows)?))
    }
}

pub struct Race {
    pub id: GameId,
    pub player: Name,
    pub opponent: Name,
    pub created: Timestamp,
    pub status: Status,
}

impl From<&Game> for Race {
    fn from(game: &Game) -> Self {
        let opponent =
            game.names().into_iter().find(|name| *name != game.creator).unwrap_or_else(Name::computer);
        let (id, player) = (game.id.clone(), game.creator.clone());
        Self { id, player, opponent, created: game.created_at, status: game.status() }
    }
}

pub struct RaceMove {
    pub at: Timestamp,
    pub player: Name,
    pub die: Die,
    pub position: u8,
    pub score: u64,
    pub sentence: String,
}

impl RaceMove {
    /// `None` for a version that is not a move.
    pub(crate) fn of(Entry { command, events, game, .. }: &Entry) -> Option<Self> {
        let (Command::Roll { .. }, Some(roll)) = (command, &game.last_roll) else { return None };
        let (board, names) = (race_board(game).ok()?, game.names());
        let player = names[roll.seat].clone();
        let own_events = events.iter().filter(|event| matches!(event, Event::Own(..)));
        let mut sentences: Vec<_> =
            own_events.map(|event| event.describe(game.state.as_ref(), &names)).collect();
        if game.outcome().is_some() {
            sentences.insert(0, format!("GAME OVER: {player} wins"));
        }
        Some(Self {
            at: game.updated_at,
            player,
            die: *Die::showing(&roll.dice).first()?,
            position: board.positions[roll.seat],
            score: board.scores[roll.seat],
            sentence: sentences.join(". "),
        })
    }
}
