//! The documents of one exam, each as a list of numbered stems. An exam is small enough that a search reads them all.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{
    query::{Clause, Query},
    words::{stem, words},
};

/// The most words of a search that one synonym can stand for.
const MAX_SYNONYM_WORDS: usize = 6;
/// A shorter word is too close to too many others for a typo to be guessed.
const MIN_CORRECTED_LETTERS: usize = 4;
/// A word of this length may have two typos.
const LONG_WORD_LETTERS: usize = 9;
const TITLE_SCORE: f32 = 4.0;
const TOPIC_SCORE: f32 = 2.0;

type StemId = u32;
/// Separates a document's parts, so that no phrase spans two.
const GAP: StemId = StemId::MAX;
type Phrase = Vec<StemId>;

/// Every text is plain.
pub struct Document<T> {
    pub target: T,
    pub title: String,
    /// What the document is filed under. A match here ranks between one in the title and one in the body.
    pub topic: String,
    pub body: Vec<String>,
}

struct Indexed<T> {
    target: T,
    stems: Box<[StemId]>,
    title_end: usize,
    topic_end: usize,
}

struct Word {
    stem: StemId,
    uses: u32,
}

pub struct Index<T> {
    documents: Vec<Indexed<T>>,
    words: FxHashMap<Box<str>, Word>,
    stems: FxHashMap<Box<str>, StemId>,
    /// The phrases in each group mean the same.
    synonyms: Vec<Vec<Phrase>>,
}

/// A word that may have been meant. The likeliest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spelling<'a> {
    edits: usize,
    uses: Reverse<u32>,
    pub word: &'a str,
}

/// One part of a query, in this index's stems. It is met by any list whose phrases all occur.
struct Requirement {
    any_of: Vec<Vec<Phrase>>,
    is_excluded: bool,
}

impl<T> Index<T> {
    pub fn new(documents: impl IntoIterator<Item = Document<T>>, synonyms: &[Vec<String>]) -> Self {
        let mut index = Self {
            documents: Vec::new(),
            words: FxHashMap::default(),
            stems: FxHashMap::default(),
            synonyms: Vec::new(),
        };
        for Document { target, title, topic, body } in documents {
            let mut stems = Vec::new();
            let mut ends = Vec::new();
            for part in [title, topic].into_iter().chain(body) {
                stems.extend(index.add_words(&part));
                stems.push(GAP);
                ends.push(stems.len());
            }
            index.documents.push(Indexed { target, stems: stems.into(), title_end: ends[0], topic_end: ends[1] });
        }
        for group in synonyms {
            let phrases = group.iter().map(|text| index.add_words(text)).filter(|phrase| !phrase.is_empty()).collect();
            index.synonyms.push(phrases);
        }
        index
    }

    fn add_words(&mut self, text: &str) -> Phrase {
        let add = |word: String| {
            let known = self.words.entry(word.into()).or_insert_with_key(|word| {
                let next = self.stems.len() as StemId;
                Word { stem: *self.stems.entry(stem(word).into()).or_insert(next), uses: 0 }
            });
            known.uses += 1;
            known.stem
        };
        words(text).into_iter().map(add).collect()
    }

    /// Returns each matching document's target and score, in the order in which they were added.
    pub(super) fn matches(&self, query: &Query) -> Vec<(&T, f32)> {
        let requirements = self.requirements(query);
        if requirements.is_empty() {
            return Vec::new();
        }
        let typed: Vec<String> = query.clauses.iter().filter_map(Clause::plain_words).flatten().cloned().collect();
        let as_typed = self.phrase(&typed).filter(|phrase| phrase.len() > 1);
        let scored = self.documents.iter().filter_map(|document| {
            let score: Option<f32> = requirements.iter().map(|requirement| document.meets(requirement)).sum();
            Some((
                &document.target,
                score? + as_typed.as_ref().and_then(|phrase| document.score(phrase)).unwrap_or(0.0),
            ))
        });
        scored.collect()
    }

    fn requirements(&self, query: &Query) -> Vec<Requirement> {
        let has_other_words = !query.clauses.iter().all(Clause::is_stop_word);
        let mut requirements = Vec::new();
        let mut clauses = query.clauses.as_slice();
        while let [clause, rest @ ..] = clauses {
            if let Some((length, requirement)) = self.leading_phrase(clauses) {
                requirements.push(requirement);
                clauses = &clauses[length..];
                continue;
            }
            if !(has_other_words && clause.is_stop_word()) {
                let phrases = clause
                    .terms
                    .iter()
                    .flat_map(|term| self.phrase(&term.words).into_iter().chain(self.equivalents(&term.words)));
                requirements.push(Requirement {
                    any_of: phrases.map(|phrase| vec![phrase]).collect(),
                    is_excluded: clause.is_excluded,
                });
            }
            clauses = rest;
        }
        requirements
    }

