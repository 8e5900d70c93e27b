//! The moderation pages: the queue, its subjects, restrictions, the log, settings, and reports forwarded to authors.

mod authors;
mod log;
mod queue;
mod restrictions;
mod settings;
mod subjects;

use chrono_tz::Tz;
use serde::Deserialize;

use super::{
    context::RequestContext,
    error::Error,
    form::{Present, with_query},
    humanize,
    layout::Layout,
    routes::{Access::Account, Route, get, post},
};
use crate::{
    discussion::moderation::{
        ActionKind,
        decide::Decided,
        log::{LogEntry, entries},
    },
    domain::{
        ids::{LearnerId, QuestionId},
        viewer::Role::{Admin, Author, Moderator},
    },
    error::Invalid,
    web::response::{ErrorStatus, FormError, HandlerResult, redirect, render},
};

pub fn routes() -> Vec<Route> {
    vec![
        get("/moderation", Account(Moderator), queue::page),
        post("/moderation", Account(Moderator), queue::submit),
        get("/moderation/comments/{id}", Account(Moderator), subjects::comment),
        post("/moderation/comments/{id}", Account(Moderator), subjects::on_comment),
        get("/moderation/questions/{id}", Account(Moderator), subjects::question),
        post("/moderation/questions/{id}", Account(Moderator), subjects::on_question),
        get("/moderation/accounts/{id}", Account(Moderator), subjects::account),
        post("/moderation/accounts/{id}", Account(Moderator), subjects::on_account),
        get("/moderation/restrictions", Account(Moderator), restrictions::page),
        get("/moderation/log", Account(Moderator), log::page),
        get("/moderation/log/{id}", Account(Moderator), log::entry),
        post("/moderation/log/{id}", Account(Moderator), log::undo),
        get("/moderation/settings", Account(Admin), settings::page),
        post("/moderation/settings", Account(Admin), settings::submit),
        get("/author/reports", Account(Author), authors::page),
        post("/author/reports/{id}", Account(Author), authors::submit),
    ]
}

/// The fields of the forms here, and the parameters of their pages.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    q: String,
    page: String,
    /// The id of the action just taken. `left` is how many of the selected items it did not change.
    done: String,
    left: String,
    /// The kind of action, optionally followed by a space and one item to act on instead of the checked ones.
    act: String,
    item: Vec<String>,
    /// Selects every item in `listed`, so that "select all" works without JavaScript.
    all: Present,
    listed: String,
    reason: String,
    term: String,
    back: String,
    /// The one account for which an action is undone.
    only: Option<LearnerId>,
}

impl Fields {
    fn kind(&self) -> Result<ActionKind, Error> {
        let kind = self.act.split(' ').next().and_then(ActionKind::parse);
        Ok(kind.ok_or(Invalid::NoAction)?)
    }
}

/// The state shared by all moderation pages, including the confirmation or error shown above their content.
struct Frame<'a> {
    ctx: &'a RequestContext,
    zone: Tz,
    /// The page's URL, to return to after an undo.
    here: String,
    done: Option<LogEntry>,
    left: usize,
    status: Option<ErrorStatus>,
    error: Option<String>,
}

impl<'a> Frame<'a> {
    /// `error` is the reason that the page's form failed, if it did.
    async fn new(ctx: &'a RequestContext, here: String, fields: &Fields, error: Option<Error>) -> Result<Self, Error> {
        let (status, error) = error.map(FormError::of).transpose()?.map(|error| (error.status, error.message)).unzip();
        let done = match fields.done.parse() {
            Ok(id) => entries(&ctx.app.pool, &[id], 0, 0).await?.pop(),
            Err(_) => None,
        };
        Ok(Self {
            ctx,
            zone: ctx.viewer.time_zone(),
            here,
            done,
            left: fields.left.parse().unwrap_or(0),
            status,
            error,
        })
    }

    fn layout(&self, title: &str) -> Layout {
        Layout::new(self.ctx, title)
    }

    fn render(&self, page: &impl askama::Template) -> HandlerResult {
        self.status.map_or_else(|| render(page), |status| status.render(page))
    }

    fn is_admin(&self) -> bool {
        self.ctx.viewer.account().is_ok_and(|account| account.role == Admin)
    }

    fn label(&self, question: &QuestionId) -> &str {
        self.ctx.catalog.questions.get(question).map_or("A question", |question| question.label())
    }

    fn excerpt(&self, question: &QuestionId) -> &str {
        let titled = self.ctx.catalog.questions.get(question).filter(|question| !question.title.is_empty());
        titled.map_or("", |question| &question.excerpt)
    }
}

/// Redirects to a page that confirms the action and offers to undo it.
fn confirm(page: &str, Decided { action, left }: Decided) -> HandlerResult {
    let left = if left == 0 { String::new() } else { left.to_string() };
    redirect(&with_query(page, [("done", action.to_string().as_str()), ("left", &left)]))
}

/// Summarizes an entry, such as "Hid: 200 comments". It counts the action's targets, and not the reports that were
/// resolved as a side effect.
fn summary(entry: &LogEntry) -> String {
    let kind = entry.undid.unwrap_or(entry.kind);
    let accounts = (entry.accounts, "account");
    let comments = (entry.comments, "comment");
    let counts: &[_] = match kind {
        ActionKind::Spam | ActionKind::Suspend => &[accounts, comments],
        ActionKind::Approve | ActionKind::Hide | ActionKind::Pin | ActionKind::Unpin => &[comments],
        ActionKind::Forward | ActionKind::Dismiss | ActionKind::Answer | ActionKind::Reopen => {
            &[(entry.reports, "report")]
        }
        ActionKind::Lift
        | ActionKind::Lock
        | ActionKind::Unlock
        | ActionKind::Quarantine
        | ActionKind::Release
        | ActionKind::Settings
        | ActionKind::Undo => &[],
    };
    let counts: Vec<_> =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, noun)| humanize::count(count, noun)).collect();
    // An undo counts what it took back, which may be only part of the action.
    let done = if entry.undid.is_some() {
        format!("{} “{}”", entry.kind.label(), kind.label())
    } else {
        kind.label().into()
    };
    if counts.is_empty() { done } else { format!("{done}: {}", counts.join(", ")) }
}
