//! The OpenAPI document, put together from the handlers' descriptions and their access rules.

use std::sync::LazyLock;

use axum::Json;
use serde_json::{Map, Value, json};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use super::{
    Operation,
    problem::{Code, Problem},
};
use crate::{
    bank::{export::Target, import::KeyChanges},
    classes::ClassRole,
    domain::{
        access::Visibility,
        assignment,
        assignment::{CountedAttempt, ShowAnswers},
        correction::ChangeKind,
        exam,
        question::{Difficulty, QuestionKind},
        response::Confidence,
        viewer::{Role, Scope},
    },
    formats::Format,
    services::sittings::Timing,
    study::{selection::MockLength, sittings::SittingKind, statuses::Pool},
};

/// Describes enums by the names that forms and files already use for them.
macro_rules! describe_names {
    ($($name:literal: $enum:ty,)+) => {$(
        impl PartialSchema for $enum {
            fn schema() -> RefOr<Schema> {
                let names = Self::ALL.iter().map(|variant| variant.name());
                ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names)).into()
            }
        }

        impl ToSchema for $enum {
            fn name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }
        }
    )+};
}

describe_names! {
    "AssignmentStatus": assignment::Status,
    "ChangeKind": ChangeKind,
    "ClassRole": ClassRole,
    "Confidence": Confidence,
    "CountedAttempt": CountedAttempt,
    "Difficulty": Difficulty,
    "ExamStatus": exam::Status,
    "ExportFormat": Target,
    "ImportFormat": Format,
    "KeyChanges": KeyChanges,
    "MockLength": MockLength,
    "Pool": Pool,
    "QuestionType": QuestionKind,
    "Role": Role,
    "Scope": Scope,
    "ShowAnswers": ShowAnswers,
    "SittingKind": SittingKind,
    "Timing": Timing,
    "Visibility": Visibility,
}

/// Each status, with its meaning.
const READ_ERRORS: [(&str, &str); 9] = [
    ("400", "The request could not be read"),
    ("401", "The token is missing, unknown, expired or revoked"),
    ("403", "The token or its account lacks a right"),
    ("404", "There is no such thing, or the account may not see it"),
    ("409", "The current state does not allow it"),
    ("410", "The question has been taken out of use"),
    ("422", "A value is not acceptable"),
    ("429", "Too many requests. Wait for the seconds in Retry-After"),
    ("503", "The site is busy, or its database is down. Wait for the seconds in Retry-After"),
];
const BODY_ERRORS: [(&str, &str); 2] = [("408", "The body did not arrive in time"), ("413", "The body is too large")];

/// Returns an operation's path, method and description.
pub fn parts(operation: &Operation) -> (String, String, Value) {
    let first = |value: &Value| {
        value
            .as_object()
            .and_then(|all| all.clone().into_iter().next())
            .expect("each operation has one path and one method")
    };
    let (path, methods) = first(&json!(operation.described.1));
    let (method, description) = first(&methods);
    (path, method, description)
}

static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    let mut paths = json!({});
    let mut schemas =
        Map::from_iter([("Problem".into(), json!(Problem::schema())), ("Code".into(), json!(Code::schema()))]);
    for operation in super::operations() {
        let (path, method, mut description) = parts(&operation);
        let body_errors = if description["requestBody"].is_null() { &[][..] } else { &BODY_ERRORS };
        for (status, meaning) in READ_ERRORS.iter().chain(body_errors) {
            let content = json!({"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}});
            description["responses"][status] = json!({"description": meaning, "content": content});
        }
        description["security"] = json!([{"token": Vec::from_iter(operation.scope)}]);
        description["x-role"] = json!(operation.role);
        paths[path][method] = description;
        schemas.extend(operation.described.0.into_iter().map(|(name, schema)| (name, json!(schema))));
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Cutscore",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Text is Markdown. Each operation's `security` names the scope that it needs, and `x-role` the \
                            role. Later releases add fields, operations and values, and remove none.",
        },
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    })
});

pub async fn serve() -> Json<&'static Value> {
    Json(&DOCUMENT)
}
