//! Chromium, which shows what a page really holds and how it is laid out.

use std::fs;

use crate::installation::{is_installed, skip};
use crate::process::{filter, with_time_limit};

/// A headless Chromium that can reach no host.
#[derive(Clone, Copy, Debug)]
pub struct Browser(());

impl Browser {
    /// Gives `None`, after a skip note, without `chromium`.
    pub fn find() -> Option<Self> {
        if !is_installed("chromium") {
            skip("looking at pages", "chromium is not installed; scripts/test installs it");
            return None;
        }
        Some(Self(()))
    }

    /// Loads `page` in a window of `width` pixels, and gives the JSON of a JavaScript `expression`. The expression sees the
    /// page's `document` and `window`.
    pub fn evaluate(self, page: &str, width: u32, expression: &str) -> Result<String, String> {
        // The page may forbid scripts, so the expression runs in a page around it.
        let outer = format!(
            r#"<iframe src="page.html" width="{width}" height="800"></iframe><script>
            onload = () => document.body.textContent = "RESULT " + JSON.stringify(
                ((window, document) => ({expression}))(frames[0], frames[0].document)) + " ";
            </script>"#
        );
        let directory = tempfile::tempdir().expect("a scratch directory");
        for (name, text) in [("page.html", page), ("outer.html", &outer)] {
            fs::write(directory.path().join(name), text).expect("a file in the scratch directory");
        }
        let mut command = with_time_limit("chromium");
        command.args(["--headless", "--no-sandbox", "--disable-gpu", "--allow-file-access-from-files", "--dump-dom"]);
        command.args(["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]);
        command.arg(format!("--user-data-dir={}", directory.path().join("profile").display()));
        let dump = filter(command.arg(format!("file://{}", directory.path().join("outer.html").display())), b"")?;
        let dump = String::from_utf8_lossy(&dump);
        let result = dump.split_once("<body>RESULT ").and_then(|(_, rest)| rest.split_once(" </body>"));
        result
            .map(|(json, _)| json.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
            .ok_or(dump.into_owned())
    }
}
