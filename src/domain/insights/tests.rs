//! Tests the analytics and the error log on simulated logs.

use super::{
    errors::{MistakeKind::*, error_log},
    *,
};
use crate::domain::{
    ids::QuestionId,
    readiness::{Act, evidence, simulated::*},
    response::Confidence,
};

fn with_confidence(confidence: Confidence, entry: StudyEvent) -> StudyEvent {
    StudyEvent { confidence: Some(confidence), ..entry }
}

#[test]
fn the_error_log_names_each_slip_and_puts_the_most_pressing_first() {
    let log = [
        with_confidence(Confidence::Guessing, answered(0, QuestionId(0), true)),
        answered(0, QuestionId(10), false),
        answered(0, QuestionId(20), false),
        in_mock(1, QuestionId(21), Some(false)),
        with_confidence(Confidence::Sure, answered(1, QuestionId(30), false)),
        with_confidence(Confidence::Guessing, answered(2, QuestionId(31), true)),
        answered(2, QuestionId(40), true),
        in_mock(2, QuestionId(50), None),
        entry(2, QuestionId(60), Act::Revealed),
        entry(2, QuestionId(70), Act::Hinted),
    ];
    let found: Vec<_> =
        error_log(&log).into_iter().map(|logged| (logged.question.0, Vec::from_iter(logged.slips))).collect();
    let expected = [
        (30, vec![ConfidentMiss, Miss, LuckyGuess]),
        (21, vec![MissedTwice, Miss]),
        (10, vec![Miss]),
        (50, vec![Blank]),
        (60, vec![Shown]),
        (0, vec![LuckyGuess]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn only_an_unaided_right_answer_on_a_later_day_clears_a_slip() {
    let left_after = |later: StudyEvent| error_log(&[answered(0, QuestionId(0), false), later]).len();
    assert_eq!(left_after(answered(0, QuestionId(0), true)), 1);
    assert_eq!(left_after(entry(1, QuestionId(1), Act::Answered { correct: true, aided: true })), 1);
    assert_eq!(left_after(with_confidence(Confidence::Guessing, answered(1, QuestionId(1), true))), 1);
    assert_eq!(left_after(answered(1, QuestionId(1), true)), 0);
}

#[test]
fn repeats_show_as_activity_and_leave_accuracy_and_pace_alone() {
    let quick = |day| StudyEvent { seconds: Some(2), ..answered(day, QuestionId(0), true) };
    let log = [answered(0, QuestionId(0), false), quick(0), quick(2), quick(3)];
    let tries = first_tries(&log, &evidence(&outline(2, 2), &log, &[]));
    assert_eq!(Accuracy::of(tries.iter().copied()), Accuracy { right: 0, answers: 1 });
    assert_eq!(median_seconds(tries), Some(75));
    let answers: Vec<usize> = activity(&log, date(2), 4).iter().map(|(_, day)| day.answers).collect();
    assert_eq!(answers, [0, 2, 0, 2]);
}
