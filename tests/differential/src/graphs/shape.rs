//! Random control-flow graphs: nested statements, with jumps between them.

use std::collections::VecDeque;

use crate::random::Random;

/// Block 0 is the entry, and nothing jumps to it. Each block is reached from it, and can reach a return.
pub struct Shape {
    /// Of each block. None make a return, and several may be the same block.
    pub successors: Vec<Vec<usize>>,
}

impl Shape {
    /// A graph of `size` blocks, or a few more.
    pub fn new(random: &mut Random, size: usize) -> Self {
        let mut shape = Self { successors: vec![vec![1], Vec::new()] };
        while shape.len() < size {
            shape.expand_an_edge(random);
        }
        let stays_reducible = random.one_in(2);
        for _ in 0..random.between(0, size / 2) {
            let (from, to) = (shape.branching_block(random), random.between(1, shape.len() - 1));
            shape.successors[from].push(to);
            if stays_reducible && shape.is_irreducible() {
                shape.successors[from].pop();
            }
        }
        for successors in &mut shape.successors {
            let turns = random.below(successors.len().max(1));
            successors.rotate_left(turns);
        }
        shape
    }

    pub fn len(&self) -> usize {
        self.successors.len()
    }

    fn add(&mut self, successors: &[usize]) -> usize {
        self.successors.push(successors.to_vec());
        self.len() - 1
    }

    fn branching_block(&self, random: &mut Random) -> usize {
        random.pick(&Vec::from_iter((0..self.len()).filter(|&block| !self.successors[block].is_empty())))
    }

    /// Puts a statement on an edge.
    fn expand_an_edge(&mut self, random: &mut Random) {
        let from = self.branching_block(random);
        let edge = random.below(self.successors[from].len());
        let (head, next) = (self.add(&[]), self.successors[from][edge]);
        self.successors[from][edge] = head;
        self.successors[head] = match random.below(12) {
            0 | 1 => vec![next],
            2 | 3 => vec![self.add(&[next]), next],
            4 | 5 => {
                let join = self.add(&[next]);
                vec![self.add(&[join]), self.add(&[join])]
            }
            // Loops that test first, that test last, and of one block.
            6 | 7 => vec![self.add(&[head]), next],
            8 => vec![self.add(&[head, next])],
            9 => vec![head, next],
            10 => vec![self.add(&[]), next],
            _ => self.cases(random, next),
        };
    }

    /// The targets of a switch. Some are shared, and some fall through to another.
    fn cases(&mut self, random: &mut Random, next: usize) -> Vec<usize> {
        let mut cases = vec![self.add(&[next])];
        for _ in 0..random.between(2, 4) {
            let other = random.pick(&cases);
            cases.push(match random.below(5) {
                0 => other,
                1 => next,
                2 => self.add(&[next]),
                _ => self.add(&[other]),
            });
        }
        cases
    }

    /// The source of each edge into `block`.
    pub fn predecessors(&self, block: usize) -> Vec<usize> {
        let edges = self.successors.iter().enumerate().flat_map(|(from, all)| all.iter().map(move |&to| (from, to)));
        edges.filter(|&(_, to)| to == block).map(|(from, _)| from).collect()
    }

    /// The blocks that `start` reaches without passing `avoided`, the nearest first.
    pub fn reached(&self, start: usize, avoided: Option<usize>) -> Vec<usize> {
        let (mut order, mut queue) = (Vec::new(), VecDeque::from([start]));
        while let Some(block) = queue.pop_front() {
            if Some(block) != avoided && !order.contains(&block) {
                order.push(block);
                queue.extend(&self.successors[block]);
            }
        }
        order
    }

    /// Whether the first index dominates the second.
    pub fn dominance(&self) -> Vec<Vec<bool>> {
        let dominated = |block| {
            let others = self.reached(0, Some(block));
            (0..self.len()).map(|other| !others.contains(&other)).collect()
        };
        (0..self.len()).map(dominated).collect()
    }

    /// Whether a cycle is left without the edges that go back to a dominator.
    pub fn is_irreducible(&self) -> bool {
        let dominance = self.dominance();
        let mut is_left = vec![true; self.len()];
        let is_sink = |is_left: &[bool], from: usize| {
            is_left[from] && self.successors[from].iter().all(|&to| !is_left[to] || dominance[to][from])
        };
        while let Some(sink) = (0..self.len()).find(|&block| is_sink(&is_left, block)) {
            is_left[sink] = false;
        }
        is_left.contains(&true)
    }

    /// The number of edges from each block to the nearest return.
    pub fn distances(&self) -> Vec<usize> {
        let mut distances = vec![self.len(); self.len()];
        for block in (0..self.len()).cycle().take(self.len().pow(2)) {
            distances[block] = self.successors[block].iter().map(|&to| distances[to] + 1).min().unwrap_or(0);
        }
        distances
    }
}

#[cfg(test)]
mod tests {
    use super::Shape;

    #[test]
    fn only_a_loop_with_two_entries_is_irreducible() {
        let shape = |entry: &[usize]| Shape { successors: vec![entry.to_vec(), vec![1, 2], vec![1, 3], vec![]] };
        assert!(!shape(&[1, 3]).is_irreducible());
        assert!(shape(&[1, 2]).is_irreducible());
    }
}
