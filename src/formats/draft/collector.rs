//! Gathers finished questions and findings into a `Reading`.

use std::collections::{HashMap, HashSet};

use sha2::{Digest, Sha256};

use super::{Draft, LineError, prose, swallowed};
use crate::{
    domain::{
        bank::{Concept, Place, Placed},
        finding::{Finding, Message},
        markdown::is_id,
        question::{Question, QuestionKind},
        validate::errors,
    },
    formats::{
        MAX_QUESTIONS, Reading,
        text::{excerpt, flatten, from_plain, in_one_language, keep_spaces},
    },
};

const CONTENT_ID_DIGITS: usize = 12;

/// Whether an id was made from a question's content because its file gave none.
pub fn is_content_id(id: &str) -> bool {
    id.strip_prefix("q-")
        .is_some_and(|rest| rest.len() == CONTENT_ID_DIGITS && rest.bytes().all(|d| d.is_ascii_hexdigit()))
}

#[derive(Default)]
pub struct Collector {
    /// The file that findings are about.
    pub file: String,
    /// Whether the file's questions have no sure boundaries, so that one may run into another.
    pub is_loose_text: bool,
    /// The start of each line of a document that shows no line numbers, for errors to quote.
    pub line_starts: Vec<String>,
    reading: Reading,
    /// Each question, with the name that may become its id.
    questions: Vec<(Placed<Question>, String)>,
}

impl Collector {
    pub fn new(file: &str) -> Self {
        Self { file: file.to_owned(), ..Self::default() }
    }

    pub fn error(&mut self, mut error: LineError) {
        error.message.text += &self.quote(error.line);
        self.reading.errors.push(Finding::new(&self.file, error.line, error.message));
    }

    pub fn warn(&mut self, line: usize, message: impl Into<Message>) {
        self.reading.warnings.push(Finding::new(&self.file, line, message));
    }

    /// Records that a question was skipped because its type cannot be graded.
    pub fn skip(&mut self, line: usize, kind: &str) {
        let kind = excerpt(kind);
        let article = if kind.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        self.skip_because(line, format!("{article} {kind} question cannot be graded here"));
    }

    pub fn skip_because(&mut self, line: usize, message: impl Into<String>) {
        self.reading.skipped.push(Finding::new(&self.file, line, message.into() + &self.quote(line)));
    }

    fn quote(&self, line: usize) -> String {
        self.line_starts.get(line.wrapping_sub(1)).map(|start| format!(" (at “{start}”)")).unwrap_or_default()
    }

    /// Returns how many questions have been seen, including those that failed or were skipped.
    pub fn count(&self) -> usize {
        self.questions.len() + self.reading.errors.len() + self.reading.skipped.len()
    }

    /// Fails if there are too many questions. Readers call it as they go, and `pending` is the number of questions that
    /// they have parsed but not yet added.
    pub fn check_question_limit(&self, pending: usize, line: usize) -> Result<(), LineError> {
        if self.count() + pending > MAX_QUESTIONS {
            return Err(LineError::new(
                line,
                format!("there are more than {MAX_QUESTIONS} questions, which is the limit"),
            ));
        }
        Ok(())
    }

    pub fn add(&mut self, mut draft: Draft) {
        if draft.error.is_none() {
            normalize(&mut draft);
            match swallowed::other_question(&draft.question) {
                Some(message) if self.is_loose_text => draft.fail(message),
                found => draft.warnings.extend(found.or_else(|| swallowed::scenario(&draft.question))),
            }
        }
        let error = draft.error.or_else(|| errors(&draft.question).into_iter().next().map(|error| error.message));
        if let Some(message) = error {
            return self.error(LineError::new(draft.line, message));
        }
        for message in draft.warnings {
            self.warn(draft.line, message);
        }
        self.reading.bank.media.extend(draft.media);
        let name = if draft.name_is_id { safe_id(&draft.name) } else { String::new() };
        self.questions.push((Placed { value: draft.question, place: Place::new(&self.file, draft.line) }, name));
    }

