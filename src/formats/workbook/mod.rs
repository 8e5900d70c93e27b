//! Reads the sheets of a workbook with each cell as a spreadsheet shows it.
//!
//! This does not use `calamine`, which gives a cell's value without its raised or lowered text, does not say which rows
//! are hidden, and gives no number formats in XLS or ODS.

mod biff;
pub mod ods;
mod pictures;
pub mod xls;
pub mod xlsx;

use std::collections::HashMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::{
    pattern::pattern,
    text::{embed, image},
};

const ERROR_CELL: &str = "a cell in this row shows a formula's error; to make it text, type an apostrophe before it";
const UNPLACED_PICTURES: &str = "the pictures in this sheet were left out; to import them, save it as .xlsx";
/// Excel allows no longer format.
const MAX_FORMAT_BYTES: usize = 255;
/// The day after 9999-12-31, which is the last that Excel can show.
const MAX_DATE: f64 = 2_958_466.0;

/// An Excel workbook's number formats.
#[derive(Default)]
struct Formats {
    options: FormatOptions,
    /// The workbook's own formats, by id.
    codes: HashMap<u32, String>,
    /// For each cell style, the id of its format.
    styles: Vec<u32>,
    parsed: HashMap<u32, Option<NumberFormat>>,
}

impl Formats {
    fn count_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    fn show(&mut self, number: f64, style: usize) -> String {
        let id = self.styles.get(style).copied().unwrap_or(0);
        let format = self.parsed.entry(id).or_insert_with(|| {
            let code = self.codes.get(&id).map(String::as_str).or_else(|| built_in(id))?;
            let is_usable = code.len() <= MAX_FORMAT_BYTES && !pattern!("(?i)^(general|@|)$").is_match(code);
            // No spreadsheet writes these, and they overflow the library's arithmetic.
            let is_too_precise = pattern!(r"(?i)[a-z/].*\..*(0.*){9}|/.*([0-9?#].*){9}").is_match(code);
            (is_usable && !is_too_precise).then(|| NumberFormat::parse(code).ok())?
        });
        let fits = |format: &&NumberFormat| {
            if format.is_date_format() { (0.0..MAX_DATE).contains(&number) } else { number.is_finite() }
        };
        match format.as_ref().filter(fits) {
            Some(format) => format.format(number, &self.options).split_whitespace().collect::<Vec<_>>().join(" "),
            // A spreadsheet keeps 15 digits, which hides the error in 0.1 + 0.2.
            None => match format!("{number:.14e}").parse().unwrap_or(number) {
                rounded if rounded == 0.0 || (1e-9..1e15).contains(&rounded.abs()) => rounded.to_string(),
                rounded => format!("{rounded:E}"),
            },
        }
    }
}

fn built_in(id: u32) -> Option<&'static str> {
    match id {
        // These follow the reader's locale, which the file does not record, so they get the one unambiguous order.
        14 | 27..=31 | 36 | 50..=58 => Some("yyyy-mm-dd"),
        22 => Some("yyyy-mm-dd h:mm"),
        _ => ssfmt::format_code_from_id(id),
    }
}

fn truth(value: bool) -> String {
    if value { "True" } else { "False" }.to_owned()
}

fn picture(alt: &str, path: &str) -> String {
    embed(&image(alt, path))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::formats::tests::seeded(500))]

        #[test]
        fn any_number_format_gives_a_short_text(
            code in r#"([0#?.,%/;@*_\\" ()$é-]|E\+|[ymdhs]{1,4}|\[h\]|\[mm\]|\[>1\]|\[\$-409\]|AM/PM|[1-9]|0{20}|\?{12}){1,12}"#,
            number in prop_oneof![any::<f64>(), -1e6..1e6, Just(0.0)],
        ) {
            let mut formats = Formats { codes: [(200, code)].into(), styles: vec![200], ..Formats::default() };
            prop_assert!(formats.show(number, 0).len() < 5000);
        }
    }
}
