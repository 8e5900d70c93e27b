//! What an instructor's pages share: the heading, the tabs, and how a form's outcome is shown.

use std::borrow::Borrow;

use askama::Template;
use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use serde::Deserialize;

use crate::{
    classes::{Taught, assignments::TaughtAssignment},
    domain::{
        assignment::{Setting, Status},
        ids::ClassId,
    },
    error::Invalid,
    web::{
        context::RequestContext,
        humanize,
        layout::{Layout, Link},
        pager::page_number,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "classes/frame.html")]
pub struct Frame {
    breadcrumbs: Vec<Link>,
    heading: String,
    is_archived: bool,
    /// The page to go back to, while a learning platform waits for an assignment to be chosen.
    chooser: Option<String>,
    tabs: Vec<Link>,
    tab: &'static str,
    /// The path of the class or the assignment.
    pub path: String,
    pub zone: Tz,
    error: Option<String>,
    /// The field that the error is about.
    invalid: Option<Setting>,
}

pub fn class_path(id: ClassId) -> String {
    format!("/classes/{id}")
}

impl Frame {
    pub fn of_class(ctx: &RequestContext, class: &Taught, tab: &'static str) -> Self {
        let tabs =
            [("Assignments", ""), ("Gradebook", "/gradebook"), ("Students", "/students"), ("Settings", "/settings")];
        let tabs = tabs.into_iter().chain(class.has_platform.then_some(("Course", "/course")));
        let path = class_path(class.id);
        let is_choosing = ctx.viewer.launch().is_some_and(|launch| launch.deep_link.is_some()) && tab != "Course";
        Self {
            chooser: is_choosing.then(|| format!("{path}/course")),
            breadcrumbs: vec![Link::new("Classes", "/classes")],
            heading: class.name.clone(),
            is_archived: class.is_archived,
            tabs: tabs.map(|(label, end)| Link::new(label, format!("{path}{end}"))).collect(),
            tab,
            path,
            zone: ctx.viewer.time_zone(),
            error: None,
            invalid: None,
        }
    }

    pub fn of_assignment(ctx: &RequestContext, assignment: &TaughtAssignment, tab: &'static str) -> Self {
        let tabs =
            [("Students", ""), ("Most missed", "/questions"), ("Preview", "/preview"), ("Settings", "/settings")];
        let mut frame = Self::of_class(ctx, &assignment.class, tab);
        frame.breadcrumbs.push(Link::new(&assignment.class_name, frame.path));
        let path = assignment.path();
        let tabs = tabs.iter().map(|(label, end)| Link::new(*label, format!("{path}{end}"))).collect();
        Self { heading: assignment.rules.title.clone(), tabs, path, ..frame }
    }

    pub fn with_error(self, error: Option<&FormError>) -> Self {
        let Some(error) = error else { return self };
        let invalid = error.problems().iter().find_map(|problem| match problem {
            Invalid::Class(problem) => problem.setting(),
            _ => None,
        });
        Self { error: Some(error.message.clone()), invalid, ..self }
    }

    /// Returns the error to repeat below a field, or an empty text. It also stays at the top of the page, because a
    /// form hides the fields that its other choices make meaningless.
    pub fn error_in(&self, setting: Setting) -> &str {
        if self.invalid == Some(setting) { self.error.as_deref().unwrap_or_default() } else { "" }
    }

    pub fn layout(&self, ctx: &RequestContext) -> Layout {
        let is_saved = ctx.here.ends_with(SAVED) && self.error.is_none();
        Layout::new(ctx, format!("{} · {}", self.tab, self.heading)).notice(is_saved.then_some("It is saved."))
    }

    /// Returns a time in the viewer's zone, or a dash.
    pub fn time(&self, at: impl Borrow<Option<DateTime<Utc>>>) -> String {
        at.borrow().map_or("–".into(), |at| humanize::moment(at, self.zone))
    }
}

const SAVED: &str = "?saved=on";

pub fn saved(path: &str) -> HandlerResult {
    redirect(&format!("{path}{SAVED}"))
}

/// Renders a page, with the status of its form's error if it has one.
pub fn show(page: &impl Template, error: Option<FormError>) -> HandlerResult {
    error.map_or_else(|| render(page), |error| error.status.render(page))
}

/// Returns the CSS class that colors a status.
pub fn tone(status: impl Borrow<Status>) -> &'static str {
    match status.borrow() {
        Status::Scheduled | Status::NotStarted | Status::JoinedLater => "",
        Status::InProgress => "beta",
        Status::Finished => "good",
        Status::Late => "warn",
        Status::Missing => "bad",
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Paging {
    page: String,
}

impl Paging {
    pub fn number(&self) -> usize {
        page_number(&self.page)
    }
}
