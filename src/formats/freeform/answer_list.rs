//! Reads a list of answers that follows the questions, and moves each answer to its question.

use super::{
    Line, Shape, option_label,
    outline::{Entry, Outline},
    split_number, strip_markup,
};
use crate::formats::{
    draft::Collector,
    pattern::pattern,
    record::{answer_line, explanation_line},
    text::excerpt,
};

/// How many lines of text may stand between a list's heading and its first answer.
const MAX_INTRODUCTION_LINES: usize = 4;
const LETTERS: &str = r"(?:[A-H](?:(?: ?[,&/+] ?| and )?[A-H])*|[a-h](?:(?: ?[,&/+] ?| and )[a-h])*|(?i:true|false|t))";

#[derive(Clone)]
struct Answer {
    line: usize,
    number: usize,
    key: String,
    notes: Vec<String>,
}

pub struct List {
    /// The index of its first line.
    start: usize,
    answers: Vec<Answer>,
}

/// Takes the lists out of the lines.
pub fn take(lines: &mut [Line<'_>]) -> Vec<List> {
    let mut lists = Vec::new();
    let mut has_questions = false;
    let mut start = 0;
    while start < lines.len() {
        let (mut answers, length) = if has_questions { read(&lines[start..]) } else { (Vec::new(), 0) };
        has_questions |= lines[start].is_option() || matches!(lines[start].shape, Shape::Numbered(..));
        if !answers.is_empty() {
            lines[start..start + length].iter_mut().for_each(Line::clear);
            // A list in several columns is read across them.
            let numbers: std::collections::HashSet<usize> = answers.iter().map(|answer| answer.number).collect();
            if numbers.len() == answers.len() {
                answers.sort_by_key(|answer| answer.number);
            }
            lists.push(List { start, answers });
        }
        start += length.max(1);
    }
    lists
}

/// If a line is a list's heading, returns what follows the heading on it.
fn after_heading(line: &str) -> Option<String> {
    let heading = pattern!(
        r"(?i)^[^\p{L}0-9]*(?:(?:[\p{L}0-9 ]{0,30}[-–—:] *|(?:quiz|test|exam|the) )?answers? ?(?:keys?|sheet)\b[^0-9:]{0,40}",
        r"|(?:correct |quiz )?(?:answers|solutions|keys?)(?: (?:and|&|with) (?:explanations|rationales?))?",
        r"|respuestas|clave de respuestas|soluciones|réponses|corrigé|lösungen|antworten|gabarito|respostas|soluzioni",
        r"|risposte|ответы|đáp án|kunci jawaban|(?:参考|參考)?答案|解答)\s*(?:[:：]\s*|$)",
    );
    let bare = strip_markup(&pattern!("(?i)</?(summary|details)>").replace_all(line, ""));
    heading.find(&bare).map(|heading| bare[heading.end()..].to_owned())
}

/// Returns the answers in a line that holds nothing but numbers and letters, such as `1. B  2. C` or `1-5 BCADA`.
fn short_answers(line: &Line<'_>, text: &str) -> Vec<Answer> {
    let answer = |number: usize, key: &str| Answer { line: line.number, number, key: key.into(), notes: Vec::new() };
    let shape = pattern!(
        r"^[\s|,;.]*(?:([0-9]{1,6}) ?[-–—~] ?([0-9]{1,6})[.:：]?\s*([A-H](?: ?[A-H])*)",
        r"|(?i:q(?:uestion)?\.? ?|câu )?([0-9]{1,6})[\s|]*[-–.):=、．→]{0,2}[\s|]*\(?(",
        LETTERS,
        r")(?-u:\b)\)?)[\s|,;.]*",
    );
    let mut answers = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let Some(found) = shape.captures(rest) else { return Vec::new() };
        let number = |group: usize| found.get(group).and_then(|digits| digits.as_str().parse::<usize>().ok());
        match (number(1).zip(number(2)), number(4)) {
            (Some((first, last)), _) => {
                let letters: Vec<&str> = found[3].matches(char::is_alphabetic).collect();
                if first + letters.len() != last + 1 {
                    return Vec::new();
                }
                answers.extend((first..).zip(letters).map(|(number, letter)| answer(number, letter)));
            }
            (None, number) => answers.extend(number.map(|number| answer(number, &found[5]))),
        }
        rest = &rest[found.get_match().end()..];
    }
    answers
}

