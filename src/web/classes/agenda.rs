//! A list of a student's assignments.

use askama::Template;
use chrono_tz::Tz;

use crate::{
    classes::{Class, assignments::Assignment, work},
    domain::assignment::{Status, Work},
    services,
    web::{context::RequestContext, error::Error, humanize},
};

#[derive(Template)]
#[template(path = "classes/agenda.html")]
pub struct Agenda {
    pub rows: Vec<(Assignment, Work)>,
    names_classes: bool,
    zone: Tz,
}

impl Agenda {
    /// It runs no statement for a viewer who has never been in a class.
    pub async fn to_do(ctx: &RequestContext) -> Result<Self, Error> {
        let mut rows = work::agenda(&ctx.app.pool, &ctx.viewer, None).await?;
        rows.retain(|(assignment, work)| work.is_to_do() && services::classes::exam_of(ctx, assignment).is_ok());
        Ok(Self { rows, names_classes: true, zone: ctx.viewer.time_zone() })
    }

    pub async fn of_class(ctx: &RequestContext, class: &Class) -> Result<Self, Error> {
        let mut rows = work::agenda(&ctx.app.pool, &ctx.viewer, Some(class)).await?;
        rows.sort_by_key(|(_, work)| !work.is_to_do());
        Ok(Self { rows, names_classes: false, zone: ctx.viewer.time_zone() })
    }
}
