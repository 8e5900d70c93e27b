//! A class's own page: its assignments and its exams.

use askama::Template;
use chrono_tz::Tz;
use serde::Deserialize;

use crate::{
    bank::catalog::ExamEntry,
    classes,
    classes::{
        Class, Membership, Taught,
        assignments::Assignment,
        exams,
        exams::ClassExam,
        gradebook::{Gradebook, Tally},
    },
    domain::ids::{ClassId, ExamId},
    error::Resource,
    web::{
        classes::{
            agenda::Agenda,
            frame::{Frame, class_path, saved, show},
        },
        context::RequestContext,
        form::{Form, Path},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, render},
    },
};

#[derive(Template)]
#[template(path = "classes/class.html")]
struct InstructorPage<'a> {
    layout: Layout,
    frame: Frame,
    class: &'a Taught,
    assignments: Vec<(&'a Assignment, Tally)>,
    students: usize,
    at_risk: usize,
    exams: Vec<ExamRow<'a>>,
    addable: Vec<&'a ExamEntry>,
}

struct ExamRow<'a> {
    id: ExamId,
    /// It is `None` once the class's students may no longer see the exam.
    exam: Option<&'a ExamEntry>,
}

#[derive(Template)]
#[template(path = "classes/student_class.html")]
struct StudentPage<'a> {
    layout: Layout,
    class: &'a Class,
    agenda: Agenda,
    exams: Vec<&'a ExamEntry>,
    zone: Tz,
}

impl StudentPage<'_> {
    fn codes(&self) -> Vec<&str> {
        self.exams.iter().map(|exam| exam.code()).collect()
    }
}

pub async fn page(ctx: RequestContext, Path(id): Path<ClassId>) -> HandlerResult {
    let class = match classes::open(&ctx.app.pool, &ctx.viewer, id).await? {
        Membership::Instructor(class) => return instructor_page(&ctx, &class, None).await,
        Membership::Student(class) => class,
    };
    let studied = exams::list(&ctx.app.pool, &class).await?;
    render(&StudentPage {
        layout: Layout::new(&ctx, &class.name),
        agenda: Agenda::of_class(&ctx, &class).await?,
        exams: ctx.whole_exams().filter(|exam| studied.iter().any(|studied| studied.exam_id == exam.id)).collect(),
        class: &class,
        zone: ctx.viewer.time_zone(),
    })
}

async fn instructor_page(ctx: &RequestContext, class: &Taught, error: Option<FormError>) -> HandlerResult {
    let gradebook = Gradebook::load(&ctx.app.pool, &ctx.catalog, class, None).await?;
    let studied = exams::list(&ctx.app.pool, class).await?;
    let row = |studied: &ClassExam| ExamRow {
        id: studied.exam_id,
        exam: ctx.whole_exams().find(|exam| exam.id == studied.exam_id && studied.is_open(exam)),
    };
    let is_addable = |exam: &&ExamEntry| {
        !gradebook.exams.contains(&exam.id) && exams::check_allowed(&ctx.viewer, exam, false).is_ok()
    };
    let frame = Frame::of_class(ctx, class, "Assignments").with_error(error.as_ref());
    let page = InstructorPage {
        layout: frame.layout(ctx),
        frame,
        class,
        assignments: gradebook
            .assignments
            .iter()
            .enumerate()
            .map(|(index, one)| (one, Tally::of(gradebook.column(index))))
            .collect(),
        students: gradebook.rows.iter().filter(|row| !row.student.is_removed).count(),
        at_risk: gradebook.at_risk().len(),
        exams: studied.iter().map(row).collect(),
        addable: ctx.whole_exams().filter(is_addable).collect(),
    };
    show(&page, error)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ExamFields {
    /// The code of an exam to add.
    exam: String,
    remove: Option<ExamId>,
}

pub async fn change_exams(
    ctx: RequestContext,
    Path(id): Path<ClassId>,
    Form(fields): Form<ExamFields>,
) -> HandlerResult {
    let pool = &ctx.app.pool;
    let class = classes::taught(pool, &ctx.viewer, id).await?;
    let changed = match fields.remove {
        Some(exam) => exams::remove(pool, &class, ctx.catalog.exam_by_id(exam).ok_or(Resource::Exam)?).await,
        None => exams::add(pool, &class, ctx.exam(&fields.exam)?).await,
    };
    match changed {
        Ok(()) => saved(&class_path(id)),
        Err(error) => instructor_page(&ctx, &class, Some(FormError::of(error)?)).await,
    }
}
