//! A learner's progress on each question, with their bookmarks and notes.
//!
//! The queries wrap optional parameters in a `select`. If PostgreSQL could see that one is null, it would plan every
//! call again.

use rustc_hash::FxHashMap;
use sqlx::{PgPool, types::Json};

use super::{LearnerTx, sittings::GRACE_SECONDS};
use crate::{
    bank::{catalog::Listing, revision::StoredRevision},
    domain::{
        access::{AnswerAccess, AnswerHistory, AnswerView, Hold, OpenSitting, answer_access},
        ids::{LearnerId, QuestionId, RevisionNumber, SittingId},
        image::Media,
        named::named_enum,
        order::Order,
        question::Question,
        response::{Aid, Confidence, Response},
        viewer::Learner,
    },
    error::{AppResult, Conflict},
    platform::warm_pool::WarmPool,
};

pub const MAX_NOTE_CHARACTERS: usize = 10_000;

/// Everything that a question's page needs to know about one learner.
#[derive(Default)]
pub struct QuestionProgress {
    pub tries: i32,
    /// Help given since the latest answer.
    pub aid: Option<Aid>,
    pub aid_seed: Option<i64>,
    pub bookmarked: bool,
    pub note: String,
    pub latest: Option<Answer>,
    /// An open mock that includes this question.
    pub open_mock: Option<OpenMock>,
    pub hold: Option<Hold>,
    /// Whether they have answered both this and one of its variations.
    pub has_answered_variation: bool,
    is_anonymous: bool,
}

impl QuestionProgress {
    pub fn anonymous() -> Self {
        Self { is_anonymous: true, ..Self::default() }
    }

    pub fn history(&self) -> AnswerHistory {
        AnswerHistory {
            is_anonymous: self.is_anonymous,
            has_answered: self.tries > 0,
            hold: self.hold,
            aid: self.aid,
            open_sitting: self
                .open_mock
                .as_ref()
                .map(|mock| if mock.revealed { OpenSitting::RevealedInMock } else { OpenSitting::Mock }),
        }
    }

    pub fn answer_access(&self, view: AnswerView) -> AnswerAccess {
        answer_access(&self.history(), view)
    }
}

pub struct Answer {
    pub revision: RevisionNumber,
    pub order: Order,
    pub response: Response,
    /// `None` if the answer was voided.
    pub correct: Option<bool>,
    pub aid: Option<Aid>,
    pub confidence: Option<Confidence>,
}

pub struct OpenMock {
    pub id: SittingId,
    pub overdue: bool,
    /// Whether the learner has chosen to see the answer, which makes the question count as aided in the mock.
    pub revealed: bool,
}

/// Can load a revision in the same statement. Otherwise, a bank too large for the cache would cost most pages an extra
/// statement.
pub async fn load(
    warm_pool: &WarmPool,
    learner: &Learner,
    question: QuestionId,
    variations: &[QuestionId],
    with_revision: Option<RevisionNumber>,
) -> sqlx::Result<(QuestionProgress, Option<StoredRevision>)> {
    let mut db = warm_pool.acquire().await?;
    let row = sqlx::query!(
        r#"select s.tries as "tries?", s.aid as "aid?", s.aid_seed as "aid_seed?",
                  s.bookmarked as "bookmarked?", s.note as "note?",
                  a.revision as "revision?", a.shown as "shown?", a.choice as "choice?",
                  a.response as "response?", a.correct as "correct?",
                  a.aid as "answer_aid?", a.confidence as "confidence?",
                  mock.id as "mock?", mock.overdue as "overdue?", mock.revealed as "revealed?",
                  case when (select $5::boolean) then question_hold($1, $2) end as "hold: Hold",
                  s.tries > 0 and exists (
                      select from standings where learner_id = $1 and question_id = any((select $6::bigint[])::bigint[]) and tries > 0
                  ) as has_answered_variation,
                  r.created_at as "created_at?", r.content as "content?: Json<Question>",
                  r.media as "media?: Json<Media>"
           from (select) as one
           left join standings s on s.learner_id = $1 and s.question_id = $2
           left join lateral (
               select * from answers where s.tries > 0 and learner_id = $1 and question_id = $2
               order by try_number desc limit 1
           ) as a on true
           left join (
               select m.id, m.deadline + make_interval(secs => $3) < now() as overdue, i.aid is not null as revealed
               from sittings m join sitting_items i on i.sitting_id = m.id and i.question_id = $2
               where m.learner_id = $1 and m.finished_at is null and m.kind = 'mock' order by revealed limit 1
           ) as mock on true
           left join revisions r on r.question_id = $2 and r.number = (select $4::integer)"#,
        learner.id.0,
        question.0,
        GRACE_SECONDS,
        with_revision as _,
        learner.in_classes, variations as _)
    .fetch_one(&mut *db)
    .await?;
    db.keep_warm();
    let latest = || {
        Some(Answer {
            revision: row.revision?,
            order: Order::from_stored(row.shown.as_ref()?),
            response: Response::from_stored(row.choice.as_ref()?, row.response.as_deref()),
            correct: row.correct,
            aid: row.answer_aid,
            confidence: row.confidence,
        })
    };
    let progress = QuestionProgress {
        is_anonymous: false,
        hold: row.hold,
        has_answered_variation: row.has_answered_variation == Some(true),
        latest: latest(),
        tries: row.tries.unwrap_or(0),
        aid: row.aid,
        aid_seed: row.aid_seed,
        bookmarked: row.bookmarked.unwrap_or(false),
        note: row.note.unwrap_or_default(),
        open_mock: row.mock.map(|id| OpenMock {
            id,
            overdue: row.overdue == Some(true),
            revealed: row.revealed == Some(true),
        }),
    };
    let stored = || {
        Some(StoredRevision {
            question,
            number: with_revision?,
            created_at: row.created_at?,
            content: row.content?,
            media: row.media?,
        })
    };
    Ok((progress, stored()))
}

