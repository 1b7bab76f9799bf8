//! Counts the positions seen, and interrupts the search when it has had enough.

const NODES_BETWEEN_STOP_CHECKS: u64 = 4096;

pub struct Interrupted;

pub struct Budget<'a> {
    pub nodes: u64,
    /// Interrupts at this count without ending the search, so that two tasks can take turns.
    pub pause_at: u64,
    pub is_spent: bool,
    next_check: u64,
    stop: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { nodes: 0, pause_at: u64::MAX, is_spent: false, next_check: 0, stop }
    }

    pub fn spend(&mut self, nodes: usize) -> Result<(), Interrupted> {
        if self.nodes >= self.next_check && !self.is_spent {
            self.next_check = self.nodes + NODES_BETWEEN_STOP_CHECKS;
            self.is_spent = (self.stop)(self.nodes);
        }
        if self.is_spent || self.nodes >= self.pause_at {
            return Err(Interrupted);
        }
        self.nodes += nodes as u64;
        Ok(())
    }
}