    /// Finds the longest run of clauses at the start that can be written another way, as "large language model" can.
    /// Returns its length, and the requirement that stands for it.
    fn leading_phrase(&self, clauses: &[Clause]) -> Option<(usize, Requirement)> {
        let plain: Vec<&[String]> = clauses.iter().map_while(Clause::plain_words).take(MAX_SYNONYM_WORDS).collect();
        (2..=plain.len()).rev().find_map(|length| {
            let mut any_of: Vec<_> =
                self.equivalents(&plain[..length].concat()).into_iter().map(|phrase| vec![phrase]).collect();
            if any_of.is_empty() {
                return None;
            }
            any_of.extend(plain[..length].iter().map(|words| self.phrase(words)).collect::<Option<Vec<_>>>());
            Some((length, Requirement { any_of, is_excluded: false }))
        })
    }

    /// Returns `None` if no document has one of the words.
    fn phrase(&self, words: &[impl AsRef<str>]) -> Option<Phrase> {
        words.iter().map(|word| self.stems.get(&*stem(word.as_ref())).copied()).collect()
    }

    /// Returns other ways to write some words: their synonyms, two words as one ("autoscaling"), and one word as two.
    fn equivalents(&self, words: &[String]) -> Vec<Phrase> {
        let mut equivalents: Vec<Phrase> = match words {
            [word] => {
                let halves = word.char_indices().skip(2).map(|(at, _)| word.split_at(at));
                halves
                    .filter(|(_, second)| second.len() > 1)
                    .filter_map(|(first, second)| self.phrase(&[first, second]))
                    .collect()
            }
            // A stemmer would take a short second word for an ending of the first.
            [first, second] if second.len() > 3 || self.words.contains_key(&*words.concat()) => {
                Vec::from_iter(self.phrase(&[format!("{first}{second}")]))
            }
            _ => Vec::new(),
        };
        if let Some(typed) = self.phrase(words) {
            let groups = self.synonyms.iter().filter(|group| group.contains(&typed));
            equivalents.extend(groups.flatten().filter(|phrase| **phrase != typed).cloned());
        }
        equivalents
    }

    /// Returns the indexed word that is most like one that found nothing: it with a typo fixed, or it completed.
    pub(super) fn closest(&self, typed: &str) -> Option<Spelling<'_>> {
        let letters = typed.chars().count();
        if letters < MIN_CORRECTED_LETTERS || typed.contains(char::is_numeric) {
            return None;
        }
        let max_edits = if letters < LONG_WORD_LETTERS { 1 } else { 2 };
        let spellings = self.words.iter().filter_map(|(word, known)| {
            let is_near = word.chars().next() == typed.chars().next() || letters >= LONG_WORD_LETTERS;
            let is_near = is_near && word.chars().count().abs_diff(letters) <= max_edits;
            let edits = is_near.then(|| strsim::osa_distance(typed, word)).filter(|&edits| edits <= max_edits);
            let edits = edits.or(word.starts_with(typed).then_some(max_edits + 1))?;
            Some(Spelling { edits, uses: Reverse(known.uses), word })
        });
        spellings.min()
    }
}

impl<T> Indexed<T> {
    /// Returns what meeting a requirement adds to the score, or `None` if the document does not meet it.
    fn meets(&self, requirement: &Requirement) -> Option<f32> {
        let weakest = |phrases: &Vec<Phrase>| {
            phrases.iter().try_fold(f32::MAX, |least, phrase| Some(least.min(self.score(phrase)?)))
        };
        let best = requirement.any_of.iter().filter_map(weakest).reduce(f32::max);
        if requirement.is_excluded { best.is_none().then_some(0.0) } else { best }
    }

    fn score(&self, phrase: &Phrase) -> Option<f32> {
        let windows = self.stems.windows(phrase.len()).enumerate();
        let mut places = windows.filter(|(_, window)| window[0] == phrase[0] && window == phrase).map(|(at, _)| at);
        let field = match places.next()? {
            at if at < self.title_end => TITLE_SCORE,
            at if at < self.topic_end => TOPIC_SCORE,
            _ => 1.0,
        };
        Some(field + (places.count() as f32).ln_1p())
    }
}
