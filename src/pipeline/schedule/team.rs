//! What the workers of one translation share: the count of the bodies that are taken, and a place to meet.

use std::any::Any;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

/// What a worker hands to the others.
pub type Message = Arc<dyn Any + Send + Sync>;

pub struct Team {
    /// Whether more than one worker was planned.
    pub is_shared: bool,
    bodies_taken: AtomicUsize,
    board: Mutex<Board>,
    board_changed: Condvar,
}

struct Board {
    size: usize,
    has_failed: bool,
    /// Each message so far, with the step that it was posted in.
    messages: Vec<(usize, Message)>,
}

impl Team {
    pub fn new(size: usize) -> Self {
        let board = Mutex::new(Board { size, has_failed: false, messages: Vec::new() });
        Self { is_shared: size > 1, bodies_taken: AtomicUsize::new(size), board, board_changed: Condvar::new() }
    }

    fn board(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The position of the first body that no worker has taken. Past the last body, none is left. Each worker starts with
    /// the body at its own index, so those are never given out.
    pub fn take_body(&self) -> usize {
        self.bodies_taken.fetch_add(1, Ordering::Relaxed)
    }

    /// Notes that one of the planned workers will never start.
    pub fn shrink(&self) {
        self.board().size -= 1;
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
