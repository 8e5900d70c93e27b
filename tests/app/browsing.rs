//! The catalog, exam pages, lists and what search engines see.

use crate::support::*;

const LIST: &str = "/exams/web-101/questions";

fn listed(browser: &Browser, query: &str) -> Vec<String> {
    let links = browser.get(&format!("{LIST}?{query}")).is_ok().attributes(".row a", "href");
    let mut ids: Vec<String> =
        links.iter().map(|link| link.rsplit('/').next().unwrap().split('?').next().unwrap().to_owned()).collect();
    ids.sort();
    ids
}

#[test]
fn an_exam_shows_its_blueprint_its_successor_and_progress_by_domain() {
    let site = Site::new();
    let guest = site.visitor();
    guest.get("/").says("Example Institute").says("Web Fundamentals");
    let retired = guest.get("/exams/WEB-100");
    retired.says("retired: its last day was June 30, 2025");
    assert!(retired.has(".callout a[href='/exams/web-101']"));

    guest.answer("/exams/Web-100/questions/duplicate-uploads", &[UPLOADS_KEY]);
    guest.answer(RESEND, &["GET,", "PUT,", "POST,"]);
    let exam = guest.get("/exams/web-101");
    exam.says("Revalidate a stored response").says("50% of the exam").says("700 on a scale");
    assert_eq!(
        exam.texts(".domain .tally"),
        ["2 of 3 answered. Latest attempts: 1 right, 1 missed.", "0 of 2 answered"]
    );
}

#[test]
fn a_tally_goes_by_the_latest_answer_and_not_by_help_taken_since() {
    let site = Site::new();
    let guest = site.visitor();
    let tally = || guest.get("/exams/web-101").texts(".domain .tally").remove(0);
    guest.answer(UPLOADS, &[UPLOADS_WRONG]);
    let hinted = guest.submit(&guest.get(&format!("{UPLOADS}?try=2")).form("choice").set("hint", "on"));
    assert_eq!(tally(), "1 of 3 answered. Latest attempts: 0 right, 1 missed.");
    guest.submit(&hinted.form("choice").pick(&[UPLOADS_KEY]));
    assert_eq!(tally(), "1 of 3 answered. Latest attempts: 0 right, 1 aided, 0 missed.");
    site.sql("update answers set correct = null where try_number = 2");
    assert_eq!(tally(), "0 of 3 answered");
}

#[test]
fn the_list_filters_and_searches() {
    let site = Site::new();
    let guest = site.visitor();
    guest.answer(UPLOADS, &[UPLOADS_WRONG]);
    assert_eq!(listed(&guest, "domain=2"), ["order-first-visit", "second-request"]);
    assert_eq!(listed(&guest, "objective=2.1"), ["second-request"]);
    assert_eq!(listed(&guest, "difficulty=medium&type=multiple"), ["retry-after-timeout"]);
    assert_eq!(listed(&guest, "pool=missed"), ["duplicate-uploads"]);
    assert_eq!(listed(&guest, "pool=unseen").len(), 4);
    assert_eq!(listed(&guest, "q=cameras+photo"), ["duplicate-uploads"]);
    assert_eq!(listed(&guest, "q=camera&domain=2"), [""; 0]);
}

#[test]
fn the_home_page_warns_a_guest_and_keeps_figures_off_a_retired_exam() {
    let site = Site::new();
    let guest = site.visitor();
    guest.answer(UPLOADS, &[UPLOADS_KEY]);
    guest.get("/exams/web-100").says("Latest attempts: 1 right");
    let home = guest.get("/");
    assert_eq!(home.says("As a guest").texts(".exam-card:has(.tally, .readiness) .code"), ["WEB-101"]);
    guest.sign_up("ada").lacks("As a guest");
}

#[test]
fn an_exam_goes_on_at_the_first_unseen_question() {
    let site = Site::with(&BankFolder::generated(1));
    let ada = site.learner("ada");
    ada.get("/exams/big-1").says("Start at question 1");
    ada.answer("/exams/big-1/questions/q0-0", &["Right"]);
    ada.get("/exams/big-1").says("Continue at question 2");
    ada.start("/exams/big-1/mock", &[]);
    ada.get("/exams/big-1").lacks("at question");
}

