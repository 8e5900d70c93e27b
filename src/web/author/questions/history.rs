//! A question's earlier texts: comparing any two, and restoring one.

use askama::Template;
use serde::Deserialize;

use super::{Head, path};
use crate::{
    bank::authoring::{
        drafts,
        history::{self, Entry},
    },
    domain::editing::{diff::of_question, draft::tidy},
    web::{
        author::{
            field::{Diff, Field},
            profile,
        },
        error::{Reply, see, show},
        form::{Form, Path, Query},
        layout::Layout,
        visit::Visit,
        words,
    },
};

#[derive(Template)]
#[template(path = "author/questions/history.html")]
struct HistoryPage<'a> {
    layout: Layout,
    visit: &'a Visit,
    head: Head,
    entries: Vec<Entry>,
    comparison: Option<([Field; 2], Diff)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    from: Option<String>,
    to: Option<String>,
}

#[derive(Deserialize)]
pub struct Restoring {
    restore: String,
}

fn label(entry: &Entry) -> String {
    match entry.revision {
        Some(number) => format!("Revision {number}"),
        None => format!("Draft by {}, set aside", entry.writer.as_deref().unwrap_or_default()),
    }
}

pub async fn page(visit: Visit, Path(id): Path<i64>, Query(asked): Query<Parameters>) -> Reply {
    let mut db = visit.app.pool.acquire().await?;
    let (desk, entries) = (drafts::open(&mut db, id).await?, history::entries(&mut db, id).await?);
    let mut comparison = None;
    if let [latest, before, ..] = &entries[..] {
        let (from, to) = (asked.from.as_ref().unwrap_or(&before.name), asked.to.as_ref().unwrap_or(&latest.name));
        let texts = [history::text(&mut db, id, from).await?, history::text(&mut db, id, to).await?];
        let numbering = texts[1].0.clone();
        let [old, new] =
            texts.map(|(text, media)| of_question(&tidy(&text), &media.unwrap_or_else(|| desk.media_of(&text))));
        let choices = || {
            entries.iter().map(|entry| {
                (&entry.name, format!("{} ({})", label(entry), words::moment(entry.created_at, visit.time_zone())))
            })
        };
        comparison = Some((
            [Field::select("from", "From", from, choices()), Field::select("to", "To", to, choices())],
            Diff::new(&old, &new).numbered(&numbering),
        ));
    }
    let head = Head::new(&visit, &desk, "History");
    show(&HistoryPage { layout: head.layout(&visit), visit: &visit, head, entries, comparison })
}

pub async fn restore(visit: Visit, Path(id): Path<i64>, Form(asked): Form<Restoring>) -> Reply {
    let mut db = visit.app.pool.begin().await?;
    let (writer, desk) = (profile(&visit, &mut db).await?, drafts::lock(&mut db, id).await?);
    let (text, _) = history::text(&mut db, id, &asked.restore).await?;
    desk.restore(&mut db, &text, &writer.id).await?;
    db.commit().await?;
    see(&path(id))
}
