//! A teacher's copy: a mark on each right option, and a key below the questions as well.
#![cfg(test)]

use trivia_challenge::episode::Choices;
use trivia_challenge::formats;

/// Ways to write an option, with `@` for its letter and `#` for its text.
const MARKED: [&str; 5] = ["*@) #", "@) *#", "@) # *", "@) # (correct)", "@) # ✓"];
const ENTRIES: [&str; 3] = ["@", "#", "@) #"];

/// A question's option, counting on from its right one, written in this way.
fn option(way: &str, question: usize, after_right: usize) -> String {
    let place = (question + after_right) % 3;
    way.replace('@', ["a", "b", "c"][place]).replace('#', &format!("{} {question}", ["Red", "Green", "Blue"][place]))
}

/// The key is wrong about the first `wrong` questions.
fn paper(count: usize, marked: &str, heading: &str, entry: &str, wrong: usize) -> String {
    let question = |number: usize| {
        let mut options = [option(marked, number, 0), option("@) #", number, 1), option("@) #", number, 2)];
        options.rotate_right(number % 3);
        format!("{number}. Which team won heat {number}?\n{}\n\n", options.join("\n"))
    };
    let key = (1..=count).map(|number| format!("\n{number}. {}", option(entry, number, usize::from(number <= wrong))));
    (1..=count).map(question).chain([heading.into()]).chain(key).collect()
}

fn keyed(count: usize, wrong: usize) -> Vec<String> {
    (1..=count).map(|number| option("#", number, usize::from(number <= wrong))).collect()
}

fn ways() -> impl Iterator<Item = (&'static str, &'static str)> {
    MARKED.into_iter().flat_map(|marked| ENTRIES.map(|entry| (marked, entry)))
}

/// Each question's answer, and each problem's code and line.
fn read(text: &str) -> (Vec<String>, Vec<(&'static str, Option<u32>)>) {
    let reading = formats::read("paper.txt", text.as_bytes(), &Choices::default());
    let questions = reading.episode.iter().flat_map(|episode| episode.questions());
    let problems = reading.problems.iter().map(|problem| (problem.code, problem.line));
    (questions.map(|question| question.fields().answer).collect(), problems.collect())
}

#[test]
fn a_key_that_agrees_with_the_marks_is_no_question_and_no_problem() {
    for (count, heading) in [(3, "Answers"), (4, "Ответы"), (10, "KEY:"), (12, "Answer key")] {
        for text in ways().map(|(marked, entry)| paper(count, marked, heading, entry, 0)) {
            assert_eq!(read(&text), (keyed(count, 0), vec![]), "{text}");
        }
    }
}

#[test]
fn a_key_that_differs_from_a_mark_is_followed_with_a_warning_at_that_question() {
    for count in [3, 4, 10, 12] {
        for text in ways().map(|(marked, entry)| paper(count, marked, "Answers", entry, 1)) {
            assert_eq!(read(&text), (keyed(count, 1), vec![("answers-disagree", Some(1))]), "{text}");
        }
    }
}

#[test]
fn a_key_for_another_paper_never_passes_without_a_word() {
    for count in [2, 5, 12] {
        for text in ways().map(|(marked, entry)| paper(count, marked, "Answers", entry, count)) {
            let (answers, problems) = read(&text);
            let warned = problems.iter().filter(|(code, _)| *code == "answers-disagree").count();
            let is_followed = answers == keyed(count, count) && warned == count;
            let is_left_out = answers == keyed(count, 0) && problems == [("no-answer", Some(count as u32 * 5 + 1))];
            assert!(is_followed || is_left_out, "{answers:?} {problems:?}\n{text}");
        }
    }
}
