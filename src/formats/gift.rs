//! Reads GIFT, Moodle's text format.

use super::{
    draft::{Collector, Draft, Images, LineError, MAX_SOURCE_BYTES, TypedAnswer, around, between},
    moodle::category_of,
    pattern::pattern,
    text::Markup,
};
use crate::domain::question::{MAX_OPTIONS, MAX_TYPED_ANSWERS, QuestionKind};

/// Matches the brace that opens a question's answers, and the start of the first answer.
pub const ANSWERS_START: &str = r"\{\s*([=~#]|(?i-u:T|F|TRUE|FALSE)\s*[}#])";

/// The lines of one question.
#[derive(Default)]
struct Block {
    line: usize,
    text: String,
    id: String,
    braces: Braces,
}

#[derive(Default, PartialEq)]
enum Braces {
    #[default]
    Ahead,
    Open,
    Closed,
}

impl Block {
    fn push(&mut self, number: usize, line: &str) {
        if self.text.is_empty() {
            self.line = number;
        }
        self.text.extend([line, "\n"]);
        for (_, brace) in find_unescaped(split_name(line).1, b"{}") {
            match (&self.braces, brace) {
                (Braces::Ahead, b'{') => self.braces = Braces::Open,
                (Braces::Open, b'}') => self.braces = Braces::Closed,
                _ => {}
            }
        }
    }

    /// Returns whether `line` starts a new question. Blank lines alone do not decide this, because people put them
    /// inside a question and leave them out between questions.
    fn ends_before(&self, line: &str, after_blank: bool) -> bool {
        let is_named = line.starts_with("::");
        match self.braces {
            _ if self.text.is_empty() => false,
            Braces::Ahead if is_named => after_blank,
            Braces::Ahead => after_blank && !line.starts_with('{') && !split_name(&self.text).1.trim_end().is_empty(),
            Braces::Open => after_blank && !line.starts_with(['~', '=', '#', '}']),
            Braces::Closed => after_blank || is_named,
        }
    }
}

pub fn read(text: &str, images: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
    let mut block = Block::default();
    let mut category = String::new();
    let mut id = String::new();
    let mut after_blank = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() {
            after_blank = true;
        } else if line.starts_with("//") {
            if let Some(found) = pattern!(r"\[id:((?:\\\]|[^\]])+)\]").captures(line) {
                id = found[1].replace("\\]", "]");
            }
        } else if line.get(..10).is_some_and(|start| start.eq_ignore_ascii_case("$CATEGORY:")) {
            read_block(std::mem::take(&mut block), &category, images, out)?;
            category = category_of(&line[10..]);
        } else {
            if block.ends_before(line, std::mem::take(&mut after_blank)) {
                read_block(std::mem::take(&mut block), &category, images, out)?;
            }
            if block.braces != Braces::Closed && !id.is_empty() {
                block.id = std::mem::take(&mut id);
            }
            block.push(number, line);
        }
    }
    read_block(block, &category, images, out)
}

fn read_block(mut block: Block, category: &str, images: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
    let mut rest = &*block.text;
    let mut line = block.line;
    while !rest.is_empty() {
        let (source, later) = rest.split_at(first_question_end(rest));
        let mut draft = Draft::new(line);
        draft.question.id = std::mem::take(&mut block.id);
        draft.question.category = category.to_owned();
        read_question(source, draft, images, out);
        out.check_question_limit(0, line)?;
        (rest, line) = (later, line + source.matches('\n').count());
    }
    Ok(())
}

/// Returns where the first question in a block ends. If its answers end a line and another brace follows, a second
/// question has begun without a blank line.
fn first_question_end(text: &str) -> usize {
    let Some((_, answers, tail)) = split_braces(split_name(text).1) else { return text.len() };
    let is_answers =
        answers.trim_start().starts_with(['=', '~', '#']) || parse_true_false(answers).is_some() || answers.is_empty();
    match tail.split_once('\n') {
        Some(("" | ".", later)) if is_answers && find_unescaped(later, b"{").next().is_some() => {
            text.len() - later.len()
        }
        _ => text.len(),
    }
}

