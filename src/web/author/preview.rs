//! A preview of one question in an upload, as learners would see it before and after they answer.

use askama::Template;
use axum::{http::header, response::IntoResponse};

use super::upload_path;
use crate::{
    bank::{
        revision::Revision,
        uploads::{preview, preview::Previewed},
    },
    domain::{
        ids::{QuestionId, RevisionNumber, UploadId},
        markdown::media_name,
        order::{Order, indexed},
        response::Response,
    },
    error::Resource,
    markup::Fragment,
    web::{
        context::RequestContext,
        form::Path,
        headers::IMAGE_POLICY,
        question::form::{QuestionForm, slot_labels},
        response::HandlerResult,
    },
};

#[derive(Template)]
#[template(path = "author/preview.html")]
struct Preview<'a> {
    revision: &'a Revision,
    question_form: QuestionForm,
    options: Vec<Explained>,
    /// The heading and HTML of each teaching note.
    notes: Vec<(&'static str, String)>,
    /// The image's URL and alternative text.
    visual: Option<(String, &'a str)>,
}

struct Explained {
    letter: char,
    html: String,
    why: String,
    is_key: bool,
    /// The steps or prompts for which this option is the right answer, as HTML.
    slots: Vec<String>,
}

/// Keeps the options in the file's order, so that the author can compare the preview with the file.
pub fn render(upload: UploadId, previewed: Previewed) -> askama::Result<String> {
    let revision = &Revision::render(
        QuestionId::default(),
        RevisionNumber::UNPUBLISHED,
        Default::default(),
        previewed.question,
        previewed.media,
    );
    let order = Order::authored(&revision.content);
    let key = revision.content.key();
    let labels = slot_labels(revision, &order);
    let teaching = revision.teaching();
    let options = indexed(&revision.options).map(|(index, option)| Explained {
        letter: order.letter_of(index),
        html: option.text.fill(&order),
        why: teaching.reasons[index].fill(&order),
        is_key: key.contains(&index),
        slots: labels.iter().zip(&key).filter(|(_, right)| **right == index).map(|(label, _)| label.clone()).collect(),
    });
    let unmarked = Fragment::default();
    let notes = [
        ("Clues", if revision.content.clues.is_empty() { &unmarked } else { &teaching.stem }),
        ("Quick answer", &teaching.quick_answer),
        ("Remember it", &teaching.mnemonic),
        ("Common exam trap", &teaching.trap),
        ("Explanation", &teaching.explanation),
    ];
    let notes =
        notes.into_iter().map(|(heading, text)| (heading, text.fill(&order))).filter(|(_, html)| !html.is_empty());
    let visual = revision.content.visual.as_ref();
    let html = Preview {
        revision,
        question_form: QuestionForm::new(revision, &order, &Response::default()),
        options: options.collect(),
        notes: notes.collect(),
        visual: visual.and_then(|visual| {
            Some((format!("/media/{}", revision.media.get(media_name(&visual.file)?)?), &*visual.alt))
        }),
    };
    // The upload's images are not under `/media` until it is imported. A `<` in the author's text is escaped, so only
    // real image tags match.
    Ok(html.render()?.replace("<img src=\"/media/", &format!("<img src=\"{}/images/", upload_path(upload))))
}

pub async fn image(ctx: RequestContext, Path((upload, digest)): Path<(UploadId, String)>) -> HandlerResult {
    let image = preview::image(&ctx.app.pool, upload, &digest.replace('\0', "")).await?.ok_or(Resource::Image)?;
    let headers = [(header::CONTENT_TYPE, &*image.media_type), (header::CONTENT_SECURITY_POLICY, IMAGE_POLICY)];
    Ok((headers, image.bytes).into_response())
}
