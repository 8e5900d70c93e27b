//! The queue, the log, undoing, and restrictions.

use crate::{
    discussion::{ANSWER, open_site, permalink, reader, say, write_at},
    support::{Browser, PASSWORD, Page, Site, UPLOADS, UPLOADS_KEY, at_once},
};

/// One of each thing that a route names, for the access test.
pub fn example_addresses(site: &Site, owner: &Browser) -> Vec<(&'static str, String)> {
    owner.answer(UPLOADS, &[UPLOADS_KEY]);
    let comment = permalink(&say(owner, "A tip"));
    site.sql("update comments set state = 'visible'");
    let (thread, moderator) = (thread(site), site.staff("keeper", "moderator"));
    owner.post(&format!("{thread}/report"), &[("reason", "typo")]);
    moderator.post(&format!("{comment}/pin"), &[("on", "true")]);
    vec![
        ("/moderation/comments/{id}", format!("/moderation{comment}")),
        ("/moderation/questions/{id}", question_page(site)),
        ("/moderation/accounts/{id}", account_page(site, "owner")),
        ("/moderation/log/{id}", "/moderation/log/1".into()),
        ("/author/reports/{id}", "/author/reports/1".into()),
        ("/reports/{id}", "/reports/1".into()),
        ("/discussions/{question}", thread),
        ("/comments/{id}", comment),
    ]
}

fn thread(site: &Site) -> String {
    format!("/discussions/{}", site.sql("select id from questions where file_id = 'duplicate-uploads'")[0])
}

fn question_page(site: &Site) -> String {
    thread(site).replace("/discussions", "/moderation/questions")
}

fn account_page(site: &Site, name: &str) -> String {
    format!("/moderation/accounts/{}", site.sql(&format!("select id from learners where username = '{name}'"))[0])
}

fn act_on_all(moderator: &Browser, act: &str, reason: &str) -> Page {
    moderator.submit(&moderator.get("/moderation").form("all").set("all", "on").set("act", act).set("reason", reason))
}

fn act_at(moderator: &Browser, path: &str, act: &str, reason: &str) -> Page {
    moderator.submit(&moderator.get(path).form("act").set("act", act).set("reason", reason))
}

/// Presses the Undo that a page offers after an action.
fn undo(moderator: &Browser, page: &Page) -> Page {
    moderator.submit(&page.form_at("form.callout"))
}

#[test]
fn an_account_is_held_until_approved_and_edits_links_words_and_reports_hold_too() {
    let site = Site::new();
    let (ada, admin, public) = (reader(&site, "ada"), site.staff("root", "admin"), site.visitor());
    let first = permalink(say(&ada, "First tip").says("Waiting for a moderator"));
    public.get(ANSWER).lacks("First tip");
    let stale = admin.get("/moderation").says("New account").form("all").set("all", "on").set("act", "approve");
    write_at(&ada, &format!("{first}/edit"), "Switched tip");
    admin.submit(&stale).is(409);
    admin.get(&format!("/moderation{first}")).says("First tip").says("Switched tip");
    let approved = act_on_all(&admin, "approve", "");
    ada.get("/notifications").says("approved your comment");
    let second = permalink(say(&ada, "Second tip").lacks("Waiting for"));

    let settings = admin.get("/moderation/settings").form("words").set("words", "brain dump").set("reports", "2");
    admin.submit(&settings.clone().set("links", "many")).is(422).says("brain dump");
    admin.submit(&settings).says("saved");
    say(&ada, "http://a.example http://b.example http://c.example");
    write_at(&ada, &format!("{second}/edit"), "A Brain Dump");
    for name in ["ben", "cy"] {
        public.get(ANSWER).says("Switched tip").lacks("Brain Dump").lacks("a.example");
        reader(&site, name).post(&format!("{first}/report"), &[("reason", "spam")]).says("Thank you");
    }
    write_at(&ada, &format!("{first}/edit"), "Switched again");
    public.get(ANSWER).lacks("Switched");
    admin.get("/moderation").says("Links: 3").says("Listed word").says("Several reports");
    undo(&admin, &approved).is(409).says("changed again");

    admin.submit(&settings.set("policy", "all"));
    say(&ada, "Third tip");
    public.get(ANSWER).lacks("Third tip");
    let change = admin.get("/moderation/log?q=settings").form_at(".entry form");
    site.staff("mod", "moderator").submit(&change).is(403);
    admin.submit(&change).is_ok();
    say(&ada, "Fourth tip");
    public.get(ANSWER).says("Fourth tip");
}

