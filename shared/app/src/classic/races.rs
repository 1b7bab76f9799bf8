//! A classic race is a [`Game`] of Snail Race with manual dice, in which the client plays both seats.

use std::net::IpAddr;

use jiff::Timestamp;
use parlour_domain::{Command, DiceSource, Die, Entry, Event, Game, GameId, Name, Status};

use crate::app::App;
use crate::error::{Error, Result};
use crate::log::game_log::new_game_id;
use crate::paging::{Page, PageRequest};
use crate::ports::Space::Classic;
use crate::ports::{Cursor, GameList};
use crate::standings::race_board;
use crate::work::chance;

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

impl App {
    pub async fn new_race(
        &self,
        player: &Name,
        opponent: Option<&Name>,
        address: Option<IpAddr>,
    ) -> Result<Race> {
        let player = self.racer_name(player).await?;
        let opponent = self.racer_name(opponent.unwrap_or(&Name::computer())).await?;
        if player == opponent {
            return Err(Error::invalid("opponent", "a player cannot race against themselves"));
        }
        let (log, kind) = (self.game_log(Classic), "snail".parse().map_err(Error::internal)?);
        let created = self.transact(|| async {
            let (id, players) = (new_game_id(), [player.clone(), opponent.clone()]);
            let draft = Game::between(id, players, kind, DiceSource::Manual, self.clock.now(), chance())?;
            let spent = self.allow_classic_game(address).await?;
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
            log.apply(newest, &by, None, command).await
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
