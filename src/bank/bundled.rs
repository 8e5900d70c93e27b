//! The banks that come with the program.
//!
//! The binary embeds their files and passes them in, so that editing a bank does not recompile the library.

use std::{borrow::Cow, collections::BTreeMap};

use sha2::{Digest, Sha256};
use sqlx::PgPool;

use super::import::{self, ImportError, Scope};
use crate::{
    bank::lock::lock_bank,
    formats::{Files, native},
};

/// A bank's files by their paths within it.
type BankFiles = BTreeMap<String, Cow<'static, [u8]>>;

/// Keyed by name, which is both a bank's folder and its id.
#[derive(Default)]
pub struct BundledBanks(BTreeMap<String, BankFiles>);

impl BundledBanks {
    /// Each path starts with its bank's folder, as in `aws-ml/bank.yaml`.
    pub fn new(files: impl IntoIterator<Item = (String, Cow<'static, [u8]>)>) -> Self {
        let mut banks = Self::default();
        for (path, bytes) in files {
            if let Some((bank, file)) = path.split_once('/') {
                banks.0.entry(bank.to_owned()).or_default().insert(file.to_owned(), bytes);
            }
        }
        banks
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn only(mut self, names: &[String]) -> Self {
        self.0.retain(|name, _| names.contains(name));
        self
    }

    /// Imports each bank that has changed since it was last loaded.
    pub async fn load(self, pool: &PgPool) -> Result<(), ImportError> {
        for (name, files) in self.0 {
            load_if_changed(pool, &name, files).await?;
        }
        Ok(())
    }
}

async fn load_if_changed(pool: &PgPool, name: &str, files: BankFiles) -> Result<(), ImportError> {
    let digest = files
        .iter()
        .fold(Sha256::new(), |digest, (path, bytes)| digest.chain_update(path).chain_update(Sha256::digest(bytes)));
    let digest = digest.finalize().to_vec();
    let loaded =
        sqlx::query_scalar!("select bundle_digest from sources where name = $1", name).fetch_optional(pool).await?;
    if loaded.flatten().as_ref() == Some(&digest) {
        return Ok(());
    }
    let files: Files = files.into_iter().map(|(path, bytes)| (path, bytes.into_owned())).collect();
    let reading = native::read(&files);
    if !reading.errors.is_empty() {
        return Err(ImportError::Refused(reading.errors));
    }
    let mut tx = lock_bank(pool).await?;
    let outcome = import::apply(&mut tx, &reading.bank, &Scope::Whole, &Default::default(), &|_| ()).await?;
    sqlx::query!("update sources set bundle_digest = $2 where name = $1", name, digest).execute(&mut *tx).await?;
    tx.commit().await?;
    tracing::info!("loaded the bundled bank {name}: {outcome}");
    Ok(())
}
