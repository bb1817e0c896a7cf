//! Lists, such as `a, b and c`.

use crate::{Value, message};

pub fn and(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    join(items, |rest, last| message!("list-and", rest, last).into())
}

pub fn or(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    join(items, |rest, last| message!("list-or", rest, last).into())
}

/// A list with commas only.
pub fn commas(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    Value::List(items.into_iter().map(Into::into).collect())
}

fn join(
    items: impl IntoIterator<Item = impl Into<Value>>,
    conjoin: fn(Value, Value) -> Value,
) -> Value {
    let mut items: Vec<Value> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => conjoin(Value::List(items), last),
        None => Value::List(items),
    }
}
