//! A learner's progress on each concept of an exam.

use chrono::{DateTime, NaiveDate, Utc};
use rustc_hash::FxHashMap;

use super::{
    Task,
    history::{History, Studied},
    review::Review,
};
use crate::domain::{
    ids::{ConceptId, QuestionId},
    readiness::{Listed, Outline},
};

pub(super) struct Progress<'a> {
    /// In the outline's order.
    pub concepts: Vec<Concept<'a>>,
    positions: FxHashMap<ConceptId, usize>,
}

pub(super) struct Concept<'a> {
    pub id: ConceptId,
    pub domain: usize,
    pub objective: &'a str,
    /// `None` until the learner has tried the concept.
    pub review: Option<Review>,
    /// The last time that any of its keys was shown.
    pub key_shown: Option<DateTime<Utc>>,
    /// The last time that its lesson was opened.
    pub read_at: Option<DateTime<Utc>>,
    /// Whether the plan asks for its lesson: it has one that is unread, and the learner does not know the concept.
    pub needs_lesson: bool,
    unseen: Vec<QuestionId>,
    /// The least recently seen variation, with the index in the log at which it was last seen.
    least_recent: Option<(usize, QuestionId)>,
}

impl<'a> Progress<'a> {
    pub fn new(outline: &'a Outline, log: &History) -> Self {
        let mut concepts = Vec::new();
        let mut positions = FxHashMap::default();
        for question in &outline.questions {
            let position = *positions.entry(question.concept).or_insert(concepts.len());
            if position == concepts.len() {
                concepts.push(Concept::of(question, log.studied(question.concept)));
            }
            concepts[position].add_variation(question.id, log.last_seen(question.id));
        }
        Self { concepts, positions }
    }

    pub fn concept(&self, id: ConceptId) -> Option<&Concept<'a>> {
        self.positions.get(&id).map(|&position| &self.concepts[position])
    }

    /// Supposes that a task is done on `day`, and answered correctly.
    pub fn suppose_done(&mut self, task: &Task, day: NaiveDate) {
        let Some(&position) = self.positions.get(&task.concept) else { return };
        let concept = &mut self.concepts[position];
        concept.review = Review::after_success(concept.review, day);
        concept.needs_lesson = false;
        concept.unseen.retain(|&question| question != task.question);
        concept.least_recent.get_or_insert((0, task.question));
    }

    /// Returns the review schedule of each concept that has been tried.
    pub fn reviews(&self) -> impl Iterator<Item = Review> {
        self.concepts.iter().filter_map(|concept| concept.review)
    }
}

impl<'a> Concept<'a> {
    fn of(question: &'a Listed, Studied { review, key_shown, read_at }: Studied) -> Self {
        let Listed { concept: id, domain, ref objective, .. } = *question;
        let needs_lesson = question.has_lesson && read_at.is_none() && review.is_none_or(|review| !review.known);
        Self { id, domain, objective, review, key_shown, read_at, needs_lesson, unseen: Vec::new(), least_recent: None }
    }

    fn add_variation(&mut self, question: QuestionId, last_seen: Option<usize>) {
        match last_seen {
            None => self.unseen.push(question),
            Some(place) => self.least_recent = self.least_recent.into_iter().chain([(place, question)]).min(),
        }
    }

    /// Returns the unseen variations that may be asked. The last unseen one of several is reserved for mocks. A
    /// concept's only question is not reserved, or a bank without variations could never be studied.
    pub fn available_unseen(&self) -> &[QuestionId] {
        if self.unseen.len() == 1 && self.least_recent.is_some() { &[] } else { &self.unseen }
    }

    /// Returns an unseen variation if one is available, or else the least recently seen one.
    pub fn next_question(&self) -> Option<QuestionId> {
        self.available_unseen().first().copied().or(self.least_recent.map(|(_, question)| question))
    }
}
