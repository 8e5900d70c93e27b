//! Walks the route table as every kind of visitor. A route that is not listed here fails the test.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{BankFolder, Browser, Site, UPLOADS, UPLOADS_KEY};

#[derive(Clone, Copy, PartialEq)]
enum Who {
    Anyone,
    /// A guest or an account.
    Known,
    Account,
    /// Only the learner whose thing it is. To others it does not exist.
    Owner,
    /// Only the holder of a secret link, which nobody here has.
    LinkHolder,
    /// An account with one of these roles, or an administrator. Other accounts are forbidden.
    Roles(&'static [&'static str]),
}
use Who::*;

/// Routes that end a sign-in come last.
const ROUTES: &[(&str, Who)] = &[
    ("GET /", Anyone),
    ("GET /about", Anyone),
    ("GET /authors/{source}/{id}", Anyone),
    ("GET /sitemap.xml", Anyone),
    ("GET /robots.txt", Anyone),
    ("GET /healthz", Anyone),
    ("GET /readyz", Anyone),
    ("GET /favicon.ico", Anyone),
    ("GET /static/{version}/{*name}", Anyone),
    ("GET /media/{digest}", Anyone),
    ("GET /logo/{digest}", Anyone),
    ("GET /exams/{code}", Anyone),
    ("GET /exams/{code}/concepts/{id}", Anyone),
    ("GET /exams/{code}/errata", Anyone),
    ("GET /author/exams/{code}/attention", Roles(&["author"])),
    ("GET /author/exams/{code}/questions/{id}/analysis", Roles(&["author"])),
    ("GET /exams/{code}/questions", Anyone),
    ("GET /exams/{code}/questions/{id}", Anyone),
    ("POST /exams/{code}/questions/{id}", Anyone),
    ("GET /exams/{code}/questions/{id}/answer", Anyone),
    ("POST /exams/{code}/questions/{id}/bookmark", Anyone),
    ("POST /exams/{code}/questions/{id}/note", Anyone),
    ("GET /exams/{code}/practice", Anyone),
    ("POST /exams/{code}/practice", Anyone),
    ("GET /exams/{code}/practice/count", Anyone),
    ("GET /exams/{code}/mock", Anyone),
    ("POST /exams/{code}/mock", Anyone),
    ("GET /exams/{code}/progress", Anyone),
    ("POST /exams/{code}/progress/diagnostic", Anyone),
    ("GET /exams/{code}/progress/plan", Anyone),
    ("POST /exams/{code}/progress/plan", Anyone),
    ("POST /exams/{code}/progress/today", Anyone),
    ("GET /exams/{code}/progress/analytics", Anyone),
    ("GET /exams/{code}/progress/errors", Anyone),
    ("POST /exams/{code}/progress/errors", Known),
    ("GET /exams/{code}/progress/errors/sheet", Anyone),
    ("GET /exams/{code}/progress/result", Anyone),
    ("POST /exams/{code}/progress/result", Known),
    ("POST /exams/{code}/progress/result/remove", Known),
    ("GET /admin/forecasts", Roles(&["admin"])),
    ("GET /sittings/offline.js", Anyone),
    ("GET /sittings/{id}", Owner),
    ("GET /sittings/{id}/review", Owner),
    ("GET /sittings/{id}/clock", Owner),
    ("GET /sittings/{id}/{position}", Owner),
    ("POST /sittings/{id}/{position}", Owner),
    ("POST /sittings/{id}/{position}/save", Owner),
    ("POST /sittings/{id}/{position}/answer", Owner),
    ("POST /sittings/{id}/retry", Owner),
    ("POST /sittings/{id}/finish", Owner),
    ("GET /discussions/{question}", Anyone),
    ("POST /discussions/{question}", Account),
    ("POST /discussions/{question}/mute", Account),
    ("GET /discussions/{question}/report", Account),
    ("POST /discussions/{question}/report", Account),
    ("GET /comments/{id}", Anyone),
    ("GET /comments/{id}/reply", Account),
    ("POST /comments/{id}/reply", Account),
    ("GET /comments/{id}/report", Account),
    ("POST /comments/{id}/report", Account),
    ("GET /comments/{id}/edit", Owner),
    ("POST /comments/{id}/edit", Owner),
    ("POST /comments/{id}/vote", Account),
    ("POST /comments/{id}/pin", Roles(&["moderator", "author"])),
    ("GET /reports/{id}", Owner),
    ("GET /notifications", Known),
    ("POST /notifications", Known),
    ("GET /moderation/restrictions", Roles(&["moderator"])),
    ("GET /moderation/log", Roles(&["moderator"])),
    ("GET /moderation", Roles(&["moderator"])),
    ("POST /moderation", Roles(&["moderator"])),
    ("GET /moderation/comments/{id}", Roles(&["moderator"])),
    ("POST /moderation/comments/{id}", Roles(&["moderator"])),
    ("GET /moderation/questions/{id}", Roles(&["moderator"])),
    ("POST /moderation/questions/{id}", Roles(&["moderator"])),
    ("GET /moderation/accounts/{id}", Roles(&["moderator"])),
    ("POST /moderation/accounts/{id}", Roles(&["moderator"])),
    ("GET /moderation/log/{id}", Roles(&["moderator"])),
    ("POST /moderation/log/{id}", Roles(&["moderator"])),
    ("GET /moderation/settings", Roles(&[])),
    ("POST /moderation/settings", Roles(&[])),
    ("GET /author/reports", Roles(&["author"])),
    ("POST /author/reports/{id}", Roles(&["author"])),
    ("POST /comments/{id}/delete", Owner),
    ("GET /author", Roles(&["author"])),
    ("GET /author/conflicts", Roles(&["author"])),
    ("POST /author/conflicts/{id}", Roles(&["author"])),
    ("GET /author/exams/{code}/coverage", Roles(&["author"])),
    ("GET /author/new-exam", Roles(&["author"])),
    ("POST /author/new-exam", Roles(&["author"])),
    ("GET /author/exams/{code}/edit", Roles(&["author"])),
    ("POST /author/exams/{code}/edit", Roles(&["author"])),
    ("GET /author/exams/{code}/concepts", Roles(&["author"])),
    ("POST /author/exams/{code}/concepts", Roles(&["author"])),
    ("GET /author/concepts/{id}", Roles(&["author"])),
    ("POST /author/concepts/{id}", Roles(&["author"])),
    ("POST /author/concepts/{id}/questions", Roles(&["author"])),
    ("POST /author/concepts/{id}/delete", Roles(&["author"])),
    ("POST /author/sources/{id}/images/delete", Roles(&["author"])),
    ("POST /author/sources/{id}/table/delete", Roles(&["author"])),
    ("GET /author/sources/{id}", Roles(&["author"])),
    ("POST /author/sources/{id}/images", Roles(&["author"])),
    ("GET /author/sources/{id}/table", Roles(&["author"])),
    ("POST /author/sources/{id}/table", Roles(&["author"])),
    ("GET /author/profile", Roles(&["author"])),
    ("POST /author/profile", Roles(&["author"])),
    ("GET /author/questions", Roles(&["author"])),
    ("POST /author/questions", Roles(&["author"])),
    ("GET /author/questions/{id}", Roles(&["author"])),
    ("POST /author/questions/{id}", Roles(&["author"])),
    ("POST /author/questions/{id}/autosave", Roles(&["author"])),
    ("POST /author/questions/{id}/variation", Roles(&["author"])),
    ("GET /author/questions/{id}/review", Roles(&["author"])),
    ("POST /author/questions/{id}/review", Roles(&["author"])),
    ("GET /author/questions/{id}/concept", Roles(&["author"])),
    ("POST /author/questions/{id}/concept", Roles(&["author"])),
    ("GET /author/questions/{id}/history", Roles(&["author"])),
    ("POST /author/questions/{id}/history", Roles(&["author"])),
    ("GET /author/template.csv", Roles(&["author"])),
    ("GET /author/exams/{code}", Roles(&["author"])),
    ("POST /author/exams/{code}", Roles(&["author"])),
    ("GET /author/exams/{code}/export/{format}", Roles(&["author"])),
    ("GET /author/exams/{code}/download/{format}", Roles(&["author"])),
    ("POST /author/uploads", Roles(&["author"])),
    ("GET /author/uploads/{id}", Roles(&["author"])),
    ("GET /author/uploads/{id}/images/{digest}", Roles(&["author"])),
    ("GET /author/uploads/{id}/columns", Roles(&["author"])),
    ("POST /author/uploads/{id}/columns", Roles(&["author"])),
    ("POST /author/uploads/{id}/check", Roles(&["author"])),
    ("POST /author/uploads/{id}/import", Roles(&["author"])),
    ("POST /author/uploads/{id}/discard", Roles(&["author"])),
    ("GET /admin", Roles(&[])),
    ("POST /admin", Roles(&[])),
    ("POST /admin/logo", Roles(&[])),
    ("POST /admin/logo/remove", Roles(&[])),
    ("GET /admin/users", Roles(&[])),
    ("GET /admin/users/{id}", Roles(&[])),
    ("POST /admin/users/{id}/role", Roles(&[])),
    ("POST /admin/users/{id}/reset", Roles(&[])),
    ("POST /admin/users/{id}/two-step", Roles(&[])),
    ("GET /admin/invitations", Roles(&[])),
    ("POST /admin/invitations", Roles(&[])),
    ("POST /admin/invitations/{id}", Roles(&[])),
    ("GET /admin/exams", Roles(&[])),
    ("POST /admin/exams/{id}", Roles(&[])),
    ("GET /admin/legal", Roles(&[])),
    ("POST /admin/legal/{name}", Roles(&[])),
    ("GET /admin/jobs", Roles(&[])),
    ("POST /admin/jobs/{id}", Roles(&[])),
    ("GET /admin/log", Roles(&[])),
    ("GET /legal/{name}", Anyone),
    ("GET /reset", Anyone),
    ("POST /reset", Anyone),
    ("GET /login/{token}", LinkHolder),
    ("POST /login/{token}", LinkHolder),
    ("GET /reset/{token}", LinkHolder),
    ("POST /reset/{token}", LinkHolder),
    ("GET /confirm/{token}", LinkHolder),
    ("POST /confirm/{token}", LinkHolder),
    ("GET /unsubscribe/{token}", LinkHolder),
    ("POST /unsubscribe/{token}", LinkHolder),
    ("GET /account/two-step", Account),
    ("POST /account/two-step", Account),
    ("POST /account/two-step/change", Account),
    ("POST /account/mail", Account),
    ("GET /signup", Anyone),
    ("POST /signup", Anyone),
    ("GET /login", Anyone),
    ("POST /login", Anyone),
    ("GET /setup/{token}", LinkHolder),
    ("POST /setup/{token}", LinkHolder),
    ("GET /account", Known),
    ("GET /account/export", Known),
    ("POST /account/details", Known),
    ("POST /account/password", Account),
    ("POST /account/devices/{id}", Owner),
    ("POST /account/devices/others", Account),
    ("POST /account/delete", Known),
    ("POST /logout", Anyone),
];

