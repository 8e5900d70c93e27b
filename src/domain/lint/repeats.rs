//! Finds near-duplicate questions and reused sentences. Each question is compared with a bounded number of others, so
//! the time is linear.

use std::collections::{BTreeMap, HashMap};

use super::{
    Rule,
    item::Item,
    warnings::Warnings,
    words::{Set, hash, is_among, sentences, words},
};

const DUPLICATE_SIMILARITY: f64 = 0.65;
/// Roughly the share of a stem's word pairs that survive when every third or fourth word is changed.
const SWAP_SIMILARITY: f64 = 0.3;
const KEY_SIMILARITY: f64 = 0.5;
/// MinHash with 16 bands of 3 rows finds 99% of the pairs that have a similarity of 0.65.
const BANDS: usize = 16;
const ROWS: usize = 3;
/// The number of earlier questions that a question is compared with, in each bucket and in its concept.
const BUCKET_WINDOW: usize = 4;
const CONCEPT_WINDOW: usize = 16;
const MIN_SENTENCE_WORDS: usize = 6;
/// This is one more than a concept's usual number of variations, because variations may share a scenario.
const MIN_SENTENCE_USES: usize = 4;

/// A question's stem and key. Distractors are left out, because new distractors do not make a new question.
struct Fingerprint {
    stem: Set,
    key: Set,
}

impl Fingerprint {
    fn of(item: &Item<'_>) -> Self {
        let prompts = item.question.prompts.iter().map(|prompt| Set::of_pairs(&prompt.text));
        let stem: Vec<_> = prompts.chain([Set::of_pairs(&item.stem.text)]).collect();
        let mut key: Set = item.keys().flat_map(|key| key.terms.iter()).collect();
        if key.len() == 0 {
            key = item.keys().map(|key| &key.text).chain(&item.question.accept).map(hash).collect();
        }
        Self { stem: stem.iter().flat_map(Set::iter).collect(), key }
    }

    fn is_similar(&self, other: &Self, similarity: f64) -> bool {
        self.key.similarity(&other.key) >= KEY_SIMILARITY && self.stem.similarity(&other.stem) >= similarity
    }

    /// Returns the MinHash buckets, at least one of which similar questions very likely share. The key is hashed too,
    /// to separate questions that have the same boilerplate stem.
    fn buckets(&self) -> Vec<u64> {
        let features: Vec<u64> = self.stem.iter().chain(self.key.iter()).collect();
        let least = |row: usize| {
            let multiplier = hash(row) | 1;
            features.iter().map(|feature| feature.wrapping_mul(multiplier)).min()
        };
        (0..BANDS).map(|band| hash(std::array::from_fn::<_, ROWS, _>(|row| least(band * ROWS + row)))).collect()
    }
}

pub fn check(items: &[Item<'_>], warnings: &mut Warnings) {
    questions(items, warnings);
    reused_sentences(items, warnings);
}

fn questions(items: &[Item<'_>], warnings: &mut Warnings) {
    let fingerprints: Vec<_> = items.iter().map(Fingerprint::of).collect();
    let mut buckets: HashMap<u64, Vec<usize>> = HashMap::new();
    for (at, (item, fingerprint)) in items.iter().zip(&fingerprints).enumerate() {
        let siblings =
            (0..at).rev().take(CONCEPT_WINDOW).take_while(|&other| std::ptr::eq(items[other].concept, item.concept));
        let mut candidates: Vec<_> = siblings.clone().collect();
        for bucket in fingerprint.buckets() {
            let earlier = buckets.entry(bucket).or_default();
            candidates.extend(earlier.iter().rev().take(BUCKET_WINDOW));
            earlier.push(at);
        }
        candidates.sort_unstable();
        candidates.dedup();
        let duplicate =
            candidates.into_iter().find(|&other| fingerprint.is_similar(&fingerprints[other], DUPLICATE_SIMILARITY));
        let (rule, other, relation) = match duplicate {
            Some(other) => (Rule::NearDuplicate, other, "has nearly the same stem and key as"),
            None => match siblings.clone().find(|&other| fingerprint.is_similar(&fingerprints[other], SWAP_SIMILARITY))
            {
                Some(other) => (Rule::NounSwap, other, "keeps the phrasing and the key of its variation"),
                None => continue,
            },
        };
        // Either question may waive the rule. `|` does not short-circuit, so both waivers are marked as used.
        if !(warnings.waives(item, rule) | warnings.waives(&items[other], rule)) {
            warnings.warn(item, rule, "stem", format!("the question {relation} {}", items[other].location()));
        }
    }
}

struct Use<'a> {
    item: &'a Item<'a>,
    field: &'a str,
    sentence: &'a str,
}

fn reused_sentences(items: &[Item<'_>], warnings: &mut Warnings) {
    let mut uses: BTreeMap<u64, Vec<Use<'_>>> = BTreeMap::new();
    for item in items {
        // Options repeat by nature: the same few services are the choices for many questions. So does a scenario.
        for (field, prose) in item.prose.iter().filter(|(field, _)| !field.ends_with(".text") && field != "scenario") {
            for sentence in sentences(prose).filter(|sentence| field != "stem" || !is_lead_in(sentence)) {
                let lower = sentence.to_lowercase();
                let words: Vec<_> = words(&lower).collect();
                if words.len() < MIN_SENTENCE_WORDS {
                    continue;
                }
                let earlier = uses.entry(hash(words)).or_default();
                if earlier.last().is_none_or(|last| last.item.index != item.index) {
                    earlier.push(Use { item, field, sentence });
                }
            }
        }
    }
    for mut uses in uses.into_values().filter(|uses| uses.len() >= MIN_SENTENCE_USES) {
        uses.retain(|one| !warnings.waives(one.item, Rule::ReusedSentence));
        if let [first, second, ..] = &uses[..]
            && uses.len() >= MIN_SENTENCE_USES
        {
            let count = uses.len();
            let next = second.item.location();
            let message = format!("\"{}\" is in {count} questions; the next is {next}", first.sentence);
            warnings.warn(first.item, Rule::ReusedSentence, first.field, message);
        }
    }
}

/// Returns whether a sentence is a stem's closing question or instruction, which real exams repeat too.
fn is_lead_in(sentence: &str) -> bool {
    let imperatives = ["choose", "select", "pick", "match", "put", "order", "arrange"];
    sentence.ends_with(['?', '？']) || words(sentence).next().is_some_and(|first| is_among(first, &imperatives))
}
