//! Paging by cursor. A cursor holds the key of a page's last item, so a list may change between pages.

use std::{fmt::Display, str::FromStr};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::request::invalid;
use crate::web::error::Error;

const DEFAULT_LIMIT: usize = 50;
const MAX_LIMIT: usize = 200;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
    /// How many items a page has. The default is 50.
    #[param(minimum = 1, maximum = 200)]
    limit: Option<usize>,
    #[serde(skip)]
    is_unlimited: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Page<T: ToSchema> {
    pub items: Vec<T>,
    /// It is null on the last page.
    pub next_cursor: Option<String>,
}

impl Paging {
    pub fn unlimited_by_default(self) -> Self {
        Self { is_unlimited: true, ..self }
    }

    pub fn after<K: FromStr>(&self) -> Result<Option<K>, Error> {
        let decode = |cursor: &String| {
            let key = String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(cursor).ok()?).ok()?;
            if key.contains('\0') { None } else { key.parse().ok() }
        };
        self.cursor
            .as_ref()
            .map(|cursor| decode(cursor).ok_or_else(|| invalid("cursor", "this list gave no such cursor")))
            .transpose()
    }

    /// Returns how many items to read. The one past the limit shows whether there is another page.
    pub fn wanted(&self) -> Result<usize, Error> {
        match self.limit {
            None if self.is_unlimited => Ok(usize::MAX),
            None => Ok(DEFAULT_LIMIT + 1),
            Some(limit @ 1..=MAX_LIMIT) => Ok(limit + 1),
            _ => Err(invalid("limit", format!("give a number from 1 to {MAX_LIMIT}"))),
        }
    }

    /// `read` are the items that follow the cursor, in order.
    pub fn page<R, K: Display, T: ToSchema>(
        &self,
        mut read: Vec<R>,
        key: impl Fn(&R) -> K,
        item: impl FnMut(R) -> T,
    ) -> Result<Page<T>, Error> {
        let has_more = read.len() >= self.wanted()?;
        read.truncate(self.wanted()? - 1);
        let next_cursor =
            read.last().filter(|_| has_more).map(|last| BASE64_URL_SAFE_NO_PAD.encode(key(last).to_string()));
        Ok(Page { items: read.into_iter().map(item).collect(), next_cursor })
    }

    /// Pages a whole list that is in memory, in the order of its keys.
    pub fn of_all<R, K: Ord + Display + FromStr, T: ToSchema>(
        &self,
        all: impl IntoIterator<Item = R>,
        key: impl Fn(&R) -> K,
        item: impl FnMut(R) -> T,
    ) -> Result<Page<T>, Error> {
        let after = self.after::<K>()?;
        let mut rest: Vec<R> =
            all.into_iter().filter(|one| after.as_ref().is_none_or(|after| key(one) > *after)).collect();
        rest.sort_by_cached_key(&key);
        self.page(rest, key, item)
    }
}
