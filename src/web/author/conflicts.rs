//! Conflicts between an import and edits made on the site, which an author resolves.

use askama::Template;

use super::{
    breadcrumbs,
    field::Diff,
    key_changes::{self, KeyChangeView},
    source_label,
};
use crate::{
    bank::{
        authoring::{conflicts, conflicts::EditConflict, drafts},
        import::parse_declared,
    },
    domain::{
        editing::{ContentVersion, diff::of_version},
        ids::ConflictId,
    },
    web::{
        context::RequestContext,
        form::{EditorForm, Path},
        layout::{Layout, Link},
        response::{HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "author/conflicts.html")]
struct ConflictsPage {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    conflicts: Vec<(EditConflict, Option<Diff>)>,
    key_changes: Vec<KeyChangeView>,
}

impl ConflictsPage {
    fn key_change(&self, conflict: &EditConflict) -> Option<&KeyChangeView> {
        self.key_changes.iter().find(|view| Some(view.change.question) == conflict.question)
    }
}

fn title(conflict: &EditConflict) -> String {
    let title = match &*conflict.ours {
        ContentVersion::Question { content, .. } => return drafts::label(content),
        ContentVersion::Exam(exam) => &exam.title,
        ContentVersion::Concept(concept) => &concept.title,
        ContentVersion::Table { title, .. } => title,
    };
    if title.is_empty() { conflict.file_id.clone() } else { title.clone() }
}

pub async fn page(ctx: RequestContext) -> HandlerResult {
    let open = conflicts::open(&mut *ctx.app.pool.acquire().await?, None).await?;
    let changes: Vec<_> = open.iter().filter_map(EditConflict::key_change).collect();
    let key_changes = key_changes::load(&ctx.app.pool, &changes, true).await?;
    let compared = |conflict: EditConflict| {
        let diff = conflict.theirs.as_ref().map(|theirs| Diff::new(&of_version(&conflict.ours), &of_version(theirs)));
        let diff = match &*conflict.ours {
            ContentVersion::Question { content, .. } => diff.map(|diff| diff.lettered(content)),
            _ => diff,
        };
        (conflict, diff)
    };
    let conflicts = crate::platform::blocking(move || open.into_iter().map(compared).collect()).await;
    render(&ConflictsPage {
        layout: Layout::new(&ctx, "Conflicts with imports"),
        breadcrumbs: breadcrumbs(None),
        conflicts,
        key_changes,
    })
}

pub async fn resolve(ctx: RequestContext, Path(id): Path<ConflictId>, typed: EditorForm) -> HandlerResult {
    let declared = parse_declared(&typed.text("change")).map(|(_, change)| change);
    let keep = if typed.get("keep") == Some("file") { conflicts::Keep::File(declared) } else { conflicts::Keep::Site };
    conflicts::resolve(&ctx.app.pool, &ctx.viewer, id, &typed.text("stamp"), keep).await?;
    redirect("/author/conflicts")
}
