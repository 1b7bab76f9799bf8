use std::io::Write;
use std::net::{AddrParseError, IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use parlour::{Launch, Server};
use parlour_adapters::{Settings, SystemClock};

#[derive(Args)]
pub struct Serve {
    /// 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1", value_parser = host)]
    host: IpAddr,
    /// Where the database and the signing key are kept
    #[arg(long, default_value = ".parlour")]
    data_dir: PathBuf,
}

fn host(text: &str) -> Result<IpAddr, AddrParseError> {
    if text.eq_ignore_ascii_case("localhost") { Ok(Ipv4Addr::LOCALHOST.into()) } else { text.parse() }
}

impl Serve {
    pub fn functions(self) -> Result<()> {
        self.run(Server::start)
    }

    pub fn database(self) -> Result<()> {
        self.run(Server::start_database)
    }

    fn run(self, start: impl AsyncFnOnce(Launch) -> Result<Server>) -> Result<()> {
        let Self { port, host, data_dir } = self;
        let launch =
            Launch { host, port, data_dir, settings: Settings::from_env()?, clock: Arc::new(SystemClock) };
        parlour_adapters::log_json_to_stderr();
        tokio::runtime::Runtime::new()?.block_on(async {
            let server = start(launch).await?;
            writeln!(std::io::stdout(), "listening on {}", server.url())?;
            server.run().await
        })
    }
}