#[test]
fn two_moderators_cannot_both_act_and_actions_undo_in_turn() {
    let site = Site::new();
    let ada = reader(&site, "ada");
    let comment = format!("/moderation{}", permalink(&say(&ada, "A tip")));
    let moderators = ["one", "two"].map(|name| site.staff(name, "moderator"));
    let form = moderators[0].get("/moderation").form("all").set("all", "on").set("reason", "Why not").without("owner");
    let mut pages = at_once(2, |turn| moderators[turn].submit(&form.clone().set("act", ["approve", "hide"][turn])));
    pages.sort_by_key(|page| page.status);
    assert_eq!((pages[0].status, pages[1].status, site.count("moderation_actions")), (200, 409, 1));
    let one = &moderators[0];
    let first_undo = pages[0].form_at("form.callout").without("owner");
    one.submit(&first_undo).says("New account");
    one.submit(&first_undo).is(409).says("undone already");

    let approved = act_on_all(one, "approve", "");
    act_at(one, &comment, "hide", " ").is(422).says("Give a reason");
    let hidden = act_at(one, &comment, "hide", "Off topic");
    ada.get(UPLOADS).says("Hidden by a moderator").says("Off topic");
    ada.get("/notifications").says("Reason: Off topic");
    undo(one, &approved).is(409);
    undo(one, &hidden);
    site.visitor().get(ANSWER).says("A tip");
    undo(one, &approved).is_ok();
    say(&ada, "Untrusted again");
    assert_eq!(site.count("comments where state = 'held'"), 2);
    for (words, entries) in [("off+TOPIC", 1), ("a+tip", 6), ("ada", 6), ("undid", 3), ("%25", 0)] {
        assert_eq!(one.get(&format!("/moderation/log?q={words}")).texts(".entry").len(), entries, "{words}");
    }
}

#[test]
fn a_suspended_learner_can_only_study_and_an_administrator_is_out_of_reach() {
    let site = open_site();
    let (ada, moderator, admin) = (reader(&site, "ada"), site.staff("mod", "moderator"), site.staff("root", "admin"));
    admin.answer(UPLOADS, &[UPLOADS_KEY]);
    let official = permalink(say(&admin, "Official").says("Administrator"));
    let form = say(&ada, "Buy things").form("body").set("body", "Kept words");
    let decision = moderator.get(&format!("/moderation{official}")).says("Only an administrator can hide").form("item");
    for act in ["hide", "spam"] {
        moderator.submit(&decision.clone().and("act", act).set("reason", "No")).is(403);
    }
    moderator.post(&account_page(&site, "root"), &[("act", "suspend"), ("term", "day"), ("reason", "No")]).is(403);
    assert_eq!(site.count("suspensions") + site.count("moderation_actions"), 0);

    let silenced = act_at(&moderator, &account_page(&site, "ada"), "spam", "");
    site.visitor().get(ANSWER).lacks("Buy things");
    ada.submit(&form).is(403).says("Kept words");
    ada.post(&format!("{official}/vote"), &[("on", "true")]).is(403);
    ada.post(&format!("{official}/report"), &[("reason", "spam")]).is(403);
    ada.answer(UPLOADS, &[UPLOADS_KEY]).says("Correct").says("suspended until");
    assert_eq!(ada.answers().len(), 2);
    ada.get("/notifications").says("suspended for a day");
    undo(&moderator, &silenced);
    ada.submit(&form).is_ok().says("Buy things").lacks("Hidden by");

    act_at(&admin, &account_page(&site, "mod"), "suspend", "A rest");
    moderator.get("/moderation").is(403).says("suspended").lacks("reload");
    let own_suspension = admin.get("/moderation/log").form_at(".entry form");
    moderator.submit(&own_suspension).is(403);
    site.sql("update suspensions set ends_at = now()");
    let locked = act_at(&moderator, &question_page(&site), "lock", "Heated");
    assert!(!ada.get(UPLOADS).says("locked this discussion").has("[name=body]"));
    ada.submit(&form.clone().set("body", "Late")).is(409).says("Late");
    ada.get("/notifications").says("Reason: Heated");
    undo(&moderator, &locked);
    ada.submit(&form.set("body", "Late")).is_ok();
}

