//! Telling students about their classes.

use sqlx::{PgConnection, PgPool};

use crate::{
    accounts::notifications::{NewNotification, notify},
    classes::assignments,
    domain::{
        ids::{AssignmentId, ClassId, LearnerId},
        notification::{ClassNews, Event},
    },
};

pub(super) async fn tell(
    db: &mut PgConnection,
    class: &str,
    learners: &[LearnerId],
    news: &ClassNews,
    link: &str,
) -> sqlx::Result<()> {
    let notification = |&learner: &LearnerId| NewNotification {
        learner,
        event: Event::Class { class: class.into(), news: news.clone() },
        link: link.into(),
    };
    notify(db, &learners.iter().map(notification).collect::<Vec<_>>()).await
}

pub(super) async fn tell_students(
    db: &mut PgConnection,
    class: ClassId,
    news: &ClassNews,
    link: &str,
) -> sqlx::Result<()> {
    let class = sqlx::query!(
        r#"select name, array(select learner_id from class_members
                              where class_id = $1 and role = 'student' and removed_at is null) as "students!: Vec<LearnerId>"
           from classes where id = $1"#,
        class.0,
    );
    let class = class.fetch_one(&mut *db).await?;
    tell(db, &class.name, &class.students, news, link).await
}

/// Tells students of one assignment, or of all, once it has opened.
pub(super) async fn announce(db: &mut PgConnection, only: Option<AssignmentId>) -> sqlx::Result<()> {
    let opened = sqlx::query!(
        "update assignments set is_announced = true, is_reminded = coalesce(due_at < now() + interval '1 day', false)
         where not is_announced and opens_at <= now() and ($1::bigint is null or id = $1)
           and class_id in (select id from classes where archived_at is null)
         returning id, class_id, title",
        only as _,
    );
    for assignment in opened.fetch_all(&mut *db).await? {
        let news = ClassNews::Assigned { title: assignment.title };
        tell_students(db, assignment.class_id, &news, &assignments::path(assignment.id)).await?;
    }
    Ok(())
}

/// Announces what has opened, and reminds those who have not finished what is due within a day.
pub async fn send_due(pool: &PgPool) -> sqlx::Result<()> {
    let mut db = pool.begin().await?;
    announce(&mut db, None).await?;
    let due = sqlx::query!(
        r#"update assignments a set is_reminded = true
           where is_announced and not is_reminded and due_at between now() and now() + interval '1 day'
           returning id, title, (select name from classes where id = class_id) as "class!", array(
               select learner_id from student_assignments w
               where w.assignment_id = a.id and w.is_active and w.due_at = a.due_at and not exists (
                   select from sittings s
                   where (s.assignment_id, s.learner_id) = (a.id, w.learner_id) and s.finished_at is not null)
           ) as "students!: Vec<LearnerId>""#
    );
    for assignment in due.fetch_all(&mut *db).await? {
        let news = ClassNews::DueSoon { title: assignment.title };
        tell(&mut db, &assignment.class, &assignment.students, &news, &assignments::path(assignment.id)).await?;
    }
    db.commit().await
}
