//! Tests the forecast on simulated learners.

use std::collections::HashSet;

use chrono::TimeDelta;

use super::{simulated::*, *};
use crate::domain::{draw::needed_to_pass, ids::QuestionId, question::Difficulty};

fn cohort(outline: &Outline, learners: usize, share: f64) -> Vec<Vec<(QuestionId, bool)>> {
    let mut rng = rng(1);
    (0..learners).map(|_| answers(outline, normal(&mut rng), share, &mut rng)).collect()
}

fn state_after(forecaster: &Forecaster, answers: impl IntoIterator<Item = (QuestionId, bool)>) -> ModelState {
    let mut state = ModelState::default();
    answers.into_iter().for_each(|(question, correct)| forecaster.update(&mut state, question, correct));
    state
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

fn ids(outline: &Outline) -> Vec<QuestionId> {
    outline.questions.iter().map(|question| question.id).collect()
}

#[test]
fn the_cut_is_exact_for_every_whole_percent() {
    for (percent, length) in (0..=100_usize).flat_map(|percent| (1..=300).map(move |length| (percent, length))) {
        let expected = (percent * length).div_ceil(100);
        assert_eq!(needed_to_pass(percent as f64 / 100.0, length), expected, "{percent}% of {length}");
        assert_eq!(
            needed_to_pass(f64::from(percent as f32 / 100.0), length),
            expected,
            "{percent}% of {length}, as an f32"
        );
    }
}

#[test]
fn calibration_recovers_known_questions_from_sparse_answers() {
    let outline = outline(42, 1);
    let parameters = calibrate(&outline, &cohort(&outline, 500, 0.5));
    let error =
        |of: fn(&Fit, (f64, f64)) -> f64| mean(parameters.fits.iter().map(|(&id, fit)| of(fit, truth(id)).abs()));
    assert!(error(|fit, (_, difficulty)| fit.difficulty - difficulty) < 0.16);
    assert!(error(|fit, (slope, _)| fit.slope - slope) < 0.18);
    assert!((parameters.overall_sd - 1.0).abs() < 0.12, "{}", parameters.overall_sd);
    assert!(parameters.fits[&QuestionId(0)].ease() > Some(0.8) && parameters.fits[&QuestionId(60)].ease() < Some(0.35));
}

#[test]
fn the_forecast_recovers_known_abilities() {
    let outline = outline(120, 1);
    let forecaster = Forecaster::new(&outline, Some(&calibrate(&outline, &cohort(&outline, 300, 1.0))));
    let mut rng = rng(2);
    for ability in [-1.5, -0.5, 0.5, 1.5] {
        let truth = mean(outline.questions.iter().map(|question| chance(ability, question.id)));
        let errors = (0..20).map(|_| {
            let state = state_after(&forecaster, answers(&outline, ability, 1.0, &mut rng));
            let overall = forecaster.forecast(&state, Horizon::Today).overall;
            assert_eq!(overall.reliability, Reliability::Calibrated);
            (overall.score.expected - truth).abs()
        });
        assert!(mean(errors) < 0.05, "at ability {ability}");
    }
}

#[test]
fn few_learners_keep_the_priors() {
    let outline = outline(20, 1);
    let parameters = calibrate(&outline, &cohort(&outline, 29, 1.0));
    let priors = Parameters::new_site(&outline);
    assert_eq!((parameters.overall_sd, parameters.prior), (priors.overall_sd, priors.prior));
    assert!(parameters.fits.values().all(|fit| fit.slope == 1.0 && fit.variance < 1.0 && fit.ease().is_none()));
    assert_eq!(calibrate(&outline, &[vec![], vec![(QuestionId(-1), true)]]), priors);
}

#[test]
fn labels_are_trusted_as_far_as_they_hold() {
    let mut outline = outline(42, 1);
    let learners = cohort(&outline, 100, 1.0);
    for question in &mut outline.questions {
        question.label = Some(if truth(question.id).1 < -0.5 { Difficulty::Hard } else { Difficulty::Easy });
    }
    let priors = Parameters::new_site(&outline);
    assert!((priors.item(&outline.questions[0]).difficulty - (0.5 - 1.2 * (27.5_f64 / 12.5).ln())).abs() < 1e-12);
    assert!(calibrate(&outline, &learners).prior.per_label < -0.5);
}

#[test]
fn extreme_answers_give_parameters_that_can_be_stored() {
    let outline = outline(6, 1);
    for rule in [
        |_, _| true,
        |_, _| false,
        |learner: i64, question: QuestionId| (learner % 2 == 0) != (question == QuestionId(0)),
    ] {
        let sheet = |learner| ids(&outline).into_iter().map(|id| (id, rule(learner, id))).collect();
        let parameters = calibrate(&outline, &(0..40).map(sheet).collect::<Vec<_>>());
        let stored: Parameters = serde_json::from_str(&serde_json::to_string(&parameters).unwrap()).unwrap();
        assert!(stored.fits.len() == 6 && stored.fits.values().all(|fit| fit.slope > 0.0 && fit.variance > 0.0));
        let score =
            Forecaster::new(&outline, Some(&stored)).forecast(&ModelState::default(), Horizon::Today).overall.score;
        assert!(0.0 <= score.low && score.low <= score.high && score.high <= 1.0, "{score:?}");
    }
}

#[test]
fn a_new_site_has_too_little_data_and_then_is_provisional() {
    let forecaster = Forecaster::new(&outline(100, 1), None);
    let after = |count: i64| {
        forecaster
            .forecast(&state_after(&forecaster, (0..count).map(|each| (QuestionId(each * 20), true))), Horizon::Today)
    };
    assert!((after(0).overall.score.pass_probability - 0.5).abs() < 0.05);
    assert_eq!(after(9).overall.reliability, Reliability::TooLittleData { more: 1 });
    let forecast = after(10);
    assert_eq!((forecast.overall.reliability, forecast.overall.score.cut), (Reliability::Provisional, 28));
    let [Some(practiced), Some(untouched)] = forecast.domains[..] else { panic!("{forecast:?}") };
    assert_eq!((practiced.score.questions, untouched.score.questions), (28, 12));
    assert_eq!(untouched.reliability, Reliability::TooLittleData { more: 5 });
    assert!(practiced.score.expected > untouched.score.expected);
}

#[test]
fn a_later_date_has_a_wider_range() {
    let outline = outline(100, 1);
    let forecaster = Forecaster::new(&outline, None);
    let state = state_after(&forecaster, answers(&outline, 0.5, 1.0, &mut rng(3)));
    let [today, later] =
        [Horizon::Today, Horizon::Later].map(|horizon| forecaster.forecast(&state, horizon).overall.score);
    assert!(
        later.low < today.low && today.low < today.expected && today.expected < today.high && today.high < later.high
    );
}

#[test]
fn odd_banks_still_forecast() {
    let forecast = |outline: &Outline| Forecaster::new(outline, None).forecast(&ModelState::default(), Horizon::Today);
    assert_eq!(forecast(&Outline::default()).overall.score, Score::default());
    let tiny = forecast(&outline(1, 3));
    assert_eq!((tiny.overall.score.questions, tiny.domains[1]), (3, None));
    let no_blueprint = Outline { length: 0, weights: vec![], ..outline(10, 1) };
    assert_eq!(forecast(&no_blueprint).domains[1].unwrap().score.questions, 5);
}

#[test]
fn replaying_a_set_to_full_marks_leaves_the_forecast_unmoved() {
    let outline = outline(60, 1);
    let forecaster = Forecaster::new(&outline, None);
    let forecast =
        |log: &[StudyEvent]| forecaster.forecast(&forecaster.replay(&evidence(&outline, log, &[])), Horizon::Today);
    let mut log: Vec<StudyEvent> =
        (0..30).map(|concept| answered(0, QuestionId(concept * 10), concept % 2 == 0)).collect();
    let before = forecast(&log);
    log.extend((1..=5).flat_map(|day| (0..30).map(move |concept| answered(day * 2, QuestionId(concept * 10), true))));
    assert_eq!(forecast(&log), before);
    assert_eq!(evidence(&outline, &log, &[]).repeats, 150);
}

#[test]
fn each_answer_left_out_has_its_reason() {
    let log = [
        answered(0, QuestionId(0), true),
        answered(0, QuestionId(1), true), // primed by 0
        answered(0, QuestionId(0), true), // a repeat
        entry(0, QuestionId(10), Act::Hinted),
        entry(0, QuestionId(20), Act::Revealed),
        entry(0, QuestionId(30), Act::Answered { correct: true, aided: true }),
        entry(0, QuestionId(0), Act::Revealed), // no try at all
        answered(0, QuestionId(9_990), true),   // in another exam
        answered(1, QuestionId(2), false),
        answered(3, QuestionId(10), true), // aided by the hint, however old
        answered(3, QuestionId(20), true), // a repeat, after the reveal
        answered(3, QuestionId(49), true), // withdrawn, but its key was seen
        answered(3, QuestionId(40), true),
    ];
    let evidence = evidence(&outline(5, 3), &log, &[]);
    assert_eq!(evidence.counted.iter().map(|answer| answer.question.0).collect::<Vec<_>>(), [0, 2]);
    assert_eq!((evidence.repeats, evidence.aided, evidence.primed, evidence.unseen), (2, 3, 2, 8));
    assert!(evidence.aided_share() == 3.0 / 7.0 && evidence.likely_too_high());
    assert_eq!(evidence.age(date(10)), Some((9, 9)));
}

#[test]
fn a_mock_primes_only_from_its_end() {
    let after =
        |minutes, question| StudyEvent { at: noon(0) + TimeDelta::minutes(minutes), ..answered(0, question, true) };
    let log = [
        in_mock(0, QuestionId(0), Some(true)),
        in_mock(0, QuestionId(1), Some(true)),
        in_mock(0, QuestionId(10), None),
        in_mock(0, QuestionId(20), Some(false)),
        after(30, QuestionId(21)),
        after(24 * 60 + 59, QuestionId(2)),
        after(25 * 60, QuestionId(11)),
    ];
    let evidence = evidence(&outline(3, 3), &log, &[]);
    assert_eq!(evidence.counted.iter().map(|answer| answer.question.0).collect::<Vec<_>>(), [0, 1, 20, 21, 11]);
    assert_eq!((evidence.primed, evidence.blank, evidence.likely_too_high()), (1, 1, false));
}

#[test]
fn the_trend_has_one_point_a_day_and_ends_at_the_forecast() {
    let outline = outline(10, 1);
    let forecaster = Forecaster::new(&outline, None);
    let log: Vec<StudyEvent> =
        [0, 0, 2, 1, 2, 5].into_iter().zip(0..).map(|(day, each)| answered(day, QuestionId(each * 10), true)).collect();
    let evidence = evidence(&outline, &log, &[]);
    let trend = forecaster.trend(&evidence);
    assert_eq!(
        trend.iter().map(|(day, point)| (*day, point.answers)).collect::<Vec<_>>(),
        [(date(0), 2), (date(2), 5), (date(5), 6)]
    );
    assert_eq!(trend[2].1, forecaster.forecast(&forecaster.replay(&evidence), Horizon::Today).overall);
}

#[test]
fn the_diagnostic_follows_the_blueprint_and_asks_informative_questions() {
    let outline = outline(120, 1);
    let forecaster = Forecaster::new(&outline, Some(&calibrate(&outline, &cohort(&outline, 300, 1.0))));
    let mut state = ModelState::default();
    let mut left = ids(&outline);
    let mut rng = rng(4);
    let mut asked = Vec::new();
    for step in 0..DIAGNOSTIC_QUESTIONS {
        let question = forecaster.select(&state, &left, &mut rng).unwrap();
        forecaster.update(&mut state, question, step % 2 == 0);
        left.retain(|&other| other != question);
        asked.push(question);
    }
    assert_eq!((state.signal(0).answers, state.signal(1).answers), (14, 6));
    assert!(mean(asked.iter().map(|&question| truth(question).0)) > 1.25);
    assert_eq!(forecaster.select(&state, &[], &mut rng), None);
}

#[test]
fn on_a_new_site_the_diagnostic_spreads_its_picks_and_aims_at_seven_in_ten() {
    let mut outline = outline(100, 1);
    outline.questions[..50].iter_mut().for_each(|question| question.label = Some(Difficulty::Hard));
    let forecaster = Forecaster::new(&outline, None);
    let mut rng = rng(5);
    let picks: Vec<_> =
        (0..200).filter_map(|_| forecaster.select(&ModelState::default(), &ids(&outline), &mut rng)).collect();
    let hard = picks.iter().filter(|&&question| question < QuestionId(500)).count();
    assert!((1..30).contains(&hard), "{hard} hard questions");
    assert!(picks.iter().collect::<HashSet<_>>().len() > 20);
}
