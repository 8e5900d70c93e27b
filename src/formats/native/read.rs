//! Reads a bank's files in the order in which they depend on each other.

use std::collections::{HashMap, HashSet, hash_map::Entry};

use super::{
    about, assets, concept, exam,
    names::Names,
    question,
    walk::Walk,
    yaml::{self, Node},
};
use crate::{
    domain::{
        bank::Placed,
        finding::Finding,
        markdown::is_id,
        question::{MAX_SCENARIO_BYTES, Question},
        validate::ID_RULE,
    },
    formats::{Files, MAX_FILE_BYTES, MAX_QUESTIONS, MAX_TOTAL_BYTES, Reading},
};

type File<'a> = (&'a str, &'a [u8]);

/// Reads a bank folder, and reports every error in it.
pub fn read(files: &Files) -> Reading {
    let mut reader = Reader::default();
    match size_errors(files) {
        errors if errors.is_empty() => reader.read(files),
        errors => reader.reading.errors = errors,
    }
    let mut reading = Reading { format: "native", ..reader.reading };
    reading.errors.sort();
    reading.errors.dedup();
    reading
}

fn size_errors(files: &Files) -> Vec<Finding> {
    let over = |file: &str, what: &str, limit: u64| {
        Finding::new(file, 1, format!("the {what} is over the limit of {} MiB", limit >> 20))
    };
    let large = files.iter().filter(|(_, bytes)| bytes.len() as u64 > MAX_FILE_BYTES);
    let total: u64 = files.values().map(|bytes| bytes.len() as u64).sum();
    large
        .map(|(file, _)| over(file, "file", MAX_FILE_BYTES))
        .chain((total > MAX_TOTAL_BYTES).then(|| over("bank.yaml", "bank", MAX_TOTAL_BYTES)))
        .collect()
}

/// A bank's files, grouped by purpose.
#[derive(Default)]
struct Layout<'a> {
    about: Vec<File<'a>>,
    exams: Vec<File<'a>>,
    concepts: Vec<File<'a>>,
    references: Vec<File<'a>>,
    cases: Vec<File<'a>>,
    media: Vec<File<'a>>,
    /// Files that look meant for the bank, but are not read.
    strays: Vec<&'a str>,
}

impl<'a> Layout<'a> {
    fn of(files: &'a Files) -> Self {
        let mut layout = Self::default();
        for (path, bytes) in files.iter().filter(|(path, _)| !is_clutter(path)) {
            let file = (path.as_str(), bytes.as_slice());
            let folder = path.split_once('/').map(|(folder, _)| folder);
            let extension = path.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
            match (folder, extension.as_deref()) {
                (None, Some("yaml" | "yml")) if file_stem(path) == "bank" => layout.about.push(file),
                (Some("exams"), Some("yaml" | "yml")) => layout.exams.push(file),
                (Some("concepts"), Some("yaml" | "yml")) => layout.concepts.push(file),
                (Some("references"), Some("md")) => layout.references.push(file),
                (Some("cases"), Some("md")) => layout.cases.push(file),
                (Some("media"), _) => layout.media.push(file),
                (Some("exams" | "concepts" | "references" | "cases"), _) | (_, Some("yaml" | "yml")) => {
                    layout.strays.push(path)
                }
                _ => {}
            }
        }
        layout
    }
}

/// Returns whether a file is one that editors, file managers or repositories leave in a folder.
fn is_clutter(path: &str) -> bool {
    const NAMES: [&str; 4] = ["README.md", "Thumbs.db", "desktop.ini", "__MACOSX"];
    path.ends_with('~') || path.split('/').any(|part| part.starts_with('.') || NAMES.contains(&part))
}

