//! Who is asking, and what their role lets them do.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;

use super::{
    ids::{ClassId, ExamId, LearnerId, PlatformId, SessionId},
    named::named_enum,
};

named_enum! {
    pub enum Role {
        Learner = ("learner", "Learner"),
        Instructor = ("instructor", "Instructor"),
 Moderator = ("moderator", "Moderator"),
        Author = ("author", "Author"),
        Admin = ("admin", "Administrator"),
    }
}

impl Role {
    /// An administrator can do what any role can, and an author can teach. Authors and moderators cannot do each
    /// other's work.
    pub fn includes(self, other: Self) -> bool {
        self == other
            || self == Self::Admin
            || other == Self::Learner
            || (self, other) == (Self::Author, Self::Instructor)
    }

    pub fn is_staff(self) -> bool {
        !matches!(self, Self::Learner | Self::Instructor)
    }
}

named_enum! {
    /// What an API token may be used for. Its account's role limits it further.
    pub enum Scope {
        Read = ("read", "Read exams, lessons, questions and my progress"),
        Study = ("study", "Answer questions, and take sessions, practice exams and assignments"),
        ReadClasses = ("classes:read", "Read classes, assignments and gradebooks"),
        WriteClasses = ("classes:write", "Create and change classes and assignments"),
        Banks = ("banks", "Import and export questions, with their answers, and set who can see an exam"),
        Accounts = ("accounts", "Manage accounts"),
    }
}

impl Scope {
    /// Returns the role without which it is of no use.
    pub fn role(self) -> Role {
        match self {
            Self::Read | Self::Study | Self::ReadClasses => Role::Learner,
            Self::WriteClasses => Role::Instructor,
            Self::Banks => Role::Author,
            Self::Accounts => Role::Admin,
        }
    }
}

/// A guest or an account, as loaded from their session.
#[derive(Clone, Debug)]
pub struct Learner {
    pub id: LearnerId,
    /// `None` for a guest.
    pub username: Option<String>,
    pub role: Role,
    /// A staff role that is switched off until the account sets up two-step sign-in. `role` is `Learner` meanwhile.
    pub withheld_role: Option<Role>,
    pub time_zone: Tz,
    pub session: SessionId,
    /// The guest whose work this session took over when it signed in.
    pub former_guest: Option<LearnerId>,
    /// The number of unread notifications, capped at `notifications::MAX_COUNTED`.
    pub unread: i64,
    /// A suspended account can study and export, but not post, vote, report or act as staff.
    pub suspended_until: Option<DateTime<Utc>>,
    /// Whether signing in requires a two-step code.
    pub two_step: bool,
    /// Whether they have ever been in a class.
    pub in_classes: bool,
    /// The exams that authors have given to their classes.
    pub granted_exams: Vec<ExamId>,
    /// With this, `role` is the role in the course, whatever the account's own.
    pub launch: Option<Box<Launch>>,
}

/// What a learning platform's launch lets its session do. This type is stored as JSON.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Launch {
    pub platform: PlatformId,
    pub class: ClassId,
    pub teaches: bool,
    /// Set while the platform waits for the instructor to choose an assignment.
    pub deep_link: Option<DeepLink>,
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct DeepLink {
    #[serde(rename = "deep_link_return_url")]
    pub return_url: String,
    /// It goes back to the platform as it came.
    pub data: Option<String>,
}

impl Learner {
    pub fn is_guest(&self) -> bool {
        self.username.is_none()
    }

    /// Empty for a guest.
    pub fn name(&self) -> &str {
        self.username.as_deref().unwrap_or_default()
    }
}

/// Whoever asked for a use case to be run.
#[derive(Clone, Debug)]
pub enum Viewer {
    Anonymous,
    Learner(Learner),
    /// The operator. They have the database's password, so they hold every role.
    CommandLine,
}

/// Why a viewer may not do something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Denied {
    NeedsSignIn,
    NeedsRole(Role),
    NeedsToken,
    PasswordsOff,
    OutsideLaunch,
    InLaunch,
    NeedsScope(Scope),
    /// The account has the role, but the site requires two-step sign-in of staff.
    NeedsTwoStep,
    NeedsInvitation,
    Disabled,
    RemovedFromClass,
    SignUpClosed,
    Suspended,
    SuspendedStaff,
    /// A moderator's action would affect an administrator or the settings.
    AdminsOnly,
}

impl Viewer {
    pub fn learner(&self) -> Option<&Learner> {
        match self {
            Self::Learner(learner) => Some(learner),
            Self::Anonymous | Self::CommandLine => None,
        }
    }

    pub fn id(&self) -> Option<LearnerId> {
        self.learner().map(|learner| learner.id)
    }

    pub fn launch(&self) -> Option<&Launch> {
        self.learner()?.launch.as_deref()
    }

    pub fn is_anonymous(&self) -> bool {
        matches!(self, Self::Anonymous)
    }

    pub fn is_guest(&self) -> bool {
        self.learner().is_some_and(Learner::is_guest)
    }

    pub fn time_zone(&self) -> Tz {
        self.learner().map_or(Tz::UTC, |learner| learner.time_zone)
    }

    pub fn guest_or_account(&self) -> Result<&Learner, Denied> {
        self.learner().ok_or(Denied::NeedsSignIn)
    }

    pub fn account(&self) -> Result<&Learner, Denied> {
        self.learner().filter(|learner| !learner.is_guest()).ok_or(Denied::NeedsSignIn)
    }

    /// A suspended account does not count.
    pub fn is_staff(&self) -> bool {
        self.require(Role::Moderator).is_ok() || self.require(Role::Author).is_ok()
    }

    /// Checks permission for every staff route and use case. Any account passes for `Role::Learner`.
    pub fn require(&self, role: Role) -> Result<(), Denied> {
        if matches!(self, Self::CommandLine) {
            return Ok(());
        }
        let account = self.account()?;
        if account.suspended_until.is_some() && role != Role::Learner && account.role.includes(role) {
            Err(Denied::SuspendedStaff)
        } else if account.role.includes(role) {
            Ok(())
        } else if account.withheld_role.is_some_and(|withheld| withheld.includes(role)) {
            Err(Denied::NeedsTwoStep)
        } else {
            Err(Denied::NeedsRole(role))
        }
    }
}
