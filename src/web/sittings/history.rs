//! A list of the viewer's sittings, for the home, practice and mock pages.

use askama::Template;
use chrono_tz::Tz;

use crate::{
    bank::catalog::Catalog,
    study::sittings::{
        SittingKind, finish,
        history::{self, SittingFilter, Summary},
        result::Score,
    },
    web::{
        context::RequestContext,
        error::Error,
        humanize,
        pager::{Pager, page_number},
    },
};

const PAGE_SIZE: usize = 10;

#[derive(Template)]
#[template(path = "sittings/history.html")]
pub struct History<'a> {
    pub sittings: Vec<Summary>,
    catalog: &'a Catalog,
    zone: Tz,
    pager: Pager,
}

/// Whether a mock's score met the pass mark, with and without its aided answers.
#[derive(Template)]
#[template(path = "sittings/outcome.html")]
pub(super) struct MockOutcome {
    met: bool,
    met_unaided: bool,
}

impl MockOutcome {
    pub(super) fn of(score: Score, aided: usize, pass_mark: f64) -> Self {
        let unaided = Score { right: score.right - aided, ..score };
        Self { met: score.reaches(pass_mark), met_unaided: unaided.reaches(pass_mark) }
    }
}

impl<'a> History<'a> {
    pub async fn load(ctx: &'a RequestContext, which: SittingFilter, url: &str, page: &str) -> Result<Self, Error> {
        let page = page_number(page);
        let pool = &ctx.app.pool;
        let (mut sittings, total) = match ctx.viewer.id() {
            Some(learner) => {
                finish::overdue(pool, learner).await?;
                history::list(pool, learner, which, (page - 1) * PAGE_SIZE, PAGE_SIZE).await?
            }
            None => (Vec::new(), 0),
        };
        sittings.retain(|sitting| ctx.admitted_exam(sitting.exam).is_some());
        Ok(Self {
            sittings,
            catalog: &ctx.catalog,
            zone: ctx.viewer.time_zone(),
            pager: Pager::new(url, page, total, PAGE_SIZE),
        })
    }

    /// Returns the latest open sittings across all exams.
    pub async fn unfinished(ctx: &'a RequestContext) -> Result<Self, Error> {
        let history = Self::load(ctx, SittingFilter::Open, "/", "").await?;
        Ok(Self { pager: Pager::new("/", 1, 0, PAGE_SIZE), ..history })
    }

    /// Keeps the first few. Each exam's own pages list the rest.
    pub fn shortened(mut self) -> Self {
        let timed = self.sittings.iter().filter(|sitting| sitting.is_timed).count();
        self.sittings.truncate(timed.max(4));
        self
    }

    fn outcome(&self, sitting: &Summary) -> Option<MockOutcome> {
        let score = sitting.score.filter(|_| sitting.kind == SittingKind::Mock)?;
        Some(MockOutcome::of(score, sitting.aided, sitting.pass_mark))
    }

    fn code(&self, sitting: &Summary) -> &str {
        self.catalog.exam_by_id(sitting.exam).map_or("", |exam| exam.code())
    }
}
