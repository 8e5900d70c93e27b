//! Every table of an exam on one page, to print.

use askama::Template;

use crate::{
    bank::{
        catalog::{ExamEntry, Topic},
        cheat_sheet::{self, SheetTable},
    },
    domain::exam::Domain,
    web::{
        context::RequestContext,
        form::Path,
        humanize,
        layout::{Layout, Link},
        response::{HandlerResult, render},
    },
};

#[derive(Template)]
#[template(path = "learn/cheat_sheet.html")]
struct CheatSheetPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    exam: &'a ExamEntry,
    total: usize,
    /// The domains that have tables, each with its topics' tables.
    domains: Vec<(&'a Domain, Vec<TopicTables<'a>>)>,
}

struct TopicTables<'a> {
    topic: &'a Topic,
    tables: &'a [SheetTable],
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let tables = cheat_sheet::tables(&ctx.app.pool, exam).await?;
    let mut domains: Vec<_> = exam.definition.domains.iter().map(|domain| (domain, Vec::new())).collect();
    for tables in tables.chunk_by(|a, b| a.topic == b.topic) {
        let topic = &exam.topics[tables[0].topic];
        domains[topic.domain].1.push(TopicTables { topic, tables });
    }
    domains.retain(|(_, topics)| !topics.is_empty());
    let description =
        format!("The comparison tables for {} ({}) on one printable page.", exam.code(), exam.definition.title);
    let layout = Layout::new(&ctx, format!("{} cheat sheet", exam.code()));
    let mut breadcrumbs = Link::breadcrumbs(exam, None);
    breadcrumbs.push(Link::new("Study guide", format!("{}/learn", exam.path)));
    render(&CheatSheetPage {
        layout: layout
            .public(&ctx, &format!("{}/cheat-sheet", exam.path), &description)
            .indexed_if(exam.may_have_tables())
            .script("print.js"),
        breadcrumbs,
        exam,
        total: tables.len(),
        domains,
    })
}
