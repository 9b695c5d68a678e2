//! Finds the access chains that lead to a byte offset in a variable's type.
//!
//! An offset that is not constant may reach several members of a struct, since the optimiser is free to compute the
//! address of one member from the address of another. Each such member gets a chain, with guards that say when that
//! chain applies.

use super::offset::{Offset, Range};
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Module, Type, TypeKind};
use crate::mapping::address_space::{has_layout, is_between_stages};
use crate::vulkan::Pointee;
use crate::vulkan::layout::{Layout, Layouts, Memory, members_between};

const MAX_CHAINS: usize = 1024;

/// The indices of an `OpAccessChain`, and the conditions under which it leads to the accessed bytes.
#[derive(Clone)]
pub struct AccessChain<'c> {
    /// The chain applies where each of these offsets is below its limit, and not negative.
    pub guards: Vec<(Offset<'c>, u64)>,
    pub indices: Vec<Offset<'c>>,
    /// The type that the indices select.
    pub ty: Type<'c>,
    /// The offset at which the access starts within `ty`.
    pub rest: Offset<'c>,
    /// Whether the last index is into an array.
    is_element: bool,
}

impl<'c> AccessChain<'c> {
    /// The chain that stays at the start of a whole variable of the type `ty`.
    pub fn empty(ty: Type<'c>) -> Self {
        Self { guards: Vec::new(), indices: Vec::new(), ty, rest: Offset::default(), is_element: false }
    }
}

/// What an access chain must lead to.
#[derive(Clone, Copy)]
pub enum Wanted<'c> {
    /// A value of this type. A chain ends at that type, at a vector of the same size, or at a scalar that contains the
    /// value.
    Value(Type<'c>),
    /// This many bytes. A chain ends at the smallest part that holds them.
    Bytes(u64),
    /// The start of an element of an array, whatever its type. A chain ends at the outermost such element.
    Element,
}

struct Search<'a, 'c> {
    layouts: &'a Layouts<'c>,
    memory: Memory<'c>,
    /// Whether an aggregate has another SPIR-V type in this memory than it has as a value.
    has_own_types: bool,
    wanted: Wanted<'c>,
    size: i64,
    found: Vec<AccessChain<'c>>,
}

/// The chains that may lead to `offset`, or `None` if the value may lie across two parts and must be split. An access
/// to nothing but padding has no chain.
pub fn access_chains<'c>(
    module: Module<'c>,
    layouts: &Layouts<'c>,
    pointee: Pointee<'c>,
    offset: Offset<'c>,
    wanted: Wanted<'c>,
) -> Result<Option<Vec<AccessChain<'c>>>> {
    let memory = Memory { module, is_explicit: has_layout(pointee.class) };
    let size = match wanted {
        Wanted::Value(ty) => Memory { is_explicit: false, ..memory }.extent(ty),
        Wanted::Bytes(bytes) => bytes,
        Wanted::Element => 1,
    };
    let has_own_types = memory.is_explicit || is_between_stages(pointee.class);
    let mut search =
        Search { layouts, memory, has_own_types, wanted, size: size.min(1 << 40) as i64, found: Vec::new() };
    let whole = AccessChain { rest: offset, ..AccessChain::empty(pointee.ty) };
    // An access outside its variable is undefined, so the first position stands for any such.
    let extent = memory.extent(pointee.ty) as i64;
    let span = whole.rest.within((0, extent - search.size)).or(whole.rest.within((0, extent - 1)));
    let fits = span.is_none_or(|span| search.descend(whole, span));
    if search.found.len() > MAX_CHAINS {
        return Err(VulkanError::TooManyAccessChains { limit: MAX_CHAINS }.into());
    }
    Ok(fits.then_some(search.found))
}

impl<'c> Search<'_, 'c> {
    /// Adds the chains that extend `chain`, whose `rest` lies in `span`. Says whether the access fits in one part at
    /// every position.
    fn descend(&mut self, chain: AccessChain<'c>, span: Range) -> bool {
        let (ty, extent) = (chain.ty, self.memory.extent(chain.ty) as i64);
        let is_whole = span == (0, 0) && extent == self.size;
        let ends_here = match self.wanted {
            Wanted::Value(wanted) if wanted.is_aggregate() => is_whole && ty == wanted && !self.has_own_types,
            Wanted::Value(wanted) => {
                is_whole && (ty == wanted || ty.lanes().is_some() && !ty.is_bool() && !wanted.is_bool())
            }
            Wanted::Bytes(_) => is_whole,
            Wanted::Element => span == (0, 0) && chain.is_element,
        };
        let known = self.found.len();
        let fits = match *self.layouts.of(self.memory, ty) {
            _ if ends_here => return self.arrive(AccessChain { rest: Offset::default(), ..chain }),
            _ if span.1 + self.size > extent || known > MAX_CHAINS => false,
            Layout::Hole => true,
            Layout::Scalar => match self.wanted {
                Wanted::Value(wanted) => {
                    !wanted.is_aggregate()
                        && (wanted.lanes().is_none() || wanted.is_bool())
                        && self.arrive(chain.clone())
                }
                Wanted::Bytes(_) | Wanted::Element => false,
            },
            Layout::Elements { ty, stride, .. } => {
                let stride = stride as i64;
                let (index, rest) = match span.0 / stride {
                    only if only == span.1 / stride => {
                        (Offset::constant(only), chain.rest.clone().shifted(-only * stride))
                    }
                    _ => chain.rest.divide(stride),
                };
                let inner = if span.0 / stride == span.1 / stride {
                    Some((span.0 % stride, span.1 % stride))
                } else {
                    rest.within((0, stride - 1))
                };
                inner.is_none_or(|inner| self.enter(&chain, index, ty, rest, inner))
            }
            Layout::Members(ref members) => {
                members_between(members, span.0, span.1 + self.size - 1).iter().all(|member| {
                    let start = member.offset as i64;
                    self.enter(
                        &chain,
                        Offset::constant(member.index.into()),
                        member.ty,
                        chain.rest.clone().shifted(-start),
                        (span.0 - start, span.1 - start),
                    )
                })
            }
        };
        if !fits && matches!(self.wanted, Wanted::Bytes(_)) && span.1 + self.size <= extent {
            self.found.truncate(known);
            return self.arrive(chain);
        }
        fits
    }

    /// Extends `chain` by `index`, into a part of the type `ty`. The access starts `rest` bytes into that part,
    /// somewhere in `span`.
    fn enter(
        &mut self,
        chain: &AccessChain<'c>,
        index: Offset<'c>,
        ty: Type<'c>,
        rest: Offset<'c>,
        span: Range,
    ) -> bool {
        let extent = self.memory.extent(ty);
        let Some(inside) = rest.within((span.0.max(1 - self.size), span.1.min(extent as i64 - 1))) else { return true };
        let mut guards = chain.guards.clone();
        guards.extend((Some(inside) != rest.within(span)).then(|| (rest.clone(), extent)));
        let indices = [&chain.indices[..], &[index]].concat();
        let is_element = matches!(chain.ty.kind(), TypeKind::Array(..));
        inside.0 >= 0 && self.descend(AccessChain { guards, indices, ty, rest, is_element }, inside)
    }

    fn arrive(&mut self, chain: AccessChain<'c>) -> bool {
        self.found.push(chain);
        true
    }
}
