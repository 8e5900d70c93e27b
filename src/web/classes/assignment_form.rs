//! Creating an assignment, changing its settings and deleting it.

use askama::Template;
use chrono_tz::Tz;
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    bank::catalog::{ExamEntry, Listing},
    classes,
    classes::{
        Taught, assignments,
        assignments::{NewAssignment, TaughtAssignment},
        exams,
        selection::Selection,
        work,
    },
    domain::{
        assignment::{ClassProblem, CountedAttempt, Draw, Rules, Setting, ShowAnswers},
        ids::{AssignmentId, ClassId, QuestionId},
        viewer::Role,
    },
    services,
    web::{
        classes::{
            fields,
            frame::{Frame, class_path, saved, show},
        },
        context::RequestContext,
        form::{Form, Path, Present, Query},
        forms::{confirm, confirm::Confirmation},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, render},
    },
};

/// The most questions that the form lists to choose from.
const MAX_LISTED: usize = 2000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    exam: String,
    request: String,
    /// `same`, `own` or `chosen`: see `Selection`.
    selection: String,
    size: String,
    domain: Vec<String>,
    objective: Vec<String>,
    question: Vec<QuestionId>,
    title: String,
    instructions: String,
    zone: String,
    opens_at: String,
    due_at: String,
    accepts_late: Present,
    closes_at: String,
    minutes: String,
    attempts: String,
    counts: CountedAttempt,
    show_answers: ShowAnswers,
}

impl Fields {
    fn of(rules: &Rules, zone: Tz) -> Self {
        Self {
            title: rules.title.clone(),
            instructions: rules.instructions.clone(),
            zone: zone.name().into(),
            opens_at: fields::time_text(Some(rules.opens_at), zone),
            due_at: fields::time_text(rules.due_at, zone),
            accepts_late: Present(rules.accepts_late),
            closes_at: fields::time_text(rules.closes_at, zone),
            minutes: fields::number_text(rules.minutes),
            attempts: rules.attempts.to_string(),
            counts: rules.counts,
            show_answers: rules.show_answers,
            ..Self::default()
        }
    }

    fn rules(&self, ctx: &RequestContext) -> Result<Rules, ClassProblem> {
        let zone = fields::zone(ctx, &self.zone);
        Ok(Rules {
            title: self.title.clone(),
            instructions: self.instructions.clone(),
            opens_at: fields::time(&self.opens_at, zone, Setting::Opening)?.unwrap_or_else(classes::this_minute),
            due_at: fields::time(&self.due_at, zone, Setting::DueDate)?,
            accepts_late: self.accepts_late.0,
            closes_at: fields::time(&self.closes_at, zone, Setting::Closing)?,
            minutes: fields::number(&self.minutes),
            attempts: fields::number(&self.attempts).unwrap_or(1),
            counts: self.counts,
            show_answers: self.show_answers,
        })
    }

    fn selection(&self) -> Selection {
        let size = self.size.trim().parse().unwrap_or(0);
        let draw = Draw { size, domains: self.domain.clone(), objectives: self.objective.clone() };
        match self.selection.as_str() {
            "chosen" => Selection::Chosen(self.question.clone()),
            "own" => Selection::OwnDraw(draw),
            _ => Selection::SameDraw(draw),
        }
    }
}

#[derive(Template)]
#[template(path = "classes/choose_exam.html")]
struct ChooseExamPage<'a> {
    layout: Layout,
    frame: Frame,
    /// The class's own come first.
    exams: Vec<&'a ExamEntry>,
    /// Those that the viewer, as an author, could open to classes.
    for_staff: Vec<&'a ExamEntry>,
}

#[derive(Template)]
#[template(path = "classes/new_assignment.html")]
struct NewPage<'a> {
    layout: Layout,
    frame: Frame,
    exam: &'a ExamEntry,
    typed: Fields,
    exposing: Vec<&'a str>,
}

impl NewPage<'_> {
    fn listed_in(&self, domain: usize) -> Vec<&Listing> {
        self.exam.listings.iter().take(MAX_LISTED).filter(|listing| listing.domain == domain).collect()
    }

    fn has_chosen(&self, listings: &[&Listing]) -> bool {
        listings.iter().any(|listing| self.typed.question.contains(&listing.question.id))
    }
}

pub async fn new(ctx: RequestContext, Path(id): Path<ClassId>, Query(params): Query<Fields>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    if params.exam.is_empty() {
        return choose_exam(&ctx, &class).await;
    }
    let exam = ctx.whole_exam(&params.exam)?;
    let typed = Fields {
        request: Uuid::new_v4().to_string(),
        selection: "same".into(),
        size: exam.listings.len().min(10).to_string(),
        zone: ctx.viewer.time_zone().name().into(),
        attempts: "1".into(),
        ..Fields::default()
    };
    new_page(&ctx, &class, exam, typed, None)
}

