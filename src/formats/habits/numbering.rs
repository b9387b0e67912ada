//! Numbering is what counts up through the file. "1.5 litres" and "1984: who…" don't, and stay.

use crate::formats::draft::Draft;
use crate::formats::label::split_bullet;
use crate::formats::serial::{EARLIEST_YEAR, Form, Serial};
use crate::formats::text::trim;

pub fn strip(drafts: &mut [Draft]) {
    let mut drafts: Vec<&mut Draft> = drafts.iter_mut().filter(|draft| !draft.prompt.is_empty()).collect();
    if drafts.iter().filter(|draft| draft.number.is_some()).count() * 2 > drafts.len() {
        return;
    }
    strip_sign(&mut drafts);
    let serial = |draft: &&mut Draft| {
        let Serial { number, form, rest } = Serial::of(trim(&draft.prompt)).filter(|serial| !serial.rest.is_empty())?;
        Some((number, form, rest.len()))
    };
    let serials: Vec<_> = drafts.iter().map(serial).collect();
    let serial = |index: usize| serials.get(index).copied().flatten();
    let leads_on =
        |index: usize| serial(index).zip(serial(index + 1)).is_some_and(|(own, next)| own.0.leads_to(next.0));
    let is_counted = |index: usize| leads_on(index) || index.checked_sub(1).is_some_and(leads_on);
    let Some(&(first, first_form, _)) = serials.iter().flatten().next() else { return };
    // Shuffled or picked from a bank, numbers no longer count up. Then every prompt has one, in a form that says so.
    let is_plain = matches!(first_form, Form::Worded | Form::Punctuated('.' | ')'));
    let all_alike = is_plain && serials.iter().all(|serial| serial.is_some_and(|(_, form, _)| form == first_form));
    let evident =
        (0..serials.len()).filter(|&index| is_counted(index) && serial(index).is_some_and(|own| own.1 > Form::Bare));
    let is_picked = all_alike && (serials.len() > 2 || first.value == 1 || first_form == Form::Worded);
    if first.value >= EARLIEST_YEAR || !(is_picked || evident.count() * 2 > serials.len()) {
        return;
    }
    for (index, draft) in drafts.iter_mut().enumerate() {
        if let Some((number, _, length)) =
            serial(index).filter(|own| is_counted(index) || (own.1 >= first_form && own.0.value < EARLIEST_YEAR))
        {
            let prompt = trim(&draft.prompt);
            (draft.number, draft.prompt) = (Some(number), prompt.get(prompt.len() - length..).unwrap_or(prompt).into());
        }
    }
}

/// Some programs start each prompt with a sign in place of a number, and some authors with a bullet.
fn strip_sign(drafts: &mut [&mut Draft]) {
    let is_sign = |c: &char| {
        "#?*-@>".contains(*c)
            || split_bullet(&format!("{c} x")).is_some()
            || *c > '\u{2600}' && !c.is_alphanumeric() && !('\u{3000}'..='\u{ffff}').contains(c)
    };
    let Some(sign) = drafts.first().and_then(|draft| draft.prompt.chars().next()).filter(is_sign) else { return };
    let bare =
        |draft: &Draft| draft.prompt.strip_prefix(sign).map(trim).filter(|rest| !rest.is_empty()).map(String::from);
    let opens = |draft: &&&mut Draft| {
        bare(draft).is_some_and(|rest| !rest.starts_with(|c: char| c.is_lowercase() || c.is_ascii_digit()))
    };
    if drafts.len() > 1 && drafts.iter().filter(opens).count() * 10 >= drafts.len() * 8 {
        for draft in drafts {
            bare(draft).into_iter().for_each(|rest| draft.prompt = rest);
        }
    }
}
