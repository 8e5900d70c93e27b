//! The log, and undoing what is in it.

use askama::Template;

use super::{Fields, Frame, confirm, summary};
use crate::{
    discussion::{
        moderation::{
            Field,
            log::{self, Effect, Entry},
            undo,
        },
        rules::Rules,
    },
    web::{
        error::{Error, Reply},
        form::{Form, Path, Query, local_path, with_query},
        layout::Layout,
        pager::{Pager, page_number, reach},
        visit::Visit,
        words,
    },
};

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "moderation/log.html")]
struct LogPage<'a> {
    layout: Layout,
    frame: &'a Frame<'a>,
    fields: &'a Fields,
    entries: Vec<Entry>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "moderation/entry.html")]
struct EntryPage<'a> {
    layout: Layout,
    frame: &'a Frame<'a>,
    fields: &'a Fields,
    entry: Entry,
    pager: Pager,
}

/// Such as "Comment: held → hidden".
fn change(effect: &Effect) -> String {
    let value = |value: &str| match value {
        "visible" => "shown".to_owned(),
        "forwarded" => "with the authors".to_owned(),
        "true" => "on".to_owned(),
        "false" => "off".to_owned(),
        "" => "in use".to_owned(),
        _ if effect.field == Field::Rules => {
            let Rules { policy, links, reports, words } = serde_json::from_str(value).unwrap_or_default();
            format!("hold {}, {links} links, {reports} reports, words [{}]", policy.name(), words.join(", "))
        }
        _ => value.to_owned(),
    };
    format!("{}: {} → {}", effect.field.label(), value(&effect.before), value(&effect.after))
}

pub async fn page(visit: Visit, Query(fields): Query<Fields>) -> Reply {
    let page = page_number(&fields.page);
    let ids = log::search(&visit.app.pool, &fields.q, reach(page, PAGE_SIZE)).await?;
    let address = with_query("/moderation/log", [("q", fields.q.trim())]);
    let pager = Pager::within_reach(address, page, ids.len(), PAGE_SIZE);
    let entries = log::entries(&visit.app.pool, &pager.take(ids), 0, 1).await?;
    let frame = &Frame::new(&visit, pager.link(pager.page), &fields, None).await?;
    frame.show(&LogPage { layout: frame.layout("Moderation log"), frame, fields: &fields, entries, pager })
}

async fn entry_page(visit: &Visit, id: i64, fields: &Fields, failure: Option<Error>) -> Reply {
    let frame = &Frame::new(visit, format!("/moderation/log/{id}"), fields, failure).await?;
    let page = page_number(&fields.page);
    let entry = log::entries(&visit.app.pool, &[id], ((page - 1) * PAGE_SIZE) as i64, PAGE_SIZE as i64).await?.pop();
    let entry = entry.ok_or(Error::NotFound("log entry"))?;
    let pager = Pager::new(&frame.here, page, entry.effects, PAGE_SIZE);
    frame.show(&EntryPage { layout: frame.layout(&format!("Log entry {id}")), frame, fields, entry, pager })
}

pub async fn entry(visit: Visit, Path(id): Path<i64>, Query(asked): Query<Fields>) -> Reply {
    entry_page(&visit, id, &asked, None).await
}

pub async fn undo(visit: Visit, Path(id): Path<i64>, Form(fields): Form<Fields>) -> Reply {
    match undo::undo(&visit.app.pool, visit.account()?, id, &fields.reason).await {
        Ok(undone) => confirm(local_path(&fields.back).unwrap_or("/moderation/log"), undone),
        Err(error) => entry_page(&visit, id, &fields, Some(error.into())).await,
    }
}
