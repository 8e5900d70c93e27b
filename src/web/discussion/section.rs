//! The discussion section under a breakdown.

use std::{fmt::Display, sync::Arc};

use askama::Template;
use chrono_tz::Tz;
use uuid::Uuid;

use super::{Body, comment_url, thread_url};
use crate::{
    admin::settings::SignUp,
    bank::{catalog::QuestionState, revision::Revision},
    discussion::{
        CommentState, thread,
        thread::{PAGE_SIZE, PageRequest, Sort, Thread, ThreadEntry},
    },
    domain::{
        access::AnswerPermit,
        ids::{CommentId, QuestionId, RevisionNumber},
        order::Order,
        viewer::{Learner, Role},
    },
    services::question::ExamQuestion,
    web::{
        accounts::suspension,
        context::RequestContext,
        form::with_query,
        humanize,
        pager::{Pager, page_number},
    },
};

#[derive(Template)]
#[template(path = "discussion/section.html")]
pub struct Section<'a> {
    question: QuestionId,
    /// The question's current revision, and the revision shown on this page.
    revisions: (RevisionNumber, RevisionNumber),
    thread: Thread,
    entries: Vec<(ThreadEntry, Option<Body>)>,
    sort: Sort,
    pager: Pager,
    /// The breakdown's path. `back` is the same path with the sort parameter.
    here: String,
    back: String,
    view: String,
    nonce: Uuid,
    account: Option<&'a Learner>,
    sign_up_is_open: bool,
    zone: Tz,
    notice: Option<&'static str>,
    /// The comment that the viewer has just saved, if it has a letter that is not bound to an option.
    unbound_in: Option<CommentId>,
}

/// Returns a query parameter of the current URL. Every page with a breakdown accepts the discussion's parameters.
fn parameter(ctx: &RequestContext, name: &str) -> Option<String> {
    let (_, query) = ctx.here.split_once('?')?;
    form_urlencoded::parse(query.as_bytes()).find(|(found, _)| found == name).map(|(_, value)| value.into_owned())
}

fn requested_comment(ctx: &RequestContext) -> Option<CommentId> {
    parameter(ctx, "comment")?.parse().ok()
}

/// Returns the URL in the discussion that the viewer asked for, so that the gate page can send them there after the
/// reveal. It is empty if they did not ask for the discussion.
pub fn requested_url(ctx: &RequestContext, exam_question: &ExamQuestion<'_>) -> String {
    let answer = format!("{}/answer", exam_question.path);
    match requested_comment(ctx) {
        Some(id) => comment_url(&answer, id),
        None if ["sort", "page", "done"].iter().any(|name| parameter(ctx, name).is_some()) => {
            format!("{}#discussion", ctx.here)
        }
        None => String::new(),
    }
}

impl<'a> Section<'a> {
    /// `here` is the path of the page that contains it.
    pub async fn load(
        ctx: &'a RequestContext,
        _: AnswerPermit,
        exam_question: &ExamQuestion<'_>,
        revision: &Arc<Revision>,
        order: &Order,
        here: &str,
    ) -> sqlx::Result<Option<Self>> {
        if exam_question.question.state == QuestionState::Quarantined {
            return Ok(None);
        }
        let text = |name| parameter(ctx, name).unwrap_or_default();
        let sort = Sort::parse(&text("sort"));
        let wanted = PageRequest {
            sort: sort.unwrap_or_default(),
            page: page_number(&text("page")),
            comment: requested_comment(ctx),
        };
        let mut thread = thread::page(&ctx.app.warm_pool, revision.question, ctx.viewer.id(), &wanted).await?;
        let mut entries = Vec::new();
        for entry in std::mem::take(&mut thread.entries) {
            let body = match &entry.content {
                Some(content) => Some(Body::new(&*ctx.app.comment_cache.of(&content.body, revision).await, order)),
                None => None,
            };
            entries.push((entry, body));
        }
        let missing = wanted.comment.is_some_and(|id| !entries.iter().any(|(entry, _)| entry.id == id));
        let back = with_query(here, [("sort", sort.map_or("", Sort::name))]);
        Ok(Some(Self {
            question: revision.question,
            revisions: (exam_question.question.revision, revision.number),
            pager: Pager::new(&back, thread.page, thread.total, PAGE_SIZE),
            sort: wanted.sort,
            here: here.to_owned(),
            view: ctx.app.view_tokens.encrypt(revision.question, revision.number, order),
            nonce: Uuid::new_v4(),
            account: ctx.viewer.account().ok(),
            sign_up_is_open: ctx.site.settings.sign_up == SignUp::Open,
            zone: ctx.viewer.time_zone(),
            unbound_in: text("letters").parse().ok(),
            notice: match text("done").as_str() {
                _ if missing => Some("That comment is not shown. It may have been deleted, or be with a moderator."),
                "reported" => Some("Thank you for the report. The outcome will be in your notifications."),
                "reported-before" => Some("You had already sent this report, so it was not sent again."),

                "deleted" => Some("Your comment is deleted."),
                _ => None,
            },
            thread,
            entries,
            back,
        }))
    }

    /// Returns the URL of a form, with the view token that tells it which revision and option order this page showed.
    fn form(&self, subject: &str, id: &dyn Display, name: &str) -> String {
        with_query(&format!("/{subject}/{id}/{name}"), [("view", &*self.view), ("back", &*self.back)])
    }

    fn link(&self, id: &CommentId) -> String {
        comment_url(&self.back, *id)
    }

    /// Returns the URL of a sign-in or sign-up page that redirects back here afterward.
    fn entrance(&self, page: &str) -> String {
        with_query(page, [("next", thread_url(&self.pager.link(self.pager.page), "open").as_str())])
    }

    fn has_role(&self, role: Role) -> bool {
        self.account.is_some_and(|account| account.role.includes(role))
    }

    fn is_active(&self) -> bool {
        self.account.is_some_and(|account| account.suspended_until.is_none())
    }

    fn may_write(&self) -> bool {
        self.is_active() && (!self.thread.locked || self.has_role(Role::Moderator))
    }

    fn may_pin(&self) -> bool {
        self.is_active() && self.account.is_some_and(|account| account.role.is_staff())
    }

    fn pages(&self) -> usize {
        self.thread.total.div_ceil(PAGE_SIZE)
    }
}
