//! The soak's figures, and whether they pass.

use std::collections::BTreeMap;
use std::time::Duration;

use hexroutes_sandbox::Sandbox;

use crate::play::audit::Audit;
use crate::play::faults::NetworkFault;
use crate::play::players::Pair;

const LONGEST_SILENCE: Duration = Duration::from_secs(15);

pub struct Recovery {
    pub fault: NetworkFault,
    /// From the network's return until every shard had answered a command.
    pub silence: Duration,
}

pub struct Report {
    pub sandbox: Sandbox,
    pub pairs: Vec<Pair>,
    pub audit: Audit,
    pub recoveries: Vec<Recovery>,
    pub slowest_health: Duration,
    pub log: String,
}

impl Report {
    pub fn print(&self) {
        let (audit, counters) = (&self.audit, self.sandbox.counters());
        let mut recoveries = Vec::from_iter(&self.recoveries);
        recoveries.sort_by_key(|recovery| recovery.silence);
        let (median, worst) = (
            recoveries[recoveries.len() / 2],
            recoveries[recoveries.len() - 1],
        );
        let mut matches = BTreeMap::<_, usize>::new();
        for pair in &self.pairs {
            *matches.entry(pair.style.pace).or_default() += pair.matches.len();
        }
        let mut refusals = BTreeMap::<_, usize>::new();
        for sent in self
            .pairs
            .iter()
            .flat_map(|pair| &pair.moves)
            .filter(|sent| sent.is_refused())
        {
            let text = sent
                .answer()
                .unwrap_or_default()
                .replace(char::is_numeric, "");
            *refusals.entry(text).or_default() += 1;
        }

        println!(
            "Faults: {} of the network, {} of requests",
            recoveries.len(),
            counters.faults_injected
        );
        println!(
            "Gateway: {} resumes, {} identifies",
            counters.resumes, counters.identifies
        );
        println!(
            "Answering again: median {:.1?}, longest {:.1?} after {:?}",
            median.silence, worst.silence, worst.fault
        );
        println!("Slowest /health: {:.1?}", self.slowest_health);
        println!("Matches by pace: {matches:?}");
        println!(
            "Endings: {} on the board, {} rightful forfeits",
            audit.won_on_the_board, audit.rightful_forfeits
        );
        println!(
            "Moves: {} sent, retries included; {} confirmed",
            audit.sent_moves, audit.confirmed_moves
        );
        for (text, count) in refusals {
            println!("  {count} refused: {text:?}");
        }
        println!(
            "Voids: {} left to run out, {} while Discord dropped every move",
            audit.rightful_voids, audit.voids_in_discord_outages
        );
    }

    pub fn failures(&self) -> Vec<String> {
        let mut failures = self.audit.failures.clone();
        for Recovery { fault, silence } in &self.recoveries {
            if *silence > LONGEST_SILENCE {
                failures.push(format!("no answer for {silence:.1?} after {fault:?}"));
            }
        }
        if self.slowest_health > LONGEST_SILENCE {
            failures.push("/health stalled".to_owned());
        }
        if self.audit.rightful_voids == 0 {
            failures.push("no turn that was left to run out was voided".to_owned());
        }
        failures.extend(self.sandbox.violations().iter().map(ToString::to_string));
        let errors = self
            .log
            .lines()
            .filter(|line| line.contains("ERROR") || line.contains("panicked"));
        failures.extend(errors.map(str::to_owned));
        failures
    }
}
