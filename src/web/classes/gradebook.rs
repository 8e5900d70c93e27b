//! The gradebook, and the students who are at risk.

use askama::Template;
use chrono::{DateTime, Utc};

use crate::{
    bank::catalog::ExamEntry,
    classes,
    classes::{
        assignments::Assignment,
        gradebook::{Gradebook, GradebookRow, Tally},
    },
    domain::{assignment::Status, ids::ClassId},
    web::{
        classes::frame::{Frame, Paging},
        context::RequestContext,
        form::{Path, Query},
        layout::Layout,
        pager::Pager,
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 100;

#[derive(Template)]
#[template(path = "classes/gradebook.html")]
struct GradebookPage<'a> {
    layout: Layout,
    frame: Frame,
    columns: Vec<(&'a Assignment, Tally)>,
    exams: Vec<&'a ExamEntry>,
    rows: Vec<&'a GradebookRow>,
    pager: Pager,
    at_risk: Vec<&'a GradebookRow>,
}

impl GradebookPage<'_> {
    fn is_corrected(&self) -> bool {
        self.columns.iter().any(|(_, tally)| tally.is_corrected)
    }

    fn day(&self, at: &Option<DateTime<Utc>>) -> String {
        at.map_or("–".into(), |at| at.with_timezone(&self.frame.zone).format("%b %-d").to_string())
    }
}

pub async fn page(ctx: RequestContext, Path(id): Path<ClassId>, Query(paging): Query<Paging>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let gradebook = Gradebook::load(&ctx.app.pool, &ctx.catalog, &class, None).await?;
    let frame = Frame::of_class(&ctx, &class, "Gradebook");
    let pager = Pager::new(format!("{}/gradebook", frame.path), paging.number(), gradebook.rows.len(), PAGE_SIZE);
    render(&GradebookPage {
        layout: frame.layout(&ctx),
        frame,
        columns: gradebook
            .assignments
            .iter()
            .enumerate()
            .map(|(index, one)| (one, Tally::of(gradebook.column(index))))
            .collect(),
        exams: gradebook.exams.iter().filter_map(|&exam| ctx.admitted_exam(exam)).collect(),
        rows: pager.take(&gradebook.rows),
        pager,
        at_risk: gradebook.at_risk(),
    })
}
