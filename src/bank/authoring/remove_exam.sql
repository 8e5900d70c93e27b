with unmapped as (
    update concepts set objectives = objectives - $2::text where objectives ? $2
    returning id, source_id, file_id, objectives
), retired as (
    update questions set in_source = false where concept_id in (select id from unmapped where objectives = '{}')
    returning id, source_id, file_id
), undrafted as (
    delete from drafts where question_id in (select id from retired)
), unedited as (
    delete from site_edits where (source_id, kind, file_id) in (
        select source_id, 'question', file_id from retired
        union all select source_id, 'concept', file_id from unmapped where objectives = '{}')
), unaddressed as (
    delete from addresses where exam_id = $1
)
update exams set in_source = false, settings = '{}' where id = $1