fn file_stem(path: &str) -> &str {
    let name = path.rsplit_once('/').map_or(path, |(_, name)| name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

#[derive(Default)]
struct Reader {
    reading: Reading,
    names: Names,
    /// Where each id was first used, by the kind of thing that it names.
    claimed: HashMap<(&'static str, String), String>,
    questions: usize,
}

impl Reader {
    fn read(&mut self, files: &Files) {
        let layout = Layout::of(files);
        layout.media.iter().for_each(|file| self.image(*file));
        if let Some(error) = self.about(&layout.about) {
            self.reading = Reading { errors: vec![error], ..Reading::default() };
            return;
        }
        layout.references.iter().for_each(|file| self.reference(*file));
        layout.cases.iter().for_each(|file| self.case(*file));
        for file in layout.exams {
            self.names.has_unread_exam |= self.exam(file).is_none();
        }
        self.reading.errors.extend(exam::link_successors(&mut self.reading.bank.exams));
        layout.concepts.iter().for_each(|file| self.concept(*file));
        let stray = "the file is not read: a bank is bank.yaml, exams/*.yaml, concepts/*.yaml, \
            references/*.md, cases/*.md and media/";
        self.reading.warnings.extend(layout.strays.iter().map(|file| Finding::new(*file, 1, stray)));
        self.warn_of_unused_cases(&layout.cases);
        if self.questions == 0 && self.reading.errors.is_empty() {
            self.reading.warnings.push(Finding::new("bank.yaml", 1, "the bank has no questions in concepts/"));
        }
    }

    fn text(&mut self, (file, bytes): File<'_>) -> Option<String> {
        assets::decode(file, bytes).map_err(|errors| self.reading.errors.extend(errors)).ok()
    }

    fn tree(&mut self, file: File<'_>) -> Option<Node> {
        yaml::parse(file.0, &self.text(file)?).map_err(|error| self.reading.errors.push(error)).ok()
    }

    /// Registers an id, and returns whether it is new. A duplicate is reported at `path`, the field that holds it.
    fn claim(&mut self, walk: &mut Walk, what: &'static str, path: &str, id: &str) -> bool {
        if id.is_empty() {
            return false;
        }
        let key = if path == "code" { id.to_lowercase() } else { id.into() };
        match self.claimed.entry((what, key)) {
            Entry::Occupied(first) => {
                walk.error(path, format!("duplicate {what} `{id}`: it is already used at {}", first.get()));
                false
            }
            Entry::Vacant(free) => {
                let line = walk.place.fields.get(path).unwrap_or(&walk.place.line);
                free.insert(format!("{}:{line}", walk.place.file));
                true
            }
        }
    }

    fn image(&mut self, (file, bytes): File<'_>) {
        let name = file.strip_prefix("media/").unwrap_or(file);
        self.names.images.insert(name.into());
        match assets::image_error(bytes) {
            Some(message) => self.reading.errors.push(Finding::new(file, 1, message)),
            None => _ = self.reading.bank.media.insert(name.into(), bytes.into()),
        }
    }

    /// Reads `bank.yaml`. Returns an error only if the bank's format is too new for the other files to be read.
    fn about(&mut self, files: &[File<'_>]) -> Option<Finding> {
        let Some((&file, others)) = files.split_first() else {
            let message = "the file is missing: a bank folder has a bank.yaml with `format: 1` and an `id`";
            self.reading.errors.push(Finding::new("bank.yaml", 1, message));
            return None;
        };
        let twice = |other: &File<'_>| Finding::new(other.0, 1, format!("{} already describes the bank", file.0));
        self.reading.errors.extend(others.iter().map(twice));
        let node = self.tree(file)?;
        let mut walk = Walk::new(file.0, node.line);
        if let Some((id, about)) = about::read(&mut walk, &node, &mut self.names) {
            (self.reading.bank.id, self.reading.bank.about) = (id, about);
        }
        self.reading.errors.append(&mut walk.errors);
        about::too_new(file.0, &node)
    }

    fn reference(&mut self, file: File<'_>) {
        let id = file_stem(file.0);
        let mut walk = Walk::new(file.0, 1);
        self.names.references.insert(id.into());
        if !is_id(id) {
            walk.error("", format!("the file's name is its id, and `{id}` cannot be one: {ID_RULE}"));
        }
        let reference = self.text(file).map(|text| assets::reference(&mut walk, &text, &self.names));
        if self.claim(&mut walk, "reference id", "", id) {
            self.reading.bank.references.extend(reference.map(|reference| (id.into(), reference)));
        }
        self.reading.errors.append(&mut walk.errors);
    }

    fn case(&mut self, file: File<'_>) {
        let id = file_stem(file.0);
        let mut walk = Walk::new(file.0, 1);
        let text = self.text(file);
        match text.as_deref().map(str::trim) {
            _ if !is_id(id) => {
                walk.error("", format!("the file's name is its id, and `{id}` cannot be one: {ID_RULE}"))
            }
            Some("") => walk.error("", "the case has no text"),
            Some(text) if text.len() > MAX_SCENARIO_BYTES => {
                walk.error("", format!("the case is over the limit of {} KiB", MAX_SCENARIO_BYTES / 1024))
            }
            Some(text) => self.names.check_prose(&mut walk, "", text),
            None => {}
        }
        self.claim(&mut walk, "case id", "", id);
        let text = text.filter(|_| walk.errors.is_empty()).unwrap_or_default();
        self.names.cases.insert(id.into(), text.trim().into());
        self.reading.errors.append(&mut walk.errors);
    }

    fn warn_of_unused_cases(&mut self, files: &[File<'_>]) {
        let used: HashSet<&str> = self.reading.bank.questions().map(|(_, question)| &*question.value.case).collect();
        let unused = files.iter().filter(|file| self.reading.errors.is_empty() && !used.contains(file_stem(file.0)));
        self.reading
            .warnings
            .extend(unused.map(|file| Finding::new(file.0, 1, "no question names this case, so it is left out")));
    }

    /// Returns `None` if the exam was not added, because its code could not be read or is a duplicate.
    fn exam(&mut self, file: File<'_>) -> Option<()> {
        let node = self.tree(file)?;
        let mut walk = Walk::new(file.0, node.line);
        let read = exam::read(&mut walk, &node, &self.names);
        let is_first = read.as_ref().is_some_and(|(exam, _)| self.claim(&mut walk, "exam code", "code", &exam.code));
        self.reading.errors.append(&mut walk.errors);
        let (exam, declared) = read?;
        if is_first {
            self.names.exams.insert(exam.code.to_lowercase(), declared);
            self.reading.bank.exams.push(Placed { value: exam, place: walk.place });
        }
        is_first.then_some(())
    }

    fn concept(&mut self, file: File<'_>) {
        if self.questions > MAX_QUESTIONS {
            return;
        }
        let Some(node) = self.tree(file) else { return };
        let mut walk = Walk::new(file.0, node.line);
        if let Some((mut concept, nodes)) = concept::read(&mut walk, &node, &self.names) {
            self.claim(&mut walk, "concept id", "id", &concept.id);
            self.questions += nodes.len();
            if self.questions > MAX_QUESTIONS {
                walk.error("questions", format!("the bank is over the limit of {MAX_QUESTIONS} questions"));
            } else {
                concept.questions = nodes.iter().filter_map(|node| self.question(file.0, node)).collect();
                self.reading.bank.concepts.push(Placed { value: concept, place: walk.place });
            }
        }
        self.reading.errors.append(&mut walk.errors);
    }

    fn question(&mut self, file: &str, node: &Node) -> Option<Placed<Question>> {
        let mut walk = Walk::new(file, node.line);
        let question = question::read(&mut walk, node, &self.names);
        if let Some(question) = &question {
            self.claim(&mut walk, "question id", "id", &question.id);
        }
        let usable = question.filter(|_| walk.errors.is_empty());
        self.reading.errors.append(&mut walk.errors);
        usable.map(|value| Placed { value, place: walk.place })
    }
}
