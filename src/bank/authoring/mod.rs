//! Writing a bank in the browser. Whatever changes what learners see takes the imports' turn first.

pub mod conflicts;
pub mod drafts;
pub mod history;
pub mod list;
pub mod moves;
pub mod parts;
pub mod profiles;
pub mod publish;
pub mod removal;

#[derive(Debug, thiserror::Error)]
pub enum AuthoringError {
    #[error("there is no such {0}")]
    NotFound(&'static str),
    /// A sentence that says why.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

pub type Result<T> = std::result::Result<T, AuthoringError>;

fn refuse<T>(why: &str) -> Result<T> {
    Err(AuthoringError::Refused(why.into()))
}
