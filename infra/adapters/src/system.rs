//! The machine's clock, and its log.

use jiff::Timestamp;
use parlour_app::ports::Clock;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

/// Whole milliseconds, which every client's dates can hold.
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        let now = Timestamp::now();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }
}

/// One JSON object a line. Libraries are heard only on errors, since their other lines may quote a request.
pub fn log_json_to_stderr() {
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_writer(std::io::stderr);
    let lines = lines.with_target(false).with_current_span(false).with_span_list(false);
    // On a full disk the log fails too, and reporting that on stderr would panic.
    let lines = lines.log_internal_errors(false);
    let filter = Targets::new().with_default(Level::ERROR).with_target("parlour", Level::INFO);
    // It fails only if there is a logger already.
    if tracing_subscriber::registry().with(lines).with(filter).try_init().is_ok() {
        std::panic::set_hook(Box::new(|panic| {
            let at = panic.location().map(ToString::to_string);
            tracing::error!(at, cause = panic.payload_as_str(), "A panic");
        }));
    }
}
