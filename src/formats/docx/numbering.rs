//! Works out the numbers and letters that Word puts before the paragraphs of a list.

use std::collections::HashMap;

use super::styles::ListPlace;
use crate::formats::{
    Files,
    draft::LineError,
    office::{each, value},
    pattern::pattern,
    text::list_number,
    xml::Element,
};

const LEVELS: usize = 9;
const MAX_LABEL_BYTES: usize = 100;

#[derive(Clone, Default)]
struct Level {
    start: usize,
    /// As HTML's `type` attribute names it, or empty for a bullet.
    style: &'static str,
    /// Such as `%1.`, where `%1` stands for the first level's number.
    label: String,
}

#[derive(Default)]
struct List {
    definition: String,
    levels: HashMap<usize, Level>,
    /// The levels that start again at this list's first use of them, with their first numbers.
    restarts: HashMap<usize, usize>,
}

#[derive(Default)]
pub struct Numbering {
    definitions: HashMap<String, HashMap<usize, Level>>,
    lists: HashMap<String, List>,
    /// The last number at each level. Lists that share a definition share these.
    counters: HashMap<String, [Option<usize>; LEVELS]>,
}

fn number(text: &str) -> usize {
    text.parse::<u16>().map_or(0, usize::from)
}

fn level(element: &Element) -> (usize, Level) {
    let style = match value(element, "numfmt") {
        "bullet" => "",
        "lowerLetter" => "a",
        "upperLetter" => "A",
        "lowerRoman" => "i",
        "upperRoman" => "I",
        _ => "1",
    };
    let label = value(element, "lvltext");
    let label = label[..label.floor_char_boundary(MAX_LABEL_BYTES)].into();
    (number(element.attribute("ilvl")), Level { start: number(value(element, "start")), style, label })
}

impl Numbering {
    pub fn read(parts: &Files, path: &str) -> Result<Self, LineError> {
        let mut numbering = Self::default();
        each(parts, path, &["abstractnum", "num"], |_, element| {
            let levels = element.find(&["lvl"]).into_iter().map(level).collect();
            if element.name == "abstractnum" {
                numbering.definitions.insert(element.attribute("abstractnumid").into(), levels);
                return Ok(());
            }
            let restarts = element.children("lvloverride").filter(|change| change.child("startoverride").is_some());
            let restarts =
                restarts.map(|change| (number(change.attribute("ilvl")), number(value(change, "startoverride"))));
            let list =
                List { definition: value(element, "abstractnumid").into(), levels, restarts: restarts.collect() };
            numbering.lists.insert(element.attribute("numid").into(), list);
            Ok(())
        })?;
        Ok(numbering)
    }

    /// Counts a paragraph, and returns its label.
    pub fn next_label(&mut self, place: &ListPlace) -> Option<String> {
        let list = self.lists.get_mut(&place.id).filter(|_| place.level < LEVELS)?;
        let restart = list.restarts.remove(&place.level);
        let defined = self.definitions.get(&list.definition)?;
        let level_at = |depth: usize| list.levels.get(&depth).or(defined.get(&depth));
        let level = level_at(place.level)?;
        let counters = self.counters.entry(list.definition.clone()).or_default();
        counters[place.level] = restart.or(counters[place.level].map(|last| last + 1)).or(Some(level.start));
        counters[place.level + 1..].fill(None);
        if level.style.is_empty() {
            return Some("•".into());
        }
        let label = pattern!("%([1-9])").replace_all(&level.label, |found: &regex::Captures<'_>| {
            let depth = number(&found[1]) - 1;
            level_at(depth)
                .map(|level| list_number(counters[depth].unwrap_or(level.start), level.style))
                .unwrap_or_default()
        });
        // The readers know a label by its punctuation.
        let is_bare = label.ends_with(char::is_alphanumeric);
        (!label.is_empty()).then(|| format!("{label}{}", if is_bare { "." } else { "" }))
    }
}
