//! End-to-end tests: the real bot, through serenity and poise, against the sandbox.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod club;
#[path = "../../../../tests/support/database.rs"]
mod database;
#[path = "../../../sandbox/tests/sandbox/openapi.rs"]
mod openapi;
#[path = "../../../render/tests/render/renderer.rs"]
mod renderer;
mod says;
mod table;

mod addressing;
mod admin;
mod alerts;
mod cards;
mod challenges;
mod chat;
mod clocks;
mod computer;
mod courtesies;
mod delivery;
mod fair_shares;
mod history;
mod languages;
mod learning;
mod lists;
mod meaning;
mod openings;
mod outages;
mod pads;
mod places;
mod playing;
mod privacy;
mod puzzles;
mod ratings;
mod responses;
mod seeking;
mod settling;
mod speed;
mod stillness;
mod stored;
mod strangers;
mod studying;
mod telling;
mod tournament_mishaps;
mod tournament_setup;
mod tournaments;
mod tricks;
mod watching;
