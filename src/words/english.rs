//! How English groups digits, and which plural a number takes.

pub fn group(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut grouped = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

pub fn plural_category(number: i64, is_ordinal: bool) -> &'static str {
    let number = number.unsigned_abs();
    match (is_ordinal, number % 10, number % 100) {
        (false, ..) if number == 1 => "one",
        (false, ..) | (true, _, 11..=13) => "other",
        (true, 1, _) => "one",
        (true, 2, _) => "two",
        (true, 3, _) => "few",
        (true, ..) => "other",
    }
}
