//! Reviewing a draft: what it changes, whom that reaches, and the decision.

use askama::Template;

use super::{
    Head, path,
    view::{self, View},
};
use crate::{
    bank::{
        authoring::{
            drafts::{self, Desk, Stage},
            publish::{self, Approval},
        },
        import,
    },
    domain::{
        correction::{self, Change},
        editing::{diff::of_question, draft::tidy},
    },
    study::corrections::{self, Impact},
    web::{
        author::{
            field::{Diff, Field},
            profile,
        },
        error::{Error, Refused, Reply, see, show},
        form::{Path, Typed},
        layout::Layout,
        visit::Visit,
        words,
    },
};

const NOTE_CHARACTERS: usize = 2000;

#[derive(Template)]
#[template(path = "author/questions/review.html")]
struct ReviewPage {
    layout: Layout,
    head: Head,
    desk: Desk,
    diff: Diff,
    view: View,
    /// What the change may be called, each with what it would do. Empty for a first publication.
    changes: Vec<(Change, String)>,
    chosen: Option<Change>,
    /// Whether the reviewer wrote the text, and whether the question bears their name.
    is_own: bool,
    is_author: bool,
    note: Field,
    comment: Field,
    refusal: Option<String>,
}

fn consequence(change: Change, impact: &Impact) -> String {
    let what = match change {
        Change::Wording => return "Earlier answers stand, and nobody is told.".into(),
        Change::Different => return "Earlier answers stand as answers to the old question, and nobody is told.".into(),
        Change::CorrectedKey => "Earlier answers are regraded.",
        Change::Flawed => "Earlier answers count neither for nor against.",
    };
    let [answers, mocks, learners] =
        [(impact.answers, "answer"), (impact.mocks, "mock result"), (impact.learners, "learner")]
            .map(|(number, noun)| words::count(number, noun));
    format!("{what} {answers} and {mocks} would change, and {learners} would be told.")
}

async fn load(visit: &Visit, id: i64, typed: &Typed) -> Result<ReviewPage, Error> {
    let mut db = visit.app.pool.acquire().await?;
    let (desk, reviewer) = (drafts::open(&mut db, id).await?, profile(visit, &mut db).await?);
    let is_own = publish::is_own_text(&mut db, &desk, &reviewer.id).await?;
    drop(db);
    let (new, head) = (tidy(&desk.typed()), Head::new(visit, &desk, "Review"));
    let old = desk.published.as_ref().filter(|_| desk.stage() == Stage::InReview);
    let mut changes = Vec::new();
    for &change in
        Change::ALL.iter().filter(|change| old.is_some_and(|old| correction::check(old, &new, **change).is_ok()))
    {
        changes.push((change, consequence(change, &corrections::preview(&visit.app.pool, id, &new, change).await?)));
    }
    let likely = old
        .map(|old| correction::classify(old, &new))
        .filter(|likely| changes.iter().any(|(change, _)| change == likely));
    let mut before = desk.published.as_ref().map(|old| of_question(old, &desk.published_media)).unwrap_or_default();
    let mut after = of_question(&new, &desk.media_of(&new));
    if let Some((_, concept)) = desk.draft.as_ref().and_then(|draft| draft.moves_to.as_ref()) {
        before.push(("Concept".into(), desk.concept_title.clone()));
        after.insert(0, ("Concept".into(), concept.clone()));
    }
    Ok(ReviewPage {
        layout: head.layout(visit),
        head,
        diff: Diff::new(&before, &after).numbered(&new),
        view: view::of(&desk, &new, "").await?,
        chosen: Change::parse(&typed.text("change")).or(likely),
        changes,
        is_own,
        is_author: new.author == reviewer.id,
        note: Field::area("note", "Note to learners", &typed.text("note"), 2)
            .hint("For a corrected key or a flawed question: say what was wrong."),
        comment: Field::area("comment", "Comment for the writer", &typed.text("comment"), 2)
            .hint("Needed only to return it."),
        refusal: None,
        desk,
    })
}

pub async fn page(visit: Visit, Path(id): Path<i64>) -> Reply {
    show(&load(&visit, id, &Typed::default()).await?)
}

pub async fn decide(visit: Visit, Path(id): Path<i64>, typed: Typed) -> Reply {
    match apply(&visit, id, &typed).await {
        Ok(onward) => see(&onward),
        Err(error) => {
            let (refused, why) = error.refusal()?;
            refused.show(&ReviewPage { refusal: Some(why), ..load(&visit, id, &typed).await? })
        }
    }
}

async fn apply(visit: &Visit, id: i64, typed: &Typed) -> Result<String, Error> {
    let invalid = |why: &str| Error::Declined(Refused::Invalid, why.into());
    let mut db = visit.app.pool.begin().await?;
    import::take_turn(&mut db).await?;
    let (reviewer, desk) = (profile(visit, &mut db).await?, drafts::lock(&mut db, id).await?);
    let (note, comment) = (typed.text("note"), typed.text("comment"));
    if typed.text("stamp") != desk.stamp {
        return Err(Error::Declined(
            Refused::Conflict,
            "The question has changed since you opened this page. Read it again.".into(),
        ));
    } else if note.chars().count().max(comment.chars().count()) > NOTE_CHARACTERS {
        return Err(invalid("A note or a comment holds at most 2,000 characters."));
    }
    let onward = if typed.get("do") == Some("publish") {
        let change = Change::parse(&typed.text("change")).or(desk.published.is_none().then_some(Change::Wording));
        let change = change.ok_or_else(|| invalid("Say what kind of change this is."))?;
        let date = visit.today();
        publish::publish(&mut db, &desk, &Approval { reviewer: &reviewer, date, change, note: &note }).await?;
        format!("{}?published=on", path(id))
    } else {
        desk.send_back(&mut db, &reviewer, &comment).await?;
        path(id)
    };
    db.commit().await?;
    Ok(onward)
}
