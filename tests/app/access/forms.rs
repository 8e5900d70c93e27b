//! Walks every POST route as a sender who has been signed out, as another account, and from a stale page. A route that
//! is not listed here fails the test.

use std::collections::BTreeSet;

use self::Takes::*;
use super::{Things, table::ROUTES};
use crate::support::{Browser, Form, Site};

/// What a route takes that a person could lose.
#[derive(Clone, Copy)]
enum Takes {
    /// Text that replaces what is saved: the page that has the form, the field, and two values for it.
    Edit(&'static str, &'static str, [&'static str; 2]),
    /// Text that replaces nothing.
    NewText,
    /// Buttons, ticks and lists.
    Choices,
    /// A file, which no page can keep.
    File,
    /// Its sender is not expected to be signed in.
    Credentials,
}

const TEXTS: [&str; 2] = ["Saved first", "Typed in the older tab"];
const QUESTION: &str = "/exams/{code}/questions/{id}";

const FORMS: &[(&str, Takes)] = &[
    ("/account/details", Edit("/account", "email", ["first@example.com", "older@example.com"])),
    ("/admin", Edit("/admin", "name", TEXTS)),
    ("/admin/appearance", Edit("/admin/appearance", "headline", TEXTS)),
    ("/admin/pages/{slug}", Edit("/admin/pages/{slug}", "text", TEXTS)),
    ("/admin/sign-in", Edit("/admin/sign-in", "provider_name", TEXTS)),
    ("/admin/platforms/{id}", Edit("/admin/platforms/{id}", "name", TEXTS)),
    ("/admin/legal", Edit("/admin/legal", "terms", TEXTS)),
    ("/admin/users/{id}/role", Edit("/admin/users/{id}", "role", ["moderator", "learner"])),
    ("/author/concepts/{id}", Edit("/author/concepts/{id}", "summary", TEXTS)),
    ("/author/exams/{code}", Edit("/author/exams/{code}", "title", TEXTS)),
    ("/author/exams/{code}/edit", Edit("/author/exams/{code}/edit", "title", TEXTS)),
    ("/author/profile", Edit("/author/profile", "bio", TEXTS)),
    ("/author/questions/{id}", Edit("/author/questions/{id}", "stem", TEXTS)),
    ("/assignments/{id}/settings", Edit("/assignments/{id}/settings", "title", TEXTS)),
    (
        "/assignments/{id}/students/{student}",
        Edit("/assignments/{id}/students/{student}", "extra_attempts", ["7", "13"]),
    ),
    ("/author/exams/{code}/access", Edit("/author/exams/{code}/access", "sample", ["17", "23"])),
    ("/classes/{id}/settings", Edit("/classes/{id}/settings", "name", TEXTS)),
    ("/classes/{id}/students/{student}", Edit("/classes/{id}/students/{student}", "name", TEXTS)),
    ("/comments/{id}/edit", Edit("/comments/{id}/edit", "body", TEXTS)),
    ("/exams/{code}/progress/plan", Edit("/exams/{code}/progress/plan", "minutes", ["55", "85"])),
    ("/exams/{code}/questions/{id}/note", Edit(QUESTION, "note", TEXTS)),
    ("/moderation/settings", Edit("/moderation/settings", "words", ["casino", "lottery"])),
    // No page sends this one, and the editor's own tests send a stale autosave and a stale table.
    ("/admin/legal/{name}", NewText),
    ("/author/questions/{id}/autosave", NewText),
    ("/author/sources/{id}/table", NewText),
    ("/account/delete", NewText),
    ("/account/password", NewText),
    ("/account/tokens", NewText),
    ("/account/sso", NewText),
    ("/admin/platforms", NewText),
    ("/account/two-step", NewText),
    ("/admin/pages", NewText),
    ("/account/two-step/change", NewText),
    ("/admin/invitations", NewText),
    ("/author/exams/{code}/concepts", NewText),
    ("/author/new-exam", NewText),
    ("/author/questions/{id}/concept", NewText),
    ("/author/questions/{id}/review", NewText),
    ("/author/reports/{id}", NewText),
    ("/author/uploads/{id}/check", NewText),
    ("/author/uploads/{id}/columns", NewText),
    ("/admin/users/{id}/delete", NewText),
    ("/classes", NewText),
    ("/classes/{id}/assignments", NewText),
    ("/classes/{id}/copy", NewText),
    ("/classes/{id}/instructors", NewText),
    ("/comments/{id}/reply", NewText),
    ("/comments/{id}/report", NewText),
    ("/discussions/{question}", NewText),
    ("/discussions/{question}/report", NewText),
    ("/exams/{code}/progress/result", NewText),
    ("/moderation", NewText),
    ("/moderation/accounts/{id}", NewText),
    ("/moderation/comments/{id}", NewText),
    ("/moderation/log/{id}", NewText),
    ("/moderation/questions/{id}", NewText),
    ("/classes/{id}/roster", File),
    ("/admin/logo", File),
    ("/lti/login", Credentials),
    ("/lti/launch", Credentials),
    ("/lti/register/{token}", Credentials),
    ("/author/profile/photo", File),
    ("/author/sources/{id}/images", File),
    ("/author/questions/{id}/images", File),
    ("/author/uploads", File),
    ("/confirm/{token}", Credentials),
    ("/join/{code}", Credentials),
    ("/login", Credentials),
    ("/login/{token}", Credentials),
    ("/logout", Credentials),
    ("/reset", Credentials),
    ("/reset/{token}", Credentials),
    ("/setup/{token}", Credentials),
    ("/signup", Credentials),
    ("/unsubscribe/{token}", Credentials),
    ("/account/devices/others", Choices),
    ("/account/devices/{id}", Choices),
    ("/account/mail", Choices),
    ("/account/time-zone", Choices),
    ("/admin/sign-in/link", Choices),
    ("/admin/sign-in/key", Choices),
    ("/admin/platforms/{id}/delete", Choices),
    ("/classes/{id}/course", Choices),
    ("/classes/{id}/course/choose", Choices),
    ("/admin/exams/{id}", Choices),
    ("/admin/invitations/{id}", Choices),
    ("/account/tokens/{id}", Choices),
    ("/admin/exams/{id}/feature", Choices),
    ("/admin/pages/{slug}/delete", Choices),
    ("/author/profile/photo/remove", Choices),
    ("/admin/jobs/{id}", Choices),
    ("/admin/logo/remove", Choices),
    ("/admin/users/{id}/reset", Choices),
    ("/admin/users/{id}/two-step", Choices),
    ("/author/concepts/{id}/delete", Choices),
    ("/author/concepts/{id}/questions", Choices),
    ("/author/conflicts/{id}", Choices),
    ("/author/questions", Choices),
    ("/author/questions/{id}/history", Choices),
    ("/author/questions/{id}/variation", Choices),
    ("/author/sources/{id}/images/delete", Choices),
    ("/author/exams/{code}/delete", Choices),
    ("/author/exams/{code}/questions/{id}/analysis", Choices),
    ("/author/sources/{id}/table/delete", Choices),
    ("/author/uploads/{id}/discard", Choices),
    ("/author/uploads/{id}/import", Choices),
    ("/admin/users/{id}/disable", Choices),
    ("/assignments/{id}", Choices),
    ("/assignments/{id}/attempts/{attempt}", Choices),
    ("/assignments/{id}/delete", Choices),
    ("/assignments/{id}/follow-up", Choices),
    ("/assignments/{id}/questions", Choices),
    ("/assignments/{id}/release", Choices),
    ("/classes/{id}/archive", Choices),
    ("/classes/{id}/code", Choices),
    ("/classes/{id}/exams", Choices),
    ("/classes/{id}/roster/clear", Choices),
    ("/classes/{id}/students/{student}/remove", Choices),
    ("/classes/{id}/students/{student}/reset", Choices),
    ("/comments/{id}/delete", Choices),
    ("/comments/{id}/pin", Choices),
    ("/comments/{id}/vote", Choices),
    ("/discussions/{question}/mute", Choices),
    ("/exams/{code}/mock", Choices),
    ("/exams/{code}/practice", Choices),
    ("/exams/{code}/progress/calendar", Choices),
    ("/exams/{code}/progress/diagnostic", Choices),
    ("/exams/{code}/progress/errors", Choices),
    ("/exams/{code}/progress/result/remove", Choices),
    ("/exams/{code}/progress/today", Choices),
    ("/exams/{code}/questions/{id}", Choices),
    ("/exams/{code}/questions/{id}/bookmark", Choices),
    ("/notifications", Choices),
    ("/sittings/{id}/download", Choices),
    ("/sittings/{id}/{position}/sync", Choices),
    ("/sittings/{id}/finish", Choices),
    ("/sittings/{id}/retry", Choices),
    ("/sittings/{id}/share", Choices),
    ("/sittings/{id}/unshare", Choices),
    ("/sittings/{id}/{position}", Choices),
    ("/sittings/{id}/{position}/answer", Choices),
    ("/sittings/{id}/{position}/save", Choices),
];

#[test]
fn every_form_is_classified() {
    let routes: BTreeSet<_> = ROUTES.iter().filter_map(|(route, _)| route.strip_prefix("POST ")).collect();
    assert_eq!(routes, FORMS.iter().map(|(route, _)| *route).collect());
}

#[test]
fn every_form_names_its_owner_and_is_kept_when_someone_else_sends_it() {
    let site = Site::new();
    let owner = site.staff("owner", "admin");
    let things = Things::of(&site, &owner);
    for pattern in ROUTES.iter().filter_map(|(route, _)| route.strip_prefix("GET ")) {
        let page = owner.get(&things.address(pattern));
        for action in page.attributes("form[method=post]:not(:has([name=owner]))", "action") {
            let is_open = FORMS.iter().any(|(route, takes)| *route == action && matches!(takes, Credentials));
            assert!(is_open, "the form for {action} on {pattern} names no owner");
        }
    }

    let name = owner.get("/account").attributes("[name=owner]", "value").remove(0);
    let senders = [site.visitor(), site.staff("other", "admin")];
    let learners = site.count("learners");
    for (pattern, _) in FORMS.iter().filter(|(_, takes)| !matches!(takes, Credentials | File)) {
        for sender in &senders {
            let page = sender.post(&things.address(pattern), &[("owner", &name), ("typed", "Worth <keeping>")]);
            assert_eq!(page.is(403).says("signed out").texts("[data-kept] textarea"), ["Worth <keeping>"], "{pattern}");
            assert_eq!(page.attributes("[data-kept] [name=owner]", "value"), [&*name]);
        }
    }
    for (pattern, _) in FORMS.iter().filter(|(_, takes)| matches!(takes, File)) {
        let body = format!("--x\r\nContent-Disposition: form-data; name=\"owner\"\r\n\r\n{name}\r\n--x--\r\n");
        let multipart = [("content-type", "multipart/form-data; boundary=x")];
        senders[1].request("POST", &things.address(pattern), &multipart, body.as_bytes()).is(403).says("signed out");
    }
    assert_eq!(site.count("learners"), learners);
}

#[test]
fn no_stale_form_overwrites_in_silence() {
    let site = Site::new();
    let owner = site.staff("owner", "admin");
    let things = Things::of(&site, &owner);
    for &(pattern, takes) in FORMS {
        let Edit(page, field, [first, older]) = takes else { continue };
        let load = || owner.get(&things.address(page)).form(field);
        let stale = load();
        save(&owner, &load().set(field, first));

        let clash = owner.submit(&stale.set(field, older));
        assert!(clash.is(409).html.contains(first) || clash.text().contains(first), "{pattern}");
        clash.says(older);
        assert_eq!(value(&load(), field), first, "{pattern}");
        let again = clash.form(field);
        assert_eq!(value(&again, field), older, "{pattern}");
        save(&owner, &again);
        assert_eq!(value(&load(), field), older, "{pattern}");
    }
}

#[track_caller]
fn save(browser: &Browser, form: &Form) {
    browser.post_only(&form.action, &form.fields).is(303);
}

fn value(form: &Form, field: &str) -> String {
    form.fields.iter().find(|(name, _)| name == field).unwrap().1.trim().to_owned()
}
