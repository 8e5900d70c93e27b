//! Reads a folder or an archive: a native bank, a QTI package, or question files with their images.

use std::collections::{HashMap, HashSet};

use super::{
    Files, Format, ReadOptions, Reading,
    archive::{base_of, extension_of, folder_of, join, name_of},
    decode::decode,
    detect::{by_name, detect},
    draft::LineError,
    markdown::Origin,
    native,
    pattern::pattern,
    qti,
    reader::{Source, failed_reading},
    unreadable,
};
use crate::domain::image::MAX_IMAGE_BYTES;

pub fn read(name: &str, files: &Files, options: &ReadOptions) -> Reading {
    let top = top_folder(files);
    let is_native = files.contains_key(&format!("{top}bank.yaml"));
    if options.format.map_or(is_native, |format| format == Format::Native) {
        return match top {
            "" => native::read(files),
            _ => native::read(&files.iter().map(|(path, file)| (path[top.len()..].to_owned(), file.clone())).collect()),
        };
    }
    let paths = question_files(files, options);
    if paths.is_empty() {
        return failed_reading(options.format, name, LineError::new(1, unreadable::folder(files)));
    }
    let package = PackageFiles::new(files, top);
    let mut source = Source::new(name, options);
    for path in &paths {
        let relative = &path[top.len()..];
        let origin = if paths.len() > 1 {
            Origin {
                id: &relative[..relative.len() - name_of(relative).len() + base_of(relative).len()],
                category: folder_of(relative),
            }
        } else {
            Origin::default()
        };
        source.out.file = (*path).to_owned();
        if let Err(error) = source.read(&files[*path], &origin, &|target| package.find(path, target)) {
            if source.out.check_question_limit(1, 1).is_err() {
                return failed_reading(source.format, path, error);
            }
            source.out.error(error);
        }
    }
    let read: HashSet<&str> = paths.into_iter().collect();
    let is_document = |path: &&String| {
        pattern!(r"(?i)\.(docx?|xlsx?|od[st]|csv|gift|pdf|rtf|zip)$").is_match(path)
            && !pattern!(r"(^|/)(web_resources/|~\$)").is_match(path)
    };
    for path in files.keys().filter(is_document).filter(|path| !read.contains(path.as_str())) {
        source.out.file.clone_from(path);
        source.out.warn(1, "this file was left out; if it holds questions, import it by itself");
    }
    source.finish()
}

/// Returns the top-level folder, with its slash, if it holds every file, as when a folder is zipped. Otherwise it
/// returns an empty string.
fn top_folder(files: &Files) -> &str {
    let top = files.keys().next().and_then(|path| path.find('/').map(|slash| &path[..=slash]));
    top.filter(|top| files.keys().all(|path| path.starts_with(top))).unwrap_or("")
}

fn start_of(file: &[u8], options: &ReadOptions) -> String {
    decode(&file[..file.len().min(64 * 1024)], options.encoding).map(|decoded| decoded.text).unwrap_or_default()
}

/// Picks the files to read questions from. If there are QTI files or Markdown quizzes, only those are read, since the
/// rest are a course's pages and attachments, or a site's settings.
fn question_files<'a>(files: &'a Files, options: &ReadOptions) -> Vec<&'a str> {
    let format_of = |path: &str| match &*extension_of(path) {
        // Office keeps a lock file beside each open one.
        _ if name_of(path).starts_with("~$") => None,
        "xml" | "qti" | "dat" | "txt" => detect(path, &start_of(&files[path], options)).ok(),
        _ => by_name(path).or_else(|| {
            (files.len() == 1 || !name_of(path).contains('.'))
                .then(|| detect(path, &start_of(&files[path], options)).ok())?
        }),
    };
    let mut known: Vec<(&str, Format)> = files.keys().filter_map(|path| Some((&**path, format_of(path)?))).collect();
    let holds_questions = |path: &str| super::markdown::count(&start_of(&files[path], options)) > 0;
    let preferred =
        options.format.filter(|format| known.iter().any(|(_, detected)| detected == format)).or_else(|| {
            let has = |wanted: Format| {
                known
                    .iter()
                    .any(|&(path, detected)| detected == wanted && (detected == Format::Qti || holds_questions(path)))
            };
            [Format::Qti, Format::Markdown].into_iter().find(|&format| has(format))
        });
    known.retain(|(_, format)| preferred.is_none_or(|preferred| preferred == *format));
    known.sort_by_key(|(path, _)| !qti::is_full_copy(path));
    known.into_iter().map(|(path, _)| path).collect()
}

/// Finds images among the files, where links seldom give the exact path.
struct PackageFiles<'a> {
    files: &'a Files,
    top: &'a str,
    /// Paths by their last part, in lower case.
    by_name: HashMap<String, Vec<&'a str>>,
}

impl<'a> PackageFiles<'a> {
    fn new(files: &'a Files, top: &'a str) -> Self {
        let mut by_name: HashMap<String, Vec<&str>> = HashMap::new();
        for path in files.keys() {
            by_name.entry(name_of(path).to_lowercase()).or_default().push(path);
        }
        Self { files, top, by_name }
    }

    /// Returns the image that the file `from` links to. It is cut off one byte past the size limit, which is enough for
    /// it to be rejected.
    fn find(&self, from: &str, target: &str) -> Option<Vec<u8>> {
        let rooted = pattern!(r"(?i)^(\$IMS[-_]CC[-_]FILE[-_]?BASE\$|@@PLUGINFILE@@)?(/|\.\./)*").replace(target, "");
        let exact = [
            join(folder_of(from), target),
            join(&format!("{}web_resources", self.top), &rooted),
            join(self.top, &rooted),
        ];
        let file =
            exact.into_iter().flatten().find_map(|path| self.files.get(&path)).or_else(|| self.nearest(&rooted))?;
        Some(file[..file.len().min(MAX_IMAGE_BYTES + 1)].to_vec())
    }

    /// Returns the file whose path shares the longest ending with `target`. Returns `None` on a tie, since a guess
    /// could show the wrong picture.
    fn nearest(&self, target: &str) -> Option<&'a Vec<u8>> {
        let named = |name: &str| self.by_name.get(&name.to_lowercase());
        let paths = named(name_of(target)).or_else(|| named(&name_of(target).replace('+', " ")))?;
        let shared = |path: &str| {
            path.rsplit('/')
                .zip(target.rsplit(['/', '\\']))
                .skip(1)
                .take_while(|(part, wanted)| part.eq_ignore_ascii_case(wanted))
                .count()
        };
        let longest = paths.iter().map(|path| shared(path)).max()?;
        let mut best = paths.iter().filter(|path| shared(path) == longest);
        self.files.get(*best.next().filter(|_| best.next().is_none())?)
    }
}
