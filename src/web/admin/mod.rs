//! The administrator's pages, and the pages, logo and color that they publish.

mod appearance;
mod exams;
mod invitations;
mod legal;
mod logo;
mod pages;
mod platforms;
mod records;
mod settings;
mod sign_in;
mod usage;
mod users;

use serde::Deserialize;

use super::{
    context::RequestContext,
    layout::Layout,
    routes::{
        Access::{Account, AlwaysOpen, Static},
        Route, get, post,
    },
};
use crate::{domain::viewer::Role::Admin, web::routes::Access::Anyone};

const PAGE_SIZE: usize = 50;
const TABS: [(&str, &str); 10] = [
    ("Site", "/admin"),
    ("Appearance", "/admin/appearance"),
    ("Pages", "/admin/pages"),
    ("Sign-in", "/admin/sign-in"),
    ("Users", "/admin/users"),
    ("Invitations", "/admin/invitations"),
    ("Exams", "/admin/exams"),
    ("Usage", "/admin/usage"),
    ("Jobs", "/admin/jobs"),
    ("Log", "/admin/log"),
];

pub fn routes() -> Vec<Route> {
    vec![
        get("/admin", Account(Admin), settings::page),
        post("/admin", Account(Admin), settings::submit),
        get("/admin/logo", Account(Admin), logo::page),
        post("/admin/logo", Account(Admin), logo::upload),
        post("/admin/logo/remove", Account(Admin), logo::remove),
        get("/admin/users", Account(Admin), users::list),
        get("/admin/users/{id}", Account(Admin), users::page),
        post("/admin/users/{id}/role", Account(Admin), users::set_role),
        post("/admin/users/{id}/reset", Account(Admin), users::reset_link),
        post("/admin/users/{id}/two-step", Account(Admin), users::clear_two_step),
        post("/admin/users/{id}/disable", Account(Admin), users::set_disabled),
        post("/admin/users/{id}/delete", Account(Admin), users::delete),
        get("/admin/invitations", Account(Admin), invitations::page),
        post("/admin/invitations", Account(Admin), invitations::make),
        post("/admin/invitations/{id}", Account(Admin), invitations::withdraw),
        get("/admin/exams", Account(Admin), exams::page),
        post("/admin/exams/{id}", Account(Admin), exams::submit),
        post("/admin/exams/{id}/feature", Account(Admin), exams::feature),
        get("/admin/legal", Account(Admin), legal::edit),
        post("/admin/legal", Account(Admin), legal::save_all),
        post("/admin/legal/{name}", Account(Admin), legal::save),
        get("/admin/jobs", Account(Admin), records::jobs),
        post("/admin/jobs/{id}", Account(Admin), records::retry),
        get("/admin/log", Account(Admin), records::log),
        get("/admin/appearance", Account(Admin), appearance::page),
        post("/admin/appearance", Account(Admin), appearance::save),
        get("/admin/pages", Account(Admin), pages::list),
        post("/admin/pages", Account(Admin), pages::create),
        get("/admin/pages/{slug}", Account(Admin), pages::edit),
        post("/admin/pages/{slug}", Account(Admin), pages::save),
        post("/admin/pages/{slug}/delete", Account(Admin), pages::delete),
        get("/admin/sign-in", Account(Admin), sign_in::page),
        post("/admin/sign-in", Account(Admin), sign_in::save),
        post("/admin/sign-in/link", Account(Admin), sign_in::make_link),
        post("/admin/sign-in/key", Account(Admin), sign_in::rotate_key),
        get("/admin/platforms", Account(Admin), platforms::new),
        post("/admin/platforms", Account(Admin), platforms::create),
        get("/admin/platforms/{id}", Account(Admin), platforms::edit),
        post("/admin/platforms/{id}", Account(Admin), platforms::save),
        post("/admin/platforms/{id}/delete", Account(Admin), platforms::delete),
        get("/admin/usage", Account(Admin), usage::page),
        get("/pages/{slug}", Anyone, pages::page).follows_bank(),
        get("/accents/{color}/accent.css", Static, appearance::stylesheet),
        get("/legal/{name}", AlwaysOpen, legal::page),
        get("/logo/{digest}", Static, logo::image),
    ]
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    q: String,
    page: String,
    done: String,
}

impl Params {
    fn layout(&self, ctx: &RequestContext, title: &str) -> Layout {
        Layout::new(ctx, title).notice(match self.done.as_str() {
            "saved" => Some("The change is saved."),
            "deleted" => Some("The account is deleted."),
            "withdrawn" => Some("The invitation is withdrawn."),
            "gone" => Some("That invitation had already been used or withdrawn."),
            "retried" => Some("The job is being tried again. If it fails, it stays in this list."),
            _ => None,
        })
    }
}
