mod commands;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use commands::{Serve, Simulate, Solve};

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
    /// Serve DynamoDB alone, with the tables made
    Db(Serve),
    /// Let bots play whole games
    Simulate(Simulate),
    /// Prove the result of a Kalah board with perfect play
    Solve(Solve),
}

fn main() -> ExitCode {
    let outcome = parse().and_then(|cli| match cli.command {
        None => cli.serve.functions(),
        Some(Command::Db(serve)) => serve.database(),
        Some(Command::Simulate(simulate)) => simulate.run(),
        Some(Command::Solve(solve)) => solve.run(),
    });
    let is_unread = |error: &anyhow::Error| {
        error.downcast_ref().is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe)
    };
    match outcome {
        Err(error) if !is_unread(&error) => {
            eprintln!("parlour: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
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
