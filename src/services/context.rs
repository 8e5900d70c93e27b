//! What a use case knows about its request: who is asking, and the state of the site when they asked.

use std::{
    collections::HashSet,
    sync::{Arc, OnceLock},
    time::Duration,
};

use chrono::{NaiveDate, Utc};

use super::App;
use crate::{
    accounts,
    accounts::{api_tokens, api_tokens::Grant, learners, sessions, sessions::Authentication},
    admin::settings::SiteConfig,
    bank::catalog::{Catalog, ExamEntry, Listing, Source},
    domain::{
        ids::{ExamId, LearnerId, QuestionId, SittingId, SourceId},
        viewer::{Denied, Learner, Role, Viewer},
    },
    error::{AppResult, Resource},
    platform::{rate_limit::Limit, token::Token},
    study::{
        LearnerTx,
        readiness::{RecordLoader, StudyRecord},
        sittings,
    },
};

/// A hung database keeps its connections open, so without this limit a request would wait forever.
const AUTHENTICATION_TIME_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Device {
    /// The key for rate limits: an IPv4 address or an IPv6 network.
    pub network: String,
    pub user_agent: String,
}

/// A change that a use case made to the caller's session. The caller must pass it on, for example in a cookie.
pub enum SessionChange {
    BecameGuest(Token),
    SignedIn(Token),
    /// The session must also work inside a learning platform's frame.
    Launched(Token),
    Ended,
}

/// What a request is about. It waits for a change to the bank only if the change could concern it.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// The exam's code, as it is in URLs.
    Exam(&'a str),
    /// A question's own page, for a request that will not change the learner's progress.
    Question {
        exam: &'a str,
        slug: &'a str,
    },
    Sitting(SittingId),
    Anything,
}

pub struct Context {
    pub app: Arc<App>,
    pub viewer: Viewer,
    pub site: SiteConfig,
    pub config_version: i64,
    /// Holds every exam. `exams`, `exam` and `home_of` return only those that the viewer may see.
    pub catalog: Arc<Catalog>,
    pub(super) device: Device,
    /// The subject, if it is a question on which there is no progress to load.
    pub(super) untouched: Option<QuestionId>,
    needs_touch: bool,
    session_change: OnceLock<SessionChange>,
}

impl Context {
    /// Runs one statement, unless the bank or the site's settings have changed and must be reloaded.
    pub async fn load(
        app: Arc<App>,
        token: Option<&Token>,
        device: Device,
        subject: Subject<'_>,
    ) -> sqlx::Result<Self> {
        let question = match subject {
            Subject::Question { exam, slug } => {
                exam_at(&app.bank_cache.catalogs.cached(), exam).and_then(|exam| exam.question_at(slug))
            }
            _ => None,
        };
        let authentication =
            tokio::time::timeout(AUTHENTICATION_TIME_LIMIT, sessions::authenticate(&app.warm_pool, token, question));
        let authentication = authentication.await.unwrap_or(Err(sqlx::Error::PoolTimedOut))?;
        Self::new(app, authentication, device, subject).await
    }

    /// Loads the context of an API request, and counts it against the account's rate limit.
    pub async fn load_for_api(app: Arc<App>, token: &Token, device: Device) -> AppResult<(Self, Grant)> {
        let found = tokio::time::timeout(AUTHENTICATION_TIME_LIMIT, api_tokens::authenticate(&app.pool, token)).await;
        let (authentication, grant) = found.unwrap_or(Err(sqlx::Error::PoolTimedOut))?.ok_or(Denied::NeedsToken)?;
        let ctx = Self::new(app, authentication, device, Subject::Anything).await?;
        // Reading must still work while the database cannot write.
        if let Ok(counted) = ctx.app.limits.take(Limit::ApiRequests, &ctx.viewer.account()?.id.to_string()).await {
            counted?;
        }
        Ok((ctx, grant))
    }

    async fn new(
        app: Arc<App>,
        mut authentication: Authentication,
        device: Device,
        subject: Subject<'_>,
    ) -> sqlx::Result<Self> {
        let site = app.site_config.at(&app.pool, authentication.config_version).await?;
        if let Some(learner) = &mut authentication.learner
            && site.settings.staff_two_step
            && learner.role.is_staff()
            && !learner.two_step
        {
            learner.withheld_role = Some(learner.role);
            learner.role = Role::Learner;
        }
        Ok(Self {
            catalog: catalog(&app, authentication.bank_version, subject).await?,
            viewer: authentication.learner.map_or(Viewer::Anonymous, Viewer::Learner),
            site,
            config_version: authentication.config_version,
            device,
            untouched: authentication.untouched,
            needs_touch: authentication.needs_touch,
            session_change: OnceLock::new(),
            app,
        })
    }

    /// Keeps the session from expiring. It writes at most once an hour.
    pub async fn touch_session(&self) -> sqlx::Result<()> {
        match self.viewer.learner() {
            Some(learner) if self.needs_touch => sessions::touch(&self.app.pool, learner.session).await,
            _ => Ok(()),
        }
    }

    pub fn session_change(&self) -> Option<&SessionChange> {
        self.session_change.get()
    }

    pub(super) fn change_session(&self, change: SessionChange) {
        self.session_change.get_or_init(|| change);
    }

