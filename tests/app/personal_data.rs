//! What happens to each column that points at a learner: when a guest signs in, in the download, and on deletion.
//!
//! A new foreign key to `learners` fails these tests until it is listed here, and handled as listed.

use crate::support::{Browser, RESEND, Site, UPLOADS, UPLOADS_KEY};

#[derive(PartialEq)]
enum Merge {
    /// `study::merge` gives a guest's rows to the account.
    Moved,
    /// A guest's rows are deleted with the guest, on purpose.
    Dropped,
    AccountsOnly,
}

enum Deletion {
    Deleted,
    /// The row stays, and no longer says whose it was.
    Anonymized,
}

use Deletion::*;
use Merge::*;

/// The last item points into the download.
const COLUMNS: [(&str, Merge, Deletion, &str); 30] = [
    ("adjustments.learner_id", AccountsOnly, Deleted, "/classes/assignments"),
    ("aids.learner_id", Moved, Deleted, "/aids"),
    ("answers.learner_id", Moved, Deleted, "/answers"),
    ("api_tokens.learner_id", AccountsOnly, Deleted, "/api_tokens"),
    ("author_profiles.learner_id", AccountsOnly, Anonymized, "/author_profile"),
    ("class_log.actor_id", AccountsOnly, Anonymized, "/classes/log"),
    ("class_log.subject_id", AccountsOnly, Anonymized, "/classes/log"),
    ("class_members.learner_id", AccountsOnly, Deleted, "/classes/memberships"),
    ("comments.author_id", AccountsOnly, Anonymized, "/comments"),
    ("exam_results.learner_id", Moved, Deleted, "/results"),
    ("identities.learner_id", AccountsOnly, Deleted, "/identities"),
    ("lesson_reads.learner_id", Moved, Deleted, "/lessons"),
    ("links.learner_id", AccountsOnly, Deleted, "/links"),
    ("lti_scores.learner_id", AccountsOnly, Deleted, "/sent_scores"),
    ("moderation_actions.actor_id", AccountsOnly, Anonymized, "/moderation_actions"),
    ("moderation_effects.learner_id", AccountsOnly, Anonymized, "/moderation_effects"),
    ("muted_threads.learner_id", AccountsOnly, Deleted, "/muted_threads"),
    ("notifications.learner_id", Moved, Deleted, "/notifications"),
    ("plans.learner_id", Moved, Deleted, "/plans"),
    ("recalls.learner_id", Moved, Deleted, "/corrections"),
    ("reports.reporter_id", AccountsOnly, Deleted, "/reports"),
    ("sign_ins.learner_id", Dropped, Deleted, "/devices"),
    ("sittings.learner_id", Moved, Deleted, "/mocks"),
    ("staff_actions.actor_id", AccountsOnly, Anonymized, "/staff_actions"),
    ("staff_actions.subject_id", AccountsOnly, Anonymized, "/staff_actions"),
    ("standings.learner_id", Moved, Deleted, "/bookmarks"),
    ("suspensions.learner_id", AccountsOnly, Deleted, "/suspensions"),
    ("two_steps.learner_id", AccountsOnly, Deleted, "/account/two_step"),
    ("uploads.author_id", AccountsOnly, Deleted, "/uploads"),
    ("votes.learner_id", AccountsOnly, Deleted, "/votes"),
];

#[test]
fn every_foreign_key_to_learners_is_classified_and_downloaded() {
    let site = Site::new();
    let keys = site.sql(
        "select concat(conrelid::regclass, '.', attname, ' ', confdeltype) collate \"C\"
         from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
         where confrelid = 'learners'::regclass order by 1",
    );
    let listed = COLUMNS.map(|(column, _, deletion, _)| match deletion {
        Deleted => format!("{column} c"),
        Anonymized => format!("{column} n"),
    });
    assert_eq!(keys, listed);

    let download = site.learner("ada").export();
    for (column, .., pointer) in COLUMNS {
        assert!(download.pointer(pointer).is_some(), "the download has nothing for {column}");
    }
}

/// Gives a guest a row in every table that a guest can have one in.
fn study_as_guest(site: &Site) -> Browser {
    let guest = site.visitor();
    guest.answer(UPLOADS, &[UPLOADS_KEY]).is_ok();
    guest.submit(&guest.get(RESEND).form("choice").and("reveal", "on")).is_ok();
    guest.post(&format!("{UPLOADS}/bookmark"), &[("bookmarked", "true")]).is_ok();
    guest.post("/exams/web-101/progress/plan", &[("minutes", "30"), ("day", "Mon")]).is_ok();
    let today = site.sql("select (now() at time zone 'UTC')::date::text").remove(0);
    guest.post("/exams/web-101/progress/result", &[("sat_on", &today), ("outcome", "failed")]).is_ok();
    guest.get("/exams/web-101/concepts/refusals").is_ok();
    guest.start("/exams/web-101/mock", &[]).is_ok();
    site.sql(
        "insert into corrections (question_id, revision, change, note) select question_id, 1, 'flawed', '' from answers;
         insert into recalls (learner_id, question_id, corrected_by, utc_offset)
         select learner_id, question_id, 1, 0 from answers;
         insert into notifications (learner_id, key, text, link) select id, 'old', 'As 0.2.0 stored it.', '/' from learners",
    );
    guest
}

fn rows(site: &Site, column: &str) -> usize {
    let (table, column) = column.split_once('.').unwrap();
    site.count(&format!("{table} where {column} is not null"))
}

#[test]
fn a_guest_s_rows_survive_signing_up_and_go_with_the_account() {
    let site = Site::new();
    let ada = study_as_guest(&site);
    let before = COLUMNS.map(|(column, ..)| rows(&site, column));
    ada.sign_up("ada").is_ok();
    let download = ada.export();
    for ((column, merge, _, pointer), before) in COLUMNS.into_iter().zip(before) {
        assert_eq!(before == 0, merge == AccountsOnly, "{column}: have `study_as_guest` write to it if a guest can");
        if merge == Moved {
            assert_eq!(rows(&site, column), before, "{column} lost rows in the merge");
            assert_ne!(download.pointer(pointer).unwrap(), &serde_json::json!([]), "{column} is not downloaded");
        }
    }
    ada.get("/notifications").says("As 0.2.0 stored it.");

    ada.post("/account/delete", &[("confirm", "on"), ("password", crate::support::PASSWORD)]).is_ok();
    for (column, ..) in COLUMNS {
        assert_eq!(rows(&site, column), 0, "{column}");
    }
}
