//! The page, as a browser shows it.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use judges::Browser;
use serde_json::{Value, json};

use crate::{module, report, run};

fn look(browser: Browser, page: &str, width: u32, expression: &str) -> Value {
    serde_json::from_str(&browser.evaluate(page, width, expression).unwrap()).unwrap()
}

#[test]
fn the_page_draws_each_memory_with_its_accesses_and_its_line() {
    let Some(browser) = Browser::find() else { return };
    let directory = tempfile::tempdir().unwrap();
    let [page, spirv] = ["design.html", "design.spv"].map(|name| directory.path().join(name).display().to_string());
    let arguments = ["tests/design/unoptimised.ll", "-o", &spirv, &format!("--annotation-report={page}")];
    assert!(run(Path::new(env!("CARGO_MANIFEST_DIR")), &arguments).status.success());
    // A phone's width, at which the page must not scroll sideways.
    let seen = look(
        browser,
        &fs::read_to_string(page).unwrap(),
        420,
        "(() => {
            const all = (root, selector) => [...root.querySelectorAll(selector)];
            const memory = name => all(document, '.memory').find(card => card.querySelector('h3').innerText.startsWith('memory ' + name));
            const [bins, narrow] = [memory('bins'), memory('narrow')];
            const boxes = all(bins, '.bank').map(bank => bank.getBoundingClientRect());
            const cell = card => card.querySelector('rect').getAttribute('width');
            return {
                kernels: all(document, 'nav a').map(link => document.querySelector(link.hash) && link.innerText),
                memories: all(document, '.memory svg').length,
                banks: all(bins, '.bank').map(bank => all(bank, 'text').map(text => text.textContent).join(' ')),
                side_by_side: boxes.every((box, index) => box.width > 20 && (index == 0 || box.left >= boxes[index - 1].right)),
                wider: cell(narrow) > cell(bins),
                unused: all(narrow, 'rect.unused').length,
                line: bins.querySelector('pre').innerText.endsWith('int bins[LEVELS];'),
                access: bins.querySelector('.accesses pre').innerText,
                warnings_first: document.querySelector('section').className,
                loads: window.performance.getEntriesByType('resource').length + all(document, '[src], script, link').length,
                scrolls: document.documentElement.scrollWidth > document.documentElement.clientWidth,
            };
        })()",
    );
    let expected = json!({
        "kernels": ["Read", "Filter", "Histogram", "Scale", "Acknowledge", "Mistaken"],
        "memories": 9,
        "banks": ["bank 0 0 4 8 12 4 B", "bank 1 1 5 9 13 4 B", "bank 2 2 6 10 14 4 B", "bank 3 3 7 11 15 4 B"],
        "side_by_side": true, "wider": true, "unused": 6, "line": true, "access": "bins[level] += 1;",
        "warnings_first": "fault warning", "loads": 0, "scrolls": false,
    });
    assert_eq!(seen, expected);
}

#[test]
fn names_annotations_and_source_stay_text() {
    let Some(browser) = Browser::find() else { return };
    let markup = "<img src=x onerror='document.title=1'></pre></svg><b id=in>&amp;";
    let ir = module(&format!(
        "define spir_kernel void @\"{markup}\"() {{\n%v = alloca [4 x i32]\nVAR(%v, {{5826:\"{markup}\"}}{markup})\nret void\n}}"
    ));
    let page = report(&ir.replace("%v", &format!("%\"{}\"", markup.replace('.', ""))))
        .to_html(&HashMap::from([("k.cl".into(), markup.into())]));
    let seen = look(
        browser,
        &page,
        1200,
        "[document.title, document.querySelectorAll('img, b').length, ...['nav a', '.memory pre', '.memory code'].map(s => document.querySelector(s).textContent)]",
    );
    assert_eq!(seen, json!(["FPGA report", 0, markup, markup, format!("{{5826:\"{markup}\"}}")]));
}

#[test]
fn a_page_quotes_source_files_and_no_others() {
    let directory = tempfile::tempdir().unwrap();
    for (name, is_quoted) in [("k.cl", true), ("k.pw", false), ("l.cl", false)] {
        fs::write(directory.path().join(name.replace("l.cl", "keys")), "\u{feff}first line\r\nsecond line\r\n")
            .unwrap();
        let ir = module("define spir_kernel void @k() {\n%v = alloca i32\nVAR(%v, {register:1})\nret void\n}")
            .replace("k.cl", name);
        if name == "l.cl" {
            std::os::unix::fs::symlink("keys", directory.path().join(name)).unwrap();
        }
        fs::write(directory.path().join("k.ll"), ir).unwrap();
        assert!(run(directory.path(), &["k.ll", "--annotation-report=k.HTML"]).status.success());
        assert_eq!(
            fs::read_to_string(directory.path().join("k.HTML")).unwrap().contains("<pre>first line</pre>"),
            is_quoted,
            "{name}"
        );
    }
}
