//! Joining a class by its code.

use sqlx::{PgConnection, PgPool};

use crate::{
    classes::{ClassRole, Taught, members, roster, transaction::ClassTx},
    domain::{
        assignment::{MAX_STUDENTS, Setting},
        ids::{ClassId, LearnerId},
        viewer::Denied,
    },
    error::{AppResult, Conflict},
};

pub const DEFAULT_DAYS: i32 = 14;
pub const MAX_DAYS: i32 = 365;
/// Crockford's base 32, which has no letters that look like digits. Ten of them are 50 bits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;

/// It is stored as it is, because instructors show it again and again.
pub struct JoinCode(String);

impl JoinCode {
    pub(super) fn random() -> Self {
        Self(rand::random::<[u8; LENGTH]>().iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
    }

    /// Forgives case, spaces and hyphens, and letters that were mistaken for digits.
    pub fn parse(typed: &str) -> Self {
        let characters = typed.chars().filter(char::is_ascii_alphanumeric).take(2 * LENGTH);
        Self(characters.collect::<String>().to_uppercase().replace('O', "0").replace(['I', 'L'], "1"))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    pub fn path(&self) -> String {
        format!("/join/{self}")
    }
}

impl std::fmt::Display for JoinCode {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (first, second) = self.0.split_at(self.0.len() / 2);
        write!(out, "{first}-{second}")
    }
}

/// What the holder of a valid code is told before they join.
pub struct Invitation {
    pub class: ClassId,
    pub name: String,
    /// Their usernames.
    pub instructors: Vec<String>,
    /// The codes of the class's exams.
    pub exams: Vec<String>,
}

pub async fn find(pool: &PgPool, code: &JoinCode) -> sqlx::Result<Option<Invitation>> {
    let invitation = sqlx::query_as!(
        Invitation,
        r#"select c.id as class, c.name,
                  array(select l.username from class_members m join learners l on l.id = m.learner_id
                        where m.class_id = c.id and m.role = 'instructor' order by m.joined_at) as "instructors!",
                  array(select e.definition ->> 'code' from class_exams given join exams e on e.id = given.exam_id
                        where given.class_id = c.id and e.in_source and not e.hidden
                          and (e.visibility in ('public', 'members') or (e.visibility = 'classes' and given.is_granted))
                        order by e.code_key) as "exams!"
           from classes c where join_code = $1 and join_expires_at > now() and archived_at is null"#,
        code.as_str(),
    );
    invitation.fetch_optional(pool).await
}

/// Fails for a student who was removed, so that they learn it before they fill in the form.
pub async fn check_not_removed(pool: &PgPool, class: ClassId, account: LearnerId) -> AppResult<()> {
    let removed = sqlx::query!(
        "select removed_at from class_members where class_id = $1 and learner_id = $2 and removed_at is not null",
        class.0,
        account.0
    );
    removed.fetch_optional(pool).await?.map_or(Ok(()), |_| Err(Denied::RemovedFromClass.into()))
}

pub struct Joiner<'a> {
    pub account: LearnerId,
    /// It may be empty.
    pub real_name: &'a str,
    pub is_new_account: bool,
}

/// Does nothing for someone who is already a member.
pub async fn join(db: &mut PgConnection, invitation: &Invitation, joiner: Joiner<'_>) -> AppResult<()> {
    let real_name = Setting::Name.line(joiner.real_name)?;
    let class = invitation.class;
    super::transaction::lock(db, class).await?;
    let state = sqlx::query!(
        r#"select count(*) filter (where role = 'student') as "students!",
                  bool_or(removed_at is not null) filter (where learner_id = $2) as is_removed
           from class_members where class_id = $1"#,
        class.0,
        joiner.account.0,
    );
    let state = state.fetch_one(&mut *db).await?;
    match state.is_removed {
        Some(true) => return Err(Denied::RemovedFromClass.into()),
        Some(false) => return Ok(()),
        None if state.students >= MAX_STUDENTS as i64 => return Err(Conflict::ClassFull.into()),
        None => members::insert(db, class, joiner.account, ClassRole::Student).await?,
    }
    sqlx::query!(
        "update class_members set real_name = $3, made_account = $4 where class_id = $1 and learner_id = $2",
        class.0,
        joiner.account.0,
        real_name,
        joiner.is_new_account,
    )
    .execute(&mut *db)
    .await?;
    Ok(roster::match_students(db, class).await?)
}

/// The old code stops working at once. With 0 days, so does the new one.
pub async fn replace_code(pool: &PgPool, class: &Taught, days: i32) -> AppResult<()> {
    let mut tx = ClassTx::begin(pool, class).await?;
    let code = JoinCode::random();
    sqlx::query!(
        "update classes set join_code = $2, join_expires_at = now() + make_interval(days => $3) where id = $1",
        class.id.0,
        code.as_str(),
        Setting::Days.within(days, 0..=MAX_DAYS)?,
    )
    .execute(&mut *tx.db)
    .await?;
    tx.commit(if days == 0 { "Turned joining off" } else { "Replaced the join code" }, None).await
}
