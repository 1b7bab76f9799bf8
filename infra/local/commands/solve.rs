use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::thread::available_parallelism;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Args;
use parlour_domain::{Chance, Kind};
use parlour_games::kalah::search::{self, Limits, Solution};
use parlour_games::kalah::{Kalah, Move};
use rand::SeedableRng;
use serde_json::json;

#[derive(Args)]
pub struct Solve {
    /// Pits on each side [default: 6]
    #[arg(long)]
    pits: Option<i64>,
    /// Stones in each pit [default: 6]
    #[arg(long)]
    stones: Option<i64>,
    /// always, nonEmpty or never [default: always]
    #[arg(long)]
    capture: Option<String>,
    /// Who gets the stones left in a row: owner or opponent [default: owner]
    #[arg(long)]
    remainder: Option<String>,
    /// The most memory for the search, in MB
    #[arg(long, default_value_t = 768, value_parser = clap::value_parser!(u16).range(1..))]
    memory: u16,
    /// How many threads search [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Print {value, best, nodes, seconds}
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let mut given = json!({ "pits": self.pits, "stones": self.stones, "capture": self.capture, "remainder": self.remainder });
        given.as_object_mut().into_iter().for_each(|given| given.retain(|_, value| !value.is_null()));
        let kind: Kind = "kalah".parse().map_err(anyhow::Error::msg)?;
        let state = kind.options(Some(&given))?.start(2, None, &mut Chance::seed_from_u64(0))?;
        let kalah: &Kalah = state.downcast_ref().context("only Kalah can be solved")?;

        let bar = super::progress(None, "{spinner} {human_pos} positions in {elapsed}", self.json)?;
        let began = Instant::now();
        let mut never = |nodes| {
            bar.set_position(nodes);
            false
        };
        let limits = Limits { table_bytes: usize::from(self.memory) << 20, stop: &mut never };
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = asked.or(available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let Solution { value, best, nodes } =
            search::solve_on(threads, &kalah.fast_board(), limits).context("the game is over")?;
        let seconds = began.elapsed().as_secs_f64();
        drop(bar);

        let report = if self.json {
            json!({ "value": value, "best": Move::Sow { pit: best.into() }, "nodes": nodes, "seconds": seconds }).to_string()
        } else {
            let result = match value {
                0 => "draws".into(),
                1.. => format!("wins by {value}"),
                _ => format!("loses by {}", -value),
            };
            let proof = format!("Proven over {nodes} positions in {seconds:.2} s.");
            format!("With perfect play the first player {result}, starting from pit {}.\n{proof}", best + 1)
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }
}
