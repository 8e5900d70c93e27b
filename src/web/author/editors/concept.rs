//! The concept editor: a concept's text, its objectives in each exam, and its questions.

use std::collections::BTreeMap;

use askama::Template;
use serde::Deserialize;

use crate::{
    bank::{
        authoring::{concepts, concepts::StoredConcept, content::SaveOutcome, library, list, list::Filter, removal},
        catalog::{ExamEntry, Source},
    },
    domain::{
        editing::{ConceptVersion, ContentVersion, draft},
        ids::ConceptId,
        image::Media,
        question::Citation,
        settings::parse_text,
        validate::{lesson_error, source_errors},
    },
    web::{
        author::{
            breadcrumbs,
            editors::{Field, FormPage, FormReader, source_of, tables_of},
            exam_path, field,
            questions::Rows,
        },
        context::RequestContext,
        form::{EditorForm, Path, Query},
        layout::Link,
        response::{HandlerResult, redirect, render},
    },
};

/// How many more sources can be added with each save.
const BLANK_SOURCES: usize = 2;

type Mapping = BTreeMap<String, Vec<String>>;

#[derive(Template)]
#[template(path = "author/editors/concept.html")]
struct Questions {
    id: ConceptId,
    rows: Rows,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    objective: String,
}

/// Returns the ids and labels of what a concept can be mapped to. A domain with no objectives is listed itself.
fn objectives(exam: &ExamEntry) -> Vec<(String, String)> {
    let rows = exam.definition.domains.iter().flat_map(|domain| {
        let domain_itself = domain.objectives.is_empty().then_some((&domain.id, &domain.title));
        domain_itself.into_iter().chain(domain.walk().map(|objective| (&objective.id, &objective.title)))
    });
    rows.map(|(id, title)| (id.clone(), format!("{id} {title}"))).collect()
}

fn mapped<'a>(mapping: &'a Mapping, exam: &ExamEntry) -> &'a [String] {
    mapping.iter().find(|(code, _)| code.to_lowercase() == exam.code().to_lowercase()).map_or(&[], |(_, ids)| ids)
}

/// Returns the exams from the concept's source, and any other exam that the concept is already in.
fn exams<'a>(ctx: &'a RequestContext, source: &Source, mapping: &Mapping) -> Vec<&'a ExamEntry> {
    ctx.exams().filter(|exam| exam.source.id == source.id || !mapped(mapping, exam).is_empty()).collect()
}

fn form_page(ctx: &RequestContext, source: &Source, shown: &ConceptVersion, is_new: bool) -> FormPage {
    let ConceptVersion { title, summary, objectives: mapping, references, lesson, sources, .. } = shown;
    let mut fields = vec![
        Field::line("title", "Title", title).hint("One idea. Its questions are variations of each other."),
        Field::area("summary", "Summary", summary, 3)
            .hint("Learners see it before they answer, so give no answer away."),
        Field::area("lesson", "Lesson", lesson, if lesson.is_empty() { 5 } else { 16 })
            .hint("Optional. Teach the idea to a beginner, in Markdown, with tables and images if they help."),
    ];
    let blank_source = Citation::default();
    let sources = sources.iter().chain([&blank_source; BLANK_SOURCES]);
    fields.extend(sources.enumerate().flat_map(|(at, source)| Field::source(at, source)));
    let exams = exams(ctx, source, mapping);
    for exam in &exams {
        let ids = mapped(mapping, exam);
        let code = exam.code();
        let choices = [(String::new(), "Not in this exam".to_owned())].into_iter().chain(objectives(exam));
        fields.push(Field::select(
            &format!("main-{}", exam.id),
            &format!("Objective in {code}"),
            ids.first().map_or("", |id| id),
            choices,
        ));
        fields.push(Field::checks(
            &format!("also-{}", exam.id),
            &format!("Also tests, in {code}"),
            ids.get(1..).unwrap_or_default(),
            objectives(exam),
        ));
    }
    fields.push(Field::checks("references", "Reference tables for all its questions", references, tables_of(source)));
    let home = exams.iter().find(|exam| !mapped(mapping, exam).is_empty());
    let breadcrumbs = breadcrumbs(home.map(|exam| Link::new(exam.code(), format!("{}/coverage", exam_path(exam)))));
    let heading = if is_new {
        "New concept"
    } else if title.is_empty() {
        "Unnamed concept"
    } else {
        title
    };
    FormPage { breadcrumbs, ..FormPage::new(ctx, heading, Some(&ContentVersion::Concept(shown.clone())), fields) }
}

