//! An assignment's own page. A student starts it here, and an instructor watches it.

use askama::Template;
use chrono_tz::Tz;

use crate::{
    bank::catalog::ExamEntry,
    classes::{
        assignments,
        assignments::{Assignment, Opened, TaughtAssignment},
        exams, follow_up,
        gradebook::Tally,
        members::Member,
        work,
    },
    domain::{
        assignment::{NoAttempt, ShowAnswers, Work},
        ids::AssignmentId,
    },
    services,
    web::{
        classes::frame::{Frame, Paging, class_path, saved, show},
        context::RequestContext,
        form::{Path, Query},
        forms::{confirm, confirm::Confirmation},
        humanize,
        layout::{Layout, Link},
        pager::Pager,
        response::{FormError, HandlerResult, redirect},
    },
};

const PAGE_SIZE: usize = 100;

#[derive(Template)]
#[template(path = "classes/student_assignment.html")]
struct StudentPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    assignment: &'a Assignment,
    /// How many questions a new attempt would have, if that is the same for everyone.
    size: Option<usize>,
    work: Work,
    can_start: Result<(), NoAttempt>,
    /// Whether the student may still open their attempts.
    has_exam: bool,
    zone: Tz,
    error: Option<String>,
}

#[derive(Template)]
#[template(path = "classes/assignment.html")]
struct InstructorPage<'a> {
    layout: Layout,
    frame: Frame,
    assignment: &'a TaughtAssignment,
    exam: Option<&'a ExamEntry>,
    /// Whether being in the class is enough to see the exam.
    is_open_to_class: bool,
    /// How many of its questions a new attempt would leave out.
    out_of_use: usize,
    tally: Tally,
    rows: Vec<(Member, Work)>,
    pager: Pager,
}

pub async fn page(ctx: RequestContext, Path(id): Path<AssignmentId>, Query(paging): Query<Paging>) -> HandlerResult {
    match assignments::open(&ctx.app.pool, &ctx.viewer, id).await? {
        Opened::Instructor(assignment) => instructor_page(&ctx, &assignment, &paging, None).await,
        Opened::Student(assignment) => student_page(&ctx, &assignment, None).await,
    }
}

async fn student_page(ctx: &RequestContext, assignment: &Assignment, error: Option<FormError>) -> HandlerResult {
    let work = work::own(&ctx.app.pool, &ctx.viewer, assignment).await?;
    let exam = services::classes::exam_of(ctx, assignment).ok();
    let size = assignment.size().map(|size| size.saturating_sub(exam.map_or(0, |exam| assignment.out_of_use(exam))));
    let has_questions = exam.is_some() && size != Some(0);
    let page = StudentPage {
        layout: Layout::new(ctx, &assignment.rules.title),
        breadcrumbs: vec![
            Link::new("Classes", "/classes"),
            Link::new(&assignment.class_name, class_path(assignment.class)),
        ],
        assignment,
        size,
        can_start: if has_questions { work.check_can_start() } else { Err(NoAttempt::Unavailable) },
        work,
        has_exam: exam.is_some(),
        zone: ctx.viewer.time_zone(),
        error: error.as_ref().map(|error| error.message.clone()),
    };
    show(&page, error)
}

async fn instructor_page(
    ctx: &RequestContext,
    assignment: &TaughtAssignment,
    paging: &Paging,
    error: Option<FormError>,
) -> HandlerResult {
    let rows = work::of_assignment(&ctx.app.pool, assignment).await?;
    let frame = Frame::of_assignment(ctx, assignment, "Students").with_error(error.as_ref());
    let pager = Pager::new(&frame.path, paging.number(), rows.len(), PAGE_SIZE);
    let exam = services::classes::exam_of(ctx, assignment).ok();
    let class_exams = exams::list(&ctx.app.pool, &assignment.class).await?;
    let page = InstructorPage {
        layout: frame.layout(ctx),
        frame,
        assignment,
        exam,
        is_open_to_class: exam
            .is_some_and(|exam| class_exams.iter().any(|row| row.exam_id == exam.id && row.is_open(exam))),
        out_of_use: exam.map_or(0, |exam| assignment.out_of_use(exam)),
        tally: Tally::of(rows.iter().filter(|(student, _)| !student.is_removed).map(|(_, work)| work)),
        rows: pager.take(rows),
        pager,
    };
    show(&page, error)
}

pub async fn start(ctx: RequestContext, Path(id): Path<AssignmentId>) -> HandlerResult {
    let assignment = match assignments::open(&ctx.app.pool, &ctx.viewer, id).await? {
        Opened::Instructor(assignment) => return redirect(&format!("{}/preview", assignment.path())),
        Opened::Student(assignment) => assignment,
    };
    match services::classes::start_attempt(&ctx, &assignment).await {
        Ok(attempt) => redirect(&crate::web::sittings::path(attempt)),
        Err(error) => student_page(&ctx, &assignment, Some(FormError::of(error)?)).await,
    }
}

pub async fn release(ctx: RequestContext, Path(id): Path<AssignmentId>) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    if confirm::is_needed(&ctx) {
        let rows = work::of_assignment(&ctx.app.pool, &assignment).await?;
        let tally = Tally::of(rows.iter().filter(|(student, _)| !student.is_removed).map(|(_, work)| work));
        let text = format!(
            "{} of {} students have finished. They get their scores and the answers now, and no more attempts. \
             The others get them on finishing. This cannot be undone.",
            tally.finished, tally.students
        );
        return Confirmation { title: "Release the answers?", text: &text, button: "Release them" }.render(&ctx);
    }
    assignments::release(&ctx.app.pool, &assignment).await?;
    saved(&assignment.path())
}

pub async fn assign_follow_up(ctx: RequestContext, Path(id): Path<AssignmentId>) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    match follow_up::assign(&ctx.app.pool, &assignment, services::classes::exam_of(&ctx, &assignment)?).await {
        Ok(follow_up) => saved(&assignments::path(follow_up)),
        Err(error) => instructor_page(&ctx, &assignment, &Paging::default(), Some(FormError::of(error)?)).await,
    }
}
