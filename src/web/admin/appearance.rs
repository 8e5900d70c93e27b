//! The site's own words, color and footer links.

use askama::Template;
use axum::{http::header, response::IntoResponse};
use serde::Deserialize;

use super::Params;
use crate::{
    admin::{appearance, appearance::Appearance},
    domain::{
        color,
        color::{Color, Shades},
        web_link::WebLink,
    },
    error::{Invalid, Resource},
    web::{
        context::RequestContext,
        form::{Form, Path, Query},
        headers::Caching,
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    headline: String,
    text: String,
    how_to_join: String,
    accent: String,
    footer_links: String,
}

#[derive(Template)]
#[template(path = "admin/appearance.html")]
struct AppearancePage {
    layout: Layout,
    typed: Fields,
    error: Option<String>,
}

pub async fn page(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let saved = &ctx.site.appearance;
    let typed = Fields {
        headline: saved.headline.clone(),
        text: saved.text.clone(),
        how_to_join: saved.how_to_join.clone(),
        accent: saved.accent().to_string(),
        footer_links: WebLink::lines(&saved.footer_links),
    };
    render(&AppearancePage { layout: params.layout(&ctx, "Appearance"), typed, error: None })
}

pub async fn save(ctx: RequestContext, Form(typed): Form<Fields>) -> HandlerResult {
    let saved = async {
        let new = Appearance {
            headline: typed.headline.trim().into(),
            text: typed.text.trim().into(),
            how_to_join: typed.how_to_join.trim().into(),
            accent: typed.accent.trim().into(),
            footer_links: WebLink::parse_lines(&typed.footer_links).map_err(Invalid::Links)?,
        };
        appearance::save(&ctx.app.pool, &ctx.viewer, new, &ctx.form.shown()).await
    };
    let Err(error) = saved.await else { return redirect("/admin/appearance?done=saved") };
    let error = FormError::of(error)?;
    error.status.render(&AppearancePage { layout: Layout::new(&ctx, "Appearance"), typed, error: Some(error.message) })
}

/// The content security policy allows no inline style, so an accent color is a stylesheet of its own.
pub async fn stylesheet(Path(accent): Path<String>) -> HandlerResult {
    let accent = Color::parse(&accent).ok_or(Resource::File)?;
    let [light, dark] = [color::LIGHT, color::DARK].map(|scheme| {
        let Shades { accent, strong, soft } = accent.shades(&scheme);
        format!(":root {{ --accent: {accent}; --accent-strong: {strong}; --accent-soft: {soft}; }}")
    });
    let css = format!("{light}\n@media screen and (prefers-color-scheme: dark) {{ {dark} }}\n");
    Ok((Caching::Forever.header(), [(header::CONTENT_TYPE, "text/css; charset=utf-8")], css).into_response())
}
