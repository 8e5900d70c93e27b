//! The header above a question: its position, links to its neighbors, its title and its labels.

use askama::Template;

use crate::{
    bank::revision::Revision,
    domain::{
        markdown::excerpt,
        question::{Difficulty, QuestionKind},
    },
    services::question::ExamQuestion,
    web::layout::Link,
};

#[derive(Template)]
#[template(path = "question/head.html")]
pub struct QuestionHeader {
    pub breadcrumbs: Vec<Link>,
    /// Such as "Question 12 of 390".
    pub position: String,
    pub previous: Option<String>,
    pub next: Option<String>,
    /// In a session, the number of questions done and the total.
    pub progress: Option<(usize, usize)>,
    /// A link to the overview of the question's sitting or, for an author, to the question's editor.
    pub exit_link: Option<Link>,
    /// A link to the list that `previous` and `next` step through, if that is not the whole exam.
    pub list: Option<Link>,
    pub title: String,
    /// The start of the stem, for a question that has no title.
    excerpt: String,
    difficulty: Option<Difficulty>,
    kind: QuestionKind,
    question_path: String,
    bookmarked: bool,
    /// Whether the page has an answer form, whose selections the bookmark button must keep.
    has_answer_form: bool,
    /// The URL of the page that this header is on.
    pub here: String,
}

impl QuestionHeader {
    pub fn above_answer_form(self) -> Self {
        Self { has_answer_form: true, ..self }
    }

    /// Builds the header for the question's own page. A session replaces its breadcrumbs, position and neighbors.
    pub fn new(exam_question: &ExamQuestion<'_>, revision: &Revision, bookmarked: bool) -> Self {
        let exam = exam_question.exam;
        let listing = exam_question.listing;
        let neighbor = |number: Option<usize>| Some(exam.listings.get(number?.checked_sub(1)?)?.path.clone());
        let number = listing.map(|listing| listing.number);
        Self {
            breadcrumbs: Link::breadcrumbs(exam, listing.map(|listing| listing.domain)),
            position: number.map_or_else(
                || "Retired question".into(),
                |number| format!("Question {number} of {}", exam.listings.len()),
            ),
            previous: neighbor(number.map(|number| number - 1)),
            next: neighbor(number.map(|number| number + 1)),
            progress: None,
            list: None,
            exit_link: exam_question
                .may_edit
                .then(|| Link::new("Edit", format!("/author/questions/{}", exam_question.question.id))),
            title: revision.title.clone(),
            excerpt: if revision.title.is_empty() {
                excerpt(&exam_question.question.excerpt, 70)
            } else {
                String::new()
            },
            difficulty: revision.content.difficulty,
            kind: revision.content.kind,
            question_path: exam_question.path.clone(),
            bookmarked,
            has_answer_form: false,
            here: exam_question.path.clone(),
        }
    }

    /// Returns the value for a form's `list` field.
    pub fn list_url(&self) -> &str {
        self.list.as_ref().map_or("", |list| &list.path)
    }

    /// Returns the question's title, or else the start of its stem, or else its position.
    pub fn heading(&self) -> &str {
        [&self.title, &self.excerpt].into_iter().find(|text| !text.is_empty()).unwrap_or(&self.position)
    }
}
