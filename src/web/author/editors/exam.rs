//! The editor for an exam's settings and blueprint.

use askama::Template;
use axum::http::Uri;

use crate::{
    bank::{
        authoring::{blueprints, blueprints::ExamEdit, content::SaveOutcome, removal},
        catalog::{ExamEntry, path_segment},
        exams,
    },
    domain::{
        editing::{ContentVersion, outline},
        exam::{Exam, ExamForm, Status},
        image::Media,
        markdown::is_id,
        settings::{parse_count, parse_pass_mark, parse_text},
        validate::{ID_RULE, is_http_url},
    },
    error::Resource,
    web::{
        author::{
            editors::{Field, FormPage, FormReader},
            exam_path, settings,
        },
        context::RequestContext,
        form::{EditorForm, Path},
        response::{FormError, HandlerResult, redirect, render},
    },
};

const COVERAGE: &str = "/coverage";

#[derive(Template)]
#[template(path = "author/editors/blueprint.html")]
struct Lead<'a> {
    exam: &'a ExamEntry,
    is_generated: bool,
}

fn form_page(ctx: &RequestContext, stored: Option<&Exam>) -> FormPage {
    let defaults = Exam { questions: 40, minutes: 60, pass_mark: 0.7, ..Exam::default() };
    let exam = stored.unwrap_or(&defaults);
    let code = Field::line("code", "Code", "").hint("Such as NET-101. It is in the exam’s URL, and cannot be changed.");
    let other = exam.other_form.as_ref();
    let other_count = |count: fn(&ExamForm) -> u32| other.map(|form| count(form).to_string()).unwrap_or_default();
    let fields = [
        Field::line("title", "Title", &exam.title),
        Field::area("domains", "Exam topics", &outline::write(&exam.domains), 10).hint(
            "A line for each domain, with its id, title and weight: “1 Routing (60%)”. \
             Under it, an indented line for each objective: “1.1 Read a routing table”. \
             Questions stay with their domain if you reorder, renumber or rename it.",
        ),
        Field::line("questions", "Questions in a practice exam", exam.questions),
        Field::line("minutes", "Minutes for a practice exam", exam.minutes),
        Field::line("pass_mark", "Pass mark", format!("{}%", (exam.pass_mark * 10_000.0).round() / 100.0)),
        Field::line("vendor", "Vendor", &exam.vendor).hint("This and all that follows is optional."),
        Field::area("summary", "Summary", &exam.summary, 2),
        Field::area("note", "Note on the exam’s page", &exam.note, 2),
        Field::line("blueprint", "Edition of the exam guide", &exam.blueprint),
        Field::line("guide", "Exam guide URL", &exam.guide),
        Field::line("official_pass", "The vendor’s pass score", &exam.official_pass),
        Field::select(
            "status",
            "Status",
            exam.status.name(),
            Status::ALL.iter().map(|status| (status.name(), status.label())),
        ),
        Field::date("last_day", "Last day to take it", exam.last_day),
        Field::line("successor", "Exam that replaces it", &exam.successor),
        Field::line("next_exam", "Exam to suggest after a pass", &exam.next_exam),
        Field::line("other_title", "Name of the exam’s other form", other.map_or("", |form| &form.title))
            .hint("Such as Beta, if the vendor offers the exam at another length."),
        Field::line("other_questions", "Questions in the other form", other_count(|form| form.questions)),
        Field::line("other_minutes", "Minutes for the other form", other_count(|form| form.minutes)),
    ];
    let title = stored.map_or("New exam".into(), |exam| format!("Settings of {}", exam.code));
    let fields = stored.is_none().then_some(code).into_iter().chain(fields).collect();
    FormPage::new(ctx, &title, stored.map(version).as_ref(), fields)
}

fn version(exam: &Exam) -> ContentVersion {
    ContentVersion::Exam(exam.clone().into())
}

fn parse_code(text: &str) -> Result<String, String> {
    is_id(text).then(|| text.into()).ok_or(ID_RULE.into())
}

