//! Reads the options of one Markdown question, and the answer and explanation after them.

use super::lines::{Kind, Line, join};
use crate::formats::{
    draft::letter,
    freeform::{Fences, split_number, strip_markup},
    pattern::pattern,
    record::{Key, Record, Slot, answer_line, explanation_line, split_remark},
    text::paragraphs,
};

/// The range of lines that holds one list of options, including each option's body and reason.
pub struct Group {
    /// Where each option starts.
    pub starts: Vec<usize>,
    pub end: usize,
}

impl Group {
    fn is_ticked(&self, lines: &[Line<'_>]) -> bool {
        self.starts.iter().any(|&start| matches!(lines[start].kind, Kind::Task(true, _)))
    }
}

/// Finds the lists of options. If `is_one_question` is true, prose between options does not split them into separate
/// lists.
pub fn groups(lines: &[Line<'_>], is_one_question: bool) -> Vec<Group> {
    let is_tasks = lines.iter().any(|line| matches!(line.kind, Kind::Task(..)));
    let mut groups = Vec::<Group>::new();
    let mut is_open = false;
    for (index, line) in lines.iter().enumerate() {
        let open = groups.last_mut().filter(|_| is_open);
        let is_nested = open.as_ref().is_some_and(|group| line.indent() > lines[group.starts[0]].indent() + 1);
        match (line.kind, open) {
            (Kind::Task(..), Some(group)) => group.starts.push(index),
            (Kind::Lettered(1.., _), Some(group)) if !is_tasks && !is_nested => group.starts.push(index),
            (Kind::Task(..), None) => groups.push(Group { starts: vec![index], end: 0 }),
            (Kind::Lettered(0, _), _) if !is_tasks && !is_nested => groups.push(Group { starts: vec![index], end: 0 }),
            (Kind::Blank | Kind::Code | Kind::Quote(_), _) => continue,
            (Kind::Text | Kind::Lettered(..), Some(_)) if is_nested || is_picture(line) || continues(lines, index) => {
                continue;
            }
            _ => {
                is_open = false;
                continue;
            }
        }
        is_open = true;
    }
    if is_one_question && is_tasks && groups.iter().filter(|group| group.is_ticked(lines)).count() <= 1 {
        groups = vec![Group { starts: groups.into_iter().flat_map(|group| group.starts).collect(), end: 0 }];
    }
    groups.retain(|group| is_tasks || group.starts.len() > 1);
    groups.iter_mut().for_each(|group| group.end = last_option_end(lines, &group.starts));
    if is_tasks { groups } else { drop_explanation_lists(lines, groups) }
}

fn is_picture(line: &Line<'_>) -> bool {
    pattern!(r"^\s*(!\[|<img )").is_match(line.text)
}

/// Returns whether a line continues a lettered option, which is assumed if another lettered option soon follows.
fn continues(lines: &[Line<'_>], index: usize) -> bool {
    let mut after =
        lines[index..].iter().take(8).map(|line| line.kind).filter(|kind| !matches!(kind, Kind::Text | Kind::Blank));
    matches!(after.next(), Some(Kind::Lettered(1.., _)))
}

/// Drops the lettered lists that are part of an explanation. A list is kept if it is the first, has an answer after it,
/// or has a question above it.
fn drop_explanation_lists(lines: &[Line<'_>], groups: Vec<Group>) -> Vec<Group> {
    let ends: Vec<usize> = groups.iter().skip(1).map(|next| next.starts[0]).chain([lines.len()]).collect();
    let mut questions = Vec::new();
    let mut done = 0;
    for (group, end) in groups.into_iter().zip(ends) {
        let has_answer = lines[group.end.min(end)..end].iter().any(|line| line.kind == Kind::Hidden || is_answer(line));
        let is_question =
            |line: &Line<'_>| line.text.trim_end().ends_with('?') || split_number(&strip_markup(line.text)).is_some();
        let is_asked =
            questions.is_empty() || lines[done.min(group.starts[0])..group.starts[0]].iter().any(is_question);
        done = group.end;
        if has_answer || is_asked {
            questions.push(group);
        }
    }
    questions
}

pub fn is_answer(line: &Line<'_>) -> bool {
    line.kind != Kind::Code && line.text.len() < 2000 && answer_line(&strip_markup(line.text)).is_some()
}

/// Returns where the last option ends. Code or a quotation after a blank line belongs to it only if other options have
/// code or quotations too.
fn last_option_end(lines: &[Line<'_>], starts: &[usize]) -> usize {
    let first = starts[0];
    let last = starts[starts.len() - 1];
    let others_have = |test: fn(&Line<'_>) -> bool| lines[first..last].iter().any(test);
    let is_body = |line: &Line<'_>| line.kind == Kind::Code || is_picture(line);
    let is_bare = matches!(lines[last].kind, Kind::Task(_, "") | Kind::Lettered(_, ""));
    let mut wants_body = others_have(is_body) || is_bare;
    let wants_reason = others_have(|line| matches!(line.kind, Kind::Quote(_)));
    let mut end = last + 1;
    for (index, line) in lines.iter().enumerate().skip(last + 1) {
        let is_attached = index == end;
        let belongs_to_option = match line.kind {
            Kind::Blank => continue,
            Kind::Hidden => false,
            _ if is_answer(line) || explanation_line(line.text).is_some() => false,
            Kind::Quote(_) => is_attached || wants_reason,
            _ if line.indent() > lines[last].indent() + 1 => true,
            _ => is_body(line) && (is_attached || wants_body),
        };
        if !belongs_to_option {
            break;
        }
        wants_body &= !is_body(line);
        end = index + 1;
    }
    end
}

/// Reads a group's options. Fails if they are not lettered in order.
pub fn slots(lines: &[Line<'_>], group: &Group) -> Result<Vec<Slot>, String> {
    let ends = group.starts.iter().copied().skip(1).chain([group.end]);
    let slots = group.starts.iter().zip(ends).enumerate().map(|(index, (&start, end))| {
        let (marked, first) = match lines[start].kind {
            Kind::Task(marked, text) => (marked, text),
            Kind::Lettered(position, text) if position == index => (false, text),
            _ => return Err("the options are not lettered in order from A".to_owned()),
        };
        let mut body = Vec::new();
        let mut why = Vec::new();
        for line in &lines[start + 1..end] {
            if let Kind::Quote(text) = line.kind { why.push(text) } else { body.push(*line) }
        }
        // An option that is only code needs filler text on its first line to render as a list item. The filler is
        // dropped.
        let is_filler = !join(&body).is_empty() && [":", "&shy;", &letter(index).to_string()].contains(&first);
        let first = if is_filler { "" } else { first };
        let runs_on = body.first().is_some_and(|line| line.kind == Kind::Text) || Fences::default().is_code(first);
        let text = if runs_on { format!("{first}\n{}", join(&body)) } else { paragraphs([first, &join(&body)]) };
        Ok(Slot { marked, why: why.join("\n"), ..Slot::new(text) })
    });
    slots.collect()
}

/// Reads the explanation from the lines after the options, and also the answer if no option is ticked.
pub fn fill(record: &mut Record, after: &[Line<'_>]) {
    let is_ticked = record.slots.iter().any(|slot| slot.marked);
    let mut shown = unwrap_details(after);
    if let Some((place, answer)) = find_answer(&shown, !is_ticked && after.iter().any(|line| line.kind == Kind::Hidden))
    {
        let (key, remark) = split_remark(&answer, &record.slots);
        if is_ticked {
            record.second_key = key.to_owned();
        } else {
            record.key = Key::Written(vec![key.to_owned()]);
            shown.splice(place, [remark.to_owned()]);
        }
    }
    if let Some(first) = shown.iter_mut().find(|line| !line.trim().is_empty())
        && let Some(rest) = explanation_line(first.trim_start_matches(['#', ' ']))
    {
        *first = rest.to_owned();
    }
    record.explanation = shown.join("\n").trim_matches('\n').to_owned();
}

/// Returns the lines without `<details>` tags, their indentation, or links back to the top of the page.
fn unwrap_details(lines: &[Line<'_>]) -> Vec<String> {
    let wrapping = pattern!(
        r"(?i)</?details[^<>]*>|<summary[^<>]*>(.*?)</summary>|^\s*</?(summary|p)( [^<>]*)?>|</(summary|p)>\s*$"
    );
    let is_navigation = |line: &str| pattern!(r"^[\s*]*\[[^\]]*\]\(#[^)]*\)[\s*]*$").is_match(line);
    let summary = |found: &regex::Captures<'_>| {
        let words = found.get(1).map(|words| strip_markup(words.as_str())).unwrap_or_default();
        if answer_line(&words).is_some_and(|answer| !answer.is_empty()) { words } else { String::new() }
    };
    let text = join(lines);
    let mut fences = Fences::default();
    let mut margin = None;
    let shown = text.lines().map(|source| {
        let mut line = match fences.is_code(source) {
            true => source.to_owned(),
            false if is_navigation(source) => String::new(),
            false => wrapping.replace_all(&wrapping.replace_all(source, summary), "").into_owned(),
        };
        let indent = line.len() - line.trim_start_matches([' ', '\t']).len();
        if !line.trim().is_empty() {
            line.drain(..indent.min(*margin.get_or_insert(indent)));
        }
        line
    });
    shown.collect()
}

/// Finds the answer and the lines that it is on. In a details block, the first line may use any language's word for
/// "answer", or no such word.
fn find_answer(lines: &[String], is_hidden: bool) -> Option<(std::ops::RangeInclusive<usize>, String)> {
    let mut fences = Fences::default();
    let prose = lines.iter().enumerate().filter(|(_, line)| !fences.is_code(line) && !line.trim().is_empty());
    let prose: Vec<(usize, String)> = prose.map(|(index, line)| (index, strip_markup(line))).collect();
    let labeled = prose.iter().enumerate().find_map(|(at, (index, line))| match answer_line(line)? {
        "" => prose.get(at + 1).map(|(next, answer)| (*index..=*next, answer.clone())),
        answer => Some((*index..=*index, answer.to_owned())),
    });
    let first = prose.first().filter(|_| is_hidden).and_then(|(index, line)| {
        let any_word = pattern!(
            r"^(?:[^:：]{2,30}[:：]\s*|[^\x00-\x7f]+\s+)?([A-H](?:(?:[ ,&、]*|,? and )[A-H])*\.?|[A-H][.):] .*)$"
        );
        Some((*index..=*index, any_word.captures(line)?[1].to_owned()))
    });
    labeled.or(first)
}
