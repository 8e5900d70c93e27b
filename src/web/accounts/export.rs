//! The download of everything held on a learner. Each feature adds its own part.

use axum::{Json, http::header, response::IntoResponse};
use serde_json::json;

use crate::{
    accounts::{learners, notifications, sign_ins},
    bank::authoring::profiles,
    discussion::own_data,
    study::{export, readiness, sittings::finish},
    web::{error::Reply, visit::Visit},
};

pub async fn download(visit: Visit) -> Reply {
    let (learner, pool) = (visit.known()?.id, &visit.app.pool);
    finish::overdue(pool, learner).await?;
    let mut held = export::records(pool, learner).await?;
    held["readiness"] = readiness::export(&visit.catalog, &visit.record().await?);
    held["account"] = json!(learners::profile(pool, learner).await?);
    held["account"]["two_step"] = json!(visit.known()?.two_step);
    held["author_profile"] = json!(profiles::find(&mut *pool.acquire().await?, learner).await?);
    held["devices"] = json!(sign_ins::list(pool, learner).await?);
    held["notifications"] = json!(notifications::all(pool, learner).await?);
    for (name, records) in own_data::export(pool, learner).await? {
        held[name] = records;
    }
    Ok(([(header::CONTENT_DISPOSITION, r#"attachment; filename="cutscore-export.json""#)], Json(held)).into_response())
}