/// Returns the answer in a line such as `1. B - Because it scales` or `| 5 | ARP | A protocol |`.
fn long_answer(line: &Line<'_>, text: &str) -> Option<Answer> {
    let cells: Vec<&str> = text.trim_matches('|').split('|').map(str::trim).collect();
    let (number, rest, mut notes) = match cells[..] {
        [number, key, ..] if text.starts_with('|') => (
            number.trim_matches(['Q', '.']).parse().ok()?,
            key,
            cells[2..].iter().map(|cell| (*cell).to_owned()).collect(),
        ),
        _ => split_number(text).map(|(number, _, rest)| (number, rest, Vec::new()))?,
    };
    let mut key = answer_line(rest).unwrap_or(rest);
    if let Some(verdict) = pattern!(r"^(?i:(true|false))\s*(?:[-–—.:,]\s*|(\())").captures(key) {
        notes.insert(0, key[verdict.get(2).map_or(verdict.get_match().end(), |bracket| bracket.start())..].to_owned());
        key = &key[..verdict[1].len()];
    }
    Some(Answer { line: line.number, number, key: key.to_owned(), notes })
}

fn is_choice(key: &str) -> bool {
    pattern!(r"^\(?", LETTERS, r"(?:$|[.):,]| [-–—(])").is_match(key)
}

/// Whether options follow a numbered line, which makes it a question and not an answer.
fn is_question(lines: &[Line<'_>]) -> bool {
    let below = lines[1..].iter().take_while(|line| !matches!(line.shape, Shape::Numbered(..) | Shape::Answer));
    below.filter(|line| line.is_option()).count() > 1
}

/// Returns the answers of the list that starts at the first line, if there is one, and how many lines it searched.
fn read(lines: &[Line<'_>]) -> (Vec<Answer>, usize) {
    let is_filled = |line: &Line<'_>| !matches!(line.shape, Shape::Blank | Shape::Code);
    let heading = if is_filled(&lines[0]) { after_heading(&lines[0].text) } else { return (Vec::new(), 0) };
    let mut answers = short_answers(&lines[0], &heading.clone().unwrap_or_else(|| strip_markup(&lines[0].text)));
    if answers.is_empty() && heading.as_ref().is_none_or(|rest| !rest.is_empty()) {
        return (answers, 0);
    }
    let mut length = 1;
    // The lines since the last answer. They are its notes if another answer follows.
    let mut pending: Vec<String> = Vec::new();
    let mut column = None;
    for (index, line) in lines.iter().enumerate().skip(1).filter(|(_, line)| line.shape != Shape::Blank) {
        let mut bare = strip_markup(&line.text);
        if bare.starts_with('|') {
            let cells: Vec<&str> = bare.trim_matches('|').split('|').collect();
            column = column.or_else(|| key_column(cells.iter().copied()));
            // Columns such as a topic or a level may come between the number and the key.
            if let Some(rest) = column.and_then(|column| cells.get(column..)) {
                bare = format!("|{}|{}|", cells[0], rest.join("|"));
            }
        }
        let mut found = if line.shape == Shape::Code { Vec::new() } else { short_answers(line, &bare) };
        if found.is_empty() && heading.is_some() && line.shape != Shape::Code {
            found.extend(long_answer(line, &bare));
        }
        let is_next = |next: &Answer| answers.last().is_none_or(|last| last.number + 1 == next.number);
        let is_answer = found.first().is_some_and(|next| is_choice(&next.key) || is_next(next));
        let starts_question = !found.is_empty() && !is_choice(&found[0].key) && is_question(&lines[index..]);
        if starts_question
            || !is_answer
                && (heading.is_none()
                    || answers.is_empty() && (line.is_option() || pending.len() >= MAX_INTRODUCTION_LINES))
        {
            break;
        }
        if is_answer {
            answers.last_mut().into_iter().for_each(|last| last.notes.append(&mut pending));
            answers.append(&mut found);
            pending.clear();
            length = index + 1;
        } else if let Some(last) = answers
            .last_mut()
            .filter(|_| line.shape != Shape::Boundary && (length == index || explanation_line(&bare).is_some()))
        {
            match answer_line(&bare) {
                // The answer's line repeated the question, or held only its number.
                Some(key) if !is_choice(&last.key) => last.key = key.to_owned(),
                _ if line.is_option()
                    && last.notes.is_empty()
                    && option_label(&last.key).is_some()
                    && !pattern!("(?i)correct|wrong").is_match(&bare) =>
                {
                    last.key += &format!(", {}", bare.trim());
                }
                _ => last.notes.push(note(line, &bare)),
            }
            length = index + 1;
        } else if line.shape != Shape::Boundary && !bare.starts_with('|') && !is_section(&bare) {
            pending.push(note(line, &bare));
        }
    }
    let choices = answers.iter().filter(|answer| is_choice(&answer.key)).count();
    let is_last = !lines[length..].iter().any(is_filled);
    let is_list = match heading {
        Some(_) => choices > 0 && (answers.len() > 1 || is_last),
        // Without a heading, such lines could be the items of a stem, unless nothing else follows.
        None => answers.len() > 1 && is_last,
    };
    (if is_list { answers } else { Vec::new() }, length)
}

/// Returns the one column, after the first, that a table's header names as the answer.
pub fn key_column<'a>(header: impl Iterator<Item = &'a str>) -> Option<usize> {
    let is_key = |cell: &str| pattern!(r"(?i)^\W*(correct )?(ans(wer)?|key|option)s?\W*$").is_match(cell);
    let columns: Vec<usize> = header.enumerate().filter(|(_, cell)| is_key(cell)).map(|(column, _)| column).collect();
    if let [column @ (1..)] = columns[..] { Some(column) } else { None }
}

fn is_section(line: &str) -> bool {
    pattern!(r"(?i)^(part|section|chapter|unit)\b.{0,60}$").is_match(line)
}

fn note(line: &Line<'_>, bare: &str) -> String {
    explanation_line(bare).map_or_else(|| line.text.trim().to_owned(), str::to_owned)
}

/// Puts an answer line after each question that a list answers. A list covers the questions since the previous list.
pub fn insert<'a>(lines: Vec<Line<'a>>, lists: Vec<List>, out: &mut Collector) -> Vec<Line<'a>> {
    if lists.is_empty() {
        return lines;
    }
    let mut merged = Vec::with_capacity(lines.len());
    let mut from = 0;
    for list in lists {
        let part = &lines[from..list.start];
        let outline = Outline::of(part);
        let mut done = 0;
        for (at, answer) in pair(&outline, list.answers, out) {
            let next = outline.questions.get(at + 1).map_or(part.len(), |next| next.start);
            let end = end_of(&outline.questions[at], &part[..next]).max(done);
            merged.extend_from_slice(&part[done..end]);
            let number = part[end - 1].number;
            merged.push(Line::new(number, format!("Answer: {}", answer.key)));
            let notes = answer.notes.iter().filter(|note| !note.is_empty()).enumerate();
            merged.extend(notes.map(|(at, note)| Line {
                number,
                text: format!("{}{note}", if at == 0 { "Explanation: " } else { "" }).into(),
                shape: Shape::Text,
            }));
            merged.push(Line::new(number, ""));
            done = end;
        }
        merged.extend_from_slice(&part[done..]);
        from = list.start;
    }
    merged.extend_from_slice(&lines[from..]);
    merged
}

