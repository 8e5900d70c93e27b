//! The question editor. Every button saves first, so it works without JavaScript. With JavaScript, it also autosaves.

use askama::Template;
use axum::{Json, response::IntoResponse};
use serde::Deserialize;
use serde_json::json;

use super::{
    EditorHeader, path, typed,
    view::{self, View},
};
use crate::{
    bank::authoring::{
        drafts,
        drafts::EditableQuestion,
        workflow,
        workflow::{AfterSave, SavedDraft},
    },
    domain::{
        editing::{diff::of_question, draft, draft::tidy},
        ids::{ConceptId, QuestionId},
        markdown::excerpt,
        question::{AnswerOption, Citation, Difficulty, Prompt, Question, QuestionKind},
    },
    web::{
        author::{
            editors::{source_of, tables_of},
            field::{Diff, Field},
        },
        context::RequestContext,
        error::Error,
        form::{EditorForm, Path, Present, Query, with_query},
        layout::Layout,
        response::{ErrorStatus, HandlerResult, redirect, render},
    },
};

const LEAST_PROMPTS: usize = 3;

#[derive(Template)]
#[template(path = "author/questions/editor.html")]
struct EditorPage {
    layout: Layout,
    head: EditorHeader,
    editable: EditableQuestion,
    question: Question,
    view: View,
    seed: String,
    tables: Vec<(String, String)>,
    error: Option<String>,
    /// What saving would change, if someone else has saved since the form was loaded.
    clash: Option<Diff>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    seed: String,
    /// The name of the list that gets one more blank row.
    more: String,
    saved: Present,
    published: Present,
}

impl EditorPage {
    async fn new(
        ctx: &RequestContext,
        editable: EditableQuestion,
        mut question: Question,
        seed: String,
    ) -> Result<Self, Error> {
        let head = EditorHeader::new(ctx, &editable, "Edit");
        let view = view::of(&editable, &question, &seed).await?;
        question.prompts.resize(question.prompts.len().max(LEAST_PROMPTS), blank_prompt());
        question.sources.resize(question.sources.len().max(1), Citation::default());
        let layout = head.layout(ctx).script("editor.js");
        let tables = tables_of(source_of(ctx, editable.source)?);
        Ok(Self { layout, head, editable, question, view, seed, tables, error: None, clash: None })
    }

    fn notes(&self, name: &str) -> &str {
        self.view.notes.get(name).map_or("", |html| html)
    }

    fn noted(&self, mut field: Field) -> Field {
        field.notes = self.notes(&field.name).into();
        field
    }

    fn prose(&self, name: &str, label: &str, value: &str, rows: usize) -> Field {
        self.noted(Field::area(name, label, value, rows).with_mentions())
    }

    fn opening(&self) -> [Field; 2] {
        [
            self.noted(
                Field::line("title", "Title", &self.question.title)
                    .hint("Optional. Learners see it before they answer."),
            ),
            self.prose("stem", "Question", &self.question.stem, 5)
                .hint("The question itself. Markdown, with tables, code and $x^2$ math."),
        ]
    }

    /// Returns each option with its text and reason fields, and its step number if it has one.
    fn options(&self) -> Vec<(&AnswerOption, [Field; 2], String)> {
        let rows = self.question.options.iter().enumerate().map(|(at, option)| {
            let text = self.prose(&format!("options.{at}.text"), &format!("Option {}", at + 1), &option.text, 1);
            let why =
                self.prose(&format!("options.{at}.why"), &format!("Reason for option {}", at + 1), &option.why, 2);
            let step = self.question.order.iter().position(|id| *id == option.id);
            (option, [text, why], step.map(|step| (step + 1).to_string()).unwrap_or_default())
        });
        rows.collect()
    }

    fn prompts(&self) -> Vec<Field> {
        let options = self
            .question
            .options
            .iter()
            .zip(1..)
            .map(|(option, number)| (&*option.id, format!("{number}. {}", excerpt(&option.text, 60))));
        let choices = [("", "Choose…".to_owned())].into_iter().chain(options);
        let rows = self.question.prompts.iter().enumerate().flat_map(|(at, prompt)| {
            [
                self.prose(&format!("prompts.{at}.text"), &format!("Prompt {}", at + 1), &prompt.text, 1),
                Field::select(
                    &format!("prompts.{at}.option"),
                    &format!("Match for prompt {}", at + 1),
                    &prompt.option,
                    choices.clone(),
                ),
            ]
        });
        rows.collect()
    }

    fn teaching(&self) -> [Field; 4] {
        let question = &self.question;
        let clues = Vec::from_iter(question.clues.iter().map(|clue| clue.replace('\n', " ")));
        [
            self.noted(Field::area("clues", "Clues", &clues.join("\n"), 2).hint(
                "The phrases of the question that decide the answer, one to a line. They are highlighted after the answer.",
            )),
            self.prose("quick_answer", "Quick answer", &question.quick_answer, 2),
            self.prose("trap", "Trap", &question.trap, 2).hint("The misconception. It is also the hint."),
            self.prose("explanation", "Explanation", &question.explanation, 3),
        ]
    }

    fn sources(&self) -> Vec<[Field; 3]> {
        let rows = self.question.sources.iter().enumerate();
        rows.map(|(at, source)| Field::source(at, source).map(|field| self.noted(field))).collect()
    }

