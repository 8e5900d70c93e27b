//! Splits a text into words that compare equal whatever their case, accents and endings.

use std::sync::LazyLock;

use regex::Regex;
use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Scripts that put no spaces between words, and Hangul, which joins particles to them. Each of their characters is
/// indexed as a word, and a run of them is searched for as a phrase.
const UNSPACED: &str = r"\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}";

/// A word keeps a trailing `++` or `#`, so that C, C++ and C# differ.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = format!(r"[\p{{L}}&&[{UNSPACED}]]|[\p{{L}}\p{{N}}--[\p{{L}}&&[{UNSPACED}]]]+(\+\+|#)?");
    Regex::new(&pattern).expect("the pattern is valid")
});
static POSSESSIVE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"['’]s\b").expect("the pattern is valid"));
static BRITISH_ENDING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("([a-z]{3}[iy])s(e[drs]?|ers|ing|ations?)$").expect("the pattern is valid"));

const STOP_WORDS: &str = "a an and are as at be by can do does for from how i in is it of on or that the to vs what \
                          when which why with";

/// Returns a text's words in lower case and without accents.
pub(super) fn words(text: &str) -> Vec<String> {
    WORD.find_iter(&POSSESSIVE.replace_all(&fold(text), "")).map(|word| word.as_str().to_owned()).collect()
}

fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().flat_map(char::to_lowercase).filter(|&letter| !is_combining_mark(letter)).nfc() {
        // Unicode does not treat these letters as accented, but people type them as if they were.
        match letter {
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            'đ' | 'ð' => folded.push('d'),
            'ħ' => folded.push('h'),
            'ı' => folded.push('i'),
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ς' => folded.push('σ'),
            'ى' | 'ی' => folded.push('ي'),
            'ٱ' => folded.push('ا'),
            // A soft hyphen and the Arabic elongation mark fall inside a word.
            '\u{ad}' | '\u{640}' => {}
            _ => folded.push(letter),
        }
    }
    folded
}

/// Returns the part of a word that its other forms share.
pub(super) fn stem(word: &str) -> String {
    if let Some(noun) = word.strip_prefix("ال").filter(|noun| noun.chars().count() > 2) {
        return noun.to_owned();
    }
    // "SaaS" is not a plural.
    if word.ends_with("aas") {
        return word.to_owned();
    }
    let mut stem = Stemmer::create(Algorithm::English).stem(&BRITISH_ENDING.replace(word, "${1}z$2")).into_owned();
    // The stemmer misses the plural of an acronym, such as "GPUs".
    if stem.len() == 4 && stem.ends_with('s') && !stem.ends_with("ss") {
        stem.pop();
    }
    stem
}

pub(super) fn is_stop_word(word: &str) -> bool {
    STOP_WORDS.split(' ').any(|stop_word| stop_word == word)
}