/// Returns the index of the line after a question. `lines` ends where the next question starts.
fn end_of(question: &Entry, lines: &[Line<'_>]) -> usize {
    let Some(options) = &question.options else {
        let text =
            lines[question.start..].iter().take_while(|line| line.shape != Shape::Boundary && !is_section(&line.text));
        return question.start + text.count().max(1);
    };
    let is_body =
        |line: &&Line<'_>| line.shape == Shape::Code || line.shape == Shape::Text && line.text.starts_with([' ', '\t']);
    options.end + lines[options.end.min(lines.len())..].iter().take_while(is_body).count()
}

/// Pairs answers with questions, by their index in the outline. Where the pairing is in doubt, nothing is paired.
fn pair(outline: &Outline, answers: Vec<Answer>, out: &mut Collector) -> Vec<(usize, Answer)> {
    let line = answers[0].line;
    let numbers: Vec<Option<usize>> = match outline.numbered().is_empty() {
        false => outline.questions.iter().map(|question| question.number).collect(),
        true if outline.questions.len() == answers.len() => answers.iter().map(|answer| Some(answer.number)).collect(),
        true => {
            let [listed, found] = [answers.len(), outline.questions.len()];
            out.warn(
                line,
                format!(
                    "this list of {listed} answers was not used, as the {found} questions above it are not numbered"
                ),
            );
            return Vec::new();
        }
    };
    let questions = with_parts(numbers.into_iter().enumerate().filter_map(|(at, number)| Some((number?, at))));
    let answers = with_parts(answers.into_iter().map(|answer| (answer.number, answer)));
    if questions.last().map(|last| last.0.0) != answers.last().map(|last| last.0.0) {
        out.warn(line, "this list of answers was not used, as its numbers and the questions' do not start again in the same places");
        return Vec::new();
    }
    let mut questions: std::collections::HashMap<_, _> = questions.into_iter().collect();
    let mut pairs = Vec::new();
    for (place, answer) in answers {
        let is_judged =
            pattern!(r"(?i)^$|^(see|sample|model|open|any|varies)\b|answers? (will|may) vary").is_match(&answer.key);
        match questions.remove(&place) {
            Some(_) if is_judged => {}
            Some(at) => pairs.push((at, answer)),
            None => out.warn(
                answer.line,
                format!("no question was found for answer {}, “{}”", answer.number, excerpt(&answer.key)),
            ),
        }
    }
    pairs
}

/// Gives each item its part and its number. A new part begins wherever the numbering starts again.
fn with_parts<T>(items: impl Iterator<Item = (usize, T)>) -> Vec<((usize, usize), T)> {
    let mut part = 0;
    let mut previous = 0;
    let place = |(number, item)| {
        part += usize::from(std::mem::replace(&mut previous, number) >= number);
        ((part, number), item)
    };
    items.map(place).collect()
}
