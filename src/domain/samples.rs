//! Questions for tests.

use proptest::prelude::*;

use super::question::{AnswerOption, Prompt, Question, QuestionKind};

/// Returns a single-answer question whose key is its first option, `o0`.
pub fn single(options: usize) -> Question {
    let option = |index| AnswerOption {
        id: format!("o{index}"),
        text: format!("Text {index}"),
        correct: index == 0,
        ..Default::default()
    };
    Question {
        id: "sample".into(),
        stem: "Which?".into(),
        options: (0..options).map(option).collect(),
        ..Default::default()
    }
}

pub fn typed(kind: QuestionKind, accept: &[&str]) -> Question {
    Question { kind, accept: accept.iter().map(|&written| written.into()).collect(), ..single(0) }
}

/// Generates a valid question of any kind that has options.
pub fn any_question() -> impl Strategy<Value = Question> {
    let shape = (2..=26_usize).prop_flat_map(|options| {
        let indexes = Just((0..options).collect::<Vec<_>>()).prop_shuffle();
        (indexes, 2..=options, prop::collection::vec(prop::bool::weighted(0.2), options))
    });
    (
        prop::sample::select(Vec::from_iter(QuestionKind::ALL.iter().copied().filter(|kind| !kind.is_typed()))),
        shape,
        prop::bool::weighted(0.9),
    )
        .prop_map(|(kind, (indexes, size, pins), shuffle)| {
            let mut question = Question { kind, shuffle, ..single(indexes.len()) };
            let key = &indexes[..if kind == QuestionKind::Single { 1 } else { size }];
            for (index, option) in question.options.iter_mut().enumerate() {
                option.pinned = pins[index];
                option.correct = matches!(kind, QuestionKind::Single | QuestionKind::Multiple) && key.contains(&index);
            }
            let ids = key.iter().map(|index| format!("o{index}"));
            match kind {
                QuestionKind::Ordering => question.order = ids.collect(),
                QuestionKind::Matching => {
                    question.prompts = ids.map(|option| Prompt { text: format!("For {option}"), option }).collect()
                }
                QuestionKind::Single | QuestionKind::Multiple | QuestionKind::Text | QuestionKind::Numeric => {}
            }
            question
        })
}