/// The owner's things, whose addresses everyone tries.
struct Things {
    /// The first of these that a route starts with is replaced.
    addresses: Vec<(&'static str, String)>,
    /// Enough for each form to get as far as asking whose thing it is.
    fields: Vec<(String, String)>,
}

impl Things {
    fn of(site: &Site, owner: &Browser) -> Self {
        let session = owner.start("/exams/web-101/practice", &[]);
        let quiz = owner.start("/exams/web-101/practice", &[("feedback", "end")]);
        site.visitor().sign_in("owner");
        let upload = site.staff("uploader", "author").upload("bank.zip", site.exported("WEB-101"), "").path;
        site.sql("insert into legal_pages values ('terms', 'Be kind.'); update site_settings set logo = '<svg/>', logo_digest = 'ab'");
        let mut addresses = vec![
            ("/author/exams/{code}/questions/{id}", format!("/author{UPLOADS}")),
            (
                "/admin/users/{id}",
                format!("/admin/users/{}", site.sql("select id from learners where username = 'uploader'")[0]),
            ),
            ("/admin/invitations/{id}", "/admin/invitations/1".to_owned()),
            ("/admin/exams/{id}", format!("/admin/exams/{}", site.sql("select min(id) from exams")[0])),
            ("/admin/legal/{name}", "/admin/legal/privacy".to_owned()),
            ("/admin/jobs/{id}", "/admin/jobs/1".to_owned()),
            ("/legal/{name}", "/legal/terms".to_owned()),
            ("/logo/{digest}", "/logo/ab".to_owned()),
            ("/author/exams/{code}/export/{format}", "/author/exams/web-101/export/gift".to_owned()),
            ("/author/exams/{code}/download/{format}", "/author/exams/web-101/download/gift".to_owned()),
            ("/author/exams/{code}/questions/{id}", format!("/author{UPLOADS}")),
            ("/author/exams/{code}", "/author/exams/web-101".to_owned()),
            (
                "/author/uploads/{id}/images/{digest}",
                format!("{upload}/images/{}", site.sql("select digest from media")[0]),
            ),
            ("/author/uploads/{id}", upload),
            (
                "/author/concepts/{id}",
                format!("/author/concepts/{}", site.sql("select min(id)::text from concepts")[0]),
            ),
            ("/author/sources/{id}", format!("/author/sources/{}", site.sql("select min(id)::text from sources")[0])),
            (
                "/author/questions/{id}",
                format!("/author/questions/{}", site.sql("select min(id)::text from questions")[0]),
            ),
            ("/author/conflicts/{id}", "/author/conflicts/1".to_owned()),
            ("/authors/{source}/{id}", "/authors/web-basics/project".to_owned()),
            ("/static/{version}/{*name}", "/static/any/site.css".to_owned()),
            ("/media/{digest}", format!("/media/{}", site.sql("select digest from media")[0])),
            ("/exams/{code}/concepts/{id}", "/exams/web-101/concepts/refusals".to_owned()),
            ("/exams/{code}/questions/{id}", UPLOADS.to_owned()),
            ("/exams/{code}", "/exams/web-101".to_owned()),
            ("/sittings/{id}/{position}/answer", session.form("choice").action),
            ("/sittings/{id}/{position}", quiz.path.clone()),
            ("/sittings/{id}", quiz.path.trim_end_matches("/1").to_owned()),
            ("/account/devices/{id}", owner.get("/account").attributes("form[action*=devices]", "action").remove(0)),
        ];
        addresses.extend(crate::moderation::example_addresses(site, owner));
        Self { addresses, fields: quiz.form("choice").fields }
    }

