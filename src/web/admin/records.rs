//! Failed jobs, and the log of staff actions.

use askama::Template;
use chrono_tz::Tz;

use super::{Asked, PAGE_SIZE, commit};
use crate::{
    admin::log::{self as staff_log, Entry},
    platform::queue::{self, Failed},
    web::{
        error::{Reply, see, show},
        form::{Path, Query},
        layout::Layout,
        pager::{Pager, page_number, reach},
        visit::Visit,
        words,
    },
};

#[derive(Template)]
#[template(path = "admin/jobs.html")]
struct JobsPage {
    layout: Layout,
    jobs: Vec<Failed>,
    pager: Pager,
    zone: Tz,
}

#[derive(Template)]
#[template(path = "admin/log.html")]
struct LogPage {
    layout: Layout,
    entries: Vec<Entry>,
    pager: Pager,
    zone: Tz,
}

pub async fn jobs(visit: Visit, Query(asked): Query<Asked>) -> Reply {
    let total = queue::backlog(&visit.app.pool).await?.failing as usize;
    let pager = Pager::new("/admin/jobs", page_number(&asked.page), total, PAGE_SIZE);
    let jobs = queue::failed(&visit.app.pool, ((pager.page - 1) * PAGE_SIZE) as i64, PAGE_SIZE as i64).await?;
    show(&JobsPage { layout: asked.layout(&visit, "Failed jobs"), jobs, pager, zone: visit.time_zone() })
}

pub async fn retry(visit: Visit, Path(id): Path<i64>) -> Reply {
    let mut db = visit.app.pool.begin().await?;
    let Some(kind) = queue::retry(&mut db, id).await? else { return see("/admin/jobs") };
    commit(&visit, db, &format!("Retried a {kind} job"), None).await?;
    see("/admin/jobs?done=retried")
}

pub async fn log(visit: Visit, Query(asked): Query<Asked>) -> Reply {
    let page = page_number(&asked.page);
    let counted = staff_log::count(&visit.app.pool, reach(page, PAGE_SIZE)).await? as usize;
    let pager = Pager::within_reach("/admin/log", page, counted, PAGE_SIZE);
    let entries = staff_log::entries(&visit.app.pool, ((pager.page - 1) * PAGE_SIZE) as i64, PAGE_SIZE as i64).await?;
    show(&LogPage { layout: asked.layout(&visit, "Staff log"), entries, pager, zone: visit.time_zone() })
}
