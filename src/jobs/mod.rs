//! The workers that run queued jobs. Every process has its own.

use std::{sync::Arc, time::Duration};

use sqlx::{Acquire, PgConnection, PgPool};

use crate::{
    accounts::{learners, links, sessions},
    admin::usage,
    bank::{import::indexing, uploads},
    classes::passback,
    discussion::corrected,
    lti::{roster, scores},
    mail,
    mail::Mailer,
    platform::{
        job,
        job::{Job, Queue, Regrade},
        nonces, queue,
        queue::Claimed,
        rate_limit, statistics,
        storage::{self, Unwritable},
    },
    services::{App, classes},
    study::{
        corrections::regrade,
        readiness::{calibration, reminders},
        sittings::finish,
    },
};

const POLL: Duration = Duration::from_secs(1);
const WATCH: Duration = Duration::from_secs(3);

type JobError = Box<dyn std::error::Error + Send + Sync>;

pub async fn schedule(pool: &PgPool) -> sqlx::Result<()> {
    for kind in job::KINDS {
        if let Some(minutes) = kind.every {
            queue::repeat(pool, kind.name, minutes).await?;
        }
    }
    Ok(())
}

/// Runs the workers, and never returns. Dropping the future mid-job is safe: the job's row is unlocked, and the job
/// runs again.
pub async fn work(app: Arc<App>, mailer: Option<Mailer>) {
    let mail = async {
        if mailer.is_some() {
            supervise_worker(app.clone(), mailer, Queue::Mail).await;
        }
    };
    let worker = |queue| supervise_worker(app.clone(), None, queue);
    // There are three quick workers, for when a whole class runs out of time together.
    tokio::join!(
        worker(Queue::Quick),
        worker(Queue::Quick),
        worker(Queue::Quick),
        worker(Queue::Slow),
        worker(Queue::Platforms),
        mail,
        watch(&app)
    );
}

/// Refreshes this process's catalog before a request must, and the statistics of tables that have grown. The second is not a
/// queued job, because the queue's own table may be the one that has grown.
async fn watch(app: &App) {
    loop {
        tokio::time::sleep(WATCH).await;
        // Errors are ignored here, because the workers already report an unreachable database.
        statistics::refresh_outgrown(&app.pool).await.ok();
        app.bank_cache.current_catalog().await.ok();
    }
}

/// Runs a worker in its own task, so that it cannot hold up the others, and restarts it if a job panics.
async fn supervise_worker(app: Arc<App>, mailer: Option<Mailer>, queue: Queue) {
    loop {
        let mut worker = tokio::task::JoinSet::new();
        let app = app.clone();
        let mailer = mailer.clone();
        worker.spawn(async move { work_on(&app, mailer.as_ref(), queue).await });
        worker.join_next().await;
        tokio::time::sleep(POLL * 30).await;
    }
}

async fn work_on(app: &App, mailer: Option<&Mailer>, queue: Queue) {
    let mut failing = false;
    loop {
        let ran = run_one(app, mailer, queue).await;
        if let (Err(error), false) = (&ran, failing) {
            tracing::warn!("the job queue is out of reach: {error}");
        }
        if let Err(error) = &ran
            && matches!(Unwritable::from_error(error), Some(Unwritable::ReadOnly))
        {
            // When it succeeds it ends its own session, which is reported as an error.
            storage::end_outdated_read_only_sessions(&app.pool).await.ok();
        }
        failing = ran.is_err();
        if !matches!(ran, Ok(true)) {
            tokio::time::sleep(POLL).await;
        }
    }
}

/// Returns whether a job was due.
async fn run_one(app: &App, mailer: Option<&Mailer>, queue: Queue) -> sqlx::Result<bool> {
    let pool = &app.pool;
    let mut claim = pool.begin().await?;
    let Some(job) = queue::claim(&mut claim, queue).await? else {
        claim.rollback().await?;
        return Ok(false);
    };
    let mut attempt = claim.begin().await?;
    match run(app, mailer, &mut attempt, &job).await {
        Ok(()) => {
            attempt.commit().await?;
            queue::complete(&mut claim, &job).await?;
        }
        // The process is shutting down, so this does not count as a failure of the job.
        Err(_) if pool.is_closed() => return Ok(false),
        Err(error) => {
            tracing::error!("a {} job failed, and will be tried again: {error}", job.kind);
            attempt.rollback().await?;
            queue::fail(&mut claim, &job, &error.to_string()).await?;
        }
    }
    claim.commit().await?;
    Ok(true)
}

/// Writes through `db` commit together with the job's completion. Any other effect must be safe to repeat.
async fn run(app: &App, mailer: Option<&Mailer>, db: &mut PgConnection, claimed: &Claimed) -> Result<(), JobError> {
    let pool = &app.pool;
    match claimed.job()? {
        Job::FinishMock(sitting) => finish::expired(pool, sitting).await?,
        Job::Calibrate => calibration::run(db, &*app.bank_cache.current_catalog().await?).await?,
        Job::Upload(upload) => uploads::work(pool, upload).await?,
        Job::IndexWords => indexing::run(pool).await?,
        Job::Regrade(Regrade { question, revision, sweep }) => {
            regrade::run(pool, question).await?;
            passback::request(db, None, None).await?;
            if !sweep {
                corrected::answer_reports(db, question, revision).await?;
            }
        }
        Job::Mail(mail) => mail::send(pool, mailer.ok_or("mail is off")?, mail).await?,
        Job::Remind => reminders::queue_due(pool, db, &*app.bank_cache.current_catalog().await?).await?,
        Job::TendClasses => {
            classes::tend(app).await?;
            passback::request(db, None, None).await?;
            roster::request_due(db).await?;
        }
        Job::ClassReadiness(learner) => {
            classes::refresh_readiness(app, Some(learner)).await?;
            passback::request(db, None, Some(learner)).await?;
        }
        Job::SendScores(class) => scores::send(pool, db, class).await?,
        Job::SyncRoster(class) => roster::sync(pool, class).await?,
        Job::CountUsage => usage::count(db).await?,
        Job::CleanUp => {
            rate_limit::remove_expired(db).await?;
            sessions::remove_expired(db).await?;
            learners::remove_abandoned_guests(db).await?;
            links::remove_expired(db).await?;
            nonces::remove_expired(db).await?;
            mail::remove_stale(db).await?;
            uploads::remove_expired(db).await?;
        }
    }
    Ok(())
}
