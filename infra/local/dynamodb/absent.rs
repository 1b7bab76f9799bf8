//! What a build without the feature answers.

use std::sync::Arc;

use anyhow::{Result, bail};
use parlour_adapters::Settings;
use parlour_app::ports::Store;
use rusqlite::Connection;

use crate::folder::DataDir;

const NEEDS: &str = "needs a build with `--features dynamodb`";

pub async fn store(_: Settings) -> Result<Arc<dyn Store>> {
    bail!("AWS_ENDPOINT_URL_DYNAMODB: {NEEDS}")
}

pub fn convert_to_own(_: &DataDir, _: Connection, _: &Settings) -> Result<()> {
    bail!("it is laid out for the emulator, and converting it, once, {NEEDS}")
}

pub fn check_backup(_: &Connection) -> Result<()> {
    bail!("it is laid out for the emulator, which {NEEDS}")
}