fn has_answers(text: &str) -> bool {
    find_unescaped(text, b"{").any(|(offset, _)| pattern!("^", ANSWERS_START).is_match(&text[offset..]))
}

fn read_question(source: &str, draft: Draft, images: Images<'_>, out: &mut Collector) {
    let line = draft.line;
    if source.len() > MAX_SOURCE_BYTES {
        return out.error(LineError::too_large(line));
    }
    let (name, body) = split_name(source);
    let Some((head, answers, tail)) = split_braces(body) else {
        return match find_unescaped(body, b"{}").next() {
            Some(_) => out.error(LineError::new(line, "a brace has no partner; answers go between { and }")),
            None => out.skip_because(line, "this text has no answers in braces, so it is not a question"),
        };
    };
    if has_answers(tail) {
        let message = "the question has two sets of braces; write \\{ and \\} for braces that are text";
        return out.error(LineError::new(line, message));
    }
    let (answers, feedback) =
        match find_unescaped(answers, b"#").find(|(offset, _)| answers[*offset..].starts_with("####")) {
            Some((offset, _)) => (answers[..offset].trim(), &answers[offset + 4..]),
            None => (answers.trim(), ""),
        };
    let (stated, head) = split_format(head);
    let mut reader = Reader { draft, images, markup: stated.unwrap_or_else(|| Markup::moodle(head)) };
    let has_gap = tail.contains(char::is_alphanumeric) || tail.trim().starts_with(['.', '?', '!']);
    let stem =
        if has_gap && parse_true_false(answers).is_none() { format!("{head}_____{tail}") } else { head.to_owned() };
    let stem =
        if parse_true_false(answers).is_some() && tail.contains(char::is_alphanumeric) { stem + tail } else { stem };
    reader.draft.question.stem = reader.draft.text(reader.markup, &unescape(&stem), images);
    reader.draft.question.explanation = reader.text(feedback);
    reader.draft.name = unescape(name);
    reader.draft.name_is_id = true;
    match reader.answers(answers) {
        Ok(()) => out.add(reader.draft),
        Err(kind) => out.skip(line, kind),
    }
}

struct Reader<'a> {
    draft: Draft,
    images: Images<'a>,
    /// The stem's markup, which the other texts inherit unless they state their own.
    markup: Markup,
}

