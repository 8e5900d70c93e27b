//! The gradebook as a spreadsheet.

use crate::{
    bank::catalog::ExamEntry,
    classes,
    classes::{
        gradebook::{Gradebook, GradebookRow},
        readiness::Readiness,
    },
    domain::{
        assignment::{Mark, Work},
        ids::ClassId,
    },
    formats::table::{self, Cell},
    platform::blocking,
    web::{
        context::RequestContext,
        error::Error,
        form::Path,
        response::{HandlerResult, attachment},
    },
};

pub async fn csv(ctx: RequestContext, Path(id): Path<ClassId>) -> HandlerResult {
    Ok(attachment("gradebook.csv", "text/csv; charset=utf-8", table::csv(&rows(&ctx, id).await?)))
}

pub async fn xlsx(ctx: RequestContext, Path(id): Path<ClassId>) -> HandlerResult {
    let rows = rows(&ctx, id).await?;
    let bytes = blocking(move || table::xlsx(&rows)).await.map_err(|cause| Error::Internal(cause.to_string()))?;
    Ok(attachment("gradebook.xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", bytes))
}

async fn rows(ctx: &RequestContext, id: ClassId) -> Result<Vec<Vec<Cell>>, Error> {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let gradebook = Gradebook::load(&ctx.app.pool, &ctx.catalog, &class, None).await?;
    let exams: Vec<&ExamEntry> = gradebook.exams.iter().filter_map(|&exam| ctx.admitted_exam(exam)).collect();
    let zone = ctx.viewer.time_zone();

    let mut header: Vec<String> = ["Name", "Username", "Membership", "Average (%)"].map(String::from).into();
    for assignment in &gradebook.assignments {
        header.extend(["%", "right", "questions", "status"].map(|part| format!("{} ({part})", assignment.rules.title)));
    }
    header.extend(exams.iter().map(|exam| format!("Readiness for {} (%)", exam.code())));
    header.extend([format!("Last active ({zone})"), "At risk".into()]);

    let row = |row: &GradebookRow| {
        let student = &row.student;
        let membership = if student.is_removed { "Removed" } else { "Student" };
        let mut cells: Vec<Cell> =
            [&*student.real_name, &student.username, membership].map(|text| Cell::Text(text.into())).into();
        cells.push(Cell::Number(row.standing.average()));
        cells.extend(row.works.iter().flat_map(|work| work_cells(work.as_ref())));
        cells.extend(exams.iter().map(|exam| Cell::Number(row.readiness_for(&exam.id).and_then(Readiness::percent))));
        let last_active =
            row.standing.last_active_at.map(|at| at.with_timezone(&zone).format("%Y-%m-%d %H:%M").to_string());
        let risks: Vec<String> = row.risks.iter().map(ToString::to_string).collect();
        cells.extend([last_active.unwrap_or_default(), risks.join("; ")].map(Cell::Text));
        cells
    };
    Ok(std::iter::once(header.into_iter().map(Cell::Text).collect()).chain(gradebook.rows.iter().map(row)).collect())
}

fn work_cells(work: Option<&Work>) -> [Cell; 4] {
    let mark = work.and_then(Work::mark);
    let status = work.map_or("", |work| if work.overridden.is_some() { "Overridden" } else { work.status().label() });
    [
        Cell::Number(mark.and_then(Mark::percent)),
        Cell::Number(mark.map(|mark| mark.right)),
        Cell::Number(mark.map(|mark| mark.questions)),
        Cell::Text(status.into()),
    ]
}
