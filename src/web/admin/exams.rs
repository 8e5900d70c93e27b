//! Showing and hiding exams.

use askama::Template;
use serde::Deserialize;

use super::{Asked, commit};
use crate::{
    bank::{catalog::ExamEntry, exams},
    web::{
        error::{Error, Reply, see, show},
        form::{Form, Path, Query},
        layout::Layout,
        visit::Visit,
        words,
    },
};

#[derive(Deserialize)]
pub struct Fields {
    hidden: bool,
}

#[derive(Template)]
#[template(path = "admin/exams.html")]
struct ExamsPage<'a> {
    layout: Layout,
    /// Each with whether it is hidden.
    exams: Vec<(&'a ExamEntry, bool)>,
}

pub async fn page(visit: Visit, Query(asked): Query<Asked>) -> Reply {
    let all = exams::visibility(&visit.app.pool).await?;
    let exams = all.iter().filter_map(|exam| Some((visit.catalog.exam_by_id(exam.id)?, exam.hidden))).collect();
    show(&ExamsPage { layout: asked.layout(&visit, "Exams shown"), exams })
}

pub async fn submit(visit: Visit, Path(id): Path<i64>, Form(Fields { hidden }): Form<Fields>) -> Reply {
    let exam = visit.catalog.exam_by_id(id).ok_or(Error::NotFound("exam"))?;
    let mut db = visit.app.pool.begin().await?;
    exams::set_hidden(&mut db, id, hidden).await?;
    commit(&visit, db, &format!("{} the exam {}", if hidden { "Hid" } else { "Showed" }, exam.code()), None).await?;
    see("/admin/exams?done=saved")
}
