//! Decides which way a text runs.

/// Returns the value for HTML's `dir` attribute. It goes by most of the words and not by the first letter, as browsers
/// do, because a question in Arabic or Hebrew often starts with a product's English name. HTML tags in the
/// text are skipped.
pub fn direction(text: impl AsRef<str>) -> &'static str {
    let text = text.as_ref();
    let is_right_to_left =
        |letter: &char| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if text.is_ascii() {
        return "ltr";
    }
    let words =
        || text.split('<').flat_map(|piece| piece.split_once('>').map_or(piece, |(_, after)| after).split_whitespace());
    let initials = || words().filter_map(|word| word.chars().find(|letter| letter.is_alphabetic()));
    if 3 * initials().filter(is_right_to_left).count() > initials().count() { "rtl" } else { "ltr" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_foreign_words_do_not_turn_a_text_around() {
        assert_eq!(direction("Amazon S3 هي خدمة ماذا؟"), "rtl");
        assert_eq!(direction("מהי בירת צרפת?"), "rtl");
        assert_eq!(direction("שלום is a greeting in which language?"), "ltr");
        assert_eq!(direction("<p><span class=\"letter big\">B</span> היא התשובה</p>"), "rtl");
        assert_eq!(direction("2 × 3"), "ltr");
    }
}
