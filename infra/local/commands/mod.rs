mod admin;
mod backup;
mod new;
mod serve;
mod simulate;
#[cfg(feature = "built-in")]
mod solve;
mod verify;

pub use admin::Admin;
pub use backup::Backup;
use indicatif::{ProgressBar, ProgressStyle};
pub use new::New;
pub use serve::Serve;
pub use simulate::Simulate;
#[cfg(feature = "built-in")]
pub use solve::Solve;
pub use verify::Verify;

/// From a site. A page of the longest history has far less.
const LARGEST_REPLY: usize = 64 << 20;

/// It draws only on a terminal, and clears itself when it is dropped.
fn progress(length: Option<u64>, template: &str, is_hidden: bool) -> anyhow::Result<ProgressBar> {
    let bar = if is_hidden {
        ProgressBar::hidden()
    } else {
        length.map_or_else(ProgressBar::no_length, ProgressBar::new)
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}
