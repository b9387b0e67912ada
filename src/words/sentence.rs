//! Turns a message into a sentence. As in Fluent, what the catalogue lacks shows by its name, and nothing fails.

use super::catalogue::{Catalogue, Pattern, Variable};
use super::language::{group, plural_category};
use super::{Message, Value, message};

type Arguments = [(std::borrow::Cow<'static, str>, Value)];

impl Catalogue {
    pub fn sentence(&self, message: &Message) -> String {
        let mut sentence = Sentence { catalogue: self, text: String::new() };
        sentence.add_message(message);
        sentence.text
    }
}

struct Sentence<'a> {
    catalogue: &'a Catalogue,
    text: String,
}

impl<'a> Sentence<'a> {
    fn add_message(&mut self, message: &Message) {
        match message {
            Message::Ready(text) => self.text += text,
            Message::Named { id, arguments } => match self.catalogue.pattern(id) {
                Some(pattern) => self.add_pattern(pattern, arguments),
                None => self.text += id,
            },
        }
    }

    fn add_pattern(&mut self, pattern: &'a Pattern, arguments: &Arguments) {
        match pattern {
            Pattern::Text(text) => self.text += text,
            Pattern::Sequence(parts) => parts.iter().for_each(|part| self.add_pattern(part, arguments)),
            Pattern::Variable(variable) => {
                let value = arguments.iter().find(|(name, _)| *name == variable.name).map(|(_, value)| value);
                match (self.variant(variable, value), value) {
                    (Some(variant), _) => self.add_pattern(variant, arguments),
                    (None, Some(value)) => self.add_value(value, variable),
                    (None, None) => self.text.extend(["{$", &variable.name, "}"]),
                }
            }
        }
    }

    fn add_value(&mut self, value: &Value, variable: &Variable) {
        match value {
            Value::Number(number) if variable.ungrouped => self.text += &number.to_string(),
            Value::Number(number) => self.text += &group(*number, &self.catalogue.language),
            Value::Message(message) => self.add_message(message),
            Value::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        self.add_message(&message!("list-separator"));
                    }
                    self.add_value(item, variable);
                }
            }
        }
    }

    fn variant(&self, variable: &'a Variable, value: Option<&Value>) -> Option<&'a Pattern> {
        let (default, others) = variable.variants.split_last()?;
        let chosen = match value {
            Some(Value::Number(number)) => {
                let category = plural_category(*number, variable.ordinal, &self.catalogue.language);
                let digits = number.to_string();
                others.iter().find(|(key, _)| *key == digits || *key == category)
            }
            Some(Value::Message(Message::Ready(text))) => others.iter().find(|(key, _)| key == text),
            _ => None,
        };
        Some(&chosen.unwrap_or(default).1)
    }
}
