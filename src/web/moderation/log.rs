//! The moderation log, and undoing its actions.

use askama::Template;

use super::{Fields, Frame, confirm, summary};
use crate::{
    discussion::{
        CommentState,
        moderation::{
            Field, log,
            log::{Effect, LogEntry},
            undo,
        },
        reports::ReportStatus,
        rules::Rules,
    },
    domain::ids::{ActionId, LearnerId},
    error::Resource,
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Query, local_path, with_query},
        humanize,
        layout::Layout,
        pager::{Pager, count_limit, page_number},
        response::HandlerResult,
    },
};

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "moderation/log.html")]
struct LogPage<'a> {
    layout: Layout,
    frame: &'a Frame<'a>,
    fields: &'a Fields,
    entries: Vec<LogEntry>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "moderation/entry.html")]
struct EntryPage<'a> {
    layout: Layout,
    frame: &'a Frame<'a>,
    fields: &'a Fields,
    entry: LogEntry,
    pager: Pager,
}

impl EntryPage<'_> {
    /// Returns the account that this effect concerns, if it can be taken out of the action by itself. The effect on a
    /// report about a comment is left out, because it follows the comment's writer.
    fn separable(&self, effect: &Effect) -> Option<LearnerId> {
        let follows = |effect: &Effect| effect.field == Field::Report && effect.comment_id.is_some();
        let is_separable = self.entry.can_be_undone() && self.entry.parties > 1;
        // An account that has several effects gets one button.
        let first = self
            .entry
            .sample
            .iter()
            .find(|other| other.learner_id == effect.learner_id && !other.undone && !follows(other));
        effect.learner_id.filter(|_| is_separable && first.is_some_and(|first| std::ptr::eq(first, effect)))
    }
}

/// Describes an effect, such as "Pinned the comment".
fn change(effect: &Effect) -> String {
    let switched = |on: &str, off: &str| if effect.after == "true" { on } else { off }.to_owned();
    let moved = |subject: &str, word: fn(&str) -> String| {
        format!("{subject}: {} → {}", word(&effect.before), word(&effect.after))
    };
    match effect.field {
        Field::State => {
            moved("Comment", |state| CommentState::parse(state).map_or(state, |state| state.label()).to_lowercase())
        }
        Field::Report => {
            moved("Report", |status| ReportStatus::parse(status).map_or(status, |status| status.label()).to_lowercase())
        }
        Field::Hold => moved("Question", |hold| if hold.is_empty() { "in use" } else { hold }.to_owned()),
        Field::Approved => switched("Approved the comment", "Took back the comment’s approval"),
        Field::Pinned => switched("Pinned the comment", "Unpinned the comment"),
        Field::Locked => switched("Locked the discussion", "Unlocked the discussion"),
        Field::Suspension => switched("Suspended the account", "Lifted the suspension"),
        Field::Rules => format!("Before: {} Now: {}", rules(&effect.before), rules(&effect.after)),
    }
}

fn rules(stored: &str) -> String {
    let Rules { policy, links, reports, words } = serde_json::from_str(stored).unwrap_or_default();
    let (links, reports) = (humanize::count(links, "link"), humanize::count(reports, "report"));
    let words = if words.is_empty() {
        String::new()
    } else {
        format!(" Hold one with any of these words: {}.", words.join(", "))
    };
    format!("{}. Hold a comment with more than {links}, or with {reports}.{words}", policy.label())
}

pub async fn page(ctx: RequestContext, Query(fields): Query<Fields>) -> HandlerResult {
    let page = page_number(&fields.page);
    let ids = log::search(&ctx.app.pool, &fields.q, count_limit(page, PAGE_SIZE)).await?;
    let url = with_query("/moderation/log", [("q", fields.q.trim())]);
    let pager = Pager::from_capped_count(url, page, ids.len(), PAGE_SIZE);
    let entries = log::entries(&ctx.app.pool, &pager.take(ids), 0, 1).await?;
    let frame = &Frame::new(&ctx, pager.link(pager.page), &fields, None).await?;
    frame.render(&LogPage { layout: frame.layout("Moderation log"), frame, fields: &fields, entries, pager })
}

async fn entry_page(ctx: &RequestContext, id: ActionId, fields: &Fields, error: Option<Error>) -> HandlerResult {
    let frame = &Frame::new(ctx, format!("/moderation/log/{id}"), fields, error).await?;
    let page = page_number(&fields.page);
    let entry = log::entries(&ctx.app.pool, &[id], ((page - 1) * PAGE_SIZE) as i64, PAGE_SIZE as i64).await?.pop();
    let entry = entry.ok_or(Resource::LogEntry)?;
    let pager = Pager::new(&frame.here, page, entry.effects, PAGE_SIZE);
    frame.render(&EntryPage { layout: frame.layout(&format!("Log entry {id}")), frame, fields, entry, pager })
}

pub async fn entry(ctx: RequestContext, Path(id): Path<ActionId>, Query(params): Query<Fields>) -> HandlerResult {
    entry_page(&ctx, id, &params, None).await
}

pub async fn undo(ctx: RequestContext, Path(id): Path<ActionId>, Form(fields): Form<Fields>) -> HandlerResult {
    match undo::undo(&ctx.app.pool, &ctx.viewer, id, fields.only, &fields.reason).await {
        Ok(undone) => confirm(local_path(&fields.back).unwrap_or("/moderation/log"), undone),
        Err(error) => entry_page(&ctx, id, &fields, Some(error.into())).await,
    }
}
