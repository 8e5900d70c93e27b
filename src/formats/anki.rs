//! Writes Anki's text format. Anki matches notes by their guid, so a second import updates them in place.

pub struct Note {
    pub guid: String,
    /// Both sides are HTML.
    pub front: String,
    pub back: String,
    pub tags: Vec<String>,
}

pub fn write(deck: &str, notes: &[Note]) -> String {
    let mut file =
        format!("#separator:tab\n#html:true\n#notetype:Basic\n#deck:{deck}\n#guid column:1\n#tags column:4\n");
    for Note { guid, front, back, tags } in notes {
        let tags: Vec<String> =
            tags.iter().map(|tag| tag.replace(|letter: char| letter.is_whitespace() || letter == '"', "_")).collect();
        file += &format!("{guid}\t{}\t{}\t{}\n", field(front), field(back), tags.join(" "));
    }
    file
}

/// Puts HTML on one line with no tabs, so that it needs no quoting. Brackets and backslashes are escaped because Anki
/// reads `[sound:…]`, `[latex]` and `\(` as markup.
fn field(html: &str) -> String {
    let escapes = [('\t', "&#9;"), ('\n', "&#10;"), ('\r', ""), ('[', "&#91;"), ('\\', "&#92;")];
    escapes.iter().fold(html.trim().to_owned(), |html, (letter, entity)| html.replace(*letter, entity))
}
