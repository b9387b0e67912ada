//! Finding LaTeX in an author's text, and setting it.
#![cfg(test)]

mod common;

use trivia_challenge::episode::Episode;
use trivia_challenge::episode::notation::{Span, spans};

/// The formulas in the first of an episode's prompts.
fn formulas<'a>(prompts: &[&'a str]) -> Vec<&'a str> {
    let questions = prompts.iter().map(|prompt| common::question(prompt, &["yes", "no"], 0)).collect();
    let episode = Episode::new(String::new(), Default::default(), questions).unwrap();
    let latex = |span| if let Span::Maths { latex, .. } = span { Some(latex) } else { None };
    spans(prompts[0], episode.has_dollar_maths()).into_iter().filter_map(latex).collect()
}

#[test]
fn each_delimiter_holds_a_formula() {
    assert_eq!(formulas(&[r"Is \(a+b\), \[ c \] or $$ d^2 $$ whole?"]), ["a+b", " c ", " d^2 "]);
    assert_eq!(formulas(&["Is $x^2$ more than $x$?"]), ["x^2", "x"]);
    assert_eq!(formulas(&[r"Is $\pi r$ worth $2 and $3?", "Or $4, $5 or $6?"]), [r"\pi r"]);
    assert_eq!(formulas(&["若$x>0$，则"]), ["x>0"]);
}

#[test]
fn money_and_code_stay_as_they_are() {
    for prompt in [
        "Is it $2 and $3?",
        "Is it $2-$3?",
        "Is it 5$ or 10$?",
        "What is $HOME/$USER?",
        "Is `$x$` or `\\(a\\)` valid?",
        "Is $$ cheaper than $$$?",
        "Is $$ the same as $$ here?",
        r"Is it \$x\$?",
        r"Is \( open?",
    ] {
        assert_eq!(formulas(&[prompt, r"Is $\pi$ whole?"]), [""; 0], "{prompt}");
    }
    assert_eq!(formulas(&["Who is $A$?", "Is it $2, $3 or $4?"]), [""; 0]);
}

#[test]
fn latex_becomes_mathml_and_markup_in_it_stays_text() {
    use trivia_challenge::maths::{Node, mathml};
    fn outline(node: &Node) -> String {
        match node {
            Node::Text(text) => text.clone(),
            Node::Element(element) => {
                format!("{}({})", element.name, element.children.iter().map(outline).collect::<String>())
            }
        }
    }
    let set = |latex| mathml(latex, false).as_ref().map(outline);
    assert_eq!(set(r"\frac{1}{x^2}").unwrap(), "math(mfrac(mn(1)msup(mi(x)mn(2))))");
    assert_eq!(set(r"a<b").unwrap(), "math(mi(a)mo(<)mi(b))");
    assert_eq!(set(r"\text{<b>x</b>}").unwrap(), "math(mtext(<b>x</b>))");
    assert_eq!(set(r"\frac{1"), None);
    for deep in ["{".repeat(100) + "x" + &"}".repeat(100), r"\sqrt".repeat(190) + " x"] {
        assert_eq!(mathml(&deep, false), None);
    }
}
