//! Work that must be finished even if its request is dropped.

use futures::future::BoxFuture;
use tokio::runtime::Handle;

/// Runs in the caller's task, and gets a task of its own only if that drops it. One from the start would often wake
/// another thread.
pub(crate) async fn to_the_end<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    let mut unfinished = Unfinished(None);
    let outcome = unfinished.0.insert(Box::pin(work)).await;
    unfinished.0 = None;
    outcome
}

struct Unfinished<T: Send + 'static>(Option<BoxFuture<'static, T>>);

impl<T: Send + 'static> Drop for Unfinished<T> {
    fn drop(&mut self) {
        if let Some(work) = self.0.take().filter(|_| !std::thread::panicking())
            && let Ok(runtime) = Handle::try_current()
        {
            runtime.spawn(work);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use tokio::sync::oneshot::channel;

    use super::*;

    #[tokio::test]
    async fn work_goes_on_after_its_caller_has_gone() {
        let ((go_on, when_told), (done, when_done)) = (channel(), channel());
        assert!(to_the_end(async { done.send(when_told.await) }).now_or_never().is_none());

        go_on.send("finished").unwrap();

        assert_eq!(when_done.await, Ok(Ok("finished")));
    }
}
