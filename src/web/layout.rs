//! The data for the layout that surrounds every page.

use serde_json::{Value, json};

use super::{assets, context::RequestContext, form::with_query, forms::owner};
use crate::{
    accounts::notifications::MAX_COUNTED,
    admin::settings::{SignUp, SiteConfig},
    bank::catalog::ExamEntry,
    domain::{
        color::Color,
        markdown::excerpt,
        viewer::{Learner, Role},
    },
};

pub struct Layout {
    pub title: String,
    pub site: SiteConfig,
    /// Present on pages that search engines may index.
    pub public: Option<Public>,
    /// `None` if the viewer could not be looked up.
    pub nav: Option<Nav>,
    /// A module in `static/js` that the page needs in addition to the site-wide script.
    pub script: Option<&'static str>,
    /// A message that confirms what a form has just done.
    pub notice: Option<String>,
    /// What the header's search box holds.
    pub search: String,
    /// Whether any bank says who wrote it, so that the pages about that have something to show.
    pub has_credits: bool,
    /// Whether the site has single sign-on, and whether that is the only way in.
    pub has_provider: bool,
    pub passwords_are_off: bool,
}

pub struct Public {
    pub canonical: String,
    pub description: String,
    /// The URL of the image for links to it.
    pub image: String,
    /// False for a page that is for sharing, but not for search engines.
    pub is_indexed: bool,
    /// JSON-LD, escaped so that it is safe inside a script element.
    pub structured: Option<String>,
}

pub struct Nav {
    pub learner: Option<Learner>,
    pub login: String,
    pub signup: String,
}

/// A link in a breadcrumb trail.
#[derive(Clone, Debug)]
pub struct Link {
    pub label: String,
    pub path: String,
}

impl Layout {
    pub fn bare(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            site: SiteConfig::default(),
            public: None,
            nav: None,
            script: None,
            notice: None,
            search: String::new(),
            has_credits: false,
            has_provider: false,
            passwords_are_off: false,
        }
    }

    pub fn new(ctx: &RequestContext, title: impl Into<String>) -> Self {
        let omits_next = ["/login", "/signup", "/setup", "/reset", "/confirm", "/unsubscribe", "/sso", "/lti"]
            .iter()
            .any(|page| ctx.here.starts_with(page))
            || ctx.here.split('?').next() == Some("/");
        let next = [("next", if omits_next { "" } else { ctx.here.as_str() })];
        let nav = Nav {
            learner: ctx.viewer.learner().cloned(),
            login: with_query("/login", next),
            signup: with_query("/signup", next),
        };
        let has_credits = ctx.catalog.sources.iter().any(|source| !source.about.title.is_empty());
        Self {
            nav: Some(nav),
            has_credits,
            has_provider: ctx.app.provider.is_some(),
            passwords_are_off: ctx.passwords_are_off(),
            site: ctx.site.clone(),
            ..Self::bare(title)
        }
    }

    /// Lets search engines index the page, with `path` as its canonical URL.
    pub fn public(self, ctx: &RequestContext, path: &str, description: &str) -> Self {
        let canonical = format!("{}{path}", ctx.client.origin);
        let exam = path.strip_prefix("/exams/").and_then(|rest| rest.split(['/', '?']).next());
        let image =
            format!("{}{}/card.png", ctx.client.origin, exam.map(|code| format!("/exams/{code}")).unwrap_or_default());
        let public =
            Public { canonical, description: excerpt(description, 160), image, is_indexed: true, structured: None };
        Self { public: Some(public), ..self }
    }

    /// Keeps search engines from a public page that has nothing on it.
    pub fn indexed_if(mut self, has_content: bool) -> Self {
        self.public.iter_mut().for_each(|public| public.is_indexed = has_content);
        self
    }

    /// Adds schema.org structured data to a public page, including its breadcrumbs.
    pub fn structured(mut self, ctx: &RequestContext, subject: Value, breadcrumbs: &[Link]) -> Self {
        let step = |(crumb, position): (&Link, usize)| {
            json!({
                "@type": "ListItem",
                "position": position,
                "name": crumb.label,
                "item": format!("{}{}", ctx.client.origin, crumb.path),
            })
        };
        let steps: Vec<Value> = breadcrumbs.iter().zip(1..).map(step).collect();
        let breadcrumbs = (!steps.is_empty()).then(|| json!({"@type": "BreadcrumbList", "itemListElement": steps}));
        let data = json!({
            "@context": "https://schema.org",
            "@graph": std::iter::once(subject).chain(breadcrumbs).collect::<Value>(),
        });
        if let Some(public) = &mut self.public {
            public.structured = Some(data.to_string().replace('<', "\\u003c"));
        }
        self
    }

    pub fn script(self, name: &'static str) -> Self {
        Self { script: Some(name), ..self }
    }

    pub fn notice(self, notice: Option<impl Into<String>>) -> Self {
        Self { notice: notice.map(Into::into), ..self }
    }

    /// Names the viewer to scripts. It is empty for an anonymous visitor, and `None` if they could not be looked up.
    pub fn owner(&self) -> Option<String> {
        Some(self.nav.as_ref()?.learner.as_ref().map(owner::name).unwrap_or_default())
    }

    pub fn sign_up_is_open(&self) -> bool {
        self.site.settings.sign_up == SignUp::Open && !self.passwords_are_off
    }

    pub fn provider_name(&self) -> &str {
        Some(self.site.sign_in.provider_name.as_str())
            .filter(|name| !name.is_empty())
            .unwrap_or("your school or work account")
    }

    /// Returns the URL of the stylesheet for the site's own accent color, if it has one.
    pub fn accent_url(&self) -> Option<String> {
        Color::parse(&self.site.appearance.accent).map(|accent| format!("/accents/{}/accent.css", accent.hex()))
    }

    pub fn asset(&self, name: &str) -> String {
        assets::url(name)
    }

    pub fn script_url(&self) -> Option<String> {
        self.script.map(|name| assets::url(&format!("js/{name}")))
    }
}