    fn extras(&self) -> [Field; 6] {
        let question = &self.question;
        let (file, alt) = question.visual.as_ref().map_or(("", ""), |visual| (&*visual.file, &*visual.alt));
        let unlisted = Some(file).filter(|file| !file.is_empty() && !self.editable.library.contains_key(*file));
        let images = self.editable.library.keys().map(String::as_str).chain(unlisted).map(|name| (name, name));
        let levels = Difficulty::ALL.iter().map(|level| (level.name(), level.label()));
        [
            Field::select(
                "difficulty",
                "Difficulty",
                question.difficulty.map_or("", Difficulty::name),
                [("", "Not given")].into_iter().chain(levels),
            ),
            self.prose("mnemonic", "Mnemonic", &question.mnemonic, 1),
            Field::select(
                "visual.file",
                "Image shown after the answer",
                file,
                [("", "None")].into_iter().chain(images),
            ),
            self.noted(Field::area("visual.alt", "What the image shows", alt, 1)),
            Field::checks(
                "references",
                "Reference tables, besides its concept’s",
                &question.references,
                self.tables.clone(),
            ),
            self.noted(
                Field::area("waive", "Warnings that do not apply", &draft::waivers(question), 1)
                    .hint("One to a line, such as “long-key: the key must name both limits”."),
            ),
        ]
    }
}

fn blank_prompt() -> Prompt {
    Prompt { text: String::new(), option: String::new() }
}

pub async fn page(ctx: RequestContext, Path(id): Path<QuestionId>, Query(params): Query<Params>) -> HandlerResult {
    let editable = drafts::open(&mut *ctx.app.pool.acquire().await?, id).await?;
    let question = editable.typed();
    let is_untouched = question.texts().all(str::is_empty);
    let mut page = EditorPage::new(&ctx, editable, question, params.seed).await?;
    match &*params.more {
        "options" => draft::add_option(&mut page.question),
        "prompts" => page.question.prompts.push(blank_prompt()),
        "sources" => page.question.sources.push(Citation::default()),
        _ => {}
    }
    if is_untouched {
        page.view.notes.clear();
    }
    let notice = params.published.0.then_some("It is published.").or(params.saved.0.then_some("It is saved."));
    render(&EditorPage { layout: page.layout.notice(notice), ..page })
}

async fn store(ctx: &RequestContext, id: QuestionId, form: &EditorForm, after: AfterSave) -> Result<SavedDraft, Error> {
    let stamp = form.get("stamp").ok_or(Error::Malformed("The form is not the editor’s".into()))?;
    let edit = |stored| typed::question(form, stored);
    Ok(workflow::save_draft(&ctx.app.pool, &ctx.viewer, id, stamp, edit, after).await?)
}

pub async fn save(ctx: RequestContext, Path(id): Path<QuestionId>, form: EditorForm) -> HandlerResult {
    let action = form.text("do");
    let mut seed = form.text("seed");
    let after = if action == "submit" { AfterSave::Submit } else { AfterSave::KeepEditing };
    let SavedDraft { editable, typed: question, is_stale } = store(&ctx, id, &form, after).await?;
    if is_stale {
        let fields = |question: &Question| of_question(&tidy(question), &editable.media_of(question));
        let clash = Some(Diff::new(&fields(&editable.typed()), &fields(&question)).numbered(&question));
        return ErrorStatus::Conflict
            .render(&EditorPage { clash, ..EditorPage::new(&ctx, editable, question, seed).await? });
    }
    let (more, fragment) = match &*action {
        "submit" if editable.has_errors() => {
            let error = Some("The draft is saved. Fix the errors marked in red before sending it for review.".into());
            return ErrorStatus::Invalid
                .render(&EditorPage { error, ..EditorPage::new(&ctx, editable, question, seed).await? });
        }
        "submit" => return redirect(&format!("{}/review", path(id))),
        "options" | "prompts" | "sources" => (&*action, format!("#more-{action}")),
        "shuffle" => {
            seed = rand::random::<u32>().to_string();
            ("", "#preview".into())
        }
        _ => ("", String::new()),
    };
    let saved = if fragment.is_empty() { "on" } else { "" };
    redirect(&(with_query(&path(id), [("seed", &*seed), ("more", more), ("saved", saved)]) + &fragment))
}

pub async fn autosave(ctx: RequestContext, Path(id): Path<QuestionId>, form: EditorForm) -> HandlerResult {
    let SavedDraft { editable, typed: question, is_stale } = store(&ctx, id, &form, AfterSave::KeepEditing).await?;
    if is_stale {
        return ErrorStatus::Conflict.reply(());
    }
    let view = view::of(&editable, &question, &form.text("seed")).await?;
    let stage = editable.stage();
    Ok(Json(json!({
        "stamp": editable.stamp,
        "heading": drafts::label(&question),
        "stage": [stage.name(), stage.label()],
        "view": view,
    }))
    .into_response())
}

pub async fn create(ctx: RequestContext, Path(concept): Path<ConceptId>) -> HandlerResult {
    start(&ctx, concept, draft::blank()).await
}

pub async fn vary(ctx: RequestContext, Path(id): Path<QuestionId>) -> HandlerResult {
    let sibling = drafts::open(&mut *ctx.app.pool.acquire().await?, id).await?;
    start(
        &ctx,
        sibling.concept,
        Question { title: String::new(), clues: Vec::new(), waive: Default::default(), ..sibling.typed() },
    )
    .await
}

async fn start(ctx: &RequestContext, concept: ConceptId, content: Question) -> HandlerResult {
    let id = workflow::start_draft(&ctx.app.pool, &ctx.viewer, concept, content).await?;
    redirect(&path(id))
}