    pub fn passwords_are_off(&self) -> bool {
        self.site.sign_in.passwords_off && self.app.provider.is_some()
    }

    /// Returns the date in the viewer's time zone.
    pub fn today(&self) -> NaiveDate {
        accounts::local_date(self.viewer.time_zone(), Utc::now())
    }

    pub fn exams(&self) -> impl Iterator<Item = &ExamEntry> {
        self.admitted_exams().filter(|exam| exam.listed)
    }

    /// Also returns the exams that are no longer listed, whose sittings and discussions stay open.
    pub fn admitted_exams(&self) -> impl Iterator<Item = &ExamEntry> {
        let may_read = !self.site.settings.members_only || self.viewer.require(Role::Learner).is_ok();
        self.catalog.exams.iter().filter(move |_| may_read).filter_map(|exam| exam.as_seen_by(&self.viewer))
    }

    pub fn admitted_exam(&self, id: ExamId) -> Option<&ExamEntry> {
        self.admitted_exams().find(|exam| exam.id == id)
    }

    /// Returns the exams that the viewer may see in full, and not only as a sample.
    pub fn whole_exams(&self) -> impl Iterator<Item = &ExamEntry> {
        self.exams().filter(|exam| exam.sample_of.is_none())
    }

    /// Returns the sources that have questions in those exams that the viewer may see.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        let used: HashSet<SourceId> =
            self.exams().flat_map(|exam| &exam.topics).map(|topic| topic.concept.source.id).collect();
        self.catalog.sources.iter().map(|source| &**source).filter(move |source| used.contains(&source.id))
    }

    /// Codes match in any letter case.
    pub fn exam(&self, code: &str) -> Result<&ExamEntry, Resource> {
        let matches = |exam: &&ExamEntry| match exam.code() {
            known if known.is_ascii() => known.eq_ignore_ascii_case(code),
            known => known.to_lowercase() == code.to_lowercase(),
        };
        self.exams().find(matches).ok_or(Resource::Exam)
    }

    pub fn whole_exam(&self, code: &str) -> Result<&ExamEntry, Resource> {
        self.exam(code).ok().filter(|exam| exam.sample_of.is_none()).ok_or(Resource::Exam)
    }

    /// Returns the first exam that uses a question, preferring current exams to retired ones.
    pub fn home_of(&self, question: QuestionId) -> Option<(&ExamEntry, &Listing)> {
        self.exams().find_map(|exam| Some((exam, exam.listing(question)?)))
    }

    pub(super) fn records(&self) -> RecordLoader<'_> {
        RecordLoader { logs: &self.app.logs, catalog: &self.catalog }
    }

    /// Loads the viewer's study record, in one statement.
    pub async fn record(&self) -> sqlx::Result<StudyRecord> {
        self.records().of(&self.app.pool, self.viewer.id()).await
    }

    /// Counts one use by `subject`, and fails if that exceeds the rate limit.
    pub(super) async fn throttle(&self, limit: Limit, subject: &str) -> AppResult<()> {
        Ok(self.app.limits.take(limit, subject).await??)
    }

    /// Returns the viewer if they are signed in, or are a guest on a site that allows guests.
    pub(super) fn studying_learner(&self) -> Option<&Learner> {
        self.viewer.learner().filter(|learner| self.site.settings.guests || !learner.is_guest())
    }

    /// Begins a change to the viewer's study records. An anonymous viewer first becomes a guest, in `guest_time_zone`.
    pub(super) async fn learner_tx(&self, guest_time_zone: &str) -> AppResult<LearnerTx> {
        let learner = match self.studying_learner() {
            Some(learner) => learner.id,
            None => self.create_guest(guest_time_zone).await?,
        };
        LearnerTx::begin(&self.app.pool, learner).await
    }

    async fn create_guest(&self, time_zone: &str) -> AppResult<LearnerId> {
        if !self.site.settings.guests {
            return Err(Denied::NeedsSignIn.into());
        }
        self.throttle(Limit::NetworkGuests, &self.device.network).await?;
        let mut db = self.app.pool.begin().await?;
        let guest = learners::create_guest(&mut db, accounts::time_zone(time_zone)).await?;
        let token = sessions::start(&mut db, guest, &self.device.user_agent).await?;
        db.commit().await?;
        self.change_session(SessionChange::BecameGuest(token));
        Ok(guest)
    }
}

async fn catalog(app: &App, version: i64, subject: Subject<'_>) -> sqlx::Result<Arc<Catalog>> {
    let cached = app.bank_cache.catalogs.cached();
    if cached.version >= version {
        return Ok(cached);
    }
    let exam = match subject {
        Subject::Exam(code) | Subject::Question { exam: code, .. } => exam_at(&cached, code).map(|exam| exam.id),
        Subject::Sitting(id) => sittings::exam_of(&app.pool, id).await?,
        Subject::Anything => None,
    };
    match exam {
        Some(exam) => app.bank_cache.catalogs.for_exam(version, exam).await,
        None => app.bank_cache.catalogs.at(version).await,
    }
}

fn exam_at<'a>(catalog: &'a Catalog, code: &str) -> Option<&'a ExamEntry> {
    catalog.listed_exams().find(|exam| exam.path.strip_prefix("/exams/") == Some(code))
}
