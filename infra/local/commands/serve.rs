use std::io::{self, Write};
use std::net::{AddrParseError, IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use parlour_adapters::{Settings, SystemClock};
use tokio::runtime::{Builder, Runtime};

use crate::folder::DEFAULT_FOLDER;
use crate::{Launch, Server};

#[derive(Args)]
pub struct Serve {
    /// 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1", value_parser = host)]
    host: IpAddr,
    /// Where the database and the signing key are kept
    #[arg(long, default_value = DEFAULT_FOLDER)]
    data_dir: PathBuf,
}

fn host(text: &str) -> Result<IpAddr, AddrParseError> {
    if text.eq_ignore_ascii_case("localhost") { Ok(Ipv4Addr::LOCALHOST.into()) } else { text.parse() }
}

impl Serve {
    pub fn functions(self) -> Result<()> {
        self.run(Server::start)
    }

    #[cfg(feature = "dynamodb")]
    pub fn database(self) -> Result<()> {
        self.run(Server::start_database)
    }

    fn run(self, start: impl AsyncFnOnce(Launch) -> Result<Server>) -> Result<()> {
        let Self { port, host, data_dir } = self;
        let launch =
            Launch { host, port, data_dir, settings: Settings::from_env()?, clock: Arc::new(SystemClock) };
        parlour_adapters::log_json_to_stderr();
        runtime()?.block_on(async {
            let stop = stop_signal()?;
            let server = start(launch).await?;
            writeln!(io::stdout(), "listening on {}", server.url())?;
            server.run(stop).await
        })
    }
}

/// Each thread holds memory, and only the store's upkeep blocks on one of these.
fn runtime() -> io::Result<Runtime> {
    Builder::new_multi_thread().max_blocking_threads(4).enable_all().build()
}

/// Listens from the moment of the call, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
