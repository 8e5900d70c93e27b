//! Notifying each learner who was misled by a revision, once for each correction.

use sqlx::PgConnection;

use crate::{
    accounts::notifications::{NewNotification, notify},
    bank::catalog::path_segment,
    domain::{
        access::{AnswerHistory, AnswerView, Hold, OpenSitting, answer_access},
        ids::{LearnerId, QuestionId, RevisionNumber},
        notification::{CorrectionEffect, Event},
    },
    study::sittings::SittingKind,
};

struct Recall {
    learner: LearnerId,
    question: QuestionId,
    corrected_by: RevisionNumber,
    title: String,
    exam: Option<String>,
    slug: Option<String>,
    voided: bool,
    /// The verdict on the learner's latest answer to a revision that this corrects.
    correct: Option<bool>,
    /// The kind of the open sitting, if there is one, that has yet to grade the question.
    open_kind: Option<SittingKind>,
    hold: Option<Hold>,
}

pub(super) async fn notify_misled(
    db: &mut PgConnection,
    learners: &[LearnerId],
    questions: &[QuestionId],
) -> sqlx::Result<()> {
    let recalls = sqlx::query_as!(
        Recall,
        r#"with found as (
               select m.learner_id, m.question_id, corrected_by, coalesce(max(utc_offset), 0) as utc_offset,
                      bool_and(voided) as voided,
                      (array_agg(correct order by at desc) filter (where correct is not null))[1] as correct
               from unnest($1::uuid[]) as l (id), unnest($2::bigint[]) as q (id),
                    lateral (select * from misled where learner_id = l.id and question_id = q.id offset 0) as m
               group by 1, 2, 3
           ), added as (
               insert into recalls (learner_id, question_id, corrected_by, utc_offset)
               select learner_id, question_id, corrected_by, utc_offset from found
               on conflict do nothing returning learner_id, question_id, corrected_by
           )
           select f.learner_id as "learner!: LearnerId", q.id as "question!",
                  f.corrected_by as "corrected_by!: RevisionNumber",
                  coalesce(nullif(q.title, ''), q.excerpt) as "title!", home.code_key as "exam?", home.slug as "slug?",
                  f.voided as "voided!", f.correct,
                  (select min(m.kind) from sittings m
                          join sitting_items i on i.sitting_id = m.id and i.question_id = q.id
                          where m.learner_id = f.learner_id and m.finished_at is null and m.kind <> 'practice')
                      as "open_kind: SittingKind",
                  question_hold(f.learner_id, q.id) as "hold: Hold"
           from added join found f using (learner_id, question_id, corrected_by)
           join questions q on q.id = f.question_id
           left join lateral (
                    select code_key, slug from addresses a join exams e on e.id = exam_id
                    where a.question_id = q.id and e.in_source and may_see_exam(f.learner_id, e.id)
                    order by e.definition->>'status' is not distinct from 'retired', e.id limit 1
                ) as home on true"#,
        learners as _,
        questions as _,
    );
    let notifications: Vec<_> = recalls.fetch_all(&mut *db).await?.into_iter().map(Recall::notification).collect();
    notify(db, &notifications).await
}

impl Recall {
    /// The author's note may give away the key, so it appears only on the linked page.
    fn notification(self) -> NewNotification {
        let history = AnswerHistory {
            has_answered: self.correct.is_some(),
            open_sitting: self.open_sitting(),
            hold: self.hold,
            ..AnswerHistory::default()
        };
        let effect = match self.correct {
            _ if self.voided => CorrectionEffect::Voided,
            _ if !answer_access(&history, AnswerView::Notification).is_allowed() => CorrectionEffect::Unstated,
            Some(true) => CorrectionEffect::NowRight,
            Some(false) => CorrectionEffect::NowWrong,
            None => CorrectionEffect::Unstated,
        };
        let link = match (&self.exam, &self.slug) {
            (Some(exam), Some(slug)) => format!("/exams/{}/questions/{}", path_segment(exam), path_segment(slug)),
            _ => "/".into(),
        };
        // The title may be new, and the learner may have lost their access to the question.
        let title = if self.exam.is_some() { self.title } else { String::new() };
        let event = Event::Correction { question: self.question, revision: self.corrected_by, title, effect };
        NewNotification { learner: self.learner, event, link }
    }

    fn open_sitting(&self) -> Option<OpenSitting> {
        match self.open_kind? {
            SittingKind::Mock => Some(OpenSitting::Mock),
            SittingKind::Quiz => Some(OpenSitting::Quiz),
            SittingKind::Practice => None,
        }
    }
}
