//! A client of the API.

use serde_json::Value;

use super::{Browser, Page, Site};

pub struct Api {
    browser: Browser,
    pub token: String,
}

impl Site {
    /// `flags` go to `cutscore token create`.
    pub fn token(&self, username: &str, flags: &[&str]) -> Api {
        let token = self.run(&[&["token", "create", username], flags].concat()).ok().out;
        Api::new(self, token.strip_suffix('\n').unwrap())
    }
}

impl Api {
    pub fn new(site: &Site, token: &str) -> Self {
        Self { browser: site.visitor(), token: token.into() }
    }

    /// `path` follows `/api/v1`.
    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Page {
        let authorization = format!("Bearer {}", self.token);
        self.browser.request(
            method,
            &format!("/api/v1{path}"),
            &[headers, &[("authorization", &authorization)]].concat(),
            body,
        )
    }

    pub fn call(&self, method: &str, path: &str, body: Value) -> Page {
        self.send(method, path, &[("content-type", "application/json")], body.to_string().as_bytes())
    }

    pub fn get(&self, path: &str) -> Page {
        self.send("GET", path, &[], b"")
    }

    pub fn post(&self, path: &str, body: Value) -> Page {
        self.call("POST", path, body)
    }
}

impl Page {
    #[track_caller]
    pub fn is_problem(&self, status: u16, code: &str) -> &Self {
        assert_eq!(self.is(status).header("content-type"), "application/problem+json");
        assert_eq!((self.json()["status"].as_u64(), self.json()["code"].as_str()), (Some(status.into()), Some(code)));
        self
    }
}
