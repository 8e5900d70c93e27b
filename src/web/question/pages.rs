//! The three faces of a question, shared by its own address and by sessions.

use askama::Template;
use chrono::Utc;
use serde::Deserialize;
use uuid::Uuid;

use super::{Located, breakdown::Breakdown, head::Head, posed::Posed};
use crate::{
    bank::revision::Revision,
    domain::{
        choice::{Choice, Confidence, Refusal},
        order::Order,
        ticket::Ticket,
    },
    study::{
        answers::{NewAnswer, millis_since},
        standings::Standing,
    },
    web::{
        discussion::Section,
        error::{Error, Reply, show},
        form::{Present, with_query},
        layout::Layout,
        visit::Visit,
    },
};

#[derive(Template)]
#[template(path = "question/ask.html")]
pub struct AskPage {
    pub layout: Layout,
    pub head: Head,
    /// Where the form posts.
    pub action: String,
    posed: Posed,
    ticket: String,
    offers_hint: bool,
    /// The trap, once it has been asked for.
    hint: Option<String>,
    pub refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "question/explain.html")]
pub struct ExplainPage<'a> {
    pub layout: Layout,
    pub head: Head,
    pub breakdown: Breakdown<'a>,
    /// `None` for a visitor whom the site does not know.
    pub note: Option<&'a str>,
    pub question_path: &'a str,
    /// `None` for a quarantined question in an open session.
    pub discussion: Option<Section<'a>>,
}

/// Stands in for a key that may be seen only on the record.
#[derive(Template)]
#[template(path = "question/gate.html")]
struct GatePage<'a> {
    layout: Layout,
    head: Head,
    question_path: &'a str,
    ticket: String,
    open_mock: Option<Uuid>,
    /// Where to go after the reveal, if not to the question's own page.
    back: &'a str,
}

/// The answer form. A hint's redirect carries `choice` and `confidence` in the query, so that they stay ticked.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AnswerFields {
    pub ticket: String,
    pub choice: Vec<String>,
    pub confidence: String,
    pub hint: Present,
    pub reveal: Present,
    pub again: Present,
    /// Asks for a fresh form, if this is still the learner's next try.
    #[serde(rename = "try")]
    pub retry: String,
    pub back: String,
    /// Which of a finished sitting's questions are being stepped through.
    pub show: String,
    pub time_zone: String,
}

impl AnswerFields {
    pub fn verified_ticket(&self, visit: &Visit, question: i64) -> Result<Ticket, Error> {
        let altered = || Error::Malformed("This answer form is incomplete, or is not for this question".into());
        visit.app.secret.verify(question, &self.ticket).ok_or_else(altered)
    }

    pub fn grade(&self, revision: &Revision, order: &Order, ticket: Ticket) -> Result<NewAnswer, Refusal> {
        let choice = Choice::read(&revision.content, order, &self.choice)?;
        choice.check_complete(&revision.content)?;
        let now = Utc::now();
        Ok(NewAnswer {
            question: revision.question,
            revision: revision.number,
            order: order.clone(),
            correct: choice.is_correct(&revision.content),
            choice,
            aid: None,
            confidence: Confidence::parse(&self.confidence),
            millis: millis_since(ticket.served_at, now),
            answered_at: now,
        })
    }

    /// The address of the hint on the page at `path`.
    pub fn hint_address(&self, path: &str) -> String {
        let address = with_query(path, [("confidence", &*self.confidence)]);
        // Empty rows keep their places, so they cannot be left out as other empty values are.
        let picks =
            self.choice.iter().map(|value| value.parse::<u8>().map_or(String::new(), |position| position.to_string()));
        let address = picks.take(32).fold(address, |address, pick| {
            format!("{address}{}choice={pick}", if address.contains('?') { '&' } else { '?' })
        });
        format!("{address}#hint")
    }
}

pub fn fresh_ticket(revision: i32, standing: &Standing, seed: i64) -> Ticket {
    Ticket { revision, try_number: standing.tries + 1, seed, served_at: Utc::now().timestamp_millis() }
}

pub fn layout(visit: &Visit, located: &Located<'_>, head: &Head) -> Layout {
    Layout::new(visit, format!("{} · {}", head.heading(), located.exam.code()))
}

/// A form to be served.
pub struct Asking<'a> {
    pub revision: &'a Revision,
    pub order: &'a Order,
    pub ticket: Ticket,
    /// What to tick.
    pub fields: &'a AnswerFields,
    pub hinted: bool,
}

impl AskPage {
    pub fn new(visit: &Visit, located: &Located<'_>, head: Head, asking: &Asking<'_>) -> Self {
        let Asking { revision, order, ticket, fields, hinted } = *asking;
        let choice = Choice::read(&revision.content, order, &fields.choice).unwrap_or_default();
        let mut posed = Posed::new(revision, order, &choice);
        posed.confidence = Confidence::parse(&fields.confidence);
        let has_trap = !revision.content.trap.is_empty();
        Self {
            layout: layout(visit, located, &head),
            head,
            action: located.path.clone(),
            posed,
            ticket: visit.app.secret.sign(revision.question, ticket),
            offers_hint: has_trap && !hinted,
            hint: (has_trap && hinted).then(|| revision.teaching().trap.fill(order)),
            refusal: None,
        }
    }
}

pub fn gate(visit: &Visit, located: &Located<'_>, head: Head, standing: &Standing, back: &str) -> Reply {
    let (question, secret) = (located.question, &visit.app.secret);
    let seed = standing.aid_seed.unwrap_or_else(|| secret.seed(visit.learner_id(), question.id, standing.tries + 1));
    show(&GatePage {
        layout: layout(visit, located, &head),
        head,
        question_path: &located.path,
        ticket: secret.sign(question.id, fresh_ticket(question.revision, standing, seed)),
        open_mock: standing.open_mock.as_ref().map(|mock| mock.id),
        back,
    })
}
