//! What a runner reads.

/// A number takes eight bytes, and a list is its length followed by its items. A string or a content is a list of
/// bytes.
#[derive(Default)]
pub struct Request(pub Vec<u8>);

impl Request {
    pub fn list<T>(&mut self, items: &[T], put: impl for<'a> Fn(&'a mut Self, &T) -> &'a mut Self) -> &mut Self {
        items.iter().fold(self.number(items.len()), put)
    }

    pub fn numbers(&mut self, numbers: &[usize]) -> &mut Self {
        self.list(numbers, |request, &number| request.number(number))
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.number(bytes.len()).0.extend(bytes);
        self
    }

    pub fn number(&mut self, number: usize) -> &mut Self {
        self.0.extend((number as u64).to_ne_bytes());
        self
    }
}
