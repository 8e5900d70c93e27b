//! Tests what a search finds, and in what order.

use proptest::prelude::*;

use super::*;

const TEXTS: [&str; 12] = [
    "Set up a CI/CD pipeline",
    "Serve a large language model on GPUs",
    "Retrieval-Augmented Generation",
    "Turn on Auto Scaling for the model",
    "Store the artefact after quantisation",
    "¿Qué órgano bombea la sangre?",
    "Nad jaką rzeką leży Płock?",
    "植物进行光合作用需要哪种气体？",
    "مَا عَاصِمَةُ مِصْرَ؟ القاهرة",
    "Какая река самая длинная? Волга",
    "Pointers in C++",
    "A dataset for the CD player, in C",
];

fn index() -> Index<usize> {
    let document = |(target, text): (usize, &&str)| Document {
        target,
        title: String::new(),
        topic: String::new(),
        body: vec![(*text).into()],
    };
    let synonyms = [
        vec!["LLM".into(), "large language model".into()],
        vec!["RAG".into(), "retrieval augmented generation".into()],
    ];
    Index::new(TEXTS.iter().enumerate().map(document), &synonyms)
}

fn found(index: &Index<usize>, typed: &str) -> Vec<usize> {
    search(&[index], &Query::parse(typed)).hits.iter().map(|hit| *hit.target).collect()
}

#[test]
fn a_word_is_found_however_it_is_written() {
    let index = index();
    let searches = [
        ("CI/CD|ci cd|cicd|pipelines|what’s a pipeline's", 0),
        ("LLM|llms|gpu|“large language”|what is a large language model?", 1),
        ("retrieval augmented generation|RAG", 2),
        ("autoscaling|auto-scale|model -serve|model -\"language model\"", 3),
        ("artifact|quantization|quantize|quant", 4),
        ("organo|ÓRGANO|o\u{301}rgano", 5),
        ("Plock|rzeka", 6),
        ("光合作用|气体 植物", 7),
        ("عاصمة|قاهرة", 8),
        ("волга|РЕКА", 9),
        ("c++", 10),
        ("data set|c", 11),
    ];
    for (searches, document) in searches {
        for typed in searches.split('|') {
            assert_eq!(found(&index, typed), [document], "{typed}");
        }
    }
    assert_eq!(found(&index, "pipeline or pointers"), [0, 10]);
    for typed in ["", "?!", "\"model language\"", "作光", "pipeline pointers", "zebra"] {
        assert_eq!(found(&index, typed), [0; 0], "{typed}");
    }
}

#[test]
fn a_typo_is_corrected_only_when_nothing_was_found() {
    let index = index();
    let corrected = |typed| search(&[&index], &Query::parse(typed)).corrected;
    assert_eq!(corrected("retreival generation").as_deref(), Some("retrieval generation"));
    assert_eq!(corrected("retrieval"), None);
    assert_eq!(corrected("piepline sangre"), None);
}

#[test]
fn a_title_outranks_a_topic_and_a_topic_a_body() {
    let document = |target: usize| {
        let text = |part: usize| if part == target { "drift" } else { "other" }.to_owned();
        Document { target, title: text(2), topic: text(1), body: vec![text(0)] }
    };
    assert_eq!(found(&Index::new((0..3).map(document), &[]), "drift"), [2, 1, 0]);
}

proptest! {
    #[test]
    fn any_text_can_be_searched_for_and_finds_itself(text in "\\PC{0,30}") {
        let index = Index::new([Document { target: 0, title: text.clone(), topic: String::new(), body: Vec::new() }], &[]);
        found(&index, &text);
        for word in words::words(&text).iter().filter(|word| words::words(word) == [(*word).clone()]) {
            prop_assert_eq!(found(&index, word), [0]);
        }
    }
}
