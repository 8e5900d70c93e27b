//! The home page, which is Today for a learner and a welcome for anyone else, and the catalog.

mod catalog;
mod today;
mod welcome;

use super::{
    context::RequestContext,
    form::{Present, Query},
    response::HandlerResult,
    routes::{Access::Anyone, Route, get},
};

/// The default headline for a site whose questions do not explain every option.
pub const PLAIN_HEADLINE: &str = "Practice for your exam, and find out when you are ready.";

pub fn routes() -> Vec<Route> {
    vec![
        get("/", Anyone, page).follows_bank(),
        get("/exams", Anyone, catalog::page).follows_bank(),
        get("/vendors/{name}", Anyone, catalog::vendor).follows_bank(),
    ]
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Params {
    deleted: Present,
}

async fn page(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    if ctx.viewer.is_anonymous() {
        welcome::page(&ctx, params.deleted.0.then_some("Your data has been deleted.")).await
    } else {
        today::page(&ctx).await
    }
}
