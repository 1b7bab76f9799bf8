use std::{
    net::Ipv4Addr,
    sync::{Barrier, LazyLock},
    thread,
    time::{Duration, Instant},
};

use axum::{Router, serve::ListenerExt};
use tokio::{net::TcpListener, runtime::Runtime, task::JoinHandle};

/// How long a test waits for something that must happen. Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    RUNTIME.block_on(future)
}

/// Runs the task for every input, each on its own thread and all released together. Results keep the order.
pub fn at_once<I: Send, T: Send>(
    inputs: impl IntoIterator<Item = I>,
    task: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let inputs: Vec<I> = inputs.into_iter().collect();
    let start = Barrier::new(inputs.len());
    let run = &|input: I| {
        start.wait();
        task(input)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = inputs.into_iter().map(|input| scope.spawn(move || run(input))).collect();
        let join = |thread: thread::ScopedJoinHandle<T>| thread.join();
        threads
            .into_iter()
            .map(|thread| join(thread).unwrap_or_else(|e| std::panic::resume_unwind(e)))
            .collect()
    })
}

#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(5) + began.elapsed() / 10);
    }
}

/// An HTTP server of the suite's own, which stops listening when it is dropped.
pub struct Served {
    pub url: String,
    task: JoinHandle<()>,
}

impl Served {
    pub fn on(port: u16, router: Router) -> Self {
        let listener = block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port))).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        Self { url, task: RUNTIME.spawn(async { axum::serve(listener, router).await.unwrap() }) }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.task.abort();
    }
}
