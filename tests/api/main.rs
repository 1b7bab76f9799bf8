//! Parlour as its clients see it: HTTP, sockets and the command line.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `API_URL` | A running stack to test. Without it, the suite starts a `parlour`. |
//! | `SCRIPTED_DICE_PORT` | The port of 127.0.0.1 on which that stack expects a RollDiceServer. |
//! | `ADMIN_TOKEN` | That stack's admin token. |
//! | `TEST_STORE` | `dynamodb` gives each server a `parlour db` in place of its own store. Pass `--skip own_store::`. |
//! | `PARLOUR_BIN` | The `parlour` to start, in place of the one that cargo built. |
//! | `FAULT_SECONDS`, `FAULT_SEED` | The length and the seed of the run in `own_process::chaos`. |
//!
//! The tests in `own_process` never use `API_URL`, so a check of a stack can pass `--skip own_process::`.
//! With `API_URL` and no `SCRIPTED_DICE_PORT`, pass `--skip scripted_dice::`.
//! With `API_URL` and no `ADMIN_TOKEN`, pass `--skip operators::`.
//! For a stack that has no worker, as under `cargo lambda watch`, pass `--skip with_worker::`.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod classic;
mod own_process;
mod scripted_dice;
mod support;
mod v1;
mod with_worker;
