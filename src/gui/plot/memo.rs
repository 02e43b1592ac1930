//! A value that is worked out again only when what it depends on has changed.

pub(super) struct Memo<K, V> {
    key: Option<K>,
    value: V,
}

impl<K, V: Default> Default for Memo<K, V> {
    fn default() -> Self {
        Self { key: None, value: V::default() }
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn update(&mut self, key: K, work_out: impl FnOnce() -> V) -> &V {
        if self.key.as_ref() != Some(&key) {
            *self = Self { key: Some(key), value: work_out() };
        }
        &self.value
    }

    pub fn value(&self) -> &V {
        &self.value
    }
}
