//! A site's replies, in words.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use jiff::Timestamp;
use parlour_domain::Name;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Record {
    name: String,
    state: String,
    created_at: Timestamp,
    #[serde(default)]
    program: bool,
    has_password: bool,
    ban: Option<Ban>,
    standings: BTreeMap<String, Standing>,
    games: Vec<Game>,
    has_more_games: bool,
}

#[derive(Deserialize)]
struct Message {
    by: String,
    at: Timestamp,
    text: String,
}

#[derive(Deserialize)]
struct Ban {
    since: Timestamp,
    reason: Option<String>,
}

#[derive(Deserialize)]
struct Standing {
    played: u32,
    won: u32,
    drawn: u32,
    rating: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    id: String,
    kind: String,
    status: String,
    created_at: Timestamp,
    tournament: Option<String>,
    seats: Vec<Seat>,
}

#[derive(Deserialize)]
struct Seat {
    name: Option<String>,
    player: Option<String>,
}

#[derive(Deserialize)]
struct Reset {
    code: String,
}

pub fn record(reply: &Value) -> Result<String> {
    let record: Record = read(reply)?;
    let mut lines = vec![
        format!("Name      {}{}", record.name, if record.program { " (a program)" } else { "" }),
        format!("State     {}", record.state),
    ];
    lines.extend(
        record.ban.iter().map(|ban| format!("Ban       since {}: {}", time(ban.since), ban.reason())),
    );
    lines.push(format!("Joined    {}", time(record.created_at)));
    lines.push(format!("Password  {}", if record.has_password { "set" } else { "none" }));

    if !record.standings.is_empty() {
        let heading = if record.ban.is_some() { "Standings, hidden by the ban" } else { "Standings" };
        lines.extend([String::new(), heading.into()]);
        lines.extend(record.standings.iter().map(|(kind, standing)| standing.row(kind)));
    }
    if !record.games.is_empty() {
        let heading = if record.has_more_games { "Games, the newest only" } else { "Games" };
        lines.extend([String::new(), heading.into()]);
        lines.extend(record.games.iter().map(Game::row));
    }
    Ok(lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"))
}

pub fn banned(reply: &Value) -> Result<String> {
    let Record { name, ban, .. } = read(reply)?;
    let ban = ban.context("somebody has lifted the ban meanwhile")?;
    Ok(printable(&format!("{name} is banned: {}", ban.reason())))
}

pub fn unbanned(reply: &Value) -> Result<String> {
    let Record { name, has_password, .. } = read(reply)?;
    let advice =
        if has_password { "" } else { " They have no password, so they may need a code from reset." };
    Ok(printable(&format!("{name} is not banned.{advice}")))
}

pub fn reset(name: &Name, reply: &Value) -> Result<String> {
    let Reset { code } = read(reply)?;
    Ok(format!("{name} can set a new password with this code, once and within a day:\n{}", printable(&code)))
}

/// Each text is quoted and escaped, so that none can pass for another line.
pub fn messages(reply: &Value) -> Result<String> {
    let line = |Message { by, at, text }| printable(&format!("{}  {by}: {text:?}", time(at)));
    let lines: Vec<_> = read::<Vec<Message>>(reply)?.into_iter().map(line).collect();
    Ok(if lines.is_empty() { "Nothing has been said in this game.".into() } else { lines.join("\n") })
}

pub fn cancelled(reply: &Value) -> Result<String> {
    let game: Game = read(reply)?;
    let score = if game.tournament.is_some() { " Its tournament scores it 0 and 0." } else { "" };
    Ok(printable(&format!("The game of {} ({}) is cancelled.{score}", game.kind, game.players())))
}

pub fn tournament_cancelled(reply: &Value) -> Result<String> {
    let name: String = read(&reply["name"])?;
    Ok(printable(&format!("The tournament {name} is cancelled.")))
}

/// A terminal would obey a control character, and a reply may come from anywhere.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn read<'a, T: Deserialize<'a>>(reply: &'a Value) -> Result<T> {
    T::deserialize(reply).context("the reply is not what Parlour sends: check --url")
}

fn time(at: Timestamp) -> String {
    at.strftime("%Y-%m-%d %H:%M UTC").to_string()
}

impl Ban {
    fn reason(&self) -> &str {
        self.reason.as_deref().unwrap_or("no reason was given")
    }
}

impl Standing {
    fn row(&self, kind: &str) -> String {
        let Self { played, won, drawn, rating } = self;
        let rating = rating.map(|rating| format!(", rating {rating:.2}")).unwrap_or_default();
        format!("  {kind:<17}  {played} played, {won} won, {drawn} drawn{rating}")
    }
}

impl Game {
    fn row(&self) -> String {
        let Self { id, kind, status, created_at, .. } = self;
        format!("  {id}  {}  {status:<8}  {kind:<17}  {}", time(*created_at), self.players())
    }

    /// A seat's label can spell anybody's name, so its account comes first.
    fn players(&self) -> String {
        let holders = self.seats.iter().map(|seat| seat.player.as_deref().or(seat.name.as_deref()));
        holders.map(|holder| holder.unwrap_or("an open seat")).collect::<Vec<_>>().join(", ")
    }
}
