//! What browsers may keep, and what asking again costs.

use crate::support::*;

fn again(browser: &Browser, page: &Page) -> Page {
    browser.request("GET", &page.path, &[("if-none-match", page.header("etag"))], b"")
}

#[test]
fn static_files_are_compressed_ahead_and_kept_for_good() {
    let site = Site::new();
    let visitor = site.visitor();
    let address = visitor.get("/").attributes("link[rel=stylesheet]", "href").remove(0);
    let fetch = |accepted| visitor.request("GET", &address, &[("accept-encoding", accepted)], b"");
    let (plain, gzipped) = (fetch("gzip;q=0, identity"), fetch("br, GZIP; q=0.5"));
    assert_eq!([plain.header("content-encoding"), gzipped.header("content-encoding")], ["", "gzip"]);
    // What is compressed as it is sent has no stated length.
    let length = |page: &Page| page.header("content-length").parse::<usize>().unwrap();
    assert!(length(&gzipped) * 3 < length(&plain));
    for page in [&plain, &gzipped] {
        assert!(page.header("cache-control").contains("immutable") && page.header("vary") == "accept-encoding");
    }
    again(&visitor, &visitor.get("/sittings/offline.js")).is(304);
}

#[test]
fn a_public_page_is_confirmed_in_one_statement_until_the_bank_or_the_site_changes() {
    let bank = BankFolder::example();
    let site = Site::with(&bank);
    let visitor = site.visitor();
    let open = || {
        ["/", "/exams/web-101", "/exams/web-101/questions?q=put", UPLOADS, "/sitemap.xml"].map(|path| visitor.get(path))
    };
    let pages = open();
    for page in &pages {
        assert_eq!(
            site.statements(|| assert_eq!(again(&visitor, page).is(304).header("cache-control"), "private, no-cache")),
            1
        );
    }
    site.import(bank.edit("concepts/idempotent-methods.yaml", "Duplicate files", "Twin files")).ok();
    assert_eq!(pages.map(|page| again(&visitor, &page).status), [200; 5]);
    let pages = open();
    site.sql(r#"update site_settings set settings = '{"name": "Renamed"}'"#);
    again(&visitor, &pages[0]).says("Renamed");

    let pages = open();
    let ada = site.learner("ada");
    assert_eq!(again(&ada, &pages[0]).is_ok().header("etag"), "", "a learner's page is never the public one");
    site.sql(r#"update site_settings set settings = '{"name": "Renamed", "members_only": true}'"#);
    again(&visitor, &pages[1]).is(303);
}

#[test]
fn a_page_with_a_discussion_is_confirmed_until_someone_writes() {
    let site = crate::discussion::open_site();
    let (visitor, ada) = (site.visitor(), crate::discussion::reader(&site, "ada"));
    let page = visitor.get(crate::discussion::ANSWER);
    again(&visitor, &page).is(304);
    crate::discussion::say(&ada, "A new tip");
    again(&visitor, &page).says("A new tip");
}
