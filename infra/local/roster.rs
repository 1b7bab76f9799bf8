//! Connections in memory, found by their id, by what they follow or by their network.

use std::collections::HashMap;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Group {
    Topic(String),
    Network(String),
}

pub struct Roster<Member> {
    by_connection: HashMap<String, (Vec<Group>, Member)>,
    /// Each group's connections, the oldest first.
    by_group: HashMap<Group, Vec<String>>,
}

impl<Member> Default for Roster<Member> {
    fn default() -> Self {
        Self { by_connection: HashMap::new(), by_group: HashMap::new() }
    }
}

impl<Member: Clone> Roster<Member> {
    pub fn len(&self) -> usize {
        self.by_connection.len()
    }

    pub fn add(&mut self, topic: String, network: Option<String>, connection: &str, member: Member) {
        let groups: Vec<_> = network.map(Group::Network).into_iter().chain([Group::Topic(topic)]).collect();
        for group in &groups {
            self.by_group.entry(group.clone()).or_default().push(connection.into());
        }
        self.by_connection.insert(connection.into(), (groups, member));
    }

    pub fn find(&self, connection: &str) -> Option<Member> {
        self.by_connection.get(connection).map(|(_, member)| member.clone())
    }

    pub fn newest(&self, group: &Group, limit: usize) -> Vec<Member> {
        let connections = self.by_group.get(group).into_iter().flatten().rev().take(limit);
        connections.filter_map(|connection| self.find(connection)).collect()
    }

    pub fn remove(&mut self, connection: &str) {
        let Some((groups, _)) = self.by_connection.remove(connection) else { return };
        for group in groups {
            let mut others = self.by_group.remove(&group).unwrap_or_default();
            others.retain(|other| other != connection);
            if !others.is_empty() {
                self.by_group.insert(group, others);
            }
        }
    }
}
