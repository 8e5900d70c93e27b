//! Walks the API's operations by role, scope and owner.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    Outcome, Things, expected,
    table::{Who, Who::*},
};
use crate::support::{Class, Site};

const SCOPES: [&str; 6] = ["read", "study", "classes:read", "classes:write", "banks", "accounts"];

/// Each with the scope that it needs. Those that delete something come last.
pub const OPERATIONS: &[(&str, &str, Who)] = &[
    ("GET /api/v1/me", "", Account),
    ("GET /api/v1/exams", "read", Account),
    ("GET /api/v1/exams/{code}", "read", Account),
    ("GET /api/v1/exams/{code}/lessons", "read", Account),
    ("GET /api/v1/exams/{code}/lessons/{id}", "read", Account),
    ("GET /api/v1/exams/{code}/readiness", "read", Account),
    ("GET /api/v1/images/{digest}", "read", Account),
    ("GET /api/v1/exams/{code}/questions", "read", Account),
    ("GET /api/v1/exams/{code}/questions/{id}", "read", Account),
    ("GET /api/v1/exams/{code}/questions/{id}/breakdown", "read", Account),
    ("POST /api/v1/exams/{code}/questions/{id}/answers", "study", Account),
    ("POST /api/v1/exams/{code}/questions/{id}/reveal", "study", Account),
    ("GET /api/v1/exams/{code}/sittings", "read", Account),
    ("GET /api/v1/sittings/{id}", "read", Owner),
    ("GET /api/v1/sittings/{id}/questions/{position}", "read", Owner),
    ("POST /api/v1/exams/{code}/sessions", "study", Account),
    ("POST /api/v1/exams/{code}/mocks", "study", Account),
    ("PUT /api/v1/sittings/{id}/questions/{position}", "study", Owner),
    ("POST /api/v1/sittings/{id}/questions/{position}/answers", "study", Owner),
    ("POST /api/v1/sittings/{id}/finish", "study", Owner),
    ("POST /api/v1/memberships", "study", LinkHolder),
    ("POST /api/v1/assignments/{id}/attempts", "study", ClassMember),
    ("GET /api/v1/classes", "classes:read", Account),
    ("GET /api/v1/classes/{id}", "classes:read", ClassMember),
    ("GET /api/v1/classes/{id}/assignments", "classes:read", ClassMember),
    ("GET /api/v1/assignments/{id}", "classes:read", ClassMember),
    ("GET /api/v1/classes/{id}/students", "classes:read", ClassInstructor),
    ("GET /api/v1/classes/{id}/gradebook", "classes:read", ClassInstructor),
    ("POST /api/v1/classes", "classes:write", Roles(&["instructor", "author", "teacher"])),
    ("PATCH /api/v1/classes/{id}", "classes:write", ClassInstructor),
    ("PATCH /api/v1/classes/{id}/students/{student}", "classes:write", ClassInstructor),
    ("POST /api/v1/classes/{id}/assignments", "classes:write", ClassInstructor),
    ("PATCH /api/v1/assignments/{id}", "classes:write", ClassInstructor),
    ("POST /api/v1/assignments/{id}/release", "classes:write", ClassInstructor),
    ("PUT /api/v1/assignments/{id}/students/{student}", "classes:write", ClassInstructor),
    ("POST /api/v1/imports", "banks", Roles(&["author"])),
    ("GET /api/v1/exams/{code}/exports/{format}", "banks", Roles(&["author"])),
    ("GET /api/v1/exams/{code}/exports/{format}/file", "banks", Roles(&["author"])),
    ("GET /api/v1/exams/{code}/access", "banks", Roles(&["author"])),
    ("PUT /api/v1/exams/{code}/access", "banks", Roles(&["author"])),
    ("GET /api/v1/accounts", "accounts", Roles(&[])),
    ("POST /api/v1/accounts", "accounts", Roles(&[])),
    ("GET /api/v1/accounts/{id}", "accounts", Roles(&[])),
    ("PATCH /api/v1/accounts/{id}", "accounts", Roles(&[])),
    ("POST /api/v1/accounts/{id}/reset-link", "accounts", Roles(&[])),
    ("DELETE /api/v1/assignments/{id}", "classes:write", ClassInstructor),
    ("DELETE /api/v1/accounts/{id}", "accounts", Roles(&[])),
];

