//! The embedded Fluent files, as one bundle for each language.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use include_dir::{Dir, File, include_dir};
use unic_langid::LanguageIdentifier;

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// The language that has every message.
pub const ENGLISH: &str = "en-US";

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

static BUNDLES: LazyLock<HashMap<&str, Bundle>> = LazyLock::new(|| {
    let load = |folder: &'static Dir| {
        let locale = folder.path().to_str()?;
        let sources = folder.files().filter_map(File::contents_utf8);
        Some((locale, bundle(locale.parse().ok()?, sources)))
    };
    LOCALES.dirs().filter_map(load).collect()
});

pub fn locales() -> impl Iterator<Item = &'static str> {
    LOCALES.dirs().filter_map(|folder| folder.path().to_str())
}

fn bundle<'a>(language: LanguageIdentifier, sources: impl Iterator<Item = &'a str>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language]);
    // Isolation marks around an argument would break mentions, links and copied cell names.
    bundle.set_use_isolating(false);
    for source in sources {
        // Git may check the files out with Windows line endings.
        let resource = FluentResource::try_new(source.replace("\r\n", "\n"));
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, errors)| {
            tracing::error!(?errors, "a Fluent file has syntax errors");
            readable_part
        }));
    }
    bundle
}

/// The text of a message and any errors in it, or `None` if the language lacks the message.
pub fn format(locale: &str, id: &str, args: &FluentArgs) -> Option<(String, Vec<FluentError>)> {
    let bundle = BUNDLES.get(locale)?;
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(args), &mut errors);
    Some((text.into_owned(), errors))
}

/// The ids of the messages in one of the English files.
pub fn ids_in(file: &str) -> impl Iterator<Item = &'static str> + use<> {
    let source = LOCALES.get_file(format!("{ENGLISH}/{file}"));
    let lines = source
        .and_then(File::contents_utf8)
        .unwrap_or_default()
        .lines();
    lines.filter_map(|line| Some(line.split_once(" =")?.0))
}
