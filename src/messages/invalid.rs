//! The text of each error about input.

use std::fmt::{self, Display, Formatter};

use super::thousands;
use crate::{
    domain::{
        correction::WrongChangeKind,
        response::{MAX_RESPONSE_CHARACTERS, ResponseError, number_word},
    },
    error::{Invalid, LimitedText},
};

impl std::error::Error for Invalid {}

impl Display for Invalid {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::UsernameLength { min, max } => write!(out, "A username has {min} to {max} characters."),
            Self::UsernameCharacters => write!(
                out,
                "A username starts with a letter or digit, and holds only letters, digits, dots, hyphens and underscores."
            ),
            Self::UsernameTaken => write!(out, "That username is taken. Choose another."),
            Self::PasswordTooShort { min } => write!(out, "A password needs at least {min} characters."),
            Self::PasswordTooLong { max } => write!(out, "A password has at most {} characters.", thousands(*max)),
            Self::PasswordGuessable => {
                write!(out, "That password is too common or too easy to guess. A few unrelated words make a good one.")
            }
            Self::EmailSyntax => write!(out, "Write the address like name@example.com, or leave it empty."),
            Self::UnknownTimeZone => write!(out, "Choose a time zone from the list."),
            Self::WrongCredentials => write!(out, "The username or the password is wrong."),
            Self::WrongPassword => write!(out, "That is not your current password."),
            Self::EmailChangeNeedsPassword => write!(out, "To change your email, give your current password below."),
            Self::WrongCode => write!(out, "That code is wrong or has been used. Wait for the next one."),
            Self::NotConfirmed => write!(out, "Check the box to confirm."),
            Self::SiteName { max } => write!(out, "The site's name has 1 to {max} characters, on one line."),
            Self::Color => write!(out, "Give the color as six hexadecimal digits, such as #2457c5."),
            Self::Links(problem) => write!(out, "The links were not saved: {problem}."),
            Self::NoTitle => write!(out, "Give it a title."),
            Self::PageExists { path } => {
                write!(out, "There is a page at {path} already. Edit that one, or choose another title.")
            }
            Self::NeedsFreshSignIn => write!(out, "Confirm that it is you first, and then send this again."),
            Self::OwnSignInNotLinked => {
                write!(out, "Link your own account to the provider before you turn passwords off.")
            }
            Self::NoDomains => write!(out, "List at least one domain, such as example.edu."),
            Self::PlatformExists => write!(out, "A platform with this issuer and client ID is registered already."),
            Self::NoScope => write!(out, "Choose at least one thing that the token may do."),
            Self::TokenDays { max } => write!(out, "A token can last from 1 to {max} days, or not expire."),
            Self::TooManyTokens { max } => write!(out, "An account can have at most {max} tokens. Revoke one first."),
            Self::Field { name, problem } => write!(out, "{name}: {problem}."),
            Self::InFile(finding) => finding.fmt(out),
            Self::NoSignUpMode => write!(out, "Choose who may sign up."),
            Self::OwnTwoStepOff => {
                write!(out, "Turn on two-step sign-in for your own account before you require it of staff.")
            }
            Self::Logo { max_bytes } => {
                write!(out, "A logo is a PNG, JPEG or SVG image of at most {} KiB.", max_bytes >> 10)
            }
            Self::Response(error) => write!(out, "{error}"),
            Self::SessionSize { max } => write!(out, "A session has from 1 to {max} questions."),
            Self::Class(problem) => problem.fmt(out),
            Self::NoMatchingQuestions => write!(out, "No questions match. Widen your choices."),
            Self::MatchesAreInOpenMock => {
                write!(
                    out,
                    "Every question that matches is in a practice exam that you have open, or in an assignment."
                )
            }
            Self::TooLong { text, max, length } => {
                write!(out, "{text} holds at most {} characters, and this has {}.", thousands(*max), thousands(*length))
            }
            Self::EmptyComment => write!(out, "Write your comment first."),
            Self::CommentHtmlTooLarge { max_bytes } => write!(
                out,
                "Once formatted, a comment takes at most {} KiB. Shorten its tables or code.",
                max_bytes >> 10
            ),
            Self::NoReportReason => write!(out, "Choose what the problem is."),
            Self::NoAction => write!(out, "Choose what to do."),
            Self::NoReason => write!(out, "Give a reason for the log and the person concerned."),
            Self::EmptyAnswer => write!(out, "Write your answer first."),
            Self::NoCommentSelected => write!(out, "Select a comment first."),
            Self::NoReportSelected => write!(out, "Select a report on a question first."),
            Self::NoTerm => write!(out, "Choose for how long."),
            Self::NoHoldPolicy => write!(out, "Choose which comments to hold."),
            Self::TooManyWords { max_words, max_length } => write!(
                out,
                "List at most {} words or phrases, of at most {max_length} characters each.",
                thousands(*max_words)
            ),
            Self::WordWithoutLetters => write!(out, "Each listed word needs a letter or a digit."),
            Self::LinkLimit { max } => write!(out, "The link limit is a number from 0 to {max}."),
            Self::ReportLimit { max } => write!(out, "The number of reports is from 1 to {max}."),
            Self::NoDraft => write!(out, "It has no draft."),
            Self::DraftHasErrors => write!(out, "Fix the errors marked in red before sending it for review."),
            Self::NotInReview => write!(out, "It is not in review."),
            Self::NoReviewComment => write!(out, "Say in a comment what should change."),
            Self::ReviewTextTooLong { max } => {
                write!(out, "A note or a comment holds at most {} characters.", thousands(*max))
            }
            Self::NoChangeKind => write!(out, "Say what kind of change this is."),
            Self::ChangeKind(error) => write!(out, "{error}"),
            Self::DraftIsBehind => {
                write!(out, "Another version was published after its draft was begun, so review it alone.")
            }
            Self::NotAcceptable => {
                write!(
                    out,
                    "That answer cannot be added. If it has spaces at its ends, let the question ignore extra spaces."
                )
            }
            Self::ExamHasAnswers => write!(
                out,
                "Learners have started on this exam, so it cannot be deleted. Set its status to Retired instead."
            ),
            Self::Setting { name, problem } => write!(out, "For {name}, {problem}."),
            Self::NotInUse => write!(out, "It is not in use."),
            Self::NotRetired => write!(out, "It is not retired."),
            Self::Quarantined => write!(out, "It is quarantined, which only a moderator can undo."),
            Self::ConceptTitle => write!(out, "Give the concept a title of one short line."),
            Self::ConceptOfOtherSource => {
                write!(out, "A question can move only among the concepts of its own file or bank.")
            }
            Self::ConceptInUse => write!(out, "This concept has questions, or a draft that is moving to it."),
            Self::TableInUse => {
                write!(out, "A concept, a question or a draft still shows that table, so it was not deleted.")
            }
            Self::ImageInUse => {
                write!(out, "A question, a draft, a lesson or a table still shows that image, so it was not deleted.")
            }
            Self::ImageFile { max_bytes } => {
                write!(out, "Choose a PNG, JPEG, GIF, WebP or SVG image of up to {} MiB.", max_bytes >> 20)
            }
            Self::ConflictSettled => {
                write!(out, "This conflict has changed or been settled since you opened it. Look at it again.")
            }
            Self::ExamCodeTaken => write!(out, "Another exam has this code."),
            Self::ObjectiveInUse { id, title } => write!(
                out,
                "{id} cannot go while it has questions or concepts. If “{title}” only has a new name, rename it in \
                 a save of its own. Otherwise, Coverage lists them: give each another objective first."
            ),
            Self::Weights(problem) => write!(out, "{problem}"),
            Self::NoExamForSettings => write!(out, "say with --exam which exam the settings are for"),
            Self::KeysNotChecked => {
                write!(out, "Check the correct answers in the preview, and check the box to confirm them.")
            }
            Self::RefusedQuestions => write!(
                out,
                "Some questions are refused. Fix the file and upload it again, or check the box to take the others."
            ),
            Self::InBulk { question, cause } => write!(out, "Nothing was changed, because of “{question}”. {cause}"),
        }
    }
}

