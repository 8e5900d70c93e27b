//! Choosing the questions for a practice session or a mock.

use super::statuses::{Pool, QuestionStatus, QuestionStatuses};
use crate::{
    bank::catalog::{ExamEntry, Listing},
    domain::{
        draw::{self, Candidate},
        named::named_enum,
        question::{Difficulty, QuestionKind},
    },
};

/// An empty list matches every question.
#[derive(Clone, Default, serde::Serialize)]
pub struct Filter {
    /// A question passes if it is in one of the domains or tests one of the objectives.
    pub domains: Vec<String>,
    pub objectives: Vec<String>,
    /// A concept's slug within the exam.
    pub concept: Option<String>,
    pub difficulties: Vec<Difficulty>,
    pub kinds: Vec<QuestionKind>,
    pub pool: Pool,
}

impl Filter {
    pub fn apply<'a>(&self, exam: &'a ExamEntry, statuses: &QuestionStatuses) -> Vec<&'a Listing> {
        let objectives: Vec<_> = self.objectives.iter().filter_map(|id| exam.definition.objective(id)).collect();
        let in_scope = |listing: &Listing| {
            (self.domains.is_empty() && self.objectives.is_empty())
                || self.domains.contains(&exam.domain(listing).id)
                || objectives.iter().any(|objective| exam.topics[listing.topic].tests(objective))
        };
        let passes = |listing: &&Listing| {
            let question = &listing.question;
            in_scope(listing)
                && self.concept.as_ref().is_none_or(|slug| *slug == exam.topics[listing.topic].slug)
                && (self.difficulties.is_empty()
                    || question.difficulty.is_some_and(|difficulty| self.difficulties.contains(&difficulty)))
                && (self.kinds.is_empty() || self.kinds.contains(&question.kind))
                && statuses.of(listing).is_in(self.pool)
        };
        exam.listings.iter().filter(passes).collect()
    }

    /// Returns the title of the concept, domain or objective, if the filter selects exactly one.
    pub fn subject<'a>(&self, exam: &'a ExamEntry) -> Option<&'a String> {
        let definition = &exam.definition;
        let subject = match (&self.concept, self.domains.as_slice(), self.objectives.as_slice()) {
            (Some(slug), ..) => exam.topics.iter().find(|topic| topic.slug == *slug).map(|topic| &topic.concept.title),
            (None, [id], []) => definition.domains.iter().find(|domain| domain.id == *id).map(|domain| &domain.title),
            (None, [], [id]) => definition.objective(id).map(|objective| &objective.title),
            _ => None,
        };
        subject.filter(|subject| !subject.is_empty())
    }

    /// Returns the questions that a session may draw from: those that match and are not in an open mock or
    /// held by an assignment.
    pub fn available<'a>(&self, exam: &'a ExamEntry, statuses: &QuestionStatuses) -> Vec<&'a Listing> {
        let mut listings = self.apply(exam, statuses);
        listings.retain(|listing| statuses.of(listing).can_be_asked());
        listings
    }
}

fn is_seen(status: QuestionStatus) -> bool {
    status.seen || !status.can_be_asked() || status.is_downloaded
}

fn candidates<'a>(listings: impl IntoIterator<Item = &'a Listing>, statuses: &QuestionStatuses) -> Vec<Candidate> {
    let candidate = |listing: &Listing| {
        let question = &listing.question;
        let status = statuses.of(listing);
        Candidate {
            question: question.id,
            concept: question.concept.id,
            domain: listing.domain,
            seen: is_seen(status),
            case: listing.case,
        }
    };
    listings.into_iter().map(candidate).collect()
}

/// Draws by blueprint weight: see `domain::draw`.
pub fn draw<'a>(
    exam: &'a ExamEntry,
    from: impl IntoIterator<Item = &'a Listing>,
    statuses: &QuestionStatuses,
    size: usize,
) -> Vec<&'a Listing> {
    let drawn = draw::draw(&candidates(from, statuses), &exam.weights(), size, &mut rand::rng());
    drawn.iter().filter_map(|candidate| exam.listing(candidate.question)).collect()
}

named_enum! {
    #[derive(Default)]
    pub enum MockLength {
        #[default]
        Full = ("full", "Full length"),
        Half = ("half", "Half length"),
        /// The length of the exam's other form. An exam that has none gets its full length.
        Other = ("other", "Other form"),
    }
}

/// The size of a mock, if it were drawn now.
pub struct MockSize {
    pub questions: usize,
    /// The exam's time, scaled to that many questions.
    pub minutes: u32,
    pub unseen: usize,
}

impl MockSize {
    pub fn of(exam: &ExamEntry, statuses: &QuestionStatuses, length: MockLength) -> Self {
        Self::draw(exam, statuses, length).0
    }

    /// Draws a mock, and returns its size together with its questions.
    pub fn draw<'a>(exam: &'a ExamEntry, statuses: &QuestionStatuses, length: MockLength) -> (Self, Vec<&'a Listing>) {
        let definition = &exam.definition;
        let (standard, minutes) = match &definition.other_form {
            Some(form) if length == MockLength::Other => (form.questions, form.minutes),
            _ => (definition.questions, definition.minutes),
        };
        let standard = (standard as usize).max(1);
        let free: Vec<&Listing> = exam.listings.iter().filter(|listing| !statuses.of(listing).is_held).collect();
        let full = standard.min(free.len());
        let questions = if length == MockLength::Half { full.div_ceil(2) } else { full };
        let minutes = (minutes as usize * questions).div_ceil(standard) as u32;
        let drawn = draw(exam, free, statuses, questions);
        let unseen = drawn.iter().filter(|listing| !is_seen(statuses.of(listing))).count();
        (Self { questions, minutes: minutes.max(1), unseen }, drawn)
    }
}
