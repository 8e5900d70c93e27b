//! One student, as their instructor sees them.

use askama::Template;
use serde::Deserialize;

use crate::{
    classes,
    classes::{
        Taught,
        assignments::Assignment,
        gradebook::{Gradebook, GradebookRow},
        members,
        members::{Member, StudentDetails},
        readiness::Readiness,
    },
    domain::{
        assignment::{Setting, Work},
        ids::{ClassId, LearnerId},
    },
    error::Resource,
    web::{
        classes::{
            fields,
            frame::{Frame, class_path, saved, show},
        },
        context::RequestContext,
        error::Error,
        form::{Form, Path, Query},
        forms::{confirm, confirm::Confirmation, new_secret, new_secret::NewSecret},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, redirect},
    },
};

#[derive(Template)]
#[template(path = "classes/student.html")]
struct StudentPage<'a> {
    layout: Layout,
    frame: Frame,
    path: String,
    row: &'a GradebookRow,
    works: Vec<(&'a Assignment, &'a Work)>,
    readiness: Vec<(&'a str, &'a Readiness)>,
    typed: Fields,
    is_archived: bool,
    may_reset: bool,
    reset_link: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    name: String,
    extra_time: String,
    removed: bool,
}

/// A student, and a class that the viewer runs.
struct Subject {
    class: Taught,
    student: Member,
    path: String,
}

type Ids = Path<(ClassId, LearnerId)>;

impl Subject {
    async fn load(ctx: &RequestContext, Path((id, student)): Ids) -> Result<Self, Error> {
        let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
        let path = format!("{}/students/{student}", class_path(id));
        Ok(Self { student: members::student(&ctx.app.pool, &class, student).await?, class, path })
    }

    async fn page(
        &self,
        ctx: &RequestContext,
        failed: Option<(Fields, FormError)>,
        reset_link: Option<String>,
    ) -> HandlerResult {
        let Self { class, student, path } = self;
        let gradebook = Gradebook::load(&ctx.app.pool, &ctx.catalog, class, Some(student.id)).await?;
        let row = gradebook.rows.first().ok_or(Resource::Student)?;
        let works = gradebook
            .assignments
            .iter()
            .zip(&row.works)
            .filter_map(|(assignment, work)| Some((assignment, work.as_ref()?)));
        let readiness = row.readiness.iter().filter_map(|one| Some((ctx.admitted_exam(one.exam_id)?.code(), one)));
        let (typed, error) = failed.unzip();
        let stored = || Fields {
            name: student.real_name.clone(),
            extra_time: student.extra_time_percent.to_string(),
            removed: false,
        };
        let frame = Frame::of_class(ctx, class, "Students").with_error(error.as_ref());
        let page = StudentPage {
            layout: frame.layout(ctx),
            frame,
            path: path.clone(),
            row,
            works: works.collect(),
            readiness: readiness.collect(),
            typed: typed.unwrap_or_else(stored),
            is_archived: class.is_archived,
            may_reset: members::may_reset(&ctx.app.pool, class, student).await?,
            reset_link,
        };
        show(&page, error)
    }
}

pub async fn page(ctx: RequestContext, ids: Ids, Query(secret): Query<NewSecret>) -> HandlerResult {
    let subject = Subject::load(&ctx, ids).await?;
    subject.page(&ctx, None, secret.read(&ctx, &subject.path)).await
}

pub async fn save(ctx: RequestContext, ids: Ids, Form(sent): Form<Fields>) -> HandlerResult {
    let subject = Subject::load(&ctx, ids).await?;
    let typed = StudentDetails {
        real_name: sent.name.clone(),
        extra_time_percent: fields::number(&sent.extra_time).unwrap_or(0),
    };
    match members::set_details(&ctx.app.pool, &subject.class, &subject.student, typed, &ctx.form.shown()).await {
        Ok(()) => saved(&subject.path),
        Err(error) => subject.page(&ctx, Some((sent, FormError::of(error)?)), None).await,
    }
}

pub async fn set_removed(ctx: RequestContext, ids: Ids, Form(sent): Form<Fields>) -> HandlerResult {
    let Subject { class, student, path } = Subject::load(&ctx, ids).await?;
    if sent.removed && confirm::is_needed(&ctx) {
        let text = "They lose the class and its private exams at once, and any attempt that they have open is handed in. \
            Answers are no longer held from them. Their scores stay, and you can let them back in.";
        return Confirmation { title: &format!("Remove {}?", student.name()), text, button: "Remove them" }
            .render(&ctx);
    }
    members::set_removed(&ctx.app.pool, &class, &student, sent.removed).await?;
    saved(&path)
}

pub async fn reset_link(ctx: RequestContext, ids: Ids) -> HandlerResult {
    let subject = Subject::load(&ctx, ids).await?;
    let token = members::create_reset_link(&ctx.app.pool, &subject.class, &subject.student).await?;
    let link = format!("{}/reset/{}", ctx.client.origin, token.reveal());
    match new_secret::url(&ctx, &subject.path, &link) {
        Some(url) => redirect(&url),
        None => subject.page(&ctx, None, Some(link)).await,
    }
}