impl Display for LimitedText {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Comment => "A comment",
            Self::Headline => "The headline",
            Self::Title => "The title",
            Self::Text => "A text",
            Self::Label => "The name",
            Self::Report => "A report",
            Self::ReportAnswer => "An answer",
            Self::Reason => "A reason",
            Self::Note => "A note",
        })
    }
}

impl Display for ResponseError {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownOption => write!(out, "That is not one of the options. Choose again."),
            Self::Blank => write!(out, "Choose an answer first."),
            Self::WrongCount { needed, chosen } => {
                write!(out, "Choose {}. You have chosen {}.", number_word(*needed), number_word(*chosen))
            }
            Self::EmptySlot => write!(out, "Choose an option in every row."),
            Self::Repeated => write!(out, "Use each option once at most."),
            Self::TooLong => write!(out, "An answer has at most {MAX_RESPONSE_CHARACTERS} characters."),
            Self::NotANumber { unit } if unit.is_empty() => write!(out, "Type just a number, such as 42 or 2.5."),
            Self::NotANumber { unit } => write!(out, "Type a number in {unit}, such as 42 or 2.5."),
            Self::AmbiguousNumber { readings: [whole, decimal] } => {
                write!(out, "That could be {whole} or {decimal}. Type the one that you mean.")
            }
        }
    }
}

impl Display for WrongChangeKind {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::KeyChanged => "The correct answer has changed, so this is more than wording.",
            Self::KeyUnchanged => "The correct answer has not changed, so there is nothing to regrade.",
            Self::OptionsChanged => {
                "Earlier answers can be regraded only if the options, the type and the number of correct answers stay the same. \
                 Call it a flawed question to void them."
            }
            Self::KeyRetyped => {
                "The new correct answer has been retyped, so earlier learners could not have chosen it. \
                 Call it a flawed question to void their answers, or change the answer first and reword it afterwards."
            }
        })
    }
}
