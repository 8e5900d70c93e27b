//! An exam's corrections. An author's note may name the key, so only those who have seen that key get it.

use std::cmp::Reverse;

use askama::Template;
use serde::Deserialize;

use crate::{
    bank::{
        catalog::{ExamEntry, QuestionEntry, State},
        corrections::Correction,
    },
    study::standings::Marks,
    web::{
        error::{Reply, show},
        form::{Path, Query},
        layout::{Crumb, Layout},
        pager::{Pager, page_number},
        visit::Visit,
        words,
    },
};

const PAGE_SIZE: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    page: String,
}

#[derive(Template)]
#[template(path = "browse/errata.html")]
struct ErrataPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    exam: &'a ExamEntry,
    rows: Vec<(&'a QuestionEntry, &'a Correction)>,
    marks: Marks,
    pager: Pager,
}

pub async fn page(visit: Visit, Path(code): Path<String>, Query(asked): Query<Parameters>) -> Reply {
    let exam = visit.exam(&code)?;
    let questions = visit.catalog.questions.values();
    let mut all: Vec<(&QuestionEntry, &Correction)> = questions
        .filter(|question| exam.has_used(question.id) && question.state != State::Quarantined)
        .flat_map(|question| question.errata.corrections.iter().map(|correction| (&**question, correction)))
        .collect();
    all.sort_by_key(|(question, correction)| (Reverse(correction.at), question.id));
    let path = format!("{}/errata", exam.path);
    let pager = Pager::new(&path, page_number(&asked.page), all.len(), PAGE_SIZE);
    let description = format!("Corrections to the {} practice questions.", exam.code());
    let rows = pager.take(all);
    let questions: Vec<i64> = rows.iter().map(|(question, _)| question.id).collect();
    show(&ErrataPage {
        layout: Layout::new(&visit, format!("Errata · {}", exam.code())).public(&visit, &path, &description),
        trail: Crumb::trail(exam, None),
        exam,
        rows,
        marks: Marks::among(&visit.app.pool, visit.learner_id(), questions).await?,
        pager,
    })
}
