//! What each notification says, on the site and in mail.

use std::fmt::{self, Display, Formatter};

use crate::domain::{
    markdown::excerpt,
    notification::{ClassNews, CorrectionEffect, Event, Moderation, ModerationChange},
};

impl Display for Event {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reply { title, .. } => write!(out, "There is a new reply to your comment on {}.", question(title)),
            Self::ReportedCommentDeleted { .. } => {
                write!(out, "The comment that you reported has been deleted by its writer.")
            }
            Self::Correction { title, .. } if title.is_empty() => {
                write!(out, "A question that you saw has been corrected.")
            }
            Self::Correction { title, effect, .. } => out.write_str(&correction(&excerpt(title, 150), *effect)),
            Self::DraftPublished { reviewer, title } => write!(out, "{reviewer} published your draft of “{title}”."),
            Self::DraftReturned { reviewer, title } => write!(out, "{reviewer} returned your draft of “{title}”."),
            Self::Class { class, news } => out.write_str(&class_news(class, news)),
            Self::Moderation(event) if event.reason.is_empty() => out.write_str(&moderation(event)),
            Self::Moderation(event) => write!(out, "{} Reason: {}", moderation(event), event.reason),
        }
    }
}

fn question(title: &str) -> String {
    if title.is_empty() { "a question".into() } else { format!("“{}”", excerpt(title, 100)) }
}

fn correction(title: &str, effect: CorrectionEffect) -> String {
    match effect {
        CorrectionEffect::Voided => format!(
            "“{title}” was flawed and has been corrected. The earlier version counts neither for nor against you."
        ),
        CorrectionEffect::NowRight => {
            format!("The answer to “{title}” has been corrected. Your answer now counts as right.")
        }
        CorrectionEffect::NowWrong => {
            format!("The answer to “{title}” has been corrected. Your answer counts as wrong.")
        }
        CorrectionEffect::Unstated => format!("The answer to “{title}” has been corrected since you saw it."),
    }
}

fn class_news(class: &str, news: &ClassNews) -> String {
    match news {
        ClassNews::ExamAdded { code } => {
            format!("{code} was added to {class}. Its instructors can see your work on that exam from now on.")
        }
        ClassNews::Assigned { title } => format!("{class} has a new assignment: “{title}”."),
        ClassNews::DueSoon { title } => format!("“{title}” for {class} is due within a day."),
        ClassNews::AnswersReleased { title } => format!("The answers to “{title}” for {class} have been released."),
        ClassNews::Extended { title } => format!("Your time or attempts for “{title}” in {class} have changed."),
        ClassNews::Reopened { title } => format!("Your attempt at “{title}” for {class} is open again."),
        ClassNews::MarkChanged { title } => format!("An instructor changed your score for “{title}” in {class}."),
        ClassNews::ResetLinkMade { instructor } => format!(
            "{instructor}, an instructor of {class}, made a link that resets your password. If you did not ask for it, \
             change your password and tell the site's administrator."
        ),
        ClassNews::Removed => format!("You have been removed from {class}."),
        ClassNews::MadeInstructor => format!("You are now an instructor of {class}."),
    }
}

fn moderation(event: &Moderation) -> String {
    use ModerationChange::*;

    let question = question(&event.title);
    let yours = |noun| match event.count {
        1 => format!("your {noun} on {question}"),
        count => format!("{count} of your {noun}s"),
    };
    let comments = yours("comment");
    let reports = yours("report");
    match event.change {
        CommentApproved => format!("A moderator approved {comments}."),
        CommentRestored => format!("A moderator restored {comments}."),
        CommentHidden => format!("A moderator hid {comments}."),
        CommentRequeued => format!("A moderator undid a decision, and will look again at {comments}."),
        CommentPinned => format!("Staff pinned {comments}."),
        CommentUnpinned => format!("Staff unpinned {comments}."),
        ReportUpheld => format!("A moderator upheld {reports} and hid what you reported."),
        ReportDismissed => format!("A moderator looked at {reports} and made no change."),
        ReportAnswered => format!("An author answered {reports}."),
        ReportForwarded => format!("The authors now have {reports}."),
        ReportRequeued => format!("A moderator undid a decision, and will look again at {reports}."),
        Suspended(term) => format!("Your account is suspended {}. You can still study.", term.label()),
        SuspensionRestored => "A moderator restored a suspension of your account.".into(),
        SuspensionLifted => "A suspension of your account has been lifted.".into(),
        ThreadLocked => format!("A moderator locked the discussion on {question}."),
        ThreadUnlocked => format!("A moderator unlocked the discussion on {question}."),
        Quarantined => format!("A moderator quarantined {question}."),
        Released => format!("A moderator released {question} from quarantine."),
    }
}
