//! Reads a Fluent file into a `Catalogue`. What the page couldn't say as Fluent would is refused.

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};

use super::catalogue::{Catalogue, Pattern, Variable};

type Outcome<T> = Result<T, String>;

/// References that go deeper than this go round in a circle.
const DEEPEST_REFERENCE: usize = 16;

impl Catalogue {
    /// The error says where the mistake is, for whoever edits the file.
    pub fn from_fluent(language: &str, source: &str) -> Outcome<Self> {
        let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = |offset| 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            let errors: Vec<_> =
                errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start))).collect();
            errors.join("\n")
        })?;
        let definitions = Definitions::new(&resource)?;
        let mut messages = Vec::new();
        for (id, pattern) in definitions.0.iter().filter(|(id, _)| !id.starts_with('-')) {
            messages.push((id.clone(), definitions.pattern(pattern, 0).map_err(|error| format!("{id}: {error}"))?));
        }
        Ok(Self { language: language.into(), messages })
    }
}

/// Messages and terms by their ids. A term's starts with `-`.
struct Definitions<'a>(std::collections::BTreeMap<String, &'a ast::Pattern<&'a str>>);

impl<'a> Definitions<'a> {
    fn new(resource: &'a ast::Resource<&'a str>) -> Outcome<Self> {
        let mut definitions = Self(Default::default());
        for entry in &resource.body {
            let (id, pattern, attributes) = match entry {
                Entry::Message(message) => (message.id.name.into(), message.value.as_ref(), &message.attributes),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
                _ => continue,
            };
            let pattern = pattern.filter(|_| attributes.is_empty());
            let pattern = pattern.ok_or_else(|| format!("{id}: attributes aren't supported"))?;
            if definitions.0.insert(id.clone(), pattern).is_some() {
                return Err(format!("{id}: it is defined twice"));
            }
        }
        Ok(definitions)
    }

    fn pattern(&self, pattern: &ast::Pattern<&str>, depth: usize) -> Outcome<Pattern> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            let part = match element {
                PatternElement::TextElement { value } => Pattern::Text((*value).into()),
                PatternElement::Placeable { expression } => self.expression(expression, depth)?,
            };
            match (parts.last_mut(), part) {
                (Some(Pattern::Text(before)), Pattern::Text(text)) => *before += &text,
                (_, part) => parts.push(part),
            }
        }
        Ok(<[Pattern; 1]>::try_from(parts).map_or_else(Pattern::Sequence, |[only]| only))
    }

    fn expression(&self, expression: &Expression<&str>, depth: usize) -> Outcome<Pattern> {
        match expression {
            Expression::Select { selector, variants } => {
                let mut variable = variable(selector)?;
                let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|variant| variant.default);
                for variant in others.into_iter().chain(default) {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    variable.variants.push((key.into(), self.pattern(&variant.value, depth)?));
                }
                Ok(Pattern::Variable(variable))
            }
            Expression::Inline(inline) => match inline {
                InlineExpression::StringLiteral { value } => {
                    Ok(Pattern::Text(unescape_unicode_to_string(value).into()))
                }
                InlineExpression::MessageReference { id, attribute: None } => self.reference(id.name, depth),
                InlineExpression::TermReference { id, attribute: None, arguments: None } => {
                    self.reference(&format!("-{}", id.name), depth)
                }
                InlineExpression::Placeable { expression } => self.expression(expression, depth),
                _ => variable(inline).map(Pattern::Variable),
            },
        }
    }

    fn reference(&self, id: &str, depth: usize) -> Outcome<Pattern> {
        if depth == DEEPEST_REFERENCE {
            return Err(format!("{id} refers to itself"));
        }
        self.pattern(self.0.get(id).ok_or_else(|| format!("{id} isn't defined"))?, depth + 1)
    }
}

/// `$count`, or `NUMBER($count, …)`.
fn variable(expression: &InlineExpression<&str>) -> Outcome<Variable> {
    const UNSUPPORTED: &str = "only variables, NUMBER, strings and plain references are supported";
    match expression {
        InlineExpression::VariableReference { id } => Ok(Variable { name: id.name.into(), ..Variable::default() }),
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
            let [number] = arguments.positional.as_slice() else { return Err(UNSUPPORTED.into()) };
            let mut variable = variable(number)?;
            for option in &arguments.named {
                match (option.name.name, &option.value) {
                    ("useGrouping", InlineExpression::StringLiteral { value: "false" }) => variable.ungrouped = true,
                    ("type", InlineExpression::StringLiteral { value: "ordinal" }) => variable.ordinal = true,
                    (name, _) => return Err(format!("this use of {name} isn't supported")),
                }
            }
            Ok(variable)
        }
        _ => Err(UNSUPPORTED.into()),
    }
}
