//! Writing a bank in the browser.

pub mod blueprints;
pub mod cases;
pub mod concepts;
pub mod conflicts;
pub mod content;
pub mod drafts;
pub mod history;
pub mod library;
pub mod list;
pub mod moves;
pub mod profiles;
pub mod publish;
pub mod removal;
pub mod workflow;

use sqlx::PgPool;

use crate::{
    bank::lock::{BankTx, lock_bank_promptly},
    domain::viewer::{Role, Viewer},
    error::AppResult,
};

/// Checks that the viewer is an author, and takes the bank lock.
async fn lock_as_author(pool: &PgPool, viewer: &Viewer) -> AppResult<BankTx> {
    viewer.require(Role::Author)?;
    lock_bank_promptly(pool).await
}
