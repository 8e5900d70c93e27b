//! The three views of a question (form, gate and breakdown), shared by its own page and by sessions.

use askama::Template;
use chrono::{TimeDelta, Utc};
use serde::Deserialize;

use super::{breakdown::Breakdown, form::QuestionForm, header::QuestionHeader};
use crate::{
    bank::revision::Revision,
    domain::{
        ids::{QuestionId, RevisionNumber, SittingId},
        order::{Order, ShownPosition},
        question::MAX_OPTIONS,
        response::{Confidence, MAX_RESPONSE_CHARACTERS, Response, ResponseFields},
        ticket::Ticket,
    },
    services::{answers::Submission, question::ExamQuestion},
    study::progress::QuestionProgress,
    web::{
        context::RequestContext,
        discussion::Section,
        error::Error,
        form::{Present, with_query},
        layout::{Layout, Link},
        response::{HandlerResult, render},
    },
};

#[derive(Template)]
#[template(path = "question/ask.html")]
pub struct AskPage {
    pub layout: Layout,
    pub head: QuestionHeader,
    /// The URL that the form posts to.
    pub action: String,
    question_form: QuestionForm,
    ticket: String,
    offers_hint: bool,
    /// The question's trap, once the learner has asked for the hint.
    hint: Option<String>,
    /// In a session of the plan, the lesson to read first.
    pub lesson: Option<Link>,
    /// In an assignment, what to say in place of offering a hint or the answer.
    pub attempt_note: Option<String>,
    pub error: Option<String>,
}

#[derive(Template)]
#[template(path = "question/explain.html")]
pub struct ExplainPage<'a> {
    pub layout: Layout,
    pub head: QuestionHeader,
    pub breakdown: Breakdown<'a>,
    /// The learner's private note, or `None` for an anonymous visitor.
    pub note: Option<&'a str>,
    pub question_path: &'a str,
    pub was_already_answered: bool,
    /// `None` for a quarantined question in an open session.
    pub discussion: Option<Section<'a>>,
}

/// The page shown instead of a breakdown when the learner may see the key only after a recorded reveal.
#[derive(Template)]
#[template(path = "question/gate.html")]
struct GatePage<'a> {
    layout: Layout,
    head: QuestionHeader,
    question_path: &'a str,
    ticket: String,
    open_mock: Option<SittingId>,
    is_held: bool,
    /// Where to go after the reveal, if not to the question's own page.
    back: &'a str,
    /// In a session, the way past this question.
    skip: Option<Link>,
}

/// The answer form. The redirect after a hint puts `choice` and `confidence` in the query, so they stay selected.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AnswerFields {
    pub ticket: String,
    pub choice: Vec<String>,
    pub response: String,
    pub confidence: String,
    pub struck: Vec<u8>,
    /// The URL of the list that the question was opened from: see `list`.
    pub list: String,
    /// The milliseconds for which the answer waited on the device for a connection.
    pub waited: i64,
    pub hint: Present,
    pub reveal: Present,
    pub again: Present,
    /// Set after an answer that was not recorded, because its try already had one.
    pub already: Present,
    /// A try number. It requests a new form, if it is still the learner's next try.
    #[serde(rename = "try")]
    pub retry: String,
    pub back: String,
    /// The `ResultFilter` that selects which of a finished sitting's questions the learner is stepping through.
    pub show: String,
    pub time_zone: String,
}

