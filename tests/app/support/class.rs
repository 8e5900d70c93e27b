//! A class, made and used through its pages.

use super::{Browser, Form, PASSWORD, Page, Site};

pub struct Class {
    pub teacher: Browser,
    pub path: String,
    pub join_path: String,
    database: String,
}

impl Class {
    /// Taught by a new account with the instructor's role.
    pub fn new(site: &Site, teacher: &str) -> Self {
        Self::taught_by(site, site.staff(teacher, "instructor"))
    }

    pub fn taught_by(site: &Site, teacher: Browser) -> Self {
        let page = teacher.submit(&teacher.get("/classes").form("name").set("name", "Evening class"));
        let join_path = page.texts("[data-join-url]")[0].replace(&teacher.url, "");
        Self { path: page.path.replace("/students", ""), join_path, teacher, database: site.database.clone() }
    }

    #[track_caller]
    pub fn join(&self, account: &Browser) {
        assert_eq!(account.submit(&account.get(&self.join_path).form("name")).is_ok().path, self.path);
    }

    /// Creates an account by joining.
    #[track_caller]
    pub fn student(&self, site: &Site, name: &str) -> Browser {
        let student = site.visitor();
        let form = student.get(&self.join_path).form("username").set("username", name).set("password", PASSWORD);
        assert_eq!(student.submit(&form).is_ok().path, self.path);
        student
    }

    /// The form for a new assignment. `questions` are ids as their files have them.
    pub fn assignment_form(&self, exam: &str, questions: &[&str], fields: &[(&str, &str)]) -> Form {
        let mut form = self.teacher.get(&format!("{}/assignments?exam={exam}", self.path)).form("title");
        for question in questions {
            form = form.set("selection", "chosen").and("question", &question_id(&self.database, question));
        }
        fields.iter().fold(form.set("title", "Homework"), |form, (name, value)| form.set(name, value))
    }

    /// Returns the assignment's path.
    #[track_caller]
    pub fn assign(&self, exam: &str, questions: &[&str], fields: &[(&str, &str)]) -> String {
        self.teacher.submit(&self.assignment_form(exam, questions, fields)).is_ok().path.replace("?saved=on", "")
    }

    pub fn get(&self, page: &str) -> Page {
        self.teacher.get(&format!("{}/{page}", self.path))
    }

    /// The gradebook's cells for the first assignment, by student.
    pub fn scores(&self) -> Vec<String> {
        self.get("gradebook").texts("tbody td:nth-of-type(2)")
    }
}

fn question_id(database: &str, file_id: &str) -> String {
    super::sql(database, &format!("select id from questions where file_id = '{file_id}'")).remove(0)
}

impl Site {
    pub fn id_of(&self, username: &str) -> String {
        self.sql(&format!("select id from learners where username = '{username}'")).remove(0)
    }

    pub fn question_id(&self, file_id: &str) -> String {
        question_id(&self.database, file_id)
    }
}

impl Browser {
    /// Starts an attempt, picks one option in each of its first questions, and returns its path.
    #[track_caller]
    pub fn begin(&self, assignment: &str, options: &[&str]) -> String {
        let first = self.post(assignment, &[]);
        let attempt = first.is_ok().path.rsplit_once('/').unwrap().0.to_owned();
        for (position, option) in (1..).zip(options) {
            self.submit(&self.get(&format!("{attempt}/{position}")).form("choice").pick(&[option])).is_ok();
        }
        attempt
    }

    /// Like `begin`, and finishes it.
    #[track_caller]
    pub fn sit(&self, assignment: &str, options: &[&str]) -> String {
        let attempt = self.begin(assignment, options);
        self.post(&format!("{attempt}/finish"), &[]).is_ok();
        attempt
    }
}
