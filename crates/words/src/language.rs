//! The languages, and the one that is being written in.
//!
//! A message becomes text in many places, far from where its reader is known. So whoever knows the
//! reader sets the language for a task, and everything that the task words follows it.

use crate::catalog::{self, ENGLISH};
use crate::{Message, message};

tokio::task_local! {
    static CURRENT: Language;
}

/// One of the folders in `locales`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Language {
    pub const ENGLISH: Self = Self(ENGLISH);

    /// In the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        catalog::locales().map(Self)
    }

    /// The nearest to a locale such as `es-419`, or else English.
    pub fn of(locale: &str) -> Self {
        let tongue = |code: &str| code.split('-').next().map(str::to_ascii_lowercase);
        let exact = Self::all().find(|language| language.0.eq_ignore_ascii_case(locale));
        let near = || Self::all().find(|language| tongue(language.0) == tongue(locale));
        exact.or_else(near).unwrap_or_default()
    }

    /// Discord's code for it, such as `pt-BR`.
    pub const fn code(self) -> &'static str {
        self.0
    }

    /// In the language itself.
    pub fn name(self) -> String {
        self.text(&message!("language-name"))
    }

    pub fn text(self, message: &Message) -> String {
        message.text(self.0)
    }

    /// English, outside any scope.
    pub fn current() -> Self {
        CURRENT.try_with(|language| *language).unwrap_or_default()
    }

    pub fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    pub fn within<T>(self, work: impl FnOnce() -> T) -> T {
        CURRENT.sync_scope(self, work)
    }

    /// Work for another thread, which would otherwise be done in English.
    pub fn carried<T>(self, work: impl FnOnce() -> T + Send) -> impl FnOnce() -> T + Send {
        move || self.within(work)
    }
}
