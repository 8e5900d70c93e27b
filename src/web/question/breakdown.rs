//! A question after the answer: the verdict, every option's reason, and where to go next.

use askama::Template;

use super::{comparison::Comparison, form::slot_labels};
use crate::{
    bank::{
        catalog::{Listing, ReferenceTable},
        measures::RevisionTally,
        revision::Revision,
    },
    domain::{
        access::AnswerPermit,
        bank::Author,
        ids::RevisionNumber,
        markdown::media_name,
        order::{OptionIndex, Order},
        question::Difficulty,
        response::{Aid, Confidence, Response},
    },
    services::question::ExamQuestion,
    web::{form::with_query, humanize, layout::Link},
};

const RELATED: usize = 4;

/// What the learner did. An anonymous visitor, or a learner who revealed the key, has a blank choice and no verdict.
pub struct Attempt {
    pub order: Order,
    pub response: Response,
    pub verdict: Verdict,
    pub aid: Option<Aid>,
    pub confidence: Option<Confidence>,
    /// If the key has since been corrected, whether the answer was right by the original key.
    pub first_verdict: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
    LeftBlank,
    NotAnswered,
    /// The revision that was answered was flawed, so the one that fixed it is shown instead.
    Void,
}

impl Attempt {
    pub fn unanswered(order: Order) -> Self {
        Self {
            order,
            response: Response::default(),
            verdict: Verdict::NotAnswered,
            aid: None,
            confidence: None,
            first_verdict: None,
        }
    }
}

impl From<bool> for Verdict {
    fn from(correct: bool) -> Self {
        if correct { Self::Right } else { Self::Wrong }
    }
}

/// One option as the breakdown shows it.
#[derive(Clone)]
pub struct Explained {
    pub letter: char,
    pub html: String,
    pub why: String,
    pub is_key: bool,
    /// The share of learners who chose it, once enough have answered.
    pub share: Option<f64>,
    /// The option's CSS class, and a label that says the same in words.
    pub state: (&'static str, &'static str),
}

/// One option of the key. In an ordering or matching question, it also has its row's label and any wrong pick.
pub struct KeyPart {
    pub label: Option<String>,
    pub option: Explained,
    pub mistaken_for: Option<char>,
}

#[derive(Template)]
#[template(path = "question/breakdown.html")]
pub struct Breakdown<'a> {
    revision: &'a Revision,
    attempt: &'a Attempt,
    exam_question: &'a ExamQuestion<'a>,
    options: Vec<Explained>,
    tally: Option<&'a RevisionTally>,
    key: Vec<KeyPart>,
    tables: Vec<&'a ReferenceTable>,
    /// The image's URL and alternative text.
    visual: Option<(String, &'a str)>,
    variations: Vec<&'a Listing>,
    /// Includes those that are not listed.
    variation_count: usize,
    related: Vec<&'a Listing>,
    concept: Option<Link>,
    /// The main link to continue with, such as the next question.
    pub onward: Option<Link>,
    /// Whether the viewer is anonymous, and so gets a link to answer the question instead of "Try again".
    pub for_reader: bool,
    /// Whether this is in an open session. If so, "Try again" warns that it leaves for the question's own page.
    pub in_session: bool,
    /// The URL of the list that the question was opened from, or an empty string.
    pub list: String,
    pub comparison: Option<Comparison>,
    /// Whether it is for the offline page, which adds the verdict and cannot follow links to the site.
    pub is_download: bool,
}

impl<'a> Breakdown<'a> {
    pub fn new(
        _: AnswerPermit,
        exam_question: &'a ExamQuestion<'a>,
        revision: &'a Revision,
        attempt: &'a Attempt,
    ) -> Self {
        let exam = exam_question.exam;
        let concept = &exam_question.question.concept;
        let content = &revision.content;
        let tally = exam_question.question.tallies.get(&revision.number);
        let options = explain(revision, attempt, tally);
        let mut references: Vec<&String> = content.references.iter().collect();
        references.extend(concept.references.iter().filter(|id| !content.references.contains(id)));
        let visual = content.visual.as_ref().and_then(|visual| {
            Some((format!("/media/{}", revision.media.get(media_name(&visual.file)?)?), visual.alt.as_str()))
        });
        let topic = exam_question
            .listing
            .map(|listing| &exam.topics[listing.topic])
            .or_else(|| exam.replacement(exam_question.question));

        Self {
            revision,
            attempt,
            exam_question,
            key: key_parts(revision, attempt, &options),
            options,
            tally,
            tables: references.into_iter().filter_map(|id| concept.source.tables.get(id)).collect(),
            visual,
            variations: exam_question.variations(),
            variation_count: topic
                .map_or(0, |topic| topic.listings.len() - usize::from(exam_question.listing.is_some())),
            related: related(exam_question),
            concept: exam
                .topic_of(exam_question.question)
                .map(|topic| Link::new(&concept.title, exam.topic_path(topic))),
            onward: None,
            for_reader: false,
            in_session: false,
            list: String::new(),
            comparison: None,
            is_download: false,
        }
    }