#[test]
fn a_narrowed_list_leads_to_its_concepts_and_to_a_session() {
    let site = Site::with(&BankFolder::generated(4));
    let reader = site.visitor();
    let list = reader.get("/exams/big-1/questions?objective=1.1&difficulty=hard");
    assert_eq!(list.texts("[aria-label=Topics] a"), ["Concept 0", "Concept 3"]);
    reader.get(&list.attributes(".list-head a", "href")[0]).says("2 questions match: Skill 1");
    reader.get("/exams/big-1/questions?q=stem").says("Read up on").lacks("Practice these");
}

#[test]
fn search_cannot_reach_a_reason_a_trap_or_a_quick_answer() {
    let site = Site::new();
    for word in ["overloaded", "gentler", "earns"] {
        assert_eq!(listed(&site.visitor(), &format!("q={word}")), [""; 0]);
    }
}

#[test]
fn a_long_list_is_paged_in_a_fixed_number_of_statements_and_keeps_variations_apart() {
    let site = Site::with(&BankFolder::generated(30));
    let ada = site.learner("ada");
    let first = ada.get("/exams/big-1/questions?q=stem");
    let second = ada.get(&first.says("90 questions").says("Page 1 of 4").attributes("[rel=next]", "href")[0]);
    assert!(second.path.contains("q=stem") && second.texts(".row").len() == 25);
    assert!(ada.get("/exams/big-1/questions").attributes(".row a", "href").iter().all(|link| link.ends_with("-0")));
    for page in ["/", "/exams/big-1", "/exams/big-1/questions?q=stem", "/exams/big-1/mock"] {
        assert!(site.statements(|| _ = ada.get(page).is_ok()) <= 6, "{page}");
    }
}

#[test]
fn every_page_in_the_sitemap_opens_with_its_own_canonical_link() {
    let site = Site::new();
    let reader = site.visitor();
    reader.get("/robots.txt").says("/sitemap.xml");
    let addresses = reader.get("/sitemap.xml").texts("loc");
    assert!(addresses.iter().any(|address| address.ends_with("/duplicate-uploads/answer")));
    for address in addresses {
        let page = reader.get(address.strip_prefix(&reader.url).unwrap());
        assert_eq!(page.is_ok().attributes("link[rel=canonical]", "href"), [address]);
        assert!(
            !page.attributes("meta[name=description]", "content")[0].is_empty() && page.texts("h1").len() == 1,
            "{}",
            page.path
        );
        for data in page.texts("script[type='application/ld+json']") {
            assert_eq!(serde_json::from_str::<serde_json::Value>(&data).unwrap()["@context"], "https://schema.org");
        }
    }
}

#[test]
fn a_site_with_no_bank_says_how_to_load_one() {
    Site::serve(&[]).visitor().get("/").is_ok().says("cutscore import");
}

#[test]
fn search_finds_either_spelling_and_a_note_can_be_found_again() {
    let bank = BankFolder::generated(2);
    bank.edit("concepts/c0000.yaml", "Stem of q0-0", "Quantisation").edit(
        "concepts/c0001.yaml",
        "Stem of q1-0",
        "Analyzing",
    );
    let site = Site::with(&bank);
    let (ada, list) = (site.learner("ada"), "/exams/big-1/questions");
    for (words, id) in [("Quantization", "q0-0"), ("quantisation", "q0-0"), ("analyse", "q1-0")] {
        assert_eq!(ada.get(&format!("{list}?q={words}")).texts(".rows .cover"), [format!("Secret title {id}")]);
    }
    ada.get(&format!("{list}?q=right+-quantisation")).says("5 questions");
    ada.submit(&ada.answer(&format!("{list}/q1-1"), &["Right"]).form("note").set("note", "Remember"));
    assert_eq!(ada.get(&format!("{list}?pool=noted")).texts(".rows .cover"), ["Secret title q1-1"]);
}
