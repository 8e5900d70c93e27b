//! Tests item analysis on simulated and real answers.

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::domain::samples::single;

fn keyed(key: usize) -> Question {
    let mut question = single(4);
    question.options.iter_mut().enumerate().for_each(|(index, option)| option.correct = index == key);
    question
}

fn answer(learner: i64, question: QuestionId, option: i16) -> FirstAnswer {
    FirstAnswer {
        learner,
        question,
        response: Response::from_stored(&[option], None),
        millis: Some(1000 + learner as i32),
    }
}

/// Simulates answers to ten questions. Learners with higher ids know more of them. Those who know choose the first
/// option, and nobody chooses the last.
fn cohort(learners: i64) -> Vec<FirstAnswer> {
    let pick = |learner: i64, question: QuestionId| {
        if learner * 12 / learners > question.0 { 0 } else { 1 + learner as i16 % 2 }
    };
    (0..learners)
        .flat_map(|learner| (0..10).map(move |id| answer(learner, QuestionId(id), pick(learner, QuestionId(id)))))
        .collect()
}

fn concerns(learners: i64, fifth: Question) -> Vec<Concern> {
    let mut questions: HashMap<QuestionId, Question> = (0..10).map(|id| (QuestionId(id), keyed(0))).collect();
    questions.insert(QuestionId(5), fifth);
    let analysis = &analyze(&questions, &cohort(learners))[&QuestionId(5)];
    findings(Some((&questions[&QuestionId(5)], analysis)), ReviewStatus::default())
        .iter()
        .map(|finding| finding.concern)
        .collect()
}

#[test]
fn a_good_question_divides_the_strong_from_the_weak() {
    let analysis = &analyze(&(0..10).map(|id| (QuestionId(id), keyed(0))).collect(), &cohort(60))[&QuestionId(5)];
    assert_eq!((analysis.answers, analysis.share_right, analysis.median_millis), (60, 0.5, Some(1030)));
    assert_eq!((analysis.options[0].strong, analysis.options[0].weak), (Some(1.0), Some(0.0)));
    assert!(analysis.discrimination > Some(0.8) && analysis.rival.is_none(), "{analysis:?}");
}

#[test]
fn concerns_are_flagged_unless_the_sample_is_small() {
    let easy = Question { difficulty: Some(Difficulty::Easy), ..keyed(0) };
    assert_eq!(concerns(60, easy), [Concern::IdleDistractor, Concern::Mislabelled]);
    assert_eq!(concerns(60, keyed(1)), [Concern::WrongKey]);
    assert_eq!(concerns(60, keyed(3)), [Concern::WrongKey]);
    assert_eq!(concerns(ENOUGH_ANSWERS as i64 - 1, keyed(1)), []);
}

#[test]
fn reports_come_before_an_overdue_review() {
    let found = findings(None, ReviewStatus { reporters: 2, days_unreviewed: 400 });
    assert_eq!(found.iter().map(|finding| finding.concern).collect::<Vec<_>>(), [Concern::Reported, Concern::Overdue]);
}

/// Prints the figures in docs/corrections.md.
#[test]
#[ignore = "reads others' data from ../shared"]
fn shared_data_shows_that_swapped_keys_are_found_in_a_real_exam() {
    const SEEDS: u64 = 10;
    let read = |name| std::fs::read_to_string(format!("{}/../shared/readiness/{name}.csv", env!("CARGO_MANIFEST_DIR")));
    let rows = read("credential").unwrap();
    let keys = read("credential.key").unwrap();
    let item = |name: &str| name[1..].parse::<i64>().unwrap();
    let option = |letter: &str| "ABCD".find(letter.trim());
    let keys: Vec<(i64, usize)> = keys
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once(','))
        .map(|(id, key)| (item(id), option(key).unwrap()))
        .collect();
    let rows = rows.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()).filter(|row| !row[4].is_empty());
    let mut answers: Vec<FirstAnswer> = rows
        .filter_map(|row| Some(answer(row[0].parse().unwrap(), QuestionId(item(row[1])), option(row[4])? as i16)))
        .collect();
    // With few candidates most swapped keys are missed, so only the false alarms are checked.
    for (learners, fewest_found) in [(1636, 8.0), (100, 0.0)] {
        answers.retain(|answer| answer.learner <= learners);
        let mut found = 0.0;
        let mut false_alarms = 0.0;
        for seed in 0..SEEDS {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let mut keys = keys.clone();
            keys.shuffle(&mut rng);
            for (_, key) in &mut keys[..10] {
                let mut steps = [1, 2, 3];
                steps.shuffle(&mut rng);
                *key = (*key + steps[0]) % 4;
            }
            let analyses = analyze(&keys.iter().map(|&(id, key)| (QuestionId(id), keyed(key))).collect(), &answers);
            let flagged = |keys: &[(i64, usize)]| {
                keys.iter().filter(|(id, _)| analyses[&QuestionId(*id)].rival.is_some()).count()
            };
            found += flagged(&keys[..10]) as f64 / SEEDS as f64;
            false_alarms += flagged(&keys[10..]) as f64 / SEEDS as f64;
        }
        println!("{learners} candidates: {found:.1} of 10 found, and {false_alarms:.1} of 160 flagged wrongly");
        assert!(found >= fewest_found && false_alarms <= 5.0);
    }
}
