use jiff::Timestamp;
use parlour_app::ports::Clock;

/// Whole milliseconds, which every client's dates can hold.
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        let now = Timestamp::now();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }
}
