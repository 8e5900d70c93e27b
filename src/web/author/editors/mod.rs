//! The editors for everything except questions. Each is one form, which takes effect when it is saved.

mod concept;
mod exam;
mod library;
mod profile;

use askama::Template;

use super::{
    AUTHORS, breadcrumbs,
    field::{Diff, Field},
    sentence,
};
use crate::{
    bank::{authoring::content, catalog::Source},
    domain::{
        editing::{ContentVersion, diff::of_version, draft::unknown_images},
        ids::SourceId,
        image::Media,
        markdown::mentions,
    },
    error::Resource,
    markup::escape,
    web::{
        context::RequestContext,
        error::Error,
        form::EditorForm,
        layout::{Layout, Link},
        response::{ErrorStatus, HandlerResult},
        routes::{Route, get, post},
    },
};

pub fn routes() -> Vec<Route> {
    vec![
        get("/author/new-exam", AUTHORS, exam::new),
        post("/author/new-exam", AUTHORS, exam::create),
        get("/author/exams/{code}", AUTHORS, exam::page),
        post("/author/exams/{code}", AUTHORS, exam::save),
        post("/author/exams/{code}/delete", AUTHORS, exam::delete),
        get("/author/exams/{code}/edit", AUTHORS, exam::page),
        post("/author/exams/{code}/edit", AUTHORS, exam::save),
        get("/author/exams/{code}/concepts", AUTHORS, concept::new),
        post("/author/exams/{code}/concepts", AUTHORS, concept::create),
        get("/author/concepts/{id}", AUTHORS, concept::page),
        post("/author/concepts/{id}", AUTHORS, concept::save),
        post("/author/concepts/{id}/delete", AUTHORS, concept::delete),
        get("/author/sources/{id}", AUTHORS, library::page),
        post("/author/sources/{id}/images", AUTHORS, library::upload),
        post("/author/sources/{id}/images/delete", AUTHORS, library::delete_image),
        post("/author/sources/{id}/table/delete", AUTHORS, library::delete_table),
        get("/author/sources/{id}/table", AUTHORS, library::table),
        post("/author/sources/{id}/table", AUTHORS, library::save_table),
        get("/author/profile", AUTHORS, profile::page),
        post("/author/profile", AUTHORS, profile::save),
        post("/author/profile/photo", AUTHORS, profile::upload_photo),
        post("/author/profile/photo/remove", AUTHORS, profile::remove_photo),
    ]
}

#[derive(Template)]
#[template(path = "author/editors/form.html")]
struct FormPage {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    /// HTML to show above the form.
    lead: String,
    fields: Vec<Field>,
    /// Identifies the version that the form was loaded with, so that a concurrent edit can be detected.
    stamp: String,
    /// The hidden field that does the same for a profile, which has no stamp.
    shown: String,
    error: Option<&'static str>,
    /// What saving would change, if someone else has saved since the form was loaded.
    clash: Option<Diff>,
    /// The URL that deletes the item being edited.
    removal: Option<String>,
    /// What else is deleted with it.
    removal_note: &'static str,
}

impl FormPage {
    fn new(ctx: &RequestContext, title: &str, stored: Option<&ContentVersion>, fields: Vec<Field>) -> Self {
        let layout = Layout::new(ctx, title).notice(ctx.here.ends_with("?saved=on").then_some("It is saved."));
        Self {
            layout,
            breadcrumbs: breadcrumbs(None),
            lead: String::new(),
            fields,
            stamp: content::stamp(stored),
            shown: String::new(),
            error: None,
            clash: None,
            removal: None,
            removal_note: "",
        }
    }

    /// Fills the form with what was typed, in place of what is stored.
    fn with_typed(mut self, typed: &EditorForm) -> Self {
        self.layout.notice = None;
        for field in &mut self.fields {
            field.values = typed.all(&field.name);
        }
        self
    }

    fn render_errors(self, reader: &FormReader<'_>) -> HandlerResult {
        let mut page = self.with_typed(reader.typed);
        for field in &mut page.fields {
            let field_errors = reader.errors.iter().filter(|(name, _)| *name == field.name);
            field.notes =
                field_errors.map(|(_, error)| format!("<p class=\"fault\">{}</p>", escape(&sentence(error)))).collect();
        }
        let error = Some("Nothing was saved. Fix what is marked below.");
        ErrorStatus::Invalid.render(&Self { error, stamp: reader.typed.text("stamp"), ..page })
    }

    /// Shows the conflict with someone else's edit. The form gets the stamp of `stored`, so resubmitting it saves it.
    fn render_stale(self, typed: &EditorForm, stored: &ContentVersion, new: &ContentVersion) -> HandlerResult {
        let error = Some(
            "Someone else saved this while you were editing. Your text is below. \
             Saving again would change theirs like this:",
        );
        let clash = Some(Diff::new(&of_version(stored), &of_version(new)));
        ErrorStatus::Conflict.render(&Self {
            error,
            clash,
            stamp: content::stamp(Some(stored)),
            ..self.with_typed(typed)
        })
    }
}

/// Parses a form's fields and collects their errors.
struct FormReader<'a> {
    typed: &'a EditorForm,
    errors: Vec<(String, String)>,
}

impl<'a> FormReader<'a> {
    fn new(typed: &'a EditorForm) -> Self {
        Self { typed, errors: Vec::new() }
    }

    fn parsed<T: Default>(&mut self, name: &'static str, parse: impl FnOnce(&str) -> Result<T, String>) -> T {
        parse(&self.typed.text(name)).map_err(|error| self.errors.push((name.into(), error))).unwrap_or_default()
    }

    fn optional<T: Default>(&mut self, name: &'static str, parse: impl FnOnce(&str) -> Result<T, String>) -> T {
        self.parsed(name, |text| if text.is_empty() { Ok(T::default()) } else { parse(text) })
    }

    /// Reads a Markdown field that is not part of a question. It may use images from `library`, but not mention
    /// options.
    fn prose(&mut self, name: &'static str, library: &Media) -> String {
        let text = self.typed.text(name);
        self.errors.extend(
            mentions(&text)
                .iter()
                .map(|id| (name.into(), format!("only a question can mention an option, as [[{id}]] does"))),
        );
        self.errors.extend(
            unknown_images(&text, library)
                .iter()
                .map(|image| (name.into(), format!("the image {image} is not available here"))),
        );
        text
    }
}

/// Returns the ids and titles of a source's reference tables.
pub(super) fn tables_of(source: &Source) -> Vec<(String, String)> {
    let mut tables: Vec<_> = source.tables.iter().map(|(id, table)| (id.clone(), table.title.clone())).collect();
    tables.sort();
    tables
}

pub(super) fn source_of(ctx: &RequestContext, id: SourceId) -> Result<&Source, Error> {
    let found = ctx.catalog.sources.iter().find(|source| source.id == id);
    found.map(|source| &**source).ok_or(Resource::Bank.into())
}