    /// Makes a case of the questions that share a scenario. One that only one question has becomes part of its stem.
    fn name_cases(&mut self) {
        let case_id = |question: &Question| format!("case-{}", digest([&question.scenario], CONTENT_ID_DIGITS));
        let mut sizes: HashMap<String, usize> = HashMap::new();
        let mut questions: Vec<&mut Question> = self
            .questions
            .iter_mut()
            .map(|(placed, _)| &mut placed.value)
            .filter(|question| !question.scenario.is_empty())
            .collect();
        for question in &mut questions {
            question.case = case_id(question);
            *sizes.entry(question.case.clone()).or_default() += 1;
        }
        for question in questions.into_iter().filter(|question| sizes[&question.case] == 1) {
            question.stem = question.full_stem().into_owned();
            question.case.clear();
            question.scenario.clear();
        }
    }

    pub fn finish(mut self, format: &'static str) -> Reading {
        if self.count() == 0 {
            self.error(LineError::new(1, format!("no questions were found when this was read as {format}")));
        }
        self.name_cases();
        let mut uses: HashMap<String, usize> = HashMap::new();
        for (_, name) in &self.questions {
            *uses.entry(name.clone()).or_default() += 1;
        }
        let mut reading = self.reading;
        let mut ids = Ids::default();
        for (mut placed, name) in self.questions {
            let stated_id = Some(safe_id(&placed.value.id)).filter(|id| !id.is_empty());
            let stated_id = stated_id.or_else(|| (!name.is_empty() && uses[&name] == 1).then_some(name));
            reading.warnings.extend(ids.assign(&mut placed, stated_id));
            let id = placed.value.id.clone();
            let place = placed.place.clone();
            let value = Concept { id, questions: vec![placed], ..Concept::default() };
            reading.bank.concepts.push(Placed { value, place });
        }
        for findings in [&mut reading.errors, &mut reading.warnings, &mut reading.skipped] {
            findings.sort();
        }
        Reading { format, ..reading }
    }
}

#[derive(Default)]
struct Ids {
    taken: HashSet<String>,
    /// The number of collisions so far for each content id, so that many copies of a question take linear time.
    repeats: HashMap<String, usize>,
}

impl Ids {
    fn assign(&mut self, placed: &mut Placed<Question>, stated_id: Option<String>) -> Option<Finding> {
        let wanted = stated_id.clone().unwrap_or_else(|| content_id(&placed.value, 0));
        let mut id = wanted.clone();
        while !self.taken.insert(id.clone()) {
            let repeats = self.repeats.entry(content_id(&placed.value, 0)).or_default();
            id = content_id(&placed.value, *repeats);
            *repeats += 1;
        }
        let warning = (id != wanted).then(|| match stated_id {
            Some(own) => format!("an earlier question has the id {own}, so this one is {id}"),
            None => "an earlier question has the same stem and options".to_owned(),
        });
        placed.value.id = id;
        warning.map(|message| placed.place.finding("", message))
    }
}

/// Derives an id from the question's text. The key and the order of options are left out, so that changing them does
/// not change the id.
fn content_id(question: &Question, repeat: usize) -> String {
    let options = question.options.iter().map(|option| &*option.text);
    let mut texts: Vec<&str> = options.chain(question.prompts.iter().map(|prompt| &*prompt.text)).collect();
    texts.sort_unstable();
    let repeat = repeat.to_string();
    format!("q-{}", digest([&*repeat, &question.full_stem()].into_iter().chain(texts), CONTENT_ID_DIGITS))
}

pub fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>, digits: usize) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part);
        hasher.update([0]);
    }
    let nibbles = hasher.finalize().into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    nibbles.take(digits).filter_map(|nibble| char::from_digit(nibble.into(), 16)).collect()
}

/// Turns any text into a valid id. The result is empty if the text has no usable characters.
fn safe_id(id: &str) -> String {
    if is_id(id) {
        return id.to_owned();
    }
    let words = id.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
    let safe = words.collect::<Vec<_>>().join("-");
    if safe.len() <= 80 { safe } else { format!("{}-{}", &safe[..safe.floor_char_boundary(70)], digest([id], 8)) }
}