    /// Returns an author of this bank, and the path of their page.
    fn person(&self, id: &str) -> Option<(&Author, String)> {
        let source = &self.exam_question.question.concept.source;
        source.author(id).map(|author| (author, source.author_path(author)))
    }

    /// Prefers the calibration's estimate to the share of right answers, because it adjusts for who was asked.
    fn measured_difficulty(&self, tally: &RevisionTally) -> Difficulty {
        Difficulty::measured(self.exam_question.exam.ease(self.revision.question).unwrap_or(tally.share_right()))
    }

    /// Returns the original verdict as a word, if a correction has changed it.
    fn overturned(&self) -> Option<&'static str> {
        let first = self.attempt.first_verdict.filter(|&first| self.attempt.verdict != first.into())?;
        Some(if first { "correct" } else { "incorrect" })
    }

    /// Returns the distractors that the learner chose.
    fn wrong_choices(&self) -> impl Iterator<Item = &Explained> {
        self.options.iter().filter(|option| option.state.0 == "wrong")
    }

    /// Returns the reason why what the learner typed is wrong, if the author expected it.
    fn wrong_reason(&self) -> Option<&String> {
        self.revision.teaching().wrong_reasons.get(self.revision.content.known_wrong(self.attempt.response.text()?)?)
    }

    /// Returns what the learner typed if it is right, and otherwise the first accepted answer.
    fn typed_answer(&self) -> Option<String> {
        let own = self.attempt.response.text().filter(|_| self.attempt.verdict == Verdict::Right);
        own.map(String::from).or_else(|| self.revision.content.accepted().into_iter().next())
    }

    /// Returns a variation's URL. "Next" then steps through the concept's questions.
    fn variation_url(&self, variation: &Listing) -> String {
        with_query(&variation.path, [("list", self.concept.as_ref().map_or("", |concept| &concept.path))])
    }

    fn is_outdated(&self) -> bool {
        self.revision.number != self.exam_question.question.revision
    }
}

fn explain(revision: &Revision, attempt: &Attempt, tally: Option<&RevisionTally>) -> Vec<Explained> {
    let order = &attempt.order;
    let choice = &attempt.response;
    let key = revision.content.key();
    let misplaced = |index: OptionIndex| {
        let differs = |(slot, &right): (usize, &OptionIndex)| (right == index) != (choice.slot(slot) == Some(index));
        revision.content.kind.has_slots() && key.iter().enumerate().any(differs)
    };
    let explained = order.shown().map(|(position, index)| {
        let is_key = key.contains(&index);
        let state = match (is_key, choice.contains(index)) {
            (true, true) if misplaced(index) => ("right", "Correct, but you put it in the wrong place"),
            (true, true) => ("right", "Correct, and you chose it"),
            (true, false) => ("right", "Correct answer"),
            (false, true) => ("wrong", "Incorrect, and you chose it"),
            (false, false) => ("avoided", "Incorrect"),
        };
        Explained {
            letter: position.letter(),
            html: revision.options[index].text.fill(order),
            why: revision.teaching().reasons[index].fill(order),
            is_key,
            share: tally.filter(|_| !revision.content.kind.has_slots()).map(|tally| tally.share_choosing(index)),
            state,
        }
    });
    explained.collect()
}

fn key_parts(revision: &Revision, attempt: &Attempt, options: &[Explained]) -> Vec<KeyPart> {
    let order = &attempt.order;
    if !revision.content.kind.has_slots() {
        let keys = options.iter().filter(|option| option.is_key);
        return keys.map(|option| KeyPart { label: None, option: option.clone(), mistaken_for: None }).collect();
    }
    let rows = slot_labels(revision, order).into_iter().zip(revision.content.key()).enumerate();
    let parts = rows.filter_map(|(slot, (label, index))| {
        let mistaken_for =
            attempt.response.slot(slot).filter(|&picked| picked != index).map(|picked| order.letter_of(picked));
        Some(KeyPart { label: Some(label), option: options[order.position_of(index)?.0].clone(), mistaken_for })
    });
    parts.collect()
}

/// Returns one question from each of the nearest concepts in the blueprint, within the same domain.
fn related<'a>(exam_question: &ExamQuestion<'a>) -> Vec<&'a Listing> {
    let exam = exam_question.exam;
    let Some(listing) = exam_question.listing else { return Vec::new() };
    let nearby =
        (1..=RELATED).flat_map(|step| [listing.topic.checked_add(step), listing.topic.checked_sub(step)]).flatten();
    let topics = nearby.filter_map(|topic| exam.topics.get(topic)).filter(|topic| topic.domain == listing.domain);
    topics.filter_map(|topic| exam.questions_of(topic).next()).take(RELATED).collect()
}
