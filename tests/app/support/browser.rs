//! A visitor with a cookie jar and no JavaScript.

use std::sync::Mutex;

use serde_json::Value;
use ureq::{Agent, http::Request};

use super::page::{Form, Page};

pub const PASSWORD: &str = "lantern otter meadow";

pub struct Browser {
    agent: Agent,
    pub url: String,
    pub cookie: Mutex<String>,
}

impl Browser {
    pub fn new(url: &str) -> Self {
        let agent = Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false).build().into();
        Self { agent, url: url.to_owned(), cookie: Mutex::default() }
    }

    /// The same cookie as it is now, presented to the server at `url`.
    pub fn copy_at(&self, url: &str) -> Self {
        Self { cookie: Mutex::new(self.cookie.lock().unwrap().clone()), ..Self::new(url) }
    }

    /// One request, whose redirect is not followed.
    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Page {
        self.try_request(method, path, headers, body).unwrap()
    }

    pub fn try_request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Page, ureq::Error> {
        let address = format!("{}{}", self.url, path.split('#').next().unwrap());
        let mut request =
            Request::builder().method(method).uri(address).header("cookie", &*self.cookie.lock().unwrap());
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let reply = if method == "GET" || method == "DELETE" {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body).unwrap())
        };
        let (reply, mut body) = reply?.into_parts();
        if let Some(cookie) = reply.headers.get("set-cookie") {
            *self.cookie.lock().unwrap() = cookie.to_str().unwrap().split(';').next().unwrap().to_owned();
        }
        let html = String::from_utf8_lossy(&body.read_to_vec()?).into_owned();
        Ok(Page { status: reply.status.as_u16(), path: path.to_owned(), headers: reply.headers, html })
    }

    pub fn follow(&self, page: Page) -> Page {
        if page.status == 303 { self.get(page.header("location")) } else { page }
    }

    pub fn get(&self, path: &str) -> Page {
        self.follow(self.request("GET", path, &[], b""))
    }

    pub fn post_only(&self, path: &str, fields: &[(impl AsRef<str>, impl AsRef<str>)]) -> Page {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.request("POST", path, &[("content-type", "application/x-www-form-urlencoded")], body.as_bytes())
    }

    /// `None` where the connection fails.
    pub fn try_post(&self, form: &Form) -> Option<Page> {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(&form.fields).finish();
        let headers = [("content-type", "application/x-www-form-urlencoded")];
        self.try_request("POST", &form.action, &headers, body.as_bytes()).ok()
    }

    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.follow(self.post_only(path, fields))
    }

    pub fn submit(&self, form: &Form) -> Page {
        self.follow(self.post_only(&form.action, &form.fields))
    }

    /// Sends a form that asks before it destroys something, and agrees.
    #[track_caller]
    pub fn confirm(&self, form: &Form) -> Page {
        self.submit(&self.submit(form).form_at("form[data-confirm]"))
    }

    pub fn sign_up(&self, name: &str) -> Page {
        self.submit(&self.get("/signup").form("username").set("username", name).set("password", PASSWORD))
    }

    pub fn sign_in(&self, name: &str) -> Page {
        self.submit(&self.get("/login").form("username").set("username", name).set("password", PASSWORD))
    }

    /// Answers a question by its options' text, with "Try again" first if need be.
    #[track_caller]
    pub fn answer(&self, path: &str, options: &[&str]) -> Page {
        let mut page = self.get(path);
        if page.has("[name=again]") {
            page = self.submit(&page.form("again").set("again", "on"));
        }
        self.submit(&page.form("choice").pick(options))
    }

    /// Starts a session or a mock from its page, with some fields changed.
    pub fn start(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.submit(&fields.iter().fold(self.get(path).form("request"), |form, (name, value)| form.set(name, value)))
    }

    #[track_caller]
    pub fn export(&self) -> Value {
        self.get("/account/export").json()
    }

    /// Each graded answer as its question, whether it was right, and whether it was aided.
    pub fn answers(&self) -> Vec<(String, bool, bool)> {
        let row = |answer: &Value| {
            (answer["question"].as_str().unwrap().to_owned(), answer["correct"] == true, answer["aided"] == true)
        };
        self.export()["answers"].as_array().unwrap().iter().map(row).collect()
    }
}
