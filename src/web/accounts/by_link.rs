//! What a secret link does: resetting a password, confirming an address and unsubscribing.

use askama::Template;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::{MAILS, NETWORK_MAILS, holder};
use crate::{
    accounts::{
        credentials::username_key,
        emails, learners,
        links::{self, Purpose},
        passwords, throttles,
    },
    mail,
    web::{
        error::{Error, Refused, Reply, see, show},
        form::{Form, Path, Present, Query},
        headers::Caching,
        layout::Layout,
        visit::Visit,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    who: String,
    password: String,
    sent: Present,
}

#[derive(Template)]
#[template(path = "accounts/forgotten.html")]
struct ForgottenPage {
    layout: Layout,
    has_mail: bool,
    sent: bool,
}

#[derive(Template)]
#[template(path = "accounts/reset.html")]
struct ResetPage {
    layout: Layout,
    username: String,
    fault: Option<String>,
}

/// A sentence, with a button that posts to the same address if there is something left to do.
#[derive(Template)]
#[template(path = "accounts/one_step.html")]
struct OneStepPage<'a> {
    layout: Layout,
    text: &'a str,
    button: Option<&'a str>,
}

fn one_step(visit: &Visit, title: &str, text: &str, button: Option<&str>) -> Reply {
    let page = show(&OneStepPage { layout: Layout::new(visit, title), text, button })?;
    Ok((Caching::Never.header(), page).into_response())
}

pub async fn forgotten(visit: Visit, Query(asked): Query<Fields>) -> Reply {
    let layout = Layout::new(&visit, "Forgotten password");
    show(&ForgottenPage { layout, has_mail: visit.app.settings.mail, sent: asked.sent.0 })
}

/// The reply and the limits are the same whether or not the account exists.
pub async fn request_reset(visit: Visit, Form(fields): Form<Fields>) -> Reply {
    if !visit.app.settings.mail {
        return see("/reset");
    }
    visit.app.limits.take(NETWORK_MAILS, &visit.client.network()).await??;
    visit.app.limits.take(MAILS, &format!("reset {}", username_key(&fields.who))).await??;
    mail::request_reset(&visit.app.pool, &fields.who).await?;
    see("/reset?sent=on")
}

pub async fn reset_page(visit: Visit, Path(token): Path<String>) -> Reply {
    let (_, id) = holder(&visit, Purpose::Reset, &token).await?;
    let username = learners::profile(&visit.app.pool, id).await?.username.unwrap_or_default();
    let page = ResetPage { layout: Layout::new(&visit, "Choose a new password"), username, fault: None };
    Ok((Caching::Never.header(), show(&page)?).into_response())
}

/// It signs nobody in, so two-step sign-in still has to be passed.
pub async fn reset(visit: Visit, Path(token): Path<String>, Form(fields): Form<Fields>) -> Reply {
    let (link, id) = holder(&visit, Purpose::Reset, &token).await?;
    let username = learners::profile(&visit.app.pool, id).await?.username.unwrap_or_default();
    let hashed = match passwords::hash_new(&fields.password, &username).await {
        Ok(hashed) => hashed,
        Err(why) => {
            let layout = Layout::new(&visit, "Choose a new password");
            return Refused::Invalid.show(&ResetPage { layout, username, fault: Some(why) });
        }
    };
    let mut db = visit.app.pool.begin().await?;
    learners::lock(&mut db, id).await?;
    if !links::spend(&mut db, Purpose::Reset, link.id).await? {
        return Err(Error::NotFound(Purpose::Reset.label()));
    }
    learners::set_password(&mut db, id, &hashed).await?;
    db.commit().await?;
    visit.app.limits.forgive(throttles::PASSWORDS, &username_key(&username)).await?;
    see("/login?reset=on")
}

pub async fn confirm_page(visit: Visit, Path(token): Path<String>) -> Reply {
    let (link, _) = holder(&visit, Purpose::Confirmation, &token).await?;
    let text = format!("Confirm {} as the address of your account.", link.note);
    one_step(&visit, "Confirm your address", &text, Some("Confirm the address"))
}

pub async fn confirm(visit: Visit, Path(token): Path<String>) -> Reply {
    let (link, id) = holder(&visit, Purpose::Confirmation, &token).await?;
    let mut db = visit.app.pool.begin().await?;
    if !emails::confirm(&mut db, id, &link.note).await? {
        return Err(Error::NotFound(Purpose::Confirmation.label()));
    }
    links::withdraw(&mut db, Purpose::Confirmation, id).await?;
    db.commit().await?;
    see("/account?done=confirmed")
}

pub async fn unsubscribe_page(visit: Visit, Path(token): Path<String>) -> Reply {
    holder(&visit, Purpose::Unsubscribe, &token).await?;
    one_step(&visit, "Stop notices by mail", "You will still find them on the site.", Some("Unsubscribe"))
}

/// Mail providers post here with no cookie, in either form encoding, and must not be redirected (RFC 8058).
pub async fn unsubscribe(visit: Visit, Path(token): Path<String>) -> Reply {
    let (_, id) = holder(&visit, Purpose::Unsubscribe, &token).await?;
    emails::set_notices(&visit.app.pool, id, false).await?;
    one_step(&visit, "You are unsubscribed", "No more notices will be mailed to you.", None)
}
