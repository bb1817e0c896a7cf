//! The page's own files, and its labels.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hexroutes_words::Language;
use include_dir::{Dir, DirEntry};

/// Everything that can be fetched, by its path.
pub struct Files(HashMap<String, File>);

struct File {
    contents: Bytes,
    /// Lets a browser keep its copy until the file changes.
    etag: String,
}

fn labels_path(language: Language) -> String {
    format!("labels/{}.json", language.code())
}

impl Files {
    pub fn new(page: &'static Dir, art: &'static Dir, fonts: &'static Dir) -> Self {
        let mut files = Self(HashMap::new());
        for (prefix, folder) in [("", page), ("art/", art), ("fonts/", fonts)] {
            files.add_folder(prefix, folder);
        }
        for language in Language::all() {
            let labels: BTreeMap<&str, String> = hexroutes_words::page::labels()
                .map(|(id, label)| (id, language.text(&label)))
                .collect();
            let json = serde_json::json!({ "language": language.code(), "labels": labels });
            files.add(labels_path(language), json.to_string().into());
        }
        files
    }

    fn add_folder(&mut self, prefix: &str, folder: &'static Dir) {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(folder) => self.add_folder(prefix, folder),
                DirEntry::File(file) => {
                    let path = format!("{prefix}{}", file.path().display());
                    self.add(path, Bytes::from_static(file.contents()));
                }
            }
        }
    }

    fn add(&mut self, path: String, contents: Bytes) {
        let mut hasher = DefaultHasher::new();
        contents.hash(&mut hasher);
        let etag = format!("\"{:x}\"", hasher.finish());
        self.0.insert(path, File { contents, etag });
    }

    pub(crate) fn respond(&self, path: &str, language: Language, request: &HeaderMap) -> Response {
        let path = &match path.trim_start_matches('/') {
            "" => "index.html".to_owned(),
            "labels.json" => labels_path(language),
            path => path.to_owned(),
        };
        let Some(File { contents, etag }) = self.0.get(path) else {
            return StatusCode::NOT_FOUND.into_response();
        };
        let kind = mime_guess::from_path(path).first_or_octet_stream();
        let headers = [
            (header::CONTENT_TYPE, kind.as_ref()),
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, etag),
        ];
        match request.get(header::IF_NONE_MATCH) {
            Some(kept) if kept == etag => (StatusCode::NOT_MODIFIED, headers).into_response(),
            _ => (headers, contents.clone()).into_response(),
        }
    }
}
