//! Taking the answer form: an answer, a hint, a reveal or another try.

use super::{
    Located,
    head::Head,
    pages::{AnswerFields, AskPage, Asking},
};
use crate::{
    domain::{choice::Aid, ticket::Ticket},
    study::{
        answers::{self, Try},
        sittings::mark_aided,
    },
    web::{
        error::{Refused, Reply, see},
        form::{Form, Path, local_path},
        visit::Visit,
    },
};

pub async fn submit(visit: Visit, Path((code, id)): Path<(String, String)>, Form(fields): Form<AnswerFields>) -> Reply {
    let located = Located::at(&visit, &code, &id)?;
    if fields.again.0 {
        return see(&format!("{}?try={}", located.path, located.standing(&visit).await?.tries + 1));
    }
    let ticket = fields.verified_ticket(&visit, located.question.id)?;
    if fields.hint.0 || fields.reveal.0 {
        help(&visit, &located, &fields, ticket).await
    } else {
        answer(&visit, &located, &fields, ticket).await
    }
}

fn verdict(located: &Located<'_>) -> String {
    format!("{}#verdict", located.path)
}

async fn answer(visit: &Visit, located: &Located<'_>, fields: &AnswerFields, ticket: Ticket) -> Reply {
    let question = located.question.id;
    let revision = located.revision(visit, ticket.revision).await?;
    let order = visit.app.secret.order(question, &revision.content, ticket.seed);
    let answer = match fields.grade(&revision, &order, ticket) {
        Ok(answer) => answer,
        Err(refusal) => return refuse(visit, located, fields, ticket, (Refused::Invalid, refusal.to_string())).await,
    };
    if let Some(learner) = visit.known_writer()
        && answers::record_usual(&visit.app.express, learner, &answer, ticket.try_number).await?
    {
        return see(&verdict(located));
    }
    let mut turn = visit.turn(&fields.time_zone).await?;
    match answers::record_try(&mut turn, answer, ticket.try_number).await? {
        Try::Next | Try::Used => {}
        Try::Ahead { next } => {
            drop(turn);
            let why = "You have signed out or changed account since this page was opened. Check your answer again to record it.";
            return refuse(
                visit,
                located,
                fields,
                Ticket { try_number: next, ..ticket },
                (Refused::Conflict, why.into()),
            )
            .await;
        }
    }
    turn.commit().await?;
    see(&verdict(located))
}

async fn help(visit: &Visit, located: &Located<'_>, fields: &AnswerFields, ticket: Ticket) -> Reply {
    let question = located.question.id;
    let mut turn = visit.turn(&fields.time_zone).await?;
    let try_number = match answers::check_try(&mut turn, question, ticket.try_number).await? {
        Try::Used => return see(&verdict(located)),
        Try::Next => ticket.try_number,
        Try::Ahead { next } => next,
    };
    let aid = if fields.reveal.0 { Aid::Reveal } else { Aid::Hint };
    // The page that follows shows the served revision, whichever one the form was for.
    answers::give_aid(&mut turn, &[(question, located.question.revision)], aid, Some(ticket.seed)).await?;
    mark_aided(&mut turn, &[question]).await?;
    turn.commit().await?;
    match local_path(&fields.back) {
        Some(back) => see(back),
        None if fields.reveal.0 => see(&verdict(located)),
        None => see(&fields.hint_address(&format!("{}?try={try_number}&hint=on", located.path))),
    }
}

/// Serves the same form again with its ticks, unless its try has been used meanwhile.
async fn refuse(
    visit: &Visit,
    located: &Located<'_>,
    fields: &AnswerFields,
    ticket: Ticket,
    why: (Refused, String),
) -> Reply {
    let standing = located.standing(visit).await?;
    if ticket.try_number <= standing.tries {
        return see(&verdict(located));
    }
    let revision = located.revision(visit, ticket.revision).await?;
    let order = visit.app.secret.order(revision.question, &revision.content, ticket.seed);
    let asking = Asking { revision: &revision, order: &order, ticket, fields, hinted: standing.aid == Some(Aid::Hint) };
    let mut page = AskPage::new(visit, located, Head::new(located, &revision, standing.bookmarked), &asking);
    page.refusal = Some(why.1);
    why.0.show(&page)
}
