//! A union-find whose members have heights relative to one another, and whose joins can be undone.

/// A union-find that knows each member's offset from the others in its group.
pub(super) struct OffsetUnionFind {
    links: Vec<ParentLink>,
    /// The roots that have been put under another, in order.
    joined: Vec<usize>,
}

/// A member's parent, and how far above that it is. A root is its own parent.
#[derive(Clone, Copy)]
struct ParentLink {
    parent: usize,
    offset: i64,
    /// How many members are under this one, counting itself.
    size: usize,
}

impl OffsetUnionFind {
    /// `count` members, each in a group by itself.
    pub fn new(count: usize) -> Self {
        let links = (0..count).map(|member| ParentLink { parent: member, offset: 0, size: 1 });
        Self { links: links.collect(), joined: Vec::new() }
    }

    /// The root of `member`'s group, and how far `member` is above it.
    pub fn find(&self, mut member: usize) -> (usize, i64) {
        let mut height = 0;
        while self.links[member].parent != member {
            height += self.links[member].offset;
            member = self.links[member].parent;
        }
        (member, height)
    }

    /// Records that `to` is `rise` above `from`. Returns false if that contradicts what is known.
    pub fn join(&mut self, from: usize, to: usize, rise: i64) -> bool {
        let (from_root, from_height) = self.find(from);
        let (to_root, to_height) = self.find(to);
        let rise_of_root = from_height + rise - to_height;
        if from_root == to_root {
            return rise_of_root == 0;
        }
        // Put the smaller group under the larger, which keeps every path short.
        let (parent, child, offset) = if self.links[from_root].size >= self.links[to_root].size {
            (from_root, to_root, rise_of_root)
        } else {
            (to_root, from_root, -rise_of_root)
        };
        self.links[parent].size += self.links[child].size;
        self.links[child] = ParentLink { parent, offset, ..self.links[child] };
        self.joined.push(child);
        true
    }

    /// A mark of the present state, for [`Self::roll_back`].
    pub fn checkpoint(&self) -> usize {
        self.joined.len()
    }

    /// Undoes every join since `checkpoint`.
    pub fn roll_back(&mut self, checkpoint: usize) {
        for child in self.joined.drain(checkpoint..).rev() {
            let ParentLink { parent, size, .. } = self.links[child];
            self.links[parent].size -= size;
            self.links[child] = ParentLink { parent: child, offset: 0, size };
        }
    }
}
