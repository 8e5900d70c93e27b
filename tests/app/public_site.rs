//! What visitors and search engines find, and what an administrator makes their own.

use crate::{readiness::question, support::*};

const PLAIN_QUIZ: &str = "Which port does SSH use?\nA. 22\nB. 23\nANSWER: A\n";

fn meta(page: &Page, name: &str) -> String {
    page.attributes(&format!("meta[name='{name}'], meta[property='{name}']"), "content").concat()
}

#[test]
fn a_large_catalog_is_paged_searched_and_split_by_vendor() {
    let bank = BankFolder::generated(1);
    for number in 0..40 {
        let vendor = ["Red Hat", "Other Co"][number % 2];
        let domains = "domains: [{id: '1', title: All, weight: 100}]";
        let exam = format!(
            "code: EX-{number:03}\ntitle: Title {number}\nvendor: {vendor}\nquestions: 1\nminutes: 1\npass_mark: 0.5\n{domains}"
        );
        bank.write(&format!("exams/{number}.yaml"), &exam);
    }
    let site = Site::with(&bank);
    let visitor = site.visitor();
    let codes = |path: &str| visitor.get(path).texts(".exam-card .code");
    assert_eq!(["/", "/exams", "/exams?page=2", "/vendors/Red-Hat"].map(|path| codes(path).len()), [12, 36, 5, 20]);
    assert_eq!(codes("/exams?q=red+ex038"), ["EX-038"]);
    assert_eq!(visitor.get("/exams").texts(".vendors a"), ["Other Co 20", "Red Hat 20"]);
    visitor.get("/exams?q=nothing").says("No exam has that name");

    let admin = site.staff("root", "admin");
    let id = site.sql("select id from exams where code_key = 'ex-038'").remove(0);
    admin.post(&format!("/admin/exams/{id}/feature"), &[("featured", "true")]).is_ok();
    assert_eq!((codes("/"), &*codes("/exams")[0]), (vec!["EX-038".to_owned()], "EX-038"));
    site.sql("update exams set visibility = 'staff' where definition ->> 'vendor' = 'Red Hat'; update site set bank_version = bank_version + 1");
    visitor.get("/").lacks("EX-038").lacks("Red Hat");
    visitor.get("/vendors/red-hat").is(404);
}

#[test]
fn every_page_in_the_sitemap_is_dated_indexable_and_has_a_card() {
    let site = Site::new();
    site.import_file("quiz.txt", PLAIN_QUIZ, &["--exam", "NET-1"]).ok();
    let visitor = site.visitor();
    let sitemap = visitor.get("/sitemap.xml");
    let paths: Vec<String> = sitemap.texts("loc").iter().map(|url| url.replace(&site.server.url, "")).collect();
    assert_eq!(sitemap.texts("lastmod").len(), paths.len());
    assert!(
        ["/authors", "/vendors/example-institute", "/exams/web-101/domains/2"]
            .iter()
            .all(|path| paths.contains(&path.to_string()))
    );
    let mut cards = std::collections::BTreeSet::new();
    for path in &paths {
        let page = visitor.get(path);
        assert_eq!(meta(page.is_ok(), "robots"), "", "{path}");
        if let Some(code) = path.strip_prefix("/exams/").map(|rest| rest.split('/').next().unwrap().to_uppercase()) {
            assert!(meta(&page, "og:title").contains(&code) && meta(&page, "description").contains(&code), "{path}");
        }
        cards.insert(meta(&page, "og:image").replace(&site.server.url, ""));
    }
    assert_eq!(cards.iter().filter(|card| visitor.get(card).html.contains("PNG")).count(), 4);

    assert_eq!(meta(&visitor.get("/exams/net-1/cheat-sheet"), "robots"), "noindex");
    visitor
        .get("/exams/web-101/domains/1")
        .says("Retrying requests safely")
        .says("Duplicate files")
        .lacks("second-request");
    assert!(visitor.get(UPLOADS).texts("title")[0].contains("WEB-101 Retrying requests safely"));
    let imported = visitor.get(paths.iter().find(|path| path.starts_with("/exams/net-1/questions/")).unwrap());
    assert!(imported.texts("title")[0].starts_with("Which port does SSH use? · NET-1"));
}

