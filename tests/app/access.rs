//! Walks the route table as every kind of visitor. A route that is not listed here fails the test.

mod api;
mod forms;
mod secrets;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use self::table::{FOR_PLATFORMS, ROUTES, Who, Who::*};
use crate::support::{BankFolder, Browser, Class, Site, UPLOADS, UPLOADS_KEY};

/// The owner's things, whose addresses everyone tries.
struct Things {
    /// The first of these that a route starts with is replaced.
    addresses: Vec<(&'static str, String)>,
    /// Enough for each form to get as far as asking whose thing it is.
    fields: Vec<(String, String)>,
    class: Class,
}

impl Things {
    fn of(site: &Site, owner: &Browser) -> Self {
        let session = owner.start("/exams/web-101/practice", &[]);
        let quiz = owner.start("/exams/web-101/practice", &[("feedback", "end")]);
        site.visitor().sign_in("owner");
        let upload = site.staff("uploader", "author").upload("bank.zip", site.exported("WEB-101"), "").path;
        site.sql("insert into legal_pages values ('terms', 'Be kind.'); update site_settings set logo = '<svg/>', logo_digest = 'ab';
                  insert into site_pages values ('help', 'Help', 'Ask us.', true)");
        let class = Class::new(site, "teacher");
        let pupil = class.student(site, "pupil");
        let assignment = class.assign("WEB-101", &["second-request"], &[]);
        let attempt = pupil.sit(&assignment, &[]);
        let student = format!("students/{}", site.id_of("pupil"));
        site.token("owner", &[]);
        site.sql("insert into lti_platforms (name, issuer, client_id, deployments, auth_url, token_url, jwks_url, audience, frame_origins)
                  values ('School', 'http://localhost:9', 'tool', '{1}', 'http://localhost:9', 'http://localhost:9', 'http://localhost:9', '', '{}');
                  insert into lti_courses select max(id), 1, '1', 'course' from classes");
        let mut addresses = vec![
            ("/account/tokens/{id}", format!("/account/tokens/{}", site.sql("select id from api_tokens")[0])),
            ("/admin/pages/{slug}", "/admin/pages/help".to_owned()),
            ("/pages/{slug}", "/pages/help".to_owned()),
            ("/vendors/{name}", "/vendors/example-institute".to_owned()),
            ("/accents/{color}", "/accents/ffcc00".to_owned()),
            ("/exams/{code}/domains/{id}", "/exams/web-101/domains/1".to_owned()),
            ("/classes/{id}/students/{student}", format!("{}/{student}", class.path)),
            ("/classes/{id}", class.path.clone()),
            ("/assignments/{id}/students/{student}", format!("{assignment}/{student}")),
            (
                "/assignments/{id}/attempts/{attempt}",
                format!("{assignment}{}", attempt.replace("sittings", "attempts")),
            ),
            ("/assignments/{id}", assignment),
            ("/join/{code}", "/join/guess".to_owned()),
            ("/author/exams/{code}/questions/{id}", format!("/author{UPLOADS}")),
            ("/admin/users/{id}", format!("/admin/users/{}", site.id_of("uploader"))),
            ("/admin/invitations/{id}", "/admin/invitations/1".to_owned()),
            ("/admin/exams/{id}", format!("/admin/exams/{}", site.sql("select min(id) from exams")[0])),
            ("/admin/legal/{name}", "/admin/legal/privacy".to_owned()),
            ("/admin/platforms/{id}", "/admin/platforms/1".to_owned()),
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
        Self {
            addresses,
            fields: quiz
                .form("choice")
                .without("owner")
                .and("id", &uuid::Uuid::nil().to_string())
                .and("act", "lesson")
                .and("exam", "WEB-101")
                .and("question", &site.question_id("second-request"))
                .fields,
            class,
        }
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
        (LinkHolder | NeedsProvider, _) => Outcome::NotFound,
        (Roles(_) | ClassMember | ClassInstructor, "stranger" | "guest") => Outcome::SentToSignIn,
        (ClassMember | ClassInstructor, "teacher" | "admin") | (ClassMember, "owner") => Outcome::Served,
        (ClassMember, _) | (ClassInstructor, "instructor" | "author") => Outcome::NotFound,
        (ClassInstructor, _) => Outcome::Forbidden,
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
    assert_eq!(
        served.lines().collect::<BTreeSet<_>>(),
        ROUTES.iter().map(|(route, _)| *route).chain(api::OPERATIONS.iter().map(|(route, ..)| *route)).collect()
    );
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
    visitors.push(("instructor", Class::new(&site, "instructor").teacher));
    things.class.join(&owner);
    visitors.push(("teacher", things.class.teacher.copy_at(&site.server.url)));
    visitors.push(("owner", owner));

    for &(route, who) in ROUTES {
        let (method, pattern) = route.split_once(' ').unwrap();
        let address = things.address(pattern);
        for (name, browser) in &visitors {
            // Only one of the two who may delete it can.
            if pattern == "/assignments/{id}/delete" && *name == "admin" {
                continue;
            }
            // Later routes need the platform.
            if pattern == "/admin/platforms/{id}/delete" && *name == "admin" {
                continue;
            }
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
            let policy = page.header("content-security-policy");
            let ancestors = if FOR_PLATFORMS.contains(&route) { "http://localhost:9" } else { "'none'" };
            assert!(
                policy.starts_with("default-src 'none'")
                    && (policy.contains(&format!("frame-ancestors {ancestors}")) || policy.ends_with("sandbox")),
                "{route}: {policy}"
            );
            assert_eq!(
                (page.header("x-content-type-options"), page.header("referrer-policy")),
                ("nosniff", "same-origin"),
                "{route}"
            );
            assert!(
                page.header("cache-control").starts_with("private")
                    || route.contains("/media/")
                    || route.contains("/logo/")
                    || route.contains("/accents/"),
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
            let page = owner.request("POST", &things.address(pattern), &[header], b"");
            let is_refused = page.status == 403 && page.text().contains("another site");
            assert_eq!(is_refused, !FOR_PLATFORMS.contains(&&*format!("POST {pattern}")), "{pattern}");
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
