//! A SPIR-V binary's layout, read without the translator's decoder.

const HEADER_WORDS: usize = 5;

/// Where each instruction of a sound module starts.
pub fn instruction_offsets(words: &[u32]) -> impl Iterator<Item = usize> {
    let next = |&start: &usize| Some(start + (words[start] >> 16) as usize).filter(|&next| next < words.len());
    std::iter::successors(Some(HEADER_WORDS), next)
}
