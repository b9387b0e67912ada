//! A count as each of Word's number formats writes it (ECMA-376 part 1, 17.18.59).

/// Past its last sign, a format starts over with each sign doubled: z, aa, bb.
const ALPHABETS: [(&str, &str); 10] = [
    ("lowerLetter", "abcdefghijklmnopqrstuvwxyz"),
    ("russianLower", "абвгдежзиклмнопрстуфхцчшщыэюя"),
    ("α", "αβγδεζηθικλμνξοπρστυφχψω"),
    ("arabicAlpha", "أبتثجحخدذرزسشصضطظعغفقكلمنهوي"),
    ("arabicAbjad", "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ"),
    ("hebrew2", "אבגדהוזחטיכלמנסעפצקרשת"),
    // These two names are the wrong way round in Word, and in the standard.
    ("hindiVowels", "कखगघङचछजझञटठडढणतथदधनऩपफबभमयरऱलळऴवशषसह"),
    ("hindiConsonants", "अआइईउऊऋऌऍऎएऐऑऒओऔ"),
    ("thaiLetters", "กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ"),
    ("chicago", "*†‡§"),
];

/// Past its last sign, a format is written in digits.
const SERIES: [(&str, &str); 11] = [
    ("decimalEnclosedCircle", "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"),
    ("decimalEnclosedParen", "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇"),
    ("decimalEnclosedFullstop", "⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛"),
    ("ideographEnclosedCircle", "㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩"),
    ("ideographTraditional", "甲乙丙丁戊己庚辛壬癸"),
    ("ideographZodiac", "子丑寅卯辰巳午未申酉戌亥"),
    ("ganada", "가나다라마바사아자차카타파하"),
    ("chosung", "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
    ("aiueo", "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン"),
    ("iroha", "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス"),
    ("hebrew1", "אבגדהוזחטי"),
];

/// From zero to nine.
const DIGITS: [(&str, &str); 6] = [
    ("decimalFullWidth", "０１２３４５６７８９"),
    ("hindiNumbers", "०१२३४५६७८९"),
    ("thaiNumbers", "๐๑๒๓๔๕๖๗๘๙"),
    ("ideographDigital", "〇一二三四五六七八九"),
    ("taiwaneseDigital", "〇一二三四五六七八九"),
    ("koreanDigital", "영일이삼사오육칠팔구"),
];

/// Formats that spell a number out in words give digits.
pub fn numeral(format: &str, count: u32) -> String {
    let small = match format {
        "upperLetter" => "lowerLetter",
        "upperRoman" => "lowerRoman",
        "russianUpper" => "russianLower",
        "Α" => "α",
        _ => return written(format, count).unwrap_or_else(|| count.to_string()),
    };
    numeral(small, count).to_uppercase()
}

fn written(format: &str, count: u32) -> Option<String> {
    const MOST_REPEATS: usize = 30;
    let signs =
        |table: &[(&str, &'static str)]| table.iter().find(|(name, _)| format.starts_with(name)).map(|row| row.1);
    let place = (count as usize).checked_sub(1);
    if let Some(letters) = signs(&ALPHABETS) {
        let (place, length) = (place?, letters.chars().count());
        let letter = letters.chars().nth(place % length).filter(|_| place / length < MOST_REPEATS)?;
        return Some(letter.to_string().repeat(place / length + 1));
    } else if let Some(series) = signs(&SERIES) {
        return series.chars().nth(place?).map(String::from);
    } else if let Some(digits) = signs(&DIGITS) {
        return count.to_string().chars().map(|digit| digits.chars().nth(digit.to_digit(10)? as usize)).collect();
    }
    match format {
        "none" | "bullet" => Some(String::new()),
        "lowerRoman" => roman(count),
        "decimalZero" => Some(format!("{count:02}")),
        "001" => Some(format!("{count:03}")),
        "numberInDash" => Some(format!("- {count} -")),
        _ if ["chineseCounting", "japaneseCounting", "taiwaneseCounting"]
            .iter()
            .any(|name| format.starts_with(name)) =>
        {
            chinese(count as usize)
        }
        _ => None,
    }
}

fn roman(count: u32) -> Option<String> {
    const SIGNS: [&str; 13] = ["m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"];
    const VALUES: [u32; 13] = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
    let mut rest = Some(count).filter(|count| (1..4000).contains(count))?;
    let take = |(sign, value): (&str, u32)| {
        let times = rest / value;
        rest %= value;
        sign.repeat(times as usize)
    };
    Some(SIGNS.into_iter().zip(VALUES).map(take).collect())
}

fn chinese(count: usize) -> Option<String> {
    const UNITS: [&str; 10] = ["", "一", "二", "三", "四", "五", "六", "七", "八", "九"];
    let units = UNITS.get(count % 10)?;
    match count / 10 {
        0 => (count > 0).then(|| units.to_string()),
        1 => Some(format!("十{units}")),
        tens => Some(format!("{}十{units}", UNITS.get(tens)?)),
    }
}