#[test]
fn a_report_reaches_authors_and_quarantine_spares_an_open_mock() {
    let site = Site::new();
    let (ada, moderator, author) =
        (reader(&site, "ada"), site.staff("mod", "moderator"), site.staff("writer", "author"));
    let report = ada.get(&ada.get(UPLOADS).attributes("#discussion a[href*=report]", "href")[0]).form("reason");
    ada.submit(&report.set("reason", "real-exam").set("details", "Option A gave it away")).says("Thank you");
    moderator.get("/moderation").says("real exam question").says("A: ");
    let ben = site.learner("ben");
    let mock = ben.start("/exams/web-101/mock", &[]);

    let id = site.sql("select question_id from sitting_items where position = 1").remove(0);
    let slug = site.sql(&format!("select file_id from questions where id = {id}")).remove(0);
    let quarantined = act_at(&moderator, &format!("/moderation/questions/{id}"), "quarantine", "Leaked");
    let path = format!("/exams/web-101/questions/{slug}");
    for gone in
        [path.clone(), format!("{path}/answer"), format!("/discussions/{id}"), format!("/discussions/{id}/report")]
    {
        ada.get(&gone).is(410);
    }
    for list in ["/sitemap.xml", "/exams/web-101/questions", "/exams/web-101/questions?q=request+or+client"] {
        ada.get(list).is_ok().lacks(&path);
    }
    site.learner("cy").start("/exams/web-101/practice", &[]);
    assert_eq!(site.count(&format!("sitting_items where question_id = {id}")), 1);
    assert!(ben.get(&mock.path).is_ok().has("[name=choice]"));
    author.get("/notifications").says("quarantined");
    let listed = moderator.get("/moderation/restrictions").says("Quarantined").attributes(".cover", "href");
    assert_eq!(listed, [format!("/moderation/questions/{id}")]);
    undo(&moderator, &quarantined).says("Undid “Quarantined the question”.");
    moderator.get("/moderation/restrictions").says("Nothing is restricted");
    ada.get(&path).is_ok();

    act_on_all(&moderator, "forward", "").says("queue is empty");
    let answer = author.get("/author/reports").says("gave it away").form("answer").set("answer", "It is our own");
    author.submit(&answer).says("No report is waiting");
    author.submit(&answer).is(409).says("It is our own");
    let outcome =
        ada.get("/notifications").says("An author answered").lacks("our own").attributes(".cover", "href").remove(0);
    ada.get(&outcome).says("It is our own");
    author.submit(&author.get("/author/reports?answered=on").form("reopen").set("reopen", "on")).says("gave it away");
    ada.get(&outcome).lacks("It is our own");
}

#[test]
fn what_people_write_stays_text_on_every_page() {
    const HOSTILE: &str =
        "<img src=x onerror=go()> ![a](https://a.example/i.png) [b](javascript:go()) </textarea><script>go()</script>";
    let site = open_site();
    let (ada, ben, admin) = (reader(&site, "ada"), reader(&site, "ben"), site.staff("root", "admin"));
    ada.post("/account/details", &[("time_zone", "UTC"), ("email", "ada@mail.example")]);
    let posted = say(&ada, &format!("See {HOSTILE}"));
    assert!(
        posted.attributes(".comment .prose a", "rel").iter().all(|rel| rel == "nofollow ugc")
            && posted.has(".comment .prose a")
    );
    let comment = permalink(&posted);
    ben.post(&format!("{comment}/report"), &[("reason", "spam"), ("details", HOSTILE)]);
    ben.post(&format!("{}/report", thread(&site)), &[("reason", "typo"), ("details", HOSTILE)]);
    let mut pages =
        vec![posted, admin.get("/moderation"), admin.get("/author/reports"), ada.get(&format!("{comment}/edit"))];
    act_on_all(&admin, "hide", HOSTILE).says("1 item");
    pages.extend(
        ["/moderation/log", "/moderation/log/1", &account_page(&site, "ada"), &question_page(&site)]
            .map(|path| admin.get(path)),
    );
    pages.extend([ada.get("/notifications"), ada.get(UPLOADS), ben.get("/reports/1")]);
    for page in pages {
        page.is_ok().says("<img src=x").lacks("mail.example");
        assert!(!page.has("main script, [onerror], img[src*=example], [href^=javascript]"), "{}", page.path);
    }
}

