//! A preview of a draft as a learner would see it, and the errors and warnings shown beside the editor's fields.

use std::collections::BTreeMap;

use askama::Template;
use chrono::Utc;
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{
    bank::{
        authoring::drafts::EditableQuestion,
        revision::{Revision, Teaching},
    },
    domain::{
        editing::{draft, draft::tidy},
        ids::RevisionNumber,
        lint::Rule,
        markdown::media_name,
        order::{OptionIndex, Order},
        question::{MAX_TEXT_BYTES, Question},
        response::Response,
    },
    markup,
    markup::Fragment,
    platform::blocking,
    web::{
        author::sentence,
        question::form::{QuestionForm, slot_labels},
    },
};

#[derive(Serialize)]
pub struct View {
    /// The preview, as HTML.
    pub preview: String,
    /// Errors and warnings as HTML, by field name.
    pub notes: BTreeMap<String, String>,
}

#[derive(Template)]
#[template(path = "author/questions/view.html")]
struct Preview<'a> {
    revision: &'a Revision,
    order: &'a Order,
    question_form: QuestionForm,
}

impl Preview<'_> {
    fn key(&self) -> String {
        let key = self.revision.content.key();
        let labels = slot_labels(self.revision, self.order);
        let mut letters: Vec<char> = key.into_iter().map(|index| self.order.letter_of(index)).collect();
        if labels.is_empty() {
            letters.sort_unstable();
        }
        Vec::from_iter(letters.into_iter().map(String::from)).join(", ")
    }

    /// Returns each option's letter, whether it is in the key, and its reason. Options with no reason are left out.
    fn reasons(&self) -> Vec<(char, bool, String)> {
        let key = self.revision.content.key();
        let reason = |&index: &OptionIndex| {
            (
                self.order.letter_of(index),
                key.contains(&index),
                self.revision.teaching().reasons[index].fill(self.order),
            )
        };
        self.order.indexes().iter().map(reason).filter(|(.., why)| !why.is_empty()).collect()
    }

    fn teaching(&self) -> Vec<(&str, String)> {
        let Teaching { stem, quick_answer, mnemonic, trap, explanation, .. } = self.revision.teaching();
        let unmarked = Fragment::default();
        let parts = [
            ("Clues", if self.revision.content.clues.is_empty() { &unmarked } else { stem }),
            ("Quick answer", quick_answer),
            ("Remember it", mnemonic),
            ("Common exam trap", trap),
            ("Explanation", explanation),
        ];
        parts
            .into_iter()
            .map(|(label, text)| (label, text.fill(self.order)))
            .filter(|(_, html)| !html.is_empty())
            .collect()
    }

    fn visual(&self) -> Option<(&String, &String)> {
        let visual = self.revision.content.visual.as_ref()?;
        Some((self.revision.media.get(media_name(&visual.file)?)?, &visual.alt))
    }
}

/// Returns the name of the form field that shows the notes about `path`, a path in the question.
fn anchor(path: &str) -> String {
    match path.split('.').collect::<Vec<_>>()[..] {
        ["options" | "wrong", _, "why"] => path.into(),
        [list @ ("options" | "prompts" | "wrong"), row, ..] => format!("{list}.{row}.text"),
        ["sources", row, ..] => format!("sources.{row}.url"),
        ["order", ..] => "options".into(),
        ["visual", ..] => "visual.alt".into(),
        ["" | "category", ..] | [] => "stem".into(),
        [field, ..] => field.into(),
    }
}

/// The same `seed` produces the same shuffle, so that the options do not move while the author types.
pub async fn of(editable: &EditableQuestion, typed: &Question, seed: &str) -> askama::Result<View> {
    let typed = typed.clone();
    let siblings = editable.siblings.clone();
    let library = editable.library.clone();
    let id = editable.id;
    let entropy = Sha256::digest(format!("{} {seed}", editable.id)).into();
    blocking(move || {
        let mut notes = BTreeMap::<String, String>::new();
        for note in draft::notes(&typed, siblings, &library) {
            let html = markup::render(&sentence(&note.message), markup::Context { inline: true, ..Default::default() })
                .into_html();
            let class = if note.is_error { "fault" } else { "advice" };
            let rule = note.rule.filter(|rule| Rule::parse(rule).is_some_and(Rule::is_waivable));
            let waiver = rule.map(|rule| {
                format!(r#" <button type="button" class="quiet" data-waive="{rule}">Does not apply</button>"#)
            });
            *notes.entry(anchor(&note.field)).or_default() +=
                &format!("<div class=\"{class}\">{html}{}</div>", waiver.unwrap_or_default());
        }
        let question = tidy(&typed);
        if question.stem.is_empty() || question.texts().map(str::len).sum::<usize>() > MAX_TEXT_BYTES {
            return Ok(View {
                preview: "<p class=\"empty\">The question appears here as you write it.</p>".into(),
                notes,
            });
        }
        let order = Order::shuffled(&question, &entropy);
        let revision = Revision::render(id, RevisionNumber::UNPUBLISHED, Utc::now(), question, library);
        let question_form = QuestionForm::new(&revision, &order, &Response::default());
        Ok(View { preview: Preview { revision: &revision, order: &order, question_form }.render()?, notes })
    })
    .await
}
