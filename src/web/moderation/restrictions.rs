//! The restrictions in force. A quarantined question is in no other list, so this is the way back to it.

use askama::Template;

use super::{Fields, Frame, summary};
use crate::{
    discussion::moderation::restrict::{self, InForce},
    web::{
        accounts::suspension,
        error::Reply,
        form::Query,
        layout::Layout,
        pager::{Pager, page_number},
        visit::Visit,
        words,
    },
};

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "moderation/restrictions.html")]
struct RestrictionsPage<'a> {
    layout: Layout,
    frame: &'a Frame<'a>,
    restrictions: Vec<InForce>,
    pager: Pager,
}

pub async fn page(visit: Visit, Query(asked): Query<Fields>) -> Reply {
    let frame = &Frame::new(&visit, "/moderation/restrictions".into(), &asked, None).await?;
    let all = restrict::in_force(&visit.app.pool).await?;
    let pager = Pager::new(&frame.here, page_number(&asked.page), all.len(), PAGE_SIZE);
    frame.show(&RestrictionsPage { layout: frame.layout("Restrictions"), frame, restrictions: pager.take(all), pager })
}
