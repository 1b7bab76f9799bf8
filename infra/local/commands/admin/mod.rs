//! `parlour admin`: the operators' routes, from a terminal.

mod site;
mod wording;

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use parlour_domain::tournament::TournamentId;
use parlour_domain::{GameId, Name, Refusal};
use reqwest::Url;
use serde_json::{Value, json};
use site::Site;

#[derive(Args)]
#[command(after_help = "The site's admin token is read from the variable ADMIN_TOKEN.")]
pub struct Admin {
    /// The site, with its sub-path if it has one (required)
    // Optional only to clap, which cannot require an argument that may also follow the action.
    #[arg(long, global = true, value_parser = site::parse_url)]
    url: Option<Url>,
    /// Print the site's reply as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Show a player's state, standings and games
    LookUp(Player),
    /// End a player's sessions, games and tournaments, and hide their standings
    Ban {
        #[command(flatten)]
        player: Player,
        /// One line, which the player is told
        #[arg(long)]
        reason: Option<String>,
    },
    /// Lift a ban, and show the player's standings again
    Unban(Player),
    /// Get a code with which a player sets a new password
    Reset(Player),
    /// Delete an account, and replace its name everywhere. This cannot be undone
    Erase {
        #[command(flatten)]
        player: Player,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
    /// Erase the email of a classic Snail Race player
    EraseEmail(Player),
    /// Show what a game's players have said to each other
    Messages {
        /// The game's id, which ends its link
        #[arg(value_parser = parse_game)]
        game: GameId,
    },
    /// Cancel a game, however far it has come
    Cancel {
        /// The game's id, which ends its link
        #[arg(value_parser = parse_game)]
        game: GameId,
    },
    /// Cancel a tournament, and its running games
    CancelTournament {
        /// The tournament's id, which ends its link
        #[arg(value_parser = parse_tournament)]
        tournament: TournamentId,
    },
}

#[derive(Args)]
struct Player {
    #[arg(value_parser = parse_name)]
    name: Name,
}

fn parse_name(text: &str) -> Result<Name, Refusal> {
    Name::parse("name", text)
}

fn parse_game(text: &str) -> Result<GameId, &'static str> {
    GameId::parse(text).ok_or("a game's id has 22 letters and digits")
}

fn parse_tournament(text: &str) -> Result<TournamentId, &'static str> {
    TournamentId::parse(text).ok_or("a tournament's id has 22 letters and digits")
}

impl Admin {
    pub fn run(self) -> Result<()> {
        let site =
            Site::new(self.url.context("--url: must name the site, such as https://games.example.com")?)?;
        if let Action::Erase { player, yes: false } = &self.action
            && io::stdin().is_terminal()
        {
            confirm_erasure(&player.name)?;
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let reply = runtime.block_on(self.action.send_to(&site))?;
        let text = if self.json { format!("{reply:#}") } else { self.action.in_words(&reply)? };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

impl Action {
    async fn send_to(&self, site: &Site) -> Result<Value> {
        let act_on = async |player: &Player, action: &str, body: Value| {
            site.post(&["players", player.name.as_str(), action], body).await
        };
        match self {
            Self::LookUp(player) => site.get(&["players", player.name.as_str()]).await,
            Self::Ban { player, reason } => act_on(player, "ban", json!({ "reason": reason })).await,
            Self::Unban(player) => act_on(player, "unban", json!({})).await,
            Self::Reset(player) => act_on(player, "reset", json!({})).await,
            Self::Erase { player, .. } => act_on(player, "erase", json!({})).await,
            Self::EraseEmail(player) => {
                site.post(&["classic-players", player.name.as_str(), "erase-email"], json!({})).await
            }
            Self::Messages { game } => site.list(&["games", &game.to_string(), "messages"]).await,
            Self::Cancel { game } => site.post(&["games", &game.to_string(), "cancel"], json!({})).await,
            Self::CancelTournament { tournament } => {
                site.post(&["tournaments", &tournament.to_string(), "cancel"], json!({})).await
            }
        }
    }

    fn in_words(&self, reply: &Value) -> Result<String> {
        match self {
            Self::LookUp(_) => wording::record(reply),
            Self::Ban { .. } => wording::banned(reply),
            Self::Unban(_) => wording::unbanned(reply),
            Self::Reset(player) => wording::reset(&player.name, reply),
            Self::Erase { player, .. } => Ok(format!(
                "The account of {} is gone, and the site's worker is replacing the name in their games.",
                player.name
            )),
            Self::EraseEmail(player) => Ok(format!("The email of {} is erased.", player.name)),
            Self::Messages { .. } => wording::messages(reply),
            Self::Cancel { .. } => wording::cancelled(reply),
            Self::CancelTournament { .. } => wording::tournament_cancelled(reply),
        }
    }
}

fn confirm_erasure(name: &Name) -> Result<()> {
    eprint!("Erasing {name} cannot be undone. To go on, type the name again: ");
    let mut typed = String::new();
    io::stdin().read_line(&mut typed)?;
    ensure!(
        parse_name(&typed).is_ok_and(|typed| typed == *name),
        "that is another name, so nobody was erased"
    );
    Ok(())
}
