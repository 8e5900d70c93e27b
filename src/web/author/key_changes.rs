//! Shows what a changed key would do to earlier answers, and lets the author choose.

use askama::Template;
use sqlx::PgPool;

use crate::{
    bank::import::KeyChange,
    domain::correction::ChangeKind,
    study::corrections::{self, Answered},
    web::humanize,
};

#[derive(Template)]
#[template(path = "author/key_change.html")]
pub struct KeyChangeView {
    pub change: KeyChange,
    pub answered: Answered,
    /// Whether the author can still choose.
    is_open: bool,
}

pub async fn load(pool: &PgPool, changes: &[KeyChange], is_open: bool) -> sqlx::Result<Vec<KeyChangeView>> {
    let counts = corrections::answered(pool, &Vec::from_iter(changes.iter().map(|change| change.question))).await?;
    let view = |change: &KeyChange| KeyChangeView {
        change: change.clone(),
        answered: counts.get(&change.question).copied().unwrap_or_default(),
        is_open,
    };
    Ok(changes.iter().map(view).collect())
}

fn effect(change: &ChangeKind) -> &'static str {
    match change {
        ChangeKind::Wording => "Wording only: keep their grades",
        ChangeKind::CorrectedKey => "Corrected answer: regrade them",
        ChangeKind::Flawed => "Flawed question: void them",
        ChangeKind::Different => "Different question: keep their grades",
    }
}
