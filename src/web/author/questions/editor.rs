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
        cases, drafts,
        drafts::EditableQuestion,
        library::{self, ImageName},
        profiles, workflow,
        workflow::{AfterSave, SavedDraft},
    },
    domain::{
        editing::{
            diff::of_question,
            draft,
            draft::tidy,
            letters::{letter, with_letters},
        },
        ids::{ConceptId, QuestionId},
        image::MAX_IMAGE_BYTES,
        markdown::excerpt,
        question::{AnswerOption, Citation, Difficulty, Prompt, Question, QuestionKind, WrongAnswer},
        question_types::text::Strictness,
    },
    web::{
        author::{
            editors::{source_of, tables_of},
            field::{Diff, Field},
        },
        context::RequestContext,
        error::Error,
        form::{EditorForm, FileForm, Path, Present, Query, with_query},
        layout::Layout,
        response::{ErrorStatus, FormError, HandlerResult, redirect, render},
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
    is_lone_author: bool,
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
        question.wrong.resize(question.wrong.len().max(1), WrongAnswer::default());
        // A question that was published with a typed answer has no options to switch back to.
        if question.options.is_empty() {
            question.options = draft::blank().options;
        }
        let is_lone_author = !profiles::has_colleagues(&ctx.app.pool, &ctx.viewer).await?;
        let layout = head.layout(ctx).script("editor.js");
        let tables = tables_of(source_of(ctx, editable.source)?);
        Ok(Self { layout, head, editable, question, view, seed, tables, is_lone_author, error: None, clash: None })
    }

    fn notes(&self, name: &str) -> &str {
        self.view.notes.get(name).map_or("", |html| html)
    }

    fn noted(&self, mut field: Field) -> Field {
        field.notes = self.notes(&field.name).into();
        field
    }

    fn prose(&self, name: &str, label: &str, value: &str, rows: usize) -> Field {
        self.noted(Field::area(name, label, &with_letters(&self.question, value), rows).with_mentions())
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
            let text = self.prose(&format!("options.{at}.text"), &format!("Option {}", letter(at)), &option.text, 1);
            let why =
                self.prose(&format!("options.{at}.why"), &format!("Reason for option {}", letter(at)), &option.why, 2);
            let step = self.question.order.iter().position(|id| *id == option.id);
            (option, [text, why], step.map(|step| (step + 1).to_string()).unwrap_or_default())
        });
        rows.collect()
    }

    fn scenario(&self) -> Field {
        self.prose("scenario", "Scenario", &self.question.scenario, 5).hint(
            "The text and exhibits that several questions share. A change reaches all of them when you publish. \
   Empty it to take this question out of the case.",
        )
    }

    fn accepted(&self) -> [Field; 3] {
        let question = &self.question;
        let levels = Strictness::ALL.iter().map(|level| (level.name(), level.label()));
        [
            self.noted(
                Field::area("accept", "Accepted answers", &question.accept.join("\n"), 2)
                    .hint("One to a line, the usual one first."),
            ),
            Field::select("match", "How closely it must match", question.strictness.name(), levels),
            self.noted(
                Field::line("unit", "Unit", &question.unit)
                    .hint("Optional. Learners are told it, and need not type it."),
            ),
        ]
    }

    fn wrong_answers(&self) -> Vec<[Field; 2]> {
        let row = |(at, wrong): (usize, &WrongAnswer)| {
            [
                self.noted(Field::line(
                    &format!("wrong.{at}.text"),
                    &format!("Known wrong answer {}", at + 1),
                    &wrong.text,
                )),
                self.prose(&format!("wrong.{at}.why"), &format!("Reason for wrong answer {}", at + 1), &wrong.why, 2),
            ]
        };
        self.question.wrong.iter().enumerate().map(row).collect()
    }

    fn prompts(&self) -> Vec<Field> {
        let options = self
            .question
            .options
            .iter()
            .zip(0..)
            .map(|(option, at)| (&*option.id, format!("{}. {}", letter(at), excerpt(&option.text, 60))));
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
            self.noted(Field::area("waive", "Advice that does not apply", &draft::waivers(question), 1).hint(
                "“Does not apply” beside a piece of advice adds a line here. Delete the line to see the advice again.",
            )),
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
        "wrong" => page.question.wrong.push(WrongAnswer::default()),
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
    let edit = |stored| {
        let mut question = typed::question(form, stored);
        if form.get("do") == Some("case") && question.case.is_empty() {
            question.case = cases::new_id();
        }
        question
    };
    Ok(workflow::save_draft(&ctx.app.pool, &ctx.viewer, id, stamp, edit, after).await?)
}

