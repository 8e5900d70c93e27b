//! A bank's reference tables and images.

use askama::Template;
use serde::Deserialize;

use super::{Checked, Field, Sheet, source_of, tables_of};
use crate::{
    bank::{
        authoring::{self, parts, removal},
        catalog::Source,
        import,
    },
    domain::{
        editing::{Part, Version, slug},
        image::{ImageType, MAX_IMAGE_BYTES},
        settings::parse_text,
    },
    markup::Media,
    web::{
        author::{library_label, trail},
        error::{Error, Refused, Reply, see, show},
        form::{FileForm, Path, Query, Typed, arriving, with_query},
        layout::{Crumb, Layout},
        visit::Visit,
    },
};

#[derive(Template)]
#[template(path = "author/parts/library.html")]
struct LibraryPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    source: &'a Source,
    images: Media,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    /// Empty for a new table.
    id: String,
}

async fn library(visit: &Visit, id: i64) -> Result<LibraryPage<'_>, Error> {
    let images = parts::images(&mut *visit.app.pool.acquire().await?, id).await?;
    Ok(LibraryPage {
        layout: Layout::new(visit, "Tables and images"),
        trail: trail(None),
        source: source_of(visit, id)?,
        images,
        refusal: None,
    })
}

pub async fn page(visit: Visit, Path(id): Path<i64>) -> Reply {
    show(&library(&visit, id).await?)
}

pub async fn upload(visit: Visit, Path(id): Path<i64>, FileForm(mut form): FileForm) -> Reply {
    let page = library(&visit, id).await?;
    let (mut sent_as, mut bytes) = (String::new(), Vec::new());
    if let Some(mut field) = arriving(form.next_field()).await? {
        sent_as = field.file_name().unwrap_or_default().into();
        while let Some(piece) = arriving(field.chunk()).await? {
            if bytes.len() <= MAX_IMAGE_BYTES {
                bytes.extend_from_slice(&piece);
            }
        }
    }
    let Some(kind) = ImageType::of(&bytes).filter(|_| bytes.len() <= MAX_IMAGE_BYTES) else {
        return Refused::Invalid.show(&LibraryPage {
            refusal: Some("Choose a PNG, JPEG, GIF, WebP or SVG image of up to 5 MiB.".into()),
            ..page
        });
    };
    let stem = sent_as.rsplit_once('.').map_or(&*sent_as, |(stem, _)| stem);
    let made = format!("{}.{}", slug(stem, "image"), kind.label().to_lowercase());
    let name = if page.images.contains_key(&sent_as) { sent_as } else { made };
    parts::add_image(&mut *visit.app.pool.acquire().await?, id, name, bytes).await?;
    see(&format!("/author/sources/{id}"))
}

fn sheet(visit: &Visit, source: &Source, held: Option<&Version>) -> Sheet {
    let (title, body) =
        if let Some(Version::Table { title, body, .. }) = held { (&**title, &**body) } else { ("", "") };
    let fields = vec![
        Field::line("title", "Title", title),
        Field::area("body", "Table", body, 10).hint("Markdown: a row is | one | two |, and | --- | --- | goes under the headings. Learners see it after they answer."),
    ];
    let trail = trail(Some(Crumb::new("Tables and images", format!("/author/sources/{}", source.id))));
    Sheet { trail, ..Sheet::new(visit, if held.is_some() { title } else { "New reference table" }, held, fields) }
}

pub async fn table(visit: Visit, Path(id): Path<i64>, Query(asked): Query<Parameters>) -> Reply {
    let source = source_of(&visit, id)?;
    let held = parts::version(&mut *visit.app.pool.acquire().await?, id, Part::Table, &asked.id).await?;
    let lead =
        source.tables.get(&asked.id).map(|table| format!("<div class=\"card prose measure\">{}</div>", table.html()));
    let removal =
        held.as_ref().map(|_| with_query(&format!("/author/sources/{id}/table/delete"), [("id", &*asked.id)]));
    show(&Sheet { lead: lead.unwrap_or_default(), removal, ..sheet(&visit, source, held.as_ref()) })
}

pub async fn save_table(visit: Visit, Path(id): Path<i64>, Query(asked): Query<Parameters>, typed: Typed) -> Reply {
    let (source, mut checked) = (source_of(&visit, id)?, Checked::new(&typed));
    let mut db = visit.app.pool.begin().await?;
    import::take_turn(&mut db).await?;
    let (held, images) =
        (parts::version(&mut db, id, Part::Table, &asked.id).await?, parts::images(&mut db, id).await?);
    let table = parts::table(checked.parsed("title", parse_text), checked.prose("body", &images), &images);
    if let Some(refused) = sheet(&visit, source, held.as_ref()).objection(checked, held.as_ref(), Some(&table)) {
        return refused;
    }
    let name = match held {
        Some(_) => asked.id,
        None => parts::free_id(&mut db, id, Part::Table, &slug(&typed.text("title"), "table")).await?,
    };
    parts::save(&mut db, id, &name, &table).await?;
    db.commit().await?;
    see(&format!("/author/sources/{id}"))
}

pub async fn delete_table(visit: Visit, Path(id): Path<i64>, Query(asked): Query<Parameters>) -> Reply {
    let mut db = visit.app.pool.begin().await?;
    let outcome = removal::table(&mut db, id, &asked.id).await;
    deleted(&visit, id, db, outcome).await
}

pub async fn delete_image(visit: Visit, Path(id): Path<i64>, typed: Typed) -> Reply {
    let mut db = visit.app.pool.begin().await?;
    let outcome = removal::image(&mut db, id, &typed.text("name")).await;
    deleted(&visit, id, db, outcome).await
}

async fn deleted(visit: &Visit, id: i64, db: sqlx::PgTransaction<'_>, outcome: authoring::Result<()>) -> Reply {
    if let Err(error) = outcome {
        db.rollback().await?;
        let (refused, why) = Error::from(error).refusal()?;
        return refused.show(&LibraryPage { refusal: Some(why), ..library(visit, id).await? });
    }
    db.commit().await?;
    see(&format!("/author/sources/{id}"))
}
