//! Matches the questions in a file to those already imported from the same source: first by wording, then by id, then
//! by similarity.

mod near;
mod options;
#[cfg(test)]
mod tests;

use std::{
    borrow::Cow,
    collections::{HashMap, VecDeque},
};

pub use self::options::{align, changes_key, inherit_option_ids};
use super::question::Question;

pub struct Known {
    pub question: Question,
    pub in_source: bool,
}

/// How an incoming question matched. The number is an index into the known questions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Match {
    New,
    Same(usize),
    Near(usize),
}

/// Returns a match for each incoming question. No known question is matched twice. `is_generated` returns whether an id
/// was generated and not written by an author.
pub fn pair(incoming: &[&Question], known: &[Known], is_generated: impl Fn(&str) -> bool) -> Vec<Match> {
    let mut pairing = Pairing { matches: vec![Match::New; incoming.len()], taken: vec![false; known.len()] };
    let by_id: HashMap<&str, usize> = known.iter().enumerate().map(|(at, known)| (&*known.question.id, at)).collect();
    let with_same_id = |index: usize| by_id.get(&*incoming[index].id).copied();
    for (index, question) in incoming.iter().enumerate() {
        if let Some(at) = with_same_id(index).filter(|&at| wording(&known[at].question) == wording(question)) {
            pairing.join(index, at, Match::Same);
        }
    }
    let mut by_wording: HashMap<_, VecDeque<usize>> = HashMap::new();
    for at in pairing.free() {
        by_wording.entry(wording(&known[at].question)).or_default().push_back(at);
    }
    for index in pairing.unmatched() {
        if let Some(at) = by_wording.get_mut(&wording(incoming[index])).and_then(VecDeque::pop_front) {
            pairing.join(index, at, Match::Same);
        }
    }
    let renumbered = renumbered(&pairing.matches, |index, at| {
        !is_generated(&incoming[index].id)
            && !is_generated(&known[at].question.id)
            && incoming[index].id != known[at].question.id
    });
    // A question keeps its generated id when its text is fixed, so such an id says nothing.
    for index in
        pairing.unmatched().into_iter().filter(|&index| !renumbered[index] && !is_generated(&incoming[index].id))
    {
        if let Some(at) = with_same_id(index) {
            pairing.join(index, at, Match::Same);
        }
    }
    let old: Vec<_> =
        pairing.free().into_iter().filter(|&at| known[at].in_source).map(|at| (at, &known[at].question)).collect();
    let new: Vec<_> = pairing.unmatched().into_iter().map(|index| (index, incoming[index])).collect();
    for (index, at) in near::likely_pairs(&new, &old) {
        // If an author wrote both ids and has not renumbered, they meant two different questions.
        if with_same_id(index) == Some(at) && !is_generated(&incoming[index].id) {
            pairing.join(index, at, Match::Same);
        } else if renumbered[index] || is_generated(&incoming[index].id) || is_generated(&known[at].question.id) {
            pairing.join(index, at, Match::Near);
        }
    }
    pairing.matches
}

/// Returns, for each incoming question, whether the nearest matched one before or after it has a new id. If so, its own
/// id may well have been another question's.
fn renumbered(matches: &[Match], has_new_id: impl Fn(usize, usize) -> bool) -> Vec<bool> {
    let mut renumbered = vec![false; matches.len()];
    for indexes in [Vec::from_iter(0..matches.len()), Vec::from_iter((0..matches.len()).rev())] {
        let mut nearest = false;
        for index in indexes {
            if let Match::Same(at) = matches[index] {
                nearest = has_new_id(index, at);
            }
            renumbered[index] |= nearest;
        }
    }
    renumbered
}

struct Pairing {
    matches: Vec<Match>,
    taken: Vec<bool>,
}

impl Pairing {
    fn join(&mut self, index: usize, at: usize, how: fn(usize) -> Match) {
        if self.matches[index] == Match::New && !self.taken[at] {
            (self.matches[index], self.taken[at]) = (how(at), true);
        }
    }

    fn free(&self) -> Vec<usize> {
        (0..self.taken.len()).filter(|&at| !self.taken[at]).collect()
    }

    fn unmatched(&self) -> Vec<usize> {
        (0..self.matches.len()).filter(|&index| self.matches[index] == Match::New).collect()
    }
}

/// Returns the stem, and the texts of the options and prompts, sorted so that authored order does not matter. The key
/// is not included.
fn wording(question: &Question) -> (Cow<'_, str>, Vec<&str>) {
    let options = question.options.iter().map(|option| &*option.text);
    let mut parts: Vec<&str> = options.chain(question.prompts.iter().map(|prompt| &*prompt.text)).collect();
    parts.sort_unstable();
    (question.full_stem(), parts)
}
