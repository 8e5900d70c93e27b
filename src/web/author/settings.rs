//! An exam's settings. An empty field leaves the matter to the exam's bank, or to its questions.

use std::collections::HashMap;

use askama::Template;
use serde::Deserialize;

use super::{exam_path, sentence, trail};
use crate::{
    bank::{
        catalog::ExamEntry,
        exams::{self, Held},
    },
    domain::settings::{Settings, parse_count, parse_pass_mark, parse_percent, parse_text},
    web::{
        error::{Error, Refused, Reply, see, show},
        form::{Form, Path, Present, Query},
        layout::{Crumb, Layout},
        visit::Visit,
    },
};

/// Texts by field name: what was typed, or what is wrong with it.
type Texts = HashMap<String, String>;

#[derive(Template)]
#[template(path = "author/settings.html")]
struct SettingsPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    exam: &'a ExamEntry,
    is_made: bool,
    names: [Entry; 2],
    mock: [Entry; 3],
    weights: Vec<Entry>,
    refusal: Option<String>,
}

struct Entry {
    name: String,
    label: String,
    value: String,
    /// What holds while the field is empty.
    otherwise: String,
    fault: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    saved: Present,
}

fn weight_field(domain: &str) -> String {
    format!("weight-{domain}")
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 10_000.0).round() / 100.0)
}

impl<'a> SettingsPage<'a> {
    fn new(visit: &Visit, exam: &'a ExamEntry, held: &Held, typed: &Texts, mut faults: Texts) -> Self {
        let refusal = faults.remove("weights");
        let mut entry = |name: &str, label: &str, chosen: Option<String>, otherwise: String| Entry {
            value: typed.get(name).cloned().or(chosen).unwrap_or_default(),
            fault: faults.remove(name),
            name: name.into(),
            label: label.into(),
            otherwise,
        };
        let (chosen, own) = (&held.settings, &held.authored);
        let count = |count: Option<u32>| count.map(|count| count.to_string());
        Self {
            layout: Layout::new(visit, format!("Settings of {}", exam.code())),
            trail: trail(None),
            exam,
            is_made: held.is_made,
            names: [
                entry("title", "Title", chosen.title.clone(), own.title.clone()),
                entry("vendor", "Vendor", chosen.vendor.clone(), own.vendor.clone()),
            ],
            mock: [
                entry("questions", "Questions", count(chosen.questions), own.questions.to_string()),
                entry("minutes", "Minutes", count(chosen.minutes), own.minutes.to_string()),
                entry("pass_mark", "Pass mark", chosen.pass_mark.map(percent), percent(own.pass_mark)),
            ],
            weights: Vec::from_iter(held.exam().domains.iter().map(|domain| {
                let weight = chosen.weights.get(&domain.id).map(|weight| format!("{weight}%"));
                entry(&weight_field(&domain.id), &domain.title, weight, format!("{}%", domain.weight))
            })),
            refusal,
        }
    }
}

pub async fn page(visit: Visit, Path(code): Path<String>, Query(asked): Query<Parameters>) -> Reply {
    let exam = visit.exam(&code)?;
    let held = exams::find(&mut *visit.app.pool.acquire().await?, &code).await?.ok_or(Error::NotFound("exam"))?;
    let page = SettingsPage::new(&visit, exam, &held, &Texts::new(), Texts::new());
    show(&SettingsPage { layout: page.layout.notice(asked.saved.0.then_some("The settings are saved.")), ..page })
}

pub async fn save(visit: Visit, Path(code): Path<String>, Form(typed): Form<Texts>) -> Reply {
    let exam = visit.exam(&code)?;
    let mut db = visit.app.pool.begin().await?;
    let mut held = exams::lock(&mut db, &code).await?.ok_or(Error::NotFound("exam"))?;
    match parse(&typed, &held) {
        Ok(chosen) => exams::change(&mut db, &mut held, chosen).await?,
        Err(faults) => return Refused::Invalid.show(&SettingsPage::new(&visit, exam, &held, &typed, faults)),
    }
    db.commit().await?;
    see(&format!("{}?saved=on", exam_path(exam)))
}

struct Parser<'a> {
    typed: &'a Texts,
    faults: Texts,
}

impl Parser<'_> {
    fn field<T>(&mut self, name: &str, parse: fn(&str) -> Result<T, String>) -> Option<T> {
        let text = self.typed.get(name).filter(|text| !text.trim().is_empty())?;
        parse(text).map_err(|fault| self.faults.insert(name.into(), sentence(&fault))).ok()
    }
}

fn parse(typed: &Texts, held: &Held) -> Result<Settings, Texts> {
    let mut parser = Parser { typed, faults: Texts::new() };
    let domains = held.authored.domains.iter();
    let chosen = Settings {
        title: parser.field("title", parse_text),
        vendor: parser.field("vendor", parse_text),
        questions: parser.field("questions", parse_count),
        minutes: parser.field("minutes", parse_count),
        pass_mark: parser.field("pass_mark", parse_pass_mark),
        weights: domains
            .filter_map(|domain| Some((domain.id.clone(), parser.field(&weight_field(&domain.id), parse_percent)?)))
            .collect(),
    };
    parser.faults.extend(chosen.check_weights(&held.authored).err().map(|fault| ("weights".into(), sentence(&fault))));
    if parser.faults.is_empty() { Ok(chosen) } else { Err(parser.faults) }
}
