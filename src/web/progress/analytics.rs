//! The analytics page: results by objective, activity and streak, pace, and confidence against accuracy.

use std::cmp::Reverse;

use askama::Template;

use super::{
    charts::{Activity, BarRow, Bars, Gauge},
    layout,
};
use crate::{
    bank::catalog::{ExamEntry, Topic},
    domain::{
        insights, insights::Accuracy, named::named_enum, plan::Streak, readiness::StudyEvent, response::Confidence,
    },
    services::progress::load_study,
    web::{
        context::RequestContext,
        form::{Path, with_query},
        humanize,
        layout::Layout,
        response::{HandlerResult, render},
    },
};

const ACTIVITY_DAYS: u64 = 56;
/// An objective more than this far below the pass mark is `Level::Weak` instead of `Level::Short`.
const WEAK_MARGIN: f64 = 0.25;
/// One answer may be luck, so an objective needs this many answers to be rated, unless it has fewer questions.
const FEWEST_ANSWERS: usize = 2;
const WEAKEST: usize = 5;

named_enum! {
    /// Each name is the CSS class that colors the level.
    pub enum Level {
        OnTarget = ("good", "On target"),
        Short = ("warn", "A little short"),
        Weak = ("bad", "Weak"),
        Untried = ("untried", "Too little data"),
    }
}

impl Level {
    fn of(accuracy: Accuracy, questions: usize, pass_mark: f64) -> Self {
        match accuracy.share().filter(|_| accuracy.answers >= FEWEST_ANSWERS.min(questions)) {
            None => Self::Untried,
            Some(share) if share >= pass_mark => Self::OnTarget,
            Some(share) if share >= pass_mark - WEAK_MARGIN => Self::Short,
            Some(_) => Self::Weak,
        }
    }
}

struct ObjectiveResult {
    name: String,
    practice: String,
    accuracy: Accuracy,
    level: Level,
}

#[derive(Template)]
#[template(path = "progress/analytics.html")]
struct AnalyticsPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    answers: usize,
    streak: Streak,
    activity: Activity,
    /// Each domain's title and objectives.
    domains: Vec<(&'a str, Vec<ObjectiveResult>)>,
    allowed: String,
    pace: Bars,
    confidence: Bars,
}

impl AnalyticsPage<'_> {
    /// Returns the objectives below the pass mark that have the most misses. Ties go to the fewest right answers.
    fn weakest(&self) -> Vec<&ObjectiveResult> {
        let results = self.domains.iter().flat_map(|(_, results)| results);
        let mut short: Vec<&ObjectiveResult> =
            results.filter(|result| matches!(result.level, Level::Short | Level::Weak)).collect();
        short.sort_by_key(|result| (Reverse(result.accuracy.answers - result.accuracy.right), result.accuracy.right));
        short.truncate(WEAKEST);
        short
    }
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let study = load_study(&ctx, &code).await?;
    let exam = study.exam;
    let log: Vec<StudyEvent> = study.record.within(exam).copied().collect();
    let tries = insights::first_tries(&log, &study.assessment.evidence);
    let allowed = exam.definition.minutes.saturating_mul(60) / exam.definition.questions.max(1);
    let domains = by_objective(exam, &tries);

    render(&AnalyticsPage {
        layout: layout(&ctx, exam, "Statistics"),
        exam,
        answers: Accuracy::of(&log).answers,
        streak: study.streak(),
        activity: Activity::new(&insights::activity(&log, study.today, ACTIVITY_DAYS)),
        domains,
        allowed: seconds(allowed),
        pace: pace(exam, &tries, allowed),
        confidence: confidence(&tries),
    })
}

fn right_of(accuracy: Accuracy) -> String {
    format!("{} of {}", accuracy.right, accuracy.answers)
}

fn seconds(seconds: u32) -> String {
    humanize::duration(i64::from(seconds) * 1000)
}

/// Returns a result for each objective that has questions. A domain with no objectives counts as one.
fn by_objective<'a>(exam: &'a ExamEntry, tries: &[&StudyEvent]) -> Vec<(&'a str, Vec<ObjectiveResult>)> {
    let topic_of = |entry: &StudyEvent| exam.listing(entry.question).map(|listing| &exam.topics[listing.topic]);
    let result = |filter: &str, id: &String, title: &str| {
        let names = |topic: &Topic| topic.objectives.contains(id);
        let accuracy = Accuracy::of(tries.iter().copied().filter(|entry| topic_of(entry).is_some_and(names)));
        let questions: usize = exam.topics.iter().filter(|topic| names(topic)).map(|topic| topic.listings.len()).sum();
        (questions > 0).then(|| ObjectiveResult {
            name: format!("{id} {title}"),
            practice: with_query(&format!("{}/practice", exam.path), [(filter, id.as_str())]),
            accuracy,
            level: Level::of(accuracy, questions, exam.definition.pass_mark),
        })
    };
    let domains = exam.definition.domains.iter().map(|domain| {
        let results: Vec<ObjectiveResult> = match domain.objectives.is_empty() {
            true => Vec::from_iter(result("domain", &domain.id, &domain.title)),
            false => {
                domain.walk().filter_map(|objective| result("objective", &objective.id, &objective.title)).collect()
            }
        };
        (domain.title.as_str(), results)
    });
    domains.filter(|(_, results)| !results.is_empty()).collect()
}

fn pace(exam: &ExamEntry, tries: &[&StudyEvent], allowed: u32) -> Bars {
    let mut medians = vec![("All domains", insights::median_seconds(tries.iter().copied()))];
    for (index, domain) in exam.definition.domains.iter().enumerate() {
        let within = |entry: &&StudyEvent| exam.listing(entry.question).is_some_and(|listing| listing.domain == index);
        medians.push((&domain.title, insights::median_seconds(tries.iter().copied().filter(within))));
    }
    let longest = medians.iter().filter_map(|(_, median)| *median).fold(allowed.max(1), u32::max);
    let share = |seconds: u32| f64::from(seconds) / f64::from(longest) / 1.1;
    let row = |(label, median): (&str, Option<u32>)| {
        let gauge = Gauge { to: share(median?), line: Some(share(allowed)), ..Gauge::default() };
        Some(BarRow { label: label.to_owned(), gauge, cells: vec![seconds(median?)] })
    };
    Bars { head: &["Domain", "Median"], rows: medians.into_iter().filter_map(row).collect() }
}

fn confidence(tries: &[&StudyEvent]) -> Bars {
    let row = |&level: &Confidence| {
        let accuracy = Accuracy::of(tries.iter().copied().filter(|entry| entry.confidence == Some(level)));
        let share = accuracy.share()?;
        let cells = vec![humanize::percent(share), right_of(accuracy)];
        Some(BarRow { label: level.label().to_owned(), gauge: Gauge { to: share, ..Gauge::default() }, cells })
    };
    Bars { head: &["You said", "Right", "Answers"], rows: Confidence::ALL.iter().filter_map(row).collect() }
}