fn read(
    ctx: &RequestContext,
    source: &Source,
    shown: &ConceptVersion,
    library: &Media,
    needs_title: bool,
    reader: &mut FormReader<'_>,
) -> ConceptVersion {
    let typed = reader.typed;
    let mut mapping = shown.objectives.clone();
    for exam in exams(ctx, source, &mapping) {
        let main = typed.text(&format!("main-{}", exam.id));
        let also = typed.all(&format!("also-{}", exam.id));
        mapping.retain(|code, _| code.to_lowercase() != exam.code().to_lowercase());
        if exam.definition.domain_of(&main).is_some() {
            let others = objectives(exam).into_iter().map(|(id, _)| id).filter(|id| *id != main && also.contains(id));
            mapping.insert(exam.code().into(), [main.clone()].into_iter().chain(others).collect());
        }
    }
    if mapping.is_empty() {
        reader.errors.push(("title".into(), "choose an objective in at least one exam, below".into()));
    }
    reader.prose("title", &Media::new());
    let mut concept = ConceptVersion {
        title: if needs_title { reader.parsed("title", parse_text) } else { reader.optional("title", parse_text) },
        summary: reader.prose("summary", &Media::new()),
        objectives: mapping,
        references: typed.all("references").into_iter().filter(|id| source.tables.contains_key(id)).collect(),
        ..shown.clone()
    };
    // A script that posts this form without the lesson field must not erase the lesson.
    if typed.get("lesson").is_some() {
        read_lesson(&mut concept, library, reader);
    }
    concepts::with_images(concept, library)
}

fn read_lesson(concept: &mut ConceptVersion, library: &Media, reader: &mut FormReader<'_>) {
    match lesson_error(&reader.typed.text("lesson")) {
        Some(error) => reader.errors.push((error.field, error.message)),
        None => concept.lesson = reader.prose("lesson", library),
    }
    concept.sources = field::read_sources(reader.typed);
    let bad_urls = source_errors(&concept.sources).into_iter().filter(|error| error.field.ends_with(".url"));
    reader.errors.extend(bad_urls.map(|error| (error.field, error.message)));
    concept.sources.retain(draft::has_source);
}

fn blank(exam: &ExamEntry, objective: String) -> ConceptVersion {
    let objectives = [(exam.code().to_owned(), vec![objective])].into();
    ConceptVersion { objectives, ..ConceptVersion::default() }
}

pub async fn new(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Params>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    render(&form_page(&ctx, &exam.source, &blank(exam, params.objective), true))
}

pub async fn create(ctx: RequestContext, Path(code): Path<String>, typed: EditorForm) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let source = &exam.source;
    let shown = blank(exam, String::new());
    let mut reader = FormReader::new(&typed);
    let library = library::images(&mut *ctx.app.pool.acquire().await?, source.id).await?;
    let concept = read(&ctx, source, &shown, &library, true, &mut reader);
    if !reader.errors.is_empty() {
        return form_page(&ctx, source, &shown, true).render_errors(&reader);
    }
    let id = concepts::create(&ctx.app.pool, &ctx.viewer, source.id, concept).await?;
    redirect(&format!("/author/concepts/{id}"))
}

pub async fn page(ctx: RequestContext, Path(id): Path<ConceptId>) -> HandlerResult {
    let pool = &ctx.app.pool;
    let ids = list::find_ids(pool, &ctx.catalog, &Filter { concept: id.to_string(), ..Filter::default() }).await?;
    let rows = Rows { rows: list::rows(pool, &ids[..ids.len().min(list::PAGE)]).await?, has_ticks: false };
    let stored = concepts::load(&mut *pool.acquire().await?, id).await?;
    let removal = ids.is_empty().then(|| format!("/author/concepts/{id}/delete"));
    render(&FormPage {
        lead: Questions { id, rows }.render()?,
        removal,
        ..form_page(&ctx, source_of(&ctx, stored.source)?, &stored.version, false)
    })
}

pub async fn save(ctx: RequestContext, Path(id): Path<ConceptId>, typed: EditorForm) -> HandlerResult {
    let pool = &ctx.app.pool;
    let StoredConcept { source, version: stored, .. } = concepts::load(&mut *pool.acquire().await?, id).await?;
    let source = source_of(&ctx, source)?;
    let mut reader = FormReader::new(&typed);
    // A question imported from a spreadsheet has an untitled concept. Changing its objective must not require a title,
    // but a lesson is listed by its title.
    let is_named = !stored.title.is_empty() || !typed.text("lesson").trim().is_empty();
    let images = library::images(&mut *pool.acquire().await?, source.id).await?;
    let library = stored.media.clone().into_iter().chain(images).collect();
    let concept = read(&ctx, source, &stored, &library, is_named, &mut reader);
    let page = form_page(&ctx, source, &stored, false);
    if !reader.errors.is_empty() {
        return page.render_errors(&reader);
    }
    match concepts::update(pool, &ctx.viewer, id, concept.clone(), &typed.text("stamp")).await? {
        SaveOutcome::Saved => redirect(&format!("/author/concepts/{id}?saved=on")),
        SaveOutcome::Stale(theirs) => page.render_stale(&typed, &theirs, &ContentVersion::Concept(concept)),
    }
}

pub async fn delete(ctx: RequestContext, Path(id): Path<ConceptId>) -> HandlerResult {
    let concept = concepts::load(&mut *ctx.app.pool.acquire().await?, id).await?.version;
    let home = concept.objectives.keys().find_map(|code| ctx.exam(code).ok());
    removal::concept(&ctx.app.pool, &ctx.viewer, id).await?;
    redirect(&home.map_or("/author".into(), |exam| format!("{}/coverage", exam_path(exam))))
}
