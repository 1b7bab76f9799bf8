//! The store in the data folder: what reaches the disk, and what is left there.

mod backup;
#[cfg(target_os = "linux")]
mod conversion;
#[cfg(target_os = "linux")]
mod durability;
#[cfg(unix)]
mod erasure;
#[cfg(unix)]
mod outages;

use std::{collections::BTreeMap, fs, path::Path};

use crate::support::*;

fn run_on(data: &Path, command: &[&str], settings: &[(&str, &str)]) -> Process {
    Process::spawn(&[command, &["--port", "0", "--data-dir", data.to_str().unwrap()]].concat(), settings)
}

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())).collect()
}
