//! What features need from the machine: the database, files, the job queue and rate limits.

pub mod backup;
pub mod checkup;
pub mod cipher;
pub mod cluster;
pub mod database;
pub mod folder;
pub mod job;
pub mod nonces;
pub mod outbound;
pub mod queue;
pub mod rate_limit;
pub mod statistics;
pub mod storage;
pub mod token;
pub mod warm_pool;

/// Runs slow or blocking work off the async threads. If it panics, the panic resumes in the caller.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(value) => value,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The task was canceled. That happens only when the runtime shuts down, which drops the caller too.
        Err(Err(_)) => std::future::pending().await,
    }
}
