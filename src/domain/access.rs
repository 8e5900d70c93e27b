//! The two access policies: may this viewer see this exam, and may they see this question's answer now?
//!
//! Every page, list, download and notification uses these. Callers only gather the inputs.

use super::{ids::ExamId, named::named_enum, response::Aid, viewer::Viewer};

named_enum! {
    /// Who may see an exam. To anyone else it does not exist.
    #[derive(Default)]
    pub enum Visibility {
        #[default]
        Public = ("public", "Everyone"),
        Members = ("members", "Anyone with an account"),
        Classes = ("classes", "Chosen classes"),
        Staff = ("staff", "Staff only"),
    }
}

impl Visibility {
    /// The SQL function `may_see_exam` has the same rule, for mail and notifications.
    pub fn admits(self, viewer: &Viewer, exam: ExamId) -> bool {
        match self {
            Self::Public => true,
            _ if viewer.is_staff() => true,
            Self::Members => viewer.account().is_ok(),
            Self::Classes => viewer.account().is_ok_and(|account| account.granted_exams.contains(&exam)),
            Self::Staff => false,
        }
    }
}

/// Why an assignment holds a question's answer, from the weakest reason to the strongest. The SQL function
/// `held_questions` gives these numbers.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, sqlx::Type)]
#[repr(i16)]
pub enum Hold {
    /// The student has yet to start an assignment that will show them the answer as soon as they have done it.
    NotStarted = 1,
    /// They have an attempt at such an assignment open.
    InProgress = 2,
    /// The assignment shows answers only after its due date or their release.
    UntilRelease = 3,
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
    pub hold: Option<Hold>,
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
    /// A question of an assignment that shows each answer at once, while that attempt is open.
    OpenAttempt,
    /// A question of a finished attempt at an assignment.
    AttemptReview,
    /// An instructor's pages. An instructor may also be a student in another class.
    Teaching,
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
    /// It is withheld for an assignment, and no reveal can lift that.
    HeldByAssignment,
}

/// Proof that `answer_access` allowed the answer to be shown. Code that displays an answer requires one, and no other
/// code can create one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnswerPermit(());

impl AnswerAccess {
    pub fn permit(self) -> Option<AnswerPermit> {
        match self {
            Self::Allowed(permit) => Some(permit),
            Self::NeedsReveal | Self::Held | Self::HeldByAssignment => None,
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
    if history.hold.is_some_and(|hold| hold.applies_to(view)) {
        return AnswerAccess::HeldByAssignment;
    }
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
        AnswerView::SittingReview
        | AnswerView::OpenAttempt
        | AnswerView::AttemptReview
        | AnswerView::Teaching
        | AnswerView::Download
        | AnswerView::Notification => !history.is_anonymous,
    };
    if is_allowed { AnswerAccess::Allowed(AnswerPermit(())) } else { AnswerAccess::NeedsReveal }
}

impl Hold {
    /// An attempt shows each answer at once only if no other assignment held one when it began, so a later hold would keep
    /// nothing from the student. An assignment that is not started holds no other's result, or none could come first.
    pub fn applies_to(self, view: AnswerView) -> bool {
        match view {
            AnswerView::OpenAttempt => false,
            AnswerView::AttemptReview => self >= Self::InProgress,
            _ => true,
        }
    }
}

/// Returns whether an open sitting hides the answer in a view. Lists and notifications are stricter than breakdowns,
/// because a learner sees them without asking for the answer.
fn hides_answer(sitting: OpenSitting, view: AnswerView) -> bool {
    match sitting {
        // A learner's own practice exam must not stand in the way of their class work.
        OpenSitting::Mock => !matches!(view, AnswerView::OpenAttempt | AnswerView::Teaching),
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
    fn any_hold_closes_every_view_outside_an_attempt() {
        let with =
            |hold| AnswerHistory { has_answered: true, aid: Some(Aid::Reveal), hold: Some(hold), ..Default::default() };
        let in_attempts =
            |hold| [OpenAttempt, AttemptReview, Teaching].map(|view| answer_access(&with(hold), view).is_allowed());
        for hold in [Hold::NotStarted, Hold::InProgress, Hold::UntilRelease] {
            assert_eq!(allowed(with(hold)), []);
        }
        assert_eq!(in_attempts(Hold::NotStarted), [true, true, false]);
        assert_eq!(in_attempts(Hold::InProgress), [true, false, false]);
        assert_eq!(in_attempts(Hold::UntilRelease), [true, false, false]);
    }
}
