//! A reader's findings as a page says them. They are written for a terminal, and name flags that a page has fields for.

use super::sentence;

const PHRASES: [(&str, &str); 4] = [
    ("pass --key-base 0 or --key-base 1", "set “Answers count from” below"),
    ("pass --encoding", "set “Encoding” below"),
    ("map its column as `key-text` with --columns", "say that its column holds the option’s text"),
    ("settle it at /author/conflicts", "settle the conflict, after the import"),
];

/// Each takes the place of the rest of its message too.
const ENDINGS: [(&str, &str); 3] = [
    ("name them with --columns", "say what they hold"),
    ("the sheet was read as --columns", "the columns were guessed"),
    ("name it with --format", "set “Format” below"),
];

pub fn advice(message: &str) -> String {
    let ended = ENDINGS.iter().find_map(|(from, to)| Some(format!("{}{to}", message.split_once(from)?.0)));
    let text = PHRASES.iter().fold(ended.unwrap_or(message.into()), |text, (from, to)| text.replace(from, to));
    let is_paired = text.matches('`').count() % 2 == 0;
    let quoted = |(at, part): (usize, &str)| if at % 2 == 1 { format!("“{part}”") } else { part.to_owned() };
    sentence(&if is_paired { text.split('`').enumerate().map(quoted).collect() } else { text })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{Input, ReadOptions, read};

    #[test]
    fn no_flag_reaches_a_page() {
        let files: [(&str, &[u8]); 6] = [
            ("base.csv", b"Question,A,B,C,Answer\nQ?,x,y,z,1"),
            ("either.csv", b"Question,A,B,C,Answer\nQ?,2,3,1,2"),
            ("latin.csv", b"Question,A,B,Answer\nCaf\xe9 ou th\xe9?,x,y,A"),
            ("unknown.csv", b"zz,yy\none,two"),
            ("guessed.csv", b"zz,yy,xx,ww\nWhich?,one,two,A\nWhat?,one,two,B"),
            ("notes", b"Some words"),
        ];
        for (name, bytes) in files {
            let reading = read(Input::File { name, bytes }, &ReadOptions::default());
            let mut messages = reading.errors.iter().chain(&reading.warnings).map(|finding| &finding.message);
            let advised = advice(messages.find(|message| message.contains("--")).expect(name));
            assert!(!advised.contains("--") && !advised.contains('`'), "{advised}");
        }
    }
}