impl Reader<'_> {
    fn text(&mut self, source: &str) -> String {
        let (stated, source) = split_format(source);
        self.draft.text(stated.unwrap_or(self.markup), &unescape(source.trim()), self.images)
    }

    /// The error is the name of a type that cannot be graded.
    fn answers(&mut self, answers: &str) -> Result<(), &'static str> {
        if let Some(is_true) = parse_true_false(answers) {
            self.true_or_false(answers, is_true);
        } else if answers.is_empty() {
            return Err("essay");
        } else if let Some(numbers) = answers.strip_prefix('#') {
            self.numbers(numbers);
        } else if pattern!("^[0-9]*:[A-Z_]+:").is_match(answers) {
            return Err("cloze");
        } else if find_unescaped(answers, b"~").next().is_some() {
            self.choices(answers);
        } else if answers.starts_with('=') && answers.contains("->") {
            self.pairs(answers);
        } else if !answers.starts_with('=') {
            return Err("free-response");
        } else {
            let answers = self.typed_answers(answers, unescape);
            return if self.draft.set_moodle_text(answers) { Ok(()) } else { Err("wildcard short-answer") };
        }
        Ok(())
    }

    /// Reads answers such as `=%50%text#feedback`. `entry` converts each text.
    fn typed_answers(&mut self, answers: &str, entry: impl Fn(&str) -> String) -> Vec<TypedAnswer> {
        let starts = find_unescaped(answers, b"=~").map(|(offset, _)| offset).take(2 * MAX_TYPED_ANSWERS).collect();
        let read = |answer: &str| {
            let (weight, rest) = split_weight(&answer[1..]);
            let (text, feedback) = split_feedback(rest);
            let credit = weight.unwrap_or(if answer.starts_with('=') { 100.0 } else { 0.0 });
            TypedAnswer { text: entry(text.trim()), credit, feedback: self.text(feedback) }
        };
        split_at_offsets(answers, starts).into_iter().map(read).collect()
    }

    fn numbers(&mut self, answers: &str) {
        let entry = |text: &str| match (text.split_once(".."), text.split_once(':')) {
            (Some((low, high)), _) => between(low, high),
            (None, Some((value, tolerance))) => around(value, tolerance),
            (None, None) => around(text, ""),
        };
        let answers = self.typed_answers(&format!("={}", answers.trim_start().trim_start_matches('=')), entry);
        self.draft.set_typed(QuestionKind::Numeric, answers);
    }

    fn true_or_false(&mut self, answers: &str, is_true: bool) {
        let (if_wrong, if_right) = split_feedback(split_feedback(answers).1);
        for (text, is_key) in [("True", is_true), ("False", !is_true)] {
            let why = self.text(if is_key { if_right } else { if_wrong });
            self.draft.add_option(text.into(), why);
        }
        self.draft.set_key(&[usize::from(!is_true)]);
    }

    fn pairs(&mut self, answers: &str) {
        for pair in split_at_offsets(
            answers,
            find_unescaped(answers, b"=").map(|(offset, _)| offset).take(4 * MAX_OPTIONS).collect(),
        ) {
            let Some((prompt, option)) = pair[1..].split_once("->") else {
                return self.draft.fail("a matching pair has no ->; write \\= for an equals sign that is text");
            };
            let prompt = self.text(prompt);
            let option = self.draft.text(Markup::guess("", true), &unescape(option), self.images);
            self.draft.add_pair(prompt, option);
        }
    }

    fn choices(&mut self, answers: &str) {
        if !answers.starts_with(['~', '=']) {
            return self.draft.fail("the first option has no = or ~ before it");
        }
        let mut credits = Vec::new();
        let mut has_equals = false;
        for choice in split_at_offsets(answers, self.choice_starts(answers)) {
            let (weight, rest) = split_weight(&choice[1..]);
            has_equals |= choice.starts_with('=');
            credits.push(weight.unwrap_or(if choice.starts_with('=') { 100.0 } else { 0.0 }));
            let (text, why) = split_feedback(rest);
            // The `#` in `C#` or `#include` is text. It does not start feedback, since one side of it would be empty.
            let is_text = text.trim().is_empty() || why.trim().is_empty() && pattern!(r"(^|\s)[A-G]$").is_match(text);
            let (text, why) = if is_text { (rest, "") } else { (text, why) };
            let text = self.text(text);
            let why = self.text(why);
            self.draft.add_option(text, why);
        }
        let shares = credits.iter().filter(|&&credit| credit > 0.0);
        let is_shared = shares.clone().count() > 1 && (shares.sum::<f64>() - 100.0).abs() < 1.5;
        self.draft.set_credits(&credits, !has_equals || is_shared);
    }

    /// Returns the offset at which each option starts. If there is one option per line and one of them is the key, the
    /// `=` in `~x = 1` is text, and must not start another key.
    fn choice_starts(&mut self, answers: &str) -> Vec<usize> {
        let all: Vec<usize> =
            find_unescaped(answers, b"~=").map(|(offset, _)| offset).take(1000 * MAX_OPTIONS).collect();
        let starts_line = |offset: usize| offset == 0 || answers[..offset].ends_with('\n');
        let lines: Vec<&str> = all.iter().filter(|&&at| starts_line(at)).map(|&at| &answers[at..]).collect();
        let earns = |line: &&str| split_weight(&line[1..]).0.map_or(line.starts_with('='), |weight| weight > 0.0);
        if lines.len() == all.len() || lines.len() < 2 {
            return all;
        }
        let has_key = lines.iter().any(earns);
        self.draft
            .warn("an = or ~ in the middle of a line may be text or a new option; write \\= or \\~ if it is text");
        let stands_out = |at: usize| answers[..at].ends_with(' ') && !answers[at + 1..].starts_with(' ');
        let may_start = |at: usize| if answers[at..].starts_with('=') { !has_key } else { lines.len() < 3 || !has_key };
        all.into_iter().filter(|&at| starts_line(at) || stands_out(at) && may_start(at)).collect()
    }
}

