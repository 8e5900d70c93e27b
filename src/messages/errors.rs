//! The text of each error. Errors about input are in `invalid`.

use std::fmt::{self, Display, Formatter};

use crate::{
    domain::{
        assignment::{MAX_ASSIGNMENTS, MAX_STUDENTS},
        viewer::Denied,
    },
    error::{AppError, Conflict, Resource},
    platform::rate_limit::{Exceeded, Limit},
};

impl std::error::Error for AppError {}

impl Display for AppError {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound(Resource::ExamCode(code)) => write!(out, "there is no exam {code}"),
            Self::NotFound(Resource::Username(name)) => write!(out, "there is no account named {name}"),
            Self::NotFound(resource) => write!(out, "there is no such {resource}"),
            Self::QuestionWithdrawn { .. } => {
                out.write_str("It has been taken out of this exam. Answers already given to it are kept.")
            }
            Self::Denied(denied) => denied.fmt(out),
            Self::Invalid(all) => out.write_str(&all.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")),
            Self::Conflict(conflict) => conflict.fmt(out),
            Self::Clash(_) => {
                out.write_str("This was changed after you opened the page, so your change was not saved.")
            }
            Self::RateLimited(exceeded) => exceeded.fmt(out),
            Self::Refused(refusal) => refusal.fmt(out),
            Self::Outbound(error) => write!(out, "{error}."),
            Self::SessionChanged => out.write_str("You signed in or out meanwhile."),
            Self::Database(error) => error.fmt(out),
        }
    }
}

/// The noun that follows "no such" in a message.
impl Display for Resource {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Page => "page",
            Self::File => "file",
            Self::Image => "image",
            Self::Format => "format",
            Self::Exam | Self::ExamCode(_) => "exam",
            Self::Bank => "bank",
            Self::Concept => "concept",
            Self::Question => "question",
            Self::Revision => "revision",
            Self::Author => "author",
            Self::Upload => "upload",
            Self::Sitting => "session or practice exam of yours",
            Self::Account | Self::Username(_) => "account",
            Self::Session => "signed-in device",
            Self::Comment => "comment",
            Self::Report => "report",
            Self::LogEntry => "log entry",
            Self::Class => "class",
            Self::Student => "student",
            Self::Assignment => "assignment",
            Self::JoinCode => "class code",
            Self::Platform => "learning platform",
            Self::RegistrationLink => "registration link",
            Self::Vendor => "vendor",
            Self::Domain => "domain",
            Self::SharedResult => "shared result",
            Self::Token => "token",
            Self::SetupLink => "unused set-up link",
            Self::InvitationLink
            | Self::ResetLink
            | Self::ConfirmationLink
            | Self::UnsubscribeLink
            | Self::SecondStepLink => "link",
        })
    }
}

impl Display for Denied {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NeedsRole(role) => {
                return write!(
                    out,
                    "This needs the {} role. Ask the site's administrator.",
                    role.label().to_lowercase()
                );
            }
            Self::NeedsScope(scope) => {
                return write!(out, "This needs a token with the scope `{}`.", scope.name());
            }
            Self::PasswordsOff => "This site does not use passwords. Use its single sign-on.",
            Self::OutsideLaunch => "You were signed in by a course, which lets you teach only its own class.",
            Self::InLaunch => "You were signed in by a course, whose platform looks after how you sign in.",
            Self::NeedsToken => "Send a token that has not expired or been revoked, as `Authorization: Bearer TOKEN`.",
            Self::NeedsSignIn => "Sign in first.",
            Self::NeedsTwoStep => "This site requires it of staff. Your role works again once it is on.",
            Self::NeedsInvitation => {
                "You need an invitation link that is unused and has not expired. Ask the site's administrator."
            }
            Self::Disabled => "This account has been disabled. Ask the site's administrator.",
            Self::RemovedFromClass => "You were removed from this class. Only its instructor can let you back in.",
            Self::SignUpClosed => "This site is not taking new accounts.",
            Self::Suspended => {
                "Your account is suspended, so it cannot post, vote, report or moderate. You can still study."
            }
            Self::SuspendedStaff => {
                "Your account is suspended, so it cannot teach, moderate, edit questions or administer the site."
            }
            Self::AdminsOnly => {
                "A moderator cannot act against an administrator or change the settings. Nothing was done."
            }
        })
    }
}

