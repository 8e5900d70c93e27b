//! Choosing an assignment's questions.

use std::collections::HashSet;

use crate::{
    bank::catalog::{ExamEntry, Listing},
    classes::assignments::Assignment,
    domain::{
        assignment::{ClassProblem, Draw, MAX_QUESTIONS, Setting},
        ids::QuestionId,
    },
    study::{selection::Filter, statuses::QuestionStatuses},
};

pub enum Selection {
    Chosen(Vec<QuestionId>),
    /// One draw, which every student gets.
    SameDraw(Draw),
    /// A new draw for each attempt.
    OwnDraw(Draw),
}

/// What is stored: either the questions, or how to draw them.
pub(super) struct Resolved {
    pub questions: Vec<QuestionId>,
    pub draw: Option<Draw>,
}

impl Selection {
    pub(super) fn resolve(self, exam: &ExamEntry) -> Result<Resolved, ClassProblem> {
        let check_size =
            |size: usize| Setting::Questions.within(size.try_into().unwrap_or(0), 1..=MAX_QUESTIONS as i32);
        let checked = |settings: &Draw| {
            check_size(settings.size)?;
            let drawn = draw(exam, settings, &QuestionStatuses::default(), &[]);
            match drawn.len() {
                0 => Err(ClassProblem::NoQuestions),
                available if available < settings.size => Err(ClassProblem::TooFewQuestions { available }),
                _ => Ok(drawn.iter().map(|listing| listing.question.id).collect()),
            }
        };
        match self {
            Self::Chosen(questions) if questions.is_empty() => Err(ClassProblem::NoQuestions),
            Self::Chosen(mut questions) => {
                let mut seen = HashSet::new();
                questions.retain(|question| seen.insert(*question));
                check_size(questions.len())?;
                match questions.iter().find(|question| exam.listing(**question).is_none()) {
                    Some(unknown) => Err(ClassProblem::UnknownQuestion(unknown.to_string())),
                    None => Ok(Resolved { questions, draw: None }),
                }
            }
            Self::SameDraw(draw) => Ok(Resolved { questions: checked(&draw)?, draw: None }),
            Self::OwnDraw(draw) => checked(&draw).map(|_| Resolved { questions: Vec::new(), draw: Some(draw) }),
        }
    }
}

pub fn pool_of<'a>(exam: &'a ExamEntry, settings: &Draw) -> Vec<&'a Listing> {
    let filter =
        Filter { domains: settings.domains.clone(), objectives: settings.objectives.clone(), ..Filter::default() };
    filter.apply(exam, &QuestionStatuses::default())
}

fn draw<'a>(
    exam: &'a ExamEntry,
    settings: &Draw,
    statuses: &QuestionStatuses,
    dropped: &[QuestionId],
) -> Vec<&'a Listing> {
    let pool = pool_of(exam, settings).into_iter().filter(|listing| !dropped.contains(&listing.question.id));
    crate::study::selection::draw(exam, pool, statuses, settings.size)
}

impl Assignment {
    /// Returns the questions for a new attempt. `listed` are the student's own, unless the assignment draws them. Those
    /// that have been dropped, or taken out of use, are left out.
    pub fn questions_for<'a>(
        &self,
        exam: &'a ExamEntry,
        listed: &[QuestionId],
        statuses: &QuestionStatuses,
    ) -> Vec<&'a Listing> {
        match &self.draw {
            Some(settings) => draw(exam, settings, statuses, &self.dropped),
            None => listed.iter().filter(|id| !self.dropped.contains(id)).filter_map(|&id| exam.listing(id)).collect(),
        }
    }
}
