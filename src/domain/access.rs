//! The two access policies: may this viewer see this exam, and may they see this question's answer now?
//!
//! Every page, list, download and notification uses these. Callers only gather the inputs.

use super::{response::Aid, viewer::Viewer};

/// The settings that decide who may see an exam.
#[derive(Clone, Copy)]
pub struct ExamVisibility {
    /// False once an administrator has hidden the exam or its source has dropped it.
    pub is_listed: bool,
    /// Whether the site requires an account for reading.
    pub members_only: bool,
}

/// An exam that a viewer may not see is treated as one that does not exist.
pub fn may_see_exam(viewer: &Viewer, exam: ExamVisibility) -> bool {
    let is_member = matches!(viewer, Viewer::CommandLine) || viewer.account().is_ok();
    exam.admits(is_member)
}

impl ExamVisibility {
    /// The rule itself, for what is sent to a learner who is not making the request, such as a reminder.
    pub fn admits(self, is_member: bool) -> bool {
        self.is_listed && (is_member || !self.members_only)
    }
}

/// An unfinished sitting that includes a question and has yet to grade it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OpenSitting {
    Mock,
    /// A mock in which the learner has chosen to see this question's answer, so that it counts as aided there.
    RevealedInMock,
    /// A practice session that is graded at the end.
    Quiz,
}

/// What a viewer has done with one question.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnswerHistory {
    pub is_anonymous: bool,
    pub has_answered: bool,
    /// The strongest aid that they have had since their last answer.
    pub aid: Option<Aid>,
    pub open_sitting: Option<OpenSitting>,
}

/// Where the answer, or something that implies it, would be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerView {
    /// The breakdown at the question's own URL.
    QuestionPage,
    /// The breakdown at `/answer`, which is open to search engines.
    AnswerPage,
    /// A question that the learner's own sitting has graded or revealed.
    SittingReview,
    /// Comments, and replies to reports.
    Discussion,
    /// A flashcard, or a row of a list such as an exam's corrections.
    List,
    /// The list of a learner's mistakes, which includes what they left blank.
    Mistakes,
    /// A practice session that is downloaded for use offline. Its keys stay hidden on the device until each is answered.
    Download,
    /// The verdict in a notification about a question that the learner has seen.
    Notification,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerAccess {
    Allowed(AnswerPermit),
    /// It may be shown once the viewer has answered, or a reveal has been recorded.
    NeedsReveal,
    /// It is withheld because the question is in an open sitting.
    Held,
}

/// Proof that `answer_access` allowed the answer to be shown. Code that displays an answer requires one, and no other
/// code can create one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnswerPermit(());

impl AnswerAccess {
    pub fn permit(self) -> Option<AnswerPermit> {
        match self {
            Self::Allowed(permit) => Some(permit),
            Self::NeedsReveal | Self::Held => None,
        }
    }

    pub fn is_allowed(self) -> bool {
        self.permit().is_some()
    }
}

impl AnswerHistory {
    pub fn has_seen_answer(&self) -> bool {
        self.has_answered || self.aid == Some(Aid::Reveal)
    }
}

pub fn answer_access(history: &AnswerHistory, view: AnswerView) -> AnswerAccess {
    if history.open_sitting.is_some_and(|sitting| hides_answer(sitting, view)) {
        return AnswerAccess::Held;
    }
    let is_allowed = match view {
        AnswerView::QuestionPage | AnswerView::List => history.has_seen_answer(),
        AnswerView::AnswerPage => history.has_seen_answer() || history.is_anonymous,
        // A finished sitting shows the answer to a question that was left blank, with its discussion.
        AnswerView::Discussion | AnswerView::Mistakes => {
            history.has_seen_answer() || history.aid == Some(Aid::LeftBlank)
        }
        AnswerView::SittingReview | AnswerView::Download | AnswerView::Notification => !history.is_anonymous,
    };
    if is_allowed { AnswerAccess::Allowed(AnswerPermit(())) } else { AnswerAccess::NeedsReveal }
}

/// Returns whether an open sitting hides the answer in a view. Lists and notifications are stricter than breakdowns,
/// because a learner sees them without asking for the answer.
fn hides_answer(sitting: OpenSitting, view: AnswerView) -> bool {
    match sitting {
        OpenSitting::Mock => true,
        OpenSitting::RevealedInMock => {
            matches!(view, AnswerView::List | AnswerView::Mistakes | AnswerView::Download | AnswerView::Notification)
        }
        OpenSitting::Quiz => matches!(view, AnswerView::Download | AnswerView::Notification),
    }
}

#[cfg(test)]
mod tests {
    use super::{AnswerView::*, *};

    const VIEWS: [AnswerView; 8] =
        [QuestionPage, AnswerPage, SittingReview, Discussion, List, Mistakes, Download, Notification];

    fn allowed(history: AnswerHistory) -> Vec<AnswerView> {
        VIEWS.into_iter().filter(|&view| answer_access(&history, view).is_allowed()).collect()
    }

    #[test]
    fn an_anonymous_visitor_gets_only_the_answer_page() {
        assert_eq!(allowed(AnswerHistory { is_anonymous: true, ..Default::default() }), [AnswerPage]);
    }

    #[test]
    fn a_hint_opens_nothing_and_a_reveal_opens_everything() {
        let with = |aid| allowed(AnswerHistory { aid, ..Default::default() });
        assert_eq!(with(Some(Aid::Hint)), with(None));
        assert_eq!(with(None), [SittingReview, Download, Notification]);
        assert_eq!(with(Some(Aid::LeftBlank)), [SittingReview, Discussion, Mistakes, Download, Notification]);
        assert_eq!(with(Some(Aid::Reveal)), VIEWS);
    }

    #[test]
    fn an_open_sitting_holds_an_answer_that_was_seen_before() {
        let during =
            |sitting| allowed(AnswerHistory { has_answered: true, open_sitting: Some(sitting), ..Default::default() });
        assert_eq!(during(OpenSitting::Mock), []);
        assert_eq!(during(OpenSitting::RevealedInMock), [QuestionPage, AnswerPage, SittingReview, Discussion]);
        assert_eq!(during(OpenSitting::Quiz), [QuestionPage, AnswerPage, SittingReview, Discussion, List, Mistakes]);
    }

    #[test]
    fn an_exam_is_hidden_when_unlisted_or_on_a_site_for_members() {
        let sees = |viewer, is_listed, members_only| may_see_exam(&viewer, ExamVisibility { is_listed, members_only });
        assert!(sees(Viewer::Anonymous, true, false) && sees(Viewer::CommandLine, true, true));
        assert!(!sees(Viewer::Anonymous, true, true) && !sees(Viewer::Anonymous, false, false));
    }
}
