//! The error type of every use case. It is only data: `messages` has its text, and `web::error` its HTTP status.

use crate::{
    domain::{
        assignment::{ClassProblem, NoAttempt},
        correction::WrongChangeKind,
        finding::Finding,
        merge::Clash,
        response::ResponseError,
        viewer::Denied,
    },
    platform::{outbound::OutboundError, rate_limit::Exceeded},
};

pub type AppResult<T> = Result<T, AppError>;

#[derive(Debug)]
pub enum AppError {
    NotFound(Resource),
    /// The question is retired or quarantined. `onward` is the path of its concept or, failing that, of its exam's
    /// question list.
    QuestionWithdrawn {
        onward: String,
    },
    Denied(Denied),
    /// Everything that is wrong with the input, so that a form can show it all at once.
    Invalid(Vec<Invalid>),
    Conflict(Conflict),
    /// A form changed something that was also changed after the form was served.
    Clash(Clash),
    RateLimited(Exceeded),
    /// What a sign-in provider or a learning platform sent was not accepted.
    Refused(Refusal),
    /// A call to one of those failed.
    Outbound(OutboundError),
    /// The learner was deleted, or was a guest who signed in, while the request was in progress.
    SessionChanged,
    Database(sqlx::Error),
}

/// The kind of thing that was not found. It may not exist, or the viewer may not be allowed to know that it does.
#[derive(Debug)]
pub enum Resource {
    Page,
    File,
    Image,
    Format,
    Exam,
    /// An exam code as typed on the command line.
    ExamCode(String),
    Bank,
    Concept,
    Question,
    Revision,
    Author,
    Upload,
    Sitting,
    Account,
    /// A username as typed on the command line.
    Username(String),
    Session,
    Comment,
    Report,
    LogEntry,
    Class,
    Student,
    Assignment,
    JoinCode,
    Vendor,
    Domain,
    Platform,
    RegistrationLink,
    SharedResult,
    Token,
    SetupLink,
    InvitationLink,
    ResetLink,
    ConfirmationLink,
    UnsubscribeLink,
    SecondStepLink,
}

/// A problem with the input. Sending it again unchanged would fail again.
#[derive(Debug)]
pub enum Invalid {
    // Accounts
    UsernameLength {
        min: usize,
        max: usize,
    },
    UsernameCharacters,
    UsernameTaken,
    PasswordTooShort {
        min: usize,
    },
    PasswordTooLong {
        max: usize,
    },
    PasswordGuessable,
    EmailSyntax,
    UnknownTimeZone,
    WrongCredentials,
    WrongPassword,
    EmailChangeNeedsPassword,
    WrongCode,
    NotConfirmed,
    NoScope,
    NeedsFreshSignIn,
    OwnSignInNotLinked,
    NoDomains,
    PlatformExists,
    TokenDays {
        max: i32,
    },
    TooManyTokens {
        max: i64,
    },
    /// A field of an API request.
    Field {
        name: String,
        problem: String,
    },

    // Administration
    SiteName {
        max: usize,
    },
    NoSignUpMode,
    Color,
    Links(String),
    NoTitle,
    PageExists {
        path: String,
    },
    OwnTwoStepOff,
    Logo {
        max_bytes: usize,
    },

    // Study
    Response(ResponseError),
    SessionSize {
        max: usize,
    },
    NoMatchingQuestions,
    MatchesAreInOpenMock,

    // Classes
    Class(ClassProblem),
    // Discussion
    TooLong {
        text: LimitedText,
        max: usize,
        length: usize,
    },
    EmptyComment,
    CommentHtmlTooLarge {
        max_bytes: usize,
    },
    NoReportReason,
    NoAction,
    NoReason,
    EmptyAnswer,
    NoCommentSelected,
    NoReportSelected,
    NoTerm,
    NoHoldPolicy,
    TooManyWords {
        max_words: usize,
        max_length: usize,
    },
    WordWithoutLetters,
    LinkLimit {
        max: usize,
    },
    ReportLimit {
        max: i64,
    },

