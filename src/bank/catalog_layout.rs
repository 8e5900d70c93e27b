//! Orders and numbers an exam's questions.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, OnceLock},
};

use rustc_hash::FxHashMap;

use super::catalog::{ExamEntry, Listing, QuestionEntry, QuestionState, Source, Topic};
use crate::domain::{
    access::Visibility,
    exam::{Domain, Exam},
    ids::{ExamId, QuestionId},
};

/// Places the questions of an exam from `empty_exam`, and of its sample.
pub(super) fn fill(mut exam: ExamEntry, all: &FxHashMap<QuestionId, Arc<QuestionEntry>>) -> ExamEntry {
    let mut questions: Vec<_> = exam.used_questions().filter_map(|id| all.get(&id).cloned()).collect();
    questions.sort_by_key(|question| question.place());
    lay_out(&mut exam, &questions);
    exam.sample = sample(&exam, &questions).map(Box::new);
    exam
}

/// Returns an exam whose questions `fill` has yet to place.
pub(super) fn empty_exam(
    id: ExamId,
    source: Arc<Source>,
    definition: Exam,
    path: String,
    slug_of: FxHashMap<QuestionId, String>,
) -> ExamEntry {
    ExamEntry {
        id,
        source,
        definition,
        path,
        listed: false,
        visibility: Visibility::Public,
        sample_size: 0,
        sample: None,
        sample_of: None,
        listings: Vec::new(),
        topics: Vec::new(),
        calibration: None,
        screenings: Default::default(),
        outline: OnceLock::new(),
        search_fingerprint: OnceLock::new(),
        cheat_sheet: tokio::sync::OnceCell::new(),
        forecaster: OnceLock::new(),
        listing_of: FxHashMap::default(),
        question_at: slug_of.iter().map(|(&question, slug)| (slug.clone(), question)).collect(),
        slug_of,
    }
}

/// A sample is an exam of its own that has no other questions, so no page can show one by mistake.
fn sample(exam: &ExamEntry, questions: &[Arc<QuestionEntry>]) -> Option<ExamEntry> {
    if exam.visibility == Visibility::Public || exam.sample_size == 0 {
        return None;
    }
    let first = exam.listings.iter().take(exam.sample_size).map(|listing| listing.question.id);
    let slug_of = first.map(|question| (question, exam.slug_of[&question].clone())).collect();
    let mut sample = ExamEntry {
        listed: exam.listed,
        visibility: exam.visibility,
        sample_of: Some(exam.listings.len()),
        ..empty_exam(exam.id, exam.source.clone(), exam.definition.clone(), exam.path.clone(), slug_of)
    };
    lay_out(&mut sample, questions);
    Some(sample)
}

/// Numbers an exam's questions: every concept's first variation, then every concept's second, and so on.
/// A learner who goes straight through then never sees a variation just after the key of its sibling.
fn lay_out(exam: &mut ExamEntry, questions: &[Arc<QuestionEntry>]) {
    let mut groups = group_by_concept(exam, questions);
    assign_topic_slugs(groups.iter_mut().map(|(topic, _)| topic).collect());
    let objectives = exam.definition.domains.iter().flat_map(Domain::walk);
    let rank: HashMap<&String, usize> = objectives.map(|objective| &objective.id).zip(1..).collect();
    // Questions from foreign files have untitled concepts. They get no rank, so they keep the order of their file.
    groups
        .sort_by_key(|(topic, _)| rank.get(&topic.objectives[0]).filter(|_| !topic.concept.title.is_empty()).copied());

    let mut sequence = Vec::new();
    for (index, (topic, variations)) in groups.into_iter().enumerate() {
        sequence.extend(variations.into_iter().enumerate().map(|(round, question)| (round, index, question)));
        exam.topics.push(topic);
    }
    sequence.sort_by_key(|(round, ..)| *round);
    let sequence = with_cases_together(sequence.into_iter().map(|(_, topic, question)| (topic, question)), questions);
    for (index, (case, topic, question)) in sequence.into_iter().enumerate() {
        exam.topics[topic].listings.push(index);
        exam.listing_of.insert(question.id, index);
        let path = exam.question_path(question.id).unwrap_or_default();
        exam.listings.push(Listing {
            question,
            number: index + 1,
            path,
            domain: exam.topics[topic].domain,
            topic,
            case,
        });
    }
}

fn group_by_concept(exam: &ExamEntry, questions: &[Arc<QuestionEntry>]) -> Vec<(Topic, Vec<Arc<QuestionEntry>>)> {
    let code = exam.code().to_lowercase();
    let mut groups: Vec<(Topic, Vec<_>)> = Vec::new();
    let mut group_of = HashMap::new();
    for question in questions
        .iter()
        .filter(|question| question.state == QuestionState::InUse && exam.slug_of.contains_key(&question.id))
    {
        let concept = &question.concept;
        let Some((_, objectives)) = concept.objectives.iter().find(|(exam, _)| exam.to_lowercase() == code) else {
            continue;
        };
        let Some(first) = objectives.first() else { continue };
        let group = *group_of.entry(concept.id).or_insert_with(|| {
            // Another source's questions stay in use, in the first domain, if the blueprint drops their objective.
            let domain = exam.definition.domain_of(first).unwrap_or(0);
            let topic = Topic {
                concept: concept.clone(),
                slug: String::new(),
                domain,
                objectives: objectives.clone(),
                listings: Vec::new(),
            };
            groups.push((topic, Vec::new()));
            groups.len() - 1
        });
        groups[group].1.push(question.clone());
    }
    groups
}

/// If two sources use the same concept id in an exam, the older concept gets it as its slug and the
/// other gets a suffix.
fn assign_topic_slugs(mut topics: Vec<&mut Topic>) {
    topics.sort_by_key(|topic| topic.concept.id);
    let mut taken = HashSet::new();
    for topic in topics {
        let concept = &topic.concept;
        let free = taken.insert(concept.file_id.clone());
        topic.slug = if free { concept.file_id.clone() } else { format!("{}~{}", concept.file_id, concept.source.id) };
    }
}

/// Moves the questions of each case up to its first one, in the order of `all`. Returns each question after its case's
/// number and its topic.
fn with_cases_together(
    sequence: impl Iterator<Item = (usize, Arc<QuestionEntry>)>,
    all: &[Arc<QuestionEntry>],
) -> Vec<(Option<usize>, usize, Arc<QuestionEntry>)> {
    let in_cases = all.iter().filter(|question| !question.case.is_empty());
    let source_order: HashMap<QuestionId, usize> = in_cases.map(|question| question.id).zip(0..).collect();
    let mut first_at = HashMap::new();
    let mut placed = Vec::new();
    for (at, (topic, question)) in sequence.enumerate() {
        let name = (!question.case.is_empty()).then(|| (question.concept.source.id, question.case.clone()));
        let case = name.map(|name| *first_at.entry(name).or_insert(at));
        placed.push(((case.unwrap_or(at), source_order.get(&question.id)), (case, topic, question)));
    }
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, entry)| entry).collect()
}
