//! Finding an account, and what an administrator can do to it.

use askama::Template;
use chrono_tz::Tz;
use serde::Deserialize;
use uuid::Uuid;

use super::{Asked, PAGE_SIZE, commit};
use crate::{
    accounts::{
        Role,
        links::{self, Purpose},
        two_step,
    },
    admin::{
        log::Actor,
        users::{self, RoleError, User},
    },
    web::{
        accounts::suspension,
        error::{Error, Refused, Reply, see, show},
        form::{Form, Path, Query, with_query},
        layout::Layout,
        pager::{Pager, page_number, reach},
        visit::Visit,
        words,
    },
};

#[derive(Deserialize)]
pub struct Fields {
    role: Role,
}

#[derive(Template)]
#[template(path = "admin/users.html")]
struct UsersPage<'a> {
    layout: Layout,
    q: &'a str,
    total: usize,
    users: Vec<User>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "admin/user.html")]
struct UserPage {
    layout: Layout,
    user: User,
    is_self: bool,
    zone: Tz,
    made: Option<String>,
    refusal: Option<String>,
}

async fn user_page(visit: &Visit, id: Uuid, asked: &Asked) -> Result<UserPage, Error> {
    let user = users::get(&visit.app.pool, id).await?.ok_or(Error::NotFound("account"))?;
    let (layout, is_self) = (asked.layout(visit, &user.name), visit.learner_id() == Some(id));
    Ok(UserPage { layout, user, is_self, zone: visit.time_zone(), made: None, refusal: None })
}

/// One's own password and codes are changed on the account page, which asks for the present ones.
async fn other_user_page(visit: &Visit, id: Uuid) -> Result<UserPage, Error> {
    let page = user_page(visit, id, &Asked::default()).await?;
    if page.is_self {
        Err(Error::Declined(Refused::Conflict, "Do this on your own account page.".into()))
    } else {
        Ok(page)
    }
}

pub async fn list(visit: Visit, Query(asked): Query<Asked>) -> Reply {
    let (pool, q) = (&visit.app.pool, asked.q.as_str());
    let page = page_number(&asked.page);
    let ids = users::search(pool, q, reach(page, PAGE_SIZE)).await?;
    let pager = Pager::within_reach(with_query("/admin/users", [("q", q)]), page, ids.len(), PAGE_SIZE);
    let total = ids.len() - usize::from(pager.has_more);
    let users = users::many(pool, &pager.take(ids)).await?;
    show(&UsersPage { layout: asked.layout(&visit, "Users"), q, total, users, pager })
}

pub async fn page(visit: Visit, Path(id): Path<Uuid>, Query(asked): Query<Asked>) -> Reply {
    show(&user_page(&visit, id, &asked).await?)
}

pub async fn set_role(visit: Visit, Path(id): Path<Uuid>, Form(Fields { role }): Form<Fields>) -> Reply {
    let page = user_page(&visit, id, &Asked::default()).await?;
    let mut db = visit.app.pool.begin().await?;
    match users::set_role(&mut db, Actor::Account(visit.account()?.id), id, role).await {
        Ok(()) => db.commit().await?,
        Err(RoleError::Database(error)) => return Err(error.into()),
        Err(last) => return Refused::Conflict.show(&UserPage { refusal: Some(last.to_string()), ..page }),
    }
    if page.is_self && role != Role::Admin { see("/account") } else { see(&format!("/admin/users/{id}?done=saved")) }
}

/// There is no redirect, since the link is not kept and can be shown only now.
pub async fn reset_link(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    let page = other_user_page(&visit, id).await?;
    let mut db = visit.app.pool.begin().await?;
    links::withdraw(&mut db, Purpose::Reset, id).await?;
    let token = links::issue(&mut *db, Purpose::Reset, Some(id), "").await?;
    commit(&visit, db, "Made a reset link", Some(id)).await?;
    show(&UserPage { made: Some(format!("{}/reset/{}", visit.client.origin, token.reveal())), ..page })
}

pub async fn clear_two_step(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    other_user_page(&visit, id).await?;
    let mut db = visit.app.pool.begin().await?;
    two_step::remove(&mut db, id).await?;
    commit(&visit, db, "Turned off two-step sign-in", Some(id)).await?;
    see(&format!("/admin/users/{id}?done=saved"))
}
