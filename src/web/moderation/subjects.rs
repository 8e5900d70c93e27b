//! One comment, question or account: its record, and what can be done to it.

use askama::Template;
use uuid::Uuid;

use super::{Fields, Frame, confirm, queue::decide, summary};
use crate::{
    accounts::Role,
    bank::catalog::{QuestionEntry, State as QuestionState},
    discussion::{
        State,
        moderation::{
            Kind,
            decide::Decided,
            queue::{self, Account, Case, Edit},
            restrict::{self, Term},
        },
    },
    domain::order::letter,
    web::{
        accounts::suspension,
        error::{Error, Refused, Reply},
        form::{Form, Path, Query, with_query},
        layout::Layout,
        pager::{Pager, page_number},
        visit::Visit,
        words,
    },
};

const PAGE_SIZE: usize = 25;

#[derive(Template)]
#[template(path = "moderation/comment.html")]
struct CommentPage<'a> {
    layout: Layout,
    frame: &'a Frame<'a>,
    fields: &'a Fields,
    case: Case,
    edits: Vec<Edit>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "moderation/question.html")]
struct QuestionPage<'a> {
    layout: Layout,
    frame: &'a Frame<'a>,
    fields: &'a Fields,
    question: &'a QuestionEntry,
    stem: String,
    options: Vec<(char, String)>,
    locked: bool,
    cases: Vec<Case>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "moderation/account.html")]
struct AccountPage<'a> {
    layout: Layout,
    frame: &'a Frame<'a>,
    fields: &'a Fields,
    account: &'a Account,
    role: Role,
    log: String,
    cases: Vec<Case>,
    pager: Pager,
}

fn pager(frame: &Frame<'_>, fields: &Fields, total: usize) -> Pager {
    Pager::new(&frame.here, page_number(&fields.page), total, PAGE_SIZE)
}

async fn comment_page(visit: &Visit, id: i64, fields: &Fields, failure: Option<Error>) -> Reply {
    let frame = &Frame::new(visit, format!("/moderation/comments/{id}"), fields, failure).await?;
    let case = queue::cases(&visit.app.pool, &[id]).await?.pop().ok_or(Error::NotFound("comment"))?;
    let edits = queue::edits(&visit.app.pool, id).await?;
    let pager = pager(frame, fields, edits.len());
    frame.show(&CommentPage { layout: frame.layout("A comment"), frame, fields, case, edits: pager.take(edits), pager })
}

pub async fn comment(visit: Visit, Path(id): Path<i64>, Query(asked): Query<Fields>) -> Reply {
    comment_page(&visit, id, &asked, None).await
}

pub async fn on_comment(visit: Visit, Path(id): Path<i64>, Form(fields): Form<Fields>) -> Reply {
    match decide(&visit, &fields).await {
        Ok(decided) => confirm(&format!("/moderation/comments/{id}"), decided),
        Err(error) => comment_page(&visit, id, &fields, Some(error)).await,
    }
}

/// It shows no key, and a reader's order, since moderators study too.
async fn question_page(visit: &Visit, id: i64, fields: &Fields, failure: Option<Error>) -> Reply {
    let frame = &Frame::new(visit, format!("/moderation/questions/{id}"), fields, failure).await?;
    let question = visit.catalog.questions.get(&id).ok_or(Error::NotFound("question"))?;
    let revision = visit.app.shelf.revision(id, question.revision).await?;
    let order = visit.app.secret.order(id, &revision.content, 0);
    let option = |(position, &index): (usize, &usize)| (letter(position), revision.options[index].text.fill(&order));
    let options = order.indexes().iter().enumerate().map(option).collect();
    let (locked, comments) = queue::thread(&visit.app.pool, id).await?;
    let pager = pager(frame, fields, comments.len());
    let cases = queue::cases(&visit.app.pool, &pager.take(comments)).await?;
    let (layout, stem) = (frame.layout(question.label()), revision.stem.fill(&order));
    frame.show(&QuestionPage { layout, frame, fields, question, stem, options, locked, cases, pager })
}

pub async fn question(visit: Visit, Path(id): Path<i64>, Query(asked): Query<Fields>) -> Reply {
    question_page(&visit, id, &asked, None).await
}

pub async fn on_question(visit: Visit, Path(id): Path<i64>, Form(fields): Form<Fields>) -> Reply {
    let act =
        async { Ok(restrict::question(&visit.app.pool, visit.account()?, fields.kind()?, id, &fields.reason).await?) };
    match act.await {
        Ok(action) => confirm(&format!("/moderation/questions/{id}"), Decided { action, left: 0 }),
        Err(error) => question_page(&visit, id, &fields, Some(error)).await,
    }
}

async fn account_page(visit: &Visit, id: Uuid, fields: &Fields, failure: Option<Error>) -> Reply {
    let frame = &Frame::new(visit, format!("/moderation/accounts/{id}"), fields, failure).await?;
    let account = &queue::account(&visit.app.pool, id).await?.ok_or(Error::NotFound("account"))?;
    let pager = pager(frame, fields, account.comments.len());
    let cases = queue::cases(&visit.app.pool, &pager.take(account.comments.iter().copied())).await?;
    let role = Role::parse(&account.role).unwrap_or(Role::Learner);
    let log = with_query("/moderation/log", [("q", &*account.name)]);
    frame.show(&AccountPage { layout: frame.layout(&account.name), frame, fields, account, role, log, cases, pager })
}

pub async fn account(visit: Visit, Path(id): Path<Uuid>, Query(asked): Query<Fields>) -> Reply {
    account_page(&visit, id, &asked, None).await
}

pub async fn on_account(visit: Visit, Path(id): Path<Uuid>, Form(fields): Form<Fields>) -> Reply {
    let act = async {
        let kind = fields.kind()?;
        if kind == Kind::Lift {
            return Ok(restrict::lift(&visit.app.pool, visit.account()?, id, &fields.reason).await?);
        }
        let term = Term::parse(&fields.term).ok_or(Error::Declined(Refused::Invalid, "Choose for how long.".into()))?;
        let spam = kind == Kind::Spam;
        Ok(restrict::suspend(&visit.app.pool, visit.account()?, id, term, spam, &fields.reason).await?)
    };
    match act.await {
        Ok(action) => confirm(&format!("/moderation/accounts/{id}"), Decided { action, left: 0 }),
        Err(error) => account_page(&visit, id, &fields, Some(error)).await,
    }
}
