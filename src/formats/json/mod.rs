//! Reads JSON and JSON Lines: finds the questions, however they are wrapped.

mod shape;

use std::{borrow::Cow, collections::BTreeMap};

use serde_json::{Deserializer, value::RawValue};

use super::{
    MAX_NESTING, MAX_QUESTIONS, ReadOptions,
    decode::Lines,
    draft::{Collector, Images, LineError, MAX_SOURCE_BYTES},
    pattern::pattern,
    record::{Field, KeyRules, Records, assign},
};

type Members<'a> = BTreeMap<String, &'a RawValue>;

pub fn read(text: &str, options: &ReadOptions, images: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
    let text = &*keep_tex_commands(text);
    let text = sanitize(&strip_fence(text))?;
    let mut finder = Finder { text: &text, lines: Lines::new(&text), records: Records::default(), out };
    if is_lines(&text) {
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            match serde_json::from_str(line.trim_end().trim_end_matches(',')) {
                Ok(value) => finder.search(value, "", true)?,
                Err(error) => finder.out.error(LineError::new(number, malformed(&error))),
            }
            finder.out.check_question_limit(0, number)?;
        }
    } else {
        for value in Deserializer::from_str(&text).into_iter() {
            finder.search(value.map_err(|error| LineError::new(error.line().max(1), malformed(&error)))?, "", false)?;
        }
    }
    let Finder { records, out, .. } = finder;
    records.finish(KeyRules { base: options.key_base, ..KeyRules::default() }, images, out);
    Ok(())
}

/// Removes the code fence around JSON that was copied from a chat or a web page.
fn strip_fence(text: &str) -> Cow<'_, str> {
    if !text.trim_start().starts_with("```") {
        return text.into();
    }
    pattern!(r"\A(\s*)```[A-Za-z]*|(\n)```\s*\z").replace_all(text, "$1$2")
}

/// Whether the first line is a whole object, and more lines follow.
pub fn is_lines(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_object =
        |line: &str| line.starts_with('{') && serde_json::from_str::<&RawValue>(line.trim_end_matches(',')).is_ok();
    matches!((lines.next(), lines.next()), (Some(first), Some(_)) if is_object(first))
}

fn malformed(error: &serde_json::Error) -> String {
    let cause = error.to_string();
    format!(
        "the JSON is not well formed at column {}: {}",
        error.column(),
        cause.split(" at line ").next().unwrap_or(&cause)
    )
}

/// Checks the limits, and blanks out the invalid JSON that people and Python write: comments, trailing commas and
/// `NaN`.
fn sanitize(text: &str) -> Result<String, LineError> {
    let mut bytes = text.as_bytes().to_vec();
    let mut counts = Vec::<usize>::new();
    let mut last_comma = None;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let mut length = 1;
        let rest = &bytes[at..];
        match byte {
            b'"' => length = string_length(rest),
            b'/' if rest.starts_with(b"//") || rest.starts_with(b"/*") => {
                let end =
                    if rest[1] == b'/' { text[at..].find('\n') } else { text[at..].find("*/").map(|end| end + 2) };
                let end = at + end.unwrap_or(rest.len());
                bytes[at..end].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
                continue;
            }
            b'N' if rest.starts_with(b"NaN") => bytes[at..at + 3].copy_from_slice(b"\"\" "),
            b'[' | b'{' => counts.push(0),
            b']' | b'}' => {
                counts.pop();
                last_comma.into_iter().for_each(|comma: usize| bytes[comma] = b' ');
            }
            b',' => counts.last_mut().into_iter().for_each(|count| *count += 1),
            _ => {}
        }
        let passed = match counts.last() {
            _ if counts.len() > MAX_NESTING => Some(format!("the JSON nests more than {MAX_NESTING} deep")),
            Some(&count) if count > MAX_QUESTIONS => {
                Some(format!("a list has more than {MAX_QUESTIONS} questions or items"))
            }
            _ => None,
        };
        if let Some(passed) = passed {
            return Err(LineError::new(Lines::new(text).at(at), format!("{passed}, which is the limit")));
        }
        if !byte.is_ascii_whitespace() {
            last_comma = (byte == b',').then_some(at);
        }
        at += if byte == b'N' && bytes[at] == b'"' { 2 } else { length };
    }
    String::from_utf8(bytes).map_err(|_| LineError::new(1, "the JSON is not well formed"))
}

