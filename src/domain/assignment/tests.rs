use chrono::{DateTime, TimeDelta, Utc};

use super::*;

fn day(number: i64) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::days(number)
}

/// Each attempt is the day it ended and its number right out of 10. It is due on day 5, and today is day 20.
fn work(attempts: &[(i64, i32)]) -> Work {
    let attempt = |&(ended, right): &(i64, i32)| Attempt {
        id: Default::default(),
        started_at: day(ended),
        finished_at: Some(day(ended)),
        mark: Some(Mark { right, questions: 10 }),
        is_withheld: false,
        first_finished_at: None,
        is_corrected: false,
    };
    let terms = Terms { due_at: Some(day(5)), attempts: 4, is_active: true, ..Terms::default() };
    Work { terms, attempts: attempts.iter().map(attempt).collect(), overridden: None, now: day(20) }
}

#[test]
fn the_chosen_attempt_counts_and_decides_lateness() {
    let mut work = work(&[(1, 5), (2, 8), (6, 8), (7, 6)]);
    for (counts, right, status) in [
        (CountedAttempt::First, 5, Status::Finished),
        (CountedAttempt::Best, 8, Status::Finished),
        (CountedAttempt::Latest, 6, Status::Late),
    ] {
        work.terms.counts = counts;
        assert_eq!((work.mark().unwrap().right, work.status()), (right, status));
    }
}

#[test]
fn held_work_does_not_tell_which_attempt_was_better() {
    let mut work = work(&[(1, 5), (6, 8)]);
    work.attempts[1].is_withheld = true;
    assert_eq!(
        (work.status(), work.status_for_student(), work.mark_for_student()),
        (Status::Late, Status::Finished, None)
    );
}

#[test]
fn no_attempt_follows_the_release_of_answers_unless_it_is_the_first_or_was_granted() {
    let released = |mut work: Work, has_extra_attempts| {
        work.terms = Terms { shows_later: true, has_extra_attempts, ..work.terms };
        work.check_can_start()
    };
    assert_eq!(released(work(&[]), false), Ok(()));
    assert_eq!(released(work(&[(1, 5)]), false), Err(NoAttempt::AnswersShown));
    assert_eq!(released(work(&[(1, 5)]), true), Ok(()));
    assert_eq!(work(&[(1, 5); 4]).check_can_start(), Err(NoAttempt::NoneLeft));
}

#[test]
fn risks_name_their_reasons_and_spare_a_newcomer() {
    let risks = |works: &[Work], joined: i64| {
        let mut standing = Standing::default();
        for work in works {
            standing.add(&Work { terms: Terms { joined_at: day(joined), ..work.terms.clone() }, ..work.clone() }, 0.7);
        }
        standing.risks(day(joined), day(20))
    };
    assert_eq!(
        risks(&[work(&[(2, 6)]), work(&[])], 0),
        [
            Risk::LowAverage { percent: 60, pass_percent: 70 },
            Risk::Missing { assignments: 1 },
            Risk::Inactive { days: 18 }
        ]
    );
    assert_eq!(risks(&[work(&[(19, 7)]), work(&[(19, 7)]), work(&[(19, 7)]), work(&[])], 15), []);
}

#[test]
fn rules_that_cannot_work_are_refused() {
    let rules = Rules { title: " Week\n1 ".into(), attempts: 1, opens_at: day(1), ..Rules::default() };
    assert_eq!(rules.clone().checked().unwrap().title, "Week 1");
    let problem = |rules: Rules| rules.checked().unwrap_err();
    assert_eq!(problem(Rules { show_answers: ShowAnswers::AfterDue, ..rules.clone() }), ClassProblem::NeedsDueDate);
    assert_eq!(problem(Rules { due_at: Some(day(1)), ..rules.clone() }), ClassProblem::DueBeforeOpening);
    let late = Rules { due_at: Some(day(3)), accepts_late: true, closes_at: Some(day(2)), ..rules };
    assert_eq!(problem(late), ClassProblem::ClosesBeforeDue);
}

#[test]
fn reopening_does_not_change_whether_an_attempt_was_late() {
    for (first_day, status) in [(4, Status::Finished), (6, Status::Late)] {
        let mut work = work(&[(9, 5)]);
        work.attempts[0].first_finished_at = Some(day(first_day));
        assert_eq!(work.status(), status);
    }
}

#[test]
fn a_hold_that_comes_back_neither_hides_a_shown_score_nor_allows_another_attempt() {
    let mut work = work(&[(1, 5)]);
    work.terms = Terms { shows_later: true, awaits_release: true, ..work.terms };
    assert_eq!((work.is_withheld(), work.check_can_start()), (false, Err(NoAttempt::AnswersShown)));
    work.attempts[0].is_withheld = true;
    assert_eq!((work.is_withheld(), work.check_can_start()), (true, Ok(())));
}
