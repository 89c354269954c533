//! Checks the language files against the source code and against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::*;

/// The variables that a Fluent message uses, and the plural forms that it has.
#[derive(Debug, Default)]
struct Shape {
    variables: BTreeSet<String>,
    forms: Vec<BTreeSet<String>>,
}

impl Shape {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            if let InlineExpression::VariableReference { id } = inline {
                self.variables.insert(id.name.to_owned());
            }
            let Expression::Select { variants, .. } = expression else { continue };
            let name = |key: &VariantKey<&str>| match *key {
                VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => name.to_owned(),
            };
            self.forms.push(variants.iter().map(|variant| name(&variant.key)).collect());
            for variant in variants {
                self.read(&variant.value);
            }
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, Shape> {
    let mut messages = BTreeMap::new();
    for file in LOCALES.get_dir(language.code()).unwrap().files() {
        let parsed = fluent_syntax::parser::parse(file.contents_utf8().unwrap());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.path().display())).body {
            let Entry::Message(message) = entry else { continue };
            let mut shape = Shape::default();
            shape.read(&message.value.unwrap());
            assert!(messages.insert(message.id.name.to_owned(), shape).is_none(), "{} twice", message.id.name);
        }
    }
    messages
}

/// The program's source, without its tests.
fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|kind| kind == "rs") && !path.ends_with("tests.rs") => {
            let source = fs::read_to_string(path).unwrap();
            let program = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            program.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn the_source_uses_every_english_text_and_no_other() {
    let (english, source) =
        (messages(Language::ENGLISH), source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
    let unused: Vec<_> = english.keys().filter(|key| !source.contains(&format!("\"{key}\""))).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");

    let families: BTreeSet<_> = english.keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let looks_like_a_key = |literal: &&str| {
        literal.bytes().all(|byte| byte == b'-' || byte.is_ascii_lowercase() || byte.is_ascii_digit())
            && literal.split_once('-').is_some_and(|(family, _)| families.contains(family))
    };
    let missing: Vec<_> =
        source.split('"').filter(looks_like_a_key).filter(|&key| !english.contains_key(key)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn every_language_has_every_text_with_the_same_variables() {
    let variables = |language| messages(language).into_iter().map(|(key, shape)| (key, shape.variables)).collect();
    let english: BTreeSet<_> = variables(Language::ENGLISH);
    for language in Language::all() {
        let differences: Vec<_> = variables(language).symmetric_difference(&english).cloned().collect();
        assert!(differences.is_empty(), "{language:?}: {differences:?}");
    }
}

#[test]
fn every_text_can_be_said_and_keeps_its_commands() {
    let in_backticks = |text: String| text.split('`').skip(1).step_by(2).map(str::to_owned).collect::<BTreeSet<_>>();
    for language in Language::all() {
        for (key, shape) in messages(language) {
            for number in [0, 1, 2, 5, 21] {
                let variables: FluentArgs = shape.variables.iter().map(|name| (name.as_str(), number)).collect();
                let [own, english] = [language, Language::ENGLISH].map(|spoken| spoken.lookup(&key, Some(&variables)));
                assert!(own.as_ref().is_some_and(|text| text.len() < 2000), "{language:?} {key}");
                assert_eq!(own.map(in_backticks), english.map(in_backticks), "{language:?} {key}");
            }
        }
    }
}

#[test]
fn plurals_have_the_forms_that_their_language_needs() {
    for language in Language::all() {
        let needed: &[&str] = match language.code() {
            "pl" | "ru" | "uk" => &["one", "few"],
            "id" | "ja" | "ko" | "tr" | "vi" | "zh-CN" | "zh-TW" => &[],
            _ => &["one"],
        };
        let messages = messages(language);
        // These nouns have plural forms in every language that has plurals.
        // Draws are left out, because the German "Remis" does not change.
        for key in ["count-wins", "count-losses", "games-moves", "time-minutes", "time-days"] {
            let has = |form: &&str| messages[key].forms.iter().any(|forms| forms.contains(*form));
            assert!(needed.iter().all(has), "{language:?} {key}");
        }
    }
}

#[test]
fn an_unknown_locale_or_a_missing_text_falls_back_to_english() {
    assert_eq!(["zh-TW", "zh_TW.UTF-8", "zh"].map(|code| Language::closest(code).code()), ["zh-TW", "zh-TW", "zh-CN"]);
    assert_eq!(["en-GB", "sv-SE", ""].map(Language::closest), [Language::ENGLISH; 3]);
    assert_eq!(text!(Language("xx"), "button-accept"), "Accept");
}
