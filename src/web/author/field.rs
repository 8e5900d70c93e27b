//! Components shared by the editors: a labeled form control, and a diff.

use askama::Template;
use similar::ChangeTag;

use crate::{
    domain::{
        editing::{
            diff::{self, Difference, Fields},
            letters::{letter, with_letters},
        },
        question::{Citation, Question},
    },
    web::form::EditorForm,
};

#[derive(Default, PartialEq)]
enum Control {
    #[default]
    Line,
    Date,
    Area,
    Select,
    Checks,
}

#[derive(Default, Template)]
#[template(path = "author/field.html")]
pub struct Field {
    pub name: String,
    label: String,
    control: Control,
    /// Only a group of checkboxes has more than one value.
    pub values: Vec<String>,
    /// The value and label of each choice.
    choices: Vec<(String, String)>,
    rows: usize,
    hint: &'static str,
    /// Errors and warnings about the field, as HTML.
    pub notes: String,
    takes_mentions: bool,
}

impl Field {
    pub fn line(name: &str, label: &str, value: impl ToString) -> Self {
        Self { name: name.into(), label: label.into(), values: vec![value.to_string()], ..Self::default() }
    }

    pub fn date(name: &str, label: &str, value: Option<chrono::NaiveDate>) -> Self {
        Self { control: Control::Date, ..Self::line(name, label, value.map(|day| day.to_string()).unwrap_or_default()) }
    }

    pub fn area(name: &str, label: &str, value: &str, rows: usize) -> Self {
        Self { control: Control::Area, rows, ..Self::line(name, label, value) }
    }

    pub fn select(
        name: &str,
        label: &str,
        value: &str,
        choices: impl IntoIterator<Item = (impl ToString, impl ToString)>,
    ) -> Self {
        let choices = choices.into_iter().map(|(value, label)| (value.to_string(), label.to_string())).collect();
        Self { control: Control::Select, choices, ..Self::line(name, label, value) }
    }

    pub fn checks(name: &str, label: &str, values: &[String], choices: Vec<(String, String)>) -> Self {
        Self { control: Control::Checks, values: values.to_vec(), ..Self::select(name, label, "", choices) }
    }

    /// Returns the row of fields for one source cited by a question or a lesson. `read_sources` parses it.
    pub fn source(at: usize, source: &Citation) -> [Self; 3] {
        [
            Self::line(&format!("sources.{at}.url"), &format!("Source {} URL", at + 1), &source.url),
            Self::line(&format!("sources.{at}.title"), "Its title", &source.title),
            Self::date(&format!("sources.{at}.checked"), "Checked on", source.checked),
        ]
    }

    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub fn with_mentions(self) -> Self {
        Self { takes_mentions: true, ..self }
    }

    fn value(&self) -> &str {
        self.values.first().map_or("", String::as_str)
    }

    fn has_value(&self, value: &str) -> bool {
        self.values.iter().any(|selected| selected == value)
    }
}

/// Parses every row of sources, including blank ones.
pub fn read_sources(typed: &EditorForm) -> Vec<Citation> {
    let source = |row: String| Citation {
        title: typed.text(&format!("{row}.title")),
        url: typed.text(&format!("{row}.url")),
        checked: typed.text(&format!("{row}.checked")).parse().ok(),
    };
    typed.rows("sources", "url").into_iter().map(source).collect()
}

#[derive(Template)]
#[template(path = "author/diff.html")]
pub struct Diff(Vec<Difference>);

impl Diff {
    pub fn new(old: &Fields, new: &Fields) -> Self {
        Self(diff::between(old, new))
    }

    /// Names options by their letters in the editor, because an option's id means nothing to an author.
    pub fn lettered(mut self, question: &Question) -> Self {
        for difference in &mut self.0 {
            let named = difference.label.strip_suffix("]]").and_then(|label| label.split_once(" [["));
            if let Some((start, id)) = named {
                let name = question.option_index(id).map_or("(removed)".into(), |index| letter(index.0).to_string());
                difference.label = format!("{} {name}", if start == "Option" { start } else { "Reason for option" });
            }
            difference.runs.iter_mut().for_each(|(_, text)| *text = with_letters(question, text));
        }
        self
    }
}
