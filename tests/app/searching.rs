//! The site's search, and staying in a list.

use crate::{
    readiness::question,
    support::{BankFolder, Browser, Page, Site},
};

fn search(browser: &Browser, path: &str, words: &str) -> Page {
    browser.get(&format!("{path}?{}", form_urlencoded::Serializer::new(String::new()).append_pair("q", words).finish()))
}

#[test]
fn any_script_is_found_on_a_cluster_with_the_c_locale() {
    let site = Site::serve(&[]);
    assert_eq!(site.sql("select datctype::text from pg_database where datname = current_database()"), ["C"]);
    site.import_file("words.csv", include_str!("../fixtures/cases/search-words.csv"), &["--exam", "WORDS"]).ok();
    let visitor = site.visitor();
    let list = format!("{}/questions", visitor.get("/exams").attributes(".exam-card a", "href")[0]);
    let searches = [
        "organo ¿Qué",
        "ÓRGANO ¿Qué",
        "Plock Nad",
        "planete Quelle",
        "光合作用 植物",
        "عاصمة مَا",
        "волга Какая",
        "РЕКА Какая",
    ];
    for (words, start) in searches.map(|search| search.split_once(' ').unwrap()) {
        for path in ["/search", &list] {
            let found = search(&visitor, path, words).texts(".row .cover");
            assert!(found.len() == 1 && found[0].starts_with(start), "{words} at {path}: {found:?}");
        }
    }
}

#[test]
fn the_bundled_bank_answers_the_searches_that_candidates_make() {
    let site = Site::serve(&["--bundled-banks", "aws-ml"]);
    let visitor = site.visitor();
    for words in [
        "CI/CD",
        "LLM",
        "retrieval augmented generation",
        "autoscaling",
        "artifact",
        "“batch transform”",
        "hyperparamter",
    ] {
        let page = search(&visitor, "/exams/mla-c02/questions", words);
        assert!(
            page.has(".row") && page.text().contains("Nothing matched as typed") == (words == "hyperparamter"),
            "{words}"
        );
    }
}

#[test]
fn one_box_finds_exams_lessons_objectives_and_questions_and_never_a_key() {
    let bank = BankFolder::generated(2);
    bank.edit("concepts/c0001.yaml", "questions:", "lesson: About the wombat.\nquestions:");
    let site = Site::with(bank.edit("bank.yaml", "title:", "synonyms: [[marsupial, wombat]]\ntitle:"));
    let ada = site.learner("ada");
    let found = |words| search(&ada, "/search", words).is_ok().texts("main h2, .row .cover");
    assert_eq!(found("big-1"), ["Exams", "A big exam"]);
    assert_eq!(found("Marsupials"), ["Lessons", "Concept 1"]);
    assert_eq!(found("skill 3"), ["Objectives", "Skill 3"]);
    assert_eq!(found("q1-2"), ["1 question", "Secret title q1-2"]);
    assert_eq!(found("right"), found("\"wrong 2\""), "the key is searched like any other option");
    for words in ["reason", "trap", "\0", "\"", "-", "<script>"] {
        assert_eq!(found(words), [""; 0], "{words}");
    }

    site.import(bank.edit("concepts/c0001.yaml", "the wombat", "the numbat")).ok();
    assert_eq!([found("numbat").len(), found("marsupial").len()], [2, 0]);
    site.sql("update questions set hold = 'quarantined' where file_id = 'q1-2'; update site set bank_version = bank_version + 1");
    assert_eq!(found("q1-2"), [""; 0]);
    site.sql("update exams set hidden = true; update site set bank_version = bank_version + 1");
    assert_eq!([found("numbat"), found("big"), found("stem")].concat(), [""; 0]);
}

#[test]
fn a_group_of_synonyms_must_be_a_list_of_two_or_more() {
    for synonyms in ["[[alone]]", "[LLM, large language model]"] {
        let bank = BankFolder::generated(1);
        bank.edit("bank.yaml", "title:", &format!("synonyms: {synonyms}\ntitle:"));
        let ran = crate::support::run(&mut crate::support::cutscore(&["check", bank.path(), "--json"]), "");
        assert_eq!((ran.status, &ran.json()["errors"][0]["line"]), (1, &3.into()), "{ran:?}");
    }
}

#[test]
fn next_stays_in_the_list_that_a_question_was_opened_from() {
    let site = Site::with(&BankFolder::generated(3));
    let ada = site.learner("ada");
    let walk = |list: &str, link: &str| {
        let mut page = ada.get(&ada.get(list).attributes(link, "href")[0]);
        let mut stems = Vec::new();
        while page.has(".stem") && stems.len() < 9 {
            stems.push(page.texts(".stem")[0][8..12].to_owned());
            if page.has("[name=again]") {
                page = ada.submit(&page.form("again").set("again", "on"));
            }
            let hinted = ada.submit(&page.form("choice").set("hint", "on"));
            page = ada.get(&ada.submit(&hinted.form("choice").pick(&["Right"])).attributes(".main-action", "href")[0]);
        }
        (stems.join(" "), page.path)
    };
    assert_eq!(walk("/search?q=q1", "#questions a"), ("q1-0 q1-1 q1-2".into(), "/search?q=q1".into()));
    ada.answer(&question(0, 0), &["Wrong 1"]);
    ada.answer(&question(2, 2), &["Wrong 1"]);
    assert_eq!(walk("/exams/big-1/questions?pool=missed", ".row a").0, "q0-0 q2-2");
    assert_eq!(walk(&question(0, 0), "#variations a"), ("q0-1 q0-2".into(), "/exams/big-1/concepts/c0".into()));
    for list in ["https://example.com/search", "//example.com", "/account", "/search?q=zebra"] {
        assert_eq!(
            ada.get(&format!("{}?list={list}", question(0, 0))).attributes("[rel=next]", "href"),
            [question(1, 0)]
        );
    }
}
