//! The authors' home page, and the handler for its upload form.

use askama::Template;
use axum::extract::Multipart;
use uuid::Uuid;

use super::{exam_path, upload_path};
use crate::{
    bank::{
        authoring::{list, list::Waiting},
        catalog::ExamEntry,
        uploads,
        uploads::{Choices, IncomingUpload, Listed, UploadStage},
    },
    domain::markdown::excerpt,
    formats::MAX_FILE_BYTES,
    web::{
        context::RequestContext,
        error::Error,
        form::{FileForm, field_text, with_read_timeout},
        forms::owner,
        humanize,
        layout::Layout,
        response::{ErrorStatus, HandlerResult, redirect, render},
    },
};

const NAME_CHARACTERS: usize = 120;

#[derive(Template)]
#[template(path = "author/home.html")]
struct HomePage<'a> {
    layout: Layout,
    ctx: &'a RequestContext,
    exams: Vec<&'a ExamEntry>,
    uploads: Vec<Listed>,
    conflicts: i64,
    in_review: i64,
    reports: i64,
    typed_exam: String,
    limit: String,
    error: Option<&'static str>,
}

impl<'a> HomePage<'a> {
    async fn load(ctx: &'a RequestContext) -> Result<Self, Error> {
        let Waiting { conflicts, in_review, reports } = list::waiting(&ctx.app.pool).await?;
        Ok(Self {
            conflicts,
            in_review,
            reports,
            layout: Layout::new(ctx, "Authoring"),
            ctx,
            exams: ctx.exams().collect(),
            uploads: uploads::recent(&ctx.app.pool).await?,
            typed_exam: String::new(),
            limit: humanize::bytes(MAX_FILE_BYTES as usize),
            error: None,
        })
    }
}

pub async fn page(ctx: RequestContext) -> HandlerResult {
    render(&HomePage::load(&ctx).await?)
}

pub async fn upload(ctx: RequestContext, FileForm(form): FileForm) -> HandlerResult {
    let mut incoming = None;
    let mut choices = Choices::default();
    let received = receive(&ctx, form, &mut incoming, &mut choices).await;
    let Some(incoming) = incoming else {
        received?;
        let typed_exam = choices.request.exam;
        let error = Some("Choose a file to upload.");
        return ErrorStatus::Invalid.render(&HomePage { typed_exam, error, ..HomePage::load(&ctx).await? });
    };
    let id = incoming.id;
    if let Err(error) = received {
        uploads::discard(&ctx.app.pool, &ctx.viewer, id).await?;
        return Err(error);
    }
    incoming.finish(&choices).await?;
    redirect(&upload_path(id))
}

async fn receive<'a>(
    ctx: &'a RequestContext,
    mut form: Multipart,
    incoming: &mut Option<IncomingUpload<'a>>,
    choices: &mut Choices,
) -> Result<(), Error> {
    while let Some(mut field) = with_read_timeout(form.next_field()).await? {
        let name = file_name(field.file_name().unwrap_or_default());
        if field.name() == Some(owner::FIELD) {
            owner::check(&ctx.viewer, &field_text(field).await?)?;
        } else if field.name() == Some("exam") {
            choices.request.exam = field_text(field).await?.trim().into();
        } else if incoming.is_none() && (!name.is_empty() || field.name() == Some("text")) {
            // Each pasted text is a source of its own, so that one never retires another's questions.
            let name = if name.is_empty() { format!("Pasted text {:.6}", Uuid::new_v4().to_string()) } else { name };
            let incoming = incoming.insert(IncomingUpload::begin(&ctx.app.pool, &ctx.viewer, &name).await?);
            while let Some(chunk) = with_read_timeout(field.chunk()).await? {
                incoming.add(&chunk).await?;
            }
        }
    }
    Ok(())
}

/// Removes any folders from the name, because some browsers send the whole path.
fn file_name(sent: &str) -> String {
    excerpt(&sent.rsplit(['/', '\\']).next().unwrap_or(sent).replace(char::is_control, ""), NAME_CHARACTERS)
}
