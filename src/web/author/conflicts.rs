//! Conflicts between an import and edits made on the site, which an author resolves.

use askama::Template;

use super::{breadcrumbs, field::Diff, source_label};
use crate::{
    bank::authoring::{conflicts, conflicts::EditConflict, drafts},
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
    })
}

pub async fn resolve(ctx: RequestContext, Path(id): Path<ConflictId>, typed: EditorForm) -> HandlerResult {
    let keep = if typed.get("keep") == Some("file") { conflicts::Keep::File } else { conflicts::Keep::Site };
    conflicts::resolve(&ctx.app.pool, &ctx.viewer, id, &typed.text("stamp"), keep).await?;
    redirect("/author/conflicts")
}
