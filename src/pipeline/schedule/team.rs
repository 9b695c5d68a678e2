//! What the workers of one translation share: the bodies that are taken, and a place to meet.

use std::any::Any;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashSet;

/// What a worker hands to the others.
pub type Message = Arc<dyn Any + Send + Sync>;

pub struct Team {
    /// Whether more than one worker was planned.
    pub is_shared: bool,
    board: Mutex<Board>,
    board_changed: Condvar,
}

struct Board {
    size: usize,
    has_failed: bool,
    /// The positions of the bodies that workers have. All before `next_body` are among them.
    taken: FxHashSet<usize>,
    next_body: usize,
    /// Each message so far, with the step that it was posted in.
    messages: Vec<(usize, Message)>,
}

impl Team {
    /// A team of the calling thread, and of a further worker for each of `first_bodies`.
    pub fn new(first_bodies: &[usize]) -> Self {
        let (size, taken) = (1 + first_bodies.len(), first_bodies.iter().copied().collect());
        let board = Mutex::new(Board { size, has_failed: false, taken, next_body: 0, messages: Vec::new() });
        Self { is_shared: size > 1, board, board_changed: Condvar::new() }
    }

    fn board(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The position of the first body that no worker has taken. Past the last body, none is left.
    pub fn take_body(&self) -> usize {
        let Board { taken, next_body, .. } = &mut *self.board();
        while !taken.insert(*next_body) {
            *next_body += 1;
        }
        *next_body
    }

    /// Notes that the worker that was to start with this body will never start.
    pub fn shrink(&self, first_body: usize) {
        let board = &mut *self.board();
        board.taken.remove(&first_body);
        (board.size, board.next_body) = (board.size - 1, 0);
    }

    /// Notes that a worker has stopped at an error, so that the others do not wait for it.
    pub fn fail(&self) {
        self.board().has_failed = true;
        self.board_changed.notify_all();
    }

    /// Posts a message, and waits for those of all workers in this step. `None` if one has failed before it posted.
    pub fn meet(&self, step: usize, message: Message) -> Option<Vec<Message>> {
        let posted = |board: &Board| {
            Vec::from_iter(board.messages.iter().filter(|(at, _)| *at == step).map(|(_, it)| it.clone()))
        };
        let mut board = self.board();
        board.messages.push((step, message));
        self.board_changed.notify_all();
        let is_early = |board: &mut Board| !board.has_failed && posted(board).len() < board.size;
        let board = self.board_changed.wait_while(board, is_early).unwrap_or_else(PoisonError::into_inner);
        Some(posted(&board)).filter(|all| all.len() == board.size)
    }
}
