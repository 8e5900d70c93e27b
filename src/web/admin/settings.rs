//! The site's name and who may come in.

use askama::Template;
use serde::Deserialize;

use super::{Asked, commit};
use crate::{
    admin::settings::{self, SignUp, SiteSettings},
    web::{
        error::{Refused, Reply, see, show},
        form::{Form, Present, Query},
        layout::Layout,
        visit::Visit,
    },
};

const LONGEST_NAME: usize = 40;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    name: String,
    sign_up: String,
    guests: Present,
    members_only: Present,
    staff_two_step: Present,
}

#[derive(Template)]
#[template(path = "admin/settings.html")]
struct SettingsPage<'a> {
    layout: Layout,
    typed: &'a SiteSettings,
    has_mail: bool,
    refusal: Option<&'a str>,
}

pub async fn page(visit: Visit, Query(asked): Query<Asked>) -> Reply {
    let layout = asked.layout(&visit, "Site settings");
    show(&SettingsPage { layout, typed: &visit.site.settings, has_mail: visit.app.settings.mail, refusal: None })
}

pub(super) fn refuse(visit: &Visit, typed: &SiteSettings, why: &str) -> Reply {
    let layout = Layout::new(visit, "Site settings");
    Refused::Invalid.show(&SettingsPage { layout, typed, has_mail: visit.app.settings.mail, refusal: Some(why) })
}

pub async fn submit(visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let sign_up = SignUp::parse(&fields.sign_up);
    let typed = SiteSettings {
        name: fields.name.trim().to_owned(),
        sign_up: sign_up.unwrap_or(visit.site.settings.sign_up),
        guests: fields.guests.0,
        members_only: fields.members_only.0,
        staff_two_step: fields.staff_two_step.0,
    };
    if !(1..=LONGEST_NAME).contains(&typed.name.chars().count()) || typed.name.contains(char::is_control) {
        return refuse(&visit, &typed, &format!("The site's name has 1 to {LONGEST_NAME} characters, on one line."));
    }
    if sign_up.is_none() {
        return refuse(&visit, &typed, "Choose who may sign up.");
    }
    if typed.staff_two_step && !visit.account()?.two_step {
        return refuse(&visit, &typed, "Turn on two-step sign-in for your own account before you require it of staff.");
    }
    let changes = typed.changes_from(&visit.site.settings);
    if !changes.is_empty() {
        let mut db = visit.app.pool.begin().await?;
        settings::save(&mut db, &typed).await?;
        commit(&visit, db, &format!("Changed the settings: {}", changes.join(", ")), None).await?;
    }
    see("/admin?done=saved")
}