    // Authoring
    NoDraft,
    DraftHasErrors,
    NotInReview,
    NoReviewComment,
    ReviewTextTooLong {
        max: usize,
    },
    NoChangeKind,
    ChangeKind(WrongChangeKind),
    DraftIsBehind,
    NotInUse,
    NotAcceptable,
    Setting {
        name: String,
        problem: String,
    },
    ExamHasAnswers,
    NotRetired,
    Quarantined,
    ConceptTitle,
    ConceptOfOtherSource,
    ConceptInUse,
    TableInUse,
    ImageInUse,
    ImageFile {
        max_bytes: usize,
    },
    ConflictSettled,
    ExamCodeTaken,
    ObjectiveInUse {
        id: String,
        title: String,
    },
    /// The message from checking an exam's domain weights.
    Weights(String),
    /// Exam settings were given for an import with several exams, without saying which exam they are for.
    NoExamForSettings,
    /// Some of a file's questions have errors, and the author has not agreed to import only the others.
    RefusedQuestions,
    KeysNotChecked,
    InFile(Box<Finding>),
    /// A bulk action failed because of this one question.
    InBulk {
        question: String,
        cause: Box<Invalid>,
    },
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// The reply does not belong to a sign-in that this browser began lately.
    State,
    Signature,
    Algorithm,
    Issuer,
    Audience,
    Nonce,
    Expired,
    Replayed,
    Unreadable,
    /// The name of a claim that is missing or unusable.
    Claim(&'static str),
    UnknownPlatform {
        issuer: String,
    },
    Deployment(String),
    NoCourseRole,
    /// The other side's own error code.
    Declined(String),
    NoAccount,
    Domain,
    LinkedElsewhere,
    OtherIdentity,
}

/// A kind of text that has a length limit.
#[derive(Clone, Copy, Debug)]
pub enum LimitedText {
    Comment,
    Report,
    ReportAnswer,
    Reason,
    Note,
    Headline,
    Title,
    Text,
    Label,
}

/// The request was valid, but the current state does not allow it.
#[derive(Clone, Copy, Debug)]
pub enum Conflict {
    LastAdmin,
    LastAdminLeaving,
    OnlyWayToSignIn,
    ImportRunning,
    InCourse,
    OwnAccount,
    TwoStepRequired,
    DiscussionClosed,
    ThreadLocked,
    ParentHidden,
    CommentHidden,
    CommentRemoved,
    OwnVote,
    AlreadyReported,
    AlreadyHandled,
    AlreadySuspended,
    OwnSuspension,
    UndoOfUndo,
    AlreadyUndone,
    ChangedSinceAction,
    QuestionChanged,
    /// An answer's ticket is for a later try than this learner has reached.
    TicketOfOtherLearner,
    UploadRechecked,
    /// The sitting is not an open practice session that gives feedback after each question.
    NotDownloadable,
    NotShareable,
    AlreadyAnswered,
    AnswerInOpenMock,
    NotAnsweredYet,
    SittingFinished,
    NewerSave,
    GradedAtOnce,
    GradedAtEnd,
    AnswerHeld,
    AllQuestionsHeld,
    NoHelpInAssignment,
    ClassArchived,
    ClassFull,
    TooManyAssignments,
    LastInstructor,
    AlreadyStudent,
    NotAStudent,
    ExamForStaff,
    ExamNotGranted,
    ExamHasAssignments,
    ResetNotAllowed,
    CannotStart(NoAttempt),
    AttemptOpen,
    FollowUpWhileHeld,
    NothingMissed,
}

impl From<Resource> for AppError {
    fn from(resource: Resource) -> Self {
        Self::NotFound(resource)
    }
}

impl From<Denied> for AppError {
    fn from(denied: Denied) -> Self {
        Self::Denied(denied)
    }
}

impl From<Invalid> for AppError {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(vec![invalid])
    }
}

impl From<Conflict> for AppError {
    fn from(conflict: Conflict) -> Self {
        Self::Conflict(conflict)
    }
}

impl From<ClassProblem> for AppError {
    fn from(problem: ClassProblem) -> Self {
        Invalid::Class(problem).into()
    }
}

impl From<Refusal> for AppError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<OutboundError> for AppError {
    fn from(error: OutboundError) -> Self {
        Self::Outbound(error)
    }
}

impl From<Clash> for AppError {
    fn from(clash: Clash) -> Self {
        Self::Clash(clash)
    }
}

impl From<Exceeded> for AppError {
    fn from(exceeded: Exceeded) -> Self {
        Self::RateLimited(exceeded)
    }
}

impl From<sqlx::Error> for AppError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl LimitedText {
    pub fn check(self, text: &str, max: usize) -> Result<(), Invalid> {
        let length = text.chars().count();
        if length > max { Err(Invalid::TooLong { text: self, max, length }) } else { Ok(()) }
    }
}