impl Display for Conflict {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::LastAdmin => "This is the only administrator. Make another first.",
            Self::LastAdminLeaving => "You are the only administrator. Make another before you delete this account.",
            Self::OnlyWayToSignIn => "You could no longer sign in. Set a password first, if the site allows them.",
 Self::InCourse => "Your scores go to a course that is still running, so only an administrator can delete your account.",
 Self::ImportRunning => "An import is running, so nothing was changed. Send this again when it has finished.",
 Self::OwnAccount => "Do this on your own account page.",
            Self::TwoStepRequired => "This site requires two-step sign-in of its staff.",
            Self::DiscussionClosed => {
                "The discussion opens once you have seen this question’s answer, and is closed while the question is \
                 in your open practice exam or held for an assignment."
            }
            Self::ThreadLocked => "A moderator has locked this discussion, so it takes no new comments or edits.",
            Self::ParentHidden => "The comment that you are answering is no longer shown.",
            Self::CommentHidden => "A moderator has hidden this comment, so it cannot be edited.",
            Self::CommentRemoved => "That comment has been removed already.",
            Self::AlreadyReported => "You have already reported this comment, so this report was not sent.",
            Self::OwnVote => "You cannot vote for your own comment.",
            Self::AlreadyHandled => {
                "Someone has dealt with this, or it has changed, since you opened the page. Nothing was done."
            }
            Self::AlreadySuspended => "This account is already suspended for about that long or longer.",
            Self::OwnSuspension => "You cannot suspend your own account.",
            Self::UndoOfUndo => "This entry is itself an undo. To reverse it, take the first action again.",
            Self::AlreadyUndone => "This has been undone already, or what it changed has been deleted.",
            Self::ChangedSinceAction => {
                "This has been changed again since. Undo the later action first, or act on it afresh."
            }
            Self::NotDownloadable => {
                "Only an open practice session with feedback after each question can be used offline."
            }
            Self::UploadRechecked => {
                "The file has been checked again since you saw it. Look over this result, then import."
            }
            Self::TicketOfOtherLearner => {
                "You have signed out or changed account since this page was opened. \
                 Check your answer again to record it."
            }
            Self::NotShareable => "Only the result of a finished practice exam can be shared.",
 Self::AlreadyAnswered => "This already has a different answer, which stands.",
 Self::AnswerInOpenMock => "This question is in your open practice exam. Finish that first.",
 Self::NotAnsweredYet => "Answer this question, or ask to reveal its answer, first.",
 Self::SittingFinished => "This is finished, or its time is up, so nothing was saved.",
 Self::NewerSave => "A newer choice has been saved, and was kept.",
 Self::GradedAtOnce => "This session grades each answer at once, so send an answer and not a choice.",
 Self::GradedAtEnd => "This is graded when it is finished, so save a choice and not an answer.",
 Self::AnswerHeld => "This question is in one of your assignments, so its answer is held for now.",
            Self::AllQuestionsHeld => "Every question of this exam is in an assignment whose answers are held.",
            Self::NoHelpInAssignment => "An assignment gives no hint, and shows an answer only after yours.",
            Self::ClassArchived => "This class is archived, so it cannot be changed.",
            Self::ClassFull => return write!(out, "A class can have at most {MAX_STUDENTS} students."),
            Self::TooManyAssignments => return write!(out, "A class can have at most {MAX_ASSIGNMENTS} assignments."),
            Self::LastInstructor => "This is the class’s only instructor. Add another first.",
            Self::NotAStudent => "Only a student of the class can do an assignment.",
 Self::AlreadyStudent => "That account is a student of this class.",
            Self::ExamForStaff => "That exam is for staff only. An author can open it to classes on its Access tab.",
            Self::ExamNotGranted => "That exam is for chosen classes. Ask an author to give it to this one.",
            Self::ExamHasAssignments => "The class has assignments on this exam. Delete them first.",
            Self::ResetNotAllowed => {
                "You can reset only a learner’s account that was created by joining this class, and that is in no other \
                 instructor’s class. Ask the site's administrator."
            }
            Self::CannotStart(reason) => return reason.fmt(out),
            Self::AttemptOpen => "This student has an attempt open already.",
            Self::FollowUpWhileHeld => "A follow-up would show students what they missed. Release the answers first.",
            Self::NothingMissed => "Nobody was added. Each student who has their result either missed nothing, or has the follow-up already.",
            Self::QuestionChanged => "The question has changed since you opened this page. Read it again.",
        })
    }
}

impl Display for Exceeded {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let counted = match self.limit {
            Limit::WrongPasswords => "wrong passwords for this account",
            Limit::WrongCodes => "wrong codes for this account",
            Limit::NetworkSignIns => "sign-in attempts from your network",
            Limit::NetworkSignUps => "sign-ups from your network",
            Limit::NetworkGuests => "new guests from your network",
            Limit::NetworkMails => "mails asked for from your network",
            Limit::RecipientMails => "mails to this address",
            Limit::WrongJoinCodes => "wrong class codes",
            Limit::ApiRequests => "API requests",
            Limit::Comments => "comments and edits",
            Limit::Previews => "previews",
            Limit::Votes => "votes",
            Limit::Reports => "reports",
        };
        let minutes = self.wait_seconds.div_ceil(60);
        write!(out, "Too many {counted}. Try again in {minutes} minute{}.", if minutes > 1 { "s" } else { "" })
    }
}
