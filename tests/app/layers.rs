//! The rules of `docs/architecture.md` on what may use what, checked against the source.

use std::{fs, path::Path};

/// The modules of `src/`, each with those that it may import. Every module may import itself and `domain`.
const MAY_IMPORT: [(&str, &str); 18] = [
    ("domain", ""),
    ("markup", ""),
    ("formats", "markup"),
    ("platform", "formats"),
    ("error", "platform"),
    ("messages", "error platform"),
    ("accounts", "error platform"),
    ("bank", "error platform formats markup accounts"),
    ("admin", "error platform accounts bank"),
    ("study", "error platform accounts bank"),
    ("discussion", "error platform markup accounts bank"),
    ("classes", "error platform accounts bank admin study"),
    ("lti", "error platform accounts admin classes"),
    ("mail", "platform accounts admin"),
    ("services", "error platform accounts bank admin study discussion classes lti mail"),
    ("jobs", "platform accounts bank admin study discussion classes lti mail services"),
    ("web", "error platform formats markup accounts bank admin study discussion classes lti services"),
    ("cli", "error platform formats accounts bank admin study mail services jobs web"),
];

/// Within a feature: the first of each pair is below the second, and may not import it.
const BELOW: [(&str, &str); 6] = [
    ("bank::import", "bank::authoring"),
    ("bank::import", "bank::export"),
    ("bank::import", "bank::uploads"),
    ("bank::exams", "bank::import"),
    ("bank::measures", "bank::catalog"),
    ("discussion::moderation::restrict", "discussion::moderation::decide"),
];

struct Module {
    /// Such as `bank::import::run`.
    path: String,
    /// Without comments or unit tests.
    code: String,
}

fn modules(folder: &Path, found: &mut Vec<Module>) {
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if file.file_stem().unwrap() == "tests" {
            continue;
        }
        if file.is_dir() {
            modules(&file, found);
        } else if let Some(name) = file.to_str().unwrap().strip_suffix(".rs") {
            let source = fs::read_to_string(&file).unwrap();
            let lines =
                source.split("\nmod tests {").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
            let path = name.trim_start_matches("src/").trim_end_matches("/mod").replace('/', "::");
            found.push(Module { path, code: lines.collect::<Vec<_>>().join("\n") });
        }
    }
}

fn source() -> Vec<Module> {
    let mut found = Vec::new();
    modules(Path::new("src"), &mut found);
    found.retain(|module| module.path != "lib" && module.path != "main");
    found
}

/// Every path that starts with `crate::` or `super::`, made absolute, with braces expanded.
fn imports(module: &Module) -> Vec<String> {
    let tokens = regex::Regex::new(r"\w+|::|\S").unwrap();
    let mut found = Vec::new();
    let mut path: Vec<&str> = Vec::new();
    let mut braces: Vec<usize> = Vec::new();
    let mut previous = "";
    for token in tokens.find_iter(&module.code).map(|token| token.as_str()) {
        let continues = !path.is_empty() && (previous == "::" || (!braces.is_empty() && matches!(previous, "{" | ",")));
        match token {
            "crate" => path = vec!["crate"],
            "super" => {
                if !continues {
                    path = ["crate"].into_iter().chain(module.path.split("::")).collect();
                }
                path.pop();
            }
            "::" => {}
            "{" if continues => braces.push(path.len()),
            "," | "}" if !braces.is_empty() => {
                found.push(path[1..].join("::"));
                path.truncate(*braces.last().unwrap());
                if token == "}" {
                    braces.pop();
                }
            }
            _ if continues || !braces.is_empty() => path.push(token),
            _ => found.extend(std::mem::take(&mut path).get(1..).map(|path| path.join("::"))),
        }
        previous = token;
    }
    found.retain(|path| !path.is_empty());
    found
}

fn is_within(path: &str, module: &str) -> bool {
    path == module || path.starts_with(&format!("{module}::"))
}

#[test]
fn imports_are_read_in_every_form() {
    let code = "use super::super::exams; use crate::{web::{self, form::Form}, cli}; fn f() { crate::jobs::run() }";
    let found = imports(&Module { path: "bank::import::run".into(), code: code.into() });
    for path in ["bank::exams", "web::form::Form", "cli", "jobs::run"] {
        assert!(found.iter().any(|import| import == path), "{path} is not in {found:?}");
    }
}

#[test]
fn each_module_imports_only_what_is_below_it() {
    let mut broken = Vec::new();
    for module in source() {
        let (top, allowed) = MAY_IMPORT.iter().find(|(top, _)| is_within(&module.path, top)).expect(&module.path);
        for import in imports(&module) {
            let is_allowed = allowed.split(' ').chain([*top, "domain"]).any(|layer| is_within(&import, layer));
            let is_upward = BELOW.iter().any(|(low, high)| is_within(&module.path, low) && is_within(&import, high));
            if !is_allowed || is_upward {
                broken.push(format!("{} imports {import}", module.path));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn each_layer_keeps_to_its_own_kind_of_work() {
    let entry_point = ["sqlx::query", ".begin()", ".commit()", "lock_bank", "LearnerTx"].as_slice();
    let pure = ["async fn", "std::fs", "Utc::now", "rand::random", "rand::rng"].as_slice();
    for module in source() {
        let forbidden = match module.path.split("::").next().unwrap() {
            "web" | "cli" => entry_point,
            "domain" | "formats" | "markup" | "messages" => pure,
            _ => &["axum", "askama"],
        };
        for text in forbidden {
            assert!(!module.code.contains(text), "{} uses {text}", module.path);
        }
    }
}