#[test]
fn one_suspension_of_a_bulk_action_is_lifted_alone() {
    let site = Site::new();
    let (ada, ben, moderator) = (reader(&site, "ada"), reader(&site, "ben"), site.staff("mod", "moderator"));
    say(&ada, "An honest tip");
    say(&ben, "Buy things");
    act_on_all(&moderator, "spam", "").says("Suspended for spam: 2 accounts, 2 comments.");
    let suspended = || moderator.get("/moderation/restrictions").texts(".cover");
    assert_eq!(suspended(), ["ada", "ben"]);

    let lifted = act_at(&moderator, &account_page(&site, "ada"), "lift", "");
    assert_eq!((suspended(), site.count("comments where state = 'hidden'")), (vec!["ben".to_owned()], 2));
    ada.get("/notifications").says("has been lifted");
    say(&ada, "Back again").is_ok();
    act_at(&moderator, &account_page(&site, "ada"), "lift", "").is(409);
    undo(&moderator, &lifted);
    assert_eq!(suspended(), ["ada", "ben"]);
    ada.get("/notifications").says("restored a suspension");
}

#[test]
fn a_reason_is_erased_with_the_last_account_that_it_is_about() {
    let site = Site::new();
    let [ada, ben, cy] = ["ada", "ben", "cy"].map(|name| reader(&site, name));
    let admin = site.staff("root", "admin");
    let comment = permalink(&say(&ada, "One"));
    say(&ben, "Two");
    act_on_all(&admin, "approve", "");
    site.sql("update moderation_actions set reason = 'About ada and ben'");
    cy.post(&format!("{comment}/report"), &[("reason", "abuse")]).is_ok();
    let hidden = act_on_all(&admin, "hide", "About ada's comment");
    admin.submit(&hidden.form_at("form.callout").set("reason", "About ada's appeal")).is_ok();
    act_at(&admin, &account_page(&site, "ada"), "suspend", "About ada").is_ok();
    ben.post(&format!("{}/report", thread(&site)), &[("reason", "typo")]).is_ok();
    admin.submit(&admin.get("/author/reports").form("answer").set("answer", "To ben")).is_ok();
    cy.post(&format!("{}/report", thread(&site)), &[("reason", "real-exam")]).is_ok();
    act_at(&admin, &question_page(&site), "quarantine", "About the question").is_ok();

    let left_after = |leaver: &Browser| {
        leaver.post("/account/delete", &[("password", PASSWORD), ("confirm", "on")]).is_ok();
        site.sql("select reason from moderation_actions where reason <> '' order by id")
    };
    assert_eq!(left_after(&cy).len(), 6);
    assert_eq!(left_after(&ada), ["About ada and ben", "To ben", "About the question"]);
    assert_eq!(left_after(&ben), ["About the question"]);
    assert_eq!(admin.get("/moderation/log").says("A deleted account").texts(".entry").len(), 6);
}

#[test]
fn undo_is_not_offered_once_its_subject_is_deleted() {
    let site = Site::new();
    let (ada, moderator) = (reader(&site, "ada"), site.staff("mod", "moderator"));
    let comment = permalink(&say(&ada, "A tip"));
    act_on_all(&moderator, "approve", "");
    let offers =
        || ["/moderation/log", "/moderation/log/1"].map(|page| moderator.get(page).is_ok().text().contains("Undo"));
    assert_eq!(offers(), [true; 2]);
    ada.post(&format!("{comment}/delete"), &[]).is_ok();
    assert_eq!(offers(), [false; 2]);
}

