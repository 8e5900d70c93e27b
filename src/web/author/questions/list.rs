//! The list of all questions, and acting on several at once.

use askama::Template;
use sqlx::PgConnection;

use crate::{
    bank::{
        authoring::{
            self, AuthoringError,
            drafts::{self, Stage},
            list::{self, Filter, PAGE, Row},
            publish::{self, Approval},
        },
        catalog::ExamEntry,
        import,
    },
    domain::{
        correction::Change,
        named::named_enum,
        question::{Difficulty, Kind},
    },
    web::{
        author::{field::Field, profile, trail},
        error::{Error, Refused, Reply, see, show},
        form::{Query, Typed, with_query},
        layout::{Crumb, Layout},
        pager::{Pager, page_number},
        visit::Visit,
        words,
    },
};

named_enum! {
    pub enum Action {
        Submit = ("submit", "Send for review"),
        Publish = ("publish", "Approve and publish"),
        Retire = ("retire", "Retire"),
        Reinstate = ("reinstate", "Put back in use"),
        Discard = ("discard", "Discard the drafts"),
    }
}

#[derive(Template)]
#[template(path = "author/questions/rows.html")]
pub struct Rows {
    pub rows: Vec<Row>,
    pub has_ticks: bool,
}

#[derive(Template)]
#[template(path = "author/questions/list.html")]
struct ListPage<'a> {
    /// The exam that the list is confined to.
    exam: Option<&'a ExamEntry>,
    objective: String,
    layout: Layout,
    trail: Vec<Crumb>,
    filters: [Field; 5],
    /// This page, with its filters.
    address: String,
    total: usize,
    rows: Rows,
    pager: Pager,
    refusal: Option<String>,
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Done {
    done: Option<usize>,
}

fn stages(row: &Row) -> Vec<Stage> {
    [&row.state, &row.progress].into_iter().flatten().filter_map(|name| Stage::parse(name)).collect()
}

fn label(row: &Row) -> &str {
    [&row.title, &row.excerpt].into_iter().find(|text| !text.is_empty()).map_or("Untitled question", |text| text)
}

fn select<'a>(name: &str, label: &str, value: &str, choices: impl Iterator<Item = (&'a str, &'a str)>) -> Field {
    Field::select(name, label, value, [("", "Any")].into_iter().chain(choices))
}

async fn load<'a>(visit: &'a Visit, filter: &Filter) -> Result<ListPage<'a>, Error> {
    let Filter { q, exam, stage, kind, difficulty, concept, objective, page } = filter;
    let pairs = [
        ("q", q),
        ("exam", exam),
        ("stage", stage),
        ("kind", kind),
        ("difficulty", difficulty),
        ("concept", concept),
        ("objective", objective),
    ];
    let ids = list::matching(&visit.app.pool, &visit.catalog, filter).await?;
    let total = ids.len();
    let pager = Pager::new(
        with_query("/author/questions", pairs.map(|(name, value)| (name, value.as_str()))),
        page_number(page),
        total,
        PAGE,
    );
    Ok(ListPage {
        exam: visit.catalog.exam(exam),
        objective: objective.clone(),
        layout: Layout::new(visit, "Questions").script("ticks.js"),
        trail: trail(None),
        filters: [
            Field::line("q", "Search every field", q),
            select("exam", "Exam", exam, visit.catalog.listed_exams().map(|exam| (exam.code(), exam.code()))),
            select("stage", "Stage", stage, Stage::ALL.iter().map(|stage| (stage.name(), stage.label()))),
            select("kind", "Type", kind, Kind::ALL.iter().map(|kind| (kind.name(), kind.label()))),
            select(
                "difficulty",
                "Difficulty",
                difficulty,
                Difficulty::ALL.iter().map(|level| (level.name(), level.label())),
            ),
        ],
        address: pager.link(pager.page),
        total,
        rows: Rows { rows: list::rows(&visit.app.pool, &pager.take(ids)).await?, has_ticks: true },
        pager,
        refusal: None,
    })
}

pub async fn page(visit: Visit, Query(filter): Query<Filter>, Query(asked): Query<Done>) -> Reply {
    let page = load(&visit, &filter).await?;
    show(&ListPage {
        layout: page.layout.notice(asked.done.map(|done| format!("Done, for {}.", words::count(done, "question")))),
        ..page
    })
}

/// All or nothing: one question that cannot take the action stops it for the rest.
pub async fn act(visit: Visit, Query(filter): Query<Filter>, typed: Typed) -> Reply {
    let page = load(&visit, &filter).await?;
    let ids: std::collections::BTreeSet<i64> = typed.all("id").iter().filter_map(|id| id.parse().ok()).collect();
    let Some(action) = Action::parse(&typed.text("do")).filter(|_| (1..=PAGE).contains(&ids.len())) else {
        return Refused::Invalid
            .show(&ListPage { refusal: Some("Tick some questions, and choose what to do.".into()), ..page });
    };
    let mut db = visit.app.pool.begin().await?;
    import::take_turn(&mut db).await?;
    let actor = profile(&visit, &mut db).await?;
    let date = visit.today();
    for &id in &ids {
        let desk = drafts::lock(&mut db, id).await?;
        let approval = Approval { reviewer: &actor, date, change: Change::Wording, note: "" };
        if let Err(error) = apply(&mut db, &desk, action, &approval).await {
            let (refused, why) = Error::from(error).refusal()?;
            let name = super::Head::new(&visit, &desk, "").title;
            return refused
                .show(&ListPage {
                    refusal: Some(format!("Nothing was changed, because of “{name}”. {why}")), ..page
                });
        }
    }
    db.commit().await?;
    see(&with_query(&page.address, [("done", &*ids.len().to_string())]))
}

async fn apply(
    db: &mut PgConnection,
    desk: &drafts::Desk,
    action: Action,
    approval: &Approval<'_>,
) -> authoring::Result<()> {
    match action {
        Action::Submit => desk.submit(db, &approval.reviewer.id).await,
        Action::Publish if desk.is_overtaken() => Err(AuthoringError::Refused(
            "Another version was published after its draft was begun, so review it alone.".into(),
        )),
        Action::Publish => publish::publish(db, desk, approval).await,
        Action::Retire => publish::retire(db, desk).await,
        Action::Reinstate => publish::reinstate(db, desk).await,
        Action::Discard => desk.discard(db).await,
    }
}
