//! The staff's lists, which grow with the site.

use crate::{readiness::question, support::*};

#[test]
fn accounts_are_found_by_any_part_of_a_name_or_address_with_staff_first() {
    let site = Site::serve(&[]);
    let admin = site.staff("zed", "admin");
    for name in ["Amazed", "abcd", "abc-bcd"] {
        site.learner(name);
    }
    site.sql("update learners set email = 'Head@School.example' where username = 'abcd'");
    let found = |text: &str| admin.get(&format!("/admin/users?q={text}")).texts(".row .cover");
    assert_eq!(found("").len(), 4);
    assert_eq!(found("")[0], "zed");
    for text in ["Z", "ze", "ZED"] {
        assert_eq!(found(text), ["zed", "Amazed"], "{text}");
    }
    for text in ["abcd", "%40s", "%40school.EX"] {
        assert_eq!(found(text), ["abcd"], "{text}");
    }
    for text in ["%25", "___", "cd+head"] {
        assert!(found(text).is_empty(), "{text}");
    }
}

#[test]
fn a_long_list_is_counted_only_so_far_and_every_page_can_be_reached() {
    let site = Site::serve(&[]);
    let admin = site.staff("root", "admin");
    site.sql(
        "delete from staff_actions;
         insert into learners (id, username, username_key, password_hash)
         select gen_random_uuid(), 'u' || n, 'u' || n, '' from generate_series(10002, 15051) as n;
         insert into staff_actions (by_command, action) select true, 'Act' from generate_series(1, 5051);
         insert into moderation_actions (kind, reason) select 'hide', '' from generate_series(1, 5051)",
    );
    for (list, row) in [("/admin/users", ".row"), ("/admin/log", ".row"), ("/moderation/log", ".entry")] {
        assert_eq!(admin.get(list).says("Page 1 of over 100").texts(row).len(), 50, "{list}");
        admin.get(&format!("{list}?page=3")).says("Page 3 of 102");
        assert_eq!(admin.get(&format!("{list}?page=999")).says("Page 102 of 102").texts(row).len(), 1, "{list}");
    }
    admin.get("/admin/users").says("Over 5000 accounts");
    admin.get("/admin/users?page=3").says("5051 accounts").lacks("Over");
}

#[test]
fn the_authors_filters_hold_for_drafts_and_published_questions_alike() {
    let site = Site::with(&BankFolder::generated(3));
    let author = site.staff("writer", "author");
    let editor = |concept, variation| author.get(&question(concept, variation)).attributes(".tags a", "href").remove(0);
    assert!(!site.learner("ada").get(&question(0, 0)).has(".tags a"));
    let (drafted, retired) = (editor(2, 0), editor(1, 1));
    author.submit(&author.get(&drafted).form("stamp").set("difficulty", "hard").set("trap", "Quagga")).is_ok();
    author.post("/author/questions", &[("do", "retire"), ("id", retired.rsplit('/').next().unwrap())]).is_ok();

    let listed = |filter: &str| {
        let titles = author.get(&format!("/author/questions?{filter}")).texts(".row a");
        titles.iter().map(|title| title.replace("Secret title q", "")).collect::<Vec<_>>().join(" ")
    };
    for (filter, expected) in [
        ("", "2-0 0-0 0-1 0-2 1-0 1-1 1-2 2-1 2-2"),
        ("difficulty=hard", "2-0 0-2 1-2 2-2"),
        ("difficulty=easy&kind=single", "0-0 1-0"),
        ("kind=ordering", ""),
        ("stage=draft", "2-0"),
        ("stage=retired", "1-1"),
        ("stage=published&difficulty=medium", "0-1 2-1"),
        ("exam=big-1&objective=3.1&stage=published", "2-0 2-1 2-2"),
        ("exam=other", ""),
        ("q=quagga", "2-0"),
        ("q=reason&exam=BIG-1&objective=1.1", "0-0 0-1 0-2"),
    ] {
        assert_eq!(listed(filter), expected, "{filter}");
    }
}

#[test]
fn a_review_is_overdue_by_the_date_in_the_served_revision() {
    let bank = BankFolder::generated(2);
    bank.edit("bank.yaml", "title: Generated", "title: Generated\nauthors: [{id: team, name: The team}]");
    bank.edit("concepts/c0000.yaml", "id: q0-1,", "id: q0-1, reviewed: {by: team, date: 2020-01-31},");
    let site = Site::with(&bank);
    let author = site.staff("writer", "author");
    let overdue = || author.get("/author/exams/big-1/attention").texts(".row a");
    assert_eq!(overdue(), ["Secret title q0-1"]);

    // One with no review goes by the day that it was written, which a change to its concept does not move.
    site.sql("update questions set reviewed_on = current_date - 400 where file_id = 'q1-0'");
    bank.edit("concepts/c0001.yaml", "title: Concept 1", "title: Renamed");
    site.import(bank.edit("concepts/c0000.yaml", "2020-01-31", &chrono::Utc::now().date_naive().to_string())).ok();
    assert_eq!(overdue(), ["Secret title q1-0"]);
}
