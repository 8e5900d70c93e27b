//! Exams, their lessons and images, and the caller's readiness for them.

use axum::{Json, http::HeaderMap};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Reply,
    paging::{Page, Paging},
    questions::{Citation, with_image_urls},
};
use crate::{
    bank::{
        catalog::{ExamEntry, Topic},
        lessons,
    },
    domain::{
        access::Visibility,
        exam,
        readiness::{Estimate, ReadinessVerdict, Reliability},
    },
    error::Resource,
    services::{lessons::note_open, progress::load_study},
    web::{
        context::RequestContext,
        form::{Path, Query},
        response::HandlerResult,
    },
};

#[derive(Serialize, ToSchema)]
pub struct Exam {
    code: String,
    title: String,
    vendor: String,
    status: exam::Status,
    summary: String,
    url: String,
    visibility: Visibility,
    /// Whether you can see only its free sample.
    is_sample: bool,
    /// How many you can practice.
    questions: usize,
    mock_questions: u32,
    mock_minutes: u32,
    /// From 0 to 1.
    pass_mark: f64,
    domains: Vec<Domain>,
}

#[derive(Serialize, ToSchema)]
struct Domain {
    id: String,
    title: String,
    /// In percent.
    weight: f64,
    /// Each is followed by those nested in it.
    objectives: Vec<Objective>,
}

#[derive(Serialize, ToSchema)]
struct Objective {
    id: String,
    title: String,
}

impl Exam {
    fn new(ctx: &RequestContext, entry: &ExamEntry) -> Self {
        let exam = &entry.definition;
        let domain = |domain: &exam::Domain| Domain {
            id: domain.id.clone(),
            title: domain.title.clone(),
            weight: domain.weight,
            objectives: domain.walk().map(|one| Objective { id: one.id.clone(), title: one.title.clone() }).collect(),
        };
        Self {
            code: exam.code.clone(),
            title: exam.title.clone(),
            vendor: exam.vendor.clone(),
            status: exam.status,
            summary: exam.summary.clone(),
            url: format!("{}{}", ctx.client.origin, entry.path),
            visibility: entry.visibility,
            is_sample: entry.sample_of.is_some(),
            questions: entry.listings.len(),
            mock_questions: exam.questions,
            mock_minutes: exam.minutes,
            pass_mark: exam.pass_mark,
            domains: exam.domains.iter().map(domain).collect(),
        }
    }
}

/// List the exams that you can see, by code
#[utoipa::path(get, path = "/api/v1/exams", params(Paging), responses((status = 200, description = "A page", body = Page<Exam>)))]
pub async fn list_exams(ctx: RequestContext, Query(paging): Query<Paging>) -> Reply<Page<Exam>> {
    paging.of_all(ctx.exams(), |exam| exam.code().to_lowercase(), |exam| Exam::new(&ctx, exam)).map(Json)
}

/// Get an exam
#[utoipa::path(get, path = "/api/v1/exams/{code}", responses((status = 200, description = "The exam", body = Exam)))]
pub async fn get_exam(ctx: RequestContext, Path(code): Path<String>) -> Reply<Exam> {
    Ok(Json(Exam::new(&ctx, ctx.exam(&code)?)))
}

