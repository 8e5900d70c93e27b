//! Turns a file in another tool's format into a bank: names its source, matches its questions to the ids that they had
//! before, and places them in an exam.

use std::collections::{HashMap, HashSet};

use sqlx::{PgConnection, types::Json};

use super::{
    ImportError, ImportReport, KeyChanges, NearMatch, Request,
    key_change::{KeyChange, shown, shown_key},
};
use crate::{
    bank::{exams, lock::BankTx, sources},
    domain::{
        bank::{About, Bank, Concept, Placed},
        blueprint,
        finding::Finding,
        identity::{Known, Match, changes_key, inherit_option_ids, pair},
        ids::QuestionId,
        markdown::is_id,
        question::Question,
        validate::ID_RULE,
    },
    formats::is_content_id,
    platform::blocking,
};

const SOURCE_BYTES: usize = 500;

pub async fn prepare(
    tx: &mut BankTx,
    mut bank: Bank,
    request: &Request,
    report: &mut ImportReport,
) -> Result<Bank, ImportError> {
    let file = report.source.clone();
    let code = request.exam.trim();
    let name = Some(request.source.trim()).filter(|name| !name.is_empty()).unwrap_or(&file);
    report.needs_exam = !is_id(code);
    let error = match code {
        "" => Some("this file names no exam, so say which one it is for (--exam CODE)".into()),
        _ if report.needs_exam => Some(format!("`{code}` cannot be an exam's code: {ID_RULE}")),
        _ => (name.is_empty() || name.len() > SOURCE_BYTES)
            .then(|| format!("a source's name has 1 to {SOURCE_BYTES} bytes")),
    };
    if let Some(error) = error {
        return Err(ImportError::Refused(vec![Finding::new(&file, 1, error)]));
    }
    bank.id = exams::foreign_source(code, name);
    report.source = name.to_owned();

    let (ids, known) = known(tx, &bank.id).await?;
    let decisions = request.clone();
    let (mut bank, found) = blocking(move || {
        let found = identify(&mut bank, &known, &ids, &decisions);
        (bank, found)
    })
    .await;
    rename(tx, &bank.id, found.renamed).await?;
    report.near_matches = found.near_matches;
    report.unconfirmed = found.unconfirmed.iter().map(unconfirmed).collect();
    report.unconfirmed_changes = found.unconfirmed;
    assign_objectives(tx, &mut bank, code, report).await?;
    Ok(bank)
}

/// Returns the source's questions, and their ids in the database in the same order.
async fn known(db: &mut PgConnection, source: &str) -> sqlx::Result<(Vec<QuestionId>, Vec<Known>)> {
    let rows = sqlx::query!(
        r#"select q.id, q.file_id, q.in_source,
                  coalesce(e.base -> 'question' -> 'content',
                           (select content from revisions r
                            where r.question_id = q.id and r.number = q.revision)) as "content!: Json<Question>"
           from questions q join sources s on s.id = q.source_id
                left join site_edits e on (e.source_id, e.kind, e.file_id) = (s.id, 'question', q.file_id)
           where s.name = $1 and q.revision > 0 and (e.id is null or e.base is not null)
           order by q.in_source desc, q.position"#,
        source,
    );
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows
        .map(|row| {
            (row.id, Known { question: Question { id: row.file_id, ..row.content.0 }, in_source: row.in_source })
        })
        .unzip())
}

#[derive(Default)]
struct Found {
    near_matches: Vec<NearMatch>,
    unconfirmed: Vec<KeyChange>,
    /// Pairs of a question's old id and the id that the file now gives it.
    renamed: Vec<(String, String)>,
}

/// Matches the file's questions to those that its source imported before. This relies on readers of foreign files
/// putting each question in its own concept, with the same id.
fn identify(bank: &mut Bank, known: &[Known], ids: &[QuestionId], request: &Request) -> Found {
    let incoming: Vec<&Question> = bank.questions().map(|(_, question)| &question.value).collect();
    let mut matches = pair(&incoming, known, is_content_id).into_iter();
    let mut taken: HashSet<String> = known.iter().map(|known| known.question.id.clone()).collect();
    let mut found = Found::default();
    bank.concepts.retain_mut(|Placed { value: Concept { id, questions, .. }, .. }| {
        let (Some(placed), Some(matched)) = (questions.first_mut(), matches.next()) else { return false };
        let old = match matched {
            Match::New => None,
            Match::Same(at) => Some(&known[at].question),
            Match::Near(at) => {
                let old = &known[at].question;
                let near = near_match(&known[at].question, placed);
                let choice = if near.changes_key && !request.declared.contains_key(&old.id) {
                    request.key_changes
                } else {
                    KeyChanges::Accept
                };
                if choice == KeyChanges::Refuse {
                    inherit_option_ids(old, &mut placed.value);
                    let change = KeyChange::between(ids[at], old, &placed.value).map(|change| change.at(&placed.place));
                    found.unconfirmed.extend(change.map(|change| KeyChange {
                        id: old.id.clone(),
                        is_unconfirmed: true,
                        ..change
                    }));
                    found.near_matches.push(near);
                    return false;
                }
                (choice == KeyChanges::Accept).then(|| found.near_matches.push(near)).map(|()| old)
            }
        };
        let question = &mut placed.value;
        match old {
            // After renumbering, the file's id belongs to another question, so this one keeps the id that it has.
            Some(old)
                if is_content_id(&question.id)
                    || request.declared.contains_key(&old.id)
                    || !taken.insert(question.id.clone()) =>
            {
                question.id.clone_from(&old.id)
            }
            Some(old) => found.renamed.push((old.id.clone(), question.id.clone())),
            None => question.id = crate::bank::import::manifest::free_name(&mut taken, &question.id),
        }
        old.inspect(|old| inherit_option_ids(old, question));
        id.clone_from(&question.id);
        true
    });
    found
}

