//! A summary of a learner's progress on many questions at once, for lists and draws.

use rustc_hash::FxHashMap;
use sqlx::PgPool;

use crate::{
    bank::catalog::Listing,
    domain::{
        access::{AnswerAccess, AnswerHistory, AnswerView, Hold, OpenSitting, answer_access},
        ids::{LearnerId, QuestionId},
        named::named_enum,
        response::Aid,
    },
};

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
                            where a.learner_id = (select $1::uuid) and a.aid is not null and try_number = (
                                select tries from standings where learner_id = (select $1::uuid) and question_id = a.question_id))
                          as "aided: Vec<QuestionId>",
                      array(select i.question_id from sittings m, items_of(m.id) as i
                            where m.learner_id = (select $1::uuid) and m.finished_at is null and m.kind = 'mock')
                          as "held: Vec<QuestionId>",
                      array(select i.question_id from sittings m, items_of(m.id) as i
                            where m.learner_id = (select $1::uuid) and m.finished_at is null and m.kind = 'quiz'
                      ) as "in_quiz: Vec<QuestionId>",
                      array(select i.question_id from sittings d, items_of(d.id) as i
                            where d.learner_id = (select $1::uuid) and d.downloaded_at > now() - interval '30 days'
                      ) as "downloaded: Vec<QuestionId>",
                      array(select question_id from held_questions($1)) as "assigned: Vec<QuestionId>"
               from (
                   select * from standings where learner_id = (select $1::uuid) and (select $2::bigint[] is null)
                   union all
                   select s.* from unnest((select $2)) as wanted,
                       lateral (select * from standings where learner_id = (select $1::uuid) and question_id = wanted offset 0) as s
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