/// Returns the length of the string literal at the start of `bytes`. It stops at a line end, so that an unclosed string
/// does not affect the lines below.
fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at).filter(|byte| !matches!(byte, b'"' | b'\n')) {
        at += if byte == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// Searches the JSON for questions. Only questions are parsed into trees; their containers stay slices of the text.
struct Finder<'a> {
    text: &'a str,
    lines: Lines<'a>,
    records: Records,
    out: &'a mut Collector,
}

impl Finder<'_> {
    fn line_of(&mut self, value: &RawValue) -> usize {
        self.lines.at(value.get().as_ptr().addr() - self.text.as_ptr().addr())
    }

    /// If `expected` is true, the value should be a question, and it is an error to find none in it.
    fn search(&mut self, value: &RawValue, category: &str, expected: bool) -> Result<(), LineError> {
        let line = self.line_of(value);
        let found_before = self.found();
        let members = members(value);
        if members.as_ref().is_some_and(is_question) {
            return self.question(value, line, category);
        } else if let Some(members) = members {
            self.search_object(&members, category)?;
        } else if value.get().starts_with('[') {
            let items: Vec<&RawValue> = serde_json::from_str(value.get()).unwrap_or_default();
            let holds_questions =
                items.iter().take(20).filter_map(|item| self::members(item)).any(|item| is_question(&item));
            for item in items {
                self.search(item, category, holds_questions)?;
            }
        }
        if expected && self.found() == found_before {
            self.out.error(LineError::new(line, "this entry has no `question`"));
        }
        self.out.check_question_limit(0, line)
    }

    fn found(&self) -> usize {
        self.out.count() + self.records.count()
    }

    fn search_object(&mut self, members: &Members<'_>, category: &str) -> Result<(), LineError> {
        let text_of = |name: &str| serde_json::from_str::<String>(members.get(name)?.get()).ok();
        let stated_category = ["category", "domain", "topic", "section", "title", "name"].into_iter().find_map(text_of);
        let mut inner: Vec<(&String, &&RawValue)> = members.iter().collect();
        inner.sort_by_key(|(_, value)| value.get().as_ptr());
        let lists = inner.iter().filter(|(_, value)| value.get().starts_with('[')).count();
        for (name, value) in inner {
            // In `{"Storage": [...], "Network": [...]}` the names are the categories.
            let is_category =
                lists > 1 && lists == members.len() && !pattern!("(?i)question|item|data|result|quiz").is_match(name);
            self.search(value, stated_category.as_deref().unwrap_or(if is_category { name } else { category }), false)?;
        }
        Ok(())
    }

    fn question(&mut self, value: &RawValue, line: usize, category: &str) -> Result<(), LineError> {
        if value.get().len() > MAX_SOURCE_BYTES {
            return Err(LineError::too_large(line));
        }
        let object = serde_json::from_str(value.get()).map_err(|error| malformed(&error));
        match object.and_then(|object| shape::record(object, line, category)) {
            Ok(record) => return self.records.push(record, self.out),
            Err(message) => self.out.error(LineError::new(line, message)),
        }
        Ok(())
    }
}

fn members(value: &RawValue) -> Option<Members<'_>> {
    value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok()).flatten()
}

fn is_question(members: &Members<'_>) -> bool {
    let (names, values): (Vec<&String>, Vec<&&RawValue>) = members.iter().take(500).unzip();
    let fields = assign(&names);
    let of = |field: Field| fields.get(&field).into_iter().flatten().map(|&place| (names[place], values[place].get()));
    let has_answers = [Field::Options, Field::Key, Field::Wrong]
        .into_iter()
        .any(|field| of(field).any(|(name, value)| name != "items" || !value.contains("\"question\"")));
    let wraps = of(Field::Stem).any(|(_, value)| value.starts_with('[') && value[1..].trim_start().starts_with('{'));
    let is_named =
        of(Field::Stem).any(|(name, value)| name.to_lowercase().starts_with("question") && value.starts_with('"'));
    !wraps && (is_named || has_answers && of(Field::Stem).chain(of(Field::Title)).next().is_some())
}

/// TeX is often pasted into JSON without doubling its backslashes, which makes `\frac` a form feed and "rac".
fn keep_tex_commands(json: &str) -> std::borrow::Cow<'_, str> {
    let command = pattern!(
        r"\\\\|\\(frac|forall|beta|binom|bar|begin|times|text|theta|tan|tau|right|rightarrow|rho|neq|nabla)(?-u:\b)"
    );
    command.replace_all(json, |found: &regex::Captures<'_>| {
        format!(r"\\{}", found.get(1).map_or("", |name| name.as_str()))
    })
}
