//! The details of each mistake, as Markdown: the stem, the options chosen, the key and the trap.

use std::collections::HashMap;

use sqlx::PgPool;

use crate::{
    bank::{BankCache, catalog::Listing, revision::Revision},
    domain::{
        ids::{LearnerId, QuestionId, RevisionNumber},
        image::Media,
        markdown::{escape, excerpt, plain},
        order::{OptionIndex, indexed},
        question::Question,
        response::Response,
    },
};

/// A mention of an option is replaced by this much of its text, because its letter means nothing on another page.
const MENTION_CHARACTERS: usize = 40;

#[derive(Default)]
pub struct MistakeDetail {
    pub stem: String,
    /// The distractors that the learner last chose, or what they typed. Empty for a lucky guess, and for ordering and
    /// matching questions.
    pub chose: Vec<String>,
    /// One entry for each option of the key. An ordering question has them in order.
    pub key: Vec<String>,
    pub media: Media,
    /// The question's trap or, if it has none, the reason why a chosen distractor is wrong.
    pub trap: String,
}

/// The key and the trap come from the current revision, in case the one that was answered has been corrected.
pub async fn details(
    pool: &PgPool,
    bank_cache: &BankCache,
    learner: LearnerId,
    listings: &[&Listing],
) -> sqlx::Result<HashMap<QuestionId, MistakeDetail>> {
    let questions: Vec<QuestionId> = listings.iter().map(|listing| listing.question.id).collect();
    let misses = sqlx::query!(
        "select distinct on (question_id) question_id, revision, choice, response from answers
         where learner_id = $1 and question_id = any($2) and not correct order by question_id, try_number desc",
        learner.0,
        &questions as _,
    );
    let misses = misses.fetch_all(pool).await?;
    let served = listings.iter().map(|listing| (listing.question.id, listing.question.revision));
    let misses = listings.iter().filter_map(|listing| {
        let question = &listing.question;
        let miss = misses.iter().find(|miss| miss.question_id == listing.question.id)?;
        let choice = Response::from_stored(&miss.choice, miss.response.as_deref());
        // If the revision was corrected, the correction decides which of the chosen options were distractors.
        let judged = match question.errata.successors.get(&miss.revision) {
            Some(next) => (next.revision, next.bridge.as_ref()?.carry_response(&choice, question.kind)),
            None => (miss.revision, choice),
        };
        Some((question.id, judged))
    });
    let mut misses: HashMap<QuestionId, (RevisionNumber, Response)> = misses.collect();
    let wanted: Vec<_> = served.clone().chain(misses.iter().map(|(&question, miss)| (question, miss.0))).collect();
    let revisions = bank_cache.revisions(&wanted).await?;
    let contents: HashMap<_, _> = wanted.into_iter().zip(revisions).collect();
    let details = served.map(|(question, revision)| {
        let miss =
            misses.remove(&question).map(|(judged_by, choice)| (&contents[&(question, judged_by)].content, choice));
        (question, detail(&contents[&(question, revision)], miss))
    });
    Ok(details.collect())
}

fn detail(revision: &Revision, miss: Option<(&Question, Response)>) -> MistakeDetail {
    let current = &revision.content;
    let mut detail = MistakeDetail {
        stem: expand_mentions(current, &current.full_stem()),
        chose: Vec::new(),
        key: key(current),
        media: revision.media.clone(),
        trap: expand_mentions(current, &current.trap),
    };
    if let Some((answered, Response::Typed(text))) = &miss {
        detail.chose = vec![escape(text.trim())];
        if let Some(wrong) = answered.known_wrong(text)
            && detail.trap.is_empty()
        {
            detail.trap.clone_from(&answered.wrong[wrong].why);
        }
    } else if let Some((answered, choice)) = miss.filter(|(answered, _)| !answered.kind.has_slots()) {
        let options = indexed(&answered.options);
        let chosen: Vec<_> = options.filter(|(index, option)| choice.contains(*index) && !option.correct).collect();
        detail.chose = chosen.iter().map(|(_, option)| expand_mentions(answered, &option.text)).collect();
        if let Some((_, option)) = chosen.first()
            && detail.trap.is_empty()
        {
            detail.trap = expand_mentions(answered, &option.why);
        }
    }
    detail
}

fn key(question: &Question) -> Vec<String> {
    let describe = |(slot, index): (usize, OptionIndex)| {
        let option = expand_mentions(question, &question.options[index].text);
        match question.prompts.get(slot) {
            Some(prompt) => format!("{} → {option}", prompt.text),
            None if question.order.is_empty() => option,
            None => format!("({}) {option}", slot + 1),
        }
    };
    question
        .key()
        .into_iter()
        .enumerate()
        .map(describe)
        .chain(question.accepted().iter().map(|answer| escape(answer)))
        .collect()
}

fn expand_mentions(question: &Question, text: &str) -> String {
    question.options.iter().fold(text.to_owned(), |text, option| {
        let words = excerpt(&plain(&option.text), MENTION_CHARACTERS);
        text.replace(&format!("[[{}]]", option.id), &format!("“{}”", words.trim_end_matches('.')))
    })
}
