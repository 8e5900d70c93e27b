//! Joining a class, with an account or by creating one.

use askama::Template;
use axum::response::IntoResponse;
use serde::Deserialize;

use crate::{
    bank::catalog::path_segment,
    classes::{
        joining,
        joining::{Invitation, JoinCode},
    },
    domain::viewer::Learner,
    services,
    services::sign_up::Registration,
    web::{
        classes::frame::{class_path, show},
        context::RequestContext,
        form::{Form, Path, Query},
        forms::owner,
        headers::Caching,
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    code: String,
    name: String,
    username: String,
    password: String,
    email: String,
    time_zone: String,
}

#[derive(Template)]
#[template(path = "classes/enter_code.html")]
struct EnterCodePage {
    layout: Layout,
}

#[derive(Template)]
#[template(path = "classes/join.html")]
struct JoinPage<'a> {
    layout: Layout,
    invitation: &'a Invitation,
    action: String,
    fields: &'a Fields,
    /// The viewer's username, if they have an account.
    account: Option<&'a str>,
    error: Option<String>,
}

pub async fn enter_code(ctx: RequestContext, Query(fields): Query<Fields>) -> HandlerResult {
    if fields.code.contains(|ch: char| ch.is_ascii_alphanumeric()) {
        // People paste the whole link too.
        return redirect(
            &JoinCode::parse(fields.code.trim_end_matches('/').rsplit('/').next().unwrap_or_default()).path(),
        );
    }
    render(&EnterCodePage { layout: Layout::new(&ctx, "Join a class") })
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let invitation = services::classes::invitation(&ctx, &code).await?;
    if let Ok(account) = ctx.viewer.account() {
        joining::check_not_removed(&ctx.app.pool, invitation.class, account.id).await?;
    }
    join_page(&ctx, &code, &invitation, &Fields::default(), None)
}

fn join_page(
    ctx: &RequestContext,
    code: &str,
    invitation: &Invitation,
    fields: &Fields,
    error: Option<FormError>,
) -> HandlerResult {
    let page = JoinPage {
        layout: Layout::new(ctx, format!("Join {}", invitation.name)),
        invitation,
        action: format!("/join/{}", path_segment(code)),
        fields,
        account: ctx.viewer.account().ok().map(Learner::name),
        error: error.as_ref().map(|error| error.message.clone()),
    };
    Ok((Caching::Never.header(), show(&page, error)?).into_response())
}

pub async fn submit(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    // The guard leaves this check to routes that are open to everyone.
    ctx.form.get(owner::FIELD).map_or(Ok(()), |name| owner::check(&ctx.viewer, &name))?;
    let invitation = services::classes::invitation(&ctx, &code).await?;
    let joined = if ctx.viewer.account().is_ok() {
        services::classes::join(&ctx, &invitation, &fields.name).await
    } else {
        let Fields { username, password, email, time_zone, .. } = &fields;
        let registration = Registration { username, password, email, time_zone };
        services::classes::sign_up_and_join(&ctx, &invitation, &registration, &fields.name).await
    };
    match joined {
        Ok(()) => redirect(&class_path(invitation.class)),
        Err(error) => join_page(&ctx, &code, &invitation, &fields, Some(FormError::of(error)?)),
    }
}