/// Returns an operation's method, its path for the example things, and enough of a body to get as far as asking whose
/// thing it is.
pub fn example<'a>(things: &Things, route: &'a str) -> (&'a str, String, Value) {
    let (method, pattern) = route.split_once(" /api/v1").unwrap();
    let path = match pattern.split('/').collect::<Vec<_>>()[1..] {
        ["accounts", "{id}", ..] => {
            things.address("/admin/users/{id}").replace("admin/users", "accounts") + &pattern["/accounts/{id}".len()..]
        }
        ["images", _] => things.address("/media/{digest}").replace("media", "images"),
        ["imports"] => "/imports?name=empty.txt".into(),
        _ => things.address(
            &pattern.replace("lessons/{id}", "lessons/refusals").replace("{position}", "1").replace("{format}", "gift"),
        ),
    };
    let body = match (method, pattern.rsplit('/').next().unwrap()) {
        ("POST", "assignments") => json!({"title": "More", "exam": "WEB-101", "questions": ["match-refusals"]}),
        ("POST", "memberships") => json!({"code": "guess"}),
        _ => json!({}),
    };
    (method, path, body)
}

#[test]
fn every_operation_admits_only_the_roles_scopes_and_owners_that_it_should() {
    let site = Site::new();
    let owner = site.learner("owner");
    let things = Things::of(&site, &owner);
    things.class.join(&owner);
    Class::new(&site, "instructor");
    for role in ["learner", "moderator", "author", "admin"] {
        site.staff(role, role);
    }
    let callers = ["learner", "moderator", "author", "instructor", "teacher", "owner", "admin"]
        .map(|name| (name, site.token(name, &[])));
    let scoped = SCOPES.map(|scope| (scope, site.token("admin", &["--scope", scope])));
    let admin = site.visitor();
    admin.sign_in("admin");

    for &(route, needed, who) in OPERATIONS {
        let (method, path, body) = example(&things, route);
        let by_cookie = admin.request(method, &format!("/api/v1{path}"), &[], b"");
        assert_eq!(by_cookie.is_problem(401, "invalid_token").header("www-authenticate"), "Bearer");
        for (scope, api) in &scoped {
            if !needed.is_empty() && *scope != needed {
                api.call(method, &path, body.clone()).is_problem(403, "scope_required");
            } else if method != "DELETE" {
                assert_ne!(api.call(method, &path, body.clone()).status, 403, "{route}");
            }
        }
        for (name, api) in &callers {
            // The teacher has deleted it by then.
            if route == "DELETE /api/v1/assignments/{id}" && *name == "admin" {
                continue;
            }
            let reply = api.call(method, &path, body.clone());
            let outcome = match reply.status {
                403 => Outcome::Forbidden,
                404 => Outcome::NotFound,
                200 | 201 | 204 | 409 | 422 => Outcome::Served,
                status => panic!("{route} as {name} gave {status}"),
            };
            assert_eq!(outcome, expected(who, name, route), "{route} as {name}");
            assert_eq!(reply.header("set-cookie"), "");
        }
    }
}

#[test]
fn the_document_has_every_operation_with_its_scope_and_every_schema_that_it_names() {
    let page = Site::serve(&[]).visitor().get("/api/v1/openapi.json");
    let document = page.json();
    let mut described = BTreeSet::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let scope = operation["security"][0]["token"][0].as_str().unwrap_or_default();
            described.insert((format!("{} {path}", method.to_uppercase()), scope));
        }
    }
    assert_eq!(described, OPERATIONS.iter().map(|&(route, scope, _)| (route.to_owned(), scope)).collect());
    for reference in page.html.split("\"$ref\":\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(document.pointer(reference).is_some(), "{reference}");
    }
}
