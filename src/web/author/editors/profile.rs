//! The editor for an author's own name, role, biography, links and photo.

use crate::{
    bank::authoring::profiles,
    domain::{bank::Author, image::Media, settings::parse_text, web_link::WebLink},
    web::{
        author::editors::{Field, FormPage, FormReader},
        context::RequestContext,
        form::{EditorForm, FileForm},
        forms::hidden,
        response::{HandlerResult, redirect, render},
    },
};

#[derive(askama::Template)]
#[template(path = "author/editors/photo.html")]
struct PhotoForm {
    has_photo: bool,
}

fn form_page(ctx: &RequestContext, author: &Author) -> FormPage {
    let fields = vec![
        Field::line("name", "Name", &author.name).hint("Shown under the questions that you write or review."),
        Field::line("role", "Role", &author.role).hint("Such as “Network engineer”."),
        Field::area("bio", "About you", &author.bio, 5).hint("Shown on your public author page."),
        Field::area("links", "Links", &WebLink::lines(&author.links), 3)
            .hint("One on each line, as in: My blog https://example.com"),
    ];
    let lead = PhotoForm { has_photo: !author.photo.is_empty() }.to_string();
    FormPage { lead, shown: hidden::shown(author), ..FormPage::new(ctx, "Your author profile", None, fields) }
}

pub async fn page(ctx: RequestContext) -> HandlerResult {
    let author = profiles::of(&mut *ctx.app.pool.acquire().await?, &ctx.viewer).await?;
    render(&form_page(&ctx, &author))
}

pub async fn save(ctx: RequestContext, typed: EditorForm) -> HandlerResult {
    let mut reader = FormReader::new(&typed);
    let author = Author {
        links: reader.parsed("links", WebLink::parse_lines),
        name: reader.parsed("name", parse_text),
        role: reader.optional("role", parse_text),
        bio: reader.prose("bio", &Media::new()),
        ..Author::default()
    };
    if !reader.errors.is_empty() {
        return form_page(&ctx, &author).render_errors(&reader);
    }
    profiles::save(&ctx.app.pool, &ctx.viewer, author, &ctx.form.shown()).await?;
    redirect("/author/profile?saved=on")
}

pub async fn upload_photo(ctx: RequestContext, form: FileForm) -> HandlerResult {
    let file = form.first_file(&ctx.viewer, profiles::MAX_PHOTO_BYTES).await?;
    profiles::set_photo(&ctx.app.pool, &ctx.viewer, Some(file.bytes)).await?;
    redirect("/author/profile?saved=on")
}

pub async fn remove_photo(ctx: RequestContext) -> HandlerResult {
    profiles::set_photo(&ctx.app.pool, &ctx.viewer, None).await?;
    redirect("/author/profile?saved=on")
}
