//! Importing exams, and assigning questions their slugs in them.

use std::collections::HashMap;

use serde_json::{Value, json};
use sqlx::types::Json;

use super::{Import, ImportError, Scope};
use crate::{
    bank::{exams, exams::StoredExam},
    domain::{
        bank::{Place, Placed},
        blueprint,
        editing::{ContentKind, ContentVersion, renumbering},
        exam::Exam,
        finding::Finding,
    },
};

impl Import<'_> {
    /// An exam that another source defined keeps its blueprint, and this bank's questions must fit it.
    /// An exam that an import generated from categories is replaced by a bank that defines it.
    pub(super) async fn exams(&mut self) -> Result<(), ImportError> {
        let of_other_sources = sqlx::query!(
            r#"select e.code_key, e.authored as "authored: Json<Exam>", e.definition as "definition: Json<Exam>", s.name
               from exams e join sources s on s.id = e.source_id where e.source_id <> $1 and e.in_source"#,
            self.source.0,
        );
        let rows = of_other_sources.fetch_all(&mut **self.tx).await?;
        let of_other_sources = rows.iter().filter(|row| !exams::is_generated_exam_source(&row.name));
        let of_other_sources: HashMap<&str, (&Exam, &str)> =
            of_other_sources.map(|row| (&*row.code_key, (&row.authored.0, &*row.name))).collect();
        let errors = self.objective_errors(&of_other_sources);
        if !errors.is_empty() {
            return Err(ImportError::Refused(errors));
        }

        let mut keys = Vec::new();
        for exam in &self.bank.exams {
            let key = exam.value.code.to_lowercase();
            match of_other_sources.get(key.as_str()) {
                Some((authored, _))
                    if **authored == exam.value || rows.iter().any(|row| *row.definition == exam.value) => {}
                Some((_, owner)) => {
                    let message = format!(
                        "exam {} belongs to the source `{owner}`, whose settings and blueprint stay",
                        exam.value.code
                    );
                    self.outcome.warnings.push(exam.place.finding("code", message));
                }
                None => self.store_exam(exam).await?,
            }
            keys.push(key);
        }
        if matches!(self.scope, Scope::Extract { .. }) {
            return Ok(());
        }
        for key in self.edits.ids(ContentKind::Exam) {
            if !keys.contains(&key) && self.keeps(ContentKind::Exam, &key, &Place::default(), || None) {
                keys.push(key);
            }
        }
        // An exam that the files no longer define stays while it has questions from another source or
        // edited on the site.
        let dropped = sqlx::query!(
            "update exams e set in_source = false
             where source_id = $1 and in_source and code_key <> all($2) and not exists (
                 select from addresses a join questions q on q.id = a.question_id
                 where a.exam_id = e.id and q.in_source and (q.source_id <> $1 or q.file_id = any($3)))",
            self.source.0,
            &keys,
            &self.edits.ids(ContentKind::Question),
        );
        self.written += dropped.execute(&mut **self.tx).await?.rows_affected();
        Ok(())
    }

    fn objective_errors(&self, of_other_sources: &HashMap<&str, (&Exam, &str)>) -> Vec<Finding> {
        let mut errors = Vec::new();
        for concept in &self.bank.concepts {
            for (code, objectives) in &concept.value.objectives {
                let Some((exam, owner)) = of_other_sources.get(code.to_lowercase().as_str()) else { continue };
                for objective in objectives.iter().filter(|objective| exam.domain_of(objective).is_none()) {
                    let message = format!(
                        "exam {code} belongs to the source `{owner}`, whose blueprint has no objective {objective}; \
                         use one of its objectives, or give your exam another code"
                    );
                    errors.push(concept.place.finding(&format!("objectives.{code}"), message));
                }
            }
        }
        errors
    }

    async fn store_exam(&mut self, placed: &Placed<Exam>) -> sqlx::Result<()> {
        let mut exam = placed.value.clone();
        let stored = exams::find(self.tx, &exam.code).await?;
        if let Some(stored) = &stored {
            // An extract has the site's settings applied to its exam. They must not be stored as the bank's own values.
            if matches!(self.scope, Scope::Extract { .. }) && stored.exam() == exam {
                return Ok(());
            }
            let version = || Some(ContentVersion::Exam(placed.value.clone().into()));
            if self.keeps(ContentKind::Exam, &exam.code.to_lowercase(), &placed.place, version) {
                return Ok(());
            }
            if stored.is_generated {
                self.move_questions(stored, &mut exam).await?;
            } else if stored.authored.domains != exam.domains {
                let moves = renumbering::moves(&stored.authored, &exam);
                exams::move_concepts(self.tx, &stored.authored.code, moves, Some(self.source)).await?;
            }
            let is_generated = exams::is_generated_exam_source(&self.bank.id);
            let warning = match (is_generated, stored.is_generated) {
                (true, _) => None,
                (false, true) => Some("was made by an import, and takes this bank's blueprint"),
                _ => (stored.settings.over(&exam) != exam).then_some("has settings chosen on the site, which stay"),
            };
            let warning = warning.map(|what| placed.place.finding("code", format!("exam {} {what}", exam.code)));
            self.outcome.warnings.extend(warning);
        }
        let mut chosen = stored.as_ref().map(|stored| stored.settings.clone()).unwrap_or_default();
        if stored.is_some_and(|stored| stored.is_generated) {
            // The weights were set for the generated domains, whose ids may now mean different domains.
            chosen.weights.clear();
        }
        self.written += exams::store(self.tx, self.source, &exam, &chosen).await?;
        Ok(())
    }

    /// Moves the questions of a generated exam to the domains with the same names in `exam`.
    async fn move_questions(&mut self, stored: &StoredExam, exam: &mut Exam) -> sqlx::Result<()> {
        let grows = exams::is_generated_exam_source(&self.bank.id);
        let moves = stored.authored.domains.iter().map(|domain| {
            let (objective, _) =
                if grows { blueprint::grow(exam, &domain.title) } else { blueprint::fit(exam, &domain.title) };
            (blueprint::first_objective(domain), json!([objective]))
        });
        let moves = Value::Object(moves.collect());
        let moved = sqlx::query!(
            "update concepts
             set objectives = objectives - $1::text
                 || jsonb_build_object($2::text, $3::jsonb -> (objectives -> $1 ->> 0))
             where $3 ? (objectives -> $1 ->> 0)",
            stored.authored.code,
            exam.code,
            moves,
        );
        self.written += moved.execute(&mut **self.tx).await?.rows_affected();
        Ok(())
    }

    /// A slug that is already taken gets `~` and the source's id appended. No id contains `~`, so the result is free.
    pub(super) async fn assign_slugs(&mut self) -> sqlx::Result<()> {
        let mut codes = Vec::new();
        let mut ids = Vec::new();
        for (concept, question) in self.bank.questions() {
            codes.extend(concept.objectives.keys().map(|code| code.to_lowercase()));
            ids.extend(concept.objectives.keys().map(|_| question.value.id.clone()));
        }
        // Subqueries by unique key keep this linear, though the planner has no statistics on the new rows.
        let written = sqlx::query!(
            "insert into addresses (exam_id, question_id, slug)
             select e.id, (select q.id from questions q where q.source_id = $1 and q.file_id = wanted.file_id),
                    wanted.file_id || coalesce(
                        (select '~' || $1 from addresses a where a.exam_id = e.id and a.slug = wanted.file_id), '')
             from unnest($2::text[], $3::text[]) as wanted (code_key, file_id) join exams e using (code_key)
             on conflict (exam_id, question_id) do nothing",
            self.source.0,
            &codes,
            &ids,
        );
        self.written += written.execute(&mut **self.tx).await?.rows_affected();
        Ok(())
    }
}
