//! The authors' home, and receiving a file from it.

use askama::Template;
use axum::extract::Multipart;

use super::{exam_path, upload_path};
use crate::{
    bank::{
        authoring::list::{self, Waiting},
        catalog::ExamEntry,
        uploads::{self, Arrival, Choices, Listed, Stage},
    },
    formats::MAX_FILE_BYTES,
    markup::excerpt,
    web::{
        error::{Error, Refused, Reply, see, show},
        form::{FileForm, arriving, field_text},
        layout::Layout,
        visit::Visit,
        words,
    },
};

const NAME_CHARACTERS: usize = 120;

#[derive(Template)]
#[template(path = "author/home.html")]
struct HomePage<'a> {
    layout: Layout,
    visit: &'a Visit,
    exams: Vec<&'a ExamEntry>,
    uploads: Vec<Listed>,
    conflicts: i64,
    in_review: i64,
    typed_exam: String,
    limit: String,
    refusal: Option<&'static str>,
}

impl<'a> HomePage<'a> {
    async fn load(visit: &'a Visit) -> Result<Self, Error> {
        let Waiting { conflicts, in_review } = list::waiting(&visit.app.pool).await?;
        Ok(Self {
            conflicts,
            in_review,
            layout: Layout::new(visit, "Authoring"),
            visit,
            exams: visit.catalog.listed_exams().collect(),
            uploads: uploads::recent(&visit.app.pool).await?,
            typed_exam: String::new(),
            limit: words::bytes(MAX_FILE_BYTES as usize),
            refusal: None,
        })
    }
}

pub async fn page(visit: Visit) -> Reply {
    show(&HomePage::load(&visit).await?)
}

pub async fn upload(visit: Visit, FileForm(form): FileForm) -> Reply {
    let (mut arrival, mut choices) = (None, Choices::default());
    let received = receive(&visit, form, &mut arrival, &mut choices).await;
    let Some(arrival) = arrival else {
        received?;
        let (typed_exam, refusal) = (choices.request.exam, Some("Choose a file to upload."));
        return Refused::Invalid.show(&HomePage { typed_exam, refusal, ..HomePage::load(&visit).await? });
    };
    let id = arrival.id;
    if let Err(error) = received {
        uploads::discard(&visit.app.pool, id).await?;
        return Err(error);
    }
    arrival.finish(&choices).await?;
    see(&upload_path(id))
}

async fn receive<'a>(
    visit: &'a Visit,
    mut form: Multipart,
    arrival: &mut Option<Arrival<'a>>,
    choices: &mut Choices,
) -> Result<(), Error> {
    while let Some(mut field) = arriving(form.next_field()).await? {
        let name = file_name(field.file_name().unwrap_or_default());
        if field.name() == Some("exam") {
            choices.request.exam = field_text(field).await?.trim().into();
        } else if !name.is_empty() && arrival.is_none() {
            let arrival = arrival.insert(Arrival::begin(&visit.app.pool, visit.account()?.id, &name).await?);
            while let Some(piece) = arriving(field.chunk()).await? {
                arrival.add(&piece).await?;
            }
        }
    }
    Ok(())
}

/// Some browsers send the whole path.
fn file_name(sent: &str) -> String {
    excerpt(&sent.rsplit(['/', '\\']).next().unwrap_or(sent).replace(char::is_control, ""), NAME_CHARACTERS)
}
