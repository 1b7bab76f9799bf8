use parlour_app::{Action, Deletion, MatchRequest, NewAccount, NewGame, Session};
use parlour_domain::{Command, Nonce, SeatRequest, Standing};

use super::*;

pub const PASSWORD: &str = "correct horse battery";

/// A player who has signed up. Each method calls a use case in their name.
pub struct Player {
    pub name: Name,
    pub access_token: String,
    pub refresh_token: String,
    site: Site,
}

/// A person's, with no password.
pub fn account(name: &Name) -> NewAccount<'_> {
    NewAccount { name, is_program: false, password: None, idempotency_key: None }
}

impl Site {
    pub fn admit(&self, account: NewAccount<'_>) -> Result<Player> {
        let Session { name, access_token, refresh_token, .. } = self.sign_up(account).done()?;
        Ok(Player { name, access_token, refresh_token, site: self.clone() })
    }

    pub fn person(&self, stem: &str) -> Player {
        self.admit(account(&unique(stem))).unwrap()
    }

    pub fn person_with_password(&self, stem: &str) -> Player {
        self.admit(NewAccount { password: Some(PASSWORD), ..account(&unique(stem)) }).unwrap()
    }

    pub fn program(&self, stem: &str) -> Player {
        self.admit(NewAccount { is_program: true, ..account(&unique(stem)) }).unwrap()
    }

    pub fn people<const N: usize>(&self) -> [Player; N] {
        let stems = ["Pippo", "Pluto", "Minnie", "Paperino"];
        std::array::from_fn(|index| self.person(stems[index % stems.len()]))
    }

    /// A new player of the classic Snail Race.
    pub fn racer(&self, stem: &str) -> Result<Name> {
        let name = unique(stem);
        self.register_racer(&name, "snail@example.com").done()?;
        Ok(name)
    }
}

impl Player {
    /// The same player, whose calls come from where that site's do.
    pub fn through(&self, site: &Site) -> Self {
        let (access_token, refresh_token) = (self.access_token.clone(), self.refresh_token.clone());
        Self { name: self.name.clone(), access_token, refresh_token, site: site.clone() }
    }

    pub fn seat(&self) -> SeatRequest {
        SeatRequest::of(&self.name)
    }

    pub fn create(&self, setup: Setup) -> Result<Game> {
        let request = NewGame { setup, nonce: Nonce::NONE, idempotency: None };
        Ok(self.site.create_game(&self.name, request).done()?.game)
    }

    /// Creates a game of Goose for two, and invites the guest.
    pub fn challenge(&self, guest: &Player) -> Result<Game> {
        self.create(with_seats(goose(), [self.seat(), guest.seat()]))
    }

    /// Gives a command for the game's newest version.
    pub fn act(&self, game: &Game, command: Command) -> Result<Game> {
        Ok(self.site.act(&self.name, &game.id, command.into()).done()?.game)
    }

    /// Gives a command for the version that `game` has.
    pub fn act_on_seen(&self, game: &Game, command: Command) -> Result<Game> {
        let action = Action { seen: Some(game.version), ..Action::from(command) };
        Ok(self.site.act(&self.name, &game.id, action).done()?.game)
    }

    pub fn invite(&self, game: &Game, guest: &Player) -> Result<Game> {
        self.act(game, Command::Invite { players: vec![guest.name.clone()], team: None })
    }

    pub fn roll(&self, game: &Game, dice: [u8; 2]) -> Result<Game> {
        self.act(game, Command::Roll { dice: Some(dice.to_vec()) })
    }

    pub fn play(&self, game: &Game, chosen: Value) -> Result<Game> {
        self.act(game, Command::Move(chosen))
    }

    pub fn sow(&self, game: &Game, pit: usize) -> Result<Game> {
        self.play(game, json!({"type": "sow", "pit": pit}))
    }

    /// Rolls the server's dice if a roll is due, and else makes the first legal move.
    pub fn step(&self, game: &Game) -> Result<Game> {
        let command = match game.turn().unwrap() {
            turn if turn.can_roll => Command::Roll { dice: None },
            turn => Command::Move(game.state.as_ref().unwrap().moves_of(turn.seat).remove(0)),
        };
        self.act_on_seen(game, command)
    }

    /// Wins a two-seat game by the other's resignation.
    #[track_caller]
    pub fn beats(&self, loser: &Player, setup: Setup) -> Game {
        loser.act(&start_game(setup, &[self, loser]), Resign).unwrap()
    }

    pub fn rematch(&self, game: &Game) -> Result<Game> {
        Ok(self.site.rematch(&self.name, &game.id, Nonce::NONE).done()?.game)
    }

    pub fn find_match(&self, kind: &str) -> Result<Game> {
        self.ask_for_match(kind, None)
    }

    /// Asks again for a match, and names the game from the earlier call.
    pub fn renew(&self, offer: &Game) -> Result<Game> {
        self.ask_for_match(offer.kind().name(), Some(offer))
    }

    fn ask_for_match(&self, kind: &str, own_game: Option<&Game>) -> Result<Game> {
        let request = MatchRequest {
            kind: kind.parse().unwrap(),
            auto_claim: false,
            dice: DiceSource::Server,
            nonce: Nonce::NONE,
            own_game: own_game.map(|game| game.id.clone()),
            idempotency: None,
        };
        Ok(self.site.find_match(&self.name, &request).done()?.game)
    }

    pub fn games(&self, which: PlayerGames) -> Vec<Game> {
        all_pages(50, |page| self.site.games_of(&self.name, &self.name, which.into(), page).done()).unwrap()
    }

    pub fn befriend(&self, friend: &Player) -> Result<Name> {
        self.site.add_name(NameList::Friends, &self.name, &friend.name).done()
    }

    pub fn block(&self, other: &Player) {
        self.site.block(&self.name, &other.name).done().unwrap();
    }

    pub fn standing(&self, kind: &str) -> Standing {
        let standings = self.site.player(&self.name).done().unwrap().standings;
        standings
            .into_iter()
            .find(|(of, _)| of.name() == kind)
            .map(|(_, standing)| standing)
            .unwrap_or_default()
    }

    /// Games played, won and drawn.
    pub fn tally(&self, kind: &str) -> [u32; 3] {
        let Standing { played, won, drawn, .. } = self.standing(kind);
        [played, won, drawn]
    }

    /// Deletes the account, and leaves the name in past games.
    pub fn delete(&self) -> Result<()> {
        self.site.delete_account(&self.name, Deletion { current_password: None, erase: false }).done()
    }

    /// Deletes the account, and leaves a job that erases the name.
    pub fn ask_for_erasure(&self) -> Result<()> {
        self.site.delete_account(&self.name, Deletion { current_password: None, erase: true }).done()
    }
}