fn read(reader: &mut FormReader<'_>, code: String) -> Exam {
    let typed = reader.typed;
    let has_other_form =
        ["other_title", "other_questions", "other_minutes"].iter().any(|name| !typed.text(name).is_empty());
    let other_form = has_other_form.then(|| ExamForm {
        title: reader.parsed("other_title", parse_text),
        questions: reader.parsed("other_questions", parse_count),
        minutes: reader.parsed("other_minutes", parse_count),
    });
    Exam {
        code,
        title: reader.parsed("title", parse_text),
        vendor: reader.optional("vendor", parse_text),
        status: Status::parse(&typed.text("status")).unwrap_or_default(),
        last_day: reader
            .optional("last_day", |day| day.parse().map(Some).map_err(|_| "give a date such as 2026-01-31".into())),
        successor: reader.optional("successor", parse_code),
        next_exam: reader.optional("next_exam", parse_code),
        other_form,
        summary: reader.prose("summary", &Media::new()),
        note: reader.prose("note", &Media::new()),
        guide: reader
            .optional("guide", |url| is_http_url(url).then(|| url.into()).ok_or("give an http or https URL".into())),
        blueprint: typed.text("blueprint"),
        questions: reader.parsed("questions", parse_count),
        minutes: reader.parsed("minutes", parse_count),
        pass_mark: reader.parsed("pass_mark", parse_pass_mark),
        official_pass: typed.text("official_pass"),
        domains: reader.parsed("domains", outline::read),
    }
}

pub async fn new(ctx: RequestContext) -> HandlerResult {
    render(&form_page(&ctx, None))
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let lead = Lead { exam, is_generated: exams::is_generated_exam_source(&exam.source.name) }.render()?;
    let has_answers = exams::has_answers(&mut *ctx.app.pool.acquire().await?, exam.id).await?;
    let removal = (!has_answers).then(|| format!("{}/delete", exam_path(exam)));
    render(&FormPage {
        lead,
        removal,
        removal_note: "The questions that no other exam has are retired, and their drafts are lost.",
        ..form_page(&ctx, Some(&exam.definition))
    })
}

pub async fn create(ctx: RequestContext, typed: EditorForm) -> HandlerResult {
    write(&ctx, None, &typed, COVERAGE).await
}

pub async fn save(ctx: RequestContext, uri: Uri, Path(code): Path<String>, mut typed: EditorForm) -> HandlerResult {
    if typed.get("domains").is_none() {
        return settings::save(&ctx, &code, &typed).await;
    }
    let stored = exams::find(&mut *ctx.app.pool.acquire().await?, &code).await?.ok_or(Resource::Exam)?;
    settings::fill_in(&mut typed, &stored.authored)?;
    let next = if uri.path().ends_with("/edit") { COVERAGE } else { "?saved=on" };
    write(&ctx, Some(ctx.exam(&code)?), &typed, next).await
}

pub async fn delete(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    removal::exam(&ctx.app.pool, &ctx.viewer, ctx.exam(&code)?.code()).await?;
    redirect("/author")
}

/// `next` is added to the exam's authoring URL, to make the page that follows a save.
async fn write(ctx: &RequestContext, entry: Option<&ExamEntry>, typed: &EditorForm, next: &str) -> HandlerResult {
    let mut reader = FormReader::new(typed);
    let code = entry.map_or_else(|| reader.parsed("code", parse_code), |entry| entry.code().into());
    let exam = read(&mut reader, code);
    let stamp = typed.text("stamp");
    let edit = ExamEdit { exam: &exam, stamp: entry.map(|_| stamp.as_str()) };
    let page = form_page(ctx, entry.map(|entry| &entry.definition));
    let outcome = if reader.errors.is_empty() {
        blueprints::save(&ctx.app.pool, &ctx.viewer, &edit).await.map(Some)
    } else {
        blueprints::check(&ctx.app.pool, &ctx.viewer, &edit).await.map(|()| None)
    };
    match outcome {
        Ok(Some(SaveOutcome::Saved)) => {
            redirect(&format!("/author/exams/{}{next}", path_segment(&exam.code.to_lowercase())))
        }
        Ok(Some(SaveOutcome::Stale(stored))) => page.render_stale(typed, &stored, &version(&exam)),
        Ok(None) => page.render_errors(&reader),
        Err(error) => {
            let field = if entry.is_none() { "code" } else { "domains" };
            reader.errors.push((field.into(), FormError::of(error)?.message));
            page.render_errors(&reader)
        }
    }
}