/// Fails if an assignment holds a question's answer in this view.
pub async fn check_not_held(tx: &mut LearnerTx, question: QuestionId, view: AnswerView) -> AppResult<()> {
    let hold = sqlx::query_scalar!(r#"select question_hold($1, $2) as "hold: Hold""#, tx.learner.0, question.0);
    if hold.fetch_one(&mut *tx.db).await?.is_some_and(|hold| hold.applies_to(view)) {
        return Err(Conflict::AnswerHeld.into());
    }
    Ok(())
}

pub async fn set_bookmark(tx: &mut LearnerTx, question: QuestionId, bookmarked: bool) -> sqlx::Result<()> {
    sqlx::query!(
        "insert into standings (learner_id, question_id, bookmarked) values ($1, $2, $3)
         on conflict (learner_id, question_id) do update set bookmarked = $3",
        tx.learner.0,
        question.0,
        bookmarked,
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

pub async fn note(tx: &mut LearnerTx, question: QuestionId) -> sqlx::Result<String> {
    let note = sqlx::query_scalar!(
        "select note from standings where learner_id = $1 and question_id = $2",
        tx.learner.0,
        question.0
    );
    Ok(note.fetch_optional(&mut *tx.db).await?.unwrap_or_default())
}

pub async fn set_note(tx: &mut LearnerTx, question: QuestionId, note: &str) -> sqlx::Result<()> {
    sqlx::query!(
        "insert into standings (learner_id, question_id, note) values ($1, $2, $3)
         on conflict (learner_id, question_id) do update set note = $3",
        tx.learner.0,
        question.0,
        note,
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

named_enum! {
    /// A subset of the bank, chosen by what the learner has done with each question.
    #[derive(Default)]
    pub enum Pool {
        #[default]
        All = ("all", "All"),
        Unseen = ("unseen", "Unseen"),
        Missed = ("missed", "Missed"),
        Guessed = ("guessed", "Guessed"),
        Bookmarked = ("bookmarked", "Bookmarked"),
        Noted = ("noted", "With a note"),
    }
}

/// A summary of a learner's progress on a question, for lists.
#[derive(Clone, Copy, Default)]
pub struct QuestionStatus {
    pub seen: bool,
    pub is_answered: bool,
    pub is_revealed: bool,
    /// The verdict on the latest answer.
    pub correct: Option<bool>,
    /// Whether the latest answer followed a hint or the key.
    pub aided: bool,
    pub guessed: bool,
    pub bookmarked: bool,
    noted: bool,
    in_open_mock: bool,
    /// Whether an assignment holds its answer.
    pub is_held: bool,
    /// Whether it is in an open session that is graded at the end.
    in_open_quiz: bool,
    /// Whether a recent download put its key on one of the learner's devices.
    pub is_downloaded: bool,
}

impl QuestionStatus {
    /// Whether a new session or mock may ask it.
    pub fn can_be_asked(self) -> bool {
        !self.in_open_mock && !self.is_held
    }

    pub fn is_in(self, pool: Pool) -> bool {
        match pool {
            Pool::All => true,
            Pool::Unseen => !self.seen,
            Pool::Missed => self.correct == Some(false),
            Pool::Guessed => self.guessed,
            Pool::Bookmarked => self.bookmarked,
            Pool::Noted => self.noted,
        }
    }
}

/// One learner's status for each question. It is empty for an anonymous visitor.
#[derive(Default)]
pub struct QuestionStatuses(FxHashMap<QuestionId, QuestionStatus>);

impl QuestionStatuses {
    pub async fn load(pool: &PgPool, learner: Option<LearnerId>) -> sqlx::Result<Self> {
        Self::read(pool, learner, None).await
    }

    /// Loads statuses that are valid only for these questions. A long history does not slow it down.
    pub async fn among(pool: &PgPool, learner: Option<LearnerId>, questions: Vec<QuestionId>) -> sqlx::Result<Self> {
        Self::read(pool, learner, Some(questions)).await
    }

    async fn read(pool: &PgPool, learner: Option<LearnerId>, only: Option<Vec<QuestionId>>) -> sqlx::Result<Self> {
        let Some(learner) = learner else { return Ok(Self::default()) };
        // The query returns arrays of ids, because a row for each question would cost several times as much to send.
        let row = sqlx::query!(
            r#"select array_agg(question_id) filter (where tries > 0 or aid is not null) as "seen: Vec<QuestionId>",
                      array_agg(question_id) filter (where tries > 0) as "answered: Vec<QuestionId>",
                      array_agg(question_id) filter (where aid = 'reveal') as "revealed: Vec<QuestionId>",
                      array_agg(question_id) filter (where correct) as "right: Vec<QuestionId>",
                      array_agg(question_id) filter (where not correct) as "wrong: Vec<QuestionId>",
                      array_agg(question_id) filter (where guessed) as "guessed: Vec<QuestionId>",
                      array_agg(question_id) filter (where bookmarked) as "bookmarked: Vec<QuestionId>",
                      array_agg(question_id) filter (where note <> '') as "noted: Vec<QuestionId>",
                      array(select question_id from answers a
                            where a.learner_id = $1 and a.aid is not null and try_number = (
                                select tries from standings where learner_id = $1 and question_id = a.question_id))
                          as "aided: Vec<QuestionId>",
                      array(select i.question_id from sittings m join sitting_items i on i.sitting_id = m.id
                            where m.learner_id = $1 and m.finished_at is null and m.kind = 'mock')
                          as "held: Vec<QuestionId>",
                      array(select i.question_id from sittings m join sitting_items i on i.sitting_id = m.id
                            where m.learner_id = $1 and m.finished_at is null and m.kind = 'quiz'
                      ) as "in_quiz: Vec<QuestionId>",
                      array(select i.question_id from sittings d join sitting_items i on i.sitting_id = d.id
                            where d.learner_id = $1 and d.downloaded_at > now() - interval '30 days'
                      ) as "downloaded: Vec<QuestionId>",
                      array(select question_id from held_questions($1)) as "assigned: Vec<QuestionId>"
               from (
                   select * from standings where learner_id = $1 and (select $2::bigint[] is null)
                   union all
                   select s.* from unnest((select $2)) as wanted,
                       lateral (select * from standings where learner_id = $1 and question_id = wanted offset 0) as s
               ) as own"#,
            learner.0,
            only.as_deref() as _,
        );
        let row = row.fetch_one(pool).await?;
        let mut statuses = Self::default();
        let mut set = |questions: Option<Vec<QuestionId>>, change: fn(&mut QuestionStatus)| {
            questions.into_iter().flatten().for_each(|question| change(statuses.0.entry(question).or_default()));
        };
        set(row.seen, |status| status.seen = true);
        set(row.answered, |status| status.is_answered = true);
        set(row.revealed, |status| status.is_revealed = true);
        set(row.right, |status| status.correct = Some(true));
        set(row.wrong, |status| status.correct = Some(false));
        set(row.guessed, |status| status.guessed = true);
        set(row.bookmarked, |status| status.bookmarked = true);
        set(row.noted, |status| status.noted = true);
        set(row.aided, |status| status.aided = true);
        set(row.held, |status| status.in_open_mock = true);
        set(row.in_quiz, |status| status.in_open_quiz = true);
        set(row.downloaded, |status| status.is_downloaded = true);
        // With the verdict on an earlier answer, a learner who remembers that answer would have the key.
        set(row.assigned, |status| *status = QuestionStatus { is_held: true, correct: None, ..*status });
        Ok(statuses)
    }

    pub fn of(&self, listing: &Listing) -> QuestionStatus {
        self.0.get(&listing.question.id).copied().unwrap_or_default()
    }

    /// Whether a list or a download may show something that implies a question's answer.
    pub fn answer_access(&self, question: QuestionId, view: AnswerView) -> AnswerAccess {
        let status = self.0.get(&question).copied().unwrap_or_default();
        let history = AnswerHistory {
            has_answered: status.is_answered,
            // Every hold applies outside an attempt, so its kind does not matter here.
            hold: status.is_held.then_some(Hold::UntilRelease),
            aid: status.is_revealed.then_some(Aid::Reveal),
            open_sitting: status
                .in_open_mock
                .then_some(OpenSitting::Mock)
                .or(status.in_open_quiz.then_some(OpenSitting::Quiz)),
            ..AnswerHistory::default()
        };
        answer_access(&history, view)
    }
}
