/// Base-2 logarithms of the factorials up to a limit.
pub struct Factorials(Vec<f64>);

impl Factorials {
    pub fn up_to(n: usize) -> Self {
        let mut logs = vec![0.0];
        for i in 1..=n {
            logs.push(logs[i - 1] + (i as f64).log2());
        }
        Factorials(logs)
    }

    pub fn log_binomial(&self, n: usize, k: usize) -> f64 {
        self.0[n] - self.0[k] - self.0[n - k]
    }

    /// The hypergeometric distribution: each number of `marked` positions that `drawn` random ones
    /// out of n can hit, with the logarithm of its probability.
    pub fn overlaps(
        &self,
        n: usize,
        marked: usize,
        drawn: usize,
    ) -> impl Iterator<Item = (usize, f64)> {
        ((marked + drawn).saturating_sub(n)..=marked.min(drawn)).map(move |hits| {
            let ways =
                self.log_binomial(marked, hits) + self.log_binomial(n - marked, drawn - hits);
            (hits, ways - self.log_binomial(n, drawn))
        })
    }
}