async fn choose_exam(ctx: &RequestContext, class: &Taught) -> HandlerResult {
    let studied = exams::list(&ctx.app.pool, class).await?;
    let studied = |exam: &ExamEntry| studied.iter().find(|studied| studied.exam_id == exam.id);
    let is_allowed = |exam: &&ExamEntry| {
        exams::check_allowed(&ctx.viewer, exam, studied(exam).is_some_and(|studied| studied.is_granted)).is_ok()
    };
    let (mut exams, mut for_staff): (Vec<_>, Vec<_>) =
        ctx.whole_exams().filter(|exam| !exam.listings.is_empty()).partition(is_allowed);
    exams.sort_by_key(|exam| studied(exam).is_none());
    for_staff.retain(|_| ctx.viewer.require(Role::Author).is_ok());
    let frame = Frame::of_class(ctx, class, "Assignments");
    render(&ChooseExamPage { layout: frame.layout(ctx), frame, exams, for_staff })
}

fn new_page(
    ctx: &RequestContext,
    class: &Taught,
    exam: &ExamEntry,
    typed: Fields,
    error: Option<FormError>,
) -> HandlerResult {
    let frame = Frame::of_class(ctx, class, "Assignments").with_error(error.as_ref());
    let exposing = services::classes::exposing_exams(ctx, &Vec::from_iter(&exam.listings));
    show(&NewPage { layout: frame.layout(ctx), frame, exam, typed, exposing }, error)
}

pub async fn create(ctx: RequestContext, Path(id): Path<ClassId>, Form(sent): Form<Fields>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let exam = ctx.whole_exam(&sent.exam)?;
    let created = async {
        let new = NewAssignment { exam, selection: sent.selection(), rules: sent.rules(&ctx)?, nonce: &sent.request };
        assignments::create(&ctx.app.pool, &class, new).await
    };
    match created.await {
        Ok(assignment) => saved(&assignments::path(assignment)),
        Err(error) => new_page(&ctx, &class, exam, sent, Some(FormError::of(error)?)),
    }
}

#[derive(Template)]
#[template(path = "classes/edit_assignment.html")]
struct EditPage<'a> {
    layout: Layout,
    frame: Frame,
    assignment: &'a TaughtAssignment,
    typed: Fields,
    exposing: Vec<&'a str>,
}

pub async fn edit(ctx: RequestContext, Path(id): Path<AssignmentId>) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    edit_page(&ctx, &assignment, Fields::of(&assignment.rules, ctx.viewer.time_zone()), None)
}

fn edit_page(
    ctx: &RequestContext,
    assignment: &TaughtAssignment,
    typed: Fields,
    error: Option<FormError>,
) -> HandlerResult {
    let frame = Frame::of_assignment(ctx, assignment, "Settings").with_error(error.as_ref());
    let listings = services::classes::exam_of(ctx, assignment).map(|exam| Vec::from_iter(&exam.listings));
    let exposing = services::classes::exposing_exams(ctx, &listings.unwrap_or_default());
    show(&EditPage { layout: frame.layout(ctx), frame, assignment, typed, exposing }, error)
}

pub async fn save(ctx: RequestContext, Path(id): Path<AssignmentId>, Form(sent): Form<Fields>) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let outcome =
        async { assignments::set_rules(&ctx.app.pool, &assignment, sent.rules(&ctx)?, &ctx.form.shown()).await };
    match outcome.await {
        Ok(()) => saved(&assignment.path()),
        Err(error) => edit_page(&ctx, &assignment, sent, Some(FormError::of(error)?)),
    }
}

pub async fn delete(ctx: RequestContext, Path(id): Path<AssignmentId>) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    if confirm::is_needed(&ctx) {
        let works = work::of_assignment(&ctx.app.pool, &assignment).await?;
        let attempts: usize = works.iter().map(|(_, work)| work.attempts.len()).sum();
        let text = format!(
            "It has {}. Its scores leave the gradebook for good. Students keep their attempts as practice sessions, and \
             can see the answers at once.",
            humanize::count(attempts, "attempt")
        );
        return Confirmation { title: "Delete this assignment?", text: &text, button: "Delete it" }.render(&ctx);
    }
    assignments::delete(&ctx.app.pool, &assignment).await?;
    saved(&class_path(assignment.class.id))
}