/// Returns the offset and value of each unescaped occurrence of the one or two `wanted` bytes.
fn find_unescaped<'a, const N: usize>(
    text: &'a str,
    wanted: &[u8; N],
) -> impl Iterator<Item = (usize, u8)> + use<'a, N> {
    let bytes = text.as_bytes();
    let is_unescaped =
        move |offset: &usize| bytes[..*offset].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0;
    memchr::memchr2_iter(wanted[0], wanted[N - 1], bytes)
        .filter(is_unescaped)
        .map(move |offset| (offset, bytes[offset]))
}

fn split_at_offsets(text: &str, starts: Vec<usize>) -> Vec<&str> {
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &text[start..end]).collect()
}

fn split_name(text: &str) -> (&str, &str) {
    let named = text.strip_prefix("::").and_then(|rest| {
        let (end, _) = find_unescaped(rest, b":").find(|(offset, _)| rest[*offset..].starts_with("::"))?;
        Some((&rest[..end], &rest[end + 2..]))
    });
    named.unwrap_or(("", text))
}

fn split_braces(text: &str) -> Option<(&str, &str, &str)> {
    let (open, _) = find_unescaped(text, b"{").next()?;
    let rest = &text[open + 1..];
    let (close, _) = find_unescaped(rest, b"}").next()?;
    Some((&text[..open], &rest[..close], &rest[close + 1..]))
}

/// Splits a text at the `#` that starts its feedback. The `#` of an entity such as `&#39;` does not count.
fn split_feedback(text: &str) -> (&str, &str) {
    let is_entity = |at: usize| text[..at].ends_with('&') && pattern!("^#x?[0-9A-Fa-f]+;").is_match(&text[at..]);
    find_unescaped(text, b"#")
        .find(|&(at, _)| !is_entity(at))
        .map_or((text, ""), |(at, _)| (&text[..at], &text[at + 1..]))
}

fn split_weight(text: &str) -> (Option<f64>, &str) {
    let weighted = text.trim_start().strip_prefix('%').and_then(|rest| {
        let (weight, rest) = rest.split_once('%')?;
        Some((weight.trim().replace(',', ".").parse().ok().filter(|weight: &f64| weight.is_finite())?, rest))
    });
    weighted.map_or((None, text), |(weight, rest)| (Some(weight), rest))
}

fn split_format(text: &str) -> (Option<Markup>, &str) {
    let start = text.trim_start();
    let Some((name, rest)) = start.strip_prefix('[').and_then(|rest| rest.split_once(']')) else { return (None, text) };
    match &*name.to_ascii_lowercase() {
        "html" => (Some(Markup::Html), rest),
        "markdown" => (Some(Markup::Markdown), rest),
        "plain" => (Some(Markup::Plain), rest),
        "moodle" => (Some(Markup::moodle(rest)), rest),
        _ => (None, text),
    }
}

fn parse_true_false(answers: &str) -> Option<bool> {
    let word = split_feedback(answers).0.trim();
    let is = |words: [&str; 2]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    (is(["T", "TRUE"]) || is(["F", "FALSE"])).then(|| is(["T", "TRUE"]))
}

fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        plain.push_str(before);
        let known = after.chars().next().filter(|ch| ":#={}~\\n".contains(*ch));
        plain.push(known.map_or('\\', |ch| if ch == 'n' { '\n' } else { ch }));
        rest = &after[usize::from(known.is_some())..];
    }
    plain + rest
}
