//! Reads a class's roster from a spreadsheet.

use super::{pattern::pattern, reader::grids, sheet::grid::Row, text::without_embedded};
use crate::domain::assignment::{MAX_STUDENTS, RosterEntry};

pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// A header may be below a title.
const HEADER_ROWS: usize = 10;

#[derive(Default)]
struct Columns {
    /// The parts of the name, in order.
    name: Vec<usize>,
    username: Option<usize>,
    email: Option<usize>,
}

impl Columns {
    fn named_by(header: &Row) -> Option<Self> {
        let find = |names: &regex::Regex| {
            let bare = |cell: &String| cell.to_lowercase().replace(|ch: char| !ch.is_alphabetic(), "");
            header.cells.iter().position(|cell| names.is_match(&bare(cell)))
        };
        let first = find(pattern!("^(firstname|first|givenname|forename)$"));
        let last = find(pattern!("^(lastname|last|surname|familyname)$"));
        let whole = find(pattern!("^((full|real|student|display|learner)?names?|students?|learner)$"));
        let name = match (first, last, whole) {
            (None, _, Some(whole)) => [Some(whole), last],
            (_, None, Some(whole)) => [Some(whole), None],
            _ => [first, last],
        };
        let columns = Self {
            name: name.into_iter().flatten().collect(),
            username: find(pattern!("^(username|user|login|loginid|sisloginid)$")),
            email: find(pattern!("^(student)?e?mail(address)?$")),
        };
        (!columns.name.is_empty() || columns.username.is_some() || columns.email.is_some()).then_some(columns)
    }

    /// Without a header, a cell with an `@` is the email address, and the cells with letters are the name.
    fn guessed_from(row: &Row) -> Self {
        let is_name =
            |column: &usize| row.cell(*column).contains(char::is_alphabetic) && !row.cell(*column).contains('@');
        let email = row.cells.iter().position(|cell| cell.contains('@'));
        Self { name: (0..row.cells.len()).filter(is_name).collect(), username: None, email }
    }

    fn entry(&self, row: &Row) -> RosterEntry {
        let cell = |column: Option<usize>| {
            column.map_or(String::new(), |column| without_embedded(row.cell(column)).to_string())
        };
        let parts: Vec<String> = self.name.iter().map(|&column| cell(Some(column))).collect();
        RosterEntry { real_name: parts.join(" ").trim().into(), username: cell(self.username), email: cell(self.email) }
    }
}

/// Reads the first visible sheet. The error is a phrase that names the cause.
pub fn read(bytes: &[u8]) -> Result<Vec<RosterEntry>, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("the file is over the limit of {} MiB", MAX_BYTES >> 20));
    }
    let grids = grids(bytes).map_err(|error| format!("{}, at line {}", error.message.text, error.line))?;
    let sheet = grids.iter().find(|grid| !grid.is_hidden && !grid.rows.is_empty());
    let rows: Vec<&Row> = sheet.into_iter().flat_map(|grid| &grid.rows).filter(|row| !row.is_hidden).collect();
    let header =
        rows.iter().take(HEADER_ROWS).enumerate().find_map(|(index, row)| Some((index, Columns::named_by(row)?)));
    let mut entries: Vec<RosterEntry> = match header {
        Some((index, columns)) => rows[index + 1..].iter().map(|row| columns.entry(row)).collect(),
        None => rows.iter().map(|row| Columns::guessed_from(row).entry(row)).collect(),
    };
    entries.retain(|entry| {
        [&entry.real_name, &entry.username, &entry.email].iter().any(|text| text.contains(char::is_alphanumeric))
    });
    match entries.len() {
        0 => Err("it lists no students; give it a column headed Name, and one headed Email or Username".into()),
        count if count > MAX_STUDENTS => Err(format!("it lists more than {MAX_STUDENTS} students, which is the limit")),
        _ => Ok(entries),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_layouts_give_the_same_student() {
        let student =
            RosterEntry { real_name: "Zoé One".into(), username: String::new(), email: "one@example.com".into() };
        for text in [
            "Name,Email\nZoé One,one@example.com",
            "\u{feff}Autumn term;;\r\nSurname;First name;E-mail address\r\nOne;Zoé;one@example.com\r\n;;\r\n",
            "Email\tStudent\tID\none@example.com\t Zoé One \t17",
            "17,Zoé,One,one@example.com",
        ] {
            assert_eq!(read(text.as_bytes()), Ok(vec![student.clone()]), "{text}");
        }
        assert!(read(b"Name,Email\n").unwrap_err().contains("no students"));
        assert!(read(b"%PDF-1.7").unwrap_err().contains("PDF"));
    }
}
