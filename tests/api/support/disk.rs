//! A disk whose syncs a test controls, through the library in `disk.c`.

use std::{fs, process::Command};

use tempfile::TempDir;

use super::{eventually, path_of};

pub struct Disk {
    controls: TempDir,
    library: String,
}

impl Disk {
    pub fn new() -> Self {
        let controls = TempDir::new().unwrap();
        let library = format!("{}/disk.so", path_of(&controls));
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api/support/disk.c");
        let flags = ["-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", "-o", &library, source];
        assert!(Command::new("cc").args(flags).status().unwrap().success());
        Self { controls, library }
    }

    /// For a server that is to use it.
    pub fn settings(&self) -> [(&str, &str); 2] {
        [("LD_PRELOAD", &self.library), ("DISK_CONTROLS", path_of(&self.controls))]
    }

    pub fn hold_syncs(&self, are_held: bool) {
        self.set("hold", are_held);
    }

    pub fn fail_syncs(&self, do_fail: bool) {
        self.set("fail", do_fail);
    }

    pub fn await_a_held_sync(&self) {
        eventually("a sync", || self.controls.path().join("held").exists().then_some(()));
    }

    fn set(&self, control: &str, is_on: bool) {
        let file = self.controls.path().join(control);
        if is_on { fs::write(file, "") } else { fs::remove_file(file) }.unwrap();
    }
}