fn normalize(draft: &mut Draft) {
    for name in [&mut draft.name, &mut draft.question.category] {
        *name = flatten(&in_one_language(name, &mut draft.language));
    }
    if !draft.language.is_empty() {
        draft.warn(format!("the question is in several languages, and only `{}` was kept", excerpt(&draft.language)));
    }
    show_telling_spaces(&mut draft.question);
    prose::drop_letter_prefixes(&mut draft.question);
    assign_option_ids(&mut draft.question);
    let is_choice = draft.question.kind.is_choice();
    if is_choice {
        blank_repeated_distractors(draft);
        prose::link_letters(&mut draft.question);
    }
    drop_blank_options(draft);
    if is_choice {
        normalize_choice(draft);
    } else {
        // These files list the options in the key's order.
        draft.question.shuffle = true;
    }
    let name = draft.name.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_title = prose::is_title(&name);
    if (is_title || name.contains(' ')) && prose::repeats_stem(&name, &draft.question.stem) {
        draft.name_is_id = false;
    } else if is_title {
        draft.question.title = from_plain(&name);
    }
}

/// Derives each option's id from its text, so that the id stays the same when the author moves the option.
fn assign_option_ids(question: &mut Question) {
    let mut ids: HashMap<String, String> = HashMap::new();
    for option in &mut question.options {
        let mut id = digest([&option.text], 5);
        while ids.values().any(|taken| *taken == id) {
            id = digest([&id], 5);
        }
        ids.insert(std::mem::replace(&mut option.id, format!("o{id}")), id);
    }
    for id in question.order.iter_mut().chain(question.prompts.iter_mut().map(|prompt| &mut prompt.option)) {
        *id = format!("o{}", ids.get(id).unwrap_or(id));
    }
}

/// Blanks a duplicate distractor so that it is dropped. A duplicate key is left for validation to report as an error.
fn blank_repeated_distractors(draft: &mut Draft) {
    for index in 1..draft.question.options.len() {
        let earlier = &draft.question.options[..index];
        let option = &draft.question.options[index];
        let is_repeat = earlier.iter().any(|other| other.text == option.text && !other.correct);
        if is_repeat && !option.correct && !option.text.is_empty() {
            draft.question.options[index].text.clear();
            draft.warn(format!("option {} repeats an earlier one, and is taken as empty", prose::letter(index)));
        }
    }
}

fn drop_blank_options(draft: &mut Draft) {
    let options = &draft.question.options;
    let has_gap = options.windows(2).any(|pair| pair[0].text.is_empty() && !pair[1].text.is_empty());
    if let Some(blank) = draft.question.key().into_iter().find(|&index| options[index].text.is_empty()) {
        draft.fail(format!("the key uses option {}, which is empty", prose::letter(blank.0)));
    } else if has_gap && options.iter().any(|option| prose::names_options(&option.text)) {
        draft.fail("an option names others by letter, but one is empty, so the letters would shift");
    } else if has_gap {
        draft.warn("an option between others is empty, and was left out");
    }
    draft.question.options.retain(|option| !option.text.is_empty());
}

fn normalize_choice(draft: &mut Draft) {
    let keys = draft.question.key().len();
    let count = draft.question.options.len();
    if count < 2 {
        return draft.fail(format!("a question needs at least two options, and this one has {count}"));
    }
    if keys == 0 {
        return draft.fail("the question has no answer: no option is marked as right");
    }
    if keys == 1 && draft.question.kind == QuestionKind::Multiple {
        draft.warn("a multiple-answer question has one right option, so it becomes a single-answer question");
    }
    draft.question.kind = if keys == 1 { QuestionKind::Single } else { QuestionKind::Multiple };
    draft.question.shuffle &= !prose::depends_on_order(&draft.question);
    prose::drop_choose_count(draft);
}

/// Keeps options that differ only in their spaces from looking the same.
fn show_telling_spaces(question: &mut Question) {
    let looks_like = |one: &str, other: &str| {
        one != other
            && one.split(' ').filter(|word| !word.is_empty()).eq(other.split(' ').filter(|word| !word.is_empty()))
    };
    let options = &question.options;
    if options
        .iter()
        .any(|one| one.text.contains("  ") && options.iter().any(|other| looks_like(&one.text, &other.text)))
    {
        question
            .options
            .iter_mut()
            .filter(|option| !option.text.contains('`'))
            .for_each(|option| option.text = keep_spaces(&option.text));
    }
}
