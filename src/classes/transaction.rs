//! The transaction of an instructor's change to a class.

use sqlx::{PgConnection, PgPool, PgTransaction};

use crate::{
    classes::{Taught, notices},
    domain::{
        ids::{ClassId, LearnerId},
        notification::ClassNews,
    },
    error::{AppResult, Conflict},
};

/// Holds the class's row, so that its changes happen one at a time.
pub(super) struct ClassTx<'a> {
    pub db: PgTransaction<'static>,
    pub class: &'a Taught,
}

impl<'a> ClassTx<'a> {
    /// Fails if the class is archived.
    pub async fn begin(pool: &PgPool, class: &'a Taught) -> AppResult<Self> {
        if class.is_archived {
            return Err(Conflict::ClassArchived.into());
        }
        Ok(Self::begin_even_if_archived(pool, class).await?)
    }

    pub async fn begin_even_if_archived(pool: &PgPool, class: &'a Taught) -> sqlx::Result<Self> {
        let mut db = pool.begin().await?;
        lock(&mut db, class.id).await?;
        Ok(Self { db, class })
    }

    pub async fn tell(&mut self, learner: LearnerId, news: ClassNews, link: &str) -> sqlx::Result<()> {
        notices::tell(&mut self.db, &self.class.name, &[learner], &news, link).await
    }

    /// Commits with an entry in the class's log. `subject` is the member whom the change is about, if there is one.
    pub async fn commit(mut self, action: &str, subject: Option<LearnerId>) -> AppResult<()> {
        super::log::record(&mut self.db, self.class.id, &self.class.viewer, action, subject).await?;
        if self.class.has_platform {
            super::passback::request(&mut self.db, Some(self.class.id), None).await?;
        }
        Ok(self.db.commit().await?)
    }
}

pub(super) async fn lock(db: &mut PgConnection, class: ClassId) -> sqlx::Result<()> {
    sqlx::query!("select from classes where id = $1 for no key update", class.0).execute(db).await.map(drop)
}
