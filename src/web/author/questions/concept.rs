//! Choosing another concept for a question.

use askama::Template;
use serde::Deserialize;

use super::{Head, path};
use crate::{
    bank::{
        authoring::{
            drafts::{self, Desk},
            moves::{self, Destination, OFFERED},
        },
        import,
    },
    domain::settings::parse_text,
    markup::syntax::plain,
    web::{
        author::profile,
        error::{Error, Refused, Reply, see, show},
        form::{Form, Path, Query},
        layout::Layout,
        visit::Visit,
        words,
    },
};

#[derive(Template)]
#[template(path = "author/questions/move.html")]
struct MovePage {
    layout: Layout,
    head: Head,
    desk: Desk,
    typed: Fields,
    destinations: Vec<Destination>,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    q: String,
    concept: Option<i64>,
    /// Of a new concept.
    title: String,
}

async fn load(visit: &Visit, id: i64, typed: Fields) -> Result<MovePage, Error> {
    let mut db = visit.app.pool.acquire().await?;
    let desk = drafts::open(&mut db, id).await?;
    let destinations = moves::destinations(&mut db, &desk, typed.q.trim()).await?;
    let head = Head::new(visit, &desk, "Concept");
    Ok(MovePage { layout: head.layout(visit), head, desk, typed, destinations, refusal: None })
}

pub async fn page(visit: Visit, Path(id): Path<i64>, Query(typed): Query<Fields>) -> Reply {
    show(&load(&visit, id, typed).await?)
}

pub async fn choose(visit: Visit, Path(id): Path<i64>, Form(typed): Form<Fields>) -> Reply {
    match apply(&visit, id, &typed).await {
        Ok(onward) => see(&onward),
        Err(error) => {
            let (refused, why) = error.refusal()?;
            refused.show(&MovePage { refusal: Some(why), ..load(&visit, id, typed).await? })
        }
    }
}

/// A move with no other change goes straight to review.
async fn apply(visit: &Visit, id: i64, typed: &Fields) -> Result<String, Error> {
    let mut db = visit.app.pool.begin().await?;
    import::take_turn(&mut db).await?;
    let (writer, desk) = (profile(visit, &mut db).await?.id, drafts::lock(&mut db, id).await?);
    let concept = match typed.concept {
        Some(concept) => concept,
        None => {
            let untitled = |_| Error::Declined(Refused::Invalid, "Give the concept a title of one short line.".into());
            moves::new_concept(&mut db, &desk, parse_text(&typed.title).map_err(untitled)?).await?
        }
    };
    moves::propose(&mut db, &desk, concept, &writer).await?;
    let is_all = desk.draft.is_none();
    if is_all {
        drafts::open(&mut db, id).await?.submit(&mut db, &writer).await?;
    }
    db.commit().await?;
    Ok(format!("{}/{}", path(id), if is_all { "review" } else { "concept" }))
}
