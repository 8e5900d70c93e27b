//! Writing and reading the legal pages.

use askama::Template;
use serde::Deserialize;

use super::{Asked, commit};
use crate::{
    admin::legal::{self, Legal},
    markup,
    platform::blocking,
    web::{
        error::{Error, Reply, see, show},
        form::{Form, Path, Query},
        layout::Layout,
        visit::Visit,
    },
};

#[derive(Deserialize)]
pub struct Fields {
    text: String,
}

#[derive(Template)]
#[template(path = "admin/legal.html")]
struct EditPage {
    layout: Layout,
    pages: Vec<(Legal, String)>,
}

#[derive(Template)]
#[template(path = "admin/legal_page.html")]
struct LegalPage {
    layout: Layout,
    html: String,
}

pub async fn edit(visit: Visit, Query(asked): Query<Asked>) -> Reply {
    let mut pages = Vec::new();
    for &page in Legal::ALL {
        pages.push((page, legal::text(&visit.app.pool, page).await?.unwrap_or_default()));
    }
    show(&EditPage { layout: asked.layout(&visit, "Legal pages"), pages })
}

pub async fn save(visit: Visit, Path(page): Path<Legal>, Form(fields): Form<Fields>) -> Reply {
    let mut db = visit.app.pool.begin().await?;
    legal::save(&mut db, page, &fields.text).await?;
    commit(&visit, db, &format!("Changed the page “{}”", page.label()), None).await?;
    see("/admin/legal?done=saved")
}

pub async fn page(visit: Visit, Path(page): Path<Legal>) -> Reply {
    let text = legal::text(&visit.app.pool, page).await?.ok_or(Error::NotFound("page"))?;
    let html = blocking(move || markup::render(&text, markup::Context::default()).into_html()).await;
    show(&LegalPage { layout: Layout::new(&visit, page.label()), html })
}