#[test]
fn a_changed_lesson_moves_its_date_in_the_sitemap() {
    let bank = BankFolder::generated(2);
    let site = Site::with(&bank);
    site.sql(
        "set session_replication_role = replica; update revisions set created_at = '2020-01-02 12:00Z';
              insert into bank_changes select 'concept', id from concepts",
    );
    site.import(bank.edit("concepts/c0001.yaml", "title: Concept 1", "title: Concept 1\nsummary: New.")).ok();
    let sitemap = site.visitor().get("/sitemap.xml").html;
    assert_eq!(
        ["c0", "c1"].map(|id| sitemap.contains(&format!("/concepts/{id}</loc><lastmod>2020-01-02"))),
        [true, false]
    );
}

#[test]
fn the_home_page_promises_only_what_the_banks_have() {
    let site = Site::serve(&[]);
    site.import_file("quiz.txt", PLAIN_QUIZ, &["--exam", "NET-1"]).ok();
    site.visitor().get("/").lacks("why").lacks("original").lacks("lessons").lacks("exam dumps");
    site.run(&["exam", "NET-1", "--visibility", "staff"]).ok();
    site.import(&BankFolder::generated(2)).ok();
    site.visitor().get("/").says("Know why every option is right or wrong");
}

#[test]
fn an_administrator_sets_the_sites_words_color_links_and_pages() {
    let site = Site::new();
    let admin = site.staff("root", "admin");
    let form = admin
        .get("/admin/appearance")
        .form("headline")
        .set("headline", "Pass <first> time")
        .set("text", "We are **Acme**.");
    admin.submit(&form.clone().set("footer_links", "Run javascript:x")).is(422).says("We are **Acme**.");
    admin.submit(&form.clone().set("accent", "yellow")).is(422);
    let form =
        form.set("accent", "#FFEE00").set("footer_links", "Blog https://example.com/").set("how_to_join", "Call us.");
    admin.submit(&form).is_ok();
    let page = admin.get("/admin/pages").form("title").set("title", "Our prices").set("text", "It is *free*. <script>");
    admin.submit(&page).is_ok();
    admin.submit(&page.set("text", "Other")).is(422).says("/pages/our-prices already");

    let visitor = site.visitor();
    let home = visitor.get("/");
    assert_eq!(
        (home.texts("h1").concat(), meta(&home, "description")),
        ("Pass <first> time".into(), "We are Acme.".into())
    );
    assert!(home.has("footer a[href='https://example.com/']") && home.has("footer a[href='/pages/our-prices']"));
    visitor.get(&home.attributes("link[href*=accent]", "href")[0]).says("--accent: #7");
    assert_eq!(visitor.get("/pages/our-prices").says("<script>").texts("main em"), ["free"]);

    admin.submit(&admin.get("/admin").form("sign_up").set("sign_up", "closed").set("members_only", "on")).is_ok();
    visitor.get("/pages/our-prices").says("Pass <first> time").says("How to join Call us.").lacks("free");
}

