//! Notices a text that holds another question, or a scenario for later ones. That means that a reader misjudged where
//! a question ends.

use crate::{
    domain::question::Question,
    formats::{
        freeform::is_scenario_heading,
        pattern::pattern,
        record::answer_line,
        text::{excerpt, fold},
    },
};

/// The most lines from one option to the next, or to the answer.
const NEAR_LINES: usize = 6;

/// Returns a message that names the text and quotes the other question's start.
pub fn other_question(question: &Question) -> Option<String> {
    let options = question.options.iter().map(|option| ("an option", &option.text));
    let mut texts = [("the question's text", &question.stem), ("the explanation", &question.explanation)]
        .into_iter()
        .chain(options);
    texts.find_map(|(name, text)| {
        let start = find_question(text, question)?;
        Some(format!("{name} seems to hold another question, at “{}”; separate the two", excerpt(start)))
    })
}

fn find_question<'a>(text: &'a str, question: &Question) -> Option<&'a str> {
    if !text.contains(['\n', '{']) {
        return None;
    }
    // An explanation often goes through the question's own options again.
    let is_own = |words: &str| {
        let words = fold(&words.replace(['*', '\\'], ""));
        pattern!("correct|wrong|right").is_match(&words)
            || question.options.iter().any(|option| words.contains(&fold(&option.text.replace(['*', '\\'], ""))))
    };
    let lines: Vec<&str> =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("```")).collect();
    let option = pattern!(r"^(?:[-*\\ ]*\(?[A-Za-z]\\?[.):、．]\**\s*|[-*\\ ]+\[[ xX]\\?\] )(.+)");
    let is_key = |line: &&str| {
        answer_line(line.replace('*', "").trim_start_matches(['>', '#', ' '])).is_some_and(|key| key.len() < 12)
            || pattern!(r"^(?:[-*\\ ]+\[[xX]\\?\] |\\\*[A-Za-z][.)] )").is_match(line)
    };
    (0..lines.len()).find_map(|at| {
        if pattern!(r"\{\s*(?:=[^{}\n]+\\?~|\\?~[^{}\n]+=)[^{}\n]+\}\s*$").is_match(lines[at]) {
            return Some(lines[at]);
        }
        let texts: Vec<&str> = lines
            .get(at..at + 2)?
            .iter()
            .map(|line| Some(option.captures(line)?.get(1)?.as_str()))
            .collect::<Option<_>>()?;
        let has_key = lines[at..].iter().take(2 + NEAR_LINES).any(is_key);
        (has_key && !texts.iter().all(|words| is_own(words))).then(|| lines[at.saturating_sub(1)])
    })
}

pub fn scenario(question: &Question) -> Option<String> {
    let line = question.explanation.lines().find(|line| is_scenario_heading(line))?;
    Some(format!(
        "the explanation has “{}”, which may be meant for later questions; if so, number them and put a line such as \
         “Questions 3-4” above it",
        excerpt(line)
    ))
}
