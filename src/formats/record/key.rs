//! Lists every way in which one written key can be interpreted. The `keys` module decides which is meant.

use super::fields::option_number;
use crate::formats::{draft::split_letter_prefixes, pattern::pattern, text::fold};

/// No real key is longer, and it bounds the work of splitting one.
const MAX_KEY_BYTES: usize = 64 * 1024;

/// One option as the file lists it, which may be empty.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    /// The option's label in the file, if it has one.
    pub label: String,
    pub text: String,
    pub why: String,
    pub marked: bool,
}

impl Slot {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && !self.marked
    }
}

pub type Positions = Option<Vec<usize>>;

/// The option positions that a key names under each interpretation. A field is `None` if that interpretation does not
/// match existing options.
#[derive(Debug, Default)]
pub struct Interpretations {
    /// By the labels that the file gives its options.
    pub labels: Positions,
    pub letters: Positions,
    pub text: Positions,
    /// As numbers counted from 0, and from 1.
    pub numbers: [Positions; 2],
}

pub fn truth(word: &str) -> Option<bool> {
    match &*word.trim().trim_end_matches('.').to_lowercase() {
        "true" | "t" | "yes" | "y" | "1" | "1.0" | "x" | "✓" | "✔" | "vrai" | "wahr" | "verdadero" | "verdadeiro"
        | "vero" | "对" | "正确" => Some(true),
        "false" | "f" | "no" | "n" | "0" | "0.0" | "" | "faux" | "falsch" | "falso" | "错" | "错误" => Some(false),
        _ => None,
    }
}

/// `several` is whether the row's type says that it has more than one right option.
pub fn interpret(parts: &[String], slots: &[Slot], several: bool) -> Interpretations {
    if parts.iter().map(String::len).sum::<usize>() > MAX_KEY_BYTES || parts.len() > slots.len() {
        return Interpretations::default();
    }
    let options = Options::new(slots);
    let whole = parts.join(",");
    // Chinese and Japanese keyboards type letters and digits in full width.
    let narrow = |ch: char| {
        if ('！'..='～').contains(&ch) { char::from((ch as u32 - 0xfee0) as u8) } else { ch }
    };
    let narrowed: String = whole.chars().map(narrow).collect();
    let narrowed = pattern!(r"^([0-9])(?:\.0+)?[Ee]\+0+$").replace(&narrowed, "$1");
    let tokens = tokens(&narrowed);
    // Among options that are numbers, `0.2` and `3/4` are values and not lists.
    let is_value = pattern!(r"^[0-9]+[./][0-9]*[1-9]").is_match(&narrowed)
        && options.texts.iter().any(|text| pattern!(r"^\P{L}?[0-9]").is_match(text));
    let numbers = if is_value { None } else { numbers(parts, &tokens, several && slots.len() < 10) };
    let started = options.by_first_word(&whole);
    let from = |base: usize| options.check(numbers.iter().flatten().map(|number| number.checked_sub(base)));
    let by_label = |token: &str| options.only(|index| slots[index].label.eq_ignore_ascii_case(token.trim()));
    let labels = options.check(parts.iter().map(|part| by_label(part)));
    Interpretations {
        labels: labels.or_else(|| options.check(tokens.iter().map(|token| by_label(token)))),
        letters: options
            .by_both(&whole)
            .or_else(|| if started.is_some() { None } else { options.by_letters(&tokens) })
            .or_else(|| options.by_names(parts)),
        text: options.by_text(parts).or(started),
        numbers: [from(0), from(1)],
    }
}

fn tokens(key: &str) -> Vec<&str> {
    let is_separator = |ch: char| ch.is_whitespace() || ",;|&+/、()[]{}'\"‘’“”*`".contains(ch);
    let words = key.split(is_separator).map(|word| word.trim_end_matches(['.', ':']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let joins = |at: usize| {
        (1..words.len() - 1).contains(&at) && matches!(words[at], "and" | "AND" | "And" | "et" | "und" | "y")
    };
    (0..words.len()).filter(|&at| !joins(at)).map(|at| words[at]).collect()
}

/// A spreadsheet turns `2` into `2.0`, and `1,3` into `1.3` or `13`.
fn numbers(parts: &[String], tokens: &[&str], digits_run: bool) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for token in tokens {
        let pieces: Vec<&str> = match token.split_once('.') {
            Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => vec![whole],
            // Only increasing digits are read as a list, since `2.1` is more likely an option's text.
            Some((first, second)) if parts.len() == 1 && tokens.len() == 1 && second.len() == 1 && first < second => {
                vec![first, second]
            }
            None if digits_run && tokens.len() == 1 => token.matches(|_| true).collect(),
            _ => vec![token],
        };
        for piece in pieces {
            numbers.push(piece.parse().ok()?);
        }
    }
    Some(numbers)
}

struct Options<'a> {
    slots: &'a [Slot],
    /// Each option's letter as a position (A is 0). If the texts have prefixes such as `B. `, those are used.
    letters: Vec<usize>,
    /// Each option's text, without any letter prefix.
    texts: Vec<&'a str>,
    folded: std::cell::OnceCell<Vec<String>>,
}

impl<'a> Options<'a> {
    fn new(slots: &'a [Slot]) -> Self {
        let texts = || slots.iter().map(|slot| slot.text.trim());
        let (letters, texts) =
            split_letter_prefixes(texts()).unwrap_or_else(|| texts().enumerate().collect()).into_iter().unzip();
        Self { slots, letters, texts, folded: Default::default() }
    }