#[test]
fn authors_have_an_index_with_photos_and_links_that_survive_an_export() {
    let bank = BankFolder::example();
    let extras = "  - id: project\n    photo: revalidation.svg\n    links: [{title: Home, url: 'https://example.com'}]";
    bank.edit("bank.yaml", "  - id: project", extras);
    let site = Site::with(&bank);
    let author = site.staff("writer", "author");
    author.submit(&author.get("/author/profile").form("links").set("links", "Blog https://example.org")).is_ok();
    site.sql("insert into credits select s.id, p.id from sources s, author_profiles p");
    let body = "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"me\"\r\n\r\n<svg xmlns=\"http://www.w3.org/2000/svg\"/>\r\n--x--\r\n";
    for _ in 0..2 {
        author
            .request(
                "POST",
                "/author/profile/photo",
                &[("content-type", "multipart/form-data; boundary=x")],
                body.as_bytes(),
            )
            .is(303);
    }

    let copy = Site::with(&site.export("WEB-101"));
    for visitor in [site.visitor(), copy.visitor()] {
        let index = visitor.get("/authors");
        assert_eq!(index.texts("a[rel=me]"), ["Home", "Blog"]);
        assert_eq!(
            index.attributes("img.portrait", "src").iter().map(|photo| visitor.get(photo).status).collect::<Vec<_>>(),
            [200; 2]
        );
    }
    author.post("/author/profile/photo/remove", &[]).is_ok();
    assert_eq!(author.get("/authors").texts("img.portrait").len(), 1);
    assert_eq!(site.import(bank.edit("bank.yaml", "https://example.com'", "javascript:x'")).status, 1);
}

#[test]
fn a_shared_result_shows_no_question_and_can_be_revoked() {
    let site = Site::with(&BankFolder::generated(6));
    let ada = site.learner("ada-the-learner");
    let first = ada.start("/exams/big-1/mock", &[]);
    let mock = first.path.strip_suffix("/1").unwrap();
    ada.submit(&first.form("choice").pick(&["Right"]));
    ada.post(&format!("{mock}/share"), &[]).is(409);
    let share = ada.post(&format!("{mock}/finish"), &[]).form_at("#share form");
    let link = ada.submit(&share).texts("#share code")[0].replace(&site.server.url, "");

    let visitor = site.visitor();
    let page = visitor.get(&link);
    page.says("1 of 18 right")
        .says("Below the pass mark")
        .lacks("Stem")
        .lacks("Secret")
        .lacks("ada-the-learner")
        .lacks(mock);
    assert_eq!(meta(&page, "robots"), "noindex");
    let card = meta(&page, "og:image").replace(&site.server.url, "");
    assert_eq!(visitor.get(&card).header("content-type"), "image/png");
    ada.submit(&share.and("shows_name", "on"));
    visitor.get(&link).says("ada-the-learner’s");
    site.run(&["exam", "BIG-1", "--visibility", "members"]).ok();
    assert!(visitor.get(&link).is(404).has("main a[href='/login']"));
    ada.submit(&ada.get(mock).form_at("#share form")).says("Share this result");
    ada.get(&link).is(404).lacks("Sign in");
    ada.get(&card).is(404);
}

#[test]
fn a_job_counts_usage_by_day_and_never_twice() {
    let site = Site::with(&BankFolder::generated(6));
    let admin = site.staff("root", "admin");
    let count = || {
        site.sql("update jobs set run_at = now() where kind = 'count-usage'");
        eventually("the count", || site.count("jobs where kind = 'count-usage' and run_at > now()") == 1);
        admin.get("/admin/usage?days=7")
    };
    count();
    let ada = site.learner("ada");
    ada.answer(&question(0, 0), &["Right"]);
    site.sql("update answers set graded_at = graded_at - interval '2 days'; delete from usage_days");
    count();
    ada.answer(&question(1, 0), &["Right"]);
    ada.answer(&question(2, 0), &["Right"]);
    site.visitor().answer(&question(1, 0), &["Right"]);
    ada.start("/exams/big-1/mock", &[]);
    for typed in ["Quantum++Zebras", "quantum+zebras", "stem", "me@zzzzzz.example"] {
        ada.get(&format!("/search?q={typed}")).is_ok();
    }
    count();
    let page = count();
    assert_eq!(page.texts("#days td")[..12], ["2", "2", "3", "1", "0", "0", "0", "0", "1", "0", "1", "0"]);
    assert_eq!(page.texts("#exams tbody :is(th, td)"), ["BIG-1", "4", "1"]);
    assert_eq!(page.texts("#searches li"), ["quantum zebras 2 times"]);
}
