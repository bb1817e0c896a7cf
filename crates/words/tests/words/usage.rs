//! Compares every `message!` in the workspace with the Fluent files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

/// Ids that are computed from slash commands and their choices, and tested where those are defined.
const COMPUTED_PREFIXES: [&str; 2] = ["command-", "choice-"];

/// Ids that the web board's scripts name.
const PAGE_PREFIX: &str = "page-";

type Names = BTreeSet<String>;

/// What a message's text refers to.
#[derive(Default)]
pub struct Definition {
    variables: Names,
    messages: Names,
    /// The keys of its selectors.
    pub keys: Names,
}

/// One `message!` in the source.
struct Call {
    file: PathBuf,
    id: String,
    args: Names,
}

impl Call {
    /// A test may leave arguments out, and does not count as using a message.
    fn is_in_test(&self) -> bool {
        let path = self.file.strip_prefix(workspace()).unwrap();
        path.iter().any(|part| part == "tests" || part == "benches")
    }
}

pub fn workspace() -> &'static Path {
    let words = Path::new(env!("CARGO_MANIFEST_DIR"));
    words.ancestors().nth(2).unwrap()
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|actual| actual == extension) {
            found.push(path);
        }
    }
    found
}

pub fn definitions(locale: &str) -> BTreeMap<String, Definition> {
    let mut definitions = BTreeMap::new();
    for file in files(
        &workspace().join("crates/words/locales").join(locale),
        "ftl",
    ) {
        let source = fs::read_to_string(&file).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let mut definition = Definition::default();
                definition.add_pattern(&message.value.unwrap());
                let earlier = definitions.insert(message.id.name.to_owned(), definition);
                assert!(earlier.is_none(), "{} is defined twice", message.id.name);
            }
        }
    }
    definitions
}

impl Definition {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(inline) => self.add_inline(inline),
                    Expression::Select { selector, variants } => {
                        self.add_inline(selector);
                        for variant in variants {
                            let (VariantKey::Identifier { name: key }
                            | VariantKey::NumberLiteral { value: key }) = variant.key;
                            self.keys.insert(key.to_owned());
                            self.add_pattern(&variant.value);
                        }
                    }
                },
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.to_owned());
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("this test cannot check {other:?}"),
        }
    }
}

/// The variables of a message and of those that it includes.
pub fn variables(id: &str, definitions: &BTreeMap<String, Definition>) -> Names {
    let definition = definitions.get(id);
    let definition = definition.unwrap_or_else(|| panic!("there is no message {id}"));
    let mut names = definition.variables.clone();
    for included in &definition.messages {
        names.extend(variables(included, definitions));
    }
    names
}

fn calls() -> Vec<Call> {
    let mut calls = Vec::new();
    for folder in ["src", "crates", "tests"] {
        for file in files(&workspace().join(folder), "rs") {
            let tokens = fs::read_to_string(&file).unwrap().parse().unwrap();
            find_calls(&file, tokens, &mut calls);
        }
    }
    calls
}

fn find_calls(file: &Path, tokens: TokenStream, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && name == "message"
            && is_punct(bang, '!')
        {
            calls.extend(read_call(file, group.stream()));
        }
        find_calls(file, group.stream(), calls);
    }
}

fn read_call(file: &Path, tokens: TokenStream) -> Option<Call> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut parts = tokens.split(|token| is_punct(token, ','));
    let [TokenTree::Literal(id)] = parts.next()? else {
        return None;
    };
    let arg_name = |part: &[TokenTree]| match part {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), equals, ..] if is_punct(equals, '=') => Some(name.to_string()),
        _ => None,
    };
    Some(Call {
        file: file.to_owned(),
        id: id.to_string().trim_matches('"').to_owned(),
        args: parts.filter_map(arg_name).collect(),
    })
}

fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

#[test]
fn every_call_names_a_message_and_gives_its_arguments() {
    let definitions = definitions("en-US");
    let mut faults = Vec::new();
    for call in calls() {
        let Call { file, id, args } = &call;
        if !definitions.contains_key(id) {
            faults.push(format!("{}: there is no message {id}", file.display()));
            continue;
        }
        let wanted = variables(id, &definitions);
        let agrees = if call.is_in_test() {
            args.is_subset(&wanted)
        } else {
            // A translation may need an argument that English does not.
            args.is_superset(&wanted)
        };
        if !agrees {
            let file = file.display();
            faults.push(format!("{file}: {id} takes {wanted:?}, not {args:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_is_used() {
    let definitions = definitions("en-US");
    let calls = calls().into_iter().filter(|call| !call.is_in_test());
    let mut used: Names = calls.map(|call| call.id).collect();
    used.extend(ids_in_scripts());
    for definition in definitions.values() {
        used.extend(definition.messages.iter().cloned());
    }
    let unused: Vec<&String> = definitions
        .keys()
        .filter(|id| {
            !used.contains(*id)
                && !COMPUTED_PREFIXES
                    .iter()
                    .any(|prefix| id.starts_with(prefix))
        })
        .collect();
    assert!(unused.is_empty(), "no code uses {unused:?}");
}

fn ids_in_scripts() -> Names {
    let folder = workspace().join("assets/web");
    let mut ids = Names::new();
    for file in [files(&folder, "js"), files(&folder, "html")].concat() {
        let source = fs::read_to_string(file).unwrap();
        let quoted = source
            .split('"')
            .filter(|part| part.starts_with(PAGE_PREFIX));
        ids.extend(quoted.map(str::to_owned));
    }
    ids
}

#[test]
fn the_web_board_is_sent_the_labels_that_it_names() {
    let labels = hexroutes_words::page::labels();
    let sent: Names = labels.map(|(id, _)| id.to_owned()).collect();
    assert_eq!(sent, ids_in_scripts());
}
