//! The discussion as learners use it.

use crate::support::{BankFolder, Browser, PASSWORD, Page, Site, UPLOADS, UPLOADS_KEY, UPLOADS_WRONG, at_once};

pub const ANSWER: &str = "/exams/web-101/questions/duplicate-uploads/answer";

/// A learner who has answered the question, and so may read its discussion.
pub fn reader(site: &Site, name: &str) -> Browser {
    let browser = site.learner(name);
    browser.answer(UPLOADS, &[UPLOADS_KEY]);
    browser
}

/// A site that holds no comment for being new.
pub fn open_site() -> Site {
    let site = Site::new();
    site.sql(r#"update moderation_settings set rules = '{"policy": "none"}'"#);
    site
}

pub fn say(browser: &Browser, text: &str) -> Page {
    browser.submit(&browser.get(UPLOADS).form("body").set("body", text))
}

/// The address of the comment that a form has just led to.
#[track_caller]
pub fn permalink(page: &Page) -> String {
    format!("/comments/{}", page.is_ok().path.rsplit_once("#c").unwrap().1)
}

pub fn write_at(browser: &Browser, path: &str, text: &str) -> Page {
    browser.submit(&browser.get(path).form("body").set("body", text))
}

fn letter(page: &Page, option: &str) -> char {
    page.texts(".reason").iter().find(|text| text.contains(option)).unwrap().chars().next().unwrap()
}

#[test]
fn a_letter_follows_its_option_for_every_reader_in_every_exam_and_no_id_is_shown() {
    let site = open_site();
    let ids = site.sql("select jsonb_path_query(content, '$.options[*].id') #>> '{}' from revisions where content->>'id' = 'duplicate-uploads'");
    let ada = reader(&site, "ada");
    let page = ada.get(UPLOADS);
    let typed = format!("Option {} works. Plan B and A model do not.", letter(&page, UPLOADS_KEY));
    let form = page.form("body").set("body", &typed);
    let preview = ada.submit(&form.clone().set("preview", "on"));
    assert!(preview.texts("#preview .mentioned li")[0].contains(UPLOADS_KEY) && site.count("comments") == 0);

    // Another tab changes her order before this form is sent.
    while letter(&ada.answer(UPLOADS, &[UPLOADS_WRONG]), UPLOADS_KEY) == letter(&page, UPLOADS_KEY) {}
    let comment = permalink(&ada.submit(&form));
    let pages =
        [ada.get(UPLOADS), site.visitor().get(&ANSWER.replace("101", "100")), reader(&site, "ben").get(&comment)];
    for page in &pages {
        page.says(&format!("Option {} works. Plan B and A model do not.", letter(page, UPLOADS_KEY)));
        assert!(page.texts(".comment .mentioned li")[0].contains(UPLOADS_KEY));
    }
    let edit = ada.get(&format!("{comment}/edit")).form("body");
    assert!(edit.values("body")[0].starts_with(&format!("Option {} works", letter(&pages[0], UPLOADS_KEY))));
    assert_eq!(ada.export()["comments"][0]["body"], typed);

    let probe: String = ids.iter().map(|id| format!("[[{id}]] ")).collect();
    assert!(
        !ada.submit(&form.clone().set("body", &probe).set("preview", "on")).says(probe.trim()).has("#preview .mention")
    );
    ada.submit(&form.set("view", "AAAAAAAAAAAAAAAAAAAAAAAAAAAA")).is(400);
}

#[test]
fn no_page_shows_a_comment_before_the_key_or_during_a_mock() {
    let site = open_site();
    let (ada, ben) = (reader(&site, "ada"), site.learner("ben"));
    let comment = permalink(&say(&ada, "Spoiler one"));
    let closed = |browser: &Browser| {
        for path in
            [UPLOADS.into(), ANSWER.into(), comment.clone(), format!("{comment}/reply"), format!("{comment}/report")]
        {
            browser.get(&path).is_ok().lacks("Spoiler");
        }
        browser
            .post(&format!("{comment}/reply"), &[("body", "Mine"), ("preview", "on")])
            .is(409)
            .says("Mine")
            .lacks("Spoiler");
        browser.post(&format!("{comment}/report"), &[]).is(409).lacks("Spoiler");
        browser.get("/notifications").lacks("Spoiler");
    };
    closed(&ben);
    let revealed = ben.submit(&ben.get(&comment).form("reveal").set("reveal", "on"));
    assert_eq!(permalink(revealed.says("Spoiler one")), comment);

    write_at(&ben, &format!("{comment}/reply"), "Spoiler two");
    ada.start("/exams/web-101/mock", &[]);
    site.sql("update sitting_items set question_id = (select question_id from comments limit 1) where position = 1
              and not exists (select from sitting_items where question_id = (select question_id from comments limit 1))");
    closed(&ada);
    ada.get(&format!("{comment}/edit")).is_ok().lacks("Spoiler");
}

#[test]
fn signing_in_returns_to_the_discussion() {
    let site = Site::new();
    reader(&site, "ada");
    let visitor = site.visitor();
    let login = visitor.get(
        &visitor.get(ANSWER).says("Real exam questions, dumps").attributes("#discussion a[href^='/login']", "href")[0],
    );
    let back = visitor.submit(&login.form("username").set("username", "ada").set("password", PASSWORD));
    assert!(back.path.ends_with("#discussion") && back.has("[name=body]"), "{}", back.path);
}

#[test]
fn posts_and_votes_count_once_and_limits_keep_the_text() {
    let site = open_site();
    let (ada, ben) = (reader(&site, "ada"), reader(&site, "ben"));
    say(&ada, "First");
    let form = ada.get(UPLOADS).form("body").set("body", "Second");
    let comment = at_once(4, |_| permalink(&ada.submit(&form))).remove(0);
    at_once(4, |_| ben.post(&format!("{comment}/vote"), &[("on", "true")]).is_ok().status);
    assert_eq!((site.count("comments"), site.count("votes")), (2, 1));
    assert_eq!(ben.get(UPLOADS).texts(".comment .prose"), ["Second", "First"]);
    assert_eq!(ben.get(&format!("{UPLOADS}?sort=oldest")).texts(".comment .prose"), ["First", "Second"]);
    ada.post(&format!("{comment}/vote"), &[("on", "true")]).is(409);
    ben.post(&format!("{comment}/vote"), &[("on", "false")]);
    assert_eq!(site.count("votes"), 0);

    let long = "x".repeat(10_001);
    assert_eq!(say(&ada, &long).is(422).says("at most 10,000").form("body").values("body"), [long]);
    let refused = (0..20).map(|_| ada.submit(&form)).find(|page| page.status == 429).unwrap();
    assert_eq!(refused.says("Try again in").form("body").values("body"), ["Second"]);
    let report = || ben.post(&format!("{comment}/report"), &[("reason", "spam"), ("details", "Kept")]);
    (0..25).map(|_| report()).find(|page| page.status == 429).unwrap().says("Kept");
    assert_eq!(site.count("reports"), 1);
    assert!((0..65).any(|_| ben.post_only(&format!("{comment}/vote"), &[("on", "true")]).status == 429));
}

#[test]
fn replies_notify_unless_muted_and_outlive_a_deleted_account() {
    let site = open_site();
    let (ada, ben) = (reader(&site, "adalind"), reader(&site, "ben"));
    let comment = permalink(&say(&ada, "Early words"));
    write_at(&ada, &format!("{comment}/edit"), "Later words").says("edited");
    let reply = permalink(&write_at(&ben, &format!("{comment}/reply"), "An answer"));
    assert_eq!(ada.get("/").texts(".unread"), ["1 unread"]);
    assert_eq!(ada.get("/notifications").says("new reply").attributes(".cover", "href"), [reply.as_str()]);
    assert!(!ada.get("/").has(".unread"));
    ada.submit(&ada.get(UPLOADS).form_at("form[action$=mute]")).says("Unmute");
    assert_eq!(write_at(&ben, &format!("{reply}/reply"), "And more").texts(".comment.reply").len(), 2);
    write_at(&ada, &format!("{reply}/reply"), "Thanks, words");
    ada.post(&format!("{reply}/vote"), &[("on", "true")]);
    ada.post(&format!("{reply}/report"), &[("reason", "other"), ("details", "Report words")]);
    let moderator = site.staff("mod", "moderator");
    moderator.post(&format!("{comment}/pin"), &[("on", "true")]);
    let export = ada.export();
    let lengths = ["comments", "votes", "reports", "notifications"].map(|name| export[name].as_array().unwrap().len());
    assert_eq!(lengths, [2, 1, 1, 2]);

    ada.post("/account/delete", &[("password", PASSWORD), ("confirm", "on")]).is_ok();
    ben.get(UPLOADS).says("An answer").says("has been deleted").lacks("Later words").lacks("adalind");
    let tables = site.sql("select tablename from pg_tables where schemaname = 'public'");
    for table in tables {
        assert_eq!(
            site.count(&format!("{table} t where t::text ~ 'adalind|(Early|Later|Thanks,|Report) words'")),
            0,
            "{table}"
        );
    }
    ben.post(&format!("{reply}/delete"), &[]).says("Your comment is deleted").lacks("An answer").says("And more");
}

#[test]
fn a_long_thread_is_paged_in_three_statements_and_says_what_is_about_an_older_revision() {
    let site = open_site();
    let ada = reader(&site, "ada");
    say(&ada, "Root");
    site.sql(
        "insert into comments (question_id, revision, parent_id, author_id, body, typed, legend, state)
         select question_id, revision, case when n % 2 = 0 then id end, author_id, 'Number ' || n, '', '', 'visible'
         from comments, generate_series(2, 2000) as n",
    );
    assert_eq!(ada.get(UPLOADS).says("2000 comments").says("Page 1 of 80").texts(".comment").len(), 25);
    ada.get("/comments/1500").says("Number 1500").says("More replies to");
    ada.get(&format!("{UPLOADS}?page=999")).says("Page 80 of 80");
    assert_eq!(site.statements(|| _ = ada.get(UPLOADS).is_ok()), 3);

    let session = ada.start("/exams/web-101/practice", &[]);
    let shown = ada.submit(&session.form("reveal").set("reveal", "on"));
    assert!(
        ada.submit(&shown.form("body").set("body", "In a session")).says("In a session").path.starts_with("/sittings/")
    );

    site.import(BankFolder::example().edit("concepts/idempotent-methods.yaml", UPLOADS_WRONG, "Wait far longer")).ok();
    site.visitor().get(ANSWER).says("About an older revision");
}
