//! Seeded damage to files.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const TOKENS: [&str; 24] = [
    "",
    "0",
    "-1",
    "99",
    "65536",
    "4294967296",
    "99999999999999999999",
    "1e400",
    "NaN",
    "\"\"",
    "\"9999\"",
    "[",
    "]",
    "(",
    ")",
    "()",
    "[]",
    ",",
    ";",
    "\"",
    "\n",
    "\u{feff}",
    "é\u{202e}\0",
    "None",
];

pub fn bytes(random: &mut ChaCha8Rng, original: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=bytes.len());
        let word = bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let end = bytes.len().min(start + random.random_range(0..40));
        match random.random_range(0..10) {
            0 => bytes.truncate(start),
            1 => drop(bytes.drain(start..end)),
            2 => drop(bytes.splice(start..start, bytes[start..end].repeat(random.random_range(1..50)))),
            3 => drop(bytes.splice(start..start, b"([{"[start % 3..][..1].repeat(5000))),
            4 | 5 => bytes.iter_mut().skip(start).take(1).for_each(|byte| *byte = random.random()),
            _ => drop(bytes.splice(start..start + word, TOKENS.choose(random).unwrap().bytes())),
        }
    }
    bytes
}

/// Changes one value, found by a random walk down from the top.
pub fn json(random: &mut ChaCha8Rng, value: &mut Value) {
    let goes_on = random.random_ratio(9, 10);
    match value {
        Value::Object(map) if goes_on && !map.is_empty() => {
            let index = random.random_range(0..map.len());
            json(random, map.values_mut().nth(index).unwrap());
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| random.random_range(0..items.len()));
            match random.random_range(0..8) {
                0 => drop(items.remove(one)),
                1 => items.insert(one, items[other].clone()),
                2 => items.swap(one, other),
                _ => json(random, &mut items[one]),
            }
        }
        Value::Number(number) if goes_on => {
            let near = number.as_i64().unwrap_or(0).saturating_add(random.random_range(-2..3));
            *value = [json!(near), json!(near), json!(255), json!(u32::MAX), json!(u64::MAX)]
                .choose(random)
                .unwrap()
                .clone();
        }
        Value::String(text) if goes_on => *text = String::from_utf8_lossy(&bytes(random, text.as_bytes())).into(),
        Value::Bool(flag) => *flag = !*flag,
        _ => {
            *value = [Value::Null, json!([]), json!({}), json!(-1), json!("0502"), json!({"piece": 99})]
                .choose(random)
                .unwrap()
                .clone()
        }
    }
}