pub async fn save(ctx: RequestContext, Path(id): Path<QuestionId>, form: EditorForm) -> HandlerResult {
    let action = form.text("do");
    let mut seed = form.text("seed");
    let after = if matches!(&*action, "submit" | "publish") { AfterSave::Submit } else { AfterSave::KeepEditing };
    let SavedDraft { editable, typed: question, is_stale } = store(&ctx, id, &form, after).await?;
    if is_stale {
        let fields = |question: &Question| of_question(&tidy(question), &editable.media_of(question));
        let clash = Some(Diff::new(&fields(&editable.typed()), &fields(&question)).lettered(&question));
        return ErrorStatus::Conflict
            .render(&EditorPage { clash, ..EditorPage::new(&ctx, editable, question, seed).await? });
    }
    let (more, fragment) = match &*action {
        "submit" | "publish" if editable.has_errors() => {
            let error = Some("The draft is saved. Fix the errors marked in red first.".into());
            return ErrorStatus::Invalid
                .render(&EditorPage { error, ..EditorPage::new(&ctx, editable, question, seed).await? });
        }
        "publish" if workflow::publish_alone(&ctx.app.pool, &ctx.viewer, id).await? => {
            return redirect(&format!("{}?published=on", path(id)));
        }
        "submit" | "publish" => return redirect(&format!("{}/review", path(id))),
        "case" if question.scenario.is_empty() => {
            let error = Some("The draft is saved. Write the scenario before adding a question to the case.".into());
            return ErrorStatus::Invalid
                .render(&EditorPage { error, ..EditorPage::new(&ctx, editable, question, seed).await? });
        }
        "case" => {
            return start(
                &ctx,
                editable.concept,
                Question { case: question.case, scenario: question.scenario, ..draft::blank() },
            )
            .await;
        }
        "options" | "prompts" | "sources" | "wrong" => (&*action, format!("#more-{action}")),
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

/// Adds an image to the question's library, and replies with the name by which a text can show it.
pub async fn add_image(ctx: RequestContext, Path(id): Path<QuestionId>, form: FileForm) -> HandlerResult {
    let source = drafts::open(&mut *ctx.app.pool.acquire().await?, id).await?.source;
    let file = form.first_file(&ctx.viewer, MAX_IMAGE_BYTES).await?;
    match library::add_image(&ctx.app.pool, &ctx.viewer, source, ImageName::Like(&file.name), file.bytes).await {
        Ok(name) => Ok(Json(json!({"name": name})).into_response()),
        Err(error) => {
            let error = FormError::of(error)?;
            error.status.reply(Json(json!({"error": error.message})))
        }
    }
}

pub async fn create(ctx: RequestContext, Path(concept): Path<ConceptId>) -> HandlerResult {
    start(&ctx, concept, draft::blank()).await
}

pub async fn vary(ctx: RequestContext, Path(id): Path<QuestionId>) -> HandlerResult {
    let sibling = drafts::open(&mut *ctx.app.pool.acquire().await?, id).await?;
    start(
        &ctx,
        sibling.concept,
        // If its scenario stays the same, it joins the case when it is published.
        Question {
            title: String::new(),
            case: String::new(),
            clues: Vec::new(),
            waive: Default::default(),
            ..sibling.typed()
        },
    )
    .await
}

async fn start(ctx: &RequestContext, concept: ConceptId, content: Question) -> HandlerResult {
    let id = workflow::start_draft(&ctx.app.pool, &ctx.viewer, concept, content).await?;
    redirect(&path(id))
}