fn near_match(old: &Question, new: &Placed<Question>) -> NearMatch {
    NearMatch {
        id: old.id.clone(),
        file: new.place.file.clone(),
        line: new.place.line,
        was: shown(&old.stem),
        now: shown(&new.value.stem),
        key_was: shown_key(old),
        key_now: shown_key(&new.value),
        changes_key: changes_key(old, &new.value),
    }
}

fn unconfirmed(KeyChange { id, file, line, key_was, key_now, .. }: &KeyChange) -> Finding {
    let message = format!(
        "this is nearly question {id}, but its key is “{key_now}” and was “{key_was}”; \
         confirm that with --key-changes accept or --change {id}=KIND, \
         or add it as another question with --key-changes as-new"
    );
    Finding::new(file, *line, message)
}

/// Changes the ids of questions and of their concepts. Their slugs stay the same.
async fn rename(db: &mut PgConnection, source: &str, renamed: Vec<(String, String)>) -> sqlx::Result<()> {
    if renamed.is_empty() {
        return Ok(());
    }
    let ids = serde_json::Value::from_iter(renamed);
    let renamed = sqlx::query!(
        "with source as (select id from sources where name = $1),
              concept as (update concepts set file_id = $2::jsonb ->> file_id
                          where source_id = (select id from source) and $2 ? file_id),
              edit as (update site_edits set file_id = $2 ->> file_id
                       where source_id = (select id from source) and kind in ('question', 'concept') and $2 ? file_id)
         update questions set file_id = $2 ->> file_id where source_id = (select id from source) and $2 ? file_id",
        source,
        ids,
    );
    renamed.execute(db).await.map(drop)
}

/// Assigns each question an objective from its category. Unless a bank defines the exam, the exam is created or gains
/// domains as needed.
async fn assign_objectives(
    tx: &mut BankTx,
    bank: &mut Bank,
    code: &str,
    report: &mut ImportReport,
) -> sqlx::Result<()> {
    let stored = exams::find(tx, code).await?;
    let grows = stored.as_ref().is_none_or(|stored| stored.is_generated);
    let (mut exam, chosen) = stored
        .map_or_else(|| (blueprint::new_exam(code), Default::default()), |stored| (stored.authored, stored.settings));
    let earlier = if grows { HashMap::new() } else { earlier_objectives(tx, &exam.code).await? };
    let mut objectives: HashMap<String, String> = HashMap::new();
    let mut unmatched = Vec::new();
    for Placed { value: concept, place } in &mut bank.concepts {
        let category = concept.questions.first().map_or("", |question| &question.value.category);
        let objective = objectives.entry(category.to_owned()).or_insert_with(|| {
            let (objective, is_matched) =
                if grows { blueprint::grow(&mut exam, category) } else { blueprint::fit(&exam, category) };
            // The category's domain may have been renamed or renumbered on the site.
            if let Some(kept) = earlier.get(category).filter(|kept| exam.domain_of(kept).is_some()) {
                let is_named = is_matched && !blueprint::is_only_a_number(category);
                let is_within = exam.domain_of(kept) == exam.domain_of(&objective)
                    && exam.domains.iter().any(|domain| blueprint::is_title_of(category, domain));
                if *kept != objective && (!is_named || is_within) {
                    return kept.clone();
                }
            }
            unmatched.extend((!is_matched).then(|| (category.to_owned(), place.clone())));
            objective
        });
        concept.objectives.insert(exam.code.clone(), vec![objective.clone()]);
    }
    if grows {
        let (source, _) = sources::store(tx, &exams::generated_exam_source(code), &About::default(), false).await?;
        exams::store(tx, source, &exam, &chosen).await?;
    }
    let first = exam.domains.first().map_or("", |domain| &domain.title);
    let warning = |category: &str| match category {
        _ if grows => format!(
            "an exam has at most {} domains, so this category and later new ones go in “{}”",
            blueprint::MAX_DOMAINS,
            blueprint::GENERAL
        ),
        "" => format!("questions with no category go in the first domain, “{first}”"),
        _ => format!("{} has no domain or objective named “{category}”, so its questions go in “{first}”", exam.code),
    };
    let unmatched = unmatched.iter().take(if grows { 1 } else { usize::MAX });
    report.warnings.extend(unmatched.map(|(category, place)| place.finding("", warning(category))));
    report.exams = vec![exam.code];
    Ok(())
}

/// Returns the objective that most of each category's questions have now, in all the files of an exam.
async fn earlier_objectives(db: &mut PgConnection, code: &str) -> sqlx::Result<HashMap<String, String>> {
    let rows = sqlx::query!(
        r#"select r.content ->> 'category' as "category!",
                  mode() within group (order by c.objectives -> $2::text ->> 0) as "objective!"
           from sources s join questions q on q.source_id = s.id join concepts c on c.id = q.concept_id
           join revisions r on r.question_id = q.id and r.number = q.revision
           where starts_with(s.name, $1) and r.content ? 'category' and c.objectives ? $2 group by 1"#,
        exams::generated_exam_source(code),
        code,
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (row.category, row.objective)).collect())
}
