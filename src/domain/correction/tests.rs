//! Tests how changes are classified, and the rulings that follow from a history of them.

use proptest::prelude::*;

use super::{ChangeKind::*, *};
use crate::domain::{
    ids::RevisionNumber,
    order::Order,
    question::{AnswerOption, QuestionKind},
    response::Response,
    samples::{any_question, single, typed},
};

/// A star marks a key. Ids go by position, as they do in some files.
fn question(options: &[&str]) -> Question {
    let option = |(index, text): (usize, &&str)| AnswerOption {
        id: format!("o{index}"),
        text: text.trim_start_matches('*').into(),
        correct: text.starts_with('*'),
        ..Default::default()
    };
    Question { options: options.iter().enumerate().map(option).collect(), ..Default::default() }
}

/// Returns each ruling's revision, the revision that corrected it, and its key.
fn rulings_of(history: &[(ChangeKind, &[&str])]) -> Vec<(i32, i32, Option<Vec<usize>>)> {
    let step =
        |(&(change, options), number)| Step { number: RevisionNumber(number), content: question(options), change };
    let history: Vec<Step> = history.iter().zip(1..).map(step).collect();
    rulings(&history)
        .into_iter()
        .map(|ruling| {
            (ruling.revision.0, ruling.corrected_by.0, ruling.key.map(|key| key.iter().map(|index| index.0).collect()))
        })
        .collect()
}

#[test]
fn an_import_is_classified_by_what_the_options_say() {
    let class = |new: &[&str]| classify(&question(&["*Keep for 30 days", "Delete", "Move"]), &question(new));
    assert_eq!(class(&["Move", "Delete", "*Keep for 30 days"]), Wording);
    assert_eq!(class(&["*Keep it for 30 days", "Delete", "Copy", "Hide"]), Wording);
    assert_eq!(class(&["*Delete", "Keep for 30 days", "Move"]), CorrectedKey);
    assert_eq!(class(&["*Keep for 60 days", "Delete", "Move"]), Flawed);
    assert_eq!(class(&["*Do not keep for 30 days", "Delete", "Move"]), Flawed);
    assert_eq!(class(&["Keep for 30 days", "*Delete", "Copy"]), Flawed);
    assert_eq!(class(&["*Keep for 30 days", "*Delete", "Move"]), Flawed);
}

#[test]
fn an_author_cannot_misname_a_change() {
    let allowed = |new: &[&str]| {
        let is_allowed = |change: &ChangeKind| check(&question(&["*a", "b"]), &question(new), *change).is_ok();
        ChangeKind::ALL.iter().copied().filter(is_allowed).collect::<Vec<_>>()
    };
    assert_eq!(allowed(&["*reworded", "b"]), [Wording, Flawed, Different]);
    assert_eq!(allowed(&["a", "*b"]), [CorrectedKey, Flawed, Different]);
    assert_eq!(allowed(&["a", "*b", "c"]), [Flawed, Different]);
    assert_eq!(allowed(&["a", "*retyped"]), [Flawed, Different]);
    assert_eq!(allowed(&["retyped", "*b"]), [CorrectedKey, Flawed, Different]);
}

#[test]
fn a_correction_reaches_back_through_wording_but_not_past_a_different_question() {
    let history: [(ChangeKind, &[&str]); 4] =
        [(Wording, &["*a", "b"]), (Different, &["*a", "b"]), (Wording, &["b", "*a"]), (CorrectedKey, &["*b", "a"])];
    assert_eq!(rulings_of(&history), [(2, 4, Some(vec![1])), (3, 4, Some(vec![0]))]);
}

#[test]
fn answers_are_void_where_the_right_option_was_not_on_offer() {
    let history: [(ChangeKind, &[&str]); 3] =
        [(Wording, &["*a", "b"]), (Wording, &["*a", "b", "c"]), (CorrectedKey, &["a", "b", "*c"])];
    assert_eq!(rulings_of(&history), [(1, 3, None), (2, 3, Some(vec![2]))]);
}

#[test]
fn a_distractor_that_was_retyped_is_another_option_and_one_that_was_reworded_is_not() {
    let made_the_key = |text: &str| {
        let key = format!("*{text}");
        rulings_of(&[(Wording, &["*a", "Keep 30 days"]), (Wording, &["*a", text]), (CorrectedKey, &["a", &key])])
    };
    assert_eq!(made_the_key("Keep 60 days"), [(1, 3, None), (2, 3, Some(vec![1]))]);
    assert_eq!(made_the_key("Keep it 30 days"), [(1, 3, Some(vec![1])), (2, 3, Some(vec![1]))]);
}

