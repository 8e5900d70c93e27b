-- An assignment's attempts are scattered among all other sittings. With these columns, a gradebook reads only the index.
drop index sittings_attempts;
create index sittings_attempts on sittings (assignment_id, learner_id)
    include (id, started_at, finished_at, mark_right, mark_questions, mark_is_corrected, is_withheld, first_finished_at)
    where assignment_id is not null;
