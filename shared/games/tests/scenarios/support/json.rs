use serde_json::Value;

pub trait Json {
    fn text(&self) -> &str;
    fn int(&self) -> i64;
    fn list(&self) -> &[Value];
    /// One field of every item of a list.
    fn pluck(&self, key: &str) -> Value;
    /// This object with the other's fields added or replaced.
    fn with(&self, fields: Value) -> Value;
    /// Asserts equality, except that objects, at any depth, may have further fields.
    fn has(&self, expected: Value);
}

impl Json for Value {
    #[track_caller]
    fn text(&self) -> &str {
        let Some(text) = self.as_str() else { panic!("not a string: {self}") };
        text
    }

    #[track_caller]
    fn int(&self) -> i64 {
        let Some(number) = self.as_i64() else { panic!("not a whole number: {self}") };
        number
    }

    #[track_caller]
    fn list(&self) -> &[Value] {
        let Some(list) = self.as_array() else { panic!("not a list: {self}") };
        list
    }

    #[track_caller]
    fn pluck(&self, key: &str) -> Value {
        self.list().iter().map(|item| item[key].clone()).collect()
    }

    fn with(&self, fields: Value) -> Value {
        let mut object = self.as_object().unwrap().clone();
        object.extend(fields.as_object().unwrap().clone());
        Value::Object(object)
    }

    #[track_caller]
    fn has(&self, expected: Value) {
        assert!(includes(self, &expected), "\nexpected: {expected}\n      in: {self}");
    }
}

fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| actual.get(key).is_some_and(|found| includes(found, value)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, e)| includes(a, e))
        }
        _ => actual == expected,
    }
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = sorted(items);
    items.dedup();
    items
}
