//! Question files going in and out, by command and in the browser.

use std::fs;

use tempfile::TempDir;

use super::{Browser, Page, Site, eventually, site::Ran};

impl Site {
    /// Imports a file with this name and text, and prints JSON.
    pub fn import_file(&self, name: &str, text: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        self.run(&[&["import", path.to_str().unwrap(), "--json"], flags].concat())
    }

    /// An exam as a zipped native bank.
    pub fn exported(&self, exam: &str) -> Vec<u8> {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("bank.zip");
        self.run(&["export", "--exam", exam, "--format", "native", "--out", path.to_str().unwrap()]).ok();
        fs::read(path).unwrap()
    }
}

impl Browser {
    /// Sends the authors' upload form, and gives the page that its check leads to.
    pub fn upload(&self, name: &str, file: impl AsRef<[u8]>, exam: &str) -> Page {
        self.upload_form(&format!("name=\"file\"; filename=\"{name}\""), file.as_ref(), exam)
    }

    /// `field` is the header of the part that holds the questions.
    pub fn upload_form(&self, field: &str, file: &[u8], exam: &str) -> Page {
        let part = |head: &str| format!("--edge\r\nContent-Disposition: form-data; {head}\r\n\r\n");
        let start = part(field);
        let end = format!("\r\n{}{exam}\r\n--edge--\r\n", part("name=\"exam\""));
        let body = [start.as_bytes(), file, end.as_bytes()].concat();
        let kind = [("content-type", "multipart/form-data; boundary=edge")];
        self.wait(self.follow(self.request("POST", "/author/uploads", &kind, &body)))
    }

    /// Reloads a page for as long as it asks for that.
    pub fn wait(&self, mut page: Page) -> Page {
        eventually("the upload's job ends", || {
            let has_ended = page.header("refresh").is_empty();
            if !has_ended {
                page = self.get(&page.path);
            }
            has_ended
        });
        page
    }
}
