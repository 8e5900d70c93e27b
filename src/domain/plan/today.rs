//! Chooses today's questions: reviews, then weak objectives, then new concepts.

use std::collections::{BTreeMap, HashSet, VecDeque};

use chrono::NaiveDate;

use super::progress::{Concept, Progress};
use crate::domain::{
    ids::{ConceptId, QuestionId},
    named::named_enum,
    readiness::{Forecast, Outline, neediest},
};

/// The share of a day that reviews may take while there is other work. Any further reviews are postponed.
const REVIEW_SHARE: f64 = 0.6;
/// The share of a day that reviews and weak objectives may take together while there are untried concepts.
const REVIEW_AND_WEAK_SHARE: f64 = 0.8;
/// The share of a day that new concepts may take ahead of reviews, when the exam date calls for that many.
const MAX_NEW_SHARE: f64 = 0.7;
/// An objective's strength uses its domain's forecast as a prior, which counts as this many concepts.
const DOMAIN_WEIGHT: f64 = 2.0;

named_enum! {
    /// Why a question is in the plan. Tasks are sorted in this order.
    pub enum Reason {
        Review = ("review", "Reviews"),
        Weak = ("weak", "Weak topics"),
        New = ("new", "New questions"),
        Extra = ("extra", "Extra practice"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub question: QuestionId,
    pub concept: ConceptId,
    pub reason: Reason,
    /// Whether the concept's lesson is to be read first.
    pub has_lesson: bool,
}

impl Task {
    fn new(concept: &Concept, question: QuestionId, reason: Reason) -> Self {
        Self { question, concept: concept.id, reason, has_lesson: concept.needs_lesson }
    }
}

/// Returns the tasks for what is left of a session that has been started.
pub(super) fn remaining(outline: &Outline, progress: &Progress, questions: &[QuestionId]) -> Vec<Task> {
    let task = |id: &QuestionId| {
        let concept = progress.concept(outline.questions.iter().find(|question| question.id == *id)?.concept)?;
        Some(Task::new(concept, *id, if concept.review.is_some() { Reason::Review } else { Reason::New }))
    };
    questions.iter().filter_map(task).collect()
}

/// Returns up to `room` tasks. A concept that was tried today is skipped, unless it has been corrected since.
/// `days_to_cover` counts the study days, from this one on, in which every concept should be tried.
pub(super) fn tasks(
    outline: &Outline,
    progress: &Progress,
    forecast: &Forecast,
    room: usize,
    days_to_cover: Option<u64>,
    today: NaiveDate,
) -> Vec<Task> {
    let shares = outline.shares();
    let open = |concept: &&Concept| concept.review.is_none_or(|review| review.last < today || review.recalled);
    let mut started: Vec<&Concept> =
        progress.concepts.iter().filter(open).filter(|concept| concept.review.is_some()).collect();
    let recall = |concept: &Concept| {
        concept.review.map_or(1.0, |review| if review.recalled { 0.0 } else { review.recall(today) })
    };
    started.sort_by(|a, b| recall(a).total_cmp(&recall(b)));
    let (due, mut extra): (Vec<&Concept>, Vec<&Concept>) =
        started.into_iter().partition(|concept| is_due(concept, today));
    extra.retain(|concept| !concept.available_unseen().is_empty());
    let mut weak = weak_concepts(progress, forecast, &shares, outline.pass_mark);
    weak.retain(|concept| open(concept) && !is_due(concept, today) && !concept.available_unseen().is_empty());
    let new = untried_concepts(progress, &shares);

    // The shares apply to the whole day. If they applied to what is left, reviews would get a fresh share after each
    // answer.
    let done = progress.reviews().filter(|review| review.last >= today).count();
    let reviewed = progress.reviews().filter(|review| review.last >= today && review.first < today).count();
    let started_today = done - reviewed;
    let new_today = days_to_cover.map_or(0, |days| (new.len() + started_today).div_ceil(days.max(1) as usize));
    let reserved = new_today.min((MAX_NEW_SHARE * (room + done) as f64) as usize).saturating_sub(started_today);
    let quota = |share: f64, used: usize| {
        ((share * (room + done) as f64).round() as usize).saturating_sub(used).min(room.saturating_sub(reserved))
    };
    let mut list = List::default();
    list.fill(&due, Reason::Review, quota(REVIEW_SHARE, reviewed));
    list.fill(&weak, Reason::Weak, quota(REVIEW_AND_WEAK_SHARE, done));
    for (concepts, reason) in
        [(&new, Reason::New), (&due, Reason::Review), (&weak, Reason::Weak), (&extra, Reason::Extra)]
    {
        list.fill(concepts, reason, room);
    }
    list.tasks.sort_by_key(|task| task.reason);
    list.tasks
}

fn is_due(concept: &Concept, today: NaiveDate) -> bool {
    concept.review.is_some_and(|review| review.due <= today)
}

#[derive(Default)]
struct List {
    tasks: Vec<Task>,
    concepts: HashSet<ConceptId>,
}

impl List {
    /// Adds concepts that are not in the list yet, until it has `length` tasks.
    fn fill(&mut self, concepts: &[&Concept], reason: Reason, length: usize) {
        let room = length.saturating_sub(self.tasks.len());
        let unlisted = concepts.iter().filter(|concept| self.concepts.insert(concept.id));
        let task = |concept: &&Concept| Some(Task::new(concept, concept.next_question()?, reason));
        self.tasks.extend(unlisted.filter_map(task).take(room));
    }
}

/// Returns the concepts of weak objectives, which are those that have a miss and are below the pass mark. The
/// objectives that are likely to lose the most marks come first. Within an objective, untried concepts come first,
/// because missed ones come back as reviews anyway.
fn weak_concepts<'a>(
    progress: &'a Progress,
    forecast: &Forecast,
    shares: &[f64],
    pass_mark: f64,
) -> Vec<&'a Concept<'a>> {
    let mut objectives: BTreeMap<(usize, &str), Vec<&Concept>> = BTreeMap::new();
    for concept in &progress.concepts {
        objectives.entry((concept.domain, concept.objective)).or_default().push(concept);
    }
    let mut in_domain = vec![0.0; shares.len()];
    objectives.keys().for_each(|&(domain, _)| in_domain[domain] += 1.0);
    let mut weak = Vec::new();
    for ((domain, _), mut concepts) in objectives {
        let reviews = || concepts.iter().filter_map(|concept| concept.review);
        let tried = reviews().count();
        let known = reviews().filter(|review| review.known).count();
        let expected = forecast.domains.get(domain).copied().flatten().unwrap_or(forecast.overall).score.expected;
        let strength = (known as f64 + DOMAIN_WEIGHT * expected) / (tried as f64 + DOMAIN_WEIGHT);
        if known < tried && strength < pass_mark {
            concepts.sort_by_key(|concept| concept.review.map(|review| review.known));
            weak.push(((1.0 - strength) * shares[domain] / in_domain[domain], concepts));
        }
    }
    weak.sort_by(|a, b| b.0.total_cmp(&a.0));
    weak.into_iter().flat_map(|(_, concepts)| concepts).collect()
}

/// Returns the untried concepts, in an order that keeps each domain near its share of the concepts covered.
fn untried_concepts<'a>(progress: &'a Progress, shares: &[f64]) -> Vec<&'a Concept<'a>> {
    let mut covered = vec![0; shares.len()];
    let mut untried = vec![VecDeque::new(); shares.len()];
    for concept in &progress.concepts {
        match concept.review {
            Some(_) => covered[concept.domain] += 1,
            None => untried[concept.domain].push_back(concept),
        }
    }
    let next = || {
        let domain = neediest(shares, &covered, |domain| !untried[domain].is_empty())?;
        covered[domain] += 1;
        untried[domain].pop_front()
    };
    std::iter::from_fn(next).collect()
}
