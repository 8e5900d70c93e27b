//! Starting a mock, and the history of mocks.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::{History, begin};
use crate::{
    bank::catalog::{ExamEntry, path_segment},
    domain::{draw::needed_to_pass, named::named_enum},
    study::{
        selection::MockSize,
        sittings::{Mode, finish, history::Which, start::NewSitting},
        standings::Marks,
    },
    web::{
        error::{Reply, see, show},
        form::{Form, Path, Query},
        layout::Layout,
        visit::Visit,
        words,
    },
};

named_enum! {
    #[derive(Default)]
    pub enum Timing {
        #[default]
        Standard = ("standard", "Standard time"),
        Quarter = ("extra-25", "25% extra"),
        Half = ("extra-50", "50% extra"),
        Untimed = ("untimed", "Untimed"),
    }
}

impl Timing {
    fn minutes(self, standard: u32) -> Option<u32> {
        match self {
            Self::Standard => Some(standard),
            Self::Quarter => Some(standard + standard.div_ceil(4)),
            Self::Half => Some(standard + standard.div_ceil(2)),
            Self::Untimed => None,
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    length: String,
    timing: String,
    request: String,
    time_zone: String,
    page: String,
    /// The open mock that the page offered to go back to. It may have ended since.
    resume: Option<Uuid>,
}

#[derive(Template)]
#[template(path = "sittings/mock.html")]
struct MockPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    /// This page's address, in the letter case that it was asked for.
    action: String,
    full: MockSize,
    half: MockSize,
    is_shortened: bool,
    needed: usize,
    open: Option<Uuid>,
    history: History<'a>,
    request: Uuid,
}

pub async fn page(visit: Visit, Path(code): Path<String>, Query(asked): Query<Fields>) -> Reply {
    let exam = visit.exam(&code)?;
    let path = format!("{}/mock", exam.path);
    let history = History::load(&visit, Which::Mocks { exam: exam.id }, &path, &asked.page).await?;
    let marks = Marks::load(&visit.app.pool, visit.learner_id()).await?;
    let full = MockSize::of(exam, &marks, false);
    let description = format!("Sit a timed mock of {}, drawn by the weights of its blueprint.", exam.definition.title);
    show(&MockPage {
        layout: Layout::new(&visit, format!("{} mock exam", exam.code())).public(&visit, &path, &description),
        exam,
        action: format!("/exams/{}/mock", path_segment(&code)),
        half: MockSize::of(exam, &marks, true),
        is_shortened: full.questions < exam.definition.questions as usize,
        needed: needed_to_pass(exam.definition.pass_mark, full.questions),
        full,
        open: history.sittings.iter().find(|mock| mock.score.is_none()).map(|mock| mock.id),
        history,
        request: Uuid::new_v4(),
    })
}

pub async fn start(visit: Visit, Path(code): Path<String>, Form(fields): Form<Fields>) -> Reply {
    let exam = visit.exam(&code)?;
    if let Some(mock) = fields.resume {
        return see(&super::path(mock));
    }
    if exam.listings.is_empty() {
        return see(&format!("{}/mock", exam.path));
    }
    if let Some(learner) = visit.learner_id() {
        finish::overdue(&visit.app.pool, learner).await?;
    }
    let marks = Marks::load(&visit.app.pool, visit.learner_id()).await?;
    let (half, timing) = (fields.length == "half", Timing::parse(&fields.timing).unwrap_or_default());
    let (size, questions) = MockSize::draw(exam, &marks, half);
    let length = match (half, size.questions < exam.definition.questions as usize) {
        (true, _) => "Half-length mock",
        (false, true) => "Shortened mock",
        (false, false) => "Full mock",
    };
    let new = NewSitting {
        request: format!("{code} {fields:?}"),
        exam,
        mode: Mode::Mock,
        title: match timing {
            Timing::Standard => length.to_owned(),
            Timing::Untimed => format!("{length}, untimed"),
            extra => format!("{length}, {} time", extra.label()),
        },
        minutes: timing.minutes(size.minutes),
        questions,
    };
    begin(&visit, &new, &fields.time_zone).await
}
