//! Who may get an account through single sign-on, and whether passwords work.

use serde::{Deserialize, Serialize};
use sqlx::{PgPool, types::Json};

use super::transaction::AdminTx;
use crate::{
    accounts::identities,
    domain::{merge::merge, named::named_enum, viewer::Viewer},
    error::{AppResult, Invalid, LimitedText},
};

named_enum! {
    #[derive(Default)]
    pub enum NewAccounts {
        #[default]
        LikeSignUp = ("like-sign-up", "Anyone, but only while sign-up is open"),
        Anyone = ("anyone", "Anyone whom the provider signs in"),
        Domains = ("domains", "Only people at these domains"),
    }
}

/// This type is stored as JSON.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct SignInSettings {
    /// What the sign-in button calls the provider. It may be empty.
    pub provider_name: String,
    pub new_accounts: NewAccounts,
    /// In lower case.
    pub domains: Vec<String>,
    /// It has no effect on a site with no provider.
    pub passwords_off: bool,
}

/// `issuer` is the provider's, if the site has one.
pub async fn save(
    pool: &PgPool,
    viewer: &Viewer,
    issuer: Option<&str>,
    typed: SignInSettings,
    shown: &str,
) -> AppResult<()> {
    LimitedText::Label.check(&typed.provider_name, 40)?;
    let mut tx = AdminTx::begin(pool, viewer).await?;
    let saved =
        sqlx::query_scalar!(r#"select sign_in as "sign_in: Json<SignInSettings>" from site_settings for update"#);
    let Json(saved) = saved.fetch_one(&mut *tx.db).await?;
    let new = merge(shown, typed, &saved)?;
    if new.new_accounts == NewAccounts::Domains && new.domains.is_empty() {
        return Err(Invalid::NoDomains.into());
    } else if new.passwords_off
        && !saved.passwords_off
        && !identities::means(&mut *tx.db, viewer.account()?, issuer).await?.is_linked
    {
        return Err(Invalid::OwnSignInNotLinked.into());
    } else if new == saved {
        return Ok(());
    }
    sqlx::query!("update site_settings set sign_in = $1", Json(&new) as _).execute(&mut *tx.db).await?;
    let passwords = if new.passwords_off { "off" } else { "on" };
    tx.commit(
        &format!(
            "Changed single sign-on: passwords {passwords}, new accounts {} {}",
            new.new_accounts.name(),
            new.domains.join(" ")
        ),
        None,
    )
    .await
}
