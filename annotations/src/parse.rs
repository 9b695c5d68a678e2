//! Decides what each piece of one string becomes.
//!
//! The first pass reads each token by itself. Blocks may come in any order, so a [`Survey`] then gathers the few facts
//! that a block needs to know about the others. The second pass decides the pieces from left to right.

use spirv::Decoration::{CacheSizeALTERA, MemoryALTERA};

use crate::DiagnosticKind::{SizeWithoutCache, UnknownMaskBits};
use crate::block::Reading;
use crate::diagnostic::alternatives;
use crate::keys::{Form, KEYS, Key, Meaning, PARAMS};
use crate::scan::{Block, Fragment, Token, scan};
use crate::slots::{Slots, Verdict};
use crate::{Annotation, Diagnostic, Operand, Piece, Setting, Target, foreign};

/// Parses and lints one annotation string.
///
/// What is not applied stays as `UserSemantic`: piece by piece if something else in the string became a decoration,
/// and otherwise as the whole string.
///
/// ```
/// use llvm_spirv_annotations::{Carrier, Group, Target, parse};
///
/// let target = Target::new(Carrier::Pointer).enable(Group::MemoryAccesses);
/// let settings = |text| parse(text, target).settings().map(ToString::to_string).collect::<Vec<_>>();
///
/// assert_eq!(settings("{params:3}{cache-size:64}"), ["BurstCoalesce", "CacheSize 64"]);
/// assert_eq!(settings("{params:1}{FOO}"), ["BurstCoalesce", r#"UserSemantic "{FOO}""#]);
/// assert_eq!(settings("{FOO}{BAR}"), [r#"UserSemantic "{FOO}{BAR}""#]);
/// ```
pub fn parse(text: &str, target: Target) -> Annotation {
    let items: Vec<_> = scan(text).into_iter().map(|token| Item::read(token, target)).collect();
    let has_params = items.iter().any(|item| matches!(item, Item::Block(_, _, Request::Params(_))));
    let mut parser = Parser { survey: Survey::of(&items), ..Parser::default() };
    let mut pieces: Vec<_> = items.into_iter().map(|item| parser.settle(item)).collect();
    if !parser.decorated {
        pieces = vec![Piece { span: 0..text.len(), settings: vec![Setting::user_semantic(text)] }];
    }
    Annotation { text: text.to_owned(), pieces, diagnostics: parser.diagnostics, has_params }
}

/// A token, read without regard to the others.
enum Item<'t> {
    Block(Block<'t>, Meaning, Request),
    Other(Fragment<'t>),
}

/// What a block asks for.
enum Request {
    Setting(Reading, Form),
    Params(u32),
    /// Something malformed, or that the target does not apply.
    Refused(Diagnostic),
    /// The key has no decoration.
    Nothing,
}

impl<'t> Item<'t> {
    fn read(token: Token<'t>, target: Target) -> Self {
        match token {
            Token::Other(run) => Self::Other(run),
            Token::Block(block) => {
                let meaning = Meaning::of(block.key.text);
                let request = Request::read(&block, meaning, target).unwrap_or_else(Request::Refused);
                Self::Block(block, meaning, request)
            }
        }
    }
}

impl Request {
    fn read(block: &Block<'_>, meaning: Meaning, target: Target) -> Result<Self, Diagnostic> {
        let request = match meaning {
            Meaning::Row(key, form) => Self::Setting(block.read(key, form)?, form),
            Meaning::Params => Self::Params(block.read_mask()?),
            Meaning::Companion | Meaning::Unknown => Self::Nothing,
        };
        if let Some((group, form)) = meaning.group() {
            target.admit(block, group, form)?;
        }
        Ok(request)
    }
}

/// What a piece needs to know of the whole string.
#[derive(Default)]
struct Survey {
    /// Some block has an FPGA key, applied or not.
    for_fpga: bool,
    /// Some block names a memory type other than the default.
    specific_memory: bool,
    /// The union of the `params` masks.
    params: u32,
    cache_size: CacheSize,
}

/// Whether any block gives a cache size. A valid size outranks a refused size.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum CacheSize {
    #[default]
    Absent,
    Refused,
    Given,
}