    fn address(&self, route: &str) -> String {
        let known = self
            .addresses
            .iter()
            .find_map(|(pattern, address)| Some(format!("{address}{}", route.strip_prefix(pattern)?)));
        let address = known.unwrap_or_else(|| route.replace("{token}", "guess"));
        assert!(!address.contains('{'), "no example address for {route}");
        address
    }
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Served,
    SentToSignIn,
    Forbidden,
    NotFound,
}

fn expected(who: Who, visitor: &str, route: &str) -> Outcome {
    match (who, visitor) {
        (LinkHolder, _) => Outcome::NotFound,
        (Roles(_), "stranger" | "guest") => Outcome::SentToSignIn,
        (Roles(roles), _) if visitor == "admin" || roles.contains(&visitor) => Outcome::Served,
        (Roles(_), _) => Outcome::Forbidden,
        (Known | Account | Owner, "stranger") | (Account, "guest") => Outcome::SentToSignIn,
        (Owner, "guest") if !route.contains("/sittings/") => Outcome::SentToSignIn,
        (Anyone | Known | Account, _) | (Owner, "owner") => Outcome::Served,
        (Owner, _) => Outcome::NotFound,
    }
}

#[test]
fn every_route_is_listed() {
    let served = Site::serve(&[]).run(&["routes"]).ok().out;
    assert_eq!(served.lines().collect::<BTreeSet<_>>(), ROUTES.iter().map(|(route, _)| *route).collect());
}

#[test]
fn every_route_admits_only_whom_it_should() {
    let site = Site::new();
    let owner = site.learner("owner");
    let things = Things::of(&site, &owner);
    let guest = site.visitor();
    guest.answer(UPLOADS, &[UPLOADS_KEY]);
    let mut visitors = vec![("stranger", site.visitor()), ("guest", guest), ("learner", site.learner("other"))];
    visitors.extend(["moderator", "author", "admin"].map(|role| (role, site.staff(role, role))));
    visitors.push(("owner", owner));

    for &(route, who) in ROUTES {
        let (method, pattern) = route.split_once(' ').unwrap();
        let address = things.address(pattern);
        for (name, browser) in &visitors {
            // A copy, so that the stranger stays one after a form that makes a guest.
            let browser = browser.copy_at(&browser.url);
            let page = if method == "GET" {
                browser.request(method, &address, &[], b"")
            } else {
                browser.post_only(&address, &things.fields)
            };
            let outcome = match page.status {
                303 if page.header("location").starts_with("/login") => Outcome::SentToSignIn,
                403 => Outcome::Forbidden,
                404 => Outcome::NotFound,
                200 | 303 | 400 | 409 | 422 => Outcome::Served,
                status => panic!("{route} as {name} gave {status}"),
            };
            assert_eq!(outcome, expected(who, name, route), "{route} as {name}");
            assert!(page.header("content-security-policy").starts_with("default-src 'none'"), "{route}");
            assert_eq!(
                (page.header("x-content-type-options"), page.header("referrer-policy")),
                ("nosniff", "same-origin"),
                "{route}"
            );
            assert!(
                page.header("cache-control").starts_with("private")
                    || route.contains("/media/")
                    || route.contains("/logo/"),
                "{route}"
            );
        }
    }
}

#[test]
fn every_form_refuses_another_site() {
    let site = Site::new();
    let owner = site.learner("owner");
    let things = Things::of(&site, &owner);
    for pattern in ROUTES.iter().filter_map(|(route, _)| route.strip_prefix("POST ")) {
        for header in
            [("sec-fetch-site", "cross-site"), ("sec-fetch-site", "same-site"), ("origin", "https://elsewhere.example")]
        {
            owner.request("POST", &things.address(pattern), &[header], b"").is(403).says("another site");
        }
    }
}

/// As they are sent: NUL, bad UTF-8, numbers at and past the ends of their types, and nothing at all.
const JUNK: [&str; 7] = ["a%00", "%FF%C0", "2147483647", "9223372036854775807", "99999999999999999999999", "-1", ""];

/// `fields` with each in turn made junk, left out and repeated.
fn spoilt(fields: &[(String, String)]) -> Vec<String> {
    let encode =
        |fields: &[(String, String)]| form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    let mut forms = Vec::new();
    for (index, (name, _)) in fields.iter().enumerate() {
        if fields[..index].iter().all(|(earlier, _)| earlier != name) {
            let others = encode(&fields.iter().filter(|(other, _)| other != name).cloned().collect::<Vec<_>>());
            forms.extend(JUNK.map(|junk| format!("{others}&{name}={junk}")));
            forms.extend([format!("{}&{name}=1&{name}=2", encode(fields)), others]);
        }
    }
    forms
}

#[test]
fn junk_never_gives_a_500() {
    let site = Site::serve(&["--rate-limits", "off"]);
    site.import(&BankFolder::example()).ok();
    let admin = site.staff("owner", "admin");
    let things = Things::of(&site, &admin);
    let routes = || ROUTES.iter().map(|(route, _)| route.split_once(' ').unwrap());
    // Real forms get junk past the first check, and into the field behind it.
    let mut served = BTreeMap::new();
    for (_, pattern) in routes().filter(|(method, _)| *method == "GET") {
        let page = admin.get(&things.address(pattern));
        for action in page.attributes("form[action]", "action") {
            let fields = page.form_at(&format!("form[action='{action}']")).fields;
            served.entry(action.split(['?', '#']).next().unwrap().to_owned()).or_insert(fields);
        }
    }
    let names = ["q", "page", "part", "domain", "show", "done", "next", "sort", "count", "question", "invitation"];
    let mut faults = Vec::new();
    for (method, pattern) in routes() {
        let address = things.address(pattern);
        let mut send = |path: &str, body: &[u8]| {
            let headers = [("content-type", "application/x-www-form-urlencoded")];
            // A route that reads no body may hang up on a large one.
            match admin.try_request(method, path, &headers, body) {
                Ok(page) if page.status < 500 => {}
                Err(_) if body.len() > 100_000 => {}
                reply => faults.push(format!(
                    "{method} {path} {:.200}: {:?}",
                    String::from_utf8_lossy(body),
                    reply.map(|page| page.status)
                )),
            }
        };
        for (index, _) in pattern.split('/').enumerate().filter(|(_, segment)| segment.starts_with('{')) {
            for junk in JUNK {
                let mut segments: Vec<&str> = address.split('/').collect();
                segments[index] = junk;
                send(&segments.join("/"), b"");
            }
        }
        let everywhere = JUNK.map(|junk| names.map(|name| format!("{name}={junk}")).join("&"));
        let real = served.get(&address).map(|fields| spoilt(fields)).unwrap_or_default();
        for junk in everywhere.iter().chain(&real) {
            send(&format!("{address}?{junk}"), junk.as_bytes());
        }
        if method == "POST" {
            send(&address, b"\0=\xff&&=&reason=\0");
            send(&address, &[b'a'; 200_000]);
        }
        assert!(pattern == "/logout" || admin.get("/admin").path == "/admin", "signed out by {pattern}");
    }
    assert_eq!(faults, [""; 0]);
}