impl AnswerFields {
    fn response_fields(&self) -> ResponseFields<'_> {
        ResponseFields { choice: &self.choice, response: &self.response }
    }

    pub fn submission(&self, ctx: &RequestContext, question: QuestionId) -> Result<Submission<'_>, Error> {
        let altered = || Error::Malformed("This answer form is incomplete, or is not for this question".into());
        Ok(Submission {
            ticket: ctx.app.secret.verify(question, &self.ticket).ok_or_else(altered)?,
            fields: self.response_fields(),
            confidence: Confidence::parse(&self.confidence),
            waited: waited(self.waited),
            time_zone: &self.time_zone,
        })
    }

    /// Returns the URL that shows the hint on the page at `path`, with the learner's selections.
    pub fn hint_url(&self, path: &str) -> String {
        format!("{}#hint", self.selections_url(path))
    }

    /// Returns the URL that shows the page at `path` with the learner's selections.
    pub fn selections_url(&self, path: &str) -> String {
        let struck: Vec<String> = self.struck.iter().take(MAX_OPTIONS).map(u8::to_string).collect();
        let struck = struck.iter().map(|position| ("struck", position.as_str()));
        let typed: String = self.response.chars().take(MAX_RESPONSE_CHARACTERS).collect();
        let url = with_query(path, struck.chain([("confidence", &*self.confidence), ("response", &typed)]));
        // Each empty row must keep its position in the list, so this cannot use `with_query`, which drops empty values.
        let picks =
            self.choice.iter().map(|value| value.parse::<u8>().map_or(String::new(), |position| position.to_string()));
        picks.take(32).fold(url, |url, pick| format!("{url}{}choice={pick}", if url.contains('?') { '&' } else { '?' }))
    }
}

pub fn waited(millis: i64) -> TimeDelta {
    TimeDelta::milliseconds(millis.max(0))
}

pub fn fresh_ticket(revision: RevisionNumber, progress: &QuestionProgress, seed: i64) -> Ticket {
    Ticket { revision, try_number: progress.tries + 1, seed, served_at: Utc::now().timestamp_millis() }
}

pub fn layout(ctx: &RequestContext, exam_question: &ExamQuestion<'_>, head: &QuestionHeader) -> Layout {
    Layout::new(ctx, format!("{} · {}", head.heading(), subject(exam_question)))
}

/// Returns the exam's code with the question's topic, or else with its domain.
pub fn subject(exam_question: &ExamQuestion<'_>) -> String {
    let ExamQuestion { exam, question, listing, .. } = exam_question;
    let topic = listing.map(|listing| {
        if question.concept.title.is_empty() { &exam.domain(listing).title } else { &question.concept.title }
    });
    topic.map_or_else(|| exam.code().to_owned(), |topic| format!("{} {topic}", exam.code()))
}

/// The inputs for rendering an answer form.
pub struct Asking<'a> {
    pub revision: &'a Revision,
    pub order: &'a Order,
    pub ticket: Ticket,
    /// The selections to fill in.
    pub fields: &'a AnswerFields,
    pub hinted: bool,
}

impl AskPage {
    pub fn new(
        ctx: &RequestContext,
        exam_question: &ExamQuestion<'_>,
        head: QuestionHeader,
        asking: &Asking<'_>,
    ) -> Self {
        let Asking { revision, order, ticket, fields, hinted } = *asking;
        // A text that is too long to be graded is still shown, so that it can be shortened.
        let response = Response::read(&revision.content, order, fields.response_fields())
            .unwrap_or_else(|_| Response::Typed(fields.response.clone()));
        let mut question_form = QuestionForm::new(revision, order, &response);
        question_form.confidence = Confidence::parse(&fields.confidence);
        question_form.struck = Some(fields.struck.iter().map(|&position| ShownPosition(position.into())).collect());
        let has_trap = !revision.content.trap.is_empty();
        Self {
            layout: layout(ctx, exam_question, &head).script("answer.js"),
            lesson: None,
            attempt_note: None,
            head: head.above_answer_form(),
            action: exam_question.path.clone(),
            question_form,
            ticket: ctx.app.secret.sign(revision.question, ticket),
            offers_hint: has_trap && !hinted,
            hint: (has_trap && hinted).then(|| revision.teaching().trap.fill(order)),
            error: None,
        }
    }
}

pub fn gate(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    head: QuestionHeader,
    progress: &QuestionProgress,
    back: &str,
    skip: Option<Link>,
) -> HandlerResult {
    let question = exam_question.question;
    let secret = &ctx.app.secret;
    let seed = progress.aid_seed.unwrap_or_else(|| secret.seed(ctx.viewer.id(), question.id, progress.tries + 1));
    render(&GatePage {
        layout: layout(ctx, exam_question, &head),
        head,
        question_path: &exam_question.path,
        ticket: secret.sign(question.id, fresh_ticket(question.revision, progress, seed)),
        is_held: progress.hold.is_some(),
        open_mock: progress.open_mock.as_ref().filter(|mock| !mock.revealed).map(|mock| mock.id),
        back,
        skip,
    })
}
