//! Saving work on a question, either when any button of its form is pressed or from JavaScript after each choice.

use axum::{Json, response::IntoResponse};
use chrono::Utc;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::{SittingContext, item::ItemPage, path};
use crate::{
    domain::{
        ids::SittingId,
        order::ShownPosition,
        response::{Confidence, Response, ResponseError, ResponseFields},
        saving::SaveStamp,
    },
    error::Resource,
    study::{
        answers::{MAX_TIME_ON_QUESTION, millis_since},
        sittings::{
            Items, Work, save,
            save::{Save, Saved},
        },
    },
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Present},
        response::{ErrorStatus, HandlerResult, redirect},
    },
};

const STALE: &str = "This question was changed in another tab or on another device, so your last change here was not \
                     saved. What is saved is shown below: change it again if you want to.";

#[derive(Deserialize)]
pub struct Fields {
    base: i32,
    #[serde(rename = "writer")]
    page_id: Uuid,
    sequence: i32,
    /// The time spent on the question before the page was served, or the whole time so far if the script sends it.
    millis: i32,
    /// When the page was served. The script omits this, because it counts the time itself.
    served_at: Option<i64>,
    /// The path that the form was served for. It is checked so that the fields cannot be saved to another question.
    item: String,
    #[serde(default)]
    choice: Vec<String>,
    #[serde(default)]
    response: String,
    #[serde(default)]
    confidence: String,
    #[serde(default)]
    flagged: Present,
    #[serde(default)]
    struck: Vec<u8>,
    #[serde(default)]
    clear: Present,
    /// Where to go next: a position, `review` or `leave`. The first button sends nothing, meaning the next question.
    #[serde(default)]
    go: String,
}

/// Also returns why a newly typed answer cannot be graded, though it is saved.
async fn apply(
    ctx: &RequestContext,
    id: SittingId,
    position: i32,
    fields: &Fields,
) -> Result<(Saved, Option<ResponseError>), Error> {
    let learner = ctx.viewer.guest_or_account()?.id;
    let warm_pool = &ctx.app.warm_pool;
    let item = save::target(warm_pool, learner, id, position).await?.ok_or(Resource::Sitting)?;
    if fields.item != format!("{}/{position}", path(id)) {
        return Err(Error::Malformed("This form is for another question".into()));
    }
    let revision = ctx.app.bank_cache.revision(item.question, item.revision).await?;
    // Striking out the saved choice clears it. Choosing an option that was struck out earlier does not.
    let saved = item.work.response.values(&item.order);
    let newly_struck =
        fields.struck.iter().filter(|&&position| !item.work.struck.contains(&ShownPosition(position.into())));
    let cleared: Vec<String> = newly_struck.map(u8::to_string).filter(|value| saved.contains(value)).collect();
    let is_kept = |value: &&String| !fields.clear.0 && (revision.content.kind.has_slots() || !cleared.contains(value));
    let values: Vec<String> = fields.choice.iter().filter(is_kept).cloned().collect();
    let typed = if fields.clear.0 { "" } else { &fields.response };
    let response = Response::read(&revision.content, &item.order, ResponseFields { choice: &values, response: typed })
        .map_err(|error| Error::Malformed(error.to_string().trim_end_matches('.').into()))?;
    let fault = response.text().and_then(|_| response.check_complete(&revision.content).err());
    // The learner is asked again only once, so that an unreadable number cannot trap them on its page.
    let fault = fault.filter(|_| response != item.work.response);
    let struck = (0..revision.options.len() as u8)
        .filter(|position| fields.struck.contains(position))
        .map(|position| ShownPosition(position.into()))
        .collect();
    let longest = MAX_TIME_ON_QUESTION.num_milliseconds() as i32;
    let since_served = fields.served_at.map_or(0, |served_at| millis_since(served_at, Utc::now()).unwrap_or(longest));
    let request = Save {
        stamp: SaveStamp { base: fields.base, page_id: fields.page_id, sequence: fields.sequence },
        work: Work { response, confidence: Confidence::parse(&fields.confidence), flagged: fields.flagged.0, struck },
        millis: fields.millis.saturating_add(since_served),
    };
    Ok((save::save(warm_pool, learner, item, &revision.content, &request).await?, fault))
}

pub async fn form(
    ctx: RequestContext,
    Path((id, position)): Path<(SittingId, i32)>,
    Form(fields): Form<Fields>,
) -> HandlerResult {
    let sitting = path(id);
    let (saved, fault) = apply(&ctx, id, position, &fields).await?;
    match (saved, fault) {
        (Saved::Closed, _) => redirect(&format!("{sitting}?late=on")),
        (Saved::Stale, _) => show_again(&ctx, id, position, STALE.to_owned(), ErrorStatus::Conflict).await,
        (Saved::Yes { .. }, Some(fault)) => {
            show_again(&ctx, id, position, fault.to_string(), ErrorStatus::Invalid).await
        }
        (Saved::Yes { .. }, None) => match (fields.go.as_str(), fields.go.parse::<u16>()) {
            _ if fields.clear.0 => redirect(&format!("{sitting}/{position}")),
            (_, Ok(position)) => redirect(&format!("{sitting}/{position}")),
            ("leave", _) => redirect("/"),
            ("review", _) => redirect(&format!("{sitting}/review")),
            _ => redirect(&format!("{sitting}/{}", position + 1)),
        },
    }
}

pub async fn autosave(
    ctx: RequestContext,
    Path((id, position)): Path<(SittingId, i32)>,
    Form(fields): Form<Fields>,
) -> HandlerResult {
    match apply(&ctx, id, position, &fields).await?.0 {
        Saved::Yes { version } => Ok(Json(json!({"status": "saved", "version": version})).into_response()),
        Saved::Closed => ErrorStatus::Conflict.reply(Json(json!({"status": "closed"}))),
        Saved::Stale => {
            let sitting_ctx = SittingContext::load(&ctx, id).await?;
            let item = sitting_ctx.sitting.item(position).ok_or(Resource::Sitting)?;
            let work = &item.work;
            let stored = json!({
                "choice": work.response.values(&item.order),
                "response": Vec::from_iter(work.response.text()),
                "confidence": Vec::from_iter(work.confidence),
                "flagged": Vec::from_iter(work.flagged.then_some("on")),
                "struck": work.struck.iter().map(ShownPosition::to_string).collect::<Vec<_>>(),
            });
            let reply = json!({
                "status": "stale",
                "message": STALE,
                "version": item.stored.version,
                "writer": Uuid::new_v4(),
                "fields": stored,
            });
            ErrorStatus::Conflict.reply(Json(reply))
        }
    }
}

async fn show_again(
    ctx: &RequestContext,
    id: SittingId,
    position: i32,
    warning: String,
    status: ErrorStatus,
) -> HandlerResult {
    let sitting_ctx = SittingContext::with(ctx, id, Items::ForPage(position)).await?;
    let mut page = ItemPage::new(ctx, &sitting_ctx, position).await?;
    page.warning = Some(warning);
    status.render(&page)
}
