//! How a careful client treats a request whose outcome it does not know.

use crate::support::*;

/// `None` when the request may or may not have taken effect. Any other server error fails the run.
pub fn attempt(request: Request) -> Option<Reply> {
    let reply = request.try_send().ok()?;
    assert!(reply.status < 500 || reply.status == 503, "{reply}");
    (reply.status != 503).then_some(reply)
}

/// Repeats a request that is safe to repeat, until it is answered.
pub fn insist(request: impl Fn() -> Request) -> Reply {
    eventually("an answer", || attempt(request()))
}

/// Repeats a request that is refused with 409 once it has taken effect.
pub fn insist_until_done(request: impl Fn() -> Request) {
    let is_done = |reply: &Reply| (200..300).contains(&reply.status);
    match attempt(request()) {
        Some(first) => assert!(is_done(&first), "{first}"),
        None => {
            let repeat = insist(request);
            assert!(is_done(&repeat) || repeat.status == 409, "{repeat}");
        }
    }
}