#[test]
fn a_retyped_distractor_voids_nothing_unless_it_is_the_key() {
    let mut history: Vec<(ChangeKind, &[&str])> =
        vec![(Wording, &["*a", "b", "c"]), (Wording, &["*a", "retyped", "c"]), (CorrectedKey, &["a", "retyped", "*c"])];
    assert_eq!(rulings_of(&history)[0], (1, 3, Some(vec![2])));
    history[2].1 = &["a", "*retyped", "c"];
    history.push((CorrectedKey, &["*a", "retyped", "c"]));
    assert_eq!(rulings_of(&history)[0], (1, 4, Some(vec![0])));
}

#[test]
fn a_key_that_was_retyped_as_wording_is_still_the_same_option() {
    let history: [(ChangeKind, &[&str]); 4] = [
        (Wording, &["*a", "b"]),
        (Wording, &["*retyped", "b"]),
        (CorrectedKey, &["retyped", "*b"]),
        (CorrectedKey, &["*retyped", "b"]),
    ];
    assert_eq!(rulings_of(&history)[0], (1, 4, Some(vec![0])));
}

#[test]
fn item_analysis_reaches_back_past_a_retyped_key_but_not_a_retyped_distractor() {
    let step = |(options, number): (&[&str; 2], i32)| Step {
        number: RevisionNumber(number),
        content: question(options),
        change: Wording,
    };
    let history: Vec<Step> = [["*a", "b"], ["*a", "c"], ["*d", "c"]].iter().zip(1..).map(step).collect();
    let bridges = lineage(&history);
    assert_eq!([1, 2, 3].map(|revision| bridges.contains_key(&RevisionNumber(revision))), [false, true, true]);
}

#[test]
fn only_putting_a_revision_back_undoes_its_voiding() {
    let first: &[&str] = &["*a", "b"];
    let other: &[&str] = &["a", "b", "*c"];
    assert_eq!(
        rulings_of(&[(Wording, first), (Flawed, other), (Flawed, first)]),
        [(1, 3, Some(vec![0])), (2, 3, None)]
    );
    assert_eq!(rulings_of(&[(Wording, first), (Flawed, first), (Flawed, first)]), [(1, 2, None), (2, 3, None)]);
}

fn with_key(text: &str) -> Question {
    let mut question = single(3);
    question.options[0].text = text.into();
    question
}

#[test]
fn a_key_turned_into_its_opposite_is_not_wording_and_a_full_stop_is() {
    let change = |old, new| classify(&with_key(old), &with_key(new));
    assert_eq!(change("Use a symmetric key here", "Use a asymmetric key here"), Flawed);
    assert_eq!(change("Enable versioning on the bucket", "Disable versioning on the bucket"), Flawed);
    assert_eq!(change("Enable versioning", "Enable versioning."), Wording);
}

#[test]
fn the_same_options_under_another_stem_are_not_regraded() {
    let old = Question { stem: "Which method is safe to resend?".into(), ..single(2) };
    let mut new = old.clone();
    (new.options[0].correct, new.options[1].correct) = (false, true);
    assert_eq!(classify(&old, &new), CorrectedKey);
    new.stem = "Which method is not safe to resend?".into();
    assert_eq!(classify(&old, &new), Flawed);
}

proptest! {
    #[test]
    fn reordering_options_and_rows_changes_no_verdict(old in any_question(), entropy: [u8; 32]) {
        let mut new = old.clone();
        new.options.reverse();
        new.prompts.rotate_left(old.prompts.len().min(1));
        prop_assert_eq!(classify(&old, &new), Wording);
        let bridge = Bridge::between(&old, &new, Trust::Text);
        let key = Response::from_stored(&old.key().into_iter().map(|index| index.0 as i16).collect::<Vec<_>>(), None);
        prop_assert!(bridge.carry_response(&key, new.kind).is_correct(&new));
        let order = Order::shuffled(&old, &entropy);
        for (&before, &after) in order.indexes().iter().zip(bridge.carry_order(&order).indexes()) {
            prop_assert_eq!(&old.options[before], &new.options[after]);
        }
    }
}

#[test]
fn a_typed_key_is_regraded_only_if_the_scenario_and_the_unit_stay() {
    let version = |scenario: &str, key, unit: &str| Question {
        scenario: scenario.into(),
        unit: unit.into(),
        ..typed(QuestionKind::Numeric, &[key])
    };
    let old = version("It has 60 staff.", "62", "Mbps");
    for (new, change) in [
        (version("It has 60 staff in all.", "62.0", "Mbps"), Wording),
        (version("It has 60 staff.", "126", "Mbps"), CorrectedKey),
        (version("It has 120 staff.", "126", "Mbps"), Flawed),
        (version("It has 60 staff.", "62", "MBps"), Flawed),
    ] {
        assert_eq!(classify(&old, &new), change, "{new:?}");
    }
    assert_eq!(check(&old, &version("It has 60 staff.", "62", "Mbit/s"), Wording), Ok(()));
}
