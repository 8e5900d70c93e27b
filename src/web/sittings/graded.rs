//! A question whose key may be shown: in a session that grades at once, or in any finished sitting.

use uuid::Uuid;

use super::{NO_SITTING, Seat, shown::Shown};
use crate::{
    bank::{catalog::State, revision::Revision},
    domain::choice::Aid,
    study::sittings::{
        Item, Mode,
        practice::{self, Move},
    },
    web::{
        discussion::Section,
        error::{Refused, Reply, see, show},
        form::{Form, Path},
        layout::Crumb,
        question::{
            Located,
            breakdown::{Attempt, Breakdown, Verdict},
            corrected::amend,
            head::Head,
            pages::{self, AnswerFields, AskPage, Asking, ExplainPage, fresh_ticket},
        },
        visit::Visit,
    },
};

pub(super) async fn page(
    visit: &Visit,
    seat: &Seat<'_>,
    position: i32,
    fields: &AnswerFields,
    refusal: Option<String>,
) -> Reply {
    let sitting = &seat.sitting;
    let item = sitting.item(position).ok_or(NO_SITTING)?;
    let located = Located::by_id(visit, seat.exam, item.question)?;
    let waiting = sitting.mode == Mode::Practice && !item.is_closed();
    if located.question.state == State::Quarantined && !sitting.is_open() {
        return Err(located.withdrawn());
    } else if waiting && !sitting.is_open() {
        return see(&located.path);
    }
    let standing = located.standing(visit).await?;
    let revision = located.revision(visit, item.revision).await?;
    let shown = Shown::parse(&fields.show).filter(|_| !sitting.is_open()).unwrap_or_default();
    let head = head(seat, item, shown, &located, &revision, standing.bookmarked);
    if standing.open_mock.is_some() {
        // A question that is still to be answered here has no breakdown to come back to.
        let back = if waiting { String::new() } else { seat.item_path(position) };
        return pages::gate(visit, &located, head, &standing, &back);
    }
    if waiting {
        // The session holds the order, so the ticket's seed is unused.
        let ticket = fresh_ticket(item.revision, &standing, 0);
        let asking =
            Asking { revision: &revision, order: &item.order, ticket, fields, hinted: item.aid == Some(Aid::Hint) };
        let mut page = AskPage::new(visit, &located, head, &asking);
        page.action = format!("{}/answer", seat.item_path(position));
        page.refusal = refusal;
        return if page.refusal.is_some() { Refused::Invalid.show(&page) } else { show(&page) };
    }

    let (revision, attempt) = amend(visit, &located, revision, attempt(sitting.mode, item)).await?;
    let mut breakdown = Breakdown::new(&located, &revision, &attempt);
    breakdown.onward = Some(onward(seat, position, shown));
    breakdown.in_session = sitting.is_open();
    let layout = pages::layout(visit, &located, &head);
    let discussion = Section::load(visit, &located, &revision, &attempt.order, &seat.item_path(position)).await?;
    show(&ExplainPage { layout, head, breakdown, note: Some(&standing.note), question_path: &located.path, discussion })
}

fn head(
    seat: &Seat<'_>,
    item: &Item,
    shown: Shown,
    located: &Located<'_>,
    revision: &Revision,
    bookmarked: bool,
) -> Head {
    let sitting = &seat.sitting;
    let address = |item: &Item| shown.at(&seat.item_path(item.position));
    let steps: Vec<&Item> =
        if sitting.is_open() { sitting.items.iter().collect() } else { shown.items(sitting).collect() };
    let mut head = Head::new(located, revision, bookmarked);
    head.trail = seat.trail();
    head.position = format!("Question {} of {}", item.position, sitting.length());
    head.previous = steps.iter().copied().rfind(|step| step.position < item.position).map(address);
    head.next = steps.iter().copied().find(|step| step.position > item.position).map(address);
    head.way_out = Some(match sitting.is_open() {
        true => Crumb::new("Pause or finish", format!("{}/review", seat.path)),
        false => {
            Crumb::new(format!("Back to the {}", ending(sitting.mode)), format!("{}#questions", shown.at(&seat.path)))
        }
    });
    head.progress = sitting.is_open().then(|| (sitting.sat().count(), sitting.length()));
    head.here = address(item);
    head
}

fn attempt(mode: Mode, item: &Item) -> Attempt {
    let unanswered = if mode == Mode::Practice { Verdict::NotAnswered } else { Verdict::LeftBlank };
    Attempt {
        order: item.order.clone(),
        choice: item.work.choice.clone(),
        verdict: item.correct.map_or(unanswered, Verdict::from),
        aid: item.aid,
        confidence: item.work.confidence,
        first_verdict: None,
    }
}

/// What a finished sitting's own page is called.
fn ending(mode: Mode) -> &'static str {
    if mode == Mode::Mock { "result" } else { "summary" }
}

fn onward(seat: &Seat<'_>, position: i32, shown: Shown) -> Crumb {
    let sitting = &seat.sitting;
    let next = match sitting.is_open() {
        true => sitting.items.iter().find(|item| item.position > position && !item.is_closed()).or(sitting.next_up()),
        false => shown.items(sitting).find(|item| item.position > position),
    };
    match next {
        Some(item) => {
            let label = if shown == Shown::Wrong { "Next miss" } else { "Next question" };
            Crumb::new(label, shown.at(&seat.item_path(item.position)))
        }
        None if sitting.grows_to.is_some() => Crumb::new("See my forecast", format!("{}/progress", seat.exam.path)),
        None => Crumb::new(format!("See the {}", ending(sitting.mode)), &seat.path),
    }
}

pub async fn submit(visit: Visit, Path((id, position)): Path<(Uuid, i32)>, Form(fields): Form<AnswerFields>) -> Reply {
    let seat = Seat::take(&visit, id).await?;
    let item = seat.sitting.item(position).filter(|_| seat.sitting.mode == Mode::Practice).ok_or(NO_SITTING)?;
    let ticket = fields.verified_ticket(&visit, item.question)?;
    let step = if fields.reveal.0 {
        Move::Reveal
    } else if fields.hint.0 {
        Move::Hint
    } else {
        match fields.grade(&*visit.app.shelf.revision(item.question, item.revision).await?, &item.order, ticket) {
            Ok(answer) => Move::Answer(answer),
            Err(refusal) => return page(&visit, &seat, position, &fields, Some(refusal.to_string())).await,
        }
    };
    let here = seat.item_path(position);
    let onward = if matches!(step, Move::Hint) { fields.hint_address(&here) } else { format!("{here}#verdict") };
    let mut turn = visit.turn("").await?;
    practice::make(&mut turn, visit.records(), seat.exam, id, position, step).await?;
    turn.commit().await?;
    see(&onward)
}
