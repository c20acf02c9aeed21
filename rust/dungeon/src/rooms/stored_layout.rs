//! How a room holds its blocks, which are most of a dungeon's memory.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use cinderdeep_layout::halls::{Hall, Layout};

#[derive(Clone, Debug)]
pub(super) enum StoredLayout {
    Whole(Arc<Layout>),
    /// The hall is generated again once no plot and no run holds its layout.
    Recipe(Hall, Arc<Mutex<Weak<Layout>>>),
}

impl StoredLayout {
    pub fn recipe(hall: Hall) -> Self {
        Self::Recipe(hall, Arc::default())
    }

    pub fn get(&self) -> Arc<Layout> {
        match self {
            Self::Whole(layout) => layout.clone(),
            Self::Recipe(hall, in_use) => {
                let mut in_use = in_use.lock().unwrap_or_else(PoisonError::into_inner);
                let layout = in_use.upgrade().unwrap_or_else(|| Arc::new(hall.clone().build()));
                *in_use = Arc::downgrade(&layout);
                layout
            }
        }
    }
}