impl Survey {
    fn of(items: &[Item<'_>]) -> Self {
        let mut survey = Self::default();
        for item in items {
            let Item::Block(_, meaning, request) = item else { continue };
            survey.for_fpga |= meaning.group().is_some();
            match (meaning, request) {
                (_, Request::Params(mask)) => survey.params |= mask,
                (Meaning::Row(Key { decoration: MemoryALTERA, .. }, _), Request::Setting(reading, _)) => {
                    survey.specific_memory |= !reading.setting.is_default_memory();
                }
                (Meaning::Row(Key { decoration: CacheSizeALTERA, .. }, _), _) => {
                    let size = if let Request::Refused(_) = request { CacheSize::Refused } else { CacheSize::Given };
                    survey.cache_size = survey.cache_size.max(size);
                }
                _ => {}
            }
        }
        survey
    }
}

#[derive(Default)]
struct Parser {
    survey: Survey,
    slots: Slots,
    diagnostics: Vec<Diagnostic>,
    /// Whether any block has become what it asked for.
    decorated: bool,
}

/// A [`Piece`] whose settings are still being collected.
struct Draft<'t> {
    source: Fragment<'t>,
    settings: Vec<Setting>,
    keep_text: bool,
}

impl Parser {
    fn settle(&mut self, item: Item<'_>) -> Piece {
        let (Item::Block(Block { whole: source, .. }, ..) | Item::Other(source)) = item;
        let mut draft = Draft { source, settings: Vec::new(), keep_text: false };
        let for_fpga = self.survey.for_fpga;
        match item {
            Item::Other(run) if run.text.trim().is_empty() => {}
            Item::Other(run) => self.keep(&mut draft, foreign::other_text(run, for_fpga)),
            Item::Block(_, Meaning::Companion, _) => self.keep(&mut draft, None),
            Item::Block(block, _, Request::Nothing) => self.keep(&mut draft, foreign::unknown_block(&block, for_fpga)),
            Item::Block(_, _, Request::Refused(why)) => self.keep(&mut draft, Some(why)),
            Item::Block(block, _, Request::Params(mask)) => self.params(&mut draft, &block, mask),
            Item::Block(block, _, Request::Setting(reading, form)) => self.setting(&mut draft, &block, reading, form),
        }
        if draft.keep_text {
            draft.settings.push(Setting::user_semantic(source.text));
        }
        Piece { span: source.span(), settings: draft.settings }
    }

    fn setting(&mut self, draft: &mut Draft<'_>, block: &Block<'_>, reading: Reading, form: Form) {
        let Reading { setting, doubts } = reading;
        self.diagnostics.extend(doubts);
        let unrequested = if form == Form::Named { setting.key().mask() & !self.survey.params } else { 0 };
        if unrequested != 0 {
            // Intel's front end writes `{cache-size:0}` whenever no cache is wanted.
            if setting.number() != Some(0) {
                let problem = format!("has no effect, as no `{PARAMS}` block requests it");
                let why = block.fault(SizeWithoutCache, block.whole, problem);
                self.keep(draft, Some(why.with_help(format!("add {unrequested} to the mask of `{PARAMS}`"))));
            }
        } else if !(setting.is_default_memory() && self.survey.specific_memory) {
            self.offer(draft, setting);
        }
    }

    fn params(&mut self, draft: &mut Draft<'_>, block: &Block<'_>, mask: u32) {
        for key in KEYS.iter().filter(|key| key.mask() & mask != 0) {
            match (key.decoration, self.survey.cache_size) {
                (CacheSizeALTERA, CacheSize::Given) => {}
                // A size of 0 would be a guess, and the block with the bad size has the warning.
                (CacheSizeALTERA, CacheSize::Refused) => self.keep(draft, None),
                _ => self.offer(draft, Setting::of(key, vec![Operand::Number(0); key.fields.len()])),
            }
        }
        let unknown = KEYS.iter().fold(mask, |rest, key| rest & !key.mask());
        if unknown != 0 {
            let bits = KEYS.iter().filter(|key| key.mask() != 0).map(|key| format!("{} ({})", key.mask(), key.title()));
            let part = block.value.unwrap_or(block.whole);
            let why = block.fault(UnknownMaskBits, part, format!("sets the unknown bits {unknown:#x}"));
            self.keep(draft, Some(why.with_help(format!("use a sum of {}", alternatives(bits)))));
        }
    }

    fn offer(&mut self, draft: &mut Draft<'_>, setting: Setting) {
        match self.slots.judge(&setting, draft.source) {
            Verdict::New(contradiction) => {
                self.diagnostics.extend(contradiction);
                self.slots.insert(&setting);
                self.decorated = true;
                draft.settings.push(setting);
            }
            Verdict::Repeat => {}
            Verdict::Conflict(why) => {
                self.diagnostics.push(why);
                draft.keep_text = true;
            }
        }
    }

    fn keep(&mut self, draft: &mut Draft<'_>, reasons: impl IntoIterator<Item = Diagnostic>) {
        self.diagnostics.extend(reasons.into_iter().map(Diagnostic::kept));
        draft.keep_text = true;
    }
}
