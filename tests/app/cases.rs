//! Questions that share a scenario.

use crate::{
    editing::{editor_of, publish},
    support::{BankFolder, Site},
};

const FIRST: &str = "/exams/big-1/questions/q1-2";
const LAST: &str = "/exams/big-1/questions/q5-0";

/// The case has `q1-2`, `q2-1` and `q5-0`, which would otherwise be numbered in the opposite order.
fn bank() -> BankFolder {
    let bank = BankFolder::generated(12);
    bank.write("cases/clinic.md", "## Clinic\n\nIt has sixty staff.\n");
    for (concept, id) in [(1, "q1-2"), (2, "q2-1"), (5, "q5-0")] {
        bank.edit(&format!("concepts/c{concept:04}.yaml"), &format!("id: {id},"), &format!("id: {id}, case: clinic,"));
    }
    bank
}

#[test]
fn a_case_is_numbered_and_drawn_together_and_each_question_stands_alone() {
    let site = Site::with(&bank());
    let ada = site.learner("ada");
    assert_eq!(ada.get(FIRST).says("sixty staff").attributes("[rel=next]", "href"), ["/exams/big-1/questions/q2-1"]);
    ada.get("/search?q=sixty").says("Secret title q2-1");
    ada.answer(LAST, &["Wrong 1"]).says("sixty staff");
    ada.get("/exams/big-1/progress/errors").says("sixty staff");

    for size in ["4", "20", "30", "36"] {
        ada.start("/exams/big-1/practice", &[("size", size)]);
    }
    let drawn = site.sql(
        "select string_agg(file_id, ' ' order by i.position) || ' ' || max(i.position) - min(i.position)
         from sitting_items i join questions q on q.id = question_id where case_id <> '' group by sitting_id",
    );
    assert!(!drawn.is_empty() && drawn.iter().all(|case| case == "q1-2 q2-1 q5-0 2"), "{drawn:?}");
}

#[test]
fn an_edited_scenario_reaches_the_whole_case_but_not_earlier_answers() {
    let site = Site::with(&bank());
    let (author, ada) = (site.staff("author", "author"), site.learner("ada"));
    ada.answer(LAST, &["Right"]);
    let [first, middle] = ["q1-2", "q2-1"].map(|id| editor_of(&site, &format!("file_id = '{id}'")));
    author.submit(&author.get(&middle).form("stamp").set("title", "Drafted before"));
    publish(&author, &first, &[("scenario", "It has ninety staff.")]);
    publish(&author, &middle, &[]);
    site.visitor().get(LAST).says("ninety staff");
    ada.get(LAST).says("sixty staff");

    let added = author.submit(&author.get(&first).form("stamp").set("do", "case")).path;
    publish(&author, &added, &[("type", "numeric"), ("stem", "How many?"), ("accept", "90")]);
    assert_eq!(site.count("questions where case_id = 'clinic'"), 4);

    let variation = author.post(&format!("{first}/variation"), &[]).path;
    publish(&author, &variation, &[("scenario", "A school.")]);
    author
        .submit(&author.get(&added).form("stamp").set("scenario", "New.").set("do", "publish"))
        .says("scenario of 3 other questions");

    let other = Site::with(&site.export("BIG-1"));
    assert_eq!(other.count("revisions where content ->> 'scenario' = 'It has ninety staff.'"), 4);
}