#[test]
fn one_writer_can_be_taken_out_of_a_bulk_action() {
    let site = Site::new();
    for name in ["ada", "spammer"] {
        say(&reader(&site, name), &format!("From {name}"));
    }
    let moderator = site.staff("keeper", "moderator");
    act_on_all(&moderator, "spam", "").is_ok();
    let ada = &site.sql("select id from learners where username = 'ada'")[0];
    let entry = moderator.get("/moderation/log/1");
    entry.says("Suspended the account").says("Comment: waiting for a moderator → hidden by a moderator");
    let undone =
        moderator.submit(&entry.says("Undo for ada").form("reason").set("only", ada).set("reason", "Not spam"));
    moderator.get("/moderation/log/2").says("Reason: Not spam");
    undone.says("Undid “Suspended for spam”: 1 account, 1 comment").says("Partly undone");
    let names = |rows| site.sql(&format!("select username from learners l where exists (select from {rows})"));
    assert_eq!(names("suspensions where learner_id = l.id and in_force"), ["spammer"]);
    assert_eq!(names("comments where author_id = l.id and state = 'hidden'"), ["spammer"]);
    site.staff("root", "admin")
        .post(&format!("/admin/users/{}/delete", site.id_of("spammer")), &[("name", "spammer")])
        .is_ok();
    moderator.get("/moderation/log/1").says("Undone").lacks("Partly undone");
}

#[test]
fn a_reason_for_hiding_does_not_go_with_an_approval() {
    let site = Site::new();
    let ada = reader(&site, "ada");
    say(&ada, "A tip");
    act_on_all(&site.staff("keeper", "moderator"), "approve", "Looks like a dump").is_ok();
    ada.get("/notifications").says("approved").lacks("like a dump");
}

#[test]
fn a_repeat_report_is_not_thanked() {
    let site = open_site();
    let report = format!("{}/report", permalink(&say(&reader(&site, "ada"), "A tip")));
    let grace = reader(&site, "grace");
    grace.post(&report, &[("reason", "spam")]).says("Thank you");
    grace.post(&report, &[("reason", "spam")]).says("already sent").lacks("Thank you");
    let other = grace.post(&report, &[("reason", "leak"), ("details", "It is from a dump")]);
    assert_eq!(other.is(409).says("already reported").texts("textarea"), ["It is from a dump"]);
}

#[test]
fn a_suspended_author_cannot_change_the_bank() {
    let site = Site::new();
    let author = site.staff("ada", "author");
    let moderator = site.staff("keeper", "moderator");
    act_at(&moderator, &account_page(&site, "ada"), "suspend", "Abuse").is_ok();
    let id = &site.sql("select min(id)::text from questions")[0];
    author.post("/author/questions", &[("id", id), ("do", "retire")]).is(403).says("suspended");
}

#[test]
fn a_writer_is_warned_of_a_letter_that_was_not_bound() {
    let site = open_site();
    let ada = reader(&site, "ada");
    say(&ada, "Option B, not D.").lacks("not tied to an option");
    say(&ada, "Option B works. D costs more.").says("not tied to an option");
}

#[test]
fn two_accounts_that_wrote_in_the_same_threads_can_be_deleted_at_once() {
    let site = Site::new();
    let leavers = ["ada", "ben"].map(|name| site.learner(name));
    // Each wrote in two threads, in opposite orders, and a change to a thread is slow enough for the two to overlap.
    site.sql(
        "insert into comments (question_id, revision, author_id, body, typed, legend, state)
         select q.id, 1, l.id, 'A tip', 'A tip', '', 'visible' from learners l, (select id from questions limit 2) as q
         order by username, case username when 'ada' then q.id else -q.id end;
         create function dawdle() returns trigger language plpgsql as 'begin perform pg_sleep(0.3); return null; end';
         create trigger dawdle after update on thread_sizes for each row execute function dawdle()",
    );
    at_once(2, |n| leavers[n].post("/account/delete", &[("password", PASSWORD), ("confirm", "on")]).is_ok().status);
    assert_eq!((site.count("learners"), site.count("thread_places")), (0, 0));
}
