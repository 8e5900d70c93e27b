//! Signing up, signing in and out, and managing an account.

mod account;
mod api_tokens;
mod export;
mod notifications;
mod recovery;
mod sign_in;
mod sign_up;
mod single_sign_on;
mod two_step;

use chrono::{DateTime, Utc};
use chrono_tz::Tz;

use super::routes::{
    Access::{Account, AlwaysOpen, GuestOrAccount},
    Route, get, post,
};
use crate::{domain::viewer::Role, error::Invalid};

pub fn routes() -> Vec<Route> {
    vec![
        get("/signup", AlwaysOpen, sign_up::page),
        post("/signup", AlwaysOpen, sign_up::submit),
        get("/setup/{token}", AlwaysOpen, sign_up::setup_page),
        post("/setup/{token}", AlwaysOpen, sign_up::setup_submit),
        get("/login", AlwaysOpen, sign_in::page),
        post("/login", AlwaysOpen, sign_in::submit),
        get("/sso", AlwaysOpen, single_sign_on::begin),
        get("/sso/callback", AlwaysOpen, single_sign_on::callback),
        post("/account/sso", Account(Role::Learner), account::change_link),
        post("/logout", AlwaysOpen, sign_in::sign_out),
        get("/login/{token}", AlwaysOpen, sign_in::code_page),
        post("/login/{token}", AlwaysOpen, sign_in::submit_code),
        get("/reset", AlwaysOpen, recovery::forgotten),
        post("/reset", AlwaysOpen, recovery::request_reset),
        get("/reset/{token}", AlwaysOpen, recovery::reset_page),
        post("/reset/{token}", AlwaysOpen, recovery::reset),
        get("/confirm/{token}", AlwaysOpen, recovery::confirm_page),
        post("/confirm/{token}", AlwaysOpen, recovery::confirm),
        get("/confirmed", AlwaysOpen, recovery::confirmed),
        get("/unsubscribe/{token}", AlwaysOpen, recovery::unsubscribe_page),
        post("/unsubscribe/{token}", AlwaysOpen, recovery::unsubscribe),
        get("/account/two-step", Account(Role::Learner), two_step::page),
        post("/account/two-step", Account(Role::Learner), two_step::begin),
        post("/account/two-step/change", Account(Role::Learner), two_step::change),
        get("/account/tokens", Account(Role::Learner), api_tokens::page),
        post("/account/tokens", Account(Role::Learner), api_tokens::create),
        post("/account/tokens/{id}", Account(Role::Learner), api_tokens::revoke),
        post("/account/time-zone", Account(Role::Learner), account::adopt_time_zone),
        post("/account/mail", Account(Role::Learner), account::set_mail),
        get("/account", GuestOrAccount, account::page),
        post("/account/details", GuestOrAccount, account::set_details),
        post("/account/password", Account(Role::Learner), account::set_password),
        post("/account/devices/others", Account(Role::Learner), account::end_other_devices),
        post("/account/devices/{id}", Account(Role::Learner), account::end_device),
        post("/account/delete", GuestOrAccount, account::delete),
        get("/account/export", GuestOrAccount, export::download),
        get("/notifications", GuestOrAccount, notifications::page),
        post("/notifications", GuestOrAccount, notifications::mark_all_read),
    ]
}

/// Returns how long a suspension lasts, worded to follow "suspended".
pub fn suspension(until: &DateTime<Utc>, zone: &Tz) -> String {
    match until.years_since(Utc::now()) {
        Some(10..) => "until further notice".into(),
        _ => format!("until {}", super::humanize::moment(until, zone)),
    }
}

fn is_about_new_password(problem: &Invalid) -> bool {
    matches!(problem, Invalid::PasswordTooShort { .. } | Invalid::PasswordTooLong { .. } | Invalid::PasswordGuessable)
}

fn is_about_email(problem: &Invalid) -> bool {
    matches!(problem, Invalid::EmailSyntax | Invalid::EmailChangeNeedsPassword)
}
