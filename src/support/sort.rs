//! Stable sorts that share one copy of the algorithm.
//!
//! The standard library compiles its sort anew for each closure, which lengthens the build. These
//! give the same order. Use the library's own for a list as long as the repository.

use std::cmp::Ordering;

pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let order = sorted_indexes(items.len(), &|a, b| compare(&items[a], &items[b]));
    arrange(order, &mut |a, b| items.swap(a, b));
}

pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// Like [`by_key`], but works out each key only once.
pub fn by_cached_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    if items.len() < 2 {
        return;
    }
    let keys: Vec<_> = items.iter().map(key).collect();
    let order = sorted_indexes(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    arrange(order, &mut |a, b| items.swap(a, b));
}

fn sorted_indexes(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..len).collect();
    order.sort_by(|a, b| compare(*a, *b));
    order
}

/// Brings the item at `order[place]` to each place, by following each cycle of the permutation.
fn arrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        loop {
            // A place that is settled points to itself.
            let source = std::mem::replace(&mut order[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn the_order_is_that_of_the_standard_stable_sort(items: Vec<(bool, u8)>) {
            let key = |item: &(bool, u8)| item.1 % 8;
            let [mut expected, mut plain, mut cached] = [items.clone(), items.clone(), items];

            expected.sort_by_key(key);
            super::by_key(&mut plain, key);
            super::by_cached_key(&mut cached, key);

            prop_assert_eq!(&plain, &expected);
            prop_assert_eq!(&cached, &expected);
        }
    }
}
