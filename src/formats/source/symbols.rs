//! Fonts that show a sign in the place of each letter: "m" in Symbol is μ, and "ü" in Wingdings is a tick.
//! Where few fonts have the exact sign, a common one that looks like it stands in.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Font {
    #[default]
    Ordinary,
    Symbol,
    Wingdings,
    Wingdings2,
    Wingdings3,
    Webdings,
}

/// Each table is runs of signs, with the code of the first.
type Table = &'static [(u32, &'static str)];

const SYMBOL: Table = &[
    (0x20, " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~"),
    (0xa0, "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"),
];
const WINGDINGS: Table = &[
    (0x20, " ✏✂✁👓🔔📖🕯☎✆✉✉📪📫📬📭📁📂📄📄📄🗄⌛⌨🖱🖲🖥🖴💾💾✇✍✍✌👌👍👎☜☞☝☟✋☺😐☹💣☠⚐⚑✈☼💧❄✝✞✝✠✡☪☯ॐ☸"),
    (0x5e, "♈♉♊♋♌♍♎♏♐♑♒♓&&●❍■□□❑❒⬧⧫◆❖⬥⌧⍓⌘❀✿❝❞▯⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿"),
    (0x9e, "·•▪○○○◉◎○▪☐✦✦★✶✴✹✵⌖⌖⟡⌑⯑✪✰🕐🕑🕒🕓🕔🕕🕖🕗🕘🕙🕚🕛"),
    (0xd5, "⌫⌦⮘➢⮙⮛⮈➲⮉⮋←→↑↓↖↗↙↘←➔↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳⬁⬀⬃⬂▫▫✗✓☒☑"),
];
const WINGDINGS_2: Table =
    &[(0x4f, "✗✓☒☑☒☒⊗⊗"), (0x69, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿"), (0x95, "·••●○○○◉⊙⦿▪▪◾■□□□□▣"), (0xe8, "★★★✶")];
const WINGDINGS_3: Table = &[(0x21, "←→↑↓↖↗↙↘"), (0x66, "←→↑↓↖↗↘↙↔↕▲▼△▽◀▶◁▷◣◢◤◥◀▶▲")];
const WEBDINGS: Table = &[(0x33, "◀▶▲▼"), (0x61, "✔🚲□"), (0x67, "■"), (0x6e, "●"), (0x72, "✗")];

impl Font {
    pub fn named(name: &str) -> Self {
        [
            ("Symbol", Self::Symbol),
            ("Wingdings", Self::Wingdings),
            ("Wingdings 2", Self::Wingdings2),
            ("Wingdings 3", Self::Wingdings3),
            ("Webdings", Self::Webdings),
        ]
        .into_iter()
        .find_map(|(known, font)| known.eq_ignore_ascii_case(name).then_some(font))
        .unwrap_or_default()
    }

    /// Office stores a sign as its code, or as that plus F000. The second needs a symbol font, and Symbol is the usual.
    pub fn shows(self, c: char) -> char {
        let code = match u32::from(c) {
            code @ 0xf020..=0xf0ff => code - 0xf000,
            code @ (0x21..=0x9f | 0xa1..=0xff) if self != Self::Ordinary => code,
            _ => return c,
        };
        let table = match self {
            _ if code == 0x20 => return ' ',
            Self::Ordinary | Self::Symbol => SYMBOL,
            Self::Wingdings => WINGDINGS,
            Self::Wingdings2 => WINGDINGS_2,
            Self::Wingdings3 => WINGDINGS_3,
            Self::Webdings => WEBDINGS,
        };
        let run = table.iter().rfind(|(first, _)| *first <= code);
        run.and_then(|(first, signs)| signs.chars().nth((code - first) as usize)).unwrap_or('◆')
    }
}
