//! The fuzzer's bytes, read as a series of choices.

/// Past the last byte every choice is the first one, so the generator lists the plainest alternative first.
pub struct Choices<'a>(std::slice::Iter<'a, u8>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.iter())
    }

    /// From zero up to, but without, `limit`, which is at most 65,536.
    pub fn below(&mut self, limit: usize) -> usize {
        let bytes = self.0.by_ref().take(if limit > 64 { 2 } else { 1 });
        bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)) % limit
    }

    /// True once in `count` times.
    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn pick_any<T: Clone>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items = Vec::from_iter(items);
        (!items.is_empty()).then(|| self.pick(&items))
    }

    /// One of the words of a list, which has `|` between them if any holds a space.
    pub fn word(&mut self, list: &'static str) -> &'static str {
        self.pick(&words(list))
    }

    /// Each of the words once in `count` times, with a space before it.
    pub fn some(&mut self, count: usize, list: &'static str) -> String {
        words(list).into_iter().filter(|_| self.one_in(count)).map(|word| format!(" {word}")).collect()
    }

    /// One of the words once in `count` times, with a space before it.
    pub fn maybe(&mut self, count: usize, list: &'static str) -> String {
        if self.one_in(count) { format!(" {}", self.word(list)) } else { String::new() }
    }
}

fn words(list: &str) -> Vec<&str> {
    if list.contains('|') {
        list.split('|').map(str::trim).filter(|word| !word.is_empty()).collect()
    } else {
        list.split_whitespace().collect()
    }
}
