//! A question's earlier versions: comparing any two, and restoring one.

use askama::Template;
use serde::Deserialize;

use super::{EditorHeader, path};
use crate::{
    bank::authoring::{drafts, history, history::HistoryEntry, workflow},
    domain::{
        editing::{diff::of_question, draft::tidy},
        ids::QuestionId,
    },
    web::{
        author::field::{Diff, Field},
        context::RequestContext,
        form::{Form, Path, Query},
        humanize,
        layout::Layout,
        response::{HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "author/questions/history.html")]
struct HistoryPage<'a> {
    layout: Layout,
    ctx: &'a RequestContext,
    head: EditorHeader,
    entries: Vec<HistoryEntry>,
    comparison: Option<([Field; 2], Diff)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    from: Option<String>,
    to: Option<String>,
}

#[derive(Deserialize)]
pub struct Restoring {
    restore: String,
}

fn label(entry: &HistoryEntry) -> String {
    match entry.revision {
        Some(number) => format!("Revision {number}"),
        None => format!("Draft by {}, set aside", entry.writer.as_deref().unwrap_or_default()),
    }
}

pub async fn page(ctx: RequestContext, Path(id): Path<QuestionId>, Query(params): Query<Params>) -> HandlerResult {
    let mut db = ctx.app.pool.acquire().await?;
    let editable = drafts::open(&mut db, id).await?;
    let entries = history::entries(&mut db, id).await?;
    let mut comparison = None;
    if let [latest, before, ..] = &entries[..] {
        let from = params.from.as_ref().unwrap_or(&before.name);
        let to = params.to.as_ref().unwrap_or(&latest.name);
        let texts = [history::text(&mut db, id, from).await?, history::text(&mut db, id, to).await?];
        let numbering = texts[1].0.clone();
        let [old, new] =
            texts.map(|(text, media)| of_question(&tidy(&text), &media.unwrap_or_else(|| editable.media_of(&text))));
        let choices = || {
            entries.iter().map(|entry| {
                (
                    &entry.name,
                    format!("{} ({})", label(entry), humanize::moment(entry.created_at, ctx.viewer.time_zone())),
                )
            })
        };
        comparison = Some((
            [Field::select("from", "From", from, choices()), Field::select("to", "To", to, choices())],
            Diff::new(&old, &new).lettered(&numbering),
        ));
    }
    let head = EditorHeader::new(&ctx, &editable, "History");
    render(&HistoryPage { layout: head.layout(&ctx), ctx: &ctx, head, entries, comparison })
}

pub async fn restore(ctx: RequestContext, Path(id): Path<QuestionId>, Form(params): Form<Restoring>) -> HandlerResult {
    workflow::restore(&ctx.app.pool, &ctx.viewer, id, &params.restore).await?;
    redirect(&path(id))
}
