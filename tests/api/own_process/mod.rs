//! Tests that start a server of their own, for its settings, its clock, its store or its death.

mod admin_command;
mod alerts;
mod browsers;
mod chaos;
mod clocks;
mod command_line;
mod dice_outages;
mod engine;
mod erasure;
mod fair_dice;
mod feed;
mod limits;
mod live;
#[cfg(target_os = "linux")]
mod load;
mod logs;
mod metrics;
mod new_project;
mod operators;
mod outages;
mod own_store;
mod proxy;
mod public_site;
mod rankings;
mod restarts;
mod settings;
mod sign_in;
mod start_up;
mod store_cost;
mod store_faults;
mod stored_items;
mod timers;
mod tournament_clocks;
mod tournament_reads;
#[cfg(target_os = "linux")]
mod two_servers;
mod wire;