#[derive(Serialize, ToSchema)]
pub struct LessonSummary {
    /// The id of its concept.
    id: String,
    title: String,
    summary: String,
    /// Its place in the study guide, from 1.
    number: usize,
    domain: String,
    objectives: Vec<String>,
    /// A concept may have only a summary.
    has_text: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Lesson {
    #[serde(flatten)]
    summary: LessonSummary,
    text: String,
    tables: Vec<Table>,
    sources: Vec<Citation>,
}

#[derive(Serialize, ToSchema)]
struct Table {
    title: String,
    text: String,
}

impl LessonSummary {
    fn new(exam: &ExamEntry, (number, topic): (usize, &Topic)) -> Self {
        Self {
            id: topic.slug.clone(),
            title: topic.concept.title.clone(),
            summary: topic.concept.summary.clone(),
            number,
            domain: exam.definition.domains[topic.domain].id.clone(),
            objectives: topic.objectives.clone(),
            has_text: topic.concept.has_lesson,
        }
    }
}

/// List an exam's lessons, by id
#[utoipa::path(get, path = "/api/v1/exams/{code}/lessons", params(Paging), responses((status = 200, description = "A page", body = Page<LessonSummary>)))]
pub async fn list_lessons(
    ctx: RequestContext,
    Path(code): Path<String>,
    Query(paging): Query<Paging>,
) -> Reply<Page<LessonSummary>> {
    let exam = ctx.exam(&code)?;
    paging
        .of_all((1..).zip(exam.guide()), |(_, topic)| topic.slug.clone(), |one| LessonSummary::new(exam, one))
        .map(Json)
}

/// Read a lesson
///
/// As on its page, the reading is recorded, and answers on its concept that follow soon do not count toward readiness.
#[utoipa::path(get, path = "/api/v1/exams/{code}/lessons/{id}", responses((status = 200, description = "The lesson", body = Lesson)))]
pub async fn get_lesson(ctx: RequestContext, Path((code, id)): Path<(String, String)>) -> Reply<Lesson> {
    let exam = ctx.exam(&code)?;
    let (number, topic) = (1..).zip(exam.guide()).find(|(_, topic)| topic.slug == id).ok_or(Resource::Concept)?;
    note_open(&ctx, topic).await?;
    let lesson = lessons::read(&ctx.app.pool, &topic.concept).await?;
    let tables = topic
        .concept
        .tables()
        .map(|table| Table { title: table.title.clone(), text: with_image_urls(&table.body, &table.media) });
    Ok(Json(Lesson {
        summary: LessonSummary::new(exam, (number, topic)),
        text: with_image_urls(&lesson.markdown, &lesson.media),
        tables: tables.collect(),
        sources: lesson.sources.iter().map(Citation::from).collect(),
    }))
}

/// Download an image that a text links to
#[utoipa::path(get, path = "/api/v1/images/{digest}", responses((status = 200, description = "The image", content_type = "image/*")))]
pub async fn get_image(ctx: RequestContext, headers: HeaderMap, Path(digest): Path<String>) -> HandlerResult {
    crate::web::assets::image(ctx, headers, Path(digest)).await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    TooLittleData,
    NotReady,
    Borderline,
    OnTrack,
}

impl From<ReadinessVerdict> for Verdict {
    fn from(verdict: ReadinessVerdict) -> Self {
        match verdict {
            ReadinessVerdict::Unknown => Self::TooLittleData,
            ReadinessVerdict::NotReady => Self::NotReady,
            ReadinessVerdict::Borderline => Self::Borderline,
            ReadinessVerdict::OnTrack => Self::OnTrack,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Readiness {
    verdict: Verdict,
    /// The number of answers that it is based on.
    evidence: usize,
    /// It is null while there is too little data.
    forecast: Option<Forecast>,
    domains: Vec<DomainReadiness>,
}

#[derive(Serialize, ToSchema)]
struct DomainReadiness {
    id: String,
    forecast: Option<Forecast>,
}

/// Scores are shares of a practice exam from this bank, from 0 to 1.
#[derive(Serialize, ToSchema)]
struct Forecast {
    expected: f64,
    /// This and `high` bound the 80% range.
    low: f64,
    high: f64,
    pass_probability: f64,
    /// Whether under half of the bank has been measured, which makes the chance of passing rough.
    is_provisional: bool,
}

impl Forecast {
    fn of(Estimate { reliability, score, .. }: &Estimate) -> Option<Self> {
        (!matches!(reliability, Reliability::TooLittleData { .. })).then_some(Self {
            expected: score.expected,
            low: score.low,
            high: score.high,
            pass_probability: score.pass_probability,
            is_provisional: *reliability == Reliability::Provisional,
        })
    }
}

/// Get your readiness for an exam
#[utoipa::path(get, path = "/api/v1/exams/{code}/readiness", responses((status = 200, description = "Your readiness", body = Readiness)))]
pub async fn get_readiness(ctx: RequestContext, Path(code): Path<String>) -> Reply<Readiness> {
    let study = load_study(&ctx, &code).await?;
    let forecast = &study.assessment.forecast;
    let domains = study.exam.definition.domains.iter().zip(&forecast.domains);
    Ok(Json(Readiness {
        verdict: study.verdict().into(),
        evidence: forecast.overall.answers,
        forecast: Forecast::of(&forecast.overall),
        domains: domains
            .map(|(domain, estimate)| DomainReadiness {
                id: domain.id.clone(),
                forecast: estimate.as_ref().and_then(Forecast::of),
            })
            .collect(),
    }))
}