    fn only(&self, test: impl Fn(usize) -> bool) -> Option<usize> {
        let mut found = (0..self.slots.len()).filter(|&index| test(index));
        found.next().filter(|_| found.next().is_none())
    }

    /// Returns the positions if there is at least one, each is an existing option, and none is repeated.
    fn check(&self, positions: impl IntoIterator<Item = Option<usize>>) -> Positions {
        let mut checked = Vec::new();
        for position in positions {
            checked.push(position.filter(|at| *at < self.slots.len() && !checked.contains(at))?);
        }
        Some(checked).filter(|checked| !checked.is_empty())
    }

    fn at_letter(&self, letter: char) -> Option<usize> {
        let position = ('A'..='Z').position(|known| known == letter.to_ascii_uppercase())?;
        self.letters.iter().position(|&other| other == position)
    }

    fn by_letters(&self, tokens: &[&str]) -> Positions {
        // A run of letters is a key only if it is in capitals or in alphabetical order, so that words such as "bad" and
        // "Face" are not.
        let is_run = |token: &&str| !token.contains(char::is_lowercase) || token.to_lowercase().as_bytes().is_sorted();
        let letters = tokens.iter().flat_map(|token| token.chars()).map(|letter| self.at_letter(letter));
        self.check(letters).filter(|_| tokens.iter().all(is_run))
    }

    /// Interprets a key such as `Option B`, `answer_c` or `choice2`.
    fn by_names(&self, parts: &[String]) -> Positions {
        let names = parts.iter().flat_map(|part| part.split([',', ';', '|', '&'])).flat_map(|part| part.split(" and "));
        self.check(names.map(|name| {
            let is_name = name.len() < 24 && name.chars().filter(|ch| ch.is_alphabetic()).count() > 1;
            let labeled = self.only(|index| is_name && option_number(&self.slots[index].label) == option_number(name));
            let number = option_number(name).filter(|_| is_name)?;
            let has_labels = self.slots.iter().any(|slot| option_number(&slot.label).is_some());
            if has_labels { labeled } else { number.checked_sub(1) }
        }))
    }

    /// Interprets a key such as `B. Paris`, in which the letter and the text must agree.
    fn by_both(&self, key: &str) -> Positions {
        let label = pattern!(r"(?:^|[,;|&\n]| and )\s*\(?([A-Za-z])(?:[.):、]| [-–—(])\s*");
        let labels: Vec<regex::Captures<'_>> = label.captures_iter(key).collect();
        let ends = labels.iter().skip(1).map(|next| next.get_match().start()).chain([key.len()]);
        let positions = labels.iter().zip(ends).map(|(label, end)| {
            let index = self.at_letter(label[1].chars().next()?)?;
            let text = &key[label.get_match().end()..end];
            [text, text.trim_end_matches(')')]
                .into_iter()
                .any(|text| fold_loosely(text) == self.folded()[index])
                .then_some(index)
        });
        self.check(positions).filter(|_| labels[0].get_match().start() == 0)
    }

    /// Interprets a key such as `4` or `CAD` that leaves out the rest of an option: "4 cores" or "CAD software".
    fn by_first_word(&self, key: &str) -> Positions {
        let is_word = pattern!(r"^([0-9]+([./][0-9]+)?|[A-Z]{2,})$").is_match(key);
        self.check([
            self.only(|index| is_word && self.texts[index].split_once(' ').is_some_and(|(first, _)| first == key))
        ])
    }

    fn folded(&self) -> &[String] {
        self.folded.get_or_init(|| self.texts.iter().map(|text| fold_loosely(text)).collect())
    }

    fn by_text(&self, parts: &[String]) -> Positions {
        let whole = self.check(parts.iter().map(|part| self.with_text(part)));
        let ([key], None) = (parts, &whole) else { return whole };
        let unwrap = |item: &str| {
            self.with_text(item).or_else(|| self.with_text(item.trim().trim_matches(['[', ']', '"', '\''])))
        };
        ["\n", "|", ";", ",", " and "].into_iter().find_map(|separator| self.check(key.split(separator).map(unwrap)))
    }

    fn with_text(&self, key: &str) -> Option<usize> {
        let key = Some(key.trim()).filter(|key| !key.is_empty())?;
        let exact = |index: usize| self.texts[index] == key || self.slots[index].text.trim() == key;
        if let Some(index) = (0..self.slots.len()).find(|&index| exact(index)) {
            return Some(index);
        }
        let key = fold_loosely(key);
        // A spreadsheet writes `22.0` for `22`, and `TRUE` for `Yes`. A single digit may be a position.
        let number = key.parse::<f64>().ok().filter(|_| key.contains('.') && !pattern!(r"^[0-9]\.0+$").is_match(&key));
        let whole =
            key.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|digit| digit == b'0')).map(|(whole, _)| whole);
        let is_word = |word: &str| word.len() > 1 && word.parse::<f64>().is_err() || matches!(word, "t" | "f");
        let verdict = truth(&key).filter(|_| is_word(&key) && self.slots.len() == 2);
        let texts = self.folded();
        self.only(|index| texts[index] == key)
            .or_else(|| {
                self.only(|index| {
                    whole == Some(&texts[index]) || number.is_some() && texts[index].parse().ok() == number
                })
            })
            .or_else(|| {
                self.only(|index| verdict.is_some() && is_word(&texts[index]) && truth(&texts[index]) == verdict)
            })
    }
}

pub fn fold_loosely(text: &str) -> String {
    let folded = fold(text);
    let bare = folded.trim_end_matches('.').trim_matches('`');
    if bare.is_empty() { folded } else { bare.to_owned() }
}
