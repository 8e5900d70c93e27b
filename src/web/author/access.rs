//! Who may see an exam.

use askama::Template;
use serde::Deserialize;

use crate::{
    bank::catalog::ExamEntry,
    classes,
    classes::{
        ClassSummary, Whose, exams,
        exams::{ClassExam, ExamAccess},
    },
    domain::{access::Visibility, ids::ClassId},
    web::{
        context::RequestContext,
        form::{Form, Path},
        humanize,
        layout::{Layout, Link},
        response::{HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "author/access.html")]
struct AccessPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    exam: &'a ExamEntry,
    access: ExamAccess,
    classes: Vec<ClassSummary>,
    studying: Vec<ClassId>,
    /// The codes of the other exams that show some of its questions to more people.
    sharing: Vec<&'a str>,
}

impl AccessPage<'_> {
    fn shut_out(&self) -> Vec<&str> {
        let is_open = |class: &ClassSummary| {
            ClassExam { exam_id: self.exam.id, is_granted: self.access.classes.contains(&class.id) }.is_open(self.exam)
        };
        let classes = self
            .classes
            .iter()
            .filter(|class| !class.is_archived && self.studying.contains(&class.id) && !is_open(class));
        classes.map(|class| class.name.as_str()).collect()
    }
}

/// Says plainly who is let in.
pub fn audience(visibility: &Visibility) -> &'static str {
    match visibility {
        Visibility::Public => "Whoever can read this site, search engines included, with the answers",
        Visibility::Members => "Whoever is signed in",
        Visibility::Classes => "Staff, and the members of the classes that an author gives it to",
        Visibility::Staff => "Authors, moderators and administrators",
    }
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let access = exams::access(&ctx.app.pool, exam).await?;
    let mut classes = classes::list(&ctx.app.pool, &ctx.viewer, Whose::Everyones).await?;
    classes.retain(|class| !class.is_archived || access.classes.contains(&class.id));
    let shares = |other: &&ExamEntry| {
        other.visibility < exam.visibility
            && exam.listings.iter().any(|listing| other.listing(listing.question.id).is_some())
    };
    render(&AccessPage {
        layout: Layout::new(&ctx, format!("Who can see {}", exam.code()))
            .notice(ctx.here.ends_with("?saved=on").then_some("It is saved.")),
        breadcrumbs: super::breadcrumbs(None),
        exam,
        access,
        classes,
        studying: exams::studying(&ctx.app.pool, exam).await?,
        sharing: ctx.exams().filter(shares).map(ExamEntry::code).collect(),
    })
}

#[derive(Deserialize)]
pub struct Fields {
    visibility: Visibility,
    #[serde(default)]
    sample: Option<usize>,
    #[serde(default)]
    class: Vec<ClassId>,
}

pub async fn save(ctx: RequestContext, Path(code): Path<String>, Form(sent): Form<Fields>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let typed = ExamAccess { visibility: sent.visibility, sample: sent.sample.unwrap_or(0), classes: sent.class };
    exams::set_access(&ctx.app.pool, &ctx.viewer, exam, typed, &ctx.form.shown()).await?;
    redirect(&format!("{}/access?saved=on", super::exam_path(exam)))
}