impl Link {
    pub fn new(label: impl Into<String>, path: impl Into<String>) -> Self {
        Self { label: label.into(), path: path.into() }
    }

    /// Returns the breadcrumbs for an exam: the vendor, the exam, and then the domain if one is given.
    pub fn breadcrumbs(exam: &ExamEntry, domain: Option<usize>) -> Vec<Self> {
        let vendor = &exam.definition.vendor;
        let mut breadcrumbs = vec![
            Self::new(if vendor.is_empty() { "Exams" } else { vendor }, exam.vendor_path()),
            Self::new(exam.code(), &exam.path),
        ];
        if let Some(domain) = domain.and_then(|index| exam.definition.domains.get(index)) {
            breadcrumbs.push(Self::new(&domain.title, exam.domain_path(domain)));
        }
        breadcrumbs
    }
}

impl Nav {
    /// Returns the label and path of each area that only some accounts have.
    pub fn area_links(&self) -> Vec<(&'static str, &'static str)> {
        if self.learner.as_ref().is_some_and(|learner| learner.withheld_role.is_some()) {
            return vec![("Set up two-step sign-in", "/account/two-step")];
        }
        let areas = [
            (Role::Moderator, "Moderation", "/moderation"),
            (Role::Author, "Authoring", "/author"),
            (Role::Admin, "Admin", "/admin"),
        ];
        let has_role = |role| self.learner.as_ref().is_some_and(|learner| learner.role.includes(role));
        let has_classes = has_role(Role::Instructor) || self.learner.as_ref().is_some_and(|learner| learner.in_classes);
        let staff = areas.into_iter().filter(|(role, ..)| has_role(*role)).map(|(_, label, path)| (label, path));
        has_classes.then_some(("Classes", "/classes")).into_iter().chain(staff).collect()
    }

    /// Returns the number of unread notifications, if there are any.
    pub fn unread(&self) -> Option<String> {
        match self.learner.as_ref()?.unread {
            0 => None,
            MAX_COUNTED => Some(format!("{}+", MAX_COUNTED - 1)),
            unread => Some(unread.to_string()),
        }
    }

    pub fn has_account(&self) -> bool {
        self.learner.as_ref().is_some_and(|learner| !learner.is_guest())
    }
}
