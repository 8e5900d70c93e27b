//! Warns about reasons, traps, clues, sources, lessons and alt text that are missing or inadequate.

use super::{Rule, item::Item, warnings::Warnings, words::words};
use crate::domain::{
    bank::{Bank, Placed},
    markdown::{excerpt, images, media_name, occurs_in},
    validate::markdown_fields,
};

const MIN_REASON_WORDS: usize = 5;
const MIN_TRAP_WORDS: usize = 5;
const MIN_ALT_WORDS: usize = 4;

pub fn check(item: &Item<'_>, warnings: &mut Warnings) {
    reasons(item, warnings);
    trap(item, warnings);
    clues(item, warnings);
    sources(item, warnings);
    if let Some(visual) = &item.question.visual {
        alt(item, "visual.alt", &visual.file, &visual.alt, warnings);
    }
    for (path, text) in markdown_fields(item.question) {
        for image in images(text) {
            alt(item, &path, media_name(&image.target).unwrap_or(&image.target), &image.alt, warnings);
        }
    }
}

fn reasons(item: &Item<'_>, warnings: &mut Warnings) {
    let options = &item.question.options;
    if item.question.kind.is_typed() {
        if item.question.explanation.is_empty() && item.question.quick_answer.is_empty() {
            warnings.warn(item, Rule::MissingExplanation, "explanation", "nothing explains the answer");
        }
        return;
    }
    if options.iter().all(|option| option.why.is_empty()) {
        return warnings.warn(item, Rule::MissingReason, "options", "no option has a reason");
    }
    for (at, option) in options.iter().enumerate() {
        let path = format!("options.{at}.why");
        let id = &option.id;
        if option.why.is_empty() {
            warnings.warn(item, Rule::MissingReason, &path, format!("option `{id}` has no reason"));
        } else if words(&option.why).count() < MIN_REASON_WORDS {
            warnings.warn(
                item,
                Rule::ThinReason,
                &path,
                format!("the reason for `{id}` has under {MIN_REASON_WORDS} words"),
            );
        }
    }
}

fn trap(item: &Item<'_>, warnings: &mut Warnings) {
    if item.question.trap.is_empty() {
        warnings.warn(item, Rule::MissingTrap, "trap", "the question has no trap");
    } else if words(&item.question.trap).count() < MIN_TRAP_WORDS {
        warnings.warn(item, Rule::ThinTrap, "trap", format!("the trap has under {MIN_TRAP_WORDS} words"));
    }
}

fn clues(item: &Item<'_>, warnings: &mut Warnings) {
    for (at, clue) in item.question.clues.iter().enumerate() {
        if !occurs_in(&item.stem.text, clue) {
            let message = format!("the clue \"{}\" is not in the stem", excerpt(clue, 80));
            warnings.warn(item, Rule::ClueNotInStem, &format!("clues.{at}"), message);
        }
    }
}

/// A bank with no lessons at all has chosen to do without them, so it gets no warning.
pub fn check_lessons(bank: &Bank, warnings: &mut Warnings) {
    if bank.concepts.iter().all(|concept| concept.value.lesson.is_empty()) {
        return;
    }
    for Placed { value: concept, place } in &bank.concepts {
        if concept.lesson.is_empty() && !bank.is_only_for_retired_exams(concept) {
            let message = format!("concept `{}` has no lesson, although others in the bank do", concept.id);
            warnings.add(Rule::MissingLesson, place.finding("id", message));
        }
    }
}

fn sources(item: &Item<'_>, warnings: &mut Warnings) {
    if item.question.sources.is_empty() {
        warnings.warn(item, Rule::MissingSource, "sources", "the question has no source");
    }
    for (at, source) in item.question.sources.iter().enumerate() {
        let message = match source.url.split_once("://") {
            None => "the source has no address",
            Some((_, rest)) if !rest.trim_end_matches('/').contains(['/', '?', '#']) => {
                "the source is a site's front page"
            }
            Some(_) => continue,
        };
        warnings.warn(item, Rule::ThinSource, &format!("sources.{at}.url"), message);
    }
}

fn alt(item: &Item<'_>, path: &str, file: &str, alt: &str, warnings: &mut Warnings) {
    // A `data:` URL contains the whole image, so it is too long to quote.
    let name = if file.starts_with("data:") { "an image".into() } else { format!("`{file}`") };
    if alt.trim().is_empty() {
        warnings.warn(item, Rule::MissingAlt, path, format!("{name} has no alt text"));
    } else if alt == file || words(alt).count() < MIN_ALT_WORDS {
        warnings.warn(item, Rule::ThinAlt, path, format!("the alt text of {name} names it and does not describe it"));
    }
}
