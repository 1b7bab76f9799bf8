//! The command line, which a crate with games of its own also runs.

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlour_functions::Games;

use crate::commands::{Admin, Backup, New, Serve, Simulate, Verify};

/// A board game backend. With no command, it serves the API and the web client.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    serve: Serve,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the data folder alone, as a DynamoDB
    #[cfg(feature = "dynamodb")]
    Db(Serve),
    /// Copy the data folder into one new file, even while its server runs
    Backup(Backup),
    /// Fill a new data folder from a backup
    Restore(Backup),
    /// Let bots play whole games
    Simulate(Simulate),
    /// Prove the result of a Kalah board with perfect play
    #[cfg(feature = "built-in")]
    Solve(crate::commands::Solve),
    /// Check every roll of a game with verifiable dice, once it has ended
    Verify(Verify),
    /// Write a project for games of your own, with Pig in it
    New(New),
    /// Look up, ban, reset or erase a player of a running site, or cancel a game or a tournament
    Admin(Admin),
}

/// Runs the `parlour` command line, with these games beside the built-in ones.
pub fn main(games: Games) -> ExitCode {
    let is_unread = |error: &anyhow::Error| {
        error.downcast_ref().is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe)
    };
    match run(games) {
        Err(error) if !is_unread(&error) => {
            // Standard error has no buffer, so a line that is formatted into it goes out in pieces.
            let line = format!("parlour: {error:#}\n");
            eprint!("{line}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(games: Games) -> anyhow::Result<()> {
    // Before the arguments are read, because they can name a kind.
    games.register()?;
    let cli = parse()?;
    match cli.command {
        None => cli.serve.functions(),
        #[cfg(feature = "dynamodb")]
        Some(Command::Db(serve)) => serve.database(),
        Some(Command::Backup(backup)) => backup.take(),
        Some(Command::Restore(backup)) => backup.restore(),
        Some(Command::Simulate(simulate)) => simulate.run(),
        #[cfg(feature = "built-in")]
        Some(Command::Solve(solve)) => solve.run(),
        Some(Command::Verify(verify)) => verify.run(),
        Some(Command::New(new)) => new.run(),
        Some(Command::Admin(admin)) => admin.run(),
    }
}

fn parse() -> anyhow::Result<Cli> {
    Cli::try_parse().map_err(|error| match error.kind() {
        // One line, like any other bad setting.
        clap::error::ErrorKind::ValueValidation => {
            let text = error.to_string();
            anyhow::anyhow!("{}", text.lines().next().unwrap_or_default().trim_start_matches("error: "))
        }
        _ => error.exit(),
    })
}
