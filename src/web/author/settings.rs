//! The fields of an exam's form that are settings. An empty one falls back to the value from the exam's bank, or derived
//! from its questions.

use std::collections::BTreeMap;

use super::exam_path;
use crate::{
    bank::exams::{self, SettingsUpdate},
    domain::{
        editing::outline,
        exam::Exam,
        merge::merge,
        settings::{ExamSettings, parse_count, parse_pass_mark, parse_percent, parse_text},
    },
    error::{AppError, Invalid, Resource},
    web::{
        context::RequestContext,
        form::EditorForm,
        response::{HandlerResult, redirect},
    },
};

/// Saves a script's form, which has no blueprint.
pub async fn save(ctx: &RequestContext, code: &str, typed: &EditorForm) -> HandlerResult {
    let exam = ctx.exam(code)?;
    let stored = exams::find(&mut *ctx.app.pool.acquire().await?, code).await?.ok_or(Resource::Exam)?;
    let settings = ExamSettings {
        title: field(typed, "title", parse_text)?,
        vendor: field(typed, "vendor", parse_text)?,
        questions: field(typed, "questions", parse_count)?,
        minutes: field(typed, "minutes", parse_count)?,
        pass_mark: field(typed, "pass_mark", parse_pass_mark)?,
        weights: weights(typed, &stored.authored)?,
    };
    let settings = merge(&typed.text("shown"), settings, &stored.settings)?;
    exams::update_settings(&ctx.app.pool, &ctx.viewer, code, SettingsUpdate { settings, replaces: true }).await?;
    redirect(&format!("{}?saved=on", exam_path(exam)))
}

/// Completes the whole form: an empty setting gets the authored value, and a script's weights go into the blueprint.
pub fn fill_in(typed: &mut EditorForm, authored: &Exam) -> Result<(), AppError> {
    let exam = Exam { domains: outline::read(&typed.text("domains")).unwrap_or_default(), ..authored.clone() };
    let settings = ExamSettings { weights: weights(typed, &exam)?, ..ExamSettings::default() };
    settings
        .check_weights(&exam)
        .or_else(|problem| if settings.weights.is_empty() { Ok(()) } else { Err(Invalid::Weights(problem)) })?;
    for (name, value) in &mut typed.0 {
        *value = match (name.as_str(), value.trim()) {
            ("domains", _) if !settings.weights.is_empty() => outline::write(&settings.over(&exam).domains),
            ("title", "") => authored.title.clone(),
            ("questions", "") => authored.questions.to_string(),
            ("minutes", "") => authored.minutes.to_string(),
            ("pass_mark", "") => authored.pass_mark.to_string(),
            _ => continue,
        };
    }
    Ok(())
}

fn weights(typed: &EditorForm, exam: &Exam) -> Result<BTreeMap<String, f64>, AppError> {
    let mut weights = BTreeMap::new();
    for domain in &exam.domains {
        let weight = field(typed, &format!("weight-{}", domain.id), parse_percent)?;
        weights.extend(weight.map(|weight| (domain.id.clone(), weight)));
    }
    Ok(weights)
}

fn field<T>(typed: &EditorForm, name: &str, parse: fn(&str) -> Result<T, String>) -> Result<Option<T>, AppError> {
    let text = typed.get(name).filter(|text| !text.is_empty());
    text.map(parse).transpose().map_err(|problem| Invalid::Setting { name: name.into(), problem }.into())
}
